/* body.h: the function being compiled, and the emitting of its instructions. */
#pragma once

#include "angelscript/compiler/expression.h"

/* A place in the code. Jumps made to it before it is placed are chained through their fields. */
typedef struct {
    bool is_placed;
    uint32_t address;
    uint32_t last_jump; /* Plus one. */
} AsLabel;

struct AsBody {
    AsFunction *function;
    AS_LIST(AsInstruction) code;
    AS_LIST(AsPosition) positions;
    uint32_t next_register; /* All from here on are free. */

    AsLocal *self;
    AS_LIST(AsLocal *) locals;
    uint32_t scope_start; /* The first of `locals` that the innermost block declared. */
    AsLabel *break_to, *continue_to;
};

uint32_t as_new_register(AsCompiler *c);
/* It is put down to the line that `c->at` names. */
void as_emit(AsCompiler *c, AsOpcode op, uint32_t a, uint32_t b, int32_t third);
void as_emit_jump(AsCompiler *c, AsOpcode op, uint32_t a, uint32_t b, AsLabel *label);
void as_place_label(AsCompiler *c, AsLabel *label);

/* The target is written last, so the expression may read it. */
void as_emit_into(AsCompiler *c, const AsExpr *expr, uint32_t target);
/* Gives the register that holds it: a local's own, or a new one that the caller frees. */
uint32_t as_emit_value(AsCompiler *c, const AsExpr *expr);
void as_emit_effect(AsCompiler *c, const AsExpr *expr);
/* Jumps if the expression is `wanted`, and otherwise goes on. */
void as_emit_branch(AsCompiler *c, const AsExpr *expr, bool wanted, AsLabel *label);

/* ---- statements.c ---- */

void as_declare_local(AsCompiler *c, AsLocal *local);
/* Gives whether control can run off the end of them. */
bool as_compile_statements(AsCompiler *c, const AsNode *statements);

/* ---- bodies.c ---- */

/* `super(...)`, followed by the initialisers of the members that have them. */
AsExpr *as_call_super(AsCompiler *c, AsArguments arguments);
