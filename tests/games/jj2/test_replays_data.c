/* The shareware can be finished. `make replays` solves these again when a rule changes. */
#include "support/test.h"

#include "base/text.h"

TEST(jazz_and_spaz_each_finish_every_level)
{
    static const char *const characters[] = {"jazz", "spaz"};
    for (int level = 1; level <= 3; level++) {
        for (size_t i = 0; i < COUNT_OF(characters); i++) {
            char text[PATH_MAX_BYTES];
            text_format(text, sizeof text, "games/jj2/replays/share%d-%s.wrn", level,
                        characters[i]);
            const char *out =
                test_verify_replay(text, "jj2/shareware", level == 3 ? "won" : "exit");
            text_format(text, sizeof text, "level: Share%d.j2l\nplayers: 1\noption: character %s\n",
                        level, characters[i]);
            assert_contains(out, text);
        }
    }
}

TEST(one_replay_finishes_the_whole_episode)
{
    assert_contains(
        test_verify_replay("games/jj2/replays/share-episode.wrn", "jj2/shareware", "won"),
        "levels finished: 3\n");
}
