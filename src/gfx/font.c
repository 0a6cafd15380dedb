#include "gfx/font.h"

#include "base/fix.h"
#include "base/text.h"
#include "gfx/font_glyphs.h"

#include <math.h>
#include <string.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    SHADE_COLOUR = 0x0A0812,
    /* Strokes are built in a box with a margin of one dot, as bold ones overhang. */
    STAMP_PIXELS = 4 * FONT_MAX_SCALE,
    COVER_WIDTH = (GLYPH_MAX_WIDTH + 3) * FONT_MAX_SCALE,
    COVER_HEIGHT = (FONT_LINE_HEIGHT + 3) * FONT_MAX_SCALE,
};

static const float OUTLINE_DOTS = 0.55F;

/* What can grow from a dot: itself, a stroke to a neighbour, or the middle of a solid patch. */
typedef enum { PART_DOT, PART_ACROSS, PART_DOWN, PART_FALL, PART_RISE, PART_FILL, PART_COUNT } Part;

typedef struct {
    int32_t scale;
    bool smooth;
    uint8_t stamps[PART_COUNT][STAMP_PIXELS][STAMP_PIXELS];
} Pen;

/* Decodes one character and moves past it. */
static uint32_t next_code_point(const char **text)
{
    int32_t code_point = text_next_character(text);
    return code_point < 0 ? REPLACEMENT_CHARACTER : (uint32_t)code_point;
}

static int32_t usable_scale(int32_t scale)
{
    return int_clamp(scale, 1, FONT_MAX_SCALE);
}

/* The width of as much of the line as fits in `limit`; `text` moves past that much. */
static int32_t measure_line(const char **text, int32_t scale, int32_t limit)
{
    int32_t width = 0;
    while (**text && **text != '\n') {
        const char *next = *text;
        int32_t gap = width > 0 ? 1 : 0; /* One dot parts each glyph from the one before. */
        int32_t more = (font_glyph(next_code_point(&next)).width + gap) * scale;
        if (more > limit - width) {
            break;
        }
        width += more;
        *text = next;
    }
    return width;
}

static int32_t line_width(const char *text, int32_t scale)
{
    return measure_line(&text, scale, INT32_MAX / 2);
}

int32_t font_width(const char *text, int32_t scale)
{
    int32_t widest = 0;
    for (;; text++) {
        widest = int_max(widest, line_width(text, usable_scale(scale)));
        text = strchr(text, '\n');
        if (!text) {
            return widest;
        }
    }
}

size_t font_fit(const char *text, int32_t scale, int32_t width)
{
    const char *end = text;
    measure_line(&end, usable_scale(scale), int_max(width, 0));
    return (size_t)(end - text);
}

/* From the point (x, y) to a part, in dots, with the part's own dot at the origin. */
static float part_distance(Part part, float x, float y)
{
    if (part == PART_FILL) {
        return x > 0 && x < 1 && y > 0 && y < 1 ? 0.0F : 1.0F;
    }
    if (part == PART_RISE) {
        x = 1 - x;
    }
    /* The stroke runs from the origin to (to_x, to_y). */
    float to_x = part == PART_DOT || part == PART_DOWN ? 0.0F : 1.0F;
    float to_y = part == PART_DOT || part == PART_ACROSS ? 0.0F : 1.0F;
    float along = fminf(fmaxf((x * to_x + y * to_y) / fmaxf(to_x + to_y, 1), 0), 1);
    x -= along * to_x;
    y -= along * to_y;
    return sqrtf(x * x + y * y);
}

static void pen_prepare(Pen *pen, TextStyle style, float more_dots)
{
    pen->scale = usable_scale(style.scale);
    pen->smooth = style.smooth && pen->scale > 1;
    float scale = (float)pen->scale;
    float radius = (style.bold ? 0.70F : 0.52F) + more_dots;
    for (Part part = 0; pen->smooth && part < PART_COUNT; part++) {
        for (int32_t y = 0; y < 4 * pen->scale; y++) {
            for (int32_t x = 0; x < 4 * pen->scale; x++) {
                float distance = part_distance(part, ((float)x + 0.5F) / scale - 1.5F,
                                               ((float)y + 0.5F) / scale - 1.5F);
                float cover = fminf(fmaxf((radius - distance) * scale + 0.5F, 0), 1);
                pen->stamps[part][y][x] = (uint8_t)(cover * 255);
            }
        }
    }
}

static bool has_dot(const Glyph *glyph, int32_t column, int32_t row)
{
    return row < FONT_LINE_HEIGHT && (glyph->rows[row] >> column & 1);
}

