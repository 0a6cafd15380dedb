/* guest.c: joins a host, keeps step with its clock, and sends it one seat's inputs. */
#include "base/text.h"
#include "net/party_private.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANSWER_LIMIT_MS = 5000,
    JOINING_POLL_MS = 2,
    EVENTS_PER_ADVANCE = 4000,
    /* A change of input goes out at once, and the rest again this often, within the budget. */
    REPEAT_MS = 30,
    BUDGET_BYTES_PER_SECOND = 3300,
    BUDGET_BURST_BYTES = 600,
    HEADER_BYTES = 40,
    STRETCH_MAX_BYTES = 300,
    /* A clock that is further out than this jumps or stands still; otherwise it is eased. */
    EASING_LIMIT_MS = 150,
    EASING_PERCENT = 5,
    SMOOTHING_SAMPLES = 16,
    LONGEST_ROUND_TRIP_MS = 5000,
};

struct Guest {
    char password[PASSWORD_MAX_BYTES];
    Secret nonce, host_proof;
    bool is_connected, is_challenged;
    int64_t heard_ns;

    uint8_t epoch;
    bool has_clock; /* The host has sent one since the last state. */
    uint32_t host_confirmed;
    int64_t lag; /* How far this clock is behind the host's, in the same unit. */

    int64_t sent_ns, budget; /* That is bytes, in billionths. */
    WarrenInput sent_input;
};

Party *party_join(Link *link, const PartyOptions *options, Error *error)
{
    Party *party = party_create(link, options, error);
    Guest *guest = party ? calloc(1, sizeof *guest) : NULL;
    if (!guest) {
        party_close(party);
        return NULL;
    }
    party->guest = guest;
    text_copy(guest->password, sizeof guest->password, options->password ? options->password : "");
    guest->nonce = secret_random();
    return party;
}

void guest_leave(Party *party)
{
    free(party->guest);
}

/* It is true, since whatever was heard has been dealt with. */
static bool part(Party *party, PartyPhase phase, const char *reason)
{
    error_set(&party->problem, "%s: %s", party->link->address, reason);
    party->phase = phase;
    party->link->drop(party->link, 0);
    return true;
}

static void say_hello(Party *party)
{
    party->guest->is_connected = true;
    Writer *out = packet_begin(party, MESSAGE_HELLO);
    writer_put(out, PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    writer_u16le(out, PROTOCOL_VERSION);
    writer_string(out, WARREN_VERSION);
    writer_string(out, party->name);
    writer_u8(out, party->options.watches);
    writer_put(out, party->guest->nonce.bytes, SECRET_BYTES);
    packet_send(party, 0);
}

/* This and the other `hear` functions are false if the packet is malformed or out of turn. */
static bool hear_challenge(Party *party, Reader *in)
{
    Guest *guest = party->guest;
    bool has_password = reader_u8(in);
    Secret salt = packet_read_secret(in);
    Secret nonce = packet_read_secret(in);
    if (!packet_is_whole(in) || guest->is_challenged) {
        return false;
    }
    if (has_password != (guest->password[0] != '\0')) {
        return part(party, PARTY_BROKEN,
                    has_password
                        ? "the host asks for a password"
                        : "the host has no password, so it may not be the one that you meant");
    }
    Secret key;
    Error error;
    if (!secret_of_password(guest->password, &salt, &key, &error)) {
        return part(party, PARTY_BROKEN, error.message);
    }
    guest->is_challenged = true;
    guest->host_proof = secret_proof(&key, PROOF_OF_HOST, &nonce, &guest->nonce);
    Secret proof = secret_proof(&key, PROOF_OF_GUEST, &nonce, &guest->nonce);
    Secret ticket = secret_ticket(party->name, &salt);
    Writer *out = packet_begin(party, MESSAGE_PROOF);
    writer_put(out, proof.bytes, SECRET_BYTES);
    writer_put(out, ticket.bytes, SECRET_BYTES);
    packet_send(party, 0);
    return true;
}

static bool hear_welcome(Party *party, Reader *in)
{
    Guest *guest = party->guest;
    Secret proof = packet_read_secret(in);
    uint8_t epoch = reader_u8(in);
    uint8_t occasion = reader_u8(in);
    uint8_t seat = reader_u8(in);
    uint64_t tick = reader_varint(in);
    uint64_t sum = reader_u64le(in);
    if (in->failed || !guest->is_challenged || occasion >= WELCOME_COUNT || tick > INT32_MAX) {
        return false;
    }
    if (!secret_equal(&proof, &guest->host_proof)) {
        return part(party, PARTY_BROKEN, "the host does not know the password");
    }
    Error error;
    Run *run =
        run_open_handover(reader_bytes(in, reader_remaining(in)), party->options.search, &error);
    if (!run) {
        error_prefix(&error, "the host's game cannot be joined");
        return part(party, PARTY_BROKEN, error.message);
    }
    if (seat != NO_SEAT && seat >= run_session(run)->source.setup.player_count) {
        run_close(run);
        return false;
    }
    party_begin(party, run, (uint32_t)tick, sum);
    party->seat = seat;
    party->phase = PARTY_WAITING;
    guest->epoch = epoch;
    guest->has_clock = false;
    guest->host_confirmed = (uint32_t)tick;
    party->restorations += occasion == WELCOME_RESTORED;
    if (occasion != WELCOME_JOINED) {
        party_tell(party, NULL,
                   occasion == WELCOME_RESTORED
                       ? "Your game differed from the host's, and has been restored"
                       : "The host started again");
    }
    return true;
}

static uint16_t stamp_ms(const Party *party)
{
    return (uint16_t)(party->now_ns / NS_PER_MS);
}

static void set_clock_by(Party *party, int64_t host_clock, uint16_t echoed_ms)
{
    Guest *guest = party->guest;
    int32_t round_trip_ms =
        int_clamp((int16_t)(uint16_t)(stamp_ms(party) - echoed_ms), 0, LONGEST_ROUND_TRIP_MS);
    int64_t second = party_stride(party, NS_PER_SECOND / 10) * 10;
    int64_t lag = host_clock + second * round_trip_ms / 2000 - party->clock;
    bool is_jump = !guest->has_clock || llabs(lag - guest->lag) > second * EASING_LIMIT_MS / 1000;
    guest->lag += (lag - guest->lag) / (is_jump ? 1 : SMOOTHING_SAMPLES);
    party->round_trip_us +=
        (round_trip_ms * 1000 - party->round_trip_us) / (is_jump ? 1 : SMOOTHING_SAMPLES);
    guest->has_clock = true;
}

static bool hear_decisions(Party *party, Reader *in)
{
    Guest *guest = party->guest;
    Rollback *rollback = &party->rollback;
    if (reader_u8(in) != guest->epoch || !rollback->run) {
        return !in->failed;
    }
    uint8_t phase = reader_u8(in);
    uint32_t tick = tick_read(in, 0);
    int64_t clock = ((int64_t)tick << FIX_BITS) + reader_u16le(in);
    uint32_t confirmed = tick_read(in, tick);
    uint16_t echoed_ms = reader_u16le(in);
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        Stretch stretch;
        stretch_read(in, tick, &stretch);
        if (!in->failed) {
            lane_decide_stretch(&rollback->lanes[seat], &stretch,
                                rollback->confirmed + TIMELINE_TICKS - 1);
        }
    }
    if (!packet_is_whole(in) || phase < PARTY_WAITING || phase > PARTY_FINISHED) {
        return false;
    }
    guest->host_confirmed = confirmed;
    /* The end is not announced until this game has come to it too. */
    party->phase =
        phase == PARTY_FINISHED && rollback->confirmed < confirmed ? PARTY_PLAYING : phase;
    set_clock_by(party, clock, echoed_ms);
    return true;
}

