/* string: its methods, and the functions that go with it. The compiler does its operators. */
#include "angelscript/addons/addons.h"

enum { FIND_LAST = 1, FIND_NOT = 2 };

static Bytes own_text(const AsCall *call)
{
    return as_text(call->vm, call->self);
}

/* A count that is negative, or runs past the end, stops at the end. */
static Bytes slice(Bytes text, size_t start, int64_t count)
{
    start = start < text.size ? start : text.size;
    size_t rest = text.size - start;
    return (Bytes){text.data + start, count < 0 || (uint64_t)count > rest ? rest : (size_t)count};
}

static AsValue new_slice(AsVm *vm, Bytes text, size_t start, int64_t count)
{
    Bytes part = slice(text, start, count);
    return as_new_string(vm, part.data, part.size);
}

/* The first bytes of a string need no copy. */
static AsValue prefix(AsValue string, uint32_t size)
{
    string.pair.number = size;
    return size > 0 ? string : as_uint(0);
}

static void get_length(AsCall *call)
{
    call->result.bits = own_text(call).size;
}

static void is_empty(AsCall *call)
{
    call->result.u = own_text(call).size == 0;
}

static void resize(AsCall *call)
{
    Bytes text = own_text(call);
    uint32_t size = call->args[0].u;
    if (size <= text.size) {
        call->self = prefix(call->self, size);
        return;
    }
    AsRef longer = as_allocate(call->vm, TYPE_ID_TEXT, size, size);
    if (longer != 0) {
        memcpy(as_data(call->vm, longer), text.data, text.size);
        call->self = (AsValue){.pair = {longer, size}};
    }
}

static void substr(AsCall *call)
{
    call->result = new_slice(call->vm, own_text(call), call->args[0].u, call->args[1].i);
}

static void splice(AsCall *call, uint32_t start, int32_t removed, Bytes inserted)
{
    Bytes text = own_text(call);
    if (start > text.size) {
        as_raise_index(call->vm, start, (uint32_t)text.size);
        return;
    }
    Bytes rest = slice(text, start + slice(text, start, removed).size, -1);
    call->self = as_join(call->vm, as_join(call->vm, prefix(call->self, start), inserted), rest);
}

static void insert(AsCall *call)
{
    splice(call, call->args[0].u, 0, as_text(call->vm, call->args[1]));
}

static void erase(AsCall *call)
{
    splice(call, call->args[0].u, call->args[1].i, (Bytes){0});
}

/* ---- Searching ---- */

/* Tries each place from `start`, forward or back. -1 if it is not there, or the budget runs out. */
static int64_t search(AsVm *vm, Bytes text, Bytes wanted, uint32_t start, bool backward)
{
    int64_t last = (int64_t)text.size - (int64_t)wanted.size;
    int64_t at = backward && start > last ? last : start;
    for (; at >= 0 && at <= last; at += backward ? -1 : 1) {
        bool begins = wanted.size == 0 || text.data[at] == wanted.data[0];
        if (!as_charge(vm, begins ? 1 + wanted.size / BYTES_AN_INSTRUCTION : 1)) {
            break;
        }
        if (begins && memcmp(text.data + at, wanted.data, wanted.size) == 0) {
            return at;
        }
    }
    return -1;
}

static void find(AsCall *call)
{
    call->result.i = (int32_t)search(call->vm, own_text(call), as_text(call->vm, call->args[0]),
                                     call->args[1].u, call->binding->data & FIND_LAST);
}

static void find_of(AsCall *call)
{
    Bytes text = own_text(call);
    Bytes set = as_text(call->vm, call->args[0]);
    bool backward = call->binding->data & FIND_LAST;
    bool wants_member = !(call->binding->data & FIND_NOT);
    int64_t last = (int64_t)text.size - 1;
    int64_t at = backward && call->args[1].u > last ? last : call->args[1].u;
    call->result.i = -1;
    for (; at >= 0 && at <= last && as_charge(call->vm, 1 + set.size / BYTES_AN_INSTRUCTION);
         at += backward ? -1 : 1) {
        if ((memchr(set.data, text.data[at], set.size) != NULL) == wants_member) {
            call->result.i = (int32_t)at;
            return;
        }
    }
}

