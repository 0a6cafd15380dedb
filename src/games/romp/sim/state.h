/* state.h: everything in Romp that changes. Saves hold these enums' numbers: never renumber one. */
#pragma once

#include "game_api/fields.h"
#include "games/romp/sim/assets.h"

enum { ROMP_MAX_PLAYERS = 4, WON_LEVELS_MAX = 32, HEALTH_FULL = 255 };
enum { QUAT_PARTS = 4 };

/* Where a run of frames has got to. */
typedef struct {
    int32_t pose; /* Or NONE. */
    int32_t frame, time_left;
    int32_t last_duration; /* Of the frame before. */
} Playhead;

typedef struct {
    Playhead base;
    Playhead upper;  /* With no pose of its own, the upper body follows the base. */
    int32_t request; /* The pose to start at the next step, or NONE. */
    int32_t idle_time, fidgets;
    /* The root's place: y from rest, x and z from where the pose began. */
    Vec root, root_at_frame_start;
    int16_t blend_from[RIG_CHANNELS * QUAT_PARTS];
} Animator;

typedef enum {
    ACTION_STAND,
    ACTION_MOVE,
    ACTION_CROUCH,
    ACTION_JUMP,
    ACTION_FALL,
    ACTION_LAND,
    ACTION_BUMP,
    ACTION_CLIMB,
    ACTION_USE,
    ACTION_PICK_UP,
    ACTION_PUT_DOWN,
    ACTION_SLIP,
    ACTION_CRY,
    ACTION_COUNT,
} Action;

typedef struct {
    int32_t action;
    int32_t speed; /* Distance a time unit. */
    int32_t floor_y;
    int32_t touching, reaching_for; /* Props, or NONE. */
    bool has_bumped;
    int32_t throw_rest_time;
    /* A flight. Its velocity is in the body's frame. */
    Vec velocity, launch_point;
    int32_t lift_clock, air_time;
    bool has_hit;
    Vec climb_from, climb_to; /* Of the feet. */
} Toddler;

typedef enum { GLANCE_NONE, GLANCE_LEFT, GLANCE_RIGHT, GLANCE_UP, GLANCE_COUNT } Glance;
typedef enum { ORBIT_OWED, ORBIT_OUTWARD, ORBIT_INWARD, ORBIT_ROUND, ORBIT_DONE } Orbit;

typedef struct {
    Vec eye, look, velocity;
    int32_t height;
    int32_t lead, lead_velocity;
    bool at_rest, chasing_height;
    bool was_cut; /* In the last frame, so the display must not glide there. */
    int32_t orbit;
    int8_t push_signs[3];
    bool push_locked[3];
    int32_t swing_side, swing_age_time;
    int32_t glance, glance_angle;
    bool glance_returning;
} Camera;

typedef enum { POSTURE_STANDING, POSTURE_GOING_DOWN, POSTURE_DUCKED, POSTURE_GETTING_UP } Posture;
typedef enum { DEPTH_DRY, DEPTH_FEET, DEPTH_WAIST, DEPTH_EYES } Depth;

/* What the float jump remembers. Ages are in ticks, and stop growing at JUMP_LONG_AGO. */
enum { JUMP_LONG_AGO = 10000 };
typedef struct {
    int32_t presses;
    int32_t press_age, active_age;
    bool launch_given, was_in_air, pogo_locked;
} JumpMemory;

/* Lengths are Fix in the float controller's units, with y down as everywhere in Romp. */
typedef struct {
    Vec feet, velocity;
    int32_t yaw, pitch; /* LOOK_TURN to a turn; a positive pitch looks down. */
    bool on_ground, skims, in_slime;
    int32_t posture, duck_parts;
    int32_t depth;
    int32_t water_jump_parts;
    Vec water_jump_velocity;
    Fix stride;  /* Since the last footstep. */
    Fix eye_lag; /* How far the eyes are below their place after a step or a hard landing. */
    int32_t splash_parts;
    JumpMemory jump;
    int32_t caught_parts; /* For a learner: since he pressed Jump in the air, while he holds it. */
} Floater;

