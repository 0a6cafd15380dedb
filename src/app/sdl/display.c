#include "app/sdl/display.h"

#include "base/clock.h"
#include "shell/ui/pictures.h"
#include "shell/ui/ui.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_REFRESH_HZ = 60, ICON_PIXELS = 64, MIN_WIDTH = 320, MIN_HEIGHT = 180 };

/* Without one, OpenGL is emulated: slow to load, and slower to draw than a plain copy. */
static bool has_graphics_processor(void)
{
#ifdef __linux__
    return getenv("SDL_RENDER_DRIVER") || strcmp(sdl.GetCurrentVideoDriver(), "x11") != 0 ||
           file_exists("/dev/dri") || file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
#else
    return true;
#endif
}

static void choose_size(int32_t *width, int32_t *height)
{
    static const int32_t heights[] = {1620, 1080, 810, 720, 540};
    SDL_Rect desktop = {0};
    sdl.GetDisplayUsableBounds(0, &desktop);
    *height = UI_MIN_HEIGHT;
    for (size_t i = COUNT_OF(heights); i-- > 0;) {
        if (heights[i] <= desktop.h * 9 / 10 && heights[i] * 16 / 9 <= desktop.w) {
            *height = heights[i];
        }
    }
    *width = *height * 16 / 9;
}

static void set_icon(SDL_Window *window)
{
    const Colour clear = 0x010101;
    Colour pixels[ICON_PIXELS * ICON_PIXELS];
    Canvas canvas = {pixels, ICON_PIXELS, ICON_PIXELS, ICON_PIXELS};
    Rect whole = {0, 0, ICON_PIXELS, ICON_PIXELS};
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = clear;
    }
    ui_emblem(&canvas, whole);
    SDL_Surface *icon = sdl.CreateRGBSurfaceWithFormatFrom(
        pixels, ICON_PIXELS, ICON_PIXELS, 32, ICON_PIXELS * sizeof(Colour), SDL_PIXELFORMAT_RGB888);
    if (icon) {
        sdl.SetColorKey(icon, SDL_TRUE, clear);
        sdl.SetWindowIcon(window, icon);
        sdl.FreeSurface(icon);
    }
}

