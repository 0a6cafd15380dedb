#include "games/romp/view/presenter.h"

#include "base/text.h"
#include "game_api/game.h"
#include "games/romp/formats/level.h"
#include "games/romp/view/sounds.h"

#include <stdlib.h>

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    char title[TITLE_MAX_BYTES];
    char music[LEVEL_NAME_MAX_BYTES];
} Presenter;

static const char builtin_epilogue[] =
    "Everyone came all the way to the Moon, and there is cake enough for a week. It is the best "
    "birthday that anyone has ever had. After this it really will be time for a nap.";

/* A disc's levels have no music, and cannot be won, so only .romp files are presented. */
static void *open_presenter(const PresentationRequest *request, PresentationFacts *facts)
{
    char name[LEVEL_NAME_MAX_BYTES];
    bool has_ending = text_ends_with_nocase(request->first_level, ROMP_LEVEL_ENDING);
    text_format(name, sizeof name, "%s%s", request->first_level,
                has_ending ? "" : ROMP_LEVEL_ENDING);
    Arena scratch = {0};
    FoundFile file;
    RompLevel level;
    Error unplayable; /* Starting the level reports that. */
    bool is_read = file_set_read(request->files, name, &scratch, &file, &unplayable) &&
                   romp_level_read(file.bytes, &scratch, &level, &unplayable);
    Presenter *presenter = is_read ? calloc(1, sizeof *presenter) : NULL;
    if (presenter) {
        presenter->files = request->files;
        presenter->warnings = request->warnings;
        text_copy(presenter->title, sizeof presenter->title, level_text(&level, level.info->title));
        text_make_printable(presenter->title);
        text_copy(presenter->music, sizeof presenter->music, level_text(&level, level.info->music));
        facts->music = presenter->music[0] ? presenter->music : NULL;
        if (level.info->goal == GOAL_LEVELS && presenter->title[0]) {
            facts->episode_title = presenter->title;
        }
        if (request->won_level && file.place->kind == PLACE_MEMORY) {
            facts->epilogue = builtin_epilogue;
        }
    }
    arena_free(&scratch);
    return presenter;
}

static bool open_music(void *opened, const char *name, Music *music)
{
    const Presenter *presenter = opened;
    return romp_music_open(presenter->files, name, presenter->warnings, music);
}

const GamePresentation romp_presentation = {
    .open = open_presenter,
    .close = free,
    .open_music = open_music,
};
