/* The harness for packets. A real host and guest play on the mock network, and the input says how
 * their datagrams are changed on the way. Each is sealed again, or given its checksum again, which
 * gets the change past the link's own checks.
 *
 * It is a list of changes: how many packets to let by, what to do, an offset, a count, and that
 * many bytes to XOR in at the offset.
 */
#include "harness.h"

#include "app/cli/bench/mock_network.h"
#include "base/reader.h"
#include "games/jj2/formats/samples.h"
#include "net/link_private.h"
#include "net/net_private.h"
#include "platform/clock.h"
#include "runtime/session/bot.h"
#include "runtime/userdata/user_folder.h"

#include <xxhash.h>

enum { FRAMES = 36, FRAME_NS = NS_PER_SECOND / 30, CHAT_FRAME = 18, END_FRAME = 24 };
enum { CHANGE_SIZE = 1, CHANGE_REPEAT = 2, SEED_CHANGE_BYTES = 12, SEED_CHANGES = 4 };

static struct {
    Reader changes;
    uint8_t packets_to_let_by;
    void (*send)(Wire *wire, const UdpPeer *to, Bytes datagram);
    NetSession *host, *guest;
} meddler;

static void apply_change(uint8_t how, Writer *content)
{
    Reader *in = &meddler.changes;
    size_t size = content->size;
    size_t offset = reader_u16le(in) % (size + 1);
    size_t end = offset + reader_u8(in);
    writer_extend(content, end > size ? end - size : 0);
    for (size_t i = offset; i < end; i++) {
        content->data[i] ^= reader_u8(in);
    }
    content->size = how & CHANGE_SIZE ? end : size;
}

static void change_sealed(const Link *sender, uint8_t how, Bytes datagram, Writer *out)
{
    const AuthToken *key = &sender->connections[0].sending_key;
    Reader in = reader_at(datagram, 2);
    uint64_t counter = reader_varint(&in);
    Bytes header = {datagram.data, in.pos};
    Bytes sealed = reader_bytes(&in, reader_remaining(&in));
    Writer plain = {0};
    if (auth_unseal(key, counter, header, sealed,
                    writer_extend(&plain, sealed.size - AUTH_TAG_BYTES))) {
        apply_change(how, &plain);
    }
    writer_put(out, header.data, header.size);
    auth_seal(key, counter, header, writer_bytes(&plain),
              writer_extend(out, plain.size + AUTH_TAG_BYTES));
    writer_free(&plain);
}

static void send_changed(Wire *wire, const UdpPeer *to, Bytes datagram)
{
    Reader *in = &meddler.changes;
    if (!meddler.guest || in->failed || meddler.packets_to_let_by-- > 0) {
        meddler.send(wire, to, datagram);
        return;
    }
    uint8_t how = reader_u8(in);
    Writer changed = {0};
    if (datagram.data[0] == DATAGRAM_SEALED) {
        const Link *host = meddler.host->link;
        change_sealed(wire == host->wire ? host : meddler.guest->link, how, datagram, &changed);
    } else {
        writer_put(&changed, datagram.data, datagram.size - sizeof(uint64_t));
        apply_change(how, &changed);
        writer_u64le(&changed, XXH3_64bits(changed.data, changed.size));
    }
    meddler.send(wire, to, writer_bytes(&changed));
    if (how & CHANGE_REPEAT) {
        meddler.send(wire, to, datagram);
    }
    writer_free(&changed);
    meddler.packets_to_let_by = reader_u8(in);
}

static Wire *meddle_with(Wire *wire)
{
    meddler.send = wire->send;
    wire->send = send_changed;
    return wire;
}

static WarrenInput take_input(void *bot, uint32_t tick)
{
    (void)tick;
    return bot_input(bot);
}

static void tell(void *context, const char *speaker, const char *text)
{
    (void)context;
    (void)speaker;
    for (; *text; text++) {
        REQUIRE((uint8_t)*text >= ' ', "a peer's text holds a control character");
    }
}

static void play(MockNetwork *network, NetSession *host, NetSession *guest)
{
    Error error;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        mock_network_advance(network, FRAME_NS);
        net_advance(host, FRAME_NS);
        net_advance(guest, FRAME_NS);
        net_accept_files(guest);
        if (frame == CHAT_FRAME) {
            net_say(guest, "hello");
        } else if (frame == END_FRAME) {
            net_end_match(host);
        }
    }
    Canvas canvas;
    if (net_phase_is_match(net_status(guest).phase) &&
        canvas_create(&canvas, VIEW_MIN_PIXELS, VIEW_MIN_PIXELS)) {
        DrawRequest request = session_draw_request(run_session(net_run(guest)));
        net_draw(guest, &request, &canvas, &error);
        canvas_free(&canvas);
    }
}

/* So that every run has the guest download the level. */
static void forget_downloads(void)
{
    Arena arena = {0};
    char top[PATH_MAX_BYTES];
    char folder[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    NameList folders = {0};
    Error absent;
    if (user_folder_path(top, DOWNLOADS_FOLDER, &absent)) {
        file_list(top, &arena, &folders, &absent);
    }
    for (size_t i = 0; i < folders.count && path_join(folder, top, folders.names[i]); i++) {
        NameList files = {0};
        if (file_list(folder, &arena, &files, &absent) && files.count > 0 &&
            path_join(path, folder, files.names[0])) {
            disk_remove(path);
        }
    }
    arena_free(&arena);
}

static bool use_changes(const char *path, const void *level)
{
    meddler.changes = reader_open(test_read(path));
    meddler.packets_to_let_by = reader_u8(&meddler.changes);
    Bot bot = {.seed = 1};
    NetOptions options = {.is_always_ready = true,
                          .search = &(Search){.remembered = false},
                          .context = &bot,
                          .take_input = take_input,
                          .tell = tell,
                          .is_open = true};
    MockNetwork *network = mock_network_open((NetworkConditions){.round_trip_ms = 20});
    Error error;
    Session *session = open_for_play(level, NULL, "2");
    MatchPlan plan;
    match_plan_init(&plan, level, &session->source);
    session_close(session);
    plan.setup.player_count = 2;
    forget_downloads();
    NetSession *host = net_host(meddle_with(mock_network_host(network)), &plan, &options, &error);
    NetSession *guest = net_join(meddle_with(mock_network_guest(network)), &options, &error);
    REQUIRE_OK(host && guest, error);
    meddler.host = host;
    meddler.guest = guest;
    play(network, host, guest);
    REQUIRE(net_status(host).phase != NET_BROKEN, "a guest broke the host's game");
    bool is_playing = net_status(guest).phase == NET_PLAYING;
    meddler.guest = NULL;
    net_close(guest);
    net_close(host);
    mock_network_close(network);
    return is_playing;
}

void prepare_packets(void)
{
    sample_save("game/Tiles.j2t", sample_tileset_file(sample_tileset()));
    const char *level = sample_save("game/a.j2l", sample_level_file(sample_level()));
    /* Changes of nothing, starting ever later. */
    for (int32_t first = 0; first < FRAMES; first += 3) {
        Writer changes = {0};
        for (int32_t i = 0; i < SEED_CHANGES; i++) {
            writer_put(&changes, (uint8_t[]){(uint8_t)(i ? 0 : first), 0, 0, 0, SEED_CHANGE_BYTES},
                       5);
            writer_extend(&changes, SEED_CHANGE_BYTES);
        }
        harness_target(sample_save("changes", sample_keep(&changes)), use_changes, level);
    }
}
