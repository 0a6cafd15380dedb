/* Marks what can be reached, and slides it down over the rest.
 *
 * Registers have no types here, so any that could be a reference counts as one. They hold nothing
 * from before the outermost call, so the outcome still depends on the state alone.
 */
#include "angelscript/vm/heap.h"

enum { LEAST_GARBAGE_BYTES = 16384 };

uint32_t as_next_collection(uint32_t top, uint32_t heap_size)
{
    /* Allocating never collects, so half of what is free is kept for a large request. */
    uint32_t most = (heap_size - top) / 2;
    uint32_t allowance = top + LEAST_GARBAGE_BYTES;
    return top + (allowance < most ? allowance : most);
}

void as_mark(AsVm *vm, AsRef object)
{
    AsEntry *entry = as_entry(vm, object);
    if (entry->type != 0 && !(entry->flags & ENTRY_MARKED)) {
        entry->flags |= ENTRY_MARKED;
        entry->next_unscanned = vm->unscanned;
        vm->unscanned = object;
    }
}

static void scan_marked(AsVm *vm)
{
    while (vm->unscanned != 0) {
        AsEntry *entry = as_entry(vm, vm->unscanned);
        vm->unscanned = entry->next_unscanned;
        entry->next_unscanned = 0;
        const AsType *type = vm->program->types.items[entry->type];
        const AsValue *slots = (const AsValue *)(vm->heap + entry->offset);
        uint32_t count = as_slot_count(type, entry);
        for (uint32_t i = 0; i < count; i++) {
            if (as_slot_at(type, i) == SLOT_REFERENCE) {
                as_mark(vm, slots[i].ref);
            }
        }
    }
}

static void mark_reachable(AsVm *vm, const AsValue *top)
{
    as_mark(vm, GLOBALS_REF);
    for (const AsValue *value = vm->stack; value < top; value++) {
        as_mark(vm, value->ref);
    }
    if (vm->program->host->mark_roots) {
        vm->program->host->mark_roots(vm, vm->host);
    }
    scan_marked(vm);
}

static bool awaits_destructor(const AsVm *vm, AsRef object)
{
    return as_entry_type(vm, object)->destructor &&
           !(as_entry(vm, object)->flags & ENTRY_DESTROYED);
}

void as_flag_destructors(AsVm *vm)
{
    mark_reachable(vm, vm->top);
    for (AsRef object = 1; object < as_header(vm)->entry_count; object++) {
        AsEntry *entry = as_entry(vm, object);
        if (!(entry->flags & ENTRY_MARKED) && awaits_destructor(vm, object)) {
            entry->flags |= ENTRY_DESTRUCTOR_DUE;
        }
        entry->flags &= (uint16_t)~ENTRY_MARKED;
    }
}

static void free_unmarked(AsVm *vm)
{
    AsHeapHeader *header = as_header(vm);
    AsEntry *table = as_entry(vm, 0);
    AsRef last = GLOBALS_REF;
    for (AsRef object = 1; object < header->entry_count; object++) {
        if (table[object].flags & ENTRY_MARKED) {
            table[object].flags &= (uint16_t)~ENTRY_MARKED;
            last = object;
        } else {
            table[object] = (AsEntry){0};
        }
    }
    header->entry_count = last + 1;
    header->first_free = GLOBALS_REF + 1;
}

/* A block keeps room to double. With none, a growing array would be copied, and so bring on a
 * collection, at every step. */
static uint32_t trimmed(uint32_t capacity, uint32_t size)
{
    uint32_t doubled = 2 * ((size + 7) & ~7U);
    return capacity < doubled ? capacity : doubled;
}

static void compact(AsVm *vm)
{
    AsHeapHeader *header = as_header(vm);
    uint32_t to = sizeof *header;
    for (uint32_t from = to; from < header->top;) {
        AsBlock block = *(AsBlock *)(vm->heap + from);
        uint32_t data = from + (uint32_t)sizeof block;
        from = data + block.capacity;
        uint32_t moved = to + (uint32_t)sizeof block;
        AsEntry *entry = as_entry(vm, block.owner);
        if (block.owner == BLOCK_TABLE) {
            block.capacity =
                trimmed(block.capacity, header->entry_count * (uint32_t)sizeof(AsEntry));
            header->table = moved;
        } else if (entry->type != 0) {
            block.capacity = trimmed(block.capacity, entry->size);
            entry->offset = moved;
        } else {
            continue;
        }
        *(AsBlock *)(vm->heap + to) = block;
        if (moved != data) {
            memmove(vm->heap + moved, vm->heap + data, block.capacity);
        }
        to = moved + block.capacity;
    }
    header->top = to;
}

void as_collect(AsVm *vm, const AsValue *top)
{
    AsHeapHeader *header = as_header(vm);
    for (AsRef object = 1; vm->program->has_destructors && object < header->entry_count; object++) {
        if (awaits_destructor(vm, object)) {
            as_mark(vm, object);
        }
    }
    mark_reachable(vm, top);
    free_unmarked(vm);
    compact(vm);
    header->collect_at = as_next_collection(header->top, vm->heap_size);
    vm->budget -= header->top / BYTES_AN_INSTRUCTION;
}
