#include "games/jj2/view/weather.h"

#include "base/random.h"
#include "base/trig.h"

enum {
    CELL_BITS = 7,
    CELL_PIXELS = 1 << CELL_BITS,
    PARTICLES_PER_CELL = 2, /* In each grid. There is a grid for each step of strength, and one. */
    MAX_STRENGTH = 4,
    PARTICLE_PIXELS = 7,
    MAX_SWAY_PIXELS = 16,
    POSE_COUNT = 2,
    TICKS_PER_POSE = 16,
};

typedef struct {
    Fix speed_x, speed_y; /* Pixels a tick, in the slowest grid. */
    int32_t sway_pixels;
    uint32_t opacity;
    uint8_t ramps[2];
    /* Side by side, a row to a string. A digit is a shade of the particle's ramp; w is white. */
    const char *poses[PARTICLE_PIXELS];
} Kind;

/* clang-format off */
static const Kind kinds[] = {
    {FIX(0.15), FIX(0.7), 10, 230, {JJ2_RAMP_GREY, JJ2_RAMP_GREY}, {
        "..............",
        "...1..........",
        "..0w0.....0...",
        ".1www1...0w0..",
        "..0w0.....0...",
        "...1..........",
        ".............."}},
    {FIX(0.3), FIX(0.55), 16, OPAQUE, {JJ2_RAMP_PINK, JJ2_RAMP_ORANGE}, {
        "..010.........",
        "..101...01.10.",
        "01.2.10.12121.",
        "102w201..1w1..",
        "01.2.10.12121.",
        "..101...01.10.",
        "..010........."}},
    {FIX(-1.0), FIX(6.0), 0, 150, {JJ2_RAMP_BLUE, JJ2_RAMP_GREY}, {
        "....3......3..",
        "....2......2..",
        "....2......2..",
        "...1......1...",
        "...1......1...",
        "...0......0...",
        "...w......w..."}},
    {FIX(-0.4), FIX(0.6), 16, OPAQUE, {JJ2_RAMP_GREEN, JJ2_RAMP_ORANGE}, {
        "....223.......",
        "..22143.......",
        ".221434..2222.",
        ".21434.5214443",
        ".24344..43334.",
        ".544..........",
        "5............."}},
};
/* clang-format on */

static void paint_particle(const Jj2Art *art, const Jj2Band *band, const Kind *kind, int32_t left,
                           int32_t top, uint32_t luck)
{
    const Canvas *canvas = &band->canvas;
    Rect part = rect_overlap((Rect){left, top, PARTICLE_PIXELS, PARTICLE_PIXELS},
                             (Rect){0, 0, canvas->width, canvas->height});
    const Ink *ramp = &art->palettes->plain.entries[kind->ramps[luck % 2]];
    uint32_t pose = ((luck >> 1) + band->list->tick) / TICKS_PER_POSE % POSE_COUNT;
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        const char *shades = kind->poses[y - top] + pose * PARTICLE_PIXELS;
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            char shade = shades[x - left];
            if (shade != '.') {
                Colour *pixel = canvas_row(canvas, y) + x;
                *pixel =
                    colour_mix(*pixel, shade == 'w' ? 0xFFFFFF : ramp[shade - '0'], kind->opacity);
            }
        }
    }
}

/* Outdoors is wherever the sprite layer has no tile. */
static bool is_sheltered(const Jj2Art *art, const Jj2Band *band, int32_t x, int32_t y)
{
    const Jj2DrawList *list = band->list;
    int32_t column = (list->left + x + PARTICLE_PIXELS / 2) / JJ2_TILE_PIXELS;
    int32_t row = (list->top + band->top + y + PARTICLE_PIXELS / 2) / JJ2_TILE_PIXELS;
    return list->weather.outdoors_only &&
           jj2_layers_sprite_tile(art->layers, list, column, row) & JJ2_TILE_NUMBER;
}

static void paint_cell(const Jj2Art *art, const Jj2Band *band, const Kind *kind, int32_t left,
                       int32_t top, uint32_t seed)
{
    uint32_t sway_angle = (uint32_t)(jj2_draw_list_time(band->list) * 6 / FIX_ONE);
    for (int i = 0; i < PARTICLES_PER_CELL; i++) {
        uint32_t luck = random_next(&seed);
        Fix sway = trig_sin((int32_t)(((luck >> 16) + sway_angle) % ANGLE_TURN));
        int32_t x = left + (int32_t)(luck % CELL_PIXELS) + fix_round(sway * kind->sway_pixels);
        int32_t y = top + (int32_t)(luck / CELL_PIXELS % CELL_PIXELS);
        if (!is_sheltered(art, band, x, y)) {
            paint_particle(art, band, kind, x, y, random_mix(luck));
        }
    }
}

/* Where an edge of the band lies in a grid. Cells are numbered in 16 bits, so it wraps unseen. */
static int32_t grid_position(const Jj2DrawList *list, int32_t edge, Fix speed)
{
    enum { PERIOD_PIXELS = CELL_PIXELS << 16 };
    uint64_t position =
        (uint64_t)(edge - int64_shift_down(jj2_draw_list_travel(list, speed), FIX_BITS));
    return PERIOD_PIXELS + (int32_t)(position % PERIOD_PIXELS);
}

void jj2_weather_paint(const Jj2Art *art, const Jj2Band *band)
{
    const Jj2DrawList *list = band->list;
    if (list->weather.strength == 0 || list->flat_map) {
        return;
    }
    const Kind *kind = &kinds[list->weather.kind % COUNT_OF(kinds)];
    const int32_t reach = PARTICLE_PIXELS + MAX_SWAY_PIXELS;
    for (int32_t grid = 0; grid <= int_min(list->weather.strength, MAX_STRENGTH); grid++) {
        int32_t left = grid_position(list, list->left, kind->speed_x * (4 + grid) / 4);
        int32_t top = grid_position(list, list->top + band->top, kind->speed_y * (6 + grid) / 6);
        for (int32_t row = (top - PARTICLE_PIXELS) / CELL_PIXELS;
             row * CELL_PIXELS < top + band->canvas.height; row++) {
            for (int32_t column = (left - reach) / CELL_PIXELS;
                 column * CELL_PIXELS < left + band->canvas.width + reach; column++) {
                uint32_t cell = (uint32_t)row << 16 | (uint16_t)column;
                paint_cell(art, band, kind, column * CELL_PIXELS - left, row * CELL_PIXELS - top,
                           random_mix(cell) + (uint32_t)grid);
            }
        }
    }
}
