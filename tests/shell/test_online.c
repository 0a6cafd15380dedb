/* Hosting and joining from the menus, with a bare session at the other end, on loopback. */
#include "shell/person.h"

#include "base/text.h"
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
    return (NetOptions){"Elm", "acorn", .search = shell_search(shell), .take_input = stand_still,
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
    choose("Start hosting");
    Error error;
    NetOptions options = other_options();
    Link *link = link_connect(net_status(shell_net_session(shell)).address, &error);
    other = link ? net_join(link, &options, &error) : NULL;
    REQUIRE_OK(other, error);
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
    choose("Main menu");
    WAIT_UNTIL(net_status(other).phase == NET_CLOSED);
    close_other();
    assert_null(find_row("Continue"));
    quit();
}

TEST(joining_from_the_menus_after_a_wrong_password_until_the_host_goes)
{
    launch();
    shell_remember(shell, test_temp_path(""));
    Error error;
    NetOptions options = other_options();
    Link *link = link_listen("127.0.0.1", 0, &error);
    other = link ? net_host(link, toy_start("first.toy"), &options, &error) : NULL;
    REQUIRE_OK(other, error);

    choose("Join a game");
    enter("Address", net_status(other).address);
    enter("Password", "chestnut");
    choose("Join");
    look_at_every_size("online-joining");
    WAIT_UNTIL(strcmp(title(), "Join a game") == 0);
    look_at_every_size("online-refused");
    assert_contains(last_notice(), "the password is wrong");
    enter("Password", "acorn");
    choose("Join");
    WAIT_UNTIL(shell_run(shell) && session()->progress.tick > 5);
    /* The toy's one seat is the host's. */
    assert_int_equal(net_status(shell_net_session(shell)).seat, NO_SEAT);
    look();

    close_other();
    WAIT_UNTIL(strcmp(title(), "Disconnected") == 0);
    assert_non_null(find_row("Join again"));
    look_at_every_size("online-disconnected");
    quit();
    toy_take_warnings();
}
