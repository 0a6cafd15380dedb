/* The harness for Romp's levels and the disc. */
#include "harness.h"

#include "games/jj2/formats/samples.h"
#include "games/romp/made_disc.h"
#include "games/romp/tools/pack.h"
#include "platform/process.h"

static void prepare_level(void)
{
    const char *scene = test_source_path("tests/games/romp/tools/fixtures/yard.glb");
    Writer level = {0};
    Error error;
    REQUIRE_OK(romp_pack_level(&(PackJob){.input = scene}, &level, &error), error);
    harness_target(sample_save("yard.romp", sample_keep(&level)), use_both_ways, NULL);
}

void prepare_romp(void)
{
    char program[PATH_MAX_BYTES];
    if (process_find_beside(GLTF_PROGRAM, program)) {
        prepare_level();
    }
    harness_target(sample_save("image/disc.iso", made_disc_image(test_arena(), 2048)), use_in_play,
                   NULL);
    size_t count = 0;
    const MemoryFile *files = made_disc_files(test_arena(), &count);
    for (size_t i = 0; i < count; i++) {
        char name[PATH_MAX_BYTES];
        path_join(name, "disc", files[i].name);
        harness_target(sample_save(name, files[i].bytes), use_in_play, test_temp_path("disc"));
    }
}
