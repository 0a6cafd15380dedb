/* guns.c: the table of weapons, and what leaves the muzzle. shots.c flies it. */
#include "games/jj2/sim/actors/guns.h"

#include "base/trig.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/effects.h"

#define DEGREES(count) ((count)*ANGLE_TURN / 360)
#define ROUND(damage, speed, life, sprite, sound, sound_count)                                     \
    {                                                                                              \
        damage, FIX(speed), 0, life, 0, JJ2_SPRITE_AMMO_##sprite, JJ2_SOUND_##sound, sound_count   \
    }

enum {
    SLOWEST_RELOAD_TICKS = 35,
    FASTEST_RELOAD_TICKS = 6,
    MOST_INHERITED_SPEED = FIX(8),
    RF_FAN_ANGLE = DEGREES(15),
    POWERED_RF_FAN_ANGLE = DEGREES(17),
    /* Rapid fire lengthens the toaster's reach. */
    FLAME_SPEED_PER_RAPID_FIRE = FIX(0.15),
};

#define SHIELD_GUN(shield) [KIND_SHIELD_SHOT - KIND_SHOT + (shield)]

/* The rule set gives the speeds of the RF and the seeker. */
static const Gun guns[KIND_COMPANION - KIND_SHOT] = {
    [WEAPON_BLASTER] = {{ROUND(1, 10.3, 26, BLASTER_SHOT, AMMO_BLASTER_JAZZ_1, 3),
                         ROUND(2, 10.3, 29, BLASTER_SHOT_POWERED, AMMO_BLASTER_JAZZ_1, 3)},
                        .burst = EFFECT_PUFF,
                        .glow_pixels = 20},
    [WEAPON_BOUNCER] = {{ROUND(1, 8.6, 105, BOUNCER_SHOT, AMMO_BOUNCER_THUMP, 1),
                         ROUND(2, 8.6, 152, BOUNCER_SHOT_POWERED, AMMO_POWERED_BOUNCER_1, 6)},
                        .burst = EFFECT_PUFF,
                        .glow_pixels = 20},
    [WEAPON_ICE] = {{ROUND(0, 5.1, 51, ICE_SHOT, AMMO_ICE_SHOT_1, 2),
                     ROUND(0, 6.9, 44, ICE_SHOT_POWERED, AMMO_POWERED_ICE_1, 5)},
                    .hit_kind = HIT_ICE,
                    .burst = EFFECT_ICE_BURST,
                    .glow_pixels = 20},
    [WEAPON_SEEKER] = {{ROUND(2, 0, 168, SEEKER_SHOT_LEVEL, AMMO_SEEKER_LAUNCH, 1),
                        ROUND(3, 0, 219, SEEKER_SHOT_LEVEL_POWERED, AMMO_SEEKER_LAUNCH, 1)},
                       .reload_ticks = 140,
                       .burst = EFFECT_BLAST,
                       .glow_pixels = 30},
    [WEAPON_RF] = {{ROUND(2, 0, 35, RF_SHOT_LEVEL, AMMO_RF_LAUNCH, 1),
                    ROUND(2, 0, 28, RF_SHOT_LEVEL_POWERED, AMMO_RF_LAUNCH, 1)},
                   .reload_ticks = 140,
                   .burst = EFFECT_BLAST,
                   .glow_pixels = 30},
    [WEAPON_TOASTER] = {{{1, FIX(1), FIX(0.2), 70, 0, JJ2_SPRITE_AMMO_TOASTER_FLAME,
                          JJ2_SOUND_AMMO_FLAME_SHOT_1, 2},
                         {1, FIX(1), FIX(0.2), 93, 0, JJ2_SPRITE_AMMO_TOASTER_FLAME_POWERED,
                          JJ2_SOUND_AMMO_FLAME_SHOT_1, 2}},
                        .reload_ticks = 7,
                        .scatter_angle = DEGREES(12),
                        .hit_kind = HIT_FIRE,
                        .glow_pixels = 60},
    [WEAPON_TNT] = {{ROUND(5, 0, 233, TNT_BUNDLE, SHARED_PLOP_1, 1),
                     ROUND(5, 0, 233, TNT_BUNDLE, SHARED_PLOP_1, 1)},
                    .reload_ticks = 70,
                    .hit_kind = HIT_TNT},
    [WEAPON_PEPPER] = {{{1, FIX(2.6), FIX(3.4), 30, 12, JJ2_SPRITE_AMMO_GUN8_FIREBALL,
                         JJ2_SOUND_AMMO_PEPPER_SHOT, 1},
                        {1, FIX(4.3), FIX(1.9), 37, 10, JJ2_SPRITE_AMMO_GUN8_FIREBALL_POWERED,
                         JJ2_SOUND_AMMO_PEPPER_SHOT, 1}},
                       .scatter_angle = DEGREES(11),
                       .burst = EFFECT_SPARK,
                       .glow_pixels = 20},
    [WEAPON_ELECTRO] = {{ROUND(4, 3.4, 64, GUN9_BLADE, AMMO_ELECTRO_SHOT_1, 3),
                         ROUND(4, 4.3, 64, GUN9_BLADE_POWERED, AMMO_ELECTRO_SHOT_1, 3)},
                        .burst = EFFECT_SPARK,
                        .glow_pixels = 40},
    SHIELD_GUN(SHIELD_FIRE) = {{ROUND(1, 6.9, 35, FIRE_SHIELD_SHOT, AMMO_FLAME_SHOT_1, 2)},
                               .reload_ticks = 12,
                               .hit_kind = HIT_FIRE,
                               .burst = EFFECT_PUFF,
                               .glow_pixels = 60},
    SHIELD_GUN(SHIELD_WATER) = {{ROUND(2, 6.0, 41, WATER_SHIELD_SHOT, AMMO_BUBBLE_SHOT_1, 2)},
                                .reload_ticks = 9,
                                .scatter_angle = DEGREES(11),
                                .burst = EFFECT_SPARK},
    SHIELD_GUN(
        SHIELD_LIGHTNING) = {{ROUND(2, 6.0, 35, PLASMA_SHIELD_SHOT, SHARED_PLASMA_SHOT_1, 2)},
                             .reload_ticks = 12,
                             .burst = EFFECT_SPARK,
                             .glow_pixels = 40},
};

