#include "games/jj2/view/sprites.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/sprites/collider.h"

enum {
    QUARTER_PIXELS = JJ2_TILE_PIXELS / 2,
    LEAST_SCALE = FIX_ONE / 64,
    GREATEST_SCALE = 16 * FIX_ONE,
    FAR_PIXELS = 1 << 20, /* Nothing this far from the view reaches it. */
    /* By the end of a burst: how far the picture has spread, how far a piece may have strayed from
     * that, and how far all have been thrown up and pulled down. */
    BURST_SPREAD = 2,
    BURST_STRAY_PIXELS = 48,
    BURST_RISE_PIXELS = 90,
    BURST_FALL_PIXELS = 150,
    BURST_PIECE_PIXELS = 2,
};

/* The shape of a tile's quarter. Its inks come from the tile cache. */
static const Jj2Frame quarter_frame = {
    .width = QUARTER_PIXELS,
    .height = QUARTER_PIXELS,
    .hot = {-QUARTER_PIXELS / 2, -QUARTER_PIXELS / 2},
};

/* A sprite's pixels, flipped as it asks: indices into a palette, or else a tile's inks. */
typedef struct {
    const uint8_t *indices;
    const Ink *inks;
    int32_t stride;
    Rect box; /* From the hot spot. */
    bool mirrored, upside_down;
} Picture;

const Jj2Frame *jj2_sprite_frame(Jj2Media *media, Jj2Sprite sprite, uint32_t frame,
                                 Jj2FrameRule rule)
{
    const Jj2Animation *animation = jj2_media_animation(media, sprite);
    return animation->frame_count > 0 ? jj2_choose_frame(animation, frame, rule) : NULL;
}

static Rect box_of(const Jj2Frame *frame, const Jj2DrawSprite *sprite)
{
    return (Rect){sprite->mirrored ? -frame->hot.x - frame->width : frame->hot.x,
                  sprite->upside_down ? -frame->hot.y - frame->height : frame->hot.y, frame->width,
                  frame->height};
}

static Fix scale_of(const Jj2DrawSprite *sprite)
{
    return sprite->scale == 0 ? FIX_ONE : int_clamp(sprite->scale, LEAST_SCALE, GREATEST_SCALE);
}

static bool is_transformed(const Jj2DrawSprite *sprite)
{
    return sprite->angle % ANGLE_TURN != 0 || scale_of(sprite) != FIX_ONE;
}

static Rect transformed_box(Rect box, const Jj2DrawSprite *sprite)
{
    int64_t cosine = fix_mul(trig_cos(sprite->angle), scale_of(sprite));
    int64_t sine = fix_mul(trig_sin(sprite->angle), scale_of(sprite));
    int32_t left = INT32_MAX;
    int32_t top = INT32_MAX;
    int32_t right = INT32_MIN;
    int32_t bottom = INT32_MIN;
    for (int corner = 0; corner < 4; corner++) {
        int32_t x = box.x + corner % 2 * box.width;
        int32_t y = box.y + corner / 2 * box.height;
        int32_t turned_x = (int32_t)((x * cosine - y * sine) / FIX_ONE);
        int32_t turned_y = (int32_t)((x * sine + y * cosine) / FIX_ONE);
        left = int_min(left, turned_x - 1);
        top = int_min(top, turned_y - 1);
        right = int_max(right, turned_x + 1);
        bottom = int_max(bottom, turned_y + 1);
    }
    return (Rect){left, top, right - left, bottom - top};
}

static Rect burst_box(Rect box)
{
    int32_t across = box.width * BURST_SPREAD / 2 + BURST_STRAY_PIXELS + BURST_PIECE_PIXELS;
    int32_t down = box.height * BURST_SPREAD / 2 + BURST_STRAY_PIXELS + BURST_RISE_PIXELS;
    return (Rect){box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down};
}

/* From the hot spot down to what stands on the ground. */
static int32_t foot_depth(const Jj2Frame *frame, const Jj2DrawSprite *sprite)
{
    int32_t depth = (int32_t)((int64_t)jj2_frame_foot_depth(frame) * scale_of(sprite) / FIX_ONE);
    return sprite->upside_down ? -depth : depth;
}

