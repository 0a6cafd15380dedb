/* Palettes, pixel maps, masks, animations, layers and sound, as scripts see them. */
#include "games/jj2/script/picture.h"

#include "base/text.h"
#include "codecs/png.h"
#include "codecs/wav.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/script/media/blobs.h"
#include "games/jj2/view/view.h"

#include <string.h>

static const char helpers[] =
    "string rgb(jjPALCOLOR c) { return '' + c.red + ',' + c.green + ',' + c.blue; }"
    "void show(const jjPIXELMAP &in map) { string s; for (uint y = 0; y < map.height; y++) {"
    "for (uint x = 0; x < map.width; x++) s += map[x, y]; s += '/'; } jjPrint(s); }"
    "jjPIXELMAP@ six() { jjPIXELMAP map(3, 2); for (uint i = 0; i < 6; i++) map[i % 3, i / 3] = i "
    "+ 1; return map; }";

static Fixture *begin(const char *body)
{
    char script[4096];
    text_format(script, sizeof script, "%s%s void onLevelBegin() { %s }", script_paints, helpers,
                body);
    Fixture *fixture = script_open(FLAT, script);
    fixture_hold(fixture, 0, 1);
    return fixture;
}

static void expect(const char *body, const char *lines)
{
    begin(body);
    assert_string_equal(script_output(), lines);
}

static void keep_file(const char *name, Writer *out)
{
    test_temp_file(name, out->data, out->size);
    writer_free(out);
}

TEST(palettes_are_filled_shaded_and_restored)
{
    expect("jjPAL pal; pal.gradient(100, 0, 0, 0, 0, 0, 20, 3); pal.gradient(100, 0, 0, 0, 0, 0, "
           "30, 3, 1, true);"
           "jjPrint('' + pal.color[21].red + ' ' + pal.color[22].red + ' ' + pal.color[31].red + ' "
           "' + pal.color[32].red);"
           "pal.fill(200, 100, 0, 20, 1, 0.5); jjPrint(rgb(pal.color[20]) + ' ' + "
           "pal.findNearestColor(jjPALCOLOR(149, 52, 0)));"
           "pal.copyFrom(255, 9, 20, pal, 1); pal.apply(); jjPrint(rgb(jjPalette.color[255]));"
           "jjPalette.reset(); jjPrint('' + (jjPalette == jjBackupPalette) + (jjPalette == pal));",
           "66 33 50 0|150,50,0 20|150,50,0|truefalse|");
}

TEST(colours_go_to_hsl_and_back)
{
    expect(
        "jjPALCOLOR c(0, 0, 255); jjPrint('' + c.getHue() + ' ' + c.getSat() + ' ' + c.getLight());"
        "c.setHSL(-256, 255, 127); jjPrint(rgb(c)); c.setHSL(128, 255, 127); jjPrint(rgb(c));"
        "c = jjPALCOLOR(1, 2, 3); c.swizzle(COLOR::BLUE, COLOR::RED, COLOR::RED); jjPrint(rgb(c));",
        "170 255 127|254,0,0|0,254,254|3,1,1|");
}

TEST(pixel_maps_are_cut_flipped_and_turned)
{
    expect("show(six().rotate()); show(six().flip(SPRITE::FLIPH)); show(six().flip(SPRITE::FLIPV));"
           "show(six().crop(1, 0, 2, 1)); show(six().crop(2, 0, 2, 1)); show(six().resize(6, 1));"
           "show(six().addBorders(1, -1, 0, 1, 9)); show(six().recolor(array<uint8>(256, 7)));"
           "uint l, t, r, b; show(six().addBorders(1, 2, 3, 4).trim(l, t, r, b)); jjPrint('' + l + "
           "t + r + b);",
           "41/52/63/|321/654/|456/123/|23/|123/456/|112233/|9456/9999/|777/777/|123/456/|1234|");
    begin("six()[3, 0] = 1;");
    assert_non_null(strstr(script_output(), "pixel 3,0 is outside a map of 3 by 2"));
}

