/* text_appearance.c: jjTEXTAPPEARANCE. */
#include "games/jj2/script/binding.h"

static const AsBinding textappearance_rows[] = {
    {"jjTEXTAPPEARANCE()"},
    {"jjTEXTAPPEARANCE(STRING::Mode mode) implicit"},
    {"jjTEXTAPPEARANCE& opAssign(STRING::Mode mode)"},
    {"STRING::Alignment align"},
    {"STRING::SignTreatment at"},
    {"STRING::SignTreatment caret"},
    {"STRING::SignTreatment hash"},
    {"bool monospace"},
    {"STRING::SignTreatment newline"},
    {"STRING::SignTreatment pipe"},
    {"STRING::SignTreatment section"},
    {"bool skipInitialHash"},
    {"int spacing"},
    {"STRING::SignTreatment tilde"},
    {"int xAmp"},
    {"int yAmp"},
};

static const AsHostType types[] = {
    {"jjTEXTAPPEARANCE", AS_OBJECT, .size = 8},
};

static const AsTable tables[] = {
    TABLE("jjTEXTAPPEARANCE", textappearance_rows),
};

const ScriptPart jj2_script_text_appearance_part = {PART_TABLES(tables), PART_TYPES(types)};
