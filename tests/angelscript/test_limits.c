/* Mistakes and overruns: each names its line and cause, and the host can go on. */
#include "angelscript/fixture.h"
#include "support/test.h"

typedef struct {
    const char *source, *message;
} Mistake;

static void require_messages(const Mistake *mistakes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_contains(fixture_run(mistakes[i].source), mistakes[i].message);
    }
}

/* `start`, then `opening` that many times, `middle`, as many of `closing`, and `end`. */
static const char *nested(const char *start, const char *opening, const char *middle,
                          const char *closing, const char *end, int count)
{
    Writer out = {0};
    writer_printf(&out, "%s", start);
    for (int i = 0; i < count; i++) {
        writer_printf(&out, "%s", opening);
    }
    writer_printf(&out, "%s", middle);
    for (int i = 0; i < count; i++) {
        writer_printf(&out, "%s", closing);
    }
    writer_printf(&out, "%s", end);
    const char *source = arena_copy(test_arena(), out.data, out.size);
    writer_free(&out);
    return source;
}

TEST(a_refusal_gives_the_line_and_the_cause)
{
    static const Mistake mistakes[] = {
        {"\nint a\nint b;", "test.as:3: expected ',' or ';', but found 'int'"},
        {"void f() {\n if (true) {\n}", "test.as:3: expected '}' to close the block of line 1"},
        {"\nstring s = \"abc;\n", "test.as:2: this string does not end on its line"},
        {"\n#define A 1", "test.as:2: #define is not part of the language"},
        {"\xFF\xFEv", "test.as:1: the file is saved as UTF-16"},
        {"int a = 1;\x1b[2J", "test.as:1: the byte 0x1B has no meaning"},
        {"int a = 99999999999999999999;", "test.as:1: this number is too large"},
        {"void f() {\n\n x = 1; }", "test.as:3: 'x' is not declared"},
        {"\nFoo f;", "test.as:2: 'Foo' is not a type"},
        {"int a;\nfloat a;", "test.as:2: 'a' is declared twice"},
        {"void f(int a) {}\nvoid f(int b) {}", "test.as:2: f(int) is declared twice"},
        {"void f() {\nint a = 'x'; }", "test.as:2: string cannot be converted to int"},
        {"void f() {\nif (1) {} }", "test.as:2: int cannot be converted to bool"},
        {"void f() {\nprint(1, 2); }",
         "test.as:2: print(int, int) does not fit print(const string &in)"},
        {"void g(float) {} void g(double) {}\nvoid f() { g(1); }",
         "test.as:2: g(int) fits more than one"},
        {"const int a = 1;\nvoid f() { a++; }", "test.as:2: this is const"},
        {"\nint f(bool b) { if (b) return 1; }", "test.as:2: f can end without returning a value"},
        {"void f() {\nbreak; }", "test.as:2: there is no loop here for 'break'"},
        {"void f() { switch (1) { case 1:\ncase 1: } }",
         "test.as:2: this switch has two cases for 1"},
        {"class A { private int n; }\nint n = A().n;", "test.as:2: 'n' is private"},
        {"\nclass A : Behaver {}",
         "test.as:2: A lacks void onBehave(Thing@), which Behaver requires"},
        {"class A { int f() { return 1; } }\nclass B : A { float f() { return 2; } }",
         "test.as:2: B lacks int f(), which A requires"},
        {"class V { int x; } V get_v() { return V(); }\nvoid f() { v.x = 1; }",
         "test.as:2: this is not a variable"},
        {"class A : B {}\nclass B : A {}", "test.as:2: B inherits from itself"},
        {"abstract class A {}\nA a;", "test.as:2: A is abstract"},
        {"class A {\nvoid f() override {} }", "test.as:2: f() overrides nothing"},
        {"Behaver@ a, b;\nvoid f() { a = b; }",
         "test.as:2: Behaver cannot be copied; to set a handle"},
        {"\nenum E { A = B, B }", "is defined by itself"},
        {"int &f() {\nint n; return n; }", "test.as:2: only a global, a member or an element"},
        {"void f() { int n;\nThingFunction@ g = function(t) { n++; }; }",
         "test.as:2: 'n' is not declared"},
    };
    require_messages(mistakes, COUNT_OF(mistakes));
}

