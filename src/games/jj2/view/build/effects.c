/* effects.c: how each effect looks at each age. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/view/build/parts.h"

enum {
    LONGEST_TICKS = 105,
    SCORE_TICKS = 56,
    BURST_TICKS = 70,
    DEBRIS_GRAVITY = FIX(0.16),
    DEBRIS_SPIN_TICKS = 24,
};

static const struct {
    Pose pose;
    int16_t rise_pixels, light_pixels;
} puffs[EFFECT_COUNT] = {
    [EFFECT_TWINKLE] = {{JJ2_SPRITE_ITEM_COLLECT_TWINKLE, 28, true}, 0, 0},
    [EFFECT_PUFF] = {{JJ2_SPRITE_AMMO_SMALL_PUFF, 24, true}, 0, 0},
    [EFFECT_DUST] = {{JJ2_SPRITE_AMMO_DUST_CLOUD, 30, true}, 4, 0},
    [EFFECT_SMOKE_RING] = {{JJ2_SPRITE_AMMO_WHITE_SMOKE_RING, 36, true}, 0, 0},
    [EFFECT_SPARK] = {{JJ2_SPRITE_AMMO_TINY_WHITE_BURST, 12, true}, 0, 24},
    [EFFECT_ICE_BURST] = {{JJ2_SPRITE_AMMO_ICE_BURST, 21, true}, 0, 0},
    [EFFECT_BLAST] = {{JJ2_SPRITE_AMMO_RED_BLAST, 36, true}, 0, 80},
    [EFFECT_BIG_BLAST] = {{JJ2_SPRITE_AMMO_BIG_RING_BLAST, 42, true}, 0, 120},
    [EFFECT_SPLASH] = {{JJ2_SPRITE_SHARED_SPLASH, 35, true}, 0, 0},
    [EFFECT_BUBBLE] = {{JJ2_SPRITE_SHARED_BUBBLE_1, 70, true}, 48, 0},
};

/* Pieces are drawn from `kinds` sprites that follow each other in the list. */
static const struct {
    Jj2Sprite first;
    uint8_t kinds, pieces;
} showers[EFFECT_COUNT] = {
    [EFFECT_PLANKS] = {JJ2_SPRITE_ITEM_CRATE_PLANK_1, 2, 7},
    [EFFECT_STAVES] = {JJ2_SPRITE_ITEM_BARREL_STAVE_1, 4, 8},
    [EFFECT_SPLINTERS] = {JJ2_SPRITE_AMMO_AMMO_BOX_SPLINTER_1, 2, 6},
    [EFFECT_ICE_SHARDS] = {JJ2_SPRITE_ITEM_ICE_SHARD_1, 4, 8},
    [EFFECT_FEATHERS] = {JJ2_SPRITE_GREEN_BIRD_FEATHER_1, 3, 6},
    [EFFECT_BONES] = {JJ2_SPRITE_SKELETON_BONE_DEBRIS, 1, 2},
    [EFFECT_SCRAP] = {JJ2_SPRITE_ROBOT_SCRAP_1, 9, 3},
    [EFFECT_TEA_THINGS] = {JJ2_SPRITE_HATTER_TEACUP_DEBRIS, 2, 2},
};

static uint32_t noise_of(const Effect *effect, uint32_t piece)
{
    return random_mix(effect->birth_tick * 64 + piece + (uint32_t)(effect->x * 977 + effect->y));
}

/* Where a piece thrown from the effect is by now. */
static void throw_piece(const Effect *effect, uint32_t noise, int32_t age, int32_t *x, int32_t *y)
{
    Fix xs = (Fix)(noise % (5U * FIX_ONE)) - FIX(2.5);
    Fix ys = -FIX(1.5) - (Fix)(noise / 1021 % (3U * FIX_ONE));
    *x = effect->x + fix_round(xs * age);
    *y = effect->y + fix_round(ys * age + DEBRIS_GRAVITY * age * age / 2);
}

