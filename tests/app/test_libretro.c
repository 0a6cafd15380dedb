/* The core, driven as a front end would drive it. */
#include "base/text.h"
#include "base/writer.h"
#include "games/cosmo/made_files.h"
#include "gfx/canvas.h"
#include "runtime/session/builtin.h"
#include "support/test.h"

#include <dlfcn.h>
#include <libretro.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#define CORE(name) ((__typeof__(&retro_##name))symbol("retro_" #name))
#define BIT(name) (1U << RETRO_DEVICE_ID_JOYPAD_##name)

enum { PADS = 4, HEARD_ONLY = 2, SEEN_AND_HEARD = 3 };

static struct {
    const char *const *choices; /* Keys and values in turn. */
    const struct retro_variable *variables;
    char message[ERROR_MAX_BYTES];
    int wanted;
    uint32_t buttons[PADS];
    Canvas frame;
    size_t audio_frames;
    uint64_t loudness;
    Writer *tape; /* For what is heard, or NULL. */
} front;

static void (*symbol(const char *name))(void)
{
    static void *core;
    core = core ? core : dlopen(WARREN_CORE, RTLD_NOW);
    void *address = core ? dlsym(core, name) : NULL;
    REQUIRE(address, "%s", dlerror());
    void (*function)(void) = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

static bool environment(unsigned command, void *data)
{
    struct retro_variable *variable = data;
    switch (command) {
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        front.variables = data;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        for (const char *const *pair = front.choices; *pair; pair += 2) {
            variable->value = strcmp(pair[0], variable->key) == 0 ? pair[1] : variable->value;
        }
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        return text_copy(front.message, sizeof front.message, ((struct retro_message *)data)->msg);
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = front.wanted;
        return true;
    default:
        return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    }
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    front.frame = (Canvas){(Colour *)pixels, (int32_t)width, (int32_t)height, (int32_t)pitch / 4};
}

static size_t sound(const int16_t *points, size_t count)
{
    front.audio_frames += count;
    if (front.tape) {
        writer_put(front.tape, points, 2 * count * sizeof *points);
    }
    for (size_t i = 0; i < 2 * count; i++) {
        front.loudness += (uint64_t)abs(points[i]);
    }
    return count;
}

static void poll(void)
{
}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    (void)index;
    return (int16_t)(device == RETRO_DEVICE_JOYPAD && front.buttons[port] >> id & 1);
}

static bool load(const char *path, const char *const *choices)
{
    CORE(deinit)();
    memset(&front, 0, sizeof front);
    front.choices = choices;
    front.wanted = SEEN_AND_HEARD;
    CORE(set_environment)(environment);
    CORE(set_video_refresh)(show);
    CORE(set_audio_sample_batch)(sound);
    CORE(set_input_poll)(poll);
    CORE(set_input_state)(input);
    CORE(init)();
    return CORE(load_game)(path ? &(struct retro_game_info){.path = path} : NULL);
}

#define LOAD(path, ...)                                                                            \
    REQUIRE(load(path, (const char *const[]){__VA_ARGS__, NULL}), "%s", front.message)

/* Gives the hash of the last frame, which alone is drawn. */
static uint64_t hold(uint32_t buttons, int32_t frames)
{
    front.buttons[0] = buttons;
    while (frames-- > 0) {
        front.wanted = frames ? SEEN_AND_HEARD - 1 : SEEN_AND_HEARD;
        CORE(run)();
    }
    return canvas_hash(&front.frame);
}

static Bytes save(void)
{
    size_t size = CORE(serialize_size)();
    uint8_t *state = ARENA_NEW(test_arena(), uint8_t, size);
    REQUIRE(CORE(serialize)(state, size), "%s", front.message);
    return (Bytes){state, size};
}

static void restore(Bytes state)
{
    REQUIRE(CORE(unserialize)(state.data, state.size), "%s", front.message);
}

static void expect_states_to_repeat(void)
{
    hold(0, 61);
    Bytes state = save();
    uint64_t next = hold(BIT(RIGHT), 1);
    uint64_t later = hold(BIT(RIGHT) | BIT(B), 29);
    restore(state);
    assert_memory_equal(save().data, state.data, state.size);
    assert_int_equal(hold(BIT(RIGHT), 1), next);
    assert_int_equal(hold(BIT(RIGHT) | BIT(B), 29), later);
    restore(state);
    assert_int_not_equal(hold(0, 30), later);
    assert_int_equal(front.audio_frames, (61 + 3 * 30) * 48000 / 60);
    assert_true(front.loudness > 0);
}

