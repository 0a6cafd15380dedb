/* binding.h: what the tables of play/ and media/ are made with.
 *
 * A row without a function does nothing: the manual lists it, `warren check` names it, and play
 * reports it once. Whatever a native stores must lie within its field's range, or the state would
 * not load again.
 */
#pragma once

#include "games/jj2/script/enums.h"
#include "games/jj2/script/host.h"

/* A file's share of the interface. parts.def lists them. */
typedef struct {
    const AsTable *tables;
    size_t table_count;
    const AsHostType *types;
    size_t type_count;
    const char *prelude;
    void (*mark_roots)(ScriptHost *host); /* Calls as_mark on each AsRef that it keeps. */
} ScriptPart;

#define TABLE(owner, rows)                                                                         \
    {                                                                                              \
        (owner), (rows), COUNT_OF(rows)                                                            \
    }
#define PART_TABLES(array) .tables = (array), .table_count = COUNT_OF(array)
#define PART_TYPES(array) .types = (array), .type_count = COUNT_OF(array)

#define PART(name) extern const ScriptPart jj2_script_##name##_part;
#include "games/jj2/script/parts.def"
#include "games/jj2/sim/actors/kinds.h"
#undef PART

/* All the parts together. NULL when out of memory. */
const AsHost *jj2_script_interface(Arena *arena);

enum { SYMBOL_NAME_BYTES = 96 };
/* Such as "jjPLAYER::hurt". */
void jj2_script_symbol_name(const AsBinding *row, char name[SYMBOL_NAME_BYTES]);

static inline ScriptHost *host_of(const AsCall *call)
{
    return call->host;
}

static inline World *world_of(const AsCall *call)
{
    return host_of(call)->world;
}

/* ---- Numbers ---- */

/* Out of range it gives the nearest Fix, and NaN gives 0. */
static inline Fix fix_of_float(float number)
{
    double scaled = (double)number * FIX_ONE;
    if (scaled >= INT32_MAX) {
        return INT32_MAX;
    }
    if (scaled <= -INT32_MAX) {
        return -INT32_MAX;
    }
    return scaled == scaled ? (Fix)scaled : 0;
}

static inline float float_of_fix(Fix number)
{
    return (float)number / FIX_ONE;
}

static inline Fix position_of_float(float pixels)
{
    return position_clamped(fix_of_float(pixels));
}

static inline Fix speed_of_float(float pixels)
{
    return int_clamp(fix_of_float(pixels), -SPEED_MAX, SPEED_MAX);
}

/* Copies a string into `size` bytes, cut to fit and padded with zeroes. */
void jj2_store_text(const AsVm *vm, AsValue string, char *out, size_t size);

/* Whether args[0] is from `first` to `last`. If not, it has raised an exception. */
bool jj2_index_is_within(AsCall *call, int32_t first, int32_t last);

/* A getter whose answer is its row's `data`. */
void jj2_get_constant(AsCall *call);
/* A getter for a group such as `particle.fire`, which has the handle of its owner. */
void jj2_get_self(AsCall *call);

/* ---- Rows that read and write an integer member, named by their `data` ---- */

enum { MEMBER_SIZE_SHIFT = 13, MEMBER_SIGNED = 1 << 16, MEMBER_MAX_SHIFT = 17 };

#define MEMBER(Struct, member)                                                                     \
    (offsetof(Struct, member) | FIELD_SIZE(Struct, member) << MEMBER_SIZE_SHIFT |                  \
     (FIELD_TYPE_OF(FIELD_MEMBER(Struct, member)) == FIELD_SIGNED ? MEMBER_SIGNED : 0))
/* What is stored is brought within 0 to `max`, which is at most INT16_MAX. */
#define MEMBER_UP_TO(Struct, member, max)                                                          \
    (MEMBER(Struct, member) | (size_t)(max) << MEMBER_MAX_SHIFT)

int32_t jj2_member(const AsCall *call, const void *base);
void jj2_set_member(const AsCall *call, void *base, int32_t value);

/* Defines get_NAME and set_NAME for the members of what these expressions of `call` point to. */
#define MEMBER_ACCESSORS(name, to_read, to_write)                                                  \
    static void get_##name(AsCall *call)                                                           \
    {                                                                                              \
        call->result.i = jj2_member(call, to_read);                                                \
    }                                                                                              \
    static void set_##name(AsCall *call)                                                           \
    {                                                                                              \
        jj2_set_member(call, to_write, call->args[0].i);                                           \
    }

/* ---- Handles (handles.c). None of these gives NULL for a handle that is not null. ---- */

enum {
    PLAYER_HANDLES = 32,
    PRESET_COUNT = 256,
    /* jjObjects[0], which is never live; the pool's slots; then the presets. */
    FIRST_SLOT_HANDLE = 2,
    FIRST_PRESET_HANDLE = FIRST_SLOT_HANDLE + MAX_ACTORS,
    OBJECT_HANDLES = FIRST_PRESET_HANDLE + PRESET_COUNT - 1,
};

/* Null for NULL. */
static inline AsValue player_handle(const ScriptHost *host, const Player *player)
{
    return as_uint(player ? (uint32_t)(player - host->world->state->players) + 1 : 0);
}

static inline AsValue object_handle(const ScriptHost *host, const Actor *actor)
{
    return as_uint((uint32_t)(actor - host->world->state->actors) + FIRST_SLOT_HANDLE);
}

/* NULL for null, and for a seat that the game does not have. */
Player *jj2_seated_player(const ScriptHost *host, AsValue handle);
Player *jj2_player_of(ScriptHost *host, AsValue handle);
ScriptPlayer *jj2_script_player_of(ScriptHost *host, AsValue handle);

/* NULL for null, a preset or an empty slot. */
static inline Actor *jj2_live_actor(const ScriptHost *host, AsValue handle)
{
    Jj2State *state = host->world->state;
    uint32_t slot = handle.u - FIRST_SLOT_HANDLE;
    if (slot >= state->pool.count || state->actors[slot].kind == KIND_NONE) {
        return NULL;
    }
    return &state->actors[slot];
}

/* The slow ways of the three functions below, which run for each property that a script uses. */
ScriptObject *jj2_script_add_object_of(const ScriptHost *host, const Actor *actor);
Object jj2_dormant_object_to_read(ScriptHost *host, AsValue handle);
Object jj2_dormant_object_to_edit(ScriptHost *host, AsValue handle);

/* The other half of an actor in the pool. */
static inline ScriptObject *jj2_script_object_of(const ScriptHost *host, const Actor *actor)
{
    Jj2State *state = host->world->state;
    size_t slot = (size_t)(actor - state->actors);
    if (slot < state->script.objects.count) {
        return (ScriptObject *)region_items(&state->script.objects) + slot;
    }
    return jj2_script_add_object_of(host, actor);
}

/* The first leaves a preset unedited. What they give lasts until the next such call. */
static inline Object jj2_object_to_read(ScriptHost *host, AsValue handle)
{
    Actor *actor = jj2_live_actor(host, handle);
    if (actor) {
        return (Object){actor, jj2_script_object_of(host, actor)};
    }
    return jj2_dormant_object_to_read(host, handle);
}

static inline Object jj2_object_to_edit(ScriptHost *host, AsValue handle)
{
    Actor *actor = jj2_live_actor(host, handle);
    if (actor) {
        return (Object){actor, jj2_script_object_of(host, actor)};
    }
    return jj2_dormant_object_to_edit(host, handle);
}

/* Its `direction`, which may be a SPRITE::Direction. */
int32_t jj2_object_direction(Object object);
