#include "games/cosmo/tools/layout.h"

#include "base/text.h"

TileLayout cosmo_tile_layout(EntryKind kind)
{
    enum { FONT_COLUMNS = 10 };
    switch (kind) {
    case KIND_SOLID_TILES:
        return (TileLayout){TILE_SOLID, SHEET_COLUMNS, SOLID_TILES / SHEET_COLUMNS};
    case KIND_MASKED_TILES:
        return (TileLayout){TILE_MASKED, SHEET_COLUMNS, MASKED_TILES / SHEET_COLUMNS};
    case KIND_FONT:
        return (TileLayout){TILE_GLYPH, FONT_COLUMNS, FONT_TILES / FONT_COLUMNS};
    case KIND_STATUS_BAR:
        return (TileLayout){TILE_SOLID, STATUS_COLUMNS, STATUS_ROWS};
    case KIND_BACKDROP:
        return (TileLayout){TILE_SOLID, BACKDROP_COLUMNS, BACKDROP_ROWS};
    default:
        return (TileLayout){0};
    }
}

bool cosmo_lay_out_strip(const SpriteIndex *index, size_t sprite, Strip *strip, Error *error)
{
    *strip = (Strip){.height = TILE_PIXELS, .frame_count = cosmo_index_frame_count(index, sprite)};
    if (strip->frame_count > MAX_STRIP_FRAMES) {
        return error_fail(error, "sprite %zu has more than %d frames", sprite, MAX_STRIP_FRAMES);
    }
    for (size_t i = 0; i < strip->frame_count; i++) {
        FrameRecord frame = cosmo_index_frame(index, sprite, i);
        Rect area = {strip->width, 0, frame.width * TILE_PIXELS, frame.height * TILE_PIXELS};
        strip->frames[i].area = area;
        strip->frames[i].position = frame.position;
        strip->width += area.width;
        strip->height = int_max(strip->height, area.height);
    }
    for (size_t i = 0; i < strip->frame_count; i++) {
        strip->frames[i].area.y = strip->height - strip->frames[i].area.height;
    }
    strip->width = int_max(strip->width, TILE_PIXELS);
    return true;
}

void cosmo_unpack_strip(const Strip *strip, Bytes images, uint8_t *pixels)
{
    for (size_t i = 0; i < strip->frame_count; i++) {
        Rect area = strip->frames[i].area;
        cosmo_unpack_tiles(images, strip->frames[i].position, TILE_MASKED, area.width / TILE_PIXELS,
                           area.height / TILE_PIXELS, &pixels[area.y * strip->width + area.x],
                           (size_t)strip->width);
    }
}

const SheetFiles *cosmo_sheet_named(const char *images)
{
    const SheetFiles *sheet = cosmo_sheet_files;
    while (!text_equal_nocase(sheet->images, images)) {
        sheet++;
    }
    return sheet;
}
