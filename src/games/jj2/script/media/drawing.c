/* drawing.c: jjCANVAS and the jjDraw functions, which add to the tick's list of commands. */
#include "games/jj2/script/media/media.h"

#include <string.h>

/* A row's `data` says which parameters it has. */
enum {
    QUEUED = 1 << 0, /* A jjDraw function: its place is in floats, and it ends with its layers. */
    BY_FRAME = 1 << 1,
    SCALED = 1 << 2,
    TURNED = 1 << 3,
    BY_ANIMATION = 1 << 4,
    BY_APPEARANCE = 1 << 5,
};

enum { PLANES = JJ2_LAYER_COUNT + 1, DARK_BRIGHTNESS = 72 };

void jj2_script_draw(ScriptHost *host, DrawCommand command)
{
    Region *commands = &regions_of(host)->commands;
    if (commands->count == commands->capacity) {
        jj2_script_report(host, "scripts may draw at most %d things in a tick", MAX_DRAW_COMMANDS);
    } else if (command.mode != JJ2_MODE_INVISIBLE) {
        ((DrawCommand *)region_items(commands))[commands->count++] = command;
    }
}

AsValue jj2_canvas_handle(int32_t player, int32_t plane)
{
    return as_int(player * PLANES + plane + 1);
}

DrawCommand jj2_frame_command(int32_t x, int32_t y, uint32_t frame)
{
    return (DrawCommand){.x = x,
                         .y = y,
                         .across = FIX_ONE,
                         .down = FIX_ONE,
                         .what = frame,
                         .plane = DEPTH_SPRITES,
                         .depth = DEPTH_SPRITES};
}

/* A call whose arguments are being read in order. */
typedef struct {
    AsCall *call;
    size_t form;
    const AsValue *next;
    DrawCommand command;
} Drawing;

static Drawing read_place(AsCall *call)
{
    const AsValue *args = call->args;
    Drawing drawing = {call, call->binding->data, args + 2,
                       jj2_frame_command(args[0].i, args[1].i, 0)};
    if (drawing.form & QUEUED) {
        drawing.command.x = as_truncate(args[0].f);
        drawing.command.y = as_truncate(args[1].f);
    }
    return drawing;
}

static AsValue take(Drawing *drawing)
{
    return *drawing->next++;
}

static void read_mode(Drawing *drawing)
{
    drawing->command.mode = (uint8_t)take(drawing).u;
    drawing->command.parameter = (uint8_t)take(drawing).u;
}

/* After all the other arguments. */
static DrawCommand read_layers(Drawing *drawing)
{
    DrawCommand command = drawing->command;
    if (drawing->form & QUEUED) {
        command.depth = (uint8_t)int_clamp(take(drawing).i, DEPTH_FRONT, DEPTH_BACK);
        command.plane = (uint8_t)int_clamp(take(drawing).i, 1, JJ2_LAYER_COUNT);
        command.viewer = (uint8_t)int_max(take(drawing).i + 1, 0);
        return command;
    }
    uint32_t canvas = drawing->call->self.u - 1;
    command.plane = (uint8_t)(canvas % PLANES);
    command.depth = command.plane == PLANE_SCREEN ? DEPTH_HUD : command.plane;
    command.viewer = (uint8_t)(canvas / PLANES + 1);
    return command;
}

static void draw_sprite(AsCall *call)
{
    Drawing drawing = read_place(call);
    DrawCommand *command = &drawing.command;
    command->what = take(&drawing).u;
    if (!(drawing.form & BY_FRAME)) {
        uint32_t first = jj2_gallery_first_animation(gallery_for(call), command->what);
        uint32_t animation = first + take(&drawing).u;
        command->what = jj2_gallery_frame_number(gallery_for(call), first ? animation : 0,
                                                 take(&drawing).u, JJ2_FRAME_LOOP);
    }
    if (drawing.form & TURNED) {
        command->angle = (uint16_t)(take(&drawing).u % ANGLE_TURN);
    }
    if (drawing.form & SCALED) {
        command->across = fix_of_float(take(&drawing).f);
        command->down = fix_of_float(take(&drawing).f);
    } else {
        int32_t direction = take(&drawing).i;
        command->across = x_scale_of_direction(direction);
        command->down = y_scale_of_direction(direction);
    }
    read_mode(&drawing);
    jj2_script_draw(host_of(call), read_layers(&drawing));
}

