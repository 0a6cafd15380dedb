/* Sprite sheets as an artist edits them. */
#include "folders.h"

enum { SIDE = 4, MARGIN = 8, CELL = SIDE + 2 * MARGIN };

/* Two square frames. The second's mask has only its first pixel. */
static const char *extract_squares(void)
{
    static const uint8_t pixels[SIDE * SIDE] = {20, 20, 20, 20, 20, 20, 20, 20,
                                                20, 20, 20, 20, 20, 20, 20, 20};
    static const uint8_t whole[] = {0xFF, 0xFF};
    static const uint8_t corner[] = {1, 0};
    static const Jj2Frame frames[] = {
        {SIDE, SIDE, .gun = {-3, -1}, .hot = {-2, -2}, .pixels = pixels, .mask = whole},
        {SIDE, SIDE, .hot = {-2, -2}, .pixels = pixels, .mask = corner}};
    static const Jj2Animation animation = {frames, COUNT_OF(frames), 10};
    Jj2Set set = {true, &animation, 1};
    return folder_extract("s", (MemoryFile){"a.j2a", sample_library_file(&set, 1)},
                          (MemoryFile){0});
}

static Jj2Animation animation_of(Packed packed)
{
    Jj2Library library;
    Jj2Set set;
    Error error;
    REQUIRE(packed.file.size > 0, "%s", packed.messages);
    REQUIRE_OK(jj2_library_open(packed.file, NULL, &library, &error) &&
                   jj2_library_read_set(&library, 0, JJ2_SET_WHOLE, test_arena(), &set, &error),
               error);
    return set.animations[0];
}

TEST(a_frame_grows_to_hold_a_hat_and_keeps_its_spots_in_place)
{
    const char *folder = extract_squares();
    PngImage png = folder_load_png("s/set-0-animation-0.png");
    for (int32_t frame = 0; frame < 2; frame++) {
        png.pixels[(MARGIN - 2) * png.width + frame * CELL + MARGIN + 1] =
            png.pixels[MARGIN * png.width + MARGIN];
    }
    folder_save_png("s/set-0-animation-0.png", png);
    Packed packed = folder_pack(folder, "a.j2a");
    assert_string_equal(packed.messages, "");
    const Jj2Frame *frames = animation_of(packed).frames;
    assert_true(frames[0].width == SIDE && frames[0].height == SIDE + 2);
    assert_true(frames[0].hot.y == -4 && frames[0].gun.x == -3 && frames[0].gun.y == -3);
    assert_int_equal(frames[0].pixels[1], 20);
    assert_memory_equal(frames[0].mask, "\x02\xFF\xFF", 3);
    assert_memory_equal(frames[1].mask, "\x02\x01\x00", 3);
}

TEST(a_picture_whose_canvas_grew_is_not_misread)
{
    const char *folder = extract_squares();
    PngImage png = folder_load_png("s/set-0-animation-0.png");
    size_t size = (size_t)png.width * (size_t)png.height;
    uint32_t *taller = ARENA_NEW(test_arena(), uint32_t, 2 * size);
    for (size_t i = 0; i < size; i++) {
        taller[size + i] = png.pixels[i];
    }
    folder_save_png("s/set-0-animation-0.png", (PngImage){png.width, 2 * png.height, taller});
    folder_expect_refusal(folder, "a.j2a", "it is for a picture of 40 x 20, but");
}

TEST(every_duration_counts)
{
    const char *folder = extract_squares();
    const char *sheet = test_temp_path("s/set-0-animation-0.json");
    sample_edit(sheet, "\"duration\": 100", "\"duration\": 50");
    Packed packed = folder_pack(folder, "a.j2a");
    Jj2Animation animation = animation_of(packed);
    assert_string_equal(packed.messages, "");
    assert_true(animation.frames_per_second == 20 && animation.frame_count == 3);
    assert_true(animation.frames[0].mask[0] == 0xFF && animation.frames[2].mask[0] == 1);

    sample_edit(sheet, "\"duration\": 100", "\"duration\": 60");
    /* The first release wrote the rate into every sheet. */
    sample_edit(sheet, "\"scale\"", "\"framesPerSecond\": 10, \"scale\"");
    packed = folder_pack(folder, "a.j2a");
    assert_contains(packed.messages, "frame 1 lasts 50 ms, not 60");
    assert_contains(packed.messages, "its durations give 20 frames a second");
    assert_int_equal(animation_of(packed).frames_per_second, 20);
}
