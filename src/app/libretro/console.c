#include "app/libretro/console.h"

#include "base/text.h"

#include <string.h>

/* A front end names a file in a zip as "game.zip#Level.j2l". Returns the part after the mark. */
static const char *split_zip_path(const char *path, char zip[PATH_MAX_BYTES])
{
    for (const char *mark = strchr(path, '#'); mark; mark = strchr(mark + 1, '#')) {
        text_format(zip, PATH_MAX_BYTES, "%.*s", (int)(mark - path), path);
        if (text_ends_with_nocase(zip, ".zip") && file_info(zip).type == FILE_REGULAR) {
            return mark + 1;
        }
    }
    return NULL;
}

static bool find_in_zip(const Console *console, const char *zip, const char *inner,
                        GameSource *source, Error *error)
{
    SourceRequest request = {.path = zip};
    for (const Game *const *game = search_games(&console->search); *game; game++) {
        if ((*game)->is_level(path_name(inner))) {
            request.game = *game;
            request.level = path_name(inner);
        }
    }
    return source_open(source, &request, &console->search, error);
}

bool console_find(const Console *console, GameSource *source, Error *error)
{
    char zip[PATH_MAX_BYTES];
    const char *inner = split_zip_path(console->path, zip);
    if (inner && !file_exists(console->path)) {
        return find_in_zip(console, zip, inner, source, error);
    }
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
    console->played = (PlayedSounds){0};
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

/* A sound that a press causes starts in a frame that run-ahead hides, and every tick is run several
 * times. So each sound starts in whichever frame first makes it. */
static void sound_tick(Console *console)
{
    Session *session = console->session;
    StepOutput fresh = session->output;
    fresh.cue_count = 0;
    for (size_t i = 0; i < session->output.cue_count; i++) {
        SoundCue cue = session->output.cues[i];
        if (cue.sustained
                ? !console->is_catching_up
                : played_sounds_is_new(&console->played, session->progress.tick, cue.sound)) {
            step_output_cue(&fresh, cue);
        }
    }
    session_sound_to(session, &(SoundRequest){console->mixer, &fresh, session_state(session),
                                              .is_past = console->is_catching_up});
}

static void follow_hearing(Console *console, Hearing hearing)
{
    if (console->is_just_loaded && hearing == HEARD) {
        /* Nothing is being run again: the player has loaded a state, and hears it all anew. */
        console->played = (PlayedSounds){0};
    }
    console->is_catching_up =
        hearing == UNHEARD && (console->is_just_loaded || console->is_catching_up);
    console->is_just_loaded = false;
}

void console_advance(Console *console, const WarrenInput held[SPLIT_SCREEN_MAX_PLAYERS],
                     Hearing hearing)
{
    Session *session = console->session;
    follow_hearing(console, hearing);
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
        if (hearing != NEVER_HEARD && was_playing) {
            sound_tick(console);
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
