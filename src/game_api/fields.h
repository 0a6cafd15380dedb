/* fields.h: describes a plain-data struct once, for saving, hashing and comparing.
 *
 * A field's tag names it in saved files and weighs it in hashes: never change a tag, or reuse one
 * for something else. The C member may be renamed freely.
 * A field that a file lacks takes its default, so fields may be added freely, but a default never
 * changes. A signed field keeps its width, since replays' checks go by its bytes.
 * Every member of the struct must be listed; the sync test fails on one that is not.
 */
#pragma once

#include "base/bytes.h"
#include "game_api/region.h"

#include <stdbool.h>

typedef enum {
    FIELD_UNSIGNED, /* An integer or bool of 1, 2 or 4 bytes. */
    FIELD_SIGNED,
    FIELD_RECORD,
    /* Plain bytes: a region of them, or else all from `offset` to the end of the block. */
    FIELD_TAIL,
} FieldType;

typedef struct FieldList FieldList;

typedef struct {
    const char *name; /* The tag. */
    FieldType type;
    size_t offset;
    size_t item_size;
    size_t count;   /* 1 unless it is an array; 0 if only the block can tell. */
    bool is_region; /* `offset` is then that of the Region. Only in the outermost list. */
    /* It is hashed and compared, but the game stores it itself: see Game.read_anchors. */
    bool is_stored_apart;
    /* A loaded value outside min..max is refused. With both 0, the whole type is allowed. */
    int64_t min, max;
    int64_t default_value;
    const FieldList *record;
} Field;

struct FieldList {
    const Field *fields;
    size_t count;
};

#define FIELD_MEMBER(Struct, member) (((Struct *)NULL)->member)
/* The cast tells clang-tidy that dividing a lone member's size by itself is meant. */
#define FIELD_SIZE(Struct, member) ((size_t)sizeof(FIELD_MEMBER(Struct, member)))

/* clang-format off */
#define FIELD_TYPE_OF(value)                                                                       \
    _Generic((value), bool: FIELD_UNSIGNED, uint8_t: FIELD_UNSIGNED, uint16_t: FIELD_UNSIGNED,     \
             uint32_t: FIELD_UNSIGNED, char: FIELD_UNSIGNED, int8_t: FIELD_SIGNED,                 \
             int16_t: FIELD_SIGNED, int32_t: FIELD_SIGNED)
#define FIELD_MAX_OF(value) _Generic((value), bool: 1, default: 0)
/* clang-format on */

#define FIELD_AT(Struct, member, tag, item)                                                        \
    .name = (tag), .offset = offsetof(Struct, member), .item_size = FIELD_SIZE(Struct, item),      \
    .count = FIELD_SIZE(Struct, member) / FIELD_SIZE(Struct, item)

#define FIELD_NUMBERS(Struct, member, tag, item, low, high)                                        \
    FIELD_AT(Struct, member, tag, item), .type = FIELD_TYPE_OF(FIELD_MEMBER(Struct, item)),        \
                                         .min = (low), .max = (high)

/* Each of these goes between braces, where `.default_value = N` may follow it:
 *     {FIELD(Player, x, "x")},
 *     {FIELD_IN(Player, hearts, "hearts", 0, 5), .default_value = 5} */
#define FIELD(Struct, member, tag)                                                                 \
    FIELD_NUMBERS(Struct, member, tag, member, 0, FIELD_MAX_OF(FIELD_MEMBER(Struct, member)))
#define FIELD_IN(Struct, member, tag, low, high)                                                   \
    FIELD_NUMBERS(Struct, member, tag, member, low, high)
#define FIELD_ARRAY(Struct, member, tag)                                                           \
    FIELD_NUMBERS(Struct, member, tag, member[0], 0, FIELD_MAX_OF(FIELD_MEMBER(Struct, member)[0]))
#define FIELD_ARRAY_IN(Struct, member, tag, low, high)                                             \
    FIELD_NUMBERS(Struct, member, tag, member[0], low, high)
#define FIELD_STRUCT(Struct, member, tag, list)                                                    \
    FIELD_AT(Struct, member, tag, member), .type = FIELD_RECORD, .record = &(list)
#define FIELD_STRUCT_ARRAY(Struct, member, tag, list)                                              \
    FIELD_AT(Struct, member, tag, member[0]), .type = FIELD_RECORD, .record = &(list)
#define FIELD_BYTES_TO_END(Struct, member, tag)                                                    \
    .name = (tag), .type = FIELD_TAIL, .offset = offsetof(Struct, member), .item_size = 1

/* A region's items. Its count is a field of its own: {FIELD(State, pool.count, "pool_count")}. */
#define FIELD_REGION_AT(Struct, member, tag, Item)                                                 \
    .name = (tag), .offset = offsetof(Struct, member), .item_size = sizeof(Item), .is_region = true
#define FIELD_REGION(Struct, member, tag, Item)                                                    \
    FIELD_REGION_AT(Struct, member, tag, Item), .type = FIELD_TYPE_OF((Item)0)
#define FIELD_STRUCT_REGION(Struct, member, tag, Item, list)                                       \
    FIELD_REGION_AT(Struct, member, tag, Item), .type = FIELD_RECORD, .record = &(list)
#define FIELD_BYTE_REGION(Struct, member, tag)                                                     \
    FIELD_REGION_AT(Struct, member, tag, uint8_t), .type = FIELD_TAIL

#define FIELD_LIST(array)                                                                          \
    {                                                                                              \
        (array), COUNT_OF(array)                                                                   \
    }
