#include "games/cosmo/sim/palette.h"

enum { BLACK = 0, LIGHT_GREY = 7, DARK_GREY = 8, YELLOW = 14, WHITE = 15 };
enum { LIGHTNING_ODDS = 1500 }; /* In 32768, on each calm tick. */
enum { STEADY_STEP = 2 };       /* Every cycle shows a middling colour here. */

static const uint8_t fire[] = {4, 4, 12, 12, 14, 14, 15, 15, 14, 14, 12, 12};
static const uint8_t red_green_blue[] = {0,  0, 4, 4, 12, 4, 4, 0, 0, 2, 2,
                                         10, 2, 2, 0, 0,  1, 1, 9, 1, 1};
static const uint8_t grey_pulse[] = {0, 0, 8, 7, 15, 7, 8};
static const uint8_t white_blink[] = {15, 15, 15, 15, 15, 15, 4, 13};

static const Bytes cycles[] = {
    [ANIMATION_FIRE] = {fire, sizeof fire},
    [ANIMATION_RED_GREEN_BLUE] = {red_green_blue, sizeof red_green_blue},
    [ANIMATION_GREY_PULSE] = {grey_pulse, sizeof grey_pulse},
    [ANIMATION_WHITE_BLINK] = {white_blink, sizeof white_blink},
};

static bool flashes_with_explosions(const Assets *assets, const Map *map)
{
    return map->palette_animation == ANIMATION_EXPLOSIONS && assets->rules.explosions_flash;
}

static void follow_cycle(World *world)
{
    uint8_t animation = world->map->palette_animation;
    if (animation < COUNT_OF(cycles) && cycles[animation].size > 0) {
        Bytes cycle = cycles[animation];
        world->level_state->draw_list.animated_colour =
            cycle.data[world->level_state->ticks % cycle.size];
    }
}

uint8_t cosmo_steady_colour(const Assets *assets, const Map *map)
{
    uint8_t animation = map->palette_animation;
    if (animation < COUNT_OF(cycles) && cycles[animation].size > 0) {
        return cycles[animation].data[STEADY_STEP];
    }
    bool is_dark = animation == ANIMATION_LIGHTNING || flashes_with_explosions(assets, map);
    return is_dark ? BLACK : ANIMATED_COLOUR;
}

void cosmo_reset_palette(World *world)
{
    world->level_state->draw_list.animated_colour = cosmo_steady_colour(world->assets, world->map);
    follow_cycle(world);
}

static uint8_t next_lightning_colour(World *world)
{
    uint8_t *afterglow = &world->state->persistent.lightning;
    if (*afterglow > 0) {
        --*afterglow;
        return *afterglow > 0 ? LIGHT_GREY : DARK_GREY;
    }
    if (draw_linear(world) >= LIGHTNING_ODDS) {
        return BLACK;
    }
    *afterglow = 2;
    cosmo_play(world, SOUND_THUNDER);
    return WHITE;
}

void cosmo_animate_palette(World *world)
{
    if (world->map->palette_animation == ANIMATION_LIGHTNING) {
        world->level_state->draw_list.animated_colour = next_lightning_colour(world);
    }
    follow_cycle(world);
}

void cosmo_flash_palette(World *world, uint32_t age)
{
    static const uint8_t colours[] = {WHITE, YELLOW, WHITE, BLACK, YELLOW, WHITE, YELLOW, BLACK};
    if (flashes_with_explosions(world->assets, world->map)) {
        world->level_state->draw_list.animated_colour = colours[age % COUNT_OF(colours)];
    }
}
