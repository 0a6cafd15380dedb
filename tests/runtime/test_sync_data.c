/* Every game in the table, on whatever WARREN_TEST_DATA has in the folder named by its id. */
#include "games/registry.h"
#include "runtime/sync.h"
#include "support/test.h"

/* The first and last thing to play, if the folder holds the game. */
static bool check_folder(const Game *game, const char *folder)
{
    FileSet files = {0};
    Catalogue catalogue = {0};
    Error absent;
    bool found = file_is_folder(folder) && file_set_add(&files, folder, &absent) &&
                 game->detect(&files, test_arena(), &catalogue) && catalogue.entry_count > 0;
    file_set_free(&files);
    SourceRequest request = {.path = folder, .game = game};
    if (found) {
        sync_check(&request, &(Search){0}, 1);
    }
    if (found && catalogue.entry_count > 1) {
        request.level = catalogue.entries[catalogue.entry_count - 1].level;
        sync_check(&request, &(Search){0}, game->max_players);
    }
    return found;
}

TEST(original_levels_stay_in_sync)
{
    for (const Game *const *game = games; *game; game++) {
        const char *folder = test_data_path((*game)->id);
        bool is_checked = check_folder(*game, folder);
        NameList inside = {0};
        Error absent;
        file_list(folder, test_arena(), &inside, &absent);
        for (size_t i = 0; i < inside.count; i++) {
            char path[PATH_MAX_BYTES];
            is_checked |= path_join(path, folder, inside.names[i]) && check_folder(*game, path);
        }
        REQUIRE(is_checked || sync_has_built_in_level(*game), "no level of %s to test in %s",
                (*game)->title, folder);
    }
}
