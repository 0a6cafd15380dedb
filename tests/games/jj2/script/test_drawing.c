/* What scripts draw, as the view paints it. */
#include "games/jj2/script/picture.h"

#include "base/text.h"

#include <string.h>

#define HUD(body) "bool onDrawAmmo(jjPLAYER@ play, jjCANVAS@ canvas) {" body "return false; }"

static Fixture *open_painted(const char *scenario, const char *script)
{
    char whole[4096];
    text_format(whole, sizeof whole, "%s%s", script_paints, script);
    return script_open(scenario, whole);
}

static Canvas usual_view(Fixture *fixture)
{
    return script_picture(fixture, SCRIPT_VIEW_WIDTH, SCRIPT_VIEW_HEIGHT);
}

TEST(rectangles_and_pixels_land_where_they_are_put)
{
    Canvas canvas = script_picture_of(
        HUD("canvas.drawRectangle(200, 100, 30, 20, 100);"
            "canvas.drawRectangle(300, 100, -10, -5, 101); canvas.drawPixel(7, 300, 102);"));
    ASSERT_BOUNDS(canvas, PURE_RED, 200, 100, 30, 20);
    ASSERT_BOUNDS(canvas, PURE_GREEN, 290, 95, 10, 5);
    ASSERT_BOUNDS(canvas, PURE_BLUE, 7, 300, 1, 1);
}

TEST(a_hud_keeps_to_the_edges_of_any_view)
{
    Fixture *fixture = open_painted(
        FLAT,
        HUD("canvas.drawRectangle(jjSubscreenWidth / 2, 225, jjSubscreenWidth / 2, 45, 100);"));
    fixture_hold(fixture, 0, 1);
    ASSERT_BOUNDS(script_picture(fixture, 640, 480), PURE_RED, 320, 240, 320, 48);
}

TEST(sprites_are_flipped_scaled_and_turned_about_their_hot_spot)
{
    Canvas canvas = script_picture_of(
        "uint a = art(10, 4, 100), b = art(10, 4, 101), c = art(10, 4, 102), d = art(10, 4, "
        "103);" HUD("canvas.drawSpriteFromCurFrame(100, 100, a, SPRITE::FLIPHV);"
                    "canvas.drawResizedSpriteFromCurFrame(200, 100, b, 2, -3);"
                    "canvas.drawRotatedSpriteFromCurFrame(300, 100, c, 256, 2, 1);"
                    "canvas.drawSprite(400, 100, ANIM::CUSTOM[0], 0, 5, SPRITE::FLIPH);"));
    ASSERT_BOUNDS(canvas, PURE_RED, 90, 96, 10, 4);
    ASSERT_BOUNDS(canvas, PURE_GREEN, 200, 88, 20, 12);
    ASSERT_BOUNDS(canvas, PURE_BLUE, 300, 80, 4, 20);
    ASSERT_BOUNDS(canvas, PURE_YELLOW, 390, 100, 10, 4);
}

TEST(modes_recolour_a_sprite)
{
    Canvas canvas = script_picture_of(
        "uint a = art(2, 2, 100);"
        "void onLevelLoad() { jjSpriteModeSetMapping(0, array<uint8>(101, 103)); }" HUD(
            "canvas.drawSpriteFromCurFrame(10, 100, a, 0, SPRITE::PALSHIFT, 1);"
            "canvas.drawSpriteFromCurFrame(20, 100, a, 0, SPRITE::SINGLECOLOR, 102);"
            "canvas.drawSpriteFromCurFrame(30, 100, a, 0, SPRITE::MAPPING, 0);"
            "canvas.drawSpriteFromCurFrame(40, 100, a, 0, SPRITE::INVISIBLE);"
            "canvas.drawRectangle(50, 100, 2, 2, 101); canvas.drawRectangle(50, 100, 2, 2, 100, "
            "SPRITE::BLEND_DARKEN, 255);"));
    ASSERT_BOUNDS(canvas, PURE_GREEN, 10, 100, 2, 2);
    ASSERT_BOUNDS(canvas, PURE_BLUE, 20, 100, 2, 2);
    ASSERT_BOUNDS(canvas, PURE_YELLOW, 30, 100, 2, 2);
    assert_int_equal(canvas_row(&canvas, 100)[50], 0x010101);
    assert_int_equal(picture_count(canvas, PURE_RED), 0);
}

TEST(queued_drawings_keep_to_their_layer_and_their_player)
{
    Canvas canvas = script_picture_of(
        "void onPlayer(jjPLAYER@ play) {"
        "jjDrawRectangle(play.xPos + 100, 42 * 32 - 10, 5, 20, 100, SPRITE::NORMAL, 0, 5);"
        "jjDrawRectangle(play.xPos + 120, 42 * 32 - 10, 5, 20, 101, SPRITE::NORMAL, 0, 3);"
        "jjDrawRectangle(play.xPos + 140, 42 * 32 - 10, 5, 20, 102, SPRITE::NORMAL, 0, 3, 4, 1); }"
        "void onDrawLayer4(jjPLAYER@ play, jjCANVAS@ canvas) { "
        "canvas.drawRectangle(int(play.cameraX) + 50, int(play.cameraY) + 60, 3, 3, 103); }");
    assert_int_equal(picture_bounds(canvas, PURE_RED).height, 10);
    assert_int_equal(picture_bounds(canvas, PURE_GREEN).height, 20);
    assert_int_equal(picture_count(canvas, PURE_BLUE), 0);
    ASSERT_BOUNDS(canvas, PURE_YELLOW, 50, 60, 3, 3);
}

