/* level_extract.c: a level as a Tiled project, with copies of what it needs to be played there. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "games/jj2/tools/folders/map_project.h"
#include "games/jj2/tools/folders/sprite_palette.h"

#define STEM "level"

typedef struct {
    const ExtractJob *job;
    Error *error;
    bool failed;
} Copier;

/* A file that is there already is left alone: it may be the very one that would be copied. */
static void copy_file(Copier *copier, const char *name, const char *new_name)
{
    const ExtractJob *job = copier->job;
    char target[PATH_MAX_BYTES];
    bool is_there = job->folder && path_join(target, job->folder, new_name) && file_exists(target);
    for (size_t i = 0; i < job->output->list.count; i++) {
        is_there |= text_equal_nocase(job->output->list.items[i].name, new_name);
    }
    Arena scratch = {0};
    FoundFile file;
    if (!is_there && !copier->failed && file_set_has(job->files, name)) {
        copier->failed = !file_set_read(job->files, name, &scratch, &file, copier->error) ||
                         !output_folder_add(job->output, new_name, file.bytes, copier->error);
    }
    arena_free(&scratch);
}

static void copy_tileset(void *context, const char *name, Bytes bytes)
{
    (void)bytes;
    Copier *copier = context;
    const FileEntry *entry = file_set_find(copier->job->files, name);
    if (entry && text_ends_with_nocase(name, ".j2t") &&
        path_may_name_file(path_name(entry->path))) {
        copy_file(copier, name, path_name(entry->path));
    }
}

/* These go by the level's name, so they take the map's. */
static void copy_companions(Copier *copier, const Jj2Stage *stage)
{
    char name[JJ2_FILE_NAME_BYTES];
    char new_name[JJ2_FILE_NAME_BYTES];
    jj2_script_name(copier->job->name, name);
    jj2_script_name(STEM, new_name);
    copy_file(copier, name, new_name);
    for (size_t i = 1; i * JJ2_LAYER_COUNT < stage->layer_count; i++) {
        jj2_side_file_name(copier->job->name, i, name);
        jj2_side_file_name(STEM, i, new_name);
        copy_file(copier, name, new_name);
    }
}

static bool load_and_copy(const ExtractJob *job, Arena *arena, Jj2Stage *stage, Error *error)
{
    Copier copier = {job, error};
    Jj2StageSource source = {job->files, .depends_on = copy_tileset, .context = &copier};
    Error unplayable;
    if (!jj2_stage_load(&source, job->name, arena, stage, &unplayable)) {
        warn_user(job->warnings, "%s; the map shows plain squares for its tiles",
                  unplayable.message);
        *stage = (Jj2Stage){0};
        jj2_fallback_palette(stage->tileset.palette);
    }
    copy_companions(&copier, stage);
    return !copier.failed;
}

bool jj2_extract_level(const ExtractJob *job, Error *error)
{
    Arena arena = {0};
    Jj2Level level;
    Jj2Stage stage;
    MapProject project = {STEM, &level, &stage, .files = job->files, .output = job->output};
    /* The sprites, the music and the next level stay where the level was. */
    char home[PATH_MAX_BYTES];
    if (job->folder && disk_resolve(job->files->places[0].path, home)) {
        project.data_folder = home;
    }
    bool ok = jj2_level_read(job->bytes, &arena, &level, error) &&
              load_and_copy(job, &arena, &stage, error) && map_project_save(&project, error);
    arena_free(&arena);
    return ok;
}
