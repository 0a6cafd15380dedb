#include "shell/library/records.h"

#include "base/text.h"
#include "platform/file_lock.h"
#include "runtime/userdata/user_folder.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RECORDS_FILE "records.json"
#define RECORDS_FOLDER "records"

enum { RECORDS_VERSION = 1, RECORDS_MAX_BYTES = 8 << 20 };

void records_options_text(char text[RECORD_OPTIONS_MAX_BYTES], const Game *game,
                          const Options *options)
{
    text[0] = '\0';
    for (size_t i = 0; i < game->play_options.count; i++) {
        const OptionDef *def = &game->play_options.defs[i];
        if (options->values[i] != def->default_value && !def->needs_company) {
            char value[OPTION_TEXT_MAX_BYTES];
            option_format(def, options->values[i], value);
            size_t used = strlen(text);
            text_format(text + used, RECORD_OPTIONS_MAX_BYTES - used, "%s%s=%s", used ? " " : "",
                        def->name, value);
        }
    }
}

uint64_t records_key_of_level(Session *session, const char *level)
{
    Error unloaded;
    const LoadedLevel *loaded = session_find_level(session, level, &unloaded);
    if (!loaded) {
        return 0;
    }
    for (size_t i = 0; i < loaded->files.count; i++) {
        if (text_equal_nocase(loaded->files.items[i].name, loaded->level.name)) {
            return loaded->identity;
        }
    }
    /* It has no file of its own, so its files are those of other levels too. */
    return text_hash_nocase(loaded->level.name, loaded->identity);
}

static json_t *list_of(const Records *records)
{
    return json_object_get(records->root, "records");
}

static json_t *read_file(const char *path, Error *error)
{
    Arena arena = {0};
    Bytes bytes;
    json_t *root = NULL;
    if (file_read(path, RECORDS_MAX_BYTES, &arena, &bytes, error)) {
        json_error_t mistake;
        root = json_loadb((const char *)bytes.data, bytes.size, 0, &mistake);
        if (!root) {
            error_set(error, "%s:%d: %s", path, mistake.line, mistake.text);
        } else if (!json_is_array(json_object_get(root, "records")) ||
                   json_integer_value(json_object_get(root, "version")) != RECORDS_VERSION) {
            error_set(error, "%s: not a list of records of version %d", path, RECORDS_VERSION);
            json_decref(root);
            root = NULL;
        }
    }
    arena_free(&arena);
    return root;
}

size_t records_count(Records *records, const Warnings *warnings)
{
    char path[PATH_MAX_BYTES];
    Error error;
    if (!records->is_loaded && user_folder_path(path, RECORDS_FILE, &error)) {
        records->root = file_exists(path)
                            ? read_file(path, &error)
                            : json_pack("{s:i,s:[]}", "version", RECORDS_VERSION, "records");
        if (!records->root && file_exists(path)) {
            warn_user(warnings, "%s; no records are kept until it is mended", error.message);
        }
    }
    records->is_loaded = true;
    return json_array_size(list_of(records));
}

static const char *text_of(const json_t *item, const char *name)
{
    const char *text = json_string_value(json_object_get(item, name));
    return text ? text : "";
}

static Record record_of(const json_t *item)
{
    json_int_t time_us = json_integer_value(json_object_get(item, "time_us"));
    return (Record){
        .key = {text_of(item, "game"), strtoull(text_of(item, "content"), NULL, 16),
                (uint32_t)json_integer_value(json_object_get(item, "rules")),
                text_of(item, "options"), json_is_true(json_object_get(item, "whole_run")),
                .is_assisted = json_is_true(json_object_get(item, "assisted"))},
        .level = text_of(item, "level"),
        .title = text_of(item, "title"),
        .time_us = time_us > 0 ? (uint64_t)time_us : 0,
        .score = (int32_t)json_integer_value(json_object_get(item, "score")),
        .replay = text_of(item, "replay"),
    };
}

Record records_at(const Records *records, size_t index)
{
    return record_of(json_array_get(list_of(records), index));
}

typedef struct {
    char text[sizeof "0123456789abcdef"];
} HashText;

