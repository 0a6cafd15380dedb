/* guest.h: a guest's own part of a session. guest.c joins and sits in the lobby, and guest_match.c
 * plays. */
#pragma once

#include "net/net_private.h"

struct Guest {
    bool is_connected;

    uint8_t epoch;
    bool has_clock; /* The host has sent one since the last state. */
    uint32_t host_confirmed;
    int64_t lag; /* How far this clock is behind the host's, in ticks with FIX_BITS of fraction. */
    int64_t sent_ns;
    int64_t budget; /* How much it may send now, in billionths of a byte. */
    WarrenInput sent_input;
};

/* Ends the session. Always returns true, so that a function that hears a message can return it to
 * say that this has been dealt with. Those are false if it is malformed or out of turn. */
bool guest_part(NetSession *net, NetPhase phase, const char *reason);

bool guest_hear_state(NetSession *net, Reader *in);
bool guest_hear_decisions(NetSession *net, Reader *in);
/* The first comes before the host is heard, and the second after. */
void guest_move_clock(NetSession *net, int64_t elapsed_ns);
void guest_play(NetSession *net, int64_t elapsed_ns);
