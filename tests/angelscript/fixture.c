#include "angelscript/fixture.h"

#include <assert.h>
#include <string.h>

enum { GRID_SIDE = 4 };

static Fixture fixture;

static Thing *thing_of(const AsCall *call)
{
    return &((Fixture *)call->host)->things[call->self.u - 1];
}

static void print(AsCall *call)
{
    Bytes text = as_text(call->vm, call->args[0]);
    Writer *output = &((Fixture *)call->host)->output;
    if (as_charge(call->vm, text.size)) {
        writer_put(output, text.data, text.size);
        writer_u8(output, '\n');
    }
}

static void report_unbound(AsCall *call)
{
    const char *file = NULL;
    int line = 0;
    as_current_line(call->vm, &file, &line);
    writer_printf(&((Fixture *)call->host)->output, "%s:%d: %s does nothing\n", file, line,
                  call->binding->declaration);
}

static bool check_index(AsCall *call, uint32_t index, uint32_t count)
{
    if (index >= count) {
        as_raise(call->vm, "there is no item %u", (unsigned)index);
    }
    return index < count;
}

/* ---- Thing, which is an index ---- */

static void get_thing(AsCall *call)
{
    if (check_index(call, call->args[0].u, THING_COUNT)) {
        call->result.u = call->args[0].u + 1;
    }
}

static void get_x(AsCall *call)
{
    call->result.f = thing_of(call)->x;
}

static void set_x(AsCall *call)
{
    thing_of(call)->x = call->args[0].f;
}

static void get_id(AsCall *call)
{
    call->result.u = call->self.u - 1;
}

static void get_var(AsCall *call)
{
    if (check_index(call, call->args[0].u, 3)) {
        call->result.i = thing_of(call)->vars[call->args[0].u];
    }
}

static void set_var(AsCall *call)
{
    if (check_index(call, call->args[0].u, 3)) {
        thing_of(call)->vars[call->args[0].u] = call->args[1].i;
    }
}

static void get_behaviour(AsCall *call)
{
    call->result = thing_of(call)->behaviour;
}

static void set_behaviour(AsCall *call)
{
    thing_of(call)->behaviour = call->args[0];
}

static void behave(AsCall *call)
{
    Fixture *f = call->host;
    if (!fixture_behave(f, call->self.u - 1)) {
        writer_printf(&f->output, "%s\n", f->error.message);
    }
}

static void split_x(AsCall *call)
{
    call->args[0].i = as_truncate(thing_of(call)->x);
    call->args[1] = as_new_string(call->vm, "px", 2);
}

static void all_things(AsCall *call)
{
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    for (uint32_t i = 0; i < THING_COUNT; i++) {
        as_array_append(call->vm, call->result.ref, as_uint(i + 1));
    }
}

/* ---- Behaviour and Colour, which are values ---- */

static void behaviour_of_number(AsCall *call)
{
    call->self.pair.number = call->args[0].u;
}

static void behaviour_of_object(AsCall *call)
{
    call->self.pair.ref = call->args[0].ref;
}

static void behaviours_equal(AsCall *call)
{
    call->result.u = call->self.pair.number == call->args[0].pair.number &&
                     as_same_function(call->vm, call->self.ref, call->args[0].ref);
}

static void behaviour_cast(AsCall *call)
{
    if (as_is_a(call->vm, call->self.ref, as_result_type(call))) {
        call->result.ref = call->self.ref;
    }
}

static void get_channel(AsCall *call)
{
    call->result.u = call->self.bytes[call->binding->data];
}

static void set_channel(AsCall *call)
{
    call->self.bytes[call->binding->data] = call->args[0].bytes[0];
}

static void make_colour(AsCall *call)
{
    call->self.bytes[0] = call->args[0].bytes[0];
    call->self.bytes[1] = call->args[1].bytes[0];
}

/* ---- Grid, whose bytes are in the heap ---- */

static void grid_cell(AsCall *call)
{
    if (check_index(call, call->args[0].u, GRID_SIDE) &&
        check_index(call, call->args[1].u, GRID_SIDE)) {
        call->result =
            as_byte_reference(call->self.ref, call->args[1].u * GRID_SIDE + call->args[0].u);
    }
}

static void get_colour(AsCall *call)
{
    if (check_index(call, call->args[0].u, GRID_SIDE)) {
        memcpy(call->result.bytes, (uint16_t *)as_data(call->vm, call->self.ref) + call->args[0].u,
               2);
    }
}

static void set_colour(AsCall *call)
{
    if (check_index(call, call->args[0].u, GRID_SIDE)) {
        memcpy((uint16_t *)as_data(call->vm, call->self.ref) + call->args[0].u, call->args[1].bytes,
               2);
    }
}

static void grid_fill(AsCall *call)
{
    memset(as_data(call->vm, call->self.ref), call->args[0].i, (size_t)GRID_SIDE * GRID_SIDE);
}

static void get_module(AsCall *call)
{
    call->result.i = as_current_module(call->vm);
}

static void mark_behaviours(AsVm *vm, void *host)
{
    for (int i = 0; i < THING_COUNT; i++) {
        as_mark(vm, ((Fixture *)host)->things[i].behaviour.ref);
    }
}

