/* layers.c: jjLAYER, whose handle is its index among the stage's layers plus one.
 *
 * A row such as jjLayerXSpeed[4] shares its functions with the member that it stands for.
 */
#include "games/jj2/script/media/media.h"
#include "games/jj2/script/media/new_layers.h"

#include <string.h>

enum { WORD_TILES = 4 };

static const Map *map_of(const AsCall *call)
{
    return &world_of(call)->assets->map;
}

bool jj2_script_layer_of_number(AsCall *call, int32_t number, size_t *layer)
{
    if (number < 1 || number > JJ2_LAYER_COUNT) {
        as_raise(call->vm, "layers are numbered from 1 to %d, not %d", JJ2_LAYER_COUNT, number);
        return false;
    }
    *layer = jj2_stage_layer_numbered(map_of(call)->stage, number);
    return *layer < map_of(call)->stage->layer_count;
}

bool jj2_script_layer_of_handle(AsCall *call, AsValue handle, size_t *layer)
{
    *layer = handle.u - 1U;
    return *layer < map_of(call)->stage->layer_count;
}

/* The layer that a row means, and its other arguments. A layer that the stage lacks reads as 0. */
typedef struct {
    bool exists;
    size_t index;
    const AsValue *args;
} Meant;

static bool is_global(const AsBinding *row);

static Meant meant_by(AsCall *call)
{
    Meant meant = {.args = call->args};
    if (!is_global(call->binding)) {
        meant.exists = jj2_script_layer_of_handle(call, call->self, &meant.index);
    } else if (strstr(call->binding->declaration, "Layer")) {
        meant.exists = jj2_script_layer_of_number(call, meant.args++->i, &meant.index);
    } else {
        meant.exists = jj2_script_layer_of_number(call, JJ2_LAYER_COUNT, &meant.index);
    }
    return meant;
}

static LayerSettings settings_of(AsCall *call)
{
    Meant meant = meant_by(call);
    if (!meant.exists) {
        return (LayerSettings){.hidden = true};
    }
    return jj2_layer_settings(map_of(call), &world_of(call)->state->overlay, meant.index);
}

static void store(AsCall *call, LayerSettings settings)
{
    Meant meant = meant_by(call);
    if (meant.exists) {
        *jj2_edit_layer_settings(map_of(call), &world_of(call)->state->overlay, meant.index) =
            settings;
    }
}

static Jj2Layer layer_of(AsCall *call)
{
    Meant meant = meant_by(call);
    return meant.exists ? jj2_script_layer_shape(world_of(call), meant.index) : (Jj2Layer){0};
}

static void get_setting(AsCall *call)
{
    LayerSettings settings = settings_of(call);
    call->result.i = jj2_member(call, &settings);
}

static void store_member(AsCall *call, int32_t value)
{
    LayerSettings settings = settings_of(call);
    jj2_set_member(call, &settings, value);
    store(call, settings);
}

static void set_setting(AsCall *call)
{
    store_member(call, meant_by(call).args[0].i);
}

static void get_measure(AsCall *call)
{
    get_setting(call);
    call->result.f = float_of_fix(call->result.i);
}

static void set_measure(AsCall *call)
{
    store_member(call, fix_of_float(meant_by(call).args[0].f));
}

static void get_flag(AsCall *call)
{
    call->result.i = (settings_of(call).flags & call->binding->data) != 0;
}

static void set_flag(AsCall *call)
{
    LayerSettings settings = settings_of(call);
    settings.flags &= (uint8_t)~call->binding->data;
    if (meant_by(call).args[0].i) {
        settings.flags |= (uint8_t)call->binding->data;
    }
    store(call, settings);
}

static void get_shown(AsCall *call)
{
    call->result.i = !settings_of(call).hidden;
}

static void set_shown(AsCall *call)
{
    LayerSettings settings = settings_of(call);
    settings.hidden = !meant_by(call).args[0].i;
    store(call, settings);
}

