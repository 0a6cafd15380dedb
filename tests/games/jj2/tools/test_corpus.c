/* The asset tools on real files. */
#include "folders.h"

#include "app/cli/families.h"
#include "base/deflate.h"
#include "base/lines.h"
#include "base/text.h"
#include "games/jj2/detect.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/keys.h"
#include "games/jj2/tools/resurrection/pak.h"

#include <stdlib.h>
#include <string.h>

static size_t visit_files(const char *folder, const char *const *endings, void (*visit)(MemoryFile))
{
    NameList list;
    Error error;
    size_t count = 0;
    REQUIRE_OK(file_list(folder, test_arena(), &list, &error), error);
    for (size_t i = 0; i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        path_join(path, folder, list.names[i]);
        count += file_is_folder(path) ? visit_files(path, endings, visit) : 0;
        for (const char *const *ending = endings; *ending; ending++) {
            if (text_ends_with_nocase(path, *ending)) {
                visit((MemoryFile){list.names[i], test_read(path)});
                count++;
            }
        }
    }
    return count;
}

TEST(every_digest_matches_an_independent_reader)
{
    Lines header;
    Error error;
    REQUIRE_OK(
        lines_open(&header, test_read(test_data_path("jj2-digests.tsv")), test_arena(), &error),
        error);
    assert_true(lines_next(&header));
    size_t count = 0;
    for (Lines row = header; lines_next(&row); count++) {
        char text[PATH_MAX_BYTES];
        path_join(text, test_data_path("jj2"), row.words[0]);
        TestRun run = RUN_WARREN("info", text, "--digest");
        assert_int_equal(run.status, 0);
        assert_int_equal(row.word_count, header.word_count);
        for (size_t i = 1; i < header.word_count; i++) {
            const char *key = header.words[i];
            bool is_text = text_ends_with_nocase(key, "_crc") || strcmp(key, "kind") == 0;
            text_format(text, sizeof text, is_text ? "\"%s\": \"%s\"" : "\"%s\": %s,", key,
                        row.words[i]);
            assert_contains(run.out, strcmp(row.words[i], "-") == 0 ? "" : text);
        }
    }
    assert_true(count >= 16);
}

static void extract_and_pack(MemoryFile file)
{
#ifdef __SANITIZE_ADDRESS__
    /* All of them would take half a minute here. The optimised build's run covers the rest. */
    if (file.bytes.size > 160 * KIB || file.bytes.size % 4 != 0) {
        sample_facts(file.name, file.bytes);
        return;
    }
#endif
    folder_expect_same(folder_extract(file.name, file, (MemoryFile){0}), file);
}

TEST(every_library_tileset_and_level_parses_and_survives_extract_then_pack)
{
    static const char *const endings[] = {".j2a", ".j2t", ".j2l", NULL};
    assert_true(visit_files(test_data_path("jj2"), endings, extract_and_pack) > 50);
}

static void cut_at_20_points(MemoryFile file)
{
    for (size_t point = 0; point < 20; point++) {
        /* From empty to one byte short. */
        Bytes cut = {file.bytes.data, (file.bytes.size - 1) * point / 19};
        Error error;
        REQUIRE(!family_describe(family_of(file.name, cut), file.name, cut, false, &facts_ignored,
                                 &error),
                "%s was read, cut to %zu bytes", file.name, cut.size);
    }
}

TEST(every_file_is_refused_when_cut_short)
{
    static const char *const endings[] = {".j2a", ".j2t", ".j2l", ".j2e", ".j2b",
                                          ".j2m", ".pak", ".stn", ".vol", NULL};
    assert_true(visit_files(test_data_path("jj2"), endings, cut_at_20_points) > 60);
    assert_int_equal(visit_files(test_data_path("resurrection"), endings, cut_at_20_points), 1);
    assert_int_equal(visit_files(test_data_path("cosmo"), endings, cut_at_20_points), 2);
}

TEST(the_shareware_is_recognised_and_has_no_faults)
{
    FileSet files = {0};
    Catalogue catalogue;
    Error error;
    REQUIRE_OK(file_set_add(&files, test_data_path("jj2/shareware"), &error), error);
    assert_true(jj2_detect(&files, test_arena(), &catalogue));
    file_set_free(&files);
    assert_string_equal(catalogue.edition, "shareware");
    assert_string_equal(catalogue.entries[0].level, "Share1.j2l");
    /* The episode, its three levels, and the three for several players. */
    assert_int_equal(catalogue.entry_count, 7);
    assert_int_equal(catalogue.gap_count, 0);
    assert_contains(RUN_WARREN("check", test_data_path("jj2/shareware")).out,
                    ": 0 errors, 0 warnings");
}

