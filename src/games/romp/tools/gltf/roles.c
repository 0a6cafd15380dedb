/* roles.c: what each kind of marked node adds to the level. */
#include "base/text.h"
#include "game_api/options.h"
#include "games/romp/sim/rules.h"
#include "games/romp/tools/gltf/properties.h"
#include "games/romp/tools/gltf/scene.h"

#include <stdlib.h>
#include <string.h>

enum { THING_MAX_METRES = 60, DEGREES_PER_TURN = 360 };

struct Role {
    const char *name;
    void (*build)(Scene *scene, const Role *role, const Node *node, Properties *p);
    int32_t kind; /* A PlacedKind or a ZoneKind. */
    int32_t flags;
    Stock stock; /* What stands in if the node has no mesh. */
};

static int32_t metres(Properties *p, const char *key, double most, double otherwise)
{
    return whole_of(romp_property_number(p, key, -most, most, otherwise) * CELL);
}

static int32_t degrees(Properties *p, const char *key, double otherwise)
{
    return whole_of(
        romp_property_number(p, key, -2 * DEGREES_PER_TURN, 2 * DEGREES_PER_TURN, otherwise) *
        FULL_TURN / DEGREES_PER_TURN);
}

static int32_t percent(Properties *p, const char *key, double most)
{
    return whole_of(romp_property_number(p, key, 0, most, 1) * 100);
}

static int32_t whole_number(Properties *p, const char *key, int32_t most)
{
    double number = romp_property_number(p, key, 0, most, 0);
    if (number != floor(number)) {
        romp_property_refuse(p, "the property '%s' must be a whole number", key);
    }
    return whole_of(number);
}

static TextRef text_ref(Scene *scene, Properties *p, const char *key)
{
    return romp_builder_text(&scene->builder, romp_property_text(p, key));
}

/* A node faces its own -z, which is Blender's +Y. */
static Point facing_of(const Node *node)
{
    return point_unit(transform_turn(&node->to_level, (Point){0, 0, -1}));
}

static int32_t read_surface(Scene *scene, Properties *p)
{
    Surface surface = {.flags = romp_property_flag(p, "slippery", false) ? SURFACE_SLIPPERY : 0};
    surface.flags |= romp_property_flag(p, "wet", false) ? SURFACE_WET : 0;
    surface.flags |= romp_property_flag(p, "soft", false) ? SURFACE_SOFT : 0;
    surface.grip_percent = percent(p, "grip", 1);
    surface.speed_percent = percent(p, "pace", 10);
    surface.jump_percent = percent(p, "spring", 10);
    return romp_builder_surface(&scene->builder, surface);
}

static void build_scenery(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    (void)role;
    bool is_hidden = romp_property_flag(p, "hidden", false);
    int32_t flags = romp_property_flag(p, "shadow", true) ? 0 : FACET_ADMITS_SUN;
    for (size_t i = 0; i < node->facet_count && !is_hidden; i++) {
        Facet facet = node->facets[i];
        facet.flags |= flags;
        ARRAY_PUSH(&scene->scenery, facet);
    }
}

static void build_ground(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    int32_t surface = read_surface(scene, p);
    if (node->facet_count == 0) {
        romp_property_refuse(p, "ground needs a mesh");
    }
    for (const Facet *facet = node->facets; facet < node->facets + node->facet_count; facet++) {
        const Corner *c = facet->corners;
        if (facet->flags & FACET_IS_COATING) {
            continue;
        }
        romp_builder_ground_face(
            &scene->builder,
            (GroundFace){{vec_of(c[0].position), vec_of(c[1].position), vec_of(c[2].position)},
                         surface});
    }
    build_scenery(scene, role, node, p);
}

static Transform frame_of(const Placement *placed)
{
    Matrix turn = romp_matrix_of_heading(-placed->heading);
    Transform frame = {{point_of(turn.rows[0]), point_of(turn.rows[1]), point_of(turn.rows[2])},
                       {0, 0, 0}};
    for (int i = 0; i < 3; i++) {
        frame.rows[i] = point_scale(frame.rows[i], 1.0 / UNIT);
    }
    frame.offset = point_scale(transform_turn(&frame, point_of(placed->position)), -1);
    return frame;
}

