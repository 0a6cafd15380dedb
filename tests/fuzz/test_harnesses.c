/* A harness whose seeds are refused would fuzz nothing but the first check. */
#include "harness.h"

TEST(every_seed_is_taken_and_half_of_it_does_no_harm)
{
    for (const Harness *harness = harnesses; harness->name; harness++) {
        test_tear_down(NULL);
        test_set_up(NULL);
        harness_open(harness);
        for (size_t i = 0; i < harness_seed_count(); i++) {
            Bytes seed = harness_seed(i);
            REQUIRE(harness_run(seed), "%s: seed %zu was refused", harness->name, i);
            harness_run((Bytes){seed.data, seed.size / 2});
        }
        harness_close();
    }
}
