/* online.c: hosting, joining, and keeping the shell in step with a session. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "shell/screens/online/screens.h"

/* How often the online screens are built again, for what the others have done. */
enum { REFRESH_MS = 100, NETWORKS_MAX = 16 };

NetSession *shell_net_session(const Shell *shell)
{
    return shell->online.net;
}

static WarrenInput take_input(void *context, uint32_t tick)
{
    (void)tick;
    Shell *shell = context;
    if (shell->menus.depth > 0 || shell->online.chat.is_open) {
        return (WarrenInput){0};
    }
    shell->play.run = net_run(shell->online.net);
    return play_take_input(shell, 0);
}

static NetOptions prepare(Shell *shell)
{
    const OnlineChoices *choices = shell_online_choices(shell);
    NetOptions options = {.name = choices->name,
                          .secret = choices->secret,
                          .watches = choices->watches,
                          .keeps_replay = true,
                          .record_path = shell->options.record_path,
                          .search = &shell->search,
                          .context = shell,
                          .take_input = take_input,
                          .tell = chat_tell,
                          .is_open = choices->is_open,
                          .is_listed = shell->options.uses_local_network && !choices->is_unlisted};
    online_remember(shell, NULL);
    return options;
}

void online_send_choices(Shell *shell)
{
    const Game *game = net_status(shell->online.net).briefing->game;
    const OptionDef *colours = game->view->colour_options;
    const Options *view = &settings_of_game(&shell->settings, game)->view;
    PlayerChoices choices = {shell->online.memory.seat};
    /* Whoever has left them alone gets those of his seat, so that not everyone looks alike. */
    for (size_t i = 0; colours && i < PLAYER_COLOURS; i++) {
        int32_t value = view->values[&colours[i] - game->view->options.defs];
        choices.colours.values[i] = (uint8_t)value;
        choices.colours.is_chosen |= value != colours[i].default_value;
    }
    net_choose(shell->online.net, choices);
}

/* Leaves any match for a screen that has only the home screen behind it. */
static void show_alone(Shell *shell, const Screen *screen)
{
    shell->play.run = NULL;
    shell->online.chat.is_open = shell->online.camera.is_on = false;
    shell_update_bindings(shell);
    mixer_set_music(shell->mixer, "", (Music){0});
    menu_close_all(shell);
    menu_push(shell, &screen_home, NULL, 0, NULL);
    menu_push(shell, screen, NULL, 0, NULL);
}

static void go_to(Shell *shell, OnlinePlace place)
{
    Online *online = &shell->online;
    NetStatus status = net_status(online->net);
    if (online->place == PLACE_JOINING) {
        shell->options.record_path = NULL;
        presenter_close(&shell->presenter);
        online_send_choices(shell);
    }
    if (online->place == PLACE_JOINING && !status.is_host) {
        RecentHost host;
        text_copy(host.address, sizeof host.address, status.address);
        text_copy(host.name, sizeof host.name, status.peers[0].name);
        online_remember(shell, &host);
    }
    online->place = place;
    if (place == PLACE_MATCH) {
        shell->play.run = net_run(online->net);
        attract_mode_close(&shell->attract_mode);
        shell_update_bindings(shell);
        seats_assign(&shell->devices, 1);
        menu_close_all(shell);
    } else {
        show_alone(shell, place == PLACE_LOBBY ? &screen_lobby : &screen_disconnected);
    }
}

/* "Every interface" is no address to give a friend, so that of the first real network stands in. */
static void make_invitation(Online *online)
{
    const Wire *wire = net_status(online->net).link->wire;
    text_copy(online->invitation, sizeof online->invitation, wire->address);
    UdpNetwork networks[NETWORKS_MAX];
    size_t count = wire->host.ip == IP_ANY ? udp_networks(networks, NETWORKS_MAX) : 0;
    for (size_t i = 0; i < count; i++) {
        char ip[IP_TEXT_MAX_BYTES];
        ip_format(ip, networks[i].ip);
        text_format(online->invitation, sizeof online->invitation, "%s:%u", ip, wire->host.port);
        if (!ip_is_loopback(networks[i].ip)) {
            break;
        }
    }
}

bool shell_host(Shell *shell, const MatchPlan *plan, Error *error)
{
    const OnlineChoices *choices = shell_online_choices(shell);
    Wire *wire = wire_listen(choices->bind, choices->port, error);
    if (!wire) {
        return false;
    }
    NetOptions options = prepare(shell);
    options.watches = false;
    NetSession *net = net_host(wire, plan, &options, error);
    if (!net) {
        return false;
    }
    play_end(shell);
    shell->online.net = net;
    make_invitation(&shell->online);
    go_to(shell, PLACE_LOBBY);
    return true;
}

/* Whether the host has let this guest in. It may have said goodbye already. */
static bool was_admitted(const NetStatus *status)
{
    return status->briefing->game != NULL;
}

bool shell_join(Shell *shell, bool waits, Error *error)
{
    Wire *wire = wire_connect(shell_online_choices(shell)->address, error);
    if (!wire) {
        return false;
    }
    if (shell->play.run || shell->online.net) {
        shell_go_home(shell);
    }
    NetOptions options = prepare(shell);
    NetSession *net = shell->online.net = net_join(wire, &options, error);
    if (!net) {
        return false;
    }
    menu_push(shell, &screen_joining, NULL, 0, NULL);
    if (!waits) {
        return true;
    }
    net_wait_to_join(net);
    NetStatus status = net_status(net);
    return was_admitted(&status) || error_fail(error, "%s", status.problem);
}

