/* state.h: one player. Saves store these enums' numbers: add at the end only. */
#pragma once

#include "game_api/fields.h"
#include "games/jj2/map/geometry.h"

typedef enum { CHARACTER_JAZZ, CHARACTER_SPAZ, CHARACTER_LORI, CHARACTER_COUNT } Character;

typedef enum { FORM_RABBIT, FORM_FROG, FORM_CHARGING_BIRD, FORM_SHOOTING_BIRD, FORM_COUNT } Form;

/* The state machine. player.c has the table of what each mode does in a tick. */
typedef enum {
    MODE_NORMAL,
    MODE_CROUCH,
    MODE_REVUP,
    MODE_COPTER,
    MODE_STOMP,
    MODE_UPPERCUT,
    MODE_SIDEKICK,
    MODE_VINE,
    MODE_POLE,
    MODE_PADDLE,
    MODE_WARP,
    MODE_SWIM,
    MODE_FLY,
    MODE_FROZEN,
    MODE_HURT,
    MODE_CHARGE,
    MODE_PERCH,
    MODE_CLIMB,
    MODE_MORPH,
    MODE_HELD, /* Hanging from an actor. */
    MODE_DYING,
    MODE_OUT, /* No lives left. */
    MODE_LEAVING,
    MODE_ABSENT, /* Nobody is in his seat. */
    MODE_COUNT
} Mode;

/* What slows a rise, decided by whatever started it. */
typedef enum { BRAKE_BY_KEY, BRAKE_LIGHT, BRAKE_HEAVY, BRAKE_COUNT } RiseBrake;

/* What holds the sideways speed against the brake, the keys and the caps. */
typedef enum {
    FORCED_NONE,
    FORCED_SPRING,
    FORCED_POLE,
    FORCED_BLAST,
    FORCED_REVUP,
    FORCED_TUBE,
    FORCED_PADDLE,
    FORCED_COUNT
} ForcedSpeedKind;

typedef enum {
    VEHICLE_NONE,
    VEHICLE_CARROT,
    VEHICLE_ROTOR,
    VEHICLE_BOARD,
    VEHICLE_CAT,
    VEHICLE_COUNT
} Vehicle;

/* Weakest first. */
typedef enum {
    INVULNERABILITY_NONE,
    INVULNERABILITY_TRANSIENT,
    INVULNERABILITY_BLINKING,
    INVULNERABILITY_SHIELDED,
    INVULNERABILITY_COUNT
} Invulnerability;

typedef enum {
    SHIELD_NONE,
    SHIELD_FIRE,
    SHIELD_WATER,
    SHIELD_LIGHTNING,
    SHIELD_LASER,
    SHIELD_COUNT
} Shield;

typedef enum {
    WEAPON_BLASTER,
    WEAPON_BOUNCER,
    WEAPON_ICE,
    WEAPON_SEEKER,
    WEAPON_RF,
    WEAPON_TOASTER,
    WEAPON_TNT,
    WEAPON_PEPPER,
    WEAPON_ELECTRO,
    WEAPON_COUNT
} Weapon;

typedef enum {
    ANIM_IDLE,
    ANIM_BORED,
    ANIM_WALK,
    ANIM_RUN,
    ANIM_DASH,
    ANIM_SKID,
    ANIM_SLIDE,
    ANIM_SETTLE,
    ANIM_RISE,
    ANIM_FALL,
    ANIM_LAND,
    ANIM_DOUBLE_JUMP,
    ANIM_SPRING,
    ANIM_HANG,
    ANIM_HANG_BORED,
    ANIM_HANG_MOVE,
    ANIM_BIRD,
    ANIM_TUBE,
    ANIM_OF_MODE, /* Plus the mode, for modes with one animation. */
    ANIM_COUNT = ANIM_OF_MODE + MODE_COUNT
} Anim;

enum {
    GEM_COLOURS = 4,
    FULL_HEARTS = 5,
    MAX_LIVES = 99,
    MAX_SCORE = 99999950,
    MAX_COUNT = 30000, /* Of gems or coins. */
    MAX_RAPID_FIRE = 9,
    FIDGET_COUNT = 5,
    /* A tile's row or column that matches none. */
    NO_TILE = -1,
};

