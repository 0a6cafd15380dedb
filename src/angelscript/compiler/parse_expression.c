#include "angelscript/compiler/syntax.h"

#include <string.h>

/* clang-format off */
#define WRAPPING(op) {OP_##op##_U, OP_##op##_U, OP_##op##_UL, OP_##op##_UL, OP_##op##_F, OP_##op##_D}
#define SIGNED(op) {OP_##op##_I, OP_##op##_U, OP_##op##_L, OP_##op##_UL, OP_##op##_F, OP_##op##_D}
#define BITS(narrow, wide) {narrow, narrow, wide, wide}

static const AsOperator operators[] = {
    {"**",  11, OPERATOR_ARITHMETIC, "opPow",  .opcodes = SIGNED(POW)},
    {"*",   10, OPERATOR_ARITHMETIC, "opMul",  .opcodes = WRAPPING(MUL)},
    {"/",   10, OPERATOR_ARITHMETIC, "opDiv",  .opcodes = SIGNED(DIV)},
    {"%",   10, OPERATOR_ARITHMETIC, "opMod",  .opcodes = SIGNED(MOD)},
    {"+",   9,  OPERATOR_ARITHMETIC, "opAdd",  .opcodes = WRAPPING(ADD)},
    {"-",   9,  OPERATOR_ARITHMETIC, "opSub",  .opcodes = WRAPPING(SUB)},
    {"<<",  8,  OPERATOR_SHIFT,      "opShl",  .opcodes = BITS(OP_SHL_U, OP_SHL_UL)},
    {">>",  8,  OPERATOR_SHIFT,      "opShr",  .opcodes = BITS(OP_SHR_U, OP_SHR_UL)},
    {">>>", 8,  OPERATOR_SHIFT,      "opUShr", .opcodes = BITS(OP_SAR_I, OP_SAR_L)},
    {"&",   7,  OPERATOR_BITWISE,    "opAnd",  .opcodes = BITS(OP_AND, OP_AND)},
    {"^",   6,  OPERATOR_BITWISE,    "opXor",  .opcodes = BITS(OP_XOR, OP_XOR)},
    {"|",   5,  OPERATOR_BITWISE,    "opOr",   .opcodes = BITS(OP_OR, OP_OR)},
    {"<",   4,  OPERATOR_ORDER,      .condition = IF_LT},
    {"<=",  4,  OPERATOR_ORDER,      .condition = IF_LE},
    {">",   4,  OPERATOR_ORDER,      .condition = IF_GT},
    {">=",  4,  OPERATOR_ORDER,      .condition = IF_GE},
    {"==",  3,  OPERATOR_EQUALITY,   .condition = IF_EQ},
    {"!=",  3,  OPERATOR_EQUALITY,   .condition = IF_NE},
    {"is",  3,  OPERATOR_IDENTITY,   .condition = IF_EQ},
    {"!is", 3,  OPERATOR_IDENTITY,   .condition = IF_NE},
    {"^^",  3,  OPERATOR_XOR,        .condition = IF_NE},
    {"xor", 3,  OPERATOR_XOR,        .condition = IF_NE},
    {"&&",  2,  .kind = OPERATOR_AND},
    {"and", 2,  .kind = OPERATOR_AND},
    {"||",  1,  .kind = OPERATOR_OR},
    {"or",  1,  .kind = OPERATOR_OR},
};
/* clang-format on */

static const AsOperator *operator_spelt(const char *text, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        const char *own = operators[i].text;
        if (own[0] == text[0] && strncmp(own, text, size) == 0 && own[size] == '\0') {
            return &operators[i];
        }
    }
    return NULL;
}

const AsOperator *as_find_operator(const char *text)
{
    return operator_spelt(text, strlen(text));
}

static bool is_operator_token(const AsToken *token)
{
    return token->kind == TOKEN_KEYWORD ||
           (token->kind == TOKEN_PUNCTUATION && !strchr("),;]", token->text[0]));
}

AsNode *as_parse_arguments(AsParser *p, const char *closing)
{
    AsNode *arguments = NULL;
    for (AsNode **end = &arguments; !as_accept(p, closing);) {
        if (arguments && !as_accept(p, ",")) {
            as_expected(p, as_intern_format(p->c, "',' or '%s'", closing));
        }
        if (p->token->kind == TOKEN_NAME && as_token_is(p->token + 1, ":")) {
            AsNode *named = as_new_node(p, NODE_ARGUMENT);
            named->name = p->token->text;
            p->token += 2;
            named->first = as_parse_expression(p);
            end = as_link(end, named);
        } else {
            end = as_link(end, as_parse_expression(p));
        }
    }
    return arguments;
}

/* A comma at the end leaves a gap, as one in the middle does. */
static AsNode *parse_list(AsParser *p, AsNode *type)
{
    AsNode *list = as_new_node(p, NODE_LIST);
    list->first = type;
    as_expect(p, "{");
    if (as_accept(p, "}")) {
        return list;
    }
    AsNode **end = &list->items;
    do {
        bool is_gap = as_token_is(p->token, ",") || as_token_is(p->token, "}");
        end = as_link(end, is_gap ? as_new_node(p, NODE_EMPTY) : as_parse_expression(p));
    } while (as_accept(p, ","));
    if (!as_accept(p, "}")) {
        as_expected(p, "',' or '}'");
    }
    return list;
}

