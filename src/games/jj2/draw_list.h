/* draw list.h: everything one view shows at one moment, as plain lists.
 *
 * The world fills a draw list and the renderer paints it, so neither knows how the other works.
 * Positions are whole pixels of the sprite layer.
 */
#pragma once

#include "game_api/view.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/map/terrain.h"
#include "games/jj2/script/state.h"

enum {
    JJ2_DRAW_MAX_SPRITES = 2048,
    JJ2_DRAW_MAX_LIGHTS = 256,
    JJ2_DRAW_MAX_MARKS = 4096,
    JJ2_DRAW_MAX_LABELS = 256,
    JJ2_LABEL_BYTES = 48,
    JJ2_PLAYER_NAME_BYTES = 16,
    JJ2_WEAPON_COUNT = 9,
    JJ2_GEM_COLOURS = 4,
    JJ2_FUR_RAMPS = 4,
};

/* Libraries differ in how many frames they give an animation, so only the renderer knows. */
typedef enum {
    JJ2_FRAME_LOOP,  /* `frame` wraps. */
    JJ2_FRAME_HOLD,  /* `frame` stops at the last one. */
    JJ2_FRAME_PHASE, /* `frame` is a Fix fraction of the whole cycle, and wraps. */
} Jj2FrameRule;

typedef enum {
    JJ2_PAINT_PLAIN, /* Still translucent if the frame is marked so. */
    JJ2_PAINT_TRANSLUCENT,
    JJ2_PAINT_FLASH, /* All white. */
    JJ2_PAINT_FROZEN,
    JJ2_PAINT_SHADED,
    JJ2_PAINT_GEM, /* tint[0] is 0 red, 1 green, 2 blue or 3 purple. */
    JJ2_PAINT_FUR, /* `tint` is the first index of the ramps that replace 16, 24, 32 and 40. */
} Jj2Paint;

typedef struct {
    Jj2Sprite sprite;
    /* With no sprite, one quarter of a tile is drawn instead: `frame` is 0 to 3, in reading
     * order. */
    Jj2Tile tile;
    uint32_t frame;
    Jj2FrameRule frame_rule;
    int32_t x, y; /* Of the hot spot. */
    /* If set, `y` is the ground instead, and the frame's cold spot, or else its bottom edge,
     * stands on it. */
    bool on_ground;
    bool mirrored, upside_down;
    Jj2Paint paint;
    uint8_t tint[JJ2_FUR_RAMPS];
    int32_t angle; /* Clockwise about the hot spot, in trig.h's units. */
    Fix scale;     /* 0 means full size. */
    /* From 0 to FIX_ONE: how far it has burst into its own pixels, which fly apart and fall. */
    Fix burst;
} Jj2DrawSprite;

typedef struct {
    int32_t x, y;
    int32_t inner_radius, outer_radius; /* Full strength, and faded out. */
    uint8_t strength;                   /* JJ2_FULL_LIGHT undoes any darkness. */
} Jj2DrawLight;

typedef enum { JJ2_MARK_LINE, JJ2_MARK_BOX, JJ2_MARK_FILLED_BOX, JJ2_MARK_CORD } Jj2MarkShape;

/* Drawn unlit over the level, like the debug overlay's boxes. Only a cord, which is a thick line,
 * is part of the level: it is lit, and lies behind the sprites. */
typedef struct {
    Jj2MarkShape shape;
    int32_t x0, y0, x1, y1; /* Both ends included. */
    Colour colour;
} Jj2DrawMark;

/* Small unlit text centred on a point: a score flying off, the debug overlay's figures. */
typedef struct {
    int32_t x, y;
    char text[JJ2_LABEL_BYTES];
    bool is_score; /* In the game's lettering; otherwise in our own narrower font. */
} Jj2DrawLabel;

typedef struct {
    char name[JJ2_PLAYER_NAME_BYTES];
    int32_t points, deaths;
    uint8_t team; /* 0 blue, 1 red. */
    bool is_viewer;
} Jj2ScoreRow;

