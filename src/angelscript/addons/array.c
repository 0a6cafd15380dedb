/* array<T>: its elements packed end to end. An element that is an object is held by a handle.
 *
 * Making or copying such an element runs a script, which may change the array, so every index is
 * checked when it is used. */
#include "angelscript/addons/addons.h"

static uint32_t shift_of(const AsVm *vm, AsRef array)
{
    return as_format_shift(as_entry_type(vm, array)->format);
}

uint32_t as_array_length(const AsVm *vm, AsRef array)
{
    return as_entry(vm, array)->size >> shift_of(vm, array);
}

static uint8_t *element_at(const AsVm *vm, AsRef array, uint32_t index)
{
    uint32_t shift = shift_of(vm, array);
    return as_locate(vm, array, (uint64_t)index << shift, 1U << shift);
}

AsValue as_array_get(const AsVm *vm, AsRef array, uint32_t index)
{
    const uint8_t *at = element_at(vm, array, index);
    return at ? as_load(at, as_entry_type(vm, array)->format) : as_uint(0);
}

bool as_array_set(AsVm *vm, AsRef array, uint32_t index, AsValue element)
{
    uint8_t *at = element_at(vm, array, index);
    if (!at) {
        as_raise_index(vm, index, as_array_length(vm, array));
        return false;
    }
    as_store(at, as_entry_type(vm, array)->format, element);
    return true;
}

static bool open_gap(AsVm *vm, AsRef array, uint32_t index, uint32_t count)
{
    if (index > as_array_length(vm, array)) {
        as_raise_index(vm, index, as_array_length(vm, array));
        return false;
    }
    uint32_t shift = shift_of(vm, array);
    return as_insert_bytes(vm, array, index << shift, (uint64_t)count << shift);
}

bool as_array_append(AsVm *vm, AsRef array, AsValue element)
{
    const AsType *type = as_entry_type(vm, array);
    if (type->kind != TYPE_ARRAY) {
        as_raise_null(vm);
        return false;
    }
    uint32_t length = as_array_length(vm, array);
    return open_gap(vm, array, length, 1) &&
           as_array_set(vm, array, length, as_normalize(type->element.type->kind, element));
}

/* The type of the elements if each is an object of its own, or else NULL. */
static const AsType *owned_type(const AsCall *call)
{
    AsTypeUse element = as_entry_type(call->vm, call->self.ref)->element;
    return as_owns_object(element) ? element.type : NULL;
}

/* Stores the value, or a copy of the object. */
static bool put(const AsCall *call, uint32_t index, AsValue value)
{
    AsVm *vm = call->vm;
    AsValue *top = vm->top;
    const AsType *owned = owned_type(call);
    bool done = (!owned || as_clone(vm, owned, value, &value)) &&
                as_array_set(vm, call->self.ref, index, value);
    vm->top = top;
    return done;
}

static bool set_length(const AsCall *call, uint32_t length)
{
    AsVm *vm = call->vm;
    AsRef array = call->self.ref;
    AsTypeUse element = as_entry_type(vm, array)->element;
    uint32_t old_length = as_array_length(vm, array);
    if (!as_set_size(vm, array, (uint64_t)length << shift_of(vm, array))) {
        return false;
    }
    bool constructs = as_owns_object(element) || (!element.is_handle && element.type->construct);
    for (uint32_t i = old_length; constructs && i < length; i++) {
        AsValue made;
        if (!as_charge(vm, 1) || !as_construct(vm, element.type, &made) ||
            !as_array_set(vm, array, i, made)) {
            return false;
        }
    }
    return true;
}

static void resize(AsCall *call)
{
    set_length(call, call->args[0].u);
}

static void extend(AsCall *call)
{
    open_gap(call->vm, call->self.ref, as_array_length(call->vm, call->self.ref), call->args[0].u);
}

static void construct_filled(AsCall *call)
{
    uint32_t length = call->args[0].u;
    bool going = open_gap(call->vm, call->self.ref, 0, length) && as_charge(call->vm, length);
    for (uint32_t i = 0; going && i < length; i++) {
        going = put(call, i, call->args[1]);
    }
}

/* Objects that are there already are assigned to, so handles to them stay good. */
static void assign(AsCall *call)
{
    AsVm *vm = call->vm;
    AsRef from = call->args[0].ref;
    const AsType *owned = owned_type(call);
    uint32_t length = as_array_length(vm, from);
    if (from == call->self.ref) {
        return;
    }
    if (!owned) {
        as_default_assign(call);
        return;
    }
    bool going = set_length(call, length);
    for (uint32_t i = 0; going && i < length; i++) {
        going =
            as_assign(vm, owned, as_array_get(vm, call->self.ref, i), as_array_get(vm, from, i));
    }
}

