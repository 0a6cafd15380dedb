#include "shell/state.h"

#include "base/text.h"
#include "codecs/png.h"
#include "games/registry.h"
#include "platform/clock.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"
#include "shell/ui/pictures.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { WINDOW_MAX_PIXELS = 16384, MAX_FILES_A_SECOND = 1000 };

static void add_notice(Shell *shell, const char *message, NoticeKind kind)
{
    char text[ERROR_MAX_BYTES];
    text_copy(text, sizeof text, message);
    shell_reword(shell, text);
    notices_add(&shell->notices, text, kind);
    shell->needs_drawing = true;
}

void shell_notify(Shell *shell, const char *format, ...)
{
    char text[ERROR_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    add_notice(shell, text, NOTICE_NEWS);
}

void shell_congratulate(Shell *shell, const char *text)
{
    add_notice(shell, text, NOTICE_ACHIEVEMENT);
}

static void report(Shell *shell, const char *message, NoticeKind kind)
{
    add_notice(shell, message, kind);
    warn_user(shell->options.search.warnings, "%s", message);
}

/* A level has the same things to say at every load of a save. */
static void report_once(void *context, const char *message)
{
    Shell *shell = context;
    uint64_t hash = XXH3_64bits(message, strlen(message));
    for (size_t i = 0; i < SHOWN_WARNINGS_MAX; i++) {
        if (shell->shown_warnings[i] == hash) {
            return;
        }
    }
    shell->shown_warnings[shell->shown_warning_count++ % SHOWN_WARNINGS_MAX] = hash;
    report(shell, message, NOTICE_WARNING);
}

bool shell_check(Shell *shell, bool done, const Error *error)
{
    if (!done) {
        report(shell, error->message, NOTICE_FAILURE);
    }
    return done;
}

static void apply_volumes(Shell *shell)
{
    const int32_t *values = shell->settings.values;
    int32_t scale = values[SETTING_VOLUME] * MIXER_FULL;
    mixer_set_volumes(shell->mixer, values[SETTING_EFFECTS] * scale / (100 * 100),
                      values[SETTING_MUSIC] * scale / (100 * 100));
}

void shell_update_bindings(Shell *shell)
{
    const Game *game = shell->play.run ? session_game(play_session(&shell->play)) : NULL;
    shell->bindings = settings_bindings(&shell->settings, game);
}

const Bindings *shell_bindings(const Shell *shell)
{
    return &shell->bindings;
}

void shell_settings_changed(Shell *shell, const Settings *before)
{
    Error error;
    apply_volumes(shell);
    shell_update_bindings(shell);
    shell->menus.is_stale = shell->needs_drawing = true;
    if (shell->settings_path[0] && !shell->options.unattended) {
        shell_check(shell, settings_save(&shell->settings, before, shell->settings_path, &error),
                    &error);
    }
}

void shell_set(Shell *shell, Setting setting, int32_t value)
{
    Settings before = shell->settings;
    shell->settings.values[setting] = value;
    shell_settings_changed(shell, &before);
}

void shell_load_mods(Shell *shell)
{
    arena_free(&shell->mods_arena);
    shell->mods = user_paths_read(MODS_FILE, &shell->mods_arena);
    shell->preview.key = 0;
}

static void load_settings(Shell *shell)
{
    settings_reset(&shell->settings, shell->search.games);
    if (!settings_path(shell->settings_path)) {
        shell->settings_path[0] = '\0';
    } else if (file_exists(shell->settings_path)) {
        settings_load(&shell->settings, shell->settings_path, &shell->warnings);
    } else {
        /* So that there is a file to edit. */
        shell_settings_changed(shell, &shell->settings);
    }
    apply_volumes(shell);
    shell_update_bindings(shell);
}

Shell *shell_open(const ShellOptions *options, Error *error)
{
    Shell *shell = calloc(1, sizeof *shell);
    Mixer *mixer = shell ? mixer_create() : NULL;
    if (!mixer) {
        free(shell);
        error_set(error, "out of memory");
        return NULL;
    }
    shell->options = *options;
    shell->mixer = mixer;
    shell->warnings = (Warnings){report_once, shell};
    /* A window shows what scripts print. */
    if (options->unattended && options->search.warnings) {
        shell->warnings.print = options->search.warnings->print;
    }
    shell->search = options->search;
    shell->search.warnings = &shell->warnings;
    shell->search.games = options->search.games ? options->search.games : games;
    text_copy(shell->devices.all[0].name, DEVICE_NAME_MAX_BYTES, "Keyboard");
    shell->window_width = 2 * UI_MIN_WIDTH;
    shell->window_height = 2 * UI_MIN_HEIGHT;
    load_settings(shell);
    shell_load_mods(shell);
    menu_push(shell, &screen_home, NULL, 0, NULL);
    return shell;
}

bool shell_close(Shell *shell)
{
    if (!shell) {
        return true;
    }
    play_end(shell);
    bool kept_all = !shell->has_lost_play;
    menu_free(&shell->menus);
    library_free(&shell->library);
    records_free(&shell->records);
    canvas_free(&shell->preview.picture);
    attract_mode_close(&shell->attract_mode);
    canvas_free(&shell->crt);
    arena_free(&shell->mods_arena);
    mixer_destroy(shell->mixer);
    free(shell);
    return kept_all;
}

Settings *shell_settings(Shell *shell)
{
    return &shell->settings;
}

const Search *shell_search(const Shell *shell)
{
    return &shell->search;
}

Mixer *shell_mixer(const Shell *shell)
{
    return shell->mixer;
}

Run *shell_run(const Shell *shell)
{
    return shell->play.run;
}

void shell_note_touch_controls(Shell *shell, bool are_shown)
{
    shell->needs_drawing |= shell->shows_touch_controls != are_shown;
    shell->shows_touch_controls = are_shown;
}

void shell_refresh_library(Shell *shell)
{
    shell->library_is_stale = true;
}

static void forget_stale_library(Shell *shell)
{
    /* A page's data may point into it. */
    for (size_t i = 0; i < shell->menus.depth; i++) {
        if (shell->menus.pages[i].data) {
            return;
        }
    }
    shell_forget_library(shell);
    shell->library_is_stale = false;
    shell->needs_drawing = true;
}

void shell_advance(Shell *shell, int64_t elapsed_ns)
{
    if (shell->library_is_stale) {
        forget_stale_library(shell);
    }
    shell->needs_drawing |= notices_advance(&shell->notices, elapsed_ns);
    if (shell->menus.depth > 0) {
        menu_advance(shell, elapsed_ns);
    }
    presenter_advance(shell);
    join_look_for_hosts(shell, elapsed_ns);
    if (shell->online.net) {
        online_advance(shell, elapsed_ns);
    } else if (shell->play.run) {
        play_advance(shell, elapsed_ns);
    } else if (attract_mode_advance(shell, elapsed_ns, menu_page(shell)->screen->is_home)) {
        shell->menus.backdrop_is_stale = shell->needs_drawing = true;
    }
}

Picture shell_draw(Shell *shell, int32_t width, int32_t height)
{
    shell->window_width = width = int_clamp(width, 1, WINDOW_MAX_PIXELS);
    shell->window_height = height = int_clamp(height, 1, WINDOW_MAX_PIXELS);
    bool in_menu = shell->menus.depth > 0;
    Picture picture = in_menu ? menu_draw(shell, width, height) : play_draw(shell, width, height);
    shell->picture = picture;
    shell->needs_drawing = false;
    if (!in_menu && !studio_is_open(&shell->play.studio) && picture.canvas &&
        shell->settings.values[SETTING_CRT] &&
        picture_crt(&shell->crt, picture.canvas, shell->play.frame.height, picture.place.height)) {
        picture.canvas = &shell->crt;
        picture.smooth = true;
    }
    return picture;
}

bool shell_is_typing(Shell *shell)
{
    const Page *page = menu_page(shell);
    return page ? page->screen->takes_text : shell->online.chat.is_open;
}

WindowRequests shell_take_window_requests(Shell *shell)
{
    const Page *page = menu_page(shell);
    const Play *play = &shell->play;
    const Level *level = play->run ? session_level(play_session(play)) : NULL;
    bool is_live = !page && !play_is_reviewing(play);
    text_format(shell->title, sizeof shell->title, "%s%sWarren", level ? level->title : "",
                level && level->title[0] ? " - " : "");
    WindowRequests requests = {
        .quit = shell->quitting,
        .fullscreen = shell->settings.values[SETTING_FULLSCREEN],
        .vsync = shell->settings.values[SETTING_VSYNC],
        .capture_mouse = is_live && level && level->uses_mouse,
        .show_pointer = !is_live,
        .typing = shell_is_typing(shell),
        .in_menu = page != NULL,
        .show_files = shell->wants_files,
        .title = shell->title,
    };
    shell->wants_files = false;
    memcpy(requests.rumble, shell->rumble, sizeof requests.rumble);
    memset(shell->rumble, 0, sizeof shell->rumble);
    return requests;
}

bool shell_new_path(const Shell *shell, const char *folder, const char *ending,
                    char path[PATH_MAX_BYTES], Error *error)
{
    char place[PATH_MAX_BYTES];
    if (!user_folder_path(place, folder, error) || !user_folder_make(place, error)) {
        return false;
    }
    char stamp[TIME_TEXT_MAX_BYTES];
    clock_format_date(stamp, sizeof stamp, "%Y%m%d-%H%M%S", clock_date());
    const char *game = shell->play.run ? session_game(play_session(&shell->play))->id : "warren";
    for (int copy = 0; copy < MAX_FILES_A_SECOND; copy++) {
        char number[sizeof "-1000"] = "";
        if (copy > 0) {
            text_format(number, sizeof number, "-%d", copy);
        }
        if (text_format(path, PATH_MAX_BYTES, "%s/%s-%s%s%s", place, game, stamp, number, ending) &&
            !file_exists(path)) {
            return true;
        }
    }
    return error_fail(error, "%s: no name is free for a new file", place);
}

bool shell_screenshot(Shell *shell, const char *path, char written[PATH_MAX_BYTES], Error *error)
{
    if (path && !text_copy(written, PATH_MAX_BYTES, path)) {
        return error_fail(error, "%s: the path is too long", path);
    }
    if (!path && !shell_new_path(shell, "screenshots", ".png", written, error)) {
        return false;
    }
    /* Drawn again without the notices, among which may be the last screenshot's. */
    shell->notices.are_hidden = true;
    shell->needs_drawing = true;
    shell_draw(shell, shell->window_width, shell->window_height);
    shell->notices.are_hidden = false;
    shell->needs_drawing = true;
    return shell->picture.canvas ? png_save_canvas(written, shell->picture.canvas, error)
                                 : error_fail(error, "%s: out of memory", written);
}
