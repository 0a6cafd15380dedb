/* character.c: jjCHARACTER, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding character_rows[] = {
    {"AIR::Jump airJump"},         {"bool canHurt"},           {"bool canRun"},
    {"int doubleJumpCountMax"},    {"float doubleJumpXSpeed"}, {"float doubleJumpYSpeed"},
    {"int helicopterDurationMax"}, {"float helicopterXSpeed"}, {"float helicopterYSpeed"},
    {"GROUND::Jump groundJump"},   {"bool morphBoxCycle"},
};

static const AsBinding global_rows[] = {
    {"jjCHARACTER@ jjCharacters[int]"},
};

static const AsHostType types[] = {
    {"jjCHARACTER", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjCHARACTER", character_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_character_part = {PART_TABLES(tables), PART_TYPES(types)};
