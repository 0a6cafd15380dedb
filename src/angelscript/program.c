/* Questions about types and functions that the compiler and the interpreter both ask. */
#include "angelscript/program.h"

#include <string.h>

bool as_derives_from(const AsType *type, const AsType *ancestor)
{
    for (uint32_t i = 0; i < type->ancestors.count; i++) {
        if (type->ancestors.items[i] == ancestor) {
            return true;
        }
    }
    return type == ancestor;
}

bool as_same_use(AsTypeUse a, AsTypeUse b)
{
    return a.type == b.type && a.is_handle == b.is_handle &&
           (!a.is_handle || a.is_const == b.is_const);
}

bool as_same_parameters(const AsFunction *a, const AsFunction *b)
{
    if (a->parameter_count != b->parameter_count) {
        return false;
    }
    for (uint32_t i = 0; i < a->parameter_count; i++) {
        const AsParameter *x = &a->parameters[i];
        const AsParameter *y = &b->parameters[i];
        if (!as_same_use(x->use, y->use) || x->passing != y->passing ||
            (x->passing != PASS_VALUE && x->use.is_const != y->use.is_const)) {
            return false;
        }
    }
    return true;
}

bool as_same_signature(const AsFunction *a, const AsFunction *b)
{
    return as_same_use(a->result, b->result) && a->returns_reference == b->returns_reference &&
           as_same_parameters(a, b);
}

AsSlotKind as_slot_kind(const AsType *type)
{
    if (as_in_heap(type) || type->kind == TYPE_STRING ||
        (type->kind == TYPE_HOST_VALUE && type->slots.count > 0)) {
        return SLOT_REFERENCE;
    }
    return SLOT_PLAIN;
}

bool as_module_compiled(const AsProgram *program, int module)
{
    return module >= AS_PRELUDE && module < (int)program->modules.count - 1 &&
           program->modules.items[module + 1]->compiled;
}

const AsFunction *as_function_named(const AsProgram *program, int module, const char *name)
{
    if (!as_module_compiled(program, module)) {
        return NULL;
    }
    const AsModule *found = program->modules.items[module + 1];
    for (uint32_t i = 0; i < found->functions.count; i++) {
        if (strcmp(found->functions.items[i]->name, name) == 0) {
            return found->functions.items[i];
        }
    }
    return NULL;
}

size_t as_parameter_count(const AsFunction *function)
{
    return function->parameter_count;
}
