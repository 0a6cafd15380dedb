/* looks.c: what a jjOBJ and a jjPLAYER look like, and what a player is shown. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/media/media.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/picture.h"
#include "games/jj2/sim/player/player.h"

#include <string.h>

enum { USUAL_FUR = 0x28201810, PIXELS_PER_LIGHT_STEP = 8 };

/* ---- Objects ---- */

static Object to_read(const AsCall *call)
{
    return jj2_object_to_read(host_of(call), call->self);
}

static Object to_edit(const AsCall *call)
{
    return jj2_object_to_edit(host_of(call), call->self);
}

static uint32_t frame_of(const AsCall *call, Object object)
{
    return jj2_object_frame(gallery_for(call), object.actor, object.own);
}

static void get_animation(AsCall *call)
{
    call->result.u = gallery_for(call).art->animation_of_sprite[to_read(call).actor->sprite];
}

static void show_animation(const AsCall *call, uint32_t animation)
{
    to_edit(call).actor->sprite =
        gallery_for(call).art->sprite_of_animation[animation < JJ2_SPRITE_LIMIT ? animation : 0];
}

static void set_animation(AsCall *call)
{
    show_animation(call, call->args[0].u);
}

static void get_special(AsCall *call)
{
    Object object = to_read(call);
    const Actor *actor = object.actor;
    call->result.i = object.own->special;
    if (!object.own->has_special && actor_is_shot(actor) && actor->kind < KIND_SHIELD_SHOT) {
        const RoundLook *look = jj2_look_of(actor);
        Jj2Sprite upright = look->upright != JJ2_SPRITE_NONE ? look->upright : look->level;
        call->result.i = gallery_for(call).art->animation_of_sprite[upright];
    }
}

static void set_special(AsCall *call)
{
    ScriptObject *own = to_edit(call).own;
    own->special = call->args[0].i;
    own->has_special = true;
}

bool jj2_script_aim_up(const World *world, Actor *shot)
{
    const ScriptObject *own = jj2_script_object_of(world->script, shot);
    if (own->has_special && own->special > 0 && own->special < JJ2_SPRITE_LIMIT) {
        shot->sprite = gallery_of(world).art->sprite_of_animation[own->special];
    }
    return !own->has_special || own->special != 0;
}

static void determine_animation(AsCall *call)
{
    uint32_t first = jj2_gallery_first_animation(gallery_for(call), call->args[0].u);
    call->result.u = first != 0 ? first + call->args[1].u : 0;
    if (call->args[2].i) {
        show_animation(call, call->result.u);
    }
}

static void get_frame_id(AsCall *call)
{
    call->result.u = to_read(call).actor->frame;
}

static void set_frame_id(AsCall *call)
{
    to_edit(call).actor->frame = (uint8_t)call->args[0].u;
}

static void get_frame(AsCall *call)
{
    call->result.u = frame_of(call, to_read(call));
}

static void set_frame(AsCall *call)
{
    Object object = to_edit(call);
    object.own->shown_frame = call->args[0].u;
    object.own->shown_for = picture_key(object.actor);
}

static void determine_frame(AsCall *call)
{
    call->result.u =
        jj2_object_frame(gallery_for(call), to_read(call).actor, &(const ScriptObject){0});
    if (call->args[0].i) {
        to_edit(call).own->shown_frame = 0;
    }
}

MEMBER_ACCESSORS(own, to_read(call).own, to_edit(call).own)

static ScriptLight light_of(Object object)
{
    if (object.own->light.is_set) {
        return object.own->light;
    }
    uint8_t pixels = object.actor->light_pixels;
    return (ScriptLight){(int8_t)(pixels / PIXELS_PER_LIGHT_STEP),
                         pixels > 0 ? LIGHT_NORMAL : LIGHT_NONE, true};
}

static void get_light(AsCall *call)
{
    ScriptLight light = light_of(to_read(call));
    call->result.i = jj2_member(call, &light);
}

