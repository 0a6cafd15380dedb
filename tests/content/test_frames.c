/* Pictures of the built-in levels, pinned by their checksums. Other tests compare one way of
 * drawing with another, and so would pass a change that altered all of them alike.
 *
 * To renew a checksum after a deliberate change to the art, the rules or the drawing, first look at
 * that level in `warren play`. Then copy the new number from this test's failure into the table,
 * and say in the commit what changed in the picture.
 */
#include "support/test.h"

#include "base/deflate.h"
#include "warren/warren.h"

typedef struct {
    const char *game;
    const char *settings[4];
    uint32_t buttons; /* Held throughout. */
    int32_t ticks;
    int width, height;
    float fraction;
    uint32_t checksum;
} PinnedFrame;

enum { RIGHT = WARREN_BUTTON_RIGHT, UP = WARREN_BUTTON_UP, FIRE = WARREN_BUTTON_FIRE };

/* No enemy is in any of the Jazz Jackrabbit 2 pictures, so their behaviour may change freely. */
static const PinnedFrame pinned_frames[] = {
    {"jj2", {"level=Practice"}, RIGHT, 90, 640, 480, 1, 0x937159A0},
    {"jj2", {"level=Practice", "character=spaz"}, FIRE, 30, 320, 200, 0.5F, 0xC5B7A99C},
    {"jj2", {"level=Toad1"}, 0, 10, 640, 480, 1, 0x831D37AE},
    {"jj2", {"level=Toad2"}, 0, 25, 400, 300, 1, 0x779442A8},
    {"jj2", {"level=Toad3"}, 0, 25, 533, 301, 0.25F, 0x3EA6CCDF},
    {"jj2", {"level=ToadS"}, 0, 10, 800, 450, 1, 0x53221B70},
    {"jj2", {"level=Arena", "mode=battle", "players=2"}, 0, 10, 1280, 720, 1, 0x3045D030},
    {"romp", {"level=hub.romp"}, 0, 15, 640, 480, 0.5F, 0xAC2C2EF5},
    {"romp", {"level=hub.romp"}, 0, 50, 320, 240, 1, 0x32A7B502},
    {"romp", {"level=kitchen.romp"}, UP, 130, 640, 480, 1, 0x70DC1D4F},
    {"romp", {"level=garden.romp"}, UP, 135, 533, 301, 0.25F, 0x47DA6559},
    {"romp", {"level=tower.romp"}, UP, 130, 1280, 720, 1, 0x8B9B2BE1},
    {"romp", {"level=garden.romp", "controller=float"}, UP, 150, 640, 360, 0.5F, 0x0A9982ED},
};

/* Jump is tapped now and then, which also ends Romp's opening sweep and closes its card. */
static WarrenInput input_at(const PinnedFrame *frame, int32_t tick)
{
    enum { TAP_PERIOD_TICKS = 40, FIRST_TAP_TICK = 20 };
    WarrenInput input = {.buttons = frame->buttons};
    if (tick % TAP_PERIOD_TICKS == FIRST_TAP_TICK) {
        input.buttons |= WARREN_BUTTON_JUMP;
    }
    return input;
}

static uint32_t draw_checksum(const PinnedFrame *frame)
{
    WarrenError error;
    Warren *warren = warren_open(frame->game, frame->settings, &error);
    REQUIRE_OK(warren, error);
    for (int32_t tick = 0; tick < frame->ticks; tick++) {
        WarrenInput inputs[WARREN_MAX_PLAYERS] = {input_at(frame, tick)};
        warren_step(warren, inputs);
    }
    size_t pixel_count = (size_t)frame->width * (size_t)frame->height;
    uint32_t *pixels = ARENA_NEW(test_arena(), uint32_t, pixel_count);
    REQUIRE(pixels, "out of memory");
    bool is_drawn = warren_draw(warren, 0, frame->fraction, pixels, frame->width, frame->height,
                                frame->width, &error);
    warren_close(warren);
    REQUIRE_OK(is_drawn, error);
    return deflate_crc(0, (const uint8_t *)pixels, pixel_count * sizeof *pixels);
}

TEST(built_in_levels_look_as_they_did)
{
    size_t changed = 0;
    for (size_t i = 0; i < COUNT_OF(pinned_frames); i++) {
        const PinnedFrame *frame = &pinned_frames[i];
        uint32_t checksum = draw_checksum(frame);
        if (checksum != frame->checksum) {
            print_error("%s %s at %d x %d: 0x%08X is now 0x%08X\n", frame->game, frame->settings[0],
                        frame->width, frame->height, frame->checksum, checksum);
            changed++;
        }
    }
    REQUIRE(changed == 0, "%zu pictures changed; the top of this file says what to do", changed);
}
