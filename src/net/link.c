/* link.c: open connections, and their sealed datagrams. */
#include "base/text.h"
#include "net/link_private.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEEP_ALIVE_MS = 200,
    /* Nobody stays to hear whether last words arrived, so they are sent this many times. */
    CLOSE_COPIES = 8,
    /* Spreads a window over a few frames, so that it does not overflow a router's queue. */
    SEGMENTS_PER_FLUSH = 16,
    /* A flood must not keep the caller from its own work. */
    IGNORED_DATAGRAMS_MAX = 2000,
};

static Link *create(Wire *wire, Error *error)
{
    Link *link = NULL;
    if (auth_init(error)) {
        link = calloc(1, sizeof *link);
        error_set(error, "out of memory");
    }
    if (!link) {
        wire->close(wire);
        return NULL;
    }
    link->wire = wire;
    link->status = (LinkStatus){wire, LOCK_NONE};
    link->keys = auth_key_pair();
    return link;
}

Link *link_listen(Wire *wire, Lock lock, const char *secret, Error *error)
{
    Link *link = create(wire, error);
    if (!link) {
        return NULL;
    }
    link->is_host = true;
    link->status.lock = lock;
    link->status.host_key = link->keys.public_key;
    link->salt = auth_random_token();
    link->cookie_key = auth_random_token();
    if (!auth_stretch(secret, &link->salt, &link->secret_key, error)) {
        link_close(link, (Bytes){0});
        return NULL;
    }
    return link;
}

Link *link_connect(Wire *wire, const char *secret, Error *error)
{
    Link *link = create(wire, error);
    if (link) {
        text_copy(link->secret, sizeof link->secret, secret);
    }
    return link;
}

void link_close(Link *link, Bytes last_words)
{
    for (size_t i = 0; i < LINK_MAX_CONNECTIONS; i++) {
        link_drop(link, (uint8_t)i, last_words);
    }
    link->wire->close(link->wire);
    writer_free(&link->out);
    free(link);
}

bool connection_open(Connection *connection)
{
    connection->stream = calloc(1, sizeof *connection->stream);
    if (connection->stream) {
        connection->phase = CONNECTION_OPEN;
    }
    return connection->stream != NULL;
}

void connection_free(Link *link, Connection *connection)
{
    if (connection->stream) {
        stream_free(connection->stream);
        free(connection->stream);
    }
    if (link->unread == connection) {
        link->unread = NULL;
    }
    *connection = (Connection){0};
}

/* ---- Sending ---- */

void link_transmit(Link *link, const UdpPeer *to, Bytes datagram)
{
    link->status.sent_bytes += datagram.size + UDP_AND_IP_HEADER_BYTES;
    link->wire->send(link->wire, to, datagram);
}

/* Begins the next datagram in the link's buffer, and gives the size of its header. */
static size_t begin_frame(Link *link, const Connection *connection, FrameKind kind)
{
    Writer *out = &link->out;
    out->size = 0;
    writer_u8(out, DATAGRAM_SEALED);
    writer_u8(out, connection->number);
    writer_varint(out, connection->sent_counter + 1);
    size_t header_size = out->size;
    stream_write_acknowledgement(connection->stream, out);
    writer_u8(out, (uint8_t)kind);
    return header_size;
}

static void seal_and_send(Link *link, Connection *connection, size_t header_size)
{
    Writer *out = &link->out;
    size_t plain_size = out->size - header_size;
    if (!writer_extend(out, AUTH_TAG_BYTES) || out->size > DATAGRAM_MAX_BYTES) {
        return;
    }
    uint8_t *body = out->data + header_size;
    auth_seal(&connection->sending_key, ++connection->sent_counter, (Bytes){out->data, header_size},
              (Bytes){body, plain_size}, body);
    link_transmit(link, &connection->peer, writer_bytes(out));
    connection->sent_ns = link->now_ns;
    connection->owes_acknowledgement = false;
}

static void send_frame(Link *link, Connection *connection, FrameKind kind, Bytes content)
{
    size_t header_size = begin_frame(link, connection, kind);
    writer_put(&link->out, content.data, content.size);
    seal_and_send(link, connection, header_size);
}

void link_send(Link *link, uint8_t number, Bytes packet, bool reliably)
{
    Connection *connection = &link->connections[number];
    if (!connection->stream) {
        return;
    }
    if (reliably) {
        stream_send(connection->stream, packet);
    } else {
        send_frame(link, connection, FRAME_UNRELIABLE, packet);
    }
}

static void flush_connection(Link *link, Connection *connection)
{
    for (int32_t i = 0; i < SEGMENTS_PER_FLUSH; i++) {
        size_t header_size = begin_frame(link, connection, FRAME_SEGMENT);
        if (!stream_write_segment(connection->stream, link->now_ns, &link->out)) {
            break;
        }
        seal_and_send(link, connection, header_size);
    }
    if (connection->owes_acknowledgement ||
        link->now_ns - connection->sent_ns >= KEEP_ALIVE_MS * NS_PER_MS) {
        send_frame(link, connection, FRAME_NOTHING, (Bytes){0});
    }
}

void link_flush(Link *link)
{
    for (size_t i = 0; i < LINK_MAX_CONNECTIONS; i++) {
        if (link->connections[i].stream) {
            flush_connection(link, &link->connections[i]);
        }
    }
}

