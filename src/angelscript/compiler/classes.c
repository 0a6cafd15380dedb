/* Classes and interfaces: their members, what they inherit, and their method tables. */
#include "angelscript/compiler/syntax.h"
#include "angelscript/vm/vm.h"

typedef AS_LIST(const AsNode *) Mixins;

/* ---- Ancestors ---- */

static void add_ancestor(AsCompiler *c, AsType *type, AsType *ancestor)
{
    if (type->ancestors.count == AS_MAX_NESTING) {
        as_refuse(c, "%s has more than %d bases and interfaces", type->name, AS_MAX_NESTING);
    }
    if (!as_derives_from(type, ancestor)) {
        AS_APPEND(c, type->ancestors, ancestor);
    }
}

static void inherit(AsCompiler *c, AsType *type, AsType *parent, bool from_mixin)
{
    if (parent->kind == TYPE_CLASS) {
        if (type->kind != TYPE_CLASS || from_mixin || type->base) {
            as_refuse(c, "only a class may have a base class, and only one");
        }
        if (parent->declaration->flags & FLAG_FINAL) {
            as_refuse(c, "%s is final", parent->name);
        }
        type->base = parent;
    } else if (parent->kind != TYPE_INTERFACE) {
        as_refuse(c, "%s is neither a script's class nor an interface", parent->name);
    }
    if (parent->progress == RESOLVING) {
        as_refuse(c, "%s inherits from itself", type->name);
    }
    as_resolve_members(c, parent);
    add_ancestor(c, type, parent);
    for (uint32_t i = 0; i < parent->ancestors.count; i++) {
        add_ancestor(c, type, parent->ancestors.items[i]);
    }
}

/* `mixins` is NULL when the list is a mixin's own. */
static void read_parents(AsCompiler *c, AsType *type, const AsNode *names, Mixins *mixins)
{
    for (const AsNode *name = names; name; name = name->next) {
        c->at = name->at;
        const AsSymbol *symbol = as_find_symbol(c, name, SYMBOL_TYPE | SYMBOL_MIXIN);
        if (!symbol) {
            as_refuse(c, "'%s' is not a type", as_spell_name(c, name));
        }
        if (symbol->type) {
            inherit(c, type, symbol->type, !mixins);
        } else if (mixins && type->kind == TYPE_CLASS) {
            AS_APPEND_SCRATCH(c, *mixins, symbol->mixin);
            read_parents(c, type, symbol->mixin->first, NULL);
        } else {
            as_refuse(c, "only a class may include a mixin");
        }
    }
}

/* ---- Members ---- */

static void add_member(AsCompiler *c, AsType *type, AsVariable *member)
{
    AS_APPEND(c, type->members, member);
    AS_APPEND(c, type->slots, (uint8_t)as_slot_kind(member->use.type));
    type->size += sizeof(AsValue);
    as_add_member(c, type, member->name, SYMBOL_VARIABLE)->variable = member;
}

static void declare_member(AsCompiler *c, AsType *type, const AsNode *node, bool from_mixin)
{
    c->at = node->at;
    if (as_lookup(c, type, node->name, SYMBOL_VARIABLE)) {
        if (from_mixin) {
            return;
        }
        as_refuse(c, "%s already has a member called '%s'", type->name, node->name);
    }
    AsVariable *member = AS_KEEP(c, AsVariable, 1);
    *member = (AsVariable){.name = node->name,
                           .use = as_resolve_type(c, node->first),
                           .slot = type->members.count,
                           .owner = type,
                           .declaration = node,
                           .progress = RESOLVED};
    as_require_storable(c, member->use);
    if (node->flags & (FLAG_PRIVATE | FLAG_PROTECTED)) {
        member->access = node->flags & FLAG_PRIVATE ? ACCESS_PRIVATE : ACCESS_PROTECTED;
    }
    add_member(c, type, member);
}

/* ---- Methods ---- */

/* The method that `type` already has with that name, parameters and constness. */
static AsFunction *counterpart(AsCompiler *c, const AsType *type, const AsFunction *method)
{
    const AsSymbol *symbol = as_lookup(c, type, method->name, SYMBOL_FUNCTION);
    for (; symbol; symbol = as_next_symbol(c, symbol)) {
        if (symbol->function->selector == method->selector ||
            as_functions_clash(symbol->function, method)) {
            return symbol->function;
        }
    }
    return NULL;
}

