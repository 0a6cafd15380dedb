/* properties.h: a node's custom properties, read with a sticky error.
 *
 * Each is removed as it is read, so that what is left can be reported. One that is absent or wrong
 * gives `otherwise`.
 */
#pragma once

#include "codecs/json.h"
#include "gfx/canvas.h"

typedef struct {
    json_t *object;
    Arena *arena;
    Error *error;
    bool failed;
} Properties;

/* The first cause is the one that is kept. */
void romp_property_refuse(Properties *p, const char *format, ...) PRINTF_LIKE(2);

double romp_property_number(Properties *p, const char *key, double low, double high,
                            double otherwise);
/* Blender before 3.5 has no true and false, so 1 and 0 do too. */
bool romp_property_flag(Properties *p, const char *key, bool otherwise);
/* Printable, but for line breaks, which may be typed as '|'. It lives in the arena. */
const char *romp_property_text(Properties *p, const char *key);
/* An index into `choices`, which ends with NULL. */
int32_t romp_property_choice(Properties *p, const char *key, const char *const *choices,
                             int32_t otherwise);
/* From "#RRGGBB", or from a colour property of Blender's. */
Colour romp_property_colour(Properties *p, const char *key, Colour otherwise);
