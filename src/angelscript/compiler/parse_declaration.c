#include "angelscript/compiler/syntax.h"

typedef struct {
    const char *word;
    uint32_t flag;
} Modifier;

/* Each ends with an empty row. All but `private`, `protected`, `mixin` and `const` are also names.
 */
static const Modifier leading[] = {
    {"private", FLAG_PRIVATE},   {"protected", FLAG_PROTECTED},
    {"shared", FLAG_SHARED},     {"external", FLAG_EXTERNAL},
    {"abstract", FLAG_ABSTRACT}, {"final", FLAG_FINAL},
    {"mixin", FLAG_MIXIN},       {NULL, 0},
};
static const Modifier trailing[] = {
    {"const", FLAG_CONST},
    {"final", FLAG_FINAL},
    {"override", FLAG_OVERRIDE},
    {"explicit", FLAG_EXPLICIT},
    {"implicit", FLAG_IMPLICIT},
    {"property", FLAG_PROPERTY},
    {NULL, 0},
};

static AsNode *parse_declarations(AsParser *p, const AsNode *parent);

static uint32_t modifier_flag(const AsToken *token, const Modifier *modifiers)
{
    while (modifiers->word && !as_token_is(token, modifiers->word)) {
        modifiers++;
    }
    return modifiers->flag;
}

static uint32_t parse_modifiers(AsParser *p, const Modifier *modifiers)
{
    uint32_t flags = 0;
    while (modifier_flag(p->token, modifiers) != 0) {
        flags |= modifier_flag(p->token++, modifiers);
    }
    return flags;
}

/* The names in any [brackets] that come before a declaration. */
static AsNode *parse_attributes(AsParser *p)
{
    AsNode *words = NULL;
    AsNode **end = &words;
    for (int open = 0; open > 0 || as_token_is(p->token, "["); p->token++) {
        if (p->token->kind == TOKEN_END) {
            as_expected(p, "']'");
        } else if (p->token->kind == TOKEN_NAME) {
            AsNode *word = as_new_node(p, NODE_NAME);
            word->name = p->token->text;
            end = as_link(end, word);
        } else if (as_token_is(p->token, "[")) {
            open++;
        } else if (as_token_is(p->token, "]")) {
            open--;
        }
    }
    return words;
}

static void parse_result(AsParser *p, AsNode *function)
{
    function->first = as_parse_type(p);
    function->flags |= as_accept(p, "&") ? FLAG_REFERENCE : 0;
}

/* From the name to just before the body. */
static void parse_signature(AsParser *p, AsNode *function)
{
    function->at.line = p->token->line;
    function->name = as_expect_name(p);
    function->items = as_parse_parameters(p, false);
    function->flags |= parse_modifiers(p, trailing);
}

static void parse_body(AsParser *p, AsNode *function, const AsNode *parent)
{
    if ((parent && parent->flags & FLAG_INTERFACE) || function->flags & FLAG_EXTERNAL) {
        as_expect(p, ";");
        return;
    }
    p->saw_super = false;
    function->body = as_parse_block(p);
    function->flags |= p->saw_super ? FLAG_CALLS_SUPER : 0;
}

/* `int x { get {...} set {...} }` is the functions get_x and set_x. */
static AsNode *parse_accessors(AsParser *p, const AsNode *property, const AsNode *parent)
{
    const char *name = as_expect_name(p);
    AsNode *accessors = NULL;
    as_expect(p, "{");
    for (AsNode **end = &accessors; !as_accept(p, "}");) {
        AsNode *accessor = as_new_node(p, NODE_FUNCTION);
        accessor->name = as_intern_format(p->c, "%.3s_%s", p->token->text, name);
        if (as_accept(p, "get")) {
            accessor->flags = property->flags;
            accessor->first = property->first;
        } else if (as_accept(p, "set")) {
            accessor->flags = property->flags & ~(uint32_t)FLAG_REFERENCE;
            accessor->items = as_new_node(p, NODE_PARAMETER);
            accessor->items->first = property->first;
            accessor->items->name = as_intern(p->c, "value");
            accessor->items->value.u = property->flags & FLAG_REFERENCE ? PASS_IN : PASS_VALUE;
        } else {
            as_expected(p, "'get' or 'set'");
        }
        accessor->flags |= parse_modifiers(p, trailing);
        parse_body(p, accessor, parent);
        end = as_link(end, accessor);
    }
    return accessors;
}

/* Whether the brackets that open here hold parameters, not a variable's arguments. */
static bool body_follows(const AsToken *token)
{
    int open = 0;
    do {
        if (as_token_is(token, "(")) {
            open++;
        } else if (as_token_is(token, ")")) {
            open--;
        } else if (token->kind == TOKEN_END) {
            return true;
        }
        token++;
    } while (open > 0);
    return !as_token_is(token, ";") && !as_token_is(token, ",");
}

