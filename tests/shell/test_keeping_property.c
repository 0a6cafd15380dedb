/* Two people share a user folder and do things at random. Whatever either has played for over ten
 * seconds must stay within reach: in a replay always, and in an autosave unless it was killed or
 * rewound, until it is deleted or its first level has all the autosaves that it may have. */
#include "shell/person.h"

#include "base/random.h"
#include "base/text.h"
#include "runtime/replay/recording_file.h"

#include <string.h>
#include <xxhash.h>

enum { SEEDS = 6, ACTS = 90, INSTANCES = 2, MAX_FILES = 2 * ACTS };
enum { LONG_PLAY_TICKS = 10 * TOY_TICKS_PER_SECOND };

/* The first two have one name, and the last two nearly one content. */
static const struct {
    const char *name, *maze;
} rooms[] = {
    {"a/room.toy", "- -\n########\n#P.....#\n#......#\n#......#\n"},
    {"b/room.toy", "- -\n########\n#.P....#\n#......#\n#......#\n"},
    {"b/hall.toy", "- -\n########\n#.P....#\n#......#\n#.....##\n"},
};

/* Some play, known by its level and its inputs. */
typedef struct {
    uint64_t level, inputs;
    uint32_t ticks;
    bool is_autosaved;
} Promise;

typedef struct {
    Recording recordings[MAX_FILES];
    size_t count;
} Stored;

typedef struct {
    uint32_t first_seed, seed;
    int act;
    Shell *instances[INSTANCES];
    Promise promises[ACTS + INSTANCES];
    size_t promise_count;
    bool has_deleted; /* In this act. */
} Story;

static size_t autosaves_checked, kills_checked, limits_met;

static uint64_t level_of(const Recording *recording)
{
    size_t count = 0;
    return recording_splits(recording, &count)->identity;
}

static uint64_t hash_inputs(const Recording *recording, uint32_t ticks)
{
    uint64_t hash = 0;
    for (uint32_t tick = 1; tick <= ticks; tick++) {
        uint32_t buttons = recording_inputs(recording, tick)->buttons;
        hash = XXH3_64bits_withSeed(&buttons, sizeof buttons, hash);
    }
    return hash;
}

/* Call before the run is left. Its last second is the stated limit of what may be lost. */
static void promise(Story *story, bool is_autosaved)
{
    if (!shell_run(shell) || session()->progress.tick <= LONG_PLAY_TICKS) {
        return;
    }
    const Recording *recording = run_recording(shell_run(shell));
    uint32_t ticks = session()->progress.tick - TOY_TICKS_PER_SECOND;
    story->promises[story->promise_count++] =
        (Promise){level_of(recording), hash_inputs(recording, ticks), ticks, is_autosaved};
}

static void read_folder(Stored *stored, const char *folder, FileKind kind)
{
    NameList list = {0};
    Error error;
    file_list(folder, test_arena(), &list, &error);
    for (size_t i = 0; i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        if (kind == FILE_KIND_SAVE && !strstr(list.names[i], "auto-")) {
            continue;
        }
        REQUIRE(path_join(path, folder, list.names[i]) && stored->count < MAX_FILES, "too many");
        Recording *recording = &stored->recordings[stored->count++];
        REQUIRE_OK(recording_read(recording, test_read(path), kind, &toy_search, &error), error);
    }
}

static void free_stored(Stored *stored)
{
    while (stored->count > 0) {
        recording_free(&stored->recordings[--stored->count]);
    }
}

static bool holds(const Stored *stored, const Promise *play)
{
    for (size_t i = 0; i < stored->count; i++) {
        const Recording *recording = &stored->recordings[i];
        if (level_of(recording) == play->level && recording->length >= play->ticks &&
            hash_inputs(recording, play->ticks) == play->inputs) {
            return true;
        }
    }
    return false;
}

static size_t count_of_level(const Stored *stored, uint64_t level)
{
    size_t count = 0;
    for (size_t i = 0; i < stored->count; i++) {
        count += level_of(&stored->recordings[i]) == level;
    }
    return count;
}

