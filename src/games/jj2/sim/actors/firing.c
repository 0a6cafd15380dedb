/* firing.c: what leaves the muzzle. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/effects.h"

enum {
    SLOWEST_RELOAD_TICKS = 35,          /* Documented */
    FASTEST_RELOAD_TICKS = 6,           /* Documented */
    MOST_CARRIED_SPEED = FIX(8),        /* Documented */
    RF_FAN_ANGLE = DEGREES(15),         /* Guess */
    POWERED_RF_FAN_ANGLE = DEGREES(17), /* Guess */
    /* Reported: for each tick that rapid fire has taken off the blaster's reload. */
    FLAME_SPEED_PER_TICK_SAVED = FIX_ONE / 32,
    FLAME_DRIFT_STEP = FIX_ONE / 64, /* Reported */
};

static int32_t reload_ticks_saved(const Player *player)
{
    return (SLOWEST_RELOAD_TICKS - FASTEST_RELOAD_TICKS) * player->inventory.rapid_fire /
           MAX_RAPID_FIRE;
}

static Fix within_speed_max(Fix speed)
{
    return int_clamp(speed, -SPEED_MAX, SPEED_MAX);
}

static bool aims_up(const Muzzle *muzzle)
{
    return muzzle->angle < -ANGLE_QUARTER / 2;
}

/* Adds a speed or a gain, given along the aim and to its right, to one across and down. */
static void add_aimed(const Muzzle *muzzle, Fix along, Fix aside, Fix *across, Fix *down)
{
    Fix cosine = trig_cos(muzzle->angle);
    Fix sine = trig_sin(muzzle->angle);
    Fix ahead = fix_mul(along, cosine) - fix_mul(aside, sine);
    *across = within_speed_max(*across + muzzle->facing * ahead);
    *down = within_speed_max(*down + fix_mul(along, sine) + fix_mul(aside, cosine));
}

static void aim(Actor *shot, const Muzzle *muzzle, int32_t fan_angle)
{
    Fix speed = shot->xs;
    Fix gain = shot->xa;
    shot->xs = shot->xa = 0;
    add_aimed(muzzle, speed, fix_mul(speed, trig_sin(fan_angle)), &shot->xs, &shot->ys);
    add_aimed(muzzle, gain, fix_mul(gain, trig_sin(fan_angle)), &shot->xa, &shot->ya);
    shot->facing = (int8_t)muzzle->facing;
}

static void vary(World *world, Actor *shot, const Muzzle *muzzle)
{
    const Round *round = jj2_round_of(shot, world->state->rule_set);
    if (round->speed_spread != 0) {
        shot->xs += jj2_random(world, 0, round->speed_spread);
    }
    if (round->life_spread_ticks != 0) {
        int32_t life_ticks = shot->life_ticks + jj2_random(world, 0, round->life_spread_ticks);
        shot->life_ticks = (int16_t)int_min(life_ticks, INT16_MAX);
    }
    if (shot_flies_as(shot, WEAPON_TOASTER)) {
        shot->xs += reload_ticks_saved(muzzle->owner) * FLAME_SPEED_PER_TICK_SAVED;
    }
}

static void point_upwards(World *world, Actor *shot)
{
    const RoundLook *look = jj2_look_of(shot);
    if (shot->sprite == look->level && look->upright != JJ2_SPRITE_NONE) {
        shot->sprite = (uint16_t)look->upright;
    }
    if (!shot_flies_as(shot, WEAPON_TNT)) {
        shot->life_ticks = (int16_t)fix_mul(shot->life_ticks, world->rules->upward_life_share);
    }
    /* Guess: its gain would outdo its weight, so it takes all its speed at once instead. */
    if (shot_flies_as(shot, WEAPON_BOUNCER) && shot->xa != 0) {
        shot->xs = int_max(shot->xs, jj2_round_of(shot, world->state->rule_set)->top_speed);
        shot->xa = shot->ys = 0;
    }
}

static void take_shooters_speed(const World *world, Actor *shot, const Muzzle *muzzle)
{
    Fix forwards = muzzle->facing * muzzle->inherited_speed;
    if (forwards < 0) {
        forwards = fix_mul(forwards, world->rules->shot_backing_share);
    }
    Fix speed = muzzle->facing * forwards;
    if (jj2_gun_of(shot)->carry == CARRY_WHOLE) {
        shot->xs = within_speed_max(shot->xs + speed);
    } else {
        shot->memory[SHOT_CARRIED_SPEED] =
            int_clamp(speed, -MOST_CARRIED_SPEED, MOST_CARRIED_SPEED);
    }
}

Actor *jj2_launch(World *world, const Muzzle *muzzle, int32_t preset, int32_t fan_angle)
{
    Actor *shot = jj2_actor_spawn(world, preset, 0, muzzle->x, muzzle->y);
    if (!shot) {
        return NULL;
    }
    shot->owner = (uint8_t)(player_index(world->state, muzzle->owner) + 1);
    Muzzle level = *muzzle;
    if (world->script && aims_up(muzzle) && !jj2_script_aim_up(world, shot)) {
        level.angle = 0;
        muzzle = &level;
    }
    if (!actor_is_shot(shot)) {
        aim(shot, muzzle, fan_angle);
        return shot;
    }
    vary(world, shot, muzzle);
    if (aims_up(muzzle)) {
        point_upwards(world, shot);
    }
    int32_t scatter = jj2_gun_of(shot)->scatter_angle;
    if (scatter != 0) {
        fan_angle += jj2_random(world, -scatter, scatter);
    }
    aim(shot, muzzle, fan_angle);
    if (shot_flies_as(shot, WEAPON_TOASTER)) {
        add_aimed(muzzle, 0, jj2_random(world, -1, 2) * FLAME_DRIFT_STEP, &shot->xa, &shot->ya);
    }
    take_shooters_speed(world, shot, muzzle);
    return shot;
}

