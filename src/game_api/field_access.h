/* field_access.h: one value of a field, for the code behind field_values.h. */
#pragma once

#include "game_api/fields.h"

#include <string.h>

static inline const Region *field_region(const Field *field, const uint8_t *block)
{
    return (const void *)(block + field->offset);
}

/* The same field as a plain array: where its items lie in this block, and how many are in use. */
static inline Field field_in_block(const Field *field, const uint8_t *block, size_t block_size)
{
    Field placed = *field;
    if (field->is_region) {
        placed.offset += field_region(field, block)->distance;
        placed.count = field_region(field, block)->count;
    } else if (field->type == FIELD_TAIL) {
        placed.count = block_size - field->offset;
    }
    return placed;
}

static inline bool field_is_number(const Field *field)
{
    return field->count == 1 && field->type != FIELD_RECORD;
}

static inline size_t field_item_offset(const Field *field, size_t index)
{
    return field->offset + index * field->item_size;
}

static inline int64_t field_get(const Field *field, const uint8_t *block, size_t index)
{
    const uint8_t *item = block + field_item_offset(field, index);
    bool is_signed = field->type == FIELD_SIGNED;
    if (field->item_size == sizeof(uint32_t)) {
        uint32_t value = 0;
        memcpy(&value, item, sizeof value);
        return is_signed ? (int64_t)(int32_t)value : (int64_t)value;
    }
    if (field->item_size == sizeof(uint16_t)) {
        uint16_t value = 0;
        memcpy(&value, item, sizeof value);
        return is_signed ? (int64_t)(int16_t)value : (int64_t)value;
    }
    return is_signed ? (int64_t)(int8_t)*item : (int64_t)*item;
}

static inline void field_set(const Field *field, uint8_t *block, size_t index, int64_t value)
{
    uint8_t *item = block + field_item_offset(field, index);
    if (field->item_size == sizeof(uint32_t)) {
        memcpy(item, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
    } else if (field->item_size == sizeof(uint16_t)) {
        memcpy(item, &(uint16_t){(uint16_t)value}, sizeof(uint16_t));
    } else {
        *item = (uint8_t)value;
    }
}

/* Whether zeroed memory is the field's default throughout. Such memory can be passed over whole. */
static inline bool field_defaults_to_zero(const Field *field)
{
    for (size_t i = 0; field->type == FIELD_RECORD && i < field->record->count; i++) {
        if (!field_defaults_to_zero(&field->record->fields[i])) {
            return false;
        }
    }
    return field->default_value == 0;
}

static inline bool bytes_are_zero(const uint8_t *bytes, size_t size)
{
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static inline Bytes bytes_without_last_zeroes(const uint8_t *bytes, size_t size)
{
    for (size_t stride = 1024; stride > 0; stride /= 32) {
        while (size >= stride && bytes_are_zero(bytes + size - stride, stride)) {
            size -= stride;
        }
    }
    return (Bytes){bytes, size};
}

/* The default of plain bytes is zeroes. `field` has been through field_in_block. */
static inline Bytes field_used_tail(const Field *field, const uint8_t *block)
{
    return bytes_without_last_zeroes(block + field->offset, field->count);
}

/* The finaliser of SplitMix64, with Stafford's constants. It leaves 0 alone. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}
