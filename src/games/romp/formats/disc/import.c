#include "games/romp/formats/disc/importer.h"

#include <stdlib.h>

enum { SPIKE = 6 };

/* The original's code, not its data, sets these for particular levels. */
static void set_rules(Importer *importer)
{
    RompLevelBuilder *builder = &importer->builder;
    LevelInfo *info = &builder->info;
    int32_t level = importer->level;
    bool is_spike = romp_disc_player_skeleton(level) == SPIKE;
    char title[TITLE_MAX_BYTES];
    char hub[LEVEL_NAME_MAX_BYTES];
    romp_disc_level_title(importer->disc, level, title);
    romp_disc_level_name(DISC_HUB, hub);
    info->title = romp_builder_text(builder, title);
    info->home = level == DISC_HUB ? 0 : romp_builder_text(builder, hub);
    info->flags = LEVEL_FROM_DISC | LEVEL_CONFINED | (level == DISC_HUB ? LEVEL_HARMLESS : 0) |
                  (level == 2 || is_spike ? LEVEL_SOFT_FALLS : 0);
    info->sky_top = info->sky_horizon = 0;
    if (is_spike || level == 6 || level == 9) {
        info->run_factor = level == 9 ? 10 : 20;
        info->walk_factor = 10;
    }
    if (level == 4 || level == 15) {
        info->camera_height = 512;
    } else if (level == 7) {
        info->camera_height = -1000;
        info->camera_distance = 6400;
    }
}

static bool convert(Importer *importer, Arena *scratch, Error *error)
{
    static const struct {
        DiscFile file;
        bool (*import)(Importer *importer);
    } steps[] = {
        {DISC_ROOMS, romp_import_rooms},           {DISC_MODELS, romp_import_models},
        {DISC_TEXTURES, romp_import_pictures},     {DISC_COLLISION, romp_import_collision},
        {DISC_PLACEMENTS, romp_import_placements},
    };
    for (DiscFile kind = 0; kind < DISC_KIND_COUNT; kind++) {
        if (!romp_disc_read(importer->disc, kind, importer->level, scratch, &importer->files[kind],
                            error)) {
            return false;
        }
    }
    for (Reader clips = reader_open(importer->files[DISC_CLIPS]); reader_remaining(&clips) >= 4;) {
        if ((uint16_t)reader_u32le(&clips) != UINT16_MAX) {
            importer->stats->clips++;
        }
    }
    set_rules(importer);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        importer->at_fault = steps[i].file;
        if (!steps[i].import(importer)) {
            char name[DISC_NAME_MAX_BYTES];
            romp_disc_file_name(importer->at_fault, importer->level, name);
            return error_fail(error, "%s: damaged, or not laid out as Warren expects", name);
        }
    }
    return true;
}

bool romp_disc_import(const Disc *disc, int32_t number, Arena *arena, RompLevel *level,
                      ImportStats *stats, Error *error)
{
    const char *name = disc->image ? disc->image : DISC_PROGRAM;
    if (!romp_disc_has_level(disc, number)) {
        return error_fail(error, "%s: it has no level %d in a layout that is known", name, number);
    }
    Importer *importer = calloc(1, sizeof *importer);
    if (!importer) {
        return error_fail(error, "%s: out of memory", name);
    }
    importer->disc = disc;
    importer->level = number;
    importer->stats = stats;
    romp_builder_open(&importer->builder);
    Arena scratch = {0};
    bool done = convert(importer, &scratch, error) &&
                romp_builder_finish(&importer->builder, arena, level, error);
    arena_free(&scratch);
    romp_builder_free(&importer->builder);
    free(importer);
    if (!done) {
        return error_fail_in(error, "%s, level %d", name, number);
    }
    return true;
}
