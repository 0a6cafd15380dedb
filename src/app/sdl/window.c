#include "app/sdl/window.h"

#include "app/sdl/keys.h"
#include "app/sdl/pads.h"
#include "app/sdl/shutdown.h"
#include "app/sdl/speaker.h"
#include "platform/clock.h"
#include "platform/environment.h"
#include "platform/program.h"
#include "shell/pacer.h"

#include <stdlib.h>
#include <string.h>

/* Without vertical sync, frames come this many times as often as the display's. */
enum { UNSYNCED_RATE = 4 };

typedef struct {
    Shell *shell;
    Display display;
    Pads pads;
    Speaker speaker;
    Pacer pacer;
    int64_t due_ns;
} Window;

static bool is_set(const char *variable)
{
    const char *value = environment_get(variable);
    return value && *value;
}

bool window_has_display(void)
{
#if defined(__APPLE__) || defined(_WIN32)
    return true;
#else
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
#endif
}

/* SDL falls back on drivers that show nothing, which would leave a game running unseen. */
static bool start_video(Error *error)
{
    SDL_SetHint("SDL_APP_NAME", "Warren");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    /* Otherwise Windows would blur the picture, to enlarge it for a dense display. */
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_fail(error, "cannot open the display: %s", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return !is_blind || is_set("SDL_VIDEODRIVER") ||
           error_fail(error, "cannot open the display; --headless plays without one");
}

/* These can take longer than all the rest, so they wait until the first frame is up. */
static void start_devices(Window *window, const Warnings *warnings)
{
    Error error;
    if (!speaker_open(&window->speaker, shell_mixer(window->shell), &error)) {
        warn_user(warnings, "%s", error.message);
    }
    if (!pads_start(&error)) {
        warn_user(warnings, "%s", error.message);
    }
}

static void handle(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        shell_handle(window->shell, &(Event){.kind = EVENT_CLOSE});
        break;
    case SDL_DROPFILE:
        shell_handle(window->shell, &(Event){EVENT_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        window->display.needs_repaint = true;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            shell_handle(window->shell, &(Event){.kind = EVENT_FOCUS_LOST});
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        display_forget(&window->display);
        break;
    default:
        keys_handle(&window->display, window->shell, event);
        pads_handle(&window->pads, window->shell, event);
        speaker_handle(&window->speaker, event, clock_now_ns());
    }
}

static void show_frame(Window *window)
{
    int32_t width = 0;
    int32_t height = 0;
    display_size(&window->display, &width, &height);
    Picture picture = shell_draw(window->shell, width, height);
    display_show(&window->display, &picture);
}

/* Vertical sync normally does the waiting. This is for when it is off, is not to be had, or is
 * ignored, as it may be for a hidden window; and for a still menu, which shows nothing new. */
static void wait_for_next_frame(Window *window, int64_t started_ns)
{
    const Display *display = &window->display;
    int64_t period_ns = display_period_ns(display);
    if (!display->granted.vsync) {
        period_ns /= UNSYNCED_RATE;
    } else if (display->renderer) {
        period_ns = period_ns * 3 / 4;
    }
    /* From when this frame was due, so that waking late does not add up. */
    bool is_on_time = started_ns - window->due_ns < period_ns / 4;
    window->due_ns = (is_on_time ? window->due_ns : started_ns) + period_ns;
    clock_sleep_until_ns(window->due_ns);
}

/* False when it is time to quit. */
static bool run_frame(Window *window)
{
    int64_t started_ns = clock_now_ns();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(window, &event);
    }
    speaker_advance(&window->speaker, started_ns);
    shell_advance(window->shell, pacer_step(&window->pacer, started_ns));
    WindowRequests requests = shell_take_window_requests(window->shell);
    display_grant(&window->display, &requests);
    pads_rumble(&window->pads, requests.rumble);
    show_frame(window);
    wait_for_next_frame(window, started_ns);
    return !requests.quit && !program_is_asked_to_end();
}

void window_show_failure(const Error *error)
{
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Warren", error->message, NULL);
}

bool window_run(Shell *shell, const WindowOptions *options, const Warnings *warnings, Error *error)
{
    shutdown_watch(shell);
    Window window = {.shell = shell};
    WindowRequests requests = shell_take_window_requests(shell);
    bool opened = start_video(error) &&
                  display_open(&window.display, options->width, options->height, &requests, error);
    if (opened) {
        shell_set_key_labels(shell, keys_label);
        show_frame(&window);
    }
    if (opened && options->frame_limit != 1) {
        start_devices(&window, warnings);
        int32_t left = options->frame_limit > 0 ? options->frame_limit - 1 : -1;
        while (left != 0 && run_frame(&window)) {
            left -= left > 0;
        }
    }
    shutdown_save();
    shell_set_key_labels(shell, NULL);
    speaker_close(&window.speaker);
    pads_close(&window.pads);
    display_close(&window.display);
    SDL_Quit();
    return opened;
}
