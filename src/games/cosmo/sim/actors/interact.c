/* The one rule by which the player and an actor meet. */
#include "games/cosmo/sim/actors/behaviours.h"

bool cosmo_is_last_hit(World *world, Actor *self)
{
    uint8_t fatal = def_of(world, self)->pounce.hits;
    if (fatal == 0) {
        return false;
    }
    world->look = LOOK_WHITE;
    return ++self->hits >= fatal;
}

bool cosmo_take_hit(World *world, Actor *self)
{
    if (!cosmo_is_last_hit(world, self)) {
        return false;
    }
    vanish(world, self);
    add_score(world, def_of(world, self)->pounce.points);
    cosmo_add_burst(world, self->at);
    return true;
}

/* Tells whether the player pounced on it. He must be lined up above it, but need not touch it. */
static bool settle_pounce(World *world, Actor *self, const PounceRule *rule)
{
    bool lined_up = rule->lined_up ? rule->lined_up(world, self)
                                   : cosmo_lined_up(world, size_now(world, self), self->at);
    if (!lined_up || !cosmo_pounce(world, rule->strength)) {
        return false;
    }
    cosmo_play(world, rule->sound ? rule->sound : SOUND_POUNCE);
    self->guard = rule->guard;
    if (rule->respond) {
        rule->respond(world, self);
    } else {
        cosmo_take_hit(world, self);
    }
    return true;
}

void cosmo_interact(World *world, Actor *self)
{
    const ActorDef *def = def_of(world, self);
    if (def->pounce.strength > 0) {
        /* For a few ticks after a pounce it is harmless, so that the player can bounce clear. */
        if (self->guard > 0) {
            return;
        }
        if (settle_pounce(world, self, &def->pounce)) {
            return;
        }
    }
    if (!cosmo_touches_player(world, size_now(world, self), self->at)) {
        return;
    }
    if ((def->traits & HURTS) && !is_safe_frame(def, self)) {
        cosmo_hurt_player(world);
    }
    if (def->touch) {
        def->touch(world, self);
    }
}

void cosmo_end_streak(World *world, Actor *self)
{
    (void)self;
    world->player->streak = 0;
}
