#include "games/romp/disc/importer.h"

#include <stdlib.h>

enum { SPIKE = 6 };

static void set_rules(Importer *importer)
{
    Kit *kit = &importer->kit;
    About *about = &kit->about;
    int32_t level = importer->level;
    bool is_spike = disc_player_skeleton(level) == SPIKE;
    char title[TITLE_MAX_BYTES];
    char hub[LEVEL_NAME_MAX_BYTES];
    disc_level_title(importer->disc, level, title);
    disc_level_name(DISC_HUB, hub);
    about->title = kit_text(kit, title);
    about->home = level == DISC_HUB ? 0 : kit_text(kit, hub);
    about->flags = ABOUT_FROM_DISC | ABOUT_CONFINED | (level == DISC_HUB ? ABOUT_HARMLESS : 0) |
                   (level == 2 || is_spike ? ABOUT_SOFT_FALLS : 0);
    about->sky_top = about->sky_horizon = 0;
    if (is_spike || level == 6 || level == 9) {
        about->run_factor = level == 9 ? 10 : 20;
        about->walk_factor = 10;
    }
    about->camera_height = level == 4 || level == 15 ? 512
                           : level == 7              ? -1000
                                                     : about->camera_height;
    about->camera_distance = level == 7 ? 6400 : about->camera_distance;
}

static bool convert(Importer *importer, Arena *scratch, Error *error)
{
    static const struct {
        DiscFile file;
        bool (*import)(Importer *importer);
    } steps[] = {
        {DISC_ROOMS, import_rooms},           {DISC_MODELS, import_models},
        {DISC_TEXTURES, import_pictures},     {DISC_COLLISION, import_collision},
        {DISC_PLACEMENTS, import_placements},
    };
    for (DiscFile kind = 0; kind < DISC_KIND_COUNT; kind++) {
        if (!disc_read(importer->disc, kind, importer->level, scratch, &importer->files[kind],
                       error)) {
            return false;
        }
    }
    for (Reader clips = reader_open(importer->files[DISC_CLIPS]); reader_remaining(&clips) >= 4;) {
        importer->census->clips += (uint16_t)reader_u32le(&clips) != UINT16_MAX;
    }
    set_rules(importer);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        importer->at_fault = steps[i].file;
        if (!steps[i].import(importer)) {
            char name[DISC_NAME_MAX_BYTES];
            disc_file_name(importer->at_fault, importer->level, name);
            return error_fail(error, "%s: damaged, or not laid out as Warren expects", name);
        }
    }
    return true;
}

bool disc_import(const Disc *disc, int32_t level, Arena *arena, Playset *playset, Census *census,
                 Error *error)
{
    const char *name = disc->image ? disc->image : DISC_PROGRAM;
    if (!disc_has_level(disc, level)) {
        return error_fail(error, "%s: it has no level %d in a layout that is known", name, level);
    }
    Importer *importer = calloc(1, sizeof *importer);
    if (!importer) {
        return error_fail(error, "%s: out of memory", name);
    }
    importer->disc = disc;
    importer->level = level;
    importer->census = census;
    kit_open(&importer->kit);
    Arena scratch = {0};
    bool done =
        convert(importer, &scratch, error) && kit_finish(&importer->kit, arena, playset, error);
    arena_free(&scratch);
    kit_free(&importer->kit);
    free(importer);
    return done || error_fail_in(error, "%s, level %d", name, level);
}
