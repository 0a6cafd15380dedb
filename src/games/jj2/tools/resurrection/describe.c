/* describe.c: recognises Jazz² Resurrection's files, and reads each whole for `warren info`. */
#include "games/jj2/tools/resurrection/hooks.h"

#include "base/text.h"
#include "codecs/wav.h"
#include "games/jj2/tools/digest.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/keys.h"
#include "games/jj2/tools/resurrection/pak.h"
#include "gfx/packer.h"

typedef struct {
    int64_t sheets, frames, sounds, lz4_sheets, rounded_area;
} PakTotals;

bool resurrection_is_container(const char *name, Bytes bytes)
{
    return text_ends_with_nocase(name, ".pak") || pak_has_tag(bytes);
}

static bool claims(const char *name, Bytes bytes)
{
    return resurrection_is_container(name, bytes) || text_ends_with_nocase(name, ".aura") ||
           aura_has_tag(bytes);
}

static const char *coding_name(PixelCoding coding)
{
    return coding == CODING_LZ4 ? "lz4" : "default";
}

static bool describe_sheet(Bytes bytes, Arena *arena, const Facts *facts, Error *error)
{
    Aura aura;
    if (!aura_read(bytes, arena, &aura, error)) {
        return false;
    }
    facts->text(facts->context, "kind", "aura");
    facts->text(facts->context, "coding", coding_name(aura.image.coding));
    facts->text(facts->context, "layout", aura.packed ? "packed" : "grid");
    facts->number(facts->context, "width", aura.image.width);
    facts->number(facts->context, "height", aura.image.height);
    facts->number(facts->context, "pixel_bytes", aura.image.pixel_bytes);
    facts->number(facts->context, "frames", aura.frame_count);
    facts->number(facts->context, "cell_width", aura.cell_width);
    facts->number(facts->context, "cell_height", aura.cell_height);
    return true;
}

static bool describe_tileset(Bytes bytes, bool digest, Arena *arena, const Facts *facts,
                             Error *error)
{
    Jj2Tileset tileset;
    PixelCoding coding = CODING_DEFAULT;
    if (!aura_read_tileset(bytes, arena, &tileset, &coding, error)) {
        return false;
    }
    facts->text(facts->context, "kind", "converted-tileset");
    facts->text(facts->context, "coding", coding_name(coding));
    facts->number(facts->context, "tiles", (int64_t)tileset.tile_count);
    if (digest) {
        Jj2ArtDigest crcs = jj2_digest_tileset(&tileset);
        facts_crc(facts, "image_crc", crcs.image);
        facts_crc(facts, "meta_crc", crcs.meta);
        facts_crc(facts, "mask_crc", crcs.mask);
    }
    return true;
}

static bool count_entry(const PakEntry *entry, Arena *arena, PakTotals *totals, Error *error)
{
    Bytes content;
    Aura aura;
    if (!pak_unpack(entry, arena, &content, error)) {
        return false;
    }
    totals->sounds += wav_has_tag(content);
    if (aura_is_tileset(content)) {
        return describe_tileset(content, false, arena, &facts_ignored, error);
    }
    if (!aura_has_tag(content)) {
        return true;
    }
    if (!aura_read(content, arena, &aura, error)) {
        return false;
    }
    totals->sheets++;
    totals->frames += aura.frame_count;
    if (aura.image.coding == CODING_LZ4) {
        totals->lz4_sheets++;
    }
    totals->rounded_area +=
        packer_rounded_area((int32_t)aura.image.width, (int32_t)aura.image.height);
    return true;
}

static bool describe_container(Bytes bytes, Arena *arena, const Facts *facts, Error *error)
{
    Pak pak;
    if (!pak_open(bytes, arena, &pak, error)) {
        return false;
    }
    PakTotals totals = {0};
    for (const PakEntry *entry = pak.entries; entry < pak.entries + pak.count; entry++) {
        Arena scratch = {0};
        bool ok = count_entry(entry, &scratch, &totals, error);
        arena_free(&scratch);
        if (!ok) {
            char name[JJ2_ITEM_NAME_BYTES];
            resurrection_key_name(entry->key, name);
            return error_fail_in(error, "%s", entry->path ? entry->path : name);
        }
    }
    facts->text(facts->context, "kind", "pak");
    facts->text(facts->context, "names", pak.has_paths ? "paths" : "keys");
    facts->number(facts->context, "entries", (int64_t)pak.count);
    facts->number(facts->context, "sheets", totals.sheets);
    facts->number(facts->context, "lz4_sheets", totals.lz4_sheets);
    facts->number(facts->context, "frames", totals.frames);
    facts->number(facts->context, "sounds", totals.sounds);
    facts->number(facts->context, "rounded_area", totals.rounded_area);
    return true;
}

static bool describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error)
{
    Arena arena = {0};
    bool ok = false;
    if (resurrection_is_container(name, bytes)) {
        ok = describe_container(bytes, &arena, facts, error);
    } else if (aura_is_tileset(bytes)) {
        ok = describe_tileset(bytes, digest, &arena, facts, error);
    } else {
        ok = describe_sheet(bytes, &arena, facts, error);
    }
    arena_free(&arena);
    return ok;
}

const AssetTools resurrection_tools = {
    .id = "resurrection",
    .claims = claims,
    .describe = describe,
    .extract = resurrection_extract,
    .convert = resurrection_convert,
    .measured_ending = ".pak",
    .measure = resurrection_measure,
};
