/* containers.c: crates, barrels, ammunition boxes and monitors. A casing says what opens one, and
 * containers.def what is inside. */
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

typedef enum {
    CONTENT_THING,
    CONTENT_GEMS,
    CONTENT_AMMO,
    CONTENT_MIXED_AMMO,
    CONTENT_SWITCH,
    CONTENT_POWER_UP,
    CONTENT_SHIELD,
    CONTENT_NEXT_RABBIT,
    CONTENT_BIRD_FORM,
} Content;

typedef struct {
    Jj2Sprite sprite;
    uint8_t content, amount;
} Container;

static const Container containers[EVENT_COUNT] = {
#define CONTAINER(event, casing, sprite, content, amount)                                          \
    [event] = {JJ2_SPRITE_##sprite, CONTENT_##content, amount},
#include "games/jj2/sim/actors/containers.def"
#undef CONTAINER
};

enum {
    PICKUPS_IN_AMMO_BOX = 5,
    POWER_UP_UNITS = 25,
    MONITOR_FREEZE_TICKS = SECONDS(10),
    MONITOR_CYCLE_TICKS = 70,
};

extern const ActorDef jj2_crate;

/* The ice and bouncer events are in the opposite order to their weapons. */
static int32_t ammo_event(Weapon weapon)
{
    if (weapon <= WEAPON_ICE) {
        return weapon == WEAPON_ICE ? EVENT_AMMO_ICE : EVENT_AMMO_BOUNCER;
    }
    return EVENT_AMMO_SEEKER + (int32_t)weapon - WEAPON_SEEKER;
}

static Weapon boxed_weapon(const Actor *self)
{
    Weapon weapon = containers[self->kind].amount;
    return weapon == WEAPON_BOUNCER ? weapon + (Weapon)event_param(self->event, 0, 3) : weapon;
}

static void spill_mixed_ammo(World *world, const Actor *was, const Player *by)
{
    Weapon held[WEAPON_COUNT] = {WEAPON_BOUNCER};
    int32_t count = 0;
    for (Weapon weapon = WEAPON_BOUNCER; by && weapon < WEAPON_COUNT; weapon++) {
        if (by->inventory.ammo[weapon] > 0 && world->rules->weapons[weapon].is_in_crates) {
            held[count++] = weapon;
        }
    }
    for (int32_t left = jj2_random(world, 4, 6); left > 0; left--) {
        Weapon weapon = held[jj2_random(world, 0, int_max(count - 1, 0))];
        jj2_spill(world, ammo_event(weapon), 1, was->x, was->y);
    }
}

static void spill_content(World *world, const Actor *was, const Player *by)
{
    const Container *container = &containers[was->kind];
    if (container->content == CONTENT_GEMS) {
        int32_t reds =
            param_or(event_param(was->event, 0, 4), event_param(was->event, 0, 16) ? 0 : 5);
        jj2_spill(world, EVENT_RED_GEM, reds, was->x, was->y);
        for (int32_t colour = 1; colour < GEM_COLOURS; colour++) {
            jj2_spill(world, EVENT_RED_GEM + colour, event_param(was->event, 4 * colour, 4), was->x,
                      was->y);
        }
        return;
    }
    bool has_extra = actor_def(was) == &jj2_crate && event_param(was->event, 0, 8) != EVENT_NONE;
    if (has_extra && !jj2_is_block((uint8_t)event_param(was->event, 0, 8))) {
        jj2_spill(world, event_param(was->event, 0, 8), param_or(event_param(was->event, 8, 4), 1),
                  was->x, was->y);
    }
    if (container->content == CONTENT_AMMO) {
        jj2_spill(world, ammo_event(boxed_weapon(was)), PICKUPS_IN_AMMO_BOX, was->x, was->y);
    } else if (container->content == CONTENT_MIXED_AMMO) {
        spill_mixed_ammo(world, was, by);
    } else if (container->amount != EVENT_BOMB || !event_param(was->event, 13, 1)) {
        jj2_spill(world, container->amount, 1, was->x, was->y);
    }
}

static void reward(World *world, const Actor *was, Player *player)
{
    const Container *container = &containers[was->kind];
    Character character = player->inventory.character;
    if (container->content == CONTENT_POWER_UP) {
        jj2_add_ammo(world, player, container->amount, POWER_UP_UNITS);
        player->inventory.powered[container->amount] = container->amount != WEAPON_TNT;
        player->inventory.weapon = container->amount;
    } else if (container->content == CONTENT_SHIELD) {
        player->shield = container->amount;
        player->shield_ticks = SHIELD_TICKS;
    } else if (container->content == CONTENT_NEXT_RABBIT) {
        /* Lori is in the round only where the level's own release has her. */
        bool has_lori =
            world->assets->stage.level.version == JJ2_LEVEL_124 && !world->assets->stage.is_builtin;
        Character next = CHARACTER_JAZZ;
        if (character == CHARACTER_JAZZ) {
            next = CHARACTER_SPAZ;
        } else if (character == CHARACTER_SPAZ && has_lori) {
            next = CHARACTER_LORI;
        }
        jj2_morph(world, player, FORM_RABBIT, next, MORPH_WITH_EFFECT);
    } else {
        Form bird = event_param(was->event, 0, 1) ? FORM_CHARGING_BIRD : FORM_SHOOTING_BIRD;
        jj2_morph(world, player, bird, character, MORPH_WITH_EFFECT);
    }
}

/* `memory`, while it waits for its script: whether it is broken, and by which player, plus 1. */
enum { IS_BROKEN, BREAKER };

static HitResult break_open(World *world, Actor *self, Player *by, EffectKind debris,
                            Jj2Sound sound)
{
    /* A script that wraps this behaviour looks for the state, so the end waits a tick. */
    if (actor_has(self, TRAIT_SCRIPTED)) {
        self->state = ACTOR_KILLED;
        self->memory[IS_BROKEN] = true;
        self->memory[BREAKER] = by ? player_index(world->state, by) + 1 : 0;
        return HIT_TAKEN;
    }
    Actor was = *self;
    Content content = containers[was.kind].content;
    jj2_actor_remove(world, self);
    jj2_effect(world, debris, was.x, was.y);
    jj2_effect(world, EFFECT_PUFF, was.x, was.y);
    jj2_sound(world, sound, was.x, was.y);
    if (content < CONTENT_SWITCH) {
        spill_content(world, &was, by);
    } else if (content == CONTENT_SWITCH) {
        jj2_set_switch(world, event_param(was.event, 0, 5), !event_param(was.event, 5, 1),
                       event_param(was.event, 6, 1));
    } else if (by) {
        reward(world, &was, by);
    }
    return HIT_TAKEN;
}

static bool is_heavy(const Hit *hit)
{
    return hit->kind == HIT_SPECIAL_MOVE || hit->kind == HIT_TNT;
}

static HitResult crate_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind == HIT_ICE) {
        return jj2_usual_hit(world, self, hit);
    }
    EffectKind debris =
        containers[self->kind].content == CONTENT_AMMO ? EFFECT_SPLINTERS : EFFECT_PLANKS;
    return break_open(world, self, hit->by, debris, JJ2_SOUND_SHARED_CRATE_SMASH);
}

