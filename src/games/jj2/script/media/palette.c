/* palette.c: jjPAL, jjPALCOLOR, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding pal_rows[] = {
    {"jjPAL()"},
    {"bool opEquals(const jjPAL &in palette) const"},
    {"jjPALCOLOR color[int]"},
    {"void apply() const"},
    {"void copyFrom(uint8 start, uint8 length, uint8 start2, const jjPAL &in source, float "
     "opacity)"},
    {"void fill(uint8 red, uint8 green, uint8 blue, uint8 start, uint8 length, float opacity = "
     "1.0)"},
    {"void fill(uint8 red, uint8 green, uint8 blue, float opacity = 1.0)"},
    {"void fill(jjPALCOLOR color, uint8 start, uint8 length, float opacity = 1.0)"},
    {"void fill(jjPALCOLOR color, float opacity = 1.0)"},
    {"uint8 findNearestColor(jjPALCOLOR color) const"},
    {"void gradient(uint8 red1, uint8 green1, uint8 blue1, uint8 red2, uint8 green2, uint8 blue2, "
     "uint8 start = 176, uint8 length = 32, float opacity = 1.0, bool inclusive = false)"},
    {"void gradient(jjPALCOLOR color1, jjPALCOLOR color2, uint8 start = 176, uint8 length = 32, "
     "float opacity = 1.0, bool inclusive = false)"},
    {"bool load(string &in filename)"},
    {"void reset()"},
};

static const AsBinding palcolor_rows[] = {
    {"jjPALCOLOR()"},
    {"jjPALCOLOR(uint8 red, uint8 green, uint8 blue)"},
    {"bool opEquals(const jjPALCOLOR &in color) const"},
    {"uint8 red"},
    {"uint8 green"},
    {"uint8 blue"},
    {"uint8 getHue() const"},
    {"uint8 getSat() const"},
    {"uint8 getLight() const"},
    {"void setHSL(int hue, uint8 sat, uint8 light)"},
    {"void swizzle(COLOR::Component red, COLOR::Component green, COLOR::Component blue)"},
};

static const AsBinding global_rows[] = {
    {"jjPAL jjBackupPalette"},
    {"jjPAL jjPalette"},
};

static const AsHostType types[] = {
    {"jjPAL", AS_OBJECT, .size = 8},
    {"jjPALCOLOR", AS_VALUE},
};

static const AsTable tables[] = {
    TABLE("jjPAL", pal_rows),
    TABLE("jjPALCOLOR", palcolor_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_palette_part = {PART_TABLES(tables), PART_TYPES(types)};