const Gun *jj2_gun_of(int32_t kind)
{
    return &guns[kind - KIND_SHOT];
}

static void load_round(Actor *shot, int32_t form)
{
    const Round *round = &jj2_gun_of(shot->kind)->forms[form];
    shot->pose = (uint8_t)form;
    shot->sprite = (uint16_t)round->sprite;
    shot->damage = round->damage;
    shot->life_ticks = round->life_ticks;
}

void jj2_shot_preset(Actor *self, Difficulty difficulty)
{
    (void)difficulty;
    load_round(self, SHOT_PLAIN);
}

static Fix muzzle_speed(World *world, const Muzzle *muzzle, int32_t kind, const Round *round)
{
    Fix speed =
        round->speed + (round->speed_spread ? jj2_random(world, 0, round->speed_spread) : 0);
    switch (kind - KIND_SHOT) {
    case WEAPON_RF:
        return world->rules->rf_speed;
    case WEAPON_SEEKER:
        return world->rules->seeker_speed;
    case WEAPON_TOASTER:
        return speed + muzzle->owner->inventory.rapid_fire * FLAME_SPEED_PER_RAPID_FIRE;
    default:
        return speed;
    }
}

/* `fan_angle` turns it aside without taking from its speed along the aim. */
static void launch(World *world, const Muzzle *muzzle, int32_t kind, int32_t form,
                   int32_t fan_angle)
{
    const Gun *gun = jj2_gun_of(kind);
    const Round *round = &gun->forms[form];
    Actor *shot = jj2_actor_spawn(world, kind, 0, muzzle->x, muzzle->y);
    if (!shot) {
        return;
    }
    if (gun->scatter_angle != 0) {
        fan_angle += jj2_random(world, -gun->scatter_angle, gun->scatter_angle);
    }
    Fix along = muzzle_speed(world, muzzle, kind, round);
    Fix aside = fix_mul(along, trig_sin(fan_angle));
    Fix cosine = trig_cos(muzzle->angle);
    Fix sine = trig_sin(muzzle->angle);
    Fix inherited = int_clamp(muzzle->facing * muzzle->inherited_speed, 0, MOST_INHERITED_SPEED);
    shot->xs = muzzle->facing * (fix_mul(along, cosine) - fix_mul(aside, sine) + inherited);
    shot->ys = fix_mul(along, sine) + fix_mul(aside, cosine);
    shot->facing = (int8_t)muzzle->facing;
    /* A preset that has been given another behaviour has no powered form. */
    if (form == SHOT_POWERED && shot->kind == kind) {
        load_round(shot, form);
    }
    shot->owner = (uint8_t)(player_index(world->state, muzzle->owner) + 1);
    int32_t extra_ticks =
        round->life_spread_ticks > 0 ? jj2_random(world, 0, round->life_spread_ticks) : 0;
    shot->timer = (int16_t)int_min(shot->life_ticks + extra_ticks, INT16_MAX);
}