bool display_open(Display *display, int32_t width, int32_t height, const Wishes *wishes,
                  Error *error)
{
    *display = (Display){.granted = {.fullscreen = wishes->fullscreen,
                                     .vsync = wishes->vsync,
                                     .show_pointer = true}};
    if (width == 0) {
        choose_size(&width, &height);
    }
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                     (wishes->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->window = sdl.CreateWindow(wishes->title, SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, width, height, flags);
    if (!display->window) {
        return error_fail(error, "cannot open a window: %s", sdl.GetError());
    }
    if (has_graphics_processor()) {
        display->renderer = sdl.CreateRenderer(display->window, -1,
                                               SDL_RENDERER_TARGETTEXTURE |
                                                   (wishes->vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    } else {
        sdl.SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    sdl.SetWindowMinimumSize(display->window, MIN_WIDTH, MIN_HEIGHT);
    set_icon(display->window);
    sdl.ShowWindow(display->window);
    sdl.StopTextInput();
    return display->renderer || sdl.GetWindowSurface(display->window) ||
           error_fail(error, "cannot draw in the window: %s", sdl.GetError());
}

static void drop_layer(Layer *layer)
{
    if (layer->texture) {
        sdl.DestroyTexture(layer->texture);
    }
    *layer = (Layer){0};
}

void display_forget(Display *display)
{
    drop_layer(&display->picture);
    drop_layer(&display->enlarged);
    display->needs_repaint = true;
}

void display_close(Display *display)
{
    display_forget(display);
    if (display->renderer) {
        sdl.DestroyRenderer(display->renderer);
    }
    if (display->window) {
        sdl.DestroyWindow(display->window);
    }
}

void display_grant(Display *display, const Wishes *wishes)
{
    const Wishes *old = &display->granted;
    if (wishes->fullscreen != old->fullscreen) {
        sdl.SetWindowFullscreen(display->window,
                                wishes->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (wishes->vsync != old->vsync && display->renderer) {
        sdl.RenderSetVSync(display->renderer, wishes->vsync);
    }
    if (wishes->capture_mouse != old->capture_mouse) {
        sdl.SetRelativeMouseMode(wishes->capture_mouse ? SDL_TRUE : SDL_FALSE);
    }
    if (wishes->show_pointer != old->show_pointer) {
        sdl.ShowCursor(wishes->show_pointer ? SDL_ENABLE : SDL_DISABLE);
    }
    if (wishes->typing != old->typing) {
        (wishes->typing ? sdl.StartTextInput : sdl.StopTextInput)();
    }
    if (strcmp(wishes->title, sdl.GetWindowTitle(display->window)) != 0) {
        sdl.SetWindowTitle(display->window, wishes->title);
    }
    display->granted = *wishes;
}

void display_size(const Display *display, int32_t *width, int32_t *height)
{
    if (!display->renderer || sdl.GetRendererOutputSize(display->renderer, width, height) != 0) {
        sdl.GetWindowSize(display->window, width, height);
    }
}

int64_t display_period_ns(const Display *display)
{
    SDL_DisplayMode mode = {0};
    sdl.GetCurrentDisplayMode(sdl.GetWindowDisplayIndex(display->window), &mode);
    return NS_PER_SECOND / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_HZ);
}

static SDL_Texture *fit_layer(SDL_Renderer *renderer, Layer *layer, SDL_TextureAccess access,
                              int32_t width, int32_t height)
{
    if (layer->width != width || layer->height != height) {
        drop_layer(layer);
        *layer =
            (Layer){sdl.CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, (int)access, width, height),
                    width, height};
    }
    return layer->texture;
}

/* Sharp pixels of even size: enlarged by a whole number, then blended down to fit. */
static void show_by_renderer(Display *display, const Picture *picture)
{
    SDL_Renderer *renderer = display->renderer;
    const Canvas *canvas = picture->canvas;
    Rect place = picture->place;
    SDL_Texture *texture = fit_layer(renderer, &display->picture, SDL_TEXTUREACCESS_STREAMING,
                                     canvas->width, canvas->height);
    sdl.UpdateTexture(texture, NULL, canvas->pixels, canvas->stride * (int)sizeof(Colour));
    sdl.SetTextureScaleMode(texture, picture->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    if (!picture->smooth && (place.width % canvas->width || place.height % canvas->height)) {
        SDL_Texture *enlarged =
            fit_layer(renderer, &display->enlarged, SDL_TEXTUREACCESS_TARGET,
                      (place.width + canvas->width - 1) / canvas->width * canvas->width,
                      (place.height + canvas->height - 1) / canvas->height * canvas->height);
        if (enlarged && sdl.SetRenderTarget(renderer, enlarged) == 0) {
            sdl.RenderCopy(renderer, texture, NULL, NULL);
            sdl.SetRenderTarget(renderer, NULL);
            sdl.SetTextureScaleMode(enlarged, SDL_ScaleModeLinear);
            texture = enlarged;
        }
    }
    sdl.SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    sdl.RenderClear(renderer);
    sdl.RenderCopy(renderer, texture, NULL,
                   &(SDL_Rect){place.x, place.y, place.width, place.height});
    sdl.RenderPresent(renderer);
}

static void show_on_surface(Display *display, const Picture *picture)
{
    SDL_Surface *surface = sdl.GetWindowSurface(display->window);
    if (!surface) {
        return;
    }
    if (surface->format->format == SDL_PIXELFORMAT_RGB888) {
        Canvas screen = {surface->pixels, surface->w, surface->h,
                         surface->pitch / (int)sizeof(Colour)};
        picture_letterbox(&screen, picture->canvas, picture->place, picture->smooth);
    } else {
        const Canvas *canvas = picture->canvas;
        Rect place = picture->place;
        SDL_Surface *source = sdl.CreateRGBSurfaceWithFormatFrom(
            canvas->pixels, canvas->width, canvas->height, 32, canvas->stride * (int)sizeof(Colour),
            SDL_PIXELFORMAT_RGB888);
        sdl.FillRect(surface, NULL, 0);
        sdl.UpperBlitScaled(source, NULL, surface,
                            &(SDL_Rect){place.x, place.y, place.width, place.height});
        sdl.FreeSurface(source);
    }
    sdl.UpdateWindowSurface(display->window);
}

void display_show(Display *display, const Picture *picture)
{
    if (picture->canvas && (picture->changed || display->needs_repaint)) {
        (display->renderer ? show_by_renderer : show_on_surface)(display, picture);
        display->needs_repaint = false;
    }
}
