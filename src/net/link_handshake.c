/* link_handshake.c: how a connection opens.
 *
 * The two ends agree on a key by X25519, and mix the stretched code or password into it. Each
 * proves that it has the result, the guest first. Whoever only listens lacks the agreed key, and so
 * cannot even test a guess at the secret.
 *
 * Until a guest's proof is right, the host keeps nothing that the guest needs: the cookie that it
 * hands out shows later that the caller can hear at its address. So idle callers crowd out nobody.
 */
#include "base/text.h"
#include "net/link_private.h"
#include "platform/clock.h"

#include <string.h>
#include <xxhash.h>

#define SIGNATURE "Warren"

enum {
    HELLO_PADDING_BYTES = 160,
    VERSION_MAX_BYTES = 32,
    CALL_AGAIN_MS = 250,
    CALL_TRIES = 20,
    /* A cookie is good in the period that it was made in, and in the next. */
    COOKIE_PERIOD_MS = 30000,
    CALLER_PATIENCE_MS = 8000,
    /* Checking a proof is the only costly work that a stranger can cause, and must not slow a
     * match. One that is passed over comes again. */
    PROOFS_PER_FRAME = 16,
};

/* A datagram of the handshake, past its beginning. */
typedef struct {
    DatagramKind kind;
    UdpPeer from;
    AuthToken guest_key;
    Reader in;
} Call;

static Writer *begin_call(Link *link, DatagramKind kind, const AuthToken *guest_key)
{
    link->out.size = 0;
    writer_u8(&link->out, (uint8_t)kind);
    writer_put(&link->out, SIGNATURE, strlen(SIGNATURE));
    auth_token_write(&link->out, guest_key);
    return &link->out;
}

/* The checksum only keeps a damaged datagram from ending the handshake. The proofs guard the rest.
 */
static void send_call(Link *link, const UdpPeer *to)
{
    Writer *out = &link->out;
    writer_u64le(out, XXH3_64bits(out->data, out->size));
    if (!out->failed) {
        link_transmit(link, to, writer_bytes(out));
    }
}

static bool read_call(const Datagram *datagram, Call *call)
{
    if (datagram->size < sizeof(uint64_t)) {
        return false;
    }
    Bytes body = {datagram->bytes, datagram->size - sizeof(uint64_t)};
    Reader end = reader_at((Bytes){datagram->bytes, datagram->size}, body.size);
    *call = (Call){.from = datagram->from, .in = reader_open(body)};
    call->kind = reader_u8(&call->in);
    bool is_ours = reader_match(&call->in, SIGNATURE, strlen(SIGNATURE));
    call->guest_key = auth_token_read(&call->in);
    return is_ours && !call->in.failed && reader_u64le(&end) == XXH3_64bits(body.data, body.size);
}

/* What both ends know only if they have the same secret, and nobody stands between them. */
static bool make_handshake_key(const Link *link, const AuthToken *other_key,
                               const AuthToken *secret_key, const AuthToken *cookie, AuthToken *key)
{
    AuthToken parts[] = {{{0}}, *cookie};
    if (!auth_agree(&link->keys, other_key, link->is_host, &parts[0])) {
        return false;
    }
    *key = auth_hash(secret_key, lock_name(link->status.lock),
                     (Bytes){(const uint8_t *)parts, sizeof parts});
    return true;
}

static AuthToken guest_proof(const AuthToken *handshake_key)
{
    return auth_hash(handshake_key, "guest's proof", (Bytes){0});
}

static AuthToken host_proof(const AuthToken *handshake_key, const Connection *connection)
{
    AuthToken parts[] = {connection->nonce, {{connection->number}}};
    return auth_hash(handshake_key, "host's proof", (Bytes){(const uint8_t *)parts, sizeof parts});
}

/* The host's nonce makes them new even if a whole handshake is played to it again. */
static void derive_keys(const Link *link, const AuthToken *handshake_key, Connection *connection)
{
    AuthToken to_host = auth_hash(handshake_key, "to host", auth_token_bytes(&connection->nonce));
    AuthToken to_guest = auth_hash(handshake_key, "to guest", auth_token_bytes(&connection->nonce));
    connection->sending_key = link->is_host ? to_guest : to_host;
    connection->receiving_key = link->is_host ? to_host : to_guest;
    connection->opened_ns = connection->heard_ns = link->now_ns;
}

