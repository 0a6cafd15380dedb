#include "games/jj2/sim/draw_context.h"

#include "games/jj2/sim/actors/frames.h"

#include <stdarg.h>
#include <stdio.h>

Jj2DrawSprite *jj2_draw_picture(DrawContext *context, Jj2DrawSprite picture)
{
    Jj2DrawList *list = context->list;
    bool is_kept = picture.sprite != JJ2_SPRITE_NONE && list->sprite_count < JJ2_DRAW_MAX_SPRITES;
    Jj2DrawSprite *added = is_kept ? &list->sprites[list->sprite_count++] : &context->overflow;
    *added = picture;
    return added;
}

Jj2DrawSprite *jj2_draw_sprite(DrawContext *context, Jj2Sprite sprite, int32_t x, int32_t y)
{
    return jj2_draw_picture(context, (Jj2DrawSprite){.sprite = sprite, .x = x, .y = y});
}

Jj2DrawSprite *jj2_draw_pose(DrawContext *context, const Pose *pose, uint32_t age_ticks, int32_t x,
                             int32_t y)
{
    Jj2DrawSprite *added = jj2_draw_sprite(context, pose->sprite, x, y);
    added->frame_rule = JJ2_FRAME_PHASE;
    added->frame = pose_phase(pose, age_ticks);
    return added;
}

Jj2DrawSprite *jj2_draw_actor_as(DrawContext *context, const Actor *self, const Pose *pose)
{
    Jj2DrawSprite picture = jj2_actor_picture(self, context->x, context->y);
    /* Only a sprite that the rules know has a `frame`. For the rest, the view's stand-in may have
     * any number of frames, and so goes by the pose's phase. */
    if (pose->sprite != self->sprite || actor_has(self, TRAIT_MEETS_BY_BOX) ||
        !actor_frame(context->world, self)) {
        picture.sprite = pose->sprite;
        picture.frame = pose_phase(pose, self->pose_ticks);
        picture.frame_rule = JJ2_FRAME_PHASE;
    }
    if (self->flash_ticks > 0) {
        picture.paint = JJ2_PAINT_FLASH;
    } else if (self->frozen_ticks > 0) {
        picture.paint = JJ2_PAINT_FROZEN;
    }
    return jj2_draw_picture(context, picture);
}

Jj2DrawSprite *jj2_draw_actor(DrawContext *context, const Actor *self)
{
    const Pose *poses = actor_def(self)->poses;
    Pose pose = poses ? poses[self->pose] : (Pose){0};
    pose.sprite = self->sprite;
    return jj2_draw_actor_as(context, self, &pose);
}

void jj2_draw_light(DrawContext *context, int32_t x, int32_t y, int32_t inner_radius,
                    int32_t outer_radius)
{
    Jj2DrawList *list = context->list;
    if (outer_radius > 0 && list->light_count < JJ2_DRAW_MAX_LIGHTS &&
        boxes_overlap(context->view, box_grown((Box){x, y, x, y}, outer_radius))) {
        list->lights[list->light_count++] =
            (Jj2DrawLight){x, y, inner_radius, outer_radius, JJ2_FULL_LIGHT};
    }
}

void jj2_draw_mark(DrawContext *context, Jj2MarkShape shape, Box box, Colour colour)
{
    Jj2DrawList *list = context->list;
    if (list->mark_count < JJ2_DRAW_MAX_MARKS) {
        list->marks[list->mark_count++] =
            (Jj2DrawMark){shape, box.left, box.top, box.right, box.bottom, colour};
    }
}

void jj2_draw_label(DrawContext *context, int32_t x, int32_t y, const char *format, ...)
{
    Jj2DrawList *list = context->list;
    if (list->label_count == JJ2_DRAW_MAX_LABELS) {
        return;
    }
    Jj2DrawLabel *label = &list->labels[list->label_count++];
    *label = (Jj2DrawLabel){.x = x, .y = y};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

void jj2_draw_score(DrawContext *context, int32_t x, int32_t y, int32_t points)
{
    Jj2DrawList *list = context->list;
    if (list->label_count < JJ2_DRAW_MAX_LABELS) {
        jj2_draw_label(context, x, y, "%d", points);
        list->labels[list->label_count - 1].is_score = true;
    }
}

void jj2_draw_whole_actor(DrawContext *context, const Actor *self)
{

    if (actor_def(self)->draw) {
        actor_def(self)->draw(context, self);
    } else {
        jj2_draw_actor(context, self);
    }
    jj2_draw_light(context, context->x, context->y, self->light_pixels / 4, self->light_pixels);
}
