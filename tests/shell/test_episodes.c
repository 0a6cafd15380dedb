/* Whole episodes, from launch to their endings, by keys and menus alone.
 *
 * A careless player loses every life. From there the route finder says what to press in each
 * level, and those keys are pressed, tick by tick.
 */
#include "shell/presenting.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/clock.h"
#include "runtime/replay/verify.h"
#include "solver/solver.h"

#include <string.h>

enum { MOVE_MS = 400, PATIENCE_MOVES = 9000, LINGER_MOVES = 200 };

static const char *picture_prefix;

static void show(const char *what)
{
    char name[UI_TEXT_MAX_BYTES];
    text_format(name, sizeof name, "%s-%s", picture_prefix, what);
    look_at_every_size(name);
}

static Observation hero(void)
{
    return play_observe(&shell->play);
}

/* He never fires, and hangs about wherever he was last hurt. */
static void blunder_until_dead(void)
{
    static uint32_t seed = 1;
    int32_t hurt_x = -1;
    for (int32_t moves = 0, since_hurt = 0; !hero().is_dead; moves++, since_hurt++) {
        REQUIRE(moves < PATIENCE_MOVES && !title()[0], "he does not die, at %d,%d after %d moves",
                hero().x, hero().y, moves);
        Observation before = hero();
        bool lingers = hurt_x >= 0 && since_hurt < LINGER_MOVES;
        /* He mostly heads right, but turns back from wherever he has met nothing for long. */
        bool heads_left = since_hurt / (3 * LINGER_MOVES) % 2 == 1;
        bool goes_left = (random_between(&seed, 0, 3) == 0) != heads_left;
        if (lingers) {
            goes_left = before.x > hurt_x;
        }
        Control direction = goes_left ? KEY_LEFT : KEY_RIGHT;
        hold(0, direction, true);
        hold(0, KEY_SPACE, random_between(&seed, 0, lingers ? 7 : 1) == 0);
        pass_ms(MOVE_MS);
        hold(0, direction, false);
        if (hero().health < before.health) {
            hurt_x = hero().x;
            since_hurt = 0;
        }
    }
    hold(0, KEY_SPACE, false);
}

static void wait_for_game_over(void)
{
    pass_ms(15000);
    assert_string_equal(title(), "Game over");
}

static void lose_every_life(void)
{
    while (hero().continues_offered == 0) {
        blunder_until_dead();
        pass_ms(4000);
    }
    show("continue");
    wait_for_game_over();
    show("game-over");
}

static void take_both_ways_back(void)
{
    choose("Back ten seconds");
    assert_false(hero().is_dead);
    assert_int_equal(hero().lives, 1);
    show("second-chance");
    lose_every_life();
    assert_string_equal(find_row("Use a continue")->value, "3 left");
    choose("Use a continue");
    pass_ms(1000);
    assert_int_equal(hero().lives, 3);
    assert_int_equal(session()->progress.outcome, WARREN_PLAYING);
}

static void hold_keys_for(uint32_t buttons)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_defs[action].button) {
            hold(0, shell->bindings.of[DEVICE_KEYBOARD][action].controls[0],
                 buttons & action_defs[action].button);
        }
    }
}

static void play_a_level(void)
{
    static const SolverSettings settings = {
        .max_steps = 60000000, .patience_steps = SOLVER_USUAL_PATIENCE_STEPS, .threads = 2};
    const Progress *progress = &session()->progress;
    uint32_t finished_before = progress->levels_finished;
    Route route;
    Error error;
    REQUIRE_OK(solver_search(session(), &settings, test_arena(), &route, &error), error);
    assert_true(route.found);
    for (uint32_t i = 0; i < route.tick_count; i++) {
        hold_keys_for(route.inputs[i].buttons);
        for (uint32_t tick = progress->tick; progress->tick == tick;) {
            REQUIRE(!title()[0] && !shell->play.waits_for_key, "play has stopped");
            shell_advance(shell, 5 * NS_PER_MS);
        }
    }
    hold_keys_for(0);
    assert_int_equal(progress->levels_finished, finished_before + 1);
}

static void check_that_it_verifies(void)
{
    const char *path = test_temp_path("episode.wrn");
    Verdict verdict;
    Error error;
    REQUIRE_OK(run_write_replay(shell_run(shell), path, &error), error);
    REQUIRE_OK(verify_replay(path, &shell->search, &verdict, &error), error);
    assert_false(verdict.differs);
    assert_int_equal(run_session(verdict.run)->progress.outcome, WARREN_WON);
    verdict_free(&verdict);
}

static void play_through(const char *episode, const char *finished_by)
{
    present_episode(episode);
    start_playing();
    lose_every_life();
    take_both_ways_back();
    play_a_level();
    const char *level = arena_copy_text(test_arena(), session_level(session())->title);
    be_killed();

    launch_with_real_games();
    present_episode(episode);
    assert_string_equal(find_row("Continue")->value, level);
    choose("Continue");
    show("ready");
    tap(KEY_LETTER('J'));
    while (session()->progress.outcome == WARREN_PLAYING) {
        play_a_level();
    }
    assert_int_equal(run_marks(shell_run(shell)), MARK_REWOUND | MARK_LOADED);
    printf("%s: %u levels in %u ticks\n", episode, session()->progress.levels_finished,
           session()->progress.tick);
    check_that_it_verifies();
    pass_ms(2000);
    if (strcmp(title(), "The end") == 0) {
        tap(KEY_ENTER);
    }
    assert_string_equal(title(), "You made it!");
    show("ending");
    choose("Main menu");
    assert_null(find_row("Continue"));
    choose("Play");
    assert_string_equal(find_row(episode)->value, finished_by);
    show("library");
    choose(episode);
    assert_null(find_row("Continue"));
    show("title");
    quit();
}

TEST(the_built_in_episode)
{
    picture_prefix = "episode-toad";
    launch_with_real_games();
    play_through("The Toad King", FONT_CHECK " Sorrel");
}

TEST(the_shareware_episode)
{
    const char *folder = test_data_path("jj2/shareware");
    picture_prefix = "episode-share";
    launch_with_real_games();
    shell_remember(shell, folder);
    play_through("Shareware Levels", FONT_CHECK " Jazz");
}
