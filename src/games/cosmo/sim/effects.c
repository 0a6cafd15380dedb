#include "games/cosmo/sim/effects.h"

#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/palette.h"
#include "games/cosmo/sim/player/player.h"

enum {
    SHARD_REBOUND_AGE = 3,
    SHARD_PEAK_AGE = 8,
    SHARD_OFFSCREEN_AGE = 16,
    SHARD_LAST_AGE = 40,
    SPAWNER_FAST_TICKS = 8,
    SPAWNER_TICKS = 11,
    EXPLOSION_TICKS = 8,
    EXPLOSION_FRAMES = 4,
    GLEAM_FRAMES = 5,
    RAINDROP_TICKS = 20,
};

static const int16_t shard_drifts[SHARD_DRIFTS] = {1, -1, 0, 2, -2};

void cosmo_add_shard(World *world, uint16_t sprite, uint8_t frame, Spot at)
{
    uint8_t *drift = &world->state->persistent.shard_drift;
    *drift = (uint8_t)((*drift + 1U) % COUNT_OF(shard_drifts));
    for (size_t i = 0; i < MAX_SHARDS; i++) {
        Shard *shard = &world->level_state->shards[i];
        if (shard->age == 0) {
            *shard = (Shard){.at = at, .sprite = sprite, .frame = frame, .drift = *drift, .age = 1};
            return;
        }
    }
}

void cosmo_add_spawner(World *world, uint16_t type, Spot at)
{
    for (size_t i = 0; i < MAX_SPAWNERS; i++) {
        Spawner *spawner = &world->level_state->spawners[i];
        if (spawner->type == 0) {
            spawner->at = at;
            spawner->type = type;
            spawner->age = 0;
            return;
        }
    }
}

void cosmo_add_explosion(World *world, Spot at)
{
    for (size_t i = 0; i < MAX_EXPLOSIONS; i++) {
        Explosion *explosion = &world->level_state->explosions[i];
        if (explosion->ticks_left == 0) {
            explosion->at = offset(at, 0, 2);
            explosion->ticks_left = EXPLOSION_TICKS;
            cosmo_play(world, SOUND_EXPLOSION);
            return;
        }
    }
}

void cosmo_add_decoration(World *world, uint16_t sprite, uint8_t frame_count, Spot at,
                          Direction direction, uint8_t plays)
{
    for (size_t i = 0; i < MAX_DECORATIONS; i++) {
        Decoration *decoration = &world->level_state->decorations[i];
        if (decoration->plays_left == 0) {
            *decoration = (Decoration){.at = at,
                                       .sprite = sprite,
                                       .frame_count = frame_count,
                                       .direction = (uint8_t)direction,
                                       .plays_left = plays};
            return;
        }
    }
}

void cosmo_add_burst(World *world, Spot at)
{
    static const struct {
        int16_t dx, dy;
        Direction direction;
    } puffs[] = {
        {1, 0, DIR_DOWN_LEFT}, {3, 0, DIR_DOWN_RIGHT}, {4, -2, DIR_RIGHT},
        {3, -4, DIR_UP_RIGHT}, {1, -4, DIR_UP_LEFT},   {0, -2, DIR_LEFT},
    };
    for (size_t i = 0; i < COUNT_OF(puffs); i++) {
        cosmo_add_decoration(world, SPRITE_BURST, SMOKE_FRAMES,
                             offset(at, puffs[i].dx, puffs[i].dy), puffs[i].direction, 2);
    }
}

static bool shard_is_grounded(const World *world, const Shard *shard)
{
    Size size = frame_size(world, shard->sprite, shard->frame);
    return cosmo_probe(world, DIR_DOWN, size, offset(shard->at, 0, 1)) != WAY_FREE;
}

static void drop_shard(World *world, Shard *shard)
{
    for (int i = 0; i < 2; i++) {
        if (!shard->has_bounced && shard_is_grounded(world, shard)) {
            shard->has_bounced = true;
            shard->age = SHARD_REBOUND_AGE;
            shift(&shard->at, 0, -2);
            cosmo_play(world, SOUND_SHARD);
            return;
        }
        shard->at.y++;
    }
}

static void run_shard(World *world, Shard *shard)
{
    static const int16_t rises[SHARD_PEAK_AGE] = {0, 2, 2, 2, 2, 1, 0, 0};
    Size size = frame_size(world, shard->sprite, shard->frame);
    int32_t drift = shard_drifts[shard->drift];
    Spot beside = offset(shard->at, int_sign(drift), 1);
    if (drift != 0 && cosmo_probe(world, left_if(drift < 0), size, beside) == WAY_FREE) {
        shift(&shard->at, drift, 0);
    }
    if (shard->age < SHARD_PEAK_AGE) {
        shift(&shard->at, 0, -rises[shard->age]);
    } else if (shard->age == SHARD_PEAK_AGE) {
        if (shard_is_grounded(world, shard)) {
            shard->age = SHARD_REBOUND_AGE;
        } else {
            shard->at.y++;
        }
    } else if (shard->age > SHARD_OFFSCREEN_AGE && !in_view(world, size, shard->at)) {
        shard->age = 0;
        return;
    } else {
        drop_shard(world, shard);
    }
    Look look = shard->age == 1 ? LOOK_WHITE : LOOK_FLIPPED;
    cosmo_show(world, shard->sprite, shard->frame, shard->at, look);
    if (++shard->age > SHARD_LAST_AGE) {
        shard->age = 0;
    }
}

