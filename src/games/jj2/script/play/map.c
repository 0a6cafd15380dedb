/* map.c: globals. */
#include "games/jj2/script/binding.h"

static const AsBinding global_rows[] = {
    {"uint8 jjEventAtLastMaskedPixel"},
    {"bool jjIsSnowing"},
    {"bool jjIsSnowingOutdoorsOnly"},
    {"uint8 jjSnowingIntensity"},
    {"SNOWING::Type jjSnowingType"},
    {"bool jjTriggers[int]"},
    {"float jjWaterChangeSpeed"},
    {"WATERINTERACTION::WaterInteraction jjWaterInteraction"},
    {"const float jjWaterLevel"},
    {"const float jjWaterTarget"},
    {"int jjEventGet(uint16 xTile, uint16 yTile)"},
    {"void jjEventSet(uint16 xTile, uint16 yTile, uint8 newEventID)"},
    {"void jjEventSet(uint16 xTile, uint16 yTile, OBJECT::Object newEventID)"},
    {"void jjEventSet(uint16 xTile, uint16 yTile, AREA::Area newEventID)"},
    {"void jjGenerateSettableTileArea(uint8 layer, int xTile, int yTile, int width, int height)"},
    {"bool jjMaskedHLine(int xPixel, int lineLength, int yPixel)"},
    {"bool jjMaskedPixel(int xPixel, int yPixel)"},
    {"int jjMaskedTopVLine(int xPixel, int yPixel, int lineLength)"},
    {"bool jjMaskedVLine(int xPixel, int yPixel, int lineLength)"},
    {"bool jjMaskedHLine(int xPixel, int lineLength, int yPixel, uint8 layer)"},
    {"bool jjMaskedPixel(int xPixel, int yPixel, uint8 layer)"},
    {"int jjMaskedTopVLine(int xPixel, int yPixel, int lineLength, uint8 layer)"},
    {"bool jjMaskedVLine(int xPixel, int yPixel, int lineLength, uint8 layer)"},
    {"int jjParameterGet(uint16 xTile, uint16 yTile, int8 offset, int8 length)"},
    {"void jjParameterSet(uint16 xTile, uint16 yTile, int8 offset, int8 length, int newValue)"},
    {"void jjSetWaterLevel(float yPixel, bool instant)"},
    {"bool jjSwitchTrigger(uint8 id)"},
    {"uint16 jjTileGet(uint8 layer, int xTile, int yTile)"},
    {"uint16 jjTileSet(uint8 layer, int xTile, int yTile, uint16 newTile)"},
    {"void jjTriggerRock(uint8 id)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_map_part = {PART_TABLES(tables)};
