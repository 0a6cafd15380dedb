/* pixel_map.c: jjPIXELMAP. */
#include "games/jj2/script/binding.h"

static const AsBinding pixelmap_rows[] = {
    {"jjPIXELMAP(uint width, uint height)"},
    {"jjPIXELMAP(const jjANIMFRAME@ animFrame)"},
    {"jjPIXELMAP(TEXTURE::Texture texture)"},
    {"jjPIXELMAP(uint16 tileID = 0)"},
    {"jjPIXELMAP(uint left, uint top, uint width, uint height, uint layer = 4)"},
    {"jjPIXELMAP(uint left, uint top, uint width, uint height, const jjLAYER &in layer)"},
    {"jjPIXELMAP(const string &in filename, const jjPAL &in palette = jjPalette, uint8 threshold = "
     "1)"},
    {"uint8& opIndex(uint x, uint y)"},
    {"const uint8& opIndex(uint x, uint y) const"},
    {"const uint height"},
    {"const uint width"},
    {"jjPIXELMAP& addBorders(int left, int top, int right, int bottom, uint8 borderColor = 0)"},
    {"jjPIXELMAP& crop(uint left, uint top, uint width, uint height)"},
    {"jjPIXELMAP& flip(SPRITE::Direction directions)"},
    {"bool makeTexture(jjLAYER@ layer = null)"},
    {"jjPIXELMAP& recolor(const array<uint8> &in colorMapping)"},
    {"jjPIXELMAP& resize(uint width, uint height)"},
    {"jjPIXELMAP& rotate()"},
    {"bool save(uint16 tileID, bool hFlip = false) const"},
    {"bool save(jjANIMFRAME@ frame) const"},
    {"bool save(const string &in filename, const jjPAL &in palette = jjPalette) const"},
    {"jjPIXELMAP& trim(uint8 trimColor = 0)"},
    {"jjPIXELMAP& trim(uint &out left, uint &out top, uint &out right, uint &out bottom, uint8 "
     "trimColor = 0)"},
};

static const AsHostType types[] = {
    {"jjPIXELMAP", AS_OBJECT, .size = 8},
};

static const AsTable tables[] = {
    TABLE("jjPIXELMAP", pixelmap_rows),
};

const ScriptPart jj2_script_pixel_map_part = {PART_TABLES(tables), PART_TYPES(types)};
