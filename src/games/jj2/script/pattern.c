/* pattern.c: a pattern becomes steps with relative jumps, which a backtracking machine runs. */
#include "games/jj2/script/pattern.h"

#include <string.h>

enum { MAX_LOOPS = 64, MAX_NESTING = 24, MAX_CHOICES = 2048, UNBOUNDED = -1 };
enum { REGISTER_COUNT = 2 * PATTERN_MAX_GROUPS + MAX_LOOPS };

typedef enum {
    OP_BYTE,
    OP_SET,
    OP_SPLIT, /* Goes on by `a`, and failing that by `b`. */
    OP_JUMP,
    OP_SAVE,     /* The place, into register `a`. */
    OP_PROGRESS, /* Fails if the place is still that in register `a`. */
    OP_START,
    OP_END,
    OP_WORD_EDGE, /* `a` says whether there must be one. */
    OP_GROUP,     /* What group `a` matched. */
    OP_LOOK,      /* What follows must match if `b`, or else not; then goes on by `a`. */
    OP_MATCH,
} Op;

/* ---- Sets of bytes ---- */

static bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(int byte)
{
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

static bool is_word(int byte)
{
    return is_digit(byte) || is_letter(byte) || byte == '_';
}

static int other_case(int byte)
{
    return is_letter(byte) ? byte ^ ' ' : byte;
}

static bool is_class(int letter)
{
    return letter > 0 && strchr("dDwWsS", letter);
}

static bool class_has(int letter, int byte)
{
    bool has = byte == ' ' || (byte >= '\t' && byte <= '\r');
    if ((letter | ' ') != 's') {
        has = (letter | ' ') == 'd' ? is_digit(byte) : is_word(byte);
    }
    return has == (letter >= 'a');
}

/* ---- Compiling ---- */

typedef struct {
    Pattern *pattern;
    Bytes source;
    size_t at;
    int depth;
    bool failed;
} Compiler;

static int peek(const Compiler *c)
{
    return c->at < c->source.size ? c->source.data[c->at] : -1;
}

static bool accept(Compiler *c, int byte)
{
    bool is_next = peek(c) == byte;
    c->at += is_next ? 1 : 0;
    return is_next;
}

static int take(Compiler *c)
{
    c->failed |= peek(c) < 0;
    return c->failed ? 0 : c->source.data[c->at++];
}

/* Puts a step before the one that is at `place`. */
static void insert(Compiler *c, int32_t place, Op op, int32_t a, int32_t b)
{
    Pattern *pattern = c->pattern;
    c->failed |= pattern->step_count == PATTERN_MAX_STEPS;
    if (!c->failed) {
        PatternStep *step = &pattern->steps[place];
        memmove(step + 1, step, (size_t)(pattern->step_count++ - place) * sizeof *step);
        *step = (PatternStep){(uint8_t)op, (int16_t)a, (int16_t)b};
    }
}

static void emit(Compiler *c, Op op, int32_t a)
{
    insert(c, c->pattern->step_count, op, a, 0);
}

static uint8_t *emit_set(Compiler *c)
{
    Pattern *pattern = c->pattern;
    c->failed |= pattern->set_count == PATTERN_MAX_SETS;
    int32_t index = c->failed ? 0 : pattern->set_count++;
    emit(c, OP_SET, index);
    return memset(pattern->sets[index], 0, sizeof pattern->sets[index]);
}

static void add_range(const Compiler *c, uint8_t *set, int first, int last)
{
    for (int byte = first; byte <= last; byte++) {
        int twin = c->pattern->ignores_case ? other_case(byte) : byte;
        set[byte / 8] |= (uint8_t)(1 << byte % 8);
        set[twin / 8] |= (uint8_t)(1 << twin % 8);
    }
}

static void add_class(const Compiler *c, uint8_t *set, int letter)
{
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        if (class_has(letter, byte)) {
            add_range(c, set, byte, byte);
        }
    }
}

static int take_hex_digit(Compiler *c)
{
    int digit = take(c);
    c->failed |= !is_digit(digit) && !(is_letter(digit) && (digit | ' ') <= 'f');
    return (is_digit(digit) ? digit - '0' : (digit | ' ') - 'a' + 10) & 0xF;
}

