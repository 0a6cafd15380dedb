/* field_values.h: saves, loads, hashes and compares a block of `size` bytes by its field list.
 *
 * Only listed fields count: never padding, byte order, or the order of the list. A value at its
 * default leaves no trace in a file or a hash, so adding a field changes neither until it is used.
 */
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "game_api/fields.h"

void fields_save(const FieldList *list, const void *block, size_t size, Writer *out);

/* Fills the whole block, skipping names that the list lacks. A value out of range is an error that
 * names its field; the block is then unfit for use. A block with regions must
 * have been through state_clear. */
bool fields_load(const FieldList *list, Reader *in, void *block, size_t size, Error *error);

/* Reads past a record of any list, and gives its bytes. */
bool fields_skip(Reader *in, Bytes *record, Error *error);

uint64_t fields_hash(const FieldList *list, const void *block, size_t size);

/* Counts the values that differ, and writes a line such as "players[0].x is 5, not 7" for each of
 * the first `max_lines`. */
size_t fields_diff(const FieldList *list, const void *actual, const void *expected, size_t size,
                   size_t max_lines, Writer *out);
