#include "runtime/replay/movie.h"

#include "runtime/replay/input_text.h"
#include "runtime/replay/run_private.h"

#include <string.h>

/* Past this, the oldest edits can no longer be undone. */
#define UNDO_MAX_BYTES (64 * MIB)

static size_t player_count(const Movie *movie)
{
    return movie->run->recording.setup.player_count;
}

static size_t bytes_of_ticks(const Movie *movie, uint32_t ticks)
{
    return ticks * player_count(movie) * sizeof(WarrenInput);
}

uint32_t movie_length(const Movie *movie)
{
    return (uint32_t)(movie->inputs.count / player_count(movie));
}

uint32_t movie_playhead(const Movie *movie)
{
    return movie->run->session->progress.tick;
}

const WarrenInput *movie_inputs(const Movie *movie, uint32_t tick)
{
    return &movie->inputs.items[(tick - 1) * player_count(movie)];
}

bool movie_is_simulated(const Movie *movie)
{
    return movie->game_ends || run_length(movie->run) == movie_length(movie);
}

bool movie_step(Movie *movie)
{
    const Progress *progress = &movie->run->session->progress;
    if (progress->tick < run_length(movie->run)) {
        return run_step_recorded(movie->run);
    }
    uint32_t finished_before = progress->levels_finished;
    if (movie_is_simulated(movie) ||
        !run_step(movie->run, movie_inputs(movie, progress->tick + 1))) {
        return false;
    }
    if (progress->levels_finished > finished_before) {
        ARRAY_PUSH(&movie->finishes, progress->tick);
    }
    movie->game_ends = progress->outcome != WARREN_PLAYING;
    return true;
}

bool movie_seek(Movie *movie, uint32_t tick, Error *error)
{
    uint32_t simulated = run_length(movie->run);
    if (!run_seek(movie->run, tick < simulated ? tick : simulated, error)) {
        return false;
    }
    Session *session = movie->run->session;
    Mixer *mixer = session->mixer;
    session_set_mixer(session, NULL, session->listener);
    while (movie_playhead(movie) < tick && movie_step(movie)) {
    }
    session_set_mixer(session, mixer, session->listener);
    return true;
}

bool movie_simulate(Movie *movie, uint32_t max_ticks, Error *error)
{
    uint32_t playhead = movie_playhead(movie);
    return movie_is_simulated(movie) ||
           (movie_seek(movie, run_length(movie->run) + max_ticks, error) &&
            movie_seek(movie, playhead, error));
}

bool movie_open(Movie *movie, Run *run, Error *error)
{
    const Recording *recording = &run->recording;
    uint32_t marks = recording->marks | MARK_TOOLS;
    uint32_t rerecords = recording->rerecords;
    uint32_t playhead = run->session->progress.tick;
    *movie = (Movie){.run = run};
    if (marks & (MARKS_OF_MID_PLAY | MARK_MIGRATED)) {
        return error_fail(error, "This run cannot be edited: it goes on from a stored state, which "
                                 "its inputs alone do not reach");
    }
    if (recording->length > MOVIE_MAX_TICKS) {
        return error_fail(error, "This run cannot be edited: it has more than %d ticks",
                          MOVIE_MAX_TICKS);
    }
    if (!ARRAY_APPEND(&movie->inputs, recording->inputs.items, recording->inputs.count)) {
        return error_fail(error, "out of memory");
    }
    if (!run_finish_record(run, error) || !run_restart(run, error)) {
        return false;
    }
    run_mark(run, marks);
    run->recording.rerecords = rerecords;
    run->size_limit = SIZE_MAX; /* A new recording would number its ticks afresh. */
    return movie_simulate(movie, MOVIE_MAX_TICKS, error) &&
           (ARRAY_APPEND(&movie->original_finishes, movie->finishes.items, movie->finishes.count) ||
            error_fail(error, "out of memory")) &&
           movie_seek(movie, playhead, error);
}

static void drop_oldest(SpliceStack *stack, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free((void *)stack->items[i].inputs);
    }
    if (count > 0) {
        stack->count -= count;
        memmove(stack->items, stack->items + count, ARRAY_BYTES(stack));
    }
}

void movie_free(Movie *movie)
{
    if (movie->run) {
        movie->run->size_limit = RECORDING_MAX_BYTES;
    }
    drop_oldest(&movie->undo, movie->undo.count);
    drop_oldest(&movie->redo, movie->redo.count);
    ARRAY_FREE(&movie->undo);
    ARRAY_FREE(&movie->redo);
    ARRAY_FREE(&movie->inputs);
    ARRAY_FREE(&movie->finishes);
    ARRAY_FREE(&movie->original_finishes);
    *movie = (Movie){0};
}

/* Forgets all that was simulated from this tick on. */
static bool forget_from(Movie *movie, uint32_t tick, Error *error)
{
    if (tick > run_length(movie->run)) {
        return true;
    }
    if (!run_seek(movie->run, tick - 1, error)) {
        return false;
    }
    run_drop_future(movie->run);
    movie->game_ends = false;
    TickList *finishes = &movie->finishes;
    while (finishes->count > 0 && finishes->items[finishes->count - 1] >= tick) {
        finishes->count--;
    }
    return true;
}

