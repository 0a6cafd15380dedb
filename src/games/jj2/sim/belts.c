#include "games/jj2/sim/belts.h"

#include "games/jj2/sim/actors/pickups.h"

enum { BELT_SHIFT_TILES = 3 };

static int32_t column_past_belt(int32_t column, Event below, int32_t columns)
{
    int32_t direction = 0;
    if (event_number(below) == EVENT_BELT_RIGHT) {
        direction = 1;
    } else if (event_number(below) == EVENT_BELT_LEFT) {
        direction = -1;
    }
    if (event_signed_param(below, 0, 8) < 0) {
        direction = -direction;
    }
    return int_clamp(column + direction * BELT_SHIFT_TILES, 0, columns - 1);
}

Fix jj2_x_past_belt(const Terrain *terrain, TilePos cell)
{
    Event below = jj2_event_at(terrain, cell.column, cell.row + 1);
    return tile_centre(column_past_belt(cell.column, below, terrain->map->columns));
}

static Event with_parameters_of(Event event, Event other)
{
    return event_without_parameters(event) | (other ^ event_without_parameters(other));
}

/* Every move reads the row as it was placed, so that nothing is moved twice. */
static void settle_row(Event *row, int32_t columns)
{
    Event placed[JJ2_MAX_LEVEL_TILES];
    const Event *below = row + columns;
    bool is_copied = false;
    for (int32_t column = 0; column < columns; column++) {
        int32_t landing = column_past_belt(column, below[column], columns);
        if (landing == column) {
            continue;
        }
        for (int32_t i = 0; i < columns && !is_copied; i++) {
            placed[i] = row[i];
        }
        is_copied = true;
        uint8_t number = event_number(placed[column]);
        if (number == EVENT_GENERATOR) {
            row[column] = with_parameters_of(placed[column], placed[landing]);
        } else if (jj2_is_pickup(number) && event_number(row[landing]) == EVENT_NONE) {
            row[landing] = placed[column];
            row[column] = 0;
        }
    }
}

void jj2_settle_events_on_belts(Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    for (int32_t row = 0; row + 1 < layer->height; row++) {
        settle_row(level->events + (ptrdiff_t)row * layer->width, layer->width);
    }
}
