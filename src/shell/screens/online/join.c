/* join.c: finding a game to join, on the local network, among the recent ones or by address. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/online/screens.h"

static void connect_to_host(Shell *shell)
{
    Error error;
    shell_check(shell, shell_join(shell, false, &error), &error);
}

/* With no secret at first, so that one host's is never tried on another. */
static void join_at(Shell *shell, const char *address)
{
    OnlineChoices *choices = shell_online_choices(shell);
    text_copy(choices->address, sizeof choices->address, address);
    choices->secret[0] = '\0';
    connect_to_host(shell);
}

static void take_secret(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->secret, SECRET_MAX_BYTES, text);
    menu_pop(shell);
    connect_to_host(shell);
}

void join_ask_for_secret(Shell *shell, Lock lock)
{
    static const Prompt prompts[] = {
        [LOCK_CODE] = {"Join code", "The ten letters and digits on the host's screen", "Join",
                       SECRET_MAX_BYTES, false, take_secret},
        [LOCK_PASSWORD] = {"Password", "It is neither sent nor stored", "Join", SECRET_MAX_BYTES,
                           true, take_secret},
    };
    /* A code that was mistyped stays, to be mended. */
    const char *typed = lock == LOCK_CODE ? shell_online_choices(shell)->secret : "";
    menu_push(shell, &screen_prompt, &prompts[lock], typed[0] ? 1 : 0, typed);
}

static void take_address(Shell *shell, const char *text)
{
    char address[ADDRESS_MAX_BYTES];
    text_copy(address, sizeof address, text);
    menu_pop(shell);
    join_at(shell, address);
}

static void take_name(Shell *shell, const char *text)
{
    text_copy(shell_online_choices(shell)->name, PEER_NAME_MAX_BYTES, text);
    online_remember(shell, NULL);
    menu_pop(shell);
}

void rows_add_prompt(Shell *shell, const Prompt *prompt, const char *text, const char *if_empty)
{
    const char *shown = prompt->is_secret ? "set" : text;
    menu_add(shell, (Row){prompt->title, text[0] ? shown : if_empty, prompt->subtitle,
                          .opens = &screen_prompt, .data = prompt, .text = text});
}

void rows_add_own_name(Shell *shell)
{
    static const Prompt prompt = {
        "Your name", "As the others will see it", "Done", PEER_NAME_MAX_BYTES, false, take_name};
    rows_add_prompt(shell, &prompt, shell_online_choices(shell)->name, "none");
}

static void join_row(Shell *shell, const Row *row)
{
    join_at(shell, row->text);
}

static void forget_row(Shell *shell, const Row *row)
{
    online_forget_host(shell, row->index);
}

static void switch_watching(Shell *shell, const Row *row, int32_t step)
{
    (void)row, (void)step;
    shell_online_choices(shell)->watches ^= true;
}

static void add_found_hosts(Shell *shell)
{
    const Scanner *scanner = &shell->online.scanner;
    menu_add_heading(shell, "On this network", NULL);
    if (scanner->host_count == 0) {
        menu_add(shell, (Row){"Looking" FONT_ELLIPSIS, .is_dimmed = true,
                              .help = "Games that are hosted on your network appear here. Warren "
                                      "asks for them only while this screen is open."});
    }
    for (const FoundHost *host = scanner->hosts; host < scanner->hosts + scanner->host_count;
         host++) {
        const Advert *advert = &host->advert;
        menu_add(shell,
                 (Row){menu_text(shell, "%s", advert->name), menu_text(shell, "%s", advert->level),
                       .choose = join_row, .choose_label = "Join", .data = host,
                       .text = menu_text(shell, "%s", host->address)});
    }
}