static HitResult barrel_hit(World *world, Actor *self, const Hit *hit)
{
    if (!is_heavy(hit) && hit->kind != HIT_THING) {
        return HIT_DEFLECTED;
    }
    return break_open(world, self, hit->by, EFFECT_STAVES, JJ2_SOUND_SHARED_BARREL_SMASH);
}

static HitResult switch_crate_hit(World *world, Actor *self, const Hit *hit)
{
    if (!is_heavy(hit)) {
        return HIT_DEFLECTED;
    }
    return break_open(world, self, hit->by, EFFECT_SPLINTERS, JJ2_SOUND_SHARED_METAL_HIT);
}

static HitResult monitor_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind == HIT_ICE) {
        self->frozen_ticks = MONITOR_FREEZE_TICKS;
        return HIT_TAKEN;
    }
    if (!hit->by) {
        return HIT_DEFLECTED;
    }
    return break_open(world, self, hit->by, EFFECT_ICE_SHARDS, JJ2_SOUND_SHARED_MONITOR_SHATTER);
}

/* A script has handed on the state that break_open set, or has set it itself. */
static void container_die(World *world, Actor *self, const Hit *hit)
{
    if (!self->memory[IS_BROKEN]) {
        jj2_usual_death(world, self, hit);
        return;
    }
    Hit blow = {.kind = HIT_SPECIAL_MOVE};
    int32_t breaker = self->memory[BREAKER] - 1;
    if (breaker >= 0 && breaker < world->state->player_count) {
        blow.by = &world->state->players[breaker];
    }
    self->traits &= ~(uint32_t)TRAIT_SCRIPTED;
    actor_def(self)->hit(world, self, &blow);
}

