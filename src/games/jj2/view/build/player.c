/* player.c: a player, and what surrounds him. All of it follows from his state alone, so it looks
 * the same to every viewer. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/picture.h"
#include "games/jj2/view/build/build.h"
#include "games/jj2/view/build/parts.h"

#include <string.h>

enum {
    SLOPE_GAP_PIXELS = 12,
    CAT_TAIL_PIXELS = 30,
    LIGHT_INNER_PIXELS = 40,
    LIGHT_OUTER_PIXELS = 110,
    BLINK_TICKS = 4,
    /* A shield flickers for this long before it ends. */
    WARNING_TICKS = SECONDS(2),
    SHIELD_RADIUS_PIXELS = 27,
    ORBIT_TICKS = 56,
    STAR_LIFE_TICKS = 28,
    STAR_COUNT = 7,
};

/* His box rests on a slope by its corner, but his feet belong on the ground under his middle. */
static int32_t pixels_above_slope(const DrawContext *context, const Player *player)
{
    int32_t feet = context->y + PLAYER_FEET_PIXELS;
    for (int32_t gap = 0; player->grounded && stands_on_terrain(player) && gap <= SLOPE_GAP_PIXELS;
         gap++) {
        if (jj2_terrain_has_floor(&context->world->terrain, context->x - 2, context->x + 1,
                                  feet + gap)) {
            return gap;
        }
    }
    return 0;
}

static Jj2DrawSprite picture_of_body(const DrawContext *context, const Player *player)
{
    Jj2DrawSprite picture = jj2_player_picture(context->world, player, context->x, context->y);
    if (!player->is_upside_down) {
        picture.y += pixels_above_slope(context, player);
    }
    return picture;
}

static Jj2DrawSprite *draw_body(DrawContext *context, const Player *player)
{
    Jj2DrawSprite picture = picture_of_body(context, player);
    Jj2DrawSprite *body = jj2_draw_sprite(context, picture.sprite, 0, 0);
    *body = picture;
    return body;
}

/* Recordings store these numbers, and those of the sprites and the frame rules. */
enum { DETAIL_SPRITE, DETAIL_FRAME, DETAIL_FRAME_RULE, DETAIL_FLAGS, DETAIL_DROP_PIXELS };
enum { FLAG_MIRRORED = 1, FLAG_UPSIDE_DOWN = 2, FLAG_ON_GROUND = 4 };

void jj2_pose(const void *assets, const void *state, uint8_t index, PlayerPose *pose)
{
    const Player *player = &((const Jj2State *)state)->players[index];
    World world;
    jj2_world_open_to_read(&world, assets, state);
    DrawContext context = {.world = &world, .x = fix_floor(player->x), .y = fix_floor(player->y)};
    Jj2DrawSprite picture = picture_of_body(&context, player);
    pose->is_shown = !is_absent(player) && !is_invisible(player);
    pose->x = context.x;
    pose->y = context.y;
    pose->details[DETAIL_SPRITE] = (int32_t)picture.sprite;
    pose->details[DETAIL_FRAME] = (int32_t)picture.frame;
    pose->details[DETAIL_FRAME_RULE] = (int32_t)picture.frame_rule;
    pose->details[DETAIL_FLAGS] = (picture.mirrored ? FLAG_MIRRORED : 0) |
                                  (picture.upside_down ? FLAG_UPSIDE_DOWN : 0) |
                                  (picture.on_ground ? FLAG_ON_GROUND : 0);
    pose->details[DETAIL_DROP_PIXELS] = picture.y - context.y;
}

void jj2_draw_ghost(DrawContext *context, const PlayerPose *pose)
{
    const int32_t *details = pose->details;
    if (details[DETAIL_SPRITE] <= JJ2_SPRITE_NONE || details[DETAIL_SPRITE] >= JJ2_SPRITE_COUNT) {
        return;
    }
    int32_t y = context->y + int_clamp(details[DETAIL_DROP_PIXELS], -2 * TILE, 2 * TILE);
    Jj2DrawSprite *body =
        jj2_draw_sprite(context, (Jj2Sprite)details[DETAIL_SPRITE], context->x, y);
    body->frame = (uint32_t)details[DETAIL_FRAME];
    body->frame_rule = (Jj2FrameRule)int_clamp(details[DETAIL_FRAME_RULE], 0, JJ2_FRAME_PHASE);
    body->mirrored = details[DETAIL_FLAGS] & FLAG_MIRRORED;
    body->upside_down = details[DETAIL_FLAGS] & FLAG_UPSIDE_DOWN;
    body->on_ground = details[DETAIL_FLAGS] & FLAG_ON_GROUND;
    body->paint = JJ2_PAINT_TRANSLUCENT;
}

static void draw_orbit(DrawContext *context, Jj2Sprite sprite, int32_t count, int32_t turning)
{
    uint32_t tick = draw_tick(context);
    for (int32_t i = 0; i < count; i++) {
        int32_t angle = turning * angle_at_tick(tick, ORBIT_TICKS) + i * ANGLE_TURN / count;
        jj2_draw_pose(context, &(Pose){sprite, 21, false}, tick + 5 * (uint32_t)i,
                      context->x + pixels_by(trig_cos(angle), SHIELD_RADIUS_PIXELS),
                      context->y + pixels_by(trig_sin(angle), SHIELD_RADIUS_PIXELS));
    }
}

