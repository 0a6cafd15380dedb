/* ending.c: the end of a run: the story's last page, and the look of the results that follow. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <string.h>

enum { ART_TOP = 14, GAP = 10, CARD_HEIGHT = 92, CARD_MAX_WIDTH = 320, MAX_ART_HEIGHT = 260 };
enum { STORY_WIDTH = 560, STORY_PADDING = 12, STORY_LINE_HEIGHT = 17, STORY_MAX_LINES = 12 };

static bool is_won(const Shell *shell)
{
    return play_session(&shell->play)->progress.outcome == WARREN_WON;
}

void ending_advance(Shell *shell, Page *page)
{
    if (is_won(shell)) {
        presenter_play_music(shell);
    }
    presenter_animate(shell, page);
}

/* Breaks the text between words. Returns the number of lines. */
static int32_t wrap_story(const Ui *ui, const char *text, int32_t width,
                          char lines[STORY_MAX_LINES][UI_TEXT_MAX_BYTES])
{
    int32_t count = 0;
    for (; *text && count < STORY_MAX_LINES; count++) {
        size_t length = 0;
        while (text[length]) {
            size_t longer = length + 1 + strcspn(text + length + 1, " ");
            text_format(lines[count], UI_TEXT_MAX_BYTES, "%.*s", (int)longer, text);
            if (length > 0 && ui_text_width(ui, lines[count], TEXT_BODY) > width) {
                break;
            }
            length = longer;
        }
        text_format(lines[count], UI_TEXT_MAX_BYTES, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
    }
    return count;
}

static void draw_epilogue(Shell *shell, const Page *page, const Ui *ui)
{
    (void)page;
    const Presenter *presenter = &shell->presenter;
    char lines[STORY_MAX_LINES][UI_TEXT_MAX_BYTES];
    int32_t count = wrap_story(ui, presenter->facts.epilogue ? presenter->facts.epilogue : "",
                               int_min(STORY_WIDTH, ui->width - 2 * STORY_PADDING), lines);
    int32_t text_height = count * STORY_LINE_HEIGHT + 2 * STORY_PADDING;

    Artwork scene = {presenter->scene, 1, 1};
    const Artwork *art = presenter_art(shell, (ArtRequest){.kind = ART_ENDING});
    art = art ? art : &scene;
    Rect picture = {0, 0, ui->width, 0};
    if (art->inks.pixels) {
        picture = artwork_fit(art, (Rect){0, 0, ui->width, ui->height});
        picture.y = int_max(ui->height - picture.height - text_height, 0) / 2;
        artwork_draw(art, ui, picture, OPAQUE);
    }
    /* The words go below the picture, or as far as need be over its foot. */
    int32_t top = int_min(picture.y + picture.height, ui->height - text_height);
    canvas_fill(ui->canvas, (Rect){0, top * ui->scale, ui->canvas->width, text_height * ui->scale},
                THEME_DARK, OPAQUE * 7 / 8);
    for (int32_t i = 0; i < count; i++) {
        ui_text(ui, ui->width / 2, top + STORY_PADDING + (2 * i + 1) * STORY_LINE_HEIGHT / 2,
                lines[i], (TextFormat){THEME_TEXT, TEXT_BODY, .align = ALIGN_CENTRE});
    }
    skippable_draw_hint(ui, shell->shows_touch_controls ? "A tap goes on" : "Any key goes on");
}

static const ScreenLook epilogue_look = {.draw_backdrop = presenter_draw_backdrop,
                                         .draw_page = draw_epilogue};

const Screen screen_epilogue = {"The end", .intercept = skippable_intercept,
                                .advance = ending_advance, .look = &epilogue_look};

void ending_begin(Shell *shell)
{
    menu_push(shell, &screen_finished, NULL, 0, NULL);
    presenter_choose_run(shell);
    if (shell->options.unattended) {
        return;
    }
    mixer_set_music(shell->mixer, "", (Music){0});
    if (shell->presenter.facts.epilogue) {
        menu_push(shell, &screen_epilogue, NULL, 0, NULL);
    }
    film_push(shell, FILM_ENDING);
}

/* Returns the height taken. */
static int32_t draw_art(Shell *shell, const Ui *ui, Rect room)
{
    const Artwork *ending = presenter_art(shell, (ArtRequest){.kind = ART_ENDING});
    if (ending) {
        return artwork_draw_framed(ending, ui, room);
    }
    ArtRequest hero = {is_won(shell) ? ART_HERO : ART_BEATEN_HERO,
                       .options = play_session(&shell->play)->source.setup.options};
    if (!presenter_art(shell, hero)) {
        Artwork scene = {shell->presenter.scene, 1, 1};
        return scene.inks.pixels ? artwork_draw_framed(&scene, ui, room) : 0;
    }
    const Artwork *cover =
        is_won(shell) ? presenter_art(shell, (ArtRequest){.kind = ART_COVER}) : NULL;
    if (cover) {
        int32_t width = room.width * 11 / 20;
        room.width -= width;
        room.height =
            artwork_draw_framed(cover, ui, (Rect){room.x + room.width, room.y, width, room.height});
    }
    const Artwork *figure = presenter_figure(shell, hero);
    if (figure) {
        /* A sprite from play is small, and would be coarse at a portrait's size. */
        int32_t height = int_min(room.height, figure->inks.height * 5 / 2);
        Rect place = artwork_fit(figure, (Rect){room.x, room.y, room.width, height});
        place.y += room.height - place.height;
        artwork_draw(figure, ui, place, OPAQUE);
    }
    return room.height;
}

void ending_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)row;
    const Session *session = play_session(&shell->play);
    int32_t width = area.width;
    if (!ui_is_portrait(ui)) {
        width = int_min(width, CARD_MAX_WIDTH);
        area = (Rect){area.x + area.width - width, ART_TOP, width, area.y + area.height - ART_TOP};
    }
    int32_t art_height = int_min(area.height - CARD_HEIGHT - GAP, MAX_ART_HEIGHT);
    art_height = draw_art(shell, ui, (Rect){area.x, area.y, width, art_height}) + GAP;

    Card card = {.heading = play_episode(&shell->play)->title};
    if (!is_won(shell)) {
        card_add(&card, "Reached", session_level(session)->title);
    }
    card_add_time(&card, "Time", run_time_us(shell->play.run));
    int32_t score = session_game(session)->observe(session_state(session), 0).score;
    bool is_best = score > shell->play.best_score && score == results_best_score(shell);
    card_add_number(&card, is_best ? FONT_STAR " New high score" : "Score", score);
    card_add_marks(&card, run_marks(shell->play.run));
    card_draw(&card, ui, (Rect){area.x, area.y + art_height, width, area.height - art_height});
}

const ScreenLook ending_look = {.draw_backdrop = presenter_draw_backdrop,
                                .draw_header = title_draw_heading};
