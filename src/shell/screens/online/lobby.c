/* lobby.c: where players meet before a match and after it, and make their own choices. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/online/screens.h"

enum { GAP = 6, PADDING = 8 };

/* ---- One's own choices ---- */

static void switch_ready(Shell *shell, const Row *row)
{
    (void)row;
    net_set_ready(shell->online.net, !net_status(shell->online.net).is_ready);
}

static void start_now(Shell *shell, const Row *row)
{
    (void)row;
    net_start_match(shell->online.net);
}

static void adjust_character(Shell *shell, const Row *row, int32_t step)
{
    SeatChoice *seat = &shell->online.memory.seat;
    seat->character = (uint8_t)int_wrap(seat->character + int_sign(step), (int32_t)row->index + 1);
    online_send_choices(shell);
}

static void adjust_team(Shell *shell, const Row *row, int32_t step)
{
    (void)row;
    SeatChoice *seat = &shell->online.memory.seat;
    seat->team = (uint8_t)int_wrap(seat->team + int_sign(step), SEAT_TEAMS + 1);
    online_send_choices(shell);
}

static void adjust_colour(Shell *shell, const Row *row, int32_t step)
{
    const Game *game = row->data;
    Settings before = shell->settings;
    int32_t *value = &settings_of_game(&shell->settings, game)->view.values[row->index];
    *value = option_stepped(&game->view->options.defs[row->index], *value, step);
    shell_settings_changed(shell, &before);
    online_send_choices(shell);
}

static void build_colours(Shell *shell, Page *page)
{
    const Game *game = page->data;
    const GameView *view = game->view;
    shell->menus.subtitle = "As the others see you, unless you play in teams";
    for (size_t i = 0; i < PLAYER_COLOURS; i++) {
        size_t index = (size_t)(view->colour_options - view->options.defs) + i;
        Row row = row_of_option(shell, &view->options.defs[index],
                                settings_of_game(&shell->settings, game)->view.values[index]);
        row.help = NULL;
        row.adjust = adjust_colour;
        row.data = game;
        row.index = index;
        menu_add(shell, row);
    }
    rows_add_back(shell, "Done");
}

static const Screen screen_colours = {"Colours", build_colours, lobby_draw_detail,
                                      .follows_session = true};

static void add_own_choices(Shell *shell, const NetStatus *status)
{
    const Briefing *briefing = status->briefing;
    const Game *game = briefing->game;
    SeatChoice seat = shell->online.memory.seat;
    if (briefing->character_count > 0) {
        bool is_chosen = seat.character > 0 && seat.character <= briefing->character_count;
        const char *name = is_chosen ? briefing->characters[seat.character - 1] : "Auto";
        menu_add(shell, (Row){"Character", menu_text(shell, "%s", name), .adjust = adjust_character,
                              .index = briefing->character_count});
    }
    if (game->team_names) {
        menu_add(shell, (Row){"Team", seat.team > 0 ? game->team_names[seat.team - 1] : "Auto",
                              "For matches that are played in teams", .adjust = adjust_team});
    }
    if (game->view->colour_options) {
        bool is_chosen = status->peers[status->own_index].choices.colours.is_chosen;
        menu_add(shell, (Row){"Colours", is_chosen ? "Your own" : "By seat",
                              .opens = &screen_colours, .data = game});
    }
}

/* ---- The lobby ---- */

static void say(Shell *shell, const char *text)
{
    if (text[0]) {
        net_say(shell->online.net, text);
    }
    menu_pop(shell);
}

static const Prompt chat_prompt = {"Say", "To everyone in the game", "Send", CHAT_MAX_BYTES, false,
                                   say};

static bool take_chat_key(Shell *shell, Page *page, const Event *event)
{
    (void)page;
    bool is_chat = event->kind == EVENT_CONTROL &&
                   (devices_actions(&shell->devices, &shell->bindings, event->control) &
                    ACTION_BIT(ACTION_CHAT));
    if (is_chat) {
        menu_push(shell, &screen_prompt, &chat_prompt, 0, NULL);
    }
    return is_chat;
}

static const char *what_is_awaited(Shell *shell, const NetStatus *status)
{
    if (status->is_match_on) {
        return "The others are playing";
    }
    if (status->briefing->quorum > 1) {
        return menu_text(shell, "The match starts when all are ready, and there are at least %d",
                         status->briefing->quorum);
    }
    return "The match starts when all are ready";
}

static void add_readiness(Shell *shell, const NetStatus *status)
{
    const FileInventory *files = status->files;
    Row row = {status->is_match_on ? "Enter the match" : "Ready",
               status->is_ready ? FONT_CHECK " Yes" : "Not yet", what_is_awaited(shell, status),
               .choose = switch_ready, .choose_label = "Change"};
    if (files && files->phase == FILES_UNOBTAINABLE) {
        row = (Row){"You lack a file", .help = menu_text(shell, "%s", files->problem.message),
                    .is_problem = true};
    } else if (files && (!files->can_play || files->phase == FILES_ARRIVING)) {
        row = (Row){files->phase == FILES_ARRIVING ? "Downloading" FONT_ELLIPSIS
                                                   : "Get the level" FONT_ELLIPSIS,
                    .help = "You need the host's files to take part", .opens = &screen_offer};
    } else if (status->seat == NO_SEAT && shell_online_choices(shell)->watches) {
        row = (Row){"Watching", .help = "You are taken along when the match starts",
                    .is_dimmed = true};
    }
    menu_add(shell, row);
}

