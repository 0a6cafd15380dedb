/* palette_files.h: palettes as files, ours and those of paint programs. Errors name the file. */
#pragma once

#include "codecs/palette_map.h"

#define PALETTE_MAP_FILE "palette.json"

/* Adds the JSON file of that name, and a copy for paint programs that ends with .gpl instead. */
bool palette_map_save(const PaletteMap *map, const char *name, OutputFolder *output, Error *error);
/* Reads the JSON file, and any colours that have been changed in its copy. */
bool palette_map_load(const char *folder, const char *name, PaletteMap *map, Error *error);

typedef struct {
    Colour colours[PNG_PALETTE_SIZE];
    size_t count;
} ColourList;

/* From GIMP's .gpl, Paint Shop Pro's .pal, Photoshop's .act or an indexed PNG. */
bool palette_read(const FoundFile *file, ColourList *list, Error *error);
