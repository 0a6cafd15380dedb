/* Loads a stored heap. It proves what heap.h says is trusted, and renumbers what is named. */
#include "angelscript/vm/stored.h"
#include "base/reader.h"

#include <stdlib.h>

typedef struct {
    uint32_t stored, current;
    uint32_t *member_slots; /* For a type: where each stored member belongs now. */
} Renumbering;

typedef struct {
    const AsProgram *program;
    Reader reader;
    Arena arena;
    Renumbering *names[NAMED_COUNT];
    uint32_t name_counts[NAMED_COUNT];
    AsValue *spare; /* Room for the members of any type. */
    Error *error;
} Loader;

static bool damaged(const Loader *loader)
{
    return error_fail(loader->error, "the scripts' memory is damaged");
}

static bool differs(const Loader *loader, Bytes name)
{
    if (loader->reader.failed) {
        return damaged(loader);
    }
    return error_fail(loader->error, "it was saved with other scripts: they differ in '%.*s'",
                      name.size < 80 ? (int)name.size : 80, (const char *)name.data);
}

/* ---- Names ---- */

static Bytes read_text(Reader *reader)
{
    return reader_bytes(reader, reader_varint(reader));
}

static bool same_bytes(Bytes a, Bytes b)
{
    return a.size == b.size && a.size > 0 && memcmp(a.data, b.data, a.size) == 0;
}