/* Around its mesh; or around an empty's cube, which reaches its scale each way. */
static Box bounds_in(const Node *node, const Transform *frame)
{
    Box bounds = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    for (size_t i = 0; i < 3 * node->facet_count; i++) {
        bounds = romp_box_including(
            bounds, vec_of(transform_apply(frame, node->facets[i / 3].corners[i % 3].position)));
    }
    for (int corner = 0; corner < 8 && node->facet_count == 0; corner++) {
        Point place = transform_apply(
            &node->to_level, point_of(romp_box_corner(romp_box_around(VEC_ZERO, 1), corner)));
        bounds = romp_box_including(bounds, vec_of(transform_apply(frame, place)));
    }
    return bounds;
}

static Placement begin_placement(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Vec ahead = vec_of(point_scale(facing_of(node), UNIT));
    Vec position = vec_of(node->to_level.offset);
    if (!romp_box_holds(romp_box_around(VEC_ZERO, WORLD_REACH), position)) {
        romp_property_refuse(p, "it is more than 256 metres from the origin");
    }
    Placement placed = romp_builder_placement((PlacedKind)role->kind, position,
                                              romp_angle_bearing(ahead.x, ahead.z));
    placed.flags = role->flags;
    placed.card = text_ref(scene, p, "says");
    for (int32_t from = 1; from <= PIECES_MAX; from++) {
        char key[16];
        text_format(key, sizeof key, "says_%d", from);
        TextRef text = text_ref(scene, p, key);
        if (text != 0) {
            romp_builder_give_remark(&scene->builder, &placed, (Remark){from, text});
        }
    }
    if (placed.remark_count > 0 && placed.card == 0 && !json_object_get(p->object, "catches")) {
        romp_property_refuse(p, "it needs 'says' too, for before there are any pieces");
    }
    return placed;
}

static void give_box(Scene *scene, const Node *node, Placement *placed, Properties *p)
{
    Transform frame = frame_of(placed);
    Box box = bounds_in(node, &frame);
    Box most = romp_box_around(VEC_ZERO, THING_MAX_METRES * CELL);
    if (!romp_box_holds(most, box.low) || !romp_box_holds(most, box.high)) {
        romp_property_refuse(p, "it reaches more than 60 metres from its own origin");
    }
    romp_builder_give_box(&scene->builder, placed, box);
    placed->surface = read_surface(scene, p);
}

static void add_placement(Scene *scene, const Node *node, const Placement *placed)
{
    BUILDER_ADD(&scene->builder, placements, *placed);
    ARRAY_PUSH(&scene->placement_nodes, node->name);
}

static void build_box(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Placement placed = begin_placement(scene, role, node, p);
    give_box(scene, node, &placed, p);
    placed.flags |= romp_property_flag(p, "climbable", true) ? PLACED_CLIMBABLE : 0;
    placed.value = whole_of(romp_property_number(p, "damage", 0, UINT8_MAX, 0));
    add_placement(scene, node, &placed);
    build_scenery(scene, role, node, p);
}

static void build_start(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Placement placed = begin_placement(scene, role, node, p);
    placed.level = text_ref(scene, p, "from");
    add_placement(scene, node, &placed);
}

static void give_model(Scene *scene, const Node *node, Placement *placed, Properties *p)
{
    Transform frame = frame_of(placed);
    Facet *facets = arena_copy(&scene->arena, node->facets, node->facet_count * sizeof *facets);
    for (size_t i = 0; facets && i < 3 * node->facet_count; i++) {
        Corner *corner = &facets[i / 3].corners[i % 3];
        corner->position = transform_apply(&frame, corner->position);
        corner->normal = transform_turn(&frame, corner->normal);
    }
    scene->scenery.failed |= !facets;
    placed->mesh =
        facets ? romp_builder_add_model(&scene->builder, facets, node->facet_count) : NONE;
    give_box(scene, node, placed, p);
}