static void set_light(AsCall *call)
{
    Object object = to_edit(call);
    object.own->light = light_of(object);
    jj2_set_member(call, &object.own->light, call->args[0].i);
    object.actor->light_pixels = (uint8_t)jj2_script_light_pixels(object.own->light);
}

static DrawCommand picture_of(const AsCall *call)
{
    Object object = to_read(call);
    uint32_t number = frame_of(call, object);
    Jj2Frame frame = jj2_gallery_frame(gallery_for(call), number).frame;
    DrawCommand command = jj2_frame_command(fix_floor(object.actor->x),
                                            jj2_object_hot_y(object.actor, &frame), number);
    command.across = x_scale_of_direction(jj2_object_direction(object));
    command.down = y_scale_of_direction(jj2_object_direction(object));
    if (object.actor->flash_ticks > 0) {
        command.mode = JJ2_MODE_ONE_COLOUR;
        command.parameter = WHITE_INDEX;
    } else if (object.actor->frozen_ticks > 0) {
        command.mode = JJ2_MODE_FROZEN;
    }
    return command;
}

static void draw(AsCall *call)
{
    jj2_script_draw(host_of(call), picture_of(call));
}

static void explode(AsCall *call)
{
    jj2_particles_explode(host_of(call), picture_of(call), call->args[0].i);
}

/* ---- Players ---- */

static Player *player_of(const AsCall *call)
{
    return jj2_player_of(host_of(call), call->self);
}

/* A seat that no game has shares the last one's. */
static uint32_t seat_of(const AsCall *call)
{
    return (uint32_t)int_min(call->self.i - 1, WARREN_MAX_PLAYERS - 1);
}

static MediaPlayer *looks_of(const AsCall *call)
{
    return &jj2_media_of(host_of(call))->players[seat_of(call)];
}

MEMBER_ACCESSORS(looks, looks_of(call), looks_of(call))

static void set_player_light(AsCall *call)
{
    set_looks(call);
    looks_of(call)->light.is_set = true;
}

static Jj2DrawSprite player_picture(const AsCall *call)
{
    const Player *player = jj2_seated_player(host_of(call), call->self);
    return player ? jj2_player_picture(world_of(call), player, 0, 0) : (Jj2DrawSprite){0};
}

static void get_player_animation(AsCall *call)
{
    call->result.u = gallery_for(call).art->animation_of_sprite[player_picture(call).sprite];
}

static void get_player_frame(AsCall *call)
{
    Jj2DrawSprite picture = player_picture(call);
    call->result.u = jj2_gallery_frame_of_sprite(gallery_for(call), &picture);
}

static void get_player_frame_id(AsCall *call)
{
    get_player_animation(call);
    uint32_t first = jj2_gallery_animation(gallery_for(call), call->result.u).first_frame;
    get_player_frame(call);
    call->result.u -= first;
}

static void get_set(AsCall *call)
{
    enum { BIRD = 8, CHUCK = 21, FROG = 47, JAZZ = 55, LORI = 61, SPAZ = 89 };
    static const int32_t rabbits[CHARACTER_COUNT] = {JAZZ, SPAZ, LORI};
    static const int32_t forms[FORM_COUNT] = {
        [FORM_FROG] = FROG, [FORM_CHARGING_BIRD] = CHUCK, [FORM_SHOOTING_BIRD] = BIRD};
    const Player *player = player_of(call);
    call->result.i =
        player->form == FORM_RABBIT ? rabbits[player->inventory.character] : forms[player->form];
}

static void get_fur(AsCall *call)
{
    call->result.u = looks_of(call)->fur != 0 ? looks_of(call)->fur : USUAL_FUR;
}

static void get_fur_ramps(AsCall *call)
{
    get_fur(call);
    for (int i = 0; i < JJ2_FUR_RAMPS; i++) {
        call->args[i] = as_uint(call->result.u >> 8 * i & 0xFF);
    }
}

