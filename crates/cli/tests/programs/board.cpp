#include "board.h"

#include <cstdlib>
#include <iostream>

std::string read_board() {
    std::string board(9, '0');
    for (char& cell : board) std::cin >> cell;
    return board;
}

int parity(const std::string& board) {
    int inversions = 0;
    for (int a = 0; a < 9; a++)
        for (int b = a + 1; b < 9; b++) inversions += board[b] != '0' && board[a] > board[b];
    return inversions % 2;
}

int manhattan(const std::string& board, const std::string& goal) {
    int sum = 0;
    for (int at = 0; at < 9; at++) {
        int home = goal.find(board[at]);
        if (board[at] != '0') sum += std::abs(at / 3 - home / 3) + std::abs(at % 3 - home % 3);
    }
    return sum;
}
