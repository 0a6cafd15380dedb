/* mask_map.c: jjMASKMAP. */
#include "games/jj2/script/binding.h"

static const AsBinding maskmap_rows[] = {
    {"jjMASKMAP(bool filled = false)"},
    {"jjMASKMAP(uint16 tileID)"},
    {"bool& opIndex(uint x, uint y)"},
    {"const bool& opIndex(uint x, uint y) const"},
    {"bool save(uint16 tileID, bool hFlip = false) const"},
};

static const AsHostType types[] = {
    {"jjMASKMAP", AS_OBJECT, .size = 8},
};

static const AsTable tables[] = {
    TABLE("jjMASKMAP", maskmap_rows),
};

const ScriptPart jj2_script_mask_map_part = {PART_TABLES(tables), PART_TYPES(types)};