/* ---- The host's side ---- */

static Caller *find_caller(Link *link, const UdpPeer *peer)
{
    for (Caller *caller = link->callers; caller < link->callers + CALLERS_MAX; caller++) {
        if (caller->is_waiting && caller->peer.ip == peer->ip && caller->peer.port == peer->port) {
            return caller;
        }
    }
    return NULL;
}

static void note_caller(Link *link, const UdpPeer *peer)
{
    if (find_caller(link, peer)) {
        return;
    }
    Caller *oldest = &link->callers[link->next_caller++ % CALLERS_MAX];
    if (oldest->is_waiting) {
        link->status.idle_callers++;
    }
    *oldest = (Caller){*peer, link->now_ns, .is_waiting = true};
}

void handshake_forget_caller(Link *link, const UdpPeer *peer)
{
    Caller *caller = find_caller(link, peer);
    if (caller) {
        caller->is_waiting = false;
    }
}

static void count_idle_callers(Link *link)
{
    for (Caller *caller = link->callers; caller < link->callers + CALLERS_MAX; caller++) {
        if (caller->is_waiting &&
            link->now_ns - caller->called_ns > CALLER_PATIENCE_MS * NS_PER_MS) {
            caller->is_waiting = false;
            link->status.idle_callers++;
        }
    }
}

static AuthToken make_cookie(const Link *link, const Call *call, int64_t periods_ago)
{
    int64_t period = link->now_ns / (COOKIE_PERIOD_MS * NS_PER_MS) - periods_ago;
    struct {
        int64_t period;
        uint32_t ip, port;
        AuthToken guest_key;
    } parts = {period, call->from.ip, call->from.port, call->guest_key};
    return auth_hash(&link->cookie_key, "cookie", (Bytes){(const uint8_t *)&parts, sizeof parts});
}

static bool is_our_cookie(const Link *link, const Call *call, const AuthToken *cookie)
{
    AuthToken fresh = make_cookie(link, call, 0);
    AuthToken older = make_cookie(link, call, 1);
    return auth_tokens_equal(cookie, &fresh) || auth_tokens_equal(cookie, &older);
}

static void hear_hello(Link *link, const Call *call)
{
    if (reader_remaining(&call->in) < HELLO_PADDING_BYTES) {
        return;
    }
    AuthToken cookie = make_cookie(link, call, 0);
    Writer *out = begin_call(link, DATAGRAM_CHALLENGE, &call->guest_key);
    writer_u16le(out, PROTOCOL_VERSION);
    writer_string(out, WARREN_VERSION);
    writer_u8(out, (uint8_t)link->status.lock);
    auth_token_write(out, &link->salt);
    auth_token_write(out, &link->keys.public_key);
    auth_token_write(out, &cookie);
    send_call(link, &call->from);
}

static Connection *find_connection(Link *link, const AuthToken *guest_key)
{
    for (size_t i = 0; i < LINK_MAX_CONNECTIONS; i++) {
        Connection *connection = &link->connections[i];
        if (connection->phase != CONNECTION_FREE &&
            memcmp(&connection->guest_key, guest_key, sizeof *guest_key) == 0) {
            return connection;
        }
    }
    return NULL;
}

/* A free one, or else the oldest that the host has not asked to keep. NULL if all are kept. */
static Connection *find_room(Link *link)
{
    Connection *oldest = NULL;
    for (size_t i = 0; i < LINK_MAX_CONNECTIONS; i++) {
        Connection *connection = &link->connections[i];
        if (connection->phase == CONNECTION_FREE) {
            return connection;
        }
        if (connection->phase != CONNECTION_KEPT &&
            (!oldest || connection->opened_ns < oldest->opened_ns)) {
            oldest = connection;
        }
    }
    return oldest;
}

