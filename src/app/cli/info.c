/* info.c: `warren info` describes any file that a game or a tool reads. */
#include "app/cli/asset.h"

#include "base/deflate.h"
#include "base/text.h"
#include "tools/json.h"

#include <string.h>

static void add_text(void *object, const char *key, const char *value)
{
    json_object_set_new(object, key, json_printable(value));
}

static void add_number(void *object, const char *key, int64_t value)
{
    json_object_set_new(object, key, json_integer(value));
}

static bool describe(const Asset *asset, bool digest, const Facts *facts, Error *error)
{
    facts->text(facts->context, "file", asset->path);
    facts->text(facts->context, "game", asset->family.id);
    facts->number(facts->context, "bytes", (int64_t)asset->bytes.size);
    if (digest) {
        facts_crc(facts, "file_crc", deflate_crc(0, asset->bytes.data, asset->bytes.size));
    }
    return family_describe(asset->family, asset->name, asset->bytes, digest, facts, error) ||
           error_fail_in(error, "%s", asset->path);
}

static void print_lines(json_t *object)
{
    const char *key = NULL;
    json_t *value = NULL;
    int width = 0;
    json_object_foreach(object, key, value)
    {
        width = int_max(width, (int32_t)strlen(key));
    }
    json_object_foreach(object, key, value)
    {
        printf("%s:%*s", key, width + 1 - (int)strlen(key), "");
        if (json_is_string(value)) {
            printf("%s\n", json_string_length(value) ? json_string_value(value) : "-");
        } else {
            printf("%" JSON_INTEGER_FORMAT "\n", json_integer_value(value));
        }
    }
}

static ExitStatus run_info(const Arguments *arguments)
{
    bool digest = arguments_value(arguments, "digest") != NULL;
    json_t *object = json_object();
    Asset asset;
    Error error;
    bool ok = asset_open(arguments, arguments->operands[0], &asset, &error) &&
              describe(&asset, digest, &(Facts){object, add_text, add_number}, &error);
    if (ok && (digest || arguments_value(arguments, "json"))) {
        json_print(json_incref(object));
    } else if (ok) {
        print_lines(object);
    }
    json_decref(object);
    asset_close(&asset);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_info = {
    .name = "info",
    .usage = "FILE [--json] [--digest]",
    .summary = "Describe a game's file",
    .details = "The whole file is read, so damage anywhere in it is an error. Find keys by name:\n"
               "more may be added.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"json", NULL, "Print one JSON object", 0},
                            {"digest", NULL, "Add CRCs of the decoded content; implies --json", 0},
                            {0}},
    .run = run_info,
};
