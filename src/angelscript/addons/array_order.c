/* Comparing, searching and sorting arrays. */
#include "angelscript/addons/addons.h"

enum { COMPARISON_INSTRUCTIONS = 4 };

/* Calls opEquals or opCmp, as overridden. Gives 0 if it raised. */
static int32_t ask(AsVm *vm, const AsFunction *method, AsValue a, AsValue b)
{
    const AsFunction *own =
        method->native ? NULL : as_method_of(as_entry_type(vm, a.ref), method->selector);
    AsValue answer = {0};
    as_invoke(vm, own ? own : method, a, &b, &answer);
    return answer.i;
}

static bool are_equal(AsVm *vm, const AsType *type, AsValue a, AsValue b)
{
    if (!as_charge(vm, COMPARISON_INSTRUCTIONS)) {
        return false;
    }
    switch (type->kind) {
    case TYPE_FLOAT:
        return a.f == b.f;
    case TYPE_DOUBLE:
        return a.d == b.d;
    case TYPE_STRING:
        return a.pair.number == b.pair.number && as_compare_text(vm, a, b) == 0;
    case TYPE_FUNCDEF:
        return as_same_function(vm, a.ref, b.ref);
    default:
        break;
    }
    bool are_plain = as_has_handles(type) && (a.ref == 0 || b.ref == 0 || a.ref == b.ref);
    if (are_plain || (!type->equals && !type->compare)) {
        return a.bits == b.bits;
    }
    return type->equals ? ask(vm, type->equals, a, b) != 0 : ask(vm, type->compare, a, b) == 0;
}

void as_array_equals(AsCall *call)
{
    AsVm *vm = call->vm;
    const AsType *type = as_entry_type(vm, call->self.ref)->element.type;
    AsRef other = call->args[0].ref;
    uint32_t length = as_array_length(vm, call->self.ref);
    bool same = length == as_array_length(vm, other);
    for (uint32_t i = 0; same && !vm->failed && i < length; i++) {
        same = are_equal(vm, type, as_array_get(vm, call->self.ref, i), as_array_get(vm, other, i));
    }
    call->result.u = same;
}

void as_array_find(AsCall *call)
{
    AsVm *vm = call->vm;
    const AsType *type = as_entry_type(vm, call->self.ref)->element.type;
    bool has_start = call->binding->data & ARRAY_WITH_RANGE;
    bool by_reference = call->binding->data & ARRAY_BY_REFERENCE;
    AsValue wanted = call->args[has_start ? 1 : 0];
    call->result.i = -1;
    for (uint32_t i = has_start ? call->args[0].u : 0;
         !vm->failed && i < as_array_length(vm, call->self.ref); i++) {
        AsValue element = as_array_get(vm, call->self.ref, i);
        if (by_reference ? as_charge(vm, 1) && element.bits == wanted.bits
                         : are_equal(vm, type, element, wanted)) {
            call->result.u = i;
            return;
        }
    }
}

/* ---- Sorting ---- */

typedef struct {
    AsVm *vm;
    const AsType *type;
    bool descends;
    const AsFunction *less; /* NULL for the elements' own order. */
    AsValue less_object;
} Order;

static bool is_less(AsVm *vm, const AsType *type, AsValue a, AsValue b)
{
    switch (type->kind) {
    case TYPE_INT64:
        return a.i64 < b.i64;
    case TYPE_UINT:
    case TYPE_UINT64:
        return a.bits < b.bits;
    case TYPE_FLOAT:
        return a.f < b.f;
    case TYPE_DOUBLE:
        return a.d < b.d;
    case TYPE_STRING:
        return as_compare_text(vm, a, b) < 0;
    default:
        break;
    }
    if (type->kind <= TYPE_ENUM) {
        return a.i < b.i;
    }
    if (!type->compare) {
        as_raise(vm, "%s has no opCmp to sort by", type->name);
        return false;
    }
    if (as_has_handles(type) && (a.ref == 0 || b.ref == 0)) {
        return b.ref != 0;
    }
    return ask(vm, type->compare, a, b) < 0;
}

