/* media.h: where all that scripts show and play takes its turns in a tick, and what the files of
 * this folder share. */
#pragma once

#include "base/trig.h"
#include "games/jj2/formats/draw_modes.h"
#include "games/jj2/script/binding.h"
#include "games/jj2/script/media/gallery.h"
#include "games/jj2/script/play/map.h"

/* Before any global is initialised. */
void jj2_script_media_start(ScriptHost *host);
void jj2_script_media_begin_tick(ScriptHost *host);
/* After all of play: the drawing hooks. */
void jj2_script_media_end_tick(ScriptHost *host);
/* After each turn of a script's behaviour. */
void jj2_script_draw_object(ScriptHost *host, Actor *actor);
/* Where its killAnim would play. */
void jj2_script_kill_effect(ScriptHost *host, const Actor *actor);
/* The level's tune, or the one that scripts have put in its place. */
const char *jj2_script_music(const Jj2Assets *assets, const MediaRegions *regions);

/* ---- Shared within this folder ---- */

enum { LIGHT_NONE, LIGHT_POINT, LIGHT_SECOND_POINT, LIGHT_NORMAL, LIGHT_PLAYER = 10 };
enum { FONT_MEDIUM, FONT_SMALL, FONT_LARGE }; /* STRING::Size */
enum { WHITE_INDEX = 15 };

static inline MediaRegions *regions_of(const ScriptHost *host)
{
    return &host->world->state->script.media;
}

/* state.c. Inlined, these would make gcc take a region's items for a part of its struct. */
MediaState *jj2_media_of(const ScriptHost *host);
Particle *jj2_particles_of(const ScriptHost *host);

static inline Gallery gallery_for(const AsCall *call)
{
    return gallery_of(world_of(call));
}

/* A direction's flips, as scales. */
static inline Fix x_scale_of_direction(int32_t direction)
{
    return direction & 0x80 ? -FIX_ONE : FIX_ONE;
}

static inline Fix y_scale_of_direction(int32_t direction)
{
    return (direction >> 7 ^ direction >> 6) & 1 ? -FIX_ONE : FIX_ONE;
}

/* XORed with the index of a tile's pixel, these flip it as the tile is flipped. */
static inline size_t tile_flip_bits(uint32_t tile)
{
    size_t across = tile & JJ2_TILE_MIRRORED ? TILE - 1 : 0;
    size_t down = tile & JJ2_TILE_UPSIDE_DOWN ? (TILE - 1) * TILE : 0;
    return across | down;
}

/* media.c. This is jj2_blob_put, but it raises when there is no room or no budget. */
void *jj2_script_put(AsCall *call, BlobKind kind, uint32_t number, size_t size);
bool jj2_script_put_text(AsCall *call, BlobKind kind, uint32_t number, Bytes text);

/* animations.c: gives a frame new pixels, cut from rows of `stride`. */
bool jj2_script_save_frame(AsCall *call, uint32_t number, StoredFrame shape, const uint8_t *pixels,
                           size_t stride);

/* drawing.c */
void jj2_script_draw(ScriptHost *host, DrawCommand command);
/* A jjCANVAS: a player's screen, or one of the eight layers as he sees it. */
AsValue jj2_canvas_handle(int32_t player, int32_t plane);
/* A frame at its own size among the sprites, for all to see. */
DrawCommand jj2_frame_command(int32_t x, int32_t y, uint32_t frame);

/* mappings.c: makes the result a new jjPAL. */
void jj2_give_mapping_colours(AsCall *call, uint32_t index);

/* strings.c */
typedef struct {
    int32_t align, spacing, x_amplitude, y_amplitude;
    /* All are of one size, so that no padding reaches the heap. */
    int32_t at, caret, hash, newline, pipe, section, tilde; /* STRING::SignTreatment */
    int32_t monospace, skips_initial_hash;
} TextAppearance;

typedef struct {
    Bytes text;
    uint32_t font; /* An index of jjAnimations. */
    TextAppearance appearance;
    int32_t liveliness; /* Multiplies the amplitudes. */
} Lettering;

enum { STRING_NORMAL, STRING_DARK, STRING_RIGHT, STRING_BOUNCE, STRING_SPIN, STRING_SHIFTED };
TextAppearance jj2_appearance_of_mode(int32_t mode);
uint32_t jj2_font_of_size(Gallery gallery, int32_t size);
/* `place` gives all but each letter's frame and offset. */
void jj2_script_draw_string(ScriptHost *host, const Lettering *lettering, DrawCommand place);
/* Of its widest line. */
int32_t jj2_script_string_width(ScriptHost *host, const Lettering *lettering);

/* palette.c: of a jjPAL. */
uint32_t *jj2_palette_colours(const AsCall *call, AsValue palette);
uint8_t jj2_nearest_colour(const uint32_t *colours, uint32_t colour);
uint32_t jj2_colour_of_value(AsValue colour);
AsValue jj2_value_of_colour(uint32_t colour);
enum { PALETTE_CURRENT, PALETTE_BACKUP, PALETTE_MLLE };
/* A getter for the one that its row's `data` names. */
void jj2_get_global_palette(AsCall *call);
void jj2_script_apply_palette(AsCall *call, const uint32_t *colours);

/* pixel_map.c */
typedef struct {
    uint8_t *pixels;
    uint32_t width, height;
} PixelMap;
PixelMap jj2_pixel_map(const AsCall *call, AsValue map);
/* The least part of an area that holds all pixels of other colours; 0 x 0 if there are none. */
Rect jj2_pixel_map_bounds(PixelMap map, Rect area, uint8_t colour);

/* tiles.c. An animation that the level lacks is tile 0. */
Jj2Tile jj2_tile_of_script(const ScriptHost *host, uint32_t tile);
/* As it shows now, with its flips. */
void jj2_script_tile_pixels(const ScriptHost *host, Jj2Tile tile, uint8_t pixels[JJ2_TILE_AREA]);
Jj2Bitmap jj2_script_tile_mask(const ScriptHost *host, Jj2Tile tile);

/* layers.c: the index among the stage's layers of one of the editors' eight, or of a handle. */
bool jj2_script_layer_of_number(AsCall *call, int32_t number, size_t *layer);
bool jj2_script_layer_of_handle(AsCall *call, AsValue handle, size_t *layer);

/* player_draw.c */
void jj2_script_draw_player(ScriptHost *host, const Player *player);

/* particles.c */
void jj2_particles_tick(ScriptHost *host);
/* Throws a frame's pixels apart. */
void jj2_particles_explode(ScriptHost *host, DrawCommand picture, int32_t style);
/* Plays an animation once. */
void jj2_particles_play(ScriptHost *host, Fix x, Fix y, uint32_t animation);
