/* messages.c: printing, chat, and how one module reaches another. */
#include "base/text.h"
#include "games/jj2/script/binding.h"
#include "games/jj2/sim/match/match.h"

enum { LINE_COST = 500, CHAT_NORMAL = 0, CHAT_TEAM = 1 };

static Bytes text_of(const AsCall *call)
{
    return as_text(call->vm, call->args[0]);
}

static void print(AsCall *call)
{
    Bytes text = text_of(call);
    uint64_t cost = LINE_COST + text.size;
    for (size_t i = 0; i < text.size; i++) {
        cost += text.data[i] == '\n' ? LINE_COST : 0;
    }
    if (as_charge(call->vm, cost)) {
        jj2_script_print(host_of(call), text);
    }
}

static void show(AsCall *call)
{
    jj2_script_show(host_of(call), LINE_PLAIN, text_of(call));
}

static void alert(AsCall *call)
{
    jj2_script_show(host_of(call), LINE_ALERT, text_of(call));
    host_of(call)->state->lines[CONSOLE_LINES - 1].size = (uint8_t)call->args[2].u;
}

/* JJ2+ writes these only to a log that a player must ask for. */
static void log_for_debugging(AsCall *call)
{
    (void)call;
}

static void chat(AsCall *call)
{
    ScriptHost *host = host_of(call);
    Bytes text = text_of(call);
    if (text.size > 0 && text.data[0] == '/') {
        jj2_script_report(host, "jjChat's commands do nothing in Warren");
        return;
    }
    /* A lone player has no chat, and a script does not hear the answers that it gives. */
    if (plays_alone(host->world)) {
        return;
    }
    jj2_script_show(host, LINE_PLAIN, text);
    if (!host->is_chatting) {
        AsValue args[] = {as_int(0), call->args[0],
                          as_int(call->args[1].i ? CHAT_TEAM : CHAT_NORMAL)};
        host->is_chatting = true;
        jj2_script_call_hook(host, HOOK_CHAT, args, COUNT_OF(args));
        host->is_chatting = false;
    }
}

/* Every player is the server's own, so a packet has no client to go to. */
static void send_packet(AsCall *call)
{
    call->result.i = !plays_alone(world_of(call)) && call->args[1].i <= 0;
}

static void get_public_interface(AsCall *call)
{
    ScriptHost *host = host_of(call);
    char name[JJ2_FILE_NAME_BYTES];
    jj2_store_text(call->vm, call->args[0], name, sizeof name);
    for (size_t i = 0; i < host->scripts->module_count; i++) {
        const ScriptModule *module = &host->scripts->modules[i];
        const AsFunction *hook = module->hooks[HOOK_PUBLIC_INTERFACE];
        if (hook && text_equal_nocase(module->name, name) &&
            !jj2_script_call(host, hook, NULL, 0, &call->result)) {
            call->result.bits = 0;
        }
    }
}

static const AsBinding global_rows[] = {
    {"void jjPrint(const string &in text, bool timestamp = false)", print},
    {"void jjConsole(const string &in text, bool sendToAll = false)", show},
    {"void jjAlert(const string &in text, bool sendToAll = false, STRING::Size size = "
     "STRING::SMALL)",
     alert},
    {"void jjDebug(const string &in text, bool timestamp = false)", log_for_debugging},
    {"void jjSpy(const string &in text)", log_for_debugging},
    {"void jjChat(const string &in text, bool teamchat = false)", chat},
    {"bool jjSendPacket(const jjSTREAM &in packet, int toClientID = 0, uint toScriptModuleID = "
     "jjScriptModuleID)",
     send_packet},
    {"jjPUBLICINTERFACE@ jjGetPublicInterface(const string &in moduleName)", get_public_interface},
    {"bool jjIsValidCheat(const string &in text)"},
};

static const AsTable tables[] = {TABLE(NULL, global_rows)};

const ScriptPart jj2_script_messages_part = {PART_TABLES(tables)};
