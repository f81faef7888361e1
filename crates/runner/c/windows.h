/* What students use of it: pauses, clocks and the console's code page. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef unsigned long DWORD;
typedef struct { long long QuadPart; } LARGE_INTEGER;
#define CP_UTF8 65001

static inline void Sleep(DWORD milliseconds) {}
static inline int SetConsoleCP(unsigned page) { return 1; }
static inline int SetConsoleOutputCP(unsigned page) { return 1; }
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static inline int QueryPerformanceCounter(LARGE_INTEGER *now) { now->QuadPart = clock(); return 1; }
static inline int QueryPerformanceFrequency(LARGE_INTEGER *rate) { rate->QuadPart = CLOCKS_PER_SEC; return 1; }