/* The row's `data` is whether it is the speed down. */
static void set_speed(AsCall *call)
{
    const AsValue *args = meant_by(call).args;
    LayerSettings settings = settings_of(call);
    Fix *ratio = call->binding->data ? &settings.ratio_y : &settings.ratio_x;
    Fix *drift = call->binding->data ? &settings.drift_y : &settings.drift_x;
    *ratio = args[1].i ? 0 : fix_of_float(args[0].f);
    *drift = args[1].i ? fix_of_float(args[0].f) : 0;
    store(call, settings);
}

static void get_fade(AsCall *call)
{
    call->result = jj2_value_of_colour(settings_of(call).fade_colour);
}

/* The row's `data` is 3 for channels, 1 for an index of the palette, or 0 for a colour. */
static void set_fade(AsCall *call)
{
    const AsValue *args = call->args;
    LayerSettings settings = settings_of(call);
    if (call->binding->data == 0) {
        settings.fade_colour = jj2_colour_of_value(args[0]);
    } else if (call->binding->data == 1) {
        settings.fade_colour =
            jj2_current_palette(map_of(call), &world_of(call)->state->overlay)[args[0].u];
    } else {
        settings.fade_colour = COLOUR_RGB(args[0].u, args[1].u, args[2].u);
    }
    store(call, settings);
}

static void has_map(AsCall *call)
{
    call->result.i = layer_of(call).tiles != NULL;
}

static void get_height(AsCall *call)
{
    call->result.i = layer_of(call).height;
}

static void get_width(AsCall *call)
{
    call->result.i = layer_of(call).width;
}

/* One that repeats is stored until it ends with a whole word. */
static void get_stored_width(AsCall *call)
{
    Jj2Layer layer = layer_of(call);
    call->result.i = layer.width;
    while (layer.flags & JJ2_LAYER_REPEAT_X && call->result.i % WORD_TILES != 0) {
        call->result.i += layer.width;
    }
}

static void get_words(AsCall *call)
{
    get_stored_width(call);
    call->result.i = (call->result.i + WORD_TILES - 1) / WORD_TILES;
}

static void get_tile(AsCall *call)
{
    call->result.u = jj2_script_get_tile(call, call->self.u - 1, call->args[0].i, call->args[1].i);
}

static void set_tile(AsCall *call)
{
    const AsValue *args = call->args;
    Jj2Layer layer = layer_of(call);
    if (jj2_layer_has_cell(&layer, args[0].i, args[1].i)) {
        jj2_script_set_tile(call, call->self.u - 1, args[0].i, args[1].i, args[2].u);
    }
    call->result = args[2];
}

/* Every cell can be set by itself already, and a texture follows its tiles by itself. */
static void needs_nothing(AsCall *call)
{
    (void)call;
}

static void masked_pixel(AsCall *call)
{
    call->result.i =
        jj2_script_probe(call, call->self.u - 1, (Probe){call->args[0].i, call->args[1].i}) == 0;
}

static void masked_row(AsCall *call)
{
    Probe probe = {call->args[0].i, call->args[2].i, call->args[1].i};
    call->result.i = jj2_script_probe(call, call->self.u - 1, probe) <= probe.length;
}

static void top_of_masked_column(AsCall *call)
{
    Probe probe = {call->args[0].i, call->args[1].i, call->args[2].i, true};
    call->result.i = jj2_script_probe(call, call->self.u - 1, probe);
}

static void masked_column(AsCall *call)
{
    top_of_masked_column(call);
    call->result.i = call->result.i <= call->args[2].i;
}

/* One that MLLE hides has no place among the stage's layers, and takes the handle past them. */
static void get_handle(AsCall *call)
{
    if (jj2_index_is_within(call, 1, JJ2_LAYER_COUNT)) {
        call->result.u =
            (uint32_t)jj2_stage_layer_numbered(map_of(call)->stage, call->args[0].i) + 1;
    }
}

#define SETTING(member) MEMBER(LayerSettings, member)

