#include "games/jj2/view/stand_in.h"

#include "base/trig.h"
#include "games/jj2/view/palettes.h"

enum { DARKEST_SHADE = JJ2_RAMP_LENGTH - 1, GEM_DARKEST_INDEX = 136, GEM_INDICES_PER_SHADE = 13 };

typedef struct {
    uint8_t *pixels;
    int32_t width, height;
    uint8_t ramp;
} Sheet;

/* An ellipse within `box`, outlined, and lit from the upper left. */
static void draw_orb(Sheet *sheet, Rect box, uint8_t ramp)
{
    enum { UNIT = 256, LIGHT_OFFSET = UNIT / 3 };
    int32_t outline = UNIT - 2 * UNIT / int_min(box.width, box.height);
    Rect part = rect_overlap(box, (Rect){0, 0, sheet->width, sheet->height});
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            int32_t u = (2 * (x - box.x) + 1 - box.width) * UNIT / box.width;
            int32_t v = (2 * (y - box.y) + 1 - box.height) * UNIT / box.height;
            int32_t radius = trig_length(u, v);
            int32_t shade = trig_length(u + LIGHT_OFFSET, v + LIGHT_OFFSET) * 4 / UNIT;
            if (radius <= UNIT) {
                sheet->pixels[y * sheet->width + x] =
                    (uint8_t)(ramp + (radius > outline ? DARKEST_SHADE - 1 : shade));
            }
        }
    }
}

/* A bevelled, outlined block. */
static void draw_solid(Sheet *sheet, Rect box, uint8_t ramp)
{
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            int32_t from_lit_side = int_min(x, y);
            int32_t from_dark_side = int_min(box.width - 1 - x, box.height - 1 - y);
            int32_t shade = from_lit_side < 3 ? 1 : 3;
            shade = from_dark_side < 3 && from_dark_side < from_lit_side ? 5 : shade;
            shade = int_min(from_lit_side, from_dark_side) == 0 ? DARKEST_SHADE : shade;
            sheet->pixels[(box.y + y) * sheet->width + box.x + x] = (uint8_t)(ramp + shade);
        }
    }
}

static Rect whole(const Sheet *sheet)
{
    return (Rect){0, 0, sheet->width, sheet->height};
}

/* Two eyes that look right, and a frown. `box` holds the eyes. */
static void draw_face(Sheet *sheet, Rect box)
{
    int32_t eye_width = box.width / 2 + 1;
    for (int32_t x = box.x; x < box.x + box.width - 1; x += eye_width - 1) {
        draw_orb(sheet, (Rect){x, box.y, eye_width, box.height}, JJ2_RAMP_BEIGE);
        draw_solid(sheet,
                   (Rect){x + eye_width / 2 + 1, box.y + box.height / 3, 2, box.height / 3 + 1},
                   JJ2_RAMP_GREY);
    }
    draw_solid(sheet, (Rect){box.x + box.width / 4, box.y + box.height + 2, box.width / 2, 2},
               JJ2_RAMP_GREY);
}

/* -1, 0 or 1, to and fro over four frames. */
static int32_t swing_of(int32_t frame)
{
    return frame % 2 == 0 ? 0 : 2 - frame;
}

static void draw_walker(Sheet *sheet, int32_t frame)
{
    int32_t stride = 2 * swing_of(frame);
    int32_t squash = frame % 2;
    draw_orb(sheet, (Rect){17 - stride, 25, 12, 7}, JJ2_RAMP_GREY);
    draw_orb(sheet, (Rect){1, 1 + squash, 30, 28 - squash}, sheet->ramp);
    draw_orb(sheet, (Rect){5 + stride, 25, 12, 7}, JJ2_RAMP_GREY);
    draw_face(sheet, (Rect){13, 7 + squash, 16, 11});
}

static void draw_beast(Sheet *sheet, int32_t frame)
{
    int32_t swing = swing_of(frame);
    draw_orb(sheet, (Rect){0, 5 + swing, 11, 7}, sheet->ramp);
    for (int32_t leg = 0; leg < 4; leg++) {
        draw_orb(sheet, (Rect){7 + 7 * leg + (leg % 2 ? swing : -swing), 19, 7, 11}, JJ2_RAMP_GREY);
    }
    draw_orb(sheet, (Rect){4, 7, 32, 18}, sheet->ramp);
    draw_orb(sheet, (Rect){24, 0, 8, 11}, sheet->ramp);
    draw_orb(sheet, (Rect){25, 2, 21, 20}, sheet->ramp);
    draw_face(sheet, (Rect){32, 6, 12, 8});
}

