/* messages.c: globals. */
#include "games/jj2/script/binding.h"

static void print(AsCall *call)
{
    jj2_script_print(host_of(call), as_text(call->vm, call->args[0]));
}

static const AsBinding global_rows[] = {
    {"void jjAlert(const string &in text, bool sendToAll = false, STRING::Size size = "
     "STRING::SMALL)"},
    {"void jjChat(const string &in text, bool teamchat = false)"},
    {"void jjConsole(const string &in text, bool sendToAll = false)"},
    {"void jjDebug(const string &in text, bool timestamp = false)"},
    {"jjPUBLICINTERFACE@ jjGetPublicInterface(const string &in moduleName)"},
    {"bool jjIsValidCheat(const string &in text)"},
    {"void jjPrint(const string &in text, bool timestamp = false)", print},
    {"bool jjSendPacket(jjSTREAM &in packet, int toClientID = 0, uint toScriptModuleID = "
     "jjScriptModuleID)"},
    {"void jjSpy(const string &in text)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_messages_part = {PART_TABLES(tables)};
