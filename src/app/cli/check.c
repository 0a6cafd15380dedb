/* check.c: `warren check` reports damaged and missing files, and mistakes in levels. */
#include "app/cli/asset.h"

#include "base/text.h"
#include "codecs/json.h"

#include <string.h>

enum { MAX_FOLDER_DEPTH = 8, MAX_FAMILIES = 16 };

static const char *const severity_names[] = {
    [FINDING_NOTE] = "note", [FINDING_WARNING] = "warning", [FINDING_ERROR] = "error"};

typedef struct {
    const Arguments *arguments;
    json_t *findings;   /* With --json; otherwise each is printed as it comes. */
    const char *folder; /* Of the files being checked. */
    size_t counts[COUNT_OF(severity_names)];
    size_t file_count;
} Report;

static void print_finding(const char *path, const Finding *finding)
{
    char line[PATH_MAX_BYTES + ERROR_MAX_BYTES];
    char place[32] = "";
    if (finding->has_tile) {
        text_format(place, sizeof place, " (%d, %d)", finding->tile_x, finding->tile_y);
    } else if (finding->line > 0) {
        text_format(place, sizeof place, ":%d", finding->line);
    }
    text_format(line, sizeof line, "%s%s: %s: %s [%s]", path, place,
                severity_names[finding->severity], finding->message, finding->code);
    text_make_printable(line);
    puts(line);
}

static void add_finding(void *context, const Finding *finding)
{
    Report *report = context;
    report->counts[finding->severity]++;
    char path[PATH_MAX_BYTES];
    const char *file = finding->file ? finding->file : "";
    if (path_name(file) != file || strcmp(report->folder, ".") == 0) {
        text_copy(path, sizeof path, file);
    } else {
        path_join(path, report->folder, file);
    }
    if (!report->findings) {
        print_finding(path, finding);
        return;
    }
    json_t *entry = json_pack("{ss ss so so}", "severity", severity_names[finding->severity],
                              "code", finding->code, "file", json_printable(path), "message",
                              json_printable(finding->message));
    if (finding->has_tile) {
        json_object_set_new(entry, "x", json_integer(finding->tile_x));
        json_object_set_new(entry, "y", json_integer(finding->tile_y));
    }
    if (finding->line > 0) {
        json_object_set_new(entry, "line", json_integer(finding->line));
    }
    json_array_append_new(report->findings, entry);
}

/* False if it is no disc image. */
static bool check_image(Report *report, const FileSet *files, const char *name)
{
    const AssetTools *tools = family_of_image(files, name);
    if (tools) {
        report->folder = files->places[0].path;
        report->file_count++;
        tools->check(files, name, &(Findings){report, add_finding});
    }
    return tools != NULL;
}

static bool check_file(Report *report, const char *path, Error *error)
{
    FileSet beside = {0};
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    bool is_image =
        file_set_add(&beside, folder, error) && check_image(report, &beside, path_name(path));
    file_set_free(&beside);
    if (is_image) {
        return true;
    }
    Asset asset;
    bool ok = asset_open(report->arguments, path, &asset, error);
    if (ok) {
        report->folder = asset.files.places[0].path;
        report->file_count++;
        family_check(asset.family, &asset.files, asset.name, &(Findings){report, add_finding});
    }
    asset_close(&asset);
    return ok;
}

static bool is_in_folder(const Place *place, const char *name)
{
    char path[PATH_MAX_BYTES];
    return place->kind == PLACE_FOLDER && path_join(path, place->path, name) &&
           file_is_folder(path);
}

/* Checks the files of the set's first place. A family with a check of its own gets them at once,
 * so that it can say each thing only once. */
