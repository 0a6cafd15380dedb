/* pack.c: `warren pack` makes a game's file out of ones that ordinary tools save. */
#include "app/cli/asset.h"

#include "base/text.h"
#include "games/registry.h"

#include <stdio.h>

/* Counts through every game's formats in turn. NULL past the last. */
static const PackFormat *format_at(size_t index)
{
    size_t passed = 0;
    for (const AssetTools *const *tools = asset_tools; *tools; tools++) {
        for (const PackFormat *format = (*tools)->pack_formats; format && format->ending;
             format++) {
            if (passed == index) {
                return format;
            }
            passed++;
        }
    }
    return NULL;
}

static const PackFormat *find_format(const char *output)
{
    for (size_t i = 0; format_at(i); i++) {
        if (text_ends_with_nocase(output, format_at(i)->ending)) {
            return format_at(i);
        }
    }
    return NULL;
}

static void print_formats(void)
{
    for (size_t i = 0; format_at(i); i++) {
        printf("For %s, INPUT is %s.\n", format_at(i)->ending, format_at(i)->input);
    }
}

static ExitStatus fail_unknown_ending(const Command *command, const char *output)
{
    Writer endings = {0};
    for (size_t i = 0; format_at(i); i++) {
        writer_printf(&endings, "%s%s", i > 0 ? ", " : "", format_at(i)->ending);
    }
    command_misused(command, "%s must end with one of %s", output,
                    endings.data ? (const char *)endings.data : "");
    writer_free(&endings);
    return EXIT_WRONG_USAGE;
}

static ExitStatus run_pack(const Arguments *arguments)
{
    const char *output = asset_output(arguments);
    if (!output) {
        return EXIT_WRONG_USAGE;
    }
    const PackFormat *format = find_format(output);
    if (!format) {
        return fail_unknown_ending(arguments->command, output);
    }
    Writer file = {0};
    Error error;
    FileSet files = {0};
    PackJob job = {.input = arguments->operands[0],
                   .name = path_name(output),
                   .files = &files,
                   .palette = arguments_value(arguments, "palette"),
                   .matches_colours = arguments_value(arguments, "match-colours") != NULL,
                   .warnings = &command_warnings};
    bool ok = asset_add_places(arguments, NULL, &files, &error) &&
              format->pack(&job, &file, &error) &&
              (!file.failed || error_fail(&error, "%s: out of memory", output)) &&
              file_write(output, writer_bytes(&file), &error);
    if (ok) {
        asset_say("%s: wrote %zu bytes", output, file.size);
    }
    writer_free(&file);
    file_set_free(&files);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_pack = {
    .name = "pack",
    .usage = "INPUT -o FILE",
    .summary = "Make a game's file out of files that ordinary tools save",
    .details = "The ending of FILE tells what to make.",
    .print_details = print_formats,
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"output", "FILE", "The file to write", 'o'},
                            {"palette", "FILE",
                             "Give a tileset this palette: a .gpl, .pal, .act, .png or .j2t", 0},
                            {"match-colours", NULL,
                             "Take the nearest colour for one that is not in the palette", 0},
                            FLAG_FORCE,
                            FLAG_DATA,
                            {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FILE}, {0}},
    .run = run_pack,
};