static void send_acceptance(Link *link, const Connection *connection, const AuthToken *key)
{
    AuthToken proof = host_proof(key, connection);
    Writer *out = begin_call(link, DATAGRAM_ACCEPTANCE, &connection->guest_key);
    writer_u8(out, connection->number);
    auth_token_write(out, &connection->nonce);
    auth_token_write(out, &proof);
    send_call(link, &connection->peer);
}

static bool accept_guest(Link *link, const Call *call, const AuthToken *key, LinkEvent *event)
{
    Connection *connection = find_room(link);
    if (!connection) {
        return false;
    }
    uint8_t number = (uint8_t)(connection - link->connections);
    bool displaces = connection->phase == CONNECTION_OPEN;
    link_drop(link, number, (Bytes){0});
    *connection =
        (Connection){CONNECTION_ACCEPTED, call->from, number, call->guest_key, auth_random_token()};
    derive_keys(link, key, connection);
    send_acceptance(link, connection, key);
    *event = (LinkEvent){LINK_FAILED, number, .problem = "gave way to another"};
    return displaces;
}

static bool hear_proof(Link *link, Call *call, LinkEvent *event)
{
    AuthToken cookie = auth_token_read(&call->in);
    AuthToken proof = auth_token_read(&call->in);
    const Connection *known = find_connection(link, &call->guest_key);
    AuthToken key;
    if (call->in.failed || (known && known->stream) || !is_our_cookie(link, call, &cookie) ||
        ++link->proofs_checked > PROOFS_PER_FRAME ||
        !make_handshake_key(link, &call->guest_key, &link->secret_key, &cookie, &key)) {
        return false;
    }
    AuthToken expected = guest_proof(&key);
    if (!auth_tokens_equal(&proof, &expected)) {
        if (find_caller(link, &call->from)) {
            handshake_forget_caller(link, &call->from);
            link->status.wrong_secrets++;
        }
        begin_call(link, DATAGRAM_REFUSAL, &call->guest_key);
        send_call(link, &call->from);
        return false;
    }
    if (known) {
        send_acceptance(link, known, &key);
        return false;
    }
    return accept_guest(link, call, &key, event);
}

static bool host_receive(Link *link, const Datagram *datagram, LinkEvent *event)
{
    Call call;
    if (!read_call(datagram, &call)) {
        note_caller(link, &datagram->from);
        return false;
    }
    if (call.kind == DATAGRAM_HELLO && !find_connection(link, &call.guest_key)) {
        note_caller(link, &datagram->from);
        hear_hello(link, &call);
    }
    if (call.kind == DATAGRAM_REFUSAL) {
        handshake_forget_caller(link, &datagram->from);
    }
    return call.kind == DATAGRAM_PROOF && hear_proof(link, &call, event);
}

/* ---- The guest's side ---- */

/* For the problem that has just been set. Always true, as it fills in the event. */
static bool give_up(Link *link, LinkEvent *event)
{
    link->call = CALL_OVER;
    *event = (LinkEvent){LINK_FAILED, .problem = link->problem.message};
    return true;
}

static bool stretch_secret(Link *link, const AuthToken *salt, AuthToken *key)
{
    Lock lock = link->status.lock;
    const char *secret = link->secret;
    char code[JOIN_CODE_BYTES];
    if (lock == LOCK_NONE && secret[0]) {
        return error_fail(&link->problem, "the host asks for no code or password, so it may not "
                                          "be the one that you meant");
    }
    if (lock != LOCK_NONE && !secret[0]) {
        link->status.lacks_secret = true;
        return error_fail(&link->problem, "the host asks for a %s", lock_name(lock));
    }
    if (lock == LOCK_CODE && !join_code_tidy(secret, code)) {
        link->status.lacks_secret = true;
        return error_fail(&link->problem, "the host asks for a code, of ten letters and digits");
    }
    return auth_stretch(lock == LOCK_CODE ? code : secret, salt, key, &link->problem);
}

