#include "codecs/json.h"

#include "base/lines.h"
#include "base/text.h"
#include "codecs/output_folder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAYOUT = JSON_INDENT(2) | JSON_REAL_PRECISION(8) };

json_t *json_printable(const char *text)
{
    char *copy = strdup(text);
    if (!copy) {
        return NULL;
    }
    text_make_printable(copy);
    json_t *string = json_string(copy);
    free(copy);
    return string ? string : json_string("?");
}

static int append(const char *text, size_t size, void *out)
{
    writer_put(out, text, size);
    return 0;
}

void json_write(json_t *value, Writer *out)
{
    out->failed |= !value || json_dump_callback(value, append, out, LAYOUT) != 0;
    writer_u8(out, '\n');
    json_decref(value);
}

void json_print(json_t *value)
{
    json_dumpf(value, stdout, LAYOUT);
    putchar('\n');
    json_decref(value);
}

json_t *json_parse_file(const FoundFile *file, Error *error)
{
    Arena scratch = {0};
    const char *text = lines_decode(file->bytes, &scratch, error);
    json_error_t mistake;
    json_t *root = text ? json_loads(text, JSON_REJECT_DUPLICATES, &mistake) : NULL;
    if (!text) {
        error_prefix(error, "%s", file->path);
    } else if (!root) {
        error_set(error, "%s:%d: %s", file->path, mistake.line, mistake.text);
    } else if (!json_is_object(root)) {
        error_set(error, "%s: expected a JSON object", file->path);
        json_decref(root);
        root = NULL;
    }
    arena_free(&scratch);
    return root;
}

json_t *json_load_inside(const char *folder, const char *name, Arena *arena, const char **path,
                         Error *error)
{
    FoundFile file;
    if (!file_read_inside(folder, name, arena, &file, error)) {
        return NULL;
    }
    *path = file.path;
    return json_parse_file(&file, error);
}

bool json_get_flag(const json_t *object, const char *key, bool *value, Error *error)
{
    const json_t *member = json_object_get(object, key);
    if (member) {
        *value = json_is_true(member);
    }
    return !member || json_is_boolean(member) ||
           error_fail(error, "\"%s\" must be true or false", key);
}

bool json_get_int(const json_t *object, const char *key, int32_t low, int32_t high, int32_t *value,
                  Error *error)
{
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return true;
    }
    double number = json_number_value(member);
    if (!json_is_number(member) || number < low || number > high || number != floor(number)) {
        return error_fail(error, "\"%s\" must be a whole number from %d to %d", key, low, high);
    }
    *value = (int32_t)number;
    return true;
}

const char *json_get_text(const json_t *object, const char *key, const char *fallback)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : fallback;
}
