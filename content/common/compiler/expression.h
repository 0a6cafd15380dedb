/* expression.h: named numbers, and the arithmetic that scripts write with them.
 *
 * A name given a value inside a scope gets its old one back when the scope closes.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Statement Statement;
typedef struct Verb Verb;

/* One for each distinct name. Values, parts and verbs do not hide each other. */
typedef struct {
    const char *name;
    size_t length;
    double value;
    int scope; /* In which it was given its value; 0 if it has none. */
    const Statement *part;
    const Verb *verb;
} Symbol;

Symbol *symbol_find(const char *name, size_t length);
Symbol *symbol_named(const char *name);
void symbol_set(Symbol *symbol, double value);
bool symbol_is_local(const Symbol *symbol);

/* Returns what scope_close needs. */
size_t scope_open(void);
void scope_close(size_t mark);

double expression_value(const char *text);
