/* Enter is pressed at once, for a program that waits for any key. */
#pragma once

static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline void clrscr(void) {}
