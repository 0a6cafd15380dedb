#include "games/jj2/sim/actors/frames.h"

#include "games/jj2/map/event_walk.h"
#include "games/jj2/script/media/gallery.h"
#include "games/jj2/sim/enemies/kinds.h"

void jj2_actor_show_pose(const World *world, Actor *self, const Pose *pose)
{
    uint32_t count = jj2_frame_count(&world->assets->sprites, self->sprite);
    if (world->state->script.media.blobs.count > 0) {
        Gallery gallery = gallery_of(world);
        count = jj2_gallery_animation(gallery, gallery.art->animation_of_sprite[self->sprite])
                    .frame_count;
    }
    if (count > 1) {
        self->frame = (uint16_t)(pose_phase(pose, self->pose_ticks) * count / FIX_ONE);
    }
}

void jj2_actor_follow_pose(const World *world, Actor *self)
{
    const Pose *poses = actor_def(self)->poses;
    if (poses) {
        jj2_actor_show_pose(world, self, &poses[self->pose]);
    }
}

Jj2DrawSprite jj2_actor_picture(const Actor *self, int32_t x, int32_t y)
{
    Jj2DrawSprite picture = {
        .sprite = self->sprite, .frame = self->frame, .x = x, .y = y, .mirrored = self->facing < 0};
    if (actor_has(self, TRAIT_STANDS)) {
        picture.y += actor_def(self)->body.below;
        picture.on_ground = true;
    }
    return picture;
}

Collider jj2_actor_collider(const World *world, const Actor *self)
{
    Collider scripted;
    if (world->assets->scripts && jj2_script_collider(world, self, &scripted)) {
        return scripted;
    }
    if (actor_has(self, TRAIT_MEETS_BY_BOX)) {
        return (Collider){.box = actor_hitbox(self)};
    }
    Jj2DrawSprite picture = jj2_actor_picture(self, fix_floor(self->x), fix_floor(self->y));
    return jj2_collider(&world->assets->sprites, &picture, actor_hitbox(self));
}

void jj2_list_sprites_of_form(Form form, bool needed[JJ2_SPRITE_COUNT])
{
    static const Jj2Sprite sprites[FORM_COUNT] = {[FORM_FROG] = JJ2_SPRITE_FROG_SIT,
                                                  [FORM_CHARGING_BIRD] = JJ2_SPRITE_BLUE_BIRD_FLAP,
                                                  [FORM_SHOOTING_BIRD] =
                                                      JJ2_SPRITE_GREEN_BIRD_FLAP};
    needed[sprites[form]] = true;
}

typedef struct {
    bool kinds[KIND_COUNT];
    bool *sprites;
} Needs;

static void need_kind(Needs *needs, int32_t kind)
{
    const ActorDef *def = jj2_actor_defs[kind];
    if (kind == EVENT_WITCH || kind == EVENT_BECOME_FROG) {
        jj2_list_sprites_of_form(FORM_FROG, needs->sprites);
    } else if (kind == EVENT_BIRD_MONITOR) {
        jj2_list_sprites_of_form(FORM_CHARGING_BIRD, needs->sprites);
        jj2_list_sprites_of_form(FORM_SHOOTING_BIRD, needs->sprites);
    }
    if (!def || needs->kinds[kind]) {
        return;
    }
    needs->kinds[kind] = true;
    if (!(def->traits & TRAIT_MEETS_BY_BOX)) {
        needs->sprites[jj2_stock_preset(kind, DIFFICULTY_NORMAL).sprite] = true;
        for (size_t i = 0; i < def->pose_count; i++) {
            needs->sprites[def->poses[i].sprite] = true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(def->makes); i++) {
        need_kind(needs, def->makes[i]);
    }
}

void jj2_list_needed_sprites(const Map *map, bool needed[JJ2_SPRITE_COUNT])
{
    /* Any rabbit may be carried in from another level, and any enemy may drop a pickup. */
    static const Jj2Sprite always[] = {
        JJ2_SPRITE_JAZZ_STAND,        JJ2_SPRITE_SPAZ_STAND,     JJ2_SPRITE_LORI_STAND,

        JJ2_SPRITE_AMMO_BLASTER_SHOT, JJ2_SPRITE_ITEM_GIANT_GEM,
    };
    for (size_t i = 0; i < COUNT_OF(always); i++) {
        needed[always[i]] = true;
    }
    Needs needs = {.sprites = needed};
    Terrain untouched = {.map = map, .overlay = &(const Overlay){0}};
    for (EventWalk walk = jj2_walk_events(&untouched, &map->all_events); jj2_next_event(&walk);) {
        const ActorDef *def = jj2_actor_defs[event_number(walk.event)];
        need_kind(&needs, event_number(walk.event));
        if (def && def->makes_its_parameter) {
            need_kind(&needs, event_param(walk.event, 0, 8));
        }
    }
}
