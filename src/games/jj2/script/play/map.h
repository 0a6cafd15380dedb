/* map.h: tiles and masks as scripts see them, for the globals and for jjLAYER alike. A `layer` is
 * an index into the stage's; one past them is empty. */
#pragma once

#include "games/jj2/script/binding.h"

uint16_t jj2_script_tile_id(Jj2Tile tile);
Jj2Tile jj2_tile_of_script_id(uint32_t id);

enum { SCRIPT_TILE_ANIMATED = 0x8000 };

/* Where the level's layer 1 to 8 stands in the stage; past its layers if it is not among them. */
size_t jj2_stage_layer_numbered(const Jj2Stage *stage, int32_t number);

uint16_t jj2_script_get_tile(const AsCall *call, size_t layer, int32_t column, int32_t row);
void jj2_script_set_tile(AsCall *call, size_t layer, int32_t column, int32_t row, uint32_t id);

/* A pixel, and `length` more to the right of it or below it. */
typedef struct {
    int32_t x, y, length;
    bool is_upright;
} Probe;

/* How far along the first masked pixel is; `length` plus 1 if there is none. */
int32_t jj2_script_probe(AsCall *call, size_t layer, Probe probe);
