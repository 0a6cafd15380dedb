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

/* They are frozen, and hold only inputs and hashes. */
TEST(a_replay_of_the_first_rules_still_opens_and_says_why_it_differs)
{
    static const char *const names[] = {"share-episode", "share1-jazz", "share1-spaz",
                                        "share2-jazz",   "share2-spaz", "share3-jazz",
                                        "share3-spaz",   "toad-jazz",   "toad-spaz"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[PATH_MAX_BYTES];
        text_format(name, sizeof name, "tests/games/jj2/fixtures/rules-1/%s.wrn", names[i]);
        const char *path = test_source_path(name);
        assert_int_equal(RUN_WARREN("info", path).status, 0);
        TestRun run =
            RUN_WARREN("replay", path, "--verify", "--data", test_data_path("jj2/shareware"));
        assert_int_not_equal(run.status, 0);
        assert_contains(run.err, "made under rules version 1");
    }
}
