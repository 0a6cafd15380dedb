#include "games/jj2/view/view.h"

#include "base/text.h"
#include "codecs/wav.h"
#include "games/jj2/options.h"
#include "games/jj2/script/media/art.h"
#include "games/jj2/sim/assets.h"
#include "games/jj2/view/build/build.h"
#include "games/jj2/view/music.h"
#include "games/jj2/view/painter.h"
#include "games/jj2/view/restyle.h"

#include <stdlib.h>

#define BUILTIN_BOSS_TUNE "Boss1.it"

/* In pixels of the level. The original's own views are from 200 to 480 high. */
enum { LEAST_VIEW_HEIGHT = 200, USUAL_VIEW_HEIGHT = 450, GREATEST_VIEW_HEIGHT = 540 };

typedef struct {
    const Jj2Assets *assets;
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    Jj2StyledStage styled;
    Jj2Painter *painter;
    struct {
        bool tried, is_read;
        Sample sample;
    } sound_files[MAX_SOUND_FILES];
    Jj2DrawList list; /* Too large for a thread's stack. */
} Viewer;

/* The screen divided by a whole number where that gives a fair view, so that square pixels fill
 * it. Shapes run from 5:4 to 32:9. */
static ViewShape view_shape(const void *assets, int32_t screen_width, int32_t screen_height)
{
    (void)assets;
    int64_t across = int_max(screen_width, 1);
    int64_t down = int_max(screen_height, 1);
    if (4 * across < 5 * down) {
        down = (4 * across + 4) / 5;
    } else if (9 * across > 32 * down) {
        across = 32 * down / 9;
    }
    int32_t height = USUAL_VIEW_HEIGHT;
    if (down >= LEAST_VIEW_HEIGHT) {
        int64_t nearest_divisor = (down + USUAL_VIEW_HEIGHT / 2) / USUAL_VIEW_HEIGHT;
        int64_t divided = nearest_divisor > 0 ? down / nearest_divisor : down;
        height = int_min((int32_t)divided, GREATEST_VIEW_HEIGHT);
    }
    return (ViewShape){(int32_t)(across * height / down), height, 1, 1};
}

static void view_close(void *opened)
{
    Viewer *viewer = opened;
    jj2_painter_close(viewer->painter);
    arena_free(&viewer->arena);
    free(viewer);
}

static void *view_open(const void *assets, const FileSet *files, const Warnings *warnings,
                       Error *error)
{
    const Jj2Assets *level = assets;
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        error_set(error, "out of memory");
        return NULL;
    }
    viewer->assets = level;
    viewer->files = files;
    viewer->warnings = warnings;
    if (jj2_styled_stage_init(&viewer->styled, &level->map, &viewer->arena) &&
        (!level->scripts || jj2_styled_stage_init_scripted(&viewer->styled, &viewer->arena))) {
        viewer->painter = jj2_painter_open(&viewer->styled.stage, &level->sprites, files, warnings);
    }
    if (!viewer->painter) {
        view_close(viewer);
        error_set(error, "out of memory");
        return NULL;
    }
    return viewer;
}

static void paint_list(Viewer *viewer, bool reduced_flashing, Canvas *canvas)
{
    bool is_stale = viewer->assets->scripts &&
                    jj2_styled_stage_follow_scripts(&viewer->styled, &viewer->assets->stage,
                                                    viewer->list.script.current);
    if (jj2_styled_stage_update(&viewer->styled, &viewer->list.terrain) || is_stale) {
        jj2_painter_restyle(viewer->painter);
    }
    jj2_painter_paint(viewer->painter, &viewer->list, reduced_flashing, canvas);
}

static void view_draw(void *opened, const DrawRequest *request, Canvas *canvas)
{
    Viewer *viewer = opened;
    jj2_draw_list_build(viewer->assets, &viewer->styled.stage, request, canvas->width,
                        canvas->height, &viewer->list);
    paint_list(viewer, request->reduced_flashing, canvas);
}

static void view_map_size(const void *assets, int32_t *width, int32_t *height)
{
    const Jj2Assets *level = assets;
    *width = level->map.columns * JJ2_TILE_PIXELS;
    *height = level->map.rows * JJ2_TILE_PIXELS;
}

static void view_draw_map(void *opened, const void *state, int32_t left, int32_t top,
                          Canvas *canvas)
{
    Viewer *viewer = opened;
    jj2_draw_list_build_map(viewer->assets, &viewer->styled.stage, state, left, top, canvas->width,
                            canvas->height, &viewer->list);
    paint_list(viewer, true, canvas);
}

static bool read_sound_file(Viewer *viewer, const char *name, Sample *sample)
{
    char file_name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(viewer->files, name, "", file_name);
    FoundFile found;
    Error error;
    if (file_set_read(viewer->files, file_name, &viewer->arena, &found, &error) &&
        (wav_decode(found.bytes, &viewer->arena, sample, &error) ||
         error_fail_in(&error, "%s", found.path))) {
        return true;
    }
    warn_user(viewer->warnings, "%s; playing without that sound", error.message);
    return false;
}

static const Sample *view_sample(void *opened, uint16_t sound)
{
    Viewer *viewer = opened;
    const ScriptArt *art = viewer->assets->script_art;
    size_t file = (size_t)sound - FIRST_FILE_SOUND;
    if (art && file < art->sound_file_count) {
        if (!viewer->sound_files[file].tried) {
            viewer->sound_files[file].tried = true;
            viewer->sound_files[file].is_read =
                read_sound_file(viewer, art->sound_files[file], &viewer->sound_files[file].sample);
        }
        return viewer->sound_files[file].is_read ? &viewer->sound_files[file].sample : NULL;
    }
    return jj2_media_sample(jj2_painter_media(viewer->painter), (Jj2Sound)sound);
}

static bool view_open_music(void *opened, const char *name, Music *music)
{
    const Viewer *viewer = opened;
    bool is_boss_tune =
        text_equal_nocase(name, "boss1.j2b") || text_equal_nocase(name, "boss2.j2b");
    Error error;
    if (jj2_music_open(viewer->files, name, music, &error)) {
        return true;
    }
    warn_user(viewer->warnings, "%s; playing %s", error.message,
              is_boss_tune ? "the built-in tune instead" : "without music");
    return is_boss_tune && jj2_music_open(viewer->files, BUILTIN_BOSS_TUNE, music, &error);
}

const GameView jj2_view = {
    .options = {jj2_view_options, VIEW_OPTION_COUNT},
    .colour_options = &jj2_view_options[VIEW_OPTION_FUR_RAMPS],
    .shape = view_shape,
    .classic_height = 480,
    .open = view_open,
    .close = view_close,
    .draw = view_draw,
    .map_size = view_map_size,
    .draw_map = view_draw_map,
    .sample = view_sample,
    .listener = jj2_listener,
    .music_name = jj2_music_name,
    .open_music = view_open_music,
};
