#include "games/romp/tools/tools.h"

#include "base/deflate.h"
#include "base/text.h"
#include "games/romp/formats/disc/import.h"
#include "games/romp/levels.h"
#include "games/romp/tools/disc_check.h"
#include "games/romp/tools/mistakes.h"
#include "games/romp/tools/pack.h"

static bool claims(const char *name, Bytes bytes)
{
    return text_ends_with_nocase(name, ROMP_LEVEL_ENDING) || romp_level_is_file(bytes) ||
           text_equal_nocase(name, DISC_PROGRAM);
}

static void describe_level(const RompLevel *level, const Facts *facts)
{
    static const char *const controllers[CONTROLLER_COUNT] = {"toddler", "float"};
    static const char *const goals[GOAL_COUNT] = {GOAL_NAMES};
    const LevelInfo *info = level->info;
    facts->text(facts->context, "kind", "Romp level");
    facts->text(facts->context, "title", level_text(level, info->title));
    facts->text(facts->context, "controller", controllers[info->controller]);
    facts->text(facts->context, "goal", goals[info->goal]);
    facts->text(facts->context, "home", level_text(level, info->home));
    facts->text(facts->context, "music", level_text(level, info->music));
    facts->number(facts->context, "columns", info->columns);
    facts->number(facts->context, "rows", info->rows);
    facts->number(facts->context, "placements", level->placement_count);
    facts->number(facts->context, "zones", level->zone_count);
    facts->number(facts->context, "triangles", level->face_count);
    facts->number(facts->context, "pictures", level->picture_count);
}

static bool describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error)
{
    Arena arena = {0};
    RompLevel level;
    bool is_program = text_equal_nocase(name, DISC_PROGRAM);
    bool is_read = is_program ? romp_disc_check_program(bytes, error)
                              : romp_level_read(bytes, &arena, &level, error);
    if (is_read && is_program) {
        facts->text(facts->context, "kind", "program of Rugrats: Search for Reptar (US)");
    } else if (is_read) {
        describe_level(&level, facts);
    }
    if (digest) {
        facts_crc(facts, "file_crc", deflate_crc(0, bytes.data, bytes.size));
    }
    arena_free(&arena);
    return is_read;
}

typedef struct {
    const FileSet *files;
    const char *name;
    const Findings *findings;
    const RompLevel *level;
} Checker;

static void report(const Checker *checker, Severity severity, const char *code, const char *message)
{
    checker->findings->report(checker->findings->context,
                              &(Finding){severity, code, checker->name, .message = message});
}

static void report_mistake(void *context, const Mistake *mistake)
{
    const Checker *checker = context;
    Error text;
    error_set(&text, "%s", mistake->message);
    if (mistake->placement != NONE) {
        Vec at = checker->level->placements[mistake->placement].position;
        error_prefix(&text, "placement %d, at %d, %d, %d", mistake->placement, at.x, at.y, at.z);
    }
    report(checker, FINDING_ERROR, mistake->code, text.message);
}

static void expect_level(const Checker *checker, TextRef text)
{
    const char *name = level_text(checker->level, text);
    if (name[0] && !romp_has_level(checker->files, name)) {
        Error missing;
        error_set(&missing,
                  "it leads to %s, which is not beside it; a built-in level of that name will do",
                  name);
        report(checker, FINDING_WARNING, "missing-level", missing.message);
    }
}

static void check_file(const FileSet *files, const char *name, const Findings *findings)
{
    if (romp_disc_is_file_name(name)) {
        romp_disc_check(files, name, findings);
        return;
    }
    Arena arena = {0};
    FoundFile file;
    RompLevel level;
    Error error;
    Checker checker = {files, name, findings, &level};
    if (file_set_read(files, name, &arena, &file, &error) &&
        romp_level_read(file.bytes, &arena, &level, &error)) {
        romp_level_find_mistakes(&level, report_mistake, &checker);
        expect_level(&checker, level.info->home);
        for (int32_t i = 0; i < level.placement_count; i++) {
            expect_level(&checker, level.placements[i].level);
        }
    } else {
        report(&checker, FINDING_ERROR, "damaged", error.message);
    }
    arena_free(&arena);
}

static void check(const FileSet *files, const char *name, const Findings *findings)
{
    if (name) {
        check_file(files, name, findings);
    }
    for (size_t i = 0; !name && i < files->places[0].entries.count; i++) {
        const char *entry = path_name(files->places[0].entries.names[i]);
        if (claims(entry, (Bytes){0})) {
            check_file(files, entry, findings);
        }
    }
}

static const PackFormat pack_formats[] = {
    {ROMP_LEVEL_ENDING, "a glTF scene (.glb or .gltf), as Blender exports it", romp_pack_level},
    {0},
};

const AssetTools romp_tools = {
    .id = "romp",
    .claims = claims,
    .claims_image = romp_disc_is_image,
    .describe = describe,
    .check = check,
    .pack_formats = pack_formats,
};
