/* kinds.h: what a .MNI entry holds, which only its name tells. Errors do not name the file. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef enum {
    KIND_UNKNOWN,
    KIND_MAP,
    KIND_SOLID_TILES,
    KIND_MASKED_TILES,
    KIND_FONT,
    KIND_ATTRIBUTES,
    KIND_STATUS_BAR,
    KIND_SPRITE_INDEX,
    KIND_SPRITES,
    KIND_SOUNDS,
    KIND_PICTURE,
    KIND_TEXT_SCREEN,
    KIND_BACKDROP,
    KIND_MUSIC,
    KIND_DEMO,
} EntryKind;

enum { SOLID_TILES = 2000, MASKED_TILES = 1000, FONT_TILES = 100, ATTRIBUTE_BYTES = 7000 };
enum { MUSIC_RATE_HZ = 560 };

typedef enum { SHEET_ACTORS, SHEET_PLAYER, SHEET_CARTOONS, SHEET_COUNT } SheetId;

typedef struct {
    const char *images, *index;
} SheetFiles;

extern const SheetFiles cosmo_sheet_files[SHEET_COUNT];

EntryKind cosmo_entry_kind(const char *name);
const char *cosmo_kind_label(EntryKind kind);

/* For the kinds that are always of one size. */
bool cosmo_check_size(EntryKind kind, Bytes bytes, Error *error);
