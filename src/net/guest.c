/* guest.c: joins a host, follows its lobby, and gets the files that it needs. */
#include "net/guest.h"

#include <stdlib.h>
#include <string.h>

enum { JOINING_POLL_MS = 2 };

NetSession *net_join(Wire *wire, const NetOptions *options, Error *error)
{
    NetSession *net = net_create(wire, options, error);
    if (!net) {
        return NULL;
    }
    net->guest = calloc(1, sizeof *net->guest);
    net->link = link_connect(wire, options->secret ? options->secret : "", error);
    if (!net->guest || !net->link) {
        net_close(net);
        return NULL;
    }
    return net;
}

bool guest_part(NetSession *net, NetPhase phase, const char *reason)
{
    error_set(&net->problem, "%s: %s", link_status(net->link)->wire->address, reason);
    net->phase = phase;
    link_drop(net->link, 0, (Bytes){0});
    return true;
}

/* The ticket is the same for as long as the user and the hosted game are, and of no use to any
 * other host. */
static void say_hello(NetSession *net)
{
    net->guest->is_connected = true;
    AuthToken key = auth_user_key();
    AuthToken ticket =
        auth_hash(&key, "ticket", auth_token_bytes(&link_status(net->link)->host_key));
    Writer *out = packet_begin(net, MESSAGE_HELLO);
    writer_string(out, net->name);
    writer_u8(out, net->options.watches);
    auth_token_write(out, &ticket);
    packet_send(net, 0);
}

void guest_send_choices(NetSession *net)
{
    if (net->phase == NET_JOINING) {
        return;
    }
    Writer *out = packet_begin(net, MESSAGE_CHOICES);
    packet_write_choices(out, &net->options.choices);
    writer_u8(out, net->is_ready);
    packet_send(net, 0);
}

/* ---- Files ---- */

static void send_inventory(NetSession *net, bool can_play)
{
    Writer *out = packet_begin(net, MESSAGE_INVENTORY);
    writer_u64le(out, net->briefing.files_id);
    writer_u8(out, can_play);
    packet_send(net, 0);
}

static void check_files(NetSession *net)
{
    inventory_take(&net->files, &net->briefing, net->options.search);
    /* A running match has not looked among these downloads, so we leave it and enter it afresh. */
    if (net_phase_is_match(net->phase) && net->files.can_play && net->files.uses_downloads) {
        send_inventory(net, false);
    }
    send_inventory(net, net->files.can_play);
}

static bool hear_briefing(NetSession *net, Reader *in)
{
    Briefing fresh;
    Error error;
    if (net->peer_count == 0) {
        return false;
    }
    if (!briefing_read(&fresh, in, net->options.search, &error)) {
        return guest_part(net, NET_BROKEN, error.message);
    }
    /* What we have agreed to take is what this list says, so it changes only with a new id. */
    bool has_other_files = fresh.files_id != net->briefing.files_id;
    if (has_other_files) {
        briefing_free(&net->briefing);
        net->briefing = fresh;
    } else {
        net->briefing.setup = fresh.game == net->briefing.game ? fresh.setup : net->briefing.setup;
        briefing_free(&fresh);
    }
    if (net->phase == NET_JOINING) {
        net->phase = NET_LOBBY;
        guest_send_choices(net);
    }
    if (has_other_files) {
        check_files(net);
    }
    return true;
}

void net_accept_files(NetSession *net)
{
    if (net->phase >= NET_CLOSED || net->files.phase != FILES_OFFERED) {
        return;
    }
    net->files.phase = FILES_ARRIVING;
    Writer *out = packet_begin(net, MESSAGE_FETCH);
    writer_u64le(out, net->briefing.files_id);
    for (size_t i = 0; i < net->briefing.file_count; i++) {
        writer_u8(out, net->files.is_wanted[i]);
    }
    packet_send(net, 0);
}

static bool hear_file_part(NetSession *net, Reader *in)
{
    FileInventory *files = &net->files;
    if (reader_u64le(in) != net->briefing.files_id || files->phase != FILES_ARRIVING) {
        return !in->failed;
    }
    Error error;
    if (!inventory_receive(files, &net->briefing, reader_bytes(in, reader_remaining(in)), &error)) {
        return guest_part(net, NET_BROKEN, error.message);
    }
    if (files->arrived_bytes == files->wanted_bytes) {
        check_files(net);
    }
    return true;
}

/* ---- The lobby ---- */

