/* What `warren info` says of each kind of file. Describing one also proves that it can be read. */
#include "audio/music.h"
#include "base/deflate.h"
#include "base/text.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/names.h"
#include "games/cosmo/formats/records.h"
#include "games/cosmo/formats/sounds.h"
#include "games/cosmo/formats/sprite_index.h"
#include "games/cosmo/tools/tools.h"

#include <stdlib.h>

static void say(const Facts *facts, const char *key, const char *value)
{
    facts->text(facts->context, key, value ? value : "");
}

static void count(const Facts *facts, const char *key, uint64_t value)
{
    facts->number(facts->context, key, (int64_t)value);
}

uint8_t cosmo_group_episode(const char *name)
{
    uint8_t episode = 0;
    const char *ending = cosmo_parse_episode_file(name, &episode);
    return ending && (text_equal_nocase(ending, "VOL") || text_equal_nocase(ending, "STN"))
               ? episode
               : 0;
}

bool cosmo_claims(const char *name, Bytes bytes)
{
    (void)bytes;
    uint8_t episode = 0;
    const char *ending = cosmo_parse_episode_file(name, &episode);
    return cosmo_entry_kind(name) != KIND_UNKNOWN || cosmo_group_episode(name) ||
           (ending && (cosmo_is_save_ending(ending) || text_equal_nocase(ending, "CFG")));
}

static bool describe_map(Bytes bytes, const Facts *facts, Error *error)
{
    Arena arena = {0};
    const Map *map = cosmo_map_read(bytes, (Bytes){0}, &arena, error);
    if (map) {
        size_t actors = 0;
        for (size_t i = 0; i < map->placement_count; i++) {
            if (map->placements[i].code >= PLACE_FIRST_ACTOR) {
                actors++;
            }
        }
        count(facts, "width", map->width);
        count(facts, "height", map->height);
        count(facts, "placements", map->placement_count);
        count(facts, "actors", actors);
        say(facts, "backdrop", cosmo_backdrop_name(map->backdrop));
        say(facts, "music", cosmo_music_name(map->music));
        count(facts, "palette_animation", map->palette_animation);
        count(facts, "rain", map->rain);
    }
    arena_free(&arena);
    return map != NULL;
}

static bool describe_entry(EntryKind kind, Bytes bytes, const Facts *facts, Error *error)
{
    SpriteIndex index = {0};
    SpeakerEffect effects[SOUNDS_PER_FILE];
    Bytes keys = {0};
    uint64_t waits = 0;
    bool ok = true;
    say(facts, "kind", cosmo_kind_label(kind));
    switch (kind) {
    case KIND_MAP:
        return describe_map(bytes, facts, error);
    case KIND_SPRITE_INDEX:
        ok = cosmo_index_read(bytes, &index, error);
        count(facts, "sprites", index.sprite_count);
        return ok;
    case KIND_SOUNDS:
        count(facts, "effects", SOUNDS_PER_FILE);
        return cosmo_sounds_read(bytes, effects, error);
    case KIND_DEMO:
        ok = cosmo_demo_read(bytes, &keys, error);
        count(facts, "ticks", keys.size);
        return ok;
    case KIND_MUSIC:
        ok = music_measure_imf(bytes, &waits, error);
        count(facts, "milliseconds", waits * 1000 / MUSIC_RATE_HZ);
        return ok;
    default:
        return cosmo_check_size(kind, bytes, error);
    }
}

static bool describe_entries(const Group *group, const Facts *facts, Error *error)
{
    Writer names = {0};
    size_t maps = 0;
    bool ok = true;
    for (const Entry *entry = group->entries; ok && entry < group->entries + group->count;
         entry++) {
        EntryKind kind = cosmo_entry_kind(entry->name);
        if (kind == KIND_MAP) {
            maps++;
        }
        writer_printf(&names, "%s%s", names.size > 0 ? " " : "", entry->name);
        if (!describe_entry(kind, entry->bytes, &facts_ignored, error)) {
            ok = error_fail_in(error, "%s", entry->name);
        }
    }
    count(facts, "entries", group->count);
    count(facts, "maps", maps);
    say(facts, "names", (const char *)names.data);
    writer_free(&names);
    return ok;
}

static bool describe_group(const char *name, Bytes bytes, const Facts *facts, Error *error)
{
    Group *group = malloc(sizeof *group);
    if (!group) {
        return error_fail(error, "out of memory");
    }
    say(facts, "kind", "group file");
    count(facts, "episode", cosmo_group_episode(name));
    bool ok = cosmo_group_read(name, bytes, group, error) && describe_entries(group, facts, error);
    free(group);
    return ok;
}

static bool describe_saved_game(uint8_t episode, Bytes bytes, const Facts *facts, Error *error)
{
    SavedGame saved;
    if (!cosmo_saved_game_read(bytes, &saved, error)) {
        return false;
    }
    char map[ENTRY_NAME_BYTES];
    cosmo_map_name(episode, saved.level, map);
    say(facts, "kind", "saved game");
    count(facts, "episode", episode);
    count(facts, "level", saved.level);
    say(facts, "map", map);
    count(facts, "score", saved.progress.score);
    count(facts, "stars", saved.progress.stars);
    count(facts, "bombs", saved.progress.bombs);
    count(facts, "health", saved.progress.health);
    count(facts, "health_cells", saved.progress.health_cells);
    return true;
}

static bool describe_settings(Bytes bytes, const Facts *facts, Error *error)
{
    HighScore scores[HIGH_SCORES];
    if (!cosmo_high_scores_read(bytes, scores, error)) {
        return false;
    }
    say(facts, "kind", "settings and high scores");
    count(facts, "best_score", scores[0].score);
    say(facts, "best_name", scores[0].name);
    return true;
}

bool cosmo_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error)
{
    uint8_t episode = 0;
    const char *ending = cosmo_parse_episode_file(name, &episode);
    EntryKind kind = cosmo_entry_kind(name);
    bool ok = false;
    if (kind != KIND_UNKNOWN || !ending) {
        ok = describe_entry(kind, bytes, facts, error);
    } else if (cosmo_group_episode(name)) {
        ok = describe_group(name, bytes, facts, error);
    } else if (cosmo_is_save_ending(ending)) {
        ok = describe_saved_game(episode, bytes, facts, error);
    } else {
        ok = describe_settings(bytes, facts, error);
    }
    if (digest) {
        facts_crc(facts, "file_crc", deflate_crc(0, bytes.data, bytes.size));
    }
    return ok;
}
