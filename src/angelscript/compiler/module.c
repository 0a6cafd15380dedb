/* Programs and modules: the order in which the compiler's passes run. */
#include "angelscript/compiler/syntax.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_INCLUDES = 1000 };

typedef AS_LIST(const AsNode *) Files;

/* Runs `work`, which may refuse. The compiler is on the heap as it changes after setjmp. */
static bool run_compiler(AsProgram *program, int module, void (*work)(AsCompiler *, void *),
                         void *argument, Error *error)
{
    AsCompiler *volatile c = malloc(sizeof *c);
    if (!c) {
        return error_fail(error, "out of memory");
    }
    *c = (AsCompiler){.program = program,
                      .module = module,
                      .error = error,
                      .at = {"prelude", 1},
                      .space = program->root};
    volatile bool done = false;
    if (setjmp(c->escape) == 0) {
        work(c, argument);
        done = true;
    }
    arena_free(&c->scratch.arena);
    free(c);
    return done;
}

/* ---- Reading files ---- */

static bool is_included(AsCompiler *c, const char *name)
{
    for (uint32_t i = 0; i < c->included.count; i++) {
        if (text_equal_nocase(c->included.items[i], name)) {
            return true;
        }
    }
    return false;
}

/* A file comes before those that it includes. */
static void read_file(AsCompiler *c, const char *name, Bytes text, Files *files)
{
    as_descend(c, AS_MAX_NESTING);
    c->at = (AsPosition){name, 1};
    c->source_bytes += text.size;
    if (c->source_bytes > AS_MAX_SOURCE_BYTES || c->included.count > MAX_INCLUDES) {
        as_refuse(c, "a script may have at most %d includes and %d MB", MAX_INCLUDES,
                  AS_MAX_SOURCE_BYTES >> 20);
    }
    AS_APPEND_SCRATCH(c, c->included, name);
    AsTokens tokens = as_tokenize(c, text);
    AsParser parser = as_start_parser(c, tokens);
    const AsNode *declarations = as_parse_file(&parser);
    AS_APPEND_SCRATCH(c, *files, declarations);
    for (uint32_t i = 0; i < tokens.includes.count; i++) {
        AsInclude include = tokens.includes.items[i];
        if (is_included(c, include.name)) {
            continue;
        }
        c->at = (AsPosition){name, include.line};
        Error why = {"it was not found"};
        if (!c->source || !c->source->include ||
            !c->source->include(c->source->context, include.name, &text, &why)) {
            as_refuse(c, "%s cannot be included: %s", include.name, why.message);
        }
        read_file(c, include.name, text, files);
    }
    c->depth--;
}

/* ---- The order of initialisers ---- */

static bool is_waiting(const AsVariable *global)
{
    return global->initialiser && !global->is_ordered;
}

/* It comes after the globals that its initialiser names. What called functions name is not seen. */
static void order_global(AsCompiler *c, AsVariable *global)
{
    global->is_ordered = true;
    c->at = global->declaration->at;
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    for (uint32_t i = 0; i < global->initialiser->globals_used.count; i++) {
        if (is_waiting(global->initialiser->globals_used.items[i])) {
            order_global(c, global->initialiser->globals_used.items[i]);
        }
    }
    c->depth--;
    AS_APPEND(c, c->program->modules.items[c->module + 1]->initialisers, global->initialiser);
}

static bool is_ready(const AsVariable *global)
{
    for (uint32_t i = 0; i < global->initialiser->globals_used.count; i++) {
        if (is_waiting(global->initialiser->globals_used.items[i])) {
            return false;
        }
    }
    return true;
}

/* Numbers come before the rest. Each pass takes, as they were declared, those that wait for no
 * other; the last takes what is left, such as those that wait for each other. */
static void order_globals(AsCompiler *c)
{
    enum { NUMBER_PASSES = 8, LAST_PASS = 16 };
    for (int pass = 0; pass <= LAST_PASS; pass++) {
        for (uint32_t i = 0; i < c->globals.count; i++) {
            AsVariable *global = c->globals.items[i];
            bool is_due = pass >= NUMBER_PASSES || as_is_scalar(global->use.type);
            if (is_waiting(global) && is_due && (pass == LAST_PASS || is_ready(global))) {
                order_global(c, global);
            }
        }
    }
}

/* ---- Modules ---- */

static void compile_module(AsCompiler *c, const char *name, Bytes text)
{
    Files files = {0};
    read_file(c, as_intern(c, name), text, &files);
    for (uint32_t i = 0; i < files.count; i++) {
        as_declare_types(c, files.items[i]);
    }
    if (c->module == AS_PRELUDE) {
        as_bind_tables(c);
    }
    for (uint32_t i = 0; i < c->types.count; i++) {
        as_resolve_members(c, c->types.items[i]);
    }
    for (uint32_t i = 0; i < files.count; i++) {
        as_declare_functions_and_globals(c, files.items[i]);
    }
    for (uint32_t i = 0; i < c->types.count; i++) {
        const AsType *type = c->types.items[i];
        for (uint32_t k = 0; type->kind == TYPE_ENUM && k < type->members.count; k++) {
            as_resolve_variable(c, type->members.items[k]);
        }
    }
    for (uint32_t i = 0; i < c->globals.count; i++) {
        as_compile_initialiser(c, c->globals.items[i]);
    }
    /* Lambdas join the list as it is worked through. */
    for (uint32_t i = 0; i < c->uncompiled.count; i++) {
        as_compile_function(c, c->uncompiled.items[i]);
    }
    order_globals(c);
    AsType *globals = c->program->types.items[TYPE_ID_GLOBALS];
    for (uint32_t i = 0; i < c->globals.count; i++) {
        AS_APPEND(c, globals->slots, (uint8_t)as_slot_kind(c->globals.items[i]->use.type));
        AS_APPEND(c, globals->members, c->globals.items[i]);
    }
    globals->size = c->program->globals.count * (uint32_t)sizeof(AsValue);
    c->program->modules.items[c->module + 1]->compiled = true;
}

