#include "games/jj2/sim/layout.h"

#include "game_api/state_block.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/rules.h"
#include "games/jj2/sim/state.h"

enum { CHANGED_CELLS = 4096 };

StateRoom jj2_state_room(const Jj2Assets *assets)
{
    bool is_contest = assets->match_rules.game_mode != GAME_MODE_COOP;
    /* A mark needs an event, which is either the level's own or a change. */
    return (StateRoom){.actors = is_contest ? MAX_ACTORS : COOP_ACTORS,
                       .marks = assets->map.all_events.count + CHANGED_CELLS,
                       .changes = CHANGED_CELLS,
                       .layers = assets->stage.layer_count};
}

void jj2_lay_out_state(Level *level, StateRoom room)
{
    /* The pool comes first, so that its items are the struct's own `actors`. */
    level->state_size = offsetof(Jj2State, actors);
    level_add_region(level, offsetof(Jj2State, pool), sizeof(Actor), room.actors);
    level_add_region(level, offsetof(Jj2State, overlay.marks), sizeof(CellMark), room.marks);
    level_add_region(level, offsetof(Jj2State, overlay.changes), sizeof(CellChange), room.changes);
    level_add_region(level, offsetof(Jj2State, overlay.layers), sizeof(LayerSettings), room.layers);
    level_add_region(level, offsetof(Jj2State, overlay.palette), sizeof(uint32_t),
                     JJ2_PALETTE_SIZE);
    level_add_region(level, offsetof(Jj2State, presets), sizeof(Actor), KIND_COUNT);
    level_add_region(level, offsetof(Jj2State, rules), sizeof(Rules), 1);
}
