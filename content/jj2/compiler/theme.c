#include "compiler/theme.h"

#include "base/text.h"
#include "compiler/real.h"
#include "compiler/script.h"
#include "compiler/shapes.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_THEMES = 8,
    SKY_TILES = 8,
    SKY_FIRST_INDEX = 176,
    SKY_SHADES = 32,
    MAX_BACKDROP_TILES = 64
};

static uint32_t shared_palette[JJ2_PALETTE_SIZE];
static Theme themes[MAX_THEMES];
static size_t theme_count;

static uint32_t colour_of(const char *word)
{
    char *end = NULL;
    unsigned long colour = strtoul(word, &end, 16);
    if (end != word + 6 || *end != '\0') {
        build_fail("'%s' is not a colour such as 3fa9f5", word);
    }
    return (uint32_t)colour;
}

/* Spreads the line's colours, from word `first_word` on, evenly over `count` entries. */
static void blend(const Lines *lines, size_t first_word, uint32_t *entries, int32_t count)
{
    int32_t spans = (int32_t)(lines->word_count - first_word) - 1;
    for (int32_t i = 0; i < count; i++) {
        int32_t span = int_min(i * spans / (count - 1), spans - 1);
        int32_t share = i * spans - span * (count - 1);
        uint32_t from = colour_of(build_word(lines, first_word + (size_t)int_max(span, 0)));
        uint32_t to = colour_of(build_word(lines, first_word + (size_t)int_max(span, 0) + 1));
        entries[i] = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int32_t low = (int32_t)(from >> shift & 0xFF);
            int32_t high = (int32_t)(to >> shift & 0xFF);
            entries[i] |= (uint32_t)(low + (high - low) * share / (count - 1)) << shift;
        }
    }
}

void theme_read_palette(void)
{
    const char *file = "palette.txt";
    Lines lines;
    build_lines(build_read(file), &lines);
    shared_palette[PALETTE_WHITE] = 0xFFFFFF;
    while (lines_next(&lines)) {
        build_blame(file, lines.number);
        int32_t first = build_int(&lines, 1, 2 * RAMP_SHADES, JJ2_PALETTE_SIZE - RAMP_SHADES);
        if (first % RAMP_SHADES != 0) {
            build_fail("a ramp starts at a multiple of %d", RAMP_SHADES);
        }
        blend(&lines, 2, &shared_palette[first], RAMP_SHADES);
        script_set(lines.words[0], first * COLOUR_PER_INDEX + RAMP_BASE_SHADE);
    }
    script_set("white", expression_value("grey-3"));
}

const uint32_t *theme_shared_palette(void)
{
    return shared_palette;
}

static Picture drawn(const char *part, int32_t width, int32_t height, int32_t origin_y,
                     bool wraps_y)
{
    Picture picture = picture_new(width, height);
    picture.wraps_x = true;
    picture.wraps_y = wraps_y;
    shapes_draw_on(&picture, 0, origin_y);
    script_call(part);
    return picture;
}

static Jj2Layer new_layer(int32_t columns, int32_t rows, uint32_t flags)
{
    return (Jj2Layer){.width = columns,
                      .height = rows,
                      .tiles = BUILD_NEW(Jj2Tile, columns * rows),
                      .flags = flags};
}

static Fix ratio_of(const Lines *lines, size_t index)
{
    Fix ratio = 0;
    if (!text_parse_fix(build_word(lines, index), &ratio)) {
        build_fail("'%s' is not a decimal", lines->words[index]);
    }
    return ratio;
}