static Spread spread_of(const WeaponRules *rules, bool is_powered)
{
    if (rules->spread == SPREAD_ICE) {
        return is_powered ? SPREAD_POWERED_ICE : SPREAD_NORMAL;
    }
    if (rules->spread == SPREAD_RF) {
        return is_powered ? SPREAD_POWERED_RF : SPREAD_PLAIN_RF;
    }
    return rules->spread;
}

static void launch_round(World *world, const Muzzle *muzzle, int32_t preset, Spread spread)
{
    switch (spread) {
    case SPREAD_PLAIN_RF:
        jj2_launch(world, muzzle, preset, -RF_FAN_ANGLE);
        jj2_launch(world, muzzle, preset, RF_FAN_ANGLE);
        break;
    case SPREAD_POWERED_RF:
        jj2_launch(world, muzzle, preset, -POWERED_RF_FAN_ANGLE);
        jj2_launch(world, muzzle, preset, POWERED_RF_FAN_ANGLE);
        jj2_launch(world, muzzle, preset, 0);
        break;
    case SPREAD_GUN8:
    case SPREAD_PEPPER:
        jj2_launch(world, muzzle, preset, 0);
        jj2_launch(world, muzzle, preset, 0);
        break;
    case SPREAD_POWERED_ICE: {
        /* The second goes straight ahead, whatever the aim. */
        Muzzle ahead = *muzzle;
        ahead.angle = 0;
        jj2_launch(world, muzzle, preset, 0);
        jj2_launch(world, &ahead, preset, muzzle->angle == 0 ? -RF_FAN_ANGLE : 0);
        break;
    }
    default:
        jj2_launch(world, muzzle, preset, 0);
    }
}

static bool shield_shoots(const World *world, const Muzzle *muzzle, Weapon weapon)
{
    Shield shield = muzzle->owner->shield;
    return shield != SHIELD_NONE && shield != SHIELD_LASER &&
           !(shield == SHIELD_FIRE && jj2_under_water(world, muzzle->y)) &&
           weapon_rules(world->state, weapon)->yields_to_shield;
}

/* A style that is not the weapon's own takes the reload of a weapon that has it. */
static int32_t reload_ticks_of(const World *world, const Player *player, const Gun *gun,
                               Weapon weapon)
{
    static const uint8_t typical[STYLE_COUNT] = {
        [STYLE_MISSILE] = WEAPON_RF, [STYLE_POPCORN] = WEAPON_TOASTER};
    FireStyle style = weapon_rules(world->state, weapon)->style;
    if (style != jj2_stock_weapon_rules[weapon].style) {
        gun = jj2_gun_of(&(Actor){.kind = KIND_SHOT + typical[style]});
    }
    if (gun->reload_ticks != 0) {
        return gun->reload_ticks;
    }
    const ScriptPlayer *own = world->script ? script_player(world, player) : NULL;
    if (own && own->fire_ticks != 0 && own->fire_pickups == player->inventory.rapid_fire) {
        return own->fire_ticks;
    }
    return SLOWEST_RELOAD_TICKS - reload_ticks_saved(player);
}

int32_t jj2_shoot(World *world, const Muzzle *muzzle, Weapon weapon)
{
    const WeaponRules *rules = weapon_rules(world->state, weapon);
    const Player *owner = muzzle->owner;
    bool is_powered = owner->inventory.powered[weapon];
    int32_t preset = (is_powered ? KIND_POWERED_SHOT : KIND_SHOT) + (int32_t)weapon;
    Spread spread = spread_of(rules, is_powered);
    if (shield_shoots(world, muzzle, weapon)) {
        preset = KIND_SHIELD_SHOT + owner->shield;
        spread = SPREAD_NORMAL;
    }
    /* The sound and the reload are the weapon's, whatever play has made of its shot. */
    Actor stock = jj2_stock_preset(preset, world->state->difficulty);
    int32_t reload_ticks = reload_ticks_of(world, owner, jj2_gun_of(&stock), weapon);
    if (rules->drowns && jj2_under_water(world, muzzle->y)) {
        jj2_effect(world, EFFECT_BUBBLE, muzzle->x, muzzle->y);
        return reload_ticks;
    }
    launch_round(world, muzzle, preset, spread);
    const RoundLook *look = jj2_look_of(&stock);
    bool is_spaz_blaster =
        shot_flies_as(&stock, WEAPON_BLASTER) && owner->inventory.character == CHARACTER_SPAZ;
    if (rules->has_sound) {
        jj2_sound_among(world, is_spaz_blaster ? JJ2_SOUND_AMMO_BLASTER_SPAZ_1 : look->sound,
                        look->sound_count, muzzle->x, muzzle->y);
    }
    return reload_ticks;
}

void jj2_shoot_as_bird(World *world, const Muzzle *muzzle)
{
    const Inventory *inventory = &muzzle->owner->inventory;
    uint8_t leave = world->rules->weapons[inventory->weapon].bird;
    int32_t preset = KIND_SHOT + (leave == JJ2_BIRD_NEVER ? WEAPON_BLASTER : inventory->weapon);
    if (leave == JJ2_BIRD_FIRES_POWERED && inventory->powered[inventory->weapon]) {
        preset = KIND_POWERED_SHOT + inventory->weapon;
    }
    jj2_launch(world, muzzle, preset, 0);
    jj2_sound(world, JJ2_SOUND_SHARED_SMALL_GUN, muzzle->x, muzzle->y);
}
