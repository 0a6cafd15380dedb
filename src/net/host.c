/* host.c: keeps the clock, decides every seat's inputs, and checks the guests' hashes. */
#include "net/host.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    /* An honest guest sends under a third of this, but its packets pile up while the host stalls.
     */
    PACKETS_PER_SECOND = 300,
    PACKET_BURST = 1500,
    CHAT_COST_PACKETS = 100,
    EVENTS_PER_ADVANCE = 4000,
    /* A late guest's buttons are taken to stay down for this long. */
    LET_GO_MS = 700,
    /* Packets go out on each tick, and this often when the clock or the guest stands still. */
    KEEP_ALIVE_MS = 50,
    QUIET_MS = 500,
    STRETCH_MAX_BYTES = 400,
    RESTORATIONS_MAX = 4,
    RESTORATIONS_FORGOTTEN_MS = 30000,
};

Party *party_host(Link *link, Run *run, const PartyOptions *options, Error *error)
{
    Party *party = party_create(link, options, error);
    Host *host = party ? calloc(1, sizeof *host) : NULL;
    if (!host) {
        run_close(run);
        party_close(party);
        return NULL;
    }
    party->host = host;
    party->seat = options->watches ? NO_SEAT : 0;
    party->phase = PARTY_WAITING;
    if (!party->name[0]) {
        text_copy(party->name, sizeof party->name, options->watches ? "Host" : "Player 1");
    }
    party_begin(party, run, 0, 0);
    door_call_roll(party);
    host->salt = secret_random();
    host->has_password = options->password && options->password[0];
    if (host->has_password &&
        !secret_of_password(options->password, &host->salt, &host->key, error)) {
        party_close(party);
        return NULL;
    }
    return party;
}

void host_announce(Party *party, const char *speaker, const char *text)
{
    Writer *out = packet_begin(party, MESSAGE_CHAT);
    writer_string(out, speaker ? speaker : "");
    writer_string(out, text);
    door_send_to_all(party);
    party_tell(party, speaker, text);
}

void host_leave(Party *party)
{
    Writer *out = packet_begin(party, MESSAGE_FAREWELL);
    writer_u8(out, false);
    writer_string(out, "the host closed the game");
    door_send_to_all(party);
    free(party->host);
}

static void restore(Party *party, Visitor *visitor, uint32_t tick)
{
    if (party_is_older(party, visitor->restored_ns, RESTORATIONS_FORGOTTEN_MS)) {
        visitor->recent_restorations = 0;
    }
    if (visitor->recent_restorations++ == RESTORATIONS_MAX) {
        door_drop(party, visitor, "its game keeps differing from the host's");
        return;
    }
    visitor->restored_ns = party->now_ns;
    party->restorations++;
    char news[CHAT_MAX_BYTES];
    text_format(news, sizeof news, "%s's game differed by tick %u, and is being restored",
                visitor->member.name, tick);
    party_tell(party, NULL, news);
    door_welcome(party, visitor, WELCOME_RESTORED);
}

static void take_stretch(Party *party, uint8_t seat, Stretch *stretch)
{
    for (uint32_t i = 0; i < stretch->count; i++) {
        stretch->inputs[i] = party_fair_input(stretch->inputs[i]);
    }
    lane_decide_stretch(&party->rollback.lanes[seat], stretch,
                        party_tick(party) + party_ticks_in(party, MAX_GUESS_MS));
}

