#include "app/libretro/console.h"

#include <string.h>

bool console_find(const Console *console, GameSource *source, Error *error)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, console->path);
    SourceRequest beside = {.path = folder, .nesting = NESTING_NONE};
    Error nothing_beside;
    return source_open(source, &(SourceRequest){.path = console->path}, &console->search, error) ||
           (file_exists(console->path) &&
            source_open(source, &beside, &console->search, &nothing_beside));
}

bool console_start(Console *console, GameSource *source, Error *error)
{
    Session *session = session_open(source, error);
    if (session && !console->mixer) {
        console->mixer = mixer_create();
        console->state_size = console_state_size(session);
    }
    if (!session || !console->mixer) {
        session_close(session);
        return session ? error_fail(error, "out of memory") : false;
    }
    session_close(console->session);
    console->session = session;
    console->owed = 0;
    memset(console->waiting, 0, sizeof console->waiting);
    mixer_stop_sounds(console->mixer);
    session_set_mixer(session, console->mixer, 0);
    return true;
}

void console_close(Console *console)
{
    session_close(console->session);
    mixer_destroy(console->mixer);
    canvas_free(&console->frame);
    writer_free(&console->scratch);
    *console = (Console){0};
}

static int16_t add_counts(int16_t earlier, int16_t more)
{
    return (int16_t)int_clamp(earlier + more, -INT16_MAX, INT16_MAX);
}

/* A tap between two slow ticks must still reach the game, and so must all of the mouse's way. */
static void gather(WarrenInput *waiting, WarrenInput held)
{
    held.buttons |= waiting->buttons;
    held.mouse_x = add_counts(waiting->mouse_x, held.mouse_x);
    held.mouse_y = add_counts(waiting->mouse_y, held.mouse_y);
    *waiting = held;
}

/* In ticks. */
static Fix frame_length(const Console *console)
{
    const Level *level = session_level(console->session);
    int64_t divisor = (int64_t)level->tick_numerator * console->frames_per_second;
    return (Fix)(((int64_t)level->tick_denominator * FIX_ONE + divisor / 2) / divisor);
}

void console_advance(Console *console, const WarrenInput held[SPLIT_SCREEN_MAX_PLAYERS],
                     bool is_heard)
{
    Session *session = console->session;
    for (size_t pad = 0; pad < SPLIT_SCREEN_MAX_PLAYERS; pad++) {
        gather(&console->waiting[pad], held[pad]);
    }
    console->owed += frame_length(console);
    bool has_ticked = console->owed >= FIX_ONE;
    for (; console->owed >= FIX_ONE; console->owed -= FIX_ONE) {
        WarrenInput inputs[WARREN_MAX_PLAYERS] = {{0}};
        for (size_t pad = 0; pad < SPLIT_SCREEN_MAX_PLAYERS; pad++) {
            inputs[pad] = console->waiting[pad];
            console->waiting[pad] = held[pad];
            console->waiting[pad].mouse_x = console->waiting[pad].mouse_y = 0;
        }
        bool was_playing = session->progress.outcome == WARREN_PLAYING;
        session_step(session, inputs);
        if (is_heard && was_playing) {
            session_sound(session);
        }
    }
    if (has_ticked) {
        memset(console->waiting, 0, sizeof console->waiting);
    }
}

bool console_draw(Console *console, const SplitScreen *split, DrawRequest request, Error *error)
{
    if (!canvas_resize(&console->frame, split->whole.width, split->whole.height)) {
        return error_fail(error, "out of memory");
    }
    /* At a frame for each tick there is nothing between two ticks to show. */
    bool is_between =
        console->session->progress.outcome == WARREN_PLAYING && frame_length(console) != FIX_ONE;
    request.fraction = is_between ? console->owed : FIX_ONE;
    for (request.player = 0; request.player < split->players; request.player++) {
        Canvas part = split_screen_part(split, &console->frame, request.player);
        if (!session_draw(console->session, &request, &part, error)) {
            return false;
        }
    }
    split_screen_finish(split, &console->frame, 0);
    return true;
}
