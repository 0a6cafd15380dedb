#include "games/romp/view/scene.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/toys.h"
#include "games/romp/view/ghost.h"

#include <math.h>
#include <stdlib.h>

enum { PICKUP_TURN_A_FRAME = 56, PICKUP_BOB = 50, TAKEN_FRAMES = 12, TAKEN_RISE = 900 };
enum { PIECE_OVER_DOOR = 560, PIECE_OVER_HIPS = 1150 };
enum { SHADOW_STRENGTH = 104, SHADOW_FADE_HEIGHT = 6 * CELL, JUMP_DISTANCE = 2 * CELL };

/* In drawing order. Shadows fall on the first layer only. */
typedef enum { LAYER_SURROUNDINGS, LAYER_FIGURES, LAYER_PLAYERS, LAYER_GHOST } Layer;

typedef struct SceneItem {
    const CachedMesh *cached;
    Transform to_view;
    double distance_squared;
    Layer layer;
    size_t order;
    CutModel cut;
} Item;

typedef struct SceneShadow {
    Point centre; /* In view space. */
    double radius;
    uint32_t strength;
} Shadow;

typedef struct {
    SceneRenderer *renderer;
    const RompAssets *assets;
    const SceneRequest *request;
} Composer;

static Transform transform_of(const Matrix *rotation, Vec offset)
{
    Transform t = {.offset = point_of(offset)};
    for (int i = 0; i < 3; i++) {
        t.rows[i] = point_scale(point_of(rotation->rows[i]), 1.0 / UNIT);
    }
    return t;
}

static Transform standing_at(Point position, double heading, double scale)
{
    double sine = romp_heading_sin(heading) * scale;
    double cosine = romp_heading_cos(heading) * scale;
    return (Transform){{{cosine, 0, sine}, {0, scale, 0}, {-sine, 0, cosine}}, position};
}

static void add_mesh(const Composer *c, const RompLevel *set, int32_t mesh,
                     const Transform *to_world, Layer layer)
{
    SceneRenderer *renderer = c->renderer;
    if (mesh == NONE) {
        return;
    }
    Item item = {
        .cached = (set == &c->assets->cast ? renderer->cast_meshes : renderer->level_meshes) + mesh,
        .to_view = transform_combine(&c->request->view_camera.to_view, to_world),
        .layer = layer,
        .order = renderer->meshes.count};
    Point centre = transform_apply(&item.to_view, item.cached->centre);
    item.distance_squared = point_dot(centre, centre);
    if (!raster_sees(&renderer->raster, centre, item.cached->radius)) {
        return;
    }
    /* Scenery is in the rooms that hold all of it, and anything else in those of its middle. */
    Box bounds = set->meshes[mesh].is_scenery
                     ? item.cached->bounds
                     : romp_box_around(vec_of(transform_apply(to_world, item.cached->centre)), 0);
    if (romp_portals_show(&renderer->portals, bounds, centre, item.cached->radius)) {
        ARRAY_PUSH(&renderer->meshes, item);
    }
}

static void add_shadow(const Composer *c, Point above, double radius, int32_t except)
{
    const Transform *to_view = &c->request->view_camera.to_view;
    Vec point = {(int32_t)above.x, (int32_t)above.y, (int32_t)above.z};
    Point in_view = transform_apply(to_view, above);
    if (!raster_sees(&c->renderer->raster, in_view, SHADOW_FADE_HEIGHT) ||
        !romp_portals_show(&c->renderer->portals, romp_box_around(point, 0), in_view,
                           SHADOW_FADE_HEIGHT)) {
        return;
    }
    Nearby nearby;
    romp_nearby_gather(&nearby, c->assets, c->request->when.current, point, 2 * SHADOW_FADE_HEIGHT,
                       FILTER_SOLIDS, except);
    Floor floor = romp_nearby_floor(&nearby, point);
    double faintness = fmin(fmax(floor.y - above.y, 0) / SHADOW_FADE_HEIGHT, 1);
    Shadow shadow = {transform_apply(to_view, (Point){above.x, floor.y, above.z}), radius,
                     (uint32_t)(SHADOW_STRENGTH * (1 - faintness / 2))};
    if (floor.found) {
        ARRAY_PUSH(&c->renderer->shadows, shadow);
    }
}

