#include "games/jj2/view/media.h"

#include "base/text.h"
#include "games/jj2/view/stand_in.h"

static const char *const library_names[JJ2_SOURCE_COUNT][2] = {
    [JJ2_FROM_GAME] = {"Anims.j2a", "AnimsSw.j2a"},
    [JJ2_FROM_PLUS] = {"plus.j2a"},
    [JJ2_FROM_BUILTIN] = {"Builtin.j2a"},
};

static const char instead[] = "using built-in sprites and sounds instead";

static bool survey_library(const FoundFile *found, const Warnings *warnings, Jj2MediaSource *source,
                           Error *error)
{
    Jj2Library library;
    if (!jj2_library_open(found->bytes, warnings, &library, error)) {
        return error_fail_in(error, "%s", found->path);
    }
    if (library.edition == JJ2_EDITION_OTHER) {
        return error_fail(error, "%s: %zu sets match no known edition", found->path,
                          library.set_count);
    }
    text_copy(source->path, sizeof source->path, found->path);
    source->edition = library.edition;
    for (size_t i = 0; i < JJ2_MEDIA_MAX_SETS; i++) {
        source->spans[i] = jj2_library_find_set(&library, i);
    }
    return true;
}

static bool open_library(Jj2Media *media, const char *name, Jj2MediaSource *source, Error *error)
{
    FoundFile found;
    bool opened = file_set_read(media->files, name, &source->arena, &found, error) &&
                  survey_library(&found, media->warnings, source, error);
    if (opened && found.place->kind != PLACE_FOLDER) {
        source->kept = found.bytes;
    } else {
        arena_free(&source->arena);
    }
    return opened;
}

/* NULL if there is no such library. */
static Jj2MediaSource *source_of(Jj2Media *media, Jj2SourceKind kind)
{
    Jj2MediaSource *source = &media->sources[kind];
    if (source->tried) {
        return source->open ? source : NULL;
    }
    source->tried = true;
    bool exists = false;
    for (size_t i = 0; i < COUNT_OF(library_names[kind]) && !source->open; i++) {
        const char *name = library_names[kind][i];
        if (name && file_set_has(media->files, name)) {
            exists = true;
            Error error;
            source->open = open_library(media, name, source, &error);
            if (!source->open) {
                warn_user(media->warnings, "%s; %s", error.message, instead);
            }
        }
    }
    if (!exists && kind == JJ2_FROM_GAME) {
        warn_user(media->warnings, "%s: not found; %s", library_names[kind][0], instead);
    }
    return source->open ? source : NULL;
}

void jj2_media_open(Jj2Media *media, const FileSet *files, bool builtin_only,
                    const Warnings *warnings)
{
    media->files = files;
    media->warnings = warnings;
    media->sources[JJ2_FROM_GAME].tried = builtin_only;
    media->sources[JJ2_FROM_PLUS].tried = builtin_only;
    /* Now, so that its absence is reported before play starts. */
    source_of(media, JJ2_FROM_GAME);
}

void jj2_media_close(Jj2Media *media)
{
    for (size_t i = 0; i < JJ2_SOURCE_COUNT; i++) {
        arena_free(&media->sources[i].arena);
    }
    arena_free(&media->arena);
}

static bool read_set(const Jj2MediaSource *source, size_t number, Jj2SetParts part, Arena *arena,
                     Jj2Set *set, Error *error)
{
    FileSpan span = source->spans[number];
    Arena scratch = {0};
    Bytes stored = {source->kept.data ? source->kept.data + span.offset : NULL, span.size};
    bool read = (stored.data || file_read_span(source->path, span, &scratch, &stored, error)) &&
                (jj2_set_read(stored, number, part, arena, set, error) ||
                 error_fail_in(error, "%s", source->path));
    arena_free(&scratch);
    return read;
}