void link_drop(Link *link, uint8_t number, Bytes last_words)
{
    Connection *connection = &link->connections[number];
    for (int32_t i = 0; connection->stream && i < CLOSE_COPIES; i++) {
        send_frame(link, connection, FRAME_CLOSE, last_words);
    }
    connection_free(link, connection);
    link->call = CALL_OVER;
}

void link_keep(Link *link, uint8_t number)
{
    link->connections[number].phase = CONNECTION_KEPT;
    handshake_forget_caller(link, &link->connections[number].peer);
}

/* ---- Receiving ---- */

static LinkEvent event_of(const Link *link, const Connection *connection, LinkEventKind kind)
{
    return (LinkEvent){kind, (uint8_t)(connection - link->connections)};
}

/* A datagram that is not the newest is late or a copy. It counts only for what has never come. */
static bool take_frame(Link *link, Connection *connection, bool is_newest, Reader *in,
                       LinkEvent *event)
{
    stream_read_acknowledgement(connection->stream, link->now_ns, in);
    uint8_t kind = reader_u8(in);
    if (kind == FRAME_SEGMENT) {
        bool is_news = stream_read_segment(connection->stream, in);
        connection->owes_acknowledgement |= is_news || is_newest;
        link->unread = connection;
        return false;
    }
    if (!is_newest || (kind != FRAME_UNRELIABLE && kind != FRAME_CLOSE)) {
        return false;
    }
    *event = event_of(link, connection, kind == FRAME_CLOSE ? LINK_CLOSED : LINK_RECEIVED);
    event->packet = reader_bytes(in, reader_remaining(in));
    if (kind == FRAME_CLOSE) {
        connection_free(link, connection);
    }
    return true;
}

static bool receive_sealed(Link *link, Bytes datagram, LinkEvent *event)
{
    Reader in = reader_at(datagram, 1);
    uint8_t number = reader_u8(&in);
    uint64_t counter = reader_varint(&in);
    Bytes header = {datagram.data, in.pos};
    Bytes sealed = reader_bytes(&in, reader_remaining(&in));
    Connection *connection = &link->connections[link->is_host ? number % LINK_MAX_CONNECTIONS : 0];
    if (connection->phase == CONNECTION_FREE ||
        !auth_unseal(&connection->receiving_key, counter, header, sealed, link->plain)) {
        return false;
    }
    bool is_first = connection->phase == CONNECTION_ACCEPTED;
    if (is_first && !connection_open(connection)) {
        return false;
    }
    bool is_newest = counter > connection->heard_counter;
    if (is_newest) {
        connection->heard_counter = counter;
        connection->heard_ns = link->now_ns;
    }
    Reader plain = reader_open((Bytes){link->plain, sealed.size - AUTH_TAG_BYTES});
    bool has_event = take_frame(link, connection, is_newest, &plain, event);
    if (!is_first) {
        return has_event;
    }
    /* Nobody has heard of this connection yet, so its end is no news, and a packet that may be
     * lost is lost. */
    *event = event_of(link, connection, LINK_CONNECTED);
    return connection->phase != CONNECTION_FREE;
}

static bool take_unread(Link *link, LinkEvent *event)
{
    Connection *connection = link->unread;
    size_t max_size = link->is_host ? LINK_GUEST_PACKET_MAX_BYTES : LINK_HOST_PACKET_MAX_BYTES;
    *event = event_of(link, connection, LINK_RECEIVED);
    StreamResult result = stream_receive(connection->stream, max_size, &event->packet);
    if (result == STREAM_OVERSIZED) {
        event->kind = LINK_FAILED;
        event->problem = "sent an oversized packet";
        link_drop(link, event->connection, (Bytes){0});
    } else if (result == STREAM_EMPTY) {
        link->unread = NULL;
    }
    return result != STREAM_EMPTY;
}

bool link_poll(Link *link, int64_t now_ns, LinkEvent *event)
{
    if (now_ns != link->now_ns) {
        link->proofs_checked = 0;
    }
    link->now_ns = now_ns;
    for (int32_t ignored = 0; ignored < IGNORED_DATAGRAMS_MAX; ignored++) {
        if (link->unread && take_unread(link, event)) {
            return true;
        }
        Datagram datagram;
        if (!link->wire->receive(link->wire, &datagram)) {
            break;
        }
        link->status.received_bytes += datagram.size + UDP_AND_IP_HEADER_BYTES;
        if (datagram.size == 0) {
            continue;
        }
        bool has_event = datagram.bytes[0] == DATAGRAM_SEALED
                             ? receive_sealed(link, (Bytes){datagram.bytes, datagram.size}, event)
                             : handshake_receive(link, &datagram, event);
        if (has_event) {
            return true;
        }
    }
    return handshake_update(link, event);
}

ConnectionStatus link_connection_status(const Link *link, uint8_t number)
{
    const Connection *connection = &link->connections[number];
    ConnectionStatus status = {connection->peer.ip, connection->heard_ns};
    if (connection->stream) {
        status.round_trip_ms = (int32_t)(connection->stream->round_trip_ns / NS_PER_MS);
        status.backlog = stream_backlog(connection->stream);
    }
    return status;
}

const LinkStatus *link_status(const Link *link)
{
    return &link->status;
}
