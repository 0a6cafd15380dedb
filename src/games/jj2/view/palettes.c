#include "games/jj2/view/palettes.h"

enum {
    TRANSLUCENT_OPACITY = 140,
    GEM_OPACITY = 208,
    GEM_FIRST_INDEX = 128,
    GEM_STOPS = 5,
    GEM_STEPS_BETWEEN_STOPS = (INK_PALETTE_SIZE - GEM_FIRST_INDEX) / (GEM_STOPS - 1),
};

uint32_t jj2_colour_brightness(Colour colour)
{
    return ((colour >> 16 & 0xFF) * 77 + (colour >> 8 & 0xFF) * 150 + (colour & 0xFF) * 29) >> 8;
}

Colour jj2_colour_frozen(Colour colour)
{
    const Colour deep = 0x103868;
    const Colour middle = 0x78C0F0;
    const Colour bright = 0xF4FCFF;
    uint32_t level = 2 * jj2_colour_brightness(colour);
    return level < OPAQUE ? colour_mix(deep, middle, level)
                          : colour_mix(middle, bright, level - OPAQUE);
}

/* A gem's high indices are brightness, which runs up a ramp from its dark end and on to white. */
static void prepare_gem(Jj2Palette *gem, const uint32_t *palette, int ramp)
{
    const Colour white = palette[JJ2_INDEX_WHITE];
    const Colour stops[GEM_STOPS] = {palette[ramp + 5], palette[ramp + 2], palette[ramp], white,
                                     white};
    for (uint32_t i = 0; i < INK_PALETTE_SIZE - GEM_FIRST_INDEX; i++) {
        const Colour *from = &stops[i / GEM_STEPS_BETWEEN_STOPS];
        uint32_t share = i % GEM_STEPS_BETWEEN_STOPS * OPAQUE / GEM_STEPS_BETWEEN_STOPS;
        gem->entries[GEM_FIRST_INDEX + i] =
            ink_with_opacity(colour_mix(from[0], from[1], share), GEM_OPACITY);
    }
}

static void prepare_recolourings(Jj2Palettes *palettes, const Jj2PlusSettings *plus)
{
    /* The first and last sprite of each, in MLLE's order. */
    static const Jj2Sprite ranges[JJ2_RECOLOURING_COUNT][2] = {
        {JJ2_SPRITE_PINBALL_POINTS_BUMPER, JJ2_SPRITE_PINBALL_POINTS_BUMPER_STRUCK},
        {JJ2_SPRITE_PINBALL_CARROT_BUMPER, JJ2_SPRITE_PINBALL_CARROT_BUMPER_STRUCK},
        {JJ2_SPRITE_CARROT_POLE_TRUNK, JJ2_SPRITE_CARROT_POLE_TRUNK},
        {JJ2_SPRITE_DIAMOND_POLE_TRUNK, JJ2_SPRITE_DIAMOND_POLE_TRUNK},
        {JJ2_SPRITE_PINBALL_LEFT_FLIPPER, JJ2_SPRITE_PINBALL_RIGHT_FLIPPER},
        {JJ2_SPRITE_JUNGLE_POLE_TRUNK, JJ2_SPRITE_JUNGLE_POLE_TRUNK},
        {JJ2_SPRITE_PLUS_SCENERY_LEAF, JJ2_SPRITE_PLUS_SCENERY_LEAF},
        {JJ2_SPRITE_PSYCH_POLE_TRUNK, JJ2_SPRITE_PSYCH_POLE_TRUNK},
        {JJ2_SPRITE_SMALL_TREE_TRUNK, JJ2_SPRITE_SMALL_TREE_TRUNK},
        {JJ2_SPRITE_SNOW_FLAKES, JJ2_SPRITE_SNOW_FLAKES},
        {JJ2_SPRITE_SHARED_BUBBLE_3, JJ2_SPRITE_SHARED_BUBBLE_3},
        {JJ2_SPRITE_BALL_PLATFORM_DECK, JJ2_SPRITE_BALL_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_FRUIT_PLATFORM_DECK, JJ2_SPRITE_FRUIT_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_GRASS_PLATFORM_DECK, JJ2_SPRITE_GRASS_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_PINK_PLATFORM_DECK, JJ2_SPRITE_PINK_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_SONIC_PLATFORM_DECK, JJ2_SPRITE_SONIC_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_SPIKED_PLATFORM_DECK, JJ2_SPRITE_SPIKED_PLATFORM_CHAIN_LINK},
        {JJ2_SPRITE_SPIKED_BALL_BALL, JJ2_SPRITE_SPIKED_BALL_CHAIN_LINK},
        {JJ2_SPRITE_SPIKED_BALL_3D_BALL, JJ2_SPRITE_SPIKED_BALL_3D_CHAIN_LINK},
        {JJ2_SPRITE_SWING_ROPE_ROPE_TEXTURE, JJ2_SPRITE_SWING_ROPE_ROPE_TEXTURE},
    };
    for (size_t i = 0; i < JJ2_RECOLOURING_COUNT; i++) {
        for (Jj2Sprite sprite = ranges[i][0]; sprite <= ranges[i][1]; sprite++) {
            palettes->index_maps[sprite] = plus->recolourings[i];
        }
    }
}

