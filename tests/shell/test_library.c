#include "shell/person.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"

#include <stdio.h>
#include <string.h>

static void install(const char *path)
{
    Bytes level = test_read(test_temp_path("first.toy"));
    test_temp_file(path, level.data, level.size);
}

static size_t remembered_count(void)
{
    return remembered_list(test_arena()).count;
}

TEST(the_usual_places_are_searched_on_the_first_launch_only)
{
    launch();
    install(".home/GOG Games/Toy/game/First.Toy");
    install(".home/.wine/drive_c/Games/Toy/first.toy");
    install(".home/.local/share/maze/first.toy");
    install(".home/.local/share/bottles/bottles/Old/drive_c/Games/Maze/first.toy");
    install("disk/steamapps/compatdata/123/pfx/drive_c/GOG Games/Maze/first.toy");
    install("disk/steamapps/common/Toy/first.toy");
    install(".home/Documents/first.toy");
    char list[PATH_MAX_BYTES];
    text_format(list, sizeof list, "\"libraryfolders\"\n{\n\t\"path\"\t\t\"%s\"\n}\n",
                test_temp_path("disk"));
    test_temp_file(".home/.local/share/Steam/steamapps/libraryfolders.vdf", list, strlen(list));
    shell_greet(shell);
    assert_int_equal(remembered_count(), 6);
    choose("Find games");
    remove_row("Toy");
    shell_greet(shell);
    assert_int_equal(remembered_count(), 5);
    choose("Search the usual places");
    assert_contains(last_notice(), "1 new place");
    look();
    quit();
}

TEST(a_dropped_folder_without_a_game_is_named)
{
    launch();
    test_temp_file("empty/readme.txt", "", 0);
    drop(test_temp_path("empty"));
    assert_contains(last_notice(), "empty: holds no game");
    drop(test_temp_path("empty/readme.txt"));
    assert_contains(last_notice(), "readme.txt: not a level");
    assert_int_equal(remembered_count(), 0);
    quit();
}

TEST(a_place_that_has_gone_is_listed_until_it_is_forgotten)
{
    launch();
    install("stick/first.toy");
    drop(test_temp_path("stick"));
    quit();
    assert_int_equal(rename(test_temp_path("stick"), test_temp_path("elsewhere")), 0);
    launch();
    choose("Find games");
    assert_contains(find_row("Gone")->help, "stick");
    remove_row("Gone");
    assert_int_equal(remembered_count(), 0);
    quit();
}

TEST(a_file_that_another_place_has_is_not_missing)
{
    launch();
    install("part/first.toy");
    drop(test_temp_path("part"));
    assert_non_null(find_row("Missing files"));
    drop(test_temp_path(""));
    assert_null(find_row("Missing files"));
    quit();
}

TEST(a_mod_overrides_the_games_files_until_it_is_forgotten)
{
    static const char moved[] = "- -\n####\n#.P#\n####\n";
    launch_into_game();
    int32_t usual_x = player(0).x;
    test_temp_file(".home/shifted/first.toy", moved, strlen(moved));
    shell_go_home(shell);
    choose("Find games");
    choose("Add a mod");
    choose("shifted");
    choose("Use this folder");
    drop(test_temp_path("first.toy"));
    assert_int_equal(player(0).x, usual_x + TOY_TILE_PIXELS);
    shell_go_home(shell);
    choose("Find games");
    remove_row("shifted");
    drop(test_temp_path("first.toy"));
    assert_int_equal(player(0).x, usual_x);
    quit();
}

TEST(jazz_brings_its_own_usual_places)
{
    test_temp_file(".home/.local/share/jazz2/Source/one.j2l", "", 0);
    test_temp_file(".home/.local/share/Jazz\u00B2 Resurrection/Source/two.j2l", "", 0);
    assert_int_equal(library_search_usual_places(&(Search){0}), 2);
}

TEST(a_file_that_a_mod_has_is_not_missing)
{
    launch();
    install("part/first.toy");
    test_temp_file("mod/side.toy", "", 0);
    Error error;
    REQUIRE_OK(user_list_set(MODS_FILE, test_temp_path("mod"), true, &error), error);
    drop(test_temp_path("part"));
    assert_null(find_row("Missing files"));
    quit();
}
