/* convert.c: `warren convert` writes a game's files in the form that another program plays from. */
#include "app/cli/asset.h"

#include "games/registry.h"

#include <stdio.h>

/* A terminal gets one line that counts up; a log gets a line for each quarter. */
static void show_progress(void *context, size_t done, size_t total)
{
    size_t *shown = context;
    bool is_terminal = disk_is_terminal(stderr);
    size_t step = is_terminal ? 1 : 25;
    size_t percent = total > 0 ? done * 100 / total / step * step : 100;
    if (percent != *shown) {
        *shown = percent;
        fprintf(stderr, "converting: %zu%%%s", percent, is_terminal && percent < 100 ? "\r" : "\n");
    }
}

static void show_note(void *context, const char *message)
{
    (void)context;
    asset_say("%s", message);
}

static bool convert(const Arguments *arguments, const Asset *asset, Writer *out, Error *error)
{
    if (!asset->family->convert) {
        return error_fail(error, "%s: this kind of file does not convert", asset->path);
    }
    size_t shown_percent = 0;
    ConvertJob job = {.files = &asset->files,
                      .name = asset->name,
                      .path = asset->path,
                      .bytes = asset->bytes,
                      .uses_lz4 = arguments_value(arguments, "lz4") != NULL,
                      .keeps_unused = arguments_value(arguments, "all") != NULL,
                      .warnings = &command_warnings,
                      .notes = &(Warnings){.report = show_note},
                      .progress = {show_progress, &shown_percent}};
    if (!asset->family->convert(&job, out, error)) {
        return error_fail_in(error, "%s", asset->path);
    }
    return !out->failed || error_fail(error, "%s: out of memory", asset->path);
}

static void print_conversions(void)
{
    for (const AssetTools *const *tools = asset_tools; *tools; tools++) {
        if ((*tools)->convert_help) {
            puts((*tools)->convert_help);
        }
    }
}

static ExitStatus run_convert(const Arguments *arguments)
{
    const char *output = asset_output(arguments);
    if (!output) {
        return EXIT_WRONG_USAGE;
    }
    Asset asset;
    Writer file = {0};
    Error error;
    bool ok = asset_open(arguments, arguments->operands[0], &asset, &error) &&
              convert(arguments, &asset, &file, &error) &&
              file_write_derived(output, writer_bytes(&file), &error);
    if (ok) {
        asset_say("%s: wrote %zu bytes", output, file.size);
    }
    writer_free(&file);
    asset_close(&asset);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_convert = {
    .name = "convert",
    .usage = "FILE -o OUTPUT [--lz4] [--all]",
    .summary = "Convert a game's files for another program that plays it",
    .details = "The kind of FILE tells what to make.",
    .print_details = print_conversions,
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"output", "OUTPUT", "The file to write", 'o'},
                            {"lz4", NULL, "Code images with LZ4: larger, and quicker to load", 0},
                            {"all", NULL, "Also keep what the other program does not use", 0},
                            FLAG_FORCE,
                            FLAG_DATA,
                            {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FILE}, {0}},
    .run = run_convert,
};