void jj2_palettes_prepare(Jj2Palettes *palettes, const Jj2Stage *stage)
{
    prepare_recolourings(palettes, &stage->plus);
    const uint32_t *palette = stage->tileset.palette;
    for (size_t i = 0; i < INK_PALETTE_SIZE; i++) {
        Colour colour = palette[i];
        uint32_t opacity = i == 0 ? 0 : OPAQUE;
        palettes->plain.entries[i] = ink_with_opacity(colour, opacity);
        palettes->translucent.entries[i] =
            ink_with_opacity(colour, i == 0 ? 0 : TRANSLUCENT_OPACITY);
        palettes->flash.entries[i] = ink_with_opacity(0xFFFFFF, opacity);
        palettes->soft_flash.entries[i] =
            ink_with_opacity(colour_mix(colour, 0xFFFFFF, OPAQUE / 4), opacity);
        palettes->frozen.entries[i] = ink_with_opacity(jj2_colour_frozen(colour), opacity);
        palettes->shaded.entries[i] = ink_with_opacity(colour_mix(colour, 0, OPAQUE / 2), opacity);
    }
    static const uint8_t gem_ramps[JJ2_GEM_COLOURS] = {JJ2_RAMP_PINK, JJ2_RAMP_SEA_GREEN,
                                                       JJ2_RAMP_BLUE, JJ2_RAMP_PURPLE};
    for (size_t i = 0; i < JJ2_GEM_COLOURS; i++) {
        palettes->gems[i] = palettes->plain;
        prepare_gem(&palettes->gems[i], palette, gem_ramps[i]);
    }
}

void jj2_palette_swap_ramp(Jj2Palette *palette, uint8_t ramp, const Jj2Palette *source,
                           uint8_t source_ramp)
{
    for (int i = 0; i < JJ2_RAMP_LENGTH; i++) {
        palette->entries[(uint8_t)(ramp + i)] = source->entries[(uint8_t)(source_ramp + i)];
    }
}

static const Jj2Palette *palette_for_paint(const Jj2Palettes *palettes, const Jj2DrawSprite *sprite,
                                           bool translucent_frame, Jj2Palette *scratch)
{
    const Jj2Palette *usual = translucent_frame ? &palettes->translucent : &palettes->plain;
    switch (sprite->paint) {
    case JJ2_PAINT_PLAIN:
        break;
    case JJ2_PAINT_TRANSLUCENT:
        return &palettes->translucent;
    case JJ2_PAINT_FLASH:
        return palettes->reduced_flashing ? &palettes->soft_flash : &palettes->flash;
    case JJ2_PAINT_FROZEN:
        return &palettes->frozen;
    case JJ2_PAINT_SHADED:
        return &palettes->shaded;
    case JJ2_PAINT_GEM:
        return &palettes->gems[sprite->tint[0] % JJ2_GEM_COLOURS];
    case JJ2_PAINT_FUR:
        *scratch = *usual;
        for (int i = 0; i < JJ2_FUR_RAMPS; i++) {
            jj2_palette_swap_ramp(scratch, (uint8_t)(JJ2_RAMP_GREEN + i * JJ2_RAMP_LENGTH), usual,
                                  sprite->tint[i]);
        }
        return scratch;
    }
    return usual;
}

const Jj2Palette *jj2_palettes_choose(const Jj2Palettes *palettes, const Jj2DrawSprite *sprite,
                                      bool translucent_frame, Jj2Palette *scratch)
{
    const Jj2Palette *palette = palette_for_paint(palettes, sprite, translucent_frame, scratch);
    const uint8_t *index_map = palettes->index_maps[sprite->sprite];
    if (!index_map) {
        return palette;
    }
    Jj2Palette unmapped = *palette;
    loops_best()->expand(scratch->entries, index_map, unmapped.entries, INK_PALETTE_SIZE);
    scratch->entries[0] = INK_CLEAR;
    return scratch;
}