static bool hear_roster(Party *party, Reader *in)
{
    Member members[PARTY_MAX_MEMBERS];
    size_t count = reader_u8(in);
    in->failed |= count > PARTY_MAX_MEMBERS || !party->rollback.run;
    for (size_t i = 0; i < count && !in->failed; i++) {
        packet_read_text(in, members[i].name, sizeof members[i].name);
        members[i].seat = reader_u8(in);
        members[i].ping_ms = reader_u16le(in);
        in->failed |=
            members[i].seat != NO_SEAT && members[i].seat >= rollback_seats(&party->rollback);
    }
    if (!packet_is_whole(in)) {
        return false;
    }
    memcpy(party->members, members, count * sizeof *members);
    party->member_count = count;
    return true;
}

static bool hear_chat(Party *party, Reader *in)
{
    char speaker[MEMBER_NAME_MAX_BYTES];
    char text[CHAT_MAX_BYTES];
    packet_read_text(in, speaker, sizeof speaker);
    packet_read_text(in, text, sizeof text);
    if (!packet_is_whole(in) || !party->rollback.run) {
        return false;
    }
    party_tell(party, speaker[0] ? speaker : NULL, text);
    return true;
}

static bool hear_farewell(Party *party, Reader *in)
{
    char reason[ERROR_MAX_BYTES];
    bool is_fault = reader_u8(in) || !party->rollback.run;
    packet_read_text(in, reason, sizeof reason);
    return packet_is_whole(in) && part(party, is_fault ? PARTY_BROKEN : PARTY_CLOSED, reason);
}

static bool hear(Party *party, Bytes packet)
{
    static bool (*const hearers[])(Party * party, Reader * in) = {
        [MESSAGE_FAREWELL] = hear_farewell, [MESSAGE_CHALLENGE] = hear_challenge,
        [MESSAGE_WELCOME] = hear_welcome,   [MESSAGE_DECISIONS] = hear_decisions,
        [MESSAGE_ROSTER] = hear_roster,     [MESSAGE_CHAT] = hear_chat,
    };
    Reader in = reader_open(packet);
    uint8_t kind = reader_u8(&in);
    return kind < COUNT_OF(hearers) && hearers[kind] && hearers[kind](party, &in);
}

