/* field_store.c: blocks as tagged bytes. docs/developers/file-formats.md has the layout. */
#include "game_api/field_access.h"
#include "game_api/field_values.h"

#include <inttypes.h>

/* Files store these numbers. */
typedef enum { STORED_NUMBERS, STORED_RECORDS, STORED_BYTES } StoredKind;

enum { END_OF_LIST = 0, MAX_DEPTH = 16 };

static StoredKind stored_kind(const Field *field)
{
    if (field->type == FIELD_TAIL) {
        return STORED_BYTES;
    }
    return field->type == FIELD_RECORD ? STORED_RECORDS : STORED_NUMBERS;
}

/* Each save_ function tells whether anything differed from its default. */
static bool save_record(const FieldList *list, const uint8_t *block, size_t size, Writer *out);

static bool save_item(const Field *field, const uint8_t *block, size_t index, Writer *out)
{
    if (field->type == FIELD_RECORD) {
        return save_record(field->record, block + field_item_offset(field, index), field->item_size,
                           out);
    }
    int64_t value = field_get(field, block, index);
    writer_zigzag(out, value);
    return value != field->default_value;
}

static bool save_items(const Field *field, const uint8_t *block, Writer *out)
{
    if (field->type == FIELD_TAIL) {
        Bytes tail = field_used_tail(field, block);
        writer_varint(out, tail.size);
        writer_put(out, tail.data, tail.size);
        return tail.size > 0;
    }
    bool skips_zeroes = field_defaults_to_zero(field);
    size_t saved_count = 0;
    for (size_t i = 0; i < field->count; i++) {
        if (skips_zeroes && bytes_are_zero(block + field_item_offset(field, i), field->item_size)) {
            continue;
        }
        size_t before = out->size;
        writer_varint(out, i + 1 - saved_count);
        if (save_item(field, block, i, out)) {
            saved_count = i + 1;
        } else {
            out->size = before;
        }
    }
    writer_u8(out, END_OF_LIST);
    return saved_count > 0;
}

static bool save_record(const FieldList *list, const uint8_t *block, size_t size, Writer *out)
{
    size_t start = out->size;
    for (const Field *field = list->fields; field < list->fields + list->count; field++) {
        /* Most fields are one number at its default, whose name need not be written and undone. */
        if (field->is_stored_apart ||
            (field_is_number(field) && field_get(field, block, 0) == field->default_value)) {
            continue;
        }
        size_t before = out->size;
        writer_string(out, field->name);
        writer_u8(out, (uint8_t)stored_kind(field));
        const Field placed = field_in_block(field, block, size);
        if (!save_items(&placed, block, out)) {
            out->size = before;
        }
    }
    bool saved_any = out->size > start;
    writer_u8(out, END_OF_LIST);
    return saved_any;
}

void fields_save(const FieldList *list, const void *block, size_t size, Writer *out)
{
    save_record(list, block, size, out);
}

/* The same field as a plain array of all the items that this block has room for. */
static Field field_with_room(const Field *field, const uint8_t *block, size_t size)
{
    Field placed = field_in_block(field, block, size);
    if (field->is_region) {
        placed.count = field_region(field, block)->capacity;
    }
    return placed;
}

static void set_defaults(const FieldList *list, uint8_t *block, size_t size)
{
    for (const Field *listed = list->fields; listed < list->fields + list->count; listed++) {
        if (field_defaults_to_zero(listed)) {
            continue;
        }
        const Field field = field_with_room(listed, block, size);
        for (size_t i = 0; i < field.count; i++) {
            if (field.type == FIELD_RECORD) {
                set_defaults(field.record, block + field_item_offset(&field, i), field.item_size);
            } else {
                field_set(&field, block, i, field.default_value);
            }
        }
    }
}

/* Zeroes all but the layout of its regions, and the room of one that is stored apart. That may be
 * vast, and comes last. */
static void clear_block(const FieldList *list, uint8_t *block, size_t size)
{
    Region kept[STATE_MAX_REGIONS];
    size_t offsets[STATE_MAX_REGIONS];
    size_t count = 0;
    for (const Field *field = list->fields; field < list->fields + list->count; field++) {
        if (field->is_region) {
            kept[count] = *field_region(field, block);
            kept[count].count = 0;
            offsets[count++] = field->offset;
        }
        if (field->is_region && field->is_stored_apart) {
            size = field_in_block(field, block, size).offset;
        }
    }
    memset(block, 0, size);
    for (size_t i = 0; i < count; i++) {
        memcpy(block + offsets[i], &kept[i], sizeof(Region));
    }
}

static bool check_value(const Field *field, int64_t value, Error *error)
{
    int64_t span = (int64_t)1 << (8 * field->item_size);
    int64_t min = field->type == FIELD_SIGNED ? -span / 2 : 0;
    int64_t max = min + span - 1;
    if (field->min != 0 || field->max != 0) {
        min = field->min > min ? field->min : min;
        max = field->max < max ? field->max : max;
    }
    return (value >= min && value <= max) ||
           error_fail(error, "%" PRId64 " is not within %" PRId64 " to %" PRId64, value, min, max);
}

