#include "games/jj2/match/match.h"
#include "games/jj2/playground.h"

TEST(real_maps_choose_the_mode_that_they_were_made_for)
{
    static const struct {
        const char *path;
        Contest contest;
    } maps[] = {
        {"jj2/shareware/Sharectf.j2l", CONTEST_FLAG},
        {"jj2/shareware/Sharect2.j2l", CONTEST_FLAG},
        {"jj2/shareware/Sharetrs.j2l", CONTEST_TREASURE},
        {"jj2/shareware/Share1.j2l", CONTEST_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Playground *g = playground_open_level(test_data_path(maps[i].path),
                                              (const char *const[]){"players", "4", NULL});
        REQUIRE(contest_of(&g->world) == maps[i].contest, "%s has contest %d", maps[i].path,
                contest_of(&g->world));
    }
}
