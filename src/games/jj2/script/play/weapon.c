/* weapon.c: jjWEAPON, and firing by its figures. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/weapons.h"

enum { DIRECTION_RIGHT, DIRECTION_LEFT, DIRECTION_UP };
enum { SHOT_COST = 500 };

void jj2_script_reset_weapons(ScriptState *state)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        state->weapons[weapon] = jj2_stock_weapon_rules[weapon];
    }
}

static WeaponRules *weapon_of(const AsCall *call)
{
    return &host_of(call)->state->weapons[call->self.u - 1];
}

MEMBER_ACCESSORS(member, weapon_of(call), weapon_of(call))

#define FLAG(member) get_member, set_member, MEMBER(WeaponRules, member)
#define UP_TO(member, max) get_member, set_member, MEMBER_UP_TO(WeaponRules, member, max)

static const Jj2WeaponSettings *settings_of(const AsCall *call)
{
    return &world_of(call)->rules->weapons[call->self.u - 1];
}

static Jj2WeaponSettings *edit_settings(const AsCall *call)
{
    return &jj2_edit_rules(world_of(call))->weapons[call->self.u - 1];
}

MEMBER_ACCESSORS(setting, settings_of(call), edit_settings(call))

#define SETTING(member, max) get_setting, set_setting, MEMBER_UP_TO(Jj2WeaponSettings, member, max)

static void set_maximum(AsCall *call)
{
    edit_settings(call)->most = (int16_t)int_clamp(call->args[0].i, JJ2_USUAL_MOST_AMMO, MAX_COUNT);
}

/* `data` is the least setting at which the row is true. */
static void get_bird(AsCall *call)
{
    call->result.i = settings_of(call)->bird >= call->binding->data;
}

static void set_bird(AsCall *call)
{
    Jj2WeaponSettings *settings = edit_settings(call);
    int32_t least = (int32_t)call->binding->data;
    settings->bird = (uint8_t)(call->args[0].i ? int_max(settings->bird, least)
                                               : int_min(settings->bird, least - 1));
}

static const AsBinding weapon_rows[] = {
    /* These two are for a server to catch cheats by, and only scripts read them here. */
    {"bool allowed", FLAG(is_allowed)},
    {"bool allowedPowerup", FLAG(is_allowed_powered)},
    {"bool comesFromBirds", get_bird, set_bird, JJ2_BIRD_NEVER + 1},
    {"bool comesFromBirdsPowerup", get_bird, set_bird, JJ2_BIRD_FIRES_POWERED},
    {"bool comesFromGunCrates", SETTING(is_in_crates, true)},
    {"bool defaultSample", FLAG(has_sound)},
    {"int gemsLost", SETTING(gems_lost[0], UINT8_MAX)},
    {"int gemsLostPowerup", SETTING(gems_lost[1], UINT8_MAX)},
    {"bool infinite", SETTING(is_endless, true)},
    {"int maximum", get_setting, set_maximum, MEMBER(Jj2WeaponSettings, most)},
    {"int multiplier", UP_TO(shots_per_unit, UINT8_MAX)},
    {"bool replacedByBubbles", FLAG(drowns)},
    {"bool replacedByShield", FLAG(yields_to_shield)},
    {"bool replenishes", SETTING(replenishes, true)},
    {"SPREAD::Spread spread", UP_TO(spread, SPREAD_COUNT - 1)},
    {"WEAPON::Style style", UP_TO(style, STYLE_COUNT - 1)},
    {"bool gradualAim"},
};

static void get_weapon(AsCall *call)
{
    const Player *player = jj2_player_of(host_of(call), as_uint(host_of(call)->player));
    call->result.u = weapon_numbered(player, call->args[0].i) + 1;
}

static const AsBinding global_rows[] = {{"jjWEAPON@ jjWeapons[int]", get_weapon}};

/* The arguments are the gun, whether it costs ammunition, and whether it needs any. */
static void fire_from(AsCall *call, Player *player, const Muzzle *muzzle)
{
    World *world = world_of(call);
    Weapon weapon = weapon_numbered(player, call->args[0].i);
    bool has_ammo = !jj2_counts_ammo(world, weapon) || player->inventory.ammo[weapon] > 0;
    if ((call->args[2].i && !has_ammo) || !as_charge(call->vm, SHOT_COST)) {
        return;
    }
    host_of(call)->last_made = NULL;
    jj2_shoot(world, muzzle, weapon);
    if (call->args[1].i) {
        jj2_spend_ammo(world, player, weapon);
    }
    if (host_of(call)->last_made) {
        call->result.i = actor_number(world, host_of(call)->last_made);
    }
}

static void fire_bullet(AsCall *call)
{
    Player *player = jj2_seated_player(host_of(call), call->self);
    if (!player) {
        return;
    }
    int32_t direction = call->args[3].i;
    int8_t facing = player->facing;
    if (direction == DIRECTION_RIGHT || direction == DIRECTION_LEFT) {
        player->facing = direction == DIRECTION_RIGHT ? 1 : -1;
    }
    Muzzle muzzle = jj2_muzzle_of(world_of(call), player);
    player->facing = facing;
    if (direction >= DIRECTION_RIGHT && direction <= DIRECTION_UP) {
        muzzle.angle = direction == DIRECTION_UP ? -ANGLE_QUARTER : 0;
    }
    fire_from(call, player, &muzzle);
}

/* In radians, clockwise from straight up. */
static void fire_bullet_at_angle(AsCall *call)
{
    const double steps_per_radian = ANGLE_HALF / 3.14159265358979;
    Player *player = jj2_seated_player(host_of(call), call->self);
    if (!player) {
        return;
    }
    int32_t angle =
        (int32_t)((uint32_t)as_truncate(call->args[3].f * steps_per_radian + 0.5) % ANGLE_TURN);
    Muzzle muzzle = {.x = player->x, .y = player->y, .facing = 1, .owner = player};
    if (angle > ANGLE_HALF) {
        muzzle.facing = -1;
        angle = ANGLE_TURN - angle;
    }
    muzzle.angle = angle - ANGLE_QUARTER;
    fire_from(call, player, &muzzle);
}

static const AsBinding player_rows[] = {
    {"int fireBullet(uint8 gun = WEAPON::CURRENT, bool depleteAmmo = true, bool requireAmmo = "
     "true, DIRECTION::Dir direction = DIRECTION::CURRENT)",
     fire_bullet},
    {"int fireBullet(uint8 gun, bool depleteAmmo, bool requireAmmo, float angle)",
     fire_bullet_at_angle},
};

static const AsHostType types[] = {{"jjWEAPON", AS_INDEX, .count = WEAPON_COUNT}};
static const AsTable tables[] = {TABLE("jjWEAPON", weapon_rows), TABLE("jjPLAYER", player_rows),
                                 TABLE(NULL, global_rows)};

const ScriptPart jj2_script_weapon_part = {PART_TABLES(tables), PART_TYPES(types)};