static void draw_rectangle(AsCall *call)
{
    Drawing drawing = read_place(call);
    drawing.command.shape = SHAPE_RECTANGLE;
    drawing.command.across = drawing.form & SCALED ? take(&drawing).i : 1;
    drawing.command.down = drawing.form & SCALED ? take(&drawing).i : 1;
    drawing.command.what = take(&drawing).u;
    read_mode(&drawing);
    jj2_script_draw(host_of(call), read_layers(&drawing));
}

static void draw_tile(AsCall *call)
{
    Drawing drawing = read_place(call);
    drawing.command.shape = SHAPE_TILE;
    drawing.command.what = jj2_tile_of_script(host_of(call), take(&drawing).u);
    drawing.command.across = take(&drawing).i;
    jj2_script_draw(host_of(call), read_layers(&drawing));
}

static Lettering read_lettering(Drawing *drawing)
{
    AsCall *call = drawing->call;
    Lettering lettering = {.text = as_text(call->vm, take(drawing))};
    AsValue font = take(drawing);
    lettering.font =
        drawing->form & BY_ANIMATION ? font.u - 1 : jj2_font_of_size(gallery_for(call), font.i);
    if (drawing->form & BY_APPEARANCE) {
        memcpy(&lettering.appearance, as_data(call->vm, take(drawing).ref),
               sizeof lettering.appearance);
    }
    if (!as_charge(call->vm, 8 * (uint64_t)lettering.text.size)) {
        lettering.text.size = 0;
    }
    return lettering;
}

static void draw_string(AsCall *call)
{
    Drawing drawing = read_place(call);
    DrawCommand *command = &drawing.command;
    Lettering lettering = read_lettering(&drawing);
    if (drawing.form & BY_APPEARANCE) {
        lettering.liveliness = take(&drawing).i;
        read_mode(&drawing);
    } else {
        int32_t mode = take(&drawing).i;
        lettering.appearance = jj2_appearance_of_mode(mode);
        lettering.liveliness = take(&drawing).i;
        command->mode = JJ2_MODE_SHIFTED;
        if (mode == STRING_SHIFTED) {
            command->parameter = (uint8_t)lettering.liveliness;
        } else if (mode == STRING_DARK) {
            command->mode = JJ2_MODE_BRIGHTNESS;
            command->parameter = DARK_BRIGHTNESS;
        }
    }
    jj2_script_draw_string(host_of(call), &lettering, read_layers(&drawing));
}

static void string_width(AsCall *call)
{
    Drawing drawing = {
        .call = call, .form = call->binding->data | BY_APPEARANCE, .next = call->args};
    Lettering lettering = read_lettering(&drawing);
    call->result.i = jj2_script_string_width(host_of(call), &lettering);
}

