#include "games/cosmo/view/panels.h"

enum {
    GLYPH_EMPTY_CELL_BOTTOM = 8,
    GLYPH_EMPTY_CELL_TOP = 9,
    GLYPH_FULL_CELL_TOP = 95,
    GLYPH_FULL_CELL_BOTTOM = 96,
    GLYPH_RIGHT_ARROW = 6,
    GLYPH_SPACE = 10,
    GLYPH_SMALL_A = 69,
    TILE_CURSOR = 1987,
    CURSOR_FRAMES = 4,
    CURSOR_FRAME_PERIODS = 12,
    BOX_PADDING = 2, /* Its edge, and a blank tile inside that. */
};

/* By row and column: first, between, last. */
static const uint16_t box_tiles[3][3] = {
    {1991, 1995, 1992}, {1997, 1999, 1998}, {1993, 1996, 1994}};

static void paint_tiles(Viewer *viewer, Bytes file, size_t position, TileKind kind, Rect tiles)
{
    if (tiles.x >= 0 && tiles.y >= 0 && tiles.x + tiles.width <= PAGE_COLUMNS &&
        tiles.y + tiles.height <= PAGE_ROWS) {
        cosmo_unpack_tiles(file, position, kind, tiles.width, tiles.height,
                           page_tile(&viewer->page, tiles.x, tiles.y), PAGE_STRIDE);
    }
}

static void paint_solid(Viewer *viewer, size_t tile, int32_t column, int32_t row)
{
    paint_tiles(viewer, viewer->solid_tiles, tile * SOLID_TILE_BYTES, TILE_SOLID,
                (Rect){column, row, 1, 1});
}

static void paint_glyph(Viewer *viewer, int32_t glyph, int32_t column, int32_t row)
{
    paint_tiles(viewer, viewer->font, (size_t)glyph * MASKED_TILE_BYTES, TILE_GLYPH,
                (Rect){column, row, 1, 1});
}

static int32_t glyph_of(char c)
{
    if (c >= 'a' && c <= 'z') {
        return GLYPH_SMALL_A + c - 'a';
    }
    if (c == '>') {
        return GLYPH_RIGHT_ARROW;
    }
    return c >= ' ' && c <= 'Z' ? GLYPH_SPACE + c - ' ' : GLYPH_SPACE;
}

static void paint_text(Viewer *viewer, const char *text, int32_t length, int32_t column,
                       int32_t row)
{
    for (int32_t i = 0; i < length; i++) {
        paint_glyph(viewer, glyph_of(text[i]), column + i, row);
    }
}

static FrameRecord frame_of(const Viewer *viewer, Illustration illustration)
{
    return cosmo_index_frame(&viewer->sheets[illustration.sheet].index, illustration.sprite,
                             illustration.frame);
}

void cosmo_paint_illustration(Viewer *viewer, Illustration illustration, int32_t column,
                              int32_t row)
{
    FrameRecord frame = frame_of(viewer, illustration);
    paint_tiles(viewer, viewer->sheets[illustration.sheet].images, frame.position, TILE_MASKED,
                (Rect){column, row - frame.height + 1, frame.width, frame.height});
}

static void paint_number(Viewer *viewer, uint32_t number, int32_t last_column, int32_t row)
{
    do {
        paint_glyph(viewer, glyph_of((char)('0' + number % 10)), last_column--, row);
        number /= 10;
    } while (number > 0);
}

void cosmo_paint_status(Viewer *viewer, const Progress *progress)
{
    for (size_t y = 0; y < COUNT_OF(viewer->status_bar); y++) {
        memcpy(page_tile(&viewer->page, 1, STATUS_TOP_ROW) + y * PAGE_STRIDE, viewer->status_bar[y],
               sizeof viewer->status_bar[y]);
    }
    paint_number(viewer, progress->score, 9, 22);
    paint_number(viewer, progress->bombs, 24, 23);
    paint_number(viewer, progress->stars, 35, 22);
    for (int32_t cell = 0; cell < progress->health_cells; cell++) {
        bool is_full = cell < progress->health - 1;
        paint_glyph(viewer, is_full ? GLYPH_FULL_CELL_TOP : GLYPH_EMPTY_CELL_TOP, 17 - cell, 22);
        paint_glyph(viewer, is_full ? GLYPH_FULL_CELL_BOTTOM : GLYPH_EMPTY_CELL_BOTTOM, 17 - cell,
                    23);
    }
}

