/* pack.c: `warren pack` makes a game's file out of ones that ordinary tools save. */
#include "app/cli/asset.h"

#include "base/text.h"
#include "games/romp/tools/gltf/pack.h"
#include "games/jj2/tools/folders/folders.h"

typedef struct {
    const char *ending; /* Of the output, which tells what kind of input to expect. */
    /* Appends the whole file to `out`. Errors name the input file at fault. */
    bool (*pack)(const char *input, const Warnings *warnings, Writer *out, Error *error);
} Packer;

static const Packer packers[] = {
    {".j2a", jj2_pack_library},
    {".j2t", jj2_pack_tileset},
    {".j2l", jj2_pack_level},
    {ROMP_LEVEL_ENDING, gltf_pack_level},
    {0},
};

static ExitStatus fail_unknown_ending(const Command *command, const char *output)
{
    Writer endings = {0};
    writer_printf(&endings, "%s", "");
    for (const Packer *packer = packers; packer->ending; packer++) {
        writer_printf(&endings, "%s%s", packer == packers ? "" : ", ", packer->ending);
    }
    command_misused(command, "%s must end with one of %s", output,
                    endings.failed ? "" : (const char *)endings.data);
    writer_free(&endings);
    return EXIT_WRONG_USAGE;
}

static ExitStatus run_pack(const Arguments *arguments)
{
    const char *output = asset_output(arguments);
    if (!output) {
        return EXIT_WRONG_USAGE;
    }
    const Packer *packer = packers;
    while (packer->ending && !text_ends_with_nocase(output, packer->ending)) {
        packer++;
    }
    if (!packer->ending) {
        return fail_unknown_ending(arguments->command, output);
    }
    Writer file = {0};
    Error error;
    bool ok = packer->pack(arguments->operands[0], &command_warnings, &file, &error) &&
              (!file.failed || error_fail(&error, "%s: out of memory", output)) &&
              file_write(output, writer_bytes(&file), &error);
    if (ok) {
        asset_say("%s: wrote %zu bytes", output, file.size);
    }
    writer_free(&file);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_pack = {
    .name = "pack",
    .usage = "INPUT -o FILE",
    .summary = "Make a game's file out of files that ordinary tools save",
    .details = "The ending of FILE tells what to make. For .j2a, .j2t and .j2l, INPUT is a folder\n"
               "as 'warren extract' writes it; for .j2l it may also be the Tiled map itself.\n"
               "For .romp it is a glTF scene (.glb), as Blender exports it.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"output", "FILE", "The file to write", 'o'}, FLAG_FORCE, {0}},
    .outputs = (const OutputFlag[]){{"output", OUTPUT_GAME_FILE}, {0}},
    .run = run_pack,
};
