#include "games/romp/view/view.h"

#include "games/romp/view/hud.h"
#include "games/romp/view/scene.h"
#include "games/romp/view/sounds.h"
#include "platform/threads.h"

#include <stdlib.h>

/* One core, as in a browser, cannot keep up with a taller picture, so that is enlarged. */
enum { TALLEST_ON_ONE_CORE = 720 };
/* The map is taken from so far above that it is as good as flat. */
enum { MAP_EYE_HEIGHT = 1 << 22 };

enum { VIEW_OPTION_TEXTURES };

static const OptionDef view_options[] = {
    [VIEW_OPTION_TEXTURES] = {"textures", "Textures",
                              "Blend between texels, or show them as squares, which is faster",
                              .choices = CHOICES("smooth", "sharp")},
};

typedef struct {
    SceneRenderer renderer;
    const FileSet *files;
    const Warnings *warnings;
    size_t core_count;
    Arena arena;
    Sample samples[SOUND_COUNT];
} Viewer;

static ViewShape shape(const void *assets, int32_t screen_width, int32_t screen_height)
{
    (void)assets;
    int32_t tallest = threads_core_count() > 1 ? VIEW_MAX_PIXELS : TALLEST_ON_ONE_CORE;
    int32_t height = int_clamp(screen_height, 240, tallest);
    int64_t wanted = (int64_t)screen_width * height / int_max(screen_height, 1);
    int32_t width = wanted > 3 * height ? 3 * height : int_max((int32_t)wanted, height * 3 / 4);
    if (width > VIEW_MAX_PIXELS) {
        return (ViewShape){VIEW_MAX_PIXELS, height * VIEW_MAX_PIXELS / width, 1, 1};
    }
    return (ViewShape){width, height, 1, 1};
}

static void close_viewer(void *opaque)
{
    Viewer *viewer = opaque;
    romp_scene_free(&viewer->renderer);
    arena_free(&viewer->arena);
    free(viewer);
}

static void *open_viewer(const void *opaque_assets, const FileSet *files, const Warnings *warnings,
                         Error *error)
{
    const RompAssets *assets = opaque_assets;
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (viewer) {
        viewer->files = files;
        viewer->warnings = warnings;
        viewer->core_count = threads_core_count();
        viewer->renderer =
            (SceneRenderer){.assets = assets,
                            .level_meshes = romp_mesh_cache_open(&assets->level, &viewer->arena),
                            .cast_meshes = romp_mesh_cache_open(&assets->cast, &viewer->arena)};
        if (viewer->renderer.level_meshes && viewer->renderer.cast_meshes) {
            return viewer;
        }
        close_viewer(viewer);
    }
    error_set(error, "out of memory");
    return NULL;
}

static Point point_on_map(const RompAssets *assets, double x, double y, double height)
{
    Box bounds = assets->info->bounds;
    return (Point){bounds.low.x + x * MAP_UNITS_PER_PIXEL, height,
                   bounds.high.z - y * MAP_UNITS_PER_PIXEL};
}

