#include "games/cosmo/sim/actors/behaviours.h"

enum { MAX_ACTORS_MADE_IN_PLAY = MAX_ACTORS - 2, LOST_DEPTH = 3 };

void cosmo_index_actor_defs(const ActorDef *defs[ACTOR_TYPE_COUNT])
{
    static const ActorFamily *const families[] = {
        &cosmo_prizes,     &cosmo_containers, &cosmo_hazards,  &cosmo_roaming_hazards,
        &cosmo_plants,     &cosmo_shooters,   &cosmo_walkers,  &cosmo_leapers,
        &cosmo_fliers,     &cosmo_robots,     &cosmo_boss,     &cosmo_switches,
        &cosmo_structures, &cosmo_rides,      &cosmo_passages, &cosmo_exits,
        &cosmo_scenery,    &cosmo_captions,
    };
    for (size_t f = 0; f < COUNT_OF(families); f++) {
        for (size_t i = 0; i < families[f]->count; i++) {
            const ActorDef *row = &families[f]->rows[i];
            defs[row->type] = row;
        }
    }
}

static void fill_slot(World *world, size_t slot, uint16_t type, Spot at)
{
    const ActorDef *def = type < ACTOR_TYPE_COUNT ? world->assets->actor_defs[type] : NULL;
    if (!def) {
        return;
    }
    LevelState *level_state = world->level_state;
    Actor *actor = &level_state->actors[slot];
    Spot home = offset(at, def->dx, def->dy);
    *actor = (Actor){.at = home,
                     .home = home,
                     .type = type,
                     .sprite = def->sprite,
                     .present = true,
                     .awake = (def->traits & AWAKE) != 0,
                     .has_gravity = (def->traits & HEAVY) != 0,
                     .heading = (uint8_t)(def->heading ? def->heading : DIR_LEFT)};
    if (slot == level_state->actor_count) {
        level_state->actor_count++;
    }
    if (def->create) {
        def->create(world, actor);
    }
}

void cosmo_place_actor(World *world, uint16_t type, Spot at)
{
    if (world->level_state->actor_count < MAX_ACTORS) {
        fill_slot(world, world->level_state->actor_count, type, at);
    }
}

void cosmo_add_actor(World *world, uint16_t type, Spot at)
{
    const LevelState *level_state = world->level_state;
    size_t slot = 0;
    while (slot < level_state->actor_count && level_state->actors[slot].present) {
        slot++;
    }
    if (slot < level_state->actor_count || slot < MAX_ACTORS_MADE_IN_PLAY) {
        fill_slot(world, slot, type, at);
    }
}

static bool destroy_if_blasted(World *world, Actor *self)
{
    const ActorDef *def = def_of(world, self);
    if (def->blast_points == 0 || !cosmo_in_blast(world, size_now(world, self), self->at) ||
        ((def->traits & HIDES) && is_safe_frame(def, self))) {
        return false;
    }
    cosmo_add_shard(world, self->sprite, self->frame, self->at);
    add_score(world, def->blast_points);
    if (def->blasted) {
        def->blasted(world, self);
    }
    remove_actor(self);
    return true;
}

static void behave(World *world, Actor *self)
{
    const ActorDef *def = def_of(world, self);
    world->look = def->look;
    self->turns++;
    if (self->has_gravity) {
        cosmo_apply_gravity(world, self);
    }
    if (def->cycle > 0 && (!def->cycles_slowly || is_odd_turn(self))) {
        self->frame = (uint8_t)(self->frame + 1 < def->cycle ? self->frame + 1 : 0);
    }
    if (def->tick) {
        def->tick(world, self);
    }
}

/* Quirk: an actor may be removed during its behaviour, and its slot filled again. The rest of the
 * turn then goes to whatever is in the slot, even if that has been removed. */
static void take_turn(World *world, int32_t slot)
{
    Actor *self = &world->level_state->actors[slot];
    begin_draw_items(world, OWNER_ACTOR + slot);
    world->next_item_key++; /* The first key is kept for its body, which is shown last. */
    behave(world, self);
    if (destroy_if_blasted(world, self) || !is_seen_as(world, self, self->frame)) {
        return;
    }
    Behaviour *contact = def_of(world, self)->contact;
    if (contact) {
        contact(world, self);
    } else {
        cosmo_interact(world, self);
    }
    begin_draw_items(world, OWNER_ACTOR + slot);
    cosmo_show(world, self->sprite, self->frame, self->at, world->look);
}

void cosmo_run_actors(World *world)
{
    LevelState *level_state = world->level_state;
    int32_t lost_row = world->map->height + LOST_DEPTH;
    world->player->near_globe = false;
    for (int32_t slot = 0; slot < level_state->actor_count; slot++) {
        Actor *actor = &level_state->actors[slot];
        if (!actor->present) {
            continue;
        }
        if (actor->at.y >= lost_row) {
            remove_actor(actor);
            continue;
        }
        if (actor->guard > 0) {
            actor->guard--;
        }
        if (actor->awake || is_seen_as(world, actor, actor->frame)) {
            if (def_of(world, actor)->traits & SLEEPS) {
                actor->awake = true;
            }
            take_turn(world, slot);
        }
    }
}

DrawItem cosmo_actor_at_rest(const Assets *assets, const Actor *actor)
{
    Look look = actor->present ? assets->actor_defs[actor->type]->look : LOOK_UNSEEN;
    return (DrawItem){
        .at = actor->at, .sprite = actor->sprite, .frame = actor->frame, .look = (uint8_t)look};
}

void cosmo_show_actors_at_rest(World *world)
{
    for (int32_t slot = 0; slot < world->level_state->actor_count; slot++) {
        DrawItem item = cosmo_actor_at_rest(world->assets, &world->level_state->actors[slot]);
        begin_draw_items(world, OWNER_ACTOR + slot);
        cosmo_show(world, item.sprite, item.frame, item.at, item.look);
    }
}
