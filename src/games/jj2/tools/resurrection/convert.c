/* convert.c: writes the files that Jazz² Resurrection plays from. */
#include "games/jj2/formats/kinds.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/convert_library.h"
#include "games/jj2/tools/resurrection/hooks.h"

static bool make_container(const ConvertJob *job, PixelCoding coding, Writer *out, Error *error)
{
    Jj2Library library;
    if (!jj2_library_open(job->bytes, job->warnings, &library, error)) {
        return false;
    }
    warn_user(job->notes, "%s: edition: %s", job->path, jj2_edition_name(library.edition));
    Conversion conversion = {&library,          job->files,    coding,
                             job->keeps_unused, job->warnings, job->progress};
    ConversionTotals totals;
    if (!convert_library(&conversion, out, &totals, error)) {
        return false;
    }
    warn_user(job->notes,
              "%zu sheets of %lld pixels with sides rounded up to powers of two, %zu sounds; %zu "
              "unused items left out",
              totals.sheets, (long long)totals.rounded_area, totals.sounds, totals.left_out);
    return true;
}

/* The tiles that draw colour 0, which a converted tileset cannot tell from a clear pixel. */
static size_t count_holes(const Jj2Tileset *tileset)
{
    size_t count = 0;
    for (const Jj2TileArt *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count;
         tile++) {
        Jj2Bitmap kept = jj2_bitmap_of_pixels(tile->pixels, tile->true_colour);
        uint32_t lost = 0;
        for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
            lost |= tile->visible.rows[y] & ~kept.rows[y];
        }
        if (lost != 0) {
            count++;
        }
    }
    return count;
}

static bool make_tileset(const ConvertJob *job, PixelCoding coding, Writer *out, Error *error)
{
    Arena arena = {0};
    Jj2Tileset tileset;
    PixelCoding old_coding = CODING_DEFAULT;
    bool ok = aura_is_tileset(job->bytes)
                  ? aura_read_tileset(job->bytes, &arena, &tileset, &old_coding, error)
                  : jj2_tileset_read(job->bytes, &arena, &tileset, error);
    size_t holes = ok ? count_holes(&tileset) : 0;
    if (holes > 0) {
        warn_user(job->warnings,
                  "%s: %zu tiles draw colour 0, which Jazz² Resurrection leaves see-through",
                  job->path, holes);
    }
    if (ok) {
        aura_write_tileset(&tileset, coding, out);
    }
    arena_free(&arena);
    return ok;
}

static bool make_sheet(const ConvertJob *job, PixelCoding coding, Writer *out, Error *error)
{
    Arena arena = {0};
    Aura aura;
    bool ok = aura_read(job->bytes, &arena, &aura, error);
    if (ok) {
        aura.image.coding = coding;
        aura_write(&aura, out);
    }
    arena_free(&arena);
    return ok;
}

bool resurrection_convert(const ConvertJob *job, Writer *out, Error *error)
{
    PixelCoding coding = job->uses_lz4 ? CODING_LZ4 : CODING_DEFAULT;
    Jj2FileKind kind = jj2_file_kind(job->name, job->bytes);
    if (kind == JJ2_FILE_LIBRARY) {
        return make_container(job, coding, out, error);
    }
    if (kind == JJ2_FILE_TILESET || aura_is_tileset(job->bytes)) {
        return make_tileset(job, coding, out, error);
    }
    if (aura_has_tag(job->bytes)) {
        return make_sheet(job, coding, out, error);
    }
    return error_fail(error, "only an animation library, a tileset or a sheet converts");
}
