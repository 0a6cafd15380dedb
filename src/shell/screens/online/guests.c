/* guests.c: where a host removes and bans its guests. */
#include "shell/state.h"

#include "shell/screens/online/screens.h"

typedef enum { REMOVE_ONLY, REMOVE_AND_BAN } Removal;

static void remove_guest(Shell *shell, const Row *row)
{
    Error error;
    shell_check(shell, net_kick(shell->online.net, row->text, row->index == REMOVE_AND_BAN, &error),
                &error);
    menu_pop(shell);
}

/* It goes by the name in the page's text, since the list may change under the host's hand. */
static void build_guest(Shell *shell, Page *page)
{
    const char *name = menu_text(shell, "%s", page->text);
    shell->menus.title = name;
    rows_add_back(shell, "Back");
    menu_add(shell,
             (Row){"Kick", .help = "They can join again with the same code or password.",
                   .is_problem = true, .choose = remove_guest, .index = REMOVE_ONLY, .text = name});
    menu_add(shell, (Row){"Ban",
                          .help = "They cannot join again while you host this game, and nor can "
                                  "anyone else at their address.",
                          .is_problem = true, .choose = remove_guest, .index = REMOVE_AND_BAN,
                          .text = name});
}

static const Screen screen_guest = {
    .build = build_guest, .look = &live_match_look, .is_narrow = true};

static void lift_bans(Shell *shell, const Row *row)
{
    (void)row;
    net_lift_bans(shell->online.net);
}

static void build_guests(Shell *shell, Page *page)
{
    (void)page;
    NetStatus status = net_status(shell->online.net);
    for (const Peer *peer = status.peers + 1; peer < status.peers + status.peer_count; peer++) {
        if (peer->state != PEER_BOT) {
            const char *name = menu_text(shell, "%s", peer->name);
            menu_add(shell, (Row){name, menu_text(shell, "%u ms", peer->ping_ms),
                                  .opens = &screen_guest, .text = name});
        }
    }
    shell->menus.subtitle =
        shell->menus.row_count > 0 ? "Choose one to kick or ban" : "Nobody else is here";
    rows_add_back(shell, "Done");
    size_t bans = net_ban_count(shell->online.net);
    if (bans > 0) {
        menu_add(shell, (Row){"Lift bans", menu_text(shell, "%zu", bans), .choose = lift_bans});
    }
}

static const Screen screen_guests = {"Guests", build_guests, .look = &live_match_look,
                                     .is_narrow = true, .follows_session = true};

void rows_add_guests(Shell *shell)
{
    menu_add(shell, (Row){"Guests", .help = "Kick or ban somebody", .opens = &screen_guests});
}
