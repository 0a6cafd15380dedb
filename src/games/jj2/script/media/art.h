/* art.h: the pictures that a level's scripts may ask for, all decoded when it loads.
 *
 * The game's own animations come first in jjAnimations, and their frames in jjAnimFrames. Each set
 * is in the order of version 1.24, followed by what only 1.23 has. Those of the scripts' files
 * follow here, but have no index until a script loads them.
 */
#pragma once

#include "codecs/png.h"
#include "games/jj2/script/program.h"
#include "games/jj2/sim/assets.h"

enum {
    FIRST_PLUS_SET = 118, /* An ANIM::Set before it is version 1.24's number. */
    STOCK_SETS = 128,
    FIRST_CUSTOM_SET = 256,
    SCRIPT_SETS = FIRST_CUSTOM_SET + 256,
    MAX_SCRIPT_FRAMES = 65536,
    MAX_SOUND_FILES = 256,
    /* A cue's sound from here on is one of `sound_files`. */
    FIRST_FILE_SOUND = 2048,
};

typedef struct {
    uint32_t first_frame;
    uint16_t frame_count;
    int16_t frames_per_second;
} ScriptAnimation;

typedef struct {
    uint32_t first_animation, animation_count;
} ArtSet;

typedef struct {
    Jj2Frame frame;
    Jj2Sprite sprite; /* Set where the rules have no picture, so that the view draws its own. */
} ArtFrame;

/* What one of the scripts' files holds; the rest is zero. */
typedef struct {
    ArtSet *sets;
    size_t set_count;
    PngImage *image;
    Jj2Tileset *tileset;
    Jj2Level *level; /* Only if the scripts make layers. */
} ArtFile;

struct ScriptArt {
    ArtSet sets[STOCK_SETS];
    /* Between a Jj2Sprite and its index in jjAnimations. Those past the game's own are equal. */
    uint16_t animation_of_sprite[JJ2_SPRITE_LIMIT], sprite_of_animation[JJ2_SPRITE_LIMIT];
    const ScriptAnimation *animations;
    const ArtFrame *frames;
    uint32_t stock_frame_count, frame_count;
    ArtFile files[SCRIPT_MAX_FILES]; /* Beside Scripts.files. */
    const char *sound_files[MAX_SOUND_FILES];
    size_t sound_file_count;
    const AsType *palette_type;
};

/* For assets that have scripts. A damaged file is a warning. False when out of memory. */
bool jj2_script_art_load(Jj2Assets *assets, const LoadRequest *request);
/* Never NULL: it holds nothing if the scripts have no such file. */
const ArtFile *jj2_script_art_file(const Jj2Assets *assets, Bytes name);
