/* The three probes on the ground, and what being held by them leads to. */
#include "games/romp/sim/toddler/body.h"

enum { FOLLOWED_AT_ONCE = 64, BEYOND_HIT = 16, SLIDE_ON_SLANT = 512 };
enum { CLIMB_REACH = 1033, CLIMB_REACH_CARRYING = 521, CLIMB_FIRST_CLASS_UNDER = 394 };
enum { FULL_RUN_SHARE = 3933, SLIP_DAMAGE = 5 };

typedef struct {
    bool blocked;
    int32_t rise; /* Of the floor at its end. NO_FLOOR if there is none. */
    Hit face;
} Probe;

enum { NO_FLOOR = 4 * WORLD_REACH };

typedef enum { WAY_CLEAR, WAY_HELD, WAY_DEAD_STOP } Way;

static Vec rest_origin(const Body *body)
{
    return vec_at_height(body->player->position,
                         body->toddler->floor_y - body->model->rig->root_height);
}

static bool probe_boxes(const Body *body, Vec from, Vec to, Probe *probe)
{
    const Nearby *nearby = &body->nearby;
    int32_t floor_y = body->toddler->floor_y;
    for (int32_t i = 0; i < nearby->count; i++) {
        const Prop *prop = &nearby->assets->props[nearby->props[i]];
        PropTransform transform = romp_prop_transform(nearby->state, prop);
        for (const Box *box = prop->model.boxes; box < prop->model.boxes + prop->model.box_count;
             box++) {
            int32_t y = int_clamp(romp_prop_to_world(&transform, romp_box_centre(*box)).y,
                                  from.y + body->top, floor_y - FOLLOWED_AT_ONCE);
            Hit hit;
            Hit other;
            if (!romp_box_line(*box, &transform, vec_at_height(from, y), vec_at_height(to, y),
                               &hit) ||
                normal_is_floor(hit.normal) ||
                romp_grid_line(&nearby->assets->level, vec_at_height(from, y), hit.point, &other)) {
                continue;
            }
            Vec inside = vec_sub(hit.point, romp_vec_resize(vec_level(hit.normal), BEYOND_HIT));
            bool has_top = romp_box_line(
                *box, &transform, vec_raised(inside, 2 * prop->model.radius + 1), inside, &other);
            hit.prop = nearby->props[i];
            *probe = (Probe){true, has_top ? floor_y - other.point.y : NO_FLOOR, hit};
            return true;
        }
    }
    return false;
}

static Probe run_probe(const Body *body, Vec reach)
{
    const RompLevel *level = &body->world->assets->level;
    Vec from = rest_origin(body);
    Vec to = vec_add(from, reach);
    Probe probe = {.face = {.point = to, .normal = romp_vec_unit(vec_negate(reach)), .prop = NONE}};
    if (probe_boxes(body, from, to, &probe)) {
        return probe;
    }
    int32_t top = from.y + body->top;
    GridSpot spot = romp_grid_query(level, vec_at_height(to, top));
    probe.rise = spot.span ? body->toddler->floor_y - spot.floor : NO_FLOOR;
    if (probe.rise < FOLLOWED_AT_ONCE) {
        return probe;
    }
    int32_t y = spot.span && spot.floor > top
                    ? spot.floor + int_min(FOLLOWED_AT_ONCE, probe.rise / 2)
                    : top;
    bool met = romp_grid_line(level, vec_at_height(from, y), vec_at_height(to, y), &probe.face);
    probe.blocked = !spot.span || (met && !normal_is_floor(probe.face.normal));
    return probe;
}

/* Runs the three probes. `holder` gets the one that is blocked, the middle one before the others.
 */
static Way probe_way(const Body *body, Vec direction, int32_t step_length, Probe *holder)
{
    Probe middle = run_probe(body, body_probe_reach(body, direction, 0, step_length));
    Probe left = run_probe(body, body_probe_reach(body, direction, -1, step_length));
    Probe right = run_probe(body, body_probe_reach(body, direction, 1, step_length));
    if (!middle.blocked) {
        *holder = left.blocked ? left : right;
        if (left.blocked && right.blocked) {
            return WAY_DEAD_STOP;
        }
        return holder->blocked ? WAY_HELD : WAY_CLEAR;
    }
    *holder = middle;
    bool side_is_higher =
        (left.blocked && left.rise > middle.rise) || (right.blocked && right.rise > middle.rise);
    return side_is_higher ? WAY_DEAD_STOP : WAY_HELD;
}

