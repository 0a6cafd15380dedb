#include "games/jj2/script/media/art.h"

#include "base/array.h"
#include "base/text.h"
#include "games/jj2/sprites/mod.h"

#include <string.h>

typedef struct {
    const LoadRequest *request;
    ScriptArt *art;
    ARRAY_OF(ScriptAnimation) animations;
    ARRAY_OF(ArtFrame) frames;
    bool wants_levels;
    bool failed;
} Loader;

/* One that only 1.23 has goes with the others of its set there. */
static int set_of_sprite(Jj2Sprite sprite)
{
    int in_124 = jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, sprite).set;
    int in_123 = jj2_sprite_slot(JJ2_EDITION_123, sprite).set;
    for (Jj2Sprite other = 0; in_124 < 0 && in_123 >= 0 && other < JJ2_SPRITE_COUNT; other++) {
        if (jj2_sprite_slot(JJ2_EDITION_123, other).set == in_123) {
            in_124 = jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, other).set;
        }
    }
    return in_124 >= 0 ? in_124 : FIRST_PLUS_SET + jj2_sprite_slot(JJ2_EDITION_PLUS, sprite).set;
}

static void add_animation(Loader *loader, const Jj2Animation *animation, Jj2Sprite stands_for)
{
    ScriptAnimation added = {(uint32_t)loader->frames.count, animation->frame_count,
                             (int16_t)animation->frames_per_second};
    loader->failed |= !ARRAY_PUSH(&loader->animations, added);
    for (size_t i = 0; i < animation->frame_count; i++) {
        ArtFrame frame = {animation->frames[i], stands_for};
        loader->failed |= !ARRAY_PUSH(&loader->frames, frame);
    }
}

static void number_sprites(ScriptArt *art)
{
    for (size_t sprite = 0; sprite < JJ2_SPRITE_LIMIT; sprite++) {
        art->sprite_of_animation[sprite] = (uint16_t)sprite;
    }
    for (Jj2Sprite sprite = JJ2_SPRITE_NONE + 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        ArtSet *stock = &art->sets[set_of_sprite(sprite)];
        if (stock->animation_count == 0) {
            stock->first_animation = sprite;
        }
        if (stock->first_animation + stock->animation_count != sprite) {
            continue;
        }
        stock->animation_count++;
        int index = jj2_sprite_slot(JJ2_EDITION_SECRET_FILES, sprite).index;
        if (index >= 0 && (uint32_t)index < stock->animation_count) {
            uint16_t *place = &art->sprite_of_animation[stock->first_animation + (uint32_t)index];
            memmove(place + 1, place, (stock->animation_count - 1 - (size_t)index) * sizeof *place);
            *place = (uint16_t)sprite;
        }
    }
    for (size_t number = 0; number < JJ2_SPRITE_LIMIT; number++) {
        art->animation_of_sprite[art->sprite_of_animation[number]] = (uint16_t)number;
    }
}

static void add_stock_sprites(Loader *loader, Jj2LibrarySource *sources,
                              const Jj2LibraryReader *reader)
{
    static const Jj2Frame no_frame;
    static const Jj2Animation unknown = {.frames = &no_frame, .frame_count = 1};
    number_sprites(loader->art);
    add_animation(loader, &unknown, JJ2_SPRITE_NONE);
    for (size_t number = 1; number < JJ2_SPRITE_COUNT; number++) {
        Jj2Sprite sprite = loader->art->sprite_of_animation[number];
        const Jj2Animation *found = jj2_library_source_animation(&sources[0], sprite, reader);
        /* The view prefers the JJ2+ add-on's picture to a built-in one. */
        if (!found && jj2_sprite_slot(JJ2_EDITION_PLUS, sprite).set < 0) {
            found = jj2_library_source_animation(&sources[1], sprite, reader);
        }
        found = jj2_mod_animation_for_play(reader, &sources[0], sprite, found, JJ2_SEES_PIXELS);
        add_animation(loader, found ? found : &unknown, found ? JJ2_SPRITE_NONE : sprite);
    }
    loader->art->stock_frame_count = (uint32_t)loader->frames.count;
}

/* A script may make any kind of actor, so the rules need every set too. */
static bool load_stock(Loader *loader, Jj2Assets *assets)
{
    const LoadRequest *request = loader->request;
    Jj2LibraryReader reader = {request->files,   request->warnings,
                               request->arena,   request->depends_on,
                               request->context, assets->stage.tileset.palette};
    Jj2LibrarySource *sources = ARENA_NEW(request->arena, Jj2LibrarySource, 2);
    if (!sources) {
        return false;
    }
    if (assets->sprites.has_source) {
        bool wanted[JJ2_SPRITE_COUNT];
        memset(wanted, true, sizeof wanted);
        jj2_sprite_bank_load(&assets->sprites, assets->sprites.kind, wanted, &reader);
        sources[0] = assets->sprites.source;
    }
    /* The built-in library is a part of the program, which a recording need not name. */
    Jj2LibraryReader unrecorded = reader;
    unrecorded.depends_on = NULL;
    jj2_library_source_open(&sources[1], JJ2_FROM_BUILTIN, &unrecorded);
    add_stock_sprites(loader, sources, &reader);
    return true;
}

