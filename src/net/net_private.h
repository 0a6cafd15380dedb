/* net_private.h: what the host's and the guest's halves share, and the messages between them. */
#pragma once

#include "net/auth.h"
#include "net/net_session.h"
#include "net/rollback.h"
#include "platform/clock.h"

#define PROTOCOL_NAME "Warren"

enum { PROTOCOL_VERSION = 1, VERSION_MAX_BYTES = 32 };

/* A packet's first byte. The first two keep their form in every version, so that any two can name
 * their difference. */
typedef enum {
    MESSAGE_HELLO,     /* Guest: protocol, version, name, whether it watches, nonce. */
    MESSAGE_FAREWELL,  /* Either: whether something went wrong, and a reason. */
    MESSAGE_CHALLENGE, /* Host: whether there is a password, salt, nonce. */
    MESSAGE_PROOF,     /* Guest: proof, ticket. */
    MESSAGE_WELCOME,   /* Host: proof, epoch, occasion, seat, tick, sum, handover. */
    MESSAGE_MOVES,     /* Guest, unreliable: its inputs, what it has, and its sum. */
    MESSAGE_DECISIONS, /* Host, unreliable: its clock, and every seat's inputs. */
    MESSAGE_ROSTER,    /* Host: the peers. */
    MESSAGE_CHAT,      /* Guest: a text. Host: a speaker, or none for news, and a text. */
} MessageKind;

typedef enum { WELCOME_JOINED, WELCOME_RESTORED, WELCOME_RESTARTED, WELCOME_COUNT } WelcomeReason;

enum {
    /* The host waits this long for a seat's input before it decides without. */
    GRACE_MS = 400,
    /* Nobody guesses further than this past the confirmed tick. */
    MAX_GUESS_MS = 1200,
    SILENCE_LIMIT_MS = 6000,
    /* For the handshake, and for a state to arrive and its level to load. */
    ARRIVAL_LIMIT_MS = 20000,
    /* After a longer stall of its own, a clock drops the time. */
    MAX_STRIDE_MS = 200,
};

typedef struct Host Host;
typedef struct Guest Guest;

struct NetSession {
    Link *link;
    NetOptions options;
    char name[PEER_NAME_MAX_BYTES];
    Host *host; /* One of the two is set. */
    Guest *guest;

    NetPhase phase;
    Error problem;
    uint8_t seat;
    Peer peers[NET_MAX_PEERS];
    size_t peer_count;
    uint32_t restorations;
    int32_t round_trip_us;

    int64_t now_ns;
    int64_t clock; /* In ticks, with FIX_BITS of fraction. */
    uint32_t delay_ticks;
    Rollback rollback;
    Writer packet; /* The one being written. */
};

static inline uint32_t net_tick(const NetSession *net)
{
    return (uint32_t)(net->clock >> FIX_BITS);
}

static inline bool net_is_older(const NetSession *net, int64_t moment_ns, int32_t ms)
{
    return net->now_ns - moment_ns >= ms * NS_PER_MS;
}

/* Closes the link if it fails. */
NetSession *net_create(Link *link, const NetOptions *options, Error *error);
/* Takes over the run in place of any earlier one. */
void net_begin(NetSession *net, Run *run, uint32_t tick, uint64_t sum);
/* Converts real time, of which at most MAX_STRIDE_MS counts, to the clock's unit at the current
 * level's tick rate. */
int64_t net_stride(const NetSession *net, int64_t elapsed_ns);
uint32_t net_ticks_in(const NetSession *net, int32_t ms);
/* Moves the clock on, but not past `last_tick` or too far past the confirmed tick. */
void net_move_clock(NetSession *net, int64_t stride, uint32_t last_tick);
/* Holds inputs for one's own seat up to the present and the delay. */
void net_take_inputs(NetSession *net);
void net_tell(NetSession *net, const char *speaker, const char *text);
/* Without the cheats and whatever else is not a player's to press. */
WarrenInput net_fair_input(WarrenInput input);

Writer *packet_begin(NetSession *net, MessageKind kind);
void packet_send(NetSession *net, uint8_t connection);
/* A text that does not fit is a failure of the reader. */
void packet_read_text(Reader *in, char *text, size_t capacity);
AuthToken packet_read_token(Reader *in);

static inline bool packet_is_whole(const Reader *in)
{
    return !in->failed && reader_remaining(in) == 0;
}

void host_advance(NetSession *net, int64_t elapsed_ns);
/* To every guest, and to the host itself. */
void host_announce(NetSession *net, const char *speaker, const char *text);
void host_leave(NetSession *net);

void guest_advance(NetSession *net, int64_t elapsed_ns);
void guest_leave(NetSession *net);
