/* layers.c: jjLAYER, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding layer_rows[] = {
    {"jjLAYER(const jjLAYER &in layer)"},
    {"jjLAYER(uint layerWidth, uint layerHeight)"},
    {"jjLAYER_cylinder@ cylinder"},
    {"const bool hasTileMap"},
    {"bool hasTiles"},
    {"const int height"},
    {"bool limitVisibleRegion"},
    {"jjLAYER_menu@ menu"},
    {"jjLAYER_reflection@ reflection"},
    {"int rotationAngle"},
    {"int rotationRadiusMultiplier"},
    {"SPRITE::Mode spriteMode"},
    {"uint8 spriteParam"},
    {"TEXTURE::Texture texture"},
    {"SURFACE::Surface textureSurface"},
    {"TEXTURE::Style textureStyle"},
    {"bool tileHeight"},
    {"bool tileWidth"},
    {"jjLAYER_tileMenu@ tileMenu"},
    {"jjLAYER_tunnel@ tunnel"},
    {"jjLAYER_warpHorizon@ warpHorizon"},
    {"jjLAYER_wave@ wave"},
    {"const int width"},
    {"const int widthReal"},
    {"const int widthRounded"},
    {"float xAutoSpeed"},
    {"float yAutoSpeed"},
    {"float xInnerAutoSpeed"},
    {"float yInnerAutoSpeed"},
    {"float xInnerSpeed"},
    {"float yInnerSpeed"},
    {"float xOffset"},
    {"float yOffset"},
    {"float xSpeed"},
    {"float ySpeed"},
    {"LAYERSPEEDMODEL::LayerSpeedModel xSpeedModel"},
    {"LAYERSPEEDMODEL::LayerSpeedModel ySpeedModel"},
    {"void generateSettableTileArea()"},
    {"void generateSettableTileArea(int xTile, int yTile, int width, int height)"},
    {"float getXPosition(const jjPLAYER &in play) const"},
    {"float getYPosition(const jjPLAYER &in play) const"},
    {"bool maskedHLine(int xPixel, int lineLength, int yPixel) const"},
    {"bool maskedPixel(int xPixel, int yPixel) const"},
    {"int maskedTopVLine(int xPixel, int yPixel, int lineLength) const"},
    {"bool maskedVLine(int xPixel, int yPixel, int lineLength) const"},
    {"void setXSpeed(float newspeed, bool newSpeedIsAnAutoSpeed)"},
    {"void setYSpeed(float newspeed, bool newSpeedIsAnAutoSpeed)"},
    {"uint16 tileGet(int xTile, int yTile) const"},
    {"uint16 tileSet(int xTile, int yTile, uint16 newTile)"},
};

static const AsBinding layer_cylinder_rows[] = {
    {"float fadePositionX"},           {"float fadePositionY"}, {"jjPALCOLOR getFadeColor() const"},
    {"void setFadeColor(jjPALCOLOR)"}, {"bool halfSize"},       {"bool fade"},
};

static const AsBinding layer_menu_rows[] = {
    {"float pivotX"},   {"float pivotY"},    {"uint8 palrow16"},
    {"uint8 palrow32"}, {"uint8 palrow256"}, {"bool lightToDark"},
};

static const AsBinding layer_reflection_rows[] = {
    {"float fadePositionX"}, {"float top"}, {"uint8 tintOpacity"}, {"uint8 distance"},
    {"uint8 distortion"},    {"bool blur"}, {"uint8 tintColor"},
};

static const AsBinding layer_tilemenu_rows[] = {
    {"float pivotX"},
    {"float pivotY"},
    {"bool fullSize"},
};

static const AsBinding layer_tunnel_rows[] = {
    {"float fadePositionX"},           {"float fadePositionY"}, {"jjPALCOLOR getFadeColor() const"},
    {"void setFadeColor(jjPALCOLOR)"}, {"bool spiral"},         {"bool fade"},
};

static const AsBinding layer_warphorizon_rows[] = {
    {"float fadePositionX"},           {"float fadePositionY"}, {"jjPALCOLOR getFadeColor() const"},
    {"void setFadeColor(jjPALCOLOR)"}, {"bool stars"},          {"bool fade"},
};

static const AsBinding layer_wave_rows[] = {
    {"float amplitudeX"},  {"float amplitudeY"}, {"uint8 wavelengthX"},
    {"uint8 wavelengthY"}, {"int8 waveSpeed"},   {"bool distortionAngle"},
};

static const AsBinding global_rows[] = {
    {"bool jjLayerHasTiles[int]"},
    {"const int jjLayerHeight[int]"},
    {"bool jjLayerLimitVisibleRegion[int]"},
    {"bool jjLayerTileHeight[int]"},
    {"bool jjLayerTileWidth[int]"},
    {"const int jjLayerWidth[int]"},
    {"const int jjLayerWidthReal[int]"},
    {"const int jjLayerWidthRounded[int]"},
    {"float jjLayerXAutoSpeed[int]"},
    {"float jjLayerYAutoSpeed[int]"},
    {"float jjLayerXOffset[int]"},
    {"float jjLayerYOffset[int]"},
    {"float jjLayerXSpeed[int]"},
    {"float jjLayerYSpeed[int]"},
    {"jjLAYER@ jjLayers[int]"},
    {"float jjTexturedBGFadePositionX"},
    {"float jjTexturedBGFadePositionY"},
    {"bool jjTexturedBGStars"},
    {"TEXTURE::Style jjTexturedBGStyle"},
    {"TEXTURE::Texture jjTexturedBGTexture"},
    {"bool jjTexturedBGUsed"},
    {"bool jjUseLayer8Speeds"},
    {"jjPALCOLOR jjGetFadeColors()"},
    {"array<jjLAYER@>@ jjLayerOrderGet()"},
    {"bool jjLayerOrderSet(const array<jjLAYER@> &in order)"},
    {"array<jjLAYER@>@ jjLayersFromLevel(const string &in filename, const array<uint> &in "
     "layerIDs, int tileIDAdjustmentFactor = 0)"},
    {"void jjSetFadeColors(uint8 red, uint8 green, uint8 blue)"},
    {"void jjSetFadeColors(jjPALCOLOR color)"},
    {"void jjSetFadeColors(uint8 paletteColorID = 207)"},
    {"void jjSetLayerXSpeed(uint8 layerID, float newspeed, bool newSpeedIsAnAutoSpeed)"},
    {"void jjSetLayerYSpeed(uint8 layerID, float newspeed, bool newSpeedIsAnAutoSpeed)"},
    {"void jjUpdateTexturedBG()"},
};

static const AsHostType types[] = {
    {"jjLAYER", AS_INDEX, .count = 1},
    {"jjLAYER_cylinder", AS_INDEX, .count = 1},
    {"jjLAYER_menu", AS_INDEX, .count = 1},
    {"jjLAYER_reflection", AS_INDEX, .count = 1},
    {"jjLAYER_tileMenu", AS_INDEX, .count = 1},
    {"jjLAYER_tunnel", AS_INDEX, .count = 1},
    {"jjLAYER_warpHorizon", AS_INDEX, .count = 1},
    {"jjLAYER_wave", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjLAYER", layer_rows),
    TABLE("jjLAYER_cylinder", layer_cylinder_rows),
    TABLE("jjLAYER_menu", layer_menu_rows),
    TABLE("jjLAYER_reflection", layer_reflection_rows),
    TABLE("jjLAYER_tileMenu", layer_tilemenu_rows),
    TABLE("jjLAYER_tunnel", layer_tunnel_rows),
    TABLE("jjLAYER_warpHorizon", layer_warphorizon_rows),
    TABLE("jjLAYER_wave", layer_wave_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_layers_part = {PART_TABLES(tables), PART_TYPES(types)};
