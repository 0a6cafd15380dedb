/* What all parts of the parser use: tokens, names, types and parameters. */
#include "angelscript/compiler/syntax.h"

#include <string.h>

AsParser as_start_parser(AsCompiler *c, AsTokens tokens)
{
    return (AsParser){.c = c, .token = tokens.tokens.items};
}

bool as_token_is(const AsToken *token, const char *text)
{
    return token->text[0] == text[0] && token->kind <= TOKEN_PUNCTUATION &&
           strcmp(token->text, text) == 0;
}

bool as_accept(AsParser *p, const char *text)
{
    if (!as_token_is(p->token, text)) {
        return false;
    }
    p->token++;
    return true;
}

void as_expected(AsParser *p, const char *what)
{
    p->c->at.line = p->token->line;
    if (p->token->kind <= TOKEN_PUNCTUATION) {
        as_refuse(p->c, "expected %s, but found '%s'", what, p->token->text);
    }
    as_refuse(p->c, "expected %s, but found %s", what,
              p->token->kind == TOKEN_STRING ? "a string" : p->token->text);
}

void as_expect(AsParser *p, const char *text)
{
    if (!as_accept(p, text)) {
        as_expected(p, as_intern_format(p->c, "'%s'", text));
    }
}

const char *as_expect_name(AsParser *p)
{
    if (p->token->kind != TOKEN_NAME) {
        as_expected(p, "a name");
    }
    return p->token++->text;
}

AsNode *as_new_node(AsParser *p, AsNodeKind kind)
{
    AsNode *node = AS_KEEP(p->c, AsNode, 1);
    node->kind = kind;
    node->at = (AsPosition){p->c->at.file, p->token->line};
    return node;
}

AsNode **as_link(AsNode **end, AsNode *node)
{
    *end = node;
    while (*end) {
        end = &(*end)->next;
    }
    return end;
}

void as_nest(AsParser *p)
{
    p->c->at.line = p->token->line;
    as_descend(p->c, AS_MAX_NESTING);
}

/* `array` is the only template. */
static bool opens_template(const AsToken *token)
{
    return as_token_is(token, "array") && as_token_is(token + 1, "<");
}

static const AsToken *skip_name(const AsToken *token)
{
    token += as_token_is(token, "::");
    while (token->kind == TOKEN_NAME && as_token_is(token + 1, "::")) {
        token += 2;
    }
    return token->kind <= TOKEN_TYPE_WORD ? token + 1 : NULL;
}

const AsToken *as_skip_type(const AsToken *token)
{
    size_t open = 0;
    for (;; open++, token++) {
        token = skip_name(token + as_token_is(token, "const"));
        if (!token || !opens_template(token - 1)) {
            break;
        }
    }
    while (token) {
        size_t closed = token->kind == TOKEN_PUNCTUATION ? strspn(token->text, ">") : 0;
        if (as_token_is(token, "@")) {
            token += 1 + as_token_is(token + 1, "const");
        } else if (as_token_is(token, "[") && as_token_is(token + 1, "]")) {
            token += 2;
        } else if (closed > 0 && closed <= open) {
            open -= closed;
            token++;
        } else {
            return open == 0 ? token : NULL;
        }
    }
    return NULL;
}

AsNode *as_parse_name(AsParser *p)
{
    AsNode *node = as_new_node(p, NODE_NAME);
    if (as_accept(p, "::")) {
        node->flags |= FLAG_FROM_ROOT;
    }
    for (AsNode **end = &node->items;
         p->token->kind == TOKEN_NAME && as_token_is(p->token + 1, "::"); p->token += 2) {
        AsNode *qualifier = as_new_node(p, NODE_NAME);
        qualifier->name = p->token->text;
        end = as_link(end, qualifier);
    }
    node->name = p->token->kind == TOKEN_TYPE_WORD ? p->token++->text : as_expect_name(p);
    return node;
}

/* The lexer may have joined it to what follows, as in `>>`. */
static void close_template(AsParser *p)
{
    if (p->token->kind == TOKEN_PUNCTUATION && p->token->text[0] == '>' && p->token->text[1]) {
        p->token->text++;
    } else {
        as_expect(p, ">");
    }
}

AsNode *as_parse_type(AsParser *p)
{
    int depth = p->c->depth;
    as_nest(p);
    bool is_const = as_accept(p, "const");
    AsNode *type = NULL;
    if (p->is_host && as_accept(p, "?")) {
        type = as_new_node(p, NODE_TYPE);
        type->name = as_intern(p->c, "?");
    } else {
        type = as_parse_name(p);
    }
    type->kind = NODE_TYPE;
    if (opens_template(p->token - 1)) {
        p->token++;
        type->first = as_parse_type(p);
        close_template(p);
    }
    for (;;) {
        if (!(type->flags & FLAG_HANDLE) && as_accept(p, "@")) {
            type->flags |= as_accept(p, "const") ? FLAG_HANDLE | FLAG_CONST_HANDLE : FLAG_HANDLE;
        } else if (as_token_is(p->token, "[") && as_token_is(p->token + 1, "]")) {
            as_nest(p);
            AsNode *array = as_new_node(p, NODE_TYPE);
            array->first = type;
            type = array;
            p->token += 2;
        } else {
            break;
        }
    }
    type->flags |= is_const ? FLAG_CONST : 0;
    p->c->depth = depth;
    return type;
}

static AsPassing parse_passing(AsParser *p)
{
    if (!as_accept(p, "&")) {
        return PASS_VALUE;
    }
    if (as_accept(p, "in")) {
        return PASS_IN;
    }
    if (as_accept(p, "out")) {
        return PASS_OUT;
    }
    as_accept(p, "inout");
    return PASS_INOUT;
}

static AsNode *parse_parameter(AsParser *p, bool is_lambda)
{
    AsNode *parameter = as_new_node(p, NODE_PARAMETER);
    bool is_bare = is_lambda && p->token->kind == TOKEN_NAME &&
                   (as_token_is(p->token + 1, ",") || as_token_is(p->token + 1, ")"));
    if (!is_bare) {
        parameter->first = as_parse_type(p);
        parameter->value.u = parse_passing(p);
    }
    if (p->token->kind == TOKEN_NAME) {
        parameter->name = p->token++->text;
    }
    if (!is_lambda && as_accept(p, "=")) {
        parameter->second = as_parse_expression(p);
    }
    return parameter;
}

AsNode *as_parse_parameters(AsParser *p, bool is_lambda)
{
    AsNode *parameters = NULL;
    as_expect(p, "(");
    if (as_token_is(p->token, "void") && as_token_is(p->token + 1, ")")) {
        p->token++;
    }
    int count = 0;
    for (AsNode **end = &parameters; !as_accept(p, ")"); count++) {
        if (count > 0 && !as_accept(p, ",")) {
            as_expected(p, "',' or ')'");
        }
        if (count == AS_MAX_PARAMETERS) {
            p->c->at.line = p->token->line;
            as_refuse(p->c, "a function may have at most %d parameters", AS_MAX_PARAMETERS);
        }
        end = as_link(end, parse_parameter(p, is_lambda));
    }
    return parameters;
}
