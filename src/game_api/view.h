/* view.h: the half of a game that is seen and heard. It only ever reads state.
 *
 * Assets are immutable and may be shared between threads. Whatever is unpacked on first use
 * (sprite sets, samples, scratch rows) belongs to a `viewer`, which one thread uses at a time.
 */
#pragma once

#include "audio/music.h"
#include "audio/sample.h"
#include "files/file_set.h"
#include "game_api/pose.h"
#include "game_api/step.h"
#include "gfx/canvas.h"

enum { VIEW_MIN_PIXELS = 64, VIEW_MAX_PIXELS = 4096 };
/* From WARREN_BUTTON_LEFT to WARREN_BUTTON_DUCK. */
enum { LABELLED_BUTTONS = 11 };

/* The canvas a game wants, and the shape of its pixels: 5:6 for 320 x 200 shown at 4:3. */
typedef struct {
    int32_t width, height;
    int32_t pixel_width, pixel_height;
} ViewShape;

enum { PLAYER_COLOURS = 4 };

/* A player's own values for GameView.colour_options. */
typedef struct {
    bool is_chosen;
    uint8_t values[PLAYER_COLOURS];
} PlayerColours;

typedef struct {
    /* Two successive states of one level, or the same one twice. */
    const void *previous, *current;
    Fix fraction; /* 0 shows `previous`, FIX_ONE shows `current`. */
    /* Likewise for another run's player in this level, who is drawn translucent; or NULL. */
    const PlayerPose *ghost_previous, *ghost_current;
    uint8_t player;
    /* NULL, or for each player NULL or a name in printable UTF-8. */
    const char *const *player_names;
    const PlayerColours *player_colours; /* NULL, or one for each player. */
    Options options;                     /* Values for GameView.options. */
    bool reduced_flashing;
    bool debug_overlay;
    bool uses_one_thread; /* Otherwise a game may draw on every core. The pixels are the same. */
    bool hide_hud;        /* And any fade to black: the picture is for a card or a thumbnail. */
    int32_t best_score;   /* Of earlier runs from the same first level; 0 for none. */
    /* The key that restores a saved game from a title screen, or NULL if the host has none. */
    const char *restore_key;
    /* NULL, or what `player` presses for each button on the device in hand, by the button's bit. */
    const char *const *button_labels;
    /* NULL, or what `player` turns a first-person view with: "the mouse, or [J] [L]". */
    const char *turn_label;
    /* If set, the view is centred on this point of the level, in pixels, not on the player. */
    bool free_camera;
    int32_t camera_x, camera_y;
} DrawRequest;

typedef struct {
    OptionList options;
    /* NULL; or the first of PLAYER_COLOURS in a row of those, which colour the first player. */
    const OptionDef *colour_options;

    /* The canvas for a screen of this size or shape. Others within the limits above also work. */
    ViewShape (*shape)(const void *assets, int32_t screen_width, int32_t screen_height);
    /* For a game that shows more of the level on a larger canvas: the rows that the original
     * shows. Otherwise 0. */
    int32_t classic_height;

    /* `assets`, `files` and `warnings` outlive the viewer. Missing art or sound is a warning. */
    void *(*open)(const void *assets, const FileSet *files, const Warnings *warnings, Error *error);
    void (*close)(void *viewer);

    /* Sets every pixel of the canvas. The same request always gives the same pixels. */
    void (*draw)(void *viewer, const DrawRequest *request, Canvas *canvas);

    /* Optional, together. The level's size in pixels; and the part of its flat map whose top-left
     * corner is (left, top), with no HUD. */
    void (*map_size)(const void *assets, int32_t *width, int32_t *height);
    void (*draw_map)(void *viewer, const void *state, int32_t left, int32_t top, Canvas *canvas);
    /* Where a player is on that map. Optional if Game.observe gives the same x and y. */
    void (*map_position)(const void *assets, const void *state, uint8_t player, int32_t *x,
                         int32_t *y);

    /* Valid until the viewer closes; NULL if there is no such sound. */
    const Sample *(*sample)(void *viewer, uint16_t sound);
    /* Optional: where a player hears from. */
    void (*listener)(const void *state, uint8_t player, int32_t *x, int32_t *y);

    /* What should be playing now, or "" for silence. The tune starts again only when this name
     * changes, so it follows loads and rewinds by itself. */
    const char *(*music_name)(const void *assets, const void *state);
    /* False, after a warning, if it cannot be played. The music does not depend on the viewer. */
    bool (*open_music)(void *viewer, const char *name, Music *music);
} GameView;