/* backdrop LAYER PART COLUMNS ROWS RATIO_X RATIO_Y EYE_ROW, or "endless" for the last. */
static void read_backdrop(Theme *theme, const Lines *lines)
{
    /* The last rows are repeated, so that no view looks under a backdrop. */
    enum { SKIRT_ROWS = 24, REPEATED_ROWS = 2 };
    bool endless = strcmp(build_word(lines, 7), "endless") == 0;
    int32_t columns = build_int(lines, 3, 1, MAX_BACKDROP_TILES);
    int32_t rows = build_int(lines, 4, REPEATED_ROWS, MAX_BACKDROP_TILES);
    Jj2Layer *layer = &theme->layers[build_int(lines, 1, 5, 7) - 1];
    *layer = endless ? new_layer(columns, rows, JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y)
                     : new_layer(columns, rows + SKIRT_ROWS, JJ2_LAYER_REPEAT_X);
    layer->ratio_x = ratio_of(lines, 5);
    layer->ratio_y = ratio_of(lines, 6);
    layer->offset_y = endless ? 0 : ratio_of(lines, 7);

    Picture picture =
        drawn(lines->words[2], columns * JJ2_TILE_PIXELS, rows * JJ2_TILE_PIXELS, 0, endless);
    TilePool *pool = theme->terrain.pool;
    for (int32_t i = 0; i < columns * rows; i++) {
        Tile tile =
            tile_cut(&picture, i % columns * JJ2_TILE_PIXELS, i / columns * JJ2_TILE_PIXELS);
        layer->tiles[i] = tiles_number(pool, tiles_add(pool, &tile));
    }
    for (int32_t i = columns * rows; i < columns * layer->height; i++) {
        layer->tiles[i] = layer->tiles[i - REPEATED_ROWS * columns];
    }
}

/* Smooth noise from 0 to 1 that repeats every `knots`. */
static double noise(double x, double y, int32_t knots)
{
    int32_t column = (int32_t)x;
    int32_t row = (int32_t)y;
    double across = (x - column) * (x - column) * (3 - 2 * (x - column));
    double down = (y - row) * (y - row) * (3 - 2 * (y - row));
    double edges[2];
    for (int32_t i = 0; i < 2; i++) {
        int32_t line = (knots * 100 + (row + i) % knots) * 100;
        edges[i] = real_mix(real_hash(line + column % knots),
                            real_hash(line + (column + 1) % knots), across);
    }
    return real_mix(edges[0], edges[1], down);
}

static uint8_t sky_at(int32_t x, int32_t y, double cover)
{
    double cloud = 0;
    for (int32_t knots = 4; knots <= 32; knots *= 2) {
        double scale = knots / (double)(SKY_TILES * JJ2_TILE_PIXELS);
        cloud += noise(x * scale, y * scale, knots) * 2.13 / knots;
    }
    /* A haze, then a crisp edge, then a bright core. */
    double over = cloud - (0.75 - cover / 2);
    double light = real_clamp(0.2 + over * 0.8, 0, 0.25) + real_clamp(over * 18, 0, 0.3) +
                   real_clamp((over - 0.06) * 14, 0, 0.2) + real_clamp((over - 0.13) * 12, 0, 0.2);
    return (uint8_t)(SKY_FIRST_INDEX + real_round(light * (SKY_SHADES - 1)));
}

/* sky CLOUD_PERCENT STARS COLOUR... */
static void read_sky(Theme *theme, const Lines *lines)
{
    uint32_t *ramp = &theme->tileset.palette[SKY_FIRST_INDEX];
    double cover = build_int(lines, 1, 0, 100) / 100.0;
    uint32_t stars = build_int(lines, 2, 0, 1) ? JJ2_LAYER_STARS : 0;
    blend(lines, 3, ramp, SKY_SHADES);
    Jj2Layer *layer = &theme->layers[JJ2_LAYER_COUNT - 1];
    *layer = new_layer(SKY_TILES, SKY_TILES,
                       JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y | JJ2_LAYER_TEXTURED | stars);
    layer->fade_colour = ramp[SKY_SHADES - 1];
    layer->drift_x = FIX(0.08);
    layer->drift_y = FIX(0.03);
    for (int32_t i = 0; i < SKY_TILES * SKY_TILES; i++) {
        Tile tile = {0};
        for (int32_t p = 0; p < JJ2_TILE_AREA; p++) {
            tile.pixels[p] = sky_at(i % SKY_TILES * JJ2_TILE_PIXELS + p % JJ2_TILE_PIXELS,
                                    i / SKY_TILES * JJ2_TILE_PIXELS + p / JJ2_TILE_PIXELS, cover);
        }
        layer->tiles[i] = tiles_number(theme->terrain.pool, tiles_add(theme->terrain.pool, &tile));
    }
}

