// The one function of this Windows library that Rust needs, for a Wine that is too old to have it (Debian 12's).
// It goes into the tests' Wine folder, and is no part of the game.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
