/* host_door.c: the handshake, seats, and leaving. */
#include "base/text.h"
#include "net/host.h"

#include <string.h>

enum {
    /* A guest whose ticket is shown again, and who has been silent this long, is taken for dead. */
    SUCCESSION_MS = 1000,
    ROSTER_EVERY_MS = 1000,
};

static void enter_stage(const Party *party, Visitor *visitor, Stage stage)
{
    visitor->stage = stage;
    visitor->stage_ns = party->now_ns;
}

Visitor *door_seat_holder(const Party *party, uint8_t seat)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor) && visitor->member.seat == seat) {
            return visitor;
        }
    }
    return NULL;
}

static void list_members(Party *party)
{
    party->member_count = 0;
    Member *self = &party->members[party->member_count++];
    *self = (Member){.seat = party->seat};
    text_copy(self->name, sizeof self->name, party->name);
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor)) {
            party->members[party->member_count++] = visitor->member;
        }
    }
}

void door_send_to_all(Party *party)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor_is_member(visitor)) {
            packet_send(party, visitor_peer(party, visitor));
        }
    }
}

void door_call_roll(Party *party)
{
    list_members(party);
    party->host->roster_ns = party->now_ns;
    Writer *out = packet_begin(party, MESSAGE_ROSTER);
    writer_u8(out, (uint8_t)party->member_count);
    for (size_t i = 0; i < party->member_count; i++) {
        writer_string(out, party->members[i].name);
        writer_u8(out, party->members[i].seat);
        writer_u16le(out, party->members[i].ping_ms);
    }
    door_send_to_all(party);
}

void door_drop(Party *party, Visitor *visitor, const char *reason)
{
    Visitor gone = *visitor;
    if (reason) {
        Writer *out = packet_begin(party, MESSAGE_FAREWELL);
        writer_u8(out, true);
        writer_string(out, reason);
        packet_send(party, visitor_peer(party, visitor));
    }
    party->link->drop(party->link, visitor_peer(party, visitor));
    *visitor = (Visitor){0};
    if (!visitor_is_member(&gone)) {
        return;
    }
    if (gone.member.seat != NO_SEAT) {
        party->host->seat_left_ns[gone.member.seat] = party->now_ns;
    }
    char news[CHAT_MAX_BYTES];
    text_format(news, sizeof news, "%s %s%s", gone.member.name, reason ? "was dropped: " : "left",
                reason ? reason : "");
    host_announce(party, NULL, news);
    door_call_roll(party);
}

void door_welcome(Party *party, Visitor *visitor, Occasion occasion)
{
    const Rollback *rollback = &party->rollback;
    Secret proof =
        secret_proof(&party->host->key, PROOF_OF_HOST, &visitor->challenge, &visitor->nonce);
    Writer *out = packet_begin(party, MESSAGE_WELCOME);
    writer_put(out, proof.bytes, SECRET_BYTES);
    writer_u8(out, ++visitor->epoch);
    writer_u8(out, (uint8_t)occasion);
    writer_u8(out, visitor->member.seat);
    writer_varint(out, rollback->confirmed);
    writer_u64le(out, rollback_sum(rollback, rollback->confirmed));
    run_write_handover(rollback->run, out);
    packet_send(party, visitor_peer(party, visitor));
    enter_stage(party, visitor, STAGE_LOADING);
    visitor->confirmed = rollback->confirmed;
    for (size_t seat = 0; seat < WARREN_MAX_PLAYERS; seat++) {
        visitor->has[seat] = rollback->confirmed;
    }
}