static const AsBinding layer_rows[] = {
    {"jjLAYER_cylinder@ cylinder", jj2_get_self},
    {"const bool hasTileMap", has_map},
    {"bool hasTiles", get_shown, set_shown},
    {"const int height", get_height},
    {"bool limitVisibleRegion", get_flag, set_flag, JJ2_LAYER_ANCHOR_BOTTOM},
    {"jjLAYER_menu@ menu", jj2_get_self},
    {"jjLAYER_reflection@ reflection", jj2_get_self},
    {"int rotationAngle"},
    {"int rotationRadiusMultiplier"},
    {"SPRITE::Mode spriteMode", get_setting, set_setting, SETTING(draw_mode)},
    {"uint8 spriteParam", get_setting, set_setting, SETTING(draw_parameter)},
    {"TEXTURE::Texture texture"},
    {"SURFACE::Surface textureSurface", get_flag, set_flag, JJ2_LAYER_TEXTURED},
    {"TEXTURE::Style textureStyle", get_setting, set_setting, SETTING(texture_style)},
    {"bool tileHeight", get_flag, set_flag, JJ2_LAYER_REPEAT_Y},
    {"bool tileWidth", get_flag, set_flag, JJ2_LAYER_REPEAT_X},
    {"jjLAYER_tileMenu@ tileMenu", jj2_get_self},
    {"jjLAYER_tunnel@ tunnel", jj2_get_self},
    {"jjLAYER_warpHorizon@ warpHorizon", jj2_get_self},
    {"jjLAYER_wave@ wave", jj2_get_self},
    {"const int width", get_width},
    {"const int widthReal", get_stored_width},
    {"const int widthRounded", get_words},
    {"float xAutoSpeed", get_measure, set_measure, SETTING(drift_x)},
    {"float yAutoSpeed", get_measure, set_measure, SETTING(drift_y)},
    {"float xInnerAutoSpeed"},
    {"float yInnerAutoSpeed"},
    {"float xInnerSpeed"},
    {"float yInnerSpeed"},
    {"float xOffset", get_measure, set_measure, SETTING(offset_x)},
    {"float yOffset", get_measure, set_measure, SETTING(offset_y)},
    {"float xSpeed", get_measure, set_measure, SETTING(ratio_x)},
    {"float ySpeed", get_measure, set_measure, SETTING(ratio_y)},
    {"LAYERSPEEDMODEL::LayerSpeedModel xSpeedModel", get_setting, set_setting,
     MEMBER_UP_TO(LayerSettings, scroll_x, JJ2_SCROLL_FRACTIONS)},
    {"LAYERSPEEDMODEL::LayerSpeedModel ySpeedModel", get_setting, set_setting,
     MEMBER_UP_TO(LayerSettings, scroll_y, JJ2_SCROLL_FRACTIONS)},
    {"void generateSettableTileArea()", needs_nothing},
    {"void generateSettableTileArea(int xTile, int yTile, int width, int height)", get_height},
    {"float getXPosition(const jjPLAYER &in play) const"},
    {"float getYPosition(const jjPLAYER &in play) const"},
    {"bool maskedHLine(int xPixel, int lineLength, int yPixel) const", masked_row},
    {"bool maskedPixel(int xPixel, int yPixel) const", masked_pixel},
    {"int maskedTopVLine(int xPixel, int yPixel, int lineLength) const", top_of_masked_column},
    {"bool maskedVLine(int xPixel, int yPixel, int lineLength) const", masked_column},
    {"void setXSpeed(float newspeed, bool newSpeedIsAnAutoSpeed)", set_speed, NULL, false},
    {"void setYSpeed(float newspeed, bool newSpeedIsAnAutoSpeed)", set_speed, NULL, true},
    {"uint16 tileGet(int xTile, int yTile) const", get_tile},
    {"uint16 tileSet(int xTile, int yTile, uint16 newTile)", set_tile},
};

static const AsBinding layer_cylinder_rows[] = {
    {"float fadePositionX"},
    {"float fadePositionY"},
    {"jjPALCOLOR getFadeColor() const", get_fade},
    {"void setFadeColor(jjPALCOLOR)", set_fade},
    {"bool halfSize"},
    {"bool fade"},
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
    {"float fadePositionX"},
    {"float fadePositionY"},
    {"jjPALCOLOR getFadeColor() const", get_fade},
    {"void setFadeColor(jjPALCOLOR)", set_fade},
    {"bool spiral"},
    {"bool fade"},
};

