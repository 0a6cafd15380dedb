#include "games/jj2/script/binding.h"

#include "base/text.h"
#include "game_api/field_access.h"

#include <string.h>

static const ScriptPart *const parts[] = {
#define PART(name) &jj2_script_##name##_part,
#include "games/jj2/script/parts.def"
#undef PART
};

static const char common_prelude[] = "funcdef void jjVOIDFUNC();"
                                     "funcdef void jjVOIDFUNCPLAYER(jjPLAYER@);"
                                     "funcdef void jjVOIDFUNCOBJ(jjOBJ@);"
                                     "interface jjBEHAVIORINTERFACE { void onBehave(jjOBJ@); }"
                                     "interface jjPUBLICINTERFACE { string getVersion() const; }";

static const char *owner_of(const AsBinding *row)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        for (size_t j = 0; j < parts[i]->table_count; j++) {
            const AsTable *table = &parts[i]->tables[j];
            if ((uintptr_t)row - (uintptr_t)table->rows < table->count * sizeof *row) {
                return table->owner;
            }
        }
    }
    return NULL;
}

void jj2_script_symbol_name(const AsBinding *row, char name[SYMBOL_NAME_BYTES])
{
    const char *end = row->declaration + strcspn(row->declaration, "([");
    const char *start = end;
    while (start > row->declaration && !strchr(" &@", start[-1])) {
        start--;
    }
    const char *owner = owner_of(row);
    text_format(name, SYMBOL_NAME_BYTES, "%s%s%.*s", owner ? owner : "", owner ? "::" : "",
                (int)(end - start), start);
    /* The type of the group `particle.fire` is jjPARTICLE_fire. */
    char *group = owner ? memchr(name, '_', strlen(owner)) : NULL;
    if (group) {
        *group = '.';
    }
}

static void report_unbound(AsCall *call)
{
    char name[SYMBOL_NAME_BYTES];
    jj2_script_symbol_name(call->binding, name);
    jj2_script_report(host_of(call), "%s%s does nothing in Warren",
                      call->binding->call ? "setting " : "", name);
}

static void mark_roots(AsVm *vm, void *host)
{
    (void)vm;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i]->mark_roots) {
            parts[i]->mark_roots(host);
        }
    }
}

static const char *join_preludes(Arena *arena)
{
    Writer text = {0};
    writer_printf(&text, "%s", common_prelude);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        writer_printf(&text, "\n%s", parts[i]->prelude ? parts[i]->prelude : "");
    }
    const char *joined = text.failed ? NULL : arena_copy(arena, text.data, text.size);
    writer_free(&text);
    return joined;
}

const AsHost *jj2_script_interface(Arena *arena)
{
    size_t type_count = 0;
    size_t table_count = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        type_count += parts[i]->type_count;
        table_count += parts[i]->table_count;
    }
    AsHost *host = ARENA_NEW(arena, AsHost, 1);
    AsHostType *types = ARENA_NEW(arena, AsHostType, type_count);
    AsTable *tables = ARENA_NEW(arena, AsTable, table_count);
    const char *prelude = join_preludes(arena);
    if (!host || !types || !tables || !prelude) {
        return NULL;
    }
    *host = (AsHost){.types = types,
                     .enums = jj2_script_enums,
                     .enum_count = SCRIPT_ENUM_COUNT,
                     .tables = tables,
                     .prelude = prelude,
                     .unbound = report_unbound,
                     .mark_roots = mark_roots};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        for (size_t j = 0; j < parts[i]->type_count; j++) {
            types[host->type_count++] = parts[i]->types[j];
        }
        for (size_t j = 0; j < parts[i]->table_count; j++) {
            tables[host->table_count++] = parts[i]->tables[j];
        }
    }
    return host;
}

bool jj2_index_is_within(AsCall *call, int32_t first, int32_t last)
{
    int32_t index = call->args[0].i;
    if (index >= first && index <= last) {
        return true;
    }
    char name[SYMBOL_NAME_BYTES];
    jj2_script_symbol_name(call->binding, name);
    as_raise(call->vm, "%s takes %d to %d, not %d", name, first, last, index);
    return false;
}

void jj2_store_text(const AsVm *vm, AsValue string, char *out, size_t size)
{
    Bytes text = as_text(vm, string);
    memset(out, 0, size);
    for (size_t i = 0; i < text.size && i < size - 1; i++) {
        out[i] = (char)text.data[i];
    }
}

void jj2_get_constant(AsCall *call)
{
    call->result.u = (uint32_t)call->binding->data;
}

void jj2_get_self(AsCall *call)
{
    call->result = call->self;
}

static Field field_of_row(const AsBinding *row)
{
    return (Field){.type = row->data & MEMBER_SIGNED ? FIELD_SIGNED : FIELD_UNSIGNED,
                   .offset = row->data % (1U << MEMBER_SIZE_SHIFT),
                   .item_size = row->data % MEMBER_SIGNED >> MEMBER_SIZE_SHIFT};
}

int32_t jj2_member(const AsCall *call, const void *base)
{
    Field field = field_of_row(call->binding);
    return (int32_t)field_get(&field, base, 0);
}

void jj2_set_member(const AsCall *call, void *base, int32_t value)
{
    Field field = field_of_row(call->binding);
    int32_t max = (int32_t)(call->binding->data >> MEMBER_MAX_SHIFT);
    field_set(&field, base, 0, max > 0 ? int_clamp(value, 0, max) : value);
}
