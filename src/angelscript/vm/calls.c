/* Calls between C and scripts, and the exceptions that end them. */
#include "angelscript/vm/vm.h"

/* What it costs the budget to call a native, and to raise an exception. */
enum { NATIVE_INSTRUCTIONS = 4, RAISE_INSTRUCTIONS = 200 };

void as_vm_open(AsVm *vm, const AsProgram *program, void *heap, size_t size, void *host,
                int64_t budget)
{
    vm->program = program;
    vm->host = host;
    vm->heap = heap;
    vm->heap_size = (uint32_t)size;
    vm->unscanned = 0;
    vm->budget = budget;
    vm->host_depth = 0;
    vm->failed = false;
    vm->frame = vm->frames;
    vm->top = vm->stack;
    vm->cleared = vm->stack;
    vm->native = NULL;
}

int64_t as_budget(const AsVm *vm)
{
    return vm->budget;
}

void as_set_budget(AsVm *vm, int64_t budget)
{
    vm->budget = budget;
}

/* ---- Exceptions ---- */

/* The innermost frame outside the prelude, or failing that the outermost; NULL if none runs. */
static const AsFrame *script_frame(const AsVm *vm)
{
    const AsFrame *frame = vm->frame;
    while (frame > vm->frames + 1 && frame->function->module == AS_PRELUDE) {
        frame--;
    }
    return frame > vm->frames ? frame : NULL;
}

int as_current_module(const AsVm *vm)
{
    const AsFrame *frame = script_frame(vm);
    return frame ? frame->function->module : AS_PRELUDE;
}

void as_current_line(const AsVm *vm, const char **file, int *line)
{
    const AsFrame *frame = script_frame(vm);
    AsPosition position = {"script", 0};
    if (frame) {
        ptrdiff_t done = frame->next - frame->function->code;
        position = frame->function->positions[done > 0 ? done - 1 : 0];
    }
    *file = position.file;
    *line = position.line;
}

void as_raise(AsVm *vm, const char *format, ...)
{
    if (vm->failed) {
        return;
    }
    vm->failed = true;
    /* It stops at zero, as an overspent budget would keep this exception from being caught. */
    if (vm->budget > 0) {
        vm->budget -= vm->budget < RAISE_INSTRUCTIONS ? vm->budget : RAISE_INSTRUCTIONS;
    }
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&vm->error, format, arguments);
    va_end(arguments);
    if (script_frame(vm)) {
        AsPosition position;
        as_current_line(vm, &position.file, &position.line);
        error_prefix(&vm->error, "%s:%d", position.file, position.line);
    }
}

void as_raise_null(AsVm *vm)
{
    as_raise(vm, "a null handle was used");
}

void as_raise_index(AsVm *vm, uint32_t index, uint32_t length)
{
    as_raise(vm, "index %d is out of range, as the length is %u", (int)index, (unsigned)length);
}

bool as_charge(AsVm *vm, uint64_t instructions)
{
    if (vm->budget >= 0 && instructions <= (uint64_t)vm->budget) {
        vm->budget -= (int64_t)instructions;
        return true;
    }
    vm->budget = -1;
    as_raise(vm, "the scripts ran too many instructions at once; is there an endless loop?");
    return false;
}

/* ---- The stack ---- */

bool as_reserve_stack(AsVm *vm, const AsValue *start, uint32_t count)
{
    size_t end = (size_t)(start - vm->stack) + count;
    if (end > AS_STACK_VALUES) {
        as_raise(vm, "calls are nested too deeply for the stack of %d values", AS_STACK_VALUES);
        return false;
    }
    while (vm->cleared < vm->stack + end) {
        vm->cleared++->bits = 0;
    }
    return true;
}

void as_pin(AsVm *vm, AsRef object)
{
    if (vm->native && as_reserve_stack(vm, vm->top, 1)) {
        *vm->top++ = as_uint(object);
    }
}

/* ---- From scripts to C ---- */

static bool check_host_value(AsVm *vm, const AsType *type, AsValue value, bool may_be_null)
{
    bool sound = true;
    if (value.ref == 0) {
        sound = may_be_null || !as_has_handles(type);
    } else if (type->kind == TYPE_HOST_INDEX) {
        sound = value.u <= type->index_count;
    } else if (type->kind == TYPE_HOST_OBJECT || type->kind == TYPE_ARRAY) {
        sound = as_entry(vm, value.ref)->type == type->id;
    }
    if (!sound) {
        as_raise_null(vm);
    }
    return sound;
}

static bool check_arguments(AsVm *vm, const AsFunction *function, const AsValue *registers)
{
    if (function->owner &&
        !check_host_value(vm, function->owner, registers[0],
                          function->is_constructor && !as_in_heap(function->owner))) {
        return false;
    }
    for (uint32_t rest = function->checked_arguments; rest != 0; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        AsTypeUse use = function->parameters[i].use;
        if (!check_host_value(vm, use.type, registers[1 + i], use.is_handle)) {
            return false;
        }
    }
    return true;
}

