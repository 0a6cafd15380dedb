#include "games/jj2/sim/player/animation.h"

#include "games/jj2/sim/player/modes.h"

/* All measured, unless marked. */
enum {
    BORED_AFTER_TICKS = 140,
    HANG_TURN_TICKS = 70,
    WALK_UP_TO = FIX(4),
    RUN_UP_TO = FIX(8),
    SLIDE_FROM = FIX(1),
    SLOWEST_STRIDE_TICKS = 12,
    QUARTERS = 4,
    USUAL_FRAME_TICKS = 4, /* Guess */
};

/* Frames last this many quarter ticks; 0 if speed decides, or for the usual. */
static const struct {
    const char *name;
    int32_t frame_quarters;
} anims[ANIM_COUNT] = {
    [ANIM_IDLE] = {"idle", 8 * QUARTERS}, /* Guess */
    [ANIM_BORED] = {"bored", 8 * QUARTERS},
    [ANIM_WALK] = {"walk", 0},
    [ANIM_RUN] = {"run", 0},
    [ANIM_DASH] = {"dash", 0},
    [ANIM_SKID] = {"skid", 4 * QUARTERS},
    [ANIM_SLIDE] = {"slide", 7 * QUARTERS},
    [ANIM_SETTLE] = {"settle", 4 * QUARTERS},
    [ANIM_RISE] = {"rise", 5 * QUARTERS}, /* Guess */
    [ANIM_FALL] = {"fall", 9 * QUARTERS},
    [ANIM_LAND] = {"land", 11},
    [ANIM_DOUBLE_JUMP] = {"double_jump", 4 * QUARTERS},
    [ANIM_SPRING] = {"spring", 0},
    [ANIM_HANG] = {"hang", 8 * QUARTERS},
    [ANIM_HANG_BORED] = {"hang_bored", 8 * QUARTERS},
    [ANIM_HANG_MOVE] = {"hang_move", 6 * QUARTERS}, /* Guess */
    [ANIM_BIRD] = {"fly", 7 * QUARTERS},
    [ANIM_TUBE] = {"tube", 0},
    [ANIM_OF_MODE + MODE_SWIM] = {NULL, 8 * QUARTERS}, /* Guess */
    [ANIM_OF_MODE + MODE_FLY] = {NULL, 8 * QUARTERS},
    [ANIM_OF_MODE + MODE_CHARGE] = {NULL, 7 * QUARTERS},
    [ANIM_OF_MODE + MODE_PERCH] = {NULL, 7 * QUARTERS},
};

const char *jj2_anim_name(const Player *player)
{
    const char *name = anims[player->anim.id].name;
    return name ? name : jj2_player_state_name(player);
}

/* Fitted: the shortest and the longest were measured. */
int32_t jj2_fidget_ticks(const Player *player)
{
    static const int16_t ticks[FIDGET_COUNT] = {216, 216, 216, 104, 136};
    return ticks[player->anim.fidget];
}

static void begin(Animation *anim, Anim id)
{
    /* Each time that he has been bored, the next fidget is another. */
    uint8_t fidget = anim->fidget;
    if (anim->id == ANIM_BORED) {
        fidget = (uint8_t)((fidget + 1) % FIDGET_COUNT);
    }
    *anim = (Animation){.id = (uint8_t)id, .fidget = fidget};
}

void jj2_show_anim(Player *player, Anim anim)
{
    begin(&player->anim, anim);
}

static Anim in_air(const Player *player)
{
    Anim now = player->anim.id;
    if (player->ys > 0) {
        return ANIM_FALL;
    }
    return player->ys < 0 && (now == ANIM_DOUBLE_JUMP || now == ANIM_SPRING) ? now : ANIM_RISE;
}

