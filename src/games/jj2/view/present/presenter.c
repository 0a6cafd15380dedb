#include "games/jj2/view/present/presenter.h"

#include "base/text.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/options.h"
#include "games/jj2/tiled/map_file.h"
#include "games/jj2/view/music.h"

#include <stdlib.h>

#define MENU_TUNE "Menu.j2b"
#define BUILTIN_MENU_TUNE "Clouds.it"

static void read_data_library(Jj2Presenter *presenter, const char *name, Jj2DataLibrary *library)
{
    FoundFile found;
    Error error;
    if (file_set_has(presenter->files, name) &&
        !(file_set_read(presenter->files, name, &presenter->arena, &found, &error) &&
          jj2_data_open(found.bytes, &presenter->arena, library, &error))) {
        warn_user(presenter->warnings, "%s: %s; going on without it", name, error.message);
        *library = (Jj2DataLibrary){0};
    }
}

static const FileEntry *find_level(const FileSet *files, const char *given_name)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(files, given_name, ".j2l", name);
    return file_set_find(files, name);
}

/* A damaged episode is passed over: the catalogue has told of it. */
static void find_episode(Jj2Presenter *presenter, const char *first_level)
{
    const FileSet *files = presenter->files;
    const FileEntry *level = find_level(files, first_level);
    Arena scratch = {0};
    NameList names = {0};
    file_set_list(files, ".j2e", &scratch, &names);
    for (size_t i = 0; level && i < names.count; i++) {
        FoundFile found;
        Jj2Episode episode;
        Error unusable;
        if (file_set_read(files, names.names[i], &scratch, &found, &unusable) &&
            jj2_episode_read(found.bytes, NULL, &episode, &unusable) &&
            find_level(files, episode.first_level) == level &&
            jj2_episode_read(found.bytes, &presenter->arena, &episode, &unusable)) {
            presenter->episode = episode;
            break;
        }
    }
    arena_free(&scratch);
    jj2_text_to_utf8(presenter->episode.title, JJ2_TEXT_ONE_LINE, presenter->episode_title,
                     sizeof presenter->episode_title);
    text_make_printable(presenter->episode_title);
}

static const char *read_epilogue(Jj2Presenter *presenter)
{
    Bytes text;
    Error absent;
    if (!jj2_data_read_item(&presenter->builtin_data, "Text.Ending", &presenter->arena, &text,
                            &absent)) {
        return NULL;
    }
    char *epilogue = arena_copy(&presenter->arena, text.data, text.size);
    if (epilogue) {
        text_make_printable(epilogue);
    }
    return epilogue;
}

static void gather_facts(Jj2Presenter *presenter, const Jj2Level *level, PresentationFacts *facts)
{
    if (presenter->episode_title[0]) {
        facts->episode_title = presenter->episode_title;
    }
    bool has_own_tune = !presenter->is_builtin && file_set_has(presenter->files, MENU_TUNE);
    facts->music = has_own_tune ? MENU_TUNE : BUILTIN_MENU_TUNE;
    facts->leading_options = 1U << OPTION_CHARACTER | 1U << OPTION_DIFFICULTY;
    if (presenter->is_builtin) {
        facts->choice_names = jj2_builtin_heroes;
        facts->epilogue = presenter->ends_episode ? read_epilogue(presenter) : NULL;
        return;
    }
    /* Inferred from the names: "ending" leads to the film, and "endepis" back to the menu. */
    bool leads_to_film = text_equal_nocase(level->next_level, "ending") ||
                         text_equal_nocase(level->next_level, "ending.j2l");
    for (FilmKind kind = 0; kind <= FILM_ENDING; kind++) {
        bool is_due = kind != FILM_ENDING || (presenter->ends_episode && leads_to_film);
        if (is_due && jj2_presenter_has_film(presenter, kind)) {
            facts->films |= 1U << kind;
        }
    }
}

static void *open_presenter(const PresentationRequest *request, PresentationFacts *facts)
{
    Arena scratch = {0};
    Jj2Stage *stage = ARENA_NEW(&scratch, Jj2Stage, 1);
    const char *level = request->won_level ? request->won_level : request->first_level;
    Error unplayable; /* Starting the level reports that, and any missing sprites. */
    bool is_loaded = stage && jj2_stage_open(&(Jj2StageSource){.files = request->files}, level,
                                             &scratch, stage, &unplayable);
    Jj2Presenter *presenter = is_loaded ? calloc(1, sizeof *presenter) : NULL;
    if (presenter) {
        presenter->files = request->files;
        presenter->warnings = request->warnings;
        presenter->is_builtin = stage->is_builtin;
        presenter->ends_episode =
            request->won_level && jj2_level_name_is_ending(stage->level.next_level);
        jj2_media_open(&presenter->media, request->files, NULL, stage->is_builtin, NULL);
        read_data_library(presenter, JJ2_BUILTIN_DATA_FILE, &presenter->builtin_data);
        if (!stage->is_builtin) {
            read_data_library(presenter, JJ2_DATA_FILE, &presenter->data);
        }
        find_episode(presenter, request->first_level);
        jj2_presenter_prepare_palettes(presenter, stage);
        gather_facts(presenter, &stage->level, facts);
    }
    arena_free(&scratch);
    return presenter;
}

static void close_presenter(void *opened)
{
    Jj2Presenter *presenter = opened;
    jj2_media_close(&presenter->media);
    arena_free(&presenter->arena);
    free(presenter);
}

static bool open_music(void *opened, const char *name, Music *music)
{
    const Jj2Presenter *presenter = opened;
    Error error;
    if (jj2_music_open(presenter->files, name, music, &error)) {
        return true;
    }
    warn_user(presenter->warnings, "%s; going on without music", error.message);
    return false;
}

const GamePresentation jj2_presentation = {
    .wants_level_cards = true,
    .open = open_presenter,
    .close = close_presenter,
    .open_music = open_music,
    .draw_art = jj2_presenter_draw_art,
    .open_film = jj2_presenter_open_film,
};
