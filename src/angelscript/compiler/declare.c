/* Turns a file's declarations into types, functions and globals. */
#include "angelscript/compiler/expression.h"

static void require_unused(AsCompiler *c, const void *scope, const AsNode *node, unsigned kinds)
{
    const AsSymbol *other = as_lookup(c, scope, node->name, kinds);
    for (; other; other = as_next_symbol(c, other)) {
        /* A script may hide the host's names, and any name may hide an enum's value. */
        bool is_enum_value = other->variable && other->variable->owner && other->scope == c->space;
        if ((other->module == c->module || scope != c->space) && !is_enum_value) {
            c->at = node->at;
            as_refuse(c, "'%s' is declared twice", node->name);
        }
    }
}

/* ---- What modules share ---- */

static bool is_same_entity(AsCompiler *c, const AsSymbol *symbol, const AsNode *node,
                           const AsFunction *function)
{
    as_count_comparison(c);
    return symbol->scope == c->space && symbol->name == node->name &&
           (function ? symbol->function && as_same_signature(symbol->function, function)
                     : symbol->type != NULL);
}

/* An earlier declaration of a `shared` type or function, which then stands for this one. */
static const AsSymbol *find_shared(AsCompiler *c, const AsNode *node, const AsFunction *function)
{
    if (!(node->flags & (FLAG_SHARED | FLAG_EXTERNAL))) {
        return NULL;
    }
    for (uint32_t i = 0; i < c->program->shared.count; i++) {
        if (is_same_entity(c, c->program->shared.items[i], node, function)) {
            return c->program->shared.items[i];
        }
    }
    if (node->flags & FLAG_EXTERNAL) {
        as_refuse(c, "no earlier module shares '%s'", node->name);
    }
    return NULL;
}

static void share_if_asked(AsCompiler *c, const AsNode *node, AsSymbol *symbol)
{
    if (node->flags & FLAG_SHARED) {
        AS_APPEND(c, c->program->shared, symbol);
    }
}

/* ---- Types ---- */

AsVariable *as_add_enum_value(AsCompiler *c, AsType *type, const char *name)
{
    AsVariable *value = AS_KEEP(c, AsVariable, 1);
    *value = (AsVariable){.name = name,
                          .use = {type, .is_const = true},
                          .slot = type->members.count,
                          .owner = type,
                          .space = c->space};
    AS_APPEND(c, type->members, value);
    as_add_member(c, type, name, SYMBOL_VARIABLE)->variable = value;
    as_add_symbol(c, c->space, name, SYMBOL_VARIABLE)->variable = value;
    return value;
}

static void adopt_shared_type(AsCompiler *c, const AsNode *node, const AsSymbol *shared)
{
    if (shared->module == c->module) {
        return;
    }
    as_add_symbol(c, c->space, node->name, SYMBOL_TYPE)->type = shared->type;
    for (uint32_t i = 0; shared->type->kind == TYPE_ENUM && i < shared->type->members.count; i++) {
        AsVariable *value = shared->type->members.items[i];
        as_add_symbol(c, c->space, value->name, SYMBOL_VARIABLE)->variable = value;
    }
}

static AsType *new_declared_type(AsCompiler *c, const AsNode *node, const char *name)
{
    AsTypeKind kind = node->flags & FLAG_INTERFACE ? TYPE_INTERFACE : TYPE_CLASS;
    if (node->kind != NODE_CLASS) {
        kind = node->kind == NODE_ENUM ? TYPE_ENUM : TYPE_FUNCDEF;
    }
    AsType *type = as_new_type(c, kind, name);
    type->declaration = node;
    type->progress = UNRESOLVED;
    AS_APPEND_SCRATCH(c, c->types, type);
    return type;
}

static void declare_type(AsCompiler *c, const AsNode *node)
{
    const AsSymbol *shared = find_shared(c, node, NULL);
    if (shared) {
        adopt_shared_type(c, node, shared);
        return;
    }
    require_unused(c, c->space, node, SYMBOL_TYPE | SYMBOL_MIXIN);
    if (node->flags & FLAG_MIXIN) {
        as_add_symbol(c, c->space, node->name, SYMBOL_MIXIN)->mixin = node;
        return;
    }
    AsType *type = node->kind == NODE_TYPEDEF ? as_resolve_type(c, node->first).type
                                              : new_declared_type(c, node, node->name);
    AsSymbol *symbol = as_add_symbol(c, c->space, node->name, SYMBOL_TYPE);
    symbol->type = type;
    share_if_asked(c, node, symbol);
    for (const AsNode *item = node->items; item; item = item->next) {
        if (node->kind == NODE_ENUM) {
            require_unused(c, type, item, SYMBOL_VARIABLE);
            as_add_enum_value(c, type, item->name)->declaration = item;
        } else if (item->kind == NODE_FUNCDEF) {
            require_unused(c, type, item, SYMBOL_TYPE);
            AsType *inner =
                new_declared_type(c, item, as_intern_format(c, "%s::%s", node->name, item->name));
            as_add_member(c, type, item->name, SYMBOL_TYPE)->type = inner;
        }
    }
}

