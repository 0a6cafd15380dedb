/* state.h: what scripts show and play, as a part of the level's state.
 *
 * A save may hold any numbers here, so whoever uses one as an index checks it first.
 */
#pragma once

#include "base/fix.h"
#include "game_api/fields.h"
#include "warren/input.h"

enum {
    /* The view that scripts are told of, whatever the window: Warren's usual one. */
    SCRIPT_VIEW_WIDTH = 800,
    SCRIPT_VIEW_HEIGHT = 450,
    MAX_DRAW_COMMANDS = 65536,
    MAX_PARTICLES = 1024,
    MAX_BLOBS = 65536,
    MAX_BLOB_BYTES = 16 << 20,
    PARTICLE_TRAITS = 12,
    CAMERA_GLIDE_TICKS = 32,
    SCRIPT_TEXT_TICKS = 350,
};

typedef enum { SHAPE_FRAME, SHAPE_RECTANGLE, SHAPE_TILE } DrawShape;

/* Planes and depths from 1 to 8 are the editors' layers. */
enum { PLANE_SCREEN = 0, DEPTH_FRONT = 0, DEPTH_SPRITES = 4, DEPTH_BACK = 9, DEPTH_HUD = 10 };
enum { WHOLE_TILE = 4 }; /* The quadrants before it are in reading order. */

/* One thing that a script has drawn in this tick. */
typedef struct {
    int32_t x, y;
    /* A frame's scales, as Fix; a rectangle's size; or a tile's quadrant, in the first. */
    int32_t across, down;
    uint32_t what;              /* An index of jjAnimFrames, a colour or a Jj2Tile. */
    int16_t offset_x, offset_y; /* Of a letter from its string's place. */
    uint16_t angle;             /* Anticlockwise. */
    uint8_t shape;
    uint8_t mode, parameter; /* formats/draw_modes.h */
    uint8_t plane;           /* Whose coordinates it has. */
    uint8_t depth;           /* What it lies just in front of. */
    uint8_t viewer;          /* A player, plus 1; or 0 for all. */
} DrawCommand;

typedef struct {
    Fix x, y, xs, ys;
    uint8_t type; /* PARTICLE::Type */
    bool is_active;
    uint16_t picture;                /* A tile, or the first of its frames. */
    uint8_t traits[PARTICLE_TRAITS]; /* Each type names its own. */
} Particle;

/* The game's own parts of a player's picture and of his HUD, which scripts may leave out. */
enum {
    PART_BODY = 1 << 0,
    PART_NAME = 1 << 1,
    PART_SHIELD = 1 << 2,
    PART_INVINCIBILITY = 1 << 3,
    PART_SUGAR_RUSH = 1 << 4,
    /* These are in the order of their hooks. */
    PART_AMMO = 1 << 5,
    PART_HEALTH = 1 << 6,
    PART_LIVES = 1 << 7,
    PART_SCORE = 1 << 8,
    PART_TIMER = 1 << 9,
    PART_STANDINGS = 1 << 10,
};

typedef struct {
    int8_t size;
    uint8_t type; /* LIGHT::Type */
    bool is_set;  /* Otherwise the game's own light stands. */
} ScriptLight;

/* A jjPLAYERDRAW. It is made afresh in each tick. */
typedef struct {
    Fix x_offset, y_offset, x_scale, y_scale;
    int32_t angle, layer;
    uint32_t frame;
    uint8_t mode, parameter;
    ScriptLight light;
} PlayerDraw;

typedef struct {
    Fix centre;
    bool is_frozen;
    uint8_t glide_ticks; /* How far it has come from following him. */
} CameraAxis;

typedef struct {
    uint32_t fur; /* The first ramp is its lowest byte; 0 leaves the choice to the settings. */
    uint8_t mode, parameter;
    ScriptLight light;
    uint16_t hidden_parts;
    uint8_t text_size;   /* STRING::Size */
    uint16_t text_ticks; /* That showText has left. */
    CameraAxis camera[2];
    PlayerDraw draw;
} MediaPlayer;

typedef struct {
    uint32_t palettes[3]; /* AsRef: jjPalette, jjBackupPalette and MLLE's; or 0. */
    uint32_t added_animations, added_frames, added_tiles;
    uint32_t water_colours[2], darkness_colour;
    int32_t water_layer;
    uint8_t water_lighting, enforced_lighting;
    bool music_is_stopped;
    uint16_t next_channel;
    MediaPlayer players[WARREN_MAX_PLAYERS];
} MediaState;

/* Where one of blobs.h's lies. */
typedef struct {
    uint32_t key, offset, size;
} Blob;

typedef struct {
    Region common;    /* One MediaState, once the scripts have started. */
    Region commands;  /* DrawCommand, in the order of drawing. */
    Region particles; /* Particle */
    Region blobs;     /* Blob, in order of key. */
    Region bytes;     /* Of the blobs. */
} MediaRegions;

/* NULL in a level without scripts, and before its first tick. */
static inline const MediaState *media_state_of(const MediaRegions *regions)
{
    return regions->common.count > 0 ? region_const_items(&regions->common) : NULL;
}

/* Where a view is centred on this axis, given where it would be by itself. */
static inline Fix camera_axis_centre(const CameraAxis *axis, Fix own)
{
    return fix_lerp(own, axis->centre, axis->glide_ticks * FIX_ONE / CAMERA_GLIDE_TICKS);
}

/* The radius of its glow. */
int32_t jj2_script_light_pixels(ScriptLight light);

extern const FieldList jj2_media_state_fields, jj2_draw_command_fields, jj2_particle_fields,
    jj2_blob_fields, jj2_script_light_fields;
