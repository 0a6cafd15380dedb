/* confirm.c: the question before something is lost, and the rows that several screens use. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/environment.h"
#include "shell/screens/screens.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void go_back(Shell *shell, const Row *row)
{
    (void)row;
    menu_pop(shell);
}

void rows_add_back(Shell *shell, const char *label)
{
    menu_add(shell, (Row){.label = label, .choose = go_back});
}

const char *menu_path(Shell *shell, const char *path)
{
    if (shell->options.in_browser) {
        char shown[ERROR_MAX_BYTES];
        text_copy(shown, sizeof shown, path);
        shell_reword(shell, shown);
        return menu_text(shell, "%s", shown);
    }
    char home[PATH_MAX_BYTES];
    size_t length = environment_user_place(USER_HOME, home) ? strlen(home) : 0;
    bool is_below = length > 1 && strncmp(path, home, length) == 0 && strchr("/", path[length]);
    return is_below ? menu_text(shell, "~%s", path + length) : menu_text(shell, "%s", path);
}

static void agree(Shell *shell, const Row *row)
{
    const Confirmation *question = row->data;
    menu_pop(shell);
    question->act(shell, row->index, row->text);
}

static void build(Shell *shell, Page *page)
{
    const Confirmation *question = page->data;
    const char *text = menu_text(shell, "%s", page->text);
    shell->menus.title = question->title;
    shell->menus.subtitle = menu_path(shell, text);
    rows_add_back(shell, "Keep it");
    menu_add(shell, (Row){question->yes, .is_problem = true, .choose = agree, .data = question,
                          .index = page->index, .text = text});
}

const Screen screen_confirm = {.build = build, .is_narrow = true};

static void delete_file(Shell *shell, size_t index, const char *path)
{
    (void)index;
    if (!disk_remove(path)) {
        warn_user(&shell->warnings, "%s: %s", path, strerror(errno));
    }
}

void row_delete_file(Shell *shell, const Row *row)
{
    static const Confirmation question = {"Delete this file?", "Delete it", delete_file};
    menu_push(shell, &screen_confirm, &question, 0, row->text);
}
