#include "games/cosmo/fixture.h"

#include "base/text.h"
#include "games/cosmo/sim/effects.h"

#include <string.h>

/* Made once, and kept for the program's life, since that takes longer than most tests. */
static void add_files(FileSet *files)
{
    static const char *const names[] = {"COSMO1.STN", "COSMO1.VOL", "COSMO2.VOL", "COSMO3.VOL"};
    static MemoryFile made[COUNT_OF(names)];
    static Arena arena;
    for (size_t i = 0; i < COUNT_OF(names) && !made[i].name; i++) {
        Bytes bytes = i == 0 ? made_shared_group() : made_episode_group((uint8_t)i);
        made[i] = (MemoryFile){names[i], {arena_copy(&arena, bytes.data, bytes.size), bytes.size}};
    }
    Error error;
    REQUIRE_OK(file_set_add_memory(files, "made", made, COUNT_OF(made), &error), error);
}

static void restart(Fixture *fixture, bool shows_screens)
{
    Setup setup = game_default_setup(&cosmo_game);
    setup.options.values[COSMO_OPTION_SCREENS] = shows_screens;
    memset(&fixture->state, 0, sizeof fixture->state);
    cosmo_game.start(fixture->assets, &setup, NULL, &fixture->state);
    step_output_reset(&fixture->output);
    fixture->world = cosmo_world(fixture->assets, &fixture->state);
    fixture->player = &fixture->state.level_state.player;
    fixture->progress = &fixture->state.progress;
}

Fixture *cosmo_fixture_start(const char *level, bool shows_screens)
{
    static Fixture fixture;
    file_set_free(&fixture.files);
    fixture.files = (FileSet){0};
    add_files(&fixture.files);
    LoadRequest request = {.files = &fixture.files, .level = level, .arena = test_arena()};
    Level loaded;
    Error error;
    REQUIRE_OK(cosmo_game.load(&request, &loaded, &error), error);
    fixture.assets = (Assets *)loaded.assets;
    restart(&fixture, shows_screens);
    return &fixture;
}

void cosmo_fixture_clear(Fixture *fixture)
{
    Map *map = (Map *)fixture->assets->maps[fixture->state.level];
    map->placement_count = 1;
    restart(fixture, false);
    cosmo_fixture_run(fixture, 2, 0);
    fixture->player->mercy = 0;
}

Fixture *cosmo_fixture_of_episode(uint8_t episode)
{
    char level[LEVEL_NAME_MAX_BYTES];
    text_format(level, sizeof level, "cosmo%u-0", episode);
    Fixture *fixture = cosmo_fixture_start(level, false);
    cosmo_fixture_clear(fixture);
    return fixture;
}

static const Spot start = {START_X, START_Y};

void cosmo_fixture_fill(Fixture *fixture, int32_t dx, int32_t dy, int32_t width, int32_t height,
                        uint16_t cell)
{
    for (int32_t row = 0; row < height; row++) {
        cosmo_fill_cells(&fixture->world, offset(start, dx, dy + row), DIR_RIGHT, width, cell);
    }
}

Actor *cosmo_fixture_add(Fixture *fixture, uint16_t type, int32_t dx, int32_t dy)
{
    uint16_t slot = fixture->state.level_state.actor_count;
    cosmo_place_actor(&fixture->world, type, offset(start, dx, dy));
    REQUIRE(fixture->state.level_state.actor_count > slot, "there is no type %u", type);
    return &fixture->state.level_state.actors[slot];
}

void cosmo_fixture_run(Fixture *fixture, int32_t ticks, uint32_t buttons)
{
    for (; ticks > 0 && fixture->output.request == REQUEST_NONE; ticks--) {
        step_output_reset(&fixture->output);
        cosmo_game.step(fixture->assets, &fixture->state, &(WarrenInput){.buttons = buttons},
                        &fixture->output);
    }
}

void cosmo_fixture_drop_at(Fixture *fixture, Spot at)
{
    fixture->player->at = at;
    fixture->player->falling = true;
    fixture->player->fall_count = 1;
    cancel_recoil(fixture->player);
}

void cosmo_fixture_pounce(Fixture *fixture, const Actor *actor)
{
    cosmo_fixture_drop_at(fixture, offset(actor->at, 0, -4));
    cosmo_fixture_run(fixture, 1, 0);
}

void cosmo_fixture_blast(Fixture *fixture, const Actor *actor)
{
    cosmo_add_explosion(&fixture->world, actor->at);
}

size_t cosmo_fixture_count(const Fixture *fixture, uint16_t type)
{
    size_t count = 0;
    for (size_t slot = 0; slot < fixture->state.level_state.actor_count; slot++) {
        const Actor *actor = &fixture->state.level_state.actors[slot];
        count += actor->present && actor->type == type;
    }
    return count;
}
