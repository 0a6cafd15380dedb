/* What the public header tells a bot, and its replays. */
#include "base/text.h"
#include "files/file.h"
#include "support/test.h"
#include "warren/warren.h"

#include <string.h>

#define FLAT "ticks 1\nsolid 0 42 255 63\nstart 60 41\n"

static const WarrenInput right = {WARREN_BUTTON_RIGHT};
static const WarrenInput jump = {WARREN_BUTTON_JUMP};

static Warren *open_game(const char *path, const char *setting)
{
    WarrenError error;
    Warren *game = warren_open(path, (const char *[]){setting, NULL}, &error);
    REQUIRE_OK(game, error);
    return game;
}

static Warren *open_scenario(const char *text)
{
    Warren *game = open_game(test_temp_file("made.scn", text, strlen(text)), NULL);
    warren_hold(game, NULL, 30);
    return game;
}

/* NULL if there is none. */
static const WarrenEvent *find_event(const Warren *game, WarrenEventKind kind, const char *name)
{
    const WarrenEvent *events = NULL;
    size_t count = warren_events(game, &events);
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == (int32_t)kind && strcmp(events[i].name, name) == 0) {
            return &events[i];
        }
    }
    return NULL;
}

TEST(many_ticks_in_a_call_are_the_same_ticks)
{
    Warren *single = open_game("jj2", NULL);
    Warren *many = open_game("jj2", NULL);
    WarrenInput inputs[100];
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        inputs[i] = i % 7 < 2 ? jump : right;
        warren_step(single, &inputs[i]);
    }
    for (int i = 0; i < 50; i++) {
        warren_step(single, &right);
    }
    assert_int_equal(warren_play(many, inputs, COUNT_OF(inputs)), 100);
    assert_int_equal(warren_hold(many, &right, 50), 50);
    assert_int_equal(warren_hash(many), warren_hash(single));
    warren_close(single);
    warren_close(many);
}

TEST(a_reset_is_a_new_game_with_that_seed)
{
    Warren *used = open_game("jj2", NULL);
    Warren *fresh = open_game("jj2", "seed=7");
    assert_int_not_equal(warren_hash(used), warren_hash(fresh));
    warren_hold(used, &right, 200);
    assert_true(warren_reset(used, 7, NULL));
    assert_int_equal(warren_hash(used), warren_hash(fresh));
    assert_true(warren_motion(used, 0).x == warren_motion(fresh, 0).x);
    warren_close(used);
    warren_close(fresh);
}

TEST(a_jump_has_speed_and_leaves_the_ground_and_lands)
{
    Warren *game = open_scenario(FLAT);
    double floor_y = warren_motion(game, 0).y;
    warren_step(game, &jump);
    WarrenMotion motion = warren_motion(game, 0);
    assert_true(motion.speed_y < -5 && motion.y < floor_y && !motion.on_ground);
    assert_int_equal(find_event(game, WARREN_EVENT_LEFT_GROUND, "")->tick, 31);
    warren_hold(game, NULL, 100);
    assert_null(find_event(game, WARREN_EVENT_LEFT_GROUND, ""));
    assert_non_null(find_event(game, WARREN_EVENT_LANDED, ""));
    warren_close(game);
}

TEST(objects_come_nearest_first_and_a_taken_one_is_an_item)
{
    Warren *game =
        open_scenario(FLAT "event 63 41 red-gem\nevent 52 41 lizard\nevent 90 41 carrot\n");
    WarrenObject objects[4];
    assert_int_equal(warren_objects(game, 0, 400, objects, 4), 2);
    assert_int_equal(objects[0].role, WARREN_OBJECT_PICKUP);
    assert_int_equal(objects[0].dx, 63 * 32 + 16 - warren_observe(game, 0).x);
    assert_string_equal(objects[0].name, "red-gem");
    assert_int_equal(objects[1].role, WARREN_OBJECT_ENEMY);
    assert_string_equal(objects[1].name, "lizard");
    assert_int_equal(objects[2].role, WARREN_OBJECT_NONE);
    assert_int_equal(warren_objects(game, 0, 400, objects, 1), 1);
    assert_int_equal(objects[0].role, WARREN_OBJECT_PICKUP);

    warren_hold(game, &right, 60);
    assert_int_equal(find_event(game, WARREN_EVENT_ITEM, "red-gems")->amount, 1);
    WarrenItem items[5];
    assert_true(warren_inventory(game, 0, items, COUNT_OF(items)) > COUNT_OF(items));
    assert_string_equal(items[4].name, "red-gems");
    assert_int_equal(items[4].count, 1);
    assert_int_equal(items[2].count, warren_observe(game, 0).score);
    assert_int_equal(warren_objects(game, 0, 150, objects, 4), 0);
    warren_close(game);
}

TEST(tiles_lie_around_the_player)
{
    Warren *game = open_scenario(FLAT "event 61 40 exit\nevent 58 42 hurt\n");
    uint8_t tiles[3][5];
    assert_true(warren_tiles(game, 0, &tiles[0][0], 5, 3));
    const uint8_t solid = WARREN_TILE_SOLID;
    const uint8_t expected[3][5] = {{0, 0, 0, WARREN_TILE_EXIT, 0},
                                    {0},
                                    {solid | WARREN_TILE_HURTS, solid, solid, solid, solid}};
    assert_memory_equal(tiles, expected, sizeof tiles);
    assert_false(warren_tiles(game, 1, &tiles[0][0], 5, 3));
    warren_close(game);
}

