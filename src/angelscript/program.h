/* program.h: what the compiler makes and the interpreter runs. Private to the language. */
#pragma once

#include "angelscript/angelscript.h"
#include "base/arena.h"

/* An array that grows inside the program's arena; see AS_APPEND. */
#define AS_LIST(Item)                                                                              \
    struct {                                                                                       \
        Item *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

typedef struct AsNode AsNode;
typedef struct AsNamespace AsNamespace;
typedef struct AsSymbol AsSymbol;
typedef struct AsName AsName;

typedef struct {
    const char *file;
    int line;
} AsPosition;

typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_INT8,
    TYPE_INT16,
    TYPE_INT,
    TYPE_INT64,
    TYPE_UINT8,
    TYPE_UINT16,
    TYPE_UINT,
    TYPE_UINT64,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_STRING,
    TYPE_NULL,
    TYPE_ANY,     /* The add-ons' `?`. Its type's number follows the last argument. */
    TYPE_PENDING, /* A list, lambda or function name, until it is known what is wanted. */
    /* Up to here there is one type of each kind, whose number is the kind. */
    TYPE_ENUM,
    TYPE_HOST_VALUE,
    /* From here on, types have handles. */
    TYPE_HOST_INDEX,
    /* From here on, they live in the heap. */
    TYPE_HOST_OBJECT,
    TYPE_ARRAY,
    TYPE_CLASS,
    TYPE_INTERFACE,
    TYPE_FUNCDEF,
} AsTypeKind;

/* The types that every program has next. The first three exist only as objects in the heap. */
enum {
    TYPE_ID_GLOBALS = TYPE_ENUM,
    TYPE_ID_TEXT,
    TYPE_ID_FUNCTION,
    TYPE_ID_DICTIONARY,
    TYPE_ID_DICTIONARY_VALUE,
    TYPE_ID_LIMIT = 0xFFFF,
    TYPE_ID_HANDLE = 0x10000, /* Added to the number that goes with a `?`. */
};

/* A type as a declaration uses it. */
typedef struct {
    AsType *type;
    bool is_handle;
    bool is_const;        /* The value, or what a handle names. */
    bool is_const_handle; /* The handle itself. */
} AsTypeUse;

/* What an AsValue in an object means to the collector and to saves. */
typedef enum { SLOT_PLAIN, SLOT_REFERENCE, SLOT_TYPE, SLOT_FUNCTION } AsSlotKind;

/* How a value lies in memory. Members and globals are always FORMAT_64. */
typedef enum { FORMAT_64, FORMAT_32, FORMAT_U16, FORMAT_I16, FORMAT_U8, FORMAT_I8 } AsFormat;

typedef enum { ACCESS_PUBLIC, ACCESS_PROTECTED, ACCESS_PRIVATE } AsAccess;
typedef enum { UNRESOLVED, RESOLVING, RESOLVED } AsProgress;

/* A global or a member. */
typedef struct AsVariable {
    const char *name; /* A global's includes its module and namespace. */
    AsTypeUse use;
    uint32_t slot;
    AsAccess access;
    AsType *owner;
    AsNamespace *space;
    const AsNode *declaration;
    AsProgress progress;
    bool is_constant;
    AsValue constant;
    AsFunction *initialiser;
    bool is_ordered;
} AsVariable;

typedef struct {
    uint32_t selector; /* 0 in an empty row. */
    AsFunction *function;
} AsMethodRow;

struct AsType {
    AsTypeKind kind;
    uint32_t id;
    const char *name;       /* As a script writes it. */
    const char *saved_name; /* With its module. */
    int module;

    /* Its objects in the heap. */
    uint32_t size; /* At least. */
    AS_LIST(uint8_t) slots;
    bool slots_repeat;

    uint32_t index_count;  /* TYPE_HOST_INDEX */
    AsTypeUse element;     /* TYPE_ARRAY */
    AsFormat format;       /* TYPE_ARRAY: of the elements. */
    AsFunction *signature; /* TYPE_FUNCDEF */

    AsType *base;
    AS_LIST(AsType *) ancestors; /* Every base class and interface. */
    AS_LIST(AsVariable *) members;
    AS_LIST(AsFunction *) methods;
    AsMethodRow *method_table; /* Open addressing, never full. */
    uint32_t method_mask;
    /* What the add-ons call. Any may be NULL. */
    AsFunction *construct, *copy, *assign, *equals, *compare, *destructor;
    bool has_constructors;

    /* For the compiler. */
    const AsNode *declaration;
    AsNamespace *space;
    AsProgress progress;
    AsType *arrays[3]; /* Of it, of handles to it, and of const handles. */
};

typedef enum { PASS_VALUE, PASS_IN, PASS_OUT, PASS_INOUT } AsPassing;

typedef struct {
    const char *name; /* May be NULL. */
    AsTypeUse use;
    AsPassing passing;
    const AsNode *default_value;
} AsParameter;

