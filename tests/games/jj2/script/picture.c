#include "games/jj2/script/picture.h"

#include "base/text.h"

const char script_paints[] =
    "bool painted = paint();"
    "bool paint() {"
    "  jjPalette.color[100] = jjPALCOLOR(254, 1, 1); jjPalette.color[101] = jjPALCOLOR(1, 254, 1);"
    "  jjPalette.color[102] = jjPALCOLOR(1, 1, 254); jjPalette.color[103] = jjPALCOLOR(254, 254, "
    "1);"
    "  jjPalette.apply(); return true; }"
    "jjPIXELMAP@ block(uint width, uint height, uint8 colour) {"
    "  jjPIXELMAP map(width, height);"
    "  for (uint i = 0; i < width * height; i++) map[i % width, i / width] = colour;"
    "  return map; }"
    "uint art(uint width, uint height, uint8 colour) {"
    "  jjAnimSets[ANIM::CUSTOM[0]].allocate(array<uint> = {1});"
    "  uint frame = jjAnimations[jjAnimSets[ANIM::CUSTOM[0]]].firstFrame;"
    "  block(width, height, colour).save(jjAnimFrames[frame]); return frame; }";

Canvas script_picture(Fixture *fixture, int32_t width, int32_t height)
{
    Canvas canvas = {ARENA_NEW(test_arena(), Colour, (size_t)width * (size_t)height), width, height,
                     width};
    REQUIRE(canvas.pixels, "out of memory");
    DrawRequest request = session_draw_request(fixture->session);
    Error error;
    REQUIRE_OK(session_draw(fixture->session, &request, &canvas, &error), error);
    return canvas;
}

Canvas script_picture_of(const char *script)
{
    char whole[4096];
    text_format(whole, sizeof whole, "%s%s", script_paints, script);
    Fixture *fixture = script_open(FLAT, whole);
    fixture_hold(fixture, 0, 2);
    assert_string_equal(script_output(), "");
    return script_picture(fixture, SCRIPT_VIEW_WIDTH, SCRIPT_VIEW_HEIGHT);
}

int32_t picture_count(Canvas canvas, Colour colour)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas.width * canvas.height; i++) {
        if (canvas.pixels[i] == colour) {
            count++;
        }
    }
    return count;
}

Rect picture_bounds(Canvas canvas, Colour colour)
{
    Box box = {INT32_MAX, INT32_MAX, -1, -1};
    for (int32_t i = 0; i < canvas.width * canvas.height; i++) {
        if (canvas.pixels[i] == colour) {
            box = box_around_both(
                box, (Box){i % canvas.width, i / canvas.width, i % canvas.width, i / canvas.width});
        }
    }
    return box.right < 0
               ? (Rect){0}
               : (Rect){box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1};
}
