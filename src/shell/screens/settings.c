/* settings.c: a page for each section of the settings, and one for each game's options. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <ctype.h>
#include <string.h>

enum { PERCENT_STEP = 5 };

int32_t option_stepped(const OptionDef *def, int32_t value, int32_t step)
{
    return def->choices ? int_wrap(value + int_sign(step), option_max(def) + 1)
                        : int_clamp(value + step, def->min, def->max);
}

static void step_option(Shell *shell, const OptionDef *def, int32_t *value, int32_t step)
{
    Settings before = shell->settings;
    *value = option_stepped(def, *value, step);
    shell->menus.backdrop_is_stale = shell->play.run != NULL;
    shell_settings_changed(shell, &before);
}

Row row_of_option(Shell *shell, const OptionDef *def, int32_t value)
{
    char text[OPTION_TEXT_MAX_BYTES];
    option_format(def, value, text);
    text[0] = (char)toupper((unsigned char)text[0]);
    return (Row){def->label, menu_text(shell, "%s", text), .help = def->help};
}

static void adjust_play_option(Shell *shell, const Row *row, int32_t step)
{
    const Game *game = row->data;
    step_option(shell, &game->play_options.defs[row->index],
                &settings_of_game(&shell->settings, game)->play.values[row->index], step);
}

static void adjust_view_option(Shell *shell, const Row *row, int32_t step)
{
    const Game *game = row->data;
    step_option(shell, &game->view->options.defs[row->index],
                &settings_of_game(&shell->settings, game)->view.values[row->index], step);
}

Row row_of_play_option(Shell *shell, const Game *game, const ChoiceName *names, size_t option)
{
    const OptionDef *def = &game->play_options.defs[option];
    Row row =
        row_of_option(shell, def, settings_of_game(&shell->settings, game)->play.values[option]);
    row.adjust = adjust_play_option;
    row.data = game;
    row.index = option;
    const ChoiceName *name = choice_name_find(names, row.value);
    if (name && name->problem) {
        row.value = menu_text(shell, "%s (missing)", name->label);
        row.help = name->problem;
        row.is_problem = true;
    } else if (name) {
        row.value = name->label;
    }
    return row;
}

/* A game lists its plain choices first. From the first number that holds for a lone player on, its
 * options tune the rules. */
static size_t count_plain_options(const Game *game)
{
    const OptionDef *defs = game->play_options.defs;
    size_t count = 0;
    while (count < game->play_options.count && (defs[count].choices || defs[count].needs_company)) {
        count++;
    }
    return count;
}

static void build_tuning(Shell *shell, Page *page)
{
    const Game *game = page->data;
    for (size_t i = count_plain_options(game); i < game->play_options.count; i++) {
        menu_add(shell, row_of_play_option(shell, game, NULL, i));
    }
}

static const Screen screen_tuning = {"Fine tuning", .build = build_tuning};

/* One alone takes no more room than the row that would hide it. */
static void add_tuning(Shell *shell, const Game *game)
{
    size_t first = count_plain_options(game);
    if (first + 1 == game->play_options.count) {
        menu_add(shell, row_of_play_option(shell, game, NULL, first));
    } else if (first < game->play_options.count) {
        const Options *chosen = &settings_of_game(&shell->settings, game)->play;
        bool is_changed = false;
        for (size_t i = first; i < game->play_options.count; i++) {
            is_changed |= chosen->values[i] != game->play_options.defs[i].default_value;
        }
        menu_add(shell, (Row){"Fine tuning" FONT_ELLIPSIS, is_changed ? "changed" : NULL,
                              "The numbers behind the game's rules. None needs changing.",
                              .opens = &screen_tuning, .data = game});
    }
}

static void add_play_options(Shell *shell, const Game *game, const ChoiceName *names,
                             int32_t players, bool is_contest)
{
    /* The characters come first, together. */
    for (int32_t seat = 1; seat <= players; seat++) {
        int option = options_find_seat(game->play_options, seat);
        if (option >= 0) {
            menu_add(shell, row_of_play_option(shell, game, names, (size_t)option));
        }
    }
    for (size_t i = 0; i < count_plain_options(game); i++) {
        const OptionDef *def = &game->play_options.defs[i];
        if (def->seat == 0 && (players > 1 || !def->needs_company) &&
            (is_contest || !def->needs_contest)) {
            menu_add(shell, row_of_play_option(shell, game, names, i));
        }
    }
    add_tuning(shell, game);
}

