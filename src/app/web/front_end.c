/* front_end.c: the shell, driven by a page. */
#include "app/web/reply.h"
#include "app/web/web.h"
#include "base/text.h"
#include "platform/clock.h"
#include "runtime/userdata/user_folder.h"
#include "shell/pacer.h"

#include <stdio.h>
#include <string.h>

_Static_assert(EVENT_CONTROL == 0 && EVENT_POINTER == 1 && EVENT_MOTION == 2 && EVENT_TEXT == 3 &&
                   EVENT_PLUG == 5 && EVENT_UNPLUG == 6 && EVENT_FOCUS_LOST == 7,
               "engine.js has these numbers");

enum { KEY_LABEL_MAX_BYTES = 8 };

static Shell *shell;
static Pacer pacer;
static Error problem;
static Canvas shown; /* In the byte order of an ImageData. */
static char key_labels[MOUSE_LEFT][KEY_LABEL_MAX_BYTES];

static void log_warning(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "%s\n", message);
}

static const char *label_key(Control key)
{
    return key_labels[key][0] ? key_labels[key] : NULL;
}

const char *web_open(void)
{
    static const Warnings warnings = {log_warning, NULL};
    ShellOptions options = {.search = {.remembered = true, .warnings = &warnings},
                            .in_browser = true};
    shell = shell_open(&options, &problem);
    if (!shell) {
        return problem.message;
    }
    shell_set_key_labels(shell, label_key);
    return NULL;
}

void web_close(void)
{
    shell_close(shell);
    shell = NULL;
}

void web_refresh_library(void)
{
    shell_refresh_library(shell);
}

const char *web_add_games(const char *path, bool starts)
{
    if (!shell_add_games(shell, path, &problem)) {
        return problem.message;
    }
    GameSource source;
    SourceRequest request = {.path = path, .nesting = NESTING_ONLY};
    /* Of several games, or of one that cannot start, the library is left to tell. */
    if (!starts || shell_run(shell) ||
        !source_open(&source, &request, shell_search(shell), &problem)) {
        return NULL;
    }
    source.setup.options = settings_of_game(shell_settings(shell), source.game)->play;
    return shell_play_source(shell, &source, &problem) ? NULL : problem.message;
}

bool web_play(const char *path)
{
    const Run *before = shell_run(shell);
    shell_handle(shell, &(Event){EVENT_DROP, .text = path});
    return shell_run(shell) != before;
}

void web_offer_continue(void)
{
    shell_offer_continue(shell);
}

static bool is_within(const char *path, const char *top)
{
    size_t length = strlen(top);
    return strncmp(path, top, length) == 0 && (path[length] == '\0' || path[length] == '/');
}

const char *web_forget(const char *path)
{
    Arena arena = {0};
    NameList games = remembered_list(&arena);
    bool done = true;
    for (size_t i = 0; done && i < games.count; i++) {
        done = !is_within(games.names[i], path) || remembered_remove(games.names[i], &problem);
    }
    NameList mods = user_paths_read(MODS_FILE, &arena);
    NameList kept = {.names = mods.names};
    for (size_t i = 0; i < mods.count; i++) {
        if (!is_within(mods.names[i], path)) {
            kept.names[kept.count++] = mods.names[i];
        }
    }
    done = done && (kept.count == mods.count || user_paths_write(MODS_FILE, kept, &problem));
    arena_free(&arena);
    return done ? NULL : problem.message;
}

/* From 0x00RRGGBB to the bytes red, green, blue and alpha. The compiler makes vectors of it. */
static void convert_row(Colour *restrict to, const Colour *restrict from, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        Colour colour = from[x];
        to[x] = 0xFF000000U | colour << 16 | (colour & 0xFF00) | (colour >> 16 & 0xFF);
    }
}

/* NULL if there is nothing new to show. */
static json_t *describe_picture(const Picture *picture)
{
    const Canvas *canvas = picture->canvas;
    if (!canvas || !picture->changed || !canvas_resize(&shown, canvas->width, canvas->height)) {
        return NULL;
    }
    /* An ImageData has no gaps between its rows. */
    for (int32_t y = 0; y < canvas->height; y++) {
        convert_row(shown.pixels + (ptrdiff_t)y * canvas->width, canvas_row(canvas, y),
                    canvas->width);
    }
    return json_pack("{s:I,s:i,s:i,s:b}", "pixels", (json_int_t)(uintptr_t)shown.pixels, "width",
                     canvas->width, "height", canvas->height, "smooth", picture->smooth);
}

