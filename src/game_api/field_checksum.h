/* field_checksum.h: a check of a block by its field list, quick enough for every tick.
 *
 * It is a sum of bytes times weights, modulo 2^16, and so a job for vector instructions. A byte's
 * weight follows from its field's tags and indices, and padding weighs nothing. So, like
 * fields_hash, the sum is the same on every machine, and a field at its default adds nothing. Every
 * weight is odd, so a change to one byte always shows. docs/developers/file-formats.md defines it.
 */
#pragma once

#include "game_api/fields.h"

/* The weights of one list. One thread at a time may use it. */
typedef struct FieldChecksum FieldChecksum;

/* Borrows the list. NULL when out of memory. */
FieldChecksum *field_checksum_open(const FieldList *list);
/* Takes NULL too. */
void field_checksum_close(FieldChecksum *checksum);

uint16_t field_checksum(FieldChecksum *checksum, const void *block, size_t size);
