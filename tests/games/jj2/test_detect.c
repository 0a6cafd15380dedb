#include "games/jj2/formats/samples.h"

#include "base/text.h"
#include "games/jj2/detect.h"
#include "runtime/session/builtin.h"

static Bytes level_file(const char *title, const char *next, const char *tileset, bool hidden)
{
    Jj2Level *level = sample_level();
    text_copy(level->title, sizeof level->title, title);
    text_copy(level->next_level, sizeof level->next_level, next);
    text_copy(level->tileset, sizeof level->tileset, tileset);
    level->hidden = hidden;
    return sample_level_file(level);
}

static bool detect(const MemoryFile *files, size_t count, Catalogue *catalogue)
{
    FileSet set = {0};
    Error error;
    REQUIRE_OK(file_set_add_memory(&set, "here", files, count, &error), error);
    bool found = jj2_detect(&set, test_arena(), catalogue);
    file_set_free(&set);
    return found;
}

TEST(episodes_come_first_then_levels_that_follow_none_and_gaps_are_told_once)
{
    const MemoryFile files[] = {
        {"A.j2e", sample_episode_file("Second", "two.j2l", 2)},
        {"B.j2e", sample_episode_file("#First@one", "ONE.J2L", 1)},
        {"Home.j2e", sample_episode_file("Home", "nothing.j2l", 5)},
        {"one.j2l", level_file("One", "inner", "tiles", false)},
        {"inner.j2l", level_file("Inner", "one", "tiles", false)},
        {"two.j2l", level_file("Two", "", "tiles", false)},
        {"after.j2l", level_file("After", "", "tiles", false)},
        {"before.j2l", level_file("", "after", "tiles", false)},
        {"hidden.j2l", level_file("Hidden", "", "gone", true)},
        {"a.j2l", level_file("No tiles", "", "Gone.j2t", false)},
        {"cut.j2l", {(const uint8_t *)"x", 1}},
        {"Tiles.j2t", sample_tileset_file(sample_tileset())},
    };
    static const char *const titles[] = {"First one", "Second", "before.j2l", "Two",    "After",
                                         "Inner",     "One",    "No tiles",   "cut.j2l"};
    static const bool in_episode[COUNT_OF(titles)] = {[3] = true, [5] = true, [6] = true};
    Catalogue catalogue;
    assert_true(detect(files, COUNT_OF(files), &catalogue));
    assert_int_equal(catalogue.entry_count, COUNT_OF(titles));
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        assert_string_equal(catalogue.entries[i].title, titles[i]);
        assert_int_equal(catalogue.entries[i].is_episode, i < 2);
        assert_int_equal(catalogue.entries[i].is_in_episode, in_episode[i]);
    }
    assert_string_equal(catalogue.entries[0].level, "one.j2l");
    assert_int_equal(catalogue.gap_count, 3);
    assert_contains(catalogue.gaps[0], "Anims.j2a is missing");
    assert_contains(catalogue.gaps[1], "Gone.j2t is missing");
    assert_contains(catalogue.gaps[2], "cut.j2l is damaged");
    assert_false(detect(files + COUNT_OF(files) - 1, 1, &catalogue));
}

TEST(the_library_gives_the_edition_under_either_name)
{
    static const Jj2Set sets[109] = {{.present = true}};
    Catalogue catalogue;
    assert_true(
        detect(&(MemoryFile){"ANIMSSW.J2A", sample_library_file(sets, 109)}, 1, &catalogue));
    assert_string_equal(catalogue.edition, "shareware");
    assert_int_equal(catalogue.gap_count, 0);
}

TEST(the_built_in_files_lack_nothing)
{
    Catalogue catalogue;
    assert_true(detect(builtin_files, builtin_file_count, &catalogue));
    assert_string_equal(catalogue.edition, "built-in");
    assert_true(catalogue.entry_count > 1 && catalogue.entries[0].is_episode);
    assert_int_equal(catalogue.gap_count, 0);
}