/* `hips` places the root joint. With no animators the rig is at rest. */
static void add_rig(const Composer *c, const Model *model, const Animator *from, const Animator *to,
                    double share, const Transform *hips, Layer layer)
{
    Quat earlier[RIG_CHANNELS] = {{0}};
    Quat rotations[RIG_CHANNELS] = {{0}};
    if (to) {
        romp_animator_rotations(from, model, earlier);
        romp_animator_rotations(to, model, rotations);
        for (int i = 0; i < RIG_CHANNELS; i++) {
            rotations[i] = romp_quat_blend(earlier[i], rotations[i], (int32_t)(share * UNIT));
        }
    }
    Joint joints[RIG_MAX_PARTS];
    romp_animator_joints(model, rotations, joints);
    for (int32_t i = 0; i < model->rig->part_count; i++) {
        Transform joint = transform_of(&joints[i].rotation, joints[i].position);
        Transform to_world = transform_combine(hips, &joint);
        add_mesh(c, model->set, model->set->parts[model->rig->first_part + i].mesh, &to_world,
                 layer);
    }
}

/* Nothing glides across a jump, such as the one back to a checkpoint. */
static Transform between(Vec from, int32_t from_heading, Vec to, int32_t to_heading, double share)
{
    if (romp_vec_length(vec_sub(to, from)) > JUMP_DISTANCE) {
        share = 1;
    }
    return standing_at(point_mix(point_of(from), point_of(to), share),
                       from_heading + romp_angle_difference(to_heading, from_heading) * share, 1);
}

static void add_figure(const Composer *c, const Model *model, const Player *before,
                       const Player *now, Layer layer)
{
    double share = c->request->when.share;
    Transform hips = between(before->position, before->heading, now->position, now->heading, share);
    /* In a cheer the world stands still, so the hop is only drawn. */
    if (now->animator.base.pose == POSE_CHEER) {
        hips.offset.y +=
            before->animator.root.y + (now->animator.root.y - before->animator.root.y) * share;
    }
    add_rig(c, model, &before->animator, &now->animator, share, &hips, layer);
}

/* How far into their last frame the things are shown. Under the float controller they step less
 * often than the state does, and this runs a little past 1. */
static double share_of_frame(const Composer *c)
{
    Instant when = c->request->when;
    return (when.current->frame_parts + when.share * c->assets->rules.tick_parts) / FRAME_PARTS;
}

/* A puzzle piece, which turns and bobs. */
static void add_piece_over(const Composer *c, Point place, double height)
{
    const RompState *state = c->request->when.current;
    double frames =
        state->frames % FULL_TURN + (state->phase == PHASE_PLAY ? share_of_frame(c) : 0);
    double turn = frames * PICKUP_TURN_A_FRAME;
    place.y -= height + PICKUP_BOB * romp_heading_sin(2 * turn);
    Transform to_world = standing_at(place, turn, 1);
    add_mesh(c, &c->assets->cast, romp_stock_model(c->assets, STOCK_PIECE).mesh, &to_world,
             LAYER_FIGURES);
}

static void add_player(const Composer *c, int32_t index)
{
    Instant when = c->request->when;
    const Player *before = &when.previous->players[index];
    const Player *now = &when.current->players[index];
    Transform hips =
        between(before->position, before->heading, now->position, now->heading, when.share);
    add_shadow(c, hips.offset, c->assets->player.bounds.high.x * 1.3, NONE);
    if (index == c->request->followed_player) {
        Point feet = hips.offset;
        feet.y += c->assets->player.rig->root_height;
        romp_cutaway_begin(&c->renderer->cutaway, &c->assets->level, &c->request->view_camera,
                           feet);
    }
    if (index == c->request->hidden_player) {
        return;
    }
    Model model = c->assets->player;
    if (index > 0 && c->assets->info->player_rig == NONE) {
        model = romp_stock_model(c->assets, (Stock)(STOCK_SECOND_CHILD + index - 1));
    }
    add_figure(c, model.rig ? &model : &c->assets->player, before, now, LAYER_PLAYERS);
    if (index == 0 && when.current->notice == NOTICE_PIECE && when.current->notice_frames > 0) {
        add_piece_over(c, hips.offset, PIECE_OVER_HIPS);
    }
}

static void add_ghost(const Composer *c)
{
    Player before;
    Player now;
    romp_player_of_pose(c->assets, c->request->ghost_previous, &before);
    romp_player_of_pose(c->assets, c->request->ghost_current, &now);
    add_figure(c, &c->assets->player, &before, &now, LAYER_GHOST);
}