static void draw_flyer(Sheet *sheet, int32_t frame)
{
    int32_t wing_top = 5 + 5 * swing_of(frame);
    draw_orb(sheet, (Rect){0, wing_top, 16, 10}, JJ2_RAMP_BEIGE);
    draw_orb(sheet, (Rect){22, wing_top, 16, 10}, JJ2_RAMP_BEIGE);
    draw_orb(sheet, (Rect){8, 3, 22, 21}, sheet->ramp);
    draw_face(sheet, (Rect){15, 7, 12, 8});
}

static void draw_fish(Sheet *sheet, int32_t frame)
{
    int32_t swing = swing_of(frame);
    draw_orb(sheet, (Rect){0, 3 + swing, 12, 9}, JJ2_RAMP_ORANGE);
    draw_orb(sheet, (Rect){0, 11 + swing, 12, 9}, JJ2_RAMP_ORANGE);
    draw_orb(sheet, (Rect){14, 0, 12, 9}, JJ2_RAMP_ORANGE);
    draw_orb(sheet, (Rect){7, 3, 29, 19}, sheet->ramp);
    draw_face(sheet, (Rect){22, 6, 12, 8});
}

static void draw_giant(Sheet *sheet, int32_t frame)
{
    int32_t stride = 3 * swing_of(frame);
    int32_t squash = frame % 2;
    draw_orb(sheet, (Rect){30 - stride, 52, 22, 12}, JJ2_RAMP_GREY);
    draw_orb(sheet, (Rect){10, squash, 10, 24}, JJ2_RAMP_BEIGE);
    draw_orb(sheet, (Rect){38, squash, 10, 24}, JJ2_RAMP_BEIGE);
    draw_orb(sheet, (Rect){2, 9 + squash, 54, 50 - squash}, sheet->ramp);
    draw_orb(sheet, (Rect){7 + stride, 52, 22, 12}, JJ2_RAMP_GREY);
    draw_orb(sheet, (Rect){6 - stride, 34, 17, 14}, sheet->ramp);
    draw_face(sheet, (Rect){26, 21 + squash, 24, 15});
}

static void draw_token(Sheet *sheet, int32_t frame)
{
    int32_t inset = 5 + frame % 2;
    draw_orb(sheet, whole(sheet), JJ2_RAMP_ORANGE);
    draw_orb(sheet, (Rect){inset, inset, sheet->width - 2 * inset, sheet->height - 2 * inset},
             sheet->ramp == JJ2_RAMP_ORANGE ? JJ2_RAMP_RED : sheet->ramp);
}

static void draw_ball(Sheet *sheet, int32_t frame)
{
    (void)frame;
    draw_orb(sheet, whole(sheet), sheet->ramp);
}

/* Gems hold brightness in place of colour. */
static void draw_gem(Sheet *sheet, int32_t frame)
{
    draw_ball(sheet, frame);
    for (int32_t i = 0; i < sheet->width * sheet->height; i++) {
        if (sheet->pixels[i] != 0) {
            int32_t brightness = DARKEST_SHADE - (sheet->pixels[i] - sheet->ramp);
            sheet->pixels[i] = (uint8_t)(GEM_DARKEST_INDEX + brightness * GEM_INDICES_PER_SHADE);
        }
    }
}

static void draw_puff(Sheet *sheet, int32_t frame)
{
    int32_t inset = 2 * int_abs(frame - 1);
    draw_orb(sheet, (Rect){inset, inset, sheet->width - 2 * inset, sheet->height - 2 * inset},
             sheet->ramp);
}

static void draw_block(Sheet *sheet, int32_t frame)
{
    (void)frame;
    draw_solid(sheet, whole(sheet), sheet->ramp);
}

static void draw_box(Sheet *sheet, int32_t frame)
{
    (void)frame;
    draw_solid(sheet, whole(sheet), JJ2_RAMP_BEIGE);
    draw_orb(sheet, (Rect){8, 8, sheet->width - 16, sheet->height - 16}, sheet->ramp);
}

