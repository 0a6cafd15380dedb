#include "game_api/senses.h"

#include <stdlib.h>

static int64_t squared_distance(const WarrenObject *object)
{
    return (int64_t)object->dx * object->dx + (int64_t)object->dy * object->dy +
           (int64_t)object->dz * object->dz;
}

void nearest_objects_offer(NearestObjects *nearest, WarrenObject object)
{
    int64_t dx = (int64_t)object.dx - nearest->x;
    int64_t dy = (int64_t)object.dy - nearest->y;
    int64_t dz = (int64_t)object.dz - nearest->z;
    if (llabs(dx) > nearest->reach || llabs(dy) > nearest->reach || llabs(dz) > nearest->reach) {
        return;
    }
    object.dx = (int32_t)dx;
    object.dy = (int32_t)dy;
    object.dz = (int32_t)dz;
    int64_t distance = squared_distance(&object);
    size_t at = nearest->count;
    for (; at > 0 && squared_distance(&nearest->objects[at - 1]) > distance; at--) {
        if (at < nearest->capacity) {
            nearest->objects[at] = nearest->objects[at - 1];
        }
    }
    if (at < nearest->capacity) {
        nearest->objects[at] = object;
    }
    if (nearest->count < nearest->capacity) {
        nearest->count++;
    }
}
