#include "compiler/script.h"

#include "compiler/build.h"

#include <string.h>

typedef struct {
    Lines lines;
    const char *file;
} Parser;

enum { MAX_FILES = 64 };

static const Statement *loaded[MAX_FILES];
static size_t loaded_count;

static const Statement *parse_block(Parser *parser, int32_t opened_on_line);

static void keep_words(Statement *statement, char *const *words, size_t count)
{
    statement->word_count = count;
    statement->words = BUILD_NEW(const char *, count);
    statement->labels = BUILD_NEW(Symbol *, count);
    for (size_t i = 0; i < count; i++) {
        const char *sign = strchr(words[i], '=');
        bool labelled = sign && sign[1] != '=';
        statement->labels[i] = labelled ? symbol_find(words[i], (size_t)(sign - words[i])) : NULL;
        statement->words[i] = labelled ? sign + 1 : words[i];
    }
}

static void define_part(const Statement *statement)
{
    Symbol *name = symbol_named(statement->words[0]);
    if (name->part || name->verb) {
        build_fail("'%s' is already defined", name->name);
    }
    name->part = statement;
}

/* Parses the current line from word `first` on, and any block that it opens. */
static Statement *parse_statement(Parser *parser, size_t first)
{
    const Lines *lines = &parser->lines;
    Statement *statement = BUILD_NEW(Statement, 1);
    statement->file = parser->file;
    statement->line = lines->number;
    statement->head = symbol_named(build_word(lines, first));
    const Verb *verb = statement->head->verb;
    VerbForm form = verb ? verb->form : VERB_PLAIN;

    size_t end = first + 1;
    while (form != VERB_PREFIX && end < lines->word_count &&
           (form == VERB_PLAIN || strcmp(lines->words[end], ":") != 0)) {
        end++;
    }
    keep_words(statement, lines->words + first + 1, end - first - 1);
    if (verb && (statement->word_count < verb->least || statement->word_count > verb->most)) {
        build_fail("'%s' takes %zu to %zu words", verb->name, verb->least, verb->most);
    }
    if (strcmp(statement->head->name, "part") == 0) {
        define_part(statement);
    }
    if (end < lines->word_count) {
        /* A block verb's body starts after its colon. */
        statement->body = parse_statement(parser, form == VERB_BLOCK ? end + 1 : end);
    } else if (form != VERB_PLAIN) {
        statement->body = parse_block(parser, statement->line);
    }
    return statement;
}

static const Statement *parse_block(Parser *parser, int32_t opened_on_line)
{
    const Statement *first = NULL;
    const Statement **link = &first;
    while (lines_next(&parser->lines)) {
        build_blame(parser->file, parser->lines.number);
        if (parser->lines.word_count > LINE_MAX_WORDS) {
            build_fail("a line holds at most %d words", LINE_MAX_WORDS);
        }
        if (strcmp(parser->lines.words[0], "end") == 0) {
            if (opened_on_line == 0) {
                build_fail("this 'end' closes nothing");
            }
            return first;
        }
        Statement *statement = parse_statement(parser, 0);
        *link = statement;
        link = &statement->next;
    }
    if (opened_on_line > 0) {
        build_blame(parser->file, opened_on_line);
        build_fail("this block has no 'end'");
    }
    return first;
}

/* A part's words are its name and then its parameters. */
static Symbol *parameter(const Statement *part, size_t index)
{
    if (index + 1 >= part->word_count) {
        build_fail("too many values for '%s'", part->words[0]);
    }
    Symbol *label = part->labels[index + 1];
    return label ? label : symbol_named(part->words[index + 1]);
}

static void run_part(const Symbol *name, Symbol *const *labels, const double *values, size_t count)
{
    const Statement *part = name->part;
    if (!part) {
        build_fail("there is no verb or part '%s'", name->name);
    }
    size_t mark = scope_open();
    for (size_t i = 0; i < count; i++) {
        symbol_set(labels[i] ? labels[i] : parameter(part, i), values[i]);
    }
    for (size_t i = 1; i < part->word_count; i++) {
        Symbol *symbol = parameter(part, i - 1);
        if (symbol_is_local(symbol)) {
            continue;
        }
        if (!part->labels[i]) {
            build_fail("'%s' needs a value for '%s'", name->name, symbol->name);
        }
        symbol_set(symbol, expression_value(part->words[i]));
    }
    script_run(part->body);
    scope_close(mark);
}

void script_run(const Statement *first)
{
    for (const Statement *statement = first; statement; statement = statement->next) {
        build_blame(statement->file, statement->line);
        const Verb *verb = statement->head->verb;
        Call call = {statement, verb ? verb->variant : 0, 0, {0}};
        for (size_t i = verb ? verb->name_count : 0; i < statement->word_count; i++) {
            call.numbers[call.count++] = expression_value(statement->words[i]);
        }
        if (verb) {
            verb->run(&call);
        } else {
            run_part(statement->head, statement->labels, call.numbers, call.count);
        }
    }
}

void script_call(const char *part_name)
{
    run_part(symbol_named(part_name), NULL, NULL, 0);
}

void script_set(const char *name, double value)
{
    symbol_set(symbol_named(name), value);
}

/* Parts are defined as they are read, so any file may use any other's. */
static void verb_part(const Call *call)
{
    (void)call;
}

static void verb_set(const Call *call)
{
    const Statement *statement = call->statement;
    for (size_t i = 0; i < statement->word_count; i++) {
        if (!statement->labels[i]) {
            build_fail("expected NAME=VALUE, not '%s'", statement->words[i]);
        }
        symbol_set(statement->labels[i], expression_value(statement->words[i]));
    }
}

static void verb_repeat(const Call *call)
{
    Symbol *counter = symbol_named(call->statement->words[0]);
    for (int i = 0; i < call->numbers[0]; i++) {
        symbol_set(counter, i);
        script_run(call->statement->body);
    }
}

static void verb_if(const Call *call)
{
    if (call->numbers[0] != 0) {
        script_run(call->statement->body);
    }
}

void script_register_verbs(const Verb *verbs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        symbol_named(verbs[i].name)->verb = &verbs[i];
    }
}

void script_load(const char *name)
{
    static const Verb verbs[] = {
        {"part", verb_part, 1, VERB_ALL_WORDS, VERB_BLOCK, 0, VERB_ALL_WORDS},
        {"set", verb_set, 1, VERB_ALL_WORDS, VERB_PLAIN, 0, VERB_ALL_WORDS},
        {"repeat", verb_repeat, 2, 2, VERB_BLOCK, 0, 1},
        {"if", verb_if, 1, 1, VERB_BLOCK, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
    Parser parser = {.file = name};
    build_lines(build_read(name), &parser.lines);
    if (loaded_count == MAX_FILES) {
        build_fail("more than %d scripts", MAX_FILES);
    }
    loaded[loaded_count++] = parse_block(&parser, 0);
}

void script_run_loaded(void)
{
    for (size_t i = 0; i < loaded_count; i++) {
        script_run(loaded[i]);
    }
}