static HashText hash_text(uint64_t hash)
{
    HashText hex;
    text_format(hex.text, sizeof hex.text, "%016" PRIx64, hash);
    return hex;
}

/* JSON holds only UTF-8, and a file's name may be any bytes. */
static const char *printable(char copy[LEVEL_NAME_MAX_BYTES], const char *text)
{
    text_copy(copy, LEVEL_NAME_MAX_BYTES, text);
    text_make_printable(copy);
    return copy;
}

static bool met_same_levels(const json_t *item, const RecordKey *key)
{
    for (size_t i = 0; i < key->split_count; i++) {
        const Split *split = &key->splits[i];
        char name[LEVEL_NAME_MAX_BYTES];
        const char *met = text_of(json_object_get(item, "levels"), printable(name, split->level));
        if (met[0] && split->identity != 0 && strcmp(met, hash_text(split->identity).text) != 0) {
            return false;
        }
    }
    return true;
}

static void note_levels_met(json_t *item, const RecordKey *key)
{
    json_t *levels = json_object_get(item, "levels");
    for (size_t i = 0; i < key->split_count; i++) {
        const Split *split = &key->splits[i];
        char name[LEVEL_NAME_MAX_BYTES];
        if (split->identity != 0) {
            json_object_set_new(levels, printable(name, split->level),
                                json_string(hash_text(split->identity).text));
        }
    }
}

static bool is_same_category(const RecordKey *a, const RecordKey *b)
{
    return strcmp(a->game_id, b->game_id) == 0 && strcmp(a->options, b->options) == 0 &&
           a->is_whole_run == b->is_whole_run && a->is_assisted == b->is_assisted;
}

/* The newest that fits, or the count of records if there is none. */
static size_t find_index(Records *records, const RecordKey *key, const Warnings *warnings)
{
    size_t count = records_count(records, warnings);
    for (size_t i = count; i > 0; i--) {
        RecordKey other = records_at(records, i - 1).key;
        if (is_same_category(&other, key) && other.level_key == key->level_key &&
            other.rules_version == key->rules_version &&
            met_same_levels(json_array_get(list_of(records), i - 1), key)) {
            return i - 1;
        }
    }
    return count;
}

bool records_find(Records *records, const RecordKey *key, const Warnings *warnings, Record *record)
{
    size_t index = find_index(records, key, warnings);
    *record = records_at(records, index);
    return index < records_count(records, warnings);
}

uint64_t records_older_time(Records *records, const RecordKey *key, const char *level)
{
    uint64_t best_us = 0;
    for (size_t i = 0; i < records_count(records, NULL); i++) {
        Record other = records_at(records, i);
        if (is_same_category(&other.key, key) && other.key.rules_version != key->rules_version &&
            record_is_of_level(&other, key->level_key, level) && other.time_us > 0 &&
            (best_us == 0 || other.time_us < best_us)) {
            best_us = other.time_us;
        }
    }
    return best_us;
}

bool record_is_of_level(const Record *record, uint64_t level_key, const char *level)
{
    if (record->key.level_key == 0) {
        return text_equal_nocase(record->level, level);
    }
    return record->key.level_key == level_key;
}

static bool find_replay(const Record *record, const char *folder, char path[PATH_MAX_BYTES])
{
    return path_may_name_file(record->replay) &&
           text_ends_with_nocase(record->replay, REPLAY_ENDING) &&
           path_join(path, folder, record->replay) && file_exists(path);
}

bool records_replay_path(const Record *record, char path[PATH_MAX_BYTES])
{
    char folder[PATH_MAX_BYTES];
    Error no_folder;
    return user_folder_path(folder, RECORDS_FOLDER, &no_folder) &&
           find_replay(record, folder, path);
}

/* Another Warren may be changing the file too, so each change is made to a fresh copy of it, under
 * the lock of the user's folder. */
static FileLock lock_and_reload(Records *records)
{
    char folder[PATH_MAX_BYTES];
    Error unmade; /* Then writing the file fails, and says why. */
    FileLock lock = {0};
    if (user_folder_path(folder, "", &unmade) && user_folder_make(folder, &unmade)) {
        lock = file_lock(folder);
    }
    records_free(records);
    return lock;
}

