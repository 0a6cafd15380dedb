/* blobs.h: the pictures, tables and names that scripts have made, kept in the state by key.
 *
 * What these give is aligned to 4, and lasts until a blob is next put with another size.
 */
#pragma once

#include "base/bytes.h"
#include "games/jj2/script/media/state.h"

/* Saves store these numbers: add at the end only. */
typedef enum {
    BLOB_SET,       /* A uint32_t: its first animation. */
    BLOB_ANIMATION, /* A ScriptAnimation. */
    BLOB_FRAME,     /* See gallery.c. */
    BLOB_MAPPING,   /* A ColourMapping. */
    BLOB_SAMPLE,    /* A uint32_t: which of the art's sound files stands in for the sound. */
    BLOB_TEXT,      /* A player's showText, with its zero. */
    BLOB_MUSIC,     /* A file's name, with its zero: the lasting one, then the temporary one. */
    BLOB_TILE,      /* JJ2_TILE_AREA indices. */
    BLOB_TILE_TYPE, /* One byte. */
    BLOB_TEXTURE,   /* The indices of a layer's. */
} BlobKind;

typedef struct {
    uint8_t indices[256];
    uint32_t colours[256];
    uint32_t has_colours;
} ColourMapping;

/* Empty if there is none. */
Bytes jj2_blob(const MediaRegions *regions, BlobKind kind, uint32_t number);
/* NULL unless there is one of exactly this size. */
const void *jj2_blob_of_size(const MediaRegions *regions, BlobKind kind, uint32_t number,
                             size_t size);
/* NULL unless there is one, which ends in a zero. */
const char *jj2_blob_text(const MediaRegions *regions, BlobKind kind, uint32_t number);
/* One that had this size keeps its bytes, and any other is zeroed. NULL when there is no room. */
void *jj2_blob_put(MediaRegions *regions, BlobKind kind, uint32_t number, size_t size);
/* Of all those of these kinds. It is 0 if there are none. */
uint64_t jj2_blobs_hash(const MediaRegions *regions, BlobKind first, BlobKind last);
