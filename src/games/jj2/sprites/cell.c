#include "games/jj2/sprites/cell.h"

#include "base/fix.h"

Cell cell_of_animation(const Jj2Animation *animation, int32_t margin)
{
    int32_t left = 0;
    int32_t top = 0;
    int32_t right = 0;
    int32_t bottom = 0;
    for (size_t i = 0; i < animation->frame_count; i++) {
        const Jj2Frame *frame = &animation->frames[i];
        left = int_max(left, -frame->hot.x);
        top = int_max(top, -frame->hot.y);
        right = int_max(right, frame->width + frame->hot.x);
        bottom = int_max(bottom, frame->height + frame->hot.y);
    }
    return (Cell){left + right + 2 * margin, top + bottom + 2 * margin, left + margin,
                  top + margin};
}
