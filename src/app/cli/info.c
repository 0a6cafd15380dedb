/* info.c: `warren info` describes any file that a game or a tool reads. */
#include "app/cli/asset.h"

#include "base/deflate.h"
#include "runtime/replay/run_facts.h"

#include <stdio.h>

static bool describe(const Arguments *arguments, const Asset *asset, const Facts *facts,
                     Error *error)
{
    bool digest = arguments_value(arguments, "digest") != NULL;
    facts->text(facts->context, "file", asset->path);
    facts->text(facts->context, "game", asset->family->id);
    facts->number(facts->context, "bytes", (int64_t)asset->bytes.size);
    if (digest) {
        facts_crc(facts, "file_crc", deflate_crc(0, asset->bytes.data, asset->bytes.size));
    }
    return family_describe(asset->family, asset->name, asset->bytes, digest, facts, error);
}

static bool describe_run(const Arguments *arguments, void *context, const Facts *facts,
                         Error *error)
{
    CommandSearch storage;
    (void)context;
    return run_describe(arguments->operands[0], command_search(arguments, &storage), facts, error);
}

static ExitStatus describe_first(const Arguments *arguments)
{
    bool as_json = arguments_value(arguments, "digest") || arguments_value(arguments, "json");
    if (run_is_recording_path(arguments->operands[0])) {
        return asset_print_facts(arguments, as_json, describe_run, NULL);
    }
    return asset_report(arguments, as_json, describe);
}

/* A file that cannot be read does not stop the rest. */
static ExitStatus run_info(const Arguments *arguments)
{
    ExitStatus status = EXIT_DONE;
    Arguments one = *arguments;
    one.operand_count = 1;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (i > 0) {
            putchar('\n');
        }
        one.operands[0] = arguments->operands[i];
        if (describe_first(&one) != EXIT_DONE) {
            status = EXIT_BAD_INPUT;
        }
    }
    return status;
}

const Command command_info = {
    .name = "info",
    .usage = "FILE... [--json] [--digest]",
    .summary = "Describe a game's file, a replay or a save",
    .details = "The whole file is read, so damage anywhere in it is an error. Find keys by name:\n"
               "more may be added.",
    .min_operands = 1,
    .max_operands = ARGUMENTS_MAX,
    .flags = (const Flag[]){{"json", NULL, "Print one JSON object for each file", 0},
                            {"digest", NULL, "Add CRCs of the decoded content; implies --json", 0},
                            FLAG_DATA,
                            {0}},
    .run = run_info,
};