typedef struct {
    void (*draw)(Sheet *sheet, int32_t frame);
    uint16_t width, height, frame_count;
    int16_t hot_y; /* From the top. Across, the hot spot is in the middle. */
    uint8_t ramp;  /* 0 lets the sprite choose, so that different things look different. */
    bool translucent;
} Design;

static const Design designs[JJ2_SHAPE_COUNT] = {
    [JJ2_SHAPE_WALKER] = {draw_walker, 32, 32, 4, 16, 0, false},
    [JJ2_SHAPE_BEAST] = {draw_beast, 46, 30, 4, 15, 0, false},
    [JJ2_SHAPE_FLYER] = {draw_flyer, 38, 24, 4, 12, 0, false},
    [JJ2_SHAPE_FISH] = {draw_fish, 36, 22, 4, 11, 0, false},
    [JJ2_SHAPE_GIANT] = {draw_giant, 58, 64, 4, 36, 0, false},
    [JJ2_SHAPE_TOKEN] = {draw_token, 20, 20, 2, 10, 0, false},
    [JJ2_SHAPE_GEM] = {draw_gem, 20, 22, 1, 11, JJ2_RAMP_GREY, false},
    [JJ2_SHAPE_BOX] = {draw_box, 30, 30, 1, 15, 0, false},
    [JJ2_SHAPE_BALL] = {draw_ball, 32, 32, 1, 16, JJ2_RAMP_GREY, false},
    [JJ2_SHAPE_SHOT] = {draw_ball, 11, 9, 1, 4, JJ2_RAMP_ORANGE, false},
    [JJ2_SHAPE_PUFF] = {draw_puff, 18, 18, 5, 9, JJ2_RAMP_BEIGE, true},
    [JJ2_SHAPE_BIT] = {draw_ball, 7, 7, 1, 3, JJ2_RAMP_GREY, false},
    [JJ2_SHAPE_DECK] = {draw_block, 56, 16, 1, 8, 0, false},
    [JJ2_SHAPE_PLANK] = {draw_block, 24, 10, 1, 5, 0, false},
    [JJ2_SHAPE_POLE] = {draw_block, 14, 128, 1, 128, JJ2_RAMP_BEIGE, false},
};

static uint8_t choose_ramp(Jj2Sprite sprite, Jj2Shape shape)
{
    static const uint8_t ramps[] = {JJ2_RAMP_GREEN, JJ2_RAMP_RED,       JJ2_RAMP_BLUE,
                                    JJ2_RAMP_PINK,  JJ2_RAMP_SEA_GREEN, JJ2_RAMP_PURPLE,
                                    JJ2_RAMP_ORANGE};
    /* All of a creature's poses share a set, and so a colour. */
    Jj2Slot slot = jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, sprite);
    int number = jj2_shape_is_creature(shape) ? slot.set : slot.set + slot.index;
    return ramps[int_wrap(number, (int32_t)COUNT_OF(ramps))];
}

const Jj2Animation *jj2_stand_in_draw(Jj2Sprite sprite, Arena *arena)
{
    Jj2Shape shape = jj2_sprite_shape(sprite);
    const Design *design = &designs[shape];
    if (!design->draw) {
        return NULL;
    }
    size_t area = (size_t)design->width * design->height;
    Jj2Animation *animation = ARENA_NEW(arena, Jj2Animation, 1);
    Jj2Frame *frames = ARENA_NEW(arena, Jj2Frame, design->frame_count);
    uint8_t *pixels = arena_alloc(arena, design->frame_count, area);
    if (!animation || !frames || !pixels) {
        return NULL;
    }
    for (int32_t i = 0; i < design->frame_count; i++, pixels += area) {
        uint8_t ramp = design->ramp ? design->ramp : choose_ramp(sprite, shape);
        design->draw(&(Sheet){pixels, design->width, design->height, ramp}, i);
        frames[i] = (Jj2Frame){
            .width = design->width,
            .height = design->height,
            .hot = {(int16_t)(-design->width / 2), (int16_t)-design->hot_y},
            .translucent = design->translucent,
            .pixels = pixels,
        };
    }
    *animation = (Jj2Animation){.frames = frames, .frame_count = design->frame_count};
    return animation;
}
