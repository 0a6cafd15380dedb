/* party.c: what a host and a guest do alike. */
#include "base/text.h"
#include "net/party_private.h"

#include <stdlib.h>
#include <string.h>

Party *party_create(Link *link, const PartyOptions *options, Error *error)
{
    const char *name = options->name ? options->name : "";
    Party *party = NULL;
    if (strlen(name) >= MEMBER_NAME_MAX_BYTES) {
        error_set(error, "a name may have %d bytes at most", MEMBER_NAME_MAX_BYTES - 1);
    } else if (options->password && strlen(options->password) >= PASSWORD_MAX_BYTES) {
        error_set(error, "a password may have %d bytes at most", PASSWORD_MAX_BYTES - 1);
    } else if (secrets_start(error)) {
        party = calloc(1, sizeof *party);
        error_set(error, "out of memory");
    }
    if (!party) {
        link->close(link);
        return NULL;
    }
    party->link = link;
    party->options = *options;
    party->options.name = party->options.password = NULL;
    party->seat = NO_SEAT;
    text_copy(party->name, sizeof party->name, name);
    text_make_printable(party->name);
    return party;
}

void party_close(Party *party)
{
    if (!party) {
        return;
    }
    if (party->host) {
        host_leave(party);
    } else if (party->guest) {
        guest_leave(party);
    }
    party->link->close(party->link);
    run_close(party->rollback.run);
    rollback_free(&party->rollback);
    writer_free(&party->packet);
    free(party);
}

void party_begin(Party *party, Run *run, uint32_t tick, uint64_t sum)
{
    if (run != party->rollback.run) {
        run_close(party->rollback.run);
    }
    rollback_begin(&party->rollback, run, tick, sum);
    party->clock = (int64_t)tick << FIX_BITS;
    Error error;
    if (party->options.keeps_replay && !run_record_path(run) &&
        !run_record_to(run, party->options.record_path, &error)) {
        warn_user(party->options.search->warnings, "%s", error.message);
    }
    /* A second replay must not replace the first. */
    party->options.record_path = NULL;
}

static const Level *current_level(const Party *party)
{
    return session_level(run_session(party->rollback.run));
}

int64_t party_stride(const Party *party, int64_t elapsed_ns)
{
    const Level *level = current_level(party);
    int64_t ns = elapsed_ns < MAX_STRIDE_MS * NS_PER_MS ? elapsed_ns : MAX_STRIDE_MS * NS_PER_MS;
    return ns * level->tick_denominator / level->tick_numerator * FIX_ONE / NS_PER_SECOND;
}

uint32_t party_ticks_in(const Party *party, int32_t ms)
{
    const Level *level = current_level(party);
    uint64_t ticks = (uint64_t)ms * level->tick_denominator / level->tick_numerator / 1000;
    return ticks < TIMELINE_TICKS / 4 ? (uint32_t)ticks + 1 : TIMELINE_TICKS / 4;
}

static uint32_t last_guessable_tick(const Party *party)
{
    return party->rollback.confirmed + party_ticks_in(party, MAX_GUESS_MS);
}

void party_move_clock(Party *party, int64_t stride, uint32_t last_tick)
{
    uint32_t last = last_tick < last_guessable_tick(party) ? last_tick : last_guessable_tick(party);
    int64_t limit = ((int64_t)last << FIX_BITS) + FIX_ONE - 1;
    if (stride > 0 && party->clock < limit) {
        party->clock = party->clock + stride < limit ? party->clock + stride : limit;
    }
}

WarrenInput party_fair_input(WarrenInput input)
{
    input.buttons &= ~(uint32_t)(WARREN_BUTTON_DEMO_CUT | WARREN_BUTTON_ABSENT |
                                 WARREN_BUTTON_CHEAT_INVULNERABLE | WARREN_BUTTON_CHEAT_SKIP_LEVEL);
    return input;
}

void party_take_inputs(Party *party)
{
    if (party->seat == NO_SEAT || party->phase != PARTY_PLAYING) {
        return;
    }
    Lane *lane = &party->rollback.lanes[party->seat];
    while (lane->held < party_tick(party) + party->delay_ticks) {
        WarrenInput input = party->options.take_input(party->options.context, lane->held + 1);
        lane_hold(lane, lane->held + 1, party_fair_input(input));
    }
}

