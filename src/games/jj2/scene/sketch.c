#include "games/jj2/scene/sketch.h"

#include <stdarg.h>
#include <stdio.h>

Jj2SceneSprite *jj2_sketch_sprite(Sketch *sketch, Jj2Sprite sprite, int32_t x, int32_t y)
{
    Jj2Scene *scene = sketch->scene;
    bool is_kept = sprite != JJ2_SPRITE_NONE && scene->sprite_count < JJ2_SCENE_MAX_SPRITES;
    Jj2SceneSprite *added = is_kept ? &scene->sprites[scene->sprite_count++] : &sketch->overflow;
    *added = (Jj2SceneSprite){.sprite = sprite, .x = x, .y = y};
    return added;
}

Jj2SceneSprite *jj2_sketch_pose(Sketch *sketch, const Pose *pose, uint32_t age_ticks, int32_t x,
                                int32_t y)
{
    uint32_t length = (uint32_t)pose_length(pose);
    uint32_t ticks = pose->once && age_ticks >= length ? length : age_ticks % length;
    Jj2SceneSprite *added = jj2_sketch_sprite(sketch, pose->sprite, x, y);
    added->frame_rule = JJ2_FRAME_PHASE;
    added->frame = ticks == length ? FIX_ONE - 1 : ticks * FIX_ONE / length;
    return added;
}

Jj2SceneSprite *jj2_sketch_actor_as(Sketch *sketch, const Actor *self, const Pose *pose)
{
    bool stands = actor_has(self, TRAIT_STANDS);
    int32_t y = sketch->y + (stands ? actor_def(self)->body.below : 0);
    Jj2SceneSprite *added = jj2_sketch_pose(sketch, pose, self->pose_ticks, sketch->x, y);
    added->on_ground = stands;
    added->mirrored = self->facing < 0;
    if (self->flash_ticks > 0) {
        added->paint = JJ2_PAINT_FLASH;
    } else if (self->frozen_ticks > 0) {
        added->paint = JJ2_PAINT_FROZEN;
    }
    return added;
}

Jj2SceneSprite *jj2_sketch_actor(Sketch *sketch, const Actor *self)
{
    const ActorDef *def = actor_def(self);
    return jj2_sketch_actor_as(sketch, self, def->poses ? &def->poses[self->pose] : &(Pose){0});
}

void jj2_sketch_light(Sketch *sketch, int32_t x, int32_t y, int32_t inner_radius,
                      int32_t outer_radius)
{
    Jj2Scene *scene = sketch->scene;
    if (outer_radius > 0 && scene->light_count < JJ2_SCENE_MAX_LIGHTS &&
        boxes_overlap(sketch->view, box_grown((Box){x, y, x, y}, outer_radius))) {
        scene->lights[scene->light_count++] =
            (Jj2SceneLight){x, y, inner_radius, outer_radius, JJ2_FULL_LIGHT};
    }
}

void jj2_sketch_mark(Sketch *sketch, Jj2MarkShape shape, Box box, Colour colour)
{
    Jj2Scene *scene = sketch->scene;
    if (scene->mark_count < JJ2_SCENE_MAX_MARKS) {
        scene->marks[scene->mark_count++] =
            (Jj2SceneMark){shape, box.left, box.top, box.right, box.bottom, colour};
    }
}

void jj2_sketch_label(Sketch *sketch, int32_t x, int32_t y, const char *format, ...)
{
    Jj2Scene *scene = sketch->scene;
    if (scene->label_count == JJ2_SCENE_MAX_LABELS) {
        return;
    }
    Jj2SceneLabel *label = &scene->labels[scene->label_count++];
    *label = (Jj2SceneLabel){.x = x, .y = y};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

void jj2_sketch_score(Sketch *sketch, int32_t x, int32_t y, int32_t points)
{
    Jj2Scene *scene = sketch->scene;
    if (scene->label_count < JJ2_SCENE_MAX_LABELS) {
        jj2_sketch_label(sketch, x, y, "%d", points);
        scene->labels[scene->label_count - 1].is_score = true;
    }
}

void jj2_sketch_whole_actor(Sketch *sketch, const Actor *self)
{
    enum { GLOW_PIXELS = 80 };
    if (actor_def(self)->draw) {
        actor_def(self)->draw(sketch, self);
    } else {
        jj2_sketch_actor(sketch, self);
    }
    if (self->event & EVENT_GLOWS) {
        jj2_sketch_light(sketch, sketch->x, sketch->y, GLOW_PIXELS / 4, GLOW_PIXELS);
    }
}