/* An empty delimiter splits nothing. */
static void split(AsCall *call)
{
    AsVm *vm = call->vm;
    Bytes text = own_text(call);
    Bytes delimiter = as_text(vm, call->args[0]);
    call->result.ref = as_new_object(vm, as_result_type(call));
    for (uint32_t start = 0; !vm->failed;) {
        int64_t end = delimiter.size > 0 ? search(vm, text, delimiter, start, false) : -1;
        as_array_append(vm, call->result.ref, new_slice(vm, text, start, end - start));
        if (end < 0) {
            return;
        }
        start = (uint32_t)end + (uint32_t)delimiter.size;
    }
}

static void join(AsCall *call)
{
    AsVm *vm = call->vm;
    AsRef parts = call->args[0].ref;
    for (uint32_t i = 0; i < as_array_length(vm, parts) && !vm->failed && as_charge(vm, 4); i++) {
        if (i > 0) {
            call->result = as_join(vm, call->result, as_text(vm, call->args[1]));
        }
        call->result = as_join(vm, call->result, as_text(vm, as_array_get(vm, parts, i)));
    }
}

static const AsBinding methods[] = {
    {"uint length() const", get_length},
    {"uint length", get_length, resize},
    {"void resize(uint length)", resize},
    {"bool isEmpty() const", is_empty},
    {"string substr(uint start = 0, int count = -1) const", substr},
    {"void insert(uint pos, const string &in other)", insert},
    {"void erase(uint pos, int count = -1)", erase},
    {"int findFirst(const string &in str, uint start = 0) const", find},
    {"int findLast(const string &in str, int start = -1) const", find, .data = FIND_LAST},
    {"int findFirstOf(const string &in chars, uint start = 0) const", find_of},
    {"int findFirstNotOf(const string &in chars, uint start = 0) const", find_of, .data = FIND_NOT},
    {"int findLastOf(const string &in chars, int start = -1) const", find_of, .data = FIND_LAST},
    {"int findLastNotOf(const string &in chars, int start = -1) const", find_of,
     .data = FIND_LAST | FIND_NOT},
    {"array<string> @split(const string &in delimiter) const", split},
    {"private string textOf(bool) const", as_number_to_text, .data = TYPE_BOOL},
    {"private string textOf(int64) const", as_number_to_text, .data = TYPE_INT64},
    {"private string textOf(uint64) const", as_number_to_text, .data = TYPE_UINT64},
    {"private string textOf(double) const", as_number_to_text, .data = TYPE_DOUBLE},
};

static const AsBinding functions[] = {
    {"string join(const array<string> &in arr, const string &in delimiter)", join},
    {"string formatInt(int64 val, const string &in options = '', uint width = 0)", as_format_number,
     .data = TYPE_INT64},
    {"string formatUInt(uint64 val, const string &in options = '', uint width = 0)",
     as_format_number, .data = TYPE_UINT64},
    {"string formatFloat(double val, const string &in options = '', uint width = 0, uint precision "
     "= 0)",
     as_format_number, .data = TYPE_DOUBLE},
    {"int64 parseInt(const string &in str, uint base = 10, uint &out byteCount = 0)",
     as_parse_integer, .data = TYPE_INT64},
    {"uint64 parseUInt(const string &in str, uint base = 10, uint &out byteCount = 0)",
     as_parse_integer, .data = TYPE_UINT64},
    {"double parseFloat(const string &in str, uint &out byteCount = 0)", as_parse_real},
};

const AsTable as_string_methods = {"string", methods, COUNT_OF(methods)};
const AsTable as_string_functions = {NULL, functions, COUNT_OF(functions)};
