#include "games/jj2/sim/player/body.h"

#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/match/player_collision.h"

enum {
    /* Fitted: a blocked sideways move is lifted on top if that takes less than this. */
    LIFT_LIMIT = 20 * FIX_ONE,
    /* Fitted: falling, he gets under a corner that catches this much of his head. Share1.j2m finds
     * its hidden passage with 16 to 22. */
    FALLING_DUCK_PIXELS = 18,
    /* The rest is a guess, and matters only on ragged masks. A lift of more than SLOPE_STEP_PIXELS
     * must lead on to FOOTHOLD_PIXELS of ground, or any uneven wall could be walked up. */
    SLOPE_STEP_PIXELS = 2,
    FOOTHOLD_PIXELS = 8,
    /* Rising, a corner that catches no more of his head than this lets him by. */
    DUCK_PIXELS = 6,
    SLIP_PIXELS = 4,
    /* A rising platform still catches feet that it has just passed. */
    CATCH_PIXELS = 10,
    MAX_NEAR_SOLIDS = 16,
    NEAR_MARGIN_PIXELS = 64,
};

typedef struct {
    SolidBox solid;
    Actor *actor;
    const Player *bearer; /* In place of an actor, for a head. */
} NearSolid;

typedef struct {
    World *world;
    Player *player;
    Shape shape;
    NearSolid near[MAX_NEAR_SOLIDS];
    size_t near_count;
    /* One who is upside down moves by the same rules in a mirror image of the level, whose row y
     * is the level's `mirror` - 1 - y. For anyone else this is 0. */
    int32_t mirror;
} Mover;

/* Turns a box of the mover's into the level's, and back. */
static Box in_level(const Mover *mover, Box box)
{
    if (mover->mirror == 0) {
        return box;
    }
    return (Box){box.left, mover->mirror - 1 - box.bottom, box.right, mover->mirror - 1 - box.top};
}

static bool meets_mask(const Mover *mover, Box box)
{
    return jj2_terrain_blocks(&mover->world->terrain, in_level(mover, box));
}

/* A one-way mask bears weight only from above. */
static bool stands_on_one_way(const Mover *mover, Box box)
{
    return mover->mirror == 0 &&
           jj2_terrain_has_one_way(&mover->world->terrain, box.left, box.right, box.bottom + 1);
}

static bool stands_on_mask(const Mover *mover, Box box)
{
    int32_t below = box.bottom + 1;
    if (mover->mirror != 0) {
        return meets_mask(mover, (Box){box.left, below, box.right, below});
    }
    return jj2_terrain_has_floor(&mover->world->terrain, box.left, box.right, below);
}

/* Done once before he moves, and once after. */
static void mirror_player(const Mover *mover)
{
    if (mover->mirror != 0) {
        int64_t y = (int64_t)mover->mirror * FIX_ONE - mover->player->y;
        mover->player->y = y < 0 ? 0 : (Fix)(y < POSITION_MAX ? y : POSITION_MAX);
    }
}

/* The mirror lies at his own height, so that his image has a place that a position can hold. */
static void begin_move(Mover *mover, World *world, Player *player)
{
    mover->world = world;
    mover->player = player;
    mover->shape = jj2_body_shape(world->rules, player);
    mover->near_count = 0;
    mover->mirror = player->is_upside_down ? 2 * int_max(fix_floor(player->y), TILE) : 0;
    mirror_player(mover);
}

/* False if it is no obstacle to this mover. */
static bool find_solid(const Mover *mover, NearSolid *near)
{
    if (!jj2_actor_solid(mover->world, near->actor, &near->solid)) {
        return false;
    }
    if (mover->mirror != 0) {
        Box image = in_level(mover, solid_pixels(&near->solid));
        near->solid.top = image.top;
        near->solid.bottom = image.bottom;
        return !near->solid.one_way;
    }
    return true;
}

static bool spans(const Mover *mover, const SolidBox *solid, Fix x)
{
    Fix half_width = fix_from_int(mover->shape.half_width);
    return solid->left - x < half_width && x - solid->right < half_width;
}

