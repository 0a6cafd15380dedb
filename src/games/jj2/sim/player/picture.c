#include "games/jj2/sim/player/picture.h"

#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/player/animation.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/weapons.h"

/* The sprite of that name for the player's own rabbit. */
#define OWN(name)                                                                                  \
    of_rabbit(player, JJ2_SPRITE_JAZZ_##name, JJ2_SPRITE_SPAZ_##name, JJ2_SPRITE_LORI_##name)

enum {
    RECOIL_TICKS = 6,
    GUN_DRAWN_TICKS = 50,
    HOLSTER_TICKS = 16,
    TONGUE_TICKS = 42,
    FROG_FLINCH_TICKS = 55,
    TELEPORT_TICKS = 35,
    BRISK = FIX(1),
    TEETER_PROBE_PIXELS = 4,
};

static Jj2Sprite of_rabbit(const Player *player, Jj2Sprite jazz, Jj2Sprite spaz, Jj2Sprite lori)
{
    const Jj2Sprite sprites[CHARACTER_COUNT] = {jazz, spaz, lori};
    return sprites[player->inventory.character];
}

static Jj2DrawSprite looped(Jj2Sprite sprite, uint32_t frame)
{
    return (Jj2DrawSprite){.sprite = sprite, .frame = frame};
}

static Jj2DrawSprite held(Jj2Sprite sprite, uint32_t frame)
{
    return (Jj2DrawSprite){.sprite = sprite, .frame = frame, .frame_rule = JJ2_FRAME_HOLD};
}

/* All of its frames, once, over so many ticks. */
static Jj2DrawSprite spread(Jj2Sprite sprite, int32_t age_ticks, int32_t ticks)
{
    uint32_t phase = (uint32_t)int_clamp(age_ticks, 0, ticks - 1) * FIX_ONE / (uint32_t)ticks;
    return (Jj2DrawSprite){.sprite = sprite, .frame = phase, .frame_rule = JJ2_FRAME_PHASE};
}

static bool has_gun_out(const Player *player)
{
    return player->ticks_since_shot < GUN_DRAWN_TICKS;
}

static Jj2DrawSprite firing(const Player *player, Jj2Sprite sprite)
{
    return held(sprite, player->ticks_since_shot >= RECOIL_TICKS);
}

static bool is_on_brink(const World *world, const Player *player)
{
    int32_t x = fix_floor(player->x) + player->facing * TEETER_PROBE_PIXELS;
    int32_t feet = fix_floor(player->y) + world->rules->body.below;
    return stands_on_terrain(player) &&
           jj2_terrain_is_open(&world->terrain, (Box){x - TEETER_PROBE_PIXELS, feet,
                                                      x + TEETER_PROBE_PIXELS, feet + TILE});
}

static Jj2DrawSprite standing(const World *world, const Player *player)
{
    int32_t holstering = player->ticks_since_shot - GUN_DRAWN_TICKS;
    if (jj2_aims_up(player)) {
        return has_gun_out(player) ? firing(player, OWN(STAND_FIRE_UP)) : held(OWN(GAZE_UP), 1);
    }
    if (holstering < HOLSTER_TICKS) {
        return holstering < 0 ? firing(player, OWN(STAND_FIRE))
                              : spread(OWN(STAND_FIRE_FINISH), holstering, HOLSTER_TICKS);
    }
    if (player->dazed_ticks > 0) {
        return looped(OWN(DAZED_STAND), player->anim.frame);
    }
    if (is_on_brink(world, player)) {
        return looped(OWN(TEETER), world->state->tick / 6);
    }
    if (player->anim.id == ANIM_BORED) {
        return spread(OWN(FIDGET_1) + player->anim.fidget, player->anim.age_ticks,
                      jj2_fidget_ticks(player));
    }
    return looped(OWN(STAND), player->anim.frame);
}

static Jj2DrawSprite in_air(const Player *player)
{
    bool forwards = int_abs(player->xs) > BRISK;
    if (player->ticks_since_shot < GUN_DRAWN_TICKS / 2) {
        return firing(player, OWN(AIR_FIRE));
    }
    if (player->anim.id == ANIM_FALL) {
        return looped(forwards ? OWN(DROP_FORWARD) : OWN(DROP_STRAIGHT), player->anim.frame);
    }
    return forwards ? held(OWN(LEAP_FORWARD), player->anim.frame)
                    : looped(OWN(LEAP_STRAIGHT), player->anim.frame);
}

static Jj2DrawSprite hanging(const Player *player)
{
    if (player->anim.id == ANIM_HANG_MOVE && player->mode == MODE_VINE) {
        return looped(OWN(VINE_TRAVEL), player->anim.frame);
    }
    if (jj2_aims_up(player)) {
        return has_gun_out(player) ? firing(player, OWN(HANG_FIRE_UP))
                                   : held(OWN(HANG_FIRE_UP_REST), 0);
    }
    if (has_gun_out(player)) {
        return firing(player, OWN(HANG_FIRE));
    }
    return looped(player->anim.id == ANIM_HANG_BORED ? OWN(HANG_FIDGET) : OWN(HANG_STILL),
                  player->anim.frame);
}

static Jj2DrawSprite normal(const World *world, const Player *player)
{
    uint32_t frame = player->anim.frame;
    switch (player->anim.id) {
    case ANIM_WALK:
        if (player->pushing) {
            return looped(OWN(SHOVE), world->state->tick / 8);
        }
        return looped(player->dazed_ticks > 0 ? OWN(DAZED_WALK) : OWN(WALK), frame);
    case ANIM_RUN:
        return looped(OWN(JOG), frame);
    case ANIM_DASH:
        return looped(OWN(SPRINT), frame);
    case ANIM_SKID:
        return held(OWN(SKID_1), frame);
    case ANIM_SLIDE:
        return looped(OWN(SKID_2), frame);
    case ANIM_SETTLE:
        return held(OWN(SKID_3), frame);
    case ANIM_LAND:
        return held(OWN(TOUCH_DOWN), frame);
    case ANIM_RISE:
    case ANIM_FALL:
        return in_air(player);
    case ANIM_SPRING:
        return looped(OWN(SPRING_LAUNCH), frame);
    case ANIM_DOUBLE_JUMP:
    case ANIM_TUBE:
        return looped(OWN(CURLED_BALL), frame);
    default:
        return standing(world, player);
    }
}

static Jj2DrawSprite special_move(const World *world, const Player *player)
{
    int32_t ticks = player->mode_ticks;
    if (player->mode == MODE_STOMP) {
        return jj2_stomp_is_plunging(player) ? looped(OWN(STOMP_PLUNGE), player->anim.frame)
                                             : looped(OWN(CURLED_BALL), (uint32_t)ticks / 2);
    }
    if (player->mode == MODE_UPPERCUT) {
        return jj2_uppercut_is_rising(player)
                   ? looped(JJ2_SPRITE_JAZZ_UPPERCUT, player->anim.frame)
                   : spread(JJ2_SPRITE_JAZZ_UPPERCUT_WINDUP, ticks, UPPERCUT_WINDUP_TICKS);
    }
    if (player->inventory.character == CHARACTER_LORI) {
        return spread(JJ2_SPRITE_LORI_KICK, ticks, world->rules->lori_kick_ticks + LORI_REST_TICKS);
    }
    return ticks < SPAZ_KICK_WINDUP_TICKS
               ? spread(JJ2_SPRITE_SPAZ_KARATE_KICK_WINDUP, ticks, SPAZ_KICK_WINDUP_TICKS)
               : looped(JJ2_SPRITE_SPAZ_KARATE_KICK, player->anim.frame);
}

static Jj2DrawSprite swimming(const Player *player)
{
    Jj2Sprite sprite = steer_y(player) < 0 ? OWN(SWIM_UP) : OWN(SWIM_DOWN);
    return looped(steer_y(player) == 0 ? OWN(SWIM_LEVEL) : sprite, player->anim.frame);
}

static Jj2DrawSprite with_ears(const Player *player)
{
    if (player->inventory.character == CHARACTER_SPAZ) {
        return in_air(player);
    }
    return has_gun_out(player) ? looped(OWN(EARS_FIRE), player->anim.frame)
                               : looped(OWN(EARS_HOVER), player->mode_ticks / 2U);
}

static Jj2DrawSprite flying(const Player *player)
{
    if (player->vehicle == VEHICLE_BOARD) {
        return looped(OWN(BOARD_RIDE), player->anim.frame);
    }
    return hangs_from_vehicle(player) ? hanging(player) : with_ears(player);
}

static Jj2DrawSprite leaving(const Exit *exit, const Player *player)
{
    int32_t ticks = exit->by_teleport ? TELEPORT_TICKS : EXIT_VANISH_TICKS;
    if (player->mode_ticks >= ticks) {
        return (Jj2DrawSprite){0};
    }
    return spread(exit->by_teleport ? OWN(TELEPORT_LEAVE) : OWN(LEVEL_EXIT_DASH),
                  player->mode_ticks, ticks);
}

static Jj2DrawSprite dying(const Player *player)
{
    enum { COLLAPSE_TICKS = DYING_TICKS * 3 / 4 };
    return player->mode == MODE_DYING && player->mode_ticks < COLLAPSE_TICKS
               ? spread(OWN(DYING), player->mode_ticks, COLLAPSE_TICKS)
               : held(OWN(DEAD_BODY), 0);
}

static Jj2DrawSprite rabbit(const World *world, const Player *player)
{
    uint32_t frame = player->anim.frame;
    int32_t ticks = player->mode_ticks;
    switch (player->mode) {
    case MODE_CROUCH:
        if (has_gun_out(player)) {
            return firing(player, OWN(DUCK_FIRE));
        }
        return held(frame < 2 ? OWN(DUCK_DOWN) : OWN(DUCK_HOLD), frame);
    case MODE_REVUP:
        return frame < 1 ? spread(OWN(REV_WINDUP), ticks, 7) : looped(OWN(REV_SPIN), frame);
    case MODE_COPTER:
        return with_ears(player);
    case MODE_STOMP:
    case MODE_UPPERCUT:
    case MODE_SIDEKICK:
        return special_move(world, player);
    case MODE_VINE:
    case MODE_HELD:
        return hanging(player);
    case MODE_POLE:
        return looped(player->pole_is_vertical ? OWN(SPIN_ROUND_LEVEL_BAR)
                                               : OWN(SPIN_ROUND_UPRIGHT_POLE),
                      (uint32_t)(ticks + ticks * ticks / 140) / 5);
    case MODE_PADDLE:
    case MODE_CLIMB:
        return looped(OWN(CURLED_BALL), frame);
    case MODE_WARP:
        return spread(ticks < WARP_LEAVE_TICKS ? OWN(TELEPORT_LEAVE) : OWN(TELEPORT_ARRIVE), ticks,
                      WARP_LEAVE_TICKS);
    case MODE_SWIM:
        return swimming(player);
    case MODE_FLY:
        return flying(player);
    case MODE_FROZEN:
        return held(OWN(STAND), 0);
    case MODE_HURT:
        return spread(OWN(FLINCH), ticks, world->rules->hurt_ticks);
    case MODE_MORPH:
        return spread(OWN(FROG_TO_RABBIT), ticks, MORPH_TICKS);
    case MODE_DYING:
    case MODE_OUT:
        return dying(player);
    case MODE_LEAVING:
        return leaving(&world->state->exit, player);
    default:
        return normal(world, player);
    }
}

static Jj2DrawSprite frog(const Player *player)
{
    if (awaits_kiss(player)) {
        return held(JJ2_SPRITE_FROG_SIT, 0);
    }
    if (player->mode == MODE_MORPH) {
        return spread(of_rabbit(player, JJ2_SPRITE_FROG_JAZZ_TO_FROG, JJ2_SPRITE_FROG_SPAZ_TO_FROG,
                                JJ2_SPRITE_FROG_LORI_TO_FROG),
                      player->mode_ticks, MORPH_TICKS);
    }
    if (player->mode == MODE_HURT || !is_in_play(player)) {
        return spread(JJ2_SPRITE_FROG_FLINCH, player->mode_ticks, FROG_FLINCH_TICKS);
    }
    if (!player->grounded) {
        return held(player->ys < 0 ? JJ2_SPRITE_FROG_LEAP : JJ2_SPRITE_FROG_DROP,
                    player->anim.frame);
    }
    if (player->ticks_since_shot < TONGUE_TICKS) {
        return spread(jj2_aims_up(player) ? JJ2_SPRITE_FROG_TONGUE_UP
                                          : JJ2_SPRITE_FROG_TONGUE_LEVEL,
                      player->ticks_since_shot, TONGUE_TICKS);
    }
    if (player->mode == MODE_CROUCH) {
        return held(JJ2_SPRITE_FROG_SQUAT, player->anim.frame);
    }
    return player->xs != 0 ? looped(JJ2_SPRITE_FROG_HOP, player->anim.age_ticks / 4U)
                           : looped(JJ2_SPRITE_FROG_SIT, player->anim.frame);
}

static Jj2DrawSprite bird(const Player *player)
{
#define OWN_BIRD(name)                                                                             \
    (player->form == FORM_CHARGING_BIRD ? JJ2_SPRITE_BLUE_BIRD_##name                              \
                                        : JJ2_SPRITE_GREEN_BIRD_##name)
    Jj2Sprite sprite = OWN_BIRD(FLAP);
    if (player->mode == MODE_CHARGE) {
        sprite = player->ys < 0 ? OWN_BIRD(DIVE_SLANT_UP) : OWN_BIRD(DIVE_SLANT_DOWN);
        sprite = player->ys == 0 ? OWN_BIRD(DIVE_LEVEL) : sprite;
    } else if (player->mode == MODE_PERCH) {
        sprite = OWN_BIRD(PERCH);
    } else if (player->mode == MODE_HURT || player->mode == MODE_DYING) {
        sprite = player->mode == MODE_HURT ? OWN_BIRD(FLINCH) : OWN_BIRD(ROASTING);
    }
    return looped(sprite, player->anim.frame);
#undef OWN_BIRD
}

Jj2DrawSprite jj2_player_picture(const World *world, const Player *player, int32_t x, int32_t y)
{
    Jj2DrawSprite picture;
    if (player->form == FORM_RABBIT) {
        picture = rabbit(world, player);
    } else if (player->form == FORM_FROG) {
        picture = frog(player);
    } else {
        picture = bird(player);
    }
    picture.mirrored = player->facing < 0 && player->mode != MODE_LEAVING;
    /* The small forms have their feet elsewhere than a rabbit's. */
    picture.on_ground = player->mode == MODE_PERCH ||
                        (player->form == FORM_FROG && player->mode != MODE_MORPH) ||
                        awaits_kiss(player);
    picture.x = x;
    picture.y = picture.on_ground ? y + PLAYER_FEET_PIXELS * gravity_sign(player) : y;
    picture.upside_down = player->is_upside_down;
    return picture;
}
