/* Builds calls.
 *
 * Everything is passed in registers. An object's register holds a handle, and the caller copies the
 * object if the callee is to have its own. For `&out`, the caller reads the register afterwards and
 * assigns from it; a string or a host's value that a method changes comes back the same way.
 */
#include "angelscript/compiler/body.h"

#include <string.h>

typedef struct {
    AsExpr *call;
    AsExpr *before; /* A sequence, which makes the locals that `outs` names. */
    AsExpr *after;
    uint32_t any_type; /* The number that goes with a `?`. */
} Call;

void as_note_use(AsCompiler *c, AsFunction *function)
{
    if (c->body && function->binding && c->source && c->source->uses) {
        c->source->uses(c->source->context, function->binding,
                        function->is_unbound ? NULL : function->native, c->at.file, c->at.line);
    }
}

static AsExpr *default_argument(AsCompiler *c, const AsFunction *function,
                                const AsParameter *parameter)
{
    if (parameter->passing == PASS_OUT) {
        return as_new_expr(c, EXPR_DISCARD, as_plain(c, TYPE_PENDING));
    }
    AsBody *body = c->body;
    AsContext outer = as_enter_context(c, function->space, function->owner);
    c->body = body;
    c->in_default_value = true;
    AsExpr *value = as_convert(c, as_check(c, parameter->default_value), parameter->use);
    as_leave_context(c, outer);
    return value;
}

/* An object stands for itself unless it has an @, or is of a kind that cannot be copied. */
static AsTypeUse any_type_of(Call *call, const AsExpr *argument)
{
    AsTypeUse use = argument->use;
    use.is_handle = as_has_handles(use.type) && (argument->wants_handle || !use.type->assign);
    call->any_type = use.type->id | (use.is_handle ? TYPE_ID_HANDLE : 0);
    return use;
}

static AsExpr *pass_out(AsCompiler *c, Call *call, uint32_t item, AsExpr *place, AsTypeUse use)
{
    bool is_wanted = place->kind != EXPR_DISCARD && place->use.type->kind != TYPE_NULL;
    if (use.type->kind == TYPE_ANY) {
        use = is_wanted ? any_type_of(call, place) : as_plain(c, TYPE_INT);
    }
    use.is_const &= use.is_handle;
    AsExpr *received = as_bind(c, call->before, as_default_value(c, use));
    if (!as_owns_object(use)) {
        call->call->outs[item] = received->local;
    }
    if (is_wanted) {
        AsExpr *target = as_retype(c, place, place->use);
        target->is_place = place->is_place;
        target->wants_handle = use.is_handle && place->use.is_handle;
        as_then(c, call->after, as_assignment(c, target, NULL, received));
    }
    return received;
}

static AsExpr *pass_in(AsCompiler *c, Call *call, const AsFunction *function, AsExpr *argument,
                       const AsParameter *parameter)
{
    AsTypeUse use = parameter->use;
    if (use.type->kind == TYPE_ANY) {
        argument = as_settle(c, argument);
        any_type_of(call, argument);
        return argument;
    }
    use.is_handle |= use.type->kind == TYPE_FUNCDEF;
    /* What cannot be copied is passed as it is, and C changes nothing that it was only lent. */
    bool is_shared = parameter->passing == PASS_INOUT || function->native || !use.type->assign ||
                     (parameter->passing == PASS_IN && use.is_const);
    return is_shared ? as_convert(c, argument, use) : as_own_value(c, argument, use);
}

static AsExpr *pass_self(AsCompiler *c, Call *call, const AsFunction *function, AsExpr *self)
{
    if (!self) {
        return NULL;
    }
    if (as_is_inline(self->use.type) && !(function->flags & FLAG_CONST) && as_is_assignable(self)) {
        self = as_stabilize(c, call->before, self);
        AsExpr *changed = as_bind(c, call->before, as_constant(c, self->use, as_uint(0)));
        call->call->outs[0] = changed->local;
        as_then(c, call->after, as_write(c, self, changed));
    }
    return as_read(c, self);
}

