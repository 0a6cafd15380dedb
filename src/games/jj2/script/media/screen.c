/* screen.c: globals. */
#include "games/jj2/script/binding.h"

static const AsBinding global_rows[] = {
    {"const int jjBorderHeight"},
    {"const int jjBorderWidth"},
    {"const int jjColorDepth"},
    {"LIGHT::Enforce jjEnforceLighting"},
    {"const bool jjLowDetail"},
    {"const int jjResolutionHeight"},
    {"const int jjResolutionWidth"},
    {"const int jjResolutionMaxHeight"},
    {"const int jjResolutionMaxWidth"},
    {"const int jjSubscreenHeight"},
    {"const int jjSubscreenWidth"},
    {"bool jjVerticalSplitscreen"},
    {"int jjWaterLayer"},
    {"WATERLIGHT::wl jjWaterLighting"},
    {"void jjResetWaterGradient()"},
    {"void jjSetDarknessColor(jjPALCOLOR color = jjPALCOLOR(0, 0, 0))"},
    {"void jjSetWaterGradient(uint8 red1, uint8 green1, uint8 blue1, uint8 red2, uint8 green2, "
     "uint8 blue2)"},
    {"void jjSetWaterGradient(jjPALCOLOR color1, jjPALCOLOR color2)"},
    {"void jjSetWaterGradient()"},
    {"bool jjTakeScreenshot(const string &in filename = \"\")"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_screen_part = {PART_TABLES(tables)};