TEST(strings_are_measured_as_they_are_drawn)
{
    Canvas canvas = script_picture_of(
        "uint font = makeFont();"
        "uint makeFont() { jjANIMSET@ set = jjAnimSets[ANIM::CUSTOM[1]].allocate(array<uint> = "
        "{96});"
        "for (uint i = 1; i < 96; i++) block(6, 8, "
        "100).save(jjAnimFrames[jjAnimations[set].firstFrame + i]);"
        "return set; }" HUD(
            "canvas.drawString(0x8000, 100, 'abc', jjAnimations[font]);"
            "canvas.drawString(300, 200, 'a|b', jjAnimations[font], STRING::PALSHIFT, 1);"
            "jjTEXTAPPEARANCE look; look.align = STRING::RIGHT; look.spacing = 4;"
            "canvas.drawString(300, 300, 'ab\\nc', jjAnimations[font], look, 0, "
            "SPRITE::SINGLECOLOR, 102);"
            "canvas.drawRectangle(0, 350, jjGetStringWidth('ab\\nc', jjAnimations[font], look), 1, "
            "103);"));
    ASSERT_BOUNDS(canvas, PURE_RED, 390, 100, 20, 8);
    ASSERT_BOUNDS(canvas, PURE_GREEN, 300, 200, 13, 8);
    ASSERT_BOUNDS(canvas, PURE_BLUE, 280, 300, 16, 18);
    ASSERT_BOUNDS(canvas, PURE_YELLOW, 0, 350, 20, 1);
}

/* Whether two scripts leave a part of the view alike. */
static bool look_alike(const char *a, const char *b, Rect area)
{
    Canvas first = script_picture_of(a);
    Canvas second = script_picture_of(b);
    first = canvas_part(&first, area);
    second = canvas_part(&second, area);
    return canvas_hash(&first) == canvas_hash(&second);
}

TEST(a_hook_that_answers_true_hides_only_its_own_counter)
{
    const char *script = "bool onDrawHealth(jjPLAYER@ play, jjCANVAS@ canvas) { return true; }";
    assert_false(look_alike("", script, (Rect){700, 0, 100, 30}));
    assert_true(look_alike("", script, (Rect){0, 30, 800, 420}));
}

TEST(messages_and_the_timer_are_shown)
{
    assert_false(
        look_alike("", "void onLevelBegin() { jjAlert('hello'); }", (Rect){0, 380, 100, 25}));
    assert_false(
        look_alike("", "void onLevelBegin() { p.timerStart(700); }", (Rect){350, 0, 100, 30}));
    assert_false(look_alike("", "void onLevelBegin() { p.showText('hello@@@there'); }",
                            (Rect){350, 0, 100, 50}));
}

TEST(a_mistake_is_shown_for_a_while)
{
    enum { PROBLEM_COLOUR = 0xFF9080 };
    Fixture *fixture = script_open(FLAT, "void onLevelBegin() { jjOBJ@ none; none.draw(); }");
    fixture_hold(fixture, 0, 2);
    assert_true(picture_count(usual_view(fixture), PROBLEM_COLOUR) > 100);
    fixture_hold(fixture, 0, SECONDS(13));
    assert_int_equal(picture_count(usual_view(fixture), PROBLEM_COLOUR), 0);
}

TEST(an_object_shows_only_what_its_behaviour_draws)
{
    const char *start =
        "void onLevelBegin() { art(8, 8, 100);"
        "jjOBJ@ obj = jjObjects[jjAddObject(OBJECT::APPLE, p.xPos + 100, p.yPos - 100)];"
        "obj.determineCurAnim(ANIM::CUSTOM[0], 0); obj.behavior = act; }";
    const struct {
        const char *body;
        int32_t pixels;
    } cases[] = {{"", 0},
                 {"obj.draw();", 64},
                 {"obj.behave(BEHAVIOR::PICKUP);", 64},
                 {"obj.behave(BEHAVIOR::PICKUP, false);", 0},
                 {"obj.curFrame = art(3, 3, 100); obj.draw();", 9}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char script[1024];
        text_format(script, sizeof script, "%s void act(jjOBJ@ obj) { %s }", start, cases[i].body);
        int32_t pixels = picture_count(script_picture_of(script), PURE_RED);
        REQUIRE(pixels == cases[i].pixels, "%s shows %d", cases[i].body, pixels);
    }
}