static const AsBinding canvas_rows[] = {
    {"void drawSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, int8 "
     "direction = 0, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_sprite},
    {"void drawSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, int8 direction = 0, "
     "SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_sprite, NULL, BY_FRAME},
    {"void drawResizedSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, "
     "float xScale, float yScale, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_sprite, NULL, SCALED},
    {"void drawResizedSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, float xScale, float "
     "yScale, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_sprite, NULL, BY_FRAME | SCALED},
    {"void drawRotatedSprite(int xPixel, int yPixel, int setID, uint8 animation, uint8 frame, int "
     "angle, float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = "
     "0)",
     draw_sprite, NULL, SCALED | TURNED},
    {"void drawRotatedSpriteFromCurFrame(int xPixel, int yPixel, uint sprite, int angle, float "
     "xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_sprite, NULL, BY_FRAME | SCALED | TURNED},
    {"void drawSwingingVineSpriteFromCurFrame(int xPixel, int yPixel, int sprite, int length, int "
     "curvature, SPRITE::Mode mode = SPRITE::NORMAL, uint8 param = 0)"},
    {"void drawPixel(int xPixel, int yPixel, uint8 color, SPRITE::Mode mode = SPRITE::NORMAL, "
     "uint8 param = 0)",
     draw_rectangle},
    {"void drawRectangle(int xPixel, int yPixel, int width, int height, uint8 color, SPRITE::Mode "
     "mode = SPRITE::NORMAL, uint8 param = 0)",
     draw_rectangle, NULL, SCALED},
    {"void drawString(int xPixel, int yPixel, const string &in text, STRING::Size size = "
     "STRING::SMALL, STRING::Mode mode = STRING::NORMAL, uint8 param = 0)",
     draw_string},
    {"void drawString(int xPixel, int yPixel, const string &in text, const jjANIMATION &in "
     "animation, STRING::Mode mode = STRING::NORMAL, uint8 param = 0)",
     draw_string, NULL, BY_ANIMATION},
    {"void drawString(int xPixel, int yPixel, const string &in text, STRING::Size size, const "
     "jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode = "
     "SPRITE::PALSHIFT, uint8 param2 = 0)",
     draw_string, NULL, BY_APPEARANCE},
    {"void drawString(int xPixel, int yPixel, const string &in text, const jjANIMATION &in "
     "animation, const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode "
     "= SPRITE::PALSHIFT, uint8 param2 = 0)",
     draw_string, NULL, BY_ANIMATION | BY_APPEARANCE},
    {"void drawTile(int xPixel, int yPixel, uint16 tile, TILE::Quadrant tileQuadrant = "
     "TILE::ALLQUADRANTS)",
     draw_tile},
};

static const AsBinding global_rows[] = {
    {"void jjDrawPixel(float xPixel, float yPixel, uint8 color, SPRITE::Mode mode = "
     "SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_rectangle, NULL, QUEUED},
    {"void jjDrawRectangle(float xPixel, float yPixel, int width, int height, uint8 color, "
     "SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 "
     "playerID = -1)",
     draw_rectangle, NULL, QUEUED | SCALED},
    {"void jjDrawResizedSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 "
     "frame, float xScale, float yScale, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 "
     "layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_sprite, NULL, QUEUED | SCALED},
    {"void jjDrawResizedSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, float xScale, "
     "float yScale, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)",
     draw_sprite, NULL, QUEUED | BY_FRAME | SCALED},
    {"void jjDrawRotatedSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 "
     "frame, int angle, float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, "
     "int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_sprite, NULL, QUEUED | SCALED | TURNED},
    {"void jjDrawRotatedSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int angle, "
     "float xScale = 1, float yScale = 1, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 "
     "layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_sprite, NULL, QUEUED | BY_FRAME | SCALED | TURNED},
    {"void jjDrawSprite(float xPixel, float yPixel, int setID, uint8 animation, uint8 frame, int "
     "direction = 0, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)",
     draw_sprite, NULL, QUEUED},
    {"void jjDrawSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int direction = 0, "
     "SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 "
     "playerID = -1)",
     draw_sprite, NULL, QUEUED | BY_FRAME},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, STRING::Size size = "
     "STRING::SMALL, STRING::Mode mode = STRING::NORMAL, uint8 param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)",
     draw_string, NULL, QUEUED},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, const jjANIMATION &in "
     "animation, STRING::Mode mode = STRING::NORMAL, uint8 param = 0, int8 layerZ = 4, uint8 "
     "layerXY = 4, int8 playerID = -1)",
     draw_string, NULL, QUEUED | BY_ANIMATION},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, STRING::Size size, "
     "const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode = "
     "SPRITE::PALSHIFT, uint8 param2 = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_string, NULL, QUEUED | BY_APPEARANCE},
    {"void jjDrawString(float xPixel, float yPixel, const string &in text, const jjANIMATION &in "
     "animation, const jjTEXTAPPEARANCE &in appearance, uint8 param1 = 0, SPRITE::Mode spriteMode "
     "= SPRITE::PALSHIFT, uint8 param2 = 0, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = "
     "-1)",
     draw_string, NULL, QUEUED | BY_ANIMATION | BY_APPEARANCE},
    {"void jjDrawSwingingVineSpriteFromCurFrame(float xPixel, float yPixel, uint sprite, int "
     "length, int curvature, SPRITE::Mode mode = SPRITE::NORMAL, int param = 0, int8 layerZ = 4, "
     "uint8 layerXY = 4, int8 playerID = -1)"},
    {"void jjDrawTile(float xPixel, float yPixel, uint16 tile, TILE::Quadrant tileQuadrant = "
     "TILE::ALLQUADRANTS, int8 layerZ = 4, uint8 layerXY = 4, int8 playerID = -1)",
     draw_tile, NULL, QUEUED},
    {"int jjGetStringWidth(const string &in text, STRING::Size size, const jjTEXTAPPEARANCE &in "
     "style)",
     string_width},
    {"int jjGetStringWidth(const string &in text, const jjANIMATION &in animation, const "
     "jjTEXTAPPEARANCE &in style)",
     string_width, NULL, BY_ANIMATION},
};

static const AsHostType types[] = {
    {"jjCANVAS", AS_INDEX, .count = WARREN_MAX_PLAYERS * PLANES},
};

static const AsTable tables[] = {
    TABLE("jjCANVAS", canvas_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_drawing_part = {PART_TABLES(tables), PART_TYPES(types)};
