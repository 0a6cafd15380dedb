#include "compiler/library.h"

#include "base/text.h"
#include "compiler/build.h"
#include "compiler/real.h"
#include "compiler/shapes.h"

#include <string.h>

enum {
    SET_COUNT = 118,
    MAX_SET_ITEMS = 255,
    NAME_BYTES = 64,
    SHEET_PIXELS = 384,
    SHEET_CENTRE = SHEET_PIXELS / 2,
    STORED_FRAMES_PER_SECOND = 10,
};

typedef enum { MARK_FEET, MARK_MUZZLE, MARK_TRANSLUCENT, MARK_GEM, MARK_COUNT } MarkKind;

typedef struct {
    bool set;
    int32_t x, y;
} Mark;

static const char *const sprite_names[] = {
    "",
#define SPRITE(id, ...) #id,
#include "games/jj2/formats/sprites.def"
#undef SPRITE
};

static const char *const sound_names[] = {
    "",
#define SOUND(id, ...) #id,
#include "games/jj2/formats/sounds.def"
#undef SOUND
};

static Jj2Set sets[SET_COUNT];
static Jj2Animation animations[SET_COUNT][MAX_SET_ITEMS];
static Sample samples[SET_COUNT][MAX_SET_ITEMS];
static const Statement *groups;
static Mark marks[MARK_COUNT];

static int index_of(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return (int)i;
        }
    }
    build_fail("the engine knows nothing called %s", name);
}

/* Makes room for the slot in its set. */
static void claim(Jj2Slot slot, const char *name, bool is_sound)
{
    if (slot.set < 0 || slot.index < 0) {
        build_fail("a 1.24 library has no place for %s", name);
    }
    bool is_taken = is_sound ? samples[slot.set][slot.index].length > 0
                             : animations[slot.set][slot.index].frame_count > 0;
    if (is_taken) {
        build_fail("%s is made twice", name);
    }
    Jj2Set *set = &sets[slot.set];
    size_t *count = is_sound ? &set->sample_count : &set->animation_count;
    *count = (size_t)int_max((int32_t)*count, slot.index + 1);
    set->present = true;
    set->animations = animations[slot.set];
    set->samples = samples[slot.set];
}

void library_add_sprite(const char *name, const Jj2Frame *frames, int32_t frame_count)
{
    Jj2Sprite sprite = (Jj2Sprite)index_of(name, sprite_names, COUNT_OF(sprite_names));
    Jj2Slot slot = jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, sprite);
    claim(slot, name, false);
    animations[slot.set][slot.index] =
        (Jj2Animation){frames, (uint16_t)frame_count, STORED_FRAMES_PER_SECOND};
}

void library_add_sound(const char *name, Sample sample)
{
    Jj2Sound sound = (Jj2Sound)index_of(name, sound_names, COUNT_OF(sound_names));
    Jj2Slot slot = jj2_sound_slot(JJ2_EDITION_SECRET_FILES, sound);
    claim(slot, name, true);
    samples[slot.set][slot.index] = sample;
}

Jj2Frame library_cut_frame(const Picture *picture, int32_t hot_x, int32_t hot_y)
{
    static const uint8_t nothing[1];
    int32_t width = picture->right - picture->left;
    int32_t height = picture->bottom - picture->top;
    if (width <= 0) {
        return (Jj2Frame){.width = 1, .height = 1, .pixels = nothing};
    }
    uint8_t *pixels = BUILD_NEW(uint8_t, width * height);
    uint8_t *mask = BUILD_NEW(uint8_t, (width * height + 7) / 8);
    for (int32_t i = 0; i < width * height; i++) {
        Dot dot = picture_dot(picture, picture->left + i % width, picture->top + i / width);
        pixels[i] = dot_index(dot, 0);
        if (marks[MARK_GEM].set && pixels[i] != 0) {
            /* The engine colours these: 128 is darkest, and from 224 on they are white. */
            pixels[i] = (uint8_t)(pixels[i] == PALETTE_WHITE ? 240 : 177 - pixels[i] % 8 * 7);
        }
        if (pixels[i] != 0) {
            mask[i / 8] |= (uint8_t)(1 << i % 8);
        }
    }
    return (Jj2Frame){.width = (uint16_t)width,
                      .height = (uint16_t)height,
                      .hot = {(int16_t)(picture->left - hot_x), (int16_t)(picture->top - hot_y)},
                      .pixels = pixels,
                      .mask = mask};
}