const char *web_frame(double now_ms, int32_t width, int32_t height)
{
    shell_advance(shell, pacer_step(&pacer, (int64_t)(now_ms * NS_PER_MS)));
    WindowRequests requests = shell_take_window_requests(shell);
    json_t *rumble = json_array();
    for (size_t device = 0; device < DEVICES_MAX; device++) {
        json_array_append_new(rumble, json_real(requests.rumble[device] / (double)UINT16_MAX));
    }
    /* A title that is not UTF-8 becomes null. */
    json_t *title = json_string(requests.title);
    Picture picture = shell_draw(shell, width, height);
    Rect place = picture.place;
    const Run *run = shell_run(shell);
    return reply_with(json_pack("{s:o?,s:[iiii],s:o?,s:o,s:b,s:b,s:b,s:b,s:b,s:b,s:I}", "picture",
                                describe_picture(&picture), "place", place.x, place.y, place.width,
                                place.height, "title", title, "rumble", rumble, "fullscreen",
                                requests.fullscreen, "capturesMouse", requests.capture_mouse,
                                "isLive", !requests.show_pointer, "isMenu", requests.in_menu,
                                "isTyping", requests.typing, "showsFiles", requests.show_files,
                                "tick", run ? (json_int_t)run_session(run)->progress.tick : -1));
}

const int16_t *web_sound(size_t frame_count)
{
    static Writer buffer;
    int16_t *frames = (void *)writer_room(&buffer, frame_count * 2 * sizeof *frames);
    if (frames) {
        mixer_render(shell_mixer(shell), frames, frame_count);
    }
    return frames;
}

void web_hide(void)
{
    shell_autosave(shell);
    pacer = (Pacer){0};
}

void web_note_fullscreen(bool is_fullscreen)
{
    shell_settings(shell)->values[SETTING_FULLSCREEN] = is_fullscreen;
}

void web_note_touch(bool shows_touch_controls)
{
    shell_note_touch_controls(shell, shows_touch_controls);
}

bool web_is_typing(void)
{
    return shell_is_typing(shell);
}

void web_event(int kind, int device, int control, int32_t x, int32_t y, const char *text)
{
    shell_handle(shell, &(Event){.kind = (EventKind)kind,
                                 .device = (uint8_t)device,
                                 .control = (Control)control,
                                 .strength = x,
                                 .x = x,
                                 .y = y,
                                 .text = text});
}

int web_control_named(const char *name)
{
    /* A gamepad first, since a keyboard has an A too. Keys are given by number. */
    static const DeviceKind kinds[] = {DEVICE_GAMEPAD, DEVICE_JOYSTICK, DEVICE_KEYBOARD};
    Control control = CONTROL_NONE;
    for (size_t i = 0; i < COUNT_OF(kinds) && control == CONTROL_NONE; i++) {
        control = control_find(kinds[i], name);
    }
    return control;
}

/* ACTION_COUNT if there is none. */
static Action action_named(const char *name)
{
    Action action = 0;
    while (action < ACTION_COUNT && strcmp(action_defs[action].name, name) != 0) {
        action++;
    }
    return action;
}

int web_control_for(const char *action)
{
    Action found = action_named(action);
    return found < ACTION_COUNT ? shell_bindings(shell)->of[DEVICE_GAMEPAD][found].controls[0]
                                : CONTROL_NONE;
}

void web_tap_picture(void)
{
    shell_tap_picture(shell);
}

const char *web_touch_label(const char *action)
{
    static char label[CONTROL_NAME_MAX_BYTES];
    Action found = action_named(action);
    return found < ACTION_COUNT && shell_touch_label(shell, found, label) ? label : NULL;
}

void web_set_key_label(int key, const char *label)
{
    if (key > 0 && key < MOUSE_LEFT) {
        text_copy(key_labels[key], KEY_LABEL_MAX_BYTES, label);
    }
}
