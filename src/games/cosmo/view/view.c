#include "games/cosmo/view/view.h"

#include "base/text.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/palette.h"
#include "games/cosmo/view/motion.h"
#include "games/cosmo/view/panels.h"
#include "games/cosmo/view/screens.h"
#include "gfx/font.h"

static const OptionDef options[] = {
    [COSMO_VIEW_OPTION_SMOOTH] = {.name = "smooth",
                                  .label = "Smooth motion",
                                  .help = "Glide between the original's eleven frames a second",
                                  .choices = CHOICES("off", "on"),
                                  .default_value = 1},
};

static ViewShape shape(const void *assets, int32_t screen_width, int32_t screen_height)
{
    (void)assets;
    (void)screen_width;
    (void)screen_height;
    return (ViewShape){PICTURE_WIDTH, PICTURE_HEIGHT, .pixel_width = 5, .pixel_height = 6};
}

static void *open_viewer(const void *assets, const FileSet *files, const Warnings *warnings,
                         Error *error)
{
    Viewer *viewer = cosmo_viewer_open(assets, files, warnings);
    if (!viewer) {
        error_set(error, "out of memory");
    }
    return viewer;
}

static void close_viewer(void *viewer)
{
    cosmo_viewer_close(viewer);
}

static void open_window(Window *window, Viewer *viewer, const State *state)
{
    *window = (Window){.viewer = viewer,
                       .map = viewer->assets->maps[state->level],
                       .level_state = &state->level_state};
}

static void fill_palette(Colour palette[COLOURS], const Window *window, bool is_steady)
{
    memcpy(palette, cosmo_ega_colours, sizeof cosmo_ega_colours);
    uint8_t colour = is_steady ? cosmo_steady_colour(window->viewer->assets, window->map)
                               : window->level_state->draw_list.animated_colour;
    palette[ANIMATED_COLOUR] = cosmo_ega_colours[colour];
}

static void paint_surround(Viewer *viewer, const State *state, bool hide_hud)
{
    enum { BOTTOM = WINDOW_TOP + WINDOW_HEIGHT };
    Page *page = &viewer->page;
    cosmo_page_fill(page, (Rect){0, 0, PICTURE_WIDTH, WINDOW_TOP}, 0);
    for (int32_t y = WINDOW_TOP; y < PICTURE_HEIGHT; y++) {
        store_run(page_at(page, 0, y), 0);
        store_run(page_at(page, WINDOW_LEFT + WINDOW_WIDTH, y), 0);
    }
    if (hide_hud) {
        /* The window moves to the middle of the page. */
        enum { DROP = (PICTURE_HEIGHT - BOTTOM - WINDOW_TOP) / 2 };
        memmove(page_at(page, 0, DROP), page_at(page, 0, 0), (size_t)BOTTOM * PAGE_STRIDE);
        cosmo_page_fill(page, (Rect){0, 0, PICTURE_WIDTH, DROP}, 0);
        cosmo_page_fill(page,
                        (Rect){0, BOTTOM + DROP, PICTURE_WIDTH, PICTURE_HEIGHT - BOTTOM - DROP}, 0);
        return;
    }
    cosmo_paint_status(viewer, &state->progress);
    if (state->flow.in_demo) {
        cosmo_paint_illustration(viewer, (Illustration){SHEET_ACTORS, SPRITE_DEMO_SIGN, 0}, 18, 4);
    }
}

static void outline_box(const Window *window, int32_t scale, Spot spot, Size size, Colour colour,
                        Canvas *canvas)
{
    Pixel at = pixel_of(offset(spot, 0, 1 - size.height));
    Rect box = {scale * (at.x - window->corner.x), scale * (at.y - window->corner.y),
                scale * size.width * TILE_PIXELS, scale * size.height * TILE_PIXELS};
    canvas_outline(canvas, box, colour);
}

/* Outlines the boxes that the rules measure. They stand where the last tick left them, and do not
 * glide. */
static void draw_overlay(const Window *window, Rect page, Canvas *canvas)
{
    int32_t scale = page.width / PICTURE_WIDTH;
    const LevelState *level_state = window->level_state;
    Canvas part =
        canvas_part(canvas, (Rect){page.x + scale * WINDOW_LEFT, page.y + scale * WINDOW_TOP,
                                   scale * WINDOW_WIDTH, scale * WINDOW_HEIGHT});
    outline_box(window, scale, level_state->player.at, (Size){PLAYER_WIDTH, PLAYER_HEIGHT},
                COLOUR_RGB(255, 255, 0), &part);
    for (size_t slot = 0; slot < level_state->actor_count; slot++) {
        const Actor *actor = &level_state->actors[slot];
        if (actor->present) {
            Size size =
                window->viewer->assets->sizes[actor->sprite][actor->frame % SPRITE_MAX_FRAMES];
            outline_box(window, scale, actor->at, size, COLOUR_RGB(255, 80, 80), &part);
        }
    }
    char text[sizeof "65535,65535 jump 65535 fall 255 recoil 255"];
    text_format(text, sizeof text, "%u,%u jump %u fall %u recoil %u", level_state->player.at.x,
                level_state->player.at.y, level_state->player.jump_count,
                level_state->player.fall_count, level_state->player.recoil);
    font_draw(&part, 2, 0, text,
              (TextStyle){.colour = COLOUR_RGB(255, 255, 255), .scale = scale, .outline = true});
}

