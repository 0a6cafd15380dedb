/* rng.c: jjRNG, taken to be the 64-bit Mersenne Twister, whose usual seed it has. */
#include "games/jj2/script/binding.h"

#include <string.h>

enum { WORDS = 312, MIDDLE = 156, LOWER_BITS = 31 };

typedef struct {
    uint64_t words[WORDS];
    uint64_t next; /* Modulo WORDS. */
} Twister;

static Twister *twister_of(const AsCall *call)
{
    return as_data(call->vm, call->self.ref);
}

static void seed(AsCall *call)
{
    Twister *twister = twister_of(call);
    uint64_t word = call->args[0].bits;
    for (uint64_t i = 0; i < WORDS; i++) {
        twister->words[i] = word;
        word = UINT64_C(6364136223846793005) * (word ^ word >> 62) + i + 1;
    }
    twister->next = 0;
    as_charge(call->vm, WORDS);
}

/* Each word is twisted just as it is needed. */
static uint64_t twist(Twister *twister)
{
    const uint64_t lower = (UINT64_C(1) << LOWER_BITS) - 1;
    uint64_t *words = twister->words;
    uint64_t i = twister->next % WORDS;
    uint64_t joined = (words[i] & ~lower) | (words[(i + 1) % WORDS] & lower);
    words[i] =
        words[(i + MIDDLE) % WORDS] ^ joined >> 1 ^ (joined & 1) * UINT64_C(0xB5026F5AA96619E9);
    twister->next = (i + 1) % WORDS;
    return words[i];
}

static void generate(AsCall *call)
{
    uint64_t word = twist(twister_of(call));
    word ^= word >> 29 & UINT64_C(0x5555555555555555);
    word ^= word << 17 & UINT64_C(0x71D67FFFEDA60000);
    word ^= word << 37 & UINT64_C(0xFFF7EEE000000000);
    call->result.bits = word ^ word >> 43;
}

static void discard(AsCall *call)
{
    uint64_t count = call->args[0].bits;
    for (bool can_pay = as_charge(call->vm, count); can_pay && count > 0; count--) {
        twist(twister_of(call));
    }
}

static void equals(AsCall *call)
{
    call->result.i =
        memcmp(twister_of(call), as_data(call->vm, call->args[0].ref), sizeof(Twister)) == 0;
}

static const AsBinding rng_rows[] = {
    {"jjRNG(uint64 seed = 5489)", seed},
    {"void seed(uint64 value = 5489)", seed},
    {"uint64 opCall()", generate},
    {"void discard(uint64 count = 1)", discard},
    {"bool opEquals(const jjRNG &in other) const", equals},
};

static const AsHostType types[] = {{"jjRNG", AS_OBJECT, .size = sizeof(Twister)}};
static const AsTable tables[] = {TABLE("jjRNG", rng_rows)};

const ScriptPart jj2_script_rng_part = {PART_TABLES(tables), PART_TYPES(types)};
