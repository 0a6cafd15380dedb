/* presenter.h: the game that the menus are presenting, by way of game_api/presentation.h.
 *
 * There is one subject at a time: an entry of the library, or the open run. Nothing here touches
 * the run itself. A zeroed Presenter presents nothing.
 */
#pragma once

#include "shell/library/library.h"
#include "shell/menu/menu.h"

typedef struct {
    uint64_t key; /* Of the subject; 0 for none. */
    const Game *game;
    GameSource source; /* An entry's. A run has its own. */
    bool has_source;
    void *opened; /* NULL if the game has nothing to present. */
    PresentationFacts facts;
    uint64_t level_key; /* Of the first level: see records_key_of_level. */
    bool has_offered_films;
    Artwork art;       /* The last that was asked for. */
    bool shows_figure; /* The page, as last drawn, has a picture that may move. */
    int64_t figure_frame;
    Canvas scene; /* A picture of the level; it may be empty. */

    Film film; /* Zeroed unless one is playing. */
    FilmFrame film_frame;
    int64_t film_frames_shown;
} Presenter;

/* Each does nothing if that is the subject already. */
void presenter_choose_entry(Shell *shell, const Install *install, const CatalogueEntry *entry);
void presenter_choose_run(Shell *shell);
/* It must be called when a run closes, since the presenter may be reading its files. */
void presenter_close(Presenter *presenter);

/* Lets go of whatever no open page needs any more. */
void presenter_advance(Shell *shell);

/* Plays the subject's menu music, if it has any, unless that is playing already. */
void presenter_play_music(Shell *shell);

/* Valid until the next call. NULL if the game has no such picture. */
const Artwork *presenter_art(Shell *shell, ArtRequest request);
/* The same for a picture that may move with the top page's age. That page's `advance` calls
 * presenter_animate, which has it drawn again when need be. */
const Artwork *presenter_figure(Shell *shell, ArtRequest request);
void presenter_animate(Shell *shell, const Page *page);

/* ---- Drawing (artwork.c). Areas are in the Ui's units. ---- */

/* The largest part of the area that has the picture's shape: at its top, and in the middle. */
Rect artwork_fit(const Artwork *art, Rect area);
void artwork_draw(const Artwork *art, const Ui *ui, Rect place, uint32_t opacity);
/* The same in a frame, at the top of an area. Returns the height taken. */
int32_t artwork_draw_framed(const Artwork *art, const Ui *ui, Rect area);
/* A ScreenLook's backdrop: the subject's level, dimmed. */
bool presenter_draw_backdrop(Shell *shell, Canvas *backdrop);

/* ---- The screens ---- */

/* title.c. With these, the screen that starts an entry is its game's title screen. That screen's
 * `build` calls presenter_choose_entry first. */
extern const ScreenLook title_look;
void title_add_rows(Shell *shell);
void title_advance(Shell *shell, Page *page);
/* Draws the episode's art, or that of the selected option. Returns the room left for a card. */
Rect title_draw_art(Shell *shell, const Row *row, const Ui *ui, Rect area);
/* A ScreenLook's header: the page's title in the game's lettering. */
bool title_draw_heading(Shell *shell, const Ui *ui, Rect area);

/* ending.c. Opens screen_finished, behind any film or epilogue that the run has earned. */
void ending_begin(Shell *shell);
extern const Screen screen_epilogue;
extern const ScreenLook ending_look;
/* For screen_finished, whose `build` calls presenter_choose_run first. */
void ending_advance(Shell *shell, Page *page);
void ending_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area);

/* film.c */
#define FILM_MUSIC_NAME "(film)"
extern const Screen screen_film; /* index: a FilmKind. */
/* Does nothing unless the subject has that film. Films that are pushed later play sooner. */
void film_push(Shell *shell, FilmKind kind);
void film_close(Presenter *presenter);
/* A Screen's `intercept` for a page that any key leaves, and the hint that says so. */
bool skippable_intercept(Shell *shell, Page *page, const Event *event);
void skippable_draw_hint(const Ui *ui, const char *hint);

/* high_scores.c */
extern const Screen screen_high_scores;
/* Adds nothing if the subject has no scores yet. */
void high_scores_add_row(Shell *shell);

/* level_card.c: the level's name, over its first seconds of live play. */
void level_card_draw(Shell *shell, const Ui *ui, bool views_are_stacked);
