/* compiler.h: the state of one compilation, and its memory, names, symbols and declarations.
 *
 * Source becomes tokens (lexer.c) and a syntax tree (parse_*.c). Its declarations become types,
 * functions and variables (declare.c, classes.c). Then each function's statements are turned into
 * instructions (statements.c), their expressions by way of a typed tree (expression.h).
 *
 * The first mistake ends the compilation: as_refuse jumps out of it. All memory is in pools, so
 * nothing is lost.
 */
#pragma once

#include "angelscript/program.h"

#include <setjmp.h>

typedef struct AsBody AsBody;

typedef struct {
    AsProgram *program;
    const AsSource *source; /* NULL for the host's own declarations. */
    int module;
    AsPool scratch; /* Freed when the compilation ends. */
    jmp_buf escape;
    Error *error;

    AsPosition at;
    int depth;
    uint32_t comparisons;
    AsNamespace *space;
    AsType *owner; /* The type whose members are being declared or compiled. */
    AsBody *body;
    bool in_default_value; /* It sees no locals, and counts as being on the line of the call. */

    AS_LIST(const char *) included;
    size_t source_bytes;
    AS_LIST(AsType *) types;
    AS_LIST(AsVariable *) globals;
    AS_LIST(AsFunction *) uncompiled;
} AsCompiler;

/* ---- context.c ---- */

_Noreturn void as_refuse(AsCompiler *c, const char *format, ...) PRINTF_LIKE(2);
/* Counts a level of recursion, and refuses past the limit. The caller lowers `depth` again. */
void as_descend(AsCompiler *c, int limit);

/* Counts a step of a search, so that no source can keep the compiler busy for long. */
void as_count_comparison(AsCompiler *c);

typedef struct {
    AsPosition at;
    AsNamespace *space;
    AsType *owner;
    AsBody *body;
    bool in_default_value;
} AsContext;

/* For attending to another declaration in the middle of one. */
AsContext as_enter_context(AsCompiler *c, AsNamespace *space, AsType *owner);
void as_leave_context(AsCompiler *c, AsContext outer);

/* Zeroed, and never NULL. */
void *as_take(AsCompiler *c, AsPool *pool, size_t count, size_t item_size);
#define AS_KEEP(c, Type, count) ((Type *)as_take(c, &(c)->program->memory, count, sizeof(Type)))
#define AS_SCRATCH(c, Type, count) ((Type *)as_take(c, &(c)->scratch, count, sizeof(Type)))

/* Gives `items`, or a larger copy if they fill `*capacity`. */
void *as_make_room(AsCompiler *c, AsPool *pool, void *items, uint32_t count, uint32_t *capacity,
                   size_t item_size);
/* Working out `item` must not change the list. */
#define AS_APPEND_IN(c, pool, list, item)                                                          \
    ((list).items = as_make_room(c, pool, (list).items, (list).count, &(list).capacity,            \
                                 sizeof(*(list).items)), /* NOLINT(bugprone-sizeof-expression) */  \
     (list).items[(list).count++] = (item))
#define AS_APPEND(c, list, item) AS_APPEND_IN(c, &(c)->program->memory, list, item)
#define AS_APPEND_SCRATCH(c, list, item) AS_APPEND_IN(c, &(c)->scratch, list, item)

/* Every name and literal is stored once, so equal ones are equal pointers. */
struct AsName {
    AsName *next;
    uint32_t size;
    uint32_t literal; /* Its number plus one, once it has been used as one. */
    uint32_t selector;
    const char *getter, *setter; /* get_NAME and set_NAME, once a function is called that. */
    uint8_t token;               /* The AsTokenKind of a word spelt so. */
    char text[];
};

enum { NAME_BUCKETS = 8192, SYMBOL_BUCKETS = 8192 };

AsName *as_intern_bytes(AsCompiler *c, const void *text, size_t size);
const char *as_intern(AsCompiler *c, const char *text);
const char *as_intern_format(AsCompiler *c, const char *format, ...) PRINTF_LIKE(2);
/* The record that holds an interned text. */
AsName *as_name_of(const char *interned);

/* ---- symbols.c ---- */

struct AsNamespace {
    AsNamespace *parent;
    const char *prefix; /* "A::B::" */
};

typedef enum {
    SYMBOL_NAMESPACE = 1,
    SYMBOL_TYPE = 2,
    SYMBOL_MIXIN = 4,
    SYMBOL_VARIABLE = 8, /* A global, a member or an enum's value. */
    SYMBOL_FUNCTION = 16,
} AsSymbolKind;

struct AsSymbol {
    AsSymbol *next;
    const void *scope; /* An AsNamespace or an AsType. */
    const char *name;
    AsSymbolKind kind;
    int module; /* Which alone sees it, unless it is AS_PRELUDE. */
    AsNamespace *space;
    AsType *type;
    const AsNode *mixin;
    AsVariable *variable;
    AsFunction *function;
};

/* The name under which a type keeps its constructors. */
#define CONSTRUCTOR_NAME "$new"

