#include "games/cosmo/tools/tools.h"

#include "games/cosmo/game.h"

static const PackFormat pack_formats[] = {
    {".MNI", "a Tiled map, a PNG or a folder of them, for Cosmo's file of that name", cosmo_pack},
    {0},
};

const AssetTools cosmo_tools = {
    .id = "cosmo",
    .game = &cosmo_game,
    .claims = cosmo_claims,
    .describe = cosmo_describe,
    .extract = cosmo_extract,
    .check = cosmo_check,
    .pack_formats = pack_formats,
};
