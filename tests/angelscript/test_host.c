#include "angelscript/fixture.h"
#include "base/text.h"
#include "support/test.h"

#include <string.h>

#define EXPECT(source, output) assert_string_equal(fixture_run(source), output)

TEST(properties_of_an_index_type_are_read_assigned_and_changed)
{
    EXPECT(
        "void main() { Thing@ t = things[2]; t.x = 1; t.x += 0.5; t.x *= 2; t.x++;"
        "t.var[1] = 5; t.var[1] <<= 1; --t.var[1]; float y = things[1].x = 8;"
        "print(t.x + ' ' + t.var[1]++ + ' ' + t.var[1] + ' ' + t.id + ' ' + y + ' ' + (t + 1)); }",
        "4 9 10 2 8 3\n");
    EXPECT("int n; Thing@ next() { return things[n++]; }"
           "void main() { next().var[n++] += 3; print(n + ' ' + things[1].var[0]); }",
           "2 3\n");
    EXPECT("void main() {\nthings[0].id = 1; }", "test.as:2: 'id' is read-only");
    EXPECT("void main() { const Thing@ t = things[0]; t.x = 1; }",
           "test.as:1: set_x would change a const Thing");
    EXPECT("void main() { Thing@ t;\n\nt.x = 1; }", "test.as:3: a null handle was used");
    EXPECT("void main() {\nthings[9].x = 1; }", "test.as:2: there is no item 9");
}

TEST(natives_give_arrays_and_out_values)
{
    EXPECT(
        "void main() { things[3].x = 200; int whole; string unit; array<Thing@> all = allThings();"
        "all[3].split(whole, unit); all[3].split(things[0].x, void);"
        "print(all.length + ' ' + whole + unit + things[0].x + ' ' + all.findByRef(things[2])); }",
        "4 -56px-56 2\n");
}

TEST(a_change_to_a_value_is_stored_back)
{
    EXPECT(
        "void main() { Colour c(1, 2); Colour d = c; d.red += 4; array<Colour> a(2); a[1].green = "
        "9;"
        "Grid g; g.colour[1] = d; g.colour[1].green = 7; g.colour[1].red++;"
        "print('' + c.red + d.red + a[1].green + g.colour[1].red + g.colour[1].green + g[2, 0]); }",
        "159676\n");
}

TEST(host_objects_are_copied_by_assignment_and_shared_by_handle)
{
    EXPECT("void main() { Grid a; a.fill(3)[1, 1] += 2; Grid b = a; Grid@ h = a; h[0, 0] = 256 + 8;"
           "array<Grid> many(2); many[1] = a; dictionary d = {{'g', a}}; a.fill(0);"
           "print('' + b[0, 0] + b[1, 1] + many[1][0, 0] + cast<Grid>(d['g'])[0, 0] + h[1, 1]); }",
           "35880\n");
}

TEST(a_behaviour_takes_constants_functions_lambdas_delegates_and_objects)
{
    EXPECT(
        "class Bee : Behaver { int n; void onBehave(Thing@ t) { print('bee' + ++n); }"
        "  void sting(Thing@ t) { print('sting' + n); } }"
        "void walk(Thing@ t) { print('walk' + t.id); }"
        "void main() { Thing@ t = things[1]; t.behaviour = KIND::WALKER;"
        "  print('' + (t.behaviour == KIND::WALKER) + (t.behaviour != walk));"
        "  t.behaviour = walk; t.behave(); print('' + (t.behaviour == walk) + (walk == "
        "t.behaviour));"
        "  t.behaviour = function(it) { print('lambda' + it.id); }; t.behave();"
        "  t.behaviour = Bee(); t.behave(); things[2].behaviour = t.behaviour; things[2].behave();"
        "  Bee@ bee = cast<Bee>(cast<Behaver>(t.behaviour));"
        "  print('' + (cast<ThingFunction>(t.behaviour) is null));"
        "  t.behaviour = ThingFunction(bee.sting); t.behave(); t.behaviour = @walk; t.behave(); }",
        "truetrue\nwalk1\ntruetrue\nlambda1\nbee1\nbee2\ntrue\nsting2\nwalk1\n");
}

TEST(what_only_the_host_holds_survives_collection)
{
    EXPECT("class Bee : Behaver { string s = 'b' + 1; void onBehave(Thing@ t) { print(s); } }"
           "void set() { things[0].behaviour = Bee(); }"
           "void main() { set(); for (int i = 0; i < 100000; i++) { Bee b; b.s = '' + i; } "
           "things[0].behave(); }",
           "b1\n");
}

TEST(a_mistake_in_an_inner_call_ends_only_that_call)
{
    EXPECT("void bad(Thing@ t) {\nShared::divide(1, 0); }\n"
           "void main() { things[0].behaviour = bad; things[0].behave(); print('on'); }",
           "test.as:2: division by zero\non\n");
    assert_contains(
        fixture_run("void again(Thing@ t) { t.behave(); }"
                    "void main() { things[0].behaviour = again; things[0].behave(); }"),
        "test.as:1: calls through the game or the add-ons are nested more than 48 deep");
}

