/* dictionary: pairs of a key and a dictionaryValue, in the order of the keys' bytes. */
#include "angelscript/addons/addons.h"

/* A dictionary reads as an array of AsValues, two to a pair. */
enum { PAIR_BYTES = 2 * sizeof(AsValue) };

/* The slots of a dictionaryValue. One of the last two is in use, as the type requires. */
enum { HELD_TYPE, HELD_REFERENCE, HELD_NUMBER };

typedef struct {
    const AsType *type;
    bool is_handle;
    AsValue value;
} Typed;

static const AsType *type_numbered(const AsVm *vm, uint32_t id)
{
    id &= ~(uint32_t)TYPE_ID_HANDLE;
    return vm->program->types.items[id < vm->program->types.count ? id : TYPE_VOID];
}

/* An argument, which is the row's last. The row's data is its type, or 0 for a `?`. */
static Typed typed_argument(const AsCall *call, int index)
{
    uint32_t id =
        call->binding->data != 0 ? (uint32_t)call->binding->data : call->args[index + 1].u;
    return (Typed){type_numbered(call->vm, id), id & TYPE_ID_HANDLE, call->args[index]};
}

/* ---- Values ---- */

static Typed held_by(const AsVm *vm, AsRef holder)
{
    uint32_t id = as_array_get(vm, holder, HELD_TYPE).u;
    const AsType *type = type_numbered(vm, id);
    uint32_t slot = as_slot_kind(type) == SLOT_REFERENCE ? HELD_REFERENCE : HELD_NUMBER;
    return (Typed){type, id & TYPE_ID_HANDLE, as_array_get(vm, holder, slot)};
}

static bool copy_object(AsVm *vm, const AsType *type, AsValue *object)
{
    if (!type->copy || type->kind != TYPE_CLASS) {
        return as_clone(vm, type, *object, object);
    }
    AsValue blank = as_uint(as_new_object(vm, type));
    return !vm->failed && as_invoke(vm, type->copy, blank, (AsValue[]){*object}, object);
}

/* An object is copied, unless it comes as a handle. */
static void hold(AsVm *vm, AsRef holder, Typed typed)
{
    if (typed.type->id == TYPE_ID_DICTIONARY_VALUE) {
        bool is_handle = typed.is_handle;
        typed = held_by(vm, typed.value.ref);
        typed.is_handle |= is_handle && as_has_handles(typed.type);
    }
    as_pin(vm, holder);
    if (as_has_handles(typed.type) && !typed.is_handle &&
        !copy_object(vm, typed.type, &typed.value)) {
        return;
    }
    bool is_reference = as_slot_kind(typed.type) == SLOT_REFERENCE;
    as_array_set(vm, holder, HELD_TYPE,
                 as_uint(typed.type->id | (typed.is_handle ? TYPE_ID_HANDLE : 0)));
    as_array_set(vm, holder, HELD_REFERENCE, is_reference ? typed.value : as_uint(0));
    as_array_set(vm, holder, HELD_NUMBER, is_reference ? as_uint(0) : typed.value);
}

/* The overloads see to it that a held number is a bool, an int64 or a double. */
static AsValue convert_scalar(Typed from, AsTypeKind to)
{
    bool is_real = from.type->kind == TYPE_DOUBLE;
    if (to == TYPE_BOOL) {
        return as_uint(is_real ? from.value.d != 0 : from.value.bits != 0);
    }
    if (to == TYPE_FLOAT || to == TYPE_DOUBLE) {
        double real = is_real ? from.value.d : (double)from.value.i64;
        return to == TYPE_FLOAT ? as_one_nan_f((float)real) : as_one_nan_d(real);
    }
    return as_normalize(to, is_real ? (AsValue){.i64 = as_truncate_64(from.value.d)} : from.value);
}

/* Fills in the `&out` argument. False if what is held cannot become its type. */
static bool fetch(AsCall *call, AsRef holder, int index)
{
    AsVm *vm = call->vm;
    Typed from = held_by(vm, holder);
    Typed to = typed_argument(call, index);
    if (as_is_scalar(from.type) && as_is_scalar(to.type)) {
        call->args[index] = convert_scalar(from, to.type->kind);
        return true;
    }
    if (to.is_handle && as_in_heap(to.type)) {
        bool is_object = as_in_heap(from.type) || from.type->kind == TYPE_NULL;
        call->args[index] =
            is_object && as_is_a(vm, from.value.ref, to.type) ? from.value : as_uint(0);
        return is_object;
    }
    if (from.type != to.type) {
        return false;
    }
    if (as_has_handles(to.type) && !to.is_handle) {
        return from.value.ref != 0 && as_assign(vm, to.type, to.value, from.value);
    }
    call->args[index] = from.value;
    return true;
}

static void value_assign(AsCall *call)
{
    hold(call->vm, call->self.ref, typed_argument(call, 0));
}

static void value_convert(AsCall *call)
{
    fetch(call, call->self.ref, 0);
}

static const AsBinding value_rows[] = {
    {"dictionaryValue &opAssign(const dictionaryValue &in)", value_assign,
     .data = TYPE_ID_DICTIONARY_VALUE},
    {"dictionaryValue &opAssign(int64)", value_assign, .data = TYPE_INT64},
    {"dictionaryValue &opAssign(double)", value_assign, .data = TYPE_DOUBLE},
    {"dictionaryValue &opAssign(const ? &in)", value_assign},
    {"dictionaryValue &opHndlAssign(const ? &in)", value_assign},
    {"void opConv(? &out) const", value_convert},
    {"void opCast(? &out) const", value_convert},
};

