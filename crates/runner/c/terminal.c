/* Linked into each C or C++ program, so that it acts as it does in a terminal, but never waits for show. */
#include <stdio.h>

__attribute__((constructor)) static void jiugong_as_in_a_terminal(void) {
    /* A prompt is then written before each read. */
    setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

#ifdef __cplusplus
extern "C" {
#endif
/* Students call it for "pause" and "cls". */
__attribute__((weak)) int system(const char *command) { return 0; }
__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0; }
__attribute__((weak)) int usleep(unsigned microseconds) { return 0; }
#ifdef __cplusplus
}
#endif