static void check_promises(Story *story, size_t made_before)
{
    static Stored replays;
    static Stored autosaves;
    read_folder(&replays, user_file(REPLAYS_FOLDER), FILE_KIND_REPLAY);
    read_folder(&replays, test_temp_path("named"), FILE_KIND_REPLAY);
    read_folder(&autosaves, user_file("saves"), FILE_KIND_SAVE);
    for (size_t i = 0; i < story->promise_count; i++) {
        Promise *play = &story->promises[i];
        size_t of_level = count_of_level(&autosaves, play->level);
        /* One more place is for the timed save. */
        assert_true(of_level <= AUTOSAVES_MAX_FOR_START + 1);
        REQUIRE(holds(&replays, play), "seed %u, act %d: play %zu is in no replay",
                story->first_seed, story->act, i);
        autosaves_checked += play->is_autosaved;
        if (play->is_autosaved && !holds(&autosaves, play)) {
            bool met_limit = i < made_before && of_level >= AUTOSAVES_MAX_FOR_START;
            REQUIRE(met_limit || story->has_deleted, "seed %u, act %d: play %zu is in no autosave",
                    story->first_seed, story->act, i);
            limits_met += met_limit;
            play->is_autosaved = false;
        }
    }
    free_stored(&replays);
    free_stored(&autosaves);
}

static int32_t pick(Story *story, size_t count)
{
    return random_between(&story->seed, 0, (int32_t)count - 1);
}

static const char *any_save(Story *story)
{
    size_t count = 0;
    const SaveInfo *saves = saves_list(test_arena(), &count);
    return count > 0 ? saves[pick(story, count)].path : NULL;
}

static void start_level(Story *story)
{
    promise(story, true);
    drop(test_temp_path(rooms[pick(story, COUNT_OF(rooms))].name));
    menu_close_all(shell);
}

static void start_warren(Story *story)
{
    launch();
    if (random_one_in(&story->seed, 3)) {
        char name[SAVE_SLOT_MAX_BYTES];
        text_format(name, sizeof name, "named/run%d.wrn", story->act);
        shell->options.record_path = test_temp_path(name);
    }
    if (find_row("Continue") && random_one_in(&story->seed, 2)) {
        choose("Continue");
        assert_non_null(shell_run(shell));
    } else {
        start_level(story);
    }
}

static void load(Story *story, const char *path)
{
    if (path && file_exists(path)) {
        promise(story, true);
        assert_true(shell_load(shell, path));
    }
}

/* Going back less than ten seconds is a way of deleting that much. */
static void rewind_game(Story *story)
{
    int32_t milliseconds = pick(story, 20000);
    if (milliseconds > 10000) {
        promise(story, false);
    }
    play_seek_by(shell, -milliseconds);
}

static void delete_a_save(Story *story)
{
    const char *path = any_save(story);
    story->has_deleted = path && remove(path) == 0;
}

static void do_something(Story *story)
{
    /* A step first, so that this play is new even if its last autosave has been deleted. */
    for (int32_t steps = 1 + pick(story, 100); steps > 0; steps--) {
        walk((char[]){"lrud"[pick(story, 4)], '\0'});
    }
    switch (pick(story, 10)) {
    case 0:
        start_level(story);
        break;
    case 1:
        tap(KEY_FUNCTION(5));
        break;
    case 2:
        load(story, user_file("saves/quick-toy.wsv"));
        break;
    case 3:
        load(story, any_save(story));
        break;
    case 4:
        promise(story, true);
        restart_run();
        break;
    case 5:
        promise(story, true);
        quit();
        break;
    case 6:
        promise(story, false);
        kills_checked += session()->progress.tick > LONG_PLAY_TICKS;
        be_killed();
        break;
    case 7:
        rewind_game(story);
        break;
    case 8:
        delete_a_save(story);
        break;
    default:
        tap(KEY_ESCAPE);
        choose("Save");
        choose("New save");
        choose("Save");
    }
}

static void tell_story(uint32_t seed)
{
    Story story = {.first_seed = seed, .seed = seed};
    Error error;
    REQUIRE_OK(file_make_folders(test_temp_path("named"), &error), error);
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        test_temp_file(rooms[i].name, rooms[i].maze, strlen(rooms[i].maze));
    }
    for (; story.act < ACTS + INSTANCES; story.act++) {
        bool is_ending = story.act >= ACTS;
        Shell **instance = &story.instances[is_ending ? story.act - ACTS : pick(&story, INSTANCES)];
        size_t made_before = story.promise_count;
        story.has_deleted = false;
        shell = *instance;
        if (is_ending && shell) {
            promise(&story, true);
            quit();
        } else if (shell) {
            do_something(&story);
        } else if (!is_ending) {
            start_warren(&story);
        }
        *instance = shell;
        check_promises(&story, made_before);
    }
    assert_string_equal(toy_take_warnings(), "");
}

TEST(no_long_play_becomes_unreachable)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        tell_story(seed);
        test_tear_down(NULL);
        assert_int_equal(test_set_up(NULL), 0);
    }
    REQUIRE(autosaves_checked > 0 && kills_checked > 0 && limits_met > 0, "too little was tried");
}
