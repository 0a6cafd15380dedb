/* AngelScript: source for the compiler, and stored heaps. What is taken is then run. */
#include "angelscript/fixture.h"
#include "harness.h"

#include <string.h>

enum { HEAP_BYTES = 128 * 1024, BUDGET = 30000 };

static const char host_script[] =
    "class Bee : Behaver { Grid g; void onBehave(Thing@ t) { g[t.id, 1]++; g.colour[1].red += 2; } "
    "}\n"
    "shared enum Mood { SAD } mixin class M { int n; } typedef float real;\n"
    "void main() { Thing@ t = things[1]; t.x *= 2; t.var[1]++; t.behaviour = Bee(); t.behave();\n"
    "  t.behaviour = function(it) { it.split(it.x, void); }; t.behave(); array<Colour> c(2);\n"
    "  print('' + (t.behaviour == KIND::WALKER) + allThings()[2].id + Shared::divide(4, 2)); }\n";

/* Whatever a heap has been through, it must store and load unchanged. */
static void run_and_reload(Fixture *f)
{
    static uint64_t copy[HEAP_BYTES / sizeof(uint64_t)];
    for (int tick = 0; tick < 3; tick++) {
        as_vm_open(&f->vm, f->program, f->heap, HEAP_BYTES, f, BUDGET);
        fixture_call(f, "main");
        as_run_destructors(&f->vm, &f->error);
    }
    fixture_output(f);
    Writer stored = {0};
    as_heap_store(f->program, f->heap, &stored);
    REQUIRE_OK(as_heap_load(f->program, copy, HEAP_BYTES, writer_bytes(&stored), &f->error),
               f->error);
    REQUIRE(as_heap_used(copy) == as_heap_used(f->heap), "the heap changed its size");
    writer_free(&stored);
}

static bool use_as_source(const char *path, const void *unused)
{
    (void)unused;
    Fixture *f = fixture_new();
    if (!as_add_module(f->program, &(AsSource){"fuzz.as", test_read(path)}, &f->error)) {
        return false;
    }
    if (fixture_start(f, HEAP_BYTES, BUDGET)) {
        run_and_reload(f);
    }
    return true;
}

static bool use_as_heap(const char *path, const void *context)
{
    Fixture *f = (Fixture *)context;
    for (uint32_t i = 0; i < THING_COUNT; i++) {
        f->things[i] = (Thing){.behaviour = as_uint(20 + 9 * i)};
    }
    if (!as_heap_load(f->program, f->heap, HEAP_BYTES, test_read(path), &f->error) ||
        as_heap_used(f->heap) == 0) {
        return false;
    }
    run_and_reload(f);
    return true;
}

void prepare_scripts(void)
{
    static const char *const sources[] = {
        "tests/angelscript/programs/classes.as",   "tests/angelscript/programs/containers.as",
        "tests/angelscript/programs/functions.as", "tests/angelscript/programs/operators.as",
        "tests/angelscript/programs/text.as",      "tests/angelscript/world.as",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Bytes text = test_read(test_source_path(sources[i]));
        harness_target(test_temp_file(strrchr(sources[i], '/') + 1, text.data, text.size),
                       use_as_source, NULL);
    }
    harness_target(test_temp_file("host.as", host_script, strlen(host_script)), use_as_source,
                   NULL);
}

void prepare_heaps(void)
{
    static const char *const names[] = {"new.heap", "young.heap", "collected.heap"};
    static const int ticks[] = {0, 2, 12};
    Fixture *f = fixture_new();
    AsSource world = {"world.as", test_read(test_source_path("tests/angelscript/world.as"))};
    REQUIRE_OK(as_add_module(f->program, &world, &f->error) &&
                   fixture_start(f, HEAP_BYTES, FIXTURE_BUDGET),
               f->error);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int tick = 0; tick < ticks[i]; tick++) {
            REQUIRE_OK(fixture_call(f, "main"), f->error);
        }
        Writer stored = {0};
        as_heap_store(f->program, f->heap, &stored);
        harness_target(test_temp_file(names[i], stored.data, stored.size), use_as_heap, f);
        writer_free(&stored);
    }
}
