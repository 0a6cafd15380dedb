/* flat_map.h: a session's level seen as one flat picture, at any reduction. */
#pragma once

#include "runtime/session/session.h"

enum { FLAT_MAP_MAX_REDUCTION = 1024 };

/* The whole level, in pixels. Fails for a game that has no flat map. */
bool flat_map_bounds(const Session *session, Rect *bounds, Error *error);

/* Where a player is on it. */
void flat_map_position(const Session *session, uint8_t player, int32_t *x, int32_t *y);

/* Fills a canvas of any size with the map from (left, top) on. Each of its pixels is the average
 * of a square `reduction` pixels wide. */
bool flat_map_draw(Session *session, int32_t left, int32_t top, int32_t reduction, Canvas *canvas,
                   Error *error);
