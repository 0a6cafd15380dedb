/* Making objects and changing their sizes. */
#include "angelscript/vm/heap.h"

enum { FIRST_TABLE_ENTRIES = 16 };

static uint64_t round_up(uint64_t size)
{
    return (size + 7) & ~(uint64_t)7;
}

static AsBlock *block_at(const AsVm *vm, uint32_t offset)
{
    return (AsBlock *)(vm->heap + offset) - 1;
}

/* Gives the offset of a zeroed block with room for `wanted` bytes, or as the heap gets full, for
 * as few as `needed`. Gives 0 if it has raised. */
static uint32_t new_block(AsVm *vm, uint32_t owner, uint64_t needed, uint64_t wanted)
{
    AsHeapHeader *header = as_header(vm);
    uint64_t room = (vm->heap_size & ~7U) - header->top;
    uint64_t least = round_up(needed) + sizeof(AsBlock);
    if (least > room) {
        header->collect_at = 0;
        as_raise(vm, "the scripts' memory of %u KB is full", (unsigned)(vm->heap_size / KIB));
        return 0;
    }
    uint64_t most = needed + (room - least) / 2;
    uint64_t capacity = round_up(wanted < most ? wanted : most);
    if (!as_charge(vm, capacity / BYTES_AN_INSTRUCTION)) {
        return 0;
    }
    uint32_t offset = header->top + (uint32_t)sizeof(AsBlock);
    *block_at(vm, offset) = (AsBlock){owner, (uint32_t)capacity};
    memset(vm->heap + offset, 0, (size_t)capacity);
    header->top = offset + (uint32_t)capacity;
    return offset;
}

/* Makes the block at `*offset`, of which `size` bytes are in use, hold `needed`. */
static bool grow_block(AsVm *vm, uint32_t *offset, uint32_t size, uint64_t needed)
{
    AsBlock *old = block_at(vm, *offset);
    if (needed <= old->capacity) {
        return true;
    }
    uint64_t roomy = (uint64_t)size + size / 2 + 16;
    uint32_t moved = new_block(vm, old->owner, needed, needed > roomy ? needed : roomy);
    if (moved == 0) {
        return false;
    }
    memcpy(vm->heap + moved, vm->heap + *offset, size);
    old->owner = 0;
    *offset = moved;
    return true;
}

static AsRef free_entry(AsVm *vm)
{
    AsHeapHeader *header = as_header(vm);
    const AsEntry *table = as_entry(vm, 0);
    while (header->first_free < header->entry_count && table[header->first_free].type != 0) {
        header->first_free++;
    }
    if (header->first_free == header->entry_count) {
        uint32_t size = header->entry_count * (uint32_t)sizeof(AsEntry);
        if (!grow_block(vm, &header->table, size, size + sizeof(AsEntry))) {
            return 0;
        }
        *as_entry(vm, header->entry_count++) = (AsEntry){0};
    }
    return header->first_free;
}

AsRef as_allocate(AsVm *vm, uint32_t type_id, uint64_t size, uint64_t capacity)
{
    AsRef object = free_entry(vm);
    uint32_t offset = object ? new_block(vm, object, size, capacity) : 0;
    if (offset == 0) {
        return 0;
    }
    *as_entry(vm, object) =
        (AsEntry){.offset = offset, .size = (uint32_t)size, .type = (uint16_t)type_id};
    return object;
}

uint32_t as_capacity(const AsVm *vm, AsRef object)
{
    const AsEntry *entry = as_entry(vm, object);
    return entry->type != 0 ? block_at(vm, entry->offset)->capacity : 0;
}