static AsExpr *finish_call(AsCompiler *c, const Call *call, const AsFunction *function)
{
    AsExpr *expr = call->call;
    if (call->after->items.count > 0) {
        AsExpr *result = as_bind(c, call->before, expr);
        as_then(c, call->before, call->after);
        expr = as_then(c, call->before, result);
    } else if (call->before->items.count > 0) {
        expr = as_then(c, call->before, expr);
    }
    if (!function->returns_reference) {
        return expr;
    }
    AsExpr *referred = as_new_expr(c, EXPR_REFERRED, function->result);
    referred->left = expr;
    referred->is_place = true;
    return referred;
}

static AsExpr *build_call(AsCompiler *c, const AsFunction *function, AsExpr *self,
                          AsArguments arguments, AsOpcode op, uint32_t number)
{
    uint32_t count = function->parameter_count;
    AsExpr **items = AS_SCRATCH(c, AsExpr *, count + 2);
    if (!as_place_arguments(function, arguments, items + 1)) {
        as_refuse(c, "the arguments do not fit %s", as_spell_function(c, function));
    }
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    Call call = {as_new_expr(c, EXPR_CALL, function->result), as_sequence(c), as_sequence(c), 0};
    call.call->op = op;
    call.call->number = (int32_t)number;
    call.call->is_fresh =
        function->is_constructor || (!function->native && !(function->flags & FLAG_REFERENCE) &&
                                     as_owns_object(function->result));
    call.call->outs = AS_SCRATCH(c, AsLocal *, count + 2);
    call.call->items.items = items;
    call.call->items.count = count + 1;
    bool takes_any = false;
    /* The last `&out` is assigned first. */
    for (uint32_t i = count; i > 0; i--) {
        const AsParameter *parameter = &function->parameters[i - 1];
        AsExpr *argument = items[i] ? items[i] : default_argument(c, function, parameter);
        items[i] = parameter->passing == PASS_OUT
                       ? pass_out(c, &call, i, argument, parameter->use)
                       : pass_in(c, &call, function, argument, parameter);
        takes_any |= parameter->use.type->kind == TYPE_ANY;
    }
    if (takes_any) {
        items[call.call->items.count++] = as_int_constant(c, (int32_t)call.any_type);
    }
    items[0] = pass_self(c, &call, function, self);
    c->depth--;
    return finish_call(c, &call, function);
}

/* Loops ask for it on every turn, so it has an instruction of its own. */
static AsExpr *length_of(AsCompiler *c, AsExpr *self)
{
    const AsType *type = self->use.type;
    AsOpcode op = type->kind == TYPE_ARRAY ? OP_LENGTH : OP_STRING_LENGTH;
    return as_operation_with(c, op, as_plain(c, TYPE_UINT), as_read(c, self),
                             as_format_shift(type->format));
}

AsExpr *as_call_function(AsCompiler *c, AsFunction *function, AsExpr *self, AsArguments arguments,
                         bool is_direct)
{
    AsTypeKind owner = function->owner ? function->owner->kind : TYPE_VOID;
    if (self && (owner == TYPE_ARRAY || owner == TYPE_STRING) &&
        (strcmp(function->name, "length") == 0 || strcmp(function->name, "get_length") == 0)) {
        return length_of(c, self);
    }
    as_note_use(c, function);
    if (function->native) {
        return build_call(c, function, self, arguments, OP_CALL_NATIVE, function->id);
    }
    if (function->selector != 0 && !is_direct) {
        return build_call(c, function, self, arguments, OP_CALL_METHOD, function->selector);
    }
    return build_call(c, function, self, arguments, OP_CALL, function->id);
}

AsExpr *as_call_through_handle(AsCompiler *c, AsExpr *handle, AsArguments arguments)
{
    const AsType *funcdef = handle->use.type;
    /* Whatever is behind the handle may be a script's function, which wants its copies. */
    AsFunction signature = *funcdef->signature;
    signature.native = NULL;
    return build_call(c, &signature, handle, arguments, OP_CALL_HANDLE, funcdef->id);
}

AsExpr *as_call_named(AsCompiler *c, AsExpr *self, const char *name, AsArguments arguments)
{
    const AsSymbol *overloads = as_methods_named(c, self->use.type, name);
    if (!overloads) {
        as_refuse(c, "%s has no method called '%s'", self->use.type->name, name);
    }
    return as_call_function(c, as_choose_overload(c, overloads, self, arguments), self, arguments,
                            false);
}
