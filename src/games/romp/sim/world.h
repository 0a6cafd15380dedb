/* world.h: what every part of a tick is handed, and the small things that all of them do. */
#pragma once

#include "games/romp/sim/state.h"

/* How long the health meter shows after a change. */
enum { METER_FRAMES = 150 };
enum { NOTICE_FRAMES = 120 };

/* Romp's buttons, as the host's. Some mean one thing to each controller. */
enum {
    BUTTON_JUMP = WARREN_BUTTON_JUMP,
    BUTTON_USE = WARREN_BUTTON_FIRE,
    BUTTON_WALK = WARREN_BUTTON_RUN,
    BUTTON_GRAB = WARREN_BUTTON_DUCK,
    BUTTON_GLANCE_LEFT = WARREN_BUTTON_PREVIOUS,
    BUTTON_GLANCE_RIGHT = WARREN_BUTTON_NEXT,
    BUTTON_GLANCE_UP = WARREN_BUTTON_NUMBER_1,
    BUTTON_CAMERA_BEHIND = WARREN_BUTTON_WHEEL,
    BUTTON_MENU = WARREN_BUTTON_NUMBER_1 << 1,
    BUTTON_SPRINT = WARREN_BUTTON_RUN,
    BUTTON_DUCK = WARREN_BUTTON_DUCK,
    BUTTON_STROLL = WARREN_BUTTON_PREVIOUS,
};

typedef enum {
    SOUND_STEP,
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_BUMP,
    SOUND_STAR,
    SOUND_COOKIE,
    SOUND_GRAB,
    SOUND_THROW,
    SOUND_BOUNCE,
    SOUND_DOOR,
    SOUND_HURT,
    SOUND_CRY,
    SOUND_SPLASH,
    SOUND_CARD,
    SOUND_CHIME,
    SOUND_FANFARE,
    SOUND_WIND,
    SOUND_KICK,
    SOUND_HONK,
    SOUND_COUNT,
} RompSound;

typedef struct {
    const RompAssets *assets;
    RompState *state;
    StepOutput *output;
} World;

/* Counts up, and stops before it could overflow. */
static inline void timer_add(int32_t *timer, int32_t amount)
{
    *timer = int_min(*timer + amount, 1 << 29);
}

static inline void timer_run_down(int32_t *timer, int32_t amount)
{
    *timer = int_max(*timer - amount, 0);
}

static inline void world_set_phase(World *world, Phase phase)
{
    world->state->phase = (int32_t)phase;
    world->state->phase_parts = 0;
}

/* Keeps a runaway place within what the arithmetic can hold. */
static inline Vec world_confine(Vec place)
{
    return romp_vec_clamp(place, romp_box_around(VEC_ZERO, WORLD_REACH));
}

void romp_world_sound(World *world, RompSound sound);
/* `pitch` counts CUE_NORMAL_PITCH to normal. */
void romp_world_sound_at(World *world, RompSound sound, int32_t pitch, int32_t volume);
/* It takes effect at the start of the next frame. */
void romp_world_hurt(World *world, Player *player, int32_t damage);
/* Whether no landing hurts, on what he now stands on. */
bool romp_world_is_soft(const World *world, const Player *player);
/* Stops play until the card is closed. An empty text does nothing. */
void romp_world_show_card(World *world, TextRef text);
void romp_world_notice(World *world, Notice notice, int32_t number);
bool romp_world_has_won(const RompState *state, uint32_t level_key);
