#include "compiler/pictures.h"

#include "compiler/build.h"
#include "compiler/modeller.h"
#include "compiler/real.h"

#include <string.h>

enum { MOST_PICTURES = 64, STAR_POINTS = 5 };
#define ALPHA 0xFF000000U

typedef struct {
    const char *name;
    int32_t size;
    uint32_t *texels;
    int32_t index; /* In the level being built, or NONE. */
} Painting;

static Painting paintings[MOST_PICTURES];
static size_t painting_count;
static Painting *current_painting;

void pictures_begin(void)
{
    for (size_t i = 0; i < painting_count; i++) {
        paintings[i].index = NONE;
    }
}

int32_t picture_use(const char *name, double *texels)
{
    for (Painting *painting = paintings; painting < paintings + painting_count; painting++) {
        if (strcmp(painting->name, name) != 0) {
            continue;
        }
        if (painting->index == NONE) {
            painting->index =
                romp_builder_picture(&builder, painting->size, painting->size, painting->texels);
        }
        *texels = painting->size;
        return painting->index;
    }
    build_fail("there is no picture '%s'", name);
}

static void verb_picture(const Call *call)
{
    int32_t size = call_whole(call, 0, 0);
    if (painting_count == MOST_PICTURES || size < 1 || size > MESH_TEXTURE_MAX_SIZE) {
        build_fail("too many pictures, or a wrong size");
    }
    current_painting = &paintings[painting_count++];
    *current_painting =
        (Painting){call->statement->words[0], size, BUILD_NEW(uint32_t, size * size), NONE};
    for (int32_t i = 0; i < size * size; i++) {
        current_painting->texels[i] = ALPHA | (Colour)call->numbers[1];
    }
    script_run(call->statement->body);
    current_painting = NULL;
}

static void dab(int32_t x, int32_t y, Colour colour, double cover)
{
    uint32_t *texel =
        &current_painting->texels[int_wrap(y, current_painting->size) * current_painting->size +
                                  int_wrap(x, current_painting->size)];
    *texel = ALPHA | colour_mix(*texel, colour, (uint32_t)(real_clamp(cover, 0, 1) * OPAQUE));
}

/* How far outside a rounded rectangle a point is. */
static double outside_patch(double x, double y, double half_width, double half_height,
                            double corner)
{
    x = fabs(x) - half_width + corner;
    y = fabs(y) - half_height + corner;
    return real_length(real_max(x, 0), real_max(y, 0)) + real_min(real_max(x, y), 0) - corner;
}

/* The same for a star: folded into its nearest point, it has one edge. */
static double outside_star(double x, double y, double radius)
{
    double along = -radius;
    double across = 0;
    for (int i = 0; i < STAR_POINTS; i++) {
        double s = real_sin((double)i / STAR_POINTS);
        double c = real_cos((double)i / STAR_POINTS);
        if (x * s - y * c > along) {
            along = x * s - y * c;
            across = fabs(x * c + y * s);
        }
    }
    return 0.88 * across + 0.47 * (along - radius);
}

enum { MARK_PATCH, MARK_SPOT, MARK_TWINKLE };

static void verb_mark(const Call *call)
{
    if (!current_painting) {
        build_fail("this belongs inside a picture");
    }
    bool is_patch = call->variant == MARK_PATCH;
    double size = current_painting->size;
    double centre_x = call->numbers[1] * size;
    double centre_y = call->numbers[2] * size;
    double half_width = call->numbers[3] * size / (is_patch ? 2 : 1);
    double half_height = is_patch ? call->numbers[4] * size / 2 : half_width;
    double corner = is_patch ? call_number(call, 5, 0) * size : half_width;
    double opacity = call_number(call, is_patch ? 6 : 4, 1);
    for (int32_t y = whole_of(centre_y - half_height - 1); y < centre_y + half_height; y++) {
        for (int32_t x = whole_of(centre_x - half_width - 1); x < centre_x + half_width; x++) {
            double dx = x + 0.5 - centre_x;
            double dy = y + 0.5 - centre_y;
            double outside = call->variant == MARK_TWINKLE
                                 ? outside_star(dx, dy, half_width)
                                 : outside_patch(dx, dy, half_width, half_height, corner);
            dab(x, y, (Colour)call->numbers[0], real_clamp(0.5 - outside, 0, 1) * opacity);
        }
    }
}

static double noise_at(double x, double y, int32_t columns, int32_t rows)
{
    int32_t column = (int32_t)x;
    int32_t row = (int32_t)y;
    double rows_mixed[2];
    for (int32_t i = 0; i < 2; i++) {
        int32_t start = ((row + i) % rows + rows) * MESH_TEXTURE_MAX_SIZE;
        rows_mixed[i] = real_mix(real_hash(start + column),
                                 real_hash(start + (column + 1) % columns), x - column);
    }
    return real_mix(rows_mixed[0], rows_mixed[1], y - row);
}

/* Mottles the whole picture with a colour, in so many columns and rows of blotches. */
static void verb_grain(const Call *call)
{
    int32_t columns = call_whole(call, 2, 1);
    int32_t rows = call_whole(call, 3, columns);
    if (!current_painting || columns < 1 || rows < 1) {
        build_fail("this belongs inside a picture, and needs at least one blotch");
    }
    for (int32_t y = 0; y < current_painting->size; y++) {
        for (int32_t x = 0; x < current_painting->size; x++) {
            dab(x, y, (Colour)call->numbers[0],
                call->numbers[1] * noise_at((double)x * columns / current_painting->size,
                                            (double)y * rows / current_painting->size, columns,
                                            rows));
        }
    }
}

void pictures_register_verbs(void)
{
    static const Verb verbs[] = {
        {"picture", verb_picture, 3, 3, VERB_BLOCK, 0, 1},
        {"patch", verb_mark, 5, 7, VERB_PLAIN, MARK_PATCH, 0},
        {"spot", verb_mark, 4, 5, VERB_PLAIN, MARK_SPOT, 0},
        {"twinkle", verb_mark, 4, 5, VERB_PLAIN, MARK_TWINKLE, 0},
        {"grain", verb_grain, 3, 4, VERB_PLAIN, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}
