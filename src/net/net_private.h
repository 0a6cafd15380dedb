/* net_private.h: what the host's and the guest's halves share, and the messages between them. */
#pragma once

#include "net/net_session.h"
#include "net/rollback.h"
#include "platform/clock.h"

/* A packet's first byte. A connection's last words are a byte that is set if something went wrong,
 * and a reason. */
typedef enum {
    MESSAGE_HELLO,     /* Guest: name, whether it watches, ticket. */
    MESSAGE_ROSTER,    /* Host: the guest's place in it, whether a match is on, the peers. */
    MESSAGE_BRIEFING,  /* Host: see briefing.h. */
    MESSAGE_INVENTORY, /* Guest: the id of the files, whether it can play with those it has. */
    MESSAGE_FETCH,     /* Guest: the id of the files, and a byte for each that is set if wanted. */
    MESSAGE_FILE_PART, /* Host: the id of the files, and the next bytes of those that are wanted. */
    MESSAGE_CHOICES,   /* Guest: its choices, whether it is ready. */
    MESSAGE_CHAT,      /* Guest: a text. Host: a speaker, or none for news, and a text. */
    MESSAGE_STATE,     /* Host: epoch, whether it restores, seat, tick, sum, inputs, join state. */
    MESSAGE_MOVES,     /* Guest, unreliable: how far it has come, its sum, and its inputs. */
    MESSAGE_DECISIONS, /* Host, unreliable: its clock, and the inputs of a row of seats. */
    MESSAGE_TO_LOBBY,  /* Host: whether the guest stays ready. */
} MessageKind;

enum {
    /* The host waits this long for a seat's input before it decides without. */
    GRACE_MS = 400,
    /* Nobody guesses further than this past the confirmed tick. */
    MAX_GUESS_MS = 1200,
    SILENCE_LIMIT_MS = 6000,
    /* For a hello, and wherever the other end may be busy with loading a level. */
    ARRIVAL_LIMIT_MS = 20000,
    /* After a longer stall of its own, a clock drops the time. */
    MAX_STRIDE_MS = 200,
    EVENTS_PER_ADVANCE = 4000,
};

typedef struct Host Host;
typedef struct Guest Guest;

struct NetSession {
    Link *link;
    NetOptions options; /* Its choices are the present ones. */
    char name[PEER_NAME_MAX_BYTES];
    char code[JOIN_CODE_BYTES];
    Host *host; /* One of the two is set. */
    Guest *guest;
    NetPhase phase;
    Error problem;
    uint8_t seat;
    bool is_ready, is_match_on, is_over;
    Peer peers[NET_MAX_PEERS];
    size_t peer_count, own_index;
    Briefing briefing;
    FileInventory files;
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

/* With no link yet. Closes the wire if it fails. */
NetSession *net_create(Wire *wire, const NetOptions *options, Error *error);
/* Takes over the run in place of any earlier one. */
void net_begin(NetSession *net, Run *run, uint32_t tick, uint64_t sum);
/* Leaves the match, and finishes its replay. */
void net_enter_lobby(NetSession *net, bool stays_ready);
/* Converts real time, of which at most MAX_STRIDE_MS counts, to the clock's unit at the current
 * level's tick rate. */
int64_t net_stride(const NetSession *net, int64_t elapsed_ns);
uint32_t net_ticks_in(const NetSession *net, int32_t ms);
/* Moves the clock on, but not past `last_tick` or too far past the confirmed tick. */
void net_move_clock(NetSession *net, int64_t stride, uint32_t last_tick);
/* Holds inputs for one's own seat up to the present and the delay. */
void net_take_inputs(NetSession *net);
void net_tell(NetSession *net, const char *speaker, const char *text);
/* News for this machine alone. */
void net_note(NetSession *net, const char *format, ...) PRINTF_LIKE(2);
/* Without the cheats and whatever else is not a player's to press, or that the game ignores. */
WarrenInput net_fair_input(const NetSession *net, WarrenInput input);

/* packet.c */
Writer *packet_begin(NetSession *net, MessageKind kind);
void packet_send(NetSession *net, uint8_t connection);
/* Valid until the next packet is begun. */
Bytes packet_of_last_words(NetSession *net, bool is_fault, const char *reason);
/* A text that does not fit is a failure of the reader, as is a choice that no game has. */
void packet_read_text(Reader *in, char *text, size_t capacity);
PlayerChoices packet_read_choices(Reader *in);
void packet_write_choices(Writer *out, const PlayerChoices *choices);

static inline bool packet_is_whole(const Reader *in)
{
    return !in->failed && reader_remaining(in) == 0;
}

void host_advance(NetSession *net, int64_t elapsed_ns);
/* To every guest, and to the host itself. */
void host_announce(NetSession *net, const char *speaker, const char *text);
/* The guests are told soon, so that many changes make one packet. */
void host_roster_changed(NetSession *net);
void host_free(Host *host);
void guest_advance(NetSession *net, int64_t elapsed_ns);
void guest_send_choices(NetSession *net);