static bool load_library(Loader *loader, Bytes bytes, ArtFile *file, Error *error)
{
    Arena *arena = loader->request->arena;
    Jj2Library library;
    if (!jj2_library_open(bytes, loader->request->warnings, &library, error)) {
        return false;
    }
    file->sets = ARENA_NEW(arena, ArtSet, library.set_count);
    loader->failed |= !file->sets;
    for (size_t i = 0; !loader->failed && i < library.set_count; i++) {
        Jj2Set set;
        if (!jj2_library_read_set(&library, i, JJ2_SET_SPRITES, arena, &set, error)) {
            return false;
        }
        file->sets[file->set_count++] =
            (ArtSet){(uint32_t)loader->animations.count, (uint32_t)set.animation_count};
        for (size_t j = 0; j < set.animation_count; j++) {
            add_animation(loader, &set.animations[j], JJ2_SPRITE_NONE);
        }
    }
    return true;
}

static bool load_file(Loader *loader, const MemoryFile *source, ArtFile *file, Error *error)
{
    Arena *arena = loader->request->arena;
    if (text_ends_with_nocase(source->name, ".j2a")) {
        return load_library(loader, source->bytes, file, error);
    }
    if (text_ends_with_nocase(source->name, ".png")) {
        PngImage image;
        if (!png_decode(source->bytes, arena, &image, error)) {
            return false;
        }
        file->image = arena_copy(arena, &image, sizeof image);
        loader->failed |= !file->image;
    } else if (text_ends_with_nocase(source->name, ".j2t")) {
        Jj2Tileset tileset;
        if (!jj2_tileset_read(source->bytes, arena, &tileset, error)) {
            return false;
        }
        file->tileset = arena_copy(arena, &tileset, sizeof tileset);
        loader->failed |= !file->tileset;
    } else if (text_ends_with_nocase(source->name, ".j2l") && loader->wants_levels) {
        Jj2Level *level = ARENA_NEW(arena, Jj2Level, 1);
        loader->failed |= !level;
        if (level && !jj2_level_read(source->bytes, arena, level, error)) {
            return false;
        }
        file->level = level;
    }
    return true;
}

static bool has_word_at(Bytes text, size_t at, const char *word)
{
    size_t length = strlen(word);
    return text.size - at >= length && memcmp(text.data + at, word, length) == 0;
}

/* Whether or not the file is there: play must not depend on what is only heard. */
static void note_if_sound(Loader *loader, Bytes quoted)
{
    ScriptArt *art = loader->art;
    char name[JJ2_FILE_NAME_BYTES];
    if (quoted.size >= sizeof name || art->sound_file_count == MAX_SOUND_FILES) {
        return;
    }
    text_format(name, sizeof name, "%.*s", (int)quoted.size, (const char *)quoted.data);
    if (text_ends_with_nocase(name, ".wav")) {
        const char *kept = arena_copy_text(loader->request->arena, name);
        art->sound_files[art->sound_file_count++] = kept;
        loader->failed |= !kept;
    }
}

/* Lists its sound files. True if it may change the masks of tiles. */
static bool survey_source(Loader *loader, Bytes text)
{
    bool changes_masks = false;
    size_t start = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '"' || text.data[i] == '\'') {
            note_if_sound(loader, (Bytes){text.data + start, i - start});
            start = i + 1;
        } else if (text.data[i] == 'j') {
            changes_masks |=
                has_word_at(text, i, "jjMASKMAP") || has_word_at(text, i, "jjTilesFromTileset");
        }
    }
    return changes_masks;
}

bool jj2_script_art_load(Jj2Assets *assets, const LoadRequest *request)
{
    const Scripts *scripts = assets->scripts;
    ScriptArt *art = ARENA_NEW(request->arena, ScriptArt, 1);
    Loader loader = {.request = request, .art = art, .wants_levels = scripts->makes_layers};
    if (!art || !load_stock(&loader, assets)) {
        return false;
    }
    bool changes_masks = false;
    for (size_t i = 0; i < scripts->file_count; i++) {
        Error error;
        if (!load_file(&loader, &scripts->files[i], &art->files[i], &error)) {
            warn_user(request->warnings, "%s: %s", scripts->files[i].name, error.message);
        }
        changes_masks |= survey_source(&loader, scripts->files[i].bytes);
    }
    if (scripts->makes_layers && !jj2_stage_add_spare_layers(&assets->stage, request->arena)) {
        loader.failed = true;
    }
    if (changes_masks) {
        jj2_map_let_masks_change(&assets->map);
    }
    art->animations = arena_copy(request->arena, loader.animations.items,
                                 loader.animations.count * sizeof *art->animations);
    art->frames =
        arena_copy(request->arena, loader.frames.items, loader.frames.count * sizeof *art->frames);
    art->frame_count = (uint32_t)loader.frames.count;
    art->palette_type = as_find_type(scripts->program, "jjPAL");
    ARRAY_FREE(&loader.animations);
    ARRAY_FREE(&loader.frames);
    assets->script_art = art;
    return !loader.failed && art->animations && art->frames;
}

const ArtFile *jj2_script_art_file(const Jj2Assets *assets, Bytes name)
{
    static const ArtFile nothing;
    const MemoryFile *file = jj2_script_file(assets->scripts, name);
    return file ? &assets->script_art->files[file - assets->scripts->files] : &nothing;
}
