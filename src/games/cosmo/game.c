#include "games/cosmo/game.h"

#include "base/random.h"
#include "base/reader.h"
#include "games/cosmo/demo.h"
#include "games/cosmo/detect.h"
#include "games/cosmo/route/route.h"
#include "games/cosmo/senses.h"
#include "games/cosmo/sim/fields.h"
#include "games/cosmo/sim/flow/flow.h"
#include "games/cosmo/view/motion.h"
#include "games/cosmo/view/presenter.h"
#include "games/cosmo/view/view.h"

enum { CHECKSUM_FACTOR = 31, CHECKSUM_MODULUS = 65521 };

static const OptionDef play_options[] = {
    [COSMO_OPTION_SCREENS] = {.name = "screens",
                              .label = "Dialogs and intermissions",
                              .help = "Whether the title, hints, fades and tallies stop play",
                              .choices = CHOICES("off", "on"),
                              .default_value = 1},
};

static const ControlDef controls[] = {
    {WARREN_BUTTON_LEFT, "Left"},
    {WARREN_BUTTON_RIGHT, "Right"},
    {WARREN_BUTTON_UP, "Look up, use"},
    {WARREN_BUTTON_DOWN, "Look down"},
    {WARREN_BUTTON_JUMP, "Jump"},
    {WARREN_BUTTON_FIRE, "Drop a bomb"},
    {0},
};

static const OriginalKeys original_keys[] = {
    {WARREN_BUTTON_JUMP, "Left Ctrl, Right Ctrl"},
    {WARREN_BUTTON_FIRE, "Left Alt, Right Alt"},
    {0},
};

static void start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    cosmo_begin(assets, setup->options.values[COSMO_OPTION_SCREENS] != 0, carry, state);
}

static void step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output)
{
    cosmo_tick(assets, state, inputs[0].buttons, output);
}

static void take_carry(const void *block, void *carry)
{
    const State *state = block;
    *(Carry *)carry = (Carry){.progress = state->progress,
                              .persistent = state->persistent,
                              .player = state->level_state.player.at,
                              .view = state->level_state.view};
}

static void keep_players(const void *assets, const void *old_block, void *block)
{
    const State *old = old_block;
    State *state = block;
    const Map *map = ((const Assets *)assets)->maps[state->level];
    Spot at = old->level_state.player.at;
    if (old->level == state->level && old->level_state.player.death == DEATH_NONE &&
        at.x + PLAYER_WIDTH < map->width && at.y < map->height) {
        state->progress = old->progress;
        state->level_state.player.at = at;
        state->level_state.view = old->level_state.view;
    }
}

static uint64_t hash_map(const Map *map)
{
    uint64_t hash = map->width;
    for (size_t i = 0; i < MAP_CELLS; i++) {
        hash = random_stir(hash, map->cells[i]);
    }
    for (const Placement *p = map->placements; p < map->placements + map->placement_count; p++) {
        hash = random_stir(random_stir(hash, p->code), (uint32_t)p->x << 16 | p->y);
    }
    return hash;
}

/* A state holds its own actors and changed cells, so all that it leans on is its map. */
static void write_anchors(const void *assets, const void *block, Writer *out)
{
    writer_u64le(out, hash_map(((const Assets *)assets)->maps[((const State *)block)->level]));
}

/* On a map that has changed he starts the level again, as from a saved game of the original. */
static bool migrate(const void *assets, const StoredState *stored, void *block,
                    Resumption *resumption, Error *error)
{
    const State *old = stored_state_load(stored, &cosmo_state_fields, sizeof(State), error);
    if (!old) {
        return false;
    }
    const Map *map = ((const Assets *)assets)->maps[old->level];
    Reader anchors = reader_open(stored->anchors);
    if (!stored->files_changed ||
        (stored->has_anchors && map && reader_u64le(&anchors) == hash_map(map))) {
        *(State *)block = *old;
        return true;
    }
    Carry carry;
    take_carry(old, &carry);
    start(assets, stored->setup, old->flow.at_title || old->flow.in_demo ? NULL : &carry, block);
    *resumption = RESUMED_AT_START;
    return true;
}

static bool check_state(const void *assets, const void *state, Error *error)
{
    return cosmo_check_state(assets, state, error);
}

static void trace_row(const void *assets, const void *block, Writer *out)
{
    const State *state = block;
    const LevelState *level_state = &state->level_state;
    const Progress *progress = &state->progress;
    (void)assets;
    uint32_t actors = 0;
    uint32_t checksum = 0;
    for (const Actor *actor = level_state->actors;
         actor < level_state->actors + level_state->actor_count; actor++) {
        if (actor->present) {
            actors++;
            checksum = (CHECKSUM_FACTOR * checksum + actor->at.x) % CHECKSUM_MODULUS;
            checksum = (CHECKSUM_FACTOR * checksum + actor->at.y) % CHECKSUM_MODULUS;
        }
    }
    writer_printf(out, "%u,%u,%u,%u,%u,%u,%u,%u,%u,%u,%u", state->level, level_state->player.at.x,
                  level_state->player.at.y, level_state->view.x, level_state->view.y,
                  progress->health, progress->score, progress->stars, progress->bombs, actors,
                  checksum);
}

static const GameTools tools = {
    .is_input_log = cosmo_is_demo,
    .read_input_log = cosmo_demo_input_log,
    .route = {.prepare = cosmo_route_prepare,
              .locate = cosmo_route_locate,
              .choose = cosmo_route_choose},
};

const Game cosmo_game = {
    .id = "cosmo",
    .title = "Cosmo's Cosmic Adventure",
    .rules_version = 1,
    .max_players = 1,
    .play_options = {play_options, COUNT_OF(play_options)},
    .controls = controls,
    .original_keys = original_keys,
    .layout = {.endings = "vol|stn|mni"},
    .detect = cosmo_detect,
    .is_level = cosmo_is_level,
    .load = cosmo_load,
    .start = start,
    .step = step,
    .take_carry = take_carry,
    .carry_size = sizeof(Carry),
    .keep_players = keep_players,
    .state_fields = &cosmo_state_fields,
    .check_state = check_state,
    .write_anchors = write_anchors,
    .migrate = migrate,
    .pose = cosmo_pose,
    .observe = cosmo_observe,
    .trace_header = "level,x,y,scroll_x,scroll_y,health,score,stars,bombs,actors,checksum",
    .trace_row = trace_row,
    .view = &cosmo_view,
    .presentation = &cosmo_presentation,
    .tools = &tools,
    .senses = &cosmo_senses,
};
