/* convert.c: `warren convert` writes the files that Jazz² Resurrection plays from. */
#include "app/cli/asset.h"

#include "games/jj2/formats/kinds.h"
#include "codecs/output_folder.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/convert.h"

#include <stdio.h>
#include <unistd.h>

/* A terminal gets one line that counts up; a log gets a line for each quarter. */
static void show_progress(void *context, size_t done, size_t total)
{
    size_t *shown = context;
    bool is_terminal = isatty(STDERR_FILENO);
    size_t step = is_terminal ? 1 : 25;
    size_t percent = total > 0 ? done * 100 / total / step * step : 100;
    if (percent != *shown) {
        *shown = percent;
        fprintf(stderr, "converting: %zu%%%s", percent, is_terminal && percent < 100 ? "\r" : "\n");
    }
}

static bool make_container(const Arguments *arguments, const Asset *asset, PixelCoding coding,
                           Writer *out, Error *error)
{
    Jj2Library library;
    if (!jj2_library_open(asset->bytes, &command_warnings, &library, error)) {
        return false;
    }
    asset_say("%s: edition: %s", asset->path, jj2_edition_name(library.edition));
    size_t shown = 0;
    Conversion conversion = {&library,
                             &asset->files,
                             coding,
                             arguments_value(arguments, "all") != NULL,
                             &command_warnings,
                             {show_progress, &shown}};
    ConversionTotals totals;
    if (!convert_library(&conversion, out, &totals, error)) {
        return false;
    }
    asset_say("%zu sheets of %lld pixels with sides rounded up to powers of two, %zu sounds; %zu "
              "unused items left out",
              totals.sheets, (long long)totals.rounded_area, totals.sounds, totals.left_out);
    return true;
}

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
        count += lost != 0;
    }
    return count;
}

static bool make_tileset(const Asset *asset, PixelCoding coding, Writer *out, Error *error)
{
    Arena arena = {0};
    Jj2Tileset tileset;
    PixelCoding old_coding = CODING_DEFAULT;
    bool ok = aura_is_tileset(asset->bytes)
                  ? aura_read_tileset(asset->bytes, &arena, &tileset, &old_coding, error)
                  : jj2_tileset_read(asset->bytes, &arena, &tileset, error);
    size_t holes = ok ? count_holes(&tileset) : 0;
    if (holes > 0) {
        warn_user(&command_warnings,
                  "%s: %zu tiles draw colour 0, which Jazz² Resurrection leaves see-through",
                  asset->path, holes);
    }
    if (ok) {
        aura_write_tileset(&tileset, coding, out);
    }
    arena_free(&arena);
    return ok;
}

static bool make_sheet(const Asset *asset, PixelCoding coding, Writer *out, Error *error)
{
    Arena arena = {0};
    Aura aura;
    bool ok = aura_read(asset->bytes, &arena, &aura, error);
    if (ok) {
        aura.image.coding = coding;
        aura_write(&aura, out);
    }
    arena_free(&arena);
    return ok;
}

static bool convert(const Arguments *arguments, const Asset *asset, Writer *out, Error *error)
{
    PixelCoding coding = arguments_value(arguments, "lz4") ? CODING_LZ4 : CODING_DEFAULT;
    Jj2FileKind kind = jj2_file_kind(asset->name, asset->bytes);
    bool ok = kind == JJ2_FILE_LIBRARY ? make_container(arguments, asset, coding, out, error)
              : kind == JJ2_FILE_TILESET || aura_is_tileset(asset->bytes)
                  ? make_tileset(asset, coding, out, error)
              : aura_has_tag(asset->bytes)
                  ? make_sheet(asset, coding, out, error)
                  : error_fail(error, "only an animation library, a tileset or a sheet converts");
    return (ok && (!out->failed || error_fail(error, "out of memory"))) ||
           error_fail_in(error, "%s", asset->path);
}

static ExitStatus run_convert(const Arguments *arguments)
{
    const char *output = asset_output(arguments);
    if (!output) {
        return EXIT_WRONG_USAGE;
    }
    Asset asset;
    Writer file = {0};
    Error error;
    bool ok = asset_open(arguments, arguments->operands[0], &asset, &error) &&
              convert(arguments, &asset, &file, &error) &&
              file_write_derived(output, writer_bytes(&file), &error);
    if (ok) {
        asset_say("%s: wrote %zu bytes", output, file.size);
    }
    writer_free(&file);
    asset_close(&asset);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_convert = {
    .name = "convert",
    .usage = "FILE -o OUTPUT [--lz4] [--all]",
    .summary = "Convert sprites, sounds and tilesets for Jazz² Resurrection",
    .details =
        "An animation library (.j2a) becomes a .pak, and a tileset (.j2t) a converted\n"
        "tileset. A converted tileset or a sheet (.aura) changes its coding. Menu art takes\n"
        "its palette from Data.j2d, beside FILE or in --data.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"output", "OUTPUT", "The file to write", 'o'},
                            {"lz4", NULL, "Code images with LZ4: larger, and quicker to load", 0},
                            {"all", NULL, "Also keep what Jazz² Resurrection does not use", 0},
                            FLAG_FORCE,
                            FLAG_DATA,
                            {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FILE}, {0}},
    .run = run_convert,
};
