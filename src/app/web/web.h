/* web.h: all that the page's scripts call. site/engine.js is the other side.
 *
 * There is one shell, and its files are in Emscripten's file system in memory, which
 * site/storage.js keeps in the browser. A function that returns a problem returns NULL if there was
 * none. Whatever is returned lasts until the next call.
 */
#pragma once

#include "shell/shell.h"

/* Emscripten exports each function that is marked as used. */
#define WEB_EXPORT __attribute__((used))

/* ---- builtin.c ---- */

/* Adds the files of a pack that content-embed wrote, which must never be freed. */
WEB_EXPORT const char *web_add_builtin(const uint8_t *pack, size_t size);

/* ---- front_end.c ---- */

/* Opens the shell at its home screen. Returns a problem. */
WEB_EXPORT const char *web_open(void);
WEB_EXPORT void web_close(void);
WEB_EXPORT void web_refresh_library(void);

/* Remembers the games in a folder or zip. If it `starts`, a lone game there is played at once.
 * Returns a problem. */
WEB_EXPORT const char *web_add_games(const char *path, bool starts);
/* Opens a level, a save or a replay. If it cannot, the shell shows why. */
WEB_EXPORT bool web_play(const char *path);
/* Call once a link has been opened. */
WEB_EXPORT void web_offer_continue(void);
/* Forgets every game and mod in a folder or zip that is about to be removed. Returns a problem. */
WEB_EXPORT const char *web_forget(const char *path);

/* Moves time on to `now_ms` and draws for a window of this many pixels. Returns JSON: the Frame of
 * engine.js. */
WEB_EXPORT const char *web_frame(double now_ms, int32_t width, int32_t height);
/* The next stereo frames at AUDIO_RATE_HZ; NULL when out of memory. */
WEB_EXPORT const int16_t *web_sound(size_t frame_count);
/* Saves the game, and takes the time until the next frame to be none. */
WEB_EXPORT void web_hide(void);
/* The browser has entered or left fullscreen by itself. */
WEB_EXPORT void web_note_fullscreen(bool is_fullscreen);
WEB_EXPORT void web_note_touch(bool shows_touch_controls);
WEB_EXPORT void web_tap_picture(void);
/* For the action of this name; NULL if the open game has no use for it. */
WEB_EXPORT const char *web_touch_label(const char *action);
/* As the next Frame will say. */
WEB_EXPORT bool web_is_typing(void);

/* `kind` is an EventKind, and `x` the strength of a control. */
WEB_EXPORT void web_event(int kind, int device, int control, int32_t x, int32_t y,
                          const char *text);
/* By its name in the settings file; CONTROL_NONE if there is none. */
WEB_EXPORT int web_control_named(const char *name);
/* The first of a gamepad's controls that is bound to the action of this name. */
WEB_EXPORT int web_control_for(const char *action);
WEB_EXPORT void web_set_key_label(int key, const char *label);

/* ---- archive.c ---- */

/* Writes a zip of files, given as a JSON array of their paths below `folder`. Returns a problem. */
WEB_EXPORT const char *web_zip(const char *zip_path, const char *folder, const char *paths);
/* Writes a zip's files into `folder` as 0, 1, 2 and so on, since a name in a zip is no safe path.
 * Returns JSON: an array of those names, or a string that is the problem. */
WEB_EXPORT const char *web_unzip(const char *zip_path, const char *folder);
/* Merges the records of another user folder into the person's, while the shell is closed. Returns a
 * problem. */
WEB_EXPORT const char *web_merge_records(const char *user_folder);

/* ---- diagnostics.c: these run natively too, for comparison. `data` may be empty. ---- */

/* Plays a replay, and returns its length with hashes of its states and its frames; or a problem. */
WEB_EXPORT const char *web_digest(const char *replay, const char *data);
/* Times the drawing of a level as `warren bench` does, and returns the figures or a problem. */
WEB_EXPORT const char *web_bench(const char *level, const char *data);
