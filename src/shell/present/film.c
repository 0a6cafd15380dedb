/* film.c: plays a game's film over the whole window, until it ends or a key skips it. */
#include "shell/state.h"

#include "platform/clock.h"
#include "shell/ui/pictures.h"

enum {
    /* Whoever has just won is still pressing buttons. */
    DEAF_MS = 600,
    HINT_MS = 4000,
    HINT_MARGIN = 14,
    /* After a longer stall the film goes on from where it was, instead of racing to catch up. */
    MAX_CATCH_UP_FRAMES = 6,
};

/* Above the numbers of the sounds in play and in the menus, since the mixer goes by them. */
enum { FIRST_SOUND_ID = 1 << 20 };

bool skippable_intercept(Shell *shell, Page *page, const Event *event)
{
    if (event->kind == EVENT_CONTROL && page->age_ns >= DEAF_MS * NS_PER_MS) {
        film_close(&shell->presenter);
        mixer_stop_sounds(shell->mixer);
        menu_pop(shell);
    }
    return true;
}

void skippable_draw_hint(const Ui *ui, const char *hint)
{
    int32_t width = ui_text_width(ui, hint, TEXT_SMALL) + HINT_MARGIN;
    Rect panel = {ui->width - width - HINT_MARGIN / 2, HINT_MARGIN / 2, width, HINT_MARGIN + 4};
    ui_panel(ui, panel, 4, THEME_DARK, OPAQUE * 2 / 3);
    ui_text(ui, panel.x + width / 2, panel.y + panel.height / 2, hint,
            (TextFormat){THEME_SOFT, .align = ALIGN_CENTRE});
}

void film_push(Shell *shell, FilmKind kind)
{
    if (shell->presenter.facts.films >> kind & 1) {
        menu_push(shell, &screen_film, NULL, kind, NULL);
    }
}

void film_close(Presenter *presenter)
{
    if (presenter->film.player) {
        presenter->film.close(presenter->film.player);
    }
    presenter->film = (Film){0};
    presenter->film_frame = (FilmFrame){0};
    presenter->film_frames_shown = 0;
}

static bool start(Shell *shell, Page *page)
{
    Presenter *presenter = &shell->presenter;
    if (!presenter->opened || !presenter->game->presentation->open_film(
                                  presenter->opened, (FilmKind)page->index, &presenter->film)) {
        presenter->film = (Film){0};
        return false;
    }
    mixer_set_music(shell->mixer, FILM_MUSIC_NAME, presenter->film.music);
    page->age_ns = 0;
    return true;
}

/* False once the film is over. */
static bool show_due_frames(Shell *shell, Page *page)
{
    Presenter *presenter = &shell->presenter;
    int64_t frame_ns = presenter->film.frame_ms * NS_PER_MS;
    int64_t latest_ns = (presenter->film_frames_shown + MAX_CATCH_UP_FRAMES) * frame_ns;
    if (page->age_ns > latest_ns) {
        page->age_ns = latest_ns;
    }
    for (; presenter->film_frames_shown * frame_ns <= page->age_ns;
         presenter->film_frames_shown++) {
        if (!presenter->film.next_frame(presenter->film.player, &presenter->film_frame)) {
            return false;
        }
        for (size_t i = 0; i < presenter->film_frame.sound_count; i++) {
            const FilmSound *sound = &presenter->film_frame.sounds[i];
            mixer_play(shell->mixer, &(Sound){.sample = sound->sample,
                                              .id = FIRST_SOUND_ID + sound->number,
                                              .volume = sound->volume_percent * MIXER_FULL / 100,
                                              .pan = sound->pan_percent * MIXER_FULL / 100});
        }
        shell->needs_drawing = true;
    }
    return true;
}

static void advance(Shell *shell, Page *page)
{
    bool is_open = shell->presenter.film.player || start(shell, page);
    if (!is_open || !show_due_frames(shell, page)) {
        film_close(&shell->presenter);
        menu_pop(shell);
    }
}

static void draw(Shell *shell, const Page *page, const Ui *ui)
{
    const Presenter *presenter = &shell->presenter;
    const Canvas *picture = &presenter->film_frame.picture;
    Canvas *canvas = ui->canvas;
    if (!picture->pixels) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, OPAQUE);
        return;
    }
    ViewShape shape = {picture->width, picture->height, presenter->film.pixel_width,
                       presenter->film.pixel_height};
    picture_letterbox(canvas, picture, picture_place(shape, canvas->width, canvas->height, false),
                      true);
    if (page->age_ns >= DEAF_MS * NS_PER_MS && page->age_ns < HINT_MS * NS_PER_MS) {
        skippable_draw_hint(ui, shell->shows_touch_controls ? "A tap skips" : "Any key skips");
    }
}

static const ScreenLook look = {.draw_page = draw};

const Screen screen_film = {"Film", .intercept = skippable_intercept, .advance = advance,
                            .look = &look};
