/* drawing.c: globals. */
#include "games/jj2/script/binding.h"

static const AsBinding global_rows[] = {
    {"void jjDrawPixel(float xPixel, float yPixel, uint8 color, SPRITE::Mode mode = "
     "SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawRectangle(float xPixel, float yPixel, int width, int height, uint8 color, "
     "SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 "
     "playerID = -1)"},
    {"void jjDrawResizedSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 "
     "frame, float xScale, float yScale, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 "
     "layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawResizedSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, float xScale, "
     "float yScale, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawRotatedSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 "
     "frame, int angle, float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, "
     "int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawRotatedSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int angle, "
     "float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 "
     "layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 frame, int "
     "direction = 0, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int direction = 0, "
     "SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 "
     "playerID = -1)"},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, STRING::Size size = "
     "STRING::SMALL, STRING::Mode mode = STRING::NORMAL, uint8 param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, const jjANIMATION &in "
     "animation, STRING::Mode mode = STRING::NORMAL, uint8 param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, STRING::Size size, "
     "const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode = "
     "SPRITE::PALSHIFT, uint8 param2 = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, const jjANIMATION &in "
     "animation, const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode "
     "= SPRITE::PALSHIFT, uint8 param2 = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = "
     "-1)"},
    {"void jjDrawSwingingVineSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int "
     "length, int curvature, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, "
     "uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawTile(float xPixel, float yPixel, uint16 tile, TILE::Quadrant tileQuadrant = "
     "TILE::ALLQUADRANTS, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)"},
    {"int jjGetStringWidth(const string &in text, STRING::Size size, const jjTEXTAPPEARANCE &in "
     "style)"},
    {"int jjGetStringWidth(const string &in text, const jjANIMATION &in animation, const "
     "jjTEXTAPPEARANCE &in style)"},
    {"int jjSpriteModeFirstFreeMapping()"},
    {"jjPAL@ jjSpriteModeGetColorMapping(uint8 index)"},
    {"array<uint8>@ jjSpriteModeGetIndexMapping(uint8 index)"},
    {"bool jjSpriteModeIsMappingUsed(uint8 index)"},
    {"void jjSpriteModeSetMapping(uint8 index, const array<uint8> &in indexMapping, const jjPAL "
     "&in rgbMapping)"},
    {"void jjSpriteModeSetMapping(uint8 index, const array<uint8> &in indexMapping)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_drawing_part = {PART_TABLES(tables)};
