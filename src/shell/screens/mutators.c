/* mutators.c: choosing the scripts that run in every level. The choice lasts until Warren quits. */
#include "base/text.h"
#include "shell/screens/screens.h"
#include "shell/state.h"

#include <string.h>

static void toggle(Shell *shell, const Row *row)
{
    Setup *chosen = &shell->chosen_mutators;
    for (size_t i = 0; i < chosen->mutator_count; i++) {
        if (text_equal_nocase(chosen->mutators[i], row->text)) {
            memmove(chosen->mutators[i], chosen->mutators[--chosen->mutator_count],
                    sizeof chosen->mutators[i]);
            return;
        }
    }
    Error error;
    shell_check(shell, setup_set(chosen, row->data, "mutator", row->text, &error), &error);
}

static void adjust(Shell *shell, const Row *row, int32_t step)
{
    (void)step;
    toggle(shell, row);
}

static void build(Shell *shell, Page *page)
{
    const Install *install = page->data;
    SourceRequest request = {install->path, install->game,
                             install->catalogue.entries[page->index].level};
    const char *ending = install->game->layout.mutator_ending;
    GameSource source;
    NameList names = {0};
    Error error;
    if (!source_open(&source, &request, &shell->search, &error)) {
        menu_add(shell, (Row){menu_text(shell, "%s", error.message), .is_problem = true});
        return;
    }
    file_set_list(&source.files, ending, &source.arena, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = arena_copy_text(&shell->menus.arena, names.names[i]);
        if (name) {
            menu_add(shell,
                     (Row){menu_text(shell, "%s", name),
                           setup_has_mutator(&shell->chosen_mutators, name) ? "On" : "Off",
                           "A script that runs in every level. A run with one sets no record.",
                           .choose = toggle, .adjust = adjust, .data = install->game,
                           .text = name});
        }
    }
    shell->menus.subtitle =
        names.count > 0
            ? "Scripts that change how every level plays"
            : menu_text(shell, "None found. Put %s files beside the game, or in a mod folder",
                        ending);
    rows_add_back(shell, "Done");
    source_close(&source);
}

static const Screen screen_mutators = {"Mutators", .build = build};

void rows_add_mutators(Shell *shell, const Install *install, size_t entry)
{
    uint8_t count = shell->chosen_mutators.mutator_count;
    if (install->game->layout.mutator_ending) {
        menu_add(shell, (Row){"Mutators", count > 0 ? menu_text(shell, "%d", count) : "None",
                              "Scripts that change how every level plays",
                              .opens = &screen_mutators, .data = install, .index = entry});
    }
}

void shell_add_mutators(Shell *shell, GameSource *source)
{
    const Setup *chosen = &shell->chosen_mutators;
    for (size_t i = 0; i < chosen->mutator_count && source->game->layout.mutator_ending; i++) {
        Error error;
        if (file_set_has(&source->files, chosen->mutators[i])) {
            shell_check(
                shell,
                setup_set(&source->setup, source->game, "mutator", chosen->mutators[i], &error),
                &error);
        } else {
            shell_notify(shell, "%s is not among this game's files, so it is left out",
                         chosen->mutators[i]);
        }
    }
}