static void read_journey(Placement *placed, Properties *p, bool is_needed)
{
    Vec way;
    way.x = metres(p, "right", THING_MAX_METRES, 0);
    way.y = -metres(p, "up", THING_MAX_METRES, 0);
    way.z = metres(p, "ahead", THING_MAX_METRES, 0);
    int32_t speed = whole_of(romp_property_number(p, "speed", 0.1, 20, 2) * CELL);
    if (int_abs(way.x) + int_abs(way.y) + int_abs(way.z) > THING_MAX_METRES * CELL ||
        (is_needed && vec_is_zero(way))) {
        romp_property_refuse(
            p, "it needs to move, by 'right', 'up' or 'ahead', and by 60 metres at most");
    } else if (!vec_is_zero(way)) {
        romp_placement_set_journey(placed, way, speed);
    }
}

static int compare_waypoints(const void *left, const void *right)
{
    const Waypoint *a = left;
    const Waypoint *b = right;
    /* The shorter name comes first, so that 9 is before 10. */
    int longer = (int)strlen(a->name) - (int)strlen(b->name);
    return longer != 0 ? longer : strcmp(a->name, b->name);
}

/* It goes by the waypoints among its children, or else to and fro as a lift does. */
static void read_character(Scene *scene, const Node *node, Placement *placed, Properties *p)
{
    size_t count = scene->waypoints.count - node->first_waypoint;
    placed->label = text_ref(scene, p, "label");
    placed->catches = whole_number(p, "catches", CATCHES_MAX);
    if (count == 0) {
        read_journey(placed, p, false);
        return;
    }
    Waypoint *own = scene->waypoints.items + node->first_waypoint;
    qsort(own, count, sizeof *own, compare_waypoints);
    for (size_t i = 0; i < count; i++) {
        romp_builder_give_waypoint(&scene->builder, placed, own[i].position);
    }
    scene->waypoints.count = node->first_waypoint;
    double speed = romp_property_number(p, "speed", 0.1, 20, placed->catches > 0 ? 4 : 1.2);
    romp_placement_set_journey(placed, VEC_ZERO, whole_of(speed * CELL));
}

static void read_behaviour(Scene *scene, const Node *node, Placement *placed, Properties *p)
{
    if (placed->kind == PLACED_LEVEL_DOOR || placed->kind == PLACED_HINGED_DOOR ||
        (placed->kind == PLACED_SLIDING_DOOR && !(placed->flags & PLACED_SHUTTLES))) {
        placed->needs = whole_number(p, "needs", PIECES_MAX);
        placed->label = text_ref(scene, p, "label");
    }
    switch (placed->kind) {
    case PLACED_LEVEL_DOOR:
        placed->level = text_ref(scene, p, "level");
        placed->gives = whole_number(p, "gives", PIECES_MAX);
        placed->rating =
            romp_property_choice(p, "rating", CHOICES("none", "easy", "medium", "hard"), RATED_NOT);
        break;
    case PLACED_HINGED_DOOR:
        placed->speed = degrees(p, "speed", 100);
        placed->extent = degrees(p, "angle", 95);
        placed->flags |= romp_property_flag(p, "both_ways", true) ? PLACED_OPENS_BOTH_WAYS : 0;
        break;
    case PLACED_SPINNER:
        placed->speed = degrees(p, "speed", 45);
        break;
    case PLACED_SLIDING_DOOR:
        read_journey(placed, p, true);
        break;
    case PLACED_CHARACTER:
        read_character(scene, node, placed, p);
        break;
    case PLACED_TOY:
        placed->flags |= romp_property_flag(p, "rolls", false) ? PLACED_ROLLS : 0;
        placed->bounce = whole_of(
            romp_property_number(p, "bounce", 0, 1, placed->flags & PLACED_ROLLS ? 0.8 : 0.5) *
            UNIT);
        break;
    default:
        break;
    }
    bool is_cookie = placed->kind == PLACED_COOKIE;
    placed->value = whole_of(
        romp_property_number(p, is_cookie ? "health" : "damage", 0, UINT8_MAX, is_cookie ? 80 : 0));
}

