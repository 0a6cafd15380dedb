/* net_session.c: what a host and a guest do alike. */
#include "base/text.h"
#include "net/net_private.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

NetSession *net_create(Wire *wire, const NetOptions *options, Error *error)
{
    const char *name = options->name ? options->name : "";
    NetSession *net = NULL;
    if (strlen(name) >= PEER_NAME_MAX_BYTES) {
        error_set(error, "a name may have %d bytes at most", PEER_NAME_MAX_BYTES - 1);
    } else if (options->secret && strlen(options->secret) >= SECRET_MAX_BYTES) {
        error_set(error, "a password may have %d bytes at most", SECRET_MAX_BYTES - 1);
    } else if (auth_init(error)) {
        net = calloc(1, sizeof *net);
        error_set(error, "out of memory");
    }
    if (!net) {
        wire->close(wire);
        return NULL;
    }
    net->options = *options;
    net->options.name = net->options.secret = NULL;
    net->is_ready = options->is_always_ready;
    net->seat = NO_SEAT;
    text_copy(net->name, sizeof net->name, name);
    text_make_printable(net->name);
    return net;
}

void net_close(NetSession *net)
{
    if (!net) {
        return;
    }
    if (net->link) {
        link_close(net->link, packet_of_last_words(net, false, "the host closed the game"));
    }
    if (net->host) {
        host_free(net->host);
    }
    free(net->guest);
    briefing_free(&net->briefing);
    inventory_free(&net->files);
    run_close(net->rollback.run);
    rollback_free(&net->rollback);
    writer_free(&net->packet);
    free(net);
}

void net_begin(NetSession *net, Run *run, uint32_t tick, uint64_t sum)
{
    run_close(net->rollback.run);
    rollback_begin(&net->rollback, run, tick, sum);
    net->clock = (int64_t)tick << FIX_BITS;
    Error error;
    if (net->options.keeps_replay && !run_record_to(run, net->options.record_path, &error)) {
        warn_user(net->options.search->warnings, "%s", error.message);
    }
    /* A second replay must not replace the first. */
    net->options.record_path = NULL;
}

void net_enter_lobby(NetSession *net, bool stays_ready)
{
    Error error;
    if (net_phase_is_match(net->phase) && !run_finish_record(net->rollback.run, &error)) {
        warn_user(net->options.search->warnings, "%s", error.message);
    }
    net->phase = NET_LOBBY;
    net->is_ready = (net->is_ready && stays_ready) || net->options.is_always_ready;
}

static void tell_choices(NetSession *net)
{
    if (net->host) {
        host_roster_changed(net);
    } else {
        guest_send_choices(net);
    }
}

void net_choose(NetSession *net, PlayerChoices choices)
{
    net->options.choices = choices;
    tell_choices(net);
}

void net_set_ready(NetSession *net, bool is_ready)
{
    net->is_ready = is_ready || net_phase_is_match(net->phase);
    tell_choices(net);
}

static const Level *current_level(const NetSession *net)
{
    return session_level(run_session(net->rollback.run));
}

int64_t net_stride(const NetSession *net, int64_t elapsed_ns)
{
    const Level *level = current_level(net);
    int64_t ns = int64_min(elapsed_ns, MAX_STRIDE_MS * NS_PER_MS);
    return ns * level->tick_denominator / level->tick_numerator * FIX_ONE / NS_PER_SECOND;
}

uint32_t net_ticks_in(const NetSession *net, int32_t ms)
{
    const Level *level = current_level(net);
    uint64_t ticks = (uint64_t)ms * level->tick_denominator / level->tick_numerator / 1000;
    return ticks < INPUT_QUEUE_TICKS / 4 ? (uint32_t)ticks + 1 : INPUT_QUEUE_TICKS / 4;
}

static uint32_t last_guessable_tick(const NetSession *net)
{
    return net->rollback.confirmed + net_ticks_in(net, MAX_GUESS_MS);
}

void net_move_clock(NetSession *net, int64_t stride, uint32_t last_tick)
{
    int64_t last = int64_min(last_tick, last_guessable_tick(net));
    int64_t limit = (last << FIX_BITS) + FIX_ONE - 1;
    if (stride > 0 && net->clock < limit) {
        net->clock = int64_min(net->clock + stride, limit);
    }
}

WarrenInput net_fair_input(const NetSession *net, WarrenInput input)
{
    /* A stick that the game does not read would cost a packet's room, and a rollback, each tick. */
    uint32_t stick_buttons = session_game(run_session(net->rollback.run))->stick_buttons;
    if (stick_buttons != 0 && !(input.buttons & stick_buttons)) {
        input = (WarrenInput){.buttons = input.buttons};
    }
    input.buttons &= ~(uint32_t)(WARREN_BUTTON_DEMO_CUT | WARREN_BUTTON_ABSENT |
                                 WARREN_BUTTON_CHEAT_INVULNERABLE | WARREN_BUTTON_CHEAT_SKIP_LEVEL);
    return input;
}

