#include "games/jj2/sim/layout.h"

#include "game_api/state_block.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/rules.h"
#include "games/jj2/sim/state.h"

enum { CHANGED_CELLS = 4096, CHANGED_CELLS_WITH_SCRIPTS = 65536 };

StateRoom jj2_state_room(const Jj2Assets *assets)
{
    bool is_contest = assets->match_rules.game_mode != GAME_MODE_COOP;
    size_t changes = assets->scripts ? CHANGED_CELLS_WITH_SCRIPTS : CHANGED_CELLS;
    /* A mark needs an event, which is either the level's own or a change. */
    return (StateRoom){.actors = is_contest ? MAX_ACTORS : COOP_ACTORS,
                       .marks = assets->map.all_events.count + changes,
                       .changes = changes,
                       .has_scripts = assets->scripts != NULL,
                       .layers = assets->stage.layer_count};
}

/* Without scripts, none of these has any room. The heap comes last of all. */
static void lay_out_scripts(Level *level, StateRoom room)
{
    size_t any = room.has_scripts ? 1 : 0;
    level_add_region(level, offsetof(Jj2State, script.common), sizeof(ScriptState), any);
    level_add_region(level, offsetof(Jj2State, script.players), sizeof(ScriptPlayer),
                     any * WARREN_MAX_PLAYERS);
    level_add_region(level, offsetof(Jj2State, script.objects), sizeof(ScriptObject),
                     any * room.actors);
    level_add_region(level, offsetof(Jj2State, script.presets), sizeof(ScriptObject),
                     any * KIND_COUNT);
    level_add_region(level, offsetof(Jj2State, script.media.common), sizeof(MediaState), any);
    level_add_region(level, offsetof(Jj2State, script.media.commands), sizeof(DrawCommand),
                     any * MAX_DRAW_COMMANDS);
    level_add_region(level, offsetof(Jj2State, script.media.particles), sizeof(Particle),
                     any * MAX_PARTICLES);
    level_add_region(level, offsetof(Jj2State, script.media.blobs), sizeof(Blob), any * MAX_BLOBS);
    level_add_region(level, offsetof(Jj2State, script.media.bytes), 1, any * MAX_BLOB_BYTES);
    level_add_region(level, offsetof(Jj2State, overlay.masks), sizeof(TileMask),
                     any * JJ2_MAX_TILES);
    level_add_region(level, offsetof(Jj2State, script.heap), 1, any * SCRIPT_HEAP_BYTES);
}

void jj2_lay_out_state(Level *level, StateRoom room)
{
    /* These two come first, so that their items are the struct's own `players` and `actors`. */
    level->state_size = offsetof(Jj2State, players);
    level_add_region(level, offsetof(Jj2State, seats), sizeof(Player), WARREN_MAX_PLAYERS);
    level_add_region(level, offsetof(Jj2State, pool), sizeof(Actor), room.actors);
    level_add_region(level, offsetof(Jj2State, overlay.marks), sizeof(CellMark), room.marks);
    level_add_region(level, offsetof(Jj2State, overlay.changes), sizeof(CellChange), room.changes);
    level_add_region(level, offsetof(Jj2State, overlay.layers), sizeof(LayerSettings), room.layers);
    level_add_region(level, offsetof(Jj2State, overlay.palette), sizeof(uint32_t),
                     JJ2_PALETTE_SIZE);
    level_add_region(level, offsetof(Jj2State, presets), sizeof(Actor), KIND_COUNT);
    level_add_region(level, offsetof(Jj2State, rules), sizeof(Rules), 1);
    lay_out_scripts(level, room);
}