static bool hear_roster(NetSession *net, Reader *in)
{
    Peer peers[NET_MAX_PEERS];
    size_t own_index = reader_u8(in);
    bool is_match_on = reader_u8(in);
    size_t count = reader_u8(in);
    in->failed |= count > NET_MAX_PEERS || own_index >= count;
    for (size_t i = 0; i < count && !in->failed; i++) {
        Peer *peer = &peers[i];
        packet_read_text(in, peer->name, sizeof peer->name);
        peer->seat = reader_u8(in);
        peer->ping_ms = reader_u16le(in);
        peer->state = reader_u8(in);
        peer->choices = packet_read_choices(in);
        in->failed |= peer->state >= PEER_STATE_COUNT ||
                      (peer->seat != NO_SEAT && peer->seat >= WARREN_MAX_PLAYERS);
    }
    if (!packet_is_whole(in)) {
        return false;
    }
    memcpy(net->peers, peers, count * sizeof *peers);
    net->peer_count = count;
    net->own_index = own_index;
    net->is_match_on = is_match_on;
    if (!net_phase_is_match(net->phase)) {
        net->seat = net->peers[own_index].seat;
    }
    return true;
}

static bool hear_chat(NetSession *net, Reader *in)
{
    char speaker[PEER_NAME_MAX_BYTES];
    char text[CHAT_MAX_BYTES];
    packet_read_text(in, speaker, sizeof speaker);
    packet_read_text(in, text, sizeof text);
    if (!packet_is_whole(in)) {
        return false;
    }
    net_tell(net, speaker[0] ? speaker : NULL, text);
    return true;
}

static bool hear_to_lobby(NetSession *net, Reader *in)
{
    bool stays_ready = reader_u8(in);
    if (!packet_is_whole(in) || net->phase == NET_JOINING) {
        return false;
    }
    net_enter_lobby(net, stays_ready);
    guest_send_choices(net);
    return true;
}

static void hear_last_words(NetSession *net, Bytes words)
{
    Reader in = reader_open(words);
    char reason[ERROR_MAX_BYTES];
    bool is_fault = reader_u8(&in) || net->phase == NET_JOINING;
    packet_read_text(&in, reason, sizeof reason);
    if (packet_is_whole(&in)) {
        guest_part(net, is_fault ? NET_BROKEN : NET_CLOSED, reason);
    } else {
        guest_part(net, NET_BROKEN, "the host ended the connection");
    }
}

static bool hear(NetSession *net, MessageKind kind, Reader *in)
{
    switch (kind) {
    case MESSAGE_ROSTER:
        return hear_roster(net, in);
    case MESSAGE_BRIEFING:
        return hear_briefing(net, in);
    case MESSAGE_FILE_PART:
        return hear_file_part(net, in);
    case MESSAGE_CHAT:
        return hear_chat(net, in);
    case MESSAGE_STATE:
        return guest_hear_state(net, in);
    case MESSAGE_DECISIONS:
        return guest_hear_decisions(net, in);
    case MESSAGE_TO_LOBBY:
        return hear_to_lobby(net, in);
    default:
        return false;
    }
}

/* False if it loaded a level, which is work enough for one frame. */
static bool handle(NetSession *net, const LinkEvent *event)
{
    Reader in = reader_open(event->packet);
    if (event->kind == LINK_CONNECTED) {
        say_hello(net);
    } else if (event->kind == LINK_CLOSED) {
        hear_last_words(net, event->packet);
    } else if (event->kind == LINK_FAILED) {
        guest_part(net, NET_BROKEN, event->problem);
    } else {
        MessageKind kind = reader_u8(&in);
        if (!hear(net, kind, &in)) {
            guest_part(net, NET_BROKEN, "the host sent a malformed packet");
        }
        return kind != MESSAGE_STATE;
    }
    return true;
}

static void listen_to_host(NetSession *net)
{
    LinkEvent event;
    for (int32_t i = 0; i < EVENTS_PER_ADVANCE && net->phase < NET_CLOSED; i++) {
        if (!link_poll(net->link, net->now_ns, &event) || !handle(net, &event)) {
            break;
        }
    }
    /* Outside a match the host may be loading levels. */
    int32_t limit_ms = net->phase == NET_PLAYING ? SILENCE_LIMIT_MS : ARRIVAL_LIMIT_MS;
    if (net->guest->is_connected && net->phase < NET_CLOSED &&
        net_is_older(net, link_connection_status(net->link, 0).heard_ns, limit_ms)) {
        guest_part(net, NET_BROKEN, "the host stopped answering");
    }
}

void guest_advance(NetSession *net, int64_t elapsed_ns)
{
    if (net->phase == NET_PLAYING) {
        guest_move_clock(net, elapsed_ns);
    }
    listen_to_host(net);
    if (net_phase_is_match(net->phase)) {
        guest_play(net, elapsed_ns);
    }
}

void net_wait_to_join(NetSession *net)
{
    for (int64_t last_ns = clock_now_ns(); net->phase == NET_JOINING;) {
        clock_sleep_until_ns(last_ns + JOINING_POLL_MS * NS_PER_MS);
        int64_t now_ns = clock_now_ns();
        net_advance(net, now_ns - last_ns);
        last_ns = now_ns;
    }
}