static bool overlaps(const Mover *mover, const SolidBox *solid, Fix x, Fix y)
{
    Box box = box_at(mover->shape, x, y);
    return !solid->one_way && spans(mover, solid, x) && box.bottom >= solid->top &&
           box.top <= solid->bottom;
}

static void add_heads(Mover *mover, Box around)
{
    FOR_EACH_PLAYER (bearer, mover->world->state) {
        NearSolid near = {.bearer = bearer};
        if (mover->near_count < MAX_NEAR_SOLIDS &&
            jj2_head_solid(mover->world, mover->player, bearer, &near.solid) &&
            boxes_overlap(around, solid_pixels(&near.solid))) {
            mover->near[mover->near_count++] = near;
        }
    }
}

/* A thing that he is already inside is left out, so that he can walk free of it. */
static void open_mover(Mover *mover, World *world, Player *player)
{
    begin_move(mover, world, player);
    Box around = box_grown(box_at(mover->shape, player->x, player->y), NEAR_MARGIN_PIXELS);
    for (size_t i = 0; i < world->solid_count && mover->near_count < MAX_NEAR_SOLIDS; i++) {
        NearSolid *near = &mover->near[mover->near_count];
        near->actor = &world->state->actors[world->solids[i]];
        if (find_solid(mover, near) && boxes_overlap(around, solid_pixels(&near->solid)) &&
            !overlaps(mover, &near->solid, player->x, player->y)) {
            mover->near_count++;
        }
    }
    if (world->assets->match_rules.stacking && !player->is_upside_down) {
        add_heads(mover, around);
    }
}

static const NearSolid *solid_in_way(const Mover *mover, Fix x, Fix y)
{
    for (const NearSolid *near = mover->near; near < mover->near + mover->near_count; near++) {
        if (overlaps(mover, &near->solid, x, y)) {
            return near;
        }
    }
    return NULL;
}

static bool is_blocked(const Mover *mover, Fix x, Fix y)
{
    return meets_mask(mover, box_at(mover->shape, x, y)) || solid_in_way(mover, x, y);
}

static void mount(const Mover *mover, const NearSolid *near)
{
    Player *player = mover->player;
    if (near->actor) {
        player->riding = actor_number(mover->world, near->actor);
    } else {
        player->standing_on = (uint8_t)(player_index(mover->world->state, near->bearer) + 1);
        player->bearer_x = near->bearer->x;
    }
}

/* Whether he would stand at this height, which is a whole pixel. Mounts whatever bears him. */
static bool finds_floor(const Mover *mover, Fix y)
{
    Player *player = mover->player;
    Box box = box_at(mover->shape, player->x, y);
    if (stands_on_mask(mover, box)) {
        return true;
    }
    for (const NearSolid *near = mover->near; near < mover->near + mover->near_count; near++) {
        if (near->solid.top == box.bottom + 1 && spans(mover, &near->solid, player->x)) {
            mount(mover, near);
            return true;
        }
    }
    return false;
}

static Fix pixel_above(Fix y)
{
    return fix_from_int(pixel_ceiling(y) - 1);
}

static Fix pixel_below(Fix y)
{
    return position_of_pixel(fix_floor(y) + 1);
}

static bool has_foothold(const Mover *mover, Fix x, int32_t direction, Fix lifted_y)
{
    Fix ahead = shifted(x, direction * FOOTHOLD_PIXELS * FIX_ONE);
    for (Fix y = lifted_y; y >= 0 && mover->player->y - y < LIFT_LIMIT; y -= FIX_ONE) {
        if (!is_blocked(mover, ahead, y)) {
            return true;
        }
    }
    return false;
}

