/* map_icons.c: an icon for each event: its sprite as the level will show it, or else its name on a
 * box in its group's colour. */
#include "base/text.h"
#include "games/jj2/tools/folders/map_project.h"
#include "games/jj2/tools/folders/tile_picture.h"
#include "games/jj2/view/media.h"
#include "games/jj2/view/palettes.h"
#include "gfx/font.h"

#include <string.h>

enum { SIDE = JJ2_TILE_PIXELS, LINE_PIXELS = 10, MAX_LINES = 3, FIRST_OBLONG_GEM = 97 };

/* Until the end, clear pixels have a colour that the text's dark outline blends well with. */
#define CLEAR COLOUR_RGB(1, 2, 3)
/* A zone's box lets the tile under it show. */
#define BOX_ALPHA 0xA0000000U

static const Colour group_colours[EVENT_GROUP_COUNT] = {
    [EVENT_GROUP_WAYS] = 0x8030C0,     [EVENT_GROUP_ENEMIES] = 0xC03030,
    [EVENT_GROUP_PICKUPS] = 0xB08010,  [EVENT_GROUP_DEVICES] = 0x2070C0,
    [EVENT_GROUP_TERRAIN] = 0x208050,  [EVENT_GROUP_CONTAINERS] = 0x906030,
    [EVENT_GROUP_FOOD] = 0xB06080,     [EVENT_GROUP_ZONES] = 0x208090,
    [EVENT_GROUP_AMBIENCE] = 0x606880, [EVENT_GROUP_BOSSES] = 0x801840,
};

static Jj2Sprite sprite_of(size_t number)
{
    if (number == EVENT_START_JAZZ) {
        return JJ2_SPRITE_JAZZ_STAND;
    }
    return number == EVENT_START_SPAZ ? JJ2_SPRITE_SPAZ_STAND : jj2_event_kinds[number].sprite;
}

/* -1 for what is no single gem. */
static int32_t gem_colour(size_t number)
{
    if (number >= EVENT_RED_GEM && number <= EVENT_PURPLE_GEM) {
        return (int32_t)number - EVENT_RED_GEM;
    }
    if (jj2_event_kinds[number].sprite == JJ2_SPRITE_ITEM_OBLONG_GEM) {
        return (int32_t)number - FIRST_OBLONG_GEM;
    }
    return -1;
}

/* The mean of the frame's drawn pixels in an area, or CLEAR if they are few. */
static Colour mean_colour(const Jj2Frame *frame, const Jj2Palette *palette, Rect area)
{
    area = rect_overlap(area, (Rect){0, 0, frame->width, frame->height});
    Colour mean = CLEAR;
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            uint8_t index = frame->pixels[y * frame->width + x];
            if (index != 0) {
                mean = colour_mix(mean, palette->entries[index], (uint32_t)(OPAQUE / ++count));
            }
        }
    }
    return 3 * count >= area.width * area.height ? mean : CLEAR;
}

/* In the icon's middle, and shrunk if it must be. */
static void draw_frame(Canvas *icon, const Jj2Frame *frame, const Jj2Palette *palette)
{
    int32_t span = int_max(SIDE, int_max(frame->width, frame->height));
    int32_t step = (span + SIDE / 2) / SIDE;
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            Rect area = {x * span / SIDE - (span - frame->width) / 2,
                         y * span / SIDE - (span - frame->height) / 2, step, step};
            canvas_row(icon, y)[x] = mean_colour(frame, palette, area);
        }
    }
}

/* Each word starts a line. A name of one word goes on over several, and other words are cut. */
static void draw_name(Canvas *icon, const char *name, int32_t most_lines)
{
    char lines[MAX_LINES][sizeof(EventText)];
    int32_t count = 0;
    bool is_one_word = !strchr(name, '-');
    for (; *name && count < most_lines; count++) {
        size_t length = strcspn(name, "-");
        size_t fitting = font_fit(name, 1, SIDE - 1);
        size_t shown = fitting < length ? fitting : length;
        text_format(lines[count], sizeof lines[count], "%.*s", (int)shown, name);
        name += is_one_word ? shown : length;
        name += strspn(name, "-");
    }
    int32_t top = most_lines == 1 ? SIDE - FONT_LINE_HEIGHT : (SIDE - count * LINE_PIXELS) / 2 - 2;
    for (int32_t i = 0; i < count; i++) {
        font_draw(icon, SIDE / 2, top + i * LINE_PIXELS, lines[i],
                  (TextStyle){0xFFFFFF, .align = ALIGN_CENTRE, .outline = true});
    }
}

/* Crates look alike, and so do the shapes that stand in for missing sprites. */
static bool has_twin(Jj2Media *media, size_t number)
{
    const Jj2Frame *own = jj2_media_animation(media, sprite_of(number))->frames;
    for (size_t other = 0; other < EVENT_COUNT; other++) {
        const Jj2Animation *theirs = jj2_media_animation(media, sprite_of(other));
        if (other != number && theirs->frame_count > 0 && theirs->frames->width == own->width &&
            theirs->frames->height == own->height &&
            memcmp(theirs->frames->pixels, own->pixels, (size_t)own->width * own->height) == 0) {
            return true;
        }
    }
    return false;
}

static void draw_icon(Canvas *icon, size_t number, Jj2Media *media, const Jj2Palettes *palettes)
{
    const Jj2EventKind *kind = &jj2_event_kinds[number];
    const Jj2Animation *animation = jj2_media_animation(media, sprite_of(number));
    Colour box = group_colours[kind->group];
    int32_t gem = gem_colour(number);
    if (animation->frame_count == 0) {
        canvas_fill(icon, (Rect){0, 0, SIDE, SIDE}, box, OPAQUE);
        canvas_outline(icon, (Rect){0, 0, SIDE, SIDE}, colour_mix(box, 0xFFFFFF, OPAQUE / 2));
        draw_name(icon, kind->name, MAX_LINES);
    } else {
        bool is_gem = gem >= 0 || kind->sprite == JJ2_SPRITE_ITEM_GEM ||
                      kind->sprite == JJ2_SPRITE_ITEM_GIANT_GEM;
        draw_frame(icon, animation->frames,
                   is_gem ? &palettes->gems[int_max(gem, 0)] : &palettes->plain);
        if (gem < 0 && has_twin(media, number)) {
            draw_name(icon, kind->name, MAX_LINES);
        }
    }
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        Colour *pixel = &canvas_row(icon, i / SIDE)[i % SIDE];
        if (*pixel == CLEAR) {
            *pixel = 0;
        } else {
            *pixel |= *pixel == box ? BOX_ALPHA : ARGB_OPAQUE;
        }
    }
}

bool map_icons_draw(const MapProject *project, const int32_t icons[EVENT_COUNT], Canvas *picture)
{
    Arena arena = {0};
    Jj2Media *media = ARENA_NEW(&arena, Jj2Media, 1);
    Jj2Palettes *palettes = ARENA_NEW(&arena, Jj2Palettes, 1);
    bool ok = media && palettes;
    if (ok) {
        jj2_media_open(media, project->files, NULL, false, NULL);
        jj2_palettes_prepare(palettes, project->stage);
        for (size_t number = 0; number < EVENT_COUNT; number++) {
            if (icons[number] >= 0) {
                Canvas icon =
                    canvas_part(picture, tile_area(picture->width, (size_t)icons[number]));
                draw_icon(&icon, number, media, palettes);
            }
        }
        jj2_media_close(media);
    }
    arena_free(&arena);
    return ok;
}
