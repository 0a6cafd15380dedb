/* The harnesses for Jazz Jackrabbit 2's files. */
#include "harness.h"

#include "games/jj2/formats/made_film.h"
#include "games/jj2/formats/samples.h"

#include <string.h>

enum { DEMO_HEAD_BYTES = 56, DEMO_TICKS = 40 };

static Bytes level_of_every_event(void)
{
    Jj2Level *level = sample_level();
    level->version = JJ2_LEVEL_124;
    for (uint32_t i = 2 * SAMPLE_WIDTH; i < SAMPLE_WIDTH * SAMPLE_HEIGHT; i++) {
        level->events[i] = (i * 7 + 24) % 256 | i % 5 << 12;
    }
    return sample_level_file(level);
}

void prepare_levels(void)
{
    sample_save("Tiles.j2t", sample_tileset_file(sample_tileset()));
    Jj2Level *level = sample_level();
    harness_target(sample_save("plain.j2l", sample_level_file(level)), use_both_ways, NULL);
    harness_target(sample_save("busy.j2l", level_of_every_event()), use_in_play, NULL);

    const char *side = sample_save("more-mlle-data-1.j2l", sample_level_file(level));
    level->tail = sample_mlle_tail();
    const char *more = sample_save("more.j2l", sample_level_file(level));
    harness_target(more, use_both_ways, NULL);
    harness_target(side, use_in_play, more);
}

static Bytes demo_file(void)
{
    uint8_t demo[DEMO_HEAD_BYTES + 2 * DEMO_TICKS] = "21  a.j2l";
    demo[36] = demo[44] = 1;
    demo[52] = DEMO_TICKS;
    memset(demo + DEMO_HEAD_BYTES, 0x0F, DEMO_TICKS);
    return (Bytes){arena_copy(test_arena(), demo, sizeof demo), sizeof demo};
}

/* Every set of the shareware's numbering is the same one, so that play draws what is changed. */
static Bytes library_file(void)
{
    Jj2Set sets[109] = {0};
    Jj2Slot hero = jj2_sprite_slot(JJ2_EDITION_SHAREWARE, JJ2_SPRITE_SPAZ_DUCK_HOLD);
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        sets[i] = sample_sets()[0];
        sets[i].present = i == 0 || (i > (size_t)hero.set / 2 && i % 8 == (size_t)hero.set % 8);
    }
    return sample_library_file(sets, COUNT_OF(sets));
}

void prepare_art(void)
{
    static const uint8_t rgba[4 * JJ2_TILE_AREA] = {1, 2, 3, 4};
    Bytes level_file = level_of_every_event();
    Jj2Tileset *tileset = sample_tileset();
    const char *level = sample_save("a.j2l", level_file);
    harness_target(sample_save("Tiles.j2t", sample_tileset_file(tileset)), use_both_ways, level);
    harness_target(sample_save("a.j2e", sample_episode_file("An episode", "a.j2l", 1)),
                   use_both_ways, test_temp_path("."));
    harness_target(sample_save("Data.j2d", sample_data_file()), use_as_asset, NULL);
    harness_target(sample_save("Intro.j2v", made_film(3)), use_as_asset, NULL);
    harness_target(sample_save("a.j2m", demo_file()), use_both_ways, NULL);
    harness_target(sample_save("small.j2a", sample_library_file(sample_sets(), SAMPLE_SET_COUNT)),
                   use_as_asset, NULL);

    tileset->tiles[9] = (Jj2TileArt){.pixels = rgba, .true_colour = true};
    tileset->version = JJ2_TILESET_TRUE_COLOUR;
    level = sample_save("other/a.j2l", level_file);
    harness_target(sample_save("other/Tiles.j2t", sample_tileset_file(tileset)), use_both_ways,
                   level);
    harness_target(sample_save("other/Anims.j2a", library_file()), use_in_play, level);
}