static bool lift_over(const Mover *mover, Fix x, int32_t direction)
{
    Player *player = mover->player;
    for (Fix y = pixel_above(player->y);
         y >= 0 && player->y - y < LIFT_LIMIT && !is_blocked(mover, player->x, y); y -= FIX_ONE) {
        if (!is_blocked(mover, x, y)) {
            if (player->y - y > SLOPE_STEP_PIXELS * FIX_ONE &&
                !has_foothold(mover, x, direction, y)) {
                return false;
            }
            player->y = y;
            return true;
        }
    }
    return false;
}

static bool duck_under(const Mover *mover, Fix x)
{
    Player *player = mover->player;
    Fix y = player->y;
    int32_t most = player->ys > 0 ? FALLING_DUCK_PIXELS : DUCK_PIXELS;
    for (int32_t i = 0; i < most && !player->grounded; i++) {
        y = pixel_below(y);
        if (is_blocked(mover, player->x, y)) {
            return false;
        }
        if (!is_blocked(mover, x, y)) {
            player->y = y;
            return true;
        }
    }
    return false;
}

/* A one-way slope is no obstacle, so walking up one has to be looked for. */
static void follow_one_way_up(const Mover *mover)
{
    Player *player = mover->player;
    for (int32_t rise = SLOPE_STEP_PIXELS; rise > 0; rise--) {
        Fix y = shifted(player->y, -rise * FIX_ONE);
        Box box = box_at(mover->shape, player->x, y);
        if (stands_on_one_way(mover, box) && !is_blocked(mover, player->x, y)) {
            player->y = y;
            return;
        }
    }
}

/* Closes the last fraction of a pixel to a solid actor, which he may shove on first. */
static void lean_on(Mover *mover, const NearSolid *near, int32_t direction, bool pushes)
{
    Player *player = mover->player;
    Fix shoved = pushes ? jj2_actor_shove(mover->world, near->actor, direction) : 0;
    Fix face_x = direction > 0 ? near->solid.left : near->solid.right;
    Fix x = shifted(face_x, shoved - direction * fix_from_int(mover->shape.half_width));
    if (!meets_mask(mover, box_at(mover->shape, x, player->y))) {
        player->x = x;
    }
}

static Fix within_scroll_limit(const Mover *mover, Fix x)
{
    const Player *player = mover->player;
    if (player->limit_width == 0) {
        return x;
    }
    Fix left = tile_point(player->limit_left, mover->shape.half_width);
    Fix right = tile_point(player->limit_left + player->limit_width, -mover->shape.half_width);
    return int_clamp(x, int_min(left, player->x), int_max(right, player->x));
}

static bool is_clear_to(const Mover *mover, Fix x, Fix y)
{
    const Player *player = mover->player;
    Box path =
        box_around_both(box_at(mover->shape, player->x, player->y), box_at(mover->shape, x, y));
    return mover->near_count == 0 &&
           jj2_terrain_is_open(&mover->world->terrain, in_level(mover, path));
}

/* False if something stopped him. */
static bool move_sideways(Mover *mover, Fix dx, bool pushes)
{
    Player *player = mover->player;
    Fix wanted = shifted(player->x, dx);
    Fix target = within_scroll_limit(mover, wanted);
    int32_t direction = int_sign(dx);
    if (dx != 0 && is_clear_to(mover, target, player->y)) {
        player->x = target;
    }
    while (player->x != target) {
        Fix x = direction > 0 ? int_min(target, pixel_below(player->x))
                              : int_max(target, pixel_above(player->x));
        if (is_blocked(mover, x, player->y) && !lift_over(mover, x, direction) &&
            !duck_under(mover, x)) {
            const NearSolid *near = solid_in_way(mover, x, player->y);
            if (near) {
                lean_on(mover, near, direction, pushes && player->grounded);
            }
            return false;
        }
        player->x = x;
        if (player->grounded) {
            follow_one_way_up(mover);
        }
    }
    return target == wanted;
}

/* Lowers him towards `target`. True if he comes to stand on the way. */
static bool descend(const Mover *mover, Fix target)
{
    Player *player = mover->player;
    do {
        if (player->y % FIX_ONE == 0 && finds_floor(mover, player->y)) {
            return true;
        }
        if (target - player->y > 2 * FIX_ONE && is_clear_to(mover, player->x, target)) {
            player->y = target;
        }
        player->y = int_min(target, pixel_below(player->y));
    } while (player->y < target);
    return false;
}