typedef struct {
    const char *unit; /* What a point is. NULL outside a contest. */
    bool teams;
    int32_t team_points[2];
    int32_t ticks_left; /* 0 with no limit. */
    char task[JJ2_LABEL_BYTES], result[JJ2_LABEL_BYTES];
    Jj2ScoreRow rows[WARREN_MAX_PLAYERS]; /* The leader first. */
    size_t row_count;
} Jj2Scores;

typedef struct {
    bool shown;
    Jj2Sprite face;
    int32_t hearts, lives, score, coins;
    int32_t gems[JJ2_GEM_COLOURS];
    int32_t tally_gems[JJ2_GEM_COLOURS]; /* This level's alone. */
    uint8_t weapon;                      /* From 0. */
    int32_t ammo[JJ2_WEAPON_COUNT];      /* -1 never runs out. */
    Jj2Sprite weapon_icons[JJ2_WEAPON_COUNT];
    bool wheel_open; /* The weapons stand in a ring: the first at the top, then clockwise. */
    /* The gem or coin count shows for a while after a pickup. */
    int32_t gem_ticks_left, coin_ticks_left;
    uint8_t gem_colour;
    int32_t shield_ticks_left, sugar_rush_ticks_left;
    int32_t boss_health, boss_full_health; /* No gauge while the full health is 0. */
    const char *message;                   /* A level's text, with its codes; or NULL. */
    int32_t message_age_ticks, message_ticks_left;
    char note[JJ2_LABEL_BYTES]; /* One short line of our own, such as "3 more coins"; or empty. */
    int32_t tally_age_ticks;    /* Above 0 while the level's closing tally shows. */
    int32_t tally_bonus;
    int32_t continues_left, continue_seconds_left;
    int32_t continue_age_ticks; /* Above 0 while a player with no lives is asked to go on. */
    bool has_endless_lives;
    uint16_t hidden_parts; /* PART_ bits, for what a script draws instead. */
    bool has_timer;        /* A script's. */
    int32_t timer_ticks;
    bool message_is_sized;    /* Otherwise the size follows the view's. */
    uint8_t message_size;     /* STRING::Size */
    const ConsoleLine *lines; /* CONSOLE_LINES of them; or NULL. */
    Jj2Scores scores;
} Jj2Hud;

/* What a level's scripts add. It is zeroed for a level without any. */
typedef struct {
    const struct ScriptArt *art;
    const MediaRegions *previous, *current;
    Fix fraction;
    uint8_t viewer;
    size_t first_sprite_in_front; /* The list's sprites from here on cover those of scripts. */
    uint8_t furs[WARREN_MAX_PLAYERS][JJ2_FUR_RAMPS];
} Jj2ScriptDrawing;

typedef struct {
    const Jj2Stage *stage;
    uint32_t tick;
    Fix tick_fraction;   /* For drift that is smooth between ticks. */
    int32_t left, top;   /* The view's corner. */
    bool flat_map;       /* Only the sprite layer and those that move with it; full light. */
    bool show_masks;     /* Tints what is solid. */
    int32_t light;       /* Ambient; JJ2_FULL_LIGHT is 100%. */
    int32_t water_y;     /* There is none if this is JJ2_NO_WATER, as it stands or in pixels. */
    int32_t daze_pixels; /* The size of a dazed player's wobble. */
    uint8_t blackout;    /* 255 is a black picture under the HUD. */
    struct {
        uint8_t strength; /* 0 for none, up to 4. */
        uint8_t kind;     /* Snow, flowers, rain, leaves. */
        bool outdoors_only;
    } weather;

    Terrain terrain; /* For what each cell holds now, which play may have changed. */

    Jj2ScriptDrawing script;
    Jj2Hud hud;
    size_t sprite_count, light_count, mark_count, label_count;
    Jj2DrawSprite sprites[JJ2_DRAW_MAX_SPRITES]; /* Back to front. */
    Jj2DrawLight lights[JJ2_DRAW_MAX_LIGHTS];
    Jj2DrawMark marks[JJ2_DRAW_MAX_MARKS];
    Jj2DrawLabel labels[JJ2_DRAW_MAX_LABELS];
} Jj2DrawList;