static void hatch_spawner(World *world, Spawner *spawner)
{
    cosmo_add_actor(world, spawner->type, spawner->at);
    cosmo_show(world, spawner->type, 0, spawner->at, LOOK_NORMAL);
    spawner->type = 0;
}

/* A spawner is measured and drawn as the sprite that has its type's number, even if the actor that
 * it becomes uses another. */
static void run_spawner(World *world, Spawner *spawner)
{
    Size size = frame_size(world, spawner->type, 0);
    spawner->age++;
    for (int rises = spawner->age <= SPAWNER_FAST_TICKS ? 2 : 1; rises > 0; rises--) {
        if (cosmo_probe(world, DIR_UP, size, offset(spawner->at, 0, -1)) != WAY_FREE) {
            hatch_spawner(world, spawner);
            return;
        }
        spawner->at.y--;
    }
    if (spawner->age >= SPAWNER_TICKS) {
        hatch_spawner(world, spawner);
    } else {
        cosmo_show(world, spawner->type, 0, spawner->at, LOOK_FLIPPED);
    }
}

static void run_weather(World *world)
{
    int32_t dx = draw_below(world, VIEW_WIDTH);
    int32_t dy = draw_below(world, VIEW_HEIGHT);
    Spot gleam = offset(world->level_state->view, dx, dy);
    if (draw_below(world, 2) == 1 && cell_is(world, gleam, ATTR_SLIPPERY)) {
        cosmo_add_decoration(world, SPRITE_ICE_GLEAM, GLEAM_FRAMES, gleam, DIR_NONE, 1);
    }
    Spot drop = offset(world->level_state->view, dx, 1);
    if (world->map->rain && cell_at(world, drop) == CELL_EMPTY) {
        cosmo_add_decoration(world, SPRITE_RAINDROP, 1, drop, DIR_DOWN_LEFT, RAINDROP_TICKS);
    }
}

static void run_explosion(World *world, Explosion *explosion)
{
    uint32_t age = (uint32_t)(EXPLOSION_TICKS - explosion->ticks_left);
    if (age == 0) {
        add_glint(world, offset(explosion->at, 2, -2));
    }
    cosmo_flash_palette(world, age);
    cosmo_show(world, SPRITE_EXPLOSION, age % EXPLOSION_FRAMES, explosion->at, LOOK_NORMAL);
    Spot at = explosion->at;
    Size size = cosmo_blast_box(world, &at);
    cosmo_hurt_if_touching(world, size, at);
    if (--explosion->ticks_left == 0) {
        cosmo_add_decoration(world, SPRITE_LARGE_SMOKE, SMOKE_FRAMES, offset(explosion->at, 1, -1),
                             DIR_UP, 1);
    }
}

static void run_decoration(World *world, Decoration *decoration)
{
    /* Quirk: it is measured by the frame after its last, which belongs to another sprite. */
    Size size = frame_size(world, decoration->sprite, decoration->frame_count);
    if (!in_view(world, size, decoration->at)) {
        decoration->plays_left = 0;
        return;
    }
    Look look = decoration->sprite == SPRITE_ICE_GLEAM ? LOOK_ON_TOP : LOOK_NORMAL;
    cosmo_show(world, decoration->sprite, decoration->frame, decoration->at, look);
    if (decoration->sprite == SPRITE_RAINDROP) {
        shift(&decoration->at, -1, draw_below(world, 3));
    }
    decoration->at = towards(decoration->at, decoration->direction);
    if (++decoration->frame >= decoration->frame_count) {
        decoration->frame = 0;
        decoration->plays_left--;
    }
}

void cosmo_run_effects(World *world)
{
    LevelState *level_state = world->level_state;
    for (int i = 0; i < MAX_SHARDS; i++) {
        if (level_state->shards[i].age > 0) {
            begin_draw_items(world, OWNER_SHARD + i);
            run_shard(world, &level_state->shards[i]);
        }
    }
    for (int i = 0; i < MAX_SPAWNERS; i++) {
        if (level_state->spawners[i].type != 0) {
            begin_draw_items(world, OWNER_SPAWNER + i);
            run_spawner(world, &level_state->spawners[i]);
        }
    }
    run_weather(world);
    for (int i = 0; i < MAX_EXPLOSIONS; i++) {
        if (level_state->explosions[i].ticks_left > 0) {
            begin_draw_items(world, OWNER_EXPLOSION + i);
            run_explosion(world, &level_state->explosions[i]);
        }
    }
    for (int i = 0; i < MAX_DECORATIONS; i++) {
        if (level_state->decorations[i].plays_left > 0) {
            begin_draw_items(world, OWNER_DECORATION + i);
            run_decoration(world, &level_state->decorations[i]);
        }
    }
}
