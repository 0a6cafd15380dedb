/* vm.h: what the interpreter and the add-ons share.
 *
 * A function that fails here has raised: `vm->failed` is set, and stays so until a `catch` or the
 * host's call takes the exception.
 */
#pragma once

#include "angelscript/vm/heap.h"
#include "angelscript/vm/numbers.h"

/* Makes sure that the stack reaches `end`, and holds nothing stale below it. */
bool as_reserve_stack(AsVm *vm, const AsValue *start, uint32_t count);
/* Runs a script function whose arguments are in place. */
bool as_interpret(AsVm *vm, const AsFunction *function, AsValue *registers, AsValue *result);
bool as_run_native(AsVm *vm, const AsFunction *function, AsValue *registers, AsValue *result);
/* Calls either kind from C. */
bool as_invoke(AsVm *vm, const AsFunction *function, AsValue self, AsValue *args, AsValue *result);

void as_raise_null(AsVm *vm);
void as_raise_index(AsVm *vm, uint32_t index, uint32_t length);

AsRef as_new_delegate(AsVm *vm, const AsFunction *function, AsRef object);
/* The function behind a handle, or NULL, and the object that it is bound to. */
const AsFunction *as_open_handle(const AsVm *vm, AsRef handle, AsValue *object);

/* An object made by the type's default constructor. */
bool as_construct(AsVm *vm, const AsType *type, AsValue *made);
/* The `=` operator, for two objects of that type. */
bool as_assign(AsVm *vm, const AsType *type, AsValue to, AsValue from);
/* A new object that was assigned `from`. It is pinned. */
bool as_clone(AsVm *vm, const AsType *type, AsValue from, AsValue *made);
/* The opAssign of a class or host object that declares none. */
void as_default_assign(AsCall *call);
/* Stands in where neither a row nor the host has a function. */
void as_do_nothing(AsCall *call);

AsValue as_join(AsVm *vm, AsValue left, Bytes right);
int as_compare_text(AsVm *vm, AsValue a, AsValue b);
