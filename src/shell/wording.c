/* wording.c: messages are written for a terminal, and this suits them to a window. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/environment.h"
#include "runtime/userdata/user_folder.h"

#include <string.h>

/* The menu that lists all that a browser keeps. */
#define FILES_MENU "Your files/"

static void replace_all(char message[ERROR_MAX_BYTES], const char *phrase, const char *substitute)
{
    for (char *at = strstr(message, phrase); at; at = strstr(at, phrase)) {
        char rest[ERROR_MAX_BYTES];
        text_copy(rest, sizeof rest, at + strlen(phrase));
        if (!text_format(at, ERROR_MAX_BYTES - (size_t)(at - message), "%s%s", substitute, rest)) {
            return;
        }
        at += strlen(substitute);
    }
}

static void hide_folder(char message[ERROR_MAX_BYTES], const char *folder)
{
    char start[PATH_MAX_BYTES];
    text_format(start, sizeof start, "%s%s", folder, text_ends_with_nocase(folder, "/") ? "" : "/");
    replace_all(message, start, FILES_MENU);
}

void shell_reword(const Shell *shell, char message[ERROR_MAX_BYTES])
{
    /* Whichever files these are, it is the same news, and a notice is shown only once. */
    if (strstr(message, ": built-in/") &&
        text_ends_with_nocase(message, " differs from the file that it was made with")) {
        text_copy(message, ERROR_MAX_BYTES,
                  "This is from another version of Warren, so a few things may have changed.");
    }
    replace_all(message, "name its folder with --data or --mod",
                "add its game or mod under Find games");
    replace_all(message, "allow it with --mod", "add it as a mod under Find games");
    if (!shell->options.in_browser) {
        return;
    }
    char folder[PATH_MAX_BYTES];
    Error nowhere;
    if (user_folder_path(folder, "", &nowhere)) {
        hide_folder(message, folder);
    }
    if (environment_user_place(USER_HOME, folder)) {
        hide_folder(message, folder);
    }
}
