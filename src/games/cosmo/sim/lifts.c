#include "games/cosmo/sim/lifts.h"

#include "games/cosmo/sim/player/player.h"

enum { PLATFORM_REACH = PLATFORM_CELLS / 2, FOUNTAIN_REST_TICKS = 10, FIRST_JET_FRAME = 2 };

static Spot platform_cell(const Platform *platform, int i)
{
    return offset(platform->at, i - PLATFORM_REACH, 0);
}

static void remember_covered(const World *world, Platform *platform)
{
    for (int i = 0; i < PLATFORM_CELLS; i++) {
        platform->covered[i] = cell_at(world, platform_cell(platform, i));
    }
}

void cosmo_place_platform(World *world, Spot middle)
{
    LevelState *level_state = world->level_state;
    if (level_state->platform_count < MAX_PLATFORMS) {
        Platform *platform = &level_state->platforms[level_state->platform_count++];
        platform->at = middle;
        remember_covered(world, platform);
    }
}

void cosmo_place_fountain(World *world, Spot at, uint8_t limit)
{
    LevelState *level_state = world->level_state;
    if (level_state->fountain_count < MAX_FOUNTAINS) {
        Fountain *fountain = &level_state->fountains[level_state->fountain_count++];
        fountain->at = at;
        fountain->limit = limit;
    }
}

static void move_platform(World *world, Platform *platform)
{
    for (int i = 0; i < PLATFORM_CELLS; i++) {
        cosmo_set_cell(world, platform_cell(platform, i), platform->covered[i]);
    }
    if (world->level_state->platforms_on) {
        uint16_t track = cell_at(world, platform->at);
        Direction way = track <= CELL_LAST_TRACK ? (Direction)(track / CELL_SOLID_STEP) : DIR_NONE;
        cosmo_carry_player(world, platform_cell(platform, 0), PLATFORM_CELLS, way);
        platform->at = towards(platform->at, way);
    }
    remember_covered(world, platform);
    cosmo_lay_tiles(world, platform_cell(platform, 0), PLATFORM_CELLS, CELL_PLATFORM);
}

static void set_fountain_top(World *world, const Fountain *fountain, uint16_t value)
{
    cosmo_set_cell(world, fountain->at, value);
    cosmo_set_cell(world, offset(fountain->at, 2, 0), value);
}

static void move_fountain(World *world, Fountain *fountain)
{
    if (fountain->rest > 0) {
        fountain->rest--;
        return;
    }
    if (++fountain->steps >= fountain->limit) {
        fountain->steps = 0;
        fountain->sinking = !fountain->sinking;
        fountain->rest = FOUNTAIN_REST_TICKS;
        return;
    }
    Direction way = fountain->sinking ? DIR_DOWN : DIR_UP;
    set_fountain_top(world, fountain, CELL_EMPTY);
    cosmo_carry_player(world, fountain->at, 3, way);
    fountain->at = towards(fountain->at, way);
    fountain->height = (uint8_t)(fountain->height - dir_dy(way));
    set_fountain_top(world, fountain, CELL_UNSEEN_FLOOR);
}

void cosmo_move_lifts(World *world)
{
    LevelState *level_state = world->level_state;
    for (size_t i = 0; i < level_state->platform_count; i++) {
        move_platform(world, &level_state->platforms[i]);
    }
    for (size_t i = 0; i < level_state->fountain_count; i++) {
        move_fountain(world, &level_state->fountains[i]);
    }
}

void cosmo_spray_fountains(World *world)
{
    uint32_t frame = world->level_state->ticks / 2 % 2;
    Size jet = frame_size(world, SPRITE_FOUNTAIN, FIRST_JET_FRAME);
    for (int i = 0; i < world->level_state->fountain_count; i++) {
        const Fountain *fountain = &world->level_state->fountains[i];
        begin_draw_items(world, OWNER_FOUNTAIN + i);
        cosmo_show(world, SPRITE_FOUNTAIN, frame, offset(fountain->at, 0, 1), LOOK_NORMAL);
        for (int down = 0; down <= fountain->height; down++) {
            Spot piece = offset(fountain->at, 1, 1 + down);
            cosmo_show(world, SPRITE_FOUNTAIN, FIRST_JET_FRAME + frame, piece, LOOK_NORMAL);
            cosmo_hurt_if_touching(world, jet, piece);
        }
    }
}
