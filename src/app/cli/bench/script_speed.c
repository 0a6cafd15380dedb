#include "app/cli/bench/script_speed.h"

#include "angelscript/angelscript.h"
#include "app/cli/asset.h"
#include "files/file.h"
#include "platform/clock.h"

#include <stdio.h>

enum { HEAP_BYTES = 64 << 20, MAX_LINE_BYTES = 500, PRINT_INSTRUCTIONS = 10000 };

/* Some ten seconds. */
static const int64_t budget = INT64_C(5000000000);

typedef struct {
    AsVm vm;
    uint64_t heap[HEAP_BYTES / sizeof(uint64_t)];
} Memory;

static void print(AsCall *call)
{
    Bytes text = as_text(call->vm, call->args[0]);
    int size = text.size < MAX_LINE_BYTES ? (int)text.size : MAX_LINE_BYTES;
    if (as_charge(call->vm, PRINT_INSTRUCTIONS)) {
        asset_say("script: %.*s", size, (const char *)text.data);
    }
}

static const AsBinding rows[] = {{"void print(const string &in)", print}};
static const AsTable table = {NULL, rows, COUNT_OF(rows)};
static const AsHost host = {.tables = &table, .table_count = 1};

static bool run(AsProgram *program, const char *path, Memory *memory, Error *error)
{
    const AsFunction *entry = as_find_function(program, 0, "void main()");
    if (!entry) {
        return error_fail(error, "%s: it has no 'void main()'", path);
    }
    AsVm *vm = &memory->vm;
    as_vm_open(vm, program, memory->heap, HEAP_BYTES, NULL, budget);
    return as_heap_init(program, memory->heap, HEAP_BYTES, error) &&
           as_start_module(vm, 0, error) && as_call(vm, entry, NULL, 0, NULL, error) &&
           as_run_destructors(vm, error);
}

static void print_figures(bool as_json, int64_t compile_ns, int64_t run_ns, int64_t instructions)
{
    double compile_ms = (double)compile_ns / NS_PER_MS;
    double run_ms = (double)run_ns / NS_PER_MS;
    if (as_json) {
        printf("{\"compile_ms\": %.3f, \"run_ms\": %.3f, \"instructions\": %lld}\n", compile_ms,
               run_ms, (long long)instructions);
    } else {
        printf("compile %9.3f ms\n", compile_ms);
        printf("run     %9.3f ms  %lld instructions\n", run_ms, (long long)instructions);
    }
}

bool bench_script(const char *path, bool as_json, Error *error)
{
    Arena arena = {0};
    AsSource source = {.name = path};
    Memory *memory = ARENA_NEW(&arena, Memory, 1);
    bool done = (memory || error_fail(error, "out of memory")) &&
                file_read(path, AS_MAX_SOURCE_BYTES, &arena, &source.text, error);
    int64_t start_ns = clock_thread_ns();
    AsProgram *program = done ? as_program_new(&host, error) : NULL;
    done = program && as_add_module(program, &source, error);
    int64_t compiled_ns = clock_thread_ns();
    done = done && run(program, path, memory, error);
    if (done) {
        print_figures(as_json, compiled_ns - start_ns, clock_thread_ns() - compiled_ns,
                      budget - as_budget(&memory->vm));
    }
    as_program_free(program);
    arena_free(&arena);
    return done;
}