static Bytes bytes_of(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* Each search starts where the name used to be, which is nearly always where it still is. */
static bool read_members(Loader *loader, const AsType *type, Renumbering *row)
{
    uint32_t count = type->kind == TYPE_ENUM ? 0 : type->members.count;
    if (reader_varint(&loader->reader) != count) {
        return differs(loader,
                       bytes_of(type->id == TYPE_ID_GLOBALS ? "their globals" : type->name));
    }
    row->member_slots = ARENA_NEW(&loader->arena, uint32_t, count);
    if (!row->member_slots) {
        return error_fail(loader->error, "out of memory");
    }
    for (uint32_t i = 0; i < count; i++) {
        Bytes name = read_text(&loader->reader);
        Bytes type_name = read_text(&loader->reader);
        uint32_t step = 0;
        while (step < count &&
               !same_bytes(name, bytes_of(type->members.items[(i + step) % count]->name))) {
            step++;
        }
        row->member_slots[i] = (i + step) % count;
        if (step == count ||
            !same_bytes(type_name,
                        bytes_of(type->members.items[(i + step) % count]->use.type->saved_name))) {
            return differs(loader, name);
        }
    }
    return true;
}

static bool find_name(const AsProgram *program, AsNamed kind, Bytes name, Renumbering *row)
{
    uint32_t known = as_named_count(program, kind);
    for (uint32_t step = 0; step < known; step++) {
        row->current = (row->stored % known + step) % known;
        if (same_bytes(name, as_saved_name(program, kind, row->current))) {
            return true;
        }
    }
    return false;
}

static bool read_names(Loader *loader, AsNamed kind)
{
    uint32_t known = as_named_count(loader->program, kind);
    uint64_t count = reader_varint(&loader->reader);
    if (count > known) {
        return differs(loader, bytes_of("their size"));
    }
    Renumbering *rows = ARENA_NEW(&loader->arena, Renumbering, (size_t)count);
    if (!rows) {
        return error_fail(loader->error, "out of memory");
    }
    for (uint32_t i = 0; i < count; i++) {
        rows[i].stored = (uint32_t)reader_varint(&loader->reader);
        Bytes name = read_text(&loader->reader);
        if (i > 0 && rows[i].stored <= rows[i - 1].stored) {
            return damaged(loader);
        }
        if (!find_name(loader->program, kind, name, &rows[i])) {
            return differs(loader, name);
        }
        if (kind == NAMED_TYPE &&
            !read_members(loader, loader->program->types.items[rows[i].current], &rows[i])) {
            return false;
        }
    }
    loader->names[kind] = rows;
    loader->name_counts[kind] = (uint32_t)count;
    return true;
}

static int compare_stored(const void *number, const void *row)
{
    uint32_t a = *(const uint32_t *)number;
    uint32_t b = ((const Renumbering *)row)->stored;
    return a < b ? -1 : a > b;
}

static const Renumbering *find_stored(const Loader *loader, AsNamed kind, uint32_t number)
{
    return bsearch(&number, loader->names[kind], loader->name_counts[kind], sizeof(Renumbering),
                   compare_stored);
}

/* ---- Structure ---- */

static bool header_is_sound(const AsHeapHeader *header, size_t size)
{
    return header->top == size && header->table % 8 == 0 && header->table <= size &&
           header->entry_count <= (size - header->table) / sizeof(AsEntry) &&
           header->first_free > GLOBALS_REF && header->first_free <= header->entry_count;
}

/* The blocks must tile the heap, and match the table's entries one for one. */
static bool blocks_are_sound(const uint8_t *heap)
{
    static const AsEntry free_entry = {0};
    const AsHeapHeader *header = (const AsHeapHeader *)heap;
    const AsEntry *table = (const AsEntry *)(heap + header->table);
    uint32_t unmatched = 1; /* The table's own block, and then the objects'. */
    for (AsRef object = 0; object < header->entry_count; object++) {
        if (object != 0 && table[object].type != 0) {
            unmatched++;
        } else if (memcmp(&table[object], &free_entry, sizeof free_entry) != 0) {
            return false;
        }
    }
    for (uint32_t at = sizeof *header; at < header->top;) {
        AsBlock block = *(const AsBlock *)(heap + at);
        at += sizeof block;
        bool is_sound = block.capacity % 8 == 0 && block.capacity <= header->top - at;
        if (block.owner == BLOCK_TABLE) {
            is_sound &=
                at == header->table && block.capacity / sizeof(AsEntry) >= header->entry_count;
        } else if (block.owner != 0) {
            is_sound &= block.owner < header->entry_count && table[block.owner].offset == at &&
                        table[block.owner].size <= block.capacity;
        }
        if (!is_sound) {
            return false;
        }
        unmatched -= block.owner != 0 ? 1 : 0;
        at += block.capacity;
    }
    return unmatched == 0 && table[GLOBALS_REF].offset == GLOBALS_OFFSET;
}

static bool entry_is_sound(const AsEntry *entry, AsRef object, const AsType *type)
{
    bool is_fixed = type->kind == TYPE_CLASS || object == GLOBALS_REF;
    return (type->kind >= TYPE_HOST_OBJECT && type->kind <= TYPE_CLASS) &&
           (object == GLOBALS_REF) == (type->id == TYPE_ID_GLOBALS) &&
           (is_fixed ? entry->size == type->size : entry->size >= type->size) &&
           !(entry->flags & ~(ENTRY_DESTRUCTOR_DUE | ENTRY_DESTROYED)) &&
           entry->next_unscanned == 0;
}

/* ---- Objects ---- */

static void renumber_slots(const Loader *loader, const Renumbering *row, const AsEntry *entry,
                           AsValue *slots)
{
    const AsType *type = loader->program->types.items[row->current];
    if (type->members.count > 0) {
        memcpy(loader->spare, slots, type->members.count * sizeof *slots);
    }
    for (uint32_t i = 0; i < type->members.count; i++) {
        slots[row->member_slots[i]] = loader->spare[i];
    }
    for (uint32_t i = 0; i < as_slot_count(type, entry); i++) {
        AsNamed kind;
        uint32_t flag;
        if (as_slot_names(as_slot_at(type, i), slots[i].u, &kind, &flag)) {
            const Renumbering *named = find_stored(loader, kind, slots[i].u - flag);
            slots[i].u = named ? named->current + flag : 0;
        }
    }
}

static bool load_objects(Loader *loader, uint8_t *heap)
{
    const AsProgram *program = loader->program;
    uint32_t most_members = 0;
    for (uint32_t id = 0; id < program->types.count; id++) {
        uint32_t count = program->types.items[id]->members.count;
        most_members = count > most_members ? count : most_members;
    }
    loader->spare = ARENA_NEW(&loader->arena, AsValue, most_members);
    if (!loader->spare) {
        return error_fail(loader->error, "out of memory");
    }
    const AsHeapHeader *header = (const AsHeapHeader *)heap;
    for (AsRef object = 1; object < header->entry_count; object++) {
        AsEntry *entry = (AsEntry *)(heap + header->table) + object;
        if (entry->type == 0) {
            continue;
        }
        const Renumbering *row = find_stored(loader, NAMED_TYPE, entry->type);
        if (!row || !entry_is_sound(entry, object, program->types.items[row->current])) {
            return damaged(loader);
        }
        entry->type = (uint16_t)row->current;
        renumber_slots(loader, row, entry, (AsValue *)(heap + entry->offset));
    }
    return true;
}

static bool load(Loader *loader, uint8_t *heap, size_t size)
{
    for (AsNamed kind = 0; kind < NAMED_COUNT; kind++) {
        if (!read_names(loader, kind)) {
            return false;
        }
    }
    Bytes bytes = read_text(&loader->reader);
    if (bytes.size < GLOBALS_OFFSET || bytes.size % 8 != 0 ||
        reader_remaining(&loader->reader) > 0) {
        return damaged(loader);
    }
    if (bytes.size > size) {
        return error_fail(loader->error, "the scripts' memory is larger than %u KB",
                          (unsigned)(size / KIB));
    }
    memcpy(heap, bytes.data, bytes.size);
    if (!header_is_sound((const AsHeapHeader *)heap, bytes.size) || !blocks_are_sound(heap)) {
        return damaged(loader);
    }
    return load_objects(loader, heap);
}

bool as_heap_load(const AsProgram *program, void *heap, size_t size, Bytes stored, Error *error)
{
    Loader loader = {.program = program, .reader = reader_open(stored), .error = error};
    uint8_t version = reader_u8(&loader.reader);
    bool has_heap = version == STORED_VERSION && load(&loader, heap, size);
    arena_free(&loader.arena);
    if (!has_heap) {
        memset(heap, 0, size < sizeof(AsHeapHeader) ? size : sizeof(AsHeapHeader));
    }
    if (version == STORED_VERSION) {
        return has_heap;
    }
    return (version == 0 && stored.size == 1) || damaged(&loader);
}
