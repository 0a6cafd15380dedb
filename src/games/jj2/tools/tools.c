#include "games/jj2/tools/tools.h"

#include "games/jj2/formats/kinds.h"
#include "games/jj2/game.h"
#include "games/jj2/tools/checker.h"
#include "games/jj2/tools/folders/folders.h"
#include "games/jj2/tools/resurrection/hooks.h"

static bool claims(const char *name, Bytes bytes)
{
    return jj2_file_kind(name, bytes) != JJ2_FILE_UNKNOWN || jj2_is_script(name) ||
           jj2_is_map(name);
}

static const PackFormat pack_formats[] = {
    {".j2a", "a folder as 'warren extract' writes it", jj2_pack_library},
    {".j2t", "such a folder, or a PNG of 32 x 32 tiles", jj2_pack_tileset},
    {".j2l", "such a folder, or the Tiled map in it", jj2_pack_level},
    {0},
};

const AssetTools jj2_tools = {
    .id = "jj2",
    .game = &jj2_game,
    .derived = &resurrection_tools,
    .claims = claims,
    .describe = jj2_describe,
    .extract = jj2_extract,
    .convert = resurrection_convert,
    .convert_help =
        "For Jazz² Resurrection, an animation library (.j2a) becomes a .pak, and a tileset\n"
        "(.j2t) a converted tileset. A converted tileset or a sheet (.aura) changes its\n"
        "coding. Menu art takes its palette from Data.j2d, beside FILE or in --data.",
    .check = jj2_check,
    .new_level = jj2_new_level,
    .pack_formats = pack_formats,
};