void online_end(Shell *shell)
{
    Online *online = &shell->online;
    scanner_close(&online->scanner);
    if (online->net) {
        net_close(online->net);
        shell->play.run = NULL;
        *online = (Online){online->memory};
    }
}

static void follow_refusal(Shell *shell, const NetStatus *status)
{
    Error problem;
    error_set(&problem, "%s", status->problem);
    bool lacks_secret = status->link->lacks_secret;
    Lock lock = status->link->lock;
    online_end(shell);
    menu_pop(shell);
    if (!lacks_secret || shell_online_choices(shell)->secret[0]) {
        shell_check(shell, false, &problem);
    }
    if (lacks_secret) {
        join_ask_for_secret(shell, lock);
    }
}

static OnlinePlace place_of(const NetStatus *status)
{
    if (!was_admitted(status)) {
        return PLACE_JOINING;
    }
    if (status->phase >= NET_CLOSED) {
        return PLACE_DISCONNECTED;
    }
    return net_phase_is_match(status->phase) ? PLACE_MATCH : PLACE_LOBBY;
}

static void follow_lobby(Shell *shell, const NetStatus *status)
{
    Online *online = &shell->online;
    /* Back, in the lobby itself, would leave the game at one press. */
    if (menu_page(shell)->screen == &screen_home) {
        menu_push(shell, &screen_lobby, NULL, 0, NULL);
        menu_push(shell, &screen_leaving, NULL, 0, NULL);
    }
    const Screen *top = menu_page(shell)->screen;
    FilesPhase files = status->files ? status->files->phase : FILES_COMPLETE;
    bool is_new = online->offered_files_id != status->briefing->files_id;
    if (top == &screen_offer &&
        (is_new || files == FILES_COMPLETE || files == FILES_UNOBTAINABLE)) {
        menu_pop(shell);
    } else if (top == &screen_lobby && is_new && files == FILES_OFFERED) {
        online->offered_files_id = status->briefing->files_id;
        menu_push(shell, &screen_offer, NULL, 0, NULL);
    }
}

static void follow_match(Shell *shell, const NetStatus *status, const StepOutput *sounds,
                         int64_t elapsed_ns)
{
    NetSession *net = shell->online.net;
    shell->play.run = net_run(net);
    if (sounds) {
        session_sound_to(
            play_session(&shell->play),
            &(SoundRequest){shell->mixer, sounds, net_state(net), spectator_seat(shell)});
    }
    if (status->seat == NO_SEAT) {
        spectator_advance(shell, elapsed_ns);
    } else if (sounds) {
        play_rumble(shell, sounds, status->seat);
    }
    const Page *page = menu_page(shell);
    if (page && page->screen->look == &live_match_look) {
        shell->menus.backdrop_is_stale = shell->needs_drawing = true;
    }
}

void online_advance(Shell *shell, int64_t elapsed_ns)
{
    Online *online = &shell->online;
    chat_advance(shell, elapsed_ns);
    net_set_delay(online->net, (uint32_t)shell->settings.values[SETTING_INPUT_DELAY]);
    const StepOutput *sounds = net_advance(online->net, elapsed_ns);
    NetStatus status = net_status(online->net);
    if (place_of(&status) != online->place) {
        go_to(shell, place_of(&status));
    }
    online->refresh_in_ns -= elapsed_ns;
    if (online->refresh_in_ns <= 0 && shell->menus.depth > 0) {
        online->refresh_in_ns = REFRESH_MS * NS_PER_MS;
        bool is_live = shell->menus.pages[shell->menus.depth - 1].screen->follows_session;
        shell->menus.is_stale |= is_live;
        shell->needs_drawing |= is_live;
    }
    if (online->place == PLACE_MATCH) {
        follow_match(shell, &status, sounds, elapsed_ns);
    } else if (online->place == PLACE_LOBBY) {
        follow_lobby(shell, &status);
    } else if (menu_page(shell)->screen != &screen_joining &&
               menu_page(shell)->screen != &screen_disconnected) {
        online_end(shell);
    } else if (online->place == PLACE_JOINING && status.phase != NET_JOINING) {
        follow_refusal(shell, &status);
    }
}

bool online_act(Shell *shell, Action action)
{
    switch (action) {
    case ACTION_PAUSE:
        menu_push(shell, &screen_online_menu, NULL, 0, NULL);
        return true;
    case ACTION_CHAT:
        shell->online.chat.is_open = true;
        return true;
    case ACTION_REWIND:
    case ACTION_RESTART:
    case ACTION_QUICK_SAVE:
    case ACTION_QUICK_LOAD:
    case ACTION_INVULNERABLE:
    case ACTION_SKIP_LEVEL:
        shell_notify(shell, "%s: not while online", action_defs[action].label);
        return true;
    case ACTION_CONTROLS:
    case ACTION_TIMER:
    case ACTION_DEBUG:
        return false;
    default:
        spectator_act(shell, action);
        return true;
    }
}
