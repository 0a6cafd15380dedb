#include "audio/music.h"
#include "support/test.h"

#include <stdlib.h>

enum { RATE_HZ = 560, WINDOW_FRAMES = AUDIO_RATE_HZ / 10 };

/* Rising zero crossings in the next tenth of a second. */
static int listen(Music *music)
{
    static int16_t frames[2 * WINDOW_FRAMES];
    music->render(music->player, frames, WINDOW_FRAMES);
    int rises = 0;
    bool is_low = false;
    for (size_t i = 0; i < WINDOW_FRAMES; i++) {
        if (abs(frames[2 * i]) > 500) {
            rises += is_low && frames[2 * i] > 0;
            is_low = frames[2 * i] < 0;
        }
    }
    return rises;
}

TEST(an_adlib_tune_has_its_pitch_and_loops_without_its_last_wait)
{
    /* A sine on voice 0. F-number 580 in block 4 is 440 Hz; it sounds for 0.2 s of every 0.4. */
    static const uint8_t tune[][4] = {
        {0x23, 0x21}, {0x40, 0x3F},      {0x63, 0xF0},      {0x83, 0x0F},
        {0xA0, 0x44}, {0xB0, 0x32, 112}, {0xB0, 0x12, 112}, {0x00, 0x00, 255},
    };
    Music music;
    Error error;
    REQUIRE_OK(music_open_imf((Bytes){(const uint8_t *)tune, sizeof tune}, RATE_HZ, &music, &error),
               error);
    for (int tenth = 0; tenth < 8; tenth++) {
        int rises = listen(&music);
        REQUIRE(tenth % 4 < 2 ? abs(rises - 44) <= 1 : rises <= 1, "%d in tenth %d", rises, tenth);
    }
    music.close(music.player);
}

TEST(a_tune_that_is_cut_or_takes_no_time_is_refused)
{
    static const uint8_t events[8] = {[6] = 9};
    Music music;
    Error error;
    assert_false(music_open_imf((Bytes){events, 7}, RATE_HZ, &music, &error));
    assert_contains(error.message, "cut short");
    assert_false(music_open_imf((Bytes){events, 8}, RATE_HZ, &music, &error));
    assert_contains(error.message, "no time");
}