void net_take_inputs(NetSession *net)
{
    if (net->seat == NO_SEAT || net->phase != NET_PLAYING) {
        return;
    }
    InputQueue *queue = &net->rollback.queues[net->seat];
    while (queue->held < net_tick(net) + net->delay_ticks) {
        WarrenInput input = net->options.take_input(net->options.context, queue->held + 1);
        input_queue_hold(queue, queue->held + 1, net_fair_input(net, input));
    }
}

const StepOutput *net_advance(NetSession *net, int64_t elapsed_ns)
{
    if (net->phase >= NET_CLOSED) {
        return NULL;
    }
    Rollback *rollback = &net->rollback;
    net->now_ns += elapsed_ns;
    rollback->has_sounds = false;
    if (net->host) {
        host_advance(net, elapsed_ns);
    } else {
        guest_advance(net, elapsed_ns);
    }
    link_flush(net->link);
    return rollback->has_sounds ? &rollback->sounds : NULL;
}

NetStatus net_status(const NetSession *net)
{
    const Rollback *rollback = &net->rollback;
    return (NetStatus){
        .phase = net->phase,
        .problem = net->problem.message,
        .is_host = net->host != NULL,
        .is_stalled = net->phase == NET_PLAYING && net_tick(net) >= last_guessable_tick(net),
        .is_match_on = net->is_match_on,
        .is_over = net->is_over,
        .is_ready = net->is_ready,
        .seat = net->seat,
        .ping_ms = net->round_trip_us / 1000,
        .peers = net->peers,
        .peer_count = net->peer_count,
        .own_index = net->own_index,
        .address = link_status(net->link)->wire->address,
        .code = net->code,
        .link = link_status(net->link),
        .briefing = &net->briefing,
        .files = net->host ? NULL : &net->files,
        .tick = net_tick(net),
        .confirmed_tick = rollback->confirmed,
        .hash_sum = rollback_sum(rollback, rollback->confirmed),
        .redone_ticks = rollback->redone_ticks,
        .restorations = net->restorations,
        .age_ns = net->now_ns,
    };
}

const char *peer_state_name(PeerState state)
{
    static const char *const names[PEER_STATE_COUNT] = {"choosing", "lacks files",  "downloading",
                                                        "ready",    "in the match", "bot"};
    return names[state];
}

const Peer *net_peer_in_seat(const NetStatus *status, uint8_t seat)
{
    for (size_t i = 0; i < status->peer_count; i++) {
        if (status->peers[i].seat == seat) {
            return &status->peers[i];
        }
    }
    return NULL;
}

Run *net_run(const NetSession *net)
{
    return net->rollback.run;
}

const void *net_state(const NetSession *net)
{
    const Rollback *rollback = &net->rollback;
    return rollback->state.failed ? session_state(run_session(rollback->run))
                                  : rollback->state.data;
}

bool net_draw(NetSession *net, const DrawRequest *request, Canvas *canvas, Error *error)
{
    const Rollback *rollback = &net->rollback;
    Session *session = run_session(rollback->run);
    void *viewer = session_viewer(session, error);
    if (!viewer) {
        return false;
    }
    const char *names[WARREN_MAX_PLAYERS] = {0};
    PlayerColours colours[WARREN_MAX_PLAYERS] = {0};
    for (const Peer *peer = net->peers; peer < net->peers + net->peer_count; peer++) {
        if (peer->seat != NO_SEAT) {
            names[peer->seat] = peer->name;
            colours[peer->seat] = peer->choices.colours;
        }
    }
    DrawRequest filled = *request;
    filled.player_names = names;
    filled.player_colours = colours;
    filled.current = net_state(net);
    filled.previous = rollback->is_halted ? filled.current : rollback->previous.data;
    filled.fraction = request->fraction == FIX_ONE ? FIX_ONE : (Fix)(net->clock % FIX_ONE);
    session_game(session)->view->draw(viewer, &filled, canvas);
    return true;
}

void net_set_delay(NetSession *net, uint32_t ticks)
{
    net->delay_ticks = ticks < NET_MAX_DELAY_TICKS ? ticks : NET_MAX_DELAY_TICKS;
}

void net_tell(NetSession *net, const char *speaker, const char *text)
{
    if (net->options.tell) {
        net->options.tell(net->options.context, speaker, text);
    }
}

void net_note(NetSession *net, const char *format, ...)
{
    Error news;
    va_list values;
    va_start(values, format);
    error_set_list(&news, format, values);
    va_end(values);
    net_tell(net, NULL, news.message);
}

void net_say(NetSession *net, const char *text)
{
    char line[CHAT_MAX_BYTES];
    text_copy(line, sizeof line, text);
    text_make_printable(line);
    if (net->host) {
        host_announce(net, net->name, line);
    } else if (net->phase > NET_JOINING && net->phase < NET_CLOSED) {
        writer_string(packet_begin(net, MESSAGE_CHAT), line);
        packet_send(net, 0);
    }
}
