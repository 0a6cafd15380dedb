/* The harnesses for the games' own files. */
#include "harness.h"

#include "base/text.h"
#include "games/cosmo/formats/archive.h"
#include "games/cosmo/made_files.h"
#include "games/jj2/formats/samples.h"
#include "games/romp/made_disc.h"

#include <string.h>

enum { DEMO_HEAD_BYTES = 56, DEMO_TICKS = 40, COSMO_ACTORS = 80, COSMO_ACTORS_PER_ROW = 10 };

static const char *save_in(const char *folder, const char *name, Bytes bytes)
{
    char path[PATH_MAX_BYTES];
    path_join(path, folder, name);
    return sample_save(path, bytes);
}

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
    harness_target(sample_save("a.j2m", demo_file()), use_both_ways, NULL);
    harness_target(sample_save("small.j2a", sample_library_file(sample_sets(), SAMPLE_SET_COUNT)),
                   use_as_asset, NULL);

    tileset->tiles[9] = (Jj2TileArt){.pixels = rgba, .true_colour = true};
    tileset->version = JJ2_TILESET_TRUE_COLOUR;
    level = save_in("other", "a.j2l", level_file);
    harness_target(save_in("other", "Tiles.j2t", sample_tileset_file(tileset)), use_both_ways,
                   level);
    harness_target(save_in("other", "Anims.j2a", library_file()), use_in_play, level);
}

static Bytes crowded_map(void)
{
    Placement crowd[COSMO_ACTORS];
    for (int32_t i = 0; i < COSMO_ACTORS; i++) {
        crowd[i] = (Placement){(uint16_t)(PLACE_FIRST_ACTOR + 3 * i),
                               (uint16_t)(START_X - 15 + 3 * (i % COSMO_ACTORS_PER_ROW)),
                               (uint16_t)(START_Y - i / COSMO_ACTORS_PER_ROW)};
    }
    return made_map(crowd, COSMO_ACTORS);
}

/* A loose file comes before the groups' entry of its name. */
static void loosen_entries(Bytes file, const char *name, const char *folder)
{
    static const char *const wanted[] = {"TILEATTR.MNI", "ACTRINFO.MNI", "PLYRINFO.MNI",
                                         "CARTINFO.MNI", "ACTORS.MNI",   "SOUNDS.MNI",
                                         "STATUS.MNI",   "MCAVES.MNI",   "PREVDEMO.MNI"};
    Group *group = ARENA_NEW(test_arena(), Group, 1);
    Error error;
    REQUIRE_OK(cosmo_group_read(name, file, group, &error), error);
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const Entry *entry = cosmo_group_find(group, wanted[i]);
        if (entry) {
            bool is_demo = strcmp(wanted[i], "PREVDEMO.MNI") == 0;
            harness_target(sample_save(wanted[i], entry->bytes), use_both_ways,
                           is_demo ? NULL : folder);
        }
    }
}

void prepare_cosmo(void)
{
    const char *folder = made_install(1);
    harness_target(sample_save("A1.MNI", crowded_map()), use_in_play, folder);
    loosen_entries(made_shared_group(), "COSMO1.STN", folder);
    loosen_entries(made_episode_group(1), "COSMO1.VOL", folder);

    static const uint8_t saved[24] = {4, [12] = 3, [22] = 7};
    harness_target(test_temp_file("COSMO1.SV1", saved, sizeof saved), use_both_ways, NULL);
    Writer settings = {0};
    writer_extend(&settings, 8);
    for (int32_t place = 0; place < 10; place++) {
        writer_printf(&settings, "%d Someone\n", 9000 - place);
    }
    harness_target(sample_save("COSMO1.CFG", sample_keep(&settings)), use_both_ways, folder);

    const MemoryFile entries[] = {{"A2.MNI", crowded_map()}, {"MBOSS.MNI", {0}}};
    save_in("group", "COSMO1.STN", made_shared_group());
    harness_target(save_in("group", "COSMO1.VOL", made_group(entries, COUNT_OF(entries))),
                   use_as_asset, NULL);
}

void prepare_romp(void)
{
    Bytes level = test_read(test_source_path("tests/games/romp/fixtures/version-1.romp"));
    harness_target(sample_save("yard.romp", level), use_both_ways, NULL);
    harness_target(save_in("image", "disc.iso", made_disc_image(test_arena(), 2048)), use_in_play,
                   NULL);
    size_t count = 0;
    const MemoryFile *files = made_disc_files(test_arena(), &count);
    for (size_t i = 0; i < count; i++) {
        harness_target(save_in("disc", files[i].name, files[i].bytes), use_in_play,
                       test_temp_path("disc"));
    }
}
