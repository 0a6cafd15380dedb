/* online.c: hosting, joining, and keeping the shell in step with a session. */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"

#include <string.h>

#define CHOICES_FILE "online.txt"
#define NAME_PREFIX "name "
#define ADDRESS_PREFIX "address "

static void recall(const char *line, const char *prefix, char *text, size_t capacity)
{
    if (strncmp(line, prefix, strlen(prefix)) == 0) {
        text_copy(text, capacity, line + strlen(prefix));
        text_make_printable(text);
    }
}

OnlineChoices *shell_online_choices(Shell *shell)
{
    OnlineChoices *choices = &shell->online.choices;
    if (!shell->online.has_choices) {
        shell->online.has_choices = true;
        *choices =
            (OnlineChoices){.port = LINK_USUAL_PORT, .seats = WARREN_MAX_PLAYERS, .quorum = 1};
        Arena arena = {0};
        NameList lines = user_paths_read(CHOICES_FILE, &arena);
        for (size_t i = 0; i < lines.count; i++) {
            recall(lines.names[i], NAME_PREFIX, choices->name, sizeof choices->name);
            recall(lines.names[i], ADDRESS_PREFIX, choices->address, sizeof choices->address);
        }
        arena_free(&arena);
    }
    return choices;
}

static void remember_choices(const OnlineChoices *choices)
{
    char name[sizeof NAME_PREFIX + sizeof choices->name];
    char address[sizeof ADDRESS_PREFIX + sizeof choices->address];
    const char *lines[] = {name, address};
    Error unstored; /* Then they are typed again next time. */
    text_format(name, sizeof name, NAME_PREFIX "%s", choices->name);
    text_format(address, sizeof address, ADDRESS_PREFIX "%s", choices->address);
    user_paths_write(CHOICES_FILE, (NameList){lines, COUNT_OF(lines)}, &unstored);
}

NetSession *shell_net_session(const Shell *shell)
{
    return shell->online.net;
}

static WarrenInput take_input(void *context, uint32_t tick)
{
    (void)tick;
    Shell *shell = context;
    bool is_busy = shell->menus.depth > 0 || shell->online.chat.is_open;
    shell->play.run = net_run(shell->online.net);
    return is_busy ? (WarrenInput){0} : play_take_input(shell, 0);
}

static NetOptions prepare(Shell *shell)
{
    const OnlineChoices *choices = shell_online_choices(shell);
    NetOptions options = {.name = choices->name,
                          .password = choices->password,
                          .watches = choices->watches,
                          .keeps_replay = true,
                          .record_path = shell->options.record_path,
                          .search = &shell->search,
                          .context = shell,
                          .take_input = take_input,
                          .tell = chat_tell,
                          .quorum = choices->quorum};
    shell->options.record_path = NULL;
    remember_choices(choices);
    return options;
}

static void enter_game(Shell *shell)
{
    shell->play.run = net_run(shell->online.net);
    attract_mode_close(&shell->attract_mode);
    shell_update_bindings(shell);
    seats_assign(&shell->devices, 1);
    menu_close_all(shell);
}

bool shell_host(Shell *shell, GameSource *source, Error *error)
{
    OnlineChoices *choices = shell_online_choices(shell);
    source->setup.player_count = (uint8_t)int_min(choices->seats, source->game->max_players);
    Session *session = session_open(source, error);
    Run *run = session ? run_start(session, error) : NULL;
    Link *link =
        run ? link_listen(choices->bind[0] ? choices->bind : NULL, choices->port, error) : NULL;
    if (!link) {
        run_close(run);
        return false;
    }
    NetOptions options = prepare(shell);
    options.watches = false;
    options.quorum = (uint8_t)int_min(options.quorum, session->source.setup.player_count);
    NetSession *net = net_host(link, run, &options, error);
    if (net) {
        play_end(shell);
        shell->online.net = net;
        enter_game(shell);
        char news[CHAT_MAX_BYTES];
        text_format(news, sizeof news, "Hosting on %s", net_status(net).address);
        chat_tell(shell, NULL, news);
    }
    return net != NULL;
}

static bool wait_for_welcome(Shell *shell, Error *error)
{
    NetSession *net = shell->online.net;
    net_wait_to_join(net);
    if (!net_run(net)) {
        return error_fail(error, "%s", net_status(net).problem);
    }
    enter_game(shell);
    return true;
}

bool shell_join(Shell *shell, bool waits, Error *error)
{
    Link *link = link_connect(shell_online_choices(shell)->address, error);
    if (!link) {
        return false;
    }
    if (shell->play.run) {
        shell_go_home(shell);
    }
    NetOptions options = prepare(shell);
    shell->online.net = net_join(link, &options, error);
    if (!shell->online.net) {
        return false;
    }
    menu_push(shell, &screen_joining, NULL, 0, NULL);
    return !waits || wait_for_welcome(shell, error);
}

void online_end(Shell *shell)
{
    Online *online = &shell->online;
    if (online->net) {
        net_close(online->net);
        shell->play.run = NULL;
        *online = (Online){online->choices, .has_choices = true};
    }
}

static void follow_joining(Shell *shell)
{
    NetStatus status = net_status(shell->online.net);
    if (menu_page(shell)->screen != &screen_joining) {
        online_end(shell);
    } else if (net_run(shell->online.net)) {
        enter_game(shell);
    } else if (status.phase != NET_JOINING) {
        Error problem;
        error_set(&problem, "%s", status.problem);
        shell_check(shell, false, &problem);
        online_end(shell);
        menu_pop(shell);
    }
}

static void follow_phase(Shell *shell, NetPhase phase)
{
    bool was_over = shell->online.shown_phase >= NET_FINISHED;
    bool is_over = phase >= NET_FINISHED;
    if (was_over != is_over) {
        menu_close_all(shell);
    }
    if (is_over && shell->menus.depth == 0) {
        menu_push(shell, &screen_online_menu, NULL, 0, NULL);
    }
    shell->menus.is_stale |= phase != shell->online.shown_phase;
    shell->online.shown_phase = phase;
}

void online_advance(Shell *shell, int64_t elapsed_ns)
{
    NetSession *net = shell->online.net;
    bool is_joining = !shell->play.run;
    chat_advance(shell, elapsed_ns);
    net_set_delay(net, (uint32_t)shell->settings.values[SETTING_INPUT_DELAY]);
    const StepOutput *sounds = net_advance(net, elapsed_ns);
    if (is_joining) {
        follow_joining(shell);
        return;
    }
    shell->play.run = net_run(net);
    NetStatus status = net_status(net);
    if (sounds) {
        session_sound_to(
            play_session(&shell->play),
            &(SoundRequest){shell->mixer, sounds, net_state(net), spectator_seat(shell)});
    }
    if (status.seat == NO_SEAT) {
        spectator_advance(shell, elapsed_ns);
    } else if (sounds) {
        play_rumble(shell, sounds, status.seat);
    }
    follow_phase(shell, status.phase);
    shell->needs_drawing |=
        shell->menus.depth > 0 && menu_page(shell)->screen == &screen_online_menu;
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