const StepOutput *party_advance(Party *party, int64_t elapsed_ns)
{
    if (party->phase >= PARTY_CLOSED) {
        return NULL;
    }
    Rollback *rollback = &party->rollback;
    party->now_ns += elapsed_ns;
    rollback->has_sounds = false;
    (party->host ? host_advance : guest_advance)(party, elapsed_ns);
    party->link->flush(party->link);
    return rollback->has_sounds ? &rollback->sounds : NULL;
}

PartyStatus party_status(const Party *party)
{
    const Rollback *rollback = &party->rollback;
    return (PartyStatus){
        .phase = party->phase,
        .problem = party->problem.message,
        .is_host = party->host != NULL,
        .is_stalled =
            party->phase == PARTY_PLAYING && party_tick(party) >= last_guessable_tick(party),
        .seat = party->seat,
        .ping_ms = party->round_trip_us / 1000,
        .members = party->members,
        .member_count = party->member_count,
        .address = party->link->address,
        .tick = party_tick(party),
        .confirmed_tick = rollback->confirmed,
        .hash_sum = rollback_sum(rollback, rollback->confirmed),
        .redone_ticks = rollback->redone_ticks,
        .sent_bytes = party->link->sent_bytes,
        .restorations = party->restorations,
        .age_ns = party->now_ns,
    };
}

const Member *party_member_in(const PartyStatus *status, uint8_t seat)
{
    for (size_t i = 0; i < status->member_count; i++) {
        if (status->members[i].seat == seat) {
            return &status->members[i];
        }
    }
    return NULL;
}

Run *party_run(const Party *party)
{
    return party->rollback.run;
}

const void *party_state(const Party *party)
{
    const Rollback *rollback = &party->rollback;
    return rollback->state.failed ? session_state(run_session(rollback->run))
                                  : rollback->state.data;
}

bool party_draw(Party *party, const DrawRequest *request, Canvas *canvas, Error *error)
{
    const Rollback *rollback = &party->rollback;
    Session *session = run_session(rollback->run);
    void *viewer = session_viewer(session, error);
    if (!viewer) {
        return false;
    }
    const char *names[WARREN_MAX_PLAYERS] = {0};
    for (const Member *member = party->members; member < party->members + party->member_count;
         member++) {
        if (member->seat != NO_SEAT) {
            names[member->seat] = member->name;
        }
    }
    DrawRequest filled = *request;
    filled.player_names = names;
    filled.current = party_state(party);
    filled.previous = rollback->is_halted ? filled.current : rollback->previous.data;
    filled.fraction = request->fraction == FIX_ONE ? FIX_ONE : (Fix)(party->clock % FIX_ONE);
    session_game(session)->view->draw(viewer, &filled, canvas);
    return true;
}

void party_set_delay(Party *party, uint32_t ticks)
{
    party->delay_ticks = ticks < PARTY_MAX_DELAY_TICKS ? ticks : PARTY_MAX_DELAY_TICKS;
}

void party_tell(Party *party, const char *speaker, const char *text)
{
    if (party->options.tell) {
        party->options.tell(party->options.context, speaker, text);
    }
}

void party_say(Party *party, const char *text)
{
    char line[CHAT_MAX_BYTES];
    text_copy(line, sizeof line, text);
    text_make_printable(line);
    if (party->host) {
        host_announce(party, party->name, line);
    } else if (party->phase > PARTY_JOINING && party->phase < PARTY_CLOSED) {
        writer_string(packet_begin(party, MESSAGE_CHAT), line);
        packet_send(party, 0);
    }
}

Writer *packet_begin(Party *party, MessageKind kind)
{
    party->packet.size = 0;
    writer_u8(&party->packet, (uint8_t)kind);
    return &party->packet;
}

void packet_send(Party *party, uint8_t peer)
{
    const Writer *packet = &party->packet;
    if (!packet->failed) {
        bool is_repeated = packet->data[0] == MESSAGE_MOVES || packet->data[0] == MESSAGE_DECISIONS;
        party->link->send(party->link, peer, writer_bytes(packet), !is_repeated);
    }
}

void packet_read_text(Reader *in, char *text, size_t capacity)
{
    reader_string(in, text, capacity);
    text_make_printable(text);
}

Secret packet_read_secret(Reader *in)
{
    Secret secret = {{0}};
    const uint8_t *bytes = reader_take(in, SECRET_BYTES);
    if (bytes) {
        memcpy(secret.bytes, bytes, SECRET_BYTES);
    }
    return secret;
}
