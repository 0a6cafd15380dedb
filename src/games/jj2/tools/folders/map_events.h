/* map_events.h: an event as a Tiled object: its name says which, and its properties hold the rest.
 */
#pragma once

#include "games/jj2/tools/folders/map_fields.h"

void map_event_write(uint32_t event, int32_t column, int32_t row, size_t object_id, Writer *out);

/* The error gives the cause; the caller adds the place. */
bool map_event_read(const json_t *object, MapSource source, uint32_t *event, Error *error);