static AsNode *parse_literal(AsParser *p)
{
    AsNode *node = as_new_node(p, p->token->kind == TOKEN_STRING ? NODE_STRING : NODE_NUMBER);
    node->name = p->token->text;
    node->type = p->token->type;
    node->value = p->token->value;
    if (p->token->kind == TOKEN_KEYWORD) {
        node->type = as_token_is(p->token, "null") ? TYPE_NULL : TYPE_BOOL;
        node->value = as_uint(as_token_is(p->token, "true"));
    }
    p->token++;
    return node;
}

/* `function` is an ordinary name unless a body follows its brackets. */
static bool starts_lambda(const AsToken *token)
{
    if (!as_token_is(token, "function") || !as_token_is(token + 1, "(")) {
        return false;
    }
    for (token += 2; token->kind != TOKEN_END && !as_token_is(token, "("); token++) {
        if (as_token_is(token, ")")) {
            return as_token_is(token + 1, "{");
        }
    }
    return false;
}

/* A name, or an array's type that is about to be given arguments or a list. */
static AsNode *parse_name_or_type(AsParser *p)
{
    const AsToken *after = as_skip_type(p->token);
    bool is_array = after && after[-1].kind == TOKEN_PUNCTUATION && !as_token_is(after - 1, "@");
    if (!is_array) {
        AsNode *name = as_parse_name(p);
        p->saw_super |= strcmp(name->name, "super") == 0 && as_token_is(p->token, "(");
        return name;
    }
    AsNode *type = as_parse_type(p);
    return as_accept(p, "=") ? parse_list(p, type) : type;
}

static AsNode *parse_primary(AsParser *p)
{
    const AsToken *token = p->token;
    AsNode *node = NULL;
    if (starts_lambda(token)) {
        node = as_new_node(p, NODE_LAMBDA);
        p->token++;
        node->items = as_parse_parameters(p, true);
        node->body = as_parse_block(p);
    } else if (token->kind <= TOKEN_TYPE_WORD || as_token_is(token, "::")) {
        node = parse_name_or_type(p);
    } else if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_STRING ||
               as_token_is(token, "true") || as_token_is(token, "false") ||
               as_token_is(token, "null")) {
        node = parse_literal(p);
    } else if (as_accept(p, "(")) {
        node = as_parse_expression(p);
        as_expect(p, ")");
    } else if (as_token_is(token, "{")) {
        node = parse_list(p, NULL);
    } else if (as_accept(p, "cast")) {
        node = as_new_node(p, NODE_CAST);
        as_expect(p, "<");
        node->first = as_parse_type(p);
        as_expect(p, ">");
        as_expect(p, "(");
        node->second = as_parse_expression(p);
        as_expect(p, ")");
    } else {
        as_expected(p, "a value");
    }
    return node;
}

static AsNode *parse_postfix(AsParser *p)
{
    AsNode *operand = parse_primary(p);
    for (;;) {
        AsNode *node = NULL;
        if (as_accept(p, ".")) {
            node = as_new_node(p, NODE_MEMBER);
            node->second = as_parse_name(p);
            node->name = node->second->name;
        } else if (as_accept(p, "(")) {
            node = as_new_node(p, NODE_CALL);
            node->at = operand->at;
            node->items = as_parse_arguments(p, ")");
        } else if (as_accept(p, "[")) {
            node = as_new_node(p, NODE_INDEX);
            node->items = as_parse_arguments(p, "]");
        } else if (as_token_is(p->token, "++") || as_token_is(p->token, "--")) {
            node = as_new_node(p, NODE_POSTFIX);
            node->name = p->token++->text;
        } else {
            return operand;
        }
        node->first = operand;
        operand = node;
    }
}

static AsNode *parse_unary(AsParser *p)
{
    static const char *const prefixes[] = {"-", "+", "!", "not", "++", "--", "~", "@"};
    for (size_t i = 0; p->token->kind != TOKEN_NAME && i < COUNT_OF(prefixes); i++) {
        if (as_token_is(p->token, prefixes[i])) {
            AsNode *node = as_new_node(p, NODE_PREFIX);
            node->name = p->token++->text;
            as_nest(p);
            node->first = parse_unary(p);
            p->c->depth--;
            return node;
        }
    }
    return parse_postfix(p);
}

static AsNode *parse_binary(AsParser *p, int lowest)
{
    AsNode *left = parse_unary(p);
    for (;;) {
        const AsOperator *op =
            is_operator_token(p->token) ? as_find_operator(p->token->text) : NULL;
        if (!op || op->precedence < lowest) {
            return left;
        }
        AsNode *node = as_new_node(p, NODE_BINARY);
        p->token++;
        node->op = op;
        node->first = left;
        node->second = parse_binary(p, op->precedence + 1);
        left = node;
    }
}

AsNode *as_parse_expression(AsParser *p)
{
    as_nest(p);
    AsNode *node = parse_binary(p, 1);
    AsNode *left = node;
    size_t size = p->token->kind == TOKEN_PUNCTUATION ? strlen(p->token->text) : 0;
    if (as_token_is(p->token, "?")) {
        node = as_new_node(p, NODE_CONDITIONAL);
        p->token++;
        node->first = left;
        node->second = as_parse_expression(p);
        as_expect(p, ":");
        node->third = as_parse_expression(p);
    } else if (size > 0 && p->token->text[size - 1] == '=') {
        node = as_new_node(p, NODE_ASSIGN);
        node->op = size > 1 ? operator_spelt(p->token->text, size - 1) : NULL;
        p->token++;
        node->first = left;
        node->second = as_parse_expression(p);
    }
    p->c->depth--;
    return node;
}
