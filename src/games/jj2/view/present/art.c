/* art.c: the pictures of the menus: from the episode, the sprite library or Builtin.j2d. */
#include "games/jj2/options.h"
#include "games/jj2/sim/player/state.h"
#include "games/jj2/view/present/presenter.h"
#include "games/jj2/view/text.h"

#include <string.h>

enum { MENU_FIRST_RAMP = 16, MENU_RAMP_SHADES = 16, MENU_MIDDLE_SHADE = 7, FRAME_MS = 100 };

/* Fitted by eye to the shareware's menu art, which keeps to eight ramps from light to dark. These
 * are Warren's colours: only Data.j2d has the original's. */
static const Colour menu_ramps[][3] = {
    {0xE8FFB0, 0x48B020, 0x041800}, {0xFFFFF4, 0xC89868, 0x201008}, {0xE0F0FF, 0x3078F0, 0x000420},
    {0xFFD8C0, 0xE83018, 0x200000}, {0xFFFFC8, 0xF0A018, 0x301000}, {0xFFFFF0, 0xC8B830, 0x201800},
    {0xF0E8FF, 0x9078D8, 0x100820}, {0xFFFFFF, 0x8890A0, 0x080810},
};

static void make_stand_in_palette(uint32_t palette[JJ2_PALETTE_SIZE])
{
    memset(palette, 0, JJ2_PALETTE_SIZE * sizeof *palette);
    for (size_t ramp = 0; ramp < COUNT_OF(menu_ramps); ramp++) {
        const Colour *stops = menu_ramps[ramp];
        uint32_t *shades = palette + MENU_FIRST_RAMP + ramp * MENU_RAMP_SHADES;
        const uint32_t dark_shades = MENU_RAMP_SHADES - 1 - MENU_MIDDLE_SHADE;
        for (uint32_t i = 0; i < MENU_MIDDLE_SHADE; i++) {
            shades[i] = colour_mix(stops[0], stops[1], i * OPAQUE / MENU_MIDDLE_SHADE);
        }
        for (uint32_t i = 0; i <= dark_shades; i++) {
            shades[MENU_MIDDLE_SHADE + i] =
                colour_mix(stops[1], stops[2], i * OPAQUE / dark_shades);
        }
    }
}

static void make_inks(const uint32_t colours[JJ2_PALETTE_SIZE], Jj2Palette *palette)
{
    memcpy(palette->entries, colours, sizeof palette->entries);
    palette->entries[0] = INK_CLEAR;
}

void jj2_presenter_prepare_palettes(Jj2Presenter *presenter, const Jj2Stage *stage)
{
    make_inks(stage->tileset.palette, &presenter->sprite_palettes.plain);
    const Jj2DataLibrary *data =
        presenter->is_builtin ? &presenter->builtin_data : &presenter->data;
    uint32_t colours[JJ2_PALETTE_SIZE];
    Error absent;
    if (!jj2_data_read_palette(data, JJ2_MENU_PALETTE, colours, &absent)) {
        make_stand_in_palette(colours);
    }
    make_inks(colours, &presenter->menu_palette);
}

static bool begin_art(Artwork *art, int32_t width, int32_t height, Ink ink)
{
    if (width <= 0 || height <= 0 || width > VIEW_MAX_PIXELS || height > VIEW_MAX_PIXELS ||
        !canvas_resize(&art->inks, width, height)) {
        return false;
    }
    art->pixel_width = art->pixel_height = 1;
    for (int32_t y = 0; y < height; y++) {
        Ink *row = canvas_row(&art->inks, y);
        for (int32_t x = 0; x < width; x++) {
            row[x] = ink;
        }
    }
    return true;
}

/* The picture must lie within the artwork. */
static void put_picture(Artwork *art, int32_t left, int32_t top, Jj2Picture picture,
                        const Jj2Palette *palette)
{
    for (uint32_t y = 0; picture.indices && y < picture.height; y++) {
        Ink *row = canvas_row(&art->inks, top + (int32_t)y) + left;
        for (uint32_t x = 0; x < picture.width; x++) {
            row[x] = palette->entries[picture.indices[y * picture.width + x]];
        }
    }
}

static bool draw_picture(Jj2Picture picture, const Jj2Palette *palette, Artwork *art)
{
    if (!begin_art(art, (int32_t)picture.width, (int32_t)picture.height, INK_CLEAR)) {
        return false;
    }
    put_picture(art, 0, 0, picture, palette);
    return true;
}

static bool draw_builtin(const Jj2Presenter *presenter, const char *name, Artwork *art)
{
    Arena scratch = {0};
    Jj2Picture picture;
    uint32_t colours[JJ2_PALETTE_SIZE];
    Error absent;
    bool is_drawn =
        name && jj2_data_read_palette(&presenter->builtin_data, name, colours, &absent) &&
        jj2_data_read_picture(&presenter->builtin_data, name, &scratch, &picture, &absent);
    if (is_drawn) {
        Jj2Palette palette;
        make_inks(colours, &palette);
        is_drawn = draw_picture(picture, &palette, art);
    }
    arena_free(&scratch);
    return is_drawn;
}

/* The artwork has room for every frame, so that the picture keeps its place as it moves. */
static bool draw_sprite(Jj2Presenter *presenter, Jj2Sprite sprite, uint32_t frame_number,
                        const Jj2Palette *palette, Artwork *art)
{
    const Jj2Animation *animation = jj2_media_original_animation(&presenter->media, sprite);
    if (!animation || animation->frame_count == 0) {
        return false;
    }
    int32_t left = INT16_MAX;
    int32_t top = INT16_MAX;
    int32_t right = INT16_MIN;
    int32_t bottom = INT16_MIN;
    for (size_t i = 0; i < animation->frame_count; i++) {
        const Jj2Frame *frame = &animation->frames[i];
        left = int_min(left, frame->hot.x);
        top = int_min(top, frame->hot.y);
        right = int_max(right, frame->hot.x + frame->width);
        bottom = int_max(bottom, frame->hot.y + frame->height);
    }
    if (!begin_art(art, right - left, bottom - top, INK_CLEAR)) {
        return false;
    }
    const Jj2Frame *frame = &animation->frames[frame_number % animation->frame_count];
    put_picture(art, frame->hot.x - left, frame->hot.y - top,
                (Jj2Picture){frame->width, frame->height, frame->pixels}, palette);
    return true;
}