bool as_run_native(AsVm *vm, const AsFunction *function, AsValue *registers, AsValue *result)
{
    if (!check_arguments(vm, function, registers)) {
        return false;
    }
    AsCall call = {vm, vm->host, function->binding, registers[0], registers + 1, {0}};
    const AsFunction *outer = vm->native;
    AsValue *top = vm->top;
    vm->native = function;
    vm->budget -= NATIVE_INSTRUCTIONS;
    function->native(&call);
    vm->native = outer;
    vm->top = top;
    if (vm->failed) {
        return false;
    }
    for (uint32_t rest = function->out_arguments; rest != 0; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        call.args[i] = as_normalize(function->parameters[i].use.type->kind, call.args[i]);
    }
    registers[0] = call.self;
    AsTypeKind kind = function->result.type->kind;
    if (!function->returns_self && !function->returns_reference &&
        (kind == TYPE_FLOAT || kind == TYPE_INT || kind == TYPE_UINT || kind == TYPE_BOOL)) {
        /* The native has stored only these 32 bits. To load all 64 would wait for the cache. */
        *result = as_normalize(kind, as_uint(call.result.u));
        return true;
    }
    AsValue given = function->returns_self ? call.self : call.result;
    *result = function->returns_reference ? given : as_normalize(kind, given);
    return true;
}

const AsType *as_result_type(const AsCall *call)
{
    return call->vm->native->result.type;
}

void as_do_nothing(AsCall *call)
{
    (void)call;
}

/* ---- From C to scripts ---- */

bool as_invoke(AsVm *vm, const AsFunction *function, AsValue self, AsValue *args, AsValue *result)
{
    if (vm->failed || vm->host_depth >= AS_MAX_HOST_DEPTH) {
        as_raise(vm, "calls through the game or the add-ons are nested more than %d deep",
                 AS_MAX_HOST_DEPTH);
        return false;
    }
    /* The callee may overwrite its parameters, so a second copy keeps the caller's objects. */
    uint32_t count = 1 + function->parameter_count;
    AsValue *kept = vm->top;
    if (!as_charge(vm, NATIVE_INSTRUCTIONS) || !as_reserve_stack(vm, kept, 2 * count)) {
        return false;
    }
    AsValue *registers = kept + count;
    kept[0] = registers[0] = self;
    for (uint32_t i = 1; i < count; i++) {
        AsTypeKind kind = function->parameters[i - 1].use.type->kind;
        kept[i] = registers[i] = as_normalize(kind, args[i - 1]);
    }
    vm->top = registers + count;
    as_collect_if_due(vm, vm->top);
    vm->host_depth++;
    bool done = function->native ? as_run_native(vm, function, registers, result)
                                 : as_interpret(vm, function, registers, result);
    for (uint32_t rest = function->out_arguments; done && rest != 0; rest &= rest - 1) {
        args[__builtin_ctz(rest)] = registers[1 + __builtin_ctz(rest)];
    }
    vm->top = kept;
    if (--vm->host_depth == 0) {
        vm->cleared = vm->stack;
    }
    return done;
}

static bool call_for_host(AsVm *vm, const AsFunction *function, AsValue self, AsValue *args,
                          size_t count, AsValue *result, Error *error)
{
    AsValue unwanted;
    result = result ? result : &unwanted;
    *result = as_uint(0);
    if (!function || count < function->parameter_count) {
        return error_fail(error, "the script has no such function to call");
    }
    /* An exception that the calling native has raised is for the script that called it. */
    bool raised_before = vm->failed && vm->native;
    if (as_invoke(vm, function, self, args, result)) {
        return true;
    }
    vm->failed = raised_before;
    *error = vm->error;
    return false;
}

bool as_call(AsVm *vm, const AsFunction *function, AsValue *args, size_t count, AsValue *result,
             Error *error)
{
    return call_for_host(vm, function, as_uint(0), args, count, result, error);
}

bool as_call_handle(AsVm *vm, AsRef handle, AsValue *args, size_t count, AsValue *result,
                    Error *error)
{
    AsValue self;
    const AsFunction *function = as_open_handle(vm, handle, &self);
    return call_for_host(vm, function, self, args, count, result, error);
}

bool as_call_method(AsVm *vm, AsRef object, uint32_t selector, AsValue *args, size_t count,
                    AsValue *result, Error *error)
{
    const AsFunction *method = as_method_of(as_entry_type(vm, object), selector);
    return call_for_host(vm, method, as_uint(object), args, count, result, error);
}

bool as_start_module(AsVm *vm, int module, Error *error)
{
    if (!as_module_compiled(vm->program, module)) {
        return true;
    }
    const AsModule *started = vm->program->modules.items[module + 1];
    for (uint32_t i = 0; i < started->initialisers.count; i++) {
        if (!as_call(vm, started->initialisers.items[i], NULL, 0, NULL, error)) {
            return false;
        }
    }
    return true;
}

bool as_run_destructors(AsVm *vm, Error *error)
{
    if (!vm->program->has_destructors) {
        return true;
    }
    as_flag_destructors(vm);
    for (AsRef object = 1; object < as_header(vm)->entry_count; object++) {
        AsEntry *entry = as_entry(vm, object);
        if (!(entry->flags & ENTRY_DESTRUCTOR_DUE)) {
            continue;
        }
        entry->flags = ENTRY_DESTROYED;
        const AsFunction *done = NULL;
        for (const AsType *type = as_entry_type(vm, object); type; type = type->base) {
            if (type->destructor && type->destructor != done &&
                !call_for_host(vm, type->destructor, as_uint(object), NULL, 0, NULL, error)) {
                return false;
            }
            done = type->destructor;
        }
    }
    return true;
}
