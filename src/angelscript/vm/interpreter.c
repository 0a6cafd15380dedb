/* Runs instructions. opcodes.def says what each does. */
#include "angelscript/vm/vm.h"

#define A registers[in->a]
#define B registers[in->b]
#define C registers[in->c]
#define K (in->c)

/* Starts a frame, if that needs nothing unusual. */
static inline bool enter_quickly(AsVm *vm, const AsFunction *function, AsValue *registers)
{
    if (!function || vm->frame == &vm->frames[AS_MAX_CALL_DEPTH] ||
        (ptrdiff_t)function->frame_size > vm->cleared - registers) {
        return false;
    }
    *++vm->frame = (AsFrame){function, function->code, registers};
    return true;
}

static bool enter(AsVm *vm, const AsFunction *function, AsValue *registers)
{
    if (!as_charge(vm, 1) || !as_reserve_stack(vm, registers, function->frame_size)) {
        return false;
    }
    if (!enter_quickly(vm, function, registers)) {
        as_raise(vm, "calls are nested more than %d deep", AS_MAX_CALL_DEPTH);
        return false;
    }
    return true;
}

static void call(AsVm *vm, const AsFunction *function, const AsInstruction *in, AsValue *registers)
{
    if (!function) {
        as_raise_null(vm);
    } else if (function->native) {
        as_run_native(vm, function, &B, &A);
    } else {
        enter(vm, function, &B);
    }
}

static void call_handle(AsVm *vm, const AsInstruction *in, AsValue *registers)
{
    const AsFunction *function = as_open_handle(vm, B.ref, &B);
    const AsFunction *signature = vm->program->types.items[K]->signature;
    bool fits = function && function->parameter_count == signature->parameter_count;
    call(vm, fits ? function : NULL, in, registers);
}

static void access_character(AsVm *vm, const AsInstruction *in, AsValue *registers)
{
    Bytes text = as_text(vm, B);
    if (C.u >= text.size) {
        as_raise_index(vm, C.u, (uint32_t)text.size);
    } else if (in->op == OP_GET_CHARACTER) {
        A = as_uint(text.data[C.u]);
    } else {
        AsValue changed = as_new_string(vm, text.data, text.size);
        if (!vm->failed) {
            ((uint8_t *)as_data(vm, changed.ref))[C.u] = (uint8_t)C.pair.number;
            A = changed;
        }
    }
}

static void make_reference(AsVm *vm, const AsInstruction *in, AsValue *registers)
{
    bool is_member = in->op == OP_MEMBER_REFERENCE;
    AsFormat format = is_member ? FORMAT_64 : as_entry_type(vm, B.ref)->format;
    uint32_t index = is_member ? (uint32_t)K : C.u;
    uint32_t shift = as_format_shift(format);
    if (B.ref == 0) {
        as_raise_null(vm);
    } else if (index >= as_size(vm, B.ref) >> shift) {
        as_raise_index(vm, index, (uint32_t)as_size(vm, B.ref) >> shift);
    } else {
        A = (AsValue){.pair = {B.ref, index << shift | (uint32_t)format << REFERENCE_FORMAT_SHIFT}};
    }
}

static void access_referred(AsVm *vm, const AsInstruction *in, AsValue *registers)
{
    AsFormat format = B.pair.number >> REFERENCE_FORMAT_SHIFT;
    uint32_t offset = B.pair.number & ((1U << REFERENCE_FORMAT_SHIFT) - 1);
    uint8_t *at = NULL;
    if (format <= FORMAT_I8) {
        at = as_locate(vm, B.ref, offset, 1U << as_format_shift(format));
    }
    if (!at) {
        as_raise(vm, "a reference names something that no longer exists");
    } else if (in->op == OP_GET_REFERRED) {
        A = as_load(at, format);
    } else {
        as_store(at, format, A);
    }
}

/* Says why an instruction's guard did not hold. */
static void raise_for(AsVm *vm, const AsInstruction *in, const AsValue *registers)
{
    if (in->op >= OP_DIV_I && in->op <= OP_MOD_D) {
        bool overflows = C.i == -1 && in->op != OP_DIV_D && in->op != OP_MOD_D;
        as_raise(vm, overflows ? "the quotient is too large" : "division by zero");
    } else if (in->op >= OP_POW_I && in->op <= OP_POW_D) {
        as_raise(vm, "the power is too large");
    } else if (in->op >= OP_JEQ_I && in->op <= OP_JUMP) {
        as_charge(vm, 1);
    } else if (in->op >= OP_GET_64 && in->op <= OP_SET_I8 && B.ref != 0) {
        as_raise_index(vm, C.u, as_array_length(vm, B.ref));
    } else {
        as_raise_null(vm);
    }
}

static void set_unless_failed(const AsVm *vm, AsValue *target, AsValue value)
{
    if (!vm->failed) {
        *target = value;
    }
}