static void container_touch(World *world, Actor *self, Player *player)
{
    if (player->sugar_rush_ticks > 0) {
        jj2_actor_hit(
            world, self,
            &(Hit){.kind = HIT_SPECIAL_MOVE, .damage = SPECIAL_MOVE_DAMAGE, .by = player});
    }
}

static Jj2Sprite container_sprite(const DrawContext *context, const Actor *self)
{
    static const Jj2Sprite boxes[WEAPON_COUNT] = {JJ2_SPRITE_NONE,
                                                  JJ2_SPRITE_ITEM_BOX_BOUNCER,
                                                  JJ2_SPRITE_ITEM_BOX_ICE,
                                                  JJ2_SPRITE_ITEM_BOX_SEEKER,
                                                  JJ2_SPRITE_ITEM_BOX_RF,
                                                  JJ2_SPRITE_ITEM_BOX_TOASTER,
                                                  JJ2_SPRITE_ITEM_BOX_TNT,
                                                  JJ2_SPRITE_PLUS_ITEM_BOX_GUN8,
                                                  JJ2_SPRITE_PLUS_ITEM_BOX_GUN9};
    const Container *container = &containers[self->kind];
    if (self->sprite != container->sprite) {
        return self->sprite;
    }
    if (container->content == CONTENT_AMMO) {
        return boxes[boxed_weapon(self)];
    }
    if (container->content == CONTENT_BIRD_FORM && event_param(self->event, 0, 1)) {
        return JJ2_SPRITE_ITEM_MONITOR_BLUE_BIRD;
    }
    bool is_for_spaz = container->sprite == JJ2_SPRITE_ITEM_MONITOR_BLASTER_JAZZ &&
                       context->viewer->inventory.character == CHARACTER_SPAZ;
    return is_for_spaz ? JJ2_SPRITE_ITEM_MONITOR_BLASTER_SPAZ : container->sprite;
}

static void container_draw(DrawContext *context, const Actor *self)
{
    Pose pose = {container_sprite(context, self), MONITOR_CYCLE_TICKS, false};
    Jj2DrawSprite *sprite = jj2_draw_actor_as(context, self, &pose);
    if (containers[self->kind].content <= CONTENT_SWITCH) {
        sprite->frame = 0;
    }
}

static void container_preset(Actor *self, Difficulty difficulty)
{
    (void)difficulty;
    const Container *container = &containers[self->kind];
    self->sprite = (uint16_t)container->sprite;
    if (container->content == CONTENT_SWITCH || self->kind == EVENT_SPRING_CRATE) {
        self->traits |= TRAIT_VITAL;
    }
}

/* Its box is a little under a tile, so that it drops down a shaft (a guess). It reaches a pixel
 * further, so that a sugar rush can touch it. */
#define CASING(label, hit_hook)                                                                    \
    {                                                                                              \
        .name = (label),                                                                           \
        .traits = TRAIT_CONTAINER | TRAIT_SOLID | TRAIT_PUSHABLE | TRAIT_STANDS | TRAIT_FREEZES |  \
                  TRAIT_MEETS_BY_BOX,                                                              \
        .body = {15, 15, 15}, .hitbox = {17, 17, 15}, .tick = jj2_actor_rest,                      \
        .makes_its_parameter = true, .preset = container_preset, .touch = container_touch,         \
        .hit = (hit_hook), .die = container_die, .draw = container_draw                            \
    }

const ActorDef jj2_crate = CASING("crate", crate_hit);
const ActorDef jj2_ammo_box = CASING("ammunition box", crate_hit);
const ActorDef jj2_barrel = CASING("barrel", barrel_hit);
const ActorDef jj2_switch_crate = CASING("switch crate", switch_crate_hit);
const ActorDef jj2_monitor = CASING("monitor", monitor_hit);
