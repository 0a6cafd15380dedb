#include "games/jj2/sim/player/weapons.h"

#include "base/trig.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/picture.h"
#include "games/jj2/sprites/collider.h"

/* Pixels from his origin, as if he faced right. */
typedef struct {
    int32_t ahead, down;
} GunSpot;

static bool has_ammo(const Player *player, int32_t weapon)
{
    return weapon == WEAPON_BLASTER || player->inventory.ammo[weapon] > 0;
}

static void select_next(Player *player, int32_t step)
{
    int32_t weapon = player->inventory.weapon;
    do {
        weapon = int_wrap(weapon + step, WEAPON_COUNT);
    } while (!has_ammo(player, weapon));
    player->inventory.weapon = (uint8_t)weapon;
}

/* The weapon in hand that lies nearest to a direction on the wheel, the first being at the top. */
static int32_t weapon_towards(const Player *player, int32_t x, int32_t y)
{
    int32_t best = player->inventory.weapon;
    int32_t best_match = 0;
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        int32_t angle = weapon * ANGLE_TURN / WEAPON_COUNT;
        int32_t match = x * trig_sin(angle) - y * trig_cos(angle);
        if (has_ammo(player, weapon) && match > best_match) {
            best = weapon;
            best_match = match;
        }
    }
    return best;
}

uint32_t jj2_buttons_past_wheel(const Player *player, const WarrenInput *input)
{
    enum { STICK_THRESHOLD = WARREN_STICK_MAX / 2 };
    const uint32_t directions =
        WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT | WARREN_BUTTON_UP | WARREN_BUTTON_DOWN;
    if (!(input->buttons & WARREN_BUTTON_WHEEL)) {
        return input->buttons;
    }
    uint32_t buttons = input->buttons & ~directions;
    if (int_abs(input->move_x) + int_abs(input->move_y) > STICK_THRESHOLD) {
        return buttons | (uint32_t)WARREN_BUTTON_NUMBER_1
                             << weapon_towards(player, input->move_x, input->move_y);
    }
    return buttons | (input->buttons & WARREN_BUTTON_RIGHT ? WARREN_BUTTON_NEXT : 0U) |
           (input->buttons & WARREN_BUTTON_LEFT ? WARREN_BUTTON_PREVIOUS : 0U);
}

static void choose_weapon(Player *player)
{
    if (presses(player, WARREN_BUTTON_NEXT | WARREN_BUTTON_PREVIOUS)) {
        select_next(player, presses(player, WARREN_BUTTON_NEXT) ? 1 : -1);
    }
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (presses(player, (uint32_t)WARREN_BUTTON_NUMBER_1 << weapon) &&
            has_ammo(player, weapon)) {
            player->inventory.weapon = (uint8_t)weapon;
        }
    }
}

bool jj2_aims_up(const Player *player)
{
    bool steady = (player->mode == MODE_NORMAL && player->grounded) || player->mode == MODE_VINE;
    return steady && holds(player, WARREN_BUTTON_UP) && steer_x(player) == 0 && !is_bird(player);
}

static bool can_fire(const World *world, const Player *player)
{
    Event here = jj2_terrain_event(&world->terrain, player->x, player->y);
    Weapon weapon = player->inventory.weapon;
    bool is_empty = jj2_counts_ammo(world, weapon) && player->inventory.ammo[weapon] == 0;
    if (player->fire_banned || event_is_zone_of(here, ZONE_NO_FIRE) || is_empty ||
        player->form == FORM_CHARGING_BIRD || player->forced.kind == FORCED_TUBE) {
        return false;
    }
    switch (player->mode) {
    case MODE_NORMAL:
    case MODE_CROUCH:
    case MODE_COPTER:
    case MODE_VINE:
    case MODE_HELD:
    case MODE_SWIM:
    case MODE_FLY:
    case MODE_PERCH:
        return true;
    case MODE_SIDEKICK:
        /* Measured: Lori can fire once in each kick. */
        return player->inventory.character == CHARACTER_LORI &&
               player->ticks_since_shot > player->mode_ticks;
    default:
        return false;
    }
}

