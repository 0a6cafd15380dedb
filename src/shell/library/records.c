#include "shell/library/records.h"

#include "base/text.h"
#include "runtime/user_folder.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define RECORDS_FILE "records.json"
#define RECORDS_FOLDER "records"

enum { RECORDS_VERSION = 1, RECORDS_MAX_BYTES = 8 << 20, REPLAY_NAME_MAX_BYTES = 64 };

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

Record records_at(const Records *records, size_t index)
{
    const json_t *item = json_array_get(list_of(records), index);
    json_int_t time_us = json_integer_value(json_object_get(item, "time_us"));
    return (Record){
        .key = {text_of(item, "game"), text_of(item, "level"), text_of(item, "options"),
                json_is_true(json_object_get(item, "whole_run")),
                json_is_true(json_object_get(item, "assisted"))},
        .title = text_of(item, "title"),
        .time_us = time_us > 0 ? (uint64_t)time_us : 0,
        .score = (int32_t)json_integer_value(json_object_get(item, "score")),
        .replay = text_of(item, "replay"),
    };
}

/* The count of records if there is none with this key. */
static size_t find_index(Records *records, const RecordKey *key, const Warnings *warnings)
{
    size_t count = records_count(records, warnings);
    for (size_t i = 0; i < count; i++) {
        RecordKey other = records_at(records, i).key;
        if (strcmp(other.game_id, key->game_id) == 0 &&
            text_equal_nocase(other.level, key->level) &&
            strcmp(other.options, key->options) == 0 && other.is_whole_run == key->is_whole_run &&
            other.is_assisted == key->is_assisted) {
            return i;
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

bool records_replay_path(const Record *record, char path[PATH_MAX_BYTES])
{
    char folder[PATH_MAX_BYTES];
    Error no_folder;
    return path_is_plain_name(record->replay) &&
           text_ends_with_nocase(record->replay, REPLAY_ENDING) &&
           user_folder_path(folder, RECORDS_FOLDER, &no_folder) &&
           path_join(path, folder, record->replay) && file_exists(path);
}

static bool write_file(const Records *records, Error *error)
{
    char path[PATH_MAX_BYTES];
    char *text = json_dumps(records->root, JSON_INDENT(1));
    bool done = (text || error_fail(error, RECORDS_FILE ": out of memory")) &&
                user_folder_path(path, "", error) && file_make_folders(path, error) &&
                user_folder_path(path, RECORDS_FILE, error) &&
                file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, error);
    free(text);
    return done;
}

static bool keep_replay(json_t *item, const RecordKey *key, Run *run, Error *error)
{
    char identity[2 * RECORD_OPTIONS_MAX_BYTES];
    text_format(identity, sizeof identity, "%d%d/%s/%s", key->is_whole_run, key->is_assisted,
                key->level, key->options);
    char name[REPLAY_NAME_MAX_BYTES];
    text_format(name, sizeof name, "%s-%016" PRIx64 REPLAY_ENDING, key->game_id,
                (uint64_t)XXH3_64bits(identity, strlen(identity)));
    char folder[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    bool done = user_folder_path(folder, RECORDS_FOLDER, error) &&
                file_make_folders(folder, error) &&
                (path_join(path, folder, name) || error_fail(error, "%s: too long", folder)) &&
                run_write_replay(run, path, error);
    json_object_set_new(item, "replay", json_string(done ? name : ""));
    return done;
}

uint32_t records_offer(Records *records, const Record *result, Run *run, const Warnings *warnings)
{
    /* Another Warren may have set records meanwhile. */
    if (records->root) {
        records_free(records);
    }
    const RecordKey *key = &result->key;
    size_t index = find_index(records, key, warnings);
    Record best = records_at(records, index);
    bool is_faster = result->time_us > 0 && (best.time_us == 0 || result->time_us < best.time_us);
    uint32_t beaten = (is_faster ? BEAT_TIME : 0U) | (result->score > best.score ? BEAT_SCORE : 0U);
    if (beaten && index == records_count(records, warnings)) {
        json_array_append_new(list_of(records),
                              json_pack("{s:s,s:s,s:s,s:b,s:b,s:s}", "game", key->game_id, "level",
                                        key->level, "options", key->options, "whole_run",
                                        key->is_whole_run, "assisted", key->is_assisted, "title",
                                        result->title));
    }
    json_t *item = json_array_get(list_of(records), index);
    if (!beaten || !json_is_object(item)) {
        return 0;
    }
    Error error;
    if (beaten & BEAT_SCORE) {
        json_object_set_new(item, "score", json_integer(result->score));
    }
    if (beaten & BEAT_TIME) {
        json_object_set_new(item, "time_us", json_integer((json_int_t)result->time_us));
    }
    if (beaten & BEAT_TIME && run && !keep_replay(item, key, run, &error)) {
        warn_user(warnings, "%s", error.message);
    }
    if (!write_file(records, &error)) {
        warn_user(warnings, "%s", error.message);
    }
    return beaten;
}

bool records_remove(Records *records, size_t index, Error *error)
{
    char replay[PATH_MAX_BYTES];
    Record record = records_at(records, index);
    bool has_replay = records_replay_path(&record, replay);
    json_array_remove(list_of(records), index);
    bool done = write_file(records, error);
    if (done && has_replay) {
        remove(replay);
    }
    return done;
}

void records_free(Records *records)
{
    json_decref(records->root);
    *records = (Records){0};
}
