/* check_script.c: compiles a script, and names what it uses that does nothing. */
#include "base/text.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/script/program.h"
#include "games/jj2/tools/checker.h"

#include <stdlib.h>
#include <xxhash.h>

enum { MAX_NAMED_SYMBOLS = 512 };

typedef struct {
    Checker *checker;
    Arena arena;
    uint64_t named[MAX_NAMED_SYMBOLS]; /* Hashes, so that each is named at its first use alone. */
    size_t named_count;
} ScriptCheck;

bool jj2_is_script(const char *name)
{
    return text_ends_with_nocase(name, ".j2as") || text_ends_with_nocase(name, ".mut");
}

static void report(ScriptCheck *check, Finding finding)
{
    const Checker *checker = check->checker;
    FoundFile found;
    Error unreadable;
    if (file_set_read(checker->files, finding.file, &check->arena, &found, &unreadable)) {
        finding.file = found.path;
    }
    checker->findings->report(checker->findings->context, &finding);
}

static void report_inert(void *context, const char *symbol, const char *file, int line)
{
    ScriptCheck *check = context;
    uint64_t hash = XXH3_64bits(symbol, strlen(symbol));
    for (size_t i = 0; i < check->named_count; i++) {
        if (check->named[i] == hash) {
            return;
        }
    }
    check->named[check->named_count] = hash;
    check->named_count = (check->named_count + 1) % MAX_NAMED_SYMBOLS;
    Error message;
    error_set(&message, "%s does nothing in Warren", symbol);
    report(check, (Finding){FINDING_WARNING, "script-unsupported", file, .message = message.message,
                            .line = line});
}

/* The compiler's message is "FILE:LINE: cause". */
static void report_mistake(ScriptCheck *check, const char *script, const char *problem)
{
    Finding finding = {FINDING_ERROR, "script-error", script, .message = problem};
    char file[JJ2_FILE_NAME_BYTES];
    for (const char *colon = strchr(problem, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end = NULL;
        long line = strtol(colon + 1, &end, 10);
        if (line > 0 && end[0] == ':' && end[1] == ' ') {
            text_format(file, sizeof file, "%.*s", (int)(colon - problem), problem);
            finding.file = file;
            finding.line = (int32_t)line;
            finding.message = end + 2;
            break;
        }
    }
    report(check, finding);
}

void jj2_check_script(Checker *checker, const char *name)
{
    ScriptCheck check = {checker};
    LoadRequest request = {.files = checker->files, .arena = &check.arena};
    ScriptList list = {name, name, .inert_uses = {report_inert, &check}};
    Error error;
    const Scripts *scripts = jj2_scripts_compile(&request, &list, &error);
    if (!scripts || scripts->modules[0].problem) {
        report_mistake(&check, name, scripts ? scripts->modules[0].problem : error.message);
    }
    for (const char *const *hook = jj2_uncalled_hooks; scripts && *hook; hook++) {
        if (as_function_named(scripts->program, 0, *hook)) {
            error_set(&error, "%s is never called in Warren", *hook);
            report(&check, (Finding){FINDING_WARNING, "script-unsupported", name,
                                     .message = error.message});
        }
    }
    arena_free(&check.arena);
}
