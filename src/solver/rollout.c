#include "solver/rollout.h"

#include "game_api/state_block.h"

#include <lz4.h>
#include <string.h>

enum {
    ROLLOUT_TICKS = 96,
    MOVE_MAX_TICKS = 1024,
    LOCATE_EVERY_TICKS = 4,
    /* Unpacking a state costs about as much as a few ticks, and packing one as a few dozen. */
    WORTH_PACKING_TICKS = 40,
};

RequestKind searched_level_step(const SearchedLevel *level, void *state, WarrenInput input)
{
    WarrenInput inputs[WARREN_MAX_PLAYERS] = {input};
    StepOutput output;
    step_output_reset(&output);
    level->game->step(level->assets, state, inputs, &output);
    return output.request;
}

RouteSpot searched_level_locate(const SearchedLevel *level, const void *state)
{
    return level->game->tools->route.locate(level->guide, level->assets, state);
}

/* Returns how many ticks it had to play. */
static uint32_t return_to(const SearchedLevel *level, uint32_t index, void *state, void *scratch)
{
    const Node *node = archive_node(level->archive, index);
    if (index == 0) {
        state_copy(level->loaded, state, level->start_state);
        return 0;
    }
    if (node->packed.size > 0) {
        LZ4_decompress_safe((const char *)node->packed.data, (char *)scratch,
                            (int)node->packed.size, (int)level->loaded->state_size);
        state_unpack(level->loaded, scratch, state);
        return 0;
    }
    uint32_t earlier = return_to(level, node->parent, state, scratch);
    const Move *move = archive_moves(level->archive) + node->first_move;
    for (uint32_t tick = 0, held = 0; tick < node->ticks; tick++, held++) {
        if (held == move->ticks) {
            move++;
            held = 0;
        }
        searched_level_step(level, state, move->input);
    }
    return earlier + node->ticks;
}

static void pack(const void *state, size_t size, Writer *packed)
{
    int bound = LZ4_compressBound((int)size);
    char *room = (char *)writer_extend(packed, (size_t)bound);
    packed->size = room ? (size_t)LZ4_compress_default(state, room, (int)size, bound) : 0;
}

/* Notes the state as a find if the archive wants it. False if there is no hope from here. */
static bool look_around(Rollout *rollout, const SearchedLevel *level, const void *state,
                        uint32_t ticks)
{
    RouteSpot spot = searched_level_locate(level, state);
    uint32_t total_ticks = archive_node(level->archive, rollout->node)->total_ticks + ticks;
    if (spot.hopeless) {
        return false;
    }
    if (!archive_wants(level->archive, &spot, total_ticks)) {
        return true;
    }
    Find *last = rollout->find_count > 0 ? &rollout->finds[rollout->find_count - 1] : NULL;
    if (last && last->spot.cell == spot.cell) {
        if (spot.distance < last->spot.distance) {
            *last = (Find){spot, ticks};
        }
    } else if (rollout->find_count < ROLLOUT_MAX_FINDS) {
        rollout->finds[rollout->find_count++] = (Find){spot, ticks};
    }
    return true;
}

/* Returns how many ticks it played. */
static uint32_t wander(Rollout *rollout, const SearchedLevel *level, void *state)
{
    uint32_t ticks = 0;
    while (ticks < ROLLOUT_TICKS && rollout->move_count < ROLLOUT_MAX_MOVES) {
        Move *move = &rollout->moves[rollout->move_count++];
        move->input =
            level->game->tools->route.choose(level->guide, state, &rollout->seed, &move->ticks);
        move->ticks = (uint32_t)int_clamp((int32_t)move->ticks, 1, MOVE_MAX_TICKS);
        for (uint32_t held = 1; held <= move->ticks; held++) {
            RequestKind request = searched_level_step(level, state, move->input);
            ticks++;
            if (request != REQUEST_NONE) {
                bool is_exit = request != REQUEST_RESTART && request != REQUEST_LOST;
                rollout->exit_ticks = is_exit ? ticks : 0;
                return ticks;
            }
            if ((held == move->ticks || ticks % LOCATE_EVERY_TICKS == 0) &&
                !look_around(rollout, level, state, ticks)) {
                return ticks;
            }
        }
    }
    return ticks;
}

void rollout_run(Rollout *rollout, const SearchedLevel *level, void *state, void *scratch)
{
    rollout->move_count = 0;
    rollout->find_count = 0;
    rollout->exit_ticks = 0;
    rollout->packed.size = 0;
    rollout->steps = return_to(level, rollout->node, state, scratch);
    if (level->keeps_states && rollout->steps >= WORTH_PACKING_TICKS) {
        pack(scratch, state_pack(level->loaded, state, scratch), &rollout->packed);
    }
    rollout->steps += wander(rollout, level, state);
}
