/* The harnesses for what users type, and for what Warren stores for them. */
#include "harness.h"

#include "app/libretro/console.h"
#include "base/text.h"
#include "games/jj2/formats/samples.h"
#include "games/registry.h"
#include "runtime/replay/input_text.h"
#include "runtime/replay/saves.h"
#include "runtime/replay/verify.h"
#include "runtime/session/bot.h"
#include "runtime/userdata/user_folder.h"
#include "shell/library/records.h"
#include "shell/settings/settings.h"

#include <string.h>

/* A longer recording is only opened: simulating it takes as long as it says. */
enum { RECORDED_TICKS = 30, SIMULATED_MAX_TICKS = 2000 };

static const Search search;

static const char scenario[] =
    "# Every statement.\ncharacter spaz\nrules reforged\nsize 40 20\n"
    "solid 0 15 39 19\nstart 5 14\nevent 9 14 spring_red delay=2\n"
    "event 12 14 turtle\nslope 20 12 24 14 up\noneway 3 6 9\nvine 3 9 7\n"
    "events 1 2 3 4 tube xs=2\nweapon rf\ndifficulty hard\nfreeze 30 5\nwater 12\nhold right 1 30\n"
    "tap jump 4 40 6 2\nticks 40\n";

static Run *run_for(Session *session, uint32_t ticks)
{
    Error error;
    Bot bot = {.seed = 2};
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE(run, "the run did not start");
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){bot_input(&bot), bot_input(&bot)});
    }
    return run;
}

static bool use_replay(const char *path, const void *unused)
{
    (void)unused;
    Error error;
    Run *run = run_open_replay(path, &search, &error);
    bool is_short = run && run_length(run) <= SIMULATED_MAX_TICKS;
    if (is_short) {
        run_seek(run, run_length(run), &error);
        run_seek(run, run_length(run) / 2, &error);
        run_take_over(run);
        run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){0});
        Verdict verdict;
        verify_replay(path, &search, &verdict, &error);
        verdict_free(&verdict);
    }
    run_close(run);
    return is_short;
}

static bool use_save(const char *path, const void *unused)
{
    (void)unused;
    Error error;
    save_describe(path, test_arena());
    Run *run = save_open(path, &search, &error);
    bool is_short = run && run_length(run) <= SIMULATED_MAX_TICKS;
    if (is_short) {
        run_seek(run, run_length(run) / 2, &error);
        play_briefly(run_session(run));
    }
    run_close(run);
    return is_short;
}

static bool use_join_state(const char *path, const void *unused)
{
    (void)unused;
    Error error;
    Run *run = run_open_join_state(test_read(path), &search, &error);
    bool is_open = run && run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){0});
    run_close(run);
    return is_open;
}

static void switch_on(Console *console, const char *level)
{
    *console = (Console){.frames_per_second = 60};
    text_copy(console->path, sizeof console->path, level);
    GameSource source;
    Error error;
    REQUIRE_OK(console_find(console, &source, &error) && console_start(console, &source, &error),
               error);
}

static bool use_core_state(const char *path, const void *level)
{
    Console console;
    Error error;
    switch_on(&console, level);
    bool is_loaded = console_load(&console, test_read(path), &error);
    console_advance(&console, (WarrenInput[SPLIT_SCREEN_MAX_PLAYERS]){0}, false);
    play_briefly(console.session);
    console_close(&console);
    return is_loaded;
}

static const char *save_core_state(const char *level)
{
    Console console;
    Error error;
    switch_on(&console, level);
    void *state = arena_alloc(test_arena(), console.state_size, 1);
    REQUIRE_OK(console_save(&console, state, console.state_size, &error), error);
    const char *path = test_temp_file("core.state", state, console.scratch.size);
    console_close(&console);
    return path;
}

void prepare_recordings(void)
{
    sample_save("Tiles.j2t", sample_tileset_file(sample_tileset()));
    const char *level = sample_save("a.j2l", sample_level_file(sample_level()));
    Run *run = run_for(open_for_play(level, NULL, "2"), RECORDED_TICKS);
    Writer handover = {0};
    Error error;
    REQUIRE_OK(run_write_replay(run, test_temp_path("a.wrn"), &error) &&
                   run_write_bare_replay(run, test_temp_path("bare.wrn"), &error) &&
                   save_write(run, test_temp_path("a.wsv"), &error),
               error);
    run_close(run);
    run = run_for(open_for_play("jj2", "Arena", "2"), RECORDED_TICKS);
    run_write_join_state(run, &handover);
    run_close(run);
    harness_target(test_temp_path("a.wrn"), use_replay, NULL);
    harness_target(test_temp_path("bare.wrn"), use_replay, NULL);
    harness_target(test_temp_path("a.wsv"), use_save, NULL);
    harness_target(sample_save("handover", sample_keep(&handover)), use_join_state, NULL);
    harness_target(save_core_state(level), use_core_state, level);
}

static bool use_settings(const char *path, const void *unused)
{
    (void)unused;
    Settings *settings = ARENA_NEW(test_arena(), Settings, 2);
    Error error;
    settings_reset(&settings[0], games);
    settings_reset(&settings[1], games);
    settings_load(&settings[0], path, NULL);
    return settings_save(&settings[0], &settings[1], path, &error);
}

static bool use_records(const char *path, const void *unused)
{
    (void)path;
    (void)unused;
    Records records = {0};
    size_t count = records_count(&records, NULL);
    for (size_t i = 0; i < count; i++) {
        char replay[PATH_MAX_BYTES];
        Record record = records_at(&records, i);
        records_replay_path(&record, replay);
        records_find(&records, &record.key, NULL, &(Record){0});
    }
    records_free(&records);
    return count > 0;
}

static Bytes source_file(const char *relative)
{
    return test_read(test_source_path(relative));
}

void prepare_texts(void)
{
    harness_target(test_temp_file("a.scn", scenario, strlen(scenario)), use_in_play, NULL);
    harness_target(sample_save("b.scn", source_file("tests/games/jj2/movement/copter-lori.scn")),
                   use_both_ways, NULL);
    harness_target(sample_save("settings.ini", source_file("tests/shell/fixtures/settings-1.ini")),
                   use_settings, NULL);
    Run *run = run_for(open_for_play("jj2", "Arena", "2"), RECORDED_TICKS);
    Writer text = {0};
    input_text_write(run_recording(run), &text);
    run_close(run);
    harness_target(sample_save("inputs.txt", sample_keep(&text)), use_replay, NULL);
    harness_target(sample_save(".home/.local/share/warren/records.json",
                               source_file("tests/shell/fixtures/records-1.json")),
                   use_records, NULL);
}
