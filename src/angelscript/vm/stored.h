/* stored.h: a heap in a save.
 *
 * The heap's own bytes are kept, so that it comes back exactly. They number types, functions and
 * literals as one compiler did, so a list of names says what each number in use meant:
 *
 *     u8 version; 0 if there is no heap, and then nothing follows
 *     for types, functions and literals in turn:
 *         varint count, and for each in rising order, varint number and text name
 *         for a type, also a varint count of members, and for each, text name and text type
 *     varint size, and the heap
 *
 * A text is a varint size and its bytes.
 */
#pragma once

#include "angelscript/vm/heap.h"

enum { STORED_VERSION = 1 };

typedef enum { NAMED_TYPE, NAMED_FUNCTION, NAMED_LITERAL, NAMED_COUNT } AsNamed;

uint32_t as_named_count(const AsProgram *program, AsNamed kind);
/* Empty for one that no heap can hold. */
Bytes as_saved_name(const AsProgram *program, AsNamed kind, uint32_t number);

/* What a slot's low half names, and the bits that go with its number. False if it names nothing. */
static inline bool as_slot_names(AsSlotKind slot, uint32_t low, AsNamed *kind, uint32_t *flag)
{
    *kind = slot == SLOT_TYPE ? NAMED_TYPE : NAMED_FUNCTION;
    *flag = slot == SLOT_TYPE ? low & TYPE_ID_HANDLE : 0;
    if (slot == SLOT_REFERENCE) {
        *kind = NAMED_LITERAL;
        *flag = AS_LITERAL;
        return low >= AS_LITERAL;
    }
    return slot != SLOT_PLAIN;
}
