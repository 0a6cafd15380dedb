#include "games/jj2/fixture.h"
#include "games/jj2/sim/match/match.h"

TEST(real_maps_choose_the_mode_that_they_were_made_for)
{
    static const struct {
        const char *path;
        GameMode game_mode;
    } maps[] = {
        {"jj2/shareware/Sharectf.j2l", GAME_MODE_FLAG},
        {"jj2/shareware/Sharect2.j2l", GAME_MODE_FLAG},
        {"jj2/shareware/Sharetrs.j2l", GAME_MODE_TREASURE},
        {"jj2/shareware/Share1.j2l", GAME_MODE_COOP},
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Fixture *g = fixture_open_level(test_data_path(maps[i].path),
                                        (const char *const[]){"players", "4", NULL});
        REQUIRE(game_mode_of(&g->world) == maps[i].game_mode, "%s has contest %d", maps[i].path,
                game_mode_of(&g->world));
    }
}