TEST(every_game_plays_and_goes_on_alike_from_a_state)
{
    LOAD(NULL, "warren_game", "jj2");
    expect_states_to_repeat();
    LOAD(NULL, "warren_game", "romp", "warren_screen", "320x240");
    expect_states_to_repeat();
    made_install(1);
    LOAD(test_temp_path("COSMO1.STN"), "warren_cosmo_screens", "off");
    expect_states_to_repeat();
    assert_true(front.frame.width == 320 && front.frame.height == 200);
}

TEST(a_tap_between_two_slow_ticks_is_not_lost)
{
    made_install(1);
    LOAD(test_temp_path("COSMO1.VOL"), "warren_cosmo_screens", "off");
    hold(0, 56);
    Bytes state = save();
    uint64_t still = hold(0, 13);
    for (int32_t wait = 0; wait < 6; wait++) {
        restore(state);
        hold(0, wait + 1);
        hold(BIT(B), 1);
        assert_int_not_equal(hold(0, 11 - wait), still);
    }
}

TEST(the_fourth_pad_moves_the_fourth_player)
{
    LOAD(NULL, "warren_players", "4");
    hold(0, 90);
    Bytes state = save();
    uint64_t views[2];
    for (size_t i = 0; i < 2; i++) {
        restore(state);
        front.buttons[3] = i ? BIT(RIGHT) : 0;
        hold(0, 60);
        Canvas *frame = &front.frame;
        Canvas quarter = canvas_part(frame, (Rect){frame->width / 2, frame->height / 2,
                                                   frame->width / 2, frame->height / 2});
        views[i] = canvas_hash(&quarter);
    }
    assert_int_not_equal(views[0], views[1]);
}

TEST(options_are_offered_and_a_state_brings_its_own_back)
{
    LOAD(NULL, "warren_jj2_character", "spaz");
    const struct retro_variable *variable = front.variables;
    while (variable->key && strcmp(variable->key, "warren_jj2_rules") != 0) {
        variable++;
    }
    assert_string_equal(variable->value, "Jazz Jackrabbit 2: Rules (restart); classic|reforged");
    hold(0, 60);
    Bytes state = save();
    uint64_t as_spaz = hold(0, 1);
    LOAD(NULL, "warren_jj2_character", "jazz");
    assert_int_not_equal(hold(0, 61), as_spaz);
    restore(state);
    assert_int_equal(hold(0, 1), as_spaz);
}

TEST(a_state_of_the_first_version_loads)
{
    LOAD(NULL, "warren_game", "jj2");
    Bytes stored = test_read(test_source_path("tests/app/fixtures/core-1.state"));
    restore(stored);
    assert_memory_equal(save().data + 16, stored.data + 16, 32);
}

TEST(bad_content_and_bad_states_are_named_and_change_nothing)
{
    assert_false(load(test_temp_file("notes.bin", "x", 1), (const char *const[]){NULL}));
    assert_contains(front.message, "notes.bin");
    LOAD(NULL, "warren_game", "romp");
    Bytes of_romp = save();
    LOAD(NULL, "warren_game", "jj2");
    hold(0, 5);
    Bytes state = save();
    uint8_t *damaged = arena_copy(test_arena(), state.data, state.size);
    damaged[200]++;
    assert_false(CORE(unserialize)(damaged, state.size));
    assert_contains(front.message, "damaged");
    assert_false(CORE(unserialize)(of_romp.data, of_romp.size));
    assert_contains(front.message, "not of Jazz Jackrabbit 2");
    assert_memory_equal(save().data, state.data, state.size);
    CORE(deinit)();
}

/* One frame, as RetroArch runs it ahead with a single copy of the core. */
static void run_ahead(uint32_t buttons, int32_t frames_ahead)
{
    static uint8_t *state;
    size_t size = CORE(serialize_size)();
    state = realloc(state, size);
    front.buttons[0] = buttons;
    for (int32_t frame = 0; frame <= frames_ahead; frame++) {
        front.wanted = frame == frames_ahead ? HEARD_ONLY : 0;
        CORE(run)();
        if (frame == 0) {
            assert_true(CORE(serialize)(state, size));
        }
    }
    if (frames_ahead > 0) {
        restore((Bytes){state, size});
    }
}

