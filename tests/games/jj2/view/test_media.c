/* Where sprites and sounds come from, what stands in for missing ones, and text made of them. */
#include "games/jj2/view/music.h"
#include "games/jj2/view/stand_in.h"
#include "games/jj2/view/text.h"
#include "runtime/session/builtin.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    FileSet files;
    Warnings warnings;
    size_t warning_count;
    Error last_warning;
    Jj2Media media;
} OneWay;

static void note_warning(void *context, const char *message)
{
    OneWay *one_way = context;
    one_way->warning_count++;
    error_set(&one_way->last_warning, "%s", message);
}

/* `game_library` may be NULL. */
static OneWay *open_one_way(const MemoryFile *game_library, bool with_builtin)
{
    OneWay *one_way = ARENA_NEW(test_arena(), OneWay, 1);
    Error error;
    assert_true(
        file_set_add_memory(&one_way->files, "game", game_library, game_library != NULL, &error));
    assert_true(file_set_add_memory(&one_way->files, "built-in", builtin_files,
                                    with_builtin ? builtin_file_count : 0, &error));
    one_way->warnings = (Warnings){note_warning, one_way};
    jj2_media_open(&one_way->media, &one_way->files, NULL, false, &one_way->warnings);
    return one_way;
}

static void close_one_way(OneWay *one_way)
{
    jj2_media_close(&one_way->media);
    file_set_free(&one_way->files);
}

TEST(with_no_library_everything_in_play_has_a_stand_in_after_one_warning)
{
    OneWay *one_way = open_one_way(NULL, false);
    size_t shown = 0;
    for (Jj2Sprite sprite = 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        bool has_frames = jj2_media_animation(&one_way->media, sprite)->frame_count > 0;
        assert_int_equal(has_frames, jj2_sprite_shape(sprite) != JJ2_SHAPE_NONE);
        shown += has_frames;
    }
    assert_true(shown > JJ2_SPRITE_COUNT * 9 / 10);
    assert_null(jj2_media_sample(&one_way->media, JJ2_SOUND_SUGAR_RUSH_TUNE));
    assert_int_equal(one_way->warning_count, 1);
    assert_contains(one_way->last_warning.message, "Anims.j2a: not found");
    close_one_way(one_way);
}

TEST(the_built_in_library_takes_the_place_of_a_damaged_one)
{
    OneWay *one_way =
        open_one_way(&(MemoryFile){"ANIMSSW.J2A", {(const uint8_t *)"ALIB", 4}}, true);
    assert_int_equal(one_way->warning_count, 1);
    assert_contains(one_way->last_warning.message, "ANIMSSW.J2A");
    assert_true(jj2_media_animation(&one_way->media, JJ2_SPRITE_GAME_FONT_SMALL)->frame_count > 0);
    close_one_way(one_way);
}

TEST(a_library_in_a_folder_is_read_as_needed_and_may_vanish)
{
    OneWay *one_way = open_one_way(NULL, true);
    FoundFile builtin;
    Error error;
    REQUIRE_OK(file_set_read(&one_way->files, "Builtin.j2a", test_arena(), &builtin, &error),
               error);
    const Jj2Frame *expected = jj2_media_animation(&one_way->media, JJ2_SPRITE_ITEM_GEM)->frames;

    test_temp_file("Anims.j2a", builtin.bytes.data, builtin.bytes.size);
    FileSet folder = {0};
    REQUIRE_OK(file_set_add(&folder, test_temp_path(""), &error), error);
    Jj2Media *media = ARENA_NEW(test_arena(), Jj2Media, 1);
    one_way->warning_count = 0;
    jj2_media_open(media, &folder, NULL, false, &one_way->warnings);
    const Jj2Frame *gem = jj2_media_animation(media, JJ2_SPRITE_ITEM_GEM)->frames;
    assert_memory_equal(gem->pixels, expected->pixels, (size_t)expected->width * expected->height);
    const Sample *loud = jj2_media_sample(&one_way->media, JJ2_SOUND_SHARED_GEM_PICKUP);
    const Sample *quiet = jj2_media_sample(media, JJ2_SOUND_SHARED_GEM_PICKUP);
    assert_int_equal(quiet->length, loud->length);
    for (uint32_t i = 0; i < loud->length; i++) {
        assert_int_equal(sample_point(quiet, i),
                         sample_point(loud, i) * JJ2_SAMPLE_VOLUME_PERCENT / 100);
    }
    assert_int_equal(one_way->warning_count, 0);

    test_temp_file("Anims.j2a", "", 0);
    assert_true(jj2_media_animation(media, JJ2_SPRITE_JAZZ_STAND)->frame_count > 0);
    assert_contains(one_way->last_warning.message, "Anims.j2a: cannot read");
    jj2_media_close(media);
    file_set_free(&folder);
    close_one_way(one_way);
}

TEST(a_missing_pose_is_played_by_a_like_creature)
{
    Jj2Sprite substitutes[JJ2_MAX_SUBSTITUTES];
    assert_true(jj2_sprite_substitutes(JJ2_SPRITE_LORI_STAND, substitutes) > 0);
    assert_int_equal(substitutes[0], JJ2_SPRITE_JAZZ_STAND);
    assert_int_equal(jj2_sprite_substitutes(JJ2_SPRITE_ITEM_GEM, substitutes), 0);
}

static Rect size_of(OneWay *one_way, const char *text, int32_t wrap_width)
{
    return jj2_text_measure(&(Jj2Art){.media = &one_way->media}, text,
                            (Jj2TextLook){.wrap_width = wrap_width});
}

TEST(text_codes_take_no_room_and_lines_break_between_words)
{
    OneWay *one_way = open_one_way(NULL, true);
    int32_t line = jj2_font_line_height(JJ2_FONT_SMALL);
    int32_t word = size_of(one_way, "carrot", 0).width;
    assert_true(word > 0);
    assert_int_equal(size_of(one_way, "#car|rot~", 0).width, word);
    assert_int_equal(size_of(one_way, "\2471carrot", 0).width, word - (int32_t)strlen("carrot"));
    Rect expected = {0, 0, word, 3 * line};
    Rect broken = size_of(one_way, "carrot@@carrot", 0);
    Rect wrapped = size_of(one_way, "carrot carrot carrot", word * 3 / 2);
    assert_memory_equal(&broken, &expected, sizeof expected);
    assert_memory_equal(&wrapped, &expected, sizeof expected);
    assert_int_equal(size_of(one_way, "carrot", 1).height, 6 * line);
    close_one_way(one_way);
}
