/* The harnesses for what only the asset tools read. */
#include "harness.h"

#include "games/jj2/tools/folders.h"
#include "games/jj2/tools/named_pak.h"
#include "games/jj2/tools/resurrection/pak.h"
#include "games/jj2/tools/resurrection/sheet.h"

static Bytes sheet_file(PixelCoding coding)
{
    Aura aura;
    PackerOutcome outcome = PACKER_FITS;
    Writer out = {0};
    Error error;
    REQUIRE_OK(sheet_from_animation(sample_sets()->animations, &(SheetStyle){0}, test_arena(),
                                    &aura, &outcome, &error),
               error);
    aura.image.coding = coding;
    aura_write(&aura, &out);
    return sample_keep(&out);
}

void prepare_containers(void)
{
    Bytes sheet = sheet_file(CODING_DEFAULT);
    harness_target(sample_save("a.aura", sheet), use_as_asset, NULL);
    harness_target(sample_save("b.aura", sheet_file(CODING_LZ4)), use_as_asset, NULL);
    Writer out = {0};
    aura_write_tileset(sample_tileset(), CODING_DEFAULT, &out);
    harness_target(sample_save("a.j2t", sample_keep(&out)), use_as_asset, NULL);
    PakEntry entries[] = {{NULL, 1, PAK_STORED, sheet, sheet.size},
                          {NULL, 2, PAK_STORED, {sheet.data, 9}, 9}};
    out = (Writer){0};
    pak_write(entries, COUNT_OF(entries), &out);
    harness_target(sample_save("a.pak", sample_keep(&out)), use_as_asset, NULL);
    harness_target(sample_save("b.pak", named_pak(0, "A", "b.txt")), use_as_asset, NULL);
    harness_target(sample_save("c.pak", named_pak(PACKED_INDEXES | RELATIVE_OFFSETS, "A", "b.txt")),
                   use_as_asset, NULL);
}

/* Whatever `pack` writes, the readers must take. */
static bool pack(const char *input, const char *name)
{
    Packed packed = folder_pack(input, name);
    return packed.file.size > 0 && sample_facts(name, packed.file);
}

static bool pack_its_folder(const char *path, const void *name)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    return pack(folder, name);
}

static bool pack_map(const char *path, const void *unused)
{
    (void)unused;
    return pack(path, "a.j2l");
}

void prepare_folders(void)
{
    static const char *const library_parts[] = {"a/library.json", "a/set-0-animation-0.json",
                                                "a/set-0-animation-0.png", "a/set-0-sound-0.wav"};
    static const char *const tileset_parts[] = {"t/tileset.json", "t/palette.json", "t/palette.gpl",
                                                "t/mask.png"};
    static const char *const maps[] = {"base64.tmx", "infinite.tmj", "maps/polygon.tmx",
                                       "maps/tiledanim.tmx", "maps/offset.tmx"};
    MemoryFile tileset = {"tiles.j2t", sample_tileset_file(sample_tileset())};
    folder_extract("a", (MemoryFile){"a.j2a", sample_library_file(sample_sets(), SAMPLE_SET_COUNT)},
                   (MemoryFile){0});
    folder_extract("t", tileset, (MemoryFile){0});
    folder_extract("m", (MemoryFile){"a.j2l", sample_level_file(sample_level())}, tileset);
    for (size_t i = 0; i < COUNT_OF(library_parts); i++) {
        harness_target(test_temp_path(library_parts[i]), pack_its_folder, "a.j2a");
    }
    for (size_t i = 0; i < COUNT_OF(tileset_parts); i++) {
        harness_target(test_temp_path(tileset_parts[i]), pack_its_folder, "a.j2t");
    }
    harness_target(test_temp_path("m/level.tmx"), pack_map, NULL);
    harness_target(test_temp_path("m/level-animations.tsx"), pack_its_folder, "a.j2l");
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        char path[PATH_MAX_BYTES];
        path_join(path, test_source_path("tests/games/jj2/tools/fixtures"), maps[i]);
        harness_target(sample_save(path_name(maps[i]), test_read(path)), pack_map, NULL);
    }
}
