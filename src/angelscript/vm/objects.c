/* Strings, function handles, and the making and copying of objects whose type is known only as
 * the script runs. */
#include "angelscript/vm/vm.h"

/* ---- Strings ----
 *
 * A string is the first so many bytes of a text object. Those never change, but more may be added
 * after them, so building a string piece by piece does not copy it each time. */

Bytes as_text(const AsVm *vm, AsValue string)
{
    Bytes whole = {as_data(vm, string.ref), as_size(vm, string.ref)};
    if (string.ref >= AS_LITERAL && string.ref - AS_LITERAL < vm->program->literals.count) {
        whole = vm->program->literals.items[string.ref - AS_LITERAL];
    }
    return (Bytes){whole.data, string.pair.number < whole.size ? string.pair.number : whole.size};
}

AsValue as_new_string(AsVm *vm, const void *text, size_t size)
{
    AsRef object = size > 0 ? as_allocate(vm, TYPE_ID_TEXT, size, size) : 0;
    if (object == 0) {
        return as_uint(0);
    }
    memcpy(as_data(vm, object), text, size);
    return (AsValue){.pair = {object, (uint32_t)size}};
}

AsValue as_join(AsVm *vm, AsValue left, Bytes right)
{
    if (right.size == 0) {
        return left;
    }
    Bytes start = as_text(vm, left);
    size_t size = start.size + right.size;
    AsRef object = left.ref;
    AsEntry *entry = as_entry(vm, object);
    bool is_last = entry->type == TYPE_ID_TEXT && entry->size == start.size;
    if (is_last && size <= as_capacity(vm, object)) {
        entry->size = (uint32_t)size;
        vm->budget -= (int64_t)(right.size / BYTES_AN_INSTRUCTION);
    } else {
        object = as_allocate(vm, TYPE_ID_TEXT, size, size + (is_last ? size / 2 : 0) + 8);
        if (object == 0) {
            return as_uint(0);
        }
        memcpy(as_data(vm, object), start.data, start.size);
    }
    memcpy((uint8_t *)as_data(vm, object) + start.size, right.data, right.size);
    return (AsValue){.pair = {object, (uint32_t)size}};
}

int as_compare_text(AsVm *vm, AsValue a, AsValue b)
{
    Bytes x = as_text(vm, a);
    Bytes y = as_text(vm, b);
    size_t common = x.size < y.size ? x.size : y.size;
    vm->budget -= (int64_t)(common / BYTES_AN_INSTRUCTION);
    int order = memcmp(x.data, y.data, common);
    if (order == 0 && x.size == y.size) {
        return 0;
    }
    return order < 0 || (order == 0 && x.size < y.size) ? -1 : 1;
}

/* ---- Function handles ---- */

AsRef as_new_delegate(AsVm *vm, const AsFunction *function, AsRef object)
{
    if (!function || (function->owner && object == 0)) {
        as_raise_null(vm);
        return 0;
    }
    AsRef handle = as_new_object(vm, vm->program->types.items[TYPE_ID_FUNCTION]);
    if (handle != 0) {
        AsValue *slots = as_data(vm, handle);
        slots[HANDLE_FUNCTION] = as_uint(function->id);
        slots[HANDLE_OBJECT] = as_uint(object);
    }
    return handle;
}

AsRef as_new_handle(AsVm *vm, const AsFunction *function)
{
    return as_new_delegate(vm, function, 0);
}

const AsFunction *as_open_handle(const AsVm *vm, AsRef handle, AsValue *object)
{
    *object = as_uint(0);
    const AsValue *slots = as_data(vm, handle);
    if (as_entry(vm, handle)->type != TYPE_ID_FUNCTION ||
        slots[HANDLE_FUNCTION].u >= vm->program->functions.count) {
        return NULL;
    }
    const AsFunction *function = vm->program->functions.items[slots[HANDLE_FUNCTION].u];
    *object = slots[HANDLE_OBJECT];
    return function->saved_name ? function : NULL;
}

bool as_same_function(const AsVm *vm, AsRef a, AsRef b)
{
    AsValue object;
    const AsFunction *function = as_open_handle(vm, a, &object);
    return a == b || (function && !function->owner && function == as_open_handle(vm, b, &object));
}

