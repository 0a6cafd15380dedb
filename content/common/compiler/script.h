/* script.h: the small language in which pictures and sounds are written
 * (docs/developers/content.md).
 *
 * It knows only `part`, `set`, `repeat` and `if`. Other modules register their verbs before any
 * file is loaded.
 */
#pragma once

#include "base/lines.h"
#include "compiler/expression.h"

struct Statement {
    const char *file;
    int32_t line;
    const Symbol *head;
    size_t word_count; /* After the head. */
    const char **words;
    Symbol **labels; /* For each word, the NAME of NAME=VALUE, or NULL. `words` has the VALUE. */
    const Statement *body, *next;
};

typedef struct {
    const Statement *statement;
    int variant; /* The verb's. */
    size_t count;
    double numbers[LINE_MAX_WORDS];
} Call;

typedef enum {
    VERB_PLAIN,
    VERB_BLOCK,  /* Its body follows a colon, or else runs until `end`. */
    VERB_PREFIX, /* Its body is the rest of the line, or else runs until `end`. */
} VerbForm;

enum { VERB_ALL_WORDS = LINE_MAX_WORDS };

struct Verb {
    const char *name;
    void (*run)(const Call *call);
    size_t least, most; /* Words after the name. */
    VerbForm form;
    int variant;       /* Tells apart verbs that share a function. */
    size_t name_count; /* Leading words that are not worked out as numbers. */
};

/* The table must outlive the script. */
void script_register_verbs(const Verb *verbs, size_t count);
/* Reads a source file and defines its parts. */
void script_load(const char *name);
void script_run_loaded(void);
void script_run(const Statement *first);
/* Runs a part with its default values. */
void script_call(const char *part_name);
void script_set(const char *name, double value);

static inline double call_number(const Call *call, size_t index, double otherwise)
{
    return index < call->count ? call->numbers[index] : otherwise;
}
