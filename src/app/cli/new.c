/* new.c: `warren new` starts a level as a Tiled project. */
#include "app/cli/asset.h"
#include "app/cli/open.h"
#include "app/cli/output.h"
#include "base/file_name.h"
#include "base/text.h"
#include "games/registry.h"

#include <string.h>

/* The map is named after its folder, which may be given as "." or with a slash at its end. */
static bool name_project(const char *folder, char name[PATH_MAX_BYTES], Error *error)
{
    char path[PATH_MAX_BYTES];
    if (file_exists(folder) && !file_is_folder(folder)) {
        return error_fail(error, "%s: is a file; name a folder for the project", folder);
    }
    if (!disk_resolve(folder, path)) {
        text_copy(path, sizeof path, folder);
    }
    for (size_t end = strlen(path); end > 0 && path_is_separator(path[end - 1]); end--) {
        path[end - 1] = '\0';
    }
    text_copy(name, PATH_MAX_BYTES, path_name(path));
    size_t most = LEVEL_NAME_MAX_BYTES - sizeof ".tmx";
    return (path_may_name_file(name) && file_name_is_utf8(name) && name[0] != '.' &&
            strlen(name) <= most) ||
           error_fail(error,
                      "%s: the level takes its folder's name, so choose a plain one of at "
                      "most %zu bytes",
                      folder, most);
}

static ExitStatus run_new(const Arguments *arguments)
{
    const AssetTools *const *tools = asset_tools;
    while (*tools && !(*tools)->new_level) {
        tools++;
    }
    char name[PATH_MAX_BYTES];
    char data[PATH_MAX_BYTES];
    const char *given_data = arguments_value(arguments, "data");
    FileSet files = {0};
    OutputFolder output = {0};
    NewJob job = {.files = &files,
                  .folder = arguments->operands[0],
                  .name = name,
                  .tileset = arguments_value(arguments, "tileset"),
                  .data_folder = given_data && disk_resolve(given_data, data) ? data : NULL,
                  .warnings = &command_warnings,
                  .output = &output};
    Error error;
    bool ok = (*tools || error_fail(&error, "no game of this build has a level to start with")) &&
              name_project(job.folder, name, &error) &&
              asset_add_places(arguments, NULL, &files, &error) &&
              search_add_builtin(&files, &error) && (*tools)->new_level(&job, &error) &&
              output_folder_save(&output, job.folder, &error);
    if (ok) {
        char stem[PATH_MAX_BYTES];
        path_join(stem, job.folder, name);
        asset_say("%s: wrote %zu files", job.folder, output.list.count);
        asset_say("Open %s.tiled-project in Tiled, where F6 plays %s.tmx", stem, name);
    }
    output_folder_free(&output);
    file_set_free(&files);
    return ok ? EXIT_DONE : command_fail(&error);
}

const Command command_new = {
    .name = "new",
    .usage = "DIR [--tileset NAME]",
    .summary = "Start a Jazz Jackrabbit 2 level, as a Tiled project",
    .details = "The map is named after DIR, and 'warren play' takes it as it is.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"tileset", "NAME",
                             "A .j2t, by its path or name, or a PNG (default: Starter)", 0},
                            FLAG_FORCE,
                            FLAG_DATA,
                            {0}},
    .outputs = (const OutputFlag[]){{OUTPUT_OPERAND, OUTPUT_GAME_FOLDER}, {0}},
    .run = run_new,
};