bool jj2_sprite_place(const Jj2Art *art, const Jj2DrawSprite *sprite, Rect view,
                      Jj2PlacedSprite *placed)
{
    int32_t x = int_clamp(int_wrapping_sub(sprite->x, view.x), -FAR_PIXELS, FAR_PIXELS);
    int32_t y = int_clamp(int_wrapping_sub(sprite->y, view.y), -FAR_PIXELS, FAR_PIXELS);
    const Jj2Frame *frame =
        sprite->sprite == JJ2_SPRITE_NONE
            ? &quarter_frame
            : jj2_sprite_frame(art->media, sprite->sprite, sprite->frame, sprite->frame_rule);
    Jj2Frame replaced;
    if (art->gallery.art && jj2_gallery_replaces(art->gallery, sprite, &replaced)) {
        frame = replaced.pixels ? &replaced : NULL;
    }
    if (!frame || (sprite->sprite == JJ2_SPRITE_NONE && sprite->tile == 0)) {
        return false;
    }
    y -= sprite->on_ground ? foot_depth(frame, sprite) : 0;
    Rect bounds = box_of(frame, sprite);
    if (sprite->burst > 0) {
        bounds = burst_box(bounds);
    } else if (is_transformed(sprite)) {
        bounds = transformed_box(bounds, sprite);
    }
    bounds.x += x;
    bounds.y += y;
    *placed = (Jj2PlacedSprite){sprite, *frame, x, y, bounds};
    return rect_overlap(bounds, (Rect){0, 0, view.width, view.height}).width > 0;
}

static Ink ink_at(const Picture *picture, int32_t x, int32_t y)
{
    x = picture->mirrored ? picture->box.width - 1 - x : x;
    y = picture->upside_down ? picture->box.height - 1 - y : y;
    ptrdiff_t at = (ptrdiff_t)y * picture->stride + x;
    return picture->inks[picture->indices ? picture->indices[at] : at];
}

static void paint_upright(Canvas *canvas, int32_t x, int32_t y, const Picture *picture)
{
    Rect box = {x + picture->box.x, y + picture->box.y, picture->box.width, picture->box.height};
    Rect part = rect_overlap(box, (Rect){0, 0, canvas->width, canvas->height});
    int32_t skipped = picture->mirrored ? box.x + box.width - part.x - part.width : part.x - box.x;
    const Loops *loops = loops_best();
    for (int32_t row = part.y; row < part.y + part.height; row++) {
        ptrdiff_t from = picture->upside_down ? box.y + box.height - 1 - row : row - box.y;
        loops->paint_indexed(canvas_row(canvas, row) + part.x,
                             picture->indices + from * picture->stride + skipped, picture->mirrored,
                             picture->inks, part.width);
    }
}

/* Each pixel of `part` takes the ink that turning and scaling bring to its centre. */
static void paint_transformed(Canvas *canvas, Rect part, int32_t x, int32_t y,
                              const Picture *picture, const Jj2DrawSprite *sprite)
{
    int64_t cosine = fix_div(trig_cos(sprite->angle), scale_of(sprite));
    int64_t sine = fix_div(trig_sin(sprite->angle), scale_of(sprite));
    uint64_t width = (uint64_t)picture->box.width * FIX_ONE;
    uint64_t height = (uint64_t)picture->box.height * FIX_ONE;
    for (int32_t row = part.y; row < part.y + part.height; row++) {
        int64_t across = 2 * (part.x - x) + 1;
        int64_t down = 2 * (row - y) + 1;
        int64_t u = (across * cosine + down * sine) / 2 - (int64_t)picture->box.x * FIX_ONE;
        int64_t v = (down * cosine - across * sine) / 2 - (int64_t)picture->box.y * FIX_ONE;
        Colour *to = canvas_row(canvas, row) + part.x;
        for (int32_t i = 0; i < part.width; i++, u += cosine, v -= sine) {
            if ((uint64_t)u < width && (uint64_t)v < height) {
                to[i] = ink_over(to[i],
                                 ink_at(picture, (int32_t)(u / FIX_ONE), (int32_t)(v / FIX_ONE)));
            }
        }
    }
}

