/* heap.h: how objects lie in the host's region.
 *
 * After the header come blocks, end to end, each starting with its owner and its capacity. One
 * block is the table, whose entries say where each object is; an AsRef is an entry's number. New
 * blocks go at the top, and collection slides the live ones down over the rest.
 *
 * Only the header, the table and the starts of blocks are trusted, and no script can address
 * them. What objects hold is checked each time it is used.
 */
#pragma once

#include "angelscript/program.h"

#include <string.h>

typedef struct {
    uint32_t top;
    uint32_t collect_at; /* The next collection comes when the top has passed this. */
    uint32_t table;      /* The offset of the entries. */
    uint32_t entry_count;
    uint32_t first_free; /* No entry below it is free. */
    uint32_t unused;
} AsHeapHeader;

typedef struct {
    uint32_t owner;    /* An AsRef, BLOCK_TABLE, or 0 once abandoned. */
    uint32_t capacity; /* A multiple of 8. What lies past the owner's size is zero. */
} AsBlock;

#define BLOCK_TABLE UINT32_MAX

enum { ENTRY_MARKED = 1, ENTRY_DESTRUCTOR_DUE = 2, ENTRY_DESTROYED = 4 };

/* A free entry is all zero, and so is entry 0, which is null. */
typedef struct {
    uint32_t offset, size;
    uint16_t type, flags;
    AsRef next_unscanned;
} AsEntry;

/* The globals are an object too, in the first block, which never moves. */
enum { GLOBALS_REF = 1, GLOBALS_OFFSET = sizeof(AsHeapHeader) + sizeof(AsBlock) };

/* The slots of a TYPE_ID_FUNCTION. */
enum { HANDLE_FUNCTION, HANDLE_OBJECT, HANDLE_SLOTS };

/* A reference's `pair` is an object, and an offset with an AsFormat above it. */
enum { REFERENCE_FORMAT_SHIFT = 28 };

/* Copying, clearing or comparing this many bytes counts as an instruction. */
enum { BYTES_AN_INSTRUCTION = 16 };

static inline AsHeapHeader *as_header(const AsVm *vm)
{
    return (AsHeapHeader *)vm->heap;
}

/* Valid until the next allocation. */
static inline AsEntry *as_entry(const AsVm *vm, AsRef object)
{
    const AsHeapHeader *header = as_header(vm);
    return (AsEntry *)(vm->heap + header->table) + (object < header->entry_count ? object : 0);
}

/* `void` for null. */
static inline const AsType *as_entry_type(const AsVm *vm, AsRef object)
{
    return vm->program->types.items[as_entry(vm, object)->type];
}

/* The `width` bytes at that offset in the object, or NULL if it does not have them. */
static inline uint8_t *as_locate(const AsVm *vm, AsRef object, uint64_t offset, uint32_t width)
{
    const AsEntry *entry = as_entry(vm, object);
    return offset + width <= entry->size ? vm->heap + entry->offset + offset : NULL;
}

/* Every machine that Warren runs on is little-endian. */
static inline AsValue as_load(const uint8_t *at, AsFormat format)
{
    uint64_t bits = 0;
    memcpy(&bits, at, (size_t)1 << as_format_shift(format));
    if (format == FORMAT_I16) {
        return as_int((int16_t)bits);
    }
    return format == FORMAT_I8 ? as_int((int8_t)bits) : (AsValue){.bits = bits};
}

static inline void as_store(uint8_t *at, AsFormat format, AsValue value)
{
    memcpy(at, &value, (size_t)1 << as_format_shift(format));
}

/* How many of an object's AsValues have a kind, and the kind of one. */
static inline uint32_t as_slot_count(const AsType *type, const AsEntry *entry)
{
    return type->slots_repeat ? entry->size / 8 : type->slots.count;
}

static inline AsSlotKind as_slot_at(const AsType *type, uint32_t slot)
{
    return type->slots.items[type->slots_repeat ? 0 : slot];
}

/* A zeroed object with room to grow to `capacity`. It raises and gives 0 if that does not fit. */
AsRef as_allocate(AsVm *vm, uint32_t type_id, uint64_t size, uint64_t capacity);
uint32_t as_capacity(const AsVm *vm, AsRef object);
/* As as_resize, for any object. */
bool as_set_size(AsVm *vm, AsRef object, uint64_t size);
/* Opens a zeroed gap of `size` bytes, or closes one. The offsets must lie in the object. */
bool as_insert_bytes(AsVm *vm, AsRef object, uint32_t offset, uint64_t size);
void as_remove_bytes(AsVm *vm, AsRef object, uint32_t offset, uint32_t size);

/* `top` is the end of the stack in use. */
void as_collect(AsVm *vm, const AsValue *top);
/* Flags the unreachable objects that have a destructor to run. */
void as_flag_destructors(AsVm *vm);
uint32_t as_next_collection(uint32_t top, uint32_t heap_size);

static inline void as_collect_if_due(AsVm *vm, const AsValue *top)
{
    if (as_header(vm)->top > as_header(vm)->collect_at) {
        as_collect(vm, top);
    }
}