static bool hear_hello(Party *party, Visitor *visitor, Reader *in)
{
    char version[VERSION_MAX_BYTES];
    bool is_warren = reader_match(in, PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    uint16_t protocol = reader_u16le(in);
    packet_read_text(in, version, sizeof version);
    if (is_warren && !in->failed &&
        (protocol != PROTOCOL_VERSION || strcmp(version, WARREN_VERSION) != 0)) {
        Error reason;
        error_set(&reason, "the host has Warren %s (protocol %d), and you have %s (protocol %u)",
                  WARREN_VERSION, PROTOCOL_VERSION, version, protocol);
        door_drop(party, visitor, reason.message);
        return true;
    }
    packet_read_text(in, visitor->member.name, sizeof visitor->member.name);
    visitor->watches = reader_u8(in);
    visitor->nonce = packet_read_secret(in);
    if (!is_warren || !packet_is_whole(in)) {
        return false;
    }
    visitor->challenge = secret_random();
    Writer *out = packet_begin(party, MESSAGE_CHALLENGE);
    writer_u8(out, party->host->has_password);
    writer_put(out, party->host->salt.bytes, SECRET_BYTES);
    writer_put(out, visitor->challenge.bytes, SECRET_BYTES);
    packet_send(party, visitor_peer(party, visitor));
    visitor->stage = STAGE_CHALLENGED;
    return true;
}

static bool hear_proof(Party *party, Visitor *visitor, Reader *in)
{
    Secret proof = packet_read_secret(in);
    visitor->ticket = packet_read_secret(in);
    if (!packet_is_whole(in)) {
        return false;
    }
    Secret expected =
        secret_proof(&party->host->key, PROOF_OF_GUEST, &visitor->challenge, &visitor->nonce);
    if (secret_equal(&proof, &expected)) {
        enter_stage(party, visitor, STAGE_PROVEN);
    } else {
        door_drop(party, visitor, "the password is wrong");
    }
    return true;
}

bool door_hear(Party *party, Visitor *visitor, MessageKind kind, Reader *in)
{
    if (kind == MESSAGE_HELLO) {
        return visitor->stage == STAGE_CONNECTED && hear_hello(party, visitor, in);
    }
    return visitor->stage == STAGE_CHALLENGED && hear_proof(party, visitor, in);
}

/* Its own old seat, or else the one that has been empty longest. */
static uint8_t choose_seat(const Party *party, const Visitor *visitor)
{
    const Host *host = party->host;
    uint8_t chosen = NO_SEAT;
    for (uint8_t seat = 0; !visitor->watches && seat < rollback_seats(&party->rollback); seat++) {
        if (seat == party->seat || door_seat_holder(party, seat)) {
            continue;
        }
        if (secret_equal(&host->seat_tickets[seat], &visitor->ticket)) {
            return seat;
        }
        if (chosen == NO_SEAT || host->seat_left_ns[seat] < host->seat_left_ns[chosen]) {
            chosen = seat;
        }
    }
    return chosen;
}

static bool is_name_taken(const Party *party, const char *name)
{
    for (size_t i = 0; i < party->member_count; i++) {
        if (text_equal_nocase(party->members[i].name, name)) {
            return true;
        }
    }
    return false;
}

static void settle_name(const Party *party, Member *member)
{
    enum { STEM_MAX_BYTES = MEMBER_NAME_MAX_BYTES - 4 };
    char stem[STEM_MAX_BYTES];
    text_copy(stem, sizeof stem,
              member->name[0]           ? member->name
              : member->seat == NO_SEAT ? "Spectator"
                                        : "Player");
    text_make_printable(stem);
    int number = member->name[0] ? 2 : member->seat == NO_SEAT ? 1 : member->seat + 1;
    while (!member->name[0] || is_name_taken(party, member->name)) {
        text_format(member->name, sizeof member->name, "%s %d", stem, number++);
    }
}

static void admit(Party *party, Visitor *visitor)
{
    if (party->member_count == PARTY_MAX_MEMBERS) {
        door_drop(party, visitor, "the game is full");
        return;
    }
    Member *member = &visitor->member;
    member->seat = choose_seat(party, visitor);
    settle_name(party, member);
    if (member->seat != NO_SEAT) {
        party->host->seat_tickets[member->seat] = visitor->ticket;
    }
    door_welcome(party, visitor, WELCOME_JOINED);
    door_call_roll(party);
    char news[CHAT_MAX_BYTES];
    text_format(news, sizeof news, "%s %s", member->name,
                member->seat != NO_SEAT ? "joined"
                : visitor->watches      ? "is watching"
                                        : "is watching, since no seat is free");
    host_announce(party, NULL, news);
}

/* A member with the same ticket is either this guest's dead past, or a second window on the same
 * machine. Only waiting tells which. */
static bool must_wait_for_twin(Party *party, const Visitor *visitor)
{
    FOR_EACH_VISITOR (twin, party->host) {
        if (twin->stage != STAGE_PRESENT || !secret_equal(&twin->ticket, &visitor->ticket) ||
            twin->heard_ns > visitor->stage_ns) {
            continue;
        }
        if (!party_is_older(party, twin->heard_ns, SUCCESSION_MS)) {
            return true;
        }
        door_drop(party, twin, "connected again");
    }
    return false;
}

void door_attend(Party *party)
{
    FOR_EACH_VISITOR (visitor, party->host) {
        if (visitor->stage == STAGE_PROVEN && !must_wait_for_twin(party, visitor)) {
            admit(party, visitor);
        }
        bool is_overdue = visitor->stage == STAGE_PRESENT
                              ? party_is_older(party, visitor->heard_ns, SILENCE_LIMIT_MS)
                              : party_is_older(party, visitor->stage_ns, ARRIVAL_LIMIT_MS);
        if (visitor->stage != STAGE_NONE && is_overdue) {
            door_drop(party, visitor, "stopped answering");
        }
    }
    if (party_is_older(party, party->host->roster_ns, ROSTER_EVERY_MS)) {
        door_call_roll(party);
    }
}