static bool fail_in_item(const Field *field, size_t index, Error *error)
{
    if (field->count > 1 || field->is_region) {
        return error_fail_in(error, "%s[%zu]", field->name, index);
    }
    return error_fail_in(error, "%s", field->name);
}

static bool check_record(const FieldList *list, const uint8_t *block, size_t size, Error *error);

static bool check_item(const Field *field, const uint8_t *block, size_t index, Error *error)
{
    if (field->type == FIELD_RECORD) {
        return check_record(field->record, block + field_item_offset(field, index),
                            field->item_size, error);
    }
    return check_value(field, field_get(field, block, index), error);
}

/* What a file leaves out can be out of range too. */
static bool check_record(const FieldList *list, const uint8_t *block, size_t size, Error *error)
{
    for (const Field *listed = list->fields; listed < list->fields + list->count; listed++) {
        const Field field = field_in_block(listed, block, size);
        if (field.is_region && field.count > field_region(listed, block)->capacity) {
            return error_fail(error, "%s: more than this level allows", field.name);
        }
        bool has_ranges = field.type == FIELD_RECORD || field.min != 0 || field.max != 0;
        for (size_t i = 0; has_ranges && i < field.count; i++) {
            if (!check_item(&field, block, i, error)) {
                return fail_in_item(&field, i, error);
            }
        }
    }
    return true;
}

static const Field *find_field(const FieldList *list, Bytes name)
{
    for (size_t i = 0; list && i < list->count; i++) {
        const Field *field = &list->fields[i];
        if (!field->is_stored_apart && strlen(field->name) == name.size &&
            memcmp(field->name, name.data, name.size) == 0) {
            return field;
        }
    }
    return NULL;
}

typedef struct {
    Reader *in;
    int depth;
    Error *error;
} Loader;

/* With no list, or no field, these read past what is stored. */
static bool load_record(Loader *loader, const FieldList *list, uint8_t *block, size_t size);

static bool load_item(Loader *loader, StoredKind kind, const Field *field, uint8_t *block,
                      size_t index)
{
    if (kind == STORED_RECORDS) {
        return field ? load_record(loader, field->record, block + field_item_offset(field, index),
                                   field->item_size)
                     : load_record(loader, NULL, NULL, 0);
    }
    int64_t value = reader_zigzag(loader->in);
    if (field) {
        field_set(field, block, index, value);
    }
    return !field || check_value(field, value, loader->error);
}

static bool load_items(Loader *loader, StoredKind kind, const Field *field, uint8_t *block)
{
    size_t loaded_count = 0;
    for (uint64_t gap = reader_varint(loader->in); gap != END_OF_LIST && !loader->in->failed;
         gap = reader_varint(loader->in)) {
        if (field && gap > field->count - loaded_count) {
            return error_fail(loader->error, "%s: more than %zu items", field->name, field->count);
        }
        loaded_count += gap;
        if (!load_item(loader, kind, field, block, loaded_count - 1)) {
            return field ? fail_in_item(field, loaded_count - 1, loader->error) : false;
        }
    }
    return true;
}

static bool load_tail(Loader *loader, const Field *field, uint8_t *block)
{
    Bytes tail = reader_bytes(loader->in, reader_varint(loader->in));
    if (field && tail.size > field->count) {
        return error_fail(loader->error, "%s: longer than this level allows", field->name);
    }
    if (field && tail.size > 0) {
        memcpy(block + field->offset, tail.data, tail.size);
    }
    return true;
}

static bool load_record(Loader *loader, const FieldList *list, uint8_t *block, size_t size)
{
    Reader *in = loader->in;
    if (++loader->depth > MAX_DEPTH) {
        return error_fail(loader->error, "records are nested more than %d deep", MAX_DEPTH);
    }
    for (Bytes name = reader_bytes(in, reader_varint(in)); name.size > 0;
         name = reader_bytes(in, reader_varint(in))) {
        const Field *field = find_field(list, name);
        StoredKind kind = reader_u8(in);
        if (in->failed) {
            break;
        }
        if (kind > STORED_BYTES || (field && kind != stored_kind(field))) {
            return error_fail(loader->error, "%s is of the wrong kind",
                              field ? field->name : "a field");
        }
        Field placed;
        if (field) {
            placed = field_with_room(field, block, size);
            field = &placed;
        }
        if (kind == STORED_BYTES ? !load_tail(loader, field, block)
                                 : !load_items(loader, kind, field, block)) {
            return false;
        }
    }
    loader->depth--;
    return !in->failed || error_fail(loader->error, "cut short");
}

bool fields_load(const FieldList *list, Reader *in, void *block, size_t size, Error *error)
{
    clear_block(list, block, size);
    set_defaults(list, block, size);
    Loader loader = {.in = in, .error = error};
    return load_record(&loader, list, block, size) && check_record(list, block, size, error);
}

bool fields_skip(Reader *in, Bytes *record, Error *error)
{
    size_t start = in->pos;
    Loader loader = {.in = in, .error = error};
    bool is_whole = load_record(&loader, NULL, NULL, 0);
    *record = (Bytes){in->data + start, in->pos - start};
    return is_whole;
}
