/* looks.c: jjPLAYER, jjOBJ. */
#include "games/jj2/script/binding.h"

static const AsBinding player_rows[] = {
    {"const float cameraX"},
    {"const float cameraY"},
    {"const uint16 curAnim"},
    {"const uint curFrame"},
    {"const uint8 frameID"},
    {"uint32 fur"},
    {"bool invisibility"},
    {"int8 light"},
    {"uint8 lighting"},
    {"LIGHT::Type lightType"},
    {"int scoreDisplayed"},
    {"const ANIM::Set setID"},
    {"SPRITE::Mode spriteMode"},
    {"uint8 spriteParam"},
    {"const int subscreenX"},
    {"const int subscreenY"},
    {"void cameraFreeze(float xPixel, float yPixel, bool centered, bool instant)"},
    {"void cameraFreeze(bool xUnfreeze, float yPixel, bool centered, bool instant)"},
    {"void cameraFreeze(float xPixel, bool yUnfreeze, bool centered, bool instant)"},
    {"void cameraFreeze(bool xUnfreeze, bool yUnfreeze, bool centered, bool instant)"},
    {"void cameraUnfreeze(bool instant = true)"},
    {"void furGet(uint8 &out a, uint8 &out b, uint8 &out c, uint8 &out d) const"},
    {"void furSet(uint8 a, uint8 b, uint8 c, uint8 d)"},
    {"uint8 resetLight()"},
    {"void showText(uint8 textID, uint8 offset, STRING::Size size = STRING::SMALL)"},
    {"void showText(string text, STRING::Size size = STRING::SMALL)"},
};

static const AsBinding obj_rows[] = {
    {"int16 curAnim"},
    {"uint curFrame"},
    {"int8 frameID"},
    {"int16 killAnim"},
    {"int8 light"},
    {"LIGHT::Type lightType"},
    {"int16 determineCurAnim(uint8 setID, uint8 animation, bool change = true)"},
    {"int16 determineCurAnim(ANIM::Set setID, uint8 animation, bool change = true)"},
    {"uint determineCurFrame(bool change = true)"},
    {"int draw()"},
    {"void particlePixelExplosion(int style) const"},
};

static const AsTable tables[] = {
    TABLE("jjPLAYER", player_rows),
    TABLE("jjOBJ", obj_rows),
};

const ScriptPart jj2_script_looks_part = {PART_TABLES(tables)};
