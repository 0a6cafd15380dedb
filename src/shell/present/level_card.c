/* level_card.c: the level's name, shown over its first seconds while play goes on beneath. */
#include "shell/state.h"

enum { SHOWN_MS = 2600, FADE_MS = 300 };
enum { BAND_HEIGHT = 44, NAME_HEIGHT = 40, LABEL_HEIGHT = 22, MARGIN = 12, BAND_OPACITY = 176 };

/* A band would cross the lower player's view, so this is a small label on the line between. */
static void draw_between_views(const Ui *ui, const char *title, uint32_t opacity)
{
    int32_t width = int_min(ui_text_width(ui, title, TEXT_BODY) + 3 * MARGIN, ui->width / 2);
    Rect label = {(ui->width - width) / 2, (ui->height - LABEL_HEIGHT) / 2, width, LABEL_HEIGHT};
    ui_panel(ui, label, LABEL_HEIGHT / 3, THEME_DARK, opacity);
    if (opacity > OPAQUE / 2) {
        ui_text(ui, ui->width / 2, ui->height / 2, title,
                (TextFormat){THEME_ACCENT, TEXT_BODY, ALIGN_CENTRE, width - MARGIN, .bold = true});
    }
}

void level_card_draw(Shell *shell, const Ui *ui, bool views_are_stacked)
{
    const Session *session = play_session(&shell->play);
    const GamePresentation *presentation = session_game(session)->presentation;
    const Level *level = session_level(session);
    /* It goes by game time, so that a pause, a rewind or a load needs no care. */
    uint64_t age_ms =
        ticks_to_us(session->progress.level_tick, level->tick_numerator, level->tick_denominator) /
        1000;
    bool is_live = !run_is_playback(shell->play.run) && !shell->online.net &&
                   !shell->options.unattended && !shell->play.debug_overlay;
    if (!presentation || !presentation->wants_level_cards || !is_live || age_ms >= SHOWN_MS ||
        !level->title[0]) {
        return;
    }
    int32_t from_edge_ms = int_min((int32_t)age_ms, SHOWN_MS - (int32_t)age_ms);
    uint32_t opacity = (uint32_t)(int_min(from_edge_ms, FADE_MS) * OPAQUE / FADE_MS);

    if (views_are_stacked) {
        draw_between_views(ui, level->title, opacity);
        return;
    }
    /* Below the player, who is in the middle, and above the counters at the foot. */
    Rect band = {0, ui->height * 3 / 4 - BAND_HEIGHT / 2, ui->width + 1, BAND_HEIGHT};
    canvas_fill(ui->canvas, ui_pixels(ui, band), THEME_DARK, opacity * BAND_OPACITY / OPAQUE);
    presenter_choose_run(shell);
    const Artwork *name = presenter_art(shell, (ArtRequest){ART_HEADING, .text = level->title});
    if (name) {
        Rect place = artwork_fit(name, (Rect){MARGIN, 0, ui->width - 2 * MARGIN, NAME_HEIGHT});
        place.y = band.y + (band.height - place.height) / 2;
        artwork_draw(name, ui, place, opacity);
    } else if (opacity > OPAQUE / 2) {
        ui_text(ui, ui->width / 2, band.y + band.height / 2, level->title,
                (TextFormat){THEME_ACCENT, TEXT_TITLE, ALIGN_CENTRE, ui->width - 2 * MARGIN,
                             .bold = true});
    }
}
