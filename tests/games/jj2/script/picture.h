/* picture.h: what a scripted fixture looks like. */
#pragma once

#include "games/jj2/script/fixture.h"
#include "gfx/canvas.h"

/* Its first player's view. It lasts until the test ends. */
Canvas script_picture(Fixture *fixture, int32_t width, int32_t height);
/* The view that scripts are told of, after two ticks on flat ground with no problem. Colours 100 to
 * 103 are PURE_RED and the rest. */
Canvas script_picture_of(const char *script);
int32_t picture_count(Canvas canvas, Colour colour);
/* The least rectangle that holds all of that colour. */
Rect picture_bounds(Canvas canvas, Colour colour);

enum { PURE_RED = 0xFE0101, PURE_GREEN = 0x01FE01, PURE_BLUE = 0x0101FE, PURE_YELLOW = 0xFEFE01 };

/* Sets those colours, and gives `art(width, height, colour)`, which makes an animation of one frame
 * in ANIM::CUSTOM[0] and returns that frame. */
extern const char script_paints[];

#define ASSERT_BOUNDS(canvas, colour, ...)                                                         \
    do {                                                                                           \
        Rect found = picture_bounds(canvas, colour);                                               \
        REQUIRE(memcmp(&found, &(Rect){__VA_ARGS__}, sizeof found) == 0,                           \
                "it is at %d,%d and %d x %d", found.x, found.y, found.width, found.height);        \
    } while (0)
