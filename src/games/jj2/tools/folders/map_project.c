/* map_project.c: the project's own file, with its commands and its lists of choices, and the
 * session that opens the map. */
#include "games/jj2/tools/folders/map_project.h"

#include "base/file_name.h"
#include "base/text.h"
#include "codecs/json.h"
#include "platform/process.h"

#include <string.h>

/* Tiled splits a command's line at quotes, and replaces what follows a percent sign. */
static bool suits_command(const char *path)
{
    return path && !strpbrk(path, "\"%") && file_name_is_utf8(path);
}

static json_t *command(const MapProject *project, const char *name, const char *verb,
                       const char *key)
{
    /* By its path, since a Warren that was only unzipped or built is not on the search path. */
    char program[PATH_MAX_BYTES];
    bool is_found =
        process_find_beside("warren.exe", program) || process_find_beside("warren", program);
    if (!is_found || !suits_command(program)) {
        text_copy(program, sizeof program, "warren");
    }
    Writer arguments = {0};
    writer_printf(&arguments, "%s %%mapfile", verb);
    if (suits_command(project->data_folder)) {
        writer_printf(&arguments, " --data \"%s\"", project->data_folder);
    }
    json_t *entry =
        json_pack("{ss ss ss ss ss sb sb sb}", "name", name, "command", program, "arguments",
                  (const char *)arguments.data, "workingDirectory", "%mappath", "shortcut", key,
                  "enabled", true, "saveBeforeExecute", true, "showOutput", true);
    writer_free(&arguments);
    return entry;
}

static json_t *choices(int id, const char *name, json_t *values)
{
    return json_pack("{si ss ss ss sb so}", "id", id, "name", name, "type", "enum", "storageType",
                     "string", "valuesAsFlags", false, "values", values);
}

static json_t *list_choices(void)
{
    json_t *filters = json_array();
    for (const char *const *name = jj2_event_filter_names; *name; name++) {
        json_array_append_new(filters, json_string(*name));
    }
    const char *names[EVENT_COUNT];
    NameList sorted = {names};
    for (size_t i = 0; i < EVENT_COUNT; i++) {
        if (jj2_event_kinds[i].name) {
            names[sorted.count++] = jj2_event_kinds[i].name;
        }
    }
    name_list_sort(&sorted);
    json_t *events = json_pack("[s]", jj2_event_name(EVENT_NONE).text);
    for (size_t i = 0; i < sorted.count; i++) {
        json_array_append_new(events, json_string(names[i]));
    }
    return json_pack("[ooo]", choices(1, "edition", json_pack("[ss]", "1.23", "1.24")),
                     choices(2, "event", events), choices(3, "only", filters));
}

static bool save_json(const MapProject *project, const char *ending, json_t *value, Error *error)
{
    Writer text = {0};
    json_write(value, &text);
    return output_folder_take(project->output, project->stem, ending, &text, error);
}

/* Tiled counts the layers from the back. */
static json_t *session(const MapProject *project)
{
    const Jj2Layer *layer = &project->level->layers[JJ2_SPRITE_LAYER];
    int32_t start = 0;
    for (int32_t i = layer->width * layer->height - 1; i >= 0; i--) {
        if (event_is_start(event_number(project->level->events[i]))) {
            start = i;
        }
    }
    enum { COLUMNS_AHEAD = 3, ROWS_ABOVE = 3 };
    char map[PATH_MAX_BYTES];
    text_format(map, sizeof map, "%s.tmx", project->stem);
    char own[PATH_MAX_BYTES];
    text_format(own, sizeof own, "%s.tiled-project", project->stem);
    return json_pack("{ss ss s[s] s{s{si si s{si si}}}}", "project", own, "activeFile", map,
                     "openFiles", map, "fileStates", map, "scale", 1, "selectedLayer",
                     JJ2_LAYER_COUNT - 1 - JJ2_SPRITE_LAYER, "viewCenter", "x",
                     (start % layer->width + COLUMNS_AHEAD) * JJ2_TILE_PIXELS, "y",
                     (start / layer->width - ROWS_ABOVE) * JJ2_TILE_PIXELS);
}

bool map_project_save(MapProject *project, Error *error)
{
    /* F5 is taken: it runs the first of the user's own commands. */
    return map_tilesets_save(project, error) && map_palette_save(project, error) &&
           map_save(project, error) &&
           save_json(project, ".tiled-project",
                     json_pack("{s[s] s[ooo] so}", "folders", ".", "commands",
                               command(project, "Play in Warren", "play --desktop", "F6"),
                               command(project, "Check", "check", "F7"),
                               command(project, "Search for a route", "solve", "F8"),
                               "propertyTypes", list_choices()),
                     error) &&
           save_json(project, ".tiled-session", session(project), error);
}
