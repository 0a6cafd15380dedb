#include "games/romp/view/portals.h"

#include "games/romp/formats/grid.h"

#include <float.h>

static const Window shut = {DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX};

static bool is_open(Window w)
{
    return w.left < w.right && w.top < w.bottom;
}

static Window union_of(Window a, Window b)
{
    return (Window){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                    fmax(a.bottom, b.bottom)};
}

static Window overlap_of(Window a, Window b)
{
    return (Window){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                    fmin(a.bottom, b.bottom)};
}

static Window including(Window w, Point view)
{
    return union_of(w,
                    (Window){view.x / view.z, view.y / view.z, view.x / view.z, view.y / view.z});
}

/* Around the part of a box that is ahead of the eye. */
static Window window_of_box(Box box, const Transform *to_view)
{
    Point corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] = transform_apply(to_view, point_of(romp_box_corner(box, i)));
    }
    Window window = shut;
    for (int i = 0; i < 8; i++) {
        if (corners[i].z < 1) {
            continue;
        }
        window = including(window, corners[i]);
        for (int axis = 0; axis < 3; axis++) {
            Point other = corners[i ^ 1 << axis];
            if (other.z < 1) {
                double share = (corners[i].z - 1) / (corners[i].z - other.z);
                window = including(window, point_mix(corners[i], other, share));
            }
        }
    }
    return window;
}

static bool is_shut(const RompAssets *assets, const RompState *state, const Zone *doorway)
{
    Box frame = romp_box_grow(doorway->box, ROOM_MARGIN);
    bool has_door = false;
    for (int32_t i = 0; (doorway->flags & DOORWAY_HAS_DOOR) && i < assets->prop_count; i++) {
        const Placement *placed = assets->props[i].placed;
        if ((placed->kind != PLACED_HINGED_DOOR && placed->kind != PLACED_SLIDING_DOOR) ||
            !romp_box_holds(frame, placed->position)) {
            continue;
        }
        /* One that has only just shut is still drawn ajar. */
        const Thing *door = &state->things[assets->props[i].thing];
        if (door->progress != 0 || door->last_heading != door->heading ||
            !vec_equal(door->last_position, door->position)) {
            return false;
        }
        has_door = true;
    }
    return has_door;
}

/* Widens the window of every room that touches a box. True if any grew. */
static bool open_rooms_at(Portals *portals, Box box, Window window)
{
    bool has_grown = false;
    for (int32_t i = 0; is_open(window) && i < portals->level->zone_count; i++) {
        Window *own = &portals->windows[i];
        if (room_touches(&portals->level->zones[i], box) &&
            (window.left < own->left || window.top < own->top || window.right > own->right ||
             window.bottom > own->bottom)) {
            *own = union_of(*own, window);
            has_grown = true;
        }
    }
    return has_grown;
}

static bool look_through(Portals *portals, Box doorway, Window opening)
{
    Window seen = shut;
    for (int32_t i = 0; i < portals->level->zone_count; i++) {
        Window part = overlap_of(portals->windows[i], opening);
        if (is_open(part) && room_touches(&portals->level->zones[i], doorway)) {
            seen = union_of(seen, part);
        }
    }
    return open_rooms_at(portals, doorway, seen);
}

void romp_portals_find(Portals *portals, const RompAssets *assets, const RompState *state,
                       const ViewCamera *view_camera, int32_t followed_player, const Canvas *canvas)
{
    const RompLevel *level = &assets->level;
    double across = canvas->width / (2 * view_camera->focal_pixels);
    double down = canvas->height / (2 * view_camera->focal_pixels);
    const Window whole = {-across, -down, across, down};
    Box eye = romp_box_around(vec_of(view_camera->eye), 0);
    Window openings[ZONES_MAX];
    bool has_doorway = false;
    portals->level = level;
    for (int32_t i = 0; i < level->zone_count; i++) {
        const Zone *zone = &level->zones[i];
        portals->windows[i] = openings[i] = shut;
        has_doorway |= zone->kind == ZONE_DOORWAY;
        if (zone->kind == ZONE_DOORWAY && romp_box_overlaps(zone->box, eye)) {
            eye = zone->box;
        } else if (zone->kind == ZONE_DOORWAY && !is_shut(assets, state, zone)) {
            openings[i] = window_of_box(zone->box, &view_camera->to_view);
        }
    }
    portals->is_indoors = has_doorway && open_rooms_at(portals, eye, whole);
    /* A wall that hides him fades, and shows his room. */
    if (portals->is_indoors && followed_player != NONE) {
        open_rooms_at(portals, romp_box_around(state->players[followed_player].position, 0), whole);
    }
    /* Windows only grow, and only to edges that exist already, so this ends. */
    for (bool has_grown = portals->is_indoors; has_grown;) {
        has_grown = false;
        for (int32_t i = 0; i < level->zone_count; i++) {
            has_grown |=
                is_open(openings[i]) && look_through(portals, level->zones[i].box, openings[i]);
        }
    }
}

/* Whether a ball reaches the side of a plane through the eye on which `place` is the greater. */
static bool reaches_past(double place, double slope, double depth, double radius)
{
    return slope * depth - place < radius * sqrt(1 + slope * slope);
}

bool romp_portals_show(const Portals *portals, Box bounds, Point centre, double radius)
{
    bool is_in_a_room = false;
    for (int32_t i = 0; portals->is_indoors && i < portals->level->zone_count; i++) {
        const Zone *zone = &portals->level->zones[i];
        if (!room_touches(zone, (Box){bounds.low, bounds.low}) ||
            !room_touches(zone, (Box){bounds.high, bounds.high})) {
            continue;
        }
        Window w = portals->windows[i];
        if (is_open(w) && reaches_past(centre.x, w.left, centre.z, radius) &&
            reaches_past(-centre.x, -w.right, centre.z, radius) &&
            reaches_past(centre.y, w.top, centre.z, radius) &&
            reaches_past(-centre.y, -w.bottom, centre.z, radius)) {
            return true;
        }
        is_in_a_room = true;
    }
    return !is_in_a_room;
}

Point romp_portals_keep_inside(const RompLevel *level, Point eye)
{
    Vec place = vec_of(eye);
    Vec nearest = place;
    int32_t least = INT32_MAX;
    bool has_doorway = false;
    for (const Zone *zone = level->zones; zone < level->zones + level->zone_count; zone++) {
        Vec inside = romp_vec_clamp(place, romp_box_grow(zone->box, -ROOM_MARGIN));
        int32_t distance = romp_vec_length(vec_sub(inside, place));
        has_doorway |= zone->kind == ZONE_DOORWAY;
        if (zone->kind == ZONE_ROOM && distance < least) {
            nearest = inside;
            least = distance;
        }
    }
    return has_doorway && romp_grid_query(level, place).answer != GRID_OPEN ? point_of(nearest)
                                                                            : eye;
}