TEST(modules_have_their_own_names_and_share_the_prelude)
{
    static const char *const common = "shared interface Api { int version(); } shared enum Mood { "
                                      "SAD = 4 } int own = moduleID + 1;";
    char source[512];
    Fixture *f = fixture_new();
    text_format(source, sizeof source,
                "%s void main() { print(own + ' ' + Shared::counter + ' ' +"
                "cast<Api>(cast<Behaver>(things[0].behaviour)).version()); }",
                common);
    REQUIRE_OK(fixture_add(f, source), f->error);
    assert_false(fixture_add(f, "shared class Lost {} int own = 5; void main() { nonsense; }"));
    text_format(
        source, sizeof source,
        "%s shared interface Api { int version(); }"
        "class Impl : Behaver, Api { void onBehave(Thing@) {} int version() { return own + SAD; } }"
        "bool ready = setUp(); bool setUp() { Shared::counter++; things[0].behaviour = Impl(); "
        "return true; }",
        common);
    REQUIRE_OK(fixture_add(f, source), f->error);
    assert_null(as_find_function(f->program, 1, "void main()"));
    assert_null(as_find_function(f->program, 2, "void main()"));
    REQUIRE_OK(fixture_start(f, sizeof f->heap, FIXTURE_BUDGET), f->error);
    REQUIRE_OK(fixture_call(f, "main"), f->error);
    assert_string_equal(fixture_output(f), "1 11 7\n");
}

TEST(hooks_are_found_by_their_declarations)
{
    Fixture *f = fixture_new();
    REQUIRE_OK(
        fixture_add(f, "void on(Thing@ t) {} [SOLID] int on(string &in s, int8 n, float &out x) {"
                       "x = n; return s.length; }"),
        f->error);
    assert_null(as_find_function(f->program, 0, "void on()"));
    const AsFunction *hook =
        as_find_function(f->program, 0, "int on(const string &in, int8, float &out)");
    REQUIRE_OK(fixture_start(f, sizeof f->heap, FIXTURE_BUDGET), f->error);
    AsValue args[] = {as_new_string(&f->vm, "abc", 3), as_int(255), as_int(0)};
    AsValue result;
    REQUIRE_OK(as_call(&f->vm, hook, args, 3, &result, &f->error), f->error);
    assert_int_equal(result.i, 3);
    assert_true(args[2].f == -1);
    assert_false(as_call(&f->vm, hook, args, 2, &result, &f->error));
    assert_true(as_has_attribute(&f->vm, as_new_handle(&f->vm, hook), "SOLID"));
    assert_false(as_has_attribute(&f->vm, as_new_handle(&f->vm, hook), "LIQUID"));
}

static bool include(void *context, const char *name, Bytes *text, Error *error)
{
    writer_printf(context, "include %s\n", name);
    const char *source = "#include 'LIB.asc'\nint twice(int n) {\n return 2 * n + unfinished(); }";
    *text = (Bytes){(const uint8_t *)source, strlen(source)};
    return strcmp(name, "lib.asc") == 0 || error_fail(error, "no such file");
}

static void pragma(void *context, const char *word, const char *text)
{
    writer_printf(context, "%s=%s\n", word, text);
}

static void uses(void *context, const AsBinding *row, AsNative native, const char *file, int line)
{
    if (!native) {
        writer_printf(context, "%s:%d uses %s\n", file, line, row->declaration);
    }
}

TEST(includes_pragmas_and_unbound_rows_reach_the_host)
{
    Fixture *f = fixture_new();
    const char *text =
        "\xEF\xBB\xBF#pragma name \"A b\"\r\nnamespace N {\r\n#include \"lib.asc\"\r\n}\r\n"
        "#if EDITOR\nnonsense\n#endif\nvoid main() { print('' + twice(4)); }";
    AsSource source = {
        "test.as", {(const uint8_t *)text, strlen(text)}, &f->output, include, pragma, uses};
    REQUIRE_OK(as_add_module(f->program, &source, &f->error), f->error);
    assert_string_equal(
        fixture_output(f),
        "name=A b\ninclude lib.asc\nlib.asc:3 uses int unfinished(int a = moduleID)\n");
    source.text = (Bytes){(const uint8_t *)"\n#include 'x'", 13};
    assert_false(as_add_module(f->program, &source, &f->error));
    assert_string_equal(f->error.message, "test.as:2: x cannot be included: no such file");
    fixture_output(f);
    REQUIRE_OK(fixture_start(f, sizeof f->heap, FIXTURE_BUDGET) && fixture_call(f, "main"),
               f->error);
    assert_string_equal(fixture_output(f),
                        "lib.asc:3: int unfinished(int a = moduleID) does nothing\n8\n");
}
