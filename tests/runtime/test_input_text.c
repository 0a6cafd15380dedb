#include "base/random.h"
#include "runtime/replay/input_text.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <string.h>

#define HEAD "warren-inputs 1\ngame toy\nlevel first.toy\n"

static Run *import(const char *text, Error *error)
{
    return run_open_replay(test_temp_file("in.txt", text, strlen(text)), &toy_search, error);
}

static const char *export(const Run *run)
{
    Writer text = {0};
    input_text_write(run_recording(run), &text);
    const char *copy = arena_copy(test_arena(), text.data, text.size);
    writer_free(&text);
    return copy;
}

TEST(version_1_is_read_and_written_alike)
{
    toy_copy_levels();
    Error error;
    const char *text = (const char *)test_read(toy_copy_fixture("format-1.txt")).data;
    Run *run = import(text, &error);
    REQUIRE_OK(run, error);
    assert_string_equal(export(run), text);
    const WarrenInput *input = recording_inputs(run_recording(run), 15);
    assert_int_equal(input->move_y, -3);
    assert_int_equal(input->mouse_x, 300);
    run_close(run);
}

static WarrenInput any_input_that_stays(uint32_t *seed)
{
    uint32_t words[] = {random_next(seed), random_next(seed), random_next(seed)};
    WarrenInput input;
    memcpy(&input, words, sizeof input);
    input.buttons &= ~(uint32_t)WARREN_BUTTON_RIGHT;
    return input;
}

TEST(any_inputs_of_two_players_survive_both_forms)
{
    enum { TICKS = 200, PLAYERS = 2 };
    toy_copy_levels();
    Error error;
    Run *run = import(HEAD "players 2\nseed 4294967295\n", &error);
    REQUIRE_OK(run, error);
    run_take_over(run);
    WarrenInput inputs[TICKS][PLAYERS];
    uint32_t seed = 1;
    for (size_t i = 0; i < TICKS; i++) {
        inputs[i][0] = i % 3 ? inputs[i - 1][0] : any_input_that_stays(&seed);
        inputs[i][1] = i % 2 ? inputs[i - 1][1] : any_input_that_stays(&seed);
        inputs[i][1].buttons |= i == 0 ? UINT32_MAX : 0;
        run_step(run, inputs[i]);
    }
    REQUIRE_OK(run_write_replay(run, test_temp_path("two.wrn"), &error), error);
    run_close(run);
    run = run_open_replay(test_temp_path("two.wrn"), &toy_search, &error);
    REQUIRE_OK(run, error);
    Run *again = import(export(run), &error);
    REQUIRE_OK(again, error);
    assert_int_equal(run_recording(again)->setup.seed, UINT32_MAX);
    assert_int_equal(run_length(again), TICKS);
    assert_memory_equal(recording_inputs(run_recording(again), 1), inputs, sizeof inputs);
    run_close(run);
    run_close(again);
}

TEST(it_takes_what_editors_save)
{
    toy_copy_levels();
    Error error;
    Run *run = import("\xEF\xBB\xBF# mine\r\nWarren-Inputs 1\r\n\r\nGAME Toy\r\n"
                      "level\tfirst.toy\r\n  8  Right # go\r\n2",
                      &error);
    REQUIRE_OK(run, error);
    assert_int_equal(run_length(run), 10);
    assert_int_equal(recording_inputs(run_recording(run), 8)->buttons, WARREN_BUTTON_RIGHT);
    run_close(run);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "in.txt:1: a text of inputs starts with 'warren-inputs 1'"},
        {"warren-inputs 2\n", "in.txt:1: version 2 needs a newer Warren"},
        {"warren-inputs 1\ngame chess\n", "in.txt:2: there is no game 'chess'"},
        {"warren-inputs 1\ngame toy\n5 left\n", "there is no 'level NAME' line"},
        {HEAD "5 rihgt\n", "in.txt:4: 'rihgt' is not a button"},
        {HEAD "5 move=128,0\n", "in.txt:4: 'move=128,0' is not"},
        {HEAD "0 left\n", "in.txt:4: expected a setting, or 1 to"},
        {HEAD "16777216\n1\n", "in.txt:5: more than 16777216 ticks"},
        {HEAD "1 left\n| right\n", "in.txt:5: '|' is for the next player"},
        {HEAD "1 left\nseed 3\n", "in.txt:5: settings come before"},
        {HEAD "option hat on\n", "in.txt:4: Toy has no option 'hat'"},
        {HEAD "players 3\n", "in.txt:4: players"},
    };
    toy_copy_levels();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(import(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(inputs_after_the_end_of_the_game_are_reported)
{
    toy_copy_levels();
    Error error;
    Run *run = import(HEAD "100 right\n", &error);
    REQUIRE_OK(run, error);
    assert_contains(toy_take_warnings(), "the game ends at tick 80; 20 more ticks");
    run_close(run);
}

TEST(an_empty_seats_character_does_not_tell_runs_apart)
{
    const Game *game = search_find_game(&(Search){0}, "jj2");
    Setup plain = game_default_setup(game);
    Setup other = plain;
    Error error;
    REQUIRE_OK(setup_set(&other, game, "character-3", "jazz", &error), error);
    for (uint8_t players = 1; players <= 3; players++) {
        plain.player_count = other.player_count = players;
        assert_int_equal(setups_play_alike(&plain, &other, game), players < 3);
    }
}

TEST(a_button_is_still_known_by_its_number)
{
    WarrenInput input;
    Error error;
    REQUIRE_OK(input_text_parse_words("bit13", &input, &error), error);
    assert_int_equal(input.buttons, WARREN_BUTTON_LEAVE_LEVEL);
}
