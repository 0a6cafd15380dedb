#include "games/jj2/map/shared_words.h"

#include <stdlib.h>

enum { WORD_CELLS = 4, MOST_WORDS = UINT16_MAX + 1 };

/* A cell's place among the tiles of all the stored words. */
static size_t stored_place(const Jj2Level *level, int32_t cell)
{
    int32_t width = level->layers[JJ2_SPRITE_LAYER].width;
    int32_t words_across = (width + WORD_CELLS - 1) / WORD_CELLS;
    int32_t column = cell % width;
    size_t word = level->sprite_words[cell / width * words_across + column / WORD_CELLS];
    return word * WORD_CELLS + (size_t)(column % WORD_CELLS);
}

bool jj2_share_switched_blocks(Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    int32_t count = level->sprite_words ? layer->width * layer->height : 0;
    Event *by_place = NULL;
    for (int32_t cell = 0; cell < count; cell++) {
        if (event_number(level->events[cell]) != EVENT_SWITCHED_BLOCK ||
            !(layer->tiles[cell] & JJ2_TILE_ANIMATED)) {
            continue;
        }
        by_place = by_place ? by_place : calloc(MOST_WORDS, WORD_CELLS * sizeof *by_place);
        if (!by_place) {
            return false;
        }
        by_place[stored_place(level, cell)] = level->events[cell] | EVENT_IS_BORROWED;
    }
    for (int32_t cell = 0; by_place && cell < count; cell++) {
        if (layer->tiles[cell] & JJ2_TILE_ANIMATED &&
            event_number(level->events[cell]) == EVENT_NONE) {
            level->events[cell] = by_place[stored_place(level, cell)];
        }
    }
    free(by_place);
    return true;
}
