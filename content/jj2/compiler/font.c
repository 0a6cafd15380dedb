#include "compiler/font.h"

#include "base/text.h"
#include "compiler/build.h"
#include "compiler/library.h"
#include "compiler/real.h"
#include "compiler/shapes.h"

#include <string.h>

enum {
    CODE_COUNT = 256,
    FIRST_CODE = ' ',
    MAX_STROKES = 64,
    CURVE_STROKES = 5,
    CAPITAL_UNITS = 8,
    SHEET_PIXELS = 80,
    FONT_RAMP = 64,
};

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point from[MAX_STROKES], to[MAX_STROKES];
    size_t count;
    double width;
} Glyph;

typedef struct {
    double capital_pixels; /* Between the middles of the top and bottom strokes. */
    double pen_pixels;     /* The pen's radius. */
    double top_pixels;     /* From the top of the line to the middle of the top stroke. */
} Face;

static Glyph glyphs[CODE_COUNT];

static void add_stroke(Glyph *glyph, Point from, Point to)
{
    if (glyph->count == MAX_STROKES) {
        build_fail("a letter has at most %d strokes", MAX_STROKES);
    }
    glyph->from[glyph->count] = from;
    glyph->to[glyph->count++] = to;
    glyph->width = real_max(glyph->width, to.x);
}

static Point between(Point a, Point b, double share)
{
    return (Point){real_mix(a.x, b.x, share), real_mix(a.y, b.y, share)};
}

static Point point_of(char *word)
{
    char *comma = strchr(word, ',');
    if (!comma) {
        build_fail("'%s' is not a point", word);
    }
    *comma = '\0';
    return (Point){expression_value(word), expression_value(comma + 1)};
}

static void read_glyph(const Lines *lines)
{
    Glyph *glyph = &glyphs[build_int(lines, 0, 1, CODE_COUNT - 1)];
    Point pen = {0, 0};
    bool pen_down = false;
    for (size_t i = 1; i < lines->word_count; i++) {
        if (build_word(lines, i)[0] == '/') {
            pen_down = false;
        } else if (lines->words[i][0] == '~') {
            Point start = pen;
            Point pull = point_of(lines->words[i] + 1);
            build_word(lines, ++i);
            Point end = point_of(lines->words[i]);
            for (int step = 1; step <= CURVE_STROKES; step++) {
                double share = (double)step / CURVE_STROKES;
                Point next = between(between(start, pull, share), between(pull, end, share), share);
                add_stroke(glyph, pen, next);
                pen = next;
            }
        } else {
            Point next = point_of(lines->words[i]);
            add_stroke(glyph, pen_down ? pen : next, next);
            pen = next;
            pen_down = true;
        }
    }
}

/* Fills in the Latin-1 capitals that are a plain letter and an accent. */
static void add_accents(void)
{
    static const char letters[] = "AAAAAA CEEEEIIIIDNOOOOOXOUUUUY";
    static const char accents[] = "123456 71235123504123450012352";
    for (size_t i = 0; letters[i] != '\0'; i++) {
        if (letters[i] == ' ') {
            continue;
        }
        Glyph *glyph = &glyphs[0xC0 + i];
        const Glyph *accent = &glyphs[accents[i] - '0'];
        *glyph = glyphs[(uint8_t)letters[i]];
        double width = glyph->width;
        for (size_t k = 0; k < accent->count; k++) {
            add_stroke(glyph, (Point){accent->from[k].x + width / 2, accent->from[k].y},
                       (Point){accent->to[k].x + width / 2, accent->to[k].y});
        }
        glyph->width = width;
    }
}

static double distance_to(const Glyph *glyph, Point unit, double x, double y)
{
    double least = INFINITY;
    for (size_t i = 0; i < glyph->count; i++) {
        Point from = {glyph->from[i].x * unit.x, glyph->from[i].y * unit.y};
        Point run = {glyph->to[i].x * unit.x - from.x, glyph->to[i].y * unit.y - from.y};
        Point off = {x - from.x, y - from.y};
        double along = (off.x * run.x + off.y * run.y) / (run.x * run.x + run.y * run.y + 1e-9);
        along = real_clamp(along, 0, 1);
        off = (Point){off.x - run.x * along, off.y - run.y * along};
        least = real_min(least, off.x * off.x + off.y * off.y);
    }
    return sqrt(least);
}