TEST(deep_nesting_is_refused_and_long_chains_are_not)
{
    enum { FAR_TOO_MANY = 20000 };
    static const char *const shapes[][5] = {
        {"int a = ", "(", "1", ")", ";"},          {"int a = ", "- ", "1", "", ";"},
        {"int b; int a = b", "", "", " + b", ";"}, {"string a = ''", "", "", ".substr(0)", ";"},
        {"void f() ", "{", "", "}", ""},           {"void f() {", "if (true) ", ";", "", "}"},
        {"", "array<", "int", ">", " a;"},         {"int", "[]", "", "", " a;"},
        {"int[] a = ", "{", "", "}", ";"},         {"", "namespace A {", "", "}", ""},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const char *const *s = shapes[i];
        assert_contains(fixture_run(nested(s[0], s[1], s[2], s[3], s[4], FAR_TOO_MANY)),
                        "test.as:1: this is nested more than");
    }
    assert_contains(fixture_run("int f(int n = f()) { return n; } int a = f();"),
                    "nested more than");
    assert_string_equal(
        fixture_run(nested("int n = 1; void main() { print('' + (0", "", "", " + n", ")); }", 900)),
        "900\n");
    assert_string_equal(fixture_run(nested("bool b; void main() {", "if (b) {} else ",
                                           "print('last');", "", "}", FAR_TOO_MANY)),
                        "last\n");
    assert_string_equal(
        fixture_run(nested("int[][] a = {", "{1, 2},", "{}", "",
                           "}; void main() { print('' + a.length); }", FAR_TOO_MANY)),
        "20001\n");
}

TEST(a_runaway_script_is_stopped_and_the_next_call_runs)
{
    static const char too_long[] = "test.as:2: the scripts ran too many instructions";
    static const char too_large[] = "test.as:2: the scripts' memory of 4096 KB is full";
    static const Mistake overruns[] = {
        {"\nvoid main() { while (true) {} }", too_long},
        {"\nvoid main() { for (;;) { try { main(); } catch {} } }", too_long},
        {"\nvoid main() { int[] a = {1, 2}; a.sort(function(x, y) { for (;;) {} }); }", too_long},
        {"\nclass A { ~A() { for (;;) {} } } void main() { A a; }", too_long},
        {"\nvoid main() { string s; s.resize(100000); for (;;) s.findFirst(s + 'x'); }", too_long},
        {"\nvoid main() { main(); }", "test.as:2: calls are nested more than 1000 deep"},
        {"\nclass A { A a; } void main() { A a; }",
         "test.as:2: calls are nested more than 1000 deep"},
        {"\nclass A { A[] a(1); } void main() { A a; }",
         "test.as:2: calls through the game or the add-ons"},
        {"\nvoid main() { int[] a(100000000); }", too_large},
        {"\nvoid main() { double[] a(uint(-1), 1); }", too_large},
        {"\nvoid main() { string s = 'x'; for (;;) s += s; }", too_large},
        {"\nvoid main() { formatInt(1, '', uint(-1)); }", too_large},
        {"\nclass A { A@ next; } void main() { A@ a; for (;;) { A b; @b.next = a; @a = b; } }",
         too_large},
        {"\nvoid main() { int n = -2147483647 - 1; n /= -1; }",
         "test.as:2: the quotient is too large"},
        {"\nvoid main() { float f; f = 1 / f; }", "test.as:2: division by zero"},
        {"int[] a(9); int &last() { return a[8]; }\nvoid main() { last() = 1; a.resize(1); last(); "
         "}",
         "test.as:1: index 8 is out of range, as the length is 1"},
    };
    for (size_t i = 0; i < COUNT_OF(overruns); i++) {
        Fixture *f = fixture_new();
        const char *source = nested(overruns[i].source, "", "", "",
                                    " void next() { int[] a(9999); print('on'); }", 0);
        REQUIRE_OK(fixture_add(f, source) && fixture_start(f, sizeof f->heap, FIXTURE_BUDGET / 2),
                   f->error);
        assert_false(fixture_call(f, "main") && as_run_destructors(&f->vm, &f->error));
        assert_contains(f->error.message, overruns[i].message);
        as_set_budget(&f->vm, FIXTURE_BUDGET);
        REQUIRE_OK(fixture_call(f, "next"), f->error);
        assert_string_equal(fixture_output(f), "on\n");
    }
}

TEST(garbage_and_cycles_are_collected_within_one_call)
{
    assert_string_equal(
        fixture_run("class A { A@ other; int[] load(200); }"
                    "void main() { A@ kept = A(); kept.load[7] = 5;"
                    "for (int i = 0; i < 50000; i++) { A a, b; @a.other = b; @b.other = a; }"
                    "print('' + kept.load[7]); }"),
        "5\n");
}

TEST(what_grows_step_by_step_is_not_copied_at_each_step)
{
    assert_string_equal(
        fixture_run("void main() { int[] a; string s;"
                    "for (int i = 0; i < 200000; i++) { a.insertLast(i); s += 'ab'; }"
                    "print(a.length + ' ' + s.length); }"),
        "200000 400000\n");
}
