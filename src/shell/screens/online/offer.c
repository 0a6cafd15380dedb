/* offer.c: the files that a host offers, for a guest to take or leave. */
#include "shell/state.h"

#include "shell/screens/online/screens.h"

static const char *size_text(Shell *shell, uint64_t bytes)
{
    if (bytes < MIB) {
        return menu_text(shell, "%d KB", (int)((bytes + KIB - 1) / KIB));
    }
    return menu_text(shell, "%.1f MB", (double)bytes / MIB);
}

static void accept_files(Shell *shell, const Row *row)
{
    (void)row;
    net_accept_files(shell->online.net);
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    NetStatus status = net_status(shell->online.net);
    const FileInventory *files = status.files;
    const char *total = size_text(shell, files->wanted_bytes);
    shell->menus.subtitle =
        menu_text(shell, "%s offers files for %s", status.peers[0].name, status.briefing->title);
    /* The screen comes unasked, so a press that was meant for the one before must not accept. */
    rows_add_back(shell, files->phase == FILES_ARRIVING ? "Back to the lobby" : "Not now");
    if (files->phase == FILES_ARRIVING) {
        int percent = (int)(files->arrived_bytes * 100 / files->wanted_bytes);
        menu_add(shell, (Row){"Downloading" FONT_ELLIPSIS,
                              menu_text(shell, "%d%% of %s", percent, total)});
    } else {
        menu_add(shell, (Row){"Download", total, .choose = accept_files});
    }
    menu_add_heading(shell, "Files", NULL);
    for (size_t i = 0; i < status.briefing->file_count; i++) {
        const DataFile *file = &status.briefing->files[i].data;
        if (files->is_wanted[i]) {
            menu_add(shell,
                     (Row){menu_text(shell, "%s", file->name), size_text(shell, file->size)});
        }
    }
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)shell, (void)row;
    card_draw(&(Card){.heading = "Kept apart",
                      .text = "Each file is checked, and kept in Warren's downloads folder. It "
                              "replaces none of yours, and is used only when a host asks for it. "
                              "A script runs inside the game, and cannot change your files."},
              ui, area);
}

const Screen screen_offer = {"Download?", build, draw_detail, .follows_session = true};
