#include "games/romp/nursery.h"

#include "games/romp/romp.h"

#include <string.h>

static Kit only_kit;
static Nursery only;

__attribute__((destructor)) static void close_nursery(void)
{
    session_close(only.session);
    only = (Nursery){0};
}

Kit *nursery_kit(int32_t x, int32_t z, int32_t heading)
{
    kit_open(&only_kit);
    kit_ground_block(
        &only_kit,
        (Box){{-FLOOR_REACH, FLOOR_Y, -FLOOR_REACH}, {FLOOR_REACH, 2 * FLOOR_Y, FLOOR_REACH}},
        VEC_ZERO, 0);
    Placement start = kit_placement(PLACED_START, (Vec){x, FLOOR_Y, z}, heading);
    KIT_ADD(&only_kit, placements, start);
    return &only_kit;
}

Placement *nursery_add(Kit *kit, PlacedKind kind, Vec position, Box box)
{
    Placement placed = kit_placement(kind, position, 0);
    kit_give_box(kit, &placed, box);
    int32_t index = KIT_ADD(kit, placements, placed);
    return &KIT_RECORDS(kit, Placement, placements)[index];
}

Nursery *nursery_open(Kit *kit, const char *const *options)
{
    Error error;
    Playset level;
    Writer file = {0};
    REQUIRE_OK(kit_bake_ground(kit, &error) && kit_finish(kit, test_arena(), &level, &error),
               error);
    kit_free(kit);
    playset_write(&level, &file);
    const char *path = test_temp_file("test.romp", file.data, file.size);
    writer_free(&file);
    return nursery_open_level(path, options);
}

static void look_again(Nursery *nursery)
{
    nursery->stage = session_level(nursery->session)->assets;
    nursery->state = (RompState *)(void *)nursery->session->current.state.data;
    nursery->player = nursery->state->players;
}

Nursery *nursery_open_level(const char *level, const char *const *options)
{
    close_nursery();
    SourceRequest request = {.game = &romp_game};
    *(strchr(level, '/') ? &request.path : &request.level) = level;
    Source source;
    Error error;
    REQUIRE_OK(source_open(&source, &request, &(Search){0}, &error), error);
    for (; options && *options; options += 2) {
        REQUIRE_OK(setup_set(&source.setup, &romp_game, options[0], options[1], &error), error);
    }
    only.session = session_open(&source, &error);
    REQUIRE_OK(only.session, error);
    look_again(&only);
    while (only.state->phase != PHASE_PLAY) {
        nursery_hold(&only, ~only.player->buttons & BUTTON_USE, 1);
    }
    return &only;
}

void nursery_step(Nursery *nursery, WarrenInput input)
{
    session_step(nursery->session, &input);
    look_again(nursery);
}

void nursery_hold(Nursery *nursery, uint32_t buttons, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        nursery_step(nursery, (WarrenInput){.buttons = buttons});
    }
}

Thing *nursery_thing(const Nursery *nursery, PlacedKind kind)
{
    for (int32_t i = 0; i < nursery->stage->prop_count; i++) {
        if (nursery->stage->props[i].placed->kind == (int32_t)kind) {
            return &nursery->state->things[nursery->stage->props[i].thing];
        }
    }
    test_fail(__FILE__, __LINE__, "there is nothing of kind %d", kind);
}

void nursery_assert_vec(const char *file, int line, Vec actual, Vec expected)
{
    if (!vec_equal(actual, expected)) {
        test_fail(file, line, "%d, %d, %d is not %d, %d, %d", actual.x, actual.y, actual.z,
                  expected.x, expected.y, expected.z);
    }
}
