/* title.c: what makes the screen that starts an episode or a level look and sound like its game. */
#include "shell/state.h"

#include "base/text.h"

#include <string.h>

enum { HEADER_TOP = 8, LOGO_HEIGHT = 54, HEADING_HEIGHT = 34, GAP = 10 };
/* What is kept free below the art, for a card with a heading and two lines. */
enum { CARD_HEIGHT = 64, ART_TOP = 14 };

static void watch_films(Shell *shell, const Row *row)
{
    (void)row;
    film_push(shell, FILM_INTRO);
    film_push(shell, FILM_LOGO);
}

static bool has_opening_films(const Presenter *presenter)
{
    return presenter->facts.films & (1U << FILM_LOGO | 1U << FILM_INTRO);
}

void title_add_rows(Shell *shell)
{
    high_scores_add_row(shell);
    if (has_opening_films(&shell->presenter)) {
        menu_add(shell, (Row){"Watch the intro", .choose = watch_films});
    }
}

/* The opening films play by themselves once for each game, before its first episode. */
static void offer_films(Shell *shell)
{
    Presenter *presenter = &shell->presenter;
    if (presenter->has_offered_films || !has_opening_films(presenter) ||
        !presenter->facts.episode_title || shell->options.unattended) {
        return;
    }
    presenter->has_offered_films = true;
    char line[UI_TEXT_MAX_BYTES];
    text_format(line, sizeof line, "intro %s", presenter->game->id);
    Error unstored; /* Then they play again next time. */
    if (!user_list_has(SEEN_FILE, line)) {
        user_list_set(SEEN_FILE, line, true, &unstored);
        watch_films(shell, NULL);
    }
}

void title_advance(Shell *shell, Page *page)
{
    presenter_play_music(shell);
    presenter_animate(shell, page);
    offer_films(shell);
}

/* Rows know an option only by its label. */
static const Artwork *art_of_row(Shell *shell, const Row *row)
{
    const Game *game = shell->presenter.game;
    for (size_t i = 0; row && i < game->play_options.count; i++) {
        if (strcmp(row->label, game->play_options.defs[i].label) == 0) {
            Options options = settings_of_game(&shell->settings, game)->play;
            return presenter_figure(shell, (ArtRequest){ART_OPTION, options, .option = i});
        }
    }
    return NULL;
}

Rect title_draw_art(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    /* Beside the list, it may reach up beside the header too. */
    int32_t art_top = ui_is_portrait(ui) ? area.y : ART_TOP;
    Rect room = {area.x, art_top, area.width, area.y + area.height - art_top - CARD_HEIGHT - GAP};
    /* On a tall screen, the card keeps near the rows that it is about. */
    room.height = int_min(room.height, room.width * 6 / 5);
    const Artwork *figure = art_of_row(shell, row);
    if (figure) {
        artwork_draw(figure, ui, artwork_fit(figure, room), OPAQUE);
    } else {
        Artwork scene = {shell->presenter.scene, 1, 1};
        const Artwork *cover = presenter_art(shell, (ArtRequest){.kind = ART_COVER});
        if (!cover && !scene.inks.pixels) {
            return area;
        }
        cover = cover ? cover : &scene;
        /* A wide picture has no need of the room beside the logo. */
        if (artwork_fit(cover, room).height <= room.height - (area.y - room.y)) {
            room = (Rect){room.x, area.y, room.width, room.height - (area.y - room.y)};
        }
        room.height = artwork_draw_framed(cover, ui, room);
    }
    int32_t top = room.y + room.height + GAP;
    return (Rect){area.x, top, area.width, area.y + area.height - top};
}

/* Draws at the left of the area, and takes what it used off that. */
static void draw_at_left(const Artwork *art, const Ui *ui, Rect *area)
{
    Rect place = artwork_fit(art, *area);
    place.x = area->x;
    place.y += (area->height - place.height) / 2;
    artwork_draw(art, ui, place, OPAQUE);
    area->x += place.width + GAP;
    area->width -= place.width + GAP;
}

bool title_draw_heading(Shell *shell, const Ui *ui, Rect area)
{
    const Menus *menus = &shell->menus;
    const Artwork *heading = presenter_art(shell, (ArtRequest){ART_HEADING, .text = menus->title});
    if (!heading) {
        return false;
    }
    draw_at_left(heading, ui, &(Rect){area.x, HEADER_TOP + 3, area.width, HEADING_HEIGHT});
    if (menus->subtitle) {
        ui_text(ui, area.x, HEADER_TOP + HEADING_HEIGHT + GAP + 1, menus->subtitle,
                (TextFormat){THEME_SOFT, .max_width = area.width});
    }
    return true;
}

static bool draw_header(Shell *shell, const Ui *ui, Rect area)
{
    const Presenter *presenter = &shell->presenter;
    const Artwork *logo = presenter_art(shell, (ArtRequest){.kind = ART_LOGO});
    if (!logo) {
        return title_draw_heading(shell, ui, area);
    }
    Rect rest = {area.x, HEADER_TOP, area.width, LOGO_HEIGHT};
    draw_at_left(logo, ui, &rest);
    const Artwork *name = presenter_art(shell, (ArtRequest){.kind = ART_EPISODE_TITLE});
    if (name) {
        draw_at_left(name, ui, &rest);
    } else if (!presenter->facts.episode_title || rest.width > area.width / 3) {
        const char *title = shell->menus.title;
        bool fits = ui_text_width(ui, title, TEXT_BODY) <= rest.width;
        ui_text(ui, rest.x, rest.y + rest.height / 2, title,
                (TextFormat){THEME_TEXT, fits ? TEXT_BODY : TEXT_SMALL, .max_width = rest.width,
                             .bold = true});
    }
    return true;
}

const ScreenLook title_look = {.draw_backdrop = presenter_draw_backdrop,
                               .draw_header = draw_header};
