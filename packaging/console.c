/* oxops.com, which a Windows terminal prefers to oxops.exe for the word `oxops`. The game is marked as a program
 * without a console, so that its icon opens none, and a terminal does not wait for such a program. It waits for this
 * one, which runs the game on the same command line and ends with its status. */

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

/* The game shares the console, gets the same events, and decides when to stop. */
static BOOL WINAPI leave_to_the_game(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

int main(void) {
    static WCHAR path[32768];
    DWORD length = GetModuleFileNameW(NULL, path, ARRAYSIZE(path)), status = 1;
    if (length < 3 || length == ARRAYSIZE(path)) return 1;
    wmemcpy(path + length - 3, L"exe", 3);

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION game;
    SetConsoleCtrlHandler(leave_to_the_game, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "error: cannot start oxops.exe, which must be beside oxops.com (error %lu)\n", GetLastError());
        return 1;
    }
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
