#include "games/jj2/tools/resurrection/convert_library.h"

#include "base/deflate.h"
#include "codecs/wav.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/tools/folders/sprite_palette.h"
#include "games/jj2/tools/resurrection/keys.h"
#include "games/jj2/tools/resurrection/pak.h"
#include "games/jj2/tools/resurrection/sheet.h"

typedef struct {
    PakEntry entry; /* Its `packed` is set last, once the buffer has stopped moving. */
    size_t offset;
    Jj2Item item;
    PackerOutcome outcome;
} BatchEntry;

/* What one set converts to. A thread touches only its own. */
typedef struct {
    ARRAY_OF(BatchEntry) made;
    Writer packed, plain;
    ConversionTotals totals;
    bool failed, uses_palette;
    Error error;
} Batch;

typedef struct {
    const Conversion *conversion;
    Batch *batches; /* One for each set, then one for the menu's textures. */
    Jj2DataLibrary data;
    uint32_t menu_palette[JJ2_PALETTE_SIZE];
} Converter;

/* Moves `batch->plain` into the batch.
 * Deflate's usual level would save 2% of the file, for half as much time again. */
static void add_entry(Batch *batch, BatchEntry made, PakMethod method)
{
    made.offset = batch->packed.size;
    made.entry.size = batch->plain.size;
    made.entry.method = (uint8_t)method;
    if (method == PAK_DEFLATE) {
        deflate_pack(writer_bytes(&batch->plain), DEFLATE_BARE, DEFLATE_LEVEL_FAST, &batch->packed);
    } else {
        writer_put(&batch->packed, batch->plain.data, batch->plain.size);
    }
    made.entry.packed.size = batch->packed.size - made.offset;
    ARRAY_PUSH(&batch->made, made);
    batch->plain.size = 0;
}

static void add_sheet(Batch *batch, Aura *aura, BatchEntry made)
{
    aura->image.aim = QOI_FOR_DEFLATE;
    aura_write(aura, &batch->plain);
    /* LZ4 is chosen for the speed of loading, which inflating first would undo. */
    add_entry(batch, made, aura->image.coding == CODING_LZ4 ? PAK_STORED : PAK_DEFLATE);
    batch->totals.sheets++;
    batch->totals.rounded_area +=
        packer_rounded_area((int32_t)aura->image.width, (int32_t)aura->image.height);
}

/* 0 if the item is left out. */
static uint64_t key_of(const Conversion *conversion, Jj2Item item, Batch *batch)
{
    uint64_t key = resurrection_key(conversion->library->edition, item);
    if (key == 0 && conversion->all) {
        char name[JJ2_ITEM_NAME_BYTES];
        jj2_item_name(item, name);
        key = resurrection_extra_key(name, item.is_sound);
    }
    if (key == 0) {
        batch->totals.left_out++;
    }
    return key;
}

static bool convert_animation(const Converter *c, const Jj2Animation *animation, Jj2Item item,
                              Batch *batch)
{
    BatchEntry made = {.entry.key = animation->frame_count ? key_of(c->conversion, item, batch) : 0,
                       .item = item};
    if (made.entry.key == 0) {
        return true;
    }
    bool is_menu_art = jj2_is_menu_art(item.sprite);
    SheetStyle style = {c->conversion->coding, is_menu_art ? c->menu_palette : NULL,
                        is_menu_art || item.sprite == JJ2_SPRITE_ITEM_HUD_HEART ||
                            item.sprite == JJ2_SPRITE_BOSS_GAUGE_FRAME_THEN_FILL};
    batch->uses_palette |= is_menu_art;
    Arena scratch = {0};
    Aura aura;
    bool ok =
        sheet_from_animation(animation, &style, &scratch, &aura, &made.outcome, &batch->error);
    if (ok) {
        add_sheet(batch, &aura, made);
    }
    arena_free(&scratch);
    return ok || error_fail_in(&batch->error, "set %d, animation %d", item.set, item.index);
}

static void convert_set(void *context, size_t index, size_t thread)
{
    (void)thread;
    const Converter *c = context;
    const Jj2Library *library = c->conversion->library;
    Batch *batch = &c->batches[index];
    Arena arena = {0};
    Jj2Set set;
    bool ok = jj2_library_read_set(library, index, JJ2_SET_WHOLE, &arena, &set, &batch->error);
    for (size_t i = 0; ok && i < set.animation_count; i++) {
        ok = convert_animation(c, &set.animations[i], jj2_animation_item(library, index, i), batch);
    }
    for (size_t i = 0; ok && i < set.sample_count; i++) {
        Jj2Item item = jj2_sample_item(library, index, i, set.sample_count);
        uint64_t key = set.samples[i].length > 0 ? key_of(c->conversion, item, batch) : 0;
        if (key != 0) {
            wav_encode(&set.samples[i], WAV_PLAIN, &batch->plain);
            add_entry(batch, (BatchEntry){.entry.key = key}, PAK_DEFLATE);
            batch->totals.sounds++;
        }
    }
    batch->failed = !ok || (batch->plain.failed && !error_fail(&batch->error, "out of memory"));
    writer_free(&batch->plain);
    arena_free(&arena);
}

