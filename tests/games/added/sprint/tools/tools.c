/* A track is packed from a text that draws it, with a character for each step. */
#include "base/text.h"
#include "game_api/asset_tools.h"

static bool claims(const char *name, Bytes bytes)
{
    (void)bytes;
    return text_ends_with_nocase(name, ".track");
}

static bool pack(const PackJob *job, Writer *out, Error *error)
{
    Arena arena = {0};
    Bytes drawing;
    bool is_read = file_read(job->input, UINT8_MAX, &arena, &drawing, error);
    if (is_read) {
        writer_u8(out, (uint8_t)drawing.size);
    }
    arena_free(&arena);
    return is_read;
}

static const PackFormat pack_formats[] = {{".track", "a row of dashes", pack}, {0}};

const AssetTools sprint_tools = {.id = "sprint", .claims = claims, .pack_formats = pack_formats};