/* What follows a backslash, where that is one byte. */
static int take_escaped(Compiler *c)
{
    static const char letters[] = "btnvfr";
    int byte = take(c);
    if (byte == 'x') {
        int high = take_hex_digit(c);
        return high * 16 + take_hex_digit(c);
    }
    const char *control = byte != 0 ? strchr(letters, byte) : NULL;
    if (control) {
        return '\b' + (int)(control - letters);
    }
    return byte == '0' ? 0 : byte;
}

static void compile_brackets(Compiler *c)
{
    uint8_t *set = emit_set(c);
    bool is_negated = accept(c, '^');
    while (!c->failed && !accept(c, ']')) {
        bool is_escaped = accept(c, '\\');
        if (is_escaped && is_class(peek(c))) {
            add_class(c, set, take(c));
            continue;
        }
        int first = is_escaped ? take_escaped(c) : take(c);
        int last = first;
        if (c->at + 1 < c->source.size && c->source.data[c->at + 1] != ']' && accept(c, '-')) {
            last = accept(c, '\\') ? take_escaped(c) : take(c);
        }
        c->failed |= last < first;
        add_range(c, set, first, last);
    }
    for (size_t i = 0; is_negated && i < sizeof c->pattern->sets[0]; i++) {
        set[i] = (uint8_t)~set[i];
    }
}

static void compile_escape(Compiler *c)
{
    int next = peek(c);
    if (is_class(next)) {
        add_class(c, emit_set(c), take(c));
    } else if (next == 'b' || next == 'B') {
        emit(c, OP_WORD_EDGE, take(c) == 'b');
    } else if (next >= '1' && next <= '9') {
        c->failed |= next - '0' >= c->pattern->group_count;
        emit(c, OP_GROUP, take(c) - '0');
    } else {
        emit(c, OP_BYTE, take_escaped(c));
    }
}

static void compile_choices(Compiler *c);

static void compile_group(Compiler *c)
{
    Pattern *pattern = c->pattern;
    int32_t start = pattern->step_count;
    int kind = accept(c, '?') ? take(c) : '(';
    int32_t group = kind == '(' ? pattern->group_count++ : 0;
    c->failed |= group >= PATTERN_MAX_GROUPS || kind == 0 || !strchr("(:=!", kind);
    compile_choices(c);
    c->failed |= !accept(c, ')');
    if (kind == '(') {
        insert(c, start, OP_SAVE, 2 * group, 0);
        emit(c, OP_SAVE, 2 * group + 1);
    } else if (kind != ':') {
        emit(c, OP_MATCH, 0);
        insert(c, start, OP_LOOK, pattern->step_count - start + 1, kind == '=');
    }
}

static void compile_atom(Compiler *c)
{
    int byte = take(c);
    if (byte == '(') {
        compile_group(c);
    } else if (byte == '[') {
        compile_brackets(c);
    } else if (byte == '\\') {
        compile_escape(c);
    } else if (byte == '^' || byte == '$') {
        emit(c, byte == '^' ? OP_START : OP_END, 0);
    } else if (byte == '.') {
        uint8_t *set = emit_set(c);
        add_range(c, set, 0, '\n' - 1);
        add_range(c, set, '\n' + 1, '\r' - 1);
        add_range(c, set, '\r' + 1, UINT8_MAX);
    } else {
        c->failed |= byte != 0 && strchr("*+?{", byte);
        emit(c, OP_BYTE, byte);
    }
}

static int32_t take_count(Compiler *c)
{
    int32_t count = 0;
    c->failed |= !is_digit(peek(c));
    while (!c->failed && is_digit(peek(c))) {
        count = count * 10 + take(c) - '0';
        c->failed |= count > PATTERN_MAX_STEPS;
    }
    return count;
}

