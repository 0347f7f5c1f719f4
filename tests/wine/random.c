/* Rust's standard library needs bcryptprimitives.dll for this one function, and Wine 8 lacks it. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return count <= MAXDWORD && RtlGenRandom(bytes, (ULONG)count);
}