/* Empty if the library lacks it. */
static const Jj2Set *set_of(Jj2Media *media, Jj2MediaSource *source, int number, Jj2SetParts part)
{
    static const Jj2Set empty;
    if (number < 0 || number >= JJ2_MEDIA_MAX_SETS || source->spans[number].size == 0) {
        return &empty;
    }
    Jj2LazySet *lazy = part == JJ2_SET_SPRITES ? &source->sprites[number] : &source->sounds[number];
    if (!lazy->tried) {
        lazy->tried = true;
        Error error;
        if (!read_set(source, (size_t)number, part, &media->arena, &lazy->set, &error)) {
            warn_user(media->warnings, "%s; %s", error.message, instead);
            lazy->set = empty;
        }
    }
    return &lazy->set;
}

static const Jj2Animation *find_in(Jj2Media *media, Jj2SourceKind kind, Jj2Sprite sprite)
{
    /* Most players never need the add-on, so it is not read just to learn that. */
    if (kind == JJ2_FROM_PLUS && jj2_sprite_slot(JJ2_EDITION_PLUS, sprite).set < 0) {
        return NULL;
    }
    Jj2MediaSource *source = source_of(media, kind);
    if (!source) {
        return NULL;
    }
    Jj2Slot slot = jj2_sprite_slot(source->edition, sprite);
    const Jj2Set *set = set_of(media, source, slot.set, JJ2_SET_SPRITES);
    bool there = (size_t)slot.index < set->animation_count;
    return there && set->animations[slot.index].frame_count > 0 ? &set->animations[slot.index]
                                                                : NULL;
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
    const Jj2Animation *animation = find_from(media, JJ2_FROM_GAME, sprite);
    if (animation) {
        return animation;
    }
    /* One hero must not pass for another, but a built-in one may play any part. */
    Jj2SourceKind first = jj2_sprite_is_hero(sprite) ? JJ2_FROM_BUILTIN : JJ2_FROM_GAME;
    Jj2Sprite substitutes[JJ2_MAX_SUBSTITUTES];
    size_t count = jj2_sprite_substitutes(sprite, substitutes);
    for (size_t i = 0; i < count && !animation; i++) {
        animation = find_from(media, first, substitutes[i]);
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

static const Sample *sample_in(Jj2Media *media, Jj2SourceKind kind, Jj2Sound sound)
{
    Jj2MediaSource *source = source_of(media, kind);
    if (!source) {
        return NULL;
    }
    Jj2Slot slot = jj2_sound_slot(source->edition, sound);
    const Jj2Set *set = set_of(media, source, slot.set, JJ2_SET_SAMPLES);
    /* Retail libraries are said to put another sample before this tune. */
    size_t index = sound == JJ2_SOUND_SUGAR_RUSH_TUNE ? set->sample_count - 1 : (size_t)slot.index;
    return index < set->sample_count && set->samples[index].length > 0 ? &set->samples[index]
                                                                       : NULL;
}

/* The game's samples are recorded at full scale, so a few at once would distort. */
static const Sample *with_headroom(const Sample *loud, Arena *arena)
{
    enum { VOLUME_PERCENT = 40 };
    Sample *quiet = ARENA_NEW(arena, Sample, 1);
    uint8_t *points = arena_alloc(arena, loud->length, sizeof(int16_t));
    if (!quiet || !points) {
        return loud;
    }
    *quiet = *loud;
    quiet->bits = 16;
    quiet->points = points;
    for (uint32_t i = 0; i < loud->length; i++, points += sizeof(int16_t)) {
        uint16_t point = (uint16_t)(sample_point(loud, i) * VOLUME_PERCENT / 100);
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
    if (!media->samples[sound]) {
        const Sample *own = sample_in(media, JJ2_FROM_GAME, sound);
        media->samples[sound] =
            own ? with_headroom(own, &media->arena) : sample_in(media, JJ2_FROM_BUILTIN, sound);
    }
    return media->samples[sound];
}
