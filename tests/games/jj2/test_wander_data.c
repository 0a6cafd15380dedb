#include "games/jj2/wander.h"
#include "support/test.h"

/* With the built-in levels' share, over a million ticks. */
TEST(random_play_never_traps_the_player_in_a_real_level)
{
    static const char *const levels[] = {
        "jj2/shareware/Share1.j2l",
        "jj2/shareware/Share2.j2l",
        "jj2/shareware/Share3.j2l",
        "jj2/shareware/Sharectf.j2l",
        "jj2/shareware/Sharect2.j2l",
        "jj2/shareware/Sharetrs.j2l",
        "jj2/community/captain-spam/Spam201.j2l",
        "jj2/community/teeworlds/dm1.j2l",
        "jj2/community/zombies/STVzombies.j2l",
        "jj2/community/queen-of-board/Ml_qob.j2l",
        "jj2/community/queen-of-board/Ml_qobonus.j2l",
        "jj2/community/queen-of-board/Ml_qobpuke.j2l",
        "jj2/community/queen-of-board/Ml_qobmenu.j2l",
        "jj2/community/queen-of-board/Ml_qobcred.j2l",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        wander_through(test_data_path(levels[i]), 64000);
    }
}
