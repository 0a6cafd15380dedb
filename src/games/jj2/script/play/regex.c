/* regex.c: jjRegexMatch and its kin. Their first two arguments are a text and an expression. */
#include "games/jj2/script/binding.h"
#include "games/jj2/script/pattern.h"

enum { WHOLE = 1, WITH_GROUPS = 2, COST_PER_SOURCE_BYTE = 300 };

static bool compile(AsCall *call, Pattern *pattern, Bytes source, bool ignores_case)
{
    return as_charge(call->vm, (uint64_t)source.size * COST_PER_SOURCE_BYTE) &&
           pattern_compile(pattern, source, ignores_case);
}

static bool compile_argument(AsCall *call, Pattern *pattern, bool ignores_case)
{
    if (compile(call, pattern, as_text(call->vm, call->args[1]), ignores_case)) {
        return true;
    }
    as_raise(call->vm, "the regular expression is malformed, or too long");
    return false;
}

static bool find(AsCall *call, const Pattern *pattern, PatternSearch *search)
{
    int64_t budget = as_budget(call->vm);
    search->budget = budget;
    PatternResult result = pattern_search(pattern, search);
    if (result == PATTERN_TOO_HARD) {
        as_raise(call->vm, "the regular expression takes too many steps on this text");
    }
    as_charge(call->vm, (uint64_t)(budget - search->budget));
    return result == PATTERN_FOUND;
}

static Bytes part_of(Bytes text, PatternGroup group)
{
    if (group.start < 0 || group.end <= group.start) {
        return bytes_of_text("");
    }
    return (Bytes){text.data + group.start, (size_t)(group.end - group.start)};
}

static void is_valid(AsCall *call)
{
    Pattern pattern;
    call->result.i = compile(call, &pattern, as_text(call->vm, call->args[0]), false);
}

static void match(AsCall *call)
{
    bool gives_groups = call->binding->data & WITH_GROUPS;
    PatternSearch search = {as_text(call->vm, call->args[0]),
                            .is_whole = call->binding->data & WHOLE};
    Pattern pattern;
    if (!compile_argument(call, &pattern, call->args[gives_groups ? 3 : 2].i) ||
        !find(call, &pattern, &search)) {
        return;
    }
    for (int32_t i = 0; gives_groups && i < pattern.group_count; i++) {
        Bytes part = part_of(search.text, search.groups[i]);
        as_array_append(call->vm, call->args[2].ref, as_new_string(call->vm, part.data, part.size));
    }
    call->result.i = true;
}

/* Gathers a text in the heap, since a tick allocates nowhere else. */
typedef struct {
    AsVm *vm;
    AsRef bytes;
    size_t size;
} Gathered;

static void gather(Gathered *out, Bytes part)
{
    size_t size = out->size + part.size;
    if (part.size > 0 && as_charge(out->vm, part.size) &&
        (size <= as_size(out->vm, out->bytes) || as_resize(out->vm, out->bytes, 2 * size))) {
        memcpy((uint8_t *)as_data(out->vm, out->bytes) + out->size, part.data, part.size);
        out->size = size;
    }
}

/* $0 and $& stand for the match, $1 to $9 for its groups, and $$ for $. */
static void gather_replacement(Gathered *out, Bytes replacement, const PatternSearch *search)
{
    for (size_t i = 0; i < replacement.size; i++) {
        int next =
            replacement.data[i] == '$' && i + 1 < replacement.size ? replacement.data[i + 1] : 0;
        if (next == '&' || (next >= '0' && next <= '9')) {
            gather(out, part_of(search->text, search->groups[next == '&' ? 0 : next - '0']));
            i++;
        } else {
            gather(out, (Bytes){replacement.data + i, 1});
            i += next == '$' ? 1 : 0;
        }
    }
}

static void replace(AsCall *call)
{
    AsVm *vm = call->vm;
    PatternSearch search = {as_text(vm, call->args[0])};
    Gathered out = {vm, as_new_object(vm, host_of(call)->scripts->stream_type)};
    Pattern pattern;
    int32_t done = 0;
    if (!out.bytes || !compile_argument(call, &pattern, call->args[3].i)) {
        return;
    }
    while (search.from <= search.text.size && find(call, &pattern, &search)) {
        PatternGroup whole = search.groups[0];
        gather(&out, part_of(search.text, (PatternGroup){done, whole.start}));
        gather_replacement(&out, as_text(vm, call->args[2]), &search);
        done = whole.end;
        search.from = (size_t)whole.end + (whole.end == whole.start ? 1 : 0);
    }
    gather(&out, part_of(search.text, (PatternGroup){done, (int32_t)search.text.size}));
    call->result = as_new_string(vm, as_data(vm, out.bytes), out.size);
}

static const AsBinding global_rows[] = {
    {"bool jjRegexIsValid(const string &in expression)", is_valid},
    {"bool jjRegexMatch(const string &in text, const string &in expression, bool ignoreCase = "
     "false)",
     match, .data = WHOLE},
    {"bool jjRegexMatch(const string &in text, const string &in expression, array<string> &out "
     "results, bool ignoreCase = false)",
     match, .data = WHOLE | WITH_GROUPS},
    {"bool jjRegexSearch(const string &in text, const string &in expression, bool ignoreCase = "
     "false)",
     match},
    {"bool jjRegexSearch(const string &in text, const string &in expression, array<string> &out "
     "results, bool ignoreCase = false)",
     match, .data = WITH_GROUPS},
    {"string jjRegexReplace(const string &in text, const string &in expression, const string &in "
     "replacement, bool ignoreCase = false)",
     replace},
};

static const AsTable tables[] = {TABLE(NULL, global_rows)};

const ScriptPart jj2_script_regex_part = {PART_TABLES(tables)};
