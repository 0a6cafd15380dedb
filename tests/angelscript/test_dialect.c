/* Where docs/makers/angelscript.md says that we differ from the library, which therefore cannot
 * check it. */
#include "angelscript/fixture.h"
#include "angelscript/vm/numbers.h"
#include "support/test.h"

#define EXPECT(source, output) assert_string_equal(fixture_run(source), output)

TEST(length_is_a_method_and_a_property)
{
    EXPECT("void main() { int[] a = {1, 2}; string s = 'abc'; a.length += 2; s.length = 2;"
           "print(a.length + s + a.length() + s.length + s.length()); }",
           "4ab422\n");
}

TEST(the_arms_of_a_conditional_may_differ_in_type)
{
    EXPECT("void main() { bool no = false; uint8 small = 200; int n = 3; float f = 0.5f;"
           "print((no ? small : -1) + ' ' + (no ? n : f) + ' ' + (!no ? n : 1.5) / 2); }",
           "-1 0.5 1.5\n");
}

TEST(what_the_library_leaves_open_is_fixed)
{
    EXPECT("void main() { for (int i = 0; i < 2; i++) { int n; float f; print('' + n + f); n = 7; "
           "f = 1; } }",
           "00\n00\n");
    EXPECT("void main() { dictionary d = {{'b', 1}, {'B', 1}, {'ab', 1}, {'a', 1}}; "
           "print(join(d.getKeys(), ' ')); }",
           "B a ab b\n");
    EXPECT("void main() { int[] a = {21, 12, 23, 14, 25}; a.sort(function(x, y) { return x / 10 < "
           "y / 10; });"
           "print('' + a[0] + a[1] + a[2] + a[3] + a[4]); }",
           "1214212325\n");
    EXPECT("void main() { float big = 1e30f; float nan = big * big - big * big;"
           "print(nan + ' ' + -nan + ' ' + formatUInt(fpToIEEE(-nan), 'H') + ' ' + int(nan) + ' ' "
           "+ int64(big)); }",
           "nan nan 7FC00000 -2147483648 -9223372036854775808\n");
}

TEST(destructors_run_when_the_host_asks)
{
    EXPECT("class A { ~A() { print('A'); } } class B : A { B@ self; ~B() { print('B'); } } A kept;"
           "void main() { { B b; @b.self = b; } print('end'); }",
           "end\nB\nA\n");
}

TEST(harmless_forms_that_the_library_refuses_are_taken)
{
    EXPECT("class P { int n; string[] tags; P(int v) { n = v; } int size { get { return n; } set { "
           "n = value; } } }"
           "int first() { while (true) { return 1; } }"
           "void main() { P p = P(4); p.size++; p.tags.insertLast('t'); dictionary d = {{'p', p}}; "
           "p.tags[0] = 'u';"
           "P@ h = cast<P>(d['p']); print(h.n + h.tags[0]); h = null;"
           "switch (first()) { default: print('no'); case 1: int n = 2; print('' + n + (h is "
           "null)); } }",
           "5t\n2true\n");
}

/* The C library is the reference here; its last places may differ, and ours may not. */
TEST(our_mathematics_is_right_to_a_float_and_pinned)
{
    uint32_t digest = 0;
    for (int i = -20000; i <= 20000; i++) {
        double x = (float)(i * (i % 7 == 0 ? 37.7 : 0.00113));
        double y = (float)(fabs(x) + 0.001);
        const double pairs[][2] = {
            {as_sin(x), sin(x)},
            {as_cos(x * 1024), cos(x * 1024)},
            {as_atan2(x, 1 - y), atan2(x, 1 - y)},
            {as_log(y), log(y)},
            {as_exp(fmod(x, 80)), exp(fmod(x, 80))},
            {as_pow(y, fmod(x, 5)), pow(y, fmod(x, 5))},
        };
        for (size_t k = 0; k < COUNT_OF(pairs); k++) {
            REQUIRE(fabs(pairs[k][0] - pairs[k][1]) <= 1e-9 * fabs(pairs[k][1]),
                    "function %zu of %a", k, x);
            digest = digest * 31 + as_float((float)pairs[k][0]).u;
        }
    }
    assert_int_equal(digest, 0x5C4B5B3B);
}