static void begin_module(AsCompiler *c)
{
    AsModule *module = AS_KEEP(c, AsModule, 1);
    AS_APPEND(c, c->program->modules, module);
}

static void compile_host(AsCompiler *c, void *unused)
{
    (void)unused;
    AsProgram *program = c->program;
    program->names = AS_KEEP(c, AsName *, NAME_BUCKETS);
    program->symbols = AS_KEEP(c, AsSymbol *, SYMBOL_BUCKETS);
    program->root = c->space = AS_KEEP(c, AsNamespace, 1);
    program->root->prefix = "";
    as_add_keywords(c);
    begin_module(c);
    as_bind_types(c);
    const char *prelude = program->host->prelude ? program->host->prelude : "";
    compile_module(c, "prelude", (Bytes){(const uint8_t *)prelude, strlen(prelude)});
}

static void compile_source(AsCompiler *c, void *argument)
{
    const AsSource *source = argument;
    c->source = source;
    begin_module(c);
    compile_module(c, source->name, source->text);
}

AsProgram *as_program_new(const AsHost *host, Error *error)
{
    AsProgram *program = calloc(1, sizeof *program);
    if (!program) {
        error_set(error, "out of memory");
        return NULL;
    }
    program->host = host;
    if (!run_compiler(program, AS_PRELUDE, compile_host, NULL, error)) {
        as_program_free(program);
        return NULL;
    }
    return program;
}

void as_program_free(AsProgram *program)
{
    if (program) {
        arena_free(&program->memory.arena);
        free(program);
    }
}

bool as_add_module(AsProgram *program, const AsSource *source, Error *error)
{
    uint32_t global_count = program->globals.count;
    uint32_t shared_count = program->shared.count;
    AsSource copy = *source;
    if (run_compiler(program, (int)program->modules.count - 1, compile_source, &copy, error)) {
        return true;
    }
    /* Its types and functions stay, but nothing leads to them. */
    AsType *globals = program->types.items[TYPE_ID_GLOBALS];
    program->globals.count = globals->slots.count = globals->members.count = global_count;
    program->shared.count = shared_count;
    return false;
}

/* ---- Finding things by their declarations ---- */

typedef struct {
    const char *text;
    const AsFunction *function;
    const AsType *type;
    uint32_t selector;
} Query;

static AsParser parse_query(AsCompiler *c, const Query *query)
{
    return as_start_parser(
        c, as_tokenize(c, (Bytes){(const uint8_t *)query->text, strlen(query->text)}));
}

static bool fits_hook(const AsFunction *function, const AsFunction *wanted)
{
    for (uint32_t i = 0; i < function->parameter_count && i < wanted->parameter_count; i++) {
        const AsParameter *own = &function->parameters[i];
        if (own->use.type != wanted->parameters[i].use.type ||
            (own->passing == PASS_OUT) != (wanted->parameters[i].passing == PASS_OUT)) {
            return false;
        }
    }
    return function->parameter_count == wanted->parameter_count && !function->returns_reference &&
           function->result.type == wanted->result.type;
}

static void find_function(AsCompiler *c, void *argument)
{
    Query *query = argument;
    AsParser parser = parse_query(c, query);
    const AsFunction *wanted = as_function_from(c, as_parse_row(&parser));
    const AsSymbol *symbol = as_lookup(c, c->space, wanted->name, SYMBOL_FUNCTION);
    for (; symbol; symbol = as_next_symbol(c, symbol)) {
        if (symbol->module == c->module && fits_hook(symbol->function, wanted)) {
            query->function = symbol->function;
        }
    }
}

static void find_type(AsCompiler *c, void *argument)
{
    AsParser parser = parse_query(c, argument);
    ((Query *)argument)->type = as_resolve_type(c, as_parse_type(&parser)).type;
}

static void find_selector(AsCompiler *c, void *argument)
{
    AsParser parser = parse_query(c, argument);
    ((Query *)argument)->selector = as_selector_of(c, as_function_from(c, as_parse_row(&parser)));
}

static Query ask(AsProgram *program, int module, void (*work)(AsCompiler *, void *),
                 const char *text)
{
    Query query = {.text = text};
    Error ignored;
    if (as_module_compiled(program, module)) {
        run_compiler(program, module, work, &query, &ignored);
    }
    return query;
}

const AsFunction *as_find_function(AsProgram *program, int module, const char *declaration)
{
    return ask(program, module, find_function, declaration).function;
}

const AsType *as_find_type(AsProgram *program, const char *name)
{
    return ask(program, AS_PRELUDE, find_type, name).type;
}

uint32_t as_find_selector(AsProgram *program, const char *declaration)
{
    return ask(program, AS_PRELUDE, find_selector, declaration).selector;
}
