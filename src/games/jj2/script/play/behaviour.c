/* behaviour.c: jjBEHAVIOR. */
#include "games/jj2/script/binding.h"

static const AsBinding behavior_rows[] = {
    {"jjBEHAVIOR(const BEHAVIOR::Behavior &in behavior = BEHAVIOR::INACTIVE) implicit"},
    {"jjBEHAVIOR& opAssign(BEHAVIOR::Behavior behavior)"},
    {"jjBEHAVIOR& opAssign(jjVOIDFUNCOBJ@ behavior)"},
    {"jjBEHAVIOR& opAssign(jjBEHAVIORINTERFACE@ behavior)"},
    {"bool opEquals(const jjBEHAVIOR &in behavior) const"},
    {"bool opEquals(BEHAVIOR::Behavior behavior) const"},
    {"bool opEquals(const jjVOIDFUNCOBJ@ behavior) const"},
    {"BEHAVIOR::Behavior opConv() const"},
    {"jjVOIDFUNCOBJ@ opCast() const"},
    {"jjBEHAVIORINTERFACE@ opCast() const"},
    {"jjBEHAVIOR(jjVOIDFUNCOBJ@) implicit"},
    {"jjBEHAVIOR(jjBEHAVIORINTERFACE@) implicit"},
    {"BEHAVIOR::Behavior opImplConv() const"},
};

static const AsHostType types[] = {
    {"jjBEHAVIOR", AS_VALUE, .references = 1},
};

static const AsTable tables[] = {
    TABLE("jjBEHAVIOR", behavior_rows),
};

const ScriptPart jj2_script_behaviour_part = {PART_TABLES(tables), PART_TYPES(types)};