static void set_fur_ramps(AsCall *call)
{
    const AsValue *args = call->args;
    looks_of(call)->fur = args[0].u | args[1].u << 8 | args[2].u << 16 | args[3].u << 24;
}

static void get_invisibility(AsCall *call)
{
    call->result.i = player_of(call)->invisible;
}

static void set_invisibility(AsCall *call)
{
    player_of(call)->invisible = call->args[0].i != 0;
}

static void get_lighting(AsCall *call)
{
    call->result.i = (player_of(call)->light_goal * 100 + JJ2_FULL_LIGHT / 2) / JJ2_FULL_LIGHT;
}

static void set_lighting(AsCall *call)
{
    player_of(call)->light_goal = (uint8_t)((call->args[0].i * JJ2_FULL_LIGHT + 50) / 100);
}

static void reset_lighting(AsCall *call)
{
    player_of(call)->light_goal = world_of(call)->assets->stage.level.start_light;
    get_lighting(call);
}

static void get_score(AsCall *call)
{
    call->result.i = player_of(call)->inventory.score;
}

static void show(AsCall *call, Bytes text, AsValue size)
{
    if (jj2_script_put_text(call, BLOB_TEXT, seat_of(call), text)) {
        looks_of(call)->text_ticks = SCRIPT_TEXT_TICKS;
        looks_of(call)->text_size = (uint8_t)size.u;
    }
}

static void show_text(AsCall *call)
{
    show(call, as_text(call->vm, call->args[0]), call->args[1]);
}

/* An offset counts the parts between '|'; with none, the text is whole. */
static void show_level_text(AsCall *call)
{
    const char *text = world_of(call)->assets->stage.level.texts[call->args[0].u % JJ2_TEXT_COUNT];
    for (uint32_t part = 0; part < call->args[1].u; part++) {
        const char *bar = strchr(text, '|');
        text = bar ? bar + 1 : "";
    }
    show(call, (Bytes){(const uint8_t *)text, strcspn(text, call->args[1].u > 0 ? "|" : "")},
         call->args[2]);
}

/* ---- The camera. Axis 0 is across. ---- */

static const int32_t view_size[] = {SCRIPT_VIEW_WIDTH, SCRIPT_VIEW_HEIGHT};

static int32_t camera_corner(const ScriptHost *host, const Player *player, int axis)
{
    const Map *map = &host->world->assets->map;
    Fix centre[2];
    jj2_camera_centre(player, CAMERA_CLASSIC, &centre[0], &centre[1]);
    const MediaPlayer *own = &jj2_media_of(host)->players[player_index(host->world->state, player)];
    int32_t corner =
        fix_floor(camera_axis_centre(&own->camera[axis], centre[axis])) - view_size[axis] / 2;
    return int_clamp(corner, 0, (axis == 0 ? map->columns : map->rows) * TILE - view_size[axis]);
}

static void get_camera(AsCall *call)
{
    const Player *player = jj2_seated_player(host_of(call), call->self);
    if (player) {
        call->result.f = (float)camera_corner(host_of(call), player, (int)call->binding->data);
    }
}

static void settle_axis(CameraAxis *axis, bool is_frozen, bool at_once)
{
    axis->is_frozen = is_frozen;
    if (at_once) {
        axis->glide_ticks = is_frozen ? CAMERA_GLIDE_TICKS : 0;
    }
}

/* The row's `data` has a bit for each axis whose argument is a place, and not whether to free it.
 */
static void freeze_camera(AsCall *call)
{
    enum { CENTRED = 2, AT_ONCE };
    const AsValue *args = call->args;
    for (int i = 0; i < 2; i++) {
        CameraAxis *axis = &looks_of(call)->camera[i];
        if (call->binding->data >> i & 1) {
            axis->centre =
                position_of_float(args[i].f + (args[CENTRED].i ? 0 : (float)view_size[i] / 2));
            settle_axis(axis, true, args[AT_ONCE].i);
        } else if (args[i].i) {
            settle_axis(axis, false, args[AT_ONCE].i);
        }
    }
}

