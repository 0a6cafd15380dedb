/* artwork.c: a game's own pictures, at whatever size a screen has room for. */
#include "shell/state.h"

#include "shell/ui/pictures.h"

enum { FRAME_UNITS = 2, BACKDROP_DARKNESS = 196 };

Rect artwork_fit(const Artwork *art, Rect area)
{
    ViewShape shape = {art->inks.width, art->inks.height, art->pixel_width, art->pixel_height};
    Rect place = picture_place(shape, int_max(area.width, 1), int_max(area.height, 1), false);
    return (Rect){area.x + place.x, area.y, place.width, place.height};
}

/* Each pixel is the mean of four points of the picture. That keeps enlarged pixels sharp and of
 * even size, and softens the edges of what is clear. */
void artwork_draw(const Artwork *art, const Ui *ui, Rect place, uint32_t opacity)
{
    const Canvas *inks = &art->inks;
    Rect box = ui_pixels(ui, place);
    Rect shown = rect_overlap(box, (Rect){0, 0, ui->canvas->width, ui->canvas->height});
    if (shown.width == 0 || shown.height == 0) {
        return;
    }
    /* A quarter of a pixel's width, in 65536ths of the picture's pixels. */
    int64_t quarter = ((int64_t)inks->width << 16) / (4 * box.width);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        int32_t quarters_down = 4 * (y - box.y);
        const Ink *upper = canvas_row(inks, (quarters_down + 1) * inks->height / (4 * box.height));
        const Ink *lower = canvas_row(inks, (quarters_down + 3) * inks->height / (4 * box.height));
        Colour *row = canvas_row(ui->canvas, y);
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            int64_t left = (4 * (x - box.x) + 1) * quarter >> 16;
            int64_t right = (4 * (x - box.x) + 3) * quarter >> 16;
            Colour under = row[x];
            Colour above =
                colour_mix(ink_over(under, upper[left]), ink_over(under, upper[right]), OPAQUE / 2);
            Colour below =
                colour_mix(ink_over(under, lower[left]), ink_over(under, lower[right]), OPAQUE / 2);
            row[x] = colour_mix(under, colour_mix(above, below, OPAQUE / 2), opacity);
        }
    }
}

int32_t artwork_draw_framed(const Artwork *art, const Ui *ui, Rect area)
{
    Rect place =
        artwork_fit(art, (Rect){area.x + FRAME_UNITS, area.y + FRAME_UNITS,
                                area.width - 2 * FRAME_UNITS, area.height - 2 * FRAME_UNITS});
    Rect frame = {place.x - FRAME_UNITS, place.y - FRAME_UNITS, place.width + 2 * FRAME_UNITS,
                  place.height + 2 * FRAME_UNITS};
    ui_panel(ui, frame, FRAME_UNITS + 1, THEME_RAISED, OPAQUE);
    artwork_draw(art, ui, place, OPAQUE);
    return frame.height;
}

bool presenter_draw_backdrop(Shell *shell, Canvas *backdrop)
{
    const Canvas *scene = &shell->presenter.scene;
    if (!scene->pixels) {
        return false;
    }
    /* A title's own words would muddle the menu's. */
    if (shell->presenter.facts.opens_with_title) {
        picture_blur(backdrop, scene);
        return true;
    }
    picture_cover(backdrop, scene, false);
    canvas_fill(backdrop, (Rect){0, 0, backdrop->width, backdrop->height}, THEME_DARK,
                BACKDROP_DARKNESS);
    return true;
}
