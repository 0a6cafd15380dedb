#include "app/sdl/keys.h"

_Static_assert(KEY_RIGHT_ALT == (int)SDL_SCANCODE_RALT, "scancodes are USB usage numbers");

/* The font has no letters past Latin-1. */
enum { LAST_LATIN_1 = 0xFF, DELETE_CHARACTER = 0x7F };

const char *keys_label(Control key)
{
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    return code > ' ' && code <= LAST_LATIN_1 && code != DELETE_CHARACTER ? SDL_GetKeyName(code)
                                                                          : NULL;
}

static void send_control(Shell *shell, int control, bool down)
{
    shell_handle(shell,
                 &(Event){EVENT_CONTROL, 0, (Control)control, .strength = down * STRENGTH_MAX});
}

static void send_pointer(const Display *display, Shell *shell, int32_t x, int32_t y)
{
    int32_t pixels[2];
    int32_t points[2];
    display_size(display, &pixels[0], &pixels[1]);
    SDL_GetWindowSize(display->window, &points[0], &points[1]);
    shell_handle(shell, &(Event){EVENT_POINTER, .x = x * pixels[0] / int_max(points[0], 1),
                                 .y = y * pixels[1] / int_max(points[1], 1)});
}

void keys_handle(const Display *display, Shell *shell, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int)event->key.keysym.scancode < MOUSE_LEFT) {
            send_control(shell, (int)event->key.keysym.scancode, event->key.state);
        }
        break;
    case SDL_TEXTINPUT:
        shell_handle(shell, &(Event){EVENT_TEXT, .text = event->text.text});
        break;
    case SDL_MOUSEMOTION:
        if (display->granted.capture_mouse) {
            shell_handle(shell,
                         &(Event){EVENT_MOTION, .x = event->motion.xrel, .y = event->motion.yrel});
        } else {
            send_pointer(display, shell, event->motion.x, event->motion.y);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button <= SDL_BUTTON_X2) {
            send_control(shell, MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                         event->button.state);
        }
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            int notch = event->wheel.y > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
            send_control(shell, notch, true);
            send_control(shell, notch, false);
        }
        break;
    default:
        break;
    }
}
