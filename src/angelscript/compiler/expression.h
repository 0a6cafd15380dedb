/* expression.h: expressions with their types worked out.
 *
 * Checking turns syntax into a tree in which every conversion, copy, accessor and overloaded
 * operator is spelt out, so that emit.c needs to know none of the language's rules. A node may be
 * used twice, and is then evaluated twice.
 */
#pragma once

#include "angelscript/compiler/syntax.h"

typedef struct AsExpr AsExpr;

/* A variable, or a value that an expression keeps for a while. */
typedef struct {
    const char *name;
    AsTypeUse use;
    uint32_t slot;           /* Its register. */
    const AsValue *constant; /* If it is one, and so never in its register. */
} AsLocal;

typedef enum {
    EXPR_CONSTANT, /* value; symbol, if it is an enum's */
    EXPR_LOCAL,    /* local */
    EXPR_GLOBAL,   /* number */
    EXPR_MEMBER,   /* left.number */
    EXPR_ELEMENT,  /* left[right], of an array */
    EXPR_REFERRED, /* What the reference `left` names. */
    EXPR_OP,       /* op(left, right), or op(left, number); left may be NULL */
    EXPR_COMPARE,  /* op is the jump that is taken if it holds */
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_CHOICE,   /* condition ? left : right */
    EXPR_CALL,     /* op(number) with `items` in a new frame; see `outs` */
    EXPR_STORE,    /* left = right */
    EXPR_BIND,     /* Makes `local`, set to `left`, for the rest of the sequence around it. */
    EXPR_SEQUENCE, /* items; its value is the last one's */

    /* These are gone by the time that anything is emitted. */
    EXPR_CHARACTER, /* left[right], of a string */
    EXPR_PROPERTY,  /* The accessors `symbol` and `setters`, of `left`, with the index `right` */
    EXPR_FUNCTIONS, /* The overloads from `symbol` on, of `left` */
    EXPR_LAMBDA,    /* node */
    EXPR_LIST,      /* node */
    EXPR_DISCARD,   /* The argument `void`. */
} AsExprKind;

struct AsExpr {
    AsExprKind kind;
    AsTypeUse use;
    AsPosition at;
    bool is_place;     /* It can stand on the left of an assignment, unless it is const. */
    bool wants_handle; /* It had an @ before it. */
    bool is_fresh;     /* An object that nothing else has. */
    bool needs_index;  /* A property's accessors take one. */
    bool is_direct;    /* A method is named with its class, so no override is wanted. */
    AsOpcode op;
    int32_t number;
    AsValue value;
    AsExpr *left, *right, *condition;
    AS_LIST(AsExpr *) items;
    AsLocal *local;
    AsLocal **outs; /* For each of a call's items, NULL or where it is copied afterwards. */
    const AsSymbol *symbol, *setters;
    const AsNode *node;
};

typedef struct {
    AsExpr *value;
    const char *name; /* NULL unless it is named. */
} AsArgument;

typedef AS_LIST(AsArgument) AsArguments;

/* ---- tree.c: making nodes ---- */

AsExpr *as_new_expr(AsCompiler *c, AsExprKind kind, AsTypeUse use);
/* The same value under another type. It is no place. */
AsExpr *as_retype(AsCompiler *c, const AsExpr *expr, AsTypeUse use);
AsExpr *as_constant(AsCompiler *c, AsTypeUse use, AsValue value);
AsExpr *as_int_constant(AsCompiler *c, int32_t number);
AsExpr *as_local_expr(AsCompiler *c, AsLocal *local);
/* These fold constants. `right` may be NULL. */
AsExpr *as_operation(AsCompiler *c, AsOpcode op, AsTypeUse use, AsExpr *left, AsExpr *right);
AsExpr *as_comparison(AsCompiler *c, AsOpcode first_jump, AsCondition condition, AsExpr *left,
                      AsExpr *right);
AsExpr *as_negation(AsCompiler *c, AsExpr *operand);
/* An instruction whose third field is a number. */
AsExpr *as_operation_with(AsCompiler *c, AsOpcode op, AsTypeUse use, AsExpr *left, uint32_t number);

AsExpr *as_sequence(AsCompiler *c);
/* Appends, and gives the sequence. */
AsExpr *as_then(AsCompiler *c, AsExpr *sequence, AsExpr *next);
/* Appends a step that copies the value to a new local, and gives that local. */
AsExpr *as_bind(AsCompiler *c, AsExpr *sequence, AsExpr *value);
/* The same, but a constant or a local stands for itself. */
AsExpr *as_keep(AsCompiler *c, AsExpr *sequence, AsExpr *value);
AsArguments as_arguments(AsCompiler *c, AsExpr *first, AsExpr *second);

/* ---- expressions.c and names.c: from syntax ---- */

/* It may be a property not yet read, or have no type yet. */
AsExpr *as_check(AsCompiler *c, const AsNode *node);
/* For a statement, where the value is not wanted. */
AsExpr *as_check_effect(AsCompiler *c, const AsNode *node);
AsExpr *as_check_condition(AsCompiler *c, const AsNode *node);
int32_t as_check_integer_constant(AsCompiler *c, const AsNode *node);
AsArguments as_check_arguments(AsCompiler *c, const AsNode *items);
/* NULL if the name means no value. A callee passes over what cannot be called. */
AsExpr *as_find_name(AsCompiler *c, const AsNode *name, bool is_callee);
/* `name` need not be interned. NULL if there is no such member. */
AsExpr *as_find_member(AsCompiler *c, AsExpr *object, const char *name, bool is_callee);
AsExpr *as_member_expr(AsCompiler *c, AsExpr *object, const AsVariable *member);
/* NULL outside a method. */
AsExpr *as_this(AsCompiler *c);
void as_check_access(AsCompiler *c, const AsType *owner, AsAccess access, const char *name);

