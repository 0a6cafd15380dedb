/* guns.c: the tables of weapons. firing.c launches their shots, and shots.c flies them. */
#include "games/jj2/sim/actors/guns.h"

#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/effects.h"

enum { GUN_COUNT = KIND_COMPANION - KIND_SHOT };

#define SHIELD_GUN(shield) [KIND_SHIELD_SHOT - KIND_SHOT + (shield)]

#define BOUNCER_FLIGHT                                                                             \
    .life_ticks = 105, .speed = FIX(5), .gain = FIX(0.25), .drop = FIX(1),                         \
    .drop_gain = FIX(0.125) + 6000

/* Damage, life, speed, gain and top speed. All are Reported, unless marked. */
static const Round classic_rounds[GUN_COUNT][SHOT_FORMS] = {
    [WEAPON_BLASTER] = {{1, 35, FIX(6), FIX(0.125), FIX(10)},
                        {2, 30, FIX(7), FIX(0.1875), FIX(10)}},
    [WEAPON_BOUNCER] = {{1, BOUNCER_FLIGHT, .top_speed = FIX(8), .top_drop = FIX(4),
                         .rebound_share = FIX(0.875), .most_bounces = 16},
                        {2, BOUNCER_FLIGHT, .top_speed = FIX(6), .top_drop = FIX(6),
                         .rebound_share = FIX(1.125), .most_bounces = 32}},
    [WEAPON_ICE] = {{0, 35, FIX(6), FIX(0.125), FIX(10)}, {0, 30, FIX(7), FIX(0.1875)}},
    [WEAPON_SEEKER] = {{2, 140, FIX(2)}, {3, 140, FIX(1.5)}},
    [WEAPON_RF] = {{2, 40, FIX(1), FIX(0.1875)}, {2, 35, FIX(1.5), FIX(0.1875)}},
    /* A flame lives 8 ticks for each of its frames. */
    [WEAPON_TOASTER] = {{1, 72, FIX(2), -FIX_ONE / 64, FIX(6)},
                        {1, 64, FIX(2), -FIX_ONE / 64, FIX(6)}},
    [WEAPON_TNT] = {{5, 233}, {5, 233}}, /* Guess */
    [WEAPON_PEPPER] = {{1, 55, FIX(3), .speed_spread = FIX(2)},
                       {1, 55, FIX(3), .speed_spread = FIX(2)}},
    [WEAPON_ELECTRO] = {{4, 64, FIX(3.4)}, {4, 64, FIX(4.3)}}, /* Guess */
    SHIELD_GUN(SHIELD_FIRE) = {{1, 35, FIX(6.9)}},             /* Guess */
    /* Guess: how fast the bubble rises, and that each of its 12 frames lasts 4 ticks. */
    SHIELD_GUN(SHIELD_WATER) = {{1, 48, FIX(2), FIX(0.125), .drop_gain = -FIX_ONE / 32}},
    SHIELD_GUN(SHIELD_LIGHTNING) = {{3, 46, FIX(2), FIX(0.125), FIX(10)}},
};

#define REFORGED_BOUNCER                                                                           \
    .speed = FIX(8.6), .drop_gain = FIX(0.22), .top_drop = FIX(8), .rebound_share = FIX(0.9),      \
    .most_bounces = 32

static const Round reforged_rounds[GUN_COUNT][SHOT_FORMS] = {
    [WEAPON_BLASTER] = {{1, 26, FIX(10.3)}, {2, 29, FIX(10.3)}},
    [WEAPON_BOUNCER] = {{1, 105, REFORGED_BOUNCER}, {2, 152, REFORGED_BOUNCER}},
    [WEAPON_ICE] = {{0, 51, FIX(5.1)}, {0, 44, FIX(6.9)}},
    [WEAPON_SEEKER] = {{2, 168, REFORGED_SPEED(1.85)}, {3, 219, REFORGED_SPEED(1.85)}},
    [WEAPON_RF] = {{2, 35, REFORGED_SPEED(6)}, {2, 28, REFORGED_SPEED(6)}},
    [WEAPON_TOASTER] = {{1, 70, FIX(1), .speed_spread = FIX(0.2)},
                        {1, 93, FIX(1), .speed_spread = FIX(0.2)}},
    [WEAPON_TNT] = {{5, 233}, {5, 233}},
    [WEAPON_PEPPER] = {{1, 30, FIX(2.6), .speed_spread = FIX(3.4), .life_spread_ticks = 12},
                       {1, 37, FIX(4.3), .speed_spread = FIX(1.9), .life_spread_ticks = 10}},
    [WEAPON_ELECTRO] = {{4, 64, FIX(3.4)}, {4, 64, FIX(4.3)}},
    SHIELD_GUN(SHIELD_FIRE) = {{1, 35, FIX(6.9)}},
    SHIELD_GUN(SHIELD_WATER) = {{2, 41, FIX(6)}},
    SHIELD_GUN(SHIELD_LIGHTNING) = {{2, 35, FIX(6)}},
};