void as_declare_types(AsCompiler *c, const AsNode *declarations)
{
    for (const AsNode *node = declarations; node; node = node->next) {
        c->at = node->at;
        if (node->kind == NODE_NAMESPACE) {
            c->space = as_open_namespace(c, c->space, node->name);
            as_declare_types(c, node->items);
            c->space = c->space->parent;
        } else if (node->kind != NODE_FUNCTION && node->kind != NODE_VARIABLES) {
            declare_type(c, node);
        }
    }
}

/* ---- Functions and globals ---- */

static void declare_function(AsCompiler *c, const AsNode *node)
{
    AsFunction *function = as_function_from(c, node);
    const AsSymbol *shared = find_shared(c, node, function);
    if (shared) {
        as_add_function(c, shared->function);
        return;
    }
    as_add_function(c, function);
    as_queue_function(c, function);
    share_if_asked(c, node, as_lookup(c, c->space, node->name, SYMBOL_FUNCTION));
    if (c->space == c->program->root) {
        AS_APPEND(c, c->program->modules.items[c->module + 1]->functions, function);
    }
}

static void declare_global(AsCompiler *c, const AsNode *node)
{
    c->at = node->at;
    require_unused(c, c->space, node, SYMBOL_VARIABLE);
    AsVariable *global = AS_KEEP(c, AsVariable, 1);
    global->name = as_intern_format(c, "%d:%s%s", c->module, c->space->prefix, node->name);
    global->use = as_resolve_type(c, node->first);
    global->slot = c->program->globals.count;
    global->space = c->space;
    global->declaration = node;
    AS_APPEND(c, c->program->globals, global);
    AS_APPEND_SCRATCH(c, c->globals, global);
    as_add_symbol(c, c->space, node->name, SYMBOL_VARIABLE)->variable = global;
}

void as_declare_functions_and_globals(AsCompiler *c, const AsNode *declarations)
{
    for (const AsNode *node = declarations; node; node = node->next) {
        if (node->kind == NODE_NAMESPACE) {
            c->space = as_open_namespace(c, c->space, node->name);
            as_declare_functions_and_globals(c, node->items);
            c->space = c->space->parent;
        } else if (node->kind == NODE_FUNCTION) {
            declare_function(c, node);
        } else if (node->kind == NODE_VARIABLES) {
            for (const AsNode *variable = node->items; variable; variable = variable->next) {
                declare_global(c, variable);
            }
        }
    }
}

/* ---- Constants ---- */

/* It counts up from the nearest earlier value that is known or given. */
static void resolve_enum_value(AsCompiler *c, AsVariable *value)
{
    uint32_t number = 0;
    if (value->declaration->second) {
        number = (uint32_t)as_check_integer_constant(c, value->declaration->second);
    } else if (value->slot > 0) {
        AsVariable **earlier = &value->owner->members.items[value->slot - 1];
        while ((*earlier)->slot > 0 && (*earlier)->progress != RESOLVED &&
               !(*earlier)->declaration->second) {
            earlier--;
        }
        as_resolve_variable(c, *earlier);
        number = (*earlier)->constant.u + (value->slot - (*earlier)->slot);
    }
    value->is_constant = true;
    value->constant = as_uint(number);
}

static void resolve_global(AsCompiler *c, AsVariable *global)
{
    AsTypeKind kind = global->use.type->kind;
    if (kind == TYPE_PENDING || (global->use.is_const && kind <= TYPE_ENUM)) {
        const AsExpr *value = as_initial_value(c, global->declaration, &global->use);
        global->is_constant = value->kind == EXPR_CONSTANT && global->use.is_const &&
                              global->use.type->kind <= TYPE_ENUM;
        global->constant = value->value;
    }
}

void as_resolve_variable(AsCompiler *c, AsVariable *variable)
{
    if (variable->progress == RESOLVING &&
        (variable->owner || variable->use.type->kind == TYPE_PENDING)) {
        as_refuse(c, "'%s' is defined by itself", variable->declaration->name);
    }
    if (variable->progress != UNRESOLVED) {
        return;
    }
    AsContext outer = as_enter_context(c, variable->space, variable->owner);
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    c->at = variable->declaration->at;
    variable->progress = RESOLVING;
    if (variable->owner) {
        resolve_enum_value(c, variable);
    } else {
        resolve_global(c, variable);
    }
    variable->progress = RESOLVED;
    c->depth--;
    as_leave_context(c, outer);
}
