/* Hosting and joining from the menus, with a bare session at the other end, on loopback. */
#include "shell/person.h"

#include "base/text.h"
#include "games/jj2/formats/samples.h"
#include "platform/clock.h"

#include <string.h>

enum { STEP_MS = 1, PATIENCE_STEPS = 20000 };

static NetSession *other;
static char other_heard[CHAT_MAX_BYTES];

static WarrenInput stand_still(void *context, uint32_t tick)
{
    (void)context, (void)tick;
    return (WarrenInput){0};
}

static void hear(void *context, const char *speaker, const char *text)
{
    (void)context;
    text_format(other_heard, sizeof other_heard, "%s: %s", speaker ? speaker : "", text);
}

static void step(void)
{
    clock_sleep_until_ns(clock_now_ns() + STEP_MS * NS_PER_MS);
    shell_advance(shell, STEP_MS * NS_PER_MS);
    if (other) {
        net_advance(other, STEP_MS * NS_PER_MS);
    }
}

#define WAIT_UNTIL(condition)                                                                      \
    for (int steps = 0; !(condition); step()) {                                                    \
        REQUIRE(steps++ < PATIENCE_STEPS, "never: %s", #condition);                                \
    }

static void enter(const char *row, const char *text)
{
    choose(row);
    type(text);
    tap(KEY_ENTER);
}

static NetOptions other_options(void)
{
    return (NetOptions){"Elm",
                        "acorn",
                        .search = shell_search(shell),
                        .is_always_ready = true,
                        .take_input = stand_still,
                        .tell = hear};
}

static void close_other(void)
{
    net_close(other);
    other = NULL;
}

TEST(hosting_from_the_menus_with_chat_and_no_rewinding)
{
    launch();
    drop(test_temp_path(""));
    choose("Toy");
    choose("Host online");
    enter("Your name", "Ash");
    enter("Password", "acorn");
    enter("Port", "0");
    enter("Listen on", "127.0.0.1");
    look_at_every_size("online-host");
    choose("Open the lobby");
    assert_string_equal(title(), "Lobby");
    Error error;
    NetOptions options = other_options();
    const char *folder = test_temp_path("");
    Search search = {.data = {&folder, 1}, .games = maze_games};
    options.search = &search;
    Wire *wire = wire_connect(net_status(shell_net_session(shell)).address, &error);
    other = wire ? net_join(wire, &options, &error) : NULL;
    REQUIRE_OK(other, error);
    WAIT_UNTIL(net_status(other).phase == NET_LOBBY);
    look_at_every_size("online-lobby");
    go_back();
    step();
    assert_string_equal(title(), "Leave this game?");
    choose("Stay");
    choose("Ready");
    WAIT_UNTIL(net_status(other).confirmed_tick > 0);
    tap(KEY_ESCAPE);
    look_at_every_size("online-menu");
    choose("Resume");

    tap(KEY_LETTER('T'));
    assert_true(shell_take_window_requests(shell).typing);
    type("a line that is thought better of");
    hold(0, KEY_BACKSPACE, true);
    WAIT_UNTIL(shell->online.chat.draft[0] == '\0');
    hold(0, KEY_BACKSPACE, false);
    type("well met");
    look();
    tap(KEY_KEYPAD_ENTER);
    WAIT_UNTIL(strcmp(other_heard, "Ash: well met") == 0);

    tap(KEY_FUNCTION(2));
    assert_contains(last_notice(), "not while online");
    tap(KEY_ESCAPE);
    assert_string_equal(title(), "Online");
    look();
    uint32_t tick = session()->progress.tick;
    WAIT_UNTIL(session()->progress.tick > tick + 5);
    choose("End the match");
    WAIT_UNTIL(strcmp(title(), "Lobby") == 0);
    choose("Guests");
    choose("Elm");
    look_at_every_size("online-guest");
    choose("Kick");
    WAIT_UNTIL(net_status(other).phase == NET_BROKEN);
    close_other();
    choose("Done");
    choose("Leave");
    choose("Leave");
    assert_null(shell_net_session(shell));
    assert_null(find_row("Continue"));
    quit();
}

TEST(joining_from_the_menus_after_a_wrong_code_until_the_host_goes)
{
    launch();
    shell_remember(shell, test_temp_path(""));
    Error error;
    NetOptions options = other_options();
    options.secret = NULL;
    MatchPlan plan = *toy_plan("first.toy");
    plan.game = &maze_game;
    plan.setup = game_default_setup(&maze_game);
    Wire *wire = wire_listen("127.0.0.1", 0, &error);
    other = wire ? net_host(wire, &plan, &options, &error) : NULL;
    REQUIRE_OK(other, error);

    choose("Join a game");
    step();
    assert_null(shell->online.scanner.socket);
    enter("Address", net_status(other).address);
    look_at_every_size("online-joining");
    WAIT_UNTIL(strcmp(title(), "Join code") == 0);
    type("00000-00000");
    tap(KEY_ENTER);
    WAIT_UNTIL(strcmp(title(), "Join code") == 0);
    look_at_every_size("online-refused");
    assert_contains(last_notice(), "the code is wrong");
    while (menu_page(shell)->text[0]) {
        tap(KEY_BACKSPACE);
    }
    type(net_status(other).code);
    tap(KEY_ENTER);
    WAIT_UNTIL(strcmp(title(), "Lobby") == 0);
    choose("Enter the match");
    WAIT_UNTIL(shell_run(shell) && session()->progress.tick > 5);
    /* The toy's one seat is the host's. */
    assert_int_equal(net_status(shell_net_session(shell)).seat, NO_SEAT);
    look();

    close_other();
    WAIT_UNTIL(strcmp(title(), "Disconnected") == 0);
    assert_non_null(find_row("Join again"));
    look_at_every_size("online-disconnected");
    quit();

    launch();
    choose("Join a game");
    remove_row("Elm");
    assert_null(find_row("Elm"));
    quit();
    toy_take_warnings();
}

TEST(an_offered_level_is_taken_only_when_that_is_chosen)
{
    launch_with_real_games();
    sample_save("pack/Tiles.j2t", sample_tileset_file(sample_tileset()));
    const char *level = sample_save("pack/Burrow.j2l", sample_level_file(sample_level()));
    GameSource source;
    MatchPlan plan;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){level}, shell_search(shell), &error), error);
    match_plan_init(&plan, level, &source);
    source_close(&source);
    plan.bots = WARREN_MAX_PLAYERS;
    NetOptions options = {"Elm", .search = shell_search(shell), .take_input = stand_still,
                          .is_open = true};
    Wire *wire = wire_listen("127.0.0.1", 0, &error);
    other = wire ? net_host(wire, &plan, &options, &error) : NULL;
    REQUIRE_OK(other, error);

    choose("Join a game");
    enter("Address", net_status(other).address);
    WAIT_UNTIL(strcmp(title(), "Download?") == 0);
    assert_non_null(find_row("Burrow.j2l"));
    look_at_every_size("online-offer");
    tap(KEY_ENTER);
    WAIT_UNTIL(net_status(other).peers[1].state == PEER_LACKS_FILES);
    look_at_every_size("online-crowd");
    choose("Get the level");
    choose("Download");
    WAIT_UNTIL(find_row("Ready"));
    assert_int_equal(count_user_files(DOWNLOADS_FOLDER), 2);

    change("Character", 1);
    choose("Ready");
    net_set_ready(other, true);
    WAIT_UNTIL(shell_run(shell) && session()->progress.tick > 5);
    hold(0, KEY_RIGHT, true);
    WAIT_UNTIL(run_last_input(net_run(other), 1).buttons & WARREN_BUTTON_RIGHT);
    close_other();
    quit();
}