/* The level, and each of the rules that differs from the usual. */
static const char *describe_match(Shell *shell, const Briefing *briefing)
{
    const char *text = menu_text(shell, "%s", briefing->title);
    OptionList list = briefing->game->play_options;
    for (size_t i = 0; i < list.count; i++) {
        int32_t value = briefing->setup.options.values[i];
        if (value != list.defs[i].default_value && list.defs[i].seat == 0) {
            Row row = row_of_option(shell, &list.defs[i], value);
            text = menu_text(shell, "%s.  %s: %s", text, row.label, row.value);
        }
    }
    for (size_t i = 0; i < briefing->setup.mutator_count; i++) {
        text = menu_text(shell, "%s.  %s", text, briefing->setup.mutators[i]);
    }
    return text;
}

static void build_lobby(Shell *shell, Page *page)
{
    (void)page;
    NetStatus status = net_status(shell->online.net);
    shell->menus.subtitle = describe_match(shell, status.briefing);
    add_readiness(shell, &status);
    if (status.is_host) {
        menu_add(shell, (Row){"Start now", .choose = start_now,
                              .help = "With everyone who has the level, ready or not"});
    }
    if (status.seat != NO_SEAT) {
        add_own_choices(shell, &status);
    }
    if (status.is_host) {
        rows_add_plan(shell);
        rows_add_bots(shell);
        rows_add_guests(shell);
    } else if (status.files->phase == FILES_OFFERED && status.files->can_play) {
        menu_add(shell, (Row){"Get the music" FONT_ELLIPSIS, .opens = &screen_offer});
    }
    menu_add(shell, (Row){"Say" FONT_ELLIPSIS, .opens = &screen_prompt, .data = &chat_prompt});
    menu_add(shell, (Row){"Leave", .opens = &screen_leaving});
}

int32_t lobby_draw_invitation(Shell *shell, const Ui *ui, Rect area)
{
    enum { HEIGHT = 24 };
    NetStatus status = net_status(shell->online.net);
    if (!status.is_host) {
        return 0;
    }
    int32_t middle = area.y + HEIGHT / 2;
    int32_t x = area.x + PADDING;
    int32_t right = area.x + area.width - PADDING;
    ui_panel(ui, (Rect){area.x, area.y, area.width, HEIGHT}, GAP, THEME_RAISED, OPAQUE);
    if (status.code[0]) {
        x += ui_text(ui, x, middle, "Join code", (TextFormat){.colour = THEME_SOFT}) + PADDING;
        x += ui_text(ui, x, middle, status.code, (TextFormat){THEME_ACCENT, TEXT_BODY});
    } else {
        x += ui_text(ui, x, middle,
                     status.link->lock == LOCK_NONE ? "Open to all" : "Entry by password",
                     (TextFormat){.colour = THEME_ACCENT});
    }
    ui_text(ui, right, middle, shell->online.invitation,
            (TextFormat){THEME_TEXT, .align = ALIGN_RIGHT, .max_width = right - x - PADDING});
    return HEIGHT + GAP;
}

/* As many of the newest lines as fit. */
static void draw_chat(const Chat *chat, const Ui *ui, Rect area)
{
    int32_t bottom = area.y + area.height;
    for (size_t i = chat->count; i-- > 0;) {
        const ChatLine *line = &chat->lines[i];
        int32_t height = ui_paragraph_height(line->text, area.width);
        bottom -= height;
        if (bottom < area.y) {
            return;
        }
        ui_paragraph(ui, (Rect){area.x, bottom, area.width, height}, line->text,
                     line->is_news ? THEME_SOFT : THEME_TEXT);
    }
}

void lobby_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    Rect table = area;
    table.height = area.height * 3 / 4;
    int32_t taken = roster_draw(shell, ui, table) + GAP;
    Rect rest = {area.x + PADDING, area.y + taken, area.width - 2 * PADDING, area.height - taken};
    if (row && row->help) {
        taken = ui_paragraph(ui, rest, row->help, row->is_problem ? THEME_BAD : THEME_ACCENT) + GAP;
        rest.y += taken;
        rest.height -= taken;
    }
    draw_chat(&shell->online.chat, ui, rest);
}

const Screen screen_lobby = {"Lobby",           build_lobby,
                             lobby_draw_detail, lobby_draw_invitation,
                             take_chat_key,     .follows_session = true};

/* ---- Leaving ---- */

static void leave(Shell *shell, const Row *row)
{
    (void)row;
    shell_go_home(shell);
}

static void build_leaving(Shell *shell, Page *page)
{
    (void)page;
    bool is_host = net_status(shell->online.net).is_host;
    shell->menus.subtitle = is_host ? "You are the host, so it ends for everyone" : NULL;
    rows_add_back(shell, "Stay");
    menu_add(shell, (Row){"Leave", .is_problem = true, .choose = leave});
}

const Screen screen_leaving = {"Leave this game?", build_leaving, .is_narrow = true};