static bool keep_to_ground(const Mover *mover, Fix dx)
{
    Player *player = mover->player;
    Fix start = player->y;
    int32_t reach = pixel_ceiling(int_abs(dx)) + SLOPE_STEP_PIXELS;
    if (descend(mover, shifted(start, fix_from_int(reach + 1)))) {
        return true;
    }
    player->y = start;
    return false;
}

static bool catch_on_platform(const Mover *mover)
{
    Player *player = mover->player;
    int32_t feet = box_at(mover->shape, player->x, player->y).bottom + 1;
    for (const NearSolid *near = mover->near; near < mover->near + mover->near_count; near++) {
        Fix y = position_of_pixel(near->solid.top - mover->shape.below);
        if (near->solid.one_way && feet > near->solid.top &&
            feet <= near->solid.top + CATCH_PIXELS && spans(mover, &near->solid, player->x) &&
            !is_blocked(mover, player->x, y)) {
            player->y = y;
            return finds_floor(mover, y);
        }
    }
    return false;
}

static bool slip_past(const Mover *mover, Fix y)
{
    Player *player = mover->player;
    for (int32_t i = 2; i < 2 * (SLIP_PIXELS + 1); i++) {
        Fix x = position_of_pixel(fix_round(player->x) + (i % 2 ? i / 2 : -i / 2));
        if (!is_blocked(mover, x, y) && within_scroll_limit(mover, x) == x) {
            player->x = x;
            return true;
        }
    }
    return false;
}

/* The top of the level stops the position but is no ceiling. */
static void ascend(const Mover *mover, Fix target, bool mounts_one_way, MoveResult *bumps)
{
    Player *player = mover->player;
    if (is_clear_to(mover, player->x, target)) {
        player->y = target;
    }
    while (player->y > target) {
        Fix y = int_max(target, pixel_above(player->y));
        if (is_blocked(mover, player->x, y) && !slip_past(mover, y)) {
            bumps->hit_ceiling = true;
            return;
        }
        player->y = y;
        Box box = box_at(mover->shape, player->x, y);
        if (mounts_one_way && y % FIX_ONE == 0 && stands_on_one_way(mover, box)) {
            player->grounded = true;
            return;
        }
    }
}

MoveResult jj2_body_move(World *world, Player *player, BodyMove stride)
{
    Mover mover;
    open_mover(&mover, world, player);
    bool was_grounded = player->grounded;
    player->grounded = was_grounded && stride.dy >= 0;
    MoveResult bumps = {.hit_wall = !move_sideways(&mover, stride.dx, stride.pushes)};
    dismount(player);
    if (stride.dy < 0) {
        ascend(&mover, shifted(player->y, stride.dy), stride.mounts_one_way, &bumps);
    } else {
        player->grounded =
            catch_on_platform(&mover) ||
            (was_grounded && stride.hugs_ground && keep_to_ground(&mover, stride.dx)) ||
            descend(&mover, shifted(player->y, stride.dy));
    }
    mirror_player(&mover);
    bumps.landed = player->grounded && !was_grounded;
    if (bumps.hit_wall) {
        player->xs = 0;
    }
    if (bumps.hit_ceiling || player->grounded) {
        player->ys = player->push = 0;
    }
    return bumps;
}

void jj2_body_ride(World *world, Player *player, Fix dx, Fix dy)
{
    /* With no solid boxes: the one he rides has moved already, and must not stand in his way. */
    Mover mover;
    begin_move(&mover, world, player);
    dy *= gravity_sign(player);
    MoveResult bumps = {0};
    move_sideways(&mover, dx, false);
    if (dy < 0) {
        ascend(&mover, shifted(player->y, dy), false, &bumps);
    } else if (dy > 0) {
        descend(&mover, shifted(player->y, dy));
    }
    mirror_player(&mover);
}
