/* What the first release's saves had taken and broken. tests/runtime checks where they resume. */
#include "base/text.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/presets.h"
#include "runtime/replay/saves.h"
#include "support/test.h"

/* A list of slots that was out of step would put marks on springs and signs, which never go. */
static bool can_go(const Jj2State *state, uint8_t event)
{
    Actor preset = jj2_preset(state, event);
    return jj2_is_block(event) || event == EVENT_TEXT || event == EVENT_HIDDEN_GEM ||
           event == EVENT_GEM_RING || preset.player_handling == HANDLING_PICKUP ||
           (preset.traits & (TRAIT_ENEMY | TRAIT_CONTAINER | TRAIT_MEETS_BY_BOX)) ||
           event == EVENT_GIANT_GEM;
}

TEST(a_released_save_keeps_what_was_taken_and_which_actors_were_awake)
{
    static const char *const names[] = {"Toad1", "Toad2", "Toad2-9", "Toad3", "episode-Toad3"};
    const Search search = {.warnings = &(const Warnings){0}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[PATH_MAX_BYTES];
        Error error;
        text_format(name, sizeof name, "tests/fixtures/release-1/%s.wsv", names[i]);
        Run *run = save_open(test_source_path(name), &search, &error);
        REQUIRE_OK(run, error);
        World world;
        const Session *session = run_session(run);
        jj2_world_open_to_read(&world, session_level(session)->assets, session_state(session));
        const Region *region = &world.terrain.overlay->marks;
        const CellMark *marks = region_const_items(region);
        int gone = 0;
        for (uint32_t j = 0; j < region->count; j++) {
            TilePos cell = mark_position(marks[j]);
            uint8_t event = event_number(jj2_event_at(&world.terrain, cell.column, cell.row));
            if (mark_status(marks[j]) & CELL_GONE) {
                REQUIRE(can_go(world.state, event), "%s: event %d is gone", name, event);
                gone++;
            }
        }
        REQUIRE(gone > 0, "%s: nothing is taken", name);
        FOR_EACH_ACTOR (self, world.state) {
            if (self->cell != 0 && self->kind == event_number(self->event)) {
                TilePos cell = actor_cell(self);
                assert_int_equal(jj2_event_at(&world.terrain, cell.column, cell.row), self->event);
                assert_true(jj2_cell_status(world.terrain.overlay, cell.column, cell.row) &
                            CELL_AWAKE);
            }
        }
        run_close(run);
    }
}
