/* player_draw.c: jjPLAYERDRAW, whose handle is its player's. */
#include "games/jj2/script/media/media.h"
#include "games/jj2/sim/player/picture.h"
#include "games/jj2/sim/player/player.h"

static bool has_same_body(const PlayerDraw *a, const PlayerDraw *b)
{
    return a->x_scale == b->x_scale && a->y_scale == b->y_scale && a->angle == b->angle &&
           a->layer == b->layer && a->frame == b->frame && a->mode == b->mode &&
           a->parameter == b->parameter;
}

/* A body that scripts have changed becomes a command, and the view leaves its own out. */
void jj2_script_draw_player(ScriptHost *host, const Player *player)
{
    Gallery gallery = gallery_of(host->world);
    int32_t index = player_index(host->world->state, player);
    MediaPlayer *own = &jj2_media_of(host)->players[index];
    Jj2DrawSprite picture =
        jj2_player_picture(host->world, player, fix_floor(player->x), fix_floor(player->y));
    const PlayerDraw usual = {.x_scale = picture.mirrored ? -FIX_ONE : FIX_ONE,
                              .y_scale = picture.upside_down ? -FIX_ONE : FIX_ONE,
                              .layer = DEPTH_SPRITES,
                              .frame = jj2_gallery_frame_of_sprite(gallery, &picture),
                              .mode = JJ2_MODE_PLAYER,
                              .parameter = (uint8_t)index,
                              .light = own->light};
    PlayerDraw *draw = &own->draw;
    *draw = usual;
    draw->mode = own->mode;
    draw->parameter = own->parameter;
    own->hidden_parts = is_invisible(player) ? PART_BODY : 0;
    jj2_script_call_player_hook(host, HOOK_PLAYER_DRAW, player, as_int(0));
    if (own->hidden_parts & PART_BODY || has_same_body(draw, &usual)) {
        return;
    }
    own->hidden_parts |= PART_BODY;
    Jj2Frame frame = jj2_gallery_frame(gallery, draw->frame).frame;
    int32_t y = picture.y - (picture.on_ground ? jj2_frame_foot_depth(&frame) : 0);
    DrawCommand body = jj2_frame_command(picture.x + fix_floor(draw->x_offset),
                                         y + fix_floor(draw->y_offset), draw->frame);
    body.across = draw->x_scale;
    body.down = draw->y_scale;
    body.angle = (uint16_t)int_wrap(draw->angle, ANGLE_TURN);
    body.depth = (uint8_t)int_clamp(draw->layer, DEPTH_FRONT, DEPTH_BACK);
    body.mode = draw->mode;
    body.parameter = draw->parameter;
    jj2_script_draw(host, body);
}

static MediaPlayer *own_of(const AsCall *call)
{
    return &jj2_media_of(host_of(call))->players[call->self.u - 1];
}

MEMBER_ACCESSORS(draw, &own_of(call)->draw, &own_of(call)->draw)

static void get_measure(AsCall *call)
{
    call->result.f = float_of_fix(jj2_member(call, &own_of(call)->draw));
}

static void set_measure(AsCall *call)
{
    jj2_set_member(call, &own_of(call)->draw, fix_of_float(call->args[0].f));
}

static void set_light(AsCall *call)
{
    set_draw(call);
    own_of(call)->draw.light.is_set = true;
}

static void get_part(AsCall *call)
{
    call->result.i = !(own_of(call)->hidden_parts & call->binding->data);
}

static void show_part(const AsCall *call, bool is_shown)
{
    own_of(call)->hidden_parts &= (uint16_t)~call->binding->data;
    if (!is_shown) {
        own_of(call)->hidden_parts |= (uint16_t)call->binding->data;
    }
}

static void set_part(AsCall *call)
{
    show_part(call, call->args[0].i);
}

/* Only the shield that he has can be shown. */
static bool is_his_shield(const AsCall *call)
{
    return call->args[0].i == jj2_player_of(host_of(call), call->self)->shield;
}

static void get_shield(AsCall *call)
{
    if (is_his_shield(call)) {
        get_part(call);
    }
}

static void set_shield(AsCall *call)
{
    if (is_his_shield(call)) {
        show_part(call, call->args[1].i);
    }
}

static const AsBinding playerdraw_rows[] = {
    {"bool airboardBouncingMotion"},
    {"bool airboardPuff"},
    {"int angle", get_draw, set_draw, MEMBER(PlayerDraw, angle)},
    {"uint curFrame", get_draw, set_draw, MEMBER(PlayerDraw, frame)},
    {"TEAM::Color flag"},
    {"bool gunFlash"},
    {"bool invincibility", get_part, set_part, PART_INVINCIBILITY},
    {"int layer", get_draw, set_draw, MEMBER(PlayerDraw, layer)},
    {"int8 light", get_draw, set_light, MEMBER(PlayerDraw, light.size)},
    {"LIGHT::Type lightType", get_draw, set_light, MEMBER(PlayerDraw, light.type)},
    {"bool name", get_part, set_part, PART_NAME},
    {"jjPLAYER@ player", jj2_get_self},
    {"bool shield[int]", get_shield, set_shield, PART_SHIELD},
    {"bool sprite", get_part, set_part, PART_BODY},
    {"SPRITE::Mode spriteMode", get_draw, set_draw, MEMBER(PlayerDraw, mode)},
    {"uint8 spriteParam", get_draw, set_draw, MEMBER(PlayerDraw, parameter)},
    {"bool sugarRush", get_part, set_part, PART_SUGAR_RUSH},
    {"bool trail"},
    {"float xOffset", get_measure, set_measure, MEMBER(PlayerDraw, x_offset)},
    {"float yOffset", get_measure, set_measure, MEMBER(PlayerDraw, y_offset)},
    {"float xScale", get_measure, set_measure, MEMBER(PlayerDraw, x_scale)},
    {"float yScale", get_measure, set_measure, MEMBER(PlayerDraw, y_scale)},
};

static const AsHostType types[] = {
    {"jjPLAYERDRAW", AS_INDEX, .count = WARREN_MAX_PLAYERS},
};

static const AsTable tables[] = {
    TABLE("jjPLAYERDRAW", playerdraw_rows),
};

const ScriptPart jj2_script_player_draw_part = {PART_TABLES(tables), PART_TYPES(types)};
