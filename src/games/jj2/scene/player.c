/* player.c: a player, and what surrounds him. All of it follows from his state alone, so it looks
 * the same to every viewer. */
#include "games/jj2/player/modes.h"
#include "games/jj2/scene/parts.h"

#include <string.h>

enum {
    FEET_PIXELS = 20,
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
static int32_t pixels_above_slope(const Sketch *sketch, const Player *player)
{
    int32_t feet = sketch->y + FEET_PIXELS;
    for (int32_t gap = 0; player->grounded && stands_on_terrain(player) && gap <= SLOPE_GAP_PIXELS;
         gap++) {
        if (jj2_terrain_has_floor(&sketch->terrain, sketch->x - 2, sketch->x + 1, feet + gap)) {
            return gap;
        }
    }
    return 0;
}

static Jj2SceneSprite *sketch_body(Sketch *sketch, const Player *player)
{
    Jj2SceneSprite picture = jj2_player_picture(&sketch->terrain, player);
    picture.x = sketch->x;
    picture.y =
        sketch->y + (picture.on_ground ? FEET_PIXELS : 0) + pixels_above_slope(sketch, player);
    Jj2SceneSprite *body = jj2_sketch_sprite(sketch, picture.sprite, 0, 0);
    *body = picture;
    return body;
}

void jj2_sketch_ghost(Sketch *sketch, const Player *player)
{
    sketch_body(sketch, player)->paint = JJ2_PAINT_TRANSLUCENT;
}

static void sketch_orbit(Sketch *sketch, Jj2Sprite sprite, int32_t count, int32_t turning)
{
    uint32_t tick = sketch_tick(sketch);
    for (int32_t i = 0; i < count; i++) {
        int32_t angle = turning * angle_at_tick(tick, ORBIT_TICKS) + i * ANGLE_TURN / count;
        jj2_sketch_pose(sketch, &(Pose){sprite, 21, false}, tick + 5 * (uint32_t)i,
                        sketch->x + pixels_by(trig_cos(angle), SHIELD_RADIUS_PIXELS),
                        sketch->y + pixels_by(trig_sin(angle), SHIELD_RADIUS_PIXELS));
    }
}

static void sketch_shield(Sketch *sketch, const Player *player)
{
    switch (player->shield) {
    case SHIELD_FIRE:
        sketch_orbit(sketch, JJ2_SPRITE_AMMO_ORANGE_FLAME_WISP, 8, player->facing);
        break;
    case SHIELD_WATER:
        sketch_orbit(sketch, JJ2_SPRITE_AMMO_WATER_SHIELD_SHOT, 7, -player->facing);
        break;
    case SHIELD_LIGHTNING:
    case SHIELD_LASER:
        sketch_orbit(sketch, JJ2_SPRITE_AMMO_PLASMA_TRAIL_SPARK, 5, 1);
        sketch_orbit(sketch, JJ2_SPRITE_AMMO_PLASMA_SHIELD_SHOT, 3, -1);
        break;
    default:
        break;
    }
}

/* Each star lies where he would have been at its birth, had his speed been what it is now. */
static void sketch_star_trail(Sketch *sketch, const Player *player)
{
    const Pose star = {JJ2_SPRITE_ITEM_COLLECT_TWINKLE, STAR_LIFE_TICKS, true};
    Fix xs = int_clamp(player->xs, FIX(-8), FIX(8)) / 2;
    Fix ys = int_clamp(player->ys, FIX(-8), FIX(8)) / 2;
    for (uint32_t i = 0; i < STAR_COUNT; i++) {
        uint32_t time = sketch_tick(sketch) + i * STAR_LIFE_TICKS / STAR_COUNT;
        uint32_t noise = random_mix(time / STAR_LIFE_TICKS * STAR_COUNT + i);
        int32_t age = (int32_t)(time % STAR_LIFE_TICKS);
        jj2_sketch_pose(sketch, &star, (uint32_t)age,
                        sketch->x - fix_round(xs * age) + (int32_t)(noise % 33) - 16,
                        sketch->y - fix_round(ys * age) + (int32_t)(noise / 33 % 41) - 20);
    }
}

static void sketch_vehicle(Sketch *sketch, const Player *player)
{
    static const Pose rotor = {JJ2_SPRITE_LIZARD_ROTOR, 16, false};
    static const Pose cat = {JJ2_SPRITE_CHESHIRE_HOOK_VISIBLE, 56, false};
    static const Pose fading_cat = {JJ2_SPRITE_CHESHIRE_HOOK_FADE_OUT, 35, true};
    int32_t faded_ticks = fading_cat.ticks - player->vehicle_ticks;
    bool is_fading = player->vehicle == VEHICLE_CAT && faded_ticks > 0;
    const Pose *pose = player->vehicle == VEHICLE_ROTOR ? &rotor : &cat;
    jj2_sketch_pose(sketch, is_fading ? &fading_cat : pose,
                    is_fading ? (uint32_t)faded_ticks : sketch_tick(sketch), sketch->x,
                    sketch->y - GRIP_PIXELS)
        ->mirrored = player->facing < 0;
}

static Jj2Paint paint_of(const Player *player, bool blinks_off)
{
    if (player->mode == MODE_FROZEN) {
        return JJ2_PAINT_FROZEN;
    }
    bool is_recovering = player->safety == SAFETY_BLINKING && player->mode != MODE_HURT;
    return is_recovering && blinks_off ? JJ2_PAINT_TRANSLUCENT : JJ2_PAINT_PLAIN;
}

void jj2_sketch_player(Sketch *sketch, const Player *player, const uint8_t *fur, bool steady)
{
    bool blinks_off = sketch_tick(sketch) / BLINK_TICKS % 2;
    if (hangs_from_vehicle(player)) {
        sketch_vehicle(sketch, player);
    }
    Jj2SceneSprite *body = sketch_body(sketch, player);
    body->paint = paint_of(player, blinks_off || steady);
    if (body->paint == JJ2_PAINT_PLAIN && fur) {
        body->paint = JJ2_PAINT_FUR;
        memcpy(body->tint, fur, sizeof body->tint);
    }
    jj2_sketch_light(sketch, sketch->x, sketch->y, LIGHT_INNER_PIXELS, LIGHT_OUTER_PIXELS);
    if (!is_in_play(player)) {
        return;
    }
    if (player->shield_ticks > WARNING_TICKS || !blinks_off || steady) {
        sketch_shield(sketch, player);
    }
    if (player->safety == SAFETY_SHIELDED) {
        sketch_orbit(sketch, JJ2_SPRITE_ITEM_GREEN_TWINKLE, 3, 2);
    }
    if (player->sugar_rush_ticks > 0) {
        sketch_star_trail(sketch, player);
    }
}