static void add_recent_hosts(Shell *shell)
{
    const OnlineMemory *memory = &shell->online.memory;
    if (memory->recent_count > 0) {
        menu_add_heading(shell, "Recent", NULL);
    }
    for (size_t i = 0; i < memory->recent_count; i++) {
        const RecentHost *host = &memory->recent[i];
        const char *address = menu_text(shell, "%s", host->address);
        menu_add(shell, (Row){host->name[0] ? menu_text(shell, "%s", host->name) : address,
                              host->name[0] ? address : NULL, "You have played there before.",
                              .choose = join_row, .remove = forget_row, .choose_label = "Join",
                              .remove_label = "Forget", .index = i, .text = address});
    }
}

static void build_join(Shell *shell, Page *page)
{
    static const Prompt address_prompt = {
        "Address", "The host's name or IPv4 address, and any :PORT",
        "Join",    ADDRESS_MAX_BYTES,
        false,     take_address};
    (void)page;
    const OnlineChoices *choices = shell_online_choices(shell);
    shell->menus.subtitle = "To host one, choose a level under Play";
    add_found_hosts(shell);
    add_recent_hosts(shell);
    menu_add_heading(shell, "Elsewhere", NULL);
    menu_add(shell,
             (Row){"Address" FONT_ELLIPSIS, .help = address_prompt.subtitle,
                   .opens = &screen_prompt, .data = &address_prompt, .text = choices->address});
    menu_add_heading(shell, "You", NULL);
    rows_add_own_name(shell);
    menu_add(shell,
             (Row){"Only watch", choices->watches ? "on" : "off",
                   "Follow the players or fly about, and take no seat", .adjust = switch_watching});
}

static void draw_join_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    static const char *const entries[LOCK_COUNT] = {"By code", "By password", "Open to all"};
    if (!row || row->choose != join_row || !row->data) {
        menu_draw_help(ui, area, row);
        return;
    }
    const FoundHost *host = row->data;
    Card card = {.heading = host->advert.name};
    card_add(&card, host->advert.is_playing ? "Playing" : "Next", host->advert.level);
    card_add(&card, "Players",
             menu_text(shell, "%d of %d", host->advert.players, host->advert.seats));
    card_add(&card, "Entry", entries[host->advert.lock]);
    card_add(&card, "Address", host->address);
    card_draw(&card, ui, area);
}

const Screen screen_join = {"Join a game", build_join, draw_join_detail};

void join_look_for_hosts(Shell *shell, int64_t elapsed_ns)
{
    Online *online = &shell->online;
    Menus *menus = &shell->menus;
    Page *page = menus->depth > 0 ? &menus->pages[menus->depth - 1] : NULL;
    if (!page || page->screen != &screen_join || !shell->options.uses_local_network) {
        if (online->scanner.socket) {
            scanner_close(&online->scanner);
        }
        online->cannot_scan = false;
        return;
    }
    Error error;
    if (!online->scanner.socket && !online->cannot_scan) {
        online->cannot_scan = !shell_check(shell, scanner_open(&online->scanner, &error), &error);
    }
    /* With no host, one row says that we are looking. A heading comes before them. */
    size_t rows_before = online->scanner.host_count > 0 ? online->scanner.host_count : 1;
    if (!online->scanner.socket || !scanner_advance(&online->scanner, elapsed_ns)) {
        return;
    }
    size_t rows = online->scanner.host_count > 0 ? online->scanner.host_count : 1;
    if (page->selected > rows_before) {
        page->selected = page->selected + rows - rows_before;
    }
    menus->is_stale = shell->needs_drawing = true;
}

static void build_joining(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = shell_online_choices(shell)->address;
    rows_add_back(shell, "Cancel");
}

const Screen screen_joining = {"Joining" FONT_ELLIPSIS, build_joining, .is_narrow = true};

static void join_again(Shell *shell, const Row *row)
{
    (void)row;
    connect_to_host(shell);
}

static void build_disconnected(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = menu_text(shell, "%s", net_status(shell->online.net).problem);
    rows_add_back(shell, "Main menu");
    menu_add(shell, (Row){"Join again", .choose = join_again});
}

const Screen screen_disconnected = {"Disconnected", build_disconnected, .is_narrow = true};
