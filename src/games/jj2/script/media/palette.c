/* palette.c: jjPAL and jjPALCOLOR. A palette's bytes are its colours, as 0x00RRGGBB. */
#include "base/text.h"
#include "games/jj2/script/media/media.h"

#include <string.h>

enum { PALETTE_BYTES = JJ2_PALETTE_SIZE * sizeof(uint32_t), CHANNELS = 3, FIRST_PLAIN_INDEX = 16 };
/* A row's `data` says which parameters it has. */
enum { BY_CHANNELS = 1, RANGED = 2 };

uint32_t *jj2_palette_colours(const AsCall *call, AsValue palette)
{
    return as_data(call->vm, palette.ref);
}

uint32_t jj2_colour_of_value(AsValue colour)
{
    return COLOUR_RGB(colour.bytes[0], colour.bytes[1], colour.bytes[2]);
}

AsValue jj2_value_of_colour(uint32_t colour)
{
    return (AsValue){.bytes = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour}};
}

static uint32_t *own_colours(const AsCall *call)
{
    return jj2_palette_colours(call, call->self);
}

/* NULL until a script first asks for it. */
static uint32_t *global_colours(const AsCall *call, size_t which)
{
    AsRef ref = jj2_media_of(host_of(call))->palettes[which];
    return as_type_of(call->vm, ref) == gallery_for(call).art->palette_type ? as_data(call->vm, ref)
                                                                            : NULL;
}

void jj2_get_global_palette(AsCall *call)
{
    const World *world = world_of(call);
    size_t which = call->binding->data;
    uint32_t *ref = &jj2_media_of(host_of(call))->palettes[which];
    if (!global_colours(call, which)) {
        const uint32_t *colours = world->assets->stage.tileset.palette;
        if (which == PALETTE_CURRENT) {
            colours = jj2_current_palette(&world->assets->map, &world->state->overlay);
        }
        *ref = as_new_object(call->vm, gallery_for(call).art->palette_type);
        if (*ref) {
            memcpy(as_data(call->vm, *ref), colours, PALETTE_BYTES);
        }
    }
    call->result.ref = *ref;
}

static void mark_roots(ScriptHost *host)
{
    for (size_t i = 0;
         regions_of(host)->common.count > 0 && i < COUNT_OF(jj2_media_of(host)->palettes); i++) {
        as_mark(host->vm, jj2_media_of(host)->palettes[i]);
    }
}

void jj2_script_apply_palette(AsCall *call, const uint32_t *colours)
{
    World *world = world_of(call);
    uint32_t *shown = jj2_edit_palette(&world->assets->map, &world->state->overlay);
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        shown[i] = colours[i] & 0xFFFFFF;
    }
    if (global_colours(call, PALETTE_CURRENT)) {
        memcpy(global_colours(call, PALETTE_CURRENT), shown, PALETTE_BYTES);
    }
}

static void apply(AsCall *call)
{
    jj2_script_apply_palette(call, own_colours(call));
}

static void reset(AsCall *call)
{
    const uint32_t *backup = global_colours(call, PALETTE_BACKUP);
    memmove(own_colours(call), backup ? backup : world_of(call)->assets->stage.tileset.palette,
            PALETTE_BYTES);
}

static void make_black(AsCall *call)
{
    memset(own_colours(call), 0, PALETTE_BYTES);
}

static void palettes_equal(AsCall *call)
{
    call->result.i =
        memcmp(own_colours(call), jj2_palette_colours(call, call->args[0]), PALETTE_BYTES) == 0;
}

static void get_colour(AsCall *call)
{
    if (jj2_index_is_within(call, 0, JJ2_PALETTE_SIZE - 1)) {
        call->result = jj2_value_of_colour(own_colours(call)[call->args[0].i]);
    }
}

static void set_colour(AsCall *call)
{
    if (jj2_index_is_within(call, 0, JJ2_PALETTE_SIZE - 1)) {
        own_colours(call)[call->args[0].i] = jj2_colour_of_value(call->args[1]);
    }
}

/* `step` steps of `steps` from one to the other. */
static uint32_t between(uint32_t from, uint32_t to, uint32_t step, uint32_t steps)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 8 * CHANNELS; shift += 8) {
        mixed |= ((from >> shift & 0xFF) * (steps - step) + (to >> shift & 0xFF) * step) / steps
                 << shift;
    }
    return mixed;
}

static void paint(AsCall *call, uint32_t index, uint32_t colour, AsValue opacity)
{
    uint32_t *colours = own_colours(call);
    if (index < JJ2_PALETTE_SIZE) {
        colours[index] = between(colours[index], colour,
                                 (uint32_t)int_clamp(fix_of_float(opacity.f), 0, FIX_ONE), FIX_ONE);
    }
}

/* Reads a colour from the arguments, and moves past it. */
static uint32_t take_colour(const AsCall *call, const AsValue **args)
{
    const AsValue *first = *args;
    if (call->binding->data & BY_CHANNELS) {
        *args += CHANNELS;
        return COLOUR_RGB(first[0].u, first[1].u, first[2].u);
    }
    *args += 1;
    return jj2_colour_of_value(*first);
}

