#include "games/jj2/sim/actors/combat.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum {
    ICE_RAM_LIFT = FIX(6), /* Measured */
    /* Guess: a move that ends inside its target must not end in a hurt. */
    STRIKER_SAFE_TICKS = 10,
    STOMPER_SAFE_TICKS = 70, /* Documented */
    /* Documented, as "rarity". Guess: that one kill in so many leaves something. */
    BLASTER_DROP_RARITY = 5,
    OTHER_DROP_RARITY = 10,
    DROPS_TO_RAPID_FIRE = 8, /* Documented */
};

void jj2_actor_touch(World *world, Actor *self, Player *player)
{
    if (world->script) {
        jj2_script_touch(world, self, player);
    } else {
        jj2_actor_touch_as_kind(world, self, player);
    }
}

void jj2_actor_touch_as_kind(World *world, Actor *self, Player *player)
{
    /* A kind's own hook gives way when a preset has asked for another handling. */
    const ActorDef *def = actor_def(self);
    if (def->touch && self->player_handling == jj2_usual_player_handling(def)) {
        def->touch(world, self, player);
    } else {
        jj2_usual_touch(world, self, player);
    }
}

HitResult jj2_actor_hit(World *world, Actor *self, const Hit *hit)
{
    if (world->script) {
        return jj2_script_hit(world, self, hit);
    }
    return jj2_actor_hit_as_kind(world, self, hit);
}

HitResult jj2_actor_hit_as_kind(World *world, Actor *self, const Hit *hit)
{
    const ActorDef *def = actor_def(self);
    if (def->hit) {
        return def->hit(world, self, hit);
    }
    return jj2_usual_hit(world, self, hit);
}

HitResult jj2_actor_shot(World *world, Actor *self, const Hit *hit)
{
    bool ricochets = actor_has(self, TRAIT_RICOCHETS);
    HitResult result = HIT_MISSED;
    if (self->shot_handling == SHOTS_HURT) {
        result = jj2_actor_hit(world, self, hit);
    } else if (self->shot_handling == SHOTS_END) {
        result = HIT_TAKEN;
    } else if (self->shot_handling == SHOTS_NOTICED) {
        Hit harmless = *hit;
        harmless.damage = 0;
        jj2_actor_hit(world, self, &harmless);
    }
    return ricochets && result == HIT_TAKEN ? HIT_DEFLECTED : result;
}

void jj2_actor_die_as_kind(World *world, Actor *self, const Hit *hit)
{
    const ActorDef *def = actor_def(self);
    if (def->die) {
        def->die(world, self, hit);
    } else {
        jj2_usual_death(world, self, hit);
    }
}

static HitResult strike(World *world, Actor *self, Player *player)
{
    return jj2_actor_hit(world, self,
                         &(Hit){.kind = HIT_SPECIAL_MOVE,
                                .damage = SPECIAL_MOVE_DAMAGE,
                                .xs = player->xs,
                                .by = player});
}

static void ram_ice(World *world, Actor *self, Player *player)
{
    if (int_abs(player->xs) <= world->rules->ice_ram_speed ||
        tile_of(player->x) != tile_of(self->x)) {
        return;
    }
    strike(world, self, player);
    player->xs = -player->xs / 2;
    player->forced = (ForcedSpeed){0};
    jj2_player_launch(player, (Launch){.speed = ICE_RAM_LIFT}, BRAKE_BY_KEY);
    jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, STRIKER_SAFE_TICKS);
}

static void attack(World *world, Actor *self, Player *player)
{
    bool stomping = player->mode == MODE_STOMP;
    /* A stomp sinks in as far as the enemy's tile before it counts. */
    if (stomping && tile_of(player->y) < tile_of(self->y) && !player->grounded) {
        return;
    }
    /* One move is one blow, however long he is in contact. */
    if (self->flash_ticks == 0 && strike(world, self, player) == HIT_MISSED) {
        return;
    }
    if (stomping) {
        int32_t ticks = int_min(player->invulnerability_ticks + STOMPER_SAFE_TICKS, INT16_MAX);
        jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, ticks);
        jj2_stomp_bounce(player);
    } else {
        jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, STRIKER_SAFE_TICKS);
    }
}

void jj2_usual_touch(World *world, Actor *self, Player *player)
{
    bool is_enemy = self->player_handling == HANDLING_ENEMY || actor_has(self, TRAIT_ENEMY);
    bool hurts = self->player_handling == HANDLING_ENEMY ||
                 self->player_handling == HANDLING_ENEMY_SHOT || actor_has(self, TRAIT_HURTS);
    if (is_enemy && (jj2_player_is_attacking(world, player) || player->sugar_rush_ticks > 0)) {
        attack(world, self, player);
    } else if (is_enemy && self->frozen_ticks > 0) {
        ram_ice(world, self, player);
    } else if (hurts) {
        jj2_hurt_player(world, player, 1);
    }
}

static HitResult freeze(World *world, Actor *self, const Hit *hit)
{
    const Rules *rules = world->rules;
    if (actor_has(self, TRAIT_FREEZES)) {
        self->frozen_ticks =
            (int16_t)(hit->powered ? rules->powered_freeze_ticks : rules->freeze_ticks);
    }
    return HIT_TAKEN;
}

