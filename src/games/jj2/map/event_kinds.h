/* event_kinds.h: the one vocabulary of events, for maps, scenarios, `check` and the overlay.
 *
 * Names compare as in base/spelling.h. docs/makers/events.md is made from these tables.
 */
#pragma once

#include "base/error.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/map/events.h"

#include <stddef.h>

enum { JJ2_MAX_EVENT_PARAMETERS = 6, JJ2_MAX_EVENT_FIELDS = JJ2_MAX_EVENT_PARAMETERS + 4 };

typedef enum {
    EVENT_GROUP_WAYS,
    EVENT_GROUP_ENEMIES,
    EVENT_GROUP_PICKUPS,
    EVENT_GROUP_DEVICES,
    EVENT_GROUP_TERRAIN,
    EVENT_GROUP_CONTAINERS,
    EVENT_GROUP_FOOD,
    EVENT_GROUP_ZONES,
    EVENT_GROUP_AMBIENCE,
    EVENT_GROUP_BOSSES,
    EVENT_GROUP_COUNT,
} EventGroup;

typedef struct {
    const char *name; /* NULL for bits that are not used. */
    int8_t bits;      /* Negative if it is signed; 0 past the last. */
    int8_t usual;
} Jj2EventParameter;

typedef struct {
    const char *name; /* NULL for a number that means nothing. */
    EventGroup group;
    Jj2Sprite sprite;
    const char *note; /* Or NULL. */
    Jj2EventParameter parameters[JJ2_MAX_EVENT_PARAMETERS];
} Jj2EventKind;

extern const Jj2EventKind jj2_event_kinds[EVENT_COUNT];

/* Another name for an event, or with `parameter` for that parameter of it. */
typedef struct {
    const char *name; /* NULL ends the table. */
    uint8_t event;
    const char *parameter;
} Jj2EventAlias;

extern const Jj2EventAlias jj2_event_aliases[];

/* By EventFilter; ends with NULL. */
extern const char *const jj2_event_filter_names[];

/* Long enough for any name or value. */
typedef struct {
    char text[32];
} EventText;

/* Its name, or else "event-22"; "none" for 0. */
EventText jj2_event_name(uint8_t number);
/* Takes a name, an alias or a number. -1 if it is none of them. */
int32_t jj2_event_named(const char *name);
/* The same, with an error that suggests the nearest name. */
bool jj2_event_parse(const char *name, uint8_t *number, Error *error);

typedef enum {
    EVENT_FIELD_FLAG,
    EVENT_FIELD_NUMBER,
    EVENT_FIELD_EVENT,
    EVENT_FIELD_FILTER,
} EventFieldType;

/* Some of an event's bits, as a value with a name. */
typedef struct {
    const char *name;
    EventFieldType type;
    Event mask;
    int32_t low, high;
    int32_t usual; /* On the palette's icon. One that is never given is 0. */
    bool is_raw;   /* It holds bits whatever they mean, and is not offered. */
} EventField;

/* The event's own parameters, and then those that every event has: "glows", "only", "otherBits",
 * which keeps what has no meaning, and last "bits", which is all the parameters as one number. */
size_t jj2_event_fields(uint8_t number, EventField fields[JJ2_MAX_EVENT_FIELDS]);
/* The error suggests the nearest name, or lists them. */
bool jj2_event_field_named(uint8_t number, const char *name, EventField *field, Error *error);

int32_t jj2_event_field_value(const EventField *field, Event event);
EventText jj2_event_field_text(const EventField *field, int32_t value);
bool jj2_event_field_parse(const EventField *field, const char *text, Event *event, Error *error);
