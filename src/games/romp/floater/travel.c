/* Friction and acceleration: on the ground, in the air and in liquids. */
#include "games/romp/floater/mover.h"

enum { ACCELERATION = 10, FRICTION = 4, STOP_SPEED = 100 * FIX_ONE, AIR_SPEED_CAP = 30 * FIX_ONE };
enum { SINK_SPEED = 60 * FIX_ONE, SWIM_PERCENT = 80, SKIMMING_GRIP_PERCENT = 25 };
enum { SLOWEST = FIX_ONE / 10, SWIM_LIFT = 19 * FIX_ONE };

typedef struct {
    Vec direction; /* FIX_ONE long. */
    Fix speed;
} Wish;

static Wish make_wish(const Mover *mover, Fix ahead, Fix down)
{
    Fix sine = look_sin(mover->floater->yaw);
    Fix cosine = look_cos(mover->floater->yaw);
    Vec wanted = {fix_mul(ahead, sine) + fix_mul(mover->side, cosine), down,
                  fix_mul(ahead, cosine) - fix_mul(mover->side, sine)};
    Fix length = vec_length(wanted);
    return (Wish){vec_scale(wanted, FIX_ONE, int_max(length, 1)),
                  int_min(length, mover->top_speed)};
}

/* `rate` times `speed` for a tick, at some grip. */
static Fix change_in_a_tick(const Mover *mover, int64_t rate, Fix speed, int32_t grip_percent)
{
    return rules_per_tick(mover->rules, rate * speed * grip_percent / 100);
}

static void slow_down(Floater *floater, Fix loss)
{
    Fix speed = vec_length(floater->velocity);
    floater->velocity = vec_scale(floater->velocity, int_max(speed - loss, 0), int_max(speed, 1));
}

static void accelerate(Mover *mover, Wish wish, Fix room, int32_t grip_percent)
{
    Fix gain = int_clamp(room, 0, change_in_a_tick(mover, ACCELERATION, wish.speed, grip_percent));
    mover->floater->velocity =
        vec_add(mover->floater->velocity, vec_scale(wish.direction, gain, FIX_ONE));
}

static Fix speed_along(const Floater *floater, Wish wish)
{
    return (Fix)(vec_dot(floater->velocity, wish.direction) / FIX_ONE);
}

void mover_walk(Mover *mover)
{
    Floater *floater = mover->floater;
    int32_t grip = mover_surface(mover)->grip_percent;
    floater->velocity.y = 0;
    Fix speed = vec_length(floater->velocity);
    if (speed >= SLOWEST) {
        slow_down(floater, change_in_a_tick(mover, FRICTION, int_max(speed, STOP_SPEED), grip));
    }
    Wish wish = make_wish(mover, mover->forward, 0);
    accelerate(mover, wish, wish.speed - speed_along(floater, wish), grip);
    if (vec_length(floater->velocity) < FIX_ONE) {
        floater->velocity = VEC_ZERO;
        return;
    }
    Sweep sweep = hull_sweep(&mover->hull, floater->feet,
                             vec_add(floater->feet, mover_per_tick(mover, floater->velocity)));
    if (sweep.share == FIX_ONE) {
        floater->feet = sweep.end;
    } else {
        mover_step_over(mover);
    }
    mover_stay_down(mover);
}

void mover_fly(Mover *mover)
{
    Wish wish = make_wish(mover, mover->forward, 0);
    accelerate(mover, wish, int_min(wish.speed, AIR_SPEED_CAP) - speed_along(mover->floater, wish),
               mover->floater->skims ? SKIMMING_GRIP_PERCENT : 100);
    mover_slide(mover);
}

static Wish swimming_wish(const Mover *mover)
{
    Fix down = fix_mul(mover->forward, look_sin(mover->floater->pitch));
    if (mover->held & BUTTON_JUMP) {
        down -= mover->top_speed;
    } else if (mover->forward == 0 && mover->side == 0) {
        down += SINK_SPEED;
    } else {
        down -= int_clamp(-2 * down, 0, mover->top_speed);
    }
    Wish wish = make_wish(mover, fix_mul(mover->forward, look_cos(mover->floater->pitch)), down);
    wish.speed = (Fix)((int64_t)wish.speed * SWIM_PERCENT / 100);
    return wish;
}

void mover_swim(Mover *mover)
{
    Floater *floater = mover->floater;
    int32_t grip = floater->on_ground ? mover_surface(mover)->grip_percent : 100;
    Fix speed = vec_length(floater->velocity);
    Fix loss = change_in_a_tick(mover, FRICTION, speed, grip);
    slow_down(floater, speed - loss < SLOWEST ? speed : loss);
    Wish wish = swimming_wish(mover);
    accelerate(mover, wish, wish.speed - vec_length(floater->velocity), grip);

    Vec destination = vec_add(floater->feet, mover_per_tick(mover, floater->velocity));
    Sweep sweep = hull_sweep(&mover->hull, floater->feet, destination);
    if (sweep.share == FIX_ONE) {
        Sweep lifted = hull_sweep(&mover->hull, vec_raised(sweep.end, SWIM_LIFT), sweep.end);
        floater->feet = lifted.starts_inside ? sweep.end : lifted.end;
    } else if (floater->on_ground) {
        mover_step_over(mover);
    } else {
        mover_slide(mover);
    }
}
