/* check_meaning.c: events that are there but cannot do what their maker meant. */
#include "games/jj2/map/events.h"
#include "games/jj2/tools/checker.h"

enum { SWITCH_ID_BITS = 5, TEXT_BITS = 8, CALLS_SCRIPT_BIT = 9, EVENT_BITS = 8 };

/* A start on a slope or on a thin floor is solid at its middle too, but has air above that. */
static bool is_in_rock(const Jj2Stage *stage, int32_t cell)
{
    const Jj2Level *level = &stage->level;
    Jj2Tile tile = jj2_tile_at_tick(level, level->layers[JJ2_SPRITE_LAYER].tiles[cell], 0);
    if ((tile & JJ2_TILE_NUMBER) >= stage->tileset.tile_count) {
        return false;
    }
    const Jj2Bitmap *solid = &stage->tileset.tiles[tile & JJ2_TILE_NUMBER].solid;
    int32_t middle = JJ2_TILE_PIXELS / 2;
    int32_t top = tile & JJ2_TILE_UPSIDE_DOWN ? JJ2_TILE_PIXELS - 1 : 0;
    return jj2_bitmap_has(solid, middle, middle) && jj2_bitmap_has(solid, middle, top);
}

/* A bit for each id. A switch crate that another event makes has the id 0. */
static uint32_t switches_of(Event event)
{
    uint8_t number = event_number(event);
    if (number == EVENT_SWITCH_CRATE || number == EVENT_SWITCH_ZONE) {
        return 1U << event_param(event, 0, SWITCH_ID_BITS);
    }
    bool makes_crate =
        number == EVENT_GENERATOR && event_param(event, 0, EVENT_BITS) == EVENT_SWITCH_CRATE;
    return makes_crate ? 1 : 0;
}

static void check_sign(Checker *checker, const Jj2Level *level, int32_t text, TilePlace place,
                       Severity severity)
{
    if (text >= JJ2_TEXT_COUNT) {
        checker_report(checker, severity, FAULT_EMPTY_SIGN, place,
                       "this sign shows nothing, as there is no text %d; choose one from 0 to %d",
                       text, JJ2_TEXT_COUNT - 1);
    } else if (!level->texts[text][0]) {
        checker_report(checker, severity, FAULT_EMPTY_SIGN, place,
                       "this sign shows nothing, as text %d is empty; write it in the map's "
                       "property \"text%d\"",
                       text, text);
    }
}

void jj2_check_meaning(Checker *checker, const Jj2Level *level, const Jj2Stage *stage,
                       bool has_script)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    Severity severity = has_script ? FINDING_NOTE : FINDING_WARNING;
    /* Each text and each switch is reported once, at its first tile. */
    bool is_text_checked[1 << TEXT_BITS] = {0};
    uint32_t switches = 0;
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        switches |= switches_of(level->events[cell]);
    }
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        Event event = level->events[cell];
        uint8_t number = event_number(event);
        TilePlace place = {cell % layer->width, cell / layer->width};
        int32_t text = event_param(event, 0, TEXT_BITS);
        int32_t id = event_param(event, 0, SWITCH_ID_BITS);
        if (event_is_start(number) && stage && is_in_rock(stage, cell)) {
            checker_report(checker, FINDING_WARNING, FAULT_START_IN_ROCK, place,
                           "this start is inside rock, so the player is pushed out to wherever "
                           "there is room; move it to an open tile");
        } else if (number == EVENT_TEXT && !event_param(event, CALLS_SCRIPT_BIT, 1) &&
                   !is_text_checked[text]) {
            is_text_checked[text] = true;
            check_sign(checker, level, text, place, severity);
        } else if (number == EVENT_SWITCHED_BLOCK && !(switches >> id & 1)) {
            switches |= 1U << id;
            checker_report(checker, severity, FAULT_BLOCK_WITHOUT_SWITCH, place,
                           "switched-block %d has no switch; add a switch-crate or a switch-zone "
                           "with the id %d",
                           id, id);
        }
    }
}
