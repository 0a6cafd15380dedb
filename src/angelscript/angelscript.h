/* angelscript.h: a compiler and interpreter for AngelScript, whose heap is plain bytes.
 *
 * A host describes itself in tables (AsHost) and compiles modules into an AsProgram, which does
 * not change afterwards and may be shared between threads. Everything that scripts change lives in
 * a heap: a region of the host's state, with no pointers in it. Between calls, a copy of its first
 * as_heap_used bytes is a snapshot. An AsVm runs a program on a heap and allocates nothing.
 *
 * docs/makers/angelscript.md describes the language, its limits, and how to bind a host.
 */
#pragma once

#include "base/error.h"
#include "base/writer.h"

enum {
    AS_MAX_CALL_DEPTH = 1000,
    AS_MAX_HOST_DEPTH = 48, /* Calls from C into scripts, one inside another. */
    AS_STACK_VALUES = 16384,
    AS_MAX_NESTING = 200,           /* Of brackets, blocks, types and includes. */
    AS_MAX_EXPRESSION_DEPTH = 1000, /* Also counts the links of a chain such as a + b + c. */
    AS_MAX_PARAMETERS = 32,
    AS_MAX_SOURCE_BYTES = 8 << 20, /* Of a module with its includes. */
    AS_MAX_PROGRAM_BYTES = 512 << 20,
    AS_MAX_HEAP_BYTES = 256 << 20,
    AS_PRELUDE = -1, /* Stands for a module number. */
};

typedef struct AsProgram AsProgram;
typedef struct AsFunction AsFunction;
typedef struct AsType AsType;
typedef struct AsVm AsVm;

/* ---- Values ---- */

/* Names an object in the heap; 0 is null. It stays the same through collections and saves. */
typedef uint32_t AsRef;

typedef union {
    uint64_t bits; /* uint64 */
    int64_t i64;
    double d;
    int32_t i;  /* bool, enums, int8, int16, int */
    uint32_t u; /* uint8, uint16, uint; an AS_INDEX handle, as its index plus one */
    float f;
    AsRef ref; /* Objects, arrays and function handles. */
    struct {
        AsRef ref;
        uint32_t number;
    } pair; /* An AS_VALUE that holds a reference. */
    uint8_t bytes[8];
} AsValue;

static inline AsValue as_uint(uint32_t number)
{
    return (AsValue){.bits = number};
}

static inline AsValue as_int(int32_t number)
{
    return as_uint((uint32_t)number);
}

static inline AsValue as_float(float number)
{
    AsValue value = {.f = number};
    return as_uint(value.u);
}

/* Toward zero. Out of range or NaN, it is INT32_MIN, as on x86. */
static inline int32_t as_truncate(double number)
{
    return number > -2147483649.0 && number < 2147483648.0 ? (int32_t)number : INT32_MIN;
}

/* ---- Describing a host ---- */

typedef struct AsBinding AsBinding;

typedef struct {
    AsVm *vm;
    void *host; /* As given to as_vm_open. */
    const AsBinding *binding;
    /* Never null, and of the right type. What a constructor or a method that is not const leaves
     * here becomes the AS_VALUE; a constructor of an AS_INDEX leaves the handle. */
    AsValue self;
    /* Handles are null or of the declared host type; other objects are never null. Assign to an
     * `&out` number, string or handle here, and fill in an `&out` object. */
    AsValue *args;
    AsValue result; /* Starts at zero. */
} AsCall;

typedef void (*AsNative)(AsCall *call);

/* One of:
 *     {"int hurt(int8 damage = 1)", hurt}      a function or method, `const` after it if it is
 *     {"float xPos", get, set}                 a property; `set` finds the value in args[0]
 *     {"int ammo[int]", get, set}              the index is args[0], and the value args[1]
 *     {"const int playerID", get}              one that scripts cannot assign
 *     {"Colour(uint8 grey) implicit", make}    a constructor; `implicit` makes it a conversion
 * A row that leaves a function out gets AsHost.unbound in its place. */
struct AsBinding {
    const char *declaration;
    AsNative call;
    AsNative set;
    size_t data; /* The host's own: an offset, say, so that one function serves many rows. */
};

typedef struct {
    const char *owner; /* A host type, a namespace, or NULL for the global one. */
    const AsBinding *rows;
    size_t count;
} AsTable;

