/* modes.h: the ways of moving, and the ways into them.
 *
 * A mode's tick returns true once it has moved the player. It returns false after changing the
 * mode, and the new mode then takes the same tick.
 */
#pragma once

#include "games/jj2/sim/player/player.h"

/* normal.c: running, jumping and crouching, with the copter and the rev-up. */
bool jj2_normal_tick(World *world, Player *player);

/* ground.c */
void jj2_run(World *world, Player *player, const RunFigures *gait, Fix cap);
void jj2_steer(World *world, Player *player);
void jj2_limit_speed(World *world, Player *player);
void jj2_jump(World *world, Player *player);

/* air.c */
void jj2_fall(World *world, Player *player);
void jj2_try_air_jump(World *world, Player *player);
void jj2_hover(World *world, Player *player);

/* forced_speed.c */
void jj2_forced_speed_age(Player *player);
void jj2_forced_speed_drive(Player *player);
bool jj2_forced_speed_allows_crouch(const Player *player);
/* Takes the place of the rule set's limit on sideways travel. */
Fix jj2_forced_speed_travel_limit(const World *world, const Player *player);

/* revup.c */
void jj2_revup_count(World *world, Player *player);
/* From 0 to FIX_ONE. */
Fix jj2_revup_charge(const Player *player);

/* stomp.c, uppercut.c, sidekick.c */
void jj2_try_stomp(World *world, Player *player);
bool jj2_stomp_tick(World *world, Player *player);
bool jj2_stomp_is_plunging(const Player *player);
void jj2_stomp_bounce(Player *player);
bool jj2_uppercut_tick(World *world, Player *player);
bool jj2_uppercut_is_rising(const Player *player);
bool jj2_sidekick_tick(World *world, Player *player);
bool jj2_sidekick_is_driving(const World *world, const Player *player);

enum {
    UPPERCUT_WINDUP_TICKS = 14,  /* Measured */
    SPAZ_KICK_WINDUP_TICKS = 15, /* Measured */
    LORI_REST_TICKS = 23,        /* Measured */
    STOMP_HANG_TICKS = 39,       /* Measured */
};

/* vine.c */
void jj2_try_vine(World *world, Player *player);
bool jj2_vine_tick(World *world, Player *player);
/* Hangs him from an actor, which then moves him with jj2_hang_at. */
void jj2_hang_from(World *world, Player *player, const Actor *holder);
void jj2_hang_at(World *world, Player *player, Fix grip_x, Fix grip_y);
bool jj2_held_tick(World *world, Player *player);

/* How far above his origin he grips. Read off the hanging sprite and real vines' masks. */
enum { GRIP_PIXELS = 14 };

/* pole.c */
void jj2_try_pole(World *world, Player *player, bool vertical);
bool jj2_pole_tick(World *world, Player *player);

/* paddle.c. `direction` is the way the paddle points from its mount. */
void jj2_try_paddle(World *world, Player *player, const Actor *paddle, int32_t direction);
bool jj2_paddle_tick(World *world, Player *player);

/* warp.c */
void jj2_try_warp(World *world, Player *player, Event warp);
/* The target of that id whose turn it is. False if there is none. */
bool jj2_take_warp_target(World *world, int32_t id, TilePos *target);
void jj2_warp_to(World *world, Player *player, TilePos target, bool instant);
bool jj2_warp_tick(World *world, Player *player);

enum { WARP_LEAVE_TICKS = 35 }; /* Guess */

/* swim.c */
void jj2_meet_water(World *world, Player *player);
bool jj2_swim_tick(World *world, Player *player);
bool jj2_sinks_slowly(const World *world, const Player *player);

/* flight.c */
bool jj2_try_flight(World *world, Player *player, Vehicle vehicle, int32_t ticks);
void jj2_end_flight(Player *player);
bool jj2_flight_tick(World *world, Player *player);

/* bird.c */
bool jj2_bird_tick(World *world, Player *player);
void jj2_bird_fall(Player *player);

/* ice.c */
void jj2_freeze_player(World *world, Player *player, int32_t ticks);
bool jj2_frozen_tick(World *world, Player *player);

/* ledge.c */
void jj2_try_ledge_climb(World *world, Player *player);
bool jj2_climb_tick(World *world, Player *player);

/* morph.c */
typedef enum { MORPH_INSTANTLY, MORPH_WITH_EFFECT } MorphStyle;
void jj2_morph(World *world, Player *player, Form form, Character character, MorphStyle style);
bool jj2_morph_tick(World *world, Player *player);

enum { MORPH_TICKS = 70 }; /* Guess */
/* With the change that follows, Jazz² Resurrection holds him for 187 ticks. */
enum { KISS_TICKS = 187 - MORPH_TICKS };
/* Holds a frog still while Eva bends down, and then makes him a rabbit. */
void jj2_await_kiss(Player *player);

static inline bool awaits_kiss(const Player *player)
{
    return player->mode == MODE_MORPH && player->form == FORM_FROG &&
           player->form_before == FORM_FROG;
}

/* Whether touching him is an attack. */
bool jj2_player_is_attacking(const World *world, const Player *player);
