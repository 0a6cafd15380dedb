#include "games/romp/view/view.h"

#include "games/romp/view/hud.h"
#include "games/romp/view/scene.h"
#include "games/romp/view/sounds.h"

#include <stdlib.h>

/* Taller screens get a picture of this height, enlarged. */
enum { TALLEST_PICTURE = 720 };
/* The map is taken from so far above that it is as good as flat. */
enum { MAP_EYE_HEIGHT = 1 << 22 };

enum { VIEW_OPTION_TEXTURES };

static const OptionDef view_options[] = {
    [VIEW_OPTION_TEXTURES] = {"textures", "Textures",
                              "Blend between texels, or show them as squares, which is faster",
                              .choices = CHOICES("smooth", "sharp")},
};

typedef struct {
    Scenery scenery;
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    Sample samples[SOUND_COUNT];
} Viewer;

static ViewShape shape(const void *assets, int32_t screen_width, int32_t screen_height)
{
    (void)assets;
    int32_t height = int_clamp(screen_height, 240, TALLEST_PICTURE);
    int64_t width = (int64_t)screen_width * height / int_max(screen_height, 1);
    return (ViewShape){width > 3 * height ? 3 * height : int_max((int32_t)width, height * 3 / 4),
                       height, 1, 1};
}

static void close_viewer(void *opaque)
{
    Viewer *viewer = opaque;
    scene_free(&viewer->scenery);
    arena_free(&viewer->arena);
    free(viewer);
}

static void *open_viewer(const void *assets, const FileSet *files, const Warnings *warnings,
                         Error *error)
{
    const Stage *stage = assets;
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (viewer) {
        viewer->files = files;
        viewer->warnings = warnings;
        viewer->scenery = (Scenery){.stage = stage,
                                    .level_meshes = gallery_open(&stage->level, &viewer->arena),
                                    .cast_meshes = gallery_open(&stage->cast, &viewer->arena)};
        if (viewer->scenery.level_meshes && viewer->scenery.cast_meshes) {
            return viewer;
        }
        close_viewer(viewer);
    }
    error_set(error, "out of memory");
    return NULL;
}

static Point point_on_map(const Stage *stage, double x, double y, double height)
{
    Box bounds = stage->about->bounds;
    return (Point){bounds.low.x + x * MAP_UNITS_PER_PIXEL, height,
                   bounds.high.z - y * MAP_UNITS_PER_PIXEL};
}

static void draw(void *opaque, const DrawRequest *request, Canvas *canvas)
{
    Viewer *viewer = opaque;
    const Stage *stage = viewer->scenery.stage;
    double share = (double)request->fraction / FIX_ONE;
    Instant when = {request->previous, request->current, share};
    uint8_t player = (uint8_t)(request->player % when.current->player_count);
    Sitting sitting = {.when = when,
                       .ghost = {request->ghost_previous, request->ghost_current, share},
                       .lens = lens_of_player(stage, when, player, canvas->height),
                       .smooth = request->options.values[VIEW_OPTION_TEXTURES] == 0};
    if (request->free_camera) {
        /* From that place on the map, at the camera's own height, towards the middle. */
        Vec middle = vec_at_height(box_centre(stage->about->bounds),
                                   when.current->players[player].position.y);
        sitting.lens = lens_looking(
            point_on_map(stage, request->camera_x, request->camera_y, sitting.lens.eye.y),
            point_of(middle), sitting.lens.focal_pixels);
    }
    sitting.hidden_player = sitting.lens.first_person ? player : NONE;
    scene_draw(&viewer->scenery, &sitting, canvas);
    hud_draw_veils(stage, when, &sitting.lens, player, canvas);
    if (!request->hide_hud) {
        hud_draw(stage, when, &sitting.lens, player, canvas);
    }
    if (request->debug_overlay) {
        hud_draw_debug(stage, when.current, &sitting.lens, player, canvas);
    }
}

static void map_size(const void *assets, int32_t *width, int32_t *height)
{
    const Stage *stage = assets;
    *width = int_max(stage->about->columns, 1) * CELL / MAP_UNITS_PER_PIXEL;
    *height = int_max(stage->about->rows, 1) * CELL / MAP_UNITS_PER_PIXEL;
}

static void draw_map(void *opaque, const void *state, int32_t left, int32_t top, Canvas *canvas)
{
    Viewer *viewer = opaque;
    const Stage *stage = viewer->scenery.stage;
    Point look = point_on_map(stage, left + canvas->width / 2.0, top + canvas->height / 2.0,
                              stage->about->bounds.high.y);
    Point eye = {look.x, look.y - MAP_EYE_HEIGHT, look.z};
    Sitting sitting = {.when = {state, state, 1},
                       .lens =
                           lens_looking(eye, look, (double)MAP_EYE_HEIGHT / MAP_UNITS_PER_PIXEL),
                       .hidden_player = NONE,
                       .smooth = true};
    scene_draw(&viewer->scenery, &sitting, canvas);
}

static void map_position(const void *assets, const void *state, uint8_t player, int32_t *x,
                         int32_t *y)
{
    const Stage *stage = assets;
    Vec position = ((const RompState *)state)->players[player % ROMP_MAX_PLAYERS].position;
    *x = (position.x - stage->about->bounds.low.x) / MAP_UNITS_PER_PIXEL;
    *y = (stage->about->bounds.high.z - position.z) / MAP_UNITS_PER_PIXEL;
}

static const Sample *sample(void *opaque, uint16_t sound)
{
    Viewer *viewer = opaque;
    bool ready = sound < SOUND_COUNT &&
                 (viewer->samples[sound].points ||
                  sound_make((RompSound)sound, &viewer->arena, &viewer->samples[sound]));
    return ready ? &viewer->samples[sound] : NULL;
}

static const char *music_name(const void *assets, const void *state)
{
    return playset_text(&((const Stage *)assets)->level, ((const RompState *)state)->music);
}

static bool open_music(void *opaque, const char *name, Music *music)
{
    Viewer *viewer = opaque;
    Arena arena = {0};
    FoundFile file;
    Error error;
    bool opened =
        file_set_read(viewer->files, name, &arena, &file, &error) &&
        (music_open_module(file.bytes, music, &error) || error_fail_in(&error, "%s", name));
    if (!opened) {
        warn_user(viewer->warnings, "no music: %s", error.message);
    }
    arena_free(&arena);
    return opened;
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
