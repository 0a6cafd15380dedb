#include "games/jj2/script/program.h"

#include "base/text.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/script/media/new_layers.h"
#include "games/jj2/script/play/objects.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { DECLARATION_BYTES = 64 };

const char *const jj2_uncalled_hooks[] = {"onCheat", "onLocalChat", "onReceive", NULL};

typedef struct {
    const LoadRequest *request;
    InertUses inert_uses;
    Scripts *scripts;
} Loader;

/* A script's text is Windows-1252, and a file's name may be that or UTF-8. */
static bool spell_name(const FileSet *files, Bytes name, char out[JJ2_FILE_NAME_BYTES])
{
    char text[JJ2_FILE_NAME_BYTES];
    if (name.size == 0 || name.size >= sizeof text) {
        return false;
    }
    text_format(text, sizeof text, "%.*s", (int)name.size, (const char *)name.data);
    jj2_file_name(files, text, "", out);
    return true;
}

const MemoryFile *jj2_script_file(const Scripts *scripts, Bytes name)
{
    char text[JJ2_FILE_NAME_BYTES];
    if (name.size == 0 || name.size >= sizeof text) {
        return NULL;
    }
    text_format(text, sizeof text, "%.*s", (int)name.size, (const char *)name.data);
    for (size_t i = 0; i < scripts->file_count; i++) {
        if (text_equal_nocase(scripts->files[i].name, text)) {
            return &scripts->files[i];
        }
    }
    return NULL;
}

static const MemoryFile *read_file(Loader *loader, Bytes name, Error *error)
{
    const LoadRequest *request = loader->request;
    Scripts *scripts = loader->scripts;
    const MemoryFile *held = jj2_script_file(scripts, name);
    if (held) {
        return held;
    }
    char spelled[JJ2_FILE_NAME_BYTES];
    FoundFile found;
    if (!spell_name(request->files, name, spelled)) {
        error_set(error, "a file's name has 1 to %d bytes", JJ2_FILE_NAME_BYTES - 1);
        return NULL;
    }
    if (scripts->file_count == SCRIPT_MAX_FILES) {
        error_set(error, "%s: scripts may use at most %d files", spelled, SCRIPT_MAX_FILES);
        return NULL;
    }
    if (!game_read_dependency(request, spelled, request->arena, &found, error)) {
        return NULL;
    }
    const char *kept_name = arena_copy(request->arena, name.data, name.size);
    if (!kept_name) {
        error_set(error, "%s: out of memory", spelled);
        return NULL;
    }
    scripts->files[scripts->file_count] = (MemoryFile){kept_name, found.bytes};
    return &scripts->files[scripts->file_count++];
}

/* Sounds and music are left out: they change nothing in play, and the view reads them. */
static bool is_data_name(const char *name)
{
    static const char *const endings[] = {".asdat", ".j2a", ".j2t", ".j2l", ".pal", ".png", ".gif"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with_nocase(name, endings[i])) {
            return true;
        }
    }
    return false;
}

static void read_if_data(Loader *loader, Bytes name)
{
    const LoadRequest *request = loader->request;
    char spelled[JJ2_FILE_NAME_BYTES];
    Error error;
    if (spell_name(request->files, name, spelled) && is_data_name(spelled) &&
        file_set_has(request->files, spelled) && !read_file(loader, name, &error)) {
        warn_user(request->warnings, "%s", error.message);
    }
}

/* Whatever stands between two quotes on a line may name a file, in a pragma or in a call. */
static void read_named_files(Loader *loader, Bytes source, uint8_t quote)
{
    size_t start = 0;
    for (size_t i = 0; i < source.size; i++) {
        if (source.data[i] == quote && start > 0) {
            read_if_data(loader, (Bytes){source.data + start, i - start});
        }
        if (source.data[i] == quote) {
            start = i + 1;
        } else if (source.data[i] == '\n') {
            start = 0;
        }
    }
}

static bool read_source(Loader *loader, const char *name, Bytes *text, Error *error)
{
    const MemoryFile *file = read_file(loader, bytes_of_text(name), error);
    if (!file) {
        return false;
    }
    *text = file->bytes;
    Scripts *scripts = loader->scripts;
    scripts->identity = XXH3_64bits_withSeed(text->data, text->size, scripts->identity);
    read_named_files(loader, *text, '"');
    read_named_files(loader, *text, '\'');
    return true;
}

/* The level's loader has already done what MLLE's library does, and media/mlle.c has its names. */
static bool include(void *context, const char *name, Bytes *text, Error *error)
{
    char start[sizeof "MLLE-Include-"];
    text_copy(start, sizeof start, name);
    if (text_equal_nocase(start, "MLLE-Include-")) {
        *text = bytes_of_text("");
        return true;
    }
    return read_source(context, name, text, error);
}

static void note_use(void *context, const AsBinding *row, AsNative native, const char *file,
                     int line)
{
    const Loader *loader = context;
    const InertUses *uses = &loader->inert_uses;
    if (strstr(row->declaration, " jjObjectCount")) {
        loader->scripts->walks_objects = true;
    }
    if (jj2_script_row_makes_layers(row)) {
        loader->scripts->makes_layers = true;
    }
    if (!native && uses->report) {
        char name[SYMBOL_NAME_BYTES];
        char symbol[sizeof "setting " + SYMBOL_NAME_BYTES];
        jj2_script_symbol_name(row, name);
        text_format(symbol, sizeof symbol, "%s%s", row->call ? "setting " : "", name);
        uses->report(uses->context, symbol, file, line);
    }
}

