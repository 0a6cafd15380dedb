/* The harness for packets. A real host and guest play on the mock network, and the input says how
 * their packets are changed on the way, which gets past the handshake and every counter.
 *
 * It is a list of changes: how many packets to let by, what to do, an offset, a count, and that
 * many bytes to XOR in at the offset.
 */
#include "harness.h"

#include "app/cli/bench/mock_network.h"
#include "base/reader.h"
#include "games/jj2/formats/samples.h"
#include "net/net_session.h"
#include "platform/clock.h"
#include "runtime/session/bot.h"

enum { FRAMES = 24, FRAME_NS = NS_PER_SECOND / 30, CHAT_FRAME = 10, RESTART_FRAME = 16 };
enum { CHANGE_SIZE = 1, CHANGE_REPEAT = 2, SEED_CHANGE_BYTES = 12, SEED_CHANGES = 4 };

static struct {
    Reader changes;
    uint8_t packets_to_let_by;
    void (*send)(Link *link, uint8_t peer, Bytes packet, bool reliably);
} meddler;

static void send_changed(Link *link, uint8_t peer, Bytes packet, bool reliably)
{
    Reader *in = &meddler.changes;
    if (in->failed || meddler.packets_to_let_by-- > 0) {
        meddler.send(link, peer, packet, reliably);
        return;
    }
    uint8_t how = reader_u8(in);
    size_t offset = reader_u16le(in) % (packet.size + 1);
    size_t end = offset + reader_u8(in);
    Writer changed = {0};
    writer_put(&changed, packet.data, packet.size);
    writer_extend(&changed, end > packet.size ? end - packet.size : 0);
    for (size_t i = offset; i < end; i++) {
        changed.data[i] ^= reader_u8(in);
    }
    changed.size = how & CHANGE_SIZE ? end : packet.size;
    meddler.send(link, peer, writer_bytes(&changed), reliably);
    if (how & CHANGE_REPEAT) {
        meddler.send(link, peer, packet, reliably);
    }
    writer_free(&changed);
    meddler.packets_to_let_by = reader_u8(in);
}

static Link *meddle_with(Link *link)
{
    meddler.send = link->send;
    link->send = send_changed;
    return link;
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
        if (frame == CHAT_FRAME) {
            net_say(guest, "hello");
        } else if (frame == RESTART_FRAME) {
            net_restart(host, &error);
        }
    }
    Canvas canvas;
    if (net_run(guest) && canvas_create(&canvas, VIEW_MIN_PIXELS, VIEW_MIN_PIXELS)) {
        DrawRequest request = session_draw_request(run_session(net_run(guest)));
        net_draw(guest, &request, &canvas, &error);
        canvas_free(&canvas);
    }
}

static bool use_changes(const char *path, const void *level)
{
    meddler.changes = reader_open(test_read(path));
    meddler.packets_to_let_by = reader_u8(&meddler.changes);
    const char *folder = test_temp_path("game");
    Search search = {.data = {&folder, 1}};
    Bot bot = {.seed = 1};
    NetOptions options = {
        .search = &search, .context = &bot, .take_input = take_input, .tell = tell};
    MockNetwork *network = mock_network_open((NetworkConditions){.round_trip_ms = 20});
    Error error;
    Run *run = run_start(open_for_play(level, NULL, "2"), &error);
    NetSession *host = net_host(meddle_with(mock_network_host(network)), run, &options, &error);
    NetSession *guest = net_join(meddle_with(mock_network_guest(network)), &options, &error);
    REQUIRE_OK(host && guest, error);
    play(network, host, guest);
    REQUIRE(net_status(host).phase != NET_BROKEN, "a guest broke the host's game");
    bool is_playing = net_status(guest).phase == NET_PLAYING;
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