/* An object is copied before the gap opens, so that no script sees a null element. */
static void insert_value(const AsCall *call, uint32_t index, AsValue value)
{
    const AsType *owned = owned_type(call);
    if ((!owned || as_clone(call->vm, owned, value, &value)) &&
        open_gap(call->vm, call->self.ref, index, 1)) {
        as_array_set(call->vm, call->self.ref, index, value);
    }
}

static void insert_at(AsCall *call)
{
    insert_value(call, call->args[0].u, call->args[1]);
}

static void insert_last(AsCall *call)
{
    insert_value(call, as_array_length(call->vm, call->self.ref), call->args[0]);
}

static void insert_array(AsCall *call)
{
    AsVm *vm = call->vm;
    uint32_t index = call->args[0].u;
    AsRef from = call->args[1].ref;
    uint32_t count = as_array_length(vm, from);
    bool going = open_gap(vm, call->self.ref, index, count) && as_charge(vm, count);
    for (uint32_t i = 0; going && i < count; i++) {
        /* Inserted into itself, its later elements now lie past the gap. */
        uint32_t source = from == call->self.ref && i >= index ? i + count : i;
        going = put(call, index + i, as_array_get(vm, from, source));
    }
}

static void remove_elements(const AsCall *call, uint32_t start, uint32_t count, bool must_exist)
{
    uint32_t length = as_array_length(call->vm, call->self.ref);
    uint32_t shift = shift_of(call->vm, call->self.ref);
    if (start > length || (must_exist && start == length)) {
        as_raise_index(call->vm, start, length);
        return;
    }
    count = count < length - start ? count : length - start;
    as_remove_bytes(call->vm, call->self.ref, start << shift, count << shift);
}

static void remove_at(AsCall *call)
{
    remove_elements(call, call->args[0].u, 1, true);
}

static void remove_last(AsCall *call)
{
    remove_elements(call, as_array_length(call->vm, call->self.ref) - 1, 1, true);
}

static void remove_range(AsCall *call)
{
    if (call->args[1].u > 0) {
        remove_elements(call, call->args[0].u, call->args[1].u, false);
    }
}

static void reverse(AsCall *call)
{
    AsVm *vm = call->vm;
    AsRef array = call->self.ref;
    uint32_t length = as_array_length(vm, array);
    for (uint32_t i = 0; i < length / 2 && as_charge(vm, 4); i++) {
        AsValue first = as_array_get(vm, array, i);
        as_array_set(vm, array, i, as_array_get(vm, array, length - 1 - i));
        as_array_set(vm, array, length - 1 - i, first);
    }
}

static void get_length(AsCall *call)
{
    call->result.u = as_array_length(call->vm, call->self.ref);
}

static void is_empty(AsCall *call)
{
    call->result.u = as_array_length(call->vm, call->self.ref) == 0;
}

static const AsBinding rows[] = {
    {"array(uint length)", resize},
    {"array(uint length, const T &in value)", construct_filled},
    {"array<T> &opAssign(const array<T> &in)", assign},
    {"bool opEquals(const array<T> &in) const", as_array_equals},
    {"uint length() const", get_length},
    {"uint length", get_length, resize},
    {"bool isEmpty() const", is_empty},
    {"void resize(uint length)", resize},
    {"void reserve(uint length)", as_do_nothing},
    {"private void extend(uint count)", extend},
    {"void insertAt(uint index, const T &in value)", insert_at},
    {"void insertAt(uint index, const array<T> &in arr)", insert_array},
    {"void insertLast(const T &in value)", insert_last},
    {"void removeAt(uint index)", remove_at},
    {"void removeLast()", remove_last},
    {"void removeRange(uint start, uint count)", remove_range},
    {"void reverse()", reverse},
    {"void sortAsc()", as_array_sort},
    {"void sortAsc(uint startAt, uint count)", as_array_sort, .data = ARRAY_WITH_RANGE},
    {"void sortDesc()", as_array_sort, .data = ARRAY_DESCENDING},
    {"void sortDesc(uint startAt, uint count)", as_array_sort,
     .data = ARRAY_DESCENDING | ARRAY_WITH_RANGE},
    {"void sort(const less &in, uint startAt = 0, uint count = uint(-1))", as_array_sort_by},
    {"int find(const T &in value) const", as_array_find},
    {"int find(uint startAt, const T &in value) const", as_array_find, .data = ARRAY_WITH_RANGE},
    {"int findByRef(const T &in value) const", as_array_find, .data = ARRAY_BY_REFERENCE},
    {"int findByRef(uint startAt, const T &in value) const", as_array_find,
     .data = ARRAY_BY_REFERENCE | ARRAY_WITH_RANGE},
};

const AsTable as_array_methods = {NULL, rows, COUNT_OF(rows)};