static const struct {
    Jj2Sprite portrait, difficulties, dazed;
    const char *builtin_portrait, *builtin_dazed;
} heroes[CHARACTER_COUNT] = {
    {JJ2_SPRITE_MENU_PORTRAIT_JAZZ, JJ2_SPRITE_MENU_DIFFICULTY_JAZZ, JJ2_SPRITE_JAZZ_DAZED_STAND,
     "Picture.Sorrel", "Picture.Sorrel.Dazed"},
    {JJ2_SPRITE_MENU_PORTRAIT_SPAZ, JJ2_SPRITE_MENU_DIFFICULTY_SPAZ, JJ2_SPRITE_SPAZ_DAZED_STAND,
     "Picture.Juniper", "Picture.Juniper.Dazed"},
    {JJ2_SPRITE_MENU_PORTRAIT_LORI, JJ2_SPRITE_MENU_DIFFICULTY_LORI, JJ2_SPRITE_LORI_DAZED_STAND,
     NULL, NULL},
};

/* Where the files lack a hero, a built-in one plays the part, and so is the one to show. */
static bool draw_hero(Jj2Presenter *presenter, const ArtRequest *request, Artwork *art)
{
    size_t who = (size_t)request->options.values[OPTION_CHARACTER] % CHARACTER_COUNT;
    uint32_t frame = request->time_ms / FRAME_MS;
    if (request->kind == ART_BEATEN_HERO) {
        return draw_sprite(presenter, heroes[who].dazed, frame, &presenter->sprite_palettes.plain,
                           art) ||
               draw_builtin(presenter, heroes[who].builtin_dazed, art);
    }
    if (request->kind == ART_OPTION && request->option == OPTION_DIFFICULTY) {
        return draw_sprite(presenter, heroes[who].difficulties,
                           (uint32_t)request->options.values[OPTION_DIFFICULTY],
                           &presenter->menu_palette, art);
    }
    if (request->kind == ART_OPTION && request->option != OPTION_CHARACTER) {
        return false;
    }
    return draw_sprite(presenter, heroes[who].portrait, frame, &presenter->menu_palette, art) ||
           draw_builtin(presenter, heroes[who].builtin_portrait, art);
}

/* The larger of its two frames. */
static bool draw_logo(Jj2Presenter *presenter, Artwork *art)
{
    const Jj2Animation *logo =
        jj2_media_original_animation(&presenter->media, JJ2_SPRITE_GAME_FONT_TITLE_LOGO);
    if (!logo) {
        return false;
    }
    const Jj2Frame *frame = &logo->frames[logo->frame_count - 1];
    return draw_picture((Jj2Picture){frame->width, frame->height, frame->pixels},
                        &presenter->sprite_palettes.plain, art);
}

/* Words that the fonts would take for codes, or may have no letters for, are left to the host. */
static bool draw_heading(Jj2Presenter *presenter, const char *text, Artwork *art)
{
    enum { MARGIN = 6, UNPAINTED = 0xFE01FD };
    for (const char *letter = text; *letter; letter++) {
        if (*letter < ' ' || *letter > 'z' || strchr("@#^", *letter)) {
            return false;
        }
    }
    Jj2Art fonts = {.media = &presenter->media, .palettes = &presenter->sprite_palettes};
    Jj2TextLook look = {.font = JJ2_FONT_LARGE, .ramp = JJ2_RAMP_ORANGE};
    Rect size = jj2_text_measure(&fonts, text, look);
    if (!begin_art(art, size.width, size.height + 2 * MARGIN, UNPAINTED)) {
        return false;
    }
    jj2_text_draw(&fonts, &art->inks, 0, MARGIN, text, look);
    for (int32_t y = 0; y < art->inks.height; y++) {
        Ink *row = canvas_row(&art->inks, y);
        for (int32_t x = 0; x < art->inks.width; x++) {
            row[x] = row[x] == UNPAINTED ? INK_CLEAR : row[x];
        }
    }
    return true;
}

bool jj2_presenter_draw_art(void *opened, const ArtRequest *request, Artwork *art)
{
    Jj2Presenter *presenter = opened;
    const Jj2Picture *pictures = presenter->episode.pictures;
    bool is_builtin = presenter->is_builtin;
    switch (request->kind) {
    case ART_LOGO:
        return is_builtin ? draw_builtin(presenter, "Picture.Logo", art)
                          : draw_logo(presenter, art);
    case ART_COVER:
        return draw_picture(pictures[JJ2_EPISODE_ILLUSTRATION], &presenter->menu_palette, art);
    case ART_EPISODE_TITLE:
        /* The built-in episode's name is its logo. */
        return !is_builtin &&
               draw_picture(pictures[JJ2_EPISODE_LIT_TITLE], &presenter->menu_palette, art);
    case ART_ENDING:
        return is_builtin && presenter->ends_episode &&
               draw_builtin(presenter, "Picture.Ending", art);
    case ART_HEADING:
        return draw_heading(presenter, request->text, art);
    case ART_OPTION:
    case ART_HERO:
    case ART_BEATEN_HERO:
        break;
    }
    return draw_hero(presenter, request, art);
}
