#include "angelscript/vm/stored.h"

uint32_t as_named_count(const AsProgram *program, AsNamed kind)
{
    const uint32_t counts[] = {program->types.count, program->functions.count,
                               program->literals.count};
    return counts[kind];
}

Bytes as_saved_name(const AsProgram *program, AsNamed kind, uint32_t number)
{
    const char *name = NULL;
    if (number >= as_named_count(program, kind)) {
        return (Bytes){0};
    }
    if (kind == NAMED_LITERAL) {
        return program->literals.items[number];
    }
    if (kind == NAMED_TYPE) {
        const AsType *type = program->types.items[number];
        name = as_module_compiled(program, type->module) ? type->saved_name : NULL;
    } else {
        name = program->functions.items[number]->saved_name;
    }
    return (Bytes){(const uint8_t *)name, name ? strlen(name) : 0};
}

static void note_use(const AsProgram *program, bool *used[NAMED_COUNT], AsNamed kind,
                     uint32_t number)
{
    if (number < as_named_count(program, kind)) {
        used[kind][number] = used[kind][number] || as_saved_name(program, kind, number).size > 0;
    }
}

static void note_uses(const AsProgram *program, const uint8_t *heap, bool *used[NAMED_COUNT])
{
    const AsHeapHeader *header = (const AsHeapHeader *)heap;
    const AsEntry *table = (const AsEntry *)(heap + header->table);
    for (AsRef object = 1; object < header->entry_count; object++) {
        const AsEntry *entry = &table[object];
        const AsType *type = program->types.items[entry->type];
        const AsValue *slots = (const AsValue *)(heap + entry->offset);
        note_use(program, used, NAMED_TYPE, entry->type);
        for (uint32_t i = 0; i < as_slot_count(type, entry); i++) {
            AsNamed kind;
            uint32_t flag;
            if (as_slot_names(as_slot_at(type, i), slots[i].u, &kind, &flag)) {
                note_use(program, used, kind, slots[i].u - flag);
            }
        }
    }
}

static void write_members(Writer *out, const AsType *type)
{
    uint32_t count = type->kind == TYPE_ENUM ? 0 : type->members.count;
    writer_varint(out, count);
    for (uint32_t i = 0; i < count; i++) {
        writer_string(out, type->members.items[i]->name);
        writer_string(out, type->members.items[i]->use.type->saved_name);
    }
}

static void write_names(Writer *out, const AsProgram *program, AsNamed kind, const bool *used)
{
    uint32_t count = 0;
    for (uint32_t number = 0; number < as_named_count(program, kind); number++) {
        count += used[number] ? 1 : 0;
    }
    writer_varint(out, count);
    for (uint32_t number = 0; number < as_named_count(program, kind); number++) {
        if (used[number]) {
            Bytes name = as_saved_name(program, kind, number);
            writer_varint(out, number);
            writer_varint(out, name.size);
            writer_put(out, name.data, name.size);
            if (kind == NAMED_TYPE) {
                write_members(out, program->types.items[number]);
            }
        }
    }
}

void as_heap_store(const AsProgram *program, const void *heap, Writer *out)
{
    size_t size = as_heap_used(heap);
    writer_u8(out, size > 0 ? STORED_VERSION : 0);
    if (size == 0) {
        return;
    }
    Arena arena = {0};
    bool *used[NAMED_COUNT];
    for (AsNamed kind = 0; kind < NAMED_COUNT; kind++) {
        used[kind] = ARENA_NEW(&arena, bool, as_named_count(program, kind));
    }
    if (used[NAMED_TYPE] && used[NAMED_FUNCTION] && used[NAMED_LITERAL]) {
        note_uses(program, heap, used);
        for (AsNamed kind = 0; kind < NAMED_COUNT; kind++) {
            write_names(out, program, kind, used[kind]);
        }
        writer_varint(out, size);
        writer_put(out, heap, size);
    } else {
        out->failed = true;
    }
    arena_free(&arena);
}