typedef struct {
    const char *starts[BOX_MAX_LINES];
    int32_t lengths[BOX_MAX_LINES];
    int32_t count, widest;
} Lines;

static Lines break_lines(const char *text, int32_t columns)
{
    Lines lines = {0};
    while (*text && lines.count < BOX_MAX_LINES) {
        int32_t length = (int32_t)strcspn(text, "\n");
        if (length > columns) {
            for (length = columns; length > 1 && text[length] != ' ';) {
                length--;
            }
        }
        lines.starts[lines.count] = text;
        lines.lengths[lines.count++] = length;
        lines.widest = int_max(lines.widest, length);
        text += length;
        if (*text) {
            text++; /* Past the space or line feed that ended the line. */
        }
    }
    return lines;
}

/* An index into box_tiles, for a row or column of a box at least two tiles across. */
static size_t part_of_side(int32_t index, int32_t count)
{
    if (index == 0) {
        return 0;
    }
    return index < count - 1 ? 1 : 2;
}

static void paint_frame(Viewer *viewer, Rect tiles)
{
    for (int32_t row = 0; row < tiles.height; row++) {
        const uint16_t *kinds = box_tiles[part_of_side(row, tiles.height)];
        for (int32_t column = 0; column < tiles.width; column++) {
            paint_solid(viewer, kinds[part_of_side(column, tiles.width)], tiles.x + column,
                        tiles.y + row);
        }
    }
}

/* It opens sideways and then vertically, by a tile on each side in each period. */
static Rect opened_part(Rect whole, uint32_t periods)
{
    int32_t steps = periods < PAGE_COLUMNS ? (int32_t)periods : PAGE_COLUMNS;
    int32_t side_steps = (whole.width - 2) / 2;
    int32_t shut_x = int_max(side_steps - steps, 0);
    int32_t shut_y = int_max((whole.height - 2) / 2 - int_max(steps - side_steps, 0), 0);
    return (Rect){whole.x + shut_x, whole.y + shut_y, whole.width - 2 * shut_x,
                  whole.height - 2 * shut_y};
}

void cosmo_paint_box(Viewer *viewer, const Box *box)
{
    FrameRecord picture =
        box->illustration ? frame_of(viewer, *box->illustration) : (FrameRecord){0};
    int32_t indent = picture.width > 0 ? int_min(picture.width + 1, BOX_TEXT_COLUMNS / 2) : 0;
    Lines lines = break_lines(box->text, BOX_TEXT_COLUMNS - indent);
    int32_t content_rows = int_max(lines.count, picture.height);
    Rect whole = {.width = indent + lines.widest + 2 * BOX_PADDING,
                  .height = content_rows + 2 * BOX_PADDING};
    whole.x = (PAGE_COLUMNS - whole.width) / 2;
    whole.y = ((box->covers_status ? PAGE_ROWS : STATUS_TOP_ROW + 1) - whole.height) / 2;
    Rect opened = opened_part(whole, box->periods);
    paint_frame(viewer, opened);
    if (opened.width < whole.width || opened.height < whole.height) {
        return;
    }
    int32_t left = whole.x + BOX_PADDING;
    int32_t top = whole.y + BOX_PADDING;
    if (box->illustration) {
        cosmo_paint_illustration(viewer, *box->illustration, left,
                                 top + (content_rows + picture.height) / 2 - 1);
    }
    for (int32_t i = 0; i < lines.count; i++) {
        paint_text(viewer, lines.starts[i], lines.lengths[i], left + indent,
                   top + (content_rows - lines.count) / 2 + i);
    }
    if (box->waits) {
        paint_solid(viewer, TILE_CURSOR + box->periods / CURSOR_FRAME_PERIODS % CURSOR_FRAMES,
                    whole.x + whole.width - 2, whole.y + whole.height - 2);
    }
}