static void draw_shield(DrawContext *context, const Player *player)
{
    switch (player->shield) {
    case SHIELD_FIRE:
        draw_orbit(context, JJ2_SPRITE_AMMO_ORANGE_FLAME_WISP, 8, player->facing);
        break;
    case SHIELD_WATER:
        draw_orbit(context, JJ2_SPRITE_AMMO_WATER_SHIELD_SHOT, 7, -player->facing);
        break;
    case SHIELD_LIGHTNING:
    case SHIELD_LASER:
        draw_orbit(context, JJ2_SPRITE_AMMO_PLASMA_TRAIL_SPARK, 5, 1);
        draw_orbit(context, JJ2_SPRITE_AMMO_PLASMA_SHIELD_SHOT, 3, -1);
        break;
    default:
        break;
    }
}

/* Each star lies where he would have been at its birth, had his speed been what it is now. */
static void draw_star_trail(DrawContext *context, const Player *player)
{
    const Pose star = {JJ2_SPRITE_ITEM_COLLECT_TWINKLE, STAR_LIFE_TICKS, true};
    Fix xs = int_clamp(player->xs, FIX(-8), FIX(8)) / 2;
    Fix ys = int_clamp(player->ys, FIX(-8), FIX(8)) / 2;
    for (uint32_t i = 0; i < STAR_COUNT; i++) {
        uint32_t time = draw_tick(context) + i * STAR_LIFE_TICKS / STAR_COUNT;
        uint32_t noise = random_mix(time / STAR_LIFE_TICKS * STAR_COUNT + i);
        int32_t age = (int32_t)(time % STAR_LIFE_TICKS);
        jj2_draw_pose(context, &star, (uint32_t)age,
                      context->x - fix_round(xs * age) + (int32_t)(noise % 33) - 16,
                      context->y - fix_round(ys * age) + (int32_t)(noise / 33 % 41) - 20);
    }
}

static void draw_vehicle(DrawContext *context, const Player *player)
{
    static const Pose rotor = {JJ2_SPRITE_LIZARD_ROTOR, 16, false};
    static const Pose cat = {JJ2_SPRITE_CHESHIRE_HOOK_VISIBLE, 56, false};
    static const Pose fading_cat = {JJ2_SPRITE_CHESHIRE_HOOK_FADE_OUT, 35, true};
    int32_t faded_ticks = fading_cat.ticks - player->vehicle_ticks;
    bool is_fading = player->vehicle == VEHICLE_CAT && faded_ticks > 0;
    const Pose *pose = player->vehicle == VEHICLE_ROTOR ? &rotor : &cat;
    jj2_draw_pose(context, is_fading ? &fading_cat : pose,
                  is_fading ? (uint32_t)faded_ticks : draw_tick(context), context->x,
                  context->y - GRIP_PIXELS)
        ->mirrored = player->facing < 0;
}

static Jj2Paint paint_of(const Player *player, bool blinks_off)
{
    if (player->mode == MODE_FROZEN) {
        return JJ2_PAINT_FROZEN;
    }
    bool is_recovering =
        player->invulnerability == INVULNERABILITY_BLINKING && player->mode != MODE_HURT;
    return is_recovering && blinks_off ? JJ2_PAINT_TRANSLUCENT : JJ2_PAINT_PLAIN;
}

void jj2_draw_player(DrawContext *context, const Player *player, const uint8_t *fur, bool steady)
{
    const Jj2State *state = context->world->state;
    const MediaPlayer *looks = jj2_player_looks(state, player_index(state, player));
    bool blinks_off = draw_tick(context) / BLINK_TICKS % 2;
    context->x += fix_floor(looks->draw.x_offset);
    context->y += fix_floor(looks->draw.y_offset);
    if (hangs_from_vehicle(player)) {
        draw_vehicle(context, player);
    }
    Jj2DrawSprite *body =
        looks->hidden_parts & PART_BODY ? &context->overflow : draw_body(context, player);
    body->paint = paint_of(player, blinks_off || steady);
    if (body->paint == JJ2_PAINT_PLAIN && fur) {
        body->paint = JJ2_PAINT_FUR;
        memcpy(body->tint, fur, sizeof body->tint);
    }
    int32_t glow =
        looks->draw.light.is_set ? jj2_script_light_pixels(looks->draw.light) : LIGHT_OUTER_PIXELS;
    jj2_draw_light(context, context->x, context->y, glow * LIGHT_INNER_PIXELS / LIGHT_OUTER_PIXELS,
                   glow);
    if (!is_in_play(player)) {
        return;
    }
    if (!(looks->hidden_parts & PART_SHIELD) &&
        (player->shield_ticks > WARNING_TICKS || !blinks_off || steady)) {
        draw_shield(context, player);
    }
    if (player->invulnerability == INVULNERABILITY_SHIELDED &&
        !(looks->hidden_parts & PART_INVINCIBILITY)) {
        draw_orbit(context, JJ2_SPRITE_ITEM_GREEN_TWINKLE, 3, 2);
    }
    if (player->sugar_rush_ticks > 0 && !(looks->hidden_parts & PART_SUGAR_RUSH)) {
        draw_star_trail(context, player);
    }
}