static void draw(void *opaque, const DrawRequest *request, Canvas *canvas)
{
    Viewer *viewer = opaque;
    const RompAssets *assets = viewer->renderer.assets;
    double share = (double)request->fraction / FIX_ONE;
    Instant when = {request->previous, request->current, share};
    uint8_t player = (uint8_t)(request->player % when.current->player_count);
    SceneRequest scene = {.when = when,
                          .ghost_previous = request->ghost_previous,
                          .ghost_current = request->ghost_current,
                          .view_camera =
                              romp_view_camera_of_player(assets, when, player, canvas->height),
                          .smooth = request->options.values[VIEW_OPTION_TEXTURES] == 0,
                          .thread_count = request->uses_one_thread ? 1 : viewer->core_count};
    if (request->free_camera) {
        /* From that place on the map, at the camera's own height, towards the middle. */
        Vec middle = vec_at_height(romp_box_centre(assets->info->bounds),
                                   when.current->players[player].position.y);
        Point eye =
            point_on_map(assets, request->camera_x, request->camera_y, scene.view_camera.eye.y);
        scene.view_camera =
            romp_view_camera_looking(romp_portals_keep_inside(&assets->level, eye),
                                     point_of(middle), scene.view_camera.focal_pixels);
    }
    scene.hidden_player = scene.view_camera.first_person ? player : NONE;
    bool is_followed = !scene.view_camera.first_person && !request->free_camera &&
                       when.current->phase != PHASE_SWEEP && when.current->phase != PHASE_ENDING;
    scene.followed_player = is_followed ? player : NONE;
    romp_scene_draw(&viewer->renderer, &scene, canvas);
    romp_hud_draw_tints(assets, &scene.view_camera, canvas);
    if (!request->hide_hud) {
        romp_hud_draw_fades(assets, when, player, canvas);
        romp_hud_draw(assets, request, &scene.view_camera, player, canvas);
    }
    if (request->debug_overlay) {
        romp_hud_draw_debug(assets, when.current, &scene.view_camera, player, canvas);
    }
}

static void map_size(const void *opaque_assets, int32_t *width, int32_t *height)
{
    const RompAssets *assets = opaque_assets;
    *width = int_max(assets->info->columns, 1) * CELL / MAP_UNITS_PER_PIXEL;
    *height = int_max(assets->info->rows, 1) * CELL / MAP_UNITS_PER_PIXEL;
}

static void draw_map(void *opaque, const void *state, int32_t left, int32_t top, Canvas *canvas)
{
    Viewer *viewer = opaque;
    const RompAssets *assets = viewer->renderer.assets;
    Point look = point_on_map(assets, left + canvas->width / 2.0, top + canvas->height / 2.0,
                              assets->info->bounds.high.y);
    Point eye = {look.x, look.y - MAP_EYE_HEIGHT, look.z};
    SceneRequest request = {.when = {state, state, 1},
                            .view_camera = romp_view_camera_looking(
                                eye, look, (double)MAP_EYE_HEIGHT / MAP_UNITS_PER_PIXEL),
                            .hidden_player = NONE,
                            .followed_player = NONE,
                            .smooth = true,
                            .thread_count = viewer->core_count};
    romp_scene_draw(&viewer->renderer, &request, canvas);
}

static void map_position(const void *opaque_assets, const void *state, uint8_t player, int32_t *x,
                         int32_t *y)
{
    const RompAssets *assets = opaque_assets;
    Vec position = ((const RompState *)state)->players[player % ROMP_MAX_PLAYERS].position;
    *x = (position.x - assets->info->bounds.low.x) / MAP_UNITS_PER_PIXEL;
    *y = (assets->info->bounds.high.z - position.z) / MAP_UNITS_PER_PIXEL;
}

static const Sample *sample(void *opaque, uint16_t sound)
{
    Viewer *viewer = opaque;
    if (sound >= SOUND_COUNT) {
        return NULL;
    }
    Sample *made = &viewer->samples[sound];
    if (!made->points && !romp_sound_make((RompSound)sound, &viewer->arena, made)) {
        return NULL;
    }
    return made;
}

static const char *music_name(const void *opaque_assets, const void *state)
{
    return level_text(&((const RompAssets *)opaque_assets)->level,
                      ((const RompState *)state)->music);
}

static bool open_music(void *opaque, const char *name, Music *music)
{
    const Viewer *viewer = opaque;
    return romp_music_open(viewer->files, name, viewer->warnings, music);
}

const GameView romp_view = {
    .options = {view_options, COUNT_OF(view_options)},
    .shape = shape,
    .open = open_viewer,
    .close = close_viewer,
    .draw = draw,
    .map_size = map_size,
    .draw_map = draw_map,
    .map_position = map_position,
    .sample = sample,
    .music_name = music_name,
    .open_music = open_music,
};
