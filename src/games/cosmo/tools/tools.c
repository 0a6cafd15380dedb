#include "games/cosmo/tools/tools.h"

#include "games/cosmo/game.h"

const AssetTools cosmo_tools = {
    .id = "cosmo",
    .game = &cosmo_game,
    .claims = cosmo_claims,
    .describe = cosmo_describe,
    .extract = cosmo_extract,
    .check = cosmo_check,
};
