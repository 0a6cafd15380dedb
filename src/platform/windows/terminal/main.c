/* main.c: warren.com, which runs the warren.exe beside it and waits.
 *
 * A terminal does not wait for a windowed program, so its prompt would land among the output and
 * the exit status would be lost. Given the bare name, it prefers NAME.com to NAME.exe.
 */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, ENDING_LENGTH = 3 };

/* Ctrl+C reaches warren.exe too, which decides. */
static BOOL WINAPI keep_waiting(DWORD event)
{
    (void)event;
    return TRUE;
}

int main(void)
{
    static wchar_t program[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    if (length > ENDING_LENGTH) {
        wcscpy(program + length - ENDING_LENGTH, L"exe");
    }
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &child)) {
        fprintf(stderr, "warren: cannot run the warren.exe beside warren.com: Windows error %lu\n",
                GetLastError());
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
