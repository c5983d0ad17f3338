/* Starts a command and, once a path exists, does to it what Windows does when its console is closed: runs its
 * handlers on a new thread, and ends it when they return or after five seconds. Wine 8 sends no such event itself.
 * usage: close-console PATH COMMAND */

#include <windows.h>

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    if (count != 3 || !CreateProcessA(NULL, arguments[2], NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) return 2;
    for (int tries = 0; tries < 1200 && GetFileAttributesA(arguments[1]) == INVALID_FILE_ATTRIBUTES; tries++) Sleep(100);

    void *handlers = (void *)GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(child.hProcess, NULL, 0, handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(thread, 5000);
    TerminateProcess(child.hProcess, 1);
    return 0;
}
