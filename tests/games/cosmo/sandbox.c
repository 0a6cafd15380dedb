#include "games/cosmo/sandbox.h"

#include "base/text.h"
#include "games/cosmo/world/effects.h"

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

static void restart(Sandbox *box, bool shows_screens)
{
    Setup setup = game_default_setup(&cosmo_game);
    setup.options.values[COSMO_OPTION_SCREENS] = shows_screens;
    memset(&box->state, 0, sizeof box->state);
    cosmo_game.start(box->assets, &setup, NULL, &box->state);
    step_output_reset(&box->output);
    box->world = cosmo_world(box->assets, &box->state);
    box->player = &box->state.stage.player;
    box->progress = &box->state.progress;
}

Sandbox *sandbox_start(const char *level, bool shows_screens)
{
    static Sandbox box;
    file_set_free(&box.files);
    box.files = (FileSet){0};
    add_files(&box.files);
    LoadRequest request = {.files = &box.files, .level = level, .arena = test_arena()};
    Level loaded;
    Error error;
    REQUIRE_OK(cosmo_game.load(&request, &loaded, &error), error);
    box.assets = (Assets *)loaded.assets;
    restart(&box, shows_screens);
    return &box;
}

void sandbox_clear(Sandbox *box)
{
    Map *map = (Map *)box->assets->maps[box->state.level];
    map->placement_count = 1;
    restart(box, false);
    sandbox_run(box, 2, 0);
    box->player->mercy = 0;
}

Sandbox *sandbox_of_episode(uint8_t episode)
{
    char level[LEVEL_NAME_MAX_BYTES];
    text_format(level, sizeof level, "cosmo%u-0", episode);
    Sandbox *box = sandbox_start(level, false);
    sandbox_clear(box);
    return box;
}

static const Spot start = {START_X, START_Y};

void sandbox_fill(Sandbox *box, int32_t dx, int32_t dy, int32_t width, int32_t height,
                  uint16_t cell)
{
    for (int32_t row = 0; row < height; row++) {
        cosmo_fill_cells(&box->world, offset(start, dx, dy + row), DIR_RIGHT, width, cell);
    }
}

Actor *sandbox_add(Sandbox *box, uint16_t type, int32_t dx, int32_t dy)
{
    uint16_t slot = box->state.stage.actor_count;
    cosmo_place_actor(&box->world, type, offset(start, dx, dy));
    REQUIRE(box->state.stage.actor_count > slot, "there is no type %u", type);
    return &box->state.stage.actors[slot];
}

void sandbox_run(Sandbox *box, int32_t ticks, uint32_t buttons)
{
    for (; ticks > 0 && box->output.request == REQUEST_NONE; ticks--) {
        step_output_reset(&box->output);
        cosmo_game.step(box->assets, &box->state, &(WarrenInput){.buttons = buttons}, &box->output);
    }
}

void sandbox_drop_at(Sandbox *box, Spot at)
{
    box->player->at = at;
    box->player->falling = true;
    box->player->fall_count = 1;
    cancel_recoil(box->player);
}

void sandbox_pounce(Sandbox *box, const Actor *actor)
{
    sandbox_drop_at(box, offset(actor->at, 0, -4));
    sandbox_run(box, 1, 0);
}

void sandbox_blast(Sandbox *box, const Actor *actor)
{
    cosmo_add_explosion(&box->world, actor->at);
}

size_t sandbox_count(const Sandbox *box, uint16_t type)
{
    size_t count = 0;
    for (size_t slot = 0; slot < box->state.stage.actor_count; slot++) {
        const Actor *actor = &box->state.stage.actors[slot];
        count += actor->present && actor->type == type;
    }
    return count;
}