static bool comes_before(const Order *order, AsValue a, AsValue b)
{
    if (order->less) {
        AsValue answer = {0};
        as_invoke(order->vm, order->less, order->less_object, (AsValue[]){a, b}, &answer);
        return answer.u != 0;
    }
    return order->descends ? is_less(order->vm, order->type, b, a)
                           : is_less(order->vm, order->type, a, b);
}

/* Merges each two neighbouring runs of that length. Equal elements keep their order. */
static void merge_runs(const Order *order, AsRef from, AsRef to, uint32_t run)
{
    AsVm *vm = order->vm;
    uint32_t count = as_array_length(vm, from);
    for (uint32_t out = 0; out < count && !vm->failed;) {
        uint32_t left = out;
        uint32_t middle = count - left > run ? left + run : count;
        uint32_t end = count - middle > run ? middle + run : count;
        for (uint32_t right = middle; out < end && !vm->failed; out++) {
            bool takes_right =
                left == middle || (right < end && comes_before(order, as_array_get(vm, from, right),
                                                               as_array_get(vm, from, left)));
            as_array_set(vm, to, out, as_array_get(vm, from, takes_right ? right++ : left++));
        }
    }
}

/* The work is done in copies, which the script that compares cannot disturb. */
static void sort_range(const Order *order, AsRef array, uint32_t start, uint32_t count)
{
    AsVm *vm = order->vm;
    const AsType *type = as_entry_type(vm, array);
    AsRef copies[2];
    for (int i = 0; i < 2; i++) {
        uint32_t size = count << as_format_shift(type->format);
        copies[i] = as_allocate(vm, type->id, size, size);
        as_pin(vm, copies[i]);
    }
    for (uint32_t i = 0; i < count && !vm->failed; i++) {
        as_array_set(vm, copies[0], i, as_array_get(vm, array, start + i));
    }
    int sorted = 0;
    for (uint32_t run = 1;
         run < count && !vm->failed && as_charge(vm, (uint64_t)count * COMPARISON_INSTRUCTIONS);
         run *= 2) {
        merge_runs(order, copies[sorted], copies[1 - sorted], run);
        sorted = 1 - sorted;
    }
    for (uint32_t i = 0; i < count && !vm->failed; i++) {
        as_array_set(vm, array, start + i, as_array_get(vm, copies[sorted], i));
    }
}

void as_array_sort(AsCall *call)
{
    AsRef array = call->self.ref;
    Order order = {.vm = call->vm,
                   .type = as_entry_type(call->vm, array)->element.type,
                   .descends = call->binding->data & ARRAY_DESCENDING};
    uint32_t length = as_array_length(call->vm, array);
    bool has_range = call->binding->data & ARRAY_WITH_RANGE;
    uint32_t start = has_range ? call->args[0].u : 0;
    uint32_t count = has_range ? call->args[1].u : length;
    if (count >= 2 && (uint64_t)start + count > length) {
        as_raise_index(call->vm, start + count - 1, length);
    } else if (count >= 2) {
        sort_range(&order, array, start, count);
    }
}

void as_array_sort_by(AsCall *call)
{
    Order order = {.vm = call->vm};
    order.less = as_open_handle(call->vm, call->args[0].ref, &order.less_object);
    uint32_t length = as_array_length(call->vm, call->self.ref);
    uint32_t start = call->args[1].u;
    uint32_t count = call->args[2].u;
    if (!order.less || order.less->parameter_count != 2) {
        as_raise_null(call->vm);
    } else if (count >= 2 && start >= length) {
        as_raise_index(call->vm, start, length);
    } else if (count >= 2) {
        sort_range(&order, call->self.ref, start, count < length - start ? count : length - start);
    }
}
