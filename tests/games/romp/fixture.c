#include "games/romp/fixture.h"

#include "games/romp/game.h"
#include "games/romp/sim/players.h"

#include <string.h>

static RompLevelBuilder only_builder;
static Fixture only;

__attribute__((destructor)) static void close_fixture(void)
{
    session_close(only.session);
    only = (Fixture){0};
}

RompLevelBuilder *romp_fixture_builder(int32_t x, int32_t z, int32_t heading)
{
    romp_builder_open(&only_builder);
    romp_builder_ground_block(
        &only_builder,
        (Box){{-FLOOR_REACH, FLOOR_Y, -FLOOR_REACH}, {FLOOR_REACH, 2 * FLOOR_Y, FLOOR_REACH}},
        VEC_ZERO, 0);
    Placement start = romp_builder_placement(PLACED_START, (Vec){x, FLOOR_Y, z}, heading);
    BUILDER_ADD(&only_builder, placements, start);
    return &only_builder;
}

Placement *romp_fixture_add(RompLevelBuilder *builder, PlacedKind kind, Vec position, Box box)
{
    Placement placed = romp_builder_placement(kind, position, 0);
    romp_builder_give_box(builder, &placed, box);
    int32_t index = BUILDER_ADD(builder, placements, placed);
    return &builder->tables.placements.items[index];
}

Fixture *romp_fixture_open(RompLevelBuilder *builder, const char *const *options)
{
    Error error;
    RompLevel level;
    Writer file = {0};
    REQUIRE_OK(romp_builder_bake_ground(builder, &error) &&
                   romp_builder_finish(builder, test_arena(), &level, &error),
               error);
    romp_builder_free(builder);
    romp_level_write(&level, &file);
    const char *path = test_temp_file("test.romp", file.data, file.size);
    writer_free(&file);
    return romp_fixture_open_level(path, options);
}

static void look_again(Fixture *fixture)
{
    fixture->assets = session_level(fixture->session)->assets;
    fixture->state = (RompState *)(void *)fixture->session->current.state.data;
    fixture->player = fixture->state->players;
}

Fixture *romp_fixture_open_level(const char *level, const char *const *options)
{
    close_fixture();
    SourceRequest request = {.game = &romp_game};
    if (strchr(level, '/')) {
        request.path = level;
    } else {
        request.level = level;
    }
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &request, &(Search){0}, &error), error);
    for (; options && *options; options += 2) {
        REQUIRE_OK(setup_set(&source.setup, &romp_game, options[0], options[1], &error), error);
    }
    only.session = session_open(&source, &error);
    REQUIRE_OK(only.session, error);
    look_again(&only);
    romp_fixture_pass_cards(&only);
    return &only;
}

void romp_fixture_step(Fixture *fixture, WarrenInput input)
{
    session_step(fixture->session, &input);
    look_again(fixture);
}

void romp_fixture_hold(Fixture *fixture, uint32_t buttons, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        romp_fixture_step(fixture, (WarrenInput){.buttons = buttons});
    }
}

void romp_fixture_pass_cards(Fixture *fixture)
{
    while (fixture->state->phase != PHASE_PLAY) {
        romp_fixture_hold(fixture, ~fixture->player->buttons & BUTTON_USE, 1);
    }
}

void romp_fixture_place(Fixture *fixture, Vec feet, int32_t heading)
{
    World world = {fixture->assets, fixture->state, &fixture->session->output};
    romp_player_place(&world, fixture->player, feet, heading);
    romp_fixture_hold(fixture, 0, 1);
}

Thing *romp_fixture_thing(const Fixture *fixture, PlacedKind kind)
{
    for (int32_t i = 0; i < fixture->assets->prop_count; i++) {
        if (fixture->assets->props[i].placed->kind == (int32_t)kind) {
            return &fixture->state->things[fixture->assets->props[i].thing];
        }
    }
    test_fail(__FILE__, __LINE__, "there is nothing of kind %d", kind);
}

void romp_fixture_assert_vec(const char *file, int line, Vec actual, Vec expected)
{
    if (!vec_equal(actual, expected)) {
        test_fail(file, line, "%d, %d, %d is not %d, %d, %d", actual.x, actual.y, actual.z,
                  expected.x, expected.y, expected.z);
    }
}