static void build_thing(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Placement placed = begin_placement(scene, role, node, p);
    placed.stock = romp_property_choice(p, "model",
                                        CHOICES("own", "child", "bear", "robot", "star", "cookie",
                                                "ball", "door", "cat", "goose", "piece"),
                                        node->facet_count > 0 ? STOCK_NONE : (int32_t)role->stock);
    if (placed.stock == STOCK_NONE && node->facet_count == 0) {
        romp_property_refuse(p, "it needs a mesh");
    } else if (placed.stock == STOCK_NONE) {
        give_model(scene, node, &placed, p);
    }
    placed.flags |= romp_property_flag(p, "solid", true) ? 0 : PLACED_NOT_SOLID;
    read_behaviour(scene, node, &placed, p);
    add_placement(scene, node, &placed);
}

static void build_piece(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Placement placed = begin_placement(scene, role, node, p);
    placed.flags |= PLACED_NOT_SOLID;
    placed.needs = whole_number(p, "needs", PIECES_MAX);
    if (node->facet_count > 0) {
        give_model(scene, node, &placed, p);
    } else {
        placed.stock = (int32_t)role->stock;
    }
    add_placement(scene, node, &placed);
}

static void build_waypoint(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Waypoint waypoint = {node->name, begin_placement(scene, role, node, p).position};
    ARRAY_PUSH(&scene->waypoints, waypoint);
    build_scenery(scene, role, node, p);
}

static void build_zone(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    Zone zone = {role->kind, .box = bounds_in(node, &TRANSFORM_NONE)};
    Box world = romp_box_around(VEC_ZERO, WORLD_REACH);
    if (!romp_box_holds(world, zone.box.low) || !romp_box_holds(world, zone.box.high) ||
        zone.box.low.y == zone.box.high.y) {
        romp_property_refuse(
            p, "it must be a volume, such as a cube, within 256 metres of the origin");
    }
    if (zone.kind == ZONE_HINT) {
        zone.text = text_ref(scene, p, "says");
    } else if (zone.kind == ZONE_ROOM) {
        zone.text = text_ref(scene, p, "music");
        zone.camera_height = metres(p, "camera_height", 4, 0);
    } else if (zone.kind == ZONE_DOORWAY) {
        zone.flags = romp_property_flag(p, "door", false) ? DOORWAY_HAS_DOOR : 0;
    } else if (zone.kind == ZONE_WATER || zone.kind == ZONE_SLIME) {
        build_scenery(scene, role, node, p);
    }
    BUILDER_ADD(&scene->builder, zones, zone);
}

static void build_shot(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    (void)role;
    Point eye = node->to_level.offset;
    Shot shot = {vec_of(eye), vec_of(point_add(eye, point_scale(facing_of(node), 8 * CELL))),
                 text_ref(scene, p, "caption")};
    if (romp_property_flag(p, "ending", shot.caption != 0)) {
        BUILDER_ADD(&scene->builder, ending_shots, shot);
    } else {
        BUILDER_ADD(&scene->builder, shots, shot);
    }
}

static void build_sun(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    (void)role;
    Lighting *lighting = &scene->lighting;
    lighting->to_sun = point_unit(node->to_level.offset);
    lighting->sun = romp_property_colour(p, "colour", lighting->sun);
    lighting->sky = romp_property_colour(p, "sky", lighting->sky);
    lighting->bounce = romp_property_colour(p, "bounce", lighting->bounce);
    lighting->detail = romp_property_number(p, "detail", 0.2, 100, lighting->detail / CELL) * CELL;
}

