/* rng.c: jjRNG. */
#include "games/jj2/script/binding.h"

static const AsBinding rng_rows[] = {
    {"jjRNG(uint64 seed = 5489)"},
    {"uint64 opCall()"},
    {"bool opEquals(const jjRNG &in other) const"},
    {"void seed(uint64 value = 5489)"},
    {"void discard(uint64 count = 1)"},
};

static const AsHostType types[] = {
    {"jjRNG", AS_OBJECT, .size = 8},
};

static const AsTable tables[] = {
    TABLE("jjRNG", rng_rows),
};

const ScriptPart jj2_script_rng_part = {PART_TABLES(tables), PART_TYPES(types)};
