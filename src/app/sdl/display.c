#include "app/sdl/display.h"

#include "platform/clock.h"
#include "platform/environment.h"
#include "shell/ui/pictures.h"
#include "shell/ui/ui.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_REFRESH_HZ = 60, ICON_PIXELS = 64, MIN_WIDTH = 320, MIN_HEIGHT = 180 };

/* Without one, OpenGL is emulated: slow to load, and slower to draw than a plain copy. */
static bool has_graphics_processor(void)
{
#ifdef __linux__
    return environment_get("SDL_RENDER_DRIVER") ||
           strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || file_exists("/dev/dri") ||
           file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
#else
    return true;
#endif
}

static void choose_size(int32_t *width, int32_t *height)
{
    static const int32_t heights[] = {1620, 1080, 810, 720, 540};
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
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
    ui_logo(&canvas, whole);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, ICON_PIXELS, ICON_PIXELS, 32, ICON_PIXELS * sizeof(Colour), SDL_PIXELFORMAT_RGB888);
    if (icon) {
        SDL_SetColorKey(icon, SDL_TRUE, clear);
        SDL_SetWindowIcon(window, icon);
        SDL_FreeSurface(icon);
    }
}

bool display_open(Display *display, int32_t width, int32_t height, const WindowRequests *requests,
                  Error *error)
{
    *display = (Display){.granted = {.fullscreen = requests->fullscreen,
                                     .vsync = requests->vsync,
                                     .show_pointer = true}};
    if (width == 0) {
        choose_size(&width, &height);
    }
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                     (requests->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->window = SDL_CreateWindow(requests->title, SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, width, height, flags);
    if (!display->window) {
        return error_fail(error, "cannot open a window: %s", SDL_GetError());
    }
    if (has_graphics_processor()) {
        display->renderer = SDL_CreateRenderer(
            display->window, -1,
            SDL_RENDERER_TARGETTEXTURE | (requests->vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    } else {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetWindowMinimumSize(display->window, MIN_WIDTH, MIN_HEIGHT);
    set_icon(display->window);
    SDL_ShowWindow(display->window);
    SDL_StopTextInput();
    return display->renderer || SDL_GetWindowSurface(display->window) ||
           error_fail(error, "cannot draw in the window: %s", SDL_GetError());
}

static void drop_layer(Layer *layer)
{
    if (layer->texture) {
        SDL_DestroyTexture(layer->texture);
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
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
}

void display_grant(Display *display, const WindowRequests *requests)
{
    const WindowRequests *old = &display->granted;
    if (requests->fullscreen != old->fullscreen) {
        SDL_SetWindowFullscreen(display->window,
                                requests->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (requests->vsync != old->vsync && display->renderer) {
        SDL_RenderSetVSync(display->renderer, requests->vsync);
    }
    if (requests->capture_mouse != old->capture_mouse) {
        SDL_SetRelativeMouseMode(requests->capture_mouse ? SDL_TRUE : SDL_FALSE);
    }
    if (requests->show_pointer != old->show_pointer) {
        SDL_ShowCursor(requests->show_pointer ? SDL_ENABLE : SDL_DISABLE);
    }
    if (requests->typing != old->typing) {
        (requests->typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    if (strcmp(requests->title, SDL_GetWindowTitle(display->window)) != 0) {
        SDL_SetWindowTitle(display->window, requests->title);
    }
    display->granted = *requests;
}

void display_size(const Display *display, int32_t *width, int32_t *height)
{
    if (!display->renderer || SDL_GetRendererOutputSize(display->renderer, width, height) != 0) {
        SDL_GetWindowSize(display->window, width, height);
    }
}

int64_t display_period_ns(const Display *display)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    return NS_PER_SECOND / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_HZ);
}

static SDL_Texture *fit_layer(SDL_Renderer *renderer, Layer *layer, SDL_TextureAccess access,
                              int32_t width, int32_t height)
{
    if (layer->width != width || layer->height != height) {
        drop_layer(layer);
        *layer =
            (Layer){SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, (int)access, width, height),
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
    SDL_UpdateTexture(texture, NULL, canvas->pixels, canvas->stride * (int)sizeof(Colour));
    SDL_SetTextureScaleMode(texture, picture->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    if (!picture->smooth && (place.width % canvas->width || place.height % canvas->height)) {
        SDL_Texture *enlarged =
            fit_layer(renderer, &display->enlarged, SDL_TEXTUREACCESS_TARGET,
                      (place.width + canvas->width - 1) / canvas->width * canvas->width,
                      (place.height + canvas->height - 1) / canvas->height * canvas->height);
        if (enlarged && SDL_SetRenderTarget(renderer, enlarged) == 0) {
            SDL_RenderCopy(renderer, texture, NULL, NULL);
            SDL_SetRenderTarget(renderer, NULL);
            SDL_SetTextureScaleMode(enlarged, SDL_ScaleModeLinear);
            texture = enlarged;
        }
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL,
                   &(SDL_Rect){place.x, place.y, place.width, place.height});
    SDL_RenderPresent(renderer);
}

static void show_on_surface(Display *display, const Picture *picture)
{
    SDL_Surface *surface = SDL_GetWindowSurface(display->window);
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
        SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
            canvas->pixels, canvas->width, canvas->height, 32, canvas->stride * (int)sizeof(Colour),
            SDL_PIXELFORMAT_RGB888);
        SDL_FillRect(surface, NULL, 0);
        SDL_UpperBlitScaled(source, NULL, surface,
                            &(SDL_Rect){place.x, place.y, place.width, place.height});
        SDL_FreeSurface(source);
    }
    SDL_UpdateWindowSurface(display->window);
}

void display_show(Display *display, const Picture *picture)
{
    if (picture->canvas && (picture->changed || display->needs_repaint)) {
        (display->renderer ? show_by_renderer : show_on_surface)(display, picture);
        display->needs_repaint = false;
    }
}