static Prop strewn_prop(const Lines *lines)
{
    return (Prop){.part = lines->words[1], .variants = build_int(lines, 2, 1, PROP_MAX_LOOKS)};
}

static void read_line(Theme *theme, const Lines *lines)
{
    const char *word = lines->words[0];
    const char *subject = build_word(lines, 1);
    if (strcmp(word, "title") == 0) {
        text_copy(theme->tileset.title, sizeof theme->tileset.title, subject);
    } else if (strcmp(word, "ramp") == 0) {
        int32_t first = (int32_t)expression_value(subject) / COLOUR_PER_INDEX;
        first = int_clamp(first, 0, JJ2_PALETTE_SIZE - RAMP_SHADES);
        blend(lines, 2, &theme->tileset.palette[first], RAMP_SHADES);
    } else if (strcmp(word, "reserve") == 0) {
        tiles_reserve(theme->terrain.pool, (uint16_t)build_int(lines, 1, 1, JJ2_MAX_TILES_123));
    } else if (strcmp(word, "earth") == 0) {
        theme->terrain.earth = drawn(subject, TEXTURE_PIXELS, TEXTURE_PIXELS, 0, true);
    } else if (strcmp(word, "wall") == 0) {
        theme->terrain.wall = drawn(subject, TEXTURE_PIXELS, TEXTURE_PIXELS, 0, true);
    } else if (strcmp(word, "turf") == 0) {
        theme->terrain.turf = drawn(subject, TEXTURE_PIXELS, TURF_PIXELS, TURF_SURFACE_ROW, false);
    } else if (strcmp(word, "scatter") == 0) {
        theme->scatter = strewn_prop(lines);
    } else if (strcmp(word, "hanging") == 0) {
        theme->hanging = strewn_prop(lines);
    } else if (strcmp(word, "buried") == 0) {
        theme->buried = strewn_prop(lines);
    } else if (strcmp(word, "backdrop") == 0) {
        read_backdrop(theme, lines);
    } else if (strcmp(word, "sky") == 0) {
        read_sky(theme, lines);
    } else {
        build_fail("a theme has no '%s'", word);
    }
}

Theme *theme_named(const char *name)
{
    for (size_t i = 0; i < theme_count; i++) {
        if (strcmp(themes[i].name, name) == 0) {
            return &themes[i];
        }
    }
    if (theme_count == MAX_THEMES) {
        build_fail("more than %d themes", MAX_THEMES);
    }
    Theme *theme = &themes[theme_count++];
    theme->name = name;
    theme->terrain.pool = tiles_new();
    memcpy(theme->tileset.palette, shared_palette, sizeof shared_palette);

    enum { FILE_BYTES = 64 };
    char *file = BUILD_NEW(char, FILE_BYTES);
    text_format(file, FILE_BYTES, "scenery/%s.theme", name);
    Lines lines;
    build_lines(build_read(file), &lines);
    while (lines_next(&lines)) {
        build_blame(file, lines.number);
        read_line(theme, &lines);
    }
    return theme;
}

void theme_write_all(void)
{
    for (size_t i = 0; i < theme_count; i++) {
        Writer out = {0};
        Error error;
        build_blame(themes[i].name, 0);
        tiles_export(themes[i].terrain.pool, &themes[i].tileset);
        if (!jj2_tileset_write(&themes[i].tileset, &out, &error)) {
            build_fail("%s", error.message);
        }
        build_write(themes[i].name, ".j2t", &out);
    }
}