void romp_ground_shift(Body *body, Vec move)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    int32_t root_height = body->model->rig->root_height;
    Vec to = vec_add(rest_origin(body), move);
    Floor floor_below = romp_nearby_floor(&body->nearby, vec_raised(to, romp_vec_length(move)));
    if (!floor_below.found || floor_below.y <= to.y - CELL) {
        floor_below = romp_nearby_floor(&body->nearby, to);
    }
    int32_t drop = floor_below.y - toddler->floor_y;
    bool falls = drop > STEP_LIMIT + (floor_below.sloped ? 3 * romp_vec_length(move) : 0);
    /* However low a pose sinks, the origin stays above the floor. */
    int32_t height = int_max(root_height - player->animator.root.y, 1);
    to.y = falls ? player->position.y : floor_below.y - height;
    /* Going over and then down, so that stepping off a kerb does not cut its corner. */
    Vec across = vec_at_height(to, int_min(to.y, player->position.y));
    if (!floor_below.found || !romp_body_can_reach(body, across)) {
        if (!vec_is_zero(move)) {
            romp_ground_shift(body, VEC_ZERO);
        }
        return;
    }
    player->position = to;
    if (falls) {
        romp_air_fall(body);
    } else {
        romp_body_stand_on(body, floor_below);
    }
}

/* Whether there is room to go up, over the edge and down onto the ledge. */
static bool find_ledge(Body *body, const Probe *holder, Vec *landing)
{
    int32_t root_height = body->model->rig->root_height;
    Vec inward = romp_vec_unit(vec_level(vec_negate(holder->face.normal)));
    int32_t ledge_y = body->toddler->floor_y - holder->rise;
    Vec above = vec_at_height(body->player->position, ledge_y - root_height);
    for (int32_t inset = body->half_width; inset >= BEYOND_HIT; inset /= 2) {
        Vec over =
            vec_at_height(vec_add(holder->face.point, vec_scale(inward, inset, UNIT)), above.y);
        Floor floor_below = romp_nearby_floor(&body->nearby, over);
        Hit hit;
        bool hindered = romp_nearby_line(&body->nearby, body->player->position, above, &hit) ||
                        romp_nearby_line(&body->nearby, above, over, &hit) ||
                        romp_nearby_line(&body->nearby, over, vec_raised(over, -body->top), &hit);
        hindered = hindered &&
                   (hit.prop == NONE || !prop_is_pickup(&body->world->assets->props[hit.prop]));
        if (!hindered && floor_below.found && int_abs(floor_below.y - ledge_y) < STEP_LIMIT / 2) {
            *landing = vec_at_height(over, floor_below.y);
            return true;
        }
    }
    return false;
}

static bool begin_climb(Body *body, const Probe *holder)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    int32_t prop = holder->face.prop;
    if (holder->rise > (player->carrying == NONE ? CLIMB_REACH : CLIMB_REACH_CARRYING) ||
        (prop != NONE && !(body->world->assets->props[prop].placed->flags & PLACED_CLIMBABLE)) ||
        !find_ledge(body, holder, &toddler->climb_to)) {
        return false;
    }
    Vec normal = vec_level(holder->face.normal);
    Vec square_on = vec_add(holder->face.point, romp_vec_resize(normal, body->half_width));
    if (romp_body_can_reach(body, vec_at_height(square_on, player->position.y))) {
        player->position = vec_at_height(square_on, player->position.y);
    }
    player->heading = romp_angle_bearing(-normal.x, -normal.z);
    toddler->climb_from = vec_at_height(player->position, toddler->floor_y);
    toddler->speed = 0;
    int32_t size =
        int_max(holder->rise - CLIMB_FIRST_CLASS_UNDER + CLIMB_CLASS_STEP, 0) / CLIMB_CLASS_STEP;
    romp_body_begin(body, ACTION_CLIMB, (Pose)(POSE_CLIMB + int_min(size, CLIMB_CLASSES - 1)));
    return true;
}

/* If something has held him back on the way, he lets go. */
static void end_climb(Body *body)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    Vec end = vec_raised(toddler->climb_to, body->model->rig->root_height);
    Vec corner = vec_at_height(player->position, end.y);
    player->animator.root = player->animator.root_at_frame_start = VEC_ZERO;
    if (romp_body_can_reach(body, corner)) {
        player->position = corner;
    }
    if (!romp_body_can_reach(body, end)) {
        romp_air_fall(body);
        return;
    }
    player->position = end;
    toddler->floor_y = toddler->climb_to.y;
    toddler->action = ACTION_STAND;
    romp_ground_shift(body, VEC_ZERO);
}