typedef enum {
#define OP(name, guard, effect) OP_##name,
#define SLOW_OP(name) OP_##name,
#include "angelscript/vm/opcodes.def"
#undef OP
#undef SLOW_OP
} AsOpcode;

struct AsInstruction {
    uint16_t op, a, b;
    int32_t c;
};

typedef struct {
    uint32_t start, end, handler; /* Instruction numbers. */
} AsTryBlock;

/* Register 0 of a frame is `this`, used or not, and the parameters follow it. */
struct AsFunction {
    const AsInstruction *code;
    uint32_t frame_size;
    uint32_t id;
    const AsPosition *positions;    /* One for each instruction. */
    AS_LIST(AsTryBlock) try_blocks; /* Inner ones first. */

    AsNative native;
    const AsBinding *binding;
    bool is_unbound;
    bool returns_self;
    uint32_t checked_arguments; /* Bits for the parameters of a native that are of host types. */
    uint32_t out_arguments;

    const char *name;
    const char *saved_name; /* Set once a script or the host can hold a handle to it. */
    int module;
    AsType *owner;
    AsTypeUse result;
    bool returns_reference;
    AsParameter *parameters;
    uint32_t parameter_count;
    uint32_t selector;
    uint32_t flags; /* The FLAG_ words of its declaration. */
    bool is_constructor;
    AsAccess access;
    AsNamespace *space;
    const AsNode *declaration;
    AsType *handle_type; /* A funcdef made for it, where a script gave none. */
    uint32_t lambda_count;
    AS_LIST(const char *) attributes; /* The words in [brackets] before it. */

    AS_LIST(AsVariable *) globals_used; /* Kept for a global's initialiser. */
};

typedef struct {
    bool compiled;
    AS_LIST(AsFunction *) initialisers;
    AS_LIST(AsFunction *) functions; /* Those of its global namespace. */
} AsModule;

/* A string's `pair` is a text object and a length, or this plus a literal's number. */
#define AS_LITERAL UINT32_C(0x80000000)

/* An arena that is taken in large pieces and handed out in small ones. */
typedef struct {
    Arena arena;
    uint8_t *spare;
    size_t spare_size, total;
} AsPool;

struct AsProgram {
    const AsHost *host;
    AS_LIST(AsType *) types;
    AS_LIST(AsFunction *) functions;
    AS_LIST(AsVariable *) globals;
    AS_LIST(Bytes) literals;
    AS_LIST(AsModule *) modules; /* The prelude comes first. */
    bool has_destructors;

    /* For the compiler. */
    AsPool memory;
    AsName **names;
    AsSymbol **symbols;
    AsNamespace *root;
    uint32_t selector_count;
    const AsNode **array_rows; /* Parsed once, and declared for each type of array. */
    AS_LIST(AsSymbol *) shared;
};

/* A value in that format takes 1 << this many bytes. */
static inline uint32_t as_format_shift(AsFormat format)
{
    static const uint8_t shifts[] = {3, 2, 1, 1, 0, 0};
    return shifts[format];
}

/* A bool, a number or an enum. */
static inline bool as_is_scalar(const AsType *type)
{
    return (type->kind >= TYPE_BOOL && type->kind <= TYPE_DOUBLE) || type->kind == TYPE_ENUM;
}

/* Whether zeroes are all that a new one needs. */
static inline bool as_needs_no_constructor(const AsType *type)
{
    return type->kind == TYPE_ARRAY ||
           (!type->has_constructors && type->kind < TYPE_CLASS && type->kind != TYPE_HOST_INDEX);
}

static inline bool as_has_handles(const AsType *type)
{
    return type->kind >= TYPE_HOST_INDEX;
}

static inline bool as_in_heap(const AsType *type)
{
    return type->kind >= TYPE_HOST_OBJECT;
}

/* Whether a variable of this kind has an object of its own, which assignment copies into. */
static inline bool as_owns_object(AsTypeUse use)
{
    return as_has_handles(use.type) && !use.is_handle;
}

static inline const AsFunction *as_method_of(const AsType *type, uint32_t selector)
{
    if (!type->method_table) {
        return NULL;
    }
    uint32_t row = selector & type->method_mask;
    while (type->method_table[row].selector != selector && type->method_table[row].selector != 0) {
        row = (row + 1) & type->method_mask;
    }
    return type->method_table[row].function;
}

/* False too for a number that names no module. */
bool as_module_compiled(const AsProgram *program, int module);
bool as_derives_from(const AsType *type, const AsType *ancestor);
bool as_same_use(AsTypeUse a, AsTypeUse b);
bool as_same_parameters(const AsFunction *a, const AsFunction *b);
/* Parameters and result. */
bool as_same_signature(const AsFunction *a, const AsFunction *b);
AsSlotKind as_slot_kind(const AsType *type);
