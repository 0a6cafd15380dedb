/* Splits a file into tokens, and acts on its # lines. The text is bytes, in no encoding. */
#include "angelscript/compiler/syntax.h"

#include <stdlib.h>
#include <string.h>

static const char *const type_words[] = {
    "auto",  "bool", "double", "float",  "int",    "int8",   "int16", "int32",
    "int64", "uint", "uint8",  "uint16", "uint32", "uint64", "void",
};
static const char *const keywords[] = {
    "and",   "break", "case",  "cast",  "catch",   "class",     "const",     "continue",  "default",
    "do",    "else",  "enum",  "false", "for",     "funcdef",   "if",        "import",    "in",
    "inout", "is",    "mixin", "not",   "null",    "or",        "interface", "namespace", "out",
    "true",  "try",   "while", "xor",   "private", "protected", "return",    "switch",    "typedef",
};
/* Each comes before those that it starts with. */
static const char *const punctuation[] = {
    "(",   ")",  ";",  ",",  ".",    "{",   "}",   "[",  "]",  "==", "=",  "::", ":",
    "++",  "+=", "+",  "--", "-=",   "-",   "**=", "**", "*=", "*",  "/=", "/",  "@",
    "<<=", "<<", "<=", "<",  ">>>=", ">>>", ">>=", ">>", ">=", ">",  "!=", "!",  "&&",
    "&=",  "&",  "||", "|=", "|",    "^^",  "^=",  "^",  "%=", "%",  "?",  "~",
};

typedef struct {
    AsCompiler *c;
    const char *at, *end; /* A zero byte follows the end. */
    AsTokens out;
} Lexer;

typedef AS_LIST(char) Text;

void as_add_keywords(AsCompiler *c)
{
    for (size_t i = 0; i < COUNT_OF(type_words); i++) {
        as_name_of(as_intern(c, type_words[i]))->token = TOKEN_TYPE_WORD;
    }
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        as_name_of(as_intern(c, keywords[i]))->token = TOKEN_KEYWORD;
    }
}

/* 36 for what is no digit in any base. */
static unsigned digit_value(char ch)
{
    if (ch >= '0' && ch <= '9') {
        return (unsigned)(ch - '0');
    }
    return (ch | 32) >= 'a' && (ch | 32) <= 'z' ? (unsigned)((ch | 32) - 'a' + 10) : 36;
}

static bool is_word_byte(char ch)
{
    return digit_value(ch) < 36 || ch == '_';
}

static bool is_blank(char ch)
{
    return ch == ' ' || ch == '\t' || ch == '\r';
}

static bool take(Lexer *l, const char *text)
{
    size_t size = 0;
    while (text[size] != '\0' && text[size] == l->at[size]) {
        size++;
    }
    if (text[size] != '\0') {
        return false;
    }
    l->at += size;
    return true;
}

static void advance(Lexer *l)
{
    if (*l->at++ == '\n') {
        l->c->at.line++;
    }
}

static void skip_line(Lexer *l)
{
    while (l->at < l->end && *l->at != '\n') {
        l->at++;
    }
}

static void skip_space_and_comments(Lexer *l)
{
    while (l->at < l->end) {
        if (is_blank(*l->at) || *l->at == '\n') {
            advance(l);
        } else if (take(l, "//")) {
            skip_line(l);
        } else if (take(l, "/*")) {
            while (l->at < l->end && !take(l, "*/")) {
                advance(l);
            }
        } else if (!take(l, "\xEF\xBB\xBF")) {
            return;
        }
    }
}

static AsName *read_word(Lexer *l)
{
    const char *start = l->at;
    while (is_word_byte(*l->at)) {
        l->at++;
    }
    return as_intern_bytes(l->c, start, (size_t)(l->at - start));
}

/* ---- Numbers ---- */

static uint64_t read_digits(Lexer *l, unsigned base)
{
    uint64_t number = 0;
    for (; digit_value(*l->at) < base; l->at++) {
        if (__builtin_mul_overflow(number, base, &number) ||
            __builtin_add_overflow(number, digit_value(*l->at), &number)) {
            as_refuse(l->c, "this number is too large");
        }
    }
    return number;
}

