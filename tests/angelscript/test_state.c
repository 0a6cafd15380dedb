#include "angelscript/fixture.h"
#include "support/test.h"

#include <string.h>

enum { HEAP_BYTES = 1 << 20 };

static const char *world_source(void)
{
    Bytes text = test_read(test_source_path("tests/angelscript/world.as"));
    return arena_copy(test_arena(), text.data, text.size);
}

static Fixture *open_world(const char *source)
{
    Fixture *f = fixture_new();
    REQUIRE_OK(fixture_add(f, source) && fixture_start(f, HEAP_BYTES, FIXTURE_BUDGET), f->error);
    return f;
}

/* Gives what those ticks print. The working memory is spoilt before each, as it carries nothing. */
static const char *play(Fixture *f, int ticks, int junk)
{
    for (int i = 0; i < ticks; i++) {
        for (size_t k = 0; k < 256; k++) {
            f->vm.stack[k] = as_uint((uint32_t)junk + (uint32_t)k);
        }
        as_vm_open(&f->vm, f->program, f->heap, HEAP_BYTES, f, FIXTURE_BUDGET);
        REQUIRE_OK(fixture_call(f, "main") && as_run_destructors(&f->vm, &f->error), f->error);
    }
    return arena_copy_text(test_arena(), fixture_output(f));
}

typedef struct {
    Thing things[THING_COUNT];
    Bytes heap;
} Snapshot;

static Snapshot snapshot(const Fixture *f)
{
    size_t size = as_heap_used(f->heap);
    Snapshot taken = {.heap = {arena_copy(test_arena(), f->heap, size), size}};
    memcpy(taken.things, f->things, sizeof f->things);
    return taken;
}

static void require_heap(const Fixture *f, Bytes heap)
{
    assert_int_equal(as_heap_used(f->heap), heap.size);
    assert_memory_equal(f->heap, heap.data, heap.size);
}

static Bytes store(const Fixture *f)
{
    Writer out = {0};
    as_heap_store(f->program, f->heap, &out);
    Bytes stored = {arena_copy(test_arena(), out.data, out.size), out.size};
    writer_free(&out);
    return stored;
}

TEST(a_copy_of_the_used_part_is_a_snapshot)
{
    Fixture *f = open_world(world_source());
    for (int round = 0; round < 10; round++) {
        Snapshot before = snapshot(f);
        const char *first = play(f, 37, 0);
        Snapshot after = snapshot(f);
        memset(f->heap, 0xA5, HEAP_BYTES);
        memcpy(f->heap, before.heap.data, before.heap.size);
        memcpy(f->things, before.things, sizeof f->things);
        assert_string_equal(play(f, 37, 5), first);
        require_heap(f, after.heap);
    }
    assert_in_range(as_heap_used(f->heap), 1, 100 * KIB);
}

TEST(a_stored_heap_comes_back_exactly)
{
    Fixture *f = open_world(world_source());
    for (int round = 0; round < 20; round++) {
        play(f, 11, 0);
        Snapshot before = snapshot(f);
        Bytes stored = store(f);
        memset(f->heap, 0xA5, HEAP_BYTES);
        REQUIRE_OK(as_heap_load(f->program, f->heap, HEAP_BYTES, stored, &f->error), f->error);
        require_heap(f, before.heap);
    }
}

static const char *replaced(const char *text, const char *old, const char *new_text)
{
    const char *at = strstr(text, old);
    assert_non_null(at);
    Writer out = {0};
    writer_printf(&out, "%.*s%s%s", (int)(at - text), text, new_text, at + strlen(old));
    const char *result = arena_copy(test_arena(), out.data, out.size);
    writer_free(&out);
    return result;
}

TEST(a_save_goes_by_names_and_not_by_the_compilers_numbers)
{
    Fixture *f = open_world(world_source());
    play(f, 50, 0);
    Snapshot saved = snapshot(f);
    Bytes stored = store(f);
    const char *expected = play(f, 50, 0);

    const char *source =
        replaced(world_source(), "funcdef int",
                 "class Early { array<double> a; string s() { return 'new'; } } funcdef int");
    source = replaced(source, "int life;\n    float heat = 1.5f;", "float heat = 1.5f; int life;");
    source =
        replaced(source, "int tick, gone;", "int gone; string more() { return 'zz'; } int tick;");
    source = replaced(source, "rows = {{\"a\", \"b\"}", "rows = {{\"b\", \"a\"}");
    f = open_world(source);
    REQUIRE_OK(as_heap_load(f->program, f->heap, HEAP_BYTES, stored, &f->error), f->error);
    memcpy(f->things, saved.things, sizeof f->things);
    assert_string_equal(play(f, 50, 0), expected);

    f = open_world(replaced(world_source(), "float heat", "double heat"));
    assert_false(as_heap_load(f->program, f->heap, HEAP_BYTES, stored, &f->error));
    assert_string_equal(f->error.message, "it was saved with other scripts: they differ in 'heat'");
    assert_int_equal(as_heap_used(f->heap), 0);
}

TEST(a_cut_save_or_one_too_large_is_refused)
{
    Fixture *f = open_world(world_source());
    play(f, 5, 0);
    Bytes stored = store(f);
    for (size_t size = 0; size < stored.size; size += 7) {
        assert_false(
            as_heap_load(f->program, f->heap, HEAP_BYTES, (Bytes){stored.data, size}, &f->error));
    }
    assert_false(as_heap_load(f->program, f->heap, KIB, stored, &f->error));
    assert_string_equal(f->error.message, "the scripts' memory is larger than 1 KB");
    REQUIRE_OK(as_heap_load(f->program, f->heap, HEAP_BYTES, store(f), &f->error), f->error);
}
