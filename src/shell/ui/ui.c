#include "shell/ui/ui.h"

#include "base/fix.h"
#include "base/text.h"
#include "platform/clock.h"
#include "shell/ui/pictures.h"

#include <math.h>
#include <string.h>

enum { KEY_PADDING = 4, US_PER_HUNDREDTH = 10000 };

Ui ui_on(Canvas *canvas, int32_t scale)
{
    return (Ui){canvas, scale, canvas->width / scale, canvas->height / scale};
}

Rect ui_pixels(const Ui *ui, Rect area)
{
    int32_t scale = ui->scale;
    return (Rect){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

bool rect_contains(Rect area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

void ui_panel(const Ui *ui, Rect area, int32_t radius, Colour colour, uint32_t opacity)
{
    Rect box = ui_pixels(ui, area);
    radius = int_min(radius * ui->scale, int_min(box.width, box.height) / 2);
    canvas_fill(ui->canvas, (Rect){box.x, box.y + radius, box.width, box.height - 2 * radius},
                colour, opacity);
    for (int32_t down = 0; down < radius; down++) {
        int32_t rows[] = {box.y + down, box.y + box.height - 1 - down};
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            canvas_fill(ui->canvas, (Rect){box.x + radius, rows[i], box.width - 2 * radius, 1},
                        colour, opacity);
            for (int32_t in = 0; in < radius; in++) {
                double out = hypot(radius - in - 0.5, radius - down - 0.5) - radius;
                uint32_t cover = (uint32_t)(fmin(fmax(0.5 - out, 0), 1) * opacity);
                canvas_fill(ui->canvas, (Rect){box.x + in, rows[i], 1, 1}, colour, cover);
                canvas_fill(ui->canvas, (Rect){box.x + box.width - 1 - in, rows[i], 1, 1}, colour,
                            cover);
            }
        }
    }
}

void ui_framed_panel(const Ui *ui, Rect area)
{
    ui_panel(ui, area, 8, THEME_RAISED, OPAQUE);
    ui_panel(ui, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, 7, THEME_PANEL,
             OPAQUE);
}

static int32_t font_scale(const Ui *ui, TextSize size)
{
    static const int32_t halves[] = {2, 3, 5, 8};
    return ui->scale * halves[size] / 2;
}

int32_t ui_text_width(const Ui *ui, const char *text, TextSize size)
{
    return (font_width(text, font_scale(ui, size)) + ui->scale - 1) / ui->scale;
}

static void shorten(char out[UI_TEXT_MAX_BYTES], const char *text, int32_t scale, int32_t width,
                    bool keep_end)
{
    width -= font_width(FONT_ELLIPSIS, scale) + scale;
    if (!keep_end) {
        text_format(out, UI_TEXT_MAX_BYTES, "%.*s" FONT_ELLIPSIS, (int)font_fit(text, scale, width),
                    text);
        return;
    }
    const char *end = text + strlen(text);
    while (*text && (end - text > UI_TEXT_MAX_BYTES / 2 || font_width(text, scale) > width)) {
        text_next_character(&text);
    }
    text_format(out, UI_TEXT_MAX_BYTES, FONT_ELLIPSIS "%s", text);
}

int32_t ui_text(const Ui *ui, int32_t x, int32_t middle, const char *text, TextFormat format)
{
    int32_t scale = font_scale(ui, format.size);
    int32_t limit = format.max_width * ui->scale;
    char cut[UI_TEXT_MAX_BYTES];
    if (limit != 0 && (strchr(text, '\n') || font_width(text, scale) > limit)) {
        shorten(cut, text, scale, limit, format.keep_end);
        cut[strcspn(cut, "\n")] = '\0';
        text = cut;
    }
    int32_t top = middle * ui->scale - (2 * FONT_CAPITAL_TOP + FONT_CAPITAL_HEIGHT) * scale / 2;
    TextStyle style = {.colour = format.colour,
                       .scale = scale,
                       .align = format.align,
                       .smooth = true,
                       .bold = format.bold};
    return (font_draw(ui->canvas, x * ui->scale, top, text, style) + ui->scale - 1) / ui->scale;
}

/* Copies out one wrapped line, and returns where the next starts. */
static const char *take_line(char line[UI_TEXT_MAX_BYTES], const char *text, int32_t width)
{
    size_t length = font_fit(text, 1, int_clamp(width, FONT_LINE_HEIGHT, 2 * UI_TEXT_MAX_BYTES));
    size_t space = length;
    while (space > 0 && !strchr(" \n", text[space])) {
        space--;
    }
    length = space > 0 ? space : length;
    text_format(line, UI_TEXT_MAX_BYTES, "%.*s", (int)length, text);
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

int32_t ui_paragraph(const Ui *ui, Rect area, const char *text, Colour colour)
{
    int32_t height = 0;
    for (; *text && height + FONT_LINE_HEIGHT <= area.height; height += FONT_LINE_HEIGHT) {
        char line[UI_TEXT_MAX_BYTES];
        const char *next = take_line(line, text, area.width);
        bool is_last = height + 2 * FONT_LINE_HEIGHT > area.height;
        ui_text(ui, area.x, area.y + height + FONT_LINE_HEIGHT / 2, is_last ? text : line,
                (TextFormat){.colour = colour, .max_width = area.width});
        text = next;
    }
    return height;
}

int32_t ui_paragraph_height(const char *text, int32_t width)
{
    int32_t height = 0;
    for (char line[UI_TEXT_MAX_BYTES]; *text; height += FONT_LINE_HEIGHT) {
        text = take_line(line, text, width);
    }
    return height;
}

int32_t ui_key_width(const char *name)
{
    return int_max(font_width(name, 1) + 2 * KEY_PADDING, UI_KEY_HEIGHT - 1);
}

int32_t ui_key(const Ui *ui, int32_t x, int32_t middle, const char *name, bool lit)
{
    Rect cap = {x, middle - UI_KEY_HEIGHT / 2, ui_key_width(name), UI_KEY_HEIGHT};
    ui_panel(ui, (Rect){cap.x, cap.y + 1, cap.width, cap.height}, 3, THEME_DARK, OPAQUE);
    ui_panel(ui, cap, 3, lit ? THEME_ACCENT : THEME_RAISED, OPAQUE);
    ui_text(ui, x + (cap.width - font_width(name, 1)) / 2, middle, name,
            (TextFormat){.colour = lit ? THEME_DARK : THEME_TEXT});
    return cap.width;
}

void ui_picture(const Ui *ui, Rect area, const Canvas *picture)
{
    ui_panel(ui, (Rect){area.x - 2, area.y - 2, area.width + 4, area.height + 4}, 3, THEME_RAISED,
             OPAQUE);
    Canvas part = canvas_part(ui->canvas, ui_pixels(ui, area));
    if (picture->pixels) {
        picture_cover(&part, picture, true);
    } else {
        canvas_fill(ui->canvas, ui_pixels(ui, area), THEME_DARK, OPAQUE);
    }
}

void ui_format_time(char text[TIME_TEXT_MAX_BYTES], uint64_t time_us)
{
    uint64_t hundredths = time_us / US_PER_HUNDREDTH;
    unsigned part = (unsigned)(hundredths % 100);
    unsigned seconds = (unsigned)(hundredths / 100 % 60);
    unsigned minutes = (unsigned)(hundredths / 100 / 60);
    if (minutes >= 60) {
        text_format(text, TIME_TEXT_MAX_BYTES, "%u:%02u:%02u.%02u", minutes / 60, minutes % 60,
                    seconds, part);
    } else {
        text_format(text, TIME_TEXT_MAX_BYTES, "%u:%02u.%02u", minutes, seconds, part);
    }
}

void ui_format_date(char text[TIME_TEXT_MAX_BYTES], int64_t seconds_since_1970)
{
    clock_format_date(text, TIME_TEXT_MAX_BYTES, "%d %b %Y, %H:%M", seconds_since_1970);
}
