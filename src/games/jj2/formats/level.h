/* level.h: the level, .j2l. Errors give the cause; the caller adds the file's name. */
#pragma once

#include "base/fix.h"
#include "games/jj2/formats/tileset.h"

enum {
    JJ2_LAYER_COUNT = 8,
    JJ2_SPRITE_LAYER = 3, /* The editors' layer 4: collision, events and sprites. */
    JJ2_TEXT_COUNT = 16,
    JJ2_TEXT_BYTES = 512,
    JJ2_MAX_ANIMATION_FRAMES = 64,
    JJ2_MAX_LEVEL_TILES = 1024, /* Each way. */
    JJ2_MAX_ANIMATIONS_123 = 128,
    JJ2_MAX_ANIMATIONS_124 = 256,
    JJ2_FULL_LIGHT = 64,
    JJ2_TICKS_PER_SECOND = 70,
};

enum { JJ2_LEVEL_123 = 0x202, JJ2_LEVEL_124 = 0x203 };

/* A map cell, the same for every version of the format. */
typedef uint16_t Jj2Tile;

enum {
    JJ2_TILE_NUMBER = 0x0FFF, /* May lie past the tileset: such a tile is empty. */
    JJ2_TILE_MIRRORED = 0x1000,
    JJ2_TILE_UPSIDE_DOWN = 0x2000,
    JJ2_TILE_ANIMATED = 0x4000, /* The number is then a valid index into `animations`. */
};

typedef enum {
    JJ2_TILE_PLAIN,
    JJ2_TILE_TRANSLUCENT,
    JJ2_TILE_ALWAYS_PLAIN,
    JJ2_TILE_INVISIBLE,
    JJ2_TILE_CAPTION,
    JJ2_TILE_SHIMMER,
    JJ2_TILE_FROZEN,
} Jj2TileType;

enum {
    JJ2_LAYER_REPEAT_X = 1,
    JJ2_LAYER_REPEAT_Y = 2,
    JJ2_LAYER_ANCHOR_BOTTOM = 4,
    JJ2_LAYER_TEXTURED = 8,
    JJ2_LAYER_STARS = 16,
};

typedef enum {
    JJ2_SCROLL_NORMAL,      /* By its ratio, or by its drift if it has one. */
    JJ2_SCROLL_FIXED,       /* Pinned to the view. */
    JJ2_SCROLL_BOTH,        /* By ratio and drift together. */
    JJ2_SCROLL_FROM_CORNER, /* By its ratio, from the level's corner whatever the view's size. */
    JJ2_SCROLL_STRETCHED,   /* Its ends meet the level's ends. */
    JJ2_SCROLL_FRACTIONS,   /* Ratio and drift are its first and last place, in view sizes. */
} Jj2ScrollModel;

enum { JJ2_TEXTURE_PIXELS = 256 }; /* Each way. */

/* How a layer is drawn beyond what its level file says. Only a stage fills this in. */
typedef struct {
    uint8_t scroll_x, scroll_y;        /* Jj2ScrollModel */
    uint8_t draw_mode, draw_parameter; /* See draw_modes.h. */
    bool has_inner_surface; /* A texture fills only the layer's own rectangle, and is no sky. */
    int32_t wobble;         /* Relative size of the circles that a dazed player sees. */
    uint8_t stock_texture;  /* One of JJ2+'s own textures; 0 for the layer's tiles. */
    const uint8_t *texture; /* Palette indices in place of either, or NULL. */
} Jj2LayerStyle;

typedef struct {
    int32_t width, height;
    Jj2Tile *tiles; /* width x height; NULL if it has no map. The sprite layer always has one. */
    uint32_t flags;
    Fix offset_x, offset_y;
    Fix ratio_x, ratio_y;
    Fix drift_x, drift_y; /* Pixels a tick. */
    uint8_t texture_style;
    uint32_t fade_colour; /* 0x00RRGGBB */
    Jj2LayerStyle style;
} Jj2Layer;

typedef struct {
    uint16_t rest_steps, random_rest_steps, far_rest_steps;
    bool forth_and_back;
    uint8_t steps_per_second; /* 0 for breakable and switched blocks. */
    uint8_t frame_count;
    Jj2Tile frames[JJ2_MAX_ANIMATION_FRAMES];
} Jj2TileAnimation;

typedef struct {
    uint16_t version;
    /* Names and texts are Windows-1252, and untrusted. */
    char title[JJ2_NAME_BYTES + 1];
    char tileset[JJ2_NAME_BYTES + 1];
    char bonus_level[JJ2_NAME_BYTES + 1];
    char next_level[JJ2_NAME_BYTES + 1];
    char secret_level[JJ2_NAME_BYTES + 1];
    char music[JJ2_NAME_BYTES + 1];
    char texts[JJ2_TEXT_COUNT][JJ2_TEXT_BYTES + 1];
    uint8_t least_light, start_light;
    bool multiplayer, split_side_by_side, hidden;
    Jj2Layer layers[JJ2_LAYER_COUNT]; /* Front to back. */
    /* Which stored word each four cells of the sprite layer came from, row by row; or NULL. */
    const uint16_t *sprite_words;
    uint32_t *events; /* One for each cell of the sprite layer. */
    uint8_t tile_types[JJ2_MAX_TILES];
    Jj2TileAnimation *animations;
    size_t animation_count;
    /* What only editors use. */
    bool has_password;
    uint32_t password_hash;                 /* 24 bits. */
    uint32_t stamped_events[JJ2_MAX_TILES]; /* The event that is placed along with each tile. */
    bool needs_plus;                        /* Marked so that only JJ2+ opens it. */
    bool is_side_file;                      /* Holds the extra layers of an MLLE level. */
    Bytes tail;                             /* MLLE's additions as stored; see mlle.h. */
} Jj2Level;

/* How many tiles and animations together a level of this version can name; 0 if there is no such
 * version. */
size_t jj2_level_capacity(uint16_t version);

/* The level lives in `arena`, and does not borrow from `file`. */
bool jj2_level_read(Bytes file, Arena *arena, Jj2Level *level, Error *error);
/* Far quicker, for lists: it leaves out the tiles and events, and does not check layers' sizes. */
bool jj2_level_read_settings(Bytes file, Arena *arena, Jj2Level *level, Error *error);
/* A version of 0 stands for 1.24. */
bool jj2_level_write(const Jj2Level *level, Writer *out, Error *error);

/* Whether a "next level" of this name finishes the episode, and is no file. */
bool jj2_level_name_is_ending(const char *name);

/* The plain tile, with its flips, that a cell shows at a tick. Pure: random rests are a function
 * of the tick. */
Jj2Tile jj2_tile_at_tick(const Jj2Level *level, Jj2Tile tile, uint32_t tick);
