#include "games/jj2/sprites/library_source.h"

#include "base/text.h"
#include "games/jj2/sprites/set_reading.h"

static const char *const library_names[JJ2_SOURCE_COUNT][2] = {
    [JJ2_FROM_GAME] = {"Anims.j2a", "AnimsSw.j2a"},
    [JJ2_FROM_PLUS] = {"plus.j2a"},
    [JJ2_FROM_BUILTIN] = {"Builtin.j2a"},
};

const char *jj2_library_source_name(Jj2SourceKind kind)
{
    return library_names[kind][0];
}

static bool survey(Jj2LibrarySource *source, const FoundFile *found, const Warnings *warnings,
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
    for (size_t i = 0; i < JJ2_SOURCE_MAX_SETS; i++) {
        source->spans[i] = jj2_library_find_set(&library, i);
    }
    return true;
}

/* Only a file in a folder can be read again a piece at a time. */
static bool keep_bytes(Jj2LibrarySource *source, const FoundFile *found, Arena *arena, Error *error)
{
    if (found->place->kind == PLACE_FOLDER) {
        return true;
    }
    source->kept = found->bytes;
    if (found->place->kind != PLACE_MEMORY) {
        source->kept.data = arena_copy(arena, found->bytes.data, found->bytes.size);
    }
    return source->kept.data || error_fail(error, "%s: out of memory", found->path);
}

void jj2_library_source_open(Jj2LibrarySource *source, Jj2SourceKind kind,
                             const Jj2LibraryReader *reader)
{
    for (size_t i = 0; i < COUNT_OF(library_names[kind]) && !source->open; i++) {
        const char *name = library_names[kind][i];
        if (!name || !file_set_has(reader->files, name)) {
            continue;
        }
        Arena scratch = {0};
        FoundFile found;
        Error error;
        source->exists = true;
        source->open = file_set_read(reader->files, name, &scratch, &found, &error) &&
                       survey(source, &found, reader->warnings, &error) &&
                       keep_bytes(source, &found, reader->arena, &error);
        if (!source->open) {
            jj2_warn_of_damaged_library(reader, &error);
        } else if (reader->depends_on) {
            reader->depends_on(reader->context, name, found.bytes);
        }
        arena_free(&scratch);
    }
}

const Jj2Set *jj2_library_source_set(Jj2LibrarySource *source, int number, Jj2SetParts part,
                                     const Jj2LibraryReader *reader)
{
    static const Jj2Set empty;
    if (!source->open || number < 0 || number >= JJ2_SOURCE_MAX_SETS ||
        source->spans[number].size == 0) {
        return &empty;
    }
    Jj2LazySet *lazy = jj2_lazy_set(source, (size_t)number, part);
    if (!lazy->tried) {
        bool wanted[JJ2_SOURCE_MAX_SETS] = {0};
        wanted[number] = true;
        jj2_read_sets(source, wanted, part, reader);
    }
    return &lazy->set;
}

const Jj2Animation *jj2_library_source_animation(Jj2LibrarySource *source, Jj2Sprite sprite,
                                                 const Jj2LibraryReader *reader)
{
    Jj2Slot slot = jj2_sprite_slot(source->edition, sprite);
    const Jj2Set *set = jj2_library_source_set(source, slot.set, JJ2_SET_SPRITES, reader);
    if ((size_t)slot.index >= set->animation_count ||
        set->animations[slot.index].frame_count == 0) {
        return NULL;
    }
    return &set->animations[slot.index];
}