void rows_add_play_options(Shell *shell, const Install *install, size_t entry, uint8_t players)
{
    add_play_options(
        shell, install->game, install->catalogue.choice_names, players,
        preview_is_contest(shell, install, &install->catalogue.entries[entry], players));
}

/* `game` is NULL for the layouts that all games share. */
static void add_layouts(Shell *shell, const Game *game)
{
    static const char *const helps[LAYOUT_COUNT] = {
        "Choose the keys and mouse buttons.",
        "Choose the buttons of pads whose layout is known, as most are.",
        "Choose the buttons and axes of any other pad or joystick.",
        "Choose the keys of the left player, for when two share the keyboard.",
        "Choose the keys of the right player, for when two share the keyboard.",
    };
    Layout count = game && game->max_players == 1 ? LAYOUT_LEFT_HALF : LAYOUT_COUNT;
    for (Layout layout = 0; layout < count; layout++) {
        Row row = {layout_titles[layout], .help = helps[layout], .opens = &screen_bindings,
                   .data = game, .index = layout};
        if (game) {
            const GameBindings *own = &settings_of_game(&shell->settings, game)->bindings;
            row.value = game_bindings_differ(own, layout) ? "its own" : "shared";
        }
        menu_add(shell, row);
    }
}

static void build_game(Shell *shell, Page *page)
{
    const Game *game = page->data;
    OptionList view = game->view->options;
    shell->menus.title = game->title;
    for (size_t i = 0; i < view.count; i++) {
        Row row = row_of_option(shell, &view.defs[i],
                                settings_of_game(&shell->settings, game)->view.values[i]);
        row.adjust = adjust_view_option;
        row.data = game;
        row.index = i;
        menu_add(shell, row);
    }
    menu_add_heading(shell, "Controls in this game", NULL);
    add_layouts(shell, game);
    if (game->play_options.count > 0) {
        menu_add_heading(shell, "For the next new game", NULL);
        add_play_options(shell, game, NULL, game->max_players, true);
    }
}

/* With the game itself in view, where that is open, so that a colour can be judged. */
static void draw_game_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    const Play *play = &shell->play;
    if (!row || !play->run || session_game(play_session(play)) != row->data) {
        menu_draw_help(ui, area, row);
        return;
    }
    const Canvas *still = play_draw_still(shell);
    Canvas middle = canvas_part(
        still, (Rect){still->width / 4, still->height / 4, still->width / 2, still->height / 2});
    card_draw(&(Card){&middle, row->label, .text = row->help}, ui, area);
}

static const Screen screen_game = {.build = build_game, .draw_detail = draw_game_detail};

static void adjust_setting(Shell *shell, const Row *row, int32_t step)
{
    step_option(shell, &setting_defs[row->index].option, &shell->settings.values[row->index],
                step * PERCENT_STEP);
}

static void build_section(Shell *shell, Page *page)
{
    shell->menus.title = page->data;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const OptionDef *def = &setting_defs[i].option;
        if (strcmp(setting_defs[i].section, page->text) != 0) {
            continue;
        }
        int32_t value = shell->settings.values[i];
        Row row = row_of_option(shell, def, value);
        row.adjust = adjust_setting;
        row.index = i;
        if (i == SETTING_SHAPE && value == SHAPE_4_3) {
            row.value = "Classic 4:3";
        }
        if (!def->choices) {
            row.value = menu_text(shell, "%d%%", value);
            row.has_gauge = true;
            row.gauge_percent = (value - def->min) * 100 / (def->max - def->min);
        }
        menu_add(shell, row);
    }
}

static const Screen screen_section = {.build = build_section};

static void add_section(Shell *shell, const char *label, const char *section, const char *help)
{
    menu_add(shell,
             (Row){label, .help = help, .opens = &screen_section, .data = label, .text = section});
}

static void build_settings(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = menu_path(shell, shell->settings_path);
    add_section(shell, "Display", "display",
                "Fullscreen, view and zoom, smooth pixels, CRT look and flashing.");
    add_section(shell, "Sound", "sound", "The volumes of the music and the effects.");
    add_section(shell, "Play", "play", "Game speed, timer, input display and cheat keys.");
    add_section(shell, "Controls", "controls", "Toggle run, rumble, dead zones and mouse look.");
    menu_add_heading(shell, "Games", NULL);
    for (const Game *const *game = shell->search.games; *game; game++) {
        menu_add(shell, (Row){(*game)->title, .help = "This game's own options and controls.",
                              .opens = &screen_game, .data = *game});
    }
    menu_add_heading(shell, "Keys and buttons", NULL);
    add_layouts(shell, NULL);
}

const Screen screen_settings = {"Settings", .build = build_settings};
