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

static bool asks_to_paste(const SDL_Keysym *key)
{
    /* Windows reports AltGr, which types letters, as Ctrl and Alt. */
    bool is_command = key->mod & (KMOD_CTRL | KMOD_GUI) && !(key->mod & KMOD_ALT);
    /* A layout with no V of its own, such as the Russian, has it in the usual place. */
    bool is_v = key->sym == SDLK_v || (key->scancode == SDL_SCANCODE_V && key->sym > LAST_LATIN_1);
    return (is_command && is_v) || (key->mod & KMOD_SHIFT && key->sym == SDLK_INSERT);
}

static void handle_key(const Display *display, Shell *shell, const SDL_KeyboardEvent *key)
{
    if (display->granted.typing && key->state == SDL_PRESSED && asks_to_paste(&key->keysym)) {
        char *text = SDL_GetClipboardText();
        shell_handle(shell, &(Event){EVENT_TEXT, .text = text ? text : ""});
        SDL_free(text);
    } else if (!key->repeat && (int)key->keysym.scancode < MOUSE_LEFT) {
        send_control(shell, (int)key->keysym.scancode, key->state);
    }
}

void keys_handle(const Display *display, Shell *shell, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(display, shell, &event->key);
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