static void add_method(AsCompiler *c, AsType *type, AsFunction *method)
{
    AS_APPEND(c, type->methods, method);
    as_add_member(c, type, method->name, SYMBOL_FUNCTION)->function = method;
}

static void declare_method(AsCompiler *c, AsType *type, const AsNode *node, bool from_mixin)
{
    AsFunction *method = as_function_from(c, node);
    if (node->flags & (FLAG_CONSTRUCTOR | FLAG_DESTRUCTOR) &&
        (from_mixin || type->kind != TYPE_CLASS)) {
        as_refuse(c, "only a class may have constructors and a destructor");
    }
    if (node->flags & FLAG_DESTRUCTOR) {
        if (type->destructor || method->parameter_count > 0 ||
            node->name != type->declaration->name) {
            as_refuse(c, "a class may have one destructor, of its own name and with no parameters");
        }
        method->name = as_intern(c, "~");
        type->destructor = method;
        c->program->has_destructors = true;
    } else if (method->is_constructor) {
        type->has_constructors = true;
        as_add_function(c, method);
    } else {
        method->selector = as_selector_of(c, method);
        if (from_mixin && counterpart(c, type, method)) {
            return;
        }
        as_add_function(c, method);
        AS_APPEND(c, type->methods, method);
    }
    if (node->body) {
        as_queue_function(c, method);
    }
}

static void declare_items(AsCompiler *c, AsType *type, const AsNode *items, bool from_mixin)
{
    for (const AsNode *item = items; item; item = item->next) {
        if (item->kind == NODE_FUNCTION) {
            declare_method(c, type, item, from_mixin);
        } else if (item->kind == NODE_VARIABLES) {
            for (const AsNode *member = item->items; member; member = member->next) {
                declare_member(c, type, member, from_mixin);
            }
        }
    }
}

static void inherit_methods(AsCompiler *c, AsType *type, const AsType *parent)
{
    for (uint32_t i = 0; i < parent->methods.count; i++) {
        AsFunction *method = parent->methods.items[i];
        const AsFunction *own = counterpart(c, type, method);
        if (own && own != method && method->flags & FLAG_FINAL) {
            c->at = own->declaration->at;
            as_refuse(c, "%s is final in %s", as_spell_function(c, method), parent->name);
        }
        if (own ? own->selector != method->selector : parent->kind != type->kind) {
            as_refuse(c, "%s lacks %s %s, which %s requires", type->name,
                      as_spell_type(c, method->result), as_spell_function(c, method), parent->name);
        }
        if (!own) {
            add_method(c, type, method);
        }
    }
}

static void check_override(AsCompiler *c, const AsType *type, const AsFunction *method)
{
    for (uint32_t i = 0; i < type->ancestors.count; i++) {
        if (counterpart(c, type->ancestors.items[i], method)) {
            return;
        }
    }
    c->at = method->declaration->at;
    as_refuse(c, "%s overrides nothing", as_spell_function(c, method));
}

static void build_method_table(AsCompiler *c, AsType *type)
{
    uint32_t size = 2;
    while (size < 2 * type->methods.count) {
        size *= 2;
    }
    AsMethodRow *table = AS_KEEP(c, AsMethodRow, size);
    for (uint32_t i = 0; i < type->methods.count; i++) {
        AsFunction *method = type->methods.items[i];
        if (method->owner == type && method->flags & FLAG_OVERRIDE) {
            check_override(c, type, method);
        }
        uint32_t row = method->selector % size;
        while (table[row].selector != 0) {
            row = (row + 1) % size;
        }
        table[row] = (AsMethodRow){method->selector, method};
    }
    type->method_table = table;
    type->method_mask = size - 1;
}

/* ---- What every type of object gets ---- */

static AsFunction *new_constructor(AsCompiler *c, AsType *type, uint32_t flags)
{
    AsFunction *constructor = as_new_function(c, as_intern(c, CONSTRUCTOR_NAME), type->declaration);
    constructor->is_constructor = true;
    constructor->result.type = type;
    constructor->flags = flags;
    as_queue_function(c, constructor);
    return constructor;
}

