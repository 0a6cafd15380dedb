#include "game_api/field_checksum.h"

#include "game_api/field_access.h"
#include "gfx/cpu.h"

#include <stdlib.h>
#include <xxhash.h>

/* An array's weights repeat after this many items, times a factor for each group. So a region of
 * any length needs a table for one group only. */
enum { GROUP_ITEMS = 16 };
enum { STRETCH_VECTORS = 8 };
enum { VECTOR_BYTES = 32, IS_BIG_ENDIAN = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

typedef uint16_t Halves __attribute__((vector_size(VECTOR_BYTES)));

/* For VECTOR_BYTES of a block, read as half words. A half word's low byte is never masked out: the
 * whole is weighed, and the high byte's own weight makes up for that. */
typedef struct {
    uint16_t of_whole[VECTOR_BYTES / 2], of_high_byte[VECTOR_BYTES / 2];
} Weights;

/* The block's fixed part, a region, or plain bytes. */
typedef struct {
    const Field *field; /* NULL for the fixed part. */
    uint64_t key;
    Weights *weights;
    /* A region's table is filled in as its items come into use, since most regions stay empty. */
    size_t weighed_items;
    uint16_t of_defaults[GROUP_ITEMS + 1]; /* The sum of that many items at their defaults. */
} Part;

struct FieldChecksum {
    size_t fixed_size;
    size_t part_count;
    Part parts[];
};

/* ---- The weights ---- */

static uint64_t key_of(const Field *field, uint64_t parent)
{
    return XXH3_64bits_withSeed(field->name, strlen(field->name), parent);
}

static uint32_t group_factor(size_t group)
{
    return group == 0 ? 1 : (uint16_t)scramble(group) | 1U;
}

static void set_weight(Weights *table, size_t offset, uint16_t weight)
{
    Weights *weights = &table[offset / VECTOR_BYTES];
    size_t half = offset % VECTOR_BYTES / 2;
    if (offset % 2 == IS_BIG_ENDIAN) {
        weights->of_whole[half] += weight;
        weights->of_high_byte[half] -= (uint16_t)(weight << 8);
    } else {
        weights->of_high_byte[half] += weight;
    }
}

static bool has_fixed_place(const Field *field)
{
    return !field->is_region && field->type != FIELD_TAIL;
}

/* Where a value lies in its table, and what its weights are made from. */
typedef struct {
    size_t offset;
    uint64_t key;
    uint32_t factor;
} Place;

static uint32_t weigh_record(Weights *table, const FieldList *list, Place place);

/* `array` is the place of the field's first item. Each of these gives the sum of the defaults. */
static uint32_t weigh_item(Weights *table, const Field *field, Place array, size_t index)
{
    Place item = {array.offset + index * field->item_size,
                  scramble(array.key + index % GROUP_ITEMS),
                  array.factor * group_factor(index / GROUP_ITEMS)};
    if (field->type == FIELD_RECORD) {
        return weigh_record(table, field->record, item);
    }
    uint32_t sum = 0;
    for (size_t byte = 0; byte < field->item_size; byte++) {
        uint16_t weight = (uint16_t)((item.key >> 16 * byte | 1) * item.factor);
        set_weight(table, item.offset + (IS_BIG_ENDIAN ? field->item_size - 1 - byte : byte),
                   weight);
        sum += (uint32_t)weight * (uint8_t)((uint64_t)field->default_value >> 8 * byte);
    }
    return sum;
}

static uint32_t weigh_record(Weights *table, const FieldList *list, Place place)
{
    uint32_t sum = 0;
    for (const Field *field = list->fields; field < list->fields + list->count; field++) {
        Place array = {place.offset + field->offset, key_of(field, place.key), place.factor};
        for (size_t i = 0; has_fixed_place(field) && i < field->count; i++) {
            sum += weigh_item(table, field, array, i);
        }
    }
    return sum;
}

static size_t vectors_for(size_t size)
{
    return (size + VECTOR_BYTES - 1) / VECTOR_BYTES;
}

static void weigh_next_item(Part *part)
{
    size_t index = part->weighed_items++;
    size_t cleared = vectors_for(index * part->field->item_size);
    size_t needed = vectors_for((index + 1) * part->field->item_size);
    memset(part->weights + cleared, 0, (needed - cleared) * sizeof(Weights));
    uint32_t of_item = weigh_item(part->weights, part->field, (Place){0, part->key, 1}, index);
    part->of_defaults[index + 1] = (uint16_t)(part->of_defaults[index] + of_item);
}

static bool add_part(FieldChecksum *checksum, const Field *field)
{
    Part *part = &checksum->parts[checksum->part_count++];
    *part = (Part){field, key_of(field, 0)};
    if (field->type == FIELD_TAIL) {
        return true;
    }
    part->weights = malloc(vectors_for(GROUP_ITEMS * field->item_size) * sizeof(Weights));
    return part->weights != NULL;
}

FieldChecksum *field_checksum_open(const FieldList *list)
{
    FieldChecksum *checksum = calloc(1, sizeof *checksum + (1 + list->count) * sizeof(Part));
    if (!checksum) {
        return NULL;
    }
    checksum->part_count = 1;
    bool made = true;
    for (const Field *field = list->fields; made && field < list->fields + list->count; field++) {
        if (!has_fixed_place(field)) {
            made = add_part(checksum, field);
        } else if (field_item_offset(field, field->count) > checksum->fixed_size) {
            checksum->fixed_size = field_item_offset(field, field->count);
        }
    }
    Part *fixed = &checksum->parts[0];
    fixed->weights = calloc(vectors_for(checksum->fixed_size) + 1, sizeof(Weights));
    if (!made || !fixed->weights) {
        field_checksum_close(checksum);
        return NULL;
    }
    fixed->of_defaults[1] = (uint16_t)weigh_record(fixed->weights, list, (Place){.factor = 1});
    return checksum;
}

void field_checksum_close(FieldChecksum *checksum)
{
    for (size_t i = 0; checksum && i < checksum->part_count; i++) {
        free(checksum->parts[i].weights);
    }
    free(checksum);
}

/* ---- The sum ---- */

/* These are compiled into each path's own function. */
#define SUM_FUNCTION static inline __attribute__((always_inline))

SUM_FUNCTION void add_vector(Halves *sums, const uint8_t *bytes, const Weights *weights)
{
    Halves halves;
    Halves of_whole;
    Halves of_high_byte;
    memcpy(&halves, bytes, sizeof halves);
    memcpy(&of_whole, weights->of_whole, sizeof of_whole);
    memcpy(&of_high_byte, weights->of_high_byte, sizeof of_high_byte);
    *sums += halves * of_whole + (halves >> 8) * of_high_byte;
}

/* Much of a large state is empty slots, whose weights are then not fetched. */
SUM_FUNCTION bool is_empty_stretch(const uint8_t *bytes)
{
    typedef uint64_t Longs __attribute__((vector_size(VECTOR_BYTES)));
    Longs any = {0};
#pragma GCC unroll 8
    for (size_t i = 0; i < STRETCH_VECTORS; i++) {
        Longs longs;
        memcpy(&longs, bytes + i * VECTOR_BYTES, sizeof longs);
        any |= longs;
    }
    return (any[0] | any[1] | any[2] | any[3]) == 0;
}

SUM_FUNCTION void add_bytes(Halves *total, const uint8_t *bytes, size_t size,
                            const Weights *weights, uint32_t factor)
{
    Halves sums = {0};
    for (; size >= STRETCH_VECTORS * VECTOR_BYTES; size -= STRETCH_VECTORS * VECTOR_BYTES) {
        if (!is_empty_stretch(bytes)) {
#pragma GCC unroll 8
            for (size_t i = 0; i < STRETCH_VECTORS; i++) {
                add_vector(&sums, bytes + i * VECTOR_BYTES, &weights[i]);
            }
        }
        bytes += STRETCH_VECTORS * VECTOR_BYTES;
        weights += STRETCH_VECTORS;
    }
    for (; size >= VECTOR_BYTES; size -= VECTOR_BYTES, bytes += VECTOR_BYTES) {
        add_vector(&sums, bytes, weights++);
    }
    if (size > 0) {
        uint8_t last[VECTOR_BYTES] = {0};
        memcpy(last, bytes, size);
        add_vector(&sums, last, weights);
    }
    *total += sums * (uint16_t)factor;
}

static uint32_t sum_of_plain_bytes(const Part *part, const uint8_t *block, size_t size)
{
    Field placed = field_in_block(part->field, block, size);
    Bytes used = field_used_tail(&placed, block);
    return used.size > 0 ? (uint32_t)XXH3_64bits_withSeed(used.data, used.size, part->key) : 0;
}

SUM_FUNCTION uint16_t sum_of_block(FieldChecksum *checksum, const uint8_t *block, size_t size)
{
    Part *parts = checksum->parts;
    Halves lanes = {0};
    add_bytes(&lanes, block, checksum->fixed_size, parts->weights, 1);
    uint32_t sum = 0U - parts->of_defaults[1];
    for (Part *part = parts + 1; part < parts + checksum->part_count; part++) {
        const Field *field = part->field;
        if (field->is_region && field_region(field, block)->count == 0) {
            continue;
        }
        if (field->type == FIELD_TAIL) {
            sum += sum_of_plain_bytes(part, block, size);
            continue;
        }
        const Region *region = field_region(field, block);
        const uint8_t *items = region_const_items(region);
        for (size_t first = 0; first < region->count; first += GROUP_ITEMS) {
            size_t left = region->count - first;
            size_t count = left < GROUP_ITEMS ? left : GROUP_ITEMS;
            while (part->weighed_items < count) {
                weigh_next_item(part);
            }
            uint32_t factor = group_factor(first / GROUP_ITEMS);
            add_bytes(&lanes, items + first * field->item_size, count * field->item_size,
                      part->weights, factor);
            sum -= factor * part->of_defaults[count];
        }
    }
    for (size_t lane = 0; lane < VECTOR_BYTES / 2; lane++) {
        sum += lanes[lane];
    }
    return (uint16_t)sum;
}

#if CPU_X86
CPU_AVX2_FUNCTION static uint16_t sum_with_avx2(FieldChecksum *checksum, const uint8_t *block,
                                                size_t size)
{
    return sum_of_block(checksum, block, size);
}
#endif

uint16_t field_checksum(FieldChecksum *checksum, const void *block, size_t size)
{
#if CPU_X86
    if (cpu_path() >= CPU_AVX2) {
        return sum_with_avx2(checksum, block, size);
    }
#endif
    return sum_of_block(checksum, block, size);
}
