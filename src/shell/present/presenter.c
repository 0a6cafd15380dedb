#include "shell/state.h"

#include "game_api/state_block.h"
#include "platform/clock.h"
#include "shell/ui/pictures.h"

#include <string.h>
#include <xxhash.h>

enum { SCENE_WIDTH = 960, SCENE_HEIGHT = 540, FIGURE_FRAME_MS = 100 };

void presenter_close(Presenter *presenter)
{
    film_close(presenter);
    if (presenter->opened) {
        presenter->game->presentation->close(presenter->opened);
    }
    if (presenter->has_source) {
        source_close(&presenter->source);
    }
    canvas_free(&presenter->art.inks);
    canvas_free(&presenter->scene);
    *presenter = (Presenter){0};
}

/* False if the subject of these two names is being presented already. */
static bool change_subject(Presenter *presenter, const Game *game, const char *place,
                           const char *level)
{
    uint64_t key = XXH3_64bits_withSeed(level, strlen(level), XXH3_64bits(place, strlen(place)));
    if (presenter->key == key && presenter->game == game) {
        return false;
    }
    presenter_close(presenter);
    presenter->key = key;
    presenter->game = game;
    return true;
}

static void open_presentation(Shell *shell, const GameSource *source, const char *won_level)
{
    Presenter *presenter = &shell->presenter;
    PresentationRequest request = {&source->files, &shell->warnings, source->level, won_level};
    if (presenter->game->presentation) {
        presenter->opened = presenter->game->presentation->open(&request, &presenter->facts);
    }
}

void presenter_choose_entry(Shell *shell, const Install *install, const CatalogueEntry *entry)
{
    Presenter *presenter = &shell->presenter;
    if (!change_subject(presenter, install->game, install->path ? install->path : "",
                        entry->level)) {
        return;
    }
    const Preview *preview = preview_of(shell, install, entry);
    presenter->level_key = preview->level_key;
    const Canvas *picture = &preview->picture;
    if (picture->pixels && canvas_create(&presenter->scene, picture->width, picture->height)) {
        picture_stretch(&presenter->scene, picture, false);
    }
    Search quiet = shell->search;
    quiet.warnings = NULL;
    SourceRequest request = {.path = install->path, .game = install->game, .level = entry->level};
    Error shown_by_preview;
    presenter->has_source = source_open(&presenter->source, &request, &quiet, &shown_by_preview);
    if (presenter->has_source) {
        open_presentation(shell, &presenter->source, NULL);
    }
}

/* A run ends faded out or veiled, so the picture is of its last level begun afresh, in a state of
 * its own, a second after the start. */
static void draw_fresh_level(Session *session, Canvas *scene)
{
    const Game *game = session_game(session);
    const Level *level = session_level(session);
    ViewShape shape = game->view->shape(level->assets, SCENE_WIDTH, SCENE_HEIGHT);
    Error shown_by_play;
    void *viewer = session_viewer(session, &shown_by_play);
    Writer state = {0};
    if (viewer && state_buffer_reserve(&state, level) &&
        canvas_resize(scene, shape.width, shape.height)) {
        state_clear(level, state.data);
        game->start(level->assets, &session->source.setup, NULL, state.data);
        StepOutput output = {0};
        uint32_t ticks = level->tick_denominator / level->tick_numerator;
        for (; ticks > 0 && output.request == REQUEST_NONE; ticks--) {
            step_output_reset(&output);
            game->step(level->assets, state.data, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}},
                       &output);
        }
        DrawRequest request = session_draw_request(session);
        request.previous = request.current = state.data;
        request.hide_hud = true;
        game->view->draw(viewer, &request, scene);
    }
    writer_free(&state);
}

void presenter_choose_run(Shell *shell)
{
    static const char *const outcomes[] = {
        [WARREN_PLAYING] = "\nplaying", [WARREN_WON] = "\nwon", [WARREN_LOST] = "\nlost"};
    Presenter *presenter = &shell->presenter;
    Session *session = play_session(&shell->play);
    uint32_t outcome = session->progress.outcome;
    const char *last_level = outcome == WARREN_PLAYING ? "" : session_level(session)->name;
    if (!change_subject(presenter, session_game(session), outcomes[outcome], last_level)) {
        return;
    }
    presenter->level_key = shell->play.first_level_key;
    open_presentation(shell, &session->source, outcome == WARREN_WON ? last_level : NULL);
    if (outcome != WARREN_PLAYING) {
        draw_fresh_level(session, &presenter->scene);
    }
}

void presenter_advance(Shell *shell)
{
    Presenter *presenter = &shell->presenter;
    const Page *page = menu_page(shell);
    bool shows_film = page && page->screen == &screen_film;
    if (!shows_film && strcmp(mixer_music_name(shell->mixer), FILM_MUSIC_NAME) == 0) {
        film_close(presenter);
        mixer_set_music(shell->mixer, "", (Music){0});
    }
    if (presenter->key != 0 && page && page->screen->is_home) {
        presenter_close(presenter);
        /* The attract mode then takes the mixer again, and starts its own tune. */
        if (shell->attract_mode.session) {
            session_set_mixer(shell->attract_mode.session, NULL, 0);
        }
    }
}

void presenter_play_music(Shell *shell)
{
    const Presenter *presenter = &shell->presenter;
    const char *name = presenter->facts.music;
    if (!name || strcmp(name, mixer_music_name(shell->mixer)) == 0) {
        return;
    }
    Music music = {0};
    if (!presenter->game->presentation->open_music(presenter->opened, name, &music)) {
        music = (Music){0};
    }
    mixer_set_music(shell->mixer, name, music);
}

const Artwork *presenter_art(Shell *shell, ArtRequest request)
{
    Presenter *presenter = &shell->presenter;
    if (!presenter->opened || !presenter->game->presentation->draw_art) {
        return NULL;
    }
    bool is_drawn =
        presenter->game->presentation->draw_art(presenter->opened, &request, &presenter->art);
    return is_drawn ? &presenter->art : NULL;
}

const Artwork *presenter_figure(Shell *shell, ArtRequest request)
{
    request.time_ms = (uint32_t)(menu_page(shell)->age_ns / NS_PER_MS);
    const Artwork *figure = presenter_art(shell, request);
    shell->presenter.shows_figure |= figure != NULL;
    return figure;
}

void presenter_animate(Shell *shell, const Page *page)
{
    Presenter *presenter = &shell->presenter;
    int64_t frame = page->age_ns / (FIGURE_FRAME_MS * NS_PER_MS);
    if (presenter->shows_figure && frame != presenter->figure_frame) {
        presenter->figure_frame = frame;
        presenter->shows_figure = false;
        shell->needs_drawing = true;
    }
}