#define LOOK(level, sound, sound_count)                                                            \
    {                                                                                              \
        JJ2_SPRITE_AMMO_##level, JJ2_SPRITE_NONE, JJ2_SOUND_##sound, sound_count                   \
    }
#define LOOKS(level, upright, sound, sound_count)                                                  \
    {                                                                                              \
        JJ2_SPRITE_AMMO_##level, JJ2_SPRITE_AMMO_##upright, JJ2_SOUND_##sound, sound_count         \
    }

/* Guess: the reload times and the scatter, which are the reforged ones. */
static const Gun guns[GUN_COUNT] = {
    [WEAPON_BLASTER] = {{LOOKS(BLASTER_SHOT, BLASTER_SHOT_UPRIGHT_1, AMMO_BLASTER_JAZZ_1, 3),
                         LOOKS(BLASTER_SHOT_POWERED, BLASTER_SHOT_UPRIGHT_2, AMMO_BLASTER_JAZZ_1,
                               3)},
                        .burst = EFFECT_PUFF,
                        .ricochets = true,
                        .glow_pixels = 20},
    [WEAPON_BOUNCER] = {{LOOK(BOUNCER_SHOT, AMMO_BOUNCER_THUMP, 1),
                         LOOK(BOUNCER_SHOT_POWERED, AMMO_POWERED_BOUNCER_1, 6)},
                        .burst = EFFECT_PUFF,
                        .glow_pixels = 20},
    [WEAPON_ICE] = {{LOOKS(ICE_SHOT, ICE_SHOT_UPRIGHT, AMMO_ICE_SHOT_1, 2),
                     LOOKS(ICE_SHOT_POWERED, ICE_SHOT_UPRIGHT_POWERED, AMMO_POWERED_ICE_1, 5)},
                    .hit_kind = HIT_ICE,
                    .burst = EFFECT_ICE_BURST,
                    .ricochets = true,
                    .glow_pixels = 20},
    [WEAPON_SEEKER] = {{LOOK(SEEKER_SHOT_LEVEL, AMMO_SEEKER_LAUNCH, 1),
                        LOOK(SEEKER_SHOT_LEVEL_POWERED, AMMO_SEEKER_LAUNCH, 1)},
                       .reload_ticks = 140,
                       .carry = CARRY_KEPT,
                       .burst = EFFECT_BLAST,
                       .glow_pixels = 30},
    [WEAPON_RF] = {{LOOKS(RF_SHOT_LEVEL, RF_SHOT_UP, AMMO_RF_LAUNCH, 1),
                    LOOKS(RF_SHOT_LEVEL_POWERED, RF_SHOT_UP_POWERED, AMMO_RF_LAUNCH, 1)},
                   .reload_ticks = 140,
                   .carry = CARRY_WHOLE,
                   .burst = EFFECT_BLAST,
                   .ricochets = true,
                   .glow_pixels = 30},
    [WEAPON_TOASTER] = {{LOOK(TOASTER_FLAME, AMMO_FLAME_SHOT_1, 2),
                         LOOK(TOASTER_FLAME_POWERED, AMMO_FLAME_SHOT_1, 2)},
                        .reload_ticks = 7,
                        .carry = CARRY_KEPT,
                        .hit_kind = HIT_FIRE,
                        .glow_pixels = 60},
    [WEAPON_TNT] = {{LOOK(TNT_BUNDLE, SHARED_PLOP_1, 1), LOOK(TNT_BUNDLE, SHARED_PLOP_1, 1)},
                    .reload_ticks = 70,
                    .hit_kind = HIT_TNT},
    [WEAPON_PEPPER] = {{LOOKS(GUN8_FIREBALL, GUN8_FIREBALL_UPRIGHT, AMMO_PEPPER_SHOT, 1),
                        LOOKS(GUN8_FIREBALL_POWERED, GUN8_FIREBALL_UPRIGHT_POWERED,
                              AMMO_PEPPER_SHOT, 1)},
                       .scatter_angle = DEGREES(11),
                       .carry = CARRY_WHOLE,
                       .burst = EFFECT_SPARK,
                       .glow_pixels = 20},
    [WEAPON_ELECTRO] = {{LOOK(GUN9_BLADE, AMMO_ELECTRO_SHOT_1, 3),
                         LOOK(GUN9_BLADE_POWERED, AMMO_ELECTRO_SHOT_1, 3)},
                        .carry = CARRY_KEPT,
                        .burst = EFFECT_SPARK,
                        .glow_pixels = 40},
    SHIELD_GUN(SHIELD_FIRE) = {{LOOK(FIRE_SHIELD_SHOT, AMMO_FLAME_SHOT_1, 2)},
                               .reload_ticks = 12,
                               .hit_kind = HIT_FIRE,
                               .burst = EFFECT_PUFF,
                               .glow_pixels = 60},
    SHIELD_GUN(SHIELD_WATER) = {{LOOK(WATER_SHIELD_SHOT, AMMO_BUBBLE_SHOT_1, 2)},
                                .reload_ticks = 9,
                                .scatter_angle = DEGREES(11),
                                .burst = EFFECT_SPARK},
    SHIELD_GUN(SHIELD_LIGHTNING) = {{LOOK(PLASMA_SHIELD_SHOT, SHARED_PLASMA_SHOT_1, 2)},
                                    .reload_ticks = 12,
                                    .burst = EFFECT_SPARK,
                                    .glow_pixels = 40},
};