/* ---- convert.c ---- */

typedef enum {
    CONVERT_SIMPLY, /* With no constructor. */
    CONVERT_IMPLICITLY,
    CONVERT_EXPLICITLY, /* T(x) */
    CONVERT_BY_CAST,    /* cast<T>(x) */
} AsConversionMode;

enum { NO_CONVERSION = 1 << 20 };

/* Lower is better. */
int as_conversion_cost(AsCompiler *c, const AsExpr *expr, AsTypeUse to, AsConversionMode mode);
/* An object is not copied. */
AsExpr *as_convert_by(AsCompiler *c, AsExpr *expr, AsTypeUse to, AsConversionMode mode);
AsExpr *as_convert(AsCompiler *c, AsExpr *expr, AsTypeUse to);
/* Reads it, and refuses it unless it has a type of its own or can be given one. */
AsExpr *as_settle(AsCompiler *c, AsExpr *expr);
/* For messages: its type, or what else it is. */
const char *as_describe(AsCompiler *c, const AsExpr *expr);

/* ---- pending.c: what takes its type from where it is used ---- */

bool as_pending_fits(AsCompiler *c, const AsExpr *pending, const AsType *type);
AsExpr *as_resolve_pending(AsCompiler *c, const AsExpr *pending, AsType *type);
/* A funcdef for a function's name that is not overloaded, or NULL. */
AsType *as_natural_type(AsCompiler *c, const AsExpr *pending);

/* ---- overloads.c ---- */

typedef struct {
    AsFunction *function; /* NULL if none fits. */
    int cost;
    bool is_ambiguous;
} AsMatch;

/* `self` is NULL for global functions and constructors. */
AsMatch as_best_overload(AsCompiler *c, const AsSymbol *overloads, const AsExpr *self,
                         AsArguments arguments);
/* The same, but it refuses unless exactly one is best. */
AsFunction *as_choose_overload(AsCompiler *c, const AsSymbol *overloads, const AsExpr *self,
                               AsArguments arguments);
/* Puts each argument under its parameter, with NULL for a default. False if they do not fit. */
bool as_place_arguments(const AsFunction *function, AsArguments arguments, AsExpr **placed);

/* ---- invoke.c ---- */

AsExpr *as_call_function(AsCompiler *c, AsFunction *function, AsExpr *self, AsArguments arguments,
                         bool is_direct);
AsExpr *as_call_through_handle(AsCompiler *c, AsExpr *handle, AsArguments arguments);
/* Refuses if there is no such method. It may be private. */
AsExpr *as_call_named(AsCompiler *c, AsExpr *self, const char *name, AsArguments arguments);
/* Tells the host, if the function is one of its rows. */
void as_note_use(AsCompiler *c, AsFunction *function);

/* ---- construct.c ---- */

AsExpr *as_construct_with(AsCompiler *c, AsType *type, AsFunction *constructor,
                          AsArguments arguments);
/* T(arguments), for any type. */
AsExpr *as_construct_expr(AsCompiler *c, AsTypeUse use, AsArguments arguments);
/* What a variable with no initialiser starts as. */
AsExpr *as_default_value(AsCompiler *c, AsTypeUse use);
/* Converts, and copies an object unless it is fresh. */
AsExpr *as_own_value(AsCompiler *c, AsExpr *value, AsTypeUse use);
/* Of a NODE_VARIABLE. It fills in an `auto` type. */
AsExpr *as_initial_value(AsCompiler *c, const AsNode *variable, AsTypeUse *use);

/* ---- places.c ---- */

/* Calls a property's getter, or reads a character. Anything else is given back. */
AsExpr *as_read(AsCompiler *c, AsExpr *expr);
bool as_is_assignable(const AsExpr *place);
/* Appends steps that work out its parts, and gives a place that may be used more than once. */
AsExpr *as_stabilize(AsCompiler *c, AsExpr *sequence, AsExpr *place);
/* Puts a value of the right type there, without copying any object, and gives that value. */
AsExpr *as_write(AsCompiler *c, AsExpr *place, AsExpr *value);
/* Converts, and also takes a number for a string, as `=` does. */
AsExpr *as_assigned_value(AsCompiler *c, AsExpr *value, AsTypeUse use);
/* `op` is NULL for a plain `=`. */
AsExpr *as_assignment(AsCompiler *c, AsExpr *place, const AsOperator *op, AsExpr *value);
AsExpr *as_increment(AsCompiler *c, AsExpr *place, bool is_up, bool is_postfix);
AsExpr *as_reference_to(AsCompiler *c, AsExpr *place);

/* ---- operators.c ---- */

AsExpr *as_binary(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right);
/* `-`, `+` or `~`. */
AsExpr *as_unary(AsCompiler *c, char op, AsExpr *operand);
AsExpr *as_choice(AsCompiler *c, AsExpr *condition, AsExpr *left, AsExpr *right);
/* A number or a bool as a string. */
AsExpr *as_text_of(AsCompiler *c, AsExpr *value);
