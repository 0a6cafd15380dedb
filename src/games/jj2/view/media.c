#include "games/jj2/view/media.h"

#include "games/jj2/sprites/mod.h"
#include "games/jj2/view/music.h"
#include "games/jj2/view/stand_in.h"

static Jj2LibrarySource *source_of(Jj2Media *media, Jj2SourceKind kind)
{
    if (!media->tried[kind]) {
        media->tried[kind] = true;
        jj2_library_source_open(&media->sources[kind], kind, &media->reader);
    }
    return &media->sources[kind];
}

void jj2_media_open(Jj2Media *media, const FileSet *files, const Jj2SpriteBank *bank,
                    bool builtin_only, const Warnings *warnings)
{
    media->reader =
        (Jj2LibraryReader){.files = files, .warnings = warnings, .arena = &media->arena};
    media->tried[JJ2_FROM_GAME] = builtin_only;
    media->tried[JJ2_FROM_PLUS] = builtin_only;
    if (bank && bank->has_source) {
        media->sources[bank->kind] = bank->source;
        media->tried[bank->kind] = true;
        media->reader.palette = bank->palette;
    }
    jj2_mod_check_names(&media->reader);
    /* Now, so that its absence is reported before play starts. */
    if (!builtin_only && !source_of(media, JJ2_FROM_GAME)->exists) {
        warn_user(warnings, "%s: not found; using built-in sprites and sounds instead",
                  jj2_library_source_name(JJ2_FROM_GAME));
    }
}

void jj2_media_close(Jj2Media *media)
{
    arena_free(&media->arena);
}

static const Jj2Animation *find_in(Jj2Media *media, Jj2SourceKind kind, Jj2Sprite sprite)
{
    /* Most players never need the add-on, so it is not read just to learn that. */
    if (kind == JJ2_FROM_PLUS && jj2_sprite_slot(JJ2_EDITION_PLUS, sprite).set < 0) {
        return NULL;
    }
    return jj2_library_source_animation(source_of(media, kind), sprite, &media->reader);
}

static const Jj2Animation *find_from(Jj2Media *media, Jj2SourceKind first, Jj2Sprite sprite)
{
    const Jj2Animation *animation = NULL;
    for (Jj2SourceKind kind = first; kind < JJ2_SOURCE_COUNT && !animation; kind++) {
        animation = find_in(media, kind, sprite);
    }
    return animation;
}

static const Jj2Animation *find_or_substitute(Jj2Media *media, Jj2Sprite sprite)
{
    const Jj2Animation *animation =
        jj2_mod_animation(&media->reader, sprite, find_from(media, JJ2_FROM_GAME, sprite));
    if (animation) {
        return animation;
    }
    /* One hero must not pass for another, but a built-in one may play any part. */
    Jj2SourceKind first = jj2_sprite_is_hero(sprite) ? JJ2_FROM_BUILTIN : JJ2_FROM_GAME;
    Jj2Sprite substitutes[JJ2_MAX_SUBSTITUTES];
    size_t count = jj2_sprite_substitutes(sprite, substitutes);
    for (size_t i = 0; i < count && !animation; i++) {
        animation = find_from(media, first, substitutes[i]);
        if (animation && first == JJ2_FROM_GAME) {
            animation = jj2_mod_animation(&media->reader, substitutes[i], animation);
        }
    }
    return animation ? animation : jj2_stand_in_draw(sprite, &media->arena);
}

const Jj2Animation *jj2_media_animation(Jj2Media *media, Jj2Sprite sprite)
{
    static const Jj2Animation nothing;
    if (sprite == JJ2_SPRITE_NONE || sprite >= JJ2_SPRITE_COUNT) {
        return &nothing;
    }
    if (!media->animations[sprite]) {
        const Jj2Animation *animation = find_or_substitute(media, sprite);
        media->animations[sprite] = animation ? animation : &nothing;
    }
    return media->animations[sprite];
}

const Jj2Animation *jj2_media_original_animation(Jj2Media *media, Jj2Sprite sprite)
{
    return find_in(media, JJ2_FROM_GAME, sprite);
}

static const Sample *sample_in(Jj2Media *media, Jj2SourceKind kind, Jj2Sound sound)
{
    Jj2LibrarySource *source = source_of(media, kind);
    Jj2Slot slot = jj2_sound_slot(source->edition, sound);
    const Jj2Set *set = jj2_library_source_set(source, slot.set, JJ2_SET_SAMPLES, &media->reader);
    /* Retail libraries are said to put another sample before this tune. */
    size_t index = sound == JJ2_SOUND_SUGAR_RUSH_TUNE ? set->sample_count - 1 : (size_t)slot.index;
    return index < set->sample_count && set->samples[index].length > 0 ? &set->samples[index]
                                                                       : NULL;
}

static const Sample *with_headroom(const Sample *loud, Arena *arena)
{
    Sample *quiet = ARENA_NEW(arena, Sample, 1);
    uint8_t *points = arena_alloc(arena, loud->length, sizeof(int16_t));
    if (!quiet || !points) {
        return loud;
    }
    *quiet = *loud;
    quiet->bits = 16;
    quiet->points = points;
    for (uint32_t i = 0; i < loud->length; i++, points += sizeof(int16_t)) {
        uint16_t point = (uint16_t)(sample_point(loud, i) * JJ2_SAMPLE_VOLUME_PERCENT / 100);
        points[0] = (uint8_t)point;
        points[1] = (uint8_t)(point >> 8);
    }
    return quiet;
}

const Sample *jj2_media_sample(Jj2Media *media, Jj2Sound sound)
{
    if (sound == JJ2_SOUND_NONE || sound >= JJ2_SOUND_COUNT) {
        return NULL;
    }
    if (!media->has_sought[sound]) {
        media->has_sought[sound] = true;
        const Sample *own = sample_in(media, JJ2_FROM_GAME, sound);
        const Sample *sample = jj2_mod_sample(
            &media->reader, sound, own ? own : sample_in(media, JJ2_FROM_BUILTIN, sound));
        media->samples[sound] = own && sample ? with_headroom(sample, &media->arena) : sample;
    }
    return media->samples[sound];
}