typedef enum {
    /* Something in the host's own state. A handle is a number from 1 to `count`. */
    AS_INDEX,
    /* Bytes in the heap: `size` of them at first and at least. Assignment copies them, unless the
     * type has an opAssign of its own. A save may hold any bytes there, so check what they say. */
    AS_OBJECT,
    /* One AsValue, copied as a number is. */
    AS_VALUE,
} AsHostKind;

typedef struct {
    const char *name;
    AsHostKind kind;
    uint32_t count, size;
    /* How many AsValues at the start of an AS_OBJECT are objects or strings. For an AS_VALUE, 1
     * if it uses `pair.ref`. */
    uint32_t references;
} AsHostType;

typedef struct {
    const char *name;
    int32_t value;
} AsConstant;

typedef struct {
    const char *name; /* With its namespace: "WEAPON::Weapon". */
    const AsConstant *values;
    size_t count;
} AsEnum;

/* It and all that it points to must outlive the program. */
typedef struct {
    const AsHostType *types;
    size_t type_count;
    const AsEnum *enums;
    size_t enum_count;
    const AsTable *tables;
    size_t table_count;
    /* Source that every module and table sees: funcdefs, interfaces, constants, functions. Its
     * globals exist once. May be NULL, as may the rest. */
    const char *prelude;
    AsNative unbound;
    /* Calls as_mark on every AsRef that the host keeps. */
    void (*mark_roots)(AsVm *vm, void *host);
} AsHost;

/* ---- Compiling ---- */

typedef struct {
    const char *name;
    Bytes text;
    void *context;
    /* Gives the text of an #include, which must last until as_add_module returns. It is asked
     * once for each name, ignoring case. May be NULL, as may the rest. */
    bool (*include)(void *context, const char *name, Bytes *text, Error *error);
    /* For `#pragma require "a.j2a"`, the word is require and the text a.j2a. */
    void (*pragma)(void *context, const char *word, const char *text);
    /* Told of each place where the module uses a row; `native` is NULL where that is unbound. */
    void (*uses)(void *context, const AsBinding *row, AsNative native, const char *file, int line);
    /* The same for each value of one of the host's enums. */
    void (*uses_enum_value)(void *context, const char *type, const AsConstant *value,
                            const char *file, int line);
} AsSource;

AsProgram *as_program_new(const AsHost *host, Error *error);
void as_program_free(AsProgram *program);

/* Modules are numbered from 0 as they are added. One that fails, with "FILE:LINE: cause", keeps
 * its number and is empty. Add them all before a heap is made. */
bool as_add_module(AsProgram *program, const AsSource *source, Error *error);

/* These three parse their text, so they belong to loading. Each gives NULL or 0 for none. */
/* By a declaration such as "void onPlayer(Player@)". `const` and `&in` need not agree. */
const AsFunction *as_find_function(AsProgram *program, int module, const char *declaration);
/* A type of the host or the prelude, such as "array<uint8>". */
const AsType *as_find_type(AsProgram *program, const char *name);
/* A number for a method, such as "void onDraw(Thing@)", in whichever class has it. */
uint32_t as_find_selector(AsProgram *program, const char *declaration);

/* The module's first global function of that name, or NULL. */
const AsFunction *as_function_named(const AsProgram *program, int module, const char *name);
size_t as_parameter_count(const AsFunction *function);

/* ---- The heap: `size` bytes, aligned to 8 ---- */

bool as_heap_init(const AsProgram *program, void *heap, size_t size, Error *error);
/* Bytes past this many mean nothing. A zeroed region, which is no heap, gives 0. */
size_t as_heap_used(const void *heap);
/* Appends the heap, with the names of the types, members, globals and functions in it. */
void as_heap_store(const AsProgram *program, const void *heap, Writer *out);
/* Takes any bytes. What the same program stored comes back exactly. On failure the region holds
 * no heap. */
bool as_heap_load(const AsProgram *program, void *heap, size_t size, Bytes stored, Error *error);

/* ---- Running ---- */

typedef struct AsInstruction AsInstruction;

typedef struct {
    const AsFunction *function;
    const AsInstruction *next;
    AsValue *registers;
} AsFrame;

/* Working memory, about 150 KB, which carries nothing from one call to the next but the budget.
 * The members are private. */
struct AsVm {
    const AsProgram *program;
    void *host;
    uint8_t *heap;
    uint32_t heap_size;
    AsRef unscanned; /* While collecting: the head of a list of marked objects. */
    int64_t budget;
    int host_depth;
    bool failed;
    Error error;
    AsFrame *frame;   /* The innermost script function; frames[0] stands for none. */
    AsValue *top;     /* Where a call from C puts its arguments. */
    AsValue *cleared; /* The stack from here on still holds what earlier calls left. */
    const AsFunction *native;
    AsFrame frames[AS_MAX_CALL_DEPTH + 1];
    AsValue stack[AS_STACK_VALUES];
};

