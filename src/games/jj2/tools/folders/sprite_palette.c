#include "games/jj2/tools/folders/sprite_palette.h"

#include "base/text.h"
#include "gfx/canvas.h"

enum { WHITE_INDEX = 15, FIRST_RAMP_INDEX = 16, RAMP_SHADES = 8 };

bool jj2_is_menu_art(Jj2Sprite sprite)
{
    return sprite >= JJ2_SPRITE_MENU_PLAYER_PICK && sprite <= JJ2_SPRITE_MENU_FONT_TITLE_LOGO_SMALL;
}

void jj2_fallback_palette(uint32_t palette[JJ2_PALETTE_SIZE])
{
    /* Green, red, blue, orange, pink, a spare yellow, beige, blue-grey, sea green, purple. */
    static const Colour lightest[] = {0xB4F03C, 0xFF4638, 0x96D2FF, 0xFFC832, 0xFF96B9,
                                      0xF0F078, 0xF5DCB9, 0xD2DCF0, 0x3CF0BE, 0xDC82FF};
    for (uint32_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        uint32_t ramp = (i - FIRST_RAMP_INDEX) / RAMP_SHADES;
        palette[i] = ramp < COUNT_OF(lightest)
                         ? colour_mix(lightest[ramp], 0, i % RAMP_SHADES * OPAQUE / RAMP_SHADES)
                         : COLOUR_RGB(i, i, i);
    }
    palette[WHITE_INDEX] = COLOUR_RGB(255, 255, 255);
}

void jj2_sprite_palette(const FileSet *files, const char *avoided,
                        uint32_t palette[JJ2_PALETTE_SIZE])
{
    Arena scratch = {0};
    NameList names;
    FoundFile file;
    Jj2Tileset tileset;
    Error unusable;
    jj2_fallback_palette(palette);
    bool is_listed = file_set_list(files, ".j2t", &scratch, &names);
    size_t first = 0;
    if (is_listed && names.count > 0 && avoided && text_equal_nocase(names.names[0], avoided)) {
        first = 1;
    }
    if (is_listed && first < names.count &&
        file_set_read(files, names.names[first], &scratch, &file, &unusable) &&
        jj2_tileset_read(file.bytes, &scratch, &tileset, &unusable)) {
        for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
            palette[i] = tileset.palette[i];
        }
    }
    arena_free(&scratch);
}