static void unfreeze_camera(AsCall *call)
{
    settle_axis(&looks_of(call)->camera[0], false, call->args[0].i);
    settle_axis(&looks_of(call)->camera[1], false, call->args[0].i);
}

static const AsBinding player_rows[] = {
    {"const float cameraX", get_camera, NULL, 0},
    {"const float cameraY", get_camera, NULL, 1},
    {"const uint16 curAnim", get_player_animation},
    {"const uint curFrame", get_player_frame},
    {"const uint8 frameID", get_player_frame_id},
    {"uint32 fur", get_fur, set_looks, MEMBER(MediaPlayer, fur)},
    {"bool invisibility", get_invisibility, set_invisibility},
    {"int8 light", get_looks, set_player_light, MEMBER(MediaPlayer, light.size)},
    {"uint8 lighting", get_lighting, set_lighting},
    {"LIGHT::Type lightType", get_looks, set_player_light, MEMBER(MediaPlayer, light.type)},
    {"int scoreDisplayed", get_score},
    {"const ANIM::Set setID", get_set},
    {"SPRITE::Mode spriteMode", get_looks, set_looks, MEMBER(MediaPlayer, mode)},
    {"uint8 spriteParam", get_looks, set_looks, MEMBER(MediaPlayer, parameter)},
    {"const int subscreenX", jj2_get_constant},
    {"const int subscreenY", jj2_get_constant},
    {"void cameraFreeze(float xPixel, float yPixel, bool centered, bool instant)", freeze_camera,
     NULL, 3},
    {"void cameraFreeze(bool xUnfreeze, float yPixel, bool centered, bool instant)", freeze_camera,
     NULL, 2},
    {"void cameraFreeze(float xPixel, bool yUnfreeze, bool centered, bool instant)", freeze_camera,
     NULL, 1},
    {"void cameraFreeze(bool xUnfreeze, bool yUnfreeze, bool centered, bool instant)",
     freeze_camera, NULL, 0},
    {"void cameraUnfreeze(bool instant = true)", unfreeze_camera},
    {"void furGet(uint8 &out a, uint8 &out b, uint8 &out c, uint8 &out d) const", get_fur_ramps},
    {"void furSet(uint8 a, uint8 b, uint8 c, uint8 d)", set_fur_ramps},
    {"uint8 resetLight()", reset_lighting},
    {"void showText(uint8 textID, uint8 offset, STRING::Size size = STRING::SMALL)",
     show_level_text},
    {"void showText(string text, STRING::Size size = STRING::SMALL)", show_text},
};

static const AsBinding obj_rows[] = {
    {"int16 curAnim", get_animation, set_animation},
    {"uint curFrame", get_frame, set_frame},
    {"int8 frameID", get_frame_id, set_frame_id},
    {"int16 killAnim", get_own, set_own, MEMBER(ScriptObject, kill_animation)},
    {"int special", get_special, set_special},
    {"int8 light", get_light, set_light, MEMBER(ScriptLight, size)},
    {"LIGHT::Type lightType", get_light, set_light, MEMBER(ScriptLight, type)},
    {"int16 determineCurAnim(uint8 setID, uint8 animation, bool change = true)",
     determine_animation},
    {"int16 determineCurAnim(ANIM::Set setID, uint8 animation, bool change = true)",
     determine_animation},
    {"uint determineCurFrame(bool change = true)", determine_frame},
    {"int draw()", draw},
    {"void particlePixelExplosion(int style) const", explode},
};

static const AsTable tables[] = {
    TABLE("jjPLAYER", player_rows),
    TABLE("jjOBJ", obj_rows),
};

const ScriptPart jj2_script_looks_part = {PART_TABLES(tables)};
