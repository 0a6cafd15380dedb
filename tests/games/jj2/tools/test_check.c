#include "games/jj2/formats/samples.h"

#include "base/text.h"
#include "codecs/json.h"
#include "games/jj2/tools/tools.h"

#include <string.h>

static const char letters[] = {
    [FINDING_NOTE] = 'N', [FINDING_WARNING] = 'W', [FINDING_ERROR] = 'E'};

static void add_finding(void *out, const Finding *finding)
{
    writer_printf(out, "%c %s", letters[finding->severity], finding->code);
    if (finding->has_tile) {
        writer_printf(out, " %d,%d", finding->tile_x, finding->tile_y);
    }
    writer_printf(out, "; ");
}

/* The findings for a.j2l, beside its tileset, a library with only the items, and `other`. */
static const char *check_beside(const Jj2Level *level, MemoryFile other)
{
    Jj2Set sets[109] = {0};
    sets[jj2_sprite_slot(JJ2_EDITION_SHAREWARE, JJ2_SPRITE_ITEM_CARROT).set].present = true;
    const MemoryFile files[] = {other,
                                {"a.j2l", sample_level_file(level)},
                                {"Tiles.j2t", sample_tileset_file(sample_tileset())},
                                {"Anims.j2a", sample_library_file(sets, COUNT_OF(sets))}};
    FileSet set = {0};
    Writer out = {0};
    Error error;
    REQUIRE_OK(file_set_add_memory(&set, "here", files, COUNT_OF(files), &error), error);
    jj2_check(&set, "a.j2l", &(Findings){&out, add_finding});
    file_set_free(&set);
    return (const char *)sample_keep(&out).data;
}

static const char *check(const Jj2Level *level)
{
    return check_beside(level, (MemoryFile){.name = "readme.txt"});
}

TEST(a_level_needs_a_start_and_an_exit_unless_it_is_an_arena)
{
    Jj2Level *level = sample_level();
    assert_string_equal(check(level), "");
    sample_set_event(level, 1, 1, 0);
    sample_set_event(level, 19, 1, 0);
    assert_string_equal(check(level), "E no-start; E no-exit; ");
    assert_string_equal(check_beside(level, (MemoryFile){.name = "A.j2as"}),
                        "W no-start; W no-exit; ");
    sample_set_event(level, 1, 1, 31);
    assert_string_equal(check(level), "");
}

TEST(a_warp_needs_a_target_of_its_id_at_every_difficulty)
{
    Jj2Level *level = sample_level();
    for (uint32_t id = 1; id <= 3; id++) {
        sample_set_event(level, (int32_t)id, 5, 230 | id << 12);
    }
    sample_set_event(level, 1, 6, 240 | 1 << 12);
    sample_set_event(level, 3, 6, 240 | 3 << 12 | 1 << 8);
    assert_string_equal(check(level), "E warp-without-target 2,5; W warp-without-target 3,5; ");
}

TEST(a_level_needs_the_tune_of_each_boss_event_once)
{
    Jj2Level *level = sample_level();
    sample_set_event(level, 3, 1, 28 | 1 << 12);
    sample_set_event(level, 4, 1, 28 | 1 << 12);
    assert_string_equal(check(level), "W missing-music; ");
    assert_string_equal(check_beside(level, (MemoryFile){.name = "Boss1.j2b"}),
                        "W missing-music; ");
    sample_set_event(level, 5, 1, 28);
    assert_string_equal(check(level), "W missing-music; W missing-music; ");
}

TEST(the_chain_of_levels_is_followed_to_its_break)
{
    Jj2Level *level = sample_level();
    Jj2Level *next = sample_level();
    text_copy(level->next_level, sizeof level->next_level, "B");
    assert_string_equal(check(level), "E missing-level 19,1; ");
    assert_string_equal(check_beside(level, (MemoryFile){.name = "b.j2l"}), "E damaged; ");
    text_copy(next->next_level, sizeof next->next_level, "c");
    assert_string_equal(check_beside(level, (MemoryFile){"b.j2l", sample_level_file(next)}),
                        "W missing-level; ");
    text_copy(next->next_level, sizeof next->next_level, "a");
    assert_string_equal(check_beside(level, (MemoryFile){"b.j2l", sample_level_file(next)}), "");
    text_copy(level->next_level, sizeof level->next_level, "");
    text_copy(level->secret_level, sizeof level->secret_level, "gone");
    sample_set_event(level, 7, 7, 17 | 1 << 12);
    assert_string_equal(check(level), "W no-next-level 19,1; E missing-level 7,7; ");
}

