#include "games/jj2/view/stand_in.h"

#include "base/text.h"

#include <string.h>

enum { NAME_MAX_BYTES = 64 };

/* An underscore at each end lets a rule match whole words anywhere in a name. */
static const char *const names[JJ2_SPRITE_COUNT] = {
    [JJ2_SPRITE_NONE] = "_",
#define SPRITE(id, ...) [JJ2_SPRITE_##id] = "_" #id "_",
#include "games/jj2/formats/sprites.def"
#undef SPRITE
};

/* The first row with a word that is in the name decides. Anything else walks. */
static const struct {
    Jj2Shape shape;
    const char *words;
} shape_rules[] = {
    {JJ2_SHAPE_NONE, "FONT MENU CONTINUE GAUGE LOGO INVISIBLE AIM LAMPS ROPE_TEXTURE"},
    {JJ2_SHAPE_TOKEN, "PICKUP ICON HUD RAPID_FIRE TNT_BUNDLE"},
    {JJ2_SHAPE_BIT, "DEBRIS SCRAP SPLINTER STAVE SHARD PLANK FEATHER LINK DOT SPECK FLAKES LEAF"},
    {JJ2_SHAPE_PUFF, "PUFF DUST BLAST BURST SMOKE TWINKLE SPARKLE FLASH POP BUBBLE SPLASH WISP "
                     "EXHAUST DETONATION STARS"},
    {JJ2_SHAPE_BOX, "CRATE BOX MONITOR BARREL BLOCK CAGE CUBE SIGN SIGNPOST BASE"},
    {JJ2_SHAPE_GEM, "GEM"},
    {JJ2_SHAPE_SHOT, "AMMO SHOT FLAME BOMB MISSILE SPELL JET SPIKE BRICK MONKEY_FRUIT MARK"},
    {JJ2_SHAPE_DECK, "DECK FLIPPER"},
    {JJ2_SHAPE_PLANK, "BRIDGE LIZARD_ROTOR"},
    {JJ2_SHAPE_POLE, "TRUNK"},
    {JJ2_SHAPE_BALL, "SPIKED_BALL BOULDER BUMPER FLAIL SHELL"},
    {JJ2_SHAPE_TOKEN, "ITEM FLAG"},
    {JJ2_SHAPE_FLYER, "BAT BEE BEES BIRD BUTTERFLY DRAGONFLY GHOST MOTH RAVEN ROCKET_TURTLE SPARK"},
    {JJ2_SHAPE_FISH, "FISH TUBE_TURTLE"},
    {JJ2_SHAPE_BEAST, "CAT DOG DRAGON HELMUT RAT CRAB_DROP CRAB_LANDING CRAB_SCUTTLE"},
    {JJ2_SHAPE_GIANT, "BILSY BOLLY_HULL BOSS BUBBA DEVIL QUEEN ROBOT TWEEDLE"},
};

/* The same pose of the second will do for the first. */
static const char *const likenesses[][2] = {
    {"_LORI_", "_JAZZ_"},
    {"_SPAZ_", "_JAZZ_"},
    {"_XMAS_", "_"},
    {"_BLUE_BIRD_", "_GREEN_BIRD_"},
    {"_CAT_", "_DOG_"},
    {"_ARCADE_GHOST_", "_SPARK_"},
    {"_SPIKED_BALL_3D_", "_SPIKED_BALL_"},
    {"_PLUS_PATCH_", "_ITEM_"},
    {"_FONT_LARGE_", "_FONT_MEDIUM_"},
    {"_FONT_MEDIUM_", "_FONT_SMALL_"},
    {"_FONT_SMALL_", "_FONT_MEDIUM_"},
};

static bool starts_with(Jj2Sprite sprite, const char *start)
{
    return strncmp(names[sprite], start, strlen(start)) == 0;
}

static bool has_any_word(Jj2Sprite sprite, const char *words)
{
    while (*words) {
        int length = (int)strcspn(words, " ");
        char word[NAME_MAX_BYTES];
        text_format(word, sizeof word, "_%.*s_", length, words);
        if (strstr(names[sprite], word)) {
            return true;
        }
        words += length;
        if (*words == ' ') {
            words++;
        }
    }
    return false;
}

bool jj2_sprite_is_hero(Jj2Sprite sprite)
{
    return starts_with(sprite, "_JAZZ_") || starts_with(sprite, "_SPAZ_") ||
           starts_with(sprite, "_LORI_") || starts_with(sprite, "_HUD_FACE_");
}

Jj2Shape jj2_sprite_shape(Jj2Sprite sprite)
{
    if (starts_with(sprite, "_SPRING_")) {
        return JJ2_SHAPE_PLANK;
    }
    for (size_t i = 0; i < COUNT_OF(shape_rules); i++) {
        if (has_any_word(sprite, shape_rules[i].words)) {
            return shape_rules[i].shape;
        }
    }
    return JJ2_SHAPE_WALKER;
}

static Jj2Sprite find_like(Jj2Sprite sprite)
{
    const char *name = names[sprite];
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        const char *part = strstr(name, likenesses[i][0]);
        if (!part) {
            continue;
        }
        char wanted[NAME_MAX_BYTES];
        text_format(wanted, sizeof wanted, "%.*s%s%s", (int)(part - name), name, likenesses[i][1],
                    part + strlen(likenesses[i][0]));
        for (Jj2Sprite other = 1; other < JJ2_SPRITE_COUNT; other++) {
            if (strcmp(names[other], wanted) == 0) {
                return other;
            }
        }
    }
    return JJ2_SPRITE_NONE;
}

static int set_number(Jj2Sprite sprite)
{
    return jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, sprite).set;
}

size_t jj2_sprite_substitutes(Jj2Sprite sprite, Jj2Sprite substitutes[JJ2_MAX_SUBSTITUTES])
{
    size_t count = 0;
    Jj2Sprite like = find_like(sprite);
    if (like != JJ2_SPRITE_NONE) {
        substitutes[count++] = like;
    }
    if (!jj2_shape_is_creature(jj2_sprite_shape(sprite))) {
        return count;
    }
    if (jj2_sprite_is_hero(sprite)) {
        substitutes[count++] = JJ2_SPRITE_JAZZ_STAND;
        return count;
    }
    int set = set_number(like != JJ2_SPRITE_NONE ? like : sprite);
    for (Jj2Sprite other = 1; other < JJ2_SPRITE_COUNT && count < JJ2_MAX_SUBSTITUTES; other++) {
        if (set >= 0 && set_number(other) == set && other != sprite &&
            jj2_sprite_shape(other) == jj2_sprite_shape(sprite)) {
            substitutes[count++] = other;
        }
    }
    return count;
}
