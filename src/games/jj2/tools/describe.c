/* describe.c: the facts that `warren info` gives. Every reader here reads the whole file. */
#include "games/jj2/tools/tools.h"

#include "audio/music.h"
#include "base/text.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/film.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/formats/mlle.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/tools/checker.h"
#include "games/jj2/tools/digest.h"

typedef struct {
    Bytes file;
    bool digest;
    const Facts *facts;
    Arena arena;
    Error *error;
} Describer;

static void say_text(const Describer *d, const char *key, const char *text)
{
    d->facts->text(d->facts->context, key, text);
}

static void say_game_text(const Describer *d, const char *key, const char *text, Jj2TextStyle style)
{
    char utf8[JJ2_UTF8_BYTES(JJ2_EPISODE_TITLE_BYTES)];
    jj2_text_to_utf8(text, style, utf8, sizeof utf8);
    say_text(d, key, utf8);
}

static void say_count(const Describer *d, const char *key, size_t count)
{
    d->facts->number(d->facts->context, key, (int64_t)count);
}

static void say_flag(const Describer *d, const char *key, bool flag)
{
    say_text(d, key, flag ? "yes" : "no");
}

static void say_version(const Describer *d, const char *key, uint32_t version)
{
    char digits[sizeof "0x12345678"];
    text_format(digits, sizeof digits, "0x%X", version);
    say_text(d, key, digits);
}

static void say_art_digest(const Describer *d, Jj2ArtDigest digest)
{
    facts_crc(d->facts, "image_crc", digest.image);
    facts_crc(d->facts, "meta_crc", digest.meta);
    facts_crc(d->facts, "mask_crc", digest.mask);
}

static bool describe_library(Describer *d)
{
    Jj2Library library;
    if (!jj2_library_open(d->file, NULL, &library, d->error)) {
        return false;
    }
    struct {
        size_t sets, animations, frames, samples;
    } totals = {0};
    Jj2ArtDigest digest = {0};
    for (size_t i = 0; i < library.set_count; i++) {
        Jj2Set set;
        if (!jj2_library_read_set(&library, i, JJ2_SET_WHOLE, &d->arena, &set, d->error)) {
            return false;
        }
        totals.sets += set.present;
        totals.animations += set.animation_count;
        totals.samples += set.sample_count;
        for (size_t animation = 0; animation < set.animation_count; animation++) {
            totals.frames += set.animations[animation].frame_count;
        }
        if (d->digest) {
            jj2_digest_add_set(&digest, &set);
        }
        arena_free(&d->arena);
    }
    say_text(d, "kind", "j2a");
    say_text(d, "edition", jj2_edition_name(library.edition));
    say_count(d, "slots", library.set_count);
    say_count(d, "sets", totals.sets);
    say_count(d, "animations", totals.animations);
    say_count(d, "frames", totals.frames);
    say_count(d, "samples", totals.samples);
    if (d->digest) {
        say_art_digest(d, digest);
        facts_crc(d->facts, "sound_crc", digest.sound);
    }
    return true;
}

static bool describe_tileset(Describer *d)
{
    Jj2Tileset tileset;
    if (!jj2_tileset_read(d->file, &d->arena, &tileset, d->error)) {
        return false;
    }
    say_text(d, "kind", "j2t");
    say_game_text(d, "title", tileset.title, JJ2_TEXT_ONE_LINE);
    say_version(d, "version", tileset.version);
    say_text(d, "edition",
             tileset.version == JJ2_TILESET_123   ? "1.23"
             : tileset.version == JJ2_TILESET_124 ? "1.24"
                                                  : "JJ2+");
    say_count(d, "slots", jj2_tileset_capacity(tileset.version));
    say_count(d, "tiles", tileset.tile_count);
    if (d->digest) {
        say_art_digest(d, jj2_digest_tileset(&tileset));
    }
    return true;
}

static void describe_map(const Describer *d, const Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    size_t events = 0;
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        events += (uint8_t)level->events[i] != 0;
    }
    size_t layers = 0;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        layers += level->layers[i].tiles != NULL;
    }
    say_count(d, "width", (size_t)layer->width);
    say_count(d, "height", (size_t)layer->height);
    say_count(d, "layers", layers);
    say_count(d, "events", events);
    say_count(d, "tile_animations", level->animation_count);
}

