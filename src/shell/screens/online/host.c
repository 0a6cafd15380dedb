/* host.c: the screen before hosting, for what cannot change once the lobby is open. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/online/screens.h"

static void take_bind(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->bind, ADDRESS_MAX_BYTES, text);
    menu_pop(shell);
}

static void take_password(Shell *shell, const char *text)
{
    OnlineChoices *choices = shell_online_choices(shell);
    text_copy(choices->secret, SECRET_MAX_BYTES, text);
    choices->is_open = false;
    menu_pop(shell);
}

static void take_port(Shell *shell, const char *text)
{
    int32_t port = 0;
    if (!text_parse_int(text, 0, UINT16_MAX, &port)) {
        shell_notify(shell, "A port is a number up to 65535, or 0 for any that is free");
        return;
    }
    shell_online_choices(shell)->port = (uint16_t)port;
    menu_pop(shell);
}

static const Prompt bind_prompt = {
    "Listen on", "One of this machine's addresses, or nothing for all",
    "Done",      ADDRESS_MAX_BYTES,
    false,       take_bind};
static const Prompt password_prompt = {
    "Password", "In place of a join code. It is neither sent nor stored",
    "Done",     SECRET_MAX_BYTES,
    true,       take_password};
static const Prompt port_prompt = {
    "Port", "Friends outside your network need this UDP port forwarded",
    "Done", sizeof "65535",
    false,  take_port};

static void host(Shell *shell, const Row *row)
{
    const Install *install = row->data;
    SourceRequest request = {.path = install->path,
                             .game = install->game,
                             .level = install->catalogue.entries[row->index].level};
    GameSource source;
    Error error;
    if (!shell_check(shell, source_open(&source, &request, &shell->search, &error), &error)) {
        return;
    }
    source.setup.options = settings_of_game(&shell->settings, source.game)->play;
    shell_add_mutators(shell, &source);
    MatchPlan plan;
    match_plan_init(&plan, install->path, &source);
    source_close(&source);
    match_plan_stop_rotation(&plan);
    plan.setup.player_count =
        (uint8_t)int_min(shell_online_choices(shell)->seats, plan.setup.player_count);
    shell_check(shell, shell_host(shell, &plan, &error), &error);
}

static void adjust_seats(Shell *shell, const Row *row, int32_t step)
{
    OnlineChoices *choices = shell_online_choices(shell);
    int32_t most = ((const Game *)row->data)->max_players;
    choices->seats = (uint8_t)(1 + int_wrap(int_min(choices->seats, most) - 1 + step, most));
}

static void switch_entry(Shell *shell, const Row *row, int32_t step)
{
    (void)row, (void)step;
    OnlineChoices *choices = shell_online_choices(shell);
    choices->is_open = !choices->is_open && !choices->secret[0];
    choices->secret[0] = '\0';
}

static void switch_listing(Shell *shell, const Row *row, int32_t step)
{
    (void)row, (void)step;
    shell_online_choices(shell)->is_unlisted ^= true;
}

static void add_entry(Shell *shell, const OnlineChoices *choices)
{
    Row row = {"Entry", "By code", "Warren makes a join code, which you tell your friends",
               .adjust = switch_entry};
    if (choices->secret[0]) {
        row.value = "By password";
        row.help = "Only those who know your password can join";
    } else if (choices->is_open) {
        row.value = "Open to all";
        row.help = "Anyone who can reach this machine can join";
    }
    menu_add(shell, row);
    rows_add_prompt(shell, &password_prompt, choices->secret, "none");
}

static void build_host(Shell *shell, Page *page)
{
    const Install *install = page->data;
    OnlineChoices *choices = shell_online_choices(shell);
    /* What was typed for somebody else's game must not become the password of one's own. */
    if (!page->was_built) {
        choices->secret[0] = '\0';
    }
    shell->menus.subtitle = install->catalogue.entries[page->index].title;
    menu_add(shell, (Row){"Open the lobby", .choose = host, .data = install, .index = page->index,
                          .help = "There you choose the levels and rules, while friends join."});
    rows_add_own_name(shell);
    add_entry(shell, choices);
    if (install->game->max_players > 1) {
        int32_t seats = int_min(choices->seats, install->game->max_players);
        menu_add(shell, (Row){"Seats", menu_text(shell, "%d", seats),
                              "Whoever comes when they are full can watch", .adjust = adjust_seats,
                              .data = install->game});
    }
    menu_add(shell, (Row){"List on this network", choices->is_unlisted ? "off" : "on",
                          "Those nearby who open Join a game see your name and level",
                          .adjust = switch_listing});
    rows_add_prompt(shell, &port_prompt, menu_text(shell, "%u", choices->port), "");
    rows_add_prompt(shell, &bind_prompt, choices->bind, "all");
}

const Screen screen_host = {"Host online", .build = build_host};