/* Documented: a shot thaws a frozen enemy. Fitted to Share2.j2m: so does a shot of ice. The two
 * shots of one powered round are let off, or they would undo each other. */
static bool ice_thaws(const World *world, const Actor *self, const Hit *hit)
{
    bool is_twin = hit->powered && self->frozen_ticks >= world->rules->powered_freeze_ticks - 2;
    return self->frozen_ticks > 0 && actor_has(self, TRAIT_ENEMY) && !is_twin;
}

HitResult jj2_usual_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind == HIT_ICE && (actor_has(self, TRAIT_FREEZES) || self->health > 0) &&
        !ice_thaws(world, self, hit)) {
        return freeze(world, self, hit);
    }
    if (self->frozen_ticks > 0 && (hit->kind == HIT_FIRE || self->health > 0)) {
        self->frozen_ticks = 0;
        jj2_effect(world, EFFECT_ICE_SHARDS, self->x, self->y);
    }
    if (self->health <= 0) {
        return HIT_MISSED;
    }
    self->health = (int16_t)int_max(self->health - hit->damage, 0);
    self->flash_ticks = FLASH_TICKS;
    if (self->health == 0) {
        jj2_actor_die(world, self, hit);
    } else {
        jj2_sound(world, JJ2_SOUND_SHARED_KNOCK_1, self->x, self->y);
    }
    return HIT_TAKEN;
}

void jj2_actor_burst(World *world, const Actor *self)
{
    const ActorDef *def = actor_def(self);
    Fix y =
        actor_has(self, TRAIT_STANDS) ? shifted(self->y, fix_from_int(def->body.below)) : self->y;
    Effect *burst = jj2_effect(world, EFFECT_BURST, self->x, y);
    burst->detail = self->kind;
    burst->variant = (uint8_t)(2 * self->pose + (self->facing < 0));
    jj2_sound_among(world, JJ2_SOUND_SHARED_SPLAT_1, 4, self->x, self->y);
}

void jj2_leave_loot(World *world, const Actor *self, Player *player, int32_t rarity)
{
    /* Guess: that the four are equally likely. */
    static const uint8_t loot[] = {EVENT_RED_GEM, EVENT_RED_GEM + 1, EVENT_RED_GEM + 2,
                                   EVENT_CARROT};
    /* Documented: only what the level placed leaves anything. */
    if (self->cell == 0 || jj2_random(world, 1, rarity) != 1) {
        return;
    }
    player->drops = (uint8_t)((player->drops + 1) % DROPS_TO_RAPID_FIRE);
    int32_t kind = EVENT_RAPID_FIRE;
    if (player->drops != 0) {
        kind = loot[jj2_random(world, 0, COUNT_OF(loot) - 1)];
    }
    jj2_spill(world, kind, 1, self->x, self->y);
}

/* Documented: only a shot earns loot. */
static void reward_kill(World *world, const Actor *self, const Hit *hit)
{
    jj2_award(world, hit->by, self->points, self->x, self->y);
    bool is_shot = hit->kind == HIT_SHOT || hit->kind == HIT_FIRE;
    if (is_shot && hit->by && actor_has(self, TRAIT_ENEMY) && !actor_has(self, TRAIT_BOSS)) {
        bool is_plain_blaster = hit->weapon == WEAPON_BLASTER && !hit->powered;
        jj2_leave_loot(world, self, hit->by,
                       is_plain_blaster ? BLASTER_DROP_RARITY : OTHER_DROP_RARITY);
    }
}

void jj2_usual_death(World *world, Actor *self, const Hit *hit)
{
    reward_kill(world, self, hit);
    jj2_actor_burst(world, self);
    jj2_actor_remove(world, self);
}

void jj2_actor_die(World *world, Actor *self, const Hit *hit)
{
    /* A script's behaviour is told, and ends it as it likes. */
    if (actor_has(self, TRAIT_SCRIPTED)) {
        reward_kill(world, self, hit);
        self->state = ACTOR_KILLED;
    } else {
        jj2_actor_die_as_kind(world, self, hit);
    }
}

void jj2_hit_all_near(World *world, const Actor *source, int32_t pixels, const Hit *hit)
{
    /* What these blows spill must not be struck by them in turn. */
    uint16_t struck[MAX_ACTORS];
    size_t count = 0;
    FOR_EACH_ACTOR (self, world->state) {
        if (self != source && actor_has(self, TRAIT_BLASTABLE) &&
            within_pixels(self->x - source->x, self->y - source->y, pixels)) {
            struck[count++] = (uint16_t)(self - world->state->actors);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Actor *self = &world->state->actors[struck[i]];
        Hit blow = *hit;
        if (hit->kind == HIT_TNT && hit->damage > 1) {
            int64_t dx = fix_round(self->x - source->x);
            int64_t dy = fix_round(self->y - source->y);
            int64_t edge = int_max(pixels * pixels, 1);
            blow.damage -= (int32_t)((hit->damage - 1) * (dx * dx + dy * dy) * 2 / edge + 1) / 2;
        }
        if (self->kind != KIND_NONE) {
            jj2_actor_hit(world, self, &blow);
        }
    }
}