TEST(frames_keep_their_pixels_as_others_change_size)
{
    expect("uint a = art(2, 1, 5), b = art(1, 1, 6); six().save(jjAnimFrames[a]); "
           "jjAnimFrames[a].hotSpotX = -7;"
           "show(jjPIXELMAP(jjAnimFrames[b])); jjAnimFrames[b] = jjAnimFrames[a]; block(1, 1, "
           "8).save(jjAnimFrames[a]);"
           "show(jjPIXELMAP(jjAnimFrames[b])); show(jjPIXELMAP(jjAnimFrames[a])); jjPrint('' + "
           "jjAnimFrames[b].hotSpotX);"
           "jjPrint('' + jjAnimFrames[a].doesCollide(0, 0, 0, jjAnimFrames[b], -2, 0, 0, true) + "
           "jjAnimFrames[a].doesCollide(0, 0, 0, jjAnimFrames[b], -3, 0, 0, true));",
           "6/|123/456/|8/|-7|truefalse|");
}

TEST(a_sprite_sheet_is_cut_into_trimmed_frames)
{
    static const uint8_t indices[] = {0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0,
                                      0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    static const uint32_t palette[] = {0, 0xFF112233, 0xFF445566};
    Writer out = {0};
    png_encode_indexed(&(IndexedImage){12, 2, indices, palette, COUNT_OF(palette)}, &out);
    keep_file("sheet.png", &out);
    expect("jjANIMATION@ anim = "
           "jjAnimations[jjAnimSets[ANIM::CUSTOM[3]].load(jjPIXELMAP('sheet.png'), 4, 2)];"
           "jjANIMFRAME@ frame = jjAnimFrames[anim.firstFrame]; show(jjPIXELMAP(frame));"
           "jjPrint('' + anim.frameCount + ' ' + frame.hotSpotX + ' ' + frame.hotSpotY + ' ' + "
           "frame.coldSpotY);"
           "jjPAL pal; jjPrint('' + pal.load('sheet.png') + rgb(pal.color[2]) + "
           "pal.load('none.pal'));",
           "11/|2 -1 0 -1|!none.pal is missing, or has no palette|true68,85,102false|");
}

TEST(a_set_is_loaded_from_a_library_or_reported)
{
    static const uint8_t pixels[] = {7, 8};
    const Jj2Frame frame = {.width = 2, .height = 1, .hot = {-4, -5}, .pixels = pixels};
    const Jj2Animation animation = {&frame, 1, 12};
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_library_write(
                   &(Jj2Set){.present = true, .animations = &animation, .animation_count = 1}, 1,
                   &out, &error),
               error);
    keep_file("mine.j2a", &out);
    expect("jjPrint('' + jjAnimSets[ANIM::CUSTOM[0]].firstAnim);"
           "jjANIMATION@ anim = jjAnimations[jjAnimSets[ANIM::CUSTOM[0]].load(0, 'mine.j2a')];"
           "show(jjPIXELMAP(jjAnimFrames[anim.firstFrame])); jjPrint('' + anim.fps + "
           "jjAnimFrames[anim.firstFrame].hotSpotY);"
           "jjAnimSets[ANIM::CUSTOM[1]].load(1, 'mine.j2a');",
           "0|78/|12-5|!mine.j2a is missing, or has no set 1|");
}

TEST(the_games_animations_have_the_numbers_that_scripts_expect)
{
    expect("jjPrint('' + (p.curAnim - jjAnimSets[p.setID].firstAnim == RABBIT::STAND && "
           "ANIM::PICKUPS == 71));"
           "jjOBJ@ turtle = jjObjectPresets[OBJECT::NORMTURTLE]; "
           "turtle.determineCurAnim(ANIM::TURTLE, 7); turtle.frameID = 1;"
           "jjPrint('' + (turtle.curAnim - jjAnimSets[ANIM::TURTLE].firstAnim) + "
           "(turtle.determineCurFrame() - jjAnimations[turtle.curAnim].firstFrame));",
           "true|71|");
}

TEST(a_changed_mask_lets_a_player_fall)
{
    Fixture *fixture = begin(
        "uint16 floor = jjTileGet(4, 60, 42); jjMASKMAP mask(floor); jjPrint('' + mask[5, 5]);"
        "jjMASKMAP part; part[0, 31] = true; part.save(floor);"
        "jjPrint('' + jjMaskedPixel(32, 42 * 32 + 31) + jjMaskedPixel(33, 42 * 32 + 31) + "
        "jjMASKMAP(floor | TILE::HFLIPPED)[31, 31]);"
        "jjMASKMAP().save(floor);");
    assert_string_equal(script_output(), "true|truefalsetrue|");
    fixture_hold(fixture, 0, 40);
    assert_true(fixture->player->y > FIX(43 * 32));
}