static bool hear_challenge(Link *link, Reader *in, LinkEvent *event)
{
    char version[VERSION_MAX_BYTES];
    uint16_t protocol = reader_u16le(in);
    reader_string(in, version, sizeof version);
    if (!in->failed && (protocol != PROTOCOL_VERSION || strcmp(version, WARREN_VERSION) != 0)) {
        error_set(&link->problem,
                  "the host has Warren %s (protocol %u), and you have %s (protocol %d)", version,
                  protocol, WARREN_VERSION, PROTOCOL_VERSION);
        return give_up(link, event);
    }
    uint8_t lock = reader_u8(in);
    AuthToken salt = auth_token_read(in);
    link->status.host_key = auth_token_read(in);
    link->cookie = auth_token_read(in);
    if (in->failed || lock >= LOCK_COUNT) {
        return false;
    }
    link->status.lock = lock;
    AuthToken secret_key;
    if (!stretch_secret(link, &salt, &secret_key)) {
        /* Whoever is about to be asked for the code is no idle stranger. */
        begin_call(link, DATAGRAM_REFUSAL, &link->keys.public_key);
        send_call(link, &link->wire->host);
        return give_up(link, event);
    }
    if (!make_handshake_key(link, &link->status.host_key, &secret_key, &link->cookie,
                            &link->handshake_key)) {
        error_set(&link->problem, "the host's key is unfit");
        return give_up(link, event);
    }
    link->call = CALL_PROOF;
    link->tries = 0;
    return false;
}

static bool hear_acceptance(Link *link, Reader *in, LinkEvent *event)
{
    Connection connection = {.peer = link->wire->host, .number = reader_u8(in)};
    connection.nonce = auth_token_read(in);
    AuthToken proof = auth_token_read(in);
    AuthToken expected = host_proof(&link->handshake_key, &connection);
    if (!auth_tokens_equal(&proof, &expected) || !connection_open(&connection)) {
        return false;
    }
    derive_keys(link, &link->handshake_key, &connection);
    link->connections[0] = connection;
    link->call = CALL_OVER;
    *event = (LinkEvent){LINK_CONNECTED};
    return true;
}

static bool guest_receive(Link *link, const Datagram *datagram, LinkEvent *event)
{
    Call call;
    if (!read_call(datagram, &call) ||
        !auth_tokens_equal(&call.guest_key, &link->keys.public_key)) {
        return false;
    }
    if (link->call == CALL_HELLO && call.kind == DATAGRAM_CHALLENGE) {
        return hear_challenge(link, &call.in, event);
    }
    if (link->call == CALL_PROOF && call.kind == DATAGRAM_REFUSAL &&
        link->status.lock != LOCK_NONE) {
        link->status.lacks_secret = true;
        error_set(&link->problem, "the %s is wrong", lock_name(link->status.lock));
        return give_up(link, event);
    }
    return link->call == CALL_PROOF && call.kind == DATAGRAM_ACCEPTANCE &&
           hear_acceptance(link, &call.in, event);
}

/* Tries are counted, not timed, so that a slow stretching of the secret costs none of them. */
static bool call_again(Link *link, LinkEvent *event)
{
    if (link->call == CALL_OVER ||
        (link->tries > 0 && link->now_ns - link->tried_ns < CALL_AGAIN_MS * NS_PER_MS)) {
        return false;
    }
    if (link->tries++ == CALL_TRIES) {
        error_set(&link->problem, "%s",
                  link->call == CALL_HELLO ? "nobody answers" : "the host did not prove itself");
        return give_up(link, event);
    }
    link->tried_ns = link->now_ns;
    if (link->call == CALL_HELLO) {
        writer_extend(begin_call(link, DATAGRAM_HELLO, &link->keys.public_key),
                      HELLO_PADDING_BYTES);
    } else {
        AuthToken proof = guest_proof(&link->handshake_key);
        Writer *out = begin_call(link, DATAGRAM_PROOF, &link->keys.public_key);
        auth_token_write(out, &link->cookie);
        auth_token_write(out, &proof);
    }
    send_call(link, &link->wire->host);
    return false;
}

bool handshake_receive(Link *link, const Datagram *datagram, LinkEvent *event)
{
    return link->is_host ? host_receive(link, datagram, event)
                         : guest_receive(link, datagram, event);
}

bool handshake_update(Link *link, LinkEvent *event)
{
    if (link->is_host) {
        count_idle_callers(link);
        return false;
    }
    return call_again(link, event);
}
