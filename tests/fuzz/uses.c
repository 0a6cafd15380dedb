#include "harness.h"

#include "app/cli/families.h"
#include "runtime/session/bot.h"

enum { PLAY_TICKS = 48, TICKS_PER_FRAME = 24, FRAME_WIDTH = 200, FRAME_HEIGHT = 120 };
enum { AUDIO_FRAMES = 64 };

static void ignore_finding(void *context, const Finding *finding)
{
    (void)context;
    (void)finding;
}

static bool use_file(const FileSet *files, const char *name, Bytes bytes)
{
    const AssetTools *family = family_of(name, bytes);
    if (!family) {
        return false;
    }
    Error error;
    OutputFolder output = {0};
    bool is_read = family_describe(family, name, bytes, true, &facts_ignored, &error);
    family_check(family, files, name, &(Findings){.report = ignore_finding});
    family_extract(family, &(ExtractJob){files, name, bytes, NULL, &output}, &error);
    output_folder_free(&output);
    return is_read;
}

bool use_as_asset(const char *path, const void *unused)
{
    (void)unused;
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    FileSet files = {0};
    Error error;
    REQUIRE_OK(file_set_add(&files, folder, &error), error);
    bool is_read = use_file(&files, path_name(path), test_read(path));
    file_set_free(&files);
    return is_read;
}

static void draw(Session *session, bool in_detail)
{
    Error error;
    Canvas canvas;
    REQUIRE(canvas_create(&canvas, FRAME_WIDTH, FRAME_HEIGHT), "out of memory");
    DrawRequest request = session_draw_request(session);
    request.fraction = FIX_ONE / 2;
    request.debug_overlay = in_detail;
    const GameView *view = session_game(session)->view;
    if (session_draw(session, &request, &canvas, &error) && in_detail && view->draw_map) {
        view->draw_map(session_viewer(session, &error), session_state(session), 0, 0, &canvas);
    }
    canvas_free(&canvas);
}

void play_briefly(Session *session)
{
    const GameSource *source = &session->source;
    Mixer *mixer = mixer_create();
    session_set_mixer(session, mixer, 0);
    Bot bot = {.seed = 1};
    draw(session, true);
    for (uint32_t tick = 0; tick < PLAY_TICKS; tick++) {
        WarrenInput inputs[WARREN_MAX_PLAYERS] = {0};
        for (uint8_t player = 0; player < source->setup.player_count; player++) {
            inputs[player] = tick < source->tick_count
                                 ? source->inputs[tick * source->setup.player_count + player]
                                 : bot_input(&bot);
        }
        session_step(session, inputs);
        if (tick % TICKS_PER_FRAME == 0) {
            int16_t frames[2 * AUDIO_FRAMES];
            draw(session, false);
            mixer_render(mixer, frames, AUDIO_FRAMES);
        }
        /* Without the music, whose decoders are slow and not ours. */
        const GameView *view = session_game(session)->view;
        const char *tune = view->music_name(session_level(session)->assets, session_state(session));
        mixer_set_music(mixer, tune, (Music){0});
        session_sound(session);
    }
    session_set_mixer(session, NULL, 0);
    mixer_destroy(mixer);
}

Session *open_for_play(const char *path, const char *level, const char *players)
{
    static const Search search;
    GameSource source;
    Error error;
    if (!source_open(&source, &(SourceRequest){.path = path, .level = level}, &search, &error)) {
        return NULL;
    }
    REQUIRE_OK(!players || setup_set(&source.setup, source.game, "players", players, &error),
               error);
    return session_open(&source, &error);
}

bool use_in_play(const char *path, const void *context)
{
    Session *session = open_for_play(context ? context : path, NULL, NULL);
    if (session) {
        play_briefly(session);
    }
    bool has_played = session != NULL;
    session_close(session);
    return has_played;
}

bool use_both_ways(const char *path, const void *context)
{
    bool is_read = use_as_asset(path, NULL);
    return use_in_play(path, context) && is_read;
}