static int32_t form_of(const Actor *shot)
{
    return shot_is_powered(shot) && shot->kind < KIND_SHIELD_SHOT ? SHOT_POWERED : SHOT_PLAIN;
}

/* Only a damaged save, or play's own edit, gives an actor a powered preset's number as its kind. */
static int32_t gun_number(const Actor *shot)
{
    return shot->kind - (shot->kind >= KIND_POWERED_SHOT ? KIND_POWERED_SHOT : KIND_SHOT);
}

const Gun *jj2_gun_of(const Actor *shot)
{
    return &guns[gun_number(shot)];
}

const RoundLook *jj2_look_of(const Actor *shot)
{
    return &jj2_gun_of(shot)->looks[form_of(shot)];
}

const Round *jj2_round_of(const Actor *shot, RuleSet rule_set)
{
    if (rule_set == RULES_REFORGED) {
        return &reforged_rounds[gun_number(shot)][form_of(shot)];
    }
    return &classic_rounds[gun_number(shot)][form_of(shot)];
}

void jj2_load_round(Actor *preset, RuleSet rule_set)
{
    const Round *round = jj2_round_of(preset, rule_set);
    preset->damage = round->damage;
    preset->life_ticks = round->life_ticks;
    preset->xs = round->speed;
    preset->xa = round->gain;
    preset->ys = round->drop;
    preset->ya = round->drop_gain;
}

void jj2_shot_preset(Actor *self, Difficulty difficulty)
{
    (void)difficulty;
    if (self->kind >= KIND_POWERED_SHOT) {
        self->kind = (uint16_t)(KIND_SHOT + gun_number(self));
        self->memory[SHOT_FLAGS] = SHOT_IS_POWERED;
    }
    if (jj2_gun_of(self)->hit_kind == HIT_FIRE) {
        self->memory[SHOT_FLAGS] |= SHOT_BURNS;
    }
    int32_t weapon = self->kind < KIND_SHIELD_SHOT ? gun_number(self) : WEAPON_BLASTER;
    self->memory[SHOT_WEAPON] = weapon + 1;
    self->sprite = (uint16_t)jj2_look_of(self)->level;
    jj2_load_round(self, RULES_CLASSIC);
}