bool as_has_attribute(const AsVm *vm, AsRef handle, const char *word)
{
    AsValue object;
    const AsFunction *function = as_open_handle(vm, handle, &object);
    for (uint32_t i = 0; function && i < function->attributes.count; i++) {
        if (strcmp(function->attributes.items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

/* ---- Objects ---- */

bool as_is_a(const AsVm *vm, AsRef object, const AsType *type)
{
    if (type->kind != TYPE_FUNCDEF) {
        return as_derives_from(as_entry_type(vm, object), type);
    }
    AsValue bound;
    const AsFunction *function = as_open_handle(vm, object, &bound);
    return function && as_same_signature(function, type->signature);
}

bool as_has_method(const AsVm *vm, AsRef object, uint32_t selector)
{
    return as_method_of(as_entry_type(vm, object), selector) != NULL;
}

bool as_construct(AsVm *vm, const AsType *type, AsValue *made)
{
    bool is_plain = as_needs_no_constructor(type);
    if (!type->construct && !is_plain) {
        as_raise(vm, "%s has no default constructor", type->name);
        return false;
    }
    *made = as_uint(as_in_heap(type) ? as_new_object(vm, type) : 0);
    return !vm->failed && (is_plain || as_invoke(vm, type->construct, *made, NULL, made));
}

static bool refuse_copy(AsVm *vm, const AsType *type)
{
    as_raise(vm, "%s cannot be copied", type->name);
    return false;
}

bool as_assign(AsVm *vm, const AsType *type, AsValue to, AsValue from)
{
    if (!type->assign) {
        return refuse_copy(vm, type);
    }
    AsValue unwanted;
    return as_invoke(vm, type->assign, to, &from, &unwanted);
}

static bool clone_members(AsVm *vm, const AsType *type, AsRef from, AsRef to)
{
    /* A class may have itself as a member. */
    if (vm->host_depth++ >= AS_MAX_HOST_DEPTH) {
        as_raise(vm, "%s is nested too deeply to be copied", type->name);
    }
    for (uint32_t i = 0; i < type->members.count && !vm->failed && as_charge(vm, 1); i++) {
        AsTypeUse use = type->members.items[i]->use;
        AsValue member = as_array_get(vm, from, i);
        if (!as_owns_object(use) || as_clone(vm, use.type, member, &member)) {
            ((AsValue *)as_data(vm, to))[i] = member;
        }
    }
    vm->host_depth--;
    return !vm->failed;
}

bool as_clone(AsVm *vm, const AsType *type, AsValue from, AsValue *made)
{
    as_pin(vm, from.ref);
    if (!type->assign) {
        return refuse_copy(vm, type);
    }
    if (type->construct || as_needs_no_constructor(type) || !as_in_heap(type)) {
        if (!as_construct(vm, type, made)) {
            return false;
        }
        as_pin(vm, made->ref);
        return as_assign(vm, type, *made, from);
    }
    /* With no default constructor, it starts as zeroes. */
    *made = as_uint(as_new_object(vm, type));
    as_pin(vm, made->ref);
    if (vm->failed || type->kind == TYPE_CLASS) {
        return !vm->failed && clone_members(vm, type, from.ref, made->ref);
    }
    return as_assign(vm, type, *made, from);
}

static void assign_members(AsVm *vm, const AsType *type, AsRef to, AsRef from)
{
    for (uint32_t i = 0; i < type->members.count && as_charge(vm, 1); i++) {
        uint8_t *target = as_locate(vm, to, (uint64_t)i * 8, 8);
        const uint8_t *source = as_locate(vm, from, (uint64_t)i * 8, 8);
        AsTypeUse use = type->members.items[i]->use;
        if (!target || !source) {
            as_raise_null(vm);
            return;
        }
        if (!as_owns_object(use)) {
            memmove(target, source, 8);
        } else if (!as_assign(vm, use.type, as_load(target, FORMAT_64),
                              as_load(source, FORMAT_64))) {
            return;
        }
    }
}

void as_default_assign(AsCall *call)
{
    AsVm *vm = call->vm;
    const AsType *type = vm->native->owner;
    AsRef from = call->args[0].ref;
    if (type->kind == TYPE_CLASS) {
        assign_members(vm, type, call->self.ref, from);
        return;
    }
    size_t size = as_size(vm, from);
    if (as_charge(vm, size / BYTES_AN_INSTRUCTION) && as_set_size(vm, call->self.ref, size)) {
        memmove(as_data(vm, call->self.ref), as_data(vm, from), size);
    }
}
