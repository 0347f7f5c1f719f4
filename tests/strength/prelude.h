/* Comes before each mutant's source. It counts the turns of every loop, so that an endless one
   stops at the same point on every machine, and it keeps `exit` from ending the driver. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <iostream>
#include <queue>
extern "C" {
#endif
extern long turns_left;
__attribute__((noreturn)) void leave(int status);
#ifdef __cplusplus
}
#endif

#define TURN (--turns_left < 0 ? leave(1) : (void)0)
#define for(...) for (__VA_ARGS__) if (TURN, 0) {} else
#define while(...) while (TURN, (__VA_ARGS__))
#define exit leave