static void draw_shower(DrawContext *context, const Effect *effect, int32_t age)
{
    for (uint32_t piece = 0; piece < showers[effect->kind].pieces; piece++) {
        uint32_t noise = noise_of(effect, piece);
        uint32_t which = (piece + effect->birth_tick) % showers[effect->kind].kinds;
        Pose pose = {showers[effect->kind].first + which, DEBRIS_SPIN_TICKS, false};
        int32_t x = 0;
        int32_t y = 0;
        throw_piece(effect, noise, age, &x, &y);
        jj2_draw_pose(context, &pose, (uint32_t)age + (noise >> 24), x, y)->mirrored = piece & 1;
    }
}

static void draw_tile_debris(DrawContext *context, const Effect *effect, int32_t age)
{
    Jj2DrawList *list = context->list;
    for (uint32_t quarter = 0; quarter < 4 && list->sprite_count < JJ2_DRAW_MAX_SPRITES;
         quarter++) {
        Jj2DrawSprite *piece = &list->sprites[list->sprite_count++];
        *piece =
            (Jj2DrawSprite){.tile = effect->detail & (Jj2Tile)~JJ2_TILE_ANIMATED, .frame = quarter};
        throw_piece(effect, noise_of(effect, quarter), age, &piece->x, &piece->y);
        piece->x += quarter & 1 ? TILE / 4 : -TILE / 4;
        piece->y += quarter & 2 ? TILE / 4 : -TILE / 4;
    }
}

static void draw_burst(DrawContext *context, const Effect *effect, int32_t age)
{
    const ActorDef *def = effect->detail < KIND_COUNT ? jj2_actor_defs[effect->detail] : NULL;
    if (!def || effect->variant / 2 >= def->pose_count || age >= BURST_TICKS) {
        return;
    }
    Jj2DrawSprite *sprite =
        jj2_draw_sprite(context, def->poses[effect->variant / 2].sprite, effect->x, effect->y);
    sprite->on_ground = def->traits & TRAIT_STANDS;
    sprite->mirrored = effect->variant & 1;
    sprite->burst = (age + 1) * FIX_ONE / BURST_TICKS;
}

static void draw_puff(DrawContext *context, const Effect *effect, int32_t age)
{
    const Pose *pose = &puffs[effect->kind].pose;
    if (age < pose->ticks) {
        int32_t y = effect->y - puffs[effect->kind].rise_pixels * age / pose->ticks;
        int32_t light = puffs[effect->kind].light_pixels * (pose->ticks - age) / pose->ticks;
        jj2_draw_pose(context, pose, (uint32_t)age, effect->x, y);
        jj2_draw_light(context, effect->x, y, light / 4, light);
    }
}

static void draw_effect(DrawContext *context, const Effect *effect, int32_t age)
{
    switch (effect->kind) {
    case EFFECT_SCORE:
        if (age < SCORE_TICKS) {
            jj2_draw_score(context, effect->x, effect->y - 16 - age * (2 * SCORE_TICKS - age) / 96,
                           10 * effect->detail);
        }
        break;
    case EFFECT_BURST:
        draw_burst(context, effect, age);
        break;
    case EFFECT_TILE_DEBRIS:
        draw_tile_debris(context, effect, age);
        break;
    default:
        if (showers[effect->kind].pieces > 0) {
            draw_shower(context, effect, age);
        } else {
            draw_puff(context, effect, age);
        }
    }
}

void jj2_draw_effects(DrawContext *context)
{
    const Jj2State *state = context->world->state;
    for (int32_t i = 0; i < MAX_EFFECTS; i++) {
        const Effect *effect = &state->effects[(state->next_effect + i) % MAX_EFFECTS];
        uint32_t age = state->tick - effect->birth_tick;
        if (effect->kind != EFFECT_NONE && age < LONGEST_TICKS) {
            draw_effect(context, effect, (int32_t)age);
        }
    }
}
