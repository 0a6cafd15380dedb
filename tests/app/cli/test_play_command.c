/* `warren play` with no display. */
#include "codecs/png.h"
#include "support/test.h"

#include <string.h>

static void assert_refused(TestRun run, int status, const char *cause)
{
    assert_int_equal(run.status, status);
    assert_contains(run.err, cause);
    assert_ptr_equal(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
}

TEST(with_no_display_it_plays_a_script_and_says_where_the_picture_is)
{
    const char *picture = test_temp_path("seen.png");
    const char *replay = test_temp_path("run.wrn");
    TestRun run = RUN_WARREN("--picture", picture, "--record", replay, "--character", "spaz",
                             "--frames", "60");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, picture);
    PngImage image;
    Error error;
    REQUIRE_OK(png_decode(test_read(picture), test_arena(), &image, &error), error);
    /* 480 rows, in the shape of 16:9. */
    assert_int_equal(image.height, 480);
    assert_int_equal(image.width, 853);
    assert_false(file_exists(test_temp_path(".home/.config/warren")));
    assert_false(file_exists(test_temp_path(".home/.local/share/warren/saves")));

    run = RUN_WARREN("replay", replay, "--verify");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "character spaz");
}

TEST(bad_input_and_wrong_usage_get_one_line)
{
    const char *level = test_temp_file("empty.j2l", "", 0);
    assert_refused(RUN_WARREN("play", level), 1, "empty.j2l");
    assert_refused(RUN_WARREN("play", "nowhere"), 1, "nowhere: no such file");
    assert_refused(RUN_WARREN("play", "--ghost", "gone.wrn"), 1, "gone.wrn");
    assert_refused(RUN_WARREN("play", "--rules", "mine"), 2, "classic, reforged");
    assert_refused(RUN_WARREN("play", "--record", level), 2, ".wrn");
}