static void read_number(Lexer *l, AsToken *token)
{
    static const char prefixes[] = "bodx";
    static const unsigned bases[] = {2, 8, 10, 16};
    token->kind = TOKEN_NUMBER;
    token->text = "a number";
    const char *prefix = l->at[0] == '0' ? strchr(prefixes, l->at[1] | 32) : NULL;
    if (prefix) {
        l->at += 2;
        token->value.bits = read_digits(l, bases[prefix - prefixes]);
        token->type = token->value.bits > UINT32_MAX ? TYPE_UINT64 : TYPE_UINT;
        return;
    }
    char after = l->at[strspn(l->at, "0123456789")];
    if (after != '.' && (after | 32) != 'e') {
        token->value.bits = read_digits(l, 10);
        token->type = token->value.bits > INT64_MAX ? TYPE_UINT64 : TYPE_INT64;
        token->type = token->value.bits > INT32_MAX ? token->type : TYPE_INT;
        return;
    }
    char *end = NULL;
    token->value.d = strtod(l->at, &end);
    token->type = TYPE_DOUBLE;
    if (end == l->at) {
        as_refuse(l->c, "this number cannot be read");
    }
    l->at = end;
    if (take(l, "f") || take(l, "F")) {
        token->value = as_float((float)token->value.d);
        token->type = TYPE_FLOAT;
    }
}

/* ---- Strings ---- */

/* With no encoding, only the low byte of a character's number is kept. */
static char read_hex(Lexer *l, int least, int most)
{
    uint32_t number = 0;
    int count = 0;
    for (; count < most && digit_value(*l->at) < 16; count++) {
        number = number * 16 + digit_value(*l->at++);
    }
    if (count < least) {
        as_refuse(l->c, "an escape sequence lacks its hexadecimal digits");
    }
    return (char)number;
}

static void read_escape(Lexer *l, Text *text)
{
    static const char letters[] = "0\\'\"nrt";
    static const char meanings[] = "\0\\'\"\n\r\t";
    const char *letter = *l->at != '\0' ? strchr(letters, *l->at) : NULL;
    if (letter) {
        AS_APPEND_SCRATCH(l->c, *text, meanings[letter - letters]);
        l->at++;
    } else if (take(l, "x") || take(l, "X")) {
        AS_APPEND_SCRATCH(l->c, *text, read_hex(l, 0, 4));
    } else if (take(l, "u")) {
        AS_APPEND_SCRATCH(l->c, *text, read_hex(l, 4, 4));
    } else if (take(l, "U")) {
        AS_APPEND_SCRATCH(l->c, *text, read_hex(l, 8, 8));
    } else if (l->at < l->end && *l->at != '\n') {
        /* The language drops an escape that it does not know. */
        l->at++;
    }
}

/* A first or last line that is blank is no part of it. */
static void read_heredoc(Lexer *l, Text *text)
{
    int line = l->c->at.line;
    const char *start = l->at;
    while (strncmp(l->at, "\"\"\"", 3) != 0) {
        if (l->at == l->end) {
            l->c->at.line = line;
            as_refuse(l->c, "this string never ends");
        }
        advance(l);
    }
    const char *end = l->at;
    l->at += 3;
    const char *first = start + strspn(start, " \t\r");
    const char *last = end;
    while (last > start && is_blank(last[-1])) {
        last--;
    }
    start = *first == '\n' ? first + 1 : start;
    end = last[-1] == '\n' ? last : end;
    for (; start < end; start++) {
        AS_APPEND_SCRATCH(l->c, *text, *start);
    }
}

/* Strings that follow each other are one. */
static void read_string(Lexer *l, AsToken *token)
{
    Text text = {0};
    for (char quote = *l->at; quote == '"' || quote == '\''; quote = *l->at) {
        if (take(l, "\"\"\"")) {
            read_heredoc(l, &text);
        } else {
            for (l->at++; *l->at != quote;) {
                if (l->at == l->end || *l->at == '\n') {
                    as_refuse(l->c, "this string does not end on its line");
                }
                if (take(l, "\\")) {
                    read_escape(l, &text);
                } else {
                    AS_APPEND_SCRATCH(l->c, text, *l->at++);
                }
            }
            l->at++;
        }
        skip_space_and_comments(l);
    }
    token->kind = TOKEN_STRING;
    token->text = as_intern_bytes(l->c, text.items ? text.items : "", text.count)->text;
}

