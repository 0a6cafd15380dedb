/* library.h: the animation library, .j2a: sets of sprites and sounds.
 *
 * Opening reads only the table of sets; each is inflated when asked for. Errors give the cause,
 * and the caller adds the file's name.
 */
#pragma once

#include "audio/sample.h"
#include "base/writer.h"
#include "files/file.h"
#include "games/jj2/formats/names.h"

enum {
    JJ2_MAX_SETS = 4096,
    JJ2_MAX_SET_ITEMS = 255, /* Animations, and likewise samples. */
    JJ2_MAX_SET_FRAMES = 65535,
    JJ2_MAX_FRAME_SIDE = 32767,
    JJ2_MAX_SET_PIXELS = 64 << 20,
};

/* As stored: negated, from the picture's top-left corner. Facing right, the corner is drawn at
 * P + hot, the feet are at P + hot - cold, and the muzzle at P + hot - gun. */
typedef struct {
    int16_t x, y;
} Jj2Spot;

typedef struct {
    uint16_t width, height;
    Jj2Spot cold, hot, gun;
    bool translucent;
    const uint8_t *pixels; /* width x height palette indices; 0 is not drawn. */
    const uint8_t *mask;   /* A bit per pixel, lowest first, rows not padded; or NULL. */
} Jj2Frame;

static inline size_t jj2_frame_mask_bytes(const Jj2Frame *frame)
{
    return ((size_t)frame->width * frame->height + 7) / 8;
}

/* Sets the bits of a cleared mask where the frame is drawn, as the game's own masks have them. */
void jj2_frame_make_mask(const Jj2Frame *frame, uint8_t *mask);

typedef struct {
    const Jj2Frame *frames;
    uint16_t frame_count;
    uint16_t frames_per_second;
} Jj2Animation;

typedef struct {
    bool present;
    const Jj2Animation *animations;
    size_t animation_count;
    const Sample *samples;
    size_t sample_count;
    /* The original numbers sounds through the whole game, absent sets included. The writer raises
     * this to follow the sets before. */
    uint32_t first_sample_number;
} Jj2Set;

typedef struct {
    Bytes file; /* Borrowed. */
    size_t set_count;
    Jj2Edition edition;
} Jj2Library;

typedef enum { JJ2_SET_SPRITES = 1, JJ2_SET_SAMPLES = 2, JJ2_SET_WHOLE = 3 } Jj2SetParts;

bool jj2_library_has_tag(Bytes file);
bool jj2_library_open(Bytes file, const Warnings *warnings, Jj2Library *library, Error *error);

/* Whether the slot exists and holds a set. */
bool jj2_library_has_set(const Jj2Library *library, size_t index);

/* Inflates parts of a set into `arena`. An empty slot gives a set that is not `present`. */
bool jj2_library_read_set(const Jj2Library *library, size_t index, Jj2SetParts parts, Arena *arena,
                          Jj2Set *set, Error *error);

/* The set that holds the sample of this running number, or -1. */
int32_t jj2_library_set_of_sample(const Jj2Library *library, uint32_t number);

/* Reading a set in two steps, for a caller that does not keep the whole file: where a set is
 * stored, with a size of 0 for an empty slot; and the reading of those bytes. */
FileSpan jj2_library_find_set(const Jj2Library *library, size_t index);
bool jj2_set_read(Bytes stored, size_t index, Jj2SetParts parts, Arena *arena, Jj2Set *set,
                  Error *error);

bool jj2_library_write(const Jj2Set *sets, size_t set_count, Writer *out, Error *error);