static const AsHostType types[] = {
    {"Thing", AS_INDEX, .count = THING_COUNT},
    {"Behaviour", AS_VALUE, .references = 1},
    {"Colour", AS_VALUE},
    {"Grid", AS_OBJECT, .size = GRID_SIDE * GRID_SIDE},
};
static const AsConstant kinds[] = {{"IDLE", 0}, {"WALKER", 7}};
static const AsEnum enums[] = {{"KIND::Kind", kinds, COUNT_OF(kinds)}};
static const AsBinding globals[] = {
    {"void print(const string &in)", print},    {"Thing@ things[int]", get_thing},
    {"array<Thing@>@ allThings()", all_things}, {"const int moduleID", get_module},
    {"int unfinished(int a = moduleID)"},
};
static const AsBinding thing_rows[] = {
    {"float x", get_x, set_x},
    {"const uint8 id", get_id},
    {"uint opImplConv() const", get_id},
    {"int var[int]", get_var, set_var},
    {"Behaviour behaviour", get_behaviour, set_behaviour},
    {"void behave()", behave},
    {"void split(int8 &out whole, string &out unit) const", split_x},
};
static const AsBinding behaviour_rows[] = {
    {"Behaviour(KIND::Kind kind = KIND::IDLE) implicit", behaviour_of_number},
    {"Behaviour(ThingFunction@) implicit", behaviour_of_object},
    {"Behaviour(Behaver@) implicit", behaviour_of_object},
    {"bool opEquals(const Behaviour &in) const", behaviours_equal},
    {"Behaver@ opCast() const", behaviour_cast},
    {"ThingFunction@ opCast() const", behaviour_cast},
};
static const AsBinding colour_rows[] = {
    {"Colour(uint8 red = 0, uint8 green = 0)", make_colour},
    {"uint8 red", get_channel, set_channel, 0},
    {"uint8 green", get_channel, set_channel, 1},
};
static const AsBinding grid_rows[] = {
    {"uint8 &opIndex(uint x, uint y)", grid_cell},
    {"Colour colour[uint]", get_colour, set_colour},
    {"Grid &fill(uint8 value)", grid_fill},
};
static const AsTable tables[] = {
    {NULL, globals, COUNT_OF(globals)},
    {"Thing", thing_rows, COUNT_OF(thing_rows)},
    {"Behaviour", behaviour_rows, COUNT_OF(behaviour_rows)},
    {"Colour", colour_rows, COUNT_OF(colour_rows)},
    {"Grid", grid_rows, COUNT_OF(grid_rows)},
};

const AsHost fixture_host = {
    .types = types,
    .type_count = COUNT_OF(types),
    .enums = enums,
    .enum_count = COUNT_OF(enums),
    .tables = tables,
    .table_count = COUNT_OF(tables),
    .prelude = "funcdef void ThingFunction(Thing@);\n"
               "interface Behaver { void onBehave(Thing@); }\n"
               "namespace Shared { int counter = 10; int divide(int a, int b) { return a / b; } }",
    .unbound = report_unbound,
    .mark_roots = mark_behaviours,
};

/* ---- Using it ---- */

void fixture_free(void)
{
    as_program_free(fixture.program);
    writer_free(&fixture.output);
    fixture.program = NULL;
}

Fixture *fixture_new(void)
{
    fixture_free();
    memset(fixture.things, 0, sizeof fixture.things);
    fixture.program = as_program_new(&fixture_host, &fixture.error);
    assert(fixture.program);
    fixture.on_behave = as_find_selector(fixture.program, "void onBehave(Thing@)");
    return &fixture;
}

bool fixture_add(Fixture *f, const char *source)
{
    AsSource module = {"test.as", {(const uint8_t *)source, strlen(source)}};
    return as_add_module(f->program, &module, &f->error);
}

bool fixture_start(Fixture *f, size_t heap_size, int64_t budget)
{
    as_vm_open(&f->vm, f->program, f->heap, heap_size, f, budget);
    bool started = as_heap_init(f->program, f->heap, heap_size, &f->error);
    for (int module = AS_PRELUDE; started && module < 4; module++) {
        started = as_start_module(&f->vm, module, &f->error);
    }
    return started;
}

bool fixture_call(Fixture *f, const char *name)
{
    return as_call(&f->vm, as_function_named(f->program, 0, name), NULL, 0, NULL, &f->error);
}

bool fixture_behave(Fixture *f, uint32_t index)
{
    AsValue thing = as_uint(index + 1);
    AsRef behaviour = f->things[index].behaviour.ref;
    if (as_has_method(&f->vm, behaviour, f->on_behave)) {
        return as_call_method(&f->vm, behaviour, f->on_behave, &thing, 1, NULL, &f->error);
    }
    return behaviour == 0 || as_call_handle(&f->vm, behaviour, &thing, 1, NULL, &f->error);
}

const char *fixture_output(Fixture *f)
{
    writer_u8(&f->output, 0);
    f->output.size = 0;
    return (const char *)f->output.data;
}

const char *fixture_run(const char *source)
{
    Fixture *f = fixture_new();
    if (!fixture_add(f, source) || !fixture_start(f, sizeof f->heap, FIXTURE_BUDGET) ||
        !fixture_call(f, "main") || !as_run_destructors(&f->vm, &f->error)) {
        writer_printf(&f->output, "%s", f->error.message);
    }
    return fixture_output(f);
}
