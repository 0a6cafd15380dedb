/* host_files.c: sends a guest the offered files that it has asked for. */
#include "net/host.h"

#include <string.h>

/* Little is queued ahead, so that chat and the roster do not wait behind a whole file. */
enum { PART_BYTES = 16384, BACKLOG_BYTES = 2 * PART_BYTES };

bool host_hear_fetch(NetSession *net, Client *client, Reader *in)
{
    const Briefing *briefing = &net->briefing;
    if (reader_u64le(in) != briefing->files_id) {
        return !in->failed;
    }
    bool is_wanted[BRIEFING_MAX_FILES] = {0};
    for (size_t i = 0; i < briefing->file_count; i++) {
        is_wanted[i] = reader_u8(in);
        in->failed |= is_wanted[i] && !briefing->files[i].is_offered;
    }
    if (!packet_is_whole(in)) {
        return false;
    }
    memcpy(client->is_wanted, is_wanted, sizeof is_wanted);
    client->sending_file = client->sending_offset = 0;
    client->is_downloading = true;
    host_roster_changed(net);
    return true;
}

/* False if none is left. */
static bool send_part(NetSession *net, Client *client)
{
    const Briefing *briefing = &net->briefing;
    while (client->sending_file < briefing->file_count &&
           !client->is_wanted[client->sending_file]) {
        client->sending_file++;
    }
    if (client->sending_file == briefing->file_count) {
        return false;
    }
    Bytes file = briefing->files[client->sending_file].bytes;
    size_t rest = file.size - client->sending_offset;
    size_t size = rest < PART_BYTES ? rest : PART_BYTES;
    Writer *out = packet_begin(net, MESSAGE_FILE_PART);
    writer_u64le(out, briefing->files_id);
    writer_put(out, file.data + client->sending_offset, size);
    packet_send(net, client_connection(net, client));
    client->sending_offset += size;
    if (size == rest) {
        client->sending_file++;
        client->sending_offset = 0;
    }
    return true;
}

void host_send_files(NetSession *net)
{
    FOR_EACH_CLIENT (client, net->host) {
        bool has_more = client->is_downloading;
        while (has_more && client_link(net, client).backlog < BACKLOG_BYTES) {
            has_more = send_part(net, client);
        }
    }
}