static void launch_round(World *world, const Muzzle *muzzle, int32_t kind, int32_t form)
{
    Weapon weapon = (Weapon)(kind - KIND_SHOT);
    if (weapon == WEAPON_RF) {
        int32_t fan = form == SHOT_POWERED ? POWERED_RF_FAN_ANGLE : RF_FAN_ANGLE;
        launch(world, muzzle, kind, form, -fan);
        launch(world, muzzle, kind, form, fan);
    }
    if (weapon != WEAPON_RF || form == SHOT_POWERED) {
        launch(world, muzzle, kind, form, 0);
    }
    if (weapon == WEAPON_PEPPER) {
        launch(world, muzzle, kind, form, 0);
    } else if (weapon == WEAPON_ICE && form == SHOT_POWERED) {
        /* One straight ahead, whatever the aim. */
        Muzzle ahead = *muzzle;
        ahead.angle = 0;
        launch(world, &ahead, kind, form, muzzle->angle == 0 ? -RF_FAN_ANGLE : 0);
    }
}

static int32_t kind_fired(const World *world, const Muzzle *muzzle, Weapon weapon)
{
    Shield shield = muzzle->owner->shield;
    bool shield_shoots = shield != SHIELD_NONE && shield != SHIELD_LASER &&
                         !(shield == SHIELD_FIRE && jj2_under_water(world, muzzle->y));
    return weapon == WEAPON_BLASTER && shield_shoots ? KIND_SHIELD_SHOT + (int32_t)shield
                                                     : KIND_SHOT + (int32_t)weapon;
}

int32_t jj2_shoot(World *world, const Muzzle *muzzle, Weapon weapon)
{
    const Inventory *inventory = &muzzle->owner->inventory;
    int32_t kind = kind_fired(world, muzzle, weapon);
    int32_t form =
        kind < KIND_SHIELD_SHOT && inventory->powered[weapon] ? SHOT_POWERED : SHOT_PLAIN;
    const Gun *gun = jj2_gun_of(kind);
    if (weapon == WEAPON_TOASTER && jj2_under_water(world, muzzle->y)) {
        jj2_effect(world, EFFECT_BUBBLE, muzzle->x, muzzle->y);
        return gun->reload_ticks;
    }
    launch_round(world, muzzle, kind, form);
    bool is_spaz_blaster =
        kind == KIND_SHOT + WEAPON_BLASTER && inventory->character == CHARACTER_SPAZ;
    jj2_sound_among(world, is_spaz_blaster ? JJ2_SOUND_AMMO_BLASTER_SPAZ_1 : gun->forms[form].sound,
                    gun->forms[form].sound_count, muzzle->x, muzzle->y);
    int32_t saved =
        (SLOWEST_RELOAD_TICKS - FASTEST_RELOAD_TICKS) * inventory->rapid_fire / MAX_RAPID_FIRE;
    return param_or(gun->reload_ticks, SLOWEST_RELOAD_TICKS - saved);
}

void jj2_shoot_blaster(World *world, const Muzzle *muzzle)
{
    launch(world, muzzle, KIND_SHOT + WEAPON_BLASTER, SHOT_PLAIN, 0);
    jj2_sound(world, JJ2_SOUND_SHARED_SMALL_GUN, muzzle->x, muzzle->y);
}
