/* Friction and acceleration: on the ground, in the air and in liquids. */
#include "games/romp/sim/floater/float_move.h"

enum { ACCELERATION = 10, FRICTION = 4, STOP_SPEED = 100 * FIX_ONE, AIR_SPEED_CAP = 30 * FIX_ONE };
enum { SINK_SPEED = 60 * FIX_ONE, SWIM_PERCENT = 80, SKIMMING_GRIP_PERCENT = 25 };
enum { SLOWEST = FIX_ONE / 10, SWIM_LIFT = 19 * FIX_ONE };

typedef struct {
    Vec direction; /* FIX_ONE long. */
    Fix speed;
} Wish;

static Wish make_wish(const FloatMove *move, Fix ahead, Fix down)
{
    Fix sine = romp_look_sin(move->floater->yaw);
    Fix cosine = romp_look_cos(move->floater->yaw);
    Vec wanted = {fix_mul(ahead, sine) + fix_mul(move->side, cosine), down,
                  fix_mul(ahead, cosine) - fix_mul(move->side, sine)};
    Fix length = romp_vec_length(wanted);
    return (Wish){vec_scale(wanted, FIX_ONE, int_max(length, 1)), int_min(length, move->top_speed)};
}

/* `rate` times `speed` for a tick, at some grip. */
static Fix change_in_a_tick(const FloatMove *move, int64_t rate, Fix speed, int32_t grip_percent)
{
    return rules_per_tick(move->rules, rate * speed * grip_percent / 100);
}

static void slow_down(Floater *floater, Fix loss)
{
    Fix speed = romp_vec_length(floater->velocity);
    floater->velocity = vec_scale(floater->velocity, int_max(speed - loss, 0), int_max(speed, 1));
}

static void accelerate(FloatMove *move, Wish wish, Fix room, int32_t grip_percent)
{
    Fix gain = int_clamp(room, 0, change_in_a_tick(move, ACCELERATION, wish.speed, grip_percent));
    move->floater->velocity =
        vec_add(move->floater->velocity, vec_scale(wish.direction, gain, FIX_ONE));
}

static Fix speed_along(const Floater *floater, Wish wish)
{
    return (Fix)(vec_dot(floater->velocity, wish.direction) / FIX_ONE);
}

void romp_move_walk(FloatMove *move)
{
    Floater *floater = move->floater;
    int32_t grip = move_surface(move)->grip_percent;
    floater->velocity.y = 0;
    Fix speed = romp_vec_length(floater->velocity);
    if (speed >= SLOWEST) {
        slow_down(floater, change_in_a_tick(move, FRICTION, int_max(speed, STOP_SPEED), grip));
    }
    Wish wish = make_wish(move, move->forward, 0);
    accelerate(move, wish, wish.speed - speed_along(floater, wish), grip);
    if (romp_vec_length(floater->velocity) < FIX_ONE) {
        floater->velocity = VEC_ZERO;
        return;
    }
    Sweep sweep = romp_hull_sweep(&move->hull, floater->feet,
                                  vec_add(floater->feet, move_per_tick(move, floater->velocity)));
    if (sweep.share == FIX_ONE) {
        floater->feet = sweep.end;
    } else {
        romp_move_step_over(move);
    }
    romp_move_stay_down(move);
}

void romp_move_fly(FloatMove *move)
{
    Wish wish = make_wish(move, move->forward, 0);
    accelerate(move, wish, int_min(wish.speed, AIR_SPEED_CAP) - speed_along(move->floater, wish),
               move->floater->skims ? SKIMMING_GRIP_PERCENT : 100);
    romp_move_slide(move);
}

static Wish swimming_wish(const FloatMove *move)
{
    Fix down = fix_mul(move->forward, romp_look_sin(move->floater->pitch));
    if (move->held & BUTTON_JUMP) {
        down -= move->top_speed;
    } else if (move->forward == 0 && move->side == 0) {
        down += SINK_SPEED;
    } else {
        down -= int_clamp(-2 * down, 0, move->top_speed);
    }
    Wish wish = make_wish(move, fix_mul(move->forward, romp_look_cos(move->floater->pitch)), down);
    wish.speed = (Fix)((int64_t)wish.speed * SWIM_PERCENT / 100);
    return wish;
}

void romp_move_swim(FloatMove *move)
{
    Floater *floater = move->floater;
    int32_t grip = floater->on_ground ? move_surface(move)->grip_percent : 100;
    Fix speed = romp_vec_length(floater->velocity);
    Fix loss = change_in_a_tick(move, FRICTION, speed, grip);
    slow_down(floater, speed - loss < SLOWEST ? speed : loss);
    Wish wish = swimming_wish(move);
    accelerate(move, wish, wish.speed - romp_vec_length(floater->velocity), grip);

    Vec destination = vec_add(floater->feet, move_per_tick(move, floater->velocity));
    Sweep sweep = romp_hull_sweep(&move->hull, floater->feet, destination);
    if (sweep.share == FIX_ONE) {
        Sweep lifted = romp_hull_sweep(&move->hull, vec_raised(sweep.end, SWIM_LIFT), sweep.end);
        floater->feet = lifted.starts_inside ? sweep.end : lifted.end;
    } else if (floater->on_ground) {
        romp_move_step_over(move);
    } else {
        romp_move_slide(move);
    }
}
