/* fixture.h: a small game for scripts to run in, with one of each kind of binding. */
#pragma once

#include "angelscript/angelscript.h"

enum { THING_COUNT = 4, FIXTURE_HEAP_BYTES = 4 << 20, FIXTURE_BUDGET = 50000000 };

typedef struct {
    float x;
    int32_t vars[3];
    AsValue behaviour; /* A function or an object, or else a number. */
} Thing;

typedef struct {
    AsProgram *program;
    uint32_t on_behave;
    Writer output; /* What scripts printed, and the mistakes that natives met. */
    Error error;
    AsVm vm;

    /* The state. */
    Thing things[THING_COUNT];
    uint64_t heap[FIXTURE_HEAP_BYTES / sizeof(uint64_t)];
} Fixture;

extern const AsHost fixture_host;

/* There is one at a time; this frees the last. It has no modules yet. */
Fixture *fixture_new(void);
void fixture_free(void);
/* As "test.as". */
bool fixture_add(Fixture *f, const char *source);
/* Makes the heap and initialises the globals. */
bool fixture_start(Fixture *f, size_t heap_size, int64_t budget);
/* Calls `void NAME()` of module 0. */
bool fixture_call(Fixture *f, const char *name);
/* Runs a thing's behaviour. */
bool fixture_behave(Fixture *f, uint32_t index);
/* What has been printed since the last time. It lasts until more is. */
const char *fixture_output(Fixture *f);
/* Does all that for `void main()` in a new fixture. Gives the output, and then any message. */
const char *fixture_run(const char *source);