const AsTable as_dictionary_value_methods = {"dictionaryValue", value_rows, COUNT_OF(value_rows)};

/* ---- Dictionaries ---- */

static uint32_t pair_count(const AsVm *vm, AsRef dictionary)
{
    return as_entry(vm, dictionary)->size / PAIR_BYTES;
}

/* Gives the key's holder, or 0; and where its pair is, or would go. */
static AsRef look_up(AsVm *vm, AsRef dictionary, AsValue key, uint32_t *position)
{
    const AsValue *pairs = as_data(vm, dictionary);
    uint32_t low = 0;
    for (uint32_t high = pair_count(vm, dictionary); low < high; vm->budget -= 2) {
        uint32_t middle = low + (high - low) / 2;
        int order = as_compare_text(vm, pairs[2 * middle], key);
        if (order == 0) {
            *position = middle;
            return pairs[2 * middle + 1].ref;
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    *position = low;
    return 0;
}

/* 0 if it has raised. */
static AsRef look_up_or_add(AsVm *vm, AsRef dictionary, AsValue key)
{
    uint32_t position = 0;
    AsRef holder = look_up(vm, dictionary, key, &position);
    if (holder != 0) {
        return holder;
    }
    holder = as_new_object(vm, vm->program->types.items[TYPE_ID_DICTIONARY_VALUE]);
    if (holder == 0 || !as_insert_bytes(vm, dictionary, position * PAIR_BYTES, PAIR_BYTES)) {
        return 0;
    }
    as_array_set(vm, dictionary, 2 * position, key);
    as_array_set(vm, dictionary, 2 * position + 1, as_uint(holder));
    return holder;
}

static AsRef holder_of_key(const AsCall *call)
{
    uint32_t position = 0;
    return look_up(call->vm, call->self.ref, call->args[0], &position);
}

static void set(AsCall *call)
{
    hold(call->vm, look_up_or_add(call->vm, call->self.ref, call->args[0]),
         typed_argument(call, 1));
}

static void get(AsCall *call)
{
    AsRef holder = holder_of_key(call);
    call->result.u = holder != 0 && fetch(call, holder, 1);
}

static void index_or_add(AsCall *call)
{
    call->result.ref = look_up_or_add(call->vm, call->self.ref, call->args[0]);
}

static void index_existing(AsCall *call)
{
    call->result.ref = holder_of_key(call);
    if (call->result.ref == 0) {
        as_raise(call->vm, "the dictionary has no such key");
    }
}

static void exists(AsCall *call)
{
    call->result.u = holder_of_key(call) != 0;
}

static void delete_key(AsCall *call)
{
    uint32_t position = 0;
    if (look_up(call->vm, call->self.ref, call->args[0], &position) != 0) {
        as_remove_bytes(call->vm, call->self.ref, position * PAIR_BYTES, PAIR_BYTES);
        call->result.u = true;
    }
}

static void delete_all(AsCall *call)
{
    as_set_size(call->vm, call->self.ref, 0);
}

static void get_size(AsCall *call)
{
    call->result.u = pair_count(call->vm, call->self.ref);
}

static void is_empty(AsCall *call)
{
    call->result.u = pair_count(call->vm, call->self.ref) == 0;
}

static void get_keys(AsCall *call)
{
    AsVm *vm = call->vm;
    call->result.ref = as_new_object(vm, as_result_type(call));
    for (uint32_t i = 0; i < pair_count(vm, call->self.ref) && !vm->failed && as_charge(vm, 4);
         i++) {
        as_array_append(vm, call->result.ref, as_array_get(vm, call->self.ref, 2 * i));
    }
}

static void assign(AsCall *call)
{
    AsVm *vm = call->vm;
    AsRef from = call->args[0].ref;
    if (from == call->self.ref) {
        return;
    }
    delete_all(call);
    AsValue *top = vm->top;
    for (uint32_t i = 0; i < pair_count(vm, from) && !vm->failed && as_charge(vm, 4); i++) {
        AsRef holder = look_up_or_add(vm, call->self.ref, as_array_get(vm, from, 2 * i));
        hold(vm, holder, held_by(vm, as_array_get(vm, from, 2 * i + 1).ref));
        vm->top = top;
    }
}

static const AsBinding rows[] = {
    {"dictionary &opAssign(const dictionary &in)", assign},
    {"void set(const string &in key, int64 value)", set, .data = TYPE_INT64},
    {"void set(const string &in key, double value)", set, .data = TYPE_DOUBLE},
    {"void set(const string &in key, const ? &in value)", set},
    {"bool get(const string &in key, int64 &out value) const", get, .data = TYPE_INT64},
    {"bool get(const string &in key, double &out value) const", get, .data = TYPE_DOUBLE},
    {"bool get(const string &in key, ? &out value) const", get},
    {"dictionaryValue &opIndex(const string &in key)", index_or_add},
    {"const dictionaryValue &opIndex(const string &in key) const", index_existing},
    {"bool exists(const string &in key) const", exists},
    {"bool delete(const string &in key)", delete_key},
    {"void deleteAll()", delete_all},
    {"uint getSize() const", get_size},
    {"bool isEmpty() const", is_empty},
    {"array<string> @getKeys() const", get_keys},
};

const AsTable as_dictionary_methods = {"dictionary", rows, COUNT_OF(rows)};