AsSymbol *as_add_symbol(AsCompiler *c, const void *scope, const char *name, AsSymbolKind kind);
/* Adds one that every module sees. */
AsSymbol *as_add_member(AsCompiler *c, const AsType *type, const char *name, AsSymbolKind kind);
/* The newest symbol of one of those kinds, and the next older one of the same kind. */
AsSymbol *as_lookup(AsCompiler *c, const void *scope, const char *name, unsigned kinds);
AsSymbol *as_next_symbol(AsCompiler *c, const AsSymbol *symbol);
/* The overloads of a method. `name` need not be interned. */
AsSymbol *as_methods_named(AsCompiler *c, const AsType *type, const char *name);
AsNamespace *as_open_namespace(AsCompiler *c, AsNamespace *parent, const char *name);
/* Where a name's qualifiers, as in A::B::name, lead from that namespace; or NULL. `*type` is set
 * if that is a type. */
const void *as_qualified_scope(AsCompiler *c, const AsNode *name, const AsNamespace *from,
                               AsType **type);
/* Searches the current namespace and then those around it. */
AsSymbol *as_find_symbol(AsCompiler *c, const AsNode *name, unsigned kinds);
/* As written, for messages. */
const char *as_spell_name(AsCompiler *c, const AsNode *name);

/* ---- types.c ---- */

static inline AsTypeUse as_plain(AsCompiler *c, uint32_t id)
{
    return (AsTypeUse){.type = c->program->types.items[id]};
}

static inline bool as_is_integer(const AsType *type)
{
    return (type->kind >= TYPE_INT8 && type->kind <= TYPE_UINT64) || type->kind == TYPE_ENUM;
}

static inline bool as_is_unsigned(const AsType *type)
{
    return type->kind >= TYPE_UINT8 && type->kind <= TYPE_UINT64;
}

static inline bool as_is_real(const AsType *type)
{
    return type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE;
}

static inline bool as_is_number(const AsType *type)
{
    return as_is_integer(type) || as_is_real(type);
}

/* Whether it has methods, yet is held in a register. Those that change it must store it back. */
static inline bool as_is_inline(const AsType *type)
{
    return type->kind == TYPE_STRING || type->kind == TYPE_HOST_VALUE;
}

/* In bytes, as an array's element. */
uint32_t as_width(const AsType *type);
/* In the current namespace and module. It gets no symbol. */
AsType *as_new_type(AsCompiler *c, AsTypeKind kind, const char *name);
AsType *as_array_of(AsCompiler *c, AsTypeUse element);
/* `auto` gives TYPE_PENDING. */
AsTypeUse as_resolve_type(AsCompiler *c, const AsNode *node);
/* Refuses a type that no variable can have. */
void as_require_storable(AsCompiler *c, AsTypeUse use);
const char *as_spell_type(AsCompiler *c, AsTypeUse use);

/* ---- functions.c ---- */

/* In the current namespace, module and class, returning nothing and taking nothing. */
AsFunction *as_new_function(AsCompiler *c, const char *name, const AsNode *declaration);
/* With the result and parameters of a NODE_FUNCTION. */
AsFunction *as_function_from(AsCompiler *c, const AsNode *node);
AsParameter as_parameter_from(AsCompiler *c, const AsNode *node);
/* Call it once the parameters are known. */
void as_seal_function(AsCompiler *c, AsFunction *function);
/* "name(int, const string&in) const" */
const char *as_spell_function(AsCompiler *c, const AsFunction *function);
uint32_t as_selector_of(AsCompiler *c, const AsFunction *function);
/* Whether one can stand for the other: `const` on a parameter need not agree. */
bool as_fits_signature(const AsFunction *function, const AsFunction *signature);
/* Whether two of one name cannot be told apart. Only conversions may differ just in their results.
 */
bool as_functions_clash(const AsFunction *a, const AsFunction *b);
/* Gives it a symbol in its class or namespace. */
void as_add_function(AsCompiler *c, AsFunction *function);
void as_name_for_saves(AsCompiler *c, AsFunction *function);
/* Its body will be compiled once everything is declared. */
void as_queue_function(AsCompiler *c, AsFunction *function);

/* ---- declare.c and classes.c ---- */

/* Two passes over a file's declarations: types first, as the rest may name any of them. */
void as_declare_types(AsCompiler *c, const AsNode *declarations);
void as_declare_functions_and_globals(AsCompiler *c, const AsNode *declarations);
AsVariable *as_add_enum_value(AsCompiler *c, AsType *type, const char *name);
/* Works out a global's constant value or `auto` type, or an enum's values, if not yet done. */
void as_resolve_variable(AsCompiler *c, AsVariable *variable);
/* Declares a class's or interface's members, or a funcdef's signature, if not yet done. */
void as_resolve_members(AsCompiler *c, AsType *type);
/* Adds the default opAssign, and finds the methods that the add-ons call. */
void as_finish_type(AsCompiler *c, AsType *type);

/* ---- bind.c ---- */

void as_bind_types(AsCompiler *c);
void as_bind_tables(AsCompiler *c);
void as_bind_array(AsCompiler *c, AsType *array);

/* ---- bodies.c ---- */

void as_compile_function(AsCompiler *c, AsFunction *function);
void as_compile_initialiser(AsCompiler *c, AsVariable *global);