static void listen_to_host(Party *party)
{
    Guest *guest = party->guest;
    LinkEvent event;
    for (int32_t i = 0; i < EVENTS_PER_ADVANCE && party->phase < PARTY_CLOSED &&
                        party->link->poll(party->link, &event);
         i++) {
        guest->heard_ns = party->now_ns;
        if (event.kind == LINK_CONNECTED) {
            say_hello(party);
        } else if (event.kind == LINK_LOST) {
            part(party, PARTY_BROKEN,
                 guest->is_connected ? "the connection was lost" : "nobody answers");
        } else if (!hear(party, event.packet)) {
            part(party, PARTY_BROKEN, "the host sent a malformed packet");
        } else if (event.packet.data[0] == MESSAGE_WELCOME) {
            /* One level is enough to load between two frames. */
            break;
        }
    }
    int32_t limit_ms = !guest->is_connected  ? ANSWER_LIMIT_MS
                       : party->rollback.run ? SILENCE_LIMIT_MS
                                             : ARRIVAL_LIMIT_MS;
    if (party->phase < PARTY_CLOSED && party_is_older(party, guest->heard_ns, limit_ms)) {
        part(party, PARTY_BROKEN,
             guest->is_connected ? "the host stopped answering" : "nobody answers");
    }
}

static void keep_step(Party *party, int64_t elapsed_ns)
{
    Guest *guest = party->guest;
    int64_t stride = party_stride(party, elapsed_ns);
    int64_t easing = stride * EASING_PERCENT / 100;
    int64_t limit = party_stride(party, EASING_LIMIT_MS * NS_PER_MS);
    int64_t correction = guest->lag > easing ? easing : guest->lag < -easing ? -easing : guest->lag;
    if (llabs(guest->lag) > limit) {
        correction = guest->lag > 0 ? guest->lag : -stride;
    }
    guest->lag -= correction;
    party_move_clock(party, stride + correction, INT32_MAX);
}

static void write_moves(Party *party)
{
    const Rollback *rollback = &party->rollback;
    Writer *out = packet_begin(party, MESSAGE_MOVES);
    writer_u8(out, party->guest->epoch);
    writer_u16le(out, stamp_ms(party));
    writer_u16le(out, (uint16_t)(party->round_trip_us / 1000));
    tick_write(out, rollback->confirmed, 0);
    writer_u32le(out, (uint32_t)rollback_sum(rollback, rollback->confirmed));
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        tick_write(out, rollback->lanes[seat].decided, rollback->confirmed);
    }
    if (party->seat != NO_SEAT) {
        const Lane *lane = &rollback->lanes[party->seat];
        stretch_write(lane, lane->decided, lane->held, rollback->confirmed, STRETCH_MAX_BYTES, out);
    }
}

static void speak_to_host(Party *party, int64_t elapsed_ns)
{
    Guest *guest = party->guest;
    const int64_t burst = BUDGET_BURST_BYTES * NS_PER_SECOND;
    guest->budget += BUDGET_BYTES_PER_SECOND * elapsed_ns;
    guest->budget = guest->budget < burst ? guest->budget : burst;
    const Lane *lane = &party->rollback.lanes[party->seat == NO_SEAT ? 0 : party->seat];
    WarrenInput input = party->seat == NO_SEAT ? guest->sent_input : lane_input(lane, lane->held);
    /* Repeats leave half of the budget for presses. */
    bool is_due =
        input.buttons != guest->sent_input.buttons
            ? guest->budget > 0
            : guest->budget > burst / 2 && party_is_older(party, guest->sent_ns, REPEAT_MS);
    if (is_due) {
        write_moves(party);
        packet_send(party, 0);
        guest->budget -= (int64_t)(party->packet.size + HEADER_BYTES) * NS_PER_SECOND;
        guest->sent_ns = party->now_ns;
        guest->sent_input = input;
    }
}

void guest_advance(Party *party, int64_t elapsed_ns)
{
    Rollback *rollback = &party->rollback;
    if (party->phase == PARTY_PLAYING) {
        keep_step(party, elapsed_ns);
    }
    listen_to_host(party);
    if (!rollback->run) {
        return;
    }
    party_take_inputs(party);
    rollback_update(rollback, party->guest->host_confirmed, party_tick(party));
    if (party_tick(party) < rollback->confirmed) {
        int64_t clock = (int64_t)rollback->confirmed << FIX_BITS;
        party->guest->lag -= clock - party->clock;
        party->clock = clock;
    }
    if (party->phase < PARTY_CLOSED) {
        speak_to_host(party, elapsed_ns);
    }
}

void party_wait_to_join(Party *party)
{
    for (int64_t last_ns = clock_now_ns(); party->phase == PARTY_JOINING;) {
        clock_sleep_until_ns(last_ns + JOINING_POLL_MS * NS_PER_MS);
        int64_t now_ns = clock_now_ns();
        party_advance(party, now_ns - last_ns);
        last_ns = now_ns;
    }
}
