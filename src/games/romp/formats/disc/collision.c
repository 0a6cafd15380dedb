/* The grid of open spans. */
#include "games/romp/formats/disc/importer.h"

enum {
    COLUMN_COUNT = 512,
    COLUMN_BYTES = 8,
    CELL_BYTES = 2,
    SPAN_BYTES = 8,
    NORMAL_BYTES = 6,
    HEIGHT_STEP = 128
};
enum { SPAN_SURFACE_AT = 4, SPAN_FLAGS_AT = 6, WATER = 0x01, SLIPPERY = 0x02 };
enum { LAST_SPAN = 0x01, HALF_SHIFT = 5, IS_CUT = 0x80 };

typedef struct {
    RompLevelBuilder *builder;
    Bytes file;
    uint64_t floor_normals_at, ceiling_normals_at;
} Source;

static bool read_slope(const Source *source, const uint8_t *bytes, uint64_t normals_at,
                       Slope *slope)
{
    Reader normal = reader_at(source->file, normals_at + (size_t)bytes[1] * NORMAL_BYTES);
    *slope = (Slope){source->builder->info.bounds.high.y - HEIGHT_STEP * bytes[0],
                     bytes[1] == 0 ? VEC_ZERO : read_short_vec(&normal)};
    return bytes[1] == 0 || !normal.failed;
}

static bool import_spans(const Source *source, Bytes spans)
{
    for (const uint8_t *bytes = spans.data; bytes < spans.data + spans.size; bytes += SPAN_BYTES) {
        int32_t flags = (bytes[SPAN_SURFACE_AT] & WATER ? SURFACE_WET : 0) |
                        (bytes[SPAN_SURFACE_AT] & SLIPPERY ? SURFACE_SLIPPERY : 0);
        Span span = {.surface =
                         romp_builder_surface(source->builder, (Surface){flags, 100, 100, 100})};
        if (!read_slope(source, bytes, source->floor_normals_at, &span.floor) ||
            !read_slope(source, bytes + 2, source->ceiling_normals_at, &span.ceiling)) {
            return false;
        }
        BUILDER_ADD(source->builder, spans, span);
    }
    return true;
}

static int32_t flags_of(Bytes spans, int32_t index)
{
    return spans.data[index * SPAN_BYTES + SPAN_FLAGS_AT];
}

static int32_t half_of(Bytes spans, int32_t index)
{
    return flags_of(spans, index) >> HALF_SHIFT & 3;
}

/* `first` counts within the column, whose own first span is `base` in the builder. */
static bool make_cell(Bytes spans, int32_t first, int32_t base, GridCell *cell)
{
    int32_t end = first;
    do {
        if ((size_t)end * SPAN_BYTES >= spans.size || end - first == CELL_MAX_SPANS) {
            return false;
        }
    } while (!(flags_of(spans, end++) & LAST_SPAN));
    *cell = (GridCell){CUT_NONE, {base + first}, {end - first}};
    if (!(flags_of(spans, first) & IS_CUT)) {
        return true;
    }
    int32_t diagonal = half_of(spans, first) & 1;
    cell->cut = diagonal ? CUT_SUM : CUT_DIFFERENCE;
    for (int side = 0; side < 2; side++) {
        int32_t half = diagonal + 2 * side;
        int32_t from = first;
        while (from < end && half_of(spans, from) != half) {
            from++;
        }
        /* The original's search of half 0 runs on into the other half. */
        int32_t to = from;
        while (to < end && (half == 0 || half_of(spans, to) == half)) {
            to++;
        }
        cell->first_span[side] = base + from;
        cell->span_count[side] = to - from;
    }
    return true;
}

static bool import_column(const Source *source, int32_t column, Bytes cells, Bytes spans)
{
    RompLevelBuilder *builder = source->builder;
    int32_t base = BUILDER_COUNT(builder, spans);
    for (const uint8_t *cell = cells.data; cell < cells.data + cells.size; cell += CELL_BYTES) {
        int32_t row = cell[0];
        if (column >= builder->info.columns || row >= builder->info.rows) {
            continue;
        }
        GridCell *grid = builder->tables.cells.items;
        if (!make_cell(spans, cell[1], base, &grid[row * builder->info.columns + column])) {
            return false;
        }
    }
    return import_spans(source, spans);
}

bool romp_import_collision(Importer *importer)
{
    RompLevelBuilder *builder = &importer->builder;
    LevelInfo *info = &builder->info;
    Source source = {builder, .file = importer->files[DISC_COLLISION]};
    Reader in = reader_open(source.file);
    info->bounds.low = read_long_vec(&in);
    reader_skip(&in, 4);
    info->bounds.high = read_long_vec(&in);
    reader_skip(&in, 4);
    uint64_t floor_normal_count = reader_u32le(&in);
    reader_skip(&in, 4);
    source.floor_normals_at = reader_u32le(&in);
    source.ceiling_normals_at = source.floor_normals_at + floor_normal_count * NORMAL_BYTES;
    Reader columns = reader_open(reader_bytes(&in, (size_t)COLUMN_COUNT * COLUMN_BYTES));
    Vec size = vec_sub(info->bounds.high, info->bounds.low);
    info->columns = int_clamp(size.x / CELL + 1, 1, COLUMN_COUNT);
    info->rows = int_clamp(size.z / CELL + 1, 1, UINT8_MAX + 1);
    size_t cell_count = (size_t)info->columns * (size_t)info->rows;
    if (in.failed || !ARRAY_APPEND(&builder->tables.cells, NULL, cell_count)) {
        return false;
    }
    for (int32_t column = 0; column < COLUMN_COUNT; column++) {
        reader_skip(&columns, 4);
        Bytes cells = reader_bytes(&in, (size_t)reader_u16le(&columns) * CELL_BYTES);
        Bytes spans = reader_bytes(&in, (size_t)reader_u16le(&columns) * SPAN_BYTES);
        if (in.failed || !import_column(&source, column, cells, spans)) {
            return false;
        }
    }
    return true;
}