/* A texture is one frame that fills its cell, with no margin and no spots. */
static bool convert_texture(const Converter *c, const Jj2DataItem *item, Arena *arena, Batch *batch)
{
    uint32_t side = 0;
    uint64_t key = resurrection_texture_key(item->name, &side);
    if (key == 0 || jj2_data_find(&c->data, item->name) != item) {
        return true;
    }
    const uint8_t *indices = jj2_stream_unpack(item->stream, item->name, arena, &batch->error);
    if (!indices) {
        return false;
    }
    if (item->stream.size != side * side) {
        return error_fail(&batch->error, "%s has the wrong size", item->name);
    }
    Writer pixels = {0};
    for (size_t i = 0; i < item->stream.size; i++) {
        writer_u32le(&pixels, __builtin_bswap32(c->menu_palette[indices[i]] << 8 | UINT8_MAX));
    }
    AuraSpot none = {AURA_NO_SPOT, AURA_NO_SPOT};
    Aura aura = {.image = {side, side, 4, .coding = c->conversion->coding},
                 .pixels = pixels.data,
                 .true_colour = true,
                 .needs_no_mask = true,
                 .cell_width = side,
                 .cell_height = side,
                 .columns = 1,
                 .rows = 1,
                 .spots = {none, none, none},
                 .frame_count = 1};
    if (!pixels.failed) {
        add_sheet(batch, &aura, (BatchEntry){.entry.key = key});
    }
    batch->packed.failed |= pixels.failed || batch->plain.failed;
    writer_free(&pixels);
    return true;
}

/* Sets `found` if there is a Data.j2d. The JJ2+ library and a level's own go without it. */
static bool read_data(Converter *c, Arena *arena, bool *found, Error *error)
{
    const Conversion *conversion = c->conversion;
    Batch *batch = &c->batches[conversion->library->set_count];
    jj2_fallback_palette(c->menu_palette);
    *found = file_set_has(conversion->files, JJ2_DATA_FILE) &&
             jj2_sprite_slot(conversion->library->edition, JJ2_SPRITE_MENU_KEY).set >= 0;
    FoundFile file;
    if (!*found || !file_set_read(conversion->files, JJ2_DATA_FILE, arena, &file, error)) {
        return !*found;
    }
    bool ok = jj2_data_open(file.bytes, arena, &c->data, &batch->error) &&
              jj2_data_read_palette(&c->data, JJ2_MENU_PALETTE, c->menu_palette, &batch->error);
    for (size_t i = 0; ok && i < c->data.item_count; i++) {
        ok = convert_texture(c, &c->data.items[i], arena, batch);
    }
    return ok || error_fail(error, "%s: %s", file.path, batch->error.message);
}

static void warn_of_layout(const Warnings *warnings, const BatchEntry *made)
{
    char name[JJ2_ITEM_NAME_BYTES];
    jj2_item_name(made->item, name);
    if (made->outcome == PACKER_FITS_ACROSS_PAGES) {
        warn_user(warnings, "%s: a frame has to lie across a multiple of %d pixels", name,
                  PACKER_PAGE_SIDE);
    } else if (made->outcome == PACKER_DOES_NOT_FIT) {
        warn_user(warnings, "%s: the frames do not fit %d x %d pixels, so they are in a grid", name,
                  PACKER_MAX_SIDE, PACKER_MAX_SIDE);
    }
}

static bool gather(const Batch *batch, const Warnings *warnings, PakEntries *entries,
                   ConversionTotals *totals, Error *error)
{
    if (batch->failed || batch->made.failed || batch->packed.failed) {
        return error_fail(error, "%s", batch->failed ? batch->error.message : "out of memory");
    }
    const BatchEntry *made = batch->made.items;
    for (size_t i = 0; i < batch->made.count; i++) {
        PakEntry entry = made[i].entry;
        entry.packed.data = batch->packed.data + made[i].offset;
        ARRAY_PUSH(entries, entry);
        warn_of_layout(warnings, &made[i]);
    }
    totals->sheets += batch->totals.sheets;
    totals->sounds += batch->totals.sounds;
    totals->left_out += batch->totals.left_out;
    totals->rounded_area += batch->totals.rounded_area;
    return true;
}

static bool write_batches(const Converter *c, bool has_data, Writer *out, ConversionTotals *totals,
                          Error *error)
{
    const Conversion *conversion = c->conversion;
    PakEntries entries = {0};
    bool ok = true;
    bool uses_palette = false;
    for (size_t i = 0; ok && i <= conversion->library->set_count; i++) {
        ok = gather(&c->batches[i], conversion->warnings, &entries, totals, error);
        uses_palette |= c->batches[i].uses_palette;
    }
    if (ok && entries.count == 0) {
        ok = error_fail(error, "Jazz² Resurrection uses nothing of it%s",
                        conversion->all ? "" : "; --all converts it anyway");
    }
    if (ok && uses_palette && !has_data) {
        warn_user(conversion->warnings,
                  "%s was not found, so menu art has Warren's fallback palette: stand-ins for the "
                  "sprite colours, and greys for the rest",
                  JJ2_DATA_FILE);
    }
    if (ok) {
        pak_write(entries.items, entries.count, out);
        ok = !(entries.failed || out->failed) || error_fail(error, "out of memory");
    }
    ARRAY_FREE(&entries);
    return ok;
}

bool convert_library(const Conversion *conversion, Writer *out, ConversionTotals *totals,
                     Error *error)
{
    size_t set_count = conversion->library->set_count;
    Arena arena = {0};
    Converter c = {.conversion = conversion, .batches = ARENA_NEW(&arena, Batch, set_count + 1)};
    if (!c.batches) {
        return error_fail(error, "out of memory");
    }
    *totals = (ConversionTotals){0};
    bool has_data = false;
    bool ok = read_data(&c, &arena, &has_data, error);
    if (ok) {
        threads_run(
            &(Jobs){set_count, threads_core_count(), convert_set, &c, conversion->progress});
        ok = write_batches(&c, has_data, out, totals, error);
    }
    for (Batch *batch = c.batches; batch <= c.batches + set_count; batch++) {
        ARRAY_FREE(&batch->made);
        writer_free(&batch->packed);
        writer_free(&batch->plain);
    }
    arena_free(&arena);
    return ok;
}
