/* tiles.c: jjTILE, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding tile_rows[] = {
    {"uint8 fps"},
    {"const uint16 tileID"},
    {"array<uint16>@ getFrames() const"},
    {"bool setFrames(const array<uint16> &in frames, bool pingPong = false, uint16 wait = 0, "
     "uint16 randomWait = 0, uint16 pingPongWait = 0)"},
};

static const AsBinding global_rows[] = {
    {"jjTILE@ jjAnimatedTiles[int]"},
    {"const uint jjTileCount"},
    {"jjTILE@ jjTiles[int]"},
    {"const string jjTilesetFileName"},
    {"uint8 jjTileType[int]"},
    {"uint16 jjGetStaticTile(uint16 tileID)"},
    {"bool jjTilesFromTileset(const string &in filename, uint firstTileID, uint tileCount, const "
     "array<uint8>@ paletteColorMapping = null)"},
};

static const AsHostType types[] = {
    {"jjTILE", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjTILE", tile_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_tiles_part = {PART_TABLES(tables), PART_TYPES(types)};