static const AsBinding layer_warphorizon_rows[] = {
    {"float fadePositionX"},
    {"float fadePositionY"},
    {"jjPALCOLOR getFadeColor() const", get_fade},
    {"void setFadeColor(jjPALCOLOR)", set_fade},
    {"bool stars", get_flag, set_flag, JJ2_LAYER_STARS},
    {"bool fade"},
};

static const AsBinding layer_wave_rows[] = {
    {"float amplitudeX"},  {"float amplitudeY"}, {"uint8 wavelengthX"},
    {"uint8 wavelengthY"}, {"int8 waveSpeed"},   {"bool distortionAngle"},
};

static const AsBinding global_rows[] = {
    {"bool jjLayerHasTiles[int]", get_shown, set_shown},
    {"const int jjLayerHeight[int]", get_height},
    {"bool jjLayerLimitVisibleRegion[int]", get_flag, set_flag, JJ2_LAYER_ANCHOR_BOTTOM},
    {"bool jjLayerTileHeight[int]", get_flag, set_flag, JJ2_LAYER_REPEAT_Y},
    {"bool jjLayerTileWidth[int]", get_flag, set_flag, JJ2_LAYER_REPEAT_X},
    {"const int jjLayerWidth[int]", get_width},
    {"const int jjLayerWidthReal[int]", get_stored_width},
    {"const int jjLayerWidthRounded[int]", get_words},
    {"float jjLayerXAutoSpeed[int]", get_measure, set_measure, SETTING(drift_x)},
    {"float jjLayerYAutoSpeed[int]", get_measure, set_measure, SETTING(drift_y)},
    {"float jjLayerXOffset[int]", get_measure, set_measure, SETTING(offset_x)},
    {"float jjLayerYOffset[int]", get_measure, set_measure, SETTING(offset_y)},
    {"float jjLayerXSpeed[int]", get_measure, set_measure, SETTING(ratio_x)},
    {"float jjLayerYSpeed[int]", get_measure, set_measure, SETTING(ratio_y)},
    {"jjLAYER@ jjLayers[int]", get_handle},
    {"float jjTexturedBGFadePositionX"},
    {"float jjTexturedBGFadePositionY"},
    {"bool jjTexturedBGStars", get_flag, set_flag, JJ2_LAYER_STARS},
    {"TEXTURE::Style jjTexturedBGStyle", get_setting, set_setting, SETTING(texture_style)},
    {"TEXTURE::Texture jjTexturedBGTexture"},
    {"bool jjTexturedBGUsed", get_flag, set_flag, JJ2_LAYER_TEXTURED},
    {"bool jjUseLayer8Speeds"},
    {"jjPALCOLOR jjGetFadeColors()", get_fade},
    {"void jjSetFadeColors(uint8 red, uint8 green, uint8 blue)", set_fade, NULL, 3},
    {"void jjSetFadeColors(jjPALCOLOR color)", set_fade},
    {"void jjSetFadeColors(uint8 paletteColorID = 207)", set_fade, NULL, 1},
    {"void jjSetLayerXSpeed(uint8 layerID, float newspeed, bool newSpeedIsAnAutoSpeed)", set_speed,
     NULL, false},
    {"void jjSetLayerYSpeed(uint8 layerID, float newspeed, bool newSpeedIsAnAutoSpeed)", set_speed,
     NULL, true},
    {"void jjUpdateTexturedBG()", needs_nothing},
};

static bool is_global(const AsBinding *row)
{
    return (uintptr_t)row - (uintptr_t)global_rows < sizeof global_rows;
}

static const AsHostType types[] = {
    {"jjLAYER", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_cylinder", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_menu", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_reflection", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_tileMenu", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_tunnel", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_warpHorizon", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
    {"jjLAYER_wave", AS_INDEX, .count = JJ2_MLLE_MAX_LAYERS + 1},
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