/* False if no quantifier follows. */
static bool take_quantifier(Compiler *c, int32_t *least, int32_t *most)
{
    int next = peek(c);
    if (accept(c, '*') || accept(c, '+') || accept(c, '?')) {
        *least = next == '+';
        *most = next == '?' ? 1 : UNBOUNDED;
        return true;
    }
    if (!accept(c, '{')) {
        return false;
    }
    *least = *most = take_count(c);
    if (accept(c, ',')) {
        *most = peek(c) == '}' ? UNBOUNDED : take_count(c);
    }
    c->failed |= !accept(c, '}') || (*most != UNBOUNDED && *most < *least);
    return true;
}

/* Makes the steps from `start` on optional. */
static void make_optional(Compiler *c, int32_t start, bool is_lazy)
{
    int32_t past = c->pattern->step_count - start + 1;
    insert(c, start, OP_SPLIT, is_lazy ? past : 1, is_lazy ? 1 : past);
}

static void make_loop(Compiler *c, int32_t start, bool is_lazy)
{
    Pattern *pattern = c->pattern;
    /* Only what can match nothing could go round for ever. */
    if (pattern->step_count != start + 1 || pattern->steps[start].op > OP_SET) {
        int32_t place = 2 * PATTERN_MAX_GROUPS + pattern->loop_count++;
        c->failed |= place >= REGISTER_COUNT;
        insert(c, start, OP_SAVE, place, 0);
        emit(c, OP_PROGRESS, place);
    }
    emit(c, OP_JUMP, start - pattern->step_count - 1);
    make_optional(c, start, is_lazy);
}

static void compile_repeats(Compiler *c)
{
    Pattern *pattern = c->pattern;
    int32_t start = pattern->step_count;
    int32_t least = 0;
    int32_t most = 0;
    compile_atom(c);
    if (!take_quantifier(c, &least, &most)) {
        return;
    }
    bool is_lazy = accept(c, '?');
    int32_t length = pattern->step_count - start;
    int32_t copies = most == UNBOUNDED ? least + 1 : most;
    c->failed |= start + copies * length > PATTERN_MAX_STEPS;
    if (c->failed) {
        return;
    }
    pattern->step_count = start + copies * length;
    for (int32_t i = start + length; i < pattern->step_count; i++) {
        pattern->steps[i] = pattern->steps[i - length];
    }
    for (int32_t copy = copies - 1; copy >= least && !c->failed; copy--) {
        if (most == UNBOUNDED) {
            make_loop(c, start + copy * length, is_lazy);
        } else {
            make_optional(c, start + copy * length, is_lazy);
        }
    }
}

static void compile_choices(Compiler *c)
{
    Pattern *pattern = c->pattern;
    int32_t start = pattern->step_count;
    c->failed |= ++c->depth > MAX_NESTING;
    while (!c->failed) {
        int32_t choice = pattern->step_count;
        while (!c->failed && peek(c) >= 0 && peek(c) != '|' && peek(c) != ')') {
            compile_repeats(c);
        }
        /* Each choice jumps to the end of the next, and so along to the last. */
        if (choice > start) {
            pattern->steps[choice - 1].a =
                (int16_t)(pattern->step_count - choice + 1 + (peek(c) == '|'));
        }
        if (!accept(c, '|')) {
            break;
        }
        emit(c, OP_JUMP, 0);
        make_optional(c, choice, false);
    }
    c->depth--;
}

bool pattern_compile(Pattern *pattern, Bytes source, bool ignores_case)
{
    Compiler c = {pattern, source};
    pattern->step_count = pattern->set_count = pattern->loop_count = 0;
    pattern->group_count = 1;
    pattern->ignores_case = ignores_case;
    compile_choices(&c);
    emit(&c, OP_MATCH, 1);
    return !c.failed && c.at == source.size;
}

/* ---- Matching ---- */

/* A step and place to go back to; or with a negative step, a register's former value. A run of
 * choices that differ only in being a byte further on shares one, from `first_place`. */
typedef struct {
    int32_t step, place, first_place;
} Choice;

typedef struct {
    const Pattern *pattern;
    PatternSearch *search;
    int32_t registers[REGISTER_COUNT];
    Choice choices[MAX_CHOICES];
    int32_t choice_count;
} Machine;