static AsNode *parse_function_or_variables(AsParser *p, AsNode *node, const AsNode *parent)
{
    bool in_class = parent && parent->kind == NODE_CLASS;
    if (in_class &&
        (as_accept(p, "~") || (p->token->text == parent->name && as_token_is(p->token + 1, "(")))) {
        node->flags |= as_token_is(p->token - 1, "~") ? FLAG_DESTRUCTOR : FLAG_CONSTRUCTOR;
    } else {
        parse_result(p, node);
        if (p->token->kind != TOKEN_NAME) {
            as_expected(p, "a name");
        }
        if (as_token_is(p->token + 1, "{")) {
            return parse_accessors(p, node, parent);
        }
        bool has_no_body =
            (in_class && parent->flags & FLAG_INTERFACE) || node->flags & FLAG_EXTERNAL;
        bool is_function = as_token_is(p->token + 1, "(") && body_follows(p->token + 1);
        if (!is_function && !has_no_body && !(node->flags & FLAG_REFERENCE)) {
            return as_parse_variables(p, node->first, node->flags);
        }
    }
    parse_signature(p, node);
    parse_body(p, node, parent);
    return node;
}

static void parse_class(AsParser *p, AsNode *node)
{
    node->kind = NODE_CLASS;
    node->name = as_expect_name(p);
    if (node->flags & FLAG_EXTERNAL && as_accept(p, ";")) {
        return;
    }
    if (as_accept(p, ":")) {
        AsNode **end = &node->first;
        do {
            end = as_link(end, as_parse_name(p));
        } while (as_accept(p, ","));
    }
    as_expect(p, "{");
    node->items = parse_declarations(p, node);
}

static void parse_enum(AsParser *p, AsNode *node)
{
    node->kind = NODE_ENUM;
    node->name = as_expect_name(p);
    if (node->flags & FLAG_EXTERNAL && as_accept(p, ";")) {
        return;
    }
    as_expect(p, "{");
    for (AsNode **end = &node->items; !as_accept(p, "}");) {
        AsNode *value = as_new_node(p, NODE_VARIABLE);
        value->name = as_expect_name(p);
        value->second = as_accept(p, "=") ? as_parse_expression(p) : NULL;
        end = as_link(end, value);
        if (!as_accept(p, ",") && !as_token_is(p->token, "}")) {
            as_expected(p, "',' or '}'");
        }
    }
}

static void parse_namespace(AsParser *p, AsNode *node)
{
    as_nest(p);
    node->kind = NODE_NAMESPACE;
    node->name = as_expect_name(p);
    if (as_accept(p, "::")) {
        node->items = as_new_node(p, NODE_NAMESPACE);
        parse_namespace(p, node->items);
    } else {
        as_expect(p, "{");
        node->items = parse_declarations(p, node);
    }
    p->c->depth--;
}

static AsNode *parse_declaration(AsParser *p, const AsNode *parent)
{
    AsNode *attributes = parse_attributes(p);
    AsNode *node = as_new_node(p, NODE_FUNCTION);
    node->third = attributes;
    node->flags = parse_modifiers(p, leading);
    bool in_class = parent && parent->kind == NODE_CLASS;
    if (as_accept(p, "funcdef")) {
        node->kind = NODE_FUNCDEF;
        parse_result(p, node);
        parse_signature(p, node);
        as_expect(p, ";");
    } else if (in_class || p->token->kind != TOKEN_KEYWORD || as_token_is(p->token, "const")) {
        return parse_function_or_variables(p, node, parent);
    } else if (as_token_is(p->token, "class") || as_token_is(p->token, "interface")) {
        node->flags |= as_token_is(p->token++, "interface") ? FLAG_INTERFACE : 0;
        parse_class(p, node);
    } else if (as_accept(p, "enum")) {
        parse_enum(p, node);
    } else if (as_accept(p, "namespace")) {
        parse_namespace(p, node);
    } else if (as_accept(p, "typedef")) {
        node->kind = NODE_TYPEDEF;
        node->first = as_parse_type(p);
        node->name = as_expect_name(p);
        as_expect(p, ";");
    } else {
        as_expected(p, "a declaration");
    }
    return node;
}

/* Up to the brace that closes the parent, or with none, to the end of the file. */
static AsNode *parse_declarations(AsParser *p, const AsNode *parent)
{
    AsNode *declarations = NULL;
    AsNode **end = &declarations;
    while (parent ? !as_accept(p, "}") : p->token->kind != TOKEN_END) {
        if (p->token->kind == TOKEN_END) {
            as_expected(p, as_intern_format(p->c, "'}' to close %s", parent->name));
        }
        if (!as_accept(p, ";")) {
            end = as_link(end, parse_declaration(p, parent));
        }
    }
    return declarations;
}

AsNode *as_parse_file(AsParser *p)
{
    return parse_declarations(p, NULL);
}

AsNode *as_parse_row(AsParser *p)
{
    AsNode *node = as_new_node(p, NODE_FUNCTION);
    p->is_host = true;
    node->flags = as_accept(p, "private") ? FLAG_PRIVATE : 0;
    if (p->token->kind == TOKEN_NAME && as_token_is(p->token + 1, "(")) {
        node->flags |= FLAG_CONSTRUCTOR;
    } else {
        parse_result(p, node);
    }
    if (p->token->kind != TOKEN_NAME || as_token_is(p->token + 1, "(")) {
        parse_signature(p, node);
    } else {
        node->kind = NODE_VARIABLE;
        node->name = as_expect_name(p);
        if (as_accept(p, "[")) {
            node->items = as_new_node(p, NODE_PARAMETER);
            node->items->first = as_parse_type(p);
            as_expect(p, "]");
        }
    }
    if (p->token->kind != TOKEN_END) {
        as_expected(p, "the end of the declaration");
    }
    return node;
}
