/* extract.c: `warren extract` turns a game's file into ones that ordinary tools open. */
#include "app/cli/asset.h"

#include "codecs/output_folder.h"

static bool extract(const Asset *asset, OutputFolder *output, Error *error)
{
    ExtractJob job = {&asset->files, asset->name, asset->bytes, &command_warnings, output};
    return family_extract(asset->family, &job, error) || error_fail_in(error, "%s", asset->path);
}

static ExitStatus run_extract(const Arguments *arguments)
{
    const char *folder = asset_output(arguments);
    if (!folder) {
        return EXIT_WRONG_USAGE;
    }
    Asset asset;
    OutputFolder output = {0};
    Error error;
    bool ok = asset_open(arguments, arguments->operands[0], &asset, &error) &&
              extract(&asset, &output, &error) && output_folder_save(&output, folder, &error);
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
    .flags =
        (const Flag[]){
            {"output", "DIR", "The folder to write into", 'o'}, FLAG_FORCE, FLAG_DATA, {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FOLDER}, {0}},
    .run = run_extract,
};
