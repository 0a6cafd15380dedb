/* portals.h: which rooms can be seen from the eye, and through which part of the view.
 *
 * In a level with doorways, what lies wholly within rooms is drawn only where a chain of doorways
 * leads to one of them. From outside every room, and in any other level, nothing is held back.
 */
#pragma once

#include "games/romp/view/view_camera.h"

/* A part of the view, in slopes: x / z and y / z. It is empty unless left < right. */
typedef struct {
    double left, top, right, bottom;
} Window;

typedef struct {
    const RompLevel *level;
    bool is_indoors;
    Window windows[ZONES_MAX]; /* For each zone that is a room. */
} Portals;

void romp_portals_find(Portals *portals, const RompAssets *assets, const RompState *state,
                       const ViewCamera *view_camera, int32_t followed_player,
                       const Canvas *canvas);
/* For something that lies within `bounds` of the level, and within a ball in view space. */
bool romp_portals_show(const Portals *portals, Box bounds, Point centre, double radius);

/* For a free camera, which would otherwise fly through the walls of a level with doorways: the
 * nearest place that is in a room or in the open. */
Point romp_portals_keep_inside(const RompLevel *level, Point eye);