static void note_enum_value(void *context, const char *type, const AsConstant *value,
                            const char *file, int line)
{
    const InertUses *uses = &((const Loader *)context)->inert_uses;
    if (uses->report && strcmp(type, "BEHAVIOR::Behavior") == 0 &&
        jj2_behaviour_is_missing((uint32_t)value->value)) {
        char symbol[SYMBOL_NAME_BYTES];
        text_format(symbol, sizeof symbol, "BEHAVIOR::%s", value->name);
        uses->report(uses->context, symbol, file, line);
    }
}

static void find_hooks(AsProgram *program, int index, ScriptModule *module)
{
    static const char *const declarations[HOOK_COUNT][2] = {
#define HOOK(id, ...) {__VA_ARGS__},
#include "games/jj2/script/hooks.def"
#undef HOOK
    };
    for (size_t hook = 0; hook < HOOK_COUNT; hook++) {
        module->hooks[hook] = as_find_function(program, index, declarations[hook][0]);
        if (!module->hooks[hook] && declarations[hook][1]) {
            module->hooks[hook] = as_find_function(program, index, declarations[hook][1]);
        }
    }
}

static const AsFunction *find_numbered_function(AsProgram *program, size_t number)
{
    static const char *const parameters[] = {"jjPLAYER@", "jjPLAYER@, bool", "jjPLAYER@, uint8",
                                             "jjPLAYER@, int8", ""};
    char text[DECLARATION_BYTES];
    text_format(text, sizeof text, "onFunction%zu", number);
    bool is_named = as_function_named(program, 0, text) != NULL;
    for (size_t i = 0; is_named && i < COUNT_OF(parameters); i++) {
        text_format(text, sizeof text, "void onFunction%zu(%s)", number, parameters[i]);
        const AsFunction *function = as_find_function(program, 0, text);
        if (function) {
            return function;
        }
    }
    return NULL;
}

static void find_shared_names(Scripts *scripts)
{
    static const char *const methods[METHOD_COUNT] = {
        [METHOD_BEHAVE] = "void onBehave(jjOBJ@)",
        [METHOD_DRAW] = "void onDraw(jjOBJ@)",
        [METHOD_OBJECT_HIT] = "bool onObjectHit(jjOBJ@, jjOBJ@, jjPLAYER@, int)",
        [METHOD_IS_SOLID] = "bool onIsSolid(jjOBJ@)",
        [METHOD_IS_RF_BULLET] = "bool onIsRFBullet(jjOBJ@)",
    };
    AsProgram *program = scripts->program;
    for (size_t i = 0; i < METHOD_COUNT; i++) {
        scripts->methods[i] = as_find_selector(program, methods[i]);
    }
    for (size_t i = 0; i < COUNT_OF(scripts->functions); i++) {
        scripts->functions[i] = find_numbered_function(program, i);
    }
    scripts->stream_type = as_find_type(program, "jjSTREAM");
}

/* With no name, the module is empty. */
static bool add_module(Loader *loader, const char *name, Error *error)
{
    Scripts *scripts = loader->scripts;
    Arena *arena = loader->request->arena;
    int index = (int)scripts->module_count++;
    ScriptModule *module = &scripts->modules[index];
    module->name = arena_copy_text(arena, name ? name : "");
    if (!module->name) {
        return error_fail(error, "out of memory");
    }
    AsSource source = {module->name, bytes_of_text(""), loader,
                       include,      .uses = note_use,  .uses_enum_value = note_enum_value};
    if (name && !read_source(loader, name, &source.text, error)) {
        return false;
    }
    Error mistake;
    if (as_add_module(scripts->program, &source, &mistake)) {
        find_hooks(scripts->program, index, module);
        return true;
    }
    warn_user(loader->request->warnings, "%s; play goes on without %s", mistake.message, name);
    module->problem = arena_copy_text(arena, mistake.message);
    return module->problem || error_fail(error, "out of memory");
}

static void free_program(void *program)
{
    as_program_free(program);
}

const Scripts *jj2_scripts_compile(const LoadRequest *request, const ScriptList *list, Error *error)
{
    Arena *arena = request->arena;
    Scripts *scripts = ARENA_NEW(arena, Scripts, 1);
    const AsHost *host = jj2_script_interface(arena);
    const char *level_name = arena_copy_text(arena, list->level_name);
    if (!scripts || !host || !level_name) {
        error_set(error, "%s: out of memory", list->level_name);
        return NULL;
    }
    scripts->level_name = level_name;
    scripts->program = as_program_new(host, error);
    if (!scripts->program) {
        return NULL;
    }
    if (!arena_adopt(arena, scripts->program, free_program)) {
        error_set(error, "%s: out of memory", level_name);
        return NULL;
    }
    Loader loader = {request, list->inert_uses, scripts};
    bool is_read = add_module(&loader, list->script, error);
    for (size_t i = 0; is_read && i < list->mutator_count; i++) {
        is_read = add_module(&loader, list->mutators[i], error);
    }
    if (!is_read) {
        return NULL;
    }
    find_shared_names(scripts);
    return scripts;
}

static int compare_names(const void *a, const void *b)
{
    return text_compare_nocase(*(const char *const *)a, *(const char *const *)b);
}

bool jj2_scripts_load(const LoadRequest *request, const char *level_name, const char *script,
                      const Scripts **scripts, Error *error)
{
    const Setup *setup = request->setup;
    const char *mutators[SETUP_MAX_MUTATORS];
    for (size_t i = 0; i < setup->mutator_count; i++) {
        mutators[i] = setup->mutators[i];
    }
    qsort((void *)mutators, setup->mutator_count, sizeof *mutators, compare_names);
    ScriptList list = {level_name, .mutators = mutators, .mutator_count = setup->mutator_count};
    if (file_set_has(request->files, script)) {
        list.script = script;
    }
    if (!list.script && list.mutator_count == 0) {
        return true;
    }
    *scripts = jj2_scripts_compile(request, &list, error);
    return *scripts != NULL;
}