TEST(the_games_own_sprites_follow_what_scripts_make_of_them)
{
    Canvas canvas =
        script_picture_of("void onLevelBegin() { jjANIMATION@ anim = jjAnimations[p.curAnim];"
                          "for (uint i = 0; i < anim.frameCount; i++) block(5, 7, "
                          "100).save(jjAnimFrames[anim.firstFrame + i]); }");
    assert_int_equal(picture_count(canvas, PURE_RED), 35);
}

TEST(a_player_is_drawn_as_the_hook_leaves_him)
{
    Canvas canvas = script_picture_of(
        "uint frame = art(4, 4, 100);"
        "void onPlayerDraw(jjPLAYERDRAW &draw) { draw.curFrame = frame; draw.xScale = 3; }");
    assert_int_equal(picture_count(canvas, PURE_RED), 48);
    Rect all = {0, 0, SCRIPT_VIEW_WIDTH, SCRIPT_VIEW_HEIGHT};
    const char *hidden = "void onPlayerDraw(jjPLAYERDRAW &draw) { draw.sprite = false; }";
    assert_false(look_alike("", hidden, all));
    assert_true(look_alike("void onLevelBegin() { p.invisibility = true; }", hidden, all));
    assert_true(
        picture_count(script_picture_of("void onLevelBegin() { p.furSet(96, 96, 96, 96); }"),
                      PURE_RED) > 0);
}

TEST(a_frozen_camera_stays_where_it_was_put)
{
    Fixture *fixture =
        open_painted(FLAT, "void onLevelBegin() { p.cameraFreeze(1000, 900, false, false); }"
                           "void onMain() { jjDrawRectangle(1010, 960, 2, 2, 100); if (jjGameTicks "
                           "== 40) jjPrint('' + p.cameraX + ' ' + p.cameraY); }");
    fixture_hold(fixture, RIGHT, 40);
    assert_string_equal(script_output(), "1000 900|");
    ASSERT_BOUNDS(usual_view(fixture), PURE_RED, 10, 60, 2, 2);
}

TEST(tiles_and_layers_change_on_screen)
{
    const char *repaint = "void onLevelBegin() { block(32, 32, 100).save(jjTileGet(4, 60, 43)); }";
    assert_true(picture_count(script_picture_of(repaint), PURE_RED) > 800 * 100);
    Canvas canvas = script_picture_of("void onLevelBegin() { jjLayers[4].spriteMode = "
                                      "SPRITE::SINGLECOLOR; jjLayers[4].spriteParam = 101; }");
    assert_true(picture_count(canvas, PURE_GREEN) > 800 * 100);
    canvas = script_picture_of(
        "void onLevelBegin() { block(32, 32, 102).save(900); jjLayerHasTiles[4] = false; }" HUD(
            "canvas.drawTile(100, 100, 900, TILE::TOPRIGHT);"));
    ASSERT_BOUNDS(canvas, PURE_BLUE, 100, 100, 16, 16);
}

TEST(particles_move_are_drawn_and_end)
{
    Fixture *fixture =
        open_painted(FLAT, "void onLevelBegin() { jjAddParticlePixelExplosion(p.xPos + 90, p.yPos "
                           "- 90, art(20, 20, 100), 0, 0); }");
    fixture_hold(fixture, 0, 1);
    int32_t width = picture_bounds(usual_view(fixture), PURE_RED).width;
    assert_in_range(width, 15, 22);
    fixture_hold(fixture, 0, 15);
    assert_true(picture_bounds(usual_view(fixture), PURE_RED).width > 2 * width);
    fixture_hold(fixture, 0, 400);
    assert_int_equal(fixture->state->script.media.particles.count, 0);
}

TEST(absurd_numbers_draw_without_harm)
{
    Fixture *fixture = open_painted(
        FLAT,
        "uint a = art(9, 9, 100); array<int> n = {0, 1, -1, 255, 70000, 2147483647, -2147483648};"
        "int any() { return n[jjRandom() % n.length]; }" HUD(
            "for (int i = 0; i < 40; i++) {"
            "canvas.drawRotatedSpriteFromCurFrame(any(), any(), i % 2 == 0 ? a : any(), any(), "
            "any(), any() / 300.0, SPRITE::Mode(i), any());"
            "canvas.drawSprite(any(), any(), any(), any(), any(), any()); canvas.drawTile(any(), "
            "any(), any(), TILE::Quadrant(any()));"
            "jjDrawRectangle(any(), any(), any(), any(), any(), SPRITE::Mode(any()), any(), any(), "
            "any(), any());"
            "jjTEXTAPPEARANCE look(STRING::Mode(any())); look.spacing = any(); look.yAmp = any();"
            "canvas.drawString(any(), any(), '#a|b@c', STRING::Size(any()), look, any()); }"
            "canvas.drawRectangle(-2147483647, 100, 2147483647, 9, 102); canvas.drawRectangle(0, "
            "100, 2147483647, 9, 101);"));
    for (int i = 0; i < 5; i++) {
        fixture_hold(fixture, 0, 1);
        assert_int_equal(picture_bounds(script_picture(fixture, 320, 200), PURE_GREEN).width, 320);
    }
    assert_string_equal(script_output(), "");
}
