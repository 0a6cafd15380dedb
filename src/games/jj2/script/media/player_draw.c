/* player_draw.c: jjPLAYERDRAW. */
#include "games/jj2/script/binding.h"

static const AsBinding playerdraw_rows[] = {
    {"bool airboardBouncingMotion"},
    {"bool airboardPuff"},
    {"int angle"},
    {"uint curFrame"},
    {"TEAM::Color flag"},
    {"bool gunFlash"},
    {"bool invincibility"},
    {"int layer"},
    {"int8 light"},
    {"LIGHT::Type lightType"},
    {"bool name"},
    {"jjPLAYER@ player"},
    {"bool shield[int]"},
    {"bool sprite"},
    {"SPRITE::Mode spriteMode"},
    {"uint8 spriteParam"},
    {"bool sugarRush"},
    {"bool trail"},
    {"float xOffset"},
    {"float yOffset"},
    {"float xScale"},
    {"float yScale"},
};

static const AsHostType types[] = {
    {"jjPLAYERDRAW", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjPLAYERDRAW", playerdraw_rows),
};

const ScriptPart jj2_script_player_draw_part = {PART_TABLES(tables), PART_TYPES(types)};
