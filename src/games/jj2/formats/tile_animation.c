#include "games/jj2/formats/level.h"

#include "base/random.h"

/* A frame may name another animation, and so, in a damaged level, itself. */
enum { MAX_NESTING = 8 };

static size_t frame_at_tick(const Jj2TileAnimation *animation, uint32_t number, uint32_t tick)
{
    uint32_t last = animation->frame_count - 1U;
    uint32_t turn = animation->frame_count + animation->far_rest_steps;
    uint32_t moving = animation->forth_and_back ? turn + last + 1 : last + 1;
    /* Cycles have one length, so that any tick is found at once. Each starts late by up to half
     * the random rest, which makes the rests between them vary over all of it. */
    uint32_t slack = animation->random_rest_steps / 2U;
    uint32_t period = moving + animation->rest_steps + slack;
    uint64_t step = (uint64_t)tick * animation->steps_per_second / JJ2_TICKS_PER_SECOND;
    uint32_t cycle = (uint32_t)(step / period);
    uint32_t delay = slack && cycle ? random_mix(cycle ^ number << 20) % (slack + 1) : 0;
    uint32_t phase = (uint32_t)(step % period);
    if (phase < delay || phase - delay >= moving) {
        return animation->forth_and_back ? 0 : last;
    }
    phase -= delay;
    if (phase <= last) {
        return phase;
    }
    return phase < turn ? last : last - (phase - turn);
}

Jj2Tile jj2_tile_at_tick(const Jj2Level *level, Jj2Tile tile, uint32_t tick)
{
    for (int depth = 0; tile & JJ2_TILE_ANIMATED; depth++) {
        uint32_t number = tile & JJ2_TILE_NUMBER;
        const Jj2TileAnimation *animation = &level->animations[number];
        if (depth == MAX_NESTING || animation->frame_count == 0) {
            return 0;
        }
        Jj2Tile flips = tile & (JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN);
        tile = animation->frames[frame_at_tick(animation, number, tick)] ^ flips;
    }
    return tile;
}