/* The splice lies within the inputs. Its opposite goes on `inverses`. */
static bool apply(Movie *movie, Splice splice, SpliceStack *inverses, Error *error)
{
    size_t players = player_count(movie);
    size_t removed_bytes = bytes_of_ticks(movie, splice.removed);
    size_t added_bytes = bytes_of_ticks(movie, splice.added);
    WarrenInput *removed = malloc(removed_bytes + 1);
    bool has_room = removed && ARRAY_RESERVE(inverses, 1) &&
                    ARRAY_RESERVE(&movie->inputs, splice.added * players + 1);
    if (!has_room || !forget_from(movie, splice.first, error)) {
        free(removed);
        return has_room ? false : error_fail(error, "out of memory");
    }
    WarrenInput *at = movie->inputs.items + (splice.first - 1) * players;
    uint32_t later_ticks = movie_length(movie) - (splice.first - 1) - splice.removed;
    memcpy(removed, at, removed_bytes);
    memmove(at + splice.added * players, at + splice.removed * players,
            bytes_of_ticks(movie, later_ticks));
    if (splice.inputs) {
        memcpy(at, splice.inputs, added_bytes);
    } else {
        memset(at, 0, added_bytes);
    }
    movie->inputs.count = (splice.first - 1 + splice.added + later_ticks) * players;
    movie->version++;
    inverses->items[inverses->count++] =
        (Splice){splice.first, splice.added, removed, splice.removed, splice.joins_last};
    return true;
}

static void limit_undo(Movie *movie)
{
    size_t bytes = 0;
    size_t kept = 0;
    for (; kept < movie->undo.count && bytes < UNDO_MAX_BYTES; kept++) {
        const Splice *splice = &movie->undo.items[movie->undo.count - 1 - kept];
        bytes += sizeof *splice + bytes_of_ticks(movie, splice->added);
    }
    drop_oldest(&movie->undo, movie->undo.count - kept);
}

bool movie_splice(Movie *movie, Splice splice, Error *error)
{
    uint32_t length = movie_length(movie);
    uint32_t playhead = movie_playhead(movie);
    uint32_t gap = splice.first > length ? splice.first - 1 - length : 0;
    uint32_t there = length + gap - (splice.first - 1);
    splice.removed = splice.removed < there ? splice.removed : there;
    if (splice.removed == 0 && splice.added == 0) {
        return true;
    }
    if ((uint64_t)length + gap + splice.added - splice.removed > MOVIE_MAX_TICKS) {
        return error_fail(error, "An edited run can have at most %d ticks", MOVIE_MAX_TICKS);
    }
    if (!splice.joins_last) {
        limit_undo(movie);
        if (splice.first <= length) {
            movie->run->recording.rerecords++;
        }
    }
    if (gap > 0) {
        Splice filler = {length + 1, .added = gap, .joins_last = splice.joins_last};
        if (!apply(movie, filler, &movie->undo, error)) {
            return false;
        }
        splice.joins_last = true;
    }
    drop_oldest(&movie->redo, movie->redo.count);
    return apply(movie, splice, &movie->undo, error) && movie_seek(movie, playhead, error);
}

bool movie_replace(Movie *movie, const InputList *inputs, Error *error)
{
    size_t players = player_count(movie);
    uint32_t length = (uint32_t)(inputs->count / players);
    uint32_t same = 0;
    while (same < length && same < movie_length(movie) &&
           memcmp(&inputs->items[same * players], movie_inputs(movie, same + 1),
                  bytes_of_ticks(movie, 1)) == 0) {
        same++;
    }
    const WarrenInput *rest = same < length ? &inputs->items[same * players] : NULL;
    return movie_splice(movie, (Splice){same + 1, UINT32_MAX, rest, .added = length - same}, error);
}

/* Applies the last group of one stack, and puts its opposite on the other. */
static bool take_back(Movie *movie, SpliceStack *from, SpliceStack *to, uint32_t *tick,
                      Error *error)
{
    uint32_t playhead = movie_playhead(movie);
    *tick = 0;
    for (bool goes_on = true; goes_on && from->count > 0;) {
        Splice splice = from->items[from->count - 1];
        goes_on = splice.joins_last;
        splice.joins_last = *tick != 0;
        if (!apply(movie, splice, to, error)) {
            return false;
        }
        free((void *)splice.inputs);
        from->count--;
        *tick = splice.first;
    }
    return movie_seek(movie, playhead, error);
}

bool movie_undo(Movie *movie, uint32_t *tick, Error *error)
{
    return take_back(movie, &movie->undo, &movie->redo, tick, error);
}

bool movie_redo(Movie *movie, uint32_t *tick, Error *error)
{
    return take_back(movie, &movie->redo, &movie->undo, tick, error);
}

bool movie_write_replay(Movie *movie, const char *path, Error *error)
{
    uint32_t playhead = movie_playhead(movie);
    bool written =
        movie_seek(movie, MOVIE_MAX_TICKS, error) && run_write_replay(movie->run, path, error);
    Error later;
    return movie_seek(movie, playhead, written ? error : &later) && written;
}

void movie_write_text(const Movie *movie, Writer *out)
{
    Recording whole = movie->run->recording;
    whole.inputs = movie->inputs;
    whole.length = movie_length(movie);
    input_text_write(&whole, out);
}