static Jj2Spot spot_of(const Picture *sheet, Mark mark)
{
    return mark.set ? (Jj2Spot){(int16_t)(sheet->left - mark.x), (int16_t)(sheet->top - mark.y)}
                    : (Jj2Spot){0, 0};
}

static void make_sprite(const Call *call, const char *name)
{
    static Picture sheet;
    if (!sheet.dots) {
        sheet = picture_new(SHEET_PIXELS, SHEET_PIXELS);
    }
    int32_t frame_count = int_clamp(real_round(call->numbers[0]), 1, UINT8_MAX);
    Jj2Frame *frames = BUILD_NEW(Jj2Frame, frame_count);
    for (int32_t i = 0; i < frame_count; i++) {
        size_t scope = scope_open();
        shapes_set_frame(i, frame_count);
        shapes_draw_on(&sheet, SHEET_CENTRE, SHEET_CENTRE);
        script_run(call->statement->body);
        scope_close(scope);

        frames[i] = library_cut_frame(&sheet, SHEET_CENTRE, SHEET_CENTRE);
        frames[i].cold = spot_of(&sheet, marks[MARK_FEET]);
        frames[i].gun = spot_of(&sheet, marks[MARK_MUZZLE]);
        frames[i].translucent = marks[MARK_TRANSLUCENT].set;
        picture_clear(&sheet);
        memset(marks, 0, sizeof marks);
    }
    build_blame(call->statement->file, call->statement->line);
    library_add_sprite(name, frames, frame_count);
}

void library_each_name(const Call *call, void (*make)(const Call *call, const char *name))
{
    if (!groups) {
        build_fail("a 'group' must come first");
    }
    for (size_t group = 0; group < groups->word_count; group++) {
        const char *rest = call->statement->words[0];
        for (int variant = 0; *rest != '\0'; variant++) {
            size_t length = strcspn(rest, ",");
            char name[NAME_BYTES];
            text_format(name, sizeof name, "%s_%.*s", groups->words[group], (int)length, rest);
            rest += length;
            if (*rest == ',') {
                rest++;
            }

            size_t scope = scope_open();
            script_set("g", (double)group);
            script_set("v", variant);
            make(call, name);
            scope_close(scope);
        }
    }
}

static void verb_group(const Call *call)
{
    groups = call->statement;
}

static void verb_sprite(const Call *call)
{
    library_each_name(call, make_sprite);
}

static void verb_mark(const Call *call)
{
    double x = call_number(call, 0, 0);
    double y = call_number(call, 1, 0);
    shapes_to_picture(&x, &y);
    marks[call->variant] = (Mark){true, real_round(x), real_round(y)};
}

void library_register_verbs(void)
{
    static const Verb verbs[] = {
        {"group", verb_group, 1, VERB_ALL_WORDS, VERB_PLAIN, 0, VERB_ALL_WORDS},
        {"sprite", verb_sprite, 2, 2, VERB_BLOCK, 0, 1},
        {"feet", verb_mark, 2, 2, VERB_PLAIN, MARK_FEET, 0},
        {"muzzle", verb_mark, 2, 2, VERB_PLAIN, MARK_MUZZLE, 0},
        {"translucent", verb_mark, 0, 0, VERB_PLAIN, MARK_TRANSLUCENT, 0},
        {"gemstone", verb_mark, 0, 0, VERB_PLAIN, MARK_GEM, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}

void library_write(void)
{
    for (size_t set = 0; set < SET_COUNT; set++) {
        for (size_t i = 0; i < sets[set].sample_count; i++) {
            if (samples[set][i].length == 0) {
                samples[set][i] = (Sample){.points = "", .rate_hz = 11025, .bits = 8};
            }
        }
    }
    Writer out = {0};
    Error error;
    build_blame("Builtin.j2a", 0);
    if (!jj2_library_write(sets, SET_COUNT, &out, &error)) {
        build_fail("%s", error.message);
    }
    build_write("Builtin", ".j2a", &out);
}