/* Documented: a shot starts at the gun spot of his frame. The figures for a frame that has none
 * were read off Jazz's sprites. */
static GunSpot gun_spot_of(const World *world, const Player *player)
{
    /* A shot ends a skid or a landing, whose frames hold the gun nowhere. */
    Player firing = *player;
    if (player->mode == MODE_NORMAL && player->grounded && steer_x(player) == 0) {
        firing.anim.id = ANIM_IDLE;
    }
    Jj2DrawSprite picture = jj2_player_picture(world, &firing, 0, 0);
    const Jj2Frame *frame = jj2_collider(&world->assets->sprites, &picture, (Box){0}).frame;
    if (frame && (frame->gun.x != 0 || frame->gun.y != 0) && !picture.on_ground) {
        return (GunSpot){frame->hot.x - frame->gun.x, frame->hot.y - frame->gun.y};
    }
    if (jj2_aims_up(player)) {
        return (GunSpot){-5, -32};
    }
    return player->mode == MODE_CROUCH ? (GunSpot){27, 9} : (GunSpot){27, -6};
}

Muzzle jj2_muzzle_of(const World *world, Player *player)
{
    GunSpot spot = gun_spot_of(world, player);
    Muzzle muzzle = {.x = shifted(player->x, player->facing * fix_from_int(spot.ahead)),
                     .y = shifted(player->y, gravity_sign(player) * fix_from_int(spot.down)),
                     .facing = player->facing,
                     .owner = player};
    if (jj2_aims_up(player)) {
        muzzle.angle = -ANGLE_QUARTER * gravity_sign(player);
    } else {
        muzzle.inherited_speed = player->xs;
    }
    /* Guess: from a gun that pokes into a wall, the shot starts at the wall's face. */
    Fix *barrel = jj2_aims_up(player) ? &muzzle.y : &muzzle.x;
    Fix grip = jj2_aims_up(player) ? player->y : player->x;
    while (*barrel != grip &&
           jj2_terrain_blocks(&world->terrain, box_of_point(muzzle.x, muzzle.y))) {
        *barrel = int_approach(*barrel, grip, FIX_ONE);
    }
    return muzzle;
}

void jj2_spend_ammo(const World *world, Player *player, Weapon weapon)
{
    Inventory *inventory = &player->inventory;
    if (world->rules->weapons[weapon].is_endless || !COUNT_DOWN(inventory->ammo[weapon])) {
        return;
    }
    inventory->powered[weapon] = false;
    if (inventory->weapon == weapon) {
        select_next(player, 1);
    }
}

static void fire(World *world, Player *player)
{
    enum { BIRD_SECOND_SHOT_ANGLE = 33 }; /* Measured: 0.2 rad */
    Inventory *inventory = &player->inventory;
    Weapon weapon = inventory->weapon;
    Muzzle muzzle = jj2_muzzle_of(world, player);
    player->reload_ticks = (uint8_t)jj2_shoot(world, &muzzle, weapon);
    if (player->form == FORM_SHOOTING_BIRD) {
        muzzle.angle += BIRD_SECOND_SHOT_ANGLE;
        jj2_shoot(world, &muzzle, weapon);
    }
    jj2_spend_ammo(world, player, weapon);
}

void jj2_weapons_tick(World *world, Player *player)
{
    enum { TONGUE_TICKS = 42 };
    COUNT_UP(player->ticks_since_shot, UINT8_MAX);
    choose_weapon(player);
    int32_t wait = player->reload_ticks;
    if (presses(player, WARREN_BUTTON_FIRE) && player->form != FORM_FROG) {
        wait = fix_mul(wait, world->rules->tap_reload_share);
    }
    if (!holds(player, WARREN_BUTTON_FIRE) || player->ticks_since_shot < wait ||
        !can_fire(world, player)) {
        return;
    }
    player->ticks_since_shot = 0;
    if (player->form == FORM_FROG) {
        player->reload_ticks = TONGUE_TICKS;
        jj2_sound(world, JJ2_SOUND_FROG_TONGUE, player->x, player->y);
    } else {
        fire(world, player);
    }
}