/* Takes a few stores, so do it each tick. `budget` is how many instructions all calls together
 * may run from now on. */
void as_vm_open(AsVm *vm, const AsProgram *program, void *heap, size_t size, void *host,
                int64_t budget);
int64_t as_budget(const AsVm *vm);
void as_set_budget(AsVm *vm, int64_t budget);

/* The calls below may be made from a native too. A mistake in the script ends that call alone,
 * with "FILE:LINE: cause". Any of them may collect garbage: that moves the bytes of all objects,
 * and frees those that no script, no running native's arguments and no mark_roots reach. */

/* Initialises a module's globals. Start AS_PRELUDE first. */
bool as_start_module(AsVm *vm, int module, Error *error);
/* `args` has `count` values, which must be no fewer than the function takes; the rest are ignored,
 * and those for `&out` parameters are written. `result` may be NULL. */
bool as_call(AsVm *vm, const AsFunction *function, AsValue *args, size_t count, AsValue *result,
             Error *error);
/* Calls a function handle or delegate. */
bool as_call_handle(AsVm *vm, AsRef handle, AsValue *args, size_t count, AsValue *result,
                    Error *error);
bool as_call_method(AsVm *vm, AsRef object, uint32_t selector, AsValue *args, size_t count,
                    AsValue *result, Error *error);
/* Runs the destructors of objects that nothing reaches. Call it as each tick ends. */
bool as_run_destructors(AsVm *vm, Error *error);

/* ---- For natives, and the host between calls. Any AsRef or string is safe to pass. ---- */

/* Raises an exception in the script once the native returns. */
void as_raise(AsVm *vm, const char *format, ...) PRINTF_LIKE(2);
/* Takes work from the budget: one for an element or pixel, say. False, having raised, if spent. */
bool as_charge(AsVm *vm, uint64_t instructions);
/* The module and place of the innermost running script, outside the prelude. */
int as_current_module(const AsVm *vm);
void as_current_line(const AsVm *vm, const char **file, int *line);
/* Only from mark_roots. */
void as_mark(AsVm *vm, AsRef object);
/* Keeps a new object from collection until this native returns. */
void as_pin(AsVm *vm, AsRef object);

/* A string's bytes, with no zero after them. They stay put until a script runs. */
Bytes as_text(const AsVm *vm, AsValue string);
/* These raise, and give "", 0 or false, when the heap or the budget is spent. */
AsValue as_new_string(AsVm *vm, const void *text, size_t size);
/* A zeroed AS_OBJECT, or an empty array. */
AsRef as_new_object(AsVm *vm, const AsType *type);
AsRef as_new_handle(AsVm *vm, const AsFunction *function);
/* Of an AS_OBJECT. New bytes are zero, and the object may move. */
bool as_resize(AsVm *vm, AsRef object, size_t size);
/* Of an array of numbers, strings, values or handles. */
bool as_array_append(AsVm *vm, AsRef array, AsValue element);

/* The declared type of the running native's result, for as_new_object. */
const AsType *as_result_type(const AsCall *call);
/* NULL for null, and for a number that names no object. */
const AsType *as_type_of(const AsVm *vm, AsRef object);
/* Whether it is of that type, derives from it, or is a function that fits that funcdef. */
bool as_is_a(const AsVm *vm, AsRef object, const AsType *type);
bool as_has_method(const AsVm *vm, AsRef object, uint32_t selector);
/* Whether two function handles are the same, as `is` sees them. */
bool as_same_function(const AsVm *vm, AsRef a, AsRef b);
/* Whether the function behind a handle has `[word]` before it. */
bool as_has_attribute(const AsVm *vm, AsRef handle, const char *word);
/* An object's bytes, aligned to 8, and how many. They stay put until a script runs. */
void *as_data(const AsVm *vm, AsRef object);
size_t as_size(const AsVm *vm, AsRef object);
uint32_t as_array_length(const AsVm *vm, AsRef array);
/* Zero past the end. An AS_INDEX handle found here has not been checked against its count. */
AsValue as_array_get(const AsVm *vm, AsRef array, uint32_t index);
/* The result of a native that returns `uint8 &` or `bool &`. If that is const, give the value. */
AsValue as_byte_reference(AsRef object, uint32_t offset);