static bool write_file(const Records *records, Error *error)
{
    char path[PATH_MAX_BYTES];
    char *text = json_dumps(records->root, JSON_INDENT(1));
    bool done = (text || error_fail(error, RECORDS_FILE ": out of memory")) &&
                user_folder_path(path, RECORDS_FILE, error) &&
                file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, error);
    free(text);
    return done;
}

/* A record's first replay gets a name that no other has, which its later ones take over. */
static bool choose_replay_path(const Record *best, char path[PATH_MAX_BYTES], Error *error)
{
    if (records_replay_path(best, path)) {
        return true;
    }
    char folder[PATH_MAX_BYTES];
    char stem[PATH_MAX_BYTES];
    return user_folder_path(folder, RECORDS_FOLDER, error) && user_folder_make(folder, error) &&
           (text_format(stem, sizeof stem, "%s/%s-%s" REPLAY_ENDING, folder, best->key.game_id,
                        hash_text(best->key.level_key).text) ||
            error_fail(error, "%s: the path is too long", folder)) &&
           path_find_numbered(path, stem, error);
}

static bool keep_replay(const Records *records, size_t index, Run *run, Error *error)
{
    char path[PATH_MAX_BYTES];
    Record best = records_at(records, index);
    bool done = choose_replay_path(&best, path, error) && run_write_replay(run, path, error);
    json_object_set_new(json_array_get(list_of(records), index), "replay",
                        json_string(done ? path_name(path) : ""));
    return done;
}

static json_t *new_item(const Record *result)
{
    const RecordKey *key = &result->key;
    char level[LEVEL_NAME_MAX_BYTES];
    char title[LEVEL_NAME_MAX_BYTES];
    json_t *item = json_pack(
        "{s:s,s:s,s:s,s:I,s:s,s:b,s:b,s:s}", "game", key->game_id, "level",
        printable(level, result->level), "content", hash_text(key->level_key).text, "rules",
        (json_int_t)key->rules_version, "options", key->options, "whole_run", key->is_whole_run,
        "assisted", key->is_assisted, "title", printable(title, result->title));
    if (key->is_whole_run) {
        json_object_set_new(item, "levels", json_object());
    }
    return item;
}

static uint32_t keep_if_best(Records *records, const Record *result, Run *run,
                             const Warnings *warnings)
{
    const RecordKey *key = &result->key;
    size_t index = find_index(records, key, warnings);
    Record best = records_at(records, index);
    bool is_faster = result->time_us > 0 && (best.time_us == 0 || result->time_us < best.time_us);
    uint32_t beaten = (is_faster ? BEAT_TIME : 0U) | (result->score > best.score ? BEAT_SCORE : 0U);
    if (beaten && index == records_count(records, warnings)) {
        json_array_append_new(list_of(records), new_item(result));
    }
    json_t *item = json_array_get(list_of(records), index);
    if (!beaten || !json_is_object(item)) {
        return 0;
    }
    note_levels_met(item, key);
    Error error;
    if (beaten & BEAT_SCORE) {
        json_object_set_new(item, "score", json_integer(result->score));
    }
    if (beaten & BEAT_TIME) {
        json_object_set_new(item, "time_us", json_integer((json_int_t)result->time_us));
    }
    if (beaten & BEAT_TIME && run && !keep_replay(records, index, run, &error)) {
        warn_user(warnings, "%s", error.message);
    }
    if (!write_file(records, &error)) {
        warn_user(warnings, "%s", error.message);
    }
    return beaten;
}

uint32_t records_offer(Records *records, const Record *result, Run *run, const Warnings *warnings)
{
    FileLock lock = lock_and_reload(records);
    uint32_t beaten = keep_if_best(records, result, run, warnings);
    file_unlock(&lock);
    return beaten;
}

static bool remove_at(Records *records, size_t index, Error *error)
{
    char replay[PATH_MAX_BYTES];
    Record record = records_at(records, index);
    bool has_replay = records_replay_path(&record, replay);
    json_array_remove(list_of(records), index);
    bool done = write_file(records, error);
    if (done && has_replay) {
        disk_remove(replay);
    }
    return done;
}