TEST(tiles_are_taken_from_another_tileset)
{
    expect("uint first = jjTileCount; jjPrint('' + jjTilesFromTileset('Keep.j2t', 0, 5000));"
           "jjPrint('' + jjTilesFromTileset('Keep.j2t', 1, 40, array<uint8>(256, 9)) + "
           "(jjTileCount - first));"
           "uint most = 0; for (uint i = 0; i < 40; i++) most |= jjPIXELMAP(uint16(first + i))[9, "
           "9]; jjPrint('' + most);",
           "false|true40|9|");
}

TEST(a_layers_members_and_their_shortcuts_agree)
{
    expect("jjLayers[8].xSpeed = 0.25; jjLayerYOffset[8] = -3; jjSetLayerYSpeed(8, 2, true); "
           "jjLayerTileWidth[8] = true; jjLayers[8].tileHeight = false;"
           "jjLAYER@ layer = jjLayerOrderGet()[1];"
           "jjPrint('' + jjLayerXSpeed[8] + ' ' + layer.yOffset + ' ' + layer.yAutoSpeed + ' ' + "
           "layer.ySpeed + layer.tileWidth + layer.tileHeight);"
           "jjSetFadeColors(1, 2, 3); jjPrint(rgb(jjLayers[8].warpHorizon.getFadeColor()));"
           "jjLayers[4].tileSet(3, 3, jjLayers[4].tileGet(60, 42)); jjPrint('' + "
           "jjLayers[4].maskedTopVLine(100, 90, 20) + ' ' + jjLayerWidth[4]);",
           "0.25 -3 2 0truefalse|1,2,3|6 256|");
}

TEST(mlle_needs_no_library)
{
    expect("jjPrint('' + MLLE::Setup() + rgb(jjPalette.color[100])); MLLE::ReapplyPalette(); "
           "jjPrint('' + (jjPalette == jjBackupPalette));",
           "true254,1,1|true|");
}

TEST(samples_are_cues_with_their_volume_rate_and_channel)
{
    static const int8_t points[] = {0, 100, -100};
    Writer out = {0};
    wav_encode(&(Sample){points, COUNT_OF(points), 8000, 8}, WAV_PLAIN, &out);
    keep_file("beep.wav", &out);
    Fixture *fixture = begin("jjSample(p.xPos, p.yPos, SOUND::COMMON_COIN, 21, 22050);"
                             "jjPrint('' + jjSampleLoad(SOUND::COMMON_COIN, 'beep.wav') + "
                             "jjSampleLooped(p.xPos, p.yPos, SOUND::COMMON_COIN, 0));");
    assert_string_equal(script_output(), "true1|");
    const SoundCue *cues = fixture->session->output.cues;
    assert_int_equal(cues[0].volume, CUE_FULL_VOLUME / 3);
    assert_int_equal(cues[0].rate_hz, 22050);
    assert_true(cues[1].sustained && !cues[0].sustained);
    Error error;
    const Sample *loaded = jj2_view.sample(session_viewer(fixture->session, &error), cues[1].sound);
    assert_non_null(loaded);
    assert_int_equal(loaded->length, COUNT_OF(points));
}

TEST(music_follows_the_state)
{
    Fixture *fixture =
        begin("jjPrint('' + jjMusicLoad('Keep.it') + jjMusicLoad('keep.it') + jjMusicFileName);");
    assert_string_equal(script_output(), "truefalseKeep.it|");
    assert_string_equal(jj2_view.music_name(fixture->world.assets, fixture->state), "Keep.it");
    fixture = begin("jjMusicLoad('Keep.it'); jjMusicStop();");
    assert_string_equal(jj2_view.music_name(fixture->world.assets, fixture->state), "");
}

TEST(damaged_blobs_count_as_absent)
{
    Fixture *fixture = begin("art(4, 4, 100);");
    MediaRegions *regions = &fixture->state->script.media;
    assert_non_null(jj2_blob(regions, BLOB_SET, 256).data);
    ((Blob *)region_items(&regions->blobs))[0].offset = regions->bytes.count;
    assert_null(jj2_blob(regions, BLOB_SET, 256).data);
    assert_non_null(jj2_blob_put(regions, BLOB_SET, 256, 8));
    assert_int_equal(jj2_blob(regions, BLOB_SET, 256).size, 8);
}
