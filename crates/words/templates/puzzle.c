// %TASK%
// %BOARD%
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int cells[9]; } Board;
typedef struct { int is_solved; char moves[1000]; long expanded; } Result;

// %SOLVE%
Result solve(Board start, Board goal) {
    abort();
}

Board read_board(void) {
    Board board;
    for (int at = 0; at < 9; at++)
        if (scanf("%1d", &board.cells[at]) != 1) exit(1);
    return board;
}

int main(void) {
    Board start = read_board();
    Board goal = read_board();
    Result result = solve(start, goal);
    if (!result.is_solved) {
        puts("No solution");
        return 0;
    }
    printf("Moves: %s\nLength: %d\n", result.moves, (int)strlen(result.moves));
    printf("Nodes expanded: %ld\n", result.expanded);
    return 0;
}
