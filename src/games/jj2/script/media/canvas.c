/* canvas.c: jjCANVAS. */
#include "games/jj2/script/binding.h"

static const AsBinding canvas_rows[] = {
    {"void drawSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, int8 "
     "direction = 0, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, int8 direction = 0, "
     "SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawResizedSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, "
     "float xScale, float yScale, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawResizedSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, float xScale, float "
     "yScale, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawRotatedSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, int "
     "angle, float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = "
     "0)"},
    {"void drawRotatedSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, int angle, float "
     "xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawSwingingVineSpriteFromCurFrame(int xPixel, int yPixel, int sprite, int length, int "
     "curvature, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawPixel(int xPixel, int yPixel, uint8 color, SPRITE::Mode mode = SPRITE::NORMAL, "
     "uint8 param = 0)"},
    {"void drawRectangle(int xPixel, int yPixel, int width, int height, uint8 color, SPRITE::Mode "
     "mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawString(int xPixel, int yPixel, const string &in text, STRING::Size size = "
     "STRING::SMALL, STRING::Mode mode = STRING::NORMAL, uint8 param = 0)"},
    {"void drawString(int xPixel, int yPixel, const string &in text, const jjANIMATION &in "
     "animation, STRING::Mode mode = STRING::NORMAL, uint8 param = 0)"},
    {"void drawString(int xPixel, int yPixel, const string &in text, STRING::Size size, const "
     "jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode = "
     "SPRITE::PALSHIFT, uint8 param2 = 0)"},
    {"void drawString(int xPixel, int yPixel, const string &in text, const jjANIMATION &in "
     "animation, const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode "
     "= SPRITE::PALSHIFT, uint8 param2 = 0)"},
    {"void drawTile(int xPixel, int yPixel, uint16 tile, TILE::Quadrant tileQuadrant = "
     "TILE::ALLQUADRANTS)"},
};

static const AsHostType types[] = {
    {"jjCANVAS", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjCANVAS", canvas_rows),
};

const ScriptPart jj2_script_canvas_part = {PART_TABLES(tables), PART_TYPES(types)};
