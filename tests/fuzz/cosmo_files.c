/* The harness for Cosmo's files. */
#include "harness.h"

#include "games/cosmo/formats/archive.h"
#include "games/cosmo/made_files.h"
#include "games/jj2/formats/samples.h"

#include <string.h>

enum { COSMO_ACTORS = 80, COSMO_ACTORS_PER_ROW = 10 };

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
    sample_save("group/COSMO1.STN", made_shared_group());
    harness_target(sample_save("group/COSMO1.VOL", made_group(entries, COUNT_OF(entries))),
                   use_as_asset, NULL);
}