static bool have_same_pixels(const Aura *a, const Aura *b, size_t frame)
{
    Rect in_a = a->frames[frame].place;
    Rect in_b = b->frames[frame].place;
    size_t size = a->image.pixel_bytes;
    bool same = true;
    for (int32_t y = 0; y < in_a.height; y++) {
        same &= memcmp(a->pixels + ((size_t)(in_a.y + y) * a->image.width + (size_t)in_a.x) * size,
                       b->pixels + ((size_t)(in_b.y + y) * b->image.width + (size_t)in_b.x) * size,
                       (size_t)in_a.width * size) == 0;
    }
    return same;
}

/* Only pixels may differ; returns whether they are the same too. */
static bool compare_sheets(Bytes ours, Bytes theirs, Arena *arena)
{
    Aura a;
    Aura b;
    Error error;
    REQUIRE_OK(aura_read(ours, arena, &a, &error) && aura_read(theirs, arena, &b, &error), error);
    assert_true(a.frame_count == b.frame_count && a.cycle_time == b.cycle_time);
    assert_true(a.cell_width == b.cell_width && a.cell_height == b.cell_height);
    assert_true(a.image.pixel_bytes == b.image.pixel_bytes && a.needs_no_mask == b.needs_no_mask);
    assert_memory_equal(a.spots, b.spots, sizeof a.spots);
    bool same = true;
    for (size_t i = 0; i < a.frame_count; i++) {
        AuraFrame moved = b.frames[i];
        moved.place.x = a.frames[i].place.x;
        moved.place.y = a.frames[i].place.y;
        assert_memory_equal(&a.frames[i], &moved, sizeof moved);
        same &= have_same_pixels(&a, &b, i);
    }
    return same;
}

static void compare_entries(const PakEntry *ours, const PakEntry *theirs, Writer *differing)
{
    enum { WAV_FORMAT_OFFSET = 8, WAV_FORMAT_BYTES = 32 };
    Arena arena = {0};
    Bytes a;
    Bytes b;
    Error error;
    assert_int_equal(ours->key, theirs->key);
    REQUIRE_OK(pak_unpack(ours, &arena, &a, &error) && pak_unpack(theirs, &arena, &b, &error),
               error);
    if (!aura_has_tag(b)) {
        assert_memory_equal(a.data + WAV_FORMAT_OFFSET, b.data + WAV_FORMAT_OFFSET,
                            WAV_FORMAT_BYTES);
    } else if (!compare_sheets(a, b, &arena)) {
        char name[JJ2_ITEM_NAME_BYTES];
        resurrection_key_name(ours->key, name);
        writer_printf(differing, "%s ", name);
    }
    arena_free(&arena);
}

TEST(the_converted_shareware_matches_that_of_jazz_resurrection_and_is_smaller)
{
    const char *input = test_data_path("jj2/shareware/Anims.j2a");
    TestRun run = RUN_WARREN("convert", input, "-o", test_temp_path("a.pak"));
    RUN_WARREN("convert", input, "-o", test_temp_path("b.pak"));
    Bytes ours = test_read(test_temp_path("a.pak"));
    Bytes again = test_read(test_temp_path("b.pak"));
    Bytes theirs = test_read(test_data_path("resurrection/Source.pak"));
    assert_int_equal(deflate_crc(0, ours.data, ours.size), deflate_crc(0, again.data, again.size));
    assert_true(ours.size <= theirs.size);
    assert_contains(run.err, "494 sheets of ");
    assert_in_range(strtol(strstr(run.err, "sheets of ") + strlen("sheets of "), NULL, 10), 8347008,
                    8850000);

    Pak a;
    Pak b;
    Error error;
    REQUIRE_OK(pak_open(ours, test_arena(), &a, &error) &&
                   pak_open(theirs, test_arena(), &b, &error),
               error);
    assert_true(a.count == 804 && b.count == 804);
    Writer differing = {0};
    for (size_t i = 0; i < a.count; i++) {
        compare_entries(&a.entries[i], &b.entries[i], &differing);
    }
    /* It retouches six, and has a menu palette of its own. */
    assert_string_equal(sample_keep(&differing).data,
                        "item-monitor-toaster spaz-stand-fire-up spaz-hang-fire-up "
                        "menu-difficulty-spaz jazz-stand-fire-up jazz-hang-fire-up "
                        "menu-difficulty-jazz item-winged-carrot ");
}
