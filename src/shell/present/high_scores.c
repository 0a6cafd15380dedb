/* high_scores.c: the best scores of runs from the presented level, one for each way of playing. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <ctype.h>
#include <string.h>

enum { TABLE_ROWS = 10, FIGURE_HEIGHT = 160, GAP = 10 };

/* Indices of records, the highest score first. */
typedef struct {
    size_t records[TABLE_ROWS + 1];
    size_t count;
} Table;

static Table make_table(Shell *shell)
{
    const Presenter *presenter = &shell->presenter;
    Table table = {0};
    size_t count = presenter->level_key ? records_count(&shell->records, &shell->warnings) : 0;
    for (size_t i = 0; i < count; i++) {
        Record record = records_at(&shell->records, i);
        if (!record.key.is_whole_run || record.score <= 0 ||
            record.key.level_key != presenter->level_key ||
            strcmp(record.key.game_id, presenter->game->id) != 0) {
            continue;
        }
        size_t place = table.count;
        while (place > 0 &&
               records_at(&shell->records, table.records[place - 1]).score < record.score) {
            table.records[place] = table.records[place - 1];
            place--;
        }
        table.records[place] = i;
        if (table.count < TABLE_ROWS) {
            table.count++;
        }
    }
    return table;
}

void high_scores_add_row(Shell *shell)
{
    Table table = make_table(shell);
    if (table.count > 0) {
        int32_t best = records_at(&shell->records, table.records[0]).score;
        menu_add(shell,
                 (Row){"High scores", menu_text(shell, "%d", best), .opens = &screen_high_scores});
    }
}

/* Undoes records_options_text. What this release does not know is left at its default. */
static Options parse_options(const Game *game, const char *text)
{
    Options options = options_default(game->play_options);
    while (*text) {
        char pair[2 * OPTION_TEXT_MAX_BYTES];
        size_t length = strcspn(text, " ");
        text_format(pair, sizeof pair, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
        char *value = strchr(pair, '=');
        if (value) {
            *value++ = '\0';
            int index = options_find(game->play_options, pair);
            if (index >= 0) {
                option_parse(&game->play_options.defs[index], value, &options.values[index],
                             &(Error){0});
            }
        }
    }
    return options;
}

/* Such as "Spaz, hard", or "Usual options". */
static const char *describe_options(Shell *shell, const Options *options)
{
    const Presenter *presenter = &shell->presenter;
    const char *words = "";
    for (size_t i = 0; i < presenter->game->play_options.count; i++) {
        const OptionDef *def = &presenter->game->play_options.defs[i];
        char value[OPTION_TEXT_MAX_BYTES];
        option_format(def, options->values[i], value);
        const char *comma = words[0] ? ", " : "";
        if (presenter->facts.leading_options >> i & 1) {
            const char *label = value;
            for (const ChoiceName *name = presenter->facts.choice_names; name && name->choice;
                 name++) {
                label = strcmp(name->choice, value) == 0 ? name->label : label;
            }
            words = menu_text(shell, "%s%s%s", words, comma, label);
        } else if (options->values[i] != def->default_value) {
            words = menu_text(shell, "%s%s%s %s", words, comma, def->name, value);
        }
    }
    return words[0] ? menu_text(shell, "%c%s", toupper((unsigned char)words[0]), words + 1)
                    : "Usual options";
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    Table table = make_table(shell);
    shell->menus.subtitle = "The best for each way of playing";
    for (size_t place = 0; place < table.count; place++) {
        Record record = records_at(&shell->records, table.records[place]);
        Options options = parse_options(shell->presenter.game, record.key.options);
        const char *label =
            menu_text(shell, "%zu. %s", place + 1, describe_options(shell, &options));
        const char *value =
            menu_text(shell, "%s%d", record.key.is_assisted ? "assisted  " : "", record.score);
        menu_add(shell, (Row){label, value, .index = table.records[place]});
    }
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (!row) {
        return;
    }
    Record record = records_at(&shell->records, row->index);
    ArtRequest hero = {ART_HERO,
                       .options = parse_options(shell->presenter.game, record.key.options)};
    const Artwork *figure = presenter_figure(shell, hero);
    if (figure) {
        artwork_draw(figure, ui,
                     artwork_fit(figure, (Rect){area.x, area.y, area.width, FIGURE_HEIGHT}),
                     OPAQUE);
        area.y += FIGURE_HEIGHT + GAP;
        area.height -= FIGURE_HEIGHT + GAP;
    }
    const char *episode = shell->presenter.facts.episode_title;
    Card card = {.heading = episode ? episode : record.title};
    card_add_number(&card, "Best score", record.score);
    if (record.time_us > 0) {
        card_add_time(&card, "Best time", record.time_us);
    } else {
        card_add(&card, "Best time", "not finished yet");
    }
    card_draw(&card, ui, area);
}

static void advance(Shell *shell, Page *page)
{
    presenter_animate(shell, page);
}

const Screen screen_high_scores = {"High scores", build, draw_detail, .advance = advance,
                                   .look = &ending_look};