/* A bit for each part in the square between this dot and its three neighbours. */
static uint32_t parts_at(const Glyph *glyph, int32_t column, int32_t row)
{
    bool here = has_dot(glyph, column, row);
    bool right = has_dot(glyph, column + 1, row);
    bool below = has_dot(glyph, column, row + 1);
    bool beyond = has_dot(glyph, column + 1, row + 1);
    return (uint32_t)(here << PART_DOT | (here && right) << PART_ACROSS |
                      (here && below) << PART_DOWN |
                      (here && beyond && !right && !below) << PART_FALL |
                      (right && below && !here && !beyond) << PART_RISE |
                      (here && right && below && beyond) << PART_FILL);
}

static void stamp(const Pen *pen, Part part, uint8_t (*cover)[COVER_WIDTH], int32_t left)
{
    for (int32_t y = 0; y < 4 * pen->scale; y++) {
        for (int32_t x = 0; x < 4 * pen->scale; x++) {
            cover[y][left + x] = (uint8_t)int_max(cover[y][left + x], pen->stamps[part][y][x]);
        }
    }
}

static void draw_strokes(Canvas *canvas, int32_t x, int32_t y, const Glyph *glyph, const Pen *pen,
                         Colour colour)
{
    int32_t scale = pen->scale;
    Rect box = {x - scale, y - scale, (glyph->width + 3) * scale, (FONT_LINE_HEIGHT + 3) * scale};
    uint8_t cover[COVER_HEIGHT][COVER_WIDTH];
    for (int32_t row = 0; row < box.height; row++) {
        memset(cover[row], 0, (size_t)box.width);
    }
    for (int32_t row = 0; row < FONT_LINE_HEIGHT; row++) {
        for (int32_t column = 0; column < glyph->width; column++) {
            uint32_t parts = parts_at(glyph, column, row);
            for (Part part = 0; parts >> part; part++) {
                if (parts >> part & 1) {
                    stamp(pen, part, cover + row * scale, column * scale);
                }
            }
        }
    }
    Rect shown = rect_overlap(box, (Rect){0, 0, canvas->width, canvas->height});
    for (int32_t row = shown.y; row < shown.y + shown.height; row++) {
        Colour *pixels = canvas_row(canvas, row);
        for (int32_t column = shown.x; column < shown.x + shown.width; column++) {
            uint32_t amount = cover[row - box.y][column - box.x];
            if (amount) {
                /* The sum stretches 0 to 255 over 0 to OPAQUE. */
                pixels[column] = colour_mix(pixels[column], colour, amount + (amount >> 7));
            }
        }
    }
}

static void draw_dots(Canvas *canvas, int32_t x, int32_t y, const Glyph *glyph, int32_t scale,
                      Colour colour)
{
    for (int32_t row = 0; row < FONT_LINE_HEIGHT; row++) {
        for (int32_t column = 0; glyph->rows[row] >> column; column++) {
            if (has_dot(glyph, column, row)) {
                Rect dot = {x + column * scale, y + row * scale, scale, scale};
                canvas_fill(canvas, dot, colour, OPAQUE);
            }
        }
    }
}

static void draw_lines(Canvas *canvas, int32_t x, int32_t y, const char *text, TextAlign align,
                       const Pen *pen, Colour colour)
{
    for (; text && y < canvas->height; y += FONT_LINE_HEIGHT * pen->scale) {
        int32_t left = x - line_width(text, pen->scale) * (int32_t)align / 2;
        while (*text && *text != '\n' && left < canvas->width) {
            Glyph glyph = font_glyph(next_code_point(&text));
            if (pen->smooth) {
                draw_strokes(canvas, left, y, &glyph, pen, colour);
            } else {
                draw_dots(canvas, left, y, &glyph, pen->scale, colour);
            }
            left += (glyph.width + 1) * pen->scale;
        }
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
}

int32_t font_draw(Canvas *canvas, int32_t x, int32_t y, const char *text, TextStyle style)
{
    Pen pen;
    /* Strokes get their outline from one pass of a broader pen; dots from eight shifted passes. */
    bool has_broad_pass = style.outline && style.smooth && style.scale > 1;
    if (has_broad_pass) {
        pen_prepare(&pen, style, OUTLINE_DOTS);
        draw_lines(canvas, x, y, text, style.align, &pen, SHADE_COLOUR);
    }
    pen_prepare(&pen, style, 0);
    int32_t reach = (pen.scale + 1) / 2;
    if (style.outline && !has_broad_pass) {
        for (int32_t down = -reach; down <= reach; down += reach) {
            for (int32_t right = -reach; right <= reach; right += reach) {
                if (down != 0 || right != 0) {
                    draw_lines(canvas, x + right, y + down, text, style.align, &pen, SHADE_COLOUR);
                }
            }
        }
    } else if (style.shadow && !style.outline) {
        draw_lines(canvas, x + reach, y + reach, text, style.align, &pen, SHADE_COLOUR);
    }
    draw_lines(canvas, x, y, text, style.align, &pen, style.colour);
    return font_width(text, style.scale);
}
