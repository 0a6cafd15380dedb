#include "game_api/game.h"

#include "base/text.h"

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

bool game_reads_input_log(const Game *game, const char *path)
{
    return game->tools && game->tools->is_input_log && game->tools->is_input_log(path_name(path));
}

Setup game_default_setup(const Game *game)
{
    return (Setup){.options = options_default(game->play_options), .player_count = 1};
}

const ChoiceName *choice_name_find(const ChoiceName *names, const char *choice)
{
    for (const ChoiceName *name = names; name && name->choice; name++) {
        if (text_equal_nocase(choice, name->choice)) {
            return name;
        }
    }
    return NULL;
}

uint32_t game_buttons(const Game *game)
{
    uint32_t buttons = 0;
    for (const ControlDef *def = game->controls; def->button; def++) {
        buttons |= def->button;
    }
    return buttons;
}