static void paint_piece(Canvas *canvas, int32_t x, int32_t y, Colour colour, uint32_t opacity)
{
    for (int32_t row = int_max(y, 0); row < int_min(y + BURST_PIECE_PIXELS, canvas->height);
         row++) {
        Colour *to = canvas_row(canvas, row);
        for (int32_t i = int_max(x, 0); i < int_min(x + BURST_PIECE_PIXELS, canvas->width); i++) {
            to[i] = colour_mix(to[i], colour, opacity);
        }
    }
}

static void paint_burst(Canvas *canvas, int32_t x, int32_t y, const Picture *picture, Fix progress)
{
    Rect box = picture->box;
    int32_t drop =
        fix_floor(BURST_FALL_PIXELS * fix_mul(progress, progress) - BURST_RISE_PIXELS * progress);
    /* Solid for the first half, then fading out. */
    uint32_t opacity = (uint32_t)int_min(fix_floor(2 * OPAQUE * (FIX_ONE - progress)), OPAQUE);
    for (int32_t v = 0; v < box.height; v += BURST_PIECE_PIXELS) {
        for (int32_t u = 0; u < box.width; u += BURST_PIECE_PIXELS) {
            Ink ink = ink_at(picture, u, v);
            if (ink >= INK_CLEAR) {
                continue;
            }
            uint32_t seed = (uint32_t)v << 16 | (uint32_t)u;
            int32_t stray_x = random_between(&seed, -BURST_STRAY_PIXELS, BURST_STRAY_PIXELS);
            int32_t stray_y = random_between(&seed, -BURST_STRAY_PIXELS, BURST_STRAY_PIXELS);
            int32_t flown_x = fix_mul((u - box.width / 2) * BURST_SPREAD + stray_x, progress);
            int32_t flown_y = fix_mul((v - box.height / 2) * BURST_SPREAD + stray_y, progress);
            paint_piece(canvas, x + box.x + u + flown_x, y + box.y + v + flown_y + drop, ink,
                        ink_opacity(ink) * opacity / OPAQUE);
        }
    }
}

static const Ink *quarter_inks(Jj2Layers *layers, const Jj2DrawSprite *sprite)
{
    Jj2Tile tile = jj2_layers_resolve(layers, sprite->tile);
    const Ink *inks = jj2_tile_cache_get(&layers->cache, &layers->cache.usual, tile)->inks;
    return inks + (sprite->frame / 2 % 2 * JJ2_TILE_PIXELS + sprite->frame % 2) * QUARTER_PIXELS;
}

void jj2_sprite_paint(const Jj2Art *art, const Jj2PlacedSprite *placed, Canvas *canvas, int32_t top)
{
    Rect part = rect_overlap(placed->bounds, (Rect){0, top, canvas->width, canvas->height});
    if (part.width == 0) {
        return;
    }
    part.y -= top;
    const Jj2DrawSprite *sprite = placed->sprite;
    const Jj2Frame *frame = &placed->frame;
    Picture picture = {.indices = frame->pixels,
                       .stride = frame->pixels ? frame->width : JJ2_TILE_PIXELS,
                       .box = box_of(frame, sprite),
                       .mirrored = sprite->mirrored,
                       .upside_down = sprite->upside_down};
    Jj2Palette scratch;
    picture.inks =
        frame->pixels
            ? jj2_palettes_choose(art->palettes, sprite, frame->translucent, &scratch)->entries
            : quarter_inks(art->layers, sprite);
    if (sprite->burst > 0) {
        paint_burst(canvas, placed->x, placed->y - top, &picture, int_min(sprite->burst, FIX_ONE));
    } else if (is_transformed(sprite) || !picture.indices) {
        paint_transformed(canvas, part, placed->x, placed->y - top, &picture, sprite);
    } else {
        paint_upright(canvas, placed->x, placed->y - top, &picture);
    }
}

void jj2_frame_paint(Canvas *canvas, int32_t x, int32_t y, const Jj2Frame *frame,
                     const Jj2Palette *palette)
{
    paint_upright(canvas, x, y,
                  &(Picture){.indices = frame->pixels,
                             .inks = palette->entries,
                             .stride = frame->width,
                             .box = {0, 0, frame->width, frame->height}});
}