static void check_place(Report *report, const FileSet *files)
{
    const Place *place = &files->places[0];
    const Findings findings = {report, add_finding};
    const AssetTools *met[MAX_FAMILIES] = {0};
    report->folder = place->path;
    for (size_t i = 0; i < place->entries.count; i++) {
        const char *name = path_name(place->entries.names[i]);
        if (check_image(report, files, name)) {
            continue;
        }
        Arena arena = {0};
        FoundFile file = {0};
        Error error;
        bool readable =
            !is_in_folder(place, name) && file_set_read(files, name, &arena, &file, &error);
        const AssetTools *tools = is_in_folder(place, name) ? NULL : family_of(name, file.bytes);
        if (tools) {
            report->file_count++;
        }
        if (tools && readable && tools->check && tools->claims(name, file.bytes)) {
            size_t slot = 0;
            while (slot < MAX_FAMILIES - 1 && met[slot] && met[slot] != tools) {
                slot++;
            }
            met[slot] = tools;
        } else if (tools) {
            family_check(tools, files, name, &findings);
        }
        arena_free(&arena);
    }
    for (size_t i = 0; i < MAX_FAMILIES && met[i]; i++) {
        met[i]->check(files, NULL, &findings);
    }
}

/* Links are not followed, so no walk can go round in circles. */
static bool is_real_folder(const char *path)
{
    char target[PATH_MAX_BYTES];
    return file_is_folder(path) && !disk_read_link(path, target);
}

static bool check_folder(Report *report, const char *path, int depth, Error *error)
{
    FileSet files = {0};
    bool ok = asset_add_places(report->arguments, path, &files, error) &&
              asset_add_level_places(&files, error);
    if (ok) {
        check_place(report, &files);
    }
    const Place *place = files.places;
    for (size_t i = 0; ok && place->kind == PLACE_FOLDER && i < place->entries.count; i++) {
        char inner[PATH_MAX_BYTES];
        if (path_join(inner, path, place->entries.names[i]) && is_real_folder(inner)) {
            ok = depth < MAX_FOLDER_DEPTH
                     ? check_folder(report, inner, depth + 1, error)
                     : error_fail(error, "%s: more than %d folders deep", inner, MAX_FOLDER_DEPTH);
        }
    }
    file_set_free(&files);
    return ok;
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void print_totals(const Report *report)
{
    size_t errors = report->counts[FINDING_ERROR];
    size_t warnings = report->counts[FINDING_WARNING];
    size_t notes = report->counts[FINDING_NOTE];
    if (report->findings) {
        json_print(json_pack("{sI sI sI sI sO}", "files", (json_int_t)report->file_count, "errors",
                             (json_int_t)errors, "warnings", (json_int_t)warnings, "notes",
                             (json_int_t)notes, "findings", report->findings));
    } else {
        printf("%zu file%s checked: %zu error%s, %zu warning%s, %zu note%s\n", report->file_count,
               plural(report->file_count), errors, plural(errors), warnings, plural(warnings),
               notes, plural(notes));
    }
}

static ExitStatus run_check(const Arguments *arguments)
{
    char path[PATH_MAX_BYTES];
    text_copy(path, sizeof path, arguments->operands[0]);
    for (size_t end = strlen(path);
         end > path_root_length(path) && path_is_separator(path[end - 1]) && file_is_folder(path);
         end--) {
        path[end - 1] = '\0';
    }
    Report report = {arguments, arguments_value(arguments, "json") ? json_array() : NULL,
                     .folder = "."};
    Error error;
    bool ok = path_is_place(path) ? check_folder(&report, path, 0, &error)
                                  : check_file(&report, path, &error);
    ok = ok && (report.file_count > 0 || error_fail(&error, "%s: it holds no game's files", path));
    if (ok) {
        print_totals(&report);
    }
    json_decref(report.findings);
    if (!ok) {
        return command_fail(&error);
    }
    return report.counts[FINDING_ERROR] > 0 ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command command_check = {
    .name = "check",
    .usage = "PATH [--json]",
    .summary = "Report damaged or missing files, and mistakes in levels",
    .details = "PATH is a file, a zip, or a folder with its subfolders. Places are tiles, counted\n"
               "from (0, 0) at the top left. The exit status is 1 if there is an error; warnings\n"
               "and notes leave it 0.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){{"json", NULL, "Print one JSON object", 0}, FLAG_DATA, {0}},
    .run = run_check,
};