bool records_remove(Records *records, size_t index, Error *error)
{
    json_t *unwanted = json_incref(json_array_get(list_of(records), index));
    FileLock lock = lock_and_reload(records);
    size_t count = records_count(records, NULL);
    size_t found = 0;
    while (found < count && !json_equal(json_array_get(list_of(records), found), unwanted)) {
        found++;
    }
    bool done = found < count
                    ? remove_at(records, found, error)
                    : error_fail(error, RECORDS_FILE ": that record has changed meanwhile");
    file_unlock(&lock);
    json_decref(unwanted);
    return done;
}

/* Whether two items of a list stand for the same record. */
static bool is_same_record(const json_t *item, const json_t *other)
{
    Record a = record_of(item);
    Record b = record_of(other);
    if (!is_same_category(&a.key, &b.key) || a.key.rules_version != b.key.rules_version ||
        a.key.level_key != b.key.level_key || !record_is_of_level(&a, b.key.level_key, b.level)) {
        return false;
    }
    const char *level;
    json_t *content;
    json_object_foreach(json_object_get(item, "levels"), level, content)
    {
        const json_t *met = json_object_get(json_object_get(other, "levels"), level);
        if (met && !json_equal(met, content)) {
            return false;
        }
    }
    return true;
}

/* Gives `item` a copy of the other record's replay, or none if that did not come along. */
static bool take_replay(json_t *item, const Record *other, const char *folder, Error *error)
{
    char from[PATH_MAX_BYTES];
    char to[PATH_MAX_BYTES] = "";
    bool done = true;
    if (find_replay(other, folder, from)) {
        Arena arena = {0};
        Bytes bytes;
        Record own = record_of(item);
        done = file_read(from, FILE_MAX_BYTES, &arena, &bytes, error) &&
               choose_replay_path(&own, to, error) && file_write(to, bytes, error);
        arena_free(&arena);
    }
    json_object_set_new(item, "replay", json_string(path_name(to)));
    return done;
}

static bool merge_item(json_t *list, json_t *incoming, const char *folder, Error *error)
{
    Record other = record_of(incoming);
    json_t *item = NULL;
    for (size_t i = json_array_size(list); i > 0 && !item; i--) {
        if (is_same_record(json_array_get(list, i - 1), incoming)) {
            item = json_array_get(list, i - 1);
        }
    }
    if (!item) {
        item = json_deep_copy(incoming);
        if (json_array_append_new(list, item) != 0) {
            return error_fail(error, RECORDS_FILE ": out of memory");
        }
        json_object_del(item, "replay"); /* Here, that name may be another record's. */
        return take_replay(item, &other, folder, error);
    }
    Record own = record_of(item);
    json_object_update_missing(json_object_get(item, "levels"),
                               json_object_get(incoming, "levels"));
    if (other.score > own.score) {
        json_object_set_new(item, "score", json_integer(other.score));
    }
    if (other.time_us > 0 && (own.time_us == 0 || other.time_us < own.time_us)) {
        json_object_set_new(item, "time_us", json_integer((json_int_t)other.time_us));
        return take_replay(item, &other, folder, error);
    }
    return true;
}

bool records_merge(Records *records, const char *user_folder, Error *error)
{
    char path[PATH_MAX_BYTES];
    char replays[PATH_MAX_BYTES];
    if (!path_join(path, user_folder, RECORDS_FILE) ||
        !path_join(replays, user_folder, RECORDS_FOLDER)) {
        return error_fail(error, "%s: the path is too long", user_folder);
    }
    Records incoming = {.root = read_file(path, error)};
    if (!incoming.root) {
        return false;
    }
    FileLock lock = lock_and_reload(records);
    records_count(records, NULL);
    bool done = records->root ||
                error_fail(error, "the " RECORDS_FILE " that is here already cannot be read");
    for (size_t i = 0; done && i < json_array_size(list_of(&incoming)); i++) {
        json_t *item = json_array_get(list_of(&incoming), i);
        done = !json_is_object(item) || merge_item(list_of(records), item, replays, error);
    }
    done = done && write_file(records, error);
    file_unlock(&lock);
    records_free(&incoming);
    return done;
}

void records_free(Records *records)
{
    json_decref(records->root);
    *records = (Records){0};
}