static void fill(AsCall *call)
{
    const AsValue *args = call->args;
    uint32_t colour = take_colour(call, &args);
    bool is_ranged = call->binding->data & RANGED;
    uint32_t start = is_ranged ? args[0].u : 0;
    uint32_t length = is_ranged ? args[1].u : JJ2_PALETTE_SIZE;
    for (uint32_t i = 0; i < length; i++) {
        paint(call, start + i, colour, args[is_ranged ? 2 : 0]);
    }
    as_charge(call->vm, length);
}

static void gradient(AsCall *call)
{
    enum { START, LENGTH, OPACITY, INCLUSIVE };
    const AsValue *args = call->args;
    uint32_t from = take_colour(call, &args);
    uint32_t to = take_colour(call, &args);
    uint32_t length = args[LENGTH].u;
    uint32_t steps = args[INCLUSIVE].i && length > 1 ? length - 1 : length;
    for (uint32_t i = 0; i < length; i++) {
        paint(call, args[START].u + i, between(from, to, i, steps), args[OPACITY]);
    }
    as_charge(call->vm, length);
}

static void copy_from(AsCall *call)
{
    enum { START, LENGTH, SOURCE_START, SOURCE, OPACITY };
    const AsValue *args = call->args;
    uint32_t source[JJ2_PALETTE_SIZE];
    memcpy(source, jj2_palette_colours(call, args[SOURCE]), sizeof source);
    for (uint32_t i = 0; i < args[LENGTH].u && args[SOURCE_START].u + i < JJ2_PALETTE_SIZE; i++) {
        paint(call, args[START].u + i, source[args[SOURCE_START].u + i], args[OPACITY]);
    }
    as_charge(call->vm, args[LENGTH].u);
}

uint8_t jj2_nearest_colour(const uint32_t *colours, uint32_t colour)
{
    uint8_t nearest = FIRST_PLAIN_INDEX;
    int32_t least = INT32_MAX;
    for (size_t i = FIRST_PLAIN_INDEX; i < JJ2_PALETTE_SIZE; i++) {
        int32_t distance = 0;
        for (int shift = 0; shift < 8 * CHANNELS; shift += 8) {
            int32_t gap = (int32_t)(colours[i] >> shift & 0xFF) - (int32_t)(colour >> shift & 0xFF);
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = (uint8_t)i;
        }
    }
    return nearest;
}

static void find_nearest(AsCall *call)
{
    call->result.u = jj2_nearest_colour(own_colours(call), jj2_colour_of_value(call->args[0]));
    as_charge(call->vm, JJ2_PALETTE_SIZE / 2);
}

static void load(AsCall *call)
{
    /* Palette Suite's colour tables have this before the colours, and 4 more bytes after them. */
    enum { TABLE_HEADER_BYTES = 4, TABLE_BYTES = PALETTE_BYTES + 8 };
    Bytes name = as_text(call->vm, call->args[0]);
    const MemoryFile *file = jj2_script_file(host_of(call)->scripts, name);
    const ArtFile *art = jj2_script_art_file(world_of(call)->assets, name);
    uint32_t *colours = own_colours(call);
    call->result.i = true;
    if (art->tileset) {
        memcpy(colours, art->tileset->palette, PALETTE_BYTES);
    } else if (art->image && art->image->indices) {
        for (size_t i = 0; i < art->image->palette_size; i++) {
            colours[i] = art->image->palette[i] & 0xFFFFFF;
        }
    } else if (file && text_ends_with_nocase(file->name, ".pal") &&
               file->bytes.size >= PALETTE_BYTES) {
        size_t skipped = file->bytes.size == TABLE_BYTES ? TABLE_HEADER_BYTES : 0;
        Reader reader = reader_open((Bytes){file->bytes.data + skipped, PALETTE_BYTES});
        jj2_palette_read(&reader, colours);
    } else {
        call->result.i = false;
        jj2_script_report(host_of(call), "%.*s is missing, or has no palette", (int)name.size,
                          (const char *)name.data);
    }
}

/* ---- jjPALCOLOR ---- */

static void make_colour(AsCall *call)
{
    const AsValue *args = call->args;
    call->self =
        jj2_value_of_colour(call->binding->data & BY_CHANNELS ? take_colour(call, &args) : 0);
}

static void colours_equal(AsCall *call)
{
    call->result.i = jj2_colour_of_value(call->self) == jj2_colour_of_value(call->args[0]);
}

static void get_channel(AsCall *call)
{
    call->result.u = call->self.bytes[call->binding->data];
}

static void set_channel(AsCall *call)
{
    call->self.bytes[call->binding->data] = (uint8_t)call->args[0].u;
}

static void swizzle(AsCall *call)
{
    AsValue old = call->self;
    for (size_t i = 0; i < CHANNELS; i++) {
        call->self.bytes[i] = old.bytes[call->args[i].u % CHANNELS];
    }
}

/* Hue, saturation and lightness each run from 0 to 255. */
enum { HUE, SATURATION, LIGHTNESS, HUE_TURN = 256, SECTORS = 6 };

