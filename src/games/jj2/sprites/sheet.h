/* sheet.h: an animation as a sprite sheet, both ways. Errors do not name a file. */
#pragma once

#include "codecs/palette_map.h"
#include "codecs/sheet_json.h"
#include "games/jj2/formats/library.h"

/* The entries of a palette that are the same in every tileset, and so suit any sprite. */
enum { JJ2_FIRST_SPRITE_COLOUR = 15, JJ2_SPRITE_COLOURS_END = 96 };
#define JJ2_NEAR_SPRITE_COLOUR                                                                     \
    ((MatchRule){false, JJ2_FIRST_SPRITE_COLOUR, JJ2_SPRITE_COLOURS_END - JJ2_FIRST_SPRITE_COLOUR})

/* Fills the size and frames of `sheet`, and draws them. The animation must have frames. */
bool jj2_sheet_lay_out(const Jj2Animation *animation, Arena *arena, Sheet *sheet,
                       MappedImage *image, Error *error);

/* Of the frames and sounds that are read together. Many can share one large part of a picture. */
#define JJ2_SHEETS_MAX_BYTES (256 * MIB)

typedef struct {
    const Sheet *sheet;
    MappedImage image;
    const char *sheet_path, *image_path; /* For warnings. */
    const Warnings *warnings;
    size_t *spent_bytes; /* Counts up to JJ2_SHEETS_MAX_BYTES. */
    Arena *arena;        /* For the animation. */
} Jj2SheetCut;

/* A frame grows to hold all that is drawn in its cell, and is repeated if it lasts longer than the
 * briefest. */
bool jj2_sheet_cut(const Jj2SheetCut *cut, Jj2Animation *animation, Error *error);
