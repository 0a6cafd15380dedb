/* online.c: the screens before an online game: joining one, and hosting one. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

static void take_address(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->address, LINK_ADDRESS_MAX_BYTES, text);
    menu_pop(shell);
}

static void take_bind(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->bind, LINK_ADDRESS_MAX_BYTES, text);
    menu_pop(shell);
}

static void take_name(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->name, PEER_NAME_MAX_BYTES, text);
    menu_pop(shell);
}

static void take_password(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->password, PASSWORD_MAX_BYTES, text);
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

static const Prompt address_prompt = {"Address", "The host's name or IPv4 address, and any :PORT",
                                      "Done",    LINK_ADDRESS_MAX_BYTES,
                                      false,     take_address};
static const Prompt bind_prompt = {
    "Listen on", "One of this machine's addresses, or nothing for all",
    "Done",      LINK_ADDRESS_MAX_BYTES,
    false,       take_bind};
static const Prompt name_prompt = {
    "Your name", "As the others will see it", "Done", PEER_NAME_MAX_BYTES, false, take_name};
static const Prompt password_prompt = {
    "Password", "It is neither sent nor stored", "Done", PASSWORD_MAX_BYTES, true, take_password};
static const Prompt port_prompt = {
    "Port", "Friends outside your network need this UDP port forwarded",
    "Done", sizeof "65535",
    false,  take_port};

static void add_prompt(Shell *shell, const Prompt *prompt, const char *text, const char *if_empty)
{
    const char *shown = prompt->is_secret ? "set" : text;
    menu_add(shell, (Row){prompt->title, text[0] ? shown : if_empty, prompt->subtitle,
                          .opens = &screen_prompt, .data = prompt, .text = text});
}

static void add_identity(Shell *shell, const OnlineChoices *choices)
{
    add_prompt(shell, &name_prompt, choices->name, "none");
    add_prompt(shell, &password_prompt, choices->password, "none");
}

static void join(Shell *shell, const Row *row)
{
    (void)row;
    Error error;
    if (!shell_online_choices(shell)->address[0]) {
        menu_push(shell, &screen_prompt, &address_prompt, 0, NULL);
    } else {
        shell_check(shell, shell_join(shell, false, &error), &error);
    }
}

static void switch_watching(Shell *shell, const Row *row, int32_t step)
{
    (void)row, (void)step;
    shell_online_choices(shell)->watches ^= true;
}

static void build_join(Shell *shell, Page *page)
{
    (void)page;
    const OnlineChoices *choices = shell_online_choices(shell);
    shell->menus.subtitle = "To host one, choose a level under Play";
    menu_add(shell, (Row){"Join", .choose = join,
                          .help = "You need the same game files as the host, among the games that "
                                  "Warren has found."});
    add_prompt(shell, &address_prompt, choices->address, "none");
    add_identity(shell, choices);
    menu_add(shell,
             (Row){"Only watch", choices->watches ? "on" : "off",
                   "Follow the players or fly about, and take no seat", .adjust = switch_watching});
}

const Screen screen_join = {"Join a game", .build = build_join};

static void build_joining(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = shell_online_choices(shell)->address;
    rows_add_back(shell, "Cancel");
}

const Screen screen_joining = {"Joining" FONT_ELLIPSIS, build_joining, .is_narrow = true};

static void host(Shell *shell, const Row *row)
{
    const Install *install = row->data;
    SourceRequest request = {.path = install->path,
                             .game = install->game,
                             .level = install->catalogue.entries[row->index].level};
    GameSource source;
    Error error;
    if (shell_check(shell, source_open(&source, &request, &shell->search, &error), &error)) {
        source.setup.options = settings_of_game(&shell->settings, source.game)->play;
        shell_add_mutators(shell, &source);
        shell_check(shell, shell_host(shell, &source, &error), &error);
    }
}

static void adjust_seats(Shell *shell, const Row *row, int32_t step)
{
    OnlineChoices *choices = shell_online_choices(shell);
    int32_t most = ((const Game *)row->data)->max_players;
    choices->seats = (uint8_t)(1 + int_wrap(int_min(choices->seats, most) - 1 + step, most));
}

static void adjust_quorum(Shell *shell, const Row *row, int32_t step)
{
    OnlineChoices *choices = shell_online_choices(shell);
    int32_t most = (int32_t)row->index;
    choices->quorum = (uint8_t)(1 + int_wrap(int_min(choices->quorum, most) - 1 + step, most));
}

static void build_host(Shell *shell, Page *page)
{
    const Install *install = page->data;
    const OnlineChoices *choices = shell_online_choices(shell);
    int32_t seats = int_min(choices->seats, install->game->max_players);
    shell->menus.subtitle = install->catalogue.entries[page->index].title;
    menu_add(
        shell,
        (Row){"Start hosting", .choose = host, .data = install, .index = page->index,
              .help = "Tell your friends this machine's address. Warren announces it nowhere."});
    add_identity(shell, choices);
    if (install->game->max_players > 1) {
        menu_add(shell, (Row){"Seats", menu_text(shell, "%d", seats),
                              "Whoever comes when they are full can watch", .adjust = adjust_seats,
                              .data = install->game});
        menu_add(shell, (Row){"Wait for", menu_text(shell, "%d", int_min(choices->quorum, seats)),
                              "The game starts when this many are in. More can join later",
                              .adjust = adjust_quorum, .index = (size_t)seats});
    }
    rows_add_play_options(shell, install, page->index, (uint8_t)seats);
    add_prompt(shell, &port_prompt, menu_text(shell, "%u", choices->port), "");
    add_prompt(shell, &bind_prompt, choices->bind, "all");
}

const Screen screen_host = {"Host online", .build = build_host};