/* The clip's root motion is stretched to end exactly on the ledge. */
void romp_ground_climb(Body *body)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    Animator *animator = &player->animator;
    int32_t root_height = body->model->rig->root_height;
    if (body->animated.ended != NONE) {
        end_climb(body);
        return;
    }
    Vec reach = romp_animator_pose_reach(body->model, animator->base.pose);
    Vec whole = vec_sub(toddler->climb_to, toddler->climb_from);
    Vec part =
        vec_scale(whole, int_clamp(animator->root.z, 0, int_max(reach.z, 0)), int_max(reach.z, 1));
    part.y = vec_scale(whole, int_clamp(-animator->root.y, 0, int_max(-reach.y, 0)),
                       int_max(-reach.y, 1))
                 .y;
    Vec next = vec_raised(vec_add(toddler->climb_from, part), root_height);
    if (romp_body_can_reach(body, next)) {
        player->position = next;
    }
}

static void take_step(Body *body, Vec direction, bool starting)
{
    Toddler *toddler = body->toddler;
    const Surface *surface = &body->world->assets->level.surfaces[body->player->surface];
    bool running = toddler->speed > FASTEST_WALK;
    if (running && !starting && (surface->flags & SURFACE_SLIPPERY)) {
        romp_world_hurt(body->world, body->player, SLIP_DAMAGE);
        romp_world_sound(body->world, SOUND_BUMP);
        romp_body_begin(body, ACTION_SLIP, POSE_SLIP);
        return;
    }
    toddler->action = ACTION_MOVE;
    romp_animator_keep(&body->player->animator, running ? POSE_RUN : POSE_WALK);
    romp_ground_shift(body, starting ? VEC_ZERO
                                     : romp_vec_resize(direction, toddler->speed * FRAME_TIME));
}

static bool slide(Body *body, Vec direction, Vec normal, bool starting)
{
    bool slippery =
        body->world->assets->level.surfaces[body->player->surface].flags & SURFACE_SLIPPERY;
    Vec along = romp_vec_unit(slippery ? romp_vec_reflect(direction, normal)
                                       : romp_vec_along_surface(direction, normal));
    Probe holder;
    Way way = probe_way(body, along, body->toddler->speed * FRAME_TIME, &holder);
    int32_t slant = slant_between(along, holder.face.normal);
    bool goes =
        way == WAY_CLEAR || (way == WAY_HELD && slant >= SLIDE_ON_SLANT && slant <= QUARTER_TURN);
    if (goes) {
        take_step(body, along, starting);
    }
    return goes;
}

void romp_ground_walk(Body *body, bool starting)
{
    Toddler *toddler = body->toddler;
    const RompAssets *assets = body->world->assets;
    Vec direction = romp_vec_facing(body->player->heading);
    Probe holder;
    Way way = probe_way(body, direction, toddler->speed * FRAME_TIME, &holder);
    toddler->touching = way == WAY_CLEAR ? NONE : holder.face.prop;
    int32_t slant = slant_between(direction, holder.face.normal);
    /* A side probe may brush a face that he is not heading into. */
    if (way == WAY_CLEAR || (way == WAY_HELD && slant >= QUARTER_TURN)) {
        romp_thing_touch(body->world, body->player, toddler->touching);
        toddler->has_bumped = false;
        take_step(body, direction, starting);
        return;
    }
    if (romp_thing_touch(body->world, body->player, toddler->touching)) {
        return;
    }
    /* He tries to climb a face that he meets head-on, and to slide along any other. */
    if (way == WAY_HELD && slant < HEAD_ON_SLANT) {
        if (begin_climb(body, &holder)) {
            return;
        }
    } else if (way == WAY_HELD) {
        Vec normal = romp_vec_unit(vec_level(holder.face.normal));
        if (slide(body, direction, normal, starting)) {
            return;
        }
    }
    bool full_run = !starting && toddler->speed > assets->info->run_factor * FULL_RUN_SHARE / UNIT;
    bool portable =
        toddler->touching != NONE && assets->props[toddler->touching].placed->kind == PLACED_TOY;
    if (full_run && !portable && !toddler->has_bumped) {
        toddler->has_bumped = true;
        romp_world_sound(body->world, SOUND_BUMP);
        romp_body_begin(body, ACTION_BUMP, POSE_BUMP);
    } else {
        toddler->action = ACTION_STAND;
        romp_animator_keep(&body->player->animator, POSE_IDLE);
    }
}