/* All that a press of jump adds to the music of the next frames. */
static int64_t loudness_of_jump(int32_t frames_ahead)
{
    Writer tapes[2] = {{0}};
    for (uint32_t jumps = 0; jumps < 2; jumps++) {
        LOAD(NULL, "warren_game", "jj2");
        hold(0, 120);
        front.tape = &tapes[jumps];
        for (int32_t frame = 0; frame < 20; frame++) {
            run_ahead(jumps && frame >= 4 ? BIT(B) : 0, frames_ahead);
        }
        front.tape = NULL;
    }
    assert_int_equal(tapes[0].size, 20 * 48000 / 60 * 2 * sizeof(int16_t));
    const int16_t *without = (const int16_t *)tapes[0].data;
    const int16_t *with = (const int16_t *)tapes[1].data;
    int64_t loudness = 0;
    for (size_t i = 0; i < tapes[0].size / sizeof *with; i++) {
        loudness += abs(with[i] - without[i]);
    }
    writer_free(&tapes[0]);
    writer_free(&tapes[1]);
    return loudness;
}

TEST(with_run_ahead_a_press_makes_its_sound_once)
{
    int64_t plain = loudness_of_jump(0);
    assert_true(plain > 0);
    assert_in_range(loudness_of_jump(1), plain * 99 / 100, plain * 101 / 100);
    assert_in_range(loudness_of_jump(3), plain * 99 / 100, plain * 101 / 100);
}

TEST(frames_without_audio_leave_the_next_sounding_the_same)
{
    uint64_t loudness[2];
    for (size_t is_heard = 0; is_heard < 2; is_heard++) {
        LOAD(NULL, "warren_game", "jj2");
        hold(0, 120);
        front.buttons[0] = BIT(B);
        front.wanted = is_heard ? HEARD_ONLY : 0;
        CORE(run)();
        CORE(run)();
        front.loudness = 0;
        hold(BIT(B), 5);
        loudness[is_heard] = front.loudness;
    }
    assert_int_equal(loudness[0], loudness[1]);
}

static const char *zip_up(const char *zip_name, const char *const *names)
{
    const char *path = test_temp_path(zip_name);
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    for (; *names; names++) {
        char inner[PATH_MAX_BYTES];
        path_join(inner, "Game", *names);
        assert_true(
            zip_file_add(zip, inner, zip_source_file(zip, test_temp_path(*names), 0, -1), 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    return path;
}

TEST(a_file_inside_a_zip_is_loaded)
{
    made_install(1);
    char path[PATH_MAX_BYTES];
    const char *zip = zip_up("No. #1.ZIP", (const char *const[]){"COSMO1.STN", "COSMO1.VOL", NULL});
    text_format(path, sizeof path, "%s#Game/COSMO1.STN", zip);
    LOAD(path, "warren_cosmo_screens", "off");
    hold(0, 1);
    assert_int_equal(front.frame.width, 320);

    text_format(path, sizeof path, "%s#Game/Absent.j2l", zip);
    assert_false(load(path, (const char *const[]){NULL}));
    assert_contains(front.message, "Absent");
}

TEST(a_level_inside_a_zip_plays_as_it_does_loose)
{
    const char *const names[] = {"First.j2l", "Second.j2l", NULL};
    const char *const models[] = {"Toad1.j2l", "Toad2.j2l"};
    for (size_t i = 0; i < builtin_file_count; i++) {
        for (size_t level = 0; level < COUNT_OF(models); level++) {
            const MemoryFile *file = &builtin_files[i];
            if (strcmp(file->name, models[level]) == 0) {
                test_temp_file(names[level], file->bytes.data, file->bytes.size);
            }
        }
    }
    const char *zip = zip_up("game.zip", names);
    uint64_t pictures[COUNT_OF(models)];
    for (size_t level = 0; level < COUNT_OF(models); level++) {
        LOAD(test_temp_path(names[level]), NULL);
        pictures[level] = hold(BIT(RIGHT), 300);
        assert_true(disk_remove(test_temp_path(names[level])));
        char path[PATH_MAX_BYTES];
        text_format(path, sizeof path, "%s#Game/%s", zip, names[level]);
        LOAD(path, NULL);
        assert_true(hold(BIT(RIGHT), 300) == pictures[level]);
    }
    assert_true(pictures[0] != pictures[1]);
}

TEST(numbers_are_offered_in_round_steps)
{
    LOAD(NULL, "warren_game", "jj2");
    const struct retro_variable *variable = front.variables;
    while (!strstr(variable->value, "Points to win")) {
        variable++;
    }
    assert_contains(variable->value, "; 0|1|2|3|4|5|");
    assert_contains(variable->value, "|20|25|30|");
    assert_contains(variable->value, "|900|950|999");
}