static bool hear_moves(Party *party, Visitor *visitor, Reader *in)
{
    const Rollback *rollback = &party->rollback;
    if (reader_u8(in) != visitor->epoch) {
        return !in->failed;
    }
    Visitor heard = *visitor;
    heard.stamp_ms = reader_u16le(in);
    heard.member.ping_ms = reader_u16le(in);
    heard.confirmed = tick_read(in, 0);
    uint32_t sum = reader_u32le(in);
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        heard.has[seat] = tick_read(in, heard.confirmed);
        in->failed |=
            heard.has[seat] > rollback->lanes[seat].decided || heard.has[seat] < visitor->has[seat];
    }
    Stretch stretch;
    if (visitor->member.seat != NO_SEAT) {
        stretch_read(in, heard.confirmed, &stretch);
    }
    if (!packet_is_whole(in) || heard.confirmed > rollback->confirmed ||
        heard.confirmed < visitor->confirmed) {
        return false;
    }
    *visitor = heard;
    visitor->stage = STAGE_PRESENT;
    visitor->stamp_ns = party->now_ns;
    if (visitor->member.seat != NO_SEAT) {
        take_stretch(party, visitor->member.seat, &stretch);
    }
    if (sum != (uint32_t)rollback_sum(rollback, heard.confirmed)) {
        restore(party, visitor, heard.confirmed);
    }
    return true;
}

/* False if it is malformed. */
static bool hear(Party *party, Visitor *visitor, Bytes packet)
{
    Reader in = reader_open(packet);
    uint8_t kind = reader_u8(&in);
    char text[CHAT_MAX_BYTES];
    switch (kind) {
    case MESSAGE_HELLO:
    case MESSAGE_PROOF:
        return door_hear(party, visitor, kind, &in);
    case MESSAGE_MOVES:
        return visitor_is_member(visitor) && hear_moves(party, visitor, &in);
    case MESSAGE_CHAT:
        visitor->allowance -= CHAT_COST_PACKETS * NS_PER_SECOND;
        packet_read_text(&in, text, sizeof text);
        if (!visitor_is_member(visitor) || !packet_is_whole(&in)) {
            return false;
        }
        host_announce(party, visitor->member.name, text);
        return true;
    case MESSAGE_FAREWELL:
        door_drop(party, visitor, NULL);
        return true;
    default:
        return false;
    }
}

static void handle(Party *party, const LinkEvent *event)
{
    Visitor *visitor = &party->host->visitors[event->peer];
    if (event->kind == LINK_CONNECTED) {
        *visitor = (Visitor){.stage = STAGE_CONNECTED,
                             .stage_ns = party->now_ns,
                             .allowance = PACKET_BURST * NS_PER_SECOND};
        return;
    }
    visitor->heard_ns = party->now_ns;
    visitor->allowance -= NS_PER_SECOND;
    if (event->kind == LINK_LOST) {
        door_drop(party, visitor, NULL);
    } else if (visitor->allowance < 0) {
        door_drop(party, visitor, "sent too much");
    } else if (!hear(party, visitor, event->packet)) {
        door_drop(party, visitor, "sent a malformed packet");
    }
}

static void listen_to_guests(Party *party, int64_t elapsed_ns)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        int64_t allowance = visitor->allowance + PACKETS_PER_SECOND * elapsed_ns;
        visitor->allowance =
            allowance < PACKET_BURST * NS_PER_SECOND ? allowance : PACKET_BURST * NS_PER_SECOND;
    }
    LinkEvent event;
    for (int32_t i = 0; i < EVENTS_PER_ADVANCE && party->link->poll(party->link, &event); i++) {
        handle(party, &event);
    }
}

/* Whether it has ever sent a move, which one being restored has. */
static bool has_arrived(const Visitor *visitor)
{
    return visitor && visitor->stamp_ns > 0;
}

static void decide_seat(Party *party, uint8_t seat)
{
    Lane *lane = &party->rollback.lanes[seat];
    const Visitor *holder = door_seat_holder(party, seat);
    uint32_t tick = party_tick(party);
    uint32_t grace = party_ticks_in(party, GRACE_MS);
    if (seat == party->seat) {
        lane->decided = lane->held;
    } else if (!has_arrived(holder)) {
        lane_decide(lane, tick, (WarrenInput){.buttons = WARREN_BUTTON_ABSENT});
    } else if (tick > grace) {
        bool has_let_go = party_is_older(party, holder->stamp_ns, LET_GO_MS);
        lane_decide(lane, tick - grace,
                    has_let_go ? (WarrenInput){0}
                               : party_fair_input(lane_input(lane, lane->decided + 1)));
    }
}