static void push_choice(Machine *m, int32_t base, int32_t step, int32_t place)
{
    Choice *last = m->choice_count > base ? &m->choices[m->choice_count - 1] : NULL;
    if (last && step >= 0 && last->step == step && last->place + 1 == place) {
        last->place = place;
    } else if (m->choice_count == MAX_CHOICES) {
        m->search->budget = 0;
    } else {
        m->choices[m->choice_count++] = (Choice){step, place, place};
    }
}

static bool go_back(Machine *m, int32_t base, int32_t *step, int32_t *place)
{
    while (m->choice_count > base) {
        Choice *choice = &m->choices[m->choice_count - 1];
        if (choice->step >= 0) {
            *step = choice->step;
            *place = choice->place--;
            m->choice_count -= *place == choice->first_place ? 1 : 0;
            return true;
        }
        m->registers[-choice->step - 1] = choice->place;
        m->choice_count--;
    }
    return false;
}

static int byte_at(const Machine *m, int32_t place)
{
    return (size_t)place < m->search->text.size ? m->search->text.data[place] : -1;
}

static bool is_same_byte(const Machine *m, int byte, int wanted)
{
    return byte == wanted || (m->pattern->ignores_case && other_case(byte) == wanted);
}

static bool match_group(Machine *m, int32_t group, int32_t *place)
{
    const int32_t *span = &m->registers[2 * (size_t)group];
    for (int32_t i = span[0]; i >= 0 && i < span[1]; i++, m->search->budget--) {
        if (!is_same_byte(m, byte_at(m, (*place)++), byte_at(m, i))) {
            return false;
        }
    }
    return true;
}

/* For the steps that only look at the text. */
static bool passes(Machine *m, PatternStep step, int32_t *place)
{
    int byte = byte_at(m, *place);
    switch (step.op) {
    case OP_BYTE:
        ++*place;
        return is_same_byte(m, byte, step.a);
    case OP_SET:
        ++*place;
        return byte >= 0 && m->pattern->sets[step.a][byte / 8] >> byte % 8 & 1;
    case OP_PROGRESS:
        return m->registers[step.a] != *place;
    case OP_START:
        return *place == 0;
    case OP_WORD_EDGE:
        return (is_word(byte) != is_word(byte_at(m, *place - 1))) == step.a;
    case OP_GROUP:
        return match_group(m, step.a, place);
    default:
        return byte < 0;
    }
}

/* Where the match ends, or -1. */
static int32_t run(Machine *m, int32_t at, int32_t place)
{
    int32_t base = m->choice_count;
    while (m->search->budget-- > 0) {
        PatternStep step = m->pattern->steps[at];
        bool goes_on = true;
        int32_t next = at + 1;
        if (step.op == OP_MATCH) {
            if (!step.a || !m->search->is_whole || byte_at(m, place) < 0) {
                m->choice_count = base;
                return place;
            }
            goes_on = false;
        } else if (step.op == OP_SPLIT) {
            push_choice(m, base, at + step.b, place);
            next = at + step.a;
        } else if (step.op == OP_JUMP) {
            next = at + step.a;
        } else if (step.op == OP_SAVE) {
            push_choice(m, base, -step.a - 1, m->registers[step.a]);
            m->registers[step.a] = place;
        } else if (step.op == OP_LOOK) {
            goes_on = (run(m, at + 1, place) >= 0) == step.b;
            next = at + step.a;
        } else {
            goes_on = passes(m, step, &place);
        }
        at = next;
        if (!goes_on && !go_back(m, base, &at, &place)) {
            break;
        }
    }
    return -1;
}

PatternResult pattern_search(const Pattern *pattern, PatternSearch *search)
{
    Machine m;
    m.pattern = pattern;
    m.search = search;
    m.choice_count = 0;
    memset(m.registers, -1, sizeof m.registers);
    size_t last_start = search->is_whole ? search->from : search->text.size;
    for (size_t start = search->from; start <= last_start && search->budget > 0; start++) {
        m.registers[1] = run(&m, 0, (int32_t)start);
        if (m.registers[1] >= 0) {
            m.registers[0] = (int32_t)start;
            memcpy(search->groups, m.registers, sizeof search->groups);
            return PATTERN_FOUND;
        }
    }
    return search->budget > 0 ? PATTERN_ABSENT : PATTERN_TOO_HARD;
}