/* This many floated landings show that a player has learnt to float. */
enum { FLOAT_LESSONS = 3 };

typedef struct {
    Vec position; /* Of the hips. */
    int32_t heading;
    uint32_t buttons; /* In the last tick. */
    int32_t health, damage_due;
    bool invulnerable;
    int32_t meter_frames, cry_frames;
    int32_t hurt_by; /* The prop that he is still in contact with, or NONE. */
    int32_t hurt_frames;
    int32_t standing_on, carrying; /* Props, or NONE. */
    int32_t surface, room;
    Vec checkpoint;
    int32_t checkpoint_heading;
    int32_t placed_frames; /* Since he was last put somewhere. */
    int32_t floats_landed; /* Up to FLOAT_LESSONS. */
    Toddler toddler;
    Camera camera;
    Floater floater;
    Animator animator;
} Player;

typedef enum {
    THING_RESTING,
    THING_MOVING,
    THING_CARRIED,
    THING_TAKEN,
    THING_PUT_AWAY, /* A toy in the goal, or a character caught for the last time. */
    THING_PHASE_COUNT,
} ThingPhase;

typedef struct {
    Vec position, last_position, velocity;
    int32_t heading, last_heading;
    int32_t phase;
    int32_t frames; /* In this phase. */
    /* A door's angle or count of moves, or a character's way along its beat. paths.c and golf.c
     * have their own uses for these two. */
    int32_t progress, target;
    int32_t count;       /* Of catches, or of kicks. */
    int32_t busy_frames; /* Left of a dash, or of the swing before a kick. */
    Vec kicked_from;
} Thing;

typedef enum {
    PHASE_SWEEP,
    PHASE_PLAY,
    PHASE_CARD,
    PHASE_MENU,
    PHASE_CHEER,
    PHASE_LEAVING,
    PHASE_ENDING,
    PHASE_COUNT
} Phase;
typedef enum { MENU_CONTINUE, MENU_CARD, MENU_RESTART, MENU_LEAVE, MENU_COUNT } MenuItem;

/* News that shows for a while without stopping play. Each comes with a number. */
typedef enum {
    NOTICE_PIECE,   /* How many pieces there were before. */
    NOTICE_CAUGHT,  /* The prop. */
    NOTICE_HOLED,   /* How many kicks it took. */
    NOTICE_FLOATED, /* How many floated landings that makes. */
    NOTICE_COUNT,
} Notice;

/* What the players take from level to level. Levels are named by romp_level_key. */
typedef struct {
    uint32_t came_from;
    uint32_t won[WON_LEVELS_MAX];
    int32_t banked_stars;
    int32_t pieces_told;              /* How many pieces they have been told that they have. */
    uint32_t found_stars[THINGS_MAX]; /* Those that stay found, newest first; see puzzle.c. */
} RompCarry;

typedef struct {
    int32_t player_count;
    int32_t phase, phase_parts;
    int32_t frame_parts; /* Since the last frame of the things, which keep to 30 a second. */
    int32_t frames;      /* Of play. */
    TextRef card, music;
    int32_t menu_item;
    int32_t exit_door; /* The prop that he is leaving by, or NONE for home. */
    int32_t stars, goal_progress;
    bool goal_met;
    int32_t stars_banked; /* How many of `stars` the carry already counts. */
    int32_t pieces;
    int32_t notice, notice_number, notice_frames;
    RompCarry carry;
    Player players[ROMP_MAX_PLAYERS];
    Thing things[THINGS_MAX];
    Animator animators[ANIMATED_MAX];
} RompState;

extern const FieldList romp_state_fields;

/* Checks the indices that lead into the assets. */
bool romp_state_check(const RompAssets *assets, const RompState *state, Error *error);