static void send_decisions(Party *party, Visitor *visitor)
{
    const Rollback *rollback = &party->rollback;
    Writer *out = packet_begin(party, MESSAGE_DECISIONS);
    writer_u8(out, visitor->epoch);
    writer_u8(out, (uint8_t)party->phase);
    tick_write(out, party_tick(party), 0);
    writer_u16le(out, (uint16_t)party->clock);
    tick_write(out, rollback->confirmed, party_tick(party));
    /* Advanced by the time spent here, so that the guest sees only the way there and back. */
    writer_u16le(out,
                 (uint16_t)(visitor->stamp_ms + (party->now_ns - visitor->stamp_ns) / NS_PER_MS));
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        const Lane *lane = &rollback->lanes[seat];
        stretch_write(lane, visitor->has[seat], lane->decided, party_tick(party), STRETCH_MAX_BYTES,
                      out);
    }
    packet_send(party, visitor_peer(party, visitor));
    visitor->sent_ns = party->now_ns;
}

static void speak_to_guests(Party *party)
{
    bool has_ticked = party->host->sent_tick != party_tick(party);
    party->host->sent_tick = party_tick(party);
    FOR_EACH_VISITOR (visitor, party->host) {
        bool is_quiet = party_is_older(party, visitor->heard_ns, QUIET_MS);
        if (visitor->stage == STAGE_PRESENT &&
            ((has_ticked && !is_quiet) || party_is_older(party, visitor->sent_ns, KEEP_ALIVE_MS))) {
            send_decisions(party, visitor);
        }
    }
}

/* Before the timeline goes round and loses what they lack. */
static void drop_stragglers(Party *party)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor) &&
            party_tick(party) - visitor->confirmed > TIMELINE_TICKS * 2 / 3) {
            door_drop(party, visitor, "fell too far behind");
        }
    }
}

static uint32_t last_tick(const Party *party)
{
    return party->options.last_tick > 0 ? party->options.last_tick : INT32_MAX / 2;
}

static PartyPhase next_phase(const Party *party)
{
    if (rollback_is_over(&party->rollback) || party->rollback.confirmed == last_tick(party)) {
        return PARTY_FINISHED;
    }
    int32_t players = 0;
    for (uint8_t seat = 0; seat < rollback_seats(&party->rollback); seat++) {
        players += seat == party->seat || has_arrived(door_seat_holder(party, seat));
    }
    return party->phase == PARTY_PLAYING || players >= party->options.quorum ? PARTY_PLAYING
                                                                             : PARTY_WAITING;
}

void host_advance(Party *party, int64_t elapsed_ns)
{
    if (party->phase == PARTY_PLAYING) {
        party_move_clock(party, party_stride(party, elapsed_ns), last_tick(party));
    }
    drop_stragglers(party);
    listen_to_guests(party, elapsed_ns);
    door_attend(party);
    party_take_inputs(party);
    for (uint8_t seat = 0; seat < rollback_seats(&party->rollback); seat++) {
        decide_seat(party, seat);
    }
    rollback_update(&party->rollback, party_tick(party), party_tick(party));
    party->phase = next_phase(party);
    speak_to_guests(party);
}

bool party_is_settled(const Party *party)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor) && visitor->confirmed != party->rollback.confirmed) {
            return false;
        }
    }
    return true;
}

bool party_restart(Party *party, Error *error)
{
    Rollback *rollback = &party->rollback;
    if (!run_restart(rollback->run, error)) {
        return false;
    }
    party_begin(party, rollback->run, 0, 0);
    party->phase = PARTY_PLAYING;
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor)) {
            door_welcome(party, visitor, WELCOME_RESTARTED);
        }
    }
    return true;
}