static bool describe_level(Describer *d)
{
    Jj2Level level;
    Jj2Mlle mlle;
    if (!jj2_level_read(d->file, &d->arena, &level, d->error) ||
        !jj2_mlle_read(level.tail, &d->arena, &mlle, d->error)) {
        return false;
    }
    say_text(d, "kind", "j2l");
    say_game_text(d, "title", level.title, JJ2_TEXT_ONE_LINE);
    say_version(d, "version", level.version);
    say_text(d, "edition", level.version == JJ2_LEVEL_123 ? "1.23" : "1.24");
    say_game_text(d, "tileset", level.tileset, JJ2_TEXT_VERBATIM);
    say_game_text(d, "music", level.music, JJ2_TEXT_VERBATIM);
    say_game_text(d, "next_level", level.next_level, JJ2_TEXT_VERBATIM);
    say_game_text(d, "secret_level", level.secret_level, JJ2_TEXT_VERBATIM);
    describe_map(d, &level);
    say_flag(d, "multiplayer", level.multiplayer);
    say_flag(d, "password", level.has_password);
    say_flag(d, "needs_plus", level.needs_plus);
    if (mlle.version != 0) {
        say_version(d, "mlle_version", mlle.version);
    }
    if (d->digest) {
        Jj2LevelDigest digest = jj2_digest_level(&level);
        facts_crc(d->facts, "tiles_crc", digest.tiles);
        facts_crc(d->facts, "events_crc", digest.events);
        facts_crc(d->facts, "settings_crc", digest.settings);
    }
    return true;
}

static bool describe_episode(Describer *d)
{
    Jj2Episode episode;
    if (!jj2_episode_read(d->file, &d->arena, &episode, d->error)) {
        return false;
    }
    say_text(d, "kind", "j2e");
    say_game_text(d, "title", episode.title, JJ2_TEXT_ONE_LINE);
    say_game_text(d, "first_level", episode.first_level, JJ2_TEXT_VERBATIM);
    say_count(d, "position", episode.position);
    say_flag(d, "needs_full_game", episode.needs_full_game);
    return true;
}

static bool describe_data(Describer *d)
{
    Jj2DataLibrary library;
    if (!jj2_data_open(d->file, &d->arena, &library, d->error)) {
        return false;
    }
    say_text(d, "kind", "j2d");
    say_count(d, "items", library.item_count);
    return true;
}

static bool describe_music(Describer *d)
{
    Reader r = reader_open(d->file);
    bool is_j2b = reader_match(&r, "MUSE", JJ2_TAG_BYTES);
    reader_skip(&r, JJ2_TAG_BYTES);
    if (d->file.size == 0) {
        return jj2_fail_wrong_type(d->file, "tune", d->error);
    }
    Music music;
    if ((is_j2b && !jj2_check_length(d->file, reader_u32le(&r), d->error)) ||
        !music_open_module(d->file, &music, d->error)) {
        return false;
    }
    music.close(music.player);
    say_text(d, "kind", is_j2b ? "j2b" : "module");
    return true;
}

/* Every frame is decoded, since the file's checksum cannot be checked. */
static bool describe_film(Describer *d)
{
    Jj2Film film;
    if (!jj2_film_open(d->file, &film, d->error)) {
        return false;
    }
    bool ok = true;
    while (ok && film.frames_read < film.frame_count) {
        ok = jj2_film_read_frame(&film, d->error);
    }
    if (ok) {
        say_text(d, "kind", "j2v");
        say_count(d, "width", film.width);
        say_count(d, "height", film.height);
        say_count(d, "frames", film.frame_count);
        say_count(d, "frame_ms", film.frame_ms);
    }
    jj2_film_close(&film);
    return ok;
}

bool jj2_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error)
{
    static bool (*const describers[])(Describer *) = {
        [JJ2_FILE_LIBRARY] = describe_library, [JJ2_FILE_TILESET] = describe_tileset,
        [JJ2_FILE_LEVEL] = describe_level,     [JJ2_FILE_EPISODE] = describe_episode,
        [JJ2_FILE_DATA] = describe_data,       [JJ2_FILE_MUSIC] = describe_music,
        [JJ2_FILE_FILM] = describe_film,
    };
    if (jj2_is_script(name)) {
        facts->text(facts->context, "kind", "script");
        return true;
    }
    if (jj2_is_map(name)) {
        facts->text(facts->context, "kind", "map");
        return true;
    }
    Jj2FileKind kind = jj2_file_kind(name, bytes);
    if (kind == JJ2_FILE_UNKNOWN) {
        return jj2_fail_wrong_type(bytes, "file", error);
    }
    Describer d = {.file = bytes, .digest = digest, .facts = facts, .error = error};
    bool ok = describers[kind](&d);
    arena_free(&d.arena);
    return ok;
}