static void run_slow(AsVm *vm, const AsInstruction *in, AsValue *registers)
{
    const AsProgram *program = vm->program;
    const AsFunction *method = NULL;
    switch (in->op) {
    case OP_CALL:
    case OP_CALL_NATIVE:
        call(vm, program->functions.items[K], in, registers);
        break;
    case OP_CALL_METHOD:
        call(vm, as_method_of(as_entry_type(vm, B.ref), (uint32_t)K), in, registers);
        break;
    case OP_CALL_HANDLE:
        call_handle(vm, in, registers);
        break;
    case OP_NEW:
        set_unless_failed(vm, &A, as_uint(as_new_object(vm, program->types.items[K])));
        break;
    case OP_NEW_HANDLE:
        set_unless_failed(vm, &A, as_uint(as_new_delegate(vm, program->functions.items[K], B.ref)));
        break;
    case OP_NEW_DELEGATE:
        method = as_method_of(as_entry_type(vm, B.ref), (uint32_t)K);
        set_unless_failed(vm, &A, as_uint(as_new_delegate(vm, method, B.ref)));
        break;
    case OP_CAST:
        A = as_uint(as_is_a(vm, B.ref, program->types.items[K]) ? B.ref : 0);
        break;
    case OP_SAME_FUNCTION:
        A = as_uint(as_same_function(vm, B.ref, C.ref));
        break;
    case OP_JOIN:
        set_unless_failed(vm, &A, as_join(vm, B, as_text(vm, C)));
        break;
    case OP_COMPARE_TEXT:
        A = as_int(as_compare_text(vm, B, C));
        break;
    case OP_GET_CHARACTER:
    case OP_SET_CHARACTER:
        access_character(vm, in, registers);
        break;
    case OP_MEMBER_REFERENCE:
    case OP_ELEMENT_REFERENCE:
        make_reference(vm, in, registers);
        break;
    case OP_GET_REFERRED:
    case OP_SET_REFERRED:
        access_referred(vm, in, registers);
        break;
    default:
        raise_for(vm, in, registers);
    }
}

/* Leaves frames until one has a `catch` for where it stands. Nothing catches a spent budget. */
static bool unwind(AsVm *vm, const AsFrame *outermost)
{
    for (; vm->frame >= outermost; vm->frame--) {
        const AsFunction *function = vm->frame->function;
        uint32_t at = (uint32_t)(vm->frame->next - function->code) - 1;
        for (uint32_t i = 0; vm->budget >= 0 && i < function->try_blocks.count; i++) {
            const AsTryBlock *block = &function->try_blocks.items[i];
            if (at >= block->start && at < block->end) {
                vm->frame->next = function->code + block->handler;
                vm->failed = false;
                return true;
            }
        }
    }
    return false;
}

#define GLOBALS ((AsValue *)(vm->heap + GLOBALS_OFFSET))
#define CHARGE(instructions) (budget -= (instructions))
#define BUDGET_LEFT (budget >= 0)
#define JUMP(distance) (next += (distance))
#define LOCATE(object, offset, width) ((at = as_locate(vm, object, offset, width)) != NULL)
#define RESUME() (next = vm->frame->next, registers = vm->frame->registers)
#define ENTER(function)                                                                            \
    (vm->frame->next = next, BUDGET_LEFT && enter_quickly(vm, function, &B) && (RESUME(), true))
#define LEAVE(value) (returned = (value), vm->frame--, RESUME(), registers[next[-1].a] = returned)

/* Runs until an instruction that is slow or whose guard fails, and gives that one. Keeping the
 * rest out of this loop lets its variables stay in the processor's registers. */
static const AsInstruction *run_fast(AsVm *vm, const AsFrame *outermost)
{
    const AsInstruction *next = vm->frame->next;
    AsValue *registers = vm->frame->registers;
    int64_t budget = vm->budget;
    uint8_t *at = NULL;
    AsValue returned;
    for (;;) {
        const AsInstruction *in = next++;
        budget--;
        switch ((AsOpcode)in->op) {
#define OP(name, guard, effect)                                                                    \
    case OP_##name:                                                                                \
        if (guard) {                                                                               \
            effect;                                                                                \
            continue;                                                                              \
        }                                                                                          \
        break;
#define SLOW_OP(name)
#include "angelscript/vm/opcodes.def"
        default:
            break;
        }
        vm->frame->next = next;
        vm->budget = budget;
        return in;
    }
}

bool as_interpret(AsVm *vm, const AsFunction *function, AsValue *registers, AsValue *result)
{
    if (!enter(vm, function, registers)) {
        return false;
    }
    const AsFrame *outermost = vm->frame;
    for (;;) {
        const AsInstruction *in = run_fast(vm, outermost);
        registers = vm->frame->registers;
        if (in->op == OP_RETURN) {
            *result = A;
            vm->frame--;
            return true;
        }
        vm->top = registers + vm->frame->function->frame_size;
        run_slow(vm, in, registers);
        if (vm->failed && !unwind(vm, outermost)) {
            return false;
        }
        as_collect_if_due(vm, vm->frame->registers + vm->frame->function->frame_size);
    }
}