static void draw_map(void *opaque, const void *state, int32_t left, int32_t top, Canvas *canvas)
{
    Viewer *viewer = opaque;
    Window window;
    open_window(&window, viewer, state);
    Colour palette[COLOURS];
    fill_palette(palette, &window, true);
    for (int32_t y = 0; y < canvas->height; y += WINDOW_HEIGHT) {
        for (int32_t x = 0; x < canvas->width; x += WINDOW_WIDTH) {
            Canvas part = canvas_part(canvas, (Rect){x, y, WINDOW_WIDTH, WINDOW_HEIGHT});
            window.corner = (Pixel){left + x, top + y};
            cosmo_paint_survey(&window, window.corner);
            cosmo_page_copy(&viewer->page,
                            (Rect){WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH, WINDOW_HEIGHT}, palette,
                            &part);
        }
    }
}

static void paint_level(Window *window, const DrawRequest *request)
{
    window->never_white = request->reduced_flashing;
    if (request->free_camera) {
        window->corner =
            (Pixel){int_clamp(request->camera_x, INT16_MIN, INT16_MAX) - WINDOW_WIDTH / 2,
                    int_clamp(request->camera_y, INT16_MIN, INT16_MAX) - WINDOW_HEIGHT / 2};
        cosmo_paint_survey(window, cosmo_backdrop_shift(window->map, window->corner));
    } else {
        cosmo_paint_play(window, request, request->options.values[COSMO_VIEW_OPTION_SMOOTH] != 0);
    }
    paint_surround(window->viewer, request->current, request->hide_hud);
}

/* A fade takes the colours in rising order, whichever way it goes. */
static void fade(Colour palette[COLOURS], const State *state, uint32_t showing)
{
    const Screen *screen = open_screen(&state->flow);
    bool goes_out = screen && screen->kind == SCREEN_FADE_OUT;
    for (uint32_t i = showing; i < COLOURS; i++) {
        palette[goes_out ? i - showing : i] = 0;
    }
}

static void draw(void *opaque, const DrawRequest *request, Canvas *canvas)
{
    Viewer *viewer = opaque;
    const State *state = request->current;
    Window window;
    open_window(&window, viewer, state);
    Colour palette[COLOURS];
    memcpy(palette, cosmo_ega_colours, sizeof palette);
    bool shows_play = request->free_camera || cosmo_screen_shows_play(state);
    if (shows_play) {
        paint_level(&window, request);
        fill_palette(palette, &window, request->reduced_flashing);
    }
    if (!request->free_camera) {
        /* Screens move with the timer, which is quicker than the ticks. */
        int32_t into_tick = fix_floor(TICK_PERIODS * int_clamp(request->fraction, 0, FIX_ONE));
        uint32_t periods = state->flow.periods + (uint32_t)into_tick;
        uint32_t showing = cosmo_paint_screen(viewer, state, periods, request);
        /* A bare picture is wanted for a preview, which a fade would leave black. */
        fade(palette, state, request->hide_hud ? COLOURS : showing);
    }
    Rect page = cosmo_page_present(&viewer->page, palette, canvas);
    if (shows_play && request->debug_overlay && !request->hide_hud) {
        draw_overlay(&window, page, canvas);
    }
}

static void map_size(const void *opaque, int32_t *width, int32_t *height)
{
    const Assets *assets = opaque;
    *width = assets->maps[assets->start.level]->width * TILE_PIXELS;
    *height = assets->maps[assets->start.level]->height * TILE_PIXELS;
}

static void map_position(const void *assets, const void *state, uint8_t player, int32_t *x,
                         int32_t *y)
{
    (void)assets;
    (void)player;
    Pixel at = pixel_of(offset(((const State *)state)->level_state.player.at, 1, -2));
    *x = at.x + TILE_PIXELS / 2;
    *y = at.y + TILE_PIXELS / 2;
}

static const Sample *sample(void *opaque, uint16_t sound)
{
    Viewer *viewer = opaque;
    if (sound == SOUND_NONE || sound > SOUND_LAST) {
        return NULL;
    }
    Sample *made = &viewer->samples[sound];
    if (!made->points &&
        !cosmo_effect_render(&viewer->assets->sounds[sound], &viewer->arena, made)) {
        return NULL;
    }
    return made->length > 0 ? made : NULL;
}

/* A level's tune stops as the level fades out, and so starts again after a death, as in the
 * original. */
static const char *music_name(const void *assets, const void *block)
{
    const State *state = block;
    const Screen *screen = open_screen(&state->flow);
    const char *name = NULL;
    if (state->flow.at_title) {
        name = cosmo_music_name(MUSIC_TITLE);
    } else if (state->flow.outcome == OUTCOME_NONE &&
               !(screen && screen->kind == SCREEN_LEVEL_INTRO)) {
        const Map *map = ((const Assets *)assets)->maps[state->level];
        name = cosmo_music_name(state->level_state.boss_met ? MUSIC_BOSS : map->music);
    }
    return name ? name : "";
}

static bool open_music(void *opaque, const char *name, Music *music)
{
    Viewer *viewer = opaque;
    Bytes file = cosmo_viewer_file(viewer, name);
    Error error;
    if (file.size > 0 && !music_open_imf(file, MUSIC_RATE_HZ, music, &error)) {
        warn_user(viewer->warnings, "%s: %s", name, error.message);
        return false;
    }
    return file.size > 0;
}

const GameView cosmo_view = {
    .options = {options, COUNT_OF(options)},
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
