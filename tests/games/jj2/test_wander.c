#include "games/jj2/wander.h"
#include "support/test.h"

TEST(random_play_never_traps_the_player_in_a_built_in_level)
{
    static const char *const levels[] = {"Practice", "Toad1", "Toad2", "Toad3", "ToadS"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        wander_through(levels[i], 30000);
    }
}
