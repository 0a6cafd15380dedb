/* field_compare.c: hashes and differences of blocks. */
#include "base/text.h"
#include "game_api/field_access.h"
#include "game_api/field_values.h"

#include <inttypes.h>
#include <xxhash.h>

enum { FIELD_PATH_MAX_BYTES = 160, KEPT_WEIGHTS = 96, SHORT_ARRAY_ITEMS = 4 };

static uint64_t hash_record(const FieldList *list, const uint8_t *block, size_t size,
                            uint64_t *weights);

/* A sum of values times odd weights, so that a value at its default adds nothing. */
static uint64_t hash_items(const Field *listed, const uint8_t *block, size_t size)
{
    const Field placed = field_in_block(listed, block, size);
    const Field *field = &placed;
    if (field->type == FIELD_TAIL) {
        Bytes tail = field_used_tail(field, block);
        return tail.size > 0 ? XXH3_64bits(tail.data, tail.size) : 0;
    }
    size_t count = field->count;
    /* Looking for zeroes costs more than adding up a few numbers. */
    bool is_short = field->type != FIELD_RECORD && count <= SHORT_ARRAY_ITEMS;
    bool skips_zeroes = count > 1 && !is_short && field_defaults_to_zero(field);
    if (skips_zeroes) {
        size_t used =
            bytes_without_last_zeroes(block + field->offset, count * field->item_size).size;
        count = (used + field->item_size - 1) / field->item_size;
    }
    uint64_t weights[KEPT_WEIGHTS];
    bool keeps_weights =
        count > 1 && field->type == FIELD_RECORD && field->record->count <= KEPT_WEIGHTS;
    if (keeps_weights) {
        memset(weights, 0, field->record->count * sizeof *weights);
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *item = block + field_item_offset(field, i);
        uint64_t weight = scramble(i) | 1;
        if (field->type != FIELD_RECORD) {
            sum += weight * (uint64_t)(field_get(field, block, i) - field->default_value);
        } else if (!skips_zeroes || !bytes_are_zero(item, field->item_size)) {
            sum += weight * hash_record(field->record, item, field->item_size,
                                        keeps_weights ? weights : NULL);
        }
    }
    return sum;
}

/* `weights` is NULL, or keeps the names' weights from one item of an array to the next. */
static uint64_t hash_record(const FieldList *list, const uint8_t *block, size_t size,
                            uint64_t *weights)
{
    uint64_t sum = 0;
    for (const Field *field = list->fields; field < list->fields + list->count; field++) {
        /* Most fields are one number, and a replay of format 1 hashes them all at every tick. */
        uint64_t items = field_is_number(field)
                             ? (uint64_t)(field_get(field, block, 0) - field->default_value)
                             : hash_items(field, block, size);
        uint64_t unkept = 0;
        uint64_t *weight = weights ? &weights[field - list->fields] : &unkept;
        if (*weight == 0 && items != 0) {
            *weight = XXH3_64bits(field->name, strlen(field->name)) | 1;
        }
        sum += items * *weight;
    }
    return scramble(sum);
}

uint64_t fields_hash(const FieldList *list, const void *block, size_t size)
{
    return hash_record(list, block, size, NULL);
}

typedef struct {
    Writer *out;
    size_t max_lines;
    size_t count;
} Differences;

static void diff_record(const FieldList *list, const uint8_t *actual, const uint8_t *expected,
                        size_t size, const char *parent, Differences *found)
{
    for (const Field *listed = list->fields; listed < list->fields + list->count; listed++) {
        const Field placed = field_in_block(listed, actual, size);
        const Field *field = &placed;
        /* Where a region's count differs, that count's own field says so. */
        size_t count = field_in_block(listed, expected, size).count;
        count = placed.count < count ? placed.count : count;
        for (size_t i = 0; i < count; i++) {
            size_t at = field_item_offset(field, i);
            if (memcmp(actual + at, expected + at, field->item_size) == 0) {
                continue;
            }
            char path[FIELD_PATH_MAX_BYTES];
            const char *dot = parent[0] ? "." : "";
            if (listed->count == 1) {
                text_format(path, sizeof path, "%s%s%s", parent, dot, field->name);
            } else {
                text_format(path, sizeof path, "%s%s%s[%zu]", parent, dot, field->name, i);
            }
            if (field->type == FIELD_RECORD) {
                diff_record(field->record, actual + at, expected + at, field->item_size, path,
                            found);
            } else if (found->count++ < found->max_lines) {
                writer_printf(found->out, "%s is %" PRId64 ", not %" PRId64 "\n", path,
                              field_get(field, actual, i), field_get(field, expected, i));
            }
        }
    }
}

size_t fields_diff(const FieldList *list, const void *actual, const void *expected, size_t size,
                   size_t max_lines, Writer *out)
{
    Differences found = {.out = out, .max_lines = max_lines};
    diff_record(list, actual, expected, size, "", &found);
    return found.count;
}
