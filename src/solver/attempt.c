#include "solver/attempt.h"

#include "base/random.h"
#include "game_api/state_block.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

#define PACKED_STATES_MAX_BYTES (768 * MIB)

static bool prepare(Attempt *attempt)
{
    for (int32_t i = 0; i < attempt->thread_count; i++) {
        size_t size = attempt->level.loaded->state_size;
        attempt->thread_states[i] = arena_alloc(&attempt->arena, 1, size);
        attempt->thread_scratch[i] = arena_alloc(&attempt->arena, 1, size);
        if (!attempt->thread_states[i] || !attempt->thread_scratch[i]) {
            return false;
        }
    }
    RouteSpot start = searched_level_locate(&attempt->level, attempt->level.start_state);
    archive_settle(&attempt->archive, &start, archive_add_node(&attempt->archive, (Node){0}));
    return !attempt->archive.failed;
}

Attempt *attempt_begin(const Session *session, const void *guide, uint32_t seed, int32_t threads)
{
    Attempt *attempt = calloc(1, sizeof *attempt);
    if (!attempt) {
        return NULL;
    }
    attempt->level = (SearchedLevel){.game = session_game(session),
                                     .assets = session_level(session)->assets,
                                     .guide = guide,
                                     .start_state = session_state(session),
                                     .loaded = session_level(session),
                                     .archive = &attempt->archive};
    attempt->seed = seed;
    attempt->thread_count = int_clamp(threads, 1, SOLVER_MAX_THREADS);
    if (!prepare(attempt)) {
        attempt_end(attempt);
        return NULL;
    }
    return attempt;
}

void attempt_end(Attempt *attempt)
{
    if (!attempt) {
        return;
    }
    for (size_t i = 0; i < ROUND_ROLLOUTS; i++) {
        writer_free(&attempt->rollouts[i].packed);
    }
    archive_free(&attempt->archive);
    arena_free(&attempt->arena);
    free(attempt);
}

static void run_rollout(void *context, size_t index, size_t thread)
{
    Attempt *attempt = context;
    rollout_run(&attempt->rollouts[index], &attempt->level, attempt->thread_states[thread],
                attempt->thread_scratch[thread]);
}

static void run_rollouts(Attempt *attempt)
{
    threads_run(&(Jobs){.count = ROUND_ROLLOUTS,
                        .thread_count = (size_t)attempt->thread_count,
                        .run = run_rollout,
                        .context = attempt});
}

static void keep_state(Attempt *attempt, const Rollout *rollout)
{
    Node *node = archive_node(&attempt->archive, rollout->node);
    size_t size = rollout->packed.size;
    if (size > 0 && node->packed.size == 0) {
        const uint8_t *copy = arena_copy(&attempt->arena, rollout->packed.data, size);
        node->packed = (Bytes){copy, copy ? size : 0};
        attempt->packed_bytes += size;
    }
}

static void merge(Attempt *attempt, const Rollout *rollout)
{
    Archive *archive = &attempt->archive;
    attempt->steps += rollout->steps;
    keep_state(attempt, rollout);
    if (rollout->find_count == 0 && rollout->exit_ticks == 0) {
        return;
    }
    uint32_t earlier_ticks = archive_node(archive, rollout->node)->total_ticks;
    Node node = {.parent = rollout->node,
                 .first_move = archive_add_moves(archive, rollout->moves, rollout->move_count)};
    for (size_t i = 0; i < rollout->find_count && !archive->failed; i++) {
        const Find *find = &rollout->finds[i];
        node.ticks = find->ticks;
        node.total_ticks = earlier_ticks + node.ticks;
        if (archive_wants(archive, &find->spot, node.total_ticks)) {
            archive_settle(archive, &find->spot, archive_add_node(archive, node));
        }
    }
    node.ticks = rollout->exit_ticks;
    node.total_ticks = earlier_ticks + node.ticks;
    if (node.ticks > 0 && !archive->failed &&
        (!attempt->exit_node ||
         node.total_ticks < archive_node(archive, attempt->exit_node)->total_ticks)) {
        attempt->exit_node = archive_add_node(archive, node);
    }
}

bool attempt_run_round(Attempt *attempt)
{
    for (size_t i = 0; i < ROUND_ROLLOUTS; i++) {
        attempt->rollouts[i].node = archive_pick(&attempt->archive, &attempt->seed);
        attempt->rollouts[i].seed = random_next(&attempt->seed);
    }
    attempt->level.keeps_states = attempt->packed_bytes < PACKED_STATES_MAX_BYTES;
    run_rollouts(attempt);
    for (size_t i = 0; i < ROUND_ROLLOUTS && !attempt->archive.failed; i++) {
        merge(attempt, &attempt->rollouts[i]);
    }
    return !attempt->archive.failed;
}

const Cell *attempt_best_cell(const Attempt *attempt)
{
    size_t count = 0;
    return &archive_cells(&attempt->archive, &count)[attempt->archive.best_cell];
}

static void list_inputs(const Archive *archive, uint32_t index, WarrenInput *inputs)
{
    for (const Node *node = archive_node(archive, index); node->total_ticks > 0;
         node = archive_node(archive, node->parent)) {
        const Move *move = archive_moves(archive) + node->first_move;
        for (uint32_t tick = node->total_ticks - node->ticks; tick < node->total_ticks; move++) {
            for (uint32_t held = 0; held < move->ticks && tick < node->total_ticks; held++) {
                inputs[tick++] = move->input;
            }
        }
    }
}

const void *attempt_trace(Attempt *attempt, Arena *arena, Route *route)
{
    uint32_t last = attempt->exit_node ? attempt->exit_node : attempt_best_cell(attempt)->node;
    uint32_t tick_count = archive_node(&attempt->archive, last)->total_ticks;
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, tick_count + 1);
    MapPoint *path = ARENA_NEW(arena, MapPoint, tick_count + 1);
    if (!inputs || !path) {
        return NULL;
    }
    list_inputs(&attempt->archive, last, inputs);
    void *state = attempt->thread_states[0];
    state_copy(attempt->level.loaded, state, attempt->level.start_state);
    for (uint32_t i = 0; i < tick_count; i++) {
        RouteSpot spot = searched_level_locate(&attempt->level, state);
        path[i] = (MapPoint){spot.x, spot.y};
        searched_level_step(&attempt->level, state, inputs[i]);
    }
    *route = (Route){
        .found = attempt->exit_node != 0, .inputs = inputs, .path = path, .tick_count = tick_count};
    return state;
}