static void add_pickup(const Composer *c, const Prop *prop, const Thing *thing)
{
    double frames = thing->frames % FULL_TURN + share_of_frame(c);
    double gone =
        thing->phase == THING_TAKEN ? (thing->frames + share_of_frame(c)) / TAKEN_FRAMES : 0;
    if (gone >= 1) {
        return;
    }
    double turn = frames * PICKUP_TURN_A_FRAME * (gone > 0 ? 6 : 1) + prop->thing * 700;
    Point place = point_of(thing->position);
    place.y -= gone > 0 ? TAKEN_RISE * gone : PICKUP_BOB * romp_heading_sin(turn);
    Transform to_world = standing_at(place, turn, 1 - gone * gone);
    add_mesh(c, prop->model.set, prop->model.mesh, &to_world, LAYER_FIGURES);
    add_shadow(c, place, 220 * (1 - gone), NONE);
}

/* Forwards, about its own centre, by as much as it has rolled. */
static Transform spin_of_ball(const Prop *prop, const Thing *ball)
{
    const double turn_per_radius = FULL_TURN / 6.2832;
    double angle = ball->phase == THING_MOVING
                       ? fmod(ball->progress * turn_per_radius / romp_toy_radius(prop), FULL_TURN)
                       : 0;
    double sine = romp_heading_sin(angle);
    double cosine = romp_heading_cos(angle);
    Transform spin = {.rows = {{1, 0, 0}, {0, cosine, sine}, {0, -sine, cosine}}};
    Point centre = point_of(romp_box_centre(prop->model.bounds));
    spin.offset = point_sub(centre, transform_turn(&spin, centre));
    return spin;
}

static Transform place_of_prop(const Composer *c, const Prop *prop)
{
    Instant when = c->request->when;
    const Placement *placed = prop->placed;
    Transform to_world = standing_at(point_of(placed->position), placed->heading, 1);
    if (prop->thing != NONE) {
        const Thing *now = &when.current->things[prop->thing];
        const Thing *before = &when.previous->things[prop->thing];
        to_world = now->phase == THING_CARRIED
                       ? between(before->position, before->heading, now->position, now->heading,
                                 when.share)
                       : between(now->last_position, now->last_heading, now->position, now->heading,
                                 share_of_frame(c));
    }
    if (placement_is_golf_ball(placed)) {
        Transform spin = spin_of_ball(prop, &when.current->things[prop->thing]);
        return transform_combine(&to_world, &spin);
    }
    Matrix tilt = romp_matrix_of_quat(placed->tilt);
    Transform tilted = transform_of(&tilt, VEC_ZERO);
    return transform_combine(&to_world, &tilted);
}

static void add_prop(const Composer *c, int32_t index)
{
    Instant when = c->request->when;
    const Prop *prop = &c->assets->props[index];
    const Model *model = &prop->model;
    if (prop_is_pickup(prop)) {
        add_pickup(c, prop, &when.current->things[prop->thing]);
        return;
    }
    bool is_unearned = prop->placed->needs > when.current->pieces;
    if ((model->mesh == NONE && !model->rig) ||
        (is_unearned && prop->placed->kind == PLACED_FIXTURE)) {
        return;
    }
    Transform to_world = place_of_prop(c, prop);
    if (prop->placed->gives > 0 && !is_unearned &&
        !romp_world_has_won(when.current, prop->level_key)) {
        Vec top = vec_at_height(romp_box_centre(model->bounds), model->bounds.low.y);
        add_piece_over(c, transform_apply(&to_world, point_of(top)), PIECE_OVER_DOOR);
    }
    bool is_figure = prop->placed->kind == PLACED_TOY || prop->placed->kind == PLACED_CHARACTER;
    if (is_figure) {
        add_shadow(c, transform_apply(&to_world, point_of(romp_box_centre(model->bounds))),
                   (model->bounds.high.x - model->bounds.low.x) * 0.7, index);
    }
    Layer layer = is_figure ? LAYER_FIGURES : LAYER_SURROUNDINGS;
    add_mesh(c, model->set, model->mesh, &to_world, layer);
    if (model->rig) {
        const Animator *before =
            prop->animator == NONE ? NULL : &when.previous->animators[prop->animator];
        const Animator *now = before ? &when.current->animators[prop->animator] : NULL;
        double bob = before ? before->root.y + (now->root.y - before->root.y) * when.share : 0;
        to_world.offset.y += bob - model->rig->root_height;
        add_rig(c, model, before, now, when.share, &to_world, layer);
    }
}

static void compose(const Composer *c)
{
    const RompLevel *level = &c->assets->level;
    Transform in_place = TRANSFORM_NONE;
    for (int32_t i = 0; i < level->mesh_count; i++) {
        if (level->meshes[i].is_scenery) {
            add_mesh(c, level, i, &in_place, LAYER_SURROUNDINGS);
        }
    }
    for (int32_t i = 0; i < c->assets->prop_count; i++) {
        add_prop(c, i);
    }
    for (int32_t i = 0; i < c->request->when.current->player_count; i++) {
        add_player(c, i);
    }
    if (c->request->ghost_current) {
        add_ghost(c);
    }
}