/* What a player takes from level to level. */
typedef struct {
    uint8_t character;
    uint8_t lives, continues;
    uint8_t food; /* Towards the next sugar rush. */
    uint8_t weapon, rapid_fire;
    bool powered[WEAPON_COUNT];
    int16_t ammo[WEAPON_COUNT]; /* Shots; the blaster's is unused. */
    int16_t gems[GEM_COLOURS];
    int16_t gems_tallied[GEM_COLOURS]; /* Those of `gems` that earlier levels gave. */
    int16_t gem_credit;                /* Worth already tallied, towards the next life. */
    int32_t score;
} Inventory;

/* Where a dead player comes back, and with what. */
typedef struct {
    Fix x, y;
    uint8_t light;
    int16_t coins, gem_worth;
    Inventory inventory;
} Checkpoint;

typedef struct {
    uint8_t kind;             /* CarryKind */
    int16_t age_ticks, ticks; /* It ends when its age reaches its length. */
    Fix speed;
} ForcedSpeed;

/* Never read by play. Both styles are kept up, so that the view can choose. */
typedef struct {
    Fix x, y; /* The classic view's centre. */
    Fix lead, drop;
    Fix eased_lead, eased_y;
    uint8_t limit_ticks; /* How far it has eased into a scroll limit. */
} Camera;

typedef struct {
    uint8_t id; /* Anim */
    uint8_t fidget;
    uint16_t age_ticks;
    uint16_t frame_quarter_ticks;
    uint32_t frame;
} Animation;

typedef struct {
    Fix x, y, xs, ys;
    Fix push; /* Upward acceleration that is still fading. */
    int8_t facing;
    bool grounded;
    bool squeezed; /* In a tube, or still in its pipe: only his core collides. */
    bool pushing;
    uint16_t riding;     /* The actor he stands on or hangs from, plus 1. */
    uint8_t standing_on; /* The player he stands on, plus 1, */
    Fix bearer_x;        /* and where that one was then. */
    uint32_t buttons, buttons_before;

    uint8_t mode;
    uint16_t mode_ticks; /* 0 on the tick that the mode starts. */
    uint8_t form, form_before;
    uint8_t rise_brake;
    uint8_t weightless_ticks;
    uint8_t dash_ticks;
    bool was_dashing;
    uint8_t double_jump_window_ticks, ticks_since_jump;
    bool double_jump_spent;
    uint8_t copter_ticks;
    bool stomp_awaits_fall, stomp_awaits_release;
    uint8_t run_taps, run_key_ticks; /* How long Run has been as it is now. */
    ForcedSpeed forced;
    int16_t left_column, left_row; /* The pole or vine just let go of. */
    Fix pole_entry_speed;
    bool pole_is_vertical;
    Fix goal_x, goal_y; /* Of a warp or a climb; where an exit was touched. */
    uint8_t vehicle;
    int16_t vehicle_ticks; /* 0 for no limit. */
    Fix bird_acceleration;
    uint8_t still_ticks;
    uint8_t ball_ticks; /* He stays curled up for a while after a tube. */
    int16_t frozen_ticks;
    bool fire_chips_ice;
    int16_t dazed_ticks;
    uint8_t blast_wait_ticks, blast_flight_ticks;
    int8_t blast_direction;

    uint8_t hearts;
    bool cheats_death;
    uint8_t invulnerability;
    int16_t invulnerability_ticks;
    uint8_t shield;
    int16_t shield_ticks, sugar_rush_ticks;
    uint8_t reload_ticks, ticks_since_shot;
    uint8_t drops; /* What his kills have left, since the last rapid fire. */
    bool fire_banned, anti_gravity, invisible; /* Wherever he is; a zone may add to them. */
    /* Gravity pulls him up. `ys` and `push` then count upwards, as he would see it. */
    bool is_upside_down;
    int16_t coins, gem_worth; /* Gathered in this level. */
    uint8_t gem_run, gem_colour;
    int16_t gem_shown_ticks, coin_shown_ticks;
    uint8_t light, light_goal;
    int16_t limit_left, limit_width; /* Tiles; no limit while the width is 0. */
    uint8_t text;                    /* Of the level, or TEXT_COINS_MISSING. */
    int16_t text_age_ticks, text_ticks, coins_missing;
    uint32_t area; /* The event he was last in. */
    bool exit_ignored, on_exit;
    Inventory inventory;
    Checkpoint checkpoint;

    Camera camera;
    Animation anim;
} Player;

extern const FieldList jj2_player_fields;
