/* extract.c: `warren extract` turns a game's file into ones that ordinary tools open. */
#include "app/cli/asset.h"

#include "base/text.h"
#include "codecs/output_folder.h"

#include <string.h>

static bool extract(const Asset *asset, const char *only, const char *folder, OutputFolder *output,
                    Error *error)
{
    ExtractJob job = {&asset->files, asset->name, asset->bytes, &command_warnings,
                      output,        only,        folder};
    return family_extract(asset->family, &job, error) || error_fail_in(error, "%s", asset->path);
}

/* Keeps the files whose names are this, up to their endings. */
static bool keep_only(const Asset *asset, const char *stem, OutputFolder *output, Error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < output->list.count; i++) {
        const char *name = output->list.items[i].name;
        char own[PATH_MAX_BYTES];
        text_format(own, sizeof own, "%.*s", (int)strcspn(name, "."), name);
        if (text_equal_nocase(own, stem)) {
            output->list.items[kept++] = output->list.items[i];
        }
    }
    output->list.count = kept;
    return kept > 0 ||
           error_fail(error, "%s: it has nothing called %s; without --only, every name shows",
                      asset->path, stem);
}

static ExitStatus run_extract(const Arguments *arguments)
{
    const char *folder = asset_output(arguments);
    if (!folder) {
        return EXIT_WRONG_USAGE;
    }
    const char *only = arguments_value(arguments, "only");
    Asset asset;
    OutputFolder output = {0};
    Error error;
    bool ok = asset_open(arguments, arguments->operands[0], &asset, &error) &&
              extract(&asset, only, folder, &output, &error) &&
              (!only || keep_only(&asset, only, &output, &error)) &&
              output_folder_save(&output, folder, &error);
    if (ok) {
        asset_say("%s: wrote %zu file%s", folder, output.list.count,
                  output.list.count == 1 ? "" : "s");
    }
    output_folder_free(&output);
    asset_close(&asset);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_extract = {
    .name = "extract",
    .usage = "FILE -o DIR",
    .summary = "Turn a game's file into PNG, JSON, WAV and Tiled files",
    .details = "Nothing is written unless all of FILE can be read. 'warren pack' goes back.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"output", "DIR", "The folder to write into", 'o'},
                            {"only", "NAME", "Write only this sprite, sound or other part", 0},
                            FLAG_FORCE,
                            FLAG_DATA,
                            {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FOLDER}, {0}},
    .run = run_extract,
};
