/* Runs scripts on the AngelScript library, for tests to compare with ours. It has no C binding.
 *
 *     angelscript-reference FILE [--time]
 *
 * The file's `void main()` is run. After what it prints comes "stopped at line N" if it is refused
 * or fails, or with --time, its processor time in milliseconds.
 */
#include <angelscript.h>
#include <angelscript/scriptarray.h>
#include <angelscript/scriptdictionary.h>
#include <angelscript/scriptmath.h>
#include <angelscript/scriptstdstring.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

using namespace AngelScript;

static int first_error_line = 0;

static void report(const asSMessageInfo *message, void *)
{
    if (message->type == asMSGTYPE_ERROR) {
        std::cerr << message->section << ':' << message->row << ": " << message->message << '\n';
        first_error_line = first_error_line != 0 ? first_error_line : message->row;
    }
}

static void print(const std::string &text)
{
    std::cout << text << '\n';
}

/* With JJ2+'s settings, where this version has them. */
static asIScriptEngine *new_engine()
{
    asIScriptEngine *engine = asCreateScriptEngine();
    engine->SetMessageCallback(asFUNCTION(report), nullptr, asCALL_CDECL);
    engine->SetEngineProperty(asEP_PROPERTY_ACCESSOR_MODE, 2);
    engine->SetEngineProperty(asEP_SCRIPT_SCANNER, 0);
    RegisterScriptArray(engine, true);
    RegisterStdString(engine);
    RegisterStdStringUtils(engine);
    RegisterScriptDictionary(engine);
    RegisterScriptMath(engine);
    engine->RegisterGlobalFunction("void print(const string &in)", asFUNCTION(print), asCALL_CDECL);
    return engine;
}

static void run(asIScriptEngine *engine, const char *path, bool timed)
{
    std::stringstream text;
    text << std::ifstream(path).rdbuf();
    asIScriptModule *module = engine->GetModule("test", asGM_ALWAYS_CREATE);
    module->AddScriptSection(path, text.str().c_str());
    if (module->Build() < 0) {
        std::cout << "stopped at line " << first_error_line << '\n';
        return;
    }
    asIScriptContext *context = engine->CreateContext();
    context->Prepare(module->GetFunctionByDecl("void main()"));
    std::clock_t start = std::clock();
    if (context->Execute() != asEXECUTION_FINISHED) {
        std::cout << "stopped at line " << context->GetExceptionLineNumber() << '\n';
    } else if (timed) {
        std::cout <<  double(std::clock() - start) * 1000 / CLOCKS_PER_SEC << '\n';
    }
    context->Release();
}

int main(int count, char **arguments)
{
    if (count < 2) {
        return 2;
    }
    asIScriptEngine *engine = new_engine();
    run(engine, arguments[1], count > 2);
    engine->ShutDownAndRelease();
    return 0;
}
