#include "angelscript/compiler/syntax.h"

static AsNode *parse_statement(AsParser *p);

AsNode *as_parse_variables(AsParser *p, AsNode *type, uint32_t flags)
{
    AsNode *group = as_new_node(p, NODE_VARIABLES);
    AsNode **end = &group->items;
    do {
        AsNode *variable = as_new_node(p, NODE_VARIABLE);
        variable->flags = flags;
        variable->first = type;
        variable->name = as_expect_name(p);
        if (as_accept(p, "=")) {
            variable->second = as_parse_expression(p);
        } else if (as_accept(p, "(")) {
            variable->flags |= FLAG_ARGUMENTS;
            variable->items = as_parse_arguments(p, ")");
        }
        end = as_link(end, variable);
    } while (as_accept(p, ","));
    if (!as_accept(p, ";")) {
        as_expected(p, "',' or ';'");
    }
    return group;
}

/* A declaration, an expression or nothing, with its semicolon. */
static AsNode *parse_simple(AsParser *p)
{
    const AsToken *after = as_skip_type(p->token);
    if (after && after->kind == TOKEN_NAME) {
        return as_parse_variables(p, as_parse_type(p), 0);
    }
    AsNode *node = as_new_node(p, NODE_EMPTY);
    if (!as_token_is(p->token, ";")) {
        node->kind = NODE_EXPRESSION;
        node->first = as_parse_expression(p);
    }
    as_expect(p, ";");
    return node;
}

AsNode *as_parse_block(AsParser *p)
{
    AsNode *block = as_new_node(p, NODE_BLOCK);
    as_expect(p, "{");
    for (AsNode **end = &block->items; !as_accept(p, "}");) {
        if (p->token->kind == TOKEN_END) {
            as_expected(
                p, as_intern_format(p->c, "'}' to close the block of line %d", block->at.line));
        }
        end = as_link(end, parse_statement(p));
    }
    return block;
}

static AsNode *parse_bracketed(AsParser *p)
{
    as_expect(p, "(");
    AsNode *expression = as_parse_expression(p);
    as_expect(p, ")");
    return expression;
}

/* A chain of `else if` is read in a loop, so it may be of any length. */
static void parse_if(AsParser *p, AsNode *node)
{
    for (;; node = node->second) {
        node->first = parse_bracketed(p);
        node->body = parse_statement(p);
        if (!as_accept(p, "else")) {
            return;
        }
        if (!as_accept(p, "if")) {
            node->second = parse_statement(p);
            return;
        }
        node->second = as_new_node(p, NODE_IF);
    }
}

static void parse_for(AsParser *p, AsNode *node)
{
    as_expect(p, "(");
    node->second = parse_simple(p);
    if (!as_token_is(p->token, ";")) {
        node->first = as_parse_expression(p);
    }
    as_expect(p, ";");
    node->items = as_parse_arguments(p, ")");
    node->body = parse_statement(p);
}

static void parse_switch(AsParser *p, AsNode *node)
{
    node->first = parse_bracketed(p);
    as_expect(p, "{");
    AsNode **cases = &node->items;
    AsNode **statements = NULL;
    while (!as_accept(p, "}")) {
        if (as_token_is(p->token, "case") || as_token_is(p->token, "default")) {
            AsNode *label = as_new_node(p, NODE_CASE);
            if (as_token_is(p->token++, "case")) {
                label->first = as_parse_expression(p);
            }
            as_expect(p, ":");
            cases = as_link(cases, label);
            statements = &label->items;
        } else if (statements) {
            statements = as_link(statements, parse_statement(p));
        } else {
            as_expected(p, "'case' or 'default'");
        }
    }
}

/* NULL if the keyword starts no statement of its own. */
static AsNode *parse_keyword_statement(AsParser *p)
{
    AsNode *node = as_new_node(p, NODE_FOR);
    if (as_accept(p, "if")) {
        node->kind = NODE_IF;
        parse_if(p, node);
    } else if (as_accept(p, "for")) {
        parse_for(p, node);
    } else if (as_accept(p, "while")) {
        node->first = parse_bracketed(p);
        node->body = parse_statement(p);
    } else if (as_accept(p, "do")) {
        node->kind = NODE_DO;
        node->body = parse_statement(p);
        as_expect(p, "while");
        node->first = parse_bracketed(p);
        as_expect(p, ";");
    } else if (as_accept(p, "switch")) {
        node->kind = NODE_SWITCH;
        parse_switch(p, node);
    } else if (as_accept(p, "try")) {
        node->kind = NODE_TRY;
        node->body = as_parse_block(p);
        as_expect(p, "catch");
        node->second = as_parse_block(p);
    } else if (as_accept(p, "return")) {
        node->kind = NODE_RETURN;
        node->first = as_token_is(p->token, ";") ? NULL : as_parse_expression(p);
        as_expect(p, ";");
    } else if (as_token_is(p->token, "break") || as_token_is(p->token, "continue")) {
        node->kind = as_token_is(p->token++, "break") ? NODE_BREAK : NODE_CONTINUE;
        as_expect(p, ";");
    } else {
        return NULL;
    }
    return node;
}

static AsNode *parse_statement(AsParser *p)
{
    as_nest(p);
    AsNode *node = p->token->kind == TOKEN_KEYWORD ? parse_keyword_statement(p) : NULL;
    if (!node) {
        node = as_token_is(p->token, "{") ? as_parse_block(p) : parse_simple(p);
    }
    p->c->depth--;
    return node;
}