static int compare_items(const void *left, const void *right)
{
    const Item *a = left;
    const Item *b = right;
    if (a->distance_squared != b->distance_squared) {
        return a->distance_squared < b->distance_squared ? -1 : 1;
    }
    return a->order < b->order ? -1 : 1;
}

static Colour sky_colour(const void *context, int32_t y)
{
    const Composer *c = context;
    const RasterView *view = &c->renderer->raster.view;
    const Point *rows = c->request->view_camera.to_view.rows;
    double down = (y - view->canvas.height / 2.0) / view->focal_pixels;
    double height = -(rows[2].y + rows[1].y * down) / sqrt(1 + down * down);
    return colour_mix(c->assets->info->sky_horizon, c->assets->info->sky_top,
                      (uint32_t)(fmin(fmax(height * 2.2, 0), 1) * OPAQUE));
}

static void draw_part(SceneRenderer *renderer, const Item *item, bool is_veil)
{
    RasterModel part = romp_cutaway_part(&renderer->cutaway, item->cached, item->cut, is_veil);
    if (item->cached->has_solid && part.face_count > 0) {
        raster_draw(&renderer->raster, &part, &item->to_view, RASTER_SOLID);
    }
}

static void draw_solids(SceneRenderer *renderer, Layer layer)
{
    for (size_t i = 0; i < renderer->meshes.count; i++) {
        if (renderer->meshes.items[i].layer == layer) {
            draw_part(renderer, &renderer->meshes.items[i], false);
        }
    }
}

static void draw_items(SceneRenderer *renderer, const SceneRequest *request)
{
    Raster *raster = &renderer->raster;
    Item *items = renderer->meshes.items;
    size_t count = renderer->meshes.count;
    if (count == 0) {
        return;
    }
    qsort(items, count, sizeof *items, compare_items);
    for (Item *item = items; request->followed_player != NONE && item < items + count; item++) {
        if (item->layer < LAYER_PLAYERS) {
            item->cut = romp_cutaway_sort(&renderer->cutaway, item->cached, &item->to_view);
        }
    }
    draw_solids(renderer, LAYER_SURROUNDINGS);
    const Shadow *shadows = renderer->shadows.items;
    for (size_t i = 0; i < renderer->shadows.count; i++) {
        raster_shadow(raster, shadows[i].centre, shadows[i].radius, shadows[i].strength);
    }
    draw_solids(renderer, LAYER_FIGURES);
    draw_solids(renderer, LAYER_PLAYERS);
    if (romp_cutaway_is_needed(&renderer->cutaway) && raster_begin_fade(raster)) {
        for (const Item *item = items; item < items + count; item++) {
            draw_part(renderer, item, true);
        }
        romp_cutaway_end_fade(&renderer->cutaway, raster);
    }
    /* What is see-through goes last, from far to near. */
    while (count > 0) {
        const Item *item = &items[--count];
        if (item->layer != LAYER_GHOST && item->cached->has_blended) {
            raster_draw(raster, &item->cached->model, &item->to_view, RASTER_BLENDED);
        }
    }
    if (request->ghost_current && raster_begin_fade(raster)) {
        draw_solids(renderer, LAYER_GHOST);
        raster_end_fade(raster, OPAQUE / 2);
    }
}

void romp_scene_draw(SceneRenderer *renderer, const SceneRequest *request, Canvas *canvas)
{
    const Composer composer = {renderer, renderer->assets, request};
    const RasterView view = {.canvas = *canvas,
                             .focal_pixels = request->view_camera.focal_pixels,
                             .smooth = request->smooth,
                             .thread_count = request->thread_count,
                             .backdrop = sky_colour,
                             .context = &composer};
    if (canvas->width < RASTER_LEAST_WIDTH || !raster_begin(&renderer->raster, &view)) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height},
                    renderer->assets->info->sky_horizon, OPAQUE);
        return;
    }
    renderer->meshes.count = renderer->shadows.count = 0;
    renderer->cutaway.hidden_spots = 0;
    renderer->cutaway.has_close_faces = false;
    romp_portals_find(&renderer->portals, renderer->assets, request->when.current,
                      &request->view_camera, request->followed_player, canvas);
    compose(&composer);
    draw_items(renderer, request);
    raster_paint(&renderer->raster);
}

void romp_scene_free(SceneRenderer *renderer)
{
    raster_free(&renderer->raster);
    romp_cutaway_free(&renderer->cutaway);
    ARRAY_FREE(&renderer->meshes);
    ARRAY_FREE(&renderer->shadows);
}
