/* packet.c: the parts that several messages have. */
#include "base/text.h"
#include "net/net_private.h"

Writer *packet_begin(NetSession *net, MessageKind kind)
{
    net->packet.size = 0;
    writer_u8(&net->packet, (uint8_t)kind);
    return &net->packet;
}

void packet_send(NetSession *net, uint8_t connection)
{
    const Writer *packet = &net->packet;
    if (!packet->failed) {
        bool is_repeated = packet->data[0] == MESSAGE_MOVES || packet->data[0] == MESSAGE_DECISIONS;
        link_send(net->link, connection, writer_bytes(packet), !is_repeated);
    }
}

Bytes packet_of_last_words(NetSession *net, bool is_fault, const char *reason)
{
    net->packet.size = 0;
    writer_u8(&net->packet, is_fault);
    writer_string(&net->packet, reason);
    return writer_bytes(&net->packet);
}

void packet_read_text(Reader *in, char *text, size_t capacity)
{
    reader_string(in, text, capacity);
    text_make_printable(text);
}

PlayerChoices packet_read_choices(Reader *in)
{
    PlayerChoices choices = {0};
    choices.seat.character = reader_u8(in);
    choices.seat.team = reader_u8(in);
    choices.colours.is_chosen = reader_u8(in);
    for (size_t i = 0; choices.colours.is_chosen && i < PLAYER_COLOURS; i++) {
        choices.colours.values[i] = reader_u8(in);
    }
    in->failed |= choices.seat.character > SEAT_CHARACTERS_MAX || choices.seat.team > SEAT_TEAMS;
    return choices;
}

void packet_write_choices(Writer *out, const PlayerChoices *choices)
{
    writer_u8(out, choices->seat.character);
    writer_u8(out, choices->seat.team);
    writer_u8(out, choices->colours.is_chosen);
    if (choices->colours.is_chosen) {
        writer_put(out, choices->colours.values, PLAYER_COLOURS);
    }
}
