#include "games/cosmo/view/presenter.h"

#include "base/text.h"
#include "games/cosmo/formats/archive.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/names.h"
#include "games/cosmo/formats/pixels.h"
#include "games/cosmo/sim/level_choice.h"

#include <stdlib.h>

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    const Archive *archive;
    bool is_won;
    char title[TITLE_MAX_BYTES];
    uint8_t pixels[PICTURE_HEIGHT][PICTURE_WIDTH];
} Presenter;

static void close_presenter(void *opened)
{
    Presenter *presenter = opened;
    arena_free(&presenter->arena);
    free(presenter);
}

static void *open_presenter(const PresentationRequest *request, PresentationFacts *facts)
{
    Presenter *presenter = calloc(1, sizeof *presenter);
    if (!presenter) {
        return NULL;
    }
    LevelChoice choice;
    Error unplayable; /* Starting the level reports that. */
    if (cosmo_choose_level(request->files, request->first_level, &choice, &unplayable)) {
        presenter->archive =
            cosmo_archive_open(request->files, choice.episode, &presenter->arena, &unplayable);
    }
    if (!presenter->archive) {
        close_presenter(presenter);
        return NULL;
    }
    presenter->files = request->files;
    presenter->warnings = request->warnings;
    presenter->is_won = request->won_level != NULL;
    if (choice.opening == OPENING_TITLE) {
        cosmo_level_title(choice, presenter->title);
        facts->episode_title = presenter->title;
        facts->opens_with_title = true;
    }
    facts->music = cosmo_music_name(MUSIC_TITLE);
    return presenter;
}

static bool open_music(void *opened, const char *name, Music *music)
{
    const Presenter *presenter = opened;
    Arena scratch = {0};
    Entry entry;
    Error error;
    bool is_open =
        cosmo_archive_read(presenter->archive, presenter->files, name, &scratch, &entry, &error) &&
        (music_open_imf(entry.bytes, MUSIC_RATE_HZ, music, &error) ||
         cosmo_entry_fail(&entry, &error));
    if (!is_open) {
        warn_user(presenter->warnings, "%s; going on without it", error.message);
    }
    arena_free(&scratch);
    return is_open;
}

/* The game itself shows these pictures too, and warns then if one is missing. */
static bool draw_art(void *opened, const ArtRequest *request, Artwork *art)
{
    Presenter *presenter = opened;
    if (request->kind != ART_COVER && !(request->kind == ART_ENDING && presenter->is_won)) {
        return false;
    }
    char name[ENTRY_NAME_BYTES];
    text_format(name, sizeof name, "%s%u.MNI", request->kind == ART_COVER ? "TITLE" : "END",
                presenter->archive->episode);
    Arena scratch = {0};
    Entry entry;
    Error absent;
    bool is_there =
        cosmo_archive_read(presenter->archive, presenter->files, name, &scratch, &entry, &absent) &&
        entry.bytes.size >= PICTURE_BYTES &&
        canvas_resize(&art->inks, PICTURE_WIDTH, PICTURE_HEIGHT);
    if (is_there) {
        cosmo_unpack_picture(entry.bytes.data, (uint8_t *)presenter->pixels, PICTURE_WIDTH);
        for (int32_t y = 0; y < PICTURE_HEIGHT; y++) {
            for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
                canvas_row(&art->inks, y)[x] = cosmo_ega_colours[presenter->pixels[y][x]];
            }
        }
        art->pixel_width = 5;
        art->pixel_height = 6;
    }
    arena_free(&scratch);
    return is_there;
}

const GamePresentation cosmo_presentation = {
    .open = open_presenter,
    .close = close_presenter,
    .open_music = open_music,
    .draw_art = draw_art,
};
