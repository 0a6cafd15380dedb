/* mlle.c: MLLE. */
#include "games/jj2/script/binding.h"

static const AsBinding mlle_rows[] = {
    {"bool Setup()"},
    {"void ReapplyPalette()"},
    {"jjPAL@ Palette"},
    {"void SpawnOffgrids()"},
    {"void SpawnOffgridsLocal()"},
    {"jjLAYER@ GetLayer(const string &in name)"},
    {"jjPAL@ GetPalette(const string &in name)"},
};

static const AsTable tables[] = {
    TABLE("MLLE", mlle_rows),
};

const ScriptPart jj2_script_mlle_part = {PART_TABLES(tables)};
