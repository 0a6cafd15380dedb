/* Codes, and what a stranger on the way or at the door can do. */
#include "base/random.h"
#include "net/link_private.h"
#include "net/party.h"

#include <string.h>
#include <xxhash.h>

static void (*true_send)(Wire *wire, const UdpPeer *to, Bytes datagram);

static void tap_wire(Wire *wire, void (*send)(Wire *wire, const UdpPeer *to, Bytes datagram))
{
    true_send = wire->send;
    wire->send = send;
}

static Person *try_secret(const char *secret)
{
    Person *guest = party_join((NetOptions){.secret = secret});
    WAIT_FOR(status_of(guest).phase != NET_JOINING);
    return guest;
}

TEST(a_code_is_taken_as_people_type_it)
{
    char code[JOIN_CODE_BYTES];
    static const char *const spellings[] = {"01K2M-X9QR1", "oik2mx9qrl", " 01k2m x9qr1\r\n",
                                            "01K2M\u2013X9QR1"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(join_code_tidy(spellings[i], code));
        assert_string_equal(code, spellings[0]);
    }
    assert_true(join_code_tidy("01K2M-X9QRu", code));
    assert_string_equal(code, "01K2M-X9QRV");
    static const char *const others[] = {"", "01K2M-X9QR", "01K2M-X9QR12", "01K2M-X9QR?",
                                         "01K2M-X9QR\u0130"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(join_code_tidy(others[i], code));
    }
}

TEST(only_the_code_opens_a_game_and_the_host_is_told_of_wrong_ones)
{
    party_host(PLAN("Arena", "players", "2"), (NetOptions){.secret = ""});
    assert_contains(status_of(try_secret(NULL)).problem, "the host asks for a code");
    assert_contains(status_of(try_secret("acorn")).problem, "of ten letters and digits");
    assert_contains(status_of(try_secret("00000-00000")).problem, "the code is wrong");
    assert_contains(people->heard, "1 guest was turned away with the wrong code");
    assert_int_equal(status_of(people).peer_count, 1);
    assert_int_equal(status_of(try_secret(status_of(people).code)).phase, NET_LOBBY);

    party_host(PLAN("Arena", "players", "2"), (NetOptions){0});
    assert_contains(status_of(try_secret("acorn")).problem, "may not be the one that you meant");
}

static void send_as_newer(Wire *wire, const UdpPeer *to, Bytes datagram)
{
    Writer out = {0};
    writer_put(&out, datagram.data, 1 + strlen("Warren") + AUTH_TOKEN_BYTES);
    writer_u16le(&out, PROTOCOL_VERSION + 1);
    writer_string(&out, "9.9");
    writer_u64le(&out, XXH3_64bits(out.data, out.size));
    true_send(wire, to, writer_bytes(&out));
    writer_free(&out);
}

TEST(another_version_is_named)
{
    tap_wire(party_host(PLAN("Arena", "players", "2"), (NetOptions){0})->wire, send_as_newer);
    assert_contains(status_of(try_secret(NULL)).problem, "the host has Warren 9.9");
}

enum { KEPT_MAX = 4096 };

static struct {
    Wire *wire;
    UdpPeer to;
    Datagram datagram;
} kept[KEPT_MAX];
static size_t kept_count;
static uint32_t seed;

static void repeat_kept(size_t index)
{
    const Datagram *datagram = &kept[index].datagram;
    true_send(kept[index].wire, &kept[index].to, (Bytes){datagram->bytes, datagram->size});
}

/* With each datagram go an altered copy of it, and a true copy of some earlier one. */
static void send_with_mischief(Wire *wire, const UdpPeer *to, Bytes bytes)
{
    Datagram datagram = {.size = bytes.size};
    memcpy(datagram.bytes, bytes.data, bytes.size);
    if (kept_count < KEPT_MAX) {
        kept[kept_count].wire = wire;
        kept[kept_count].to = *to;
        kept[kept_count++].datagram = datagram;
    }
    datagram.bytes[random_next(&seed) % bytes.size] ^= (uint8_t)(1 << random_between(&seed, 0, 7));
    true_send(wire, to, (Bytes){datagram.bytes, datagram.size});
    true_send(wire, to, bytes);
    repeat_kept(random_next(&seed) % kept_count);
}

static bool was_seen(const char *text)
{
    for (size_t i = 0; i < kept_count; i++) {
        const Datagram *datagram = &kept[i].datagram;
        for (size_t at = 0; at + strlen(text) <= datagram->size; at++) {
            if (memcmp(datagram->bytes + at, text, strlen(text)) == 0) {
                return true;
            }
        }
    }
    return false;
}

static size_t count_heard(const Person *person, const char *text)
{
    size_t count = 0;
    for (const char *at = strstr(person->heard, text); at; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

TEST(nothing_can_be_read_and_altered_or_repeated_datagrams_change_nothing)
{
    kept_count = 0;
    party_host(PLAN("Arena", "players", "2"),
               (NetOptions){.name = "Blackberry", .secret = "acorn"});
    Person *guest = party_join((NetOptions){.name = "Dandelion", .secret = "acorn"});
    guest->is_bot = true;
    tap_wire(people->wire, send_with_mischief);
    tap_wire(guest->wire, send_with_mischief);
    wait_ms(3000);
    net_say(guest->net, "meet at the warren");
    wait_ms(5000);
    assert_in_step(guest);
    assert_int_equal(status_of(people).restorations, 0);
    assert_true(was_seen("Warren") && !was_seen("Blackberry") && !was_seen("Dandelion") &&
                !was_seen("meet at") && !was_seen("Arena") && !was_seen("acorn"));

    /* The whole visit is played to the host again, from the same address, once the guest has gone.
     */
    link_drop(guest->net->link, 0, (Bytes){0});
    WAIT_FOR(status_of(people).peer_count == 1);
    for (size_t i = 0, count = kept_count; i < count; i++) {
        repeat_kept(i);
        wait_ms(i < 50 ? 100 : 1);
    }
    assert_int_equal(count_heard(people, "Dandelion joined"), 1);
    assert_int_equal(count_heard(people, "meet at the warren"), 1);
}

/* In an open game these get as far as a connection can without a word. */
TEST(guests_join_through_two_hundred_idle_connections_and_the_host_is_told)
{
    enum { IDLERS = 200 };
    party_host(PLAN("Arena", "players", "3"), (NetOptions){0});
    Person *first = try_secret(NULL);
    Link *idlers[IDLERS];
    Error error;
    for (size_t i = 0; i < IDLERS; i++) {
        idlers[i] = link_connect(mock_network_guest(party_network), "", &error);
    }
    Person *second = NULL;
    size_t connected = 0;
    for (int64_t frame = 0; frame < 600; frame++) {
        for (size_t i = 0; i < IDLERS; i++) {
            for (LinkEvent event; link_poll(idlers[i], frame * FRAME_NS, &event);) {
                connected += event.kind == LINK_CONNECTED ? 1 : 0;
            }
            link_flush(idlers[i]);
        }
        if (frame == 180) {
            assert_int_equal(connected, IDLERS);
            second = party_join((NetOptions){0});
        }
        wait_ms(1);
    }
    assert_in_step(first);
    assert_in_step(second);
    assert_contains(people->heard, "connections proved nothing");
    for (size_t i = 0; i < IDLERS; i++) {
        link_close(idlers[i], (Bytes){0});
    }
}