static void build_settings(Scene *scene, const Role *role, const Node *node, Properties *p)
{
    LevelInfo *info = &scene->builder.info;
    info->title = text_ref(scene, p, "title");
    info->opening_card = text_ref(scene, p, "opening");
    info->winning_card = text_ref(scene, p, "winning");
    info->music = text_ref(scene, p, "music");
    info->home = text_ref(scene, p, "home");
    info->controller =
        romp_property_choice(p, "controller", CHOICES("toddler", "float"), CONTROLLER_TODDLER);
    info->goal = romp_property_choice(p, "goal", CHOICES(GOAL_NAMES), NONE);
    scene->has_goal = info->goal != NONE;
    info->flags = romp_property_flag(p, "harmless", false) ? LEVEL_HARMLESS : 0;
    info->flags |= romp_property_flag(p, "soft_falls", false) ? LEVEL_SOFT_FALLS : 0;
    info->flags |= romp_property_flag(p, "float_lessons", true) ? LEVEL_TEACHES_FLOAT : 0;
    info->stars_per_piece = whole_number(p, "stars_per_piece", THINGS_MAX);
    info->lightness_percent =
        100 -
        whole_of(romp_property_number(p, "gravity", 1 - LIGHTNESS_MAX_PERCENT / 100.0, 1, 1) * 100);
    info->sky_top = romp_property_colour(p, "sky", info->sky_top);
    info->sky_horizon = romp_property_colour(p, "horizon", info->sky_horizon);
    info->camera_height = metres(p, "camera_height", 4, 1);
    build_scenery(scene, role, node, p);
}

static const Role roles[] = {
    {"scenery", build_scenery, 0, 0, STOCK_NONE},
    {"settings", build_settings, 0, 0, STOCK_NONE},
    {"sun", build_sun, 0, 0, STOCK_NONE},
    {"shot", build_shot, 0, 0, STOCK_NONE},
    {"ground", build_ground, 0, 0, STOCK_NONE},
    {"box", build_box, PLACED_FIXTURE, PLACED_CAMERA_IGNORES, STOCK_NONE},
    {"wall", build_box, PLACED_FIXTURE, 0, STOCK_NONE},
    {"start", build_start, PLACED_START, 0, STOCK_NONE},
    {"door", build_thing, PLACED_LEVEL_DOOR, 0, STOCK_DOOR},
    {"hinged", build_thing, PLACED_HINGED_DOOR, 0, STOCK_NONE},
    {"sliding", build_thing, PLACED_SLIDING_DOOR, 0, STOCK_NONE},
    {"lift", build_thing, PLACED_SLIDING_DOOR, PLACED_SHUTTLES | PLACED_CAMERA_IGNORES, STOCK_NONE},
    {"spinner", build_thing, PLACED_SPINNER, PLACED_CAMERA_IGNORES, STOCK_NONE},
    {"star", build_thing, PLACED_STAR, 0, STOCK_STAR},
    {"cookie", build_thing, PLACED_COOKIE, 0, STOCK_COOKIE},
    {"toy", build_thing, PLACED_TOY, 0, STOCK_BALL},
    {"character", build_thing, PLACED_CHARACTER, 0, STOCK_BEAR},
    {"waypoint", build_waypoint, PLACED_FIXTURE, 0, STOCK_NONE},
    {"piece", build_piece, PLACED_FIXTURE, 0, STOCK_PIECE},
    {"portal", build_zone, ZONE_DOORWAY, 0, STOCK_NONE},
    {"room", build_zone, ZONE_ROOM, 0, STOCK_NONE},
    {"water", build_zone, ZONE_WATER, 0, STOCK_NONE},
    {"slime", build_zone, ZONE_SLIME, 0, STOCK_NONE},
    {"pit", build_zone, ZONE_PIT, 0, STOCK_NONE},
    {"checkpoint", build_zone, ZONE_CHECKPOINT, 0, STOCK_NONE},
    {"hint", build_zone, ZONE_HINT, 0, STOCK_NONE},
    {"goal", build_zone, ZONE_GOAL, 0, STOCK_NONE},
};

const Role *romp_role_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        if (text_equal_nocase(roles[i].name, name)) {
            return &roles[i];
        }
    }
    return NULL;
}

const char *romp_role_name(const Role *role)
{
    return role->name;
}

bool romp_role_build(Scene *scene, const Role *role, const Node *node, Error *error)
{
    Properties p = {node->properties, &scene->arena, error, false};
    json_object_del(node->properties, "romp");
    if (role) {
        role->build(scene, role, node, &p);
    } else {
        build_scenery(scene, role, node, &p);
    }
    return !p.failed;
}
