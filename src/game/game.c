#include "game/game.h"

bool game_read_dependency(const LoadRequest *request, const char *name, Arena *arena,
                          FoundFile *found, Error *error)
{
    if (!file_set_read(request->files, name, arena, found, error)) {
        return false;
    }
    if (request->depends_on) {
        request->depends_on(request->context, name, found->bytes);
    }
    return true;
}

Setup game_default_setup(const Game *game)
{
    return (Setup){.options = options_default(game->play_options), .player_count = 1};
}