/* Paints a character with its left at x and the line's top at y. Returns how far it advances. */
static int32_t paint(Picture *picture, const Face *face, int code, int32_t x, int32_t y,
                     double colour)
{
    static float depth[SHEET_PIXELS * SHEET_PIXELS];
    bool is_small = (code >= 'a' && code <= 'z') || (code >= 0xE0 && code != 0xF7);
    const Glyph *glyph = &glyphs[is_small ? code - ('a' - 'A') : code];
    /* Whole numbers of pixels each way keep upright and level strokes equally thick. */
    double tall = 2 * real_round(face->capital_pixels * (is_small ? 0.4 : 0.5));
    double wide =
        real_round(glyph->width * real_mix(tall, face->capital_pixels, 0.5) / CAPITAL_UNITS);
    Point unit = {wide / real_max(glyph->width, 1e-9), tall / CAPITAL_UNITS};
    int32_t rim = real_round(face->pen_pixels) + 1;
    int32_t advance = (int32_t)wide + 2 * rim - 1;
    if (glyph->count == 0) {
        return real_round(face->capital_pixels / 2);
    }
    int32_t margin = rim + 4;
    Relief relief = {x - margin, y - margin, advance + 2 * margin,
                     int_min(real_round(face->capital_pixels * 1.6) + 2 * margin, SHEET_PIXELS),
                     depth};
    for (int32_t i = 0; i < relief.width * relief.height; i++) {
        int32_t row = i / relief.width - margin;
        double across = i % relief.width - margin + 0.5 - rim;
        double down = row + 0.5 - (face->top_pixels + face->capital_pixels - tall);
        depth[i] = (float)(distance_to(glyph, unit, across, down) / face->pen_pixels - 1);
    }
    picture_paint(picture, &relief, face->pen_pixels > 2 ? BRUSH_INKED : BRUSH_CARD, colour);
    return advance;
}

/* Letters darken towards their feet. */
static void shade_downwards(Picture *sheet, double from_y)
{
    for (int32_t i = real_round(from_y) * sheet->width; i < sheet->bottom * sheet->width; i++) {
        sheet->dots[i].light = (int8_t)(sheet->dots[i].light + 1);
    }
}

static void add_font(const char *name, Face face)
{
    enum { CORNER = 8 };
    Picture sheet = picture_new(SHEET_PIXELS, SHEET_PIXELS);
    Jj2Frame *frames = BUILD_NEW(Jj2Frame, CODE_COUNT - FIRST_CODE);
    for (int code = FIRST_CODE; code < CODE_COUNT; code++) {
        paint(&sheet, &face, code, CORNER, CORNER, FONT_RAMP * COLOUR_PER_INDEX);
        shade_downwards(&sheet, CORNER + face.top_pixels + face.capital_pixels * 0.6);
        frames[code - FIRST_CODE] = library_cut_frame(&sheet, sheet.left, CORNER);
        frames[code - FIRST_CODE].mask = NULL;
        picture_clear(&sheet);
    }
    library_add_sprite(name, frames, CODE_COUNT - FIRST_CODE);
}

void font_add_to_library(void)
{
    add_font("GAME_FONT_SMALL", (Face){8, 1.1, 3});
    add_font("GAME_FONT_MEDIUM", (Face){14, 1.9, 4});
    add_font("GAME_FONT_LARGE", (Face){28, 3.9, 8});
}

/* write TEXT COLOUR X Y HEIGHT */
static void verb_write(const Call *call)
{
    double x = call->numbers[1];
    double y = call->numbers[2];
    double tall = real_clamp(call->numbers[3], 4, 28);
    Face face = {tall, tall / 7, tall / 4};
    shapes_to_picture(&x, &y);
    for (const char *letter = call->statement->words[0]; *letter != '\0'; letter++) {
        x += paint(shapes_target(), &face, (uint8_t)*letter, real_round(x), real_round(y),
                   call->numbers[0]);
    }
}

void font_register_verbs(void)
{
    static const Verb verbs[] = {{"write", verb_write, 5, 5, VERB_PLAIN, 0, 1}};
    script_register_verbs(verbs, COUNT_OF(verbs));
    const char *file = "font.txt";
    Lines lines;
    build_lines(build_read(file), &lines);
    while (lines_next(&lines)) {
        build_blame(file, lines.number);
        read_glyph(&lines);
    }
    add_accents();
}
