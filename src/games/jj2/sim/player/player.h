/* player.h: a player's tick, and what the rest of the world may do to one.
 *
 * docs/players/movement.md gives the order of a tick; the "steps" in these files are its steps.
 * Figures are marked as in rules.h.
 */
#pragma once

#include "games/jj2/sim/world.h"

enum { TEXT_COINS_MISSING = JJ2_TEXT_COUNT };

/* Puts a player, whole and at rest, at his checkpoint. */
void jj2_player_enter(World *world, Player *player);

/* Steps 1 to 9. */
void jj2_player_move(World *world, Player *player, uint32_t buttons);

/* The trace's name for what he is doing. */
const char *jj2_player_state_name(const Player *player);

void jj2_player_set_mode(Player *player, Mode mode);
/* Ends a special mode: back to flying, the copter or plain movement, whichever applies. */
void jj2_player_resume(Player *player);
/* Drops his speed and whatever was holding it. */
void jj2_player_halt(Player *player);
/* Throws him upwards, or downwards for a negative speed, ending any move he was in. */
void jj2_player_launch(Player *player, Launch launch, RiseBrake brake);
void jj2_player_force_speed(Player *player, ForcedSpeedKind kind, Fix speed, int32_t ticks);

static inline bool holds(const Player *player, uint32_t button)
{
    return player->buttons & button;
}

static inline bool presses(const Player *player, uint32_t button)
{
    return player->buttons & ~player->buttons_before & button;
}

/* -1, 0 or 1. Opposite keys cancel. */
static inline int32_t held_direction(const Player *player, uint32_t negative, uint32_t positive)
{
    if (holds(player, negative) == holds(player, positive)) {
        return 0;
    }
    return holds(player, positive) ? 1 : -1;
}

static inline int32_t steer_x(const Player *player)
{
    return held_direction(player, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT);
}

/* 1, or -1 while he is upside down: turns a vertical of the level's into his own, and back. */
static inline int32_t gravity_sign(const Player *player)
{
    return player->is_upside_down ? -1 : 1;
}

static inline int32_t steer_y(const Player *player)
{
    return held_direction(player, WARREN_BUTTON_UP, WARREN_BUTTON_DOWN) * gravity_sign(player);
}

static inline bool is_invisible(const Player *player)
{
    return player->invisible || event_is_zone_of(player->area, ZONE_INVISIBLE);
}

static inline void face(Player *player, int32_t direction)
{
    if (direction != 0) {
        player->facing = (int8_t)int_sign(direction);
    }
}

static inline bool is_bird(const Player *player)
{
    return player->form == FORM_CHARGING_BIRD || player->form == FORM_SHOOTING_BIRD;
}

static inline bool hangs_from_vehicle(const Player *player)
{
    return player->vehicle == VEHICLE_ROTOR || player->vehicle == VEHICLE_CAT;
}

static inline bool is_absent(const Player *player)
{
    return player->mode == MODE_ABSENT;
}

static inline bool stands_on_terrain(const Player *player)
{
    return player->riding == 0 && player->standing_on == 0;
}

/* Parts him from the actor or the player that bears him. */
static inline void dismount(Player *player)
{
    player->riding = 0;
    player->standing_on = 0;
}

/* Whether he can touch and be touched. */
static inline bool is_in_play(const Player *player)
{
    return player->mode != MODE_WARP && player->mode != MODE_DYING && player->mode != MODE_OUT &&
           player->mode != MODE_LEAVING && !is_absent(player);
}

/* Whether springs, poles and the like may take him over. */
static inline bool is_free_to_throw(const Player *player)
{
    return is_in_play(player) && player->mode != MODE_POLE && player->mode != MODE_CLIMB &&
           player->mode != MODE_MORPH;
}

static inline uint8_t player_index(const Jj2State *state, const Player *player)
{
    return (uint8_t)(player - state->players);
}

/* His whole body, as it lies in the level. */
static inline Shape player_shape(const World *world, const Player *player)
{
    Shape body = world->rules->body;
    return player->is_upside_down ? (Shape){body.half_width, body.below, body.above} : body;
}

static inline Box player_box(const World *world, const Player *player)
{
    return box_at(player_shape(world, player), player->x, player->y);
}
