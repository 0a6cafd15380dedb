/* SDL's keyboard events, as they reach the shell. */
#include "app/sdl/keys.h"
#include "shell/person.h"

static void send_key(SDL_Scancode scancode, SDL_Keycode code, Uint16 modifiers)
{
    Display display = {.granted = shell_take_window_requests(shell)};
    SDL_Event event = {
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {scancode, code, .mod = modifiers}}};
    keys_handle(&display, shell, &event);
}

TEST(a_key_with_no_scancode_does_nothing)
{
    launch_into_game();
    wait_ticks(20);
    uint32_t tick = session()->progress.tick;
    send_key(SDL_SCANCODE_UNKNOWN, SDLK_UNKNOWN, 0);
    wait_ticks(5);
    assert_string_equal(title(), "");
    assert_int_equal(session()->progress.tick, tick + 5);
    assert_int_equal(run_last_input(shell_run(shell), 0).buttons, 0);
    quit();
}

TEST(pasting_adds_one_clean_line_of_whole_characters)
{
    static const Prompt prompt = {.title = "Name", .verb = "Done", .max_bytes = 12};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    launch();
    menu_push(shell, &screen_prompt, &prompt, 0, "");
    SDL_SetClipboardText("\nZo\t\u00EB\r\nsecond line");
    send_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL);
    assert_string_equal(menu_page(shell)->text, "Zo\u00EB");
    SDL_SetClipboardText("123456\u00EB");
    send_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL | KMOD_RALT);
    send_key(SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT);
    assert_string_equal(menu_page(shell)->text, "Zo\u00EB123456");
    quit();
    SDL_Quit();
}
