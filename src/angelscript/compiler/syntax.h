/* syntax.h: tokens, the syntax tree, and the parser that makes one of the other. */
#pragma once

#include "angelscript/compiler/compiler.h"

typedef enum {
    TOKEN_NAME,
    TOKEN_TYPE_WORD, /* `int`, `void`, `auto` and the like. */
    TOKEN_KEYWORD,
    TOKEN_PUNCTUATION,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_END,
} AsTokenKind;

typedef struct {
    AsTokenKind kind;
    int line;
    const char *text; /* Interned for a name or a string. */
    AsTypeKind type;  /* Of a number. */
    AsValue value;
} AsToken;

typedef enum {
    OPERATOR_ARITHMETIC,
    OPERATOR_BITWISE,
    OPERATOR_SHIFT,
    OPERATOR_EQUALITY,
    OPERATOR_ORDER,
    OPERATOR_IDENTITY,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_XOR,
} AsOperatorKind;

/* The opposite of each differs in the lowest bit. */
typedef enum { IF_EQ, IF_NE, IF_LT, IF_GE, IF_LE, IF_GT } AsCondition;

/* The types that arithmetic is done in. */
typedef enum { IN_INT, IN_UINT, IN_INT64, IN_UINT64, IN_FLOAT, IN_DOUBLE, IN_COUNT } AsDomain;

typedef struct {
    const char *text;
    int precedence;
    AsOperatorKind kind;
    const char *method; /* That overloads it. */
    AsCondition condition;
    AsOpcode opcodes[IN_COUNT];
} AsOperator;

/* `items` is a list, linked by `next`. */
typedef enum {
    NODE_NAME,        /* name; items: its qualifiers */
    NODE_TYPE,        /* The same; first: an array's element */
    NODE_NUMBER,      /* type, value; also true, false and null */
    NODE_STRING,      /* name */
    NODE_MEMBER,      /* first.name */
    NODE_INDEX,       /* first[items] */
    NODE_CALL,        /* first(items) */
    NODE_ARGUMENT,    /* name: first */
    NODE_CAST,        /* cast<first>(second) */
    NODE_PREFIX,      /* name first */
    NODE_POSTFIX,     /* first name */
    NODE_BINARY,      /* first op second */
    NODE_ASSIGN,      /* first op= second; op may be NULL */
    NODE_CONDITIONAL, /* first ? second : third */
    NODE_LIST,        /* first = {items}; first may be NULL */
    NODE_LAMBDA,      /* function(items) body */
    NODE_EMPTY,       /* A gap in a list, or a lone semicolon. */

    NODE_EXPRESSION, /* first; */
    NODE_BLOCK,      /* {items} */
    NODE_IF,         /* if (first) body else second */
    NODE_FOR,        /* for (second; first; items) body; also `while` */
    NODE_DO,         /* do body while (first) */
    NODE_SWITCH,     /* switch (first) {items} */
    NODE_CASE,       /* case first: items; first is NULL for `default` */
    NODE_TRY,        /* try body catch second */
    NODE_RETURN,     /* return first */
    NODE_BREAK,
    NODE_CONTINUE,

    NODE_VARIABLES, /* items */
    NODE_VARIABLE,  /* first name = second, or first name(items) */
    NODE_PARAMETER, /* first name = second; value: its AsPassing */
    NODE_FUNCTION,  /* [third] first name(items) body */
    NODE_FUNCDEF,   /* The same, with no body. */
    NODE_CLASS,     /* class name : first... {items}; also an interface or mixin */
    NODE_ENUM,      /* enum name {items} */
    NODE_TYPEDEF,   /* typedef first name */
    NODE_NAMESPACE, /* namespace name {items} */
} AsNodeKind;

enum {
    FLAG_CONST = 1 << 0,
    FLAG_HANDLE = 1 << 1,
    FLAG_CONST_HANDLE = 1 << 2,
    FLAG_FROM_ROOT = 1 << 3, /* ::name */
    FLAG_REFERENCE = 1 << 4,
    FLAG_ARGUMENTS = 1 << 5, /* A variable is followed by brackets. */
    FLAG_PRIVATE = 1 << 6,
    FLAG_PROTECTED = 1 << 7,
    FLAG_SHARED = 1 << 8,
    FLAG_EXTERNAL = 1 << 9,
    FLAG_ABSTRACT = 1 << 10,
    FLAG_FINAL = 1 << 11,
    FLAG_OVERRIDE = 1 << 12,
    FLAG_EXPLICIT = 1 << 13,
    FLAG_IMPLICIT = 1 << 14,
    FLAG_PROPERTY = 1 << 15,
    FLAG_INTERFACE = 1 << 16,
    FLAG_MIXIN = 1 << 17,
    FLAG_CONSTRUCTOR = 1 << 18,
    FLAG_DESTRUCTOR = 1 << 19,
    FLAG_CALLS_SUPER = 1 << 20,
    FLAG_DEFAULTS = 1 << 21, /* A function that only calls a constructor with no arguments. */
};

struct AsNode {
    AsNodeKind kind;
    uint32_t flags;
    AsPosition at;
    const char *name;
    AsNode *first, *second, *third, *body, *items, *next;
    const AsOperator *op;
    AsTypeKind type;
    AsValue value;
};

/* ---- lexer.c ---- */

typedef struct {
    const char *name;
    int line;
} AsInclude;

typedef struct {
    AS_LIST(AsToken) tokens; /* The last is a TOKEN_END. */
    AS_LIST(AsInclude) includes;
} AsTokens;

void as_add_keywords(AsCompiler *c);
/* It is the file that `c->at` names. */
AsTokens as_tokenize(AsCompiler *c, Bytes text);

/* ---- The parser ---- */

typedef struct {
    AsCompiler *c;
    AsToken *token;
    bool is_host;   /* `?` is a type. */
    bool saw_super; /* Since the function began. */
} AsParser;

AsParser as_start_parser(AsCompiler *c, AsTokens tokens);
/* The list of a file's declarations. */
AsNode *as_parse_file(AsParser *p);
/* A table's row: a NODE_FUNCTION, or a NODE_VARIABLE with its index as the item. */
AsNode *as_parse_row(AsParser *p);

/* parser.c */
bool as_token_is(const AsToken *token, const char *text);
bool as_accept(AsParser *p, const char *text);
void as_expect(AsParser *p, const char *text);
_Noreturn void as_expected(AsParser *p, const char *what);
const char *as_expect_name(AsParser *p);
/* At the current token's line. */
AsNode *as_new_node(AsParser *p, AsNodeKind kind);
/* Links a node, or a list of them, at `*end`. Gives the new end. */
AsNode **as_link(AsNode **end, AsNode *node);
void as_nest(AsParser *p);
/* The token after a type that starts here, or NULL if none does. */
const AsToken *as_skip_type(const AsToken *token);
AsNode *as_parse_name(AsParser *p);
AsNode *as_parse_type(AsParser *p);
/* From the opening bracket. A lambda's may lack types. */
AsNode *as_parse_parameters(AsParser *p, bool is_lambda);

/* parse_expression.c */
const AsOperator *as_find_operator(const char *text);
AsNode *as_parse_expression(AsParser *p);
/* After the opening bracket. */
AsNode *as_parse_arguments(AsParser *p, const char *closing);

/* parse_statement.c */
AsNode *as_parse_block(AsParser *p);
AsNode *as_parse_variables(AsParser *p, AsNode *type, uint32_t flags);