/* The add-ons pass no arguments, so default ones need a function that fills them in. */
static AsFunction *find_default_constructor(AsCompiler *c, AsType *type)
{
    bool has_defaults = false;
    const AsSymbol *symbol = as_methods_named(c, type, CONSTRUCTOR_NAME);
    for (; symbol; symbol = as_next_symbol(c, symbol)) {
        if (symbol->function->parameter_count == 0) {
            return symbol->function;
        }
        has_defaults |= symbol->function->parameters[0].default_value != NULL;
    }
    if (!has_defaults) {
        return NULL;
    }
    AsFunction *filler = new_constructor(c, type, FLAG_DEFAULTS);
    filler->saved_name = NULL;
    return filler;
}

/* The method of that name whose one parameter is of the type, or if allowed, of an ancestor. */
static AsFunction *find_binary(AsCompiler *c, const AsType *type, const char *name,
                               bool or_ancestor)
{
    for (const AsSymbol *symbol = as_methods_named(c, type, name); symbol;
         symbol = as_next_symbol(c, symbol)) {
        AsFunction *method = symbol->function;
        const AsType *other = method->parameter_count == 1 ? method->parameters[0].use.type : NULL;
        if (other == type || (other && or_ancestor && as_derives_from(type, other))) {
            return method;
        }
    }
    return NULL;
}

static AsFunction *add_default_assign(AsCompiler *c, AsType *type)
{
    AsFunction *assign = as_new_function(c, as_intern(c, "opAssign"), NULL);
    assign->native = as_default_assign;
    assign->returns_self = true;
    assign->flags = FLAG_REFERENCE;
    assign->result.type = type;
    assign->parameters = AS_KEEP(c, AsParameter, 1);
    assign->parameters[0] = (AsParameter){.use = {type, .is_const = true}, .passing = PASS_IN};
    assign->parameter_count = 1;
    as_seal_function(c, assign);
    as_add_function(c, assign);
    return assign;
}

void as_finish_type(AsCompiler *c, AsType *type)
{
    AsContext outer = as_enter_context(c, type->space, type);
    if (type->kind == TYPE_CLASS && !type->has_constructors) {
        type->has_constructors = true;
        as_add_function(c, new_constructor(c, type, 0));
    }
    type->construct = find_default_constructor(c, type);
    type->copy = find_binary(c, type, CONSTRUCTOR_NAME, false);
    if (type->copy && (type->copy->parameters[0].use.is_handle ||
                       type->copy->parameters[0].passing == PASS_VALUE)) {
        type->copy = NULL;
    }
    type->equals = find_binary(c, type, "opEquals", true);
    type->compare = find_binary(c, type, "opCmp", true);
    type->assign = find_binary(c, type, "opAssign", false);
    if (!type->assign && (type->kind == TYPE_CLASS || type->kind == TYPE_HOST_OBJECT)) {
        type->assign = add_default_assign(c, type);
    }
    as_leave_context(c, outer);
}

static void resolve_class(AsCompiler *c, AsType *type)
{
    const AsNode *node = type->declaration;
    Mixins mixins = {0};
    read_parents(c, type, node->first, &mixins);
    c->owner = type;
    for (uint32_t i = 0; type->base && i < type->base->members.count; i++) {
        add_member(c, type, type->base->members.items[i]);
    }
    declare_items(c, type, node->items, false);
    for (uint32_t i = 0; i < mixins.count; i++) {
        declare_items(c, type, mixins.items[i]->items, true);
    }
    c->at = node->at;
    if (type->base) {
        inherit_methods(c, type, type->base);
        type->destructor = type->destructor ? type->destructor : type->base->destructor;
    }
    for (uint32_t i = 0; i < type->ancestors.count; i++) {
        if (type->ancestors.items[i]->kind == TYPE_INTERFACE) {
            inherit_methods(c, type, type->ancestors.items[i]);
        }
    }
    build_method_table(c, type);
    as_finish_type(c, type);
}

void as_resolve_members(AsCompiler *c, AsType *type)
{
    if (type->progress != UNRESOLVED || type->kind == TYPE_ENUM) {
        return;
    }
    AsContext outer = as_enter_context(c, type->space, NULL);
    as_descend(c, AS_MAX_NESTING);
    type->progress = RESOLVING;
    if (type->kind == TYPE_FUNCDEF) {
        type->signature = as_function_from(c, type->declaration);
    } else {
        resolve_class(c, type);
    }
    type->progress = RESOLVED;
    c->depth--;
    as_leave_context(c, outer);
}
