#include "games/jj2/sim/bosses/boss.h"

#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/player/inventory.h"

enum { END_TEXT_BITS = 4, BELOW_LEVEL_TILES = 2 };

static bool is_engaged(const World *world, const Actor *self)
{
    return fight_is_on(world) && self->pose != BOSS_AT_REST;
}

void jj2_boss_touch(World *world, Actor *self, Player *player)
{
    if (is_engaged(world, self)) {
        jj2_usual_touch(world, self, player);
    }
}

HitResult jj2_boss_hit(World *world, Actor *self, const Hit *hit)
{
    return is_engaged(world, self) ? jj2_usual_hit(world, self, hit) : HIT_MISSED;
}

HitResult jj2_tough_boss_hit(World *world, Actor *self, const Hit *hit)
{
    Hit blow = *hit;
    if (hit->kind == HIT_TNT) {
        blow.damage = 1;
    }
    return jj2_boss_hit(world, self, &blow);
}

bool jj2_boss_is_due(const World *world, Actor *self, int32_t ticks)
{
    if (!fight_is_on(world)) {
        self->pose_ticks = 0;
    }
    return self->pose_ticks >= ticks;
}

void jj2_hidden_boss_draw(DrawContext *context, const Actor *self)
{
    if (self->pose == BOSS_AT_REST) {
        return;
    }
    Jj2DrawSprite *sprite = jj2_draw_actor(context, self);
    /* A picture of flight has no feet to be placed by. */
    if (!self->grounded) {
        sprite->on_ground = false;
        sprite->y = context->y;
    }
}

void jj2_boss_beaten(World *world, const Actor *self, const Hit *hit)
{
    jj2_award(world, hit ? hit->by : NULL, self->points, self->x, self->y);
    jj2_win_boss_fight(world, event_param(self->event, 0, END_TEXT_BITS));
}

void jj2_boss_explode(World *world, Actor *self, const Hit *hit)
{
    jj2_boss_beaten(world, self, hit);
    jj2_actor_burst(world, self);
    jj2_effect(world, EFFECT_BIG_BLAST, self->x, self->y);
    actor_sound(world, self, JJ2_SOUND_AMMO_BIG_BOOM);
    jj2_actor_remove(world, self);
}

bool jj2_has_left_level(const World *world, const Actor *self)
{
    return self->y >= tile_point(world->assets->map.rows + BELOW_LEVEL_TILES, 0);
}

Fix jj2_boss_fall(World *world, Actor *self)
{
    if (jj2_has_left_level(world, self)) {
        self->x = self->home_x;
        self->y = shifted(self->home_y, -fix_from_int(actor_def(self)->body.below));
        self->xs = self->ys = 0;
        jj2_effect(world, EFFECT_SMOKE_RING, self->x, self->y);
    }
    return jj2_actor_fall(world, self);
}

Actor *jj2_spawn_part(World *world, const Actor *boss, int32_t kind, int32_t number)
{
    Actor *part = jj2_actor_spawn(world, kind, 0, boss->x, boss->y);
    if (part) {
        part->memory[PART_BOSS] = jj2_actor_handle(world, boss);
        part->memory[PART_NUMBER] = number;
    }
    return part;
}

Actor *jj2_boss_of_part(const World *world, const Actor *part, int32_t kind)
{
    Actor *boss = jj2_actor_of_handle(world, part->memory[PART_BOSS]);
    return boss && boss->kind == kind ? boss : NULL;
}