static void get_hsl(AsCall *call)
{
    const uint8_t *rgb = call->self.bytes;
    int32_t most = int_max(rgb[0], int_max(rgb[1], rgb[2]));
    int32_t least = int_min(rgb[0], int_min(rgb[1], rgb[2]));
    int32_t chroma = most - least;
    if (call->binding->data == LIGHTNESS) {
        call->result.i = (most + least) / 2;
    } else if (chroma > 0 && call->binding->data == SATURATION) {
        call->result.i = chroma * 255 / (255 - int_abs(most + least - 255));
    } else if (chroma > 0) {
        int32_t top = 0;
        while (rgb[top] != most) {
            top++;
        }
        int32_t turned =
            (2 * top + SECTORS) * chroma + rgb[(top + 1) % CHANNELS] - rgb[(top + 2) % CHANNELS];
        call->result.i = turned * HUE_TURN / (SECTORS * chroma) % HUE_TURN;
    }
}

static void set_hsl(AsCall *call)
{
    int32_t hue = int_wrap(call->args[HUE].i, HUE_TURN) * SECTORS;
    int32_t lightness = call->args[LIGHTNESS].i;
    int32_t chroma = (255 - int_abs(2 * lightness - 255)) * call->args[SATURATION].i / 255;
    for (int32_t i = 0; i < CHANNELS; i++) {
        /* A channel is full within a sector of its own hue, and empty beyond two. */
        int32_t away =
            int_abs(int_wrap(hue - (2 * i - 3) * HUE_TURN, SECTORS * HUE_TURN) - 3 * HUE_TURN);
        int32_t share = int_clamp(2 * HUE_TURN - away, 0, HUE_TURN);
        call->self.bytes[i] =
            (uint8_t)int_clamp(lightness - chroma / 2 + chroma * share / HUE_TURN, 0, 255);
    }
}

static const AsBinding pal_rows[] = {
    {"jjPAL()", make_black},
    {"bool opEquals(const jjPAL &in palette) const", palettes_equal},
    {"jjPALCOLOR color[int]", get_colour, set_colour},
    {"void apply() const", apply},
    {"void copyFrom(uint8 start, uint8 length, uint8 start2, const jjPAL &in source, float "
     "opacity)",
     copy_from},
    {"void fill(uint8 red, uint8 green, uint8 blue, uint8 start, uint8 length, float opacity = "
     "1.0)",
     fill, NULL, BY_CHANNELS | RANGED},
    {"void fill(uint8 red, uint8 green, uint8 blue, float opacity = 1.0)", fill, NULL, BY_CHANNELS},
    {"void fill(jjPALCOLOR color, uint8 start, uint8 length, float opacity = 1.0)", fill, NULL,
     RANGED},
    {"void fill(jjPALCOLOR color, float opacity = 1.0)", fill},
    {"uint8 findNearestColor(jjPALCOLOR color) const", find_nearest},
    {"void gradient(uint8 red1, uint8 green1, uint8 blue1, uint8 red2, uint8 green2, uint8 blue2, "
     "uint8 start = 176, uint8 length = 32, float opacity = 1.0, bool inclusive = false)",
     gradient, NULL, BY_CHANNELS},
    {"void gradient(jjPALCOLOR color1, jjPALCOLOR color2, uint8 start = 176, uint8 length = 32, "
     "float opacity = 1.0, bool inclusive = false)",
     gradient},
    {"bool load(string &in filename)", load},
    {"void reset()", reset},
};

static const AsBinding palcolor_rows[] = {
    {"jjPALCOLOR()", make_colour},
    {"jjPALCOLOR(uint8 red, uint8 green, uint8 blue)", make_colour, NULL, BY_CHANNELS},
    {"bool opEquals(const jjPALCOLOR &in color) const", colours_equal},
    {"uint8 red", get_channel, set_channel, 0},
    {"uint8 green", get_channel, set_channel, 1},
    {"uint8 blue", get_channel, set_channel, 2},
    {"uint8 getHue() const", get_hsl, NULL, HUE},
    {"uint8 getSat() const", get_hsl, NULL, SATURATION},
    {"uint8 getLight() const", get_hsl, NULL, LIGHTNESS},
    {"void setHSL(int hue, uint8 sat, uint8 light)", set_hsl},
    {"void swizzle(COLOR::Component red, COLOR::Component green, COLOR::Component blue)", swizzle},
};

static const AsBinding global_rows[] = {
    {"jjPAL jjBackupPalette", jj2_get_global_palette, NULL, PALETTE_BACKUP},
    {"jjPAL jjPalette", jj2_get_global_palette, NULL, PALETTE_CURRENT},
};

static const AsHostType types[] = {
    {"jjPAL", AS_OBJECT, .size = PALETTE_BYTES},
    {"jjPALCOLOR", AS_VALUE},
};

static const AsTable tables[] = {
    TABLE("jjPAL", pal_rows),
    TABLE("jjPALCOLOR", palcolor_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_palette_part = {PART_TABLES(tables), PART_TYPES(types),
                                            .mark_roots = mark_roots};
