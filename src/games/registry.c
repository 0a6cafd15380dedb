#include "games/registry.h"

#include "base/text.h"
#include "games/cosmo/game.h"
#include "games/jj2/game.h"
#include "games/romp/game.h"

const Game *const games[] = {
    &jj2_game,
    &cosmo_game,
    &romp_game,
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
