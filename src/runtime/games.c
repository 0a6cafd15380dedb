#include "runtime/games.h"

#include "base/text.h"

const Game *const games[] = {
    NULL,
};

const Game *games_find(const char *id)
{
    for (const Game *const *game = games; *game; game++) {
        if (text_equal_nocase((*game)->id, id)) {
            return *game;
        }
    }
    return NULL;
}