static Anim standing(const Player *player)
{
    Anim now = player->anim.id;
    int32_t age = player->anim.age_ticks;
    if (player->ticks_since_shot == 0 || holds(player, WARREN_BUTTON_UP)) {
        return ANIM_IDLE;
    }
    switch ((int32_t)now) {
    case ANIM_FALL:
    case ANIM_OF_MODE + MODE_STOMP:
    case ANIM_OF_MODE + MODE_COPTER:
        return player->xs == 0 ? ANIM_LAND : ANIM_SKID;
    case ANIM_LAND:
        return age < LAND_TICKS ? now : ANIM_IDLE;
    case ANIM_SKID:
        if (age >= SKID_TICKS && int_abs(player->xs) >= SLIDE_FROM) {
            return ANIM_SLIDE;
        }
        return age < SKID_TICKS || player->xs != 0 ? now : ANIM_IDLE;
    case ANIM_SLIDE:
        return int_abs(player->xs) >= SLIDE_FROM ? now : ANIM_SETTLE;
    case ANIM_SETTLE:
        return age < SETTLE_TICKS ? now : ANIM_IDLE;
    case ANIM_IDLE:
        return age < BORED_AFTER_TICKS || player->ticks_since_shot < BORED_AFTER_TICKS ? now
                                                                                       : ANIM_BORED;
    case ANIM_BORED:
        return age < jj2_fidget_ticks(player) ? now : ANIM_IDLE;
    default:
        return player->xs != 0 || now == ANIM_WALK ? ANIM_SKID : ANIM_IDLE;
    }
}

static Anim on_ground(const Player *player)
{
    if (steer_x(player) == 0 && player->forced.kind == FORCED_NONE) {
        return standing(player);
    }
    Fix speed = int_abs(player->xs);
    if (speed <= WALK_UP_TO) {
        return ANIM_WALK;
    }
    return speed <= RUN_UP_TO ? ANIM_RUN : ANIM_DASH;
}

static Anim hanging(const Player *player)
{
    Anim now = player->anim.id;
    if (player->xs != 0) {
        return ANIM_HANG_MOVE;
    }
    bool turn_over = player->anim.age_ticks >= HANG_TURN_TICKS;
    if (now == ANIM_HANG) {
        return turn_over ? ANIM_HANG_BORED : now;
    }
    return now == ANIM_HANG_BORED && !turn_over ? now : ANIM_HANG;
}

static Anim choose(const Player *player)
{
    if (player->mode == MODE_VINE || player->mode == MODE_HELD) {
        return hanging(player);
    }
    if (player->mode != MODE_NORMAL) {
        return (Anim)(ANIM_OF_MODE + player->mode);
    }
    if (is_bird(player)) {
        return ANIM_BIRD;
    }
    if (player->ball_ticks > 0) {
        return ANIM_TUBE;
    }
    return player->grounded ? on_ground(player) : in_air(player);
}

static int32_t frame_ticks_by_speed(const Player *player)
{
    enum { FASTEST_SPIN_TICKS = 2, SLOWEST_SPRING_TICKS = 8, SLOWEST_REVUP_TICKS = 7 };
    switch (player->anim.id) {
    case ANIM_WALK:
    case ANIM_RUN:
    case ANIM_DASH:
        return int_max(SLOWEST_STRIDE_TICKS - fix_floor(int_abs(player->xs)), 1);
    case ANIM_SPRING:
        return int_clamp(SLOWEST_STRIDE_TICKS - fix_floor(int_abs(player->ys)), FASTEST_SPIN_TICKS,
                         SLOWEST_SPRING_TICKS);
    case ANIM_OF_MODE + MODE_REVUP:
        return fix_round(fix_lerp(fix_from_int(SLOWEST_REVUP_TICKS),
                                  fix_from_int(FASTEST_SPIN_TICKS), jj2_revup_charge(player)));
    default:
        return USUAL_FRAME_TICKS;
    }
}

static int32_t frame_quarters(const Player *player)
{
    enum { LORI_LAND_QUARTERS = 8 }; /* She has seven frames to fit where the others have five. */
    if (player->anim.id == ANIM_LAND && player->inventory.character == CHARACTER_LORI) {
        return LORI_LAND_QUARTERS;
    }
    int32_t fixed = anims[player->anim.id].frame_quarters;
    return fixed != 0 ? fixed : QUARTERS * frame_ticks_by_speed(player);
}

void jj2_animate(Player *player)
{
    Animation *anim = &player->anim;
    COUNT_UP(anim->age_ticks, UINT16_MAX);
    Anim next = choose(player);
    (void)COUNT_DOWN(player->ball_ticks);
    if (next != anim->id) {
        begin(anim, next);
        return;
    }
    bool holds_last_frame = next == ANIM_SKID && anim->age_ticks >= SKID_TICKS;
    int32_t elapsed = anim->frame_quarter_ticks + QUARTERS;
    int32_t length = frame_quarters(player);
    if (elapsed >= length && !holds_last_frame) {
        anim->frame++;
        elapsed = (elapsed - length) % QUARTERS;
    }
    anim->frame_quarter_ticks = (uint16_t)int_min(elapsed, length);
}
