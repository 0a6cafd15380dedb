/* presenter.h: the game's title, portraits, films and ending, for the seam's presentation.h. */
#pragma once

#include "game_api/game.h"
#include "game_api/presentation.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/view/media.h"
#include "games/jj2/view/palettes.h"

extern const GamePresentation jj2_presentation;

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    bool is_builtin;   /* The level is one of Warren's own. */
    bool ends_episode; /* The run was won, and in an episode's last level. */
    Jj2Media media;
    Jj2Palettes sprite_palettes;
    Jj2Palette menu_palette;
    /* Each of these is zeroed if its file is missing. */
    Jj2DataLibrary data, builtin_data;
    Jj2Episode episode;
    char episode_title[TITLE_MAX_BYTES];
} Jj2Presenter;

/* art.c */
void jj2_presenter_prepare_palettes(Jj2Presenter *presenter, const Jj2Stage *stage);
bool jj2_presenter_draw_art(void *presenter, const ArtRequest *request, Artwork *art);

/* film_player.c */
bool jj2_presenter_has_film(const Jj2Presenter *presenter, FilmKind kind);
bool jj2_presenter_open_film(void *presenter, FilmKind kind, Film *film);
