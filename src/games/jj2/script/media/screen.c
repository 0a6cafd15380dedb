/* screen.c: the view that scripts are told of, and the look of water and darkness. */
#include "games/jj2/script/media/media.h"

enum { COLOUR_DEPTH = 16 };

MEMBER_ACCESSORS(media, jj2_media_of(host_of(call)), jj2_media_of(host_of(call)))

static void set_darkness(AsCall *call)
{
    jj2_media_of(host_of(call))->darkness_colour = jj2_colour_of_value(call->args[0]);
}

static void set_water(const AsCall *call, uint32_t top, uint32_t bottom)
{
    jj2_media_of(host_of(call))->water_colours[0] = top;
    jj2_media_of(host_of(call))->water_colours[1] = bottom;
}

static void set_water_by_channels(AsCall *call)
{
    const AsValue *args = call->args;
    set_water(call, COLOUR_RGB(args[0].u, args[1].u, args[2].u),
              COLOUR_RGB(args[3].u, args[4].u, args[5].u));
}

static void set_water_by_colours(AsCall *call)
{
    set_water(call, jj2_colour_of_value(call->args[0]), jj2_colour_of_value(call->args[1]));
}

/* With no colours of its own, water takes the palette's. */
static void reset_water(AsCall *call)
{
    set_water(call, 0, 0);
}

static const AsBinding global_rows[] = {
    {"const int jjBorderHeight", jj2_get_constant},
    {"const int jjBorderWidth", jj2_get_constant},
    {"const int jjColorDepth", jj2_get_constant, NULL, COLOUR_DEPTH},
    /* Warren always draws every light, which satisfies any value. */
    {"LIGHT::Enforce jjEnforceLighting", get_media, set_media,
     MEMBER(MediaState, enforced_lighting)},
    {"const bool jjLowDetail", jj2_get_constant},
    {"const int jjResolutionHeight", jj2_get_constant, NULL, SCRIPT_VIEW_HEIGHT},
    {"const int jjResolutionWidth", jj2_get_constant, NULL, SCRIPT_VIEW_WIDTH},
    {"const int jjResolutionMaxHeight", jj2_get_constant, NULL, SCRIPT_VIEW_HEIGHT},
    {"const int jjResolutionMaxWidth", jj2_get_constant, NULL, SCRIPT_VIEW_WIDTH},
    {"const int jjSubscreenHeight", jj2_get_constant, NULL, SCRIPT_VIEW_HEIGHT},
    {"const int jjSubscreenWidth", jj2_get_constant, NULL, SCRIPT_VIEW_WIDTH},
    {"bool jjVerticalSplitscreen"},
    {"int jjWaterLayer", get_media, set_media, MEMBER(MediaState, water_layer)},
    {"WATERLIGHT::wl jjWaterLighting", get_media, set_media, MEMBER(MediaState, water_lighting)},
    {"void jjResetWaterGradient()", reset_water},
    {"void jjSetDarknessColor(jjPALCOLOR color = jjPALCOLOR(0, 0, 0))", set_darkness},
    {"void jjSetWaterGradient(uint8 red1, uint8 green1, uint8 blue1, uint8 red2, uint8 green2, "
     "uint8 blue2)",
     set_water_by_channels},
    {"void jjSetWaterGradient(jjPALCOLOR color1, jjPALCOLOR color2)", set_water_by_colours},
    {"void jjSetWaterGradient()", reset_water},
    {"bool jjTakeScreenshot(const string &in filename = \"\")"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_screen_part = {PART_TABLES(tables)};