TEST(tiles_past_the_tileset_are_placed_and_a_flood_is_summed_up)
{
    Jj2Level *level = sample_level();
    Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    layer->tiles[2 * SAMPLE_WIDTH + 3] = SAMPLE_TILE_COUNT;
    level->animations[1].frames[0] = 500;
    assert_string_equal(check(level), "W tile-past-tileset 5,0; W tile-past-tileset 3,2; ");
    for (int32_t i = 0; i < SAMPLE_WIDTH * SAMPLE_HEIGHT; i++) {
        layer->tiles[i] = 600;
    }
    assert_string_equal(strstr(check(level), " 7,2;"), " 7,2; W tile-past-tileset; ");
}

TEST(limits_of_the_edition_sprites_and_unknown_events_are_reported)
{
    Jj2Level *level = sample_level();
    sample_set_event(level, 2, 7, 32);
    sample_set_event(level, 3, 7, 216 | 108 << 12);
    sample_set_event(level, 4, 7, 239);
    level->animation_count = JJ2_MAX_ANIMATIONS_123 + 1;
    assert_string_equal(check(level), "W edition-limit; W edition-limit 2,7; W missing-sprite 3,7; "
                                      "W unsupported 4,7; W start-in-rock 2,7; ");
    level = sample_level();
    Jj2Tileset *large = sample_tileset();
    large->tile_count = JJ2_MAX_TILES_123 - 1;
    assert_string_equal(check_beside(level, (MemoryFile){"tiles.j2t", sample_tileset_file(large)}),
                        "W edition-limit; ");
}

TEST(the_command_goes_on_past_damage_and_gives_json)
{
    Jj2Level *level = sample_level();
    sample_save("game/Tiles.j2t", sample_tileset_file(sample_tileset()));
    sample_save("game/good.j2l", sample_level_file(level));
    assert_int_equal(RUN_WARREN("check", test_temp_path("game")).status, 0);
    text_copy(level->tileset, sizeof level->tileset, "../\x1B[2J");
    text_copy(level->music, sizeof level->music, "tune");
    sample_set_event(level, 8, 3, 230);
    sample_save("game/bad.j2l", sample_level_file(level));
    sample_save("game/a-cut.j2t", (Bytes){0});

    TestRun run = RUN_WARREN("check", test_temp_path("game"));
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "a-cut.j2t: error: the file is empty [damaged]");
    assert_contains(run.out, "bad.j2l: error: its tileset ../?[2J.j2t was not found");
    assert_contains(run.out, "bad.j2l: warning: its music tune.j2b was not found");
    assert_contains(run.out, "bad.j2l (8, 3): error: warp 0 has no target");

    json_t *root = json_loads(RUN_WARREN("check", test_temp_path("game"), "--json").out, 0, NULL);
    json_t *warp = json_array_get(json_object_get(root, "findings"), 3);
    assert_int_equal(json_integer_value(json_object_get(root, "errors")), 3);
    assert_string_equal(json_get_text(warp, "code", ""), "warp-without-target");
    assert_int_equal(json_integer_value(json_object_get(warp, "x")), 8);
    json_decref(root);
}

TEST(a_crowd_that_would_fill_the_pool_is_a_warning)
{
    enum { SIDE = 100, MOTH = 128, MOST = 1792, CROWD_WIDTH = 56 };
    Jj2Level *level = sample_level();
    Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    layer->width = layer->height = SIDE;
    layer->tiles = ARENA_NEW(test_arena(), Jj2Tile, SIDE * SIDE);
    level->events = ARENA_NEW(test_arena(), uint32_t, SIDE * SIDE);
    for (int i = 0; i < MOST; i++) {
        level->events[(40 + i / CROWD_WIDTH) * SIDE + 40 + i % CROWD_WIDTH] = MOTH;
    }
    /* This one is too far from the rest to count with them. */
    level->events[0] = MOTH;
    assert_null(strstr(check(level), "crowd"));
    level->events[39 * SIDE + 50] = MOTH;
    assert_contains(check(level), "W crowd 65,41; ");
}

TEST(a_sign_needs_a_text_and_a_switched_block_a_switch)
{
    Jj2Level *level = sample_level();
    sample_set_event(level, 3, 1, 207 | 1 << 12);
    sample_set_event(level, 4, 1, 207 | 1 << 12);
    sample_set_event(level, 5, 1, 207 | 15 << 12);
    sample_set_event(level, 6, 1, 207 | (2 | 1 << 9) << 12); /* It calls the script. */
    sample_set_event(level, 7, 1, 207 | 16 << 12);
    sample_set_event(level, 8, 1, 234 | 3 << 12);
    sample_set_event(level, 9, 1, 234 | 4 << 12);
    sample_set_event(level, 10, 1, 246 | 4 << 12);
    assert_string_equal(check(level),
                        "W empty-sign 3,1; W empty-sign 7,1; W block-without-switch 8,1; ");
}
