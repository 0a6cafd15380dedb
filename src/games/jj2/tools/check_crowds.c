/* check_crowds.c: whether a level can wake more objects at once than the pool has slots for. */
#include "games/jj2/tools/checker.h"

#include "games/jj2/sim/actors/actor.h"

typedef struct {
    int32_t count;
    TilePlace middle;
} Crowd;

/* Adds `sign` to the count of each column in which this row has an object. */
static void count_row(const Jj2Level *level, int32_t row, int32_t sign, int32_t *by_column)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    if (row < 0 || row >= layer->height) {
        return;
    }
    for (int32_t column = 0; column < layer->width; column++) {
        if (jj2_event_wakes_actor(event_number(level->events[row * layer->width + column]))) {
            by_column[column] += sign;
        }
    }
}

/* Slides the window in which objects stay awake over every tile. */
static Crowd find_largest_crowd(const Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    int32_t by_column[JJ2_MAX_LEVEL_TILES] = {0};
    Crowd largest = {0};
    for (int32_t row = -SLEEP_TILES; row < layer->height; row++) {
        count_row(level, row + SLEEP_TILES, 1, by_column);
        count_row(level, row - SLEEP_TILES - 1, -1, by_column);
        int32_t count = 0;
        for (int32_t column = -SLEEP_TILES; column < layer->width; column++) {
            if (column + SLEEP_TILES < layer->width) {
                count += by_column[column + SLEEP_TILES];
            }
            if (column > SLEEP_TILES) {
                count -= by_column[column - SLEEP_TILES - 1];
            }
            if (count > largest.count && row >= 0 && column >= 0) {
                largest = (Crowd){count, {column, row}};
            }
        }
    }
    return largest;
}

void jj2_check_crowds(Checker *checker, const Jj2Level *level)
{
    int32_t room = (level->multiplayer ? MAX_ACTORS : COOP_ACTORS) - SLOTS_KEPT_FROM_MAP;
    Crowd crowd = find_largest_crowd(level);
    if (crowd.count > room) {
        checker_report(checker, FINDING_WARNING, FAULT_CROWD, crowd.middle,
                       "%d objects lie within %d tiles of here, and only %d can be awake at once; "
                       "the rest wait, but for bosses, springs, checkpoints and exits",
                       crowd.count, SLEEP_TILES, room);
    }
}
