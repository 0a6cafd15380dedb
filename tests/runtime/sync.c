#include "runtime/sync.h"

#include "base/random.h"
#include "runtime/replay/saves.h"
#include "support/test.h"

enum { TICKS = 600, BREAKS = 12, MAX_LEAP_TICKS = 2 * TICKS / BREAKS, AUDIO_FRAMES = 256 };

typedef struct {
    const SourceRequest *request;
    const Search *search;
    uint8_t player_count;
    uint32_t seed;
    uint32_t length;
    WarrenInput inputs[TICKS][WARREN_MAX_PLAYERS];
    uint64_t hashes[TICKS + 1];
} Sync;

static Session *open_session(const Sync *sync)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, sync->request, sync->search, &error), error);
    source.setup.player_count = sync->player_count;
    source.setup.seed = 7;
    Session *session = session_open(&source, &error);
    REQUIRE_OK(session, error);
    return session;
}

/* Anything that a keyboard, pad and mouse can send, leaning to the right to get somewhere. */
static WarrenInput any_input(uint32_t *seed)
{
    uint32_t keys = (WARREN_BUTTON_DEMO_CUT - 1) | WARREN_BUTTON_NUMBER_1 * 7;
    uint32_t some = random_next(seed);
    WarrenInput input = {.buttons = some & random_next(seed) & keys};
    input.buttons |= some % 3 ? WARREN_BUTTON_RIGHT : 0;
    input.move_x = (int8_t)random_between(seed, -WARREN_STICK_MAX, WARREN_STICK_MAX);
    input.move_y = (int8_t)random_between(seed, -WARREN_STICK_MAX, WARREN_STICK_MAX);
    input.look_x = (int8_t)random_between(seed, -WARREN_STICK_MAX, WARREN_STICK_MAX);
    input.mouse_y = (int16_t)random_between(seed, -20, 20);
    return input;
}

static void play_unbroken(Sync *sync)
{
    Session *session = open_session(sync);
    sync->hashes[0] = warren_hash(session);
    for (uint32_t i = 0; i < TICKS && session->progress.outcome == WARREN_PLAYING; i++) {
        for (size_t player = 0; player < sync->player_count; player++) {
            bool holds = i > 0 && random_between(&sync->seed, 0, 11) > 0;
            sync->inputs[i][player] = holds ? sync->inputs[i - 1][player] : any_input(&sync->seed);
        }
        session_step(session, sync->inputs[i]);
        sync->hashes[++sync->length] = warren_hash(session);
    }
    session_close(session);
}

static void assert_in_sync(const Sync *sync, const Session *session, const char *after)
{
    REQUIRE(warren_hash(session) == sync->hashes[session->progress.tick],
            "%s: tick %u differs after %s", session->source.level, session->progress.tick, after);
}

static void play_on(Sync *sync, Session *session, const char *after)
{
    assert_in_sync(sync, session, after);
    for (int32_t left = random_between(&sync->seed, 1, MAX_LEAP_TICKS);
         left > 0 && session->progress.tick < sync->length; left--) {
        session_step(session, sync->inputs[session->progress.tick]);
        assert_in_sync(sync, session, after);
    }
}

static uint64_t frame_hash(Session *session, int32_t width, int32_t height)
{
    Canvas canvas;
    Error error;
    REQUIRE(canvas_create(&canvas, width, height), "out of memory");
    DrawRequest request = session_draw_request(session);
    REQUIRE_OK(session_draw(session, &request, &canvas, &error), error);
    uint64_t hash = canvas_hash(&canvas);
    canvas_free(&canvas);
    return hash;
}

static void break_through_memory(Sync *sync, Session *session)
{
    Error error;
    size_t size = session_snapshot_size(session);
    uint8_t *snapshot = ARENA_NEW(test_arena(), uint8_t, size);
    session_snapshot(session, snapshot);
    play_on(sync, session, "a snapshot");
    REQUIRE_OK(session_restore(session, (Bytes){snapshot, size}, &error), error);
    play_on(sync, session, "a restore");
}

/* The picture is compared too, for the members that only drawing reads. */
static void break_through_key_state(Sync *sync, Session *session)
{
    Error error;
    Keyframe key;
    SaveState moment;
    int32_t width = random_between(&sync->seed, VIEW_MIN_PIXELS, 320);
    int32_t height = random_between(&sync->seed, VIEW_MIN_PIXELS, 200);
    REQUIRE(keyframe_make(session, &key), "out of memory");
    session->previous.size = 0;
    uint64_t picture = frame_hash(session, width, height);
    play_on(sync, session, "drawing");
    REQUIRE_OK(keyframe_load(&key, &(Recording){0}, session, test_arena(), &moment, &error) &&
                   save_state_enter(session, &moment, &error),
               error);
    writer_free(&key.packed);
    REQUIRE(frame_hash(session, width, height) == picture,
            "%s: tick %u looks different when loaded", session->source.level,
            session->progress.tick);
    play_on(sync, session, "a load");
}

static void play_broken(Sync *sync)
{
    Session *session = open_session(sync);
    Mixer *mixer = mixer_create();
    session_set_mixer(session, mixer, 0);
    for (size_t i = 0; session->progress.tick < sync->length; i++) {
        int16_t frames[2 * AUDIO_FRAMES];
        (i % 2 ? break_through_memory : break_through_key_state)(sync, session);
        warren_audio(session, frames, AUDIO_FRAMES);
    }
    session_close(session);
    mixer_destroy(mixer);
}

static void play_through_a_file(Sync *sync)
{
    Error error;
    const char *path = test_temp_path("sync" SAVE_ENDING);
    Run *run = run_start(open_session(sync), &error);
    REQUIRE_OK(run, error);
    uint32_t saved_tick = (uint32_t)random_between(&sync->seed, 1, (int32_t)sync->length);
    for (uint32_t i = 0; i < saved_tick; i++) {
        run_step(run, sync->inputs[i]);
    }
    REQUIRE_OK(save_write(run, path, &error), error);
    run_close(run);
    run = save_open(path, sync->search, &error);
    REQUIRE_OK(run, error);
    assert_int_equal(run_session(run)->progress.tick, saved_tick);
    for (uint32_t i = saved_tick; i < sync->length; i++) {
        run_step(run, sync->inputs[i]);
        assert_in_sync(sync, run_session(run), "opening a save");
    }
    REQUIRE_OK(run_seek(run, saved_tick / 2, &error), error);
    assert_in_sync(sync, run_session(run), "rewinding past a load");
    run_close(run);
}

void sync_check(const SourceRequest *request, const Search *search, uint8_t player_count)
{
    Sync *sync = ARENA_NEW(test_arena(), Sync, 1);
    REQUIRE(sync, "out of memory");
    sync->request = request;
    sync->search = search;
    sync->player_count = player_count;
    sync->seed = player_count;
    play_unbroken(sync);
    play_broken(sync);
    play_through_a_file(sync);
}

bool sync_has_built_in_level(const Game *game)
{
    GameSource source;
    Error none;
    bool has = source_open(&source, &(SourceRequest){.game = game}, &(Search){0}, &none);
    source_close(&source);
    return has;
}
