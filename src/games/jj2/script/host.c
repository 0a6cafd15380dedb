#include "games/jj2/script/host.h"

#include "games/jj2/script/binding.h"

enum {
    /* After an overrun, the hooks that come later in the tick share this. */
    RESERVE_INSTRUCTIONS = 250 * 1000,
    MOST_RESERVES = 4,
};

void jj2_script_failed(ScriptHost *host, const Error *error)
{
    if (as_budget(host->vm) > 0) {
        jj2_script_report(host, "%s", error->message);
        return;
    }
    /* Only the first to overrun is at fault: the others were left too little. */
    if (host->depth == 0 && host->overruns++ == 0) {
        jj2_script_report(host, "%s", error->message);
    }
    if (host->depth == 0 && host->overruns <= MOST_RESERVES) {
        as_set_budget(host->vm, RESERVE_INSTRUCTIONS);
    }
}

static bool end_call(ScriptHost *host, bool succeeded, const Error *error)
{
    host->depth--;
    if (!succeeded) {
        jj2_script_failed(host, error);
    }
    return succeeded;
}

bool jj2_script_call(ScriptHost *host, const AsFunction *function, AsValue *args, size_t count,
                     AsValue *result)
{
    Error error;
    host->depth++;
    return end_call(host, as_call(host->vm, function, args, count, result, &error), &error);
}

bool jj2_script_call_handle(ScriptHost *host, AsRef handle, AsValue *args, size_t count)
{
    Error error;
    host->depth++;
    return end_call(host, as_call_handle(host->vm, handle, args, count, NULL, &error), &error);
}

bool jj2_script_call_method(ScriptHost *host, AsRef object, BehaviourMethod method, AsValue *args,
                            size_t count, AsValue *result)
{
    Error error;
    uint32_t selector = host->scripts->methods[method];
    host->depth++;
    return end_call(host, as_call_method(host->vm, object, selector, args, count, result, &error),
                    &error);
}

bool jj2_script_has_hook(const Scripts *scripts, ScriptHook hook)
{
    for (size_t i = 0; i < scripts->module_count; i++) {
        if (scripts->modules[i].hooks[hook]) {
            return true;
        }
    }
    return false;
}

bool jj2_script_call_hook(ScriptHost *host, ScriptHook hook, AsValue *args, size_t count)
{
    bool any_is_true = false;
    for (size_t i = 0; i < host->scripts->module_count; i++) {
        const AsFunction *function = host->scripts->modules[i].hooks[hook];
        AsValue answer = {0};
        if (function && jj2_script_call(host, function, args, count, &answer) && answer.i != 0) {
            any_is_true = true;
        }
    }
    return any_is_true;
}

bool jj2_script_call_player_hook(ScriptHost *host, ScriptHook hook, const Player *player,
                                 AsValue second)
{
    AsValue args[] = {player_handle(host, player), second};
    uint32_t outer = host->player;
    host->player = args[0].u;
    bool answer = jj2_script_call_hook(host, hook, args, COUNT_OF(args));
    host->player = outer;
    return answer;
}