/* ---- Lines that start with # ---- */

/* The text in quotes that comes next on the line, or NULL. */
static const char *read_quoted(Lexer *l)
{
    l->at += strspn(l->at, " \t");
    if (*l->at != '"' && *l->at != '\'') {
        return NULL;
    }
    const char *start = l->at + 1;
    size_t size = strcspn(start, *l->at == '"' ? "\"\n" : "'\n");
    if (start[size] != *l->at) {
        return NULL;
    }
    l->at = start + size + 1;
    return as_intern_bytes(l->c, start, size)->text;
}

/* No word is ever defined, so whatever `#if` guards is left out. */
static void skip_conditional(Lexer *l)
{
    int line = l->c->at.line;
    for (int open = 1; open > 0;) {
        if (l->at == l->end) {
            l->c->at.line = line;
            as_refuse(l->c, "this #if has no #endif");
        }
        if (take(l, "#if")) {
            open++;
        } else if (take(l, "#endif")) {
            open--;
        } else {
            advance(l);
        }
    }
}

static void read_directive(Lexer *l)
{
    AsCompiler *c = l->c;
    const char *word = take(l, "!") ? "!" : read_word(l)->text;
    if (strcmp(word, "include") == 0) {
        AsInclude include = {read_quoted(l), c->at.line};
        if (!include.name) {
            as_refuse(c, "#include needs the name of a file, in quotes");
        }
        AS_APPEND_SCRATCH(c, l->out.includes, include);
    } else if (strcmp(word, "pragma") == 0) {
        l->at += strspn(l->at, " \t");
        word = read_word(l)->text;
        const char *text = read_quoted(l);
        if (c->source && c->source->pragma) {
            c->source->pragma(c->source->context, word, text ? text : "");
        }
        skip_line(l);
    } else if (strcmp(word, "if") == 0) {
        skip_conditional(l);
    } else if (strcmp(word, "!") == 0) {
        skip_line(l);
    } else {
        as_refuse(c, "#%s is not part of the language", word);
    }
}

/* ---- Tokens ---- */

static void read_punctuation(Lexer *l, AsToken *token)
{
    token->kind = TOKEN_PUNCTUATION;
    if (strncmp(l->at, "!is", 3) == 0 && !is_word_byte(l->at[3])) {
        token->text = "!is";
        l->at += 3;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(punctuation); i++) {
        if (*l->at == punctuation[i][0] && take(l, punctuation[i])) {
            token->text = punctuation[i];
            return;
        }
    }
    if (*l->at > ' ' && *l->at <= '~') {
        as_refuse(l->c, "'%c' has no meaning here", *l->at);
    }
    as_refuse(l->c, "the byte 0x%02X has no meaning outside a string or comment", (uint8_t)*l->at);
}

AsTokens as_tokenize(AsCompiler *c, Bytes text)
{
    char *copy = AS_SCRATCH(c, char, text.size + 1);
    if (text.size > 0) {
        memcpy(copy, text.data, text.size);
    }
    Lexer l = {.c = c, .at = copy, .end = copy + text.size};
    if (take(&l, "\xFF\xFE") || take(&l, "\xFE\xFF")) {
        as_refuse(c, "the file is saved as UTF-16; save it as ANSI or UTF-8");
    }
    for (skip_space_and_comments(&l); l.at < l.end; skip_space_and_comments(&l)) {
        AsToken token = {.line = c->at.line};
        if (take(&l, "#")) {
            read_directive(&l);
            continue;
        }
        if (digit_value(l.at[0]) < 10 || (l.at[0] == '.' && digit_value(l.at[1]) < 10)) {
            read_number(&l, &token);
        } else if (is_word_byte(*l.at)) {
            AsName *name = read_word(&l);
            token.kind = name->token;
            token.text = name->text;
        } else if (*l.at == '"' || *l.at == '\'') {
            read_string(&l, &token);
        } else {
            read_punctuation(&l, &token);
        }
        AS_APPEND_SCRATCH(c, l.out.tokens, token);
    }
    AsToken end = {.kind = TOKEN_END, .line = c->at.line, .text = "the end of the file"};
    AS_APPEND_SCRATCH(c, l.out.tokens, end);
    return l.out;
}