bool as_set_size(AsVm *vm, AsRef object, uint64_t size)
{
    AsEntry *entry = as_entry(vm, object);
    const AsType *type = as_entry_type(vm, object);
    if (entry->type == 0 || object == GLOBALS_REF || size < type->size) {
        as_raise(vm, "this %s cannot change its size", type->name);
        return false;
    }
    if (size < entry->size) {
        memset(vm->heap + entry->offset + size, 0, entry->size - (size_t)size);
    } else if (!grow_block(vm, &entry->offset, entry->size, size)) {
        return false;
    }
    uint32_t change = (uint32_t)(size < entry->size ? entry->size - size : size - entry->size);
    vm->budget -= change / BYTES_AN_INSTRUCTION;
    entry->size = (uint32_t)size;
    return true;
}

bool as_insert_bytes(AsVm *vm, AsRef object, uint32_t offset, uint64_t size)
{
    uint32_t after = as_entry(vm, object)->size - offset;
    if (!as_set_size(vm, object, size + offset + after)) {
        return false;
    }
    if (after > 0) {
        uint8_t *gap = (uint8_t *)as_data(vm, object) + offset;
        memmove(gap + size, gap, after);
        memset(gap, 0, (size_t)size);
        vm->budget -= after / BYTES_AN_INSTRUCTION;
    }
    return true;
}

void as_remove_bytes(AsVm *vm, AsRef object, uint32_t offset, uint32_t size)
{
    uint32_t after = as_entry(vm, object)->size - offset - size;
    uint8_t *gap = (uint8_t *)as_data(vm, object) + offset;
    memmove(gap, gap + size, after);
    vm->budget -= after / BYTES_AN_INSTRUCTION;
    as_set_size(vm, object, offset + after);
}

bool as_heap_init(const AsProgram *program, void *heap, size_t size, Error *error)
{
    uint32_t globals_size = program->globals.count * (uint32_t)sizeof(AsValue);
    uint32_t table_size = FIRST_TABLE_ENTRIES * sizeof(AsEntry);
    uint32_t table = GLOBALS_OFFSET + globals_size + (uint32_t)sizeof(AsBlock);
    uint32_t top = table + table_size;
    if (size < top || size > AS_MAX_HEAP_BYTES) {
        return error_fail(error, "the scripts' memory must be from %u bytes to %d MB",
                          (unsigned)top, AS_MAX_HEAP_BYTES >> 20);
    }
    uint8_t *bytes = memset(heap, 0, top);
    *(AsHeapHeader *)heap = (AsHeapHeader){
        .top = top,
        .collect_at = as_next_collection(top, (uint32_t)size),
        .table = table,
        .entry_count = GLOBALS_REF + 1,
        .first_free = GLOBALS_REF + 1,
    };
    ((AsBlock *)(bytes + GLOBALS_OFFSET))[-1] = (AsBlock){GLOBALS_REF, globals_size};
    ((AsBlock *)(bytes + table))[-1] = (AsBlock){BLOCK_TABLE, table_size};
    ((AsEntry *)(bytes + table))[GLOBALS_REF] =
        (AsEntry){.offset = GLOBALS_OFFSET, .size = globals_size, .type = TYPE_ID_GLOBALS};
    return true;
}

size_t as_heap_used(const void *heap)
{
    return ((const AsHeapHeader *)heap)->top;
}

AsRef as_new_object(AsVm *vm, const AsType *type)
{
    return as_allocate(vm, type->id, type->size, type->size);
}

bool as_resize(AsVm *vm, AsRef object, size_t size)
{
    return as_set_size(vm, object, size);
}

const AsType *as_type_of(const AsVm *vm, AsRef object)
{
    return as_entry(vm, object)->type != 0 ? as_entry_type(vm, object) : NULL;
}

void *as_data(const AsVm *vm, AsRef object)
{
    return vm->heap + as_entry(vm, object)->offset;
}

size_t as_size(const AsVm *vm, AsRef object)
{
    return as_entry(vm, object)->size;
}

AsValue as_byte_reference(AsRef object, uint32_t offset)
{
    if (offset >= AS_MAX_HEAP_BYTES) {
        return as_uint(0);
    }
    return (AsValue){.pair = {object, offset | (uint32_t)FORMAT_U8 << REFERENCE_FORMAT_SHIFT}};
}