TEST(cosmo_stands_on_something_and_walks_a_cell_at_a_time)
{
    Warren *game = open_game(test_data_path("cosmo"), "level=A1");
    warren_hold(game, NULL, 60);
    uint8_t tiles[3];
    assert_true(warren_tiles(game, 0, tiles, 1, 3));
    assert_int_equal(tiles[1], 0);
    assert_true(tiles[2] & (WARREN_TILE_SOLID | WARREN_TILE_PARTLY_SOLID));
    assert_true(warren_motion(game, 0).on_ground);
    warren_hold(game, &right, 3);
    assert_true(warren_motion(game, 0).speed_x == 1);
    WarrenObject nearest;
    assert_int_equal(warren_objects(game, 0, 100, &nearest, 1), 1);
    warren_close(game);
}

TEST(a_scaled_picture_is_the_mean_of_the_view)
{
    enum { SIDE = 84, FACTOR = 3, VIEW = SIDE * FACTOR };
    Warren *game = open_game("jj2", NULL);
    warren_hold(game, &right, 100);
    uint32_t *view = ARENA_NEW(test_arena(), uint32_t, VIEW * VIEW);
    uint8_t *small = ARENA_NEW(test_arena(), uint8_t, SIDE * SIDE * 3);
    uint8_t *bare = ARENA_NEW(test_arena(), uint8_t, SIDE * SIDE * 3);
    WarrenPicture picture = {SIDE, SIDE, .with_hud = true, .view_width = VIEW, .view_height = VIEW};
    assert_true(warren_draw(game, 0, 1, view, VIEW, VIEW, VIEW, NULL));
    assert_true(warren_draw_scaled(game, 0, &picture, small, NULL));
    for (int i = 0; i < SIDE * SIDE * 3; i++) {
        const uint32_t *corner = view + (i / 3 / SIDE * VIEW + i / 3 % SIDE) * FACTOR;
        int sum = 0;
        for (int j = 0; j < FACTOR * FACTOR; j++) {
            sum += (uint8_t)(corner[j / FACTOR * VIEW + j % FACTOR] >> (16 - 8 * (i % 3)));
        }
        assert_int_equal(small[i], (sum + 4) / 9);
    }
    picture.with_hud = false;
    assert_true(warren_draw_scaled(game, 0, &picture, bare, NULL));
    assert_memory_not_equal(small, bare, (size_t)SIDE * SIDE * 3);
    warren_close(game);
}

static Bytes snapshot_of(const Warren *game)
{
    size_t size = warren_snapshot(game, NULL, 0);
    uint8_t *bytes = ARENA_NEW(test_arena(), uint8_t, size);
    return (Bytes){bytes, warren_snapshot(game, bytes, size)};
}

TEST(a_replay_follows_the_branch_that_was_restored)
{
    WarrenError error;
    Warren *game = open_game("jj2", "record=on");
    warren_reset(game, 3, NULL);
    warren_hold(game, &right, 80);
    warren_hold(game, &jump, 20);
    Bytes best = snapshot_of(game);
    warren_reset(game, 4, NULL);
    warren_hold(game, &jump, 300);
    REQUIRE_OK(warren_restore(game, best.data, best.size, &error), error);
    warren_hold(game, NULL, 10);
    uint64_t hash = warren_hash(game);
    const char *path = test_temp_file("bot.wrn", "", 0);
    REQUIRE_OK(warren_write_replay(game, path, &error), error);
    assert_int_equal(warren_hash(game), hash);
    warren_close(game);

    Warren *again = warren_open_replay(path, NULL, &error);
    REQUIRE_OK(again, error);
    const WarrenInput *inputs = NULL;
    assert_int_equal(warren_replay_inputs(again, &inputs), 110);
    assert_int_equal(warren_observe(again, 0).tick, 0);
    warren_play(again, inputs, 110);
    assert_int_equal(warren_hash(again), hash);
    warren_close(again);
    assert_null(warren_open_replay(path, (const char *[]){"seed=1", NULL}, &error));
    assert_contains(error.message, "has its own");
}

TEST(a_mutator_runs_in_the_library_and_in_its_replay)
{
    static const char source[] = "void onPlayer(jjPLAYER@ play) { play.score += 50; }";
    char setting[PATH_MAX_BYTES];
    text_format(setting, sizeof setting, "mutator=%s",
                test_temp_file("rich.mut", source, strlen(source)));
    WarrenError error;
    Warren *game = warren_open("jj2", (const char *[]){setting, "record=on", NULL}, &error);
    REQUIRE_OK(game, error);
    warren_hold(game, NULL, 10);
    const char *path = test_temp_file("rich.wrn", "", 0);
    REQUIRE_OK(warren_write_replay(game, path, &error), error);
    warren_close(game);
    game = warren_open_replay(path, NULL, &error);
    REQUIRE_OK(game, error);
    warren_hold(game, NULL, 10);
    assert_int_equal(warren_observe(game, 0).score, 500);
    warren_close(game);
}

TEST(romps_inventory_has_the_observed_score_from_the_first_card_to_the_ending)
{
    WarrenError error;
    Warren *game = warren_open_replay(test_source_path("tests/games/romp/fixtures/all-doors.wrn"),
                                      NULL, &error);
    REQUIRE_OK(game, error);
    const WarrenInput *inputs = NULL;
    uint32_t ticks = warren_replay_inputs(game, &inputs);
    WarrenItem items[3] = {0};
    for (uint32_t i = 0; i < ticks; i++) {
        warren_step(game, &inputs[i]);
        warren_inventory(game, 0, items, COUNT_OF(items));
        assert_int_equal(items[2].count, warren_observe(game, 0).score);
    }
    assert_true(items[2].count > 0);
    warren_close(game);
}
