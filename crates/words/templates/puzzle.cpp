// %TASK%
// %BOARD%
#include <array>
#include <iostream>
#include <stdexcept>
#include <string>

using Board = std::array<int, 9>;
struct Result { bool is_solved; std::string moves; long expanded; };

// %SOLVE%
Result solve(const Board& start, const Board& goal) {
    throw std::logic_error("solve is not written yet");
}

Board read_board() {
    Board board{};
    for (int& cell : board) {
        char digit = '0';
        std::cin >> digit;
        cell = digit - '0';
    }
    return board;
}

int main() {
    Board start = read_board();
    Board goal = read_board();
    Result result = solve(start, goal);
    if (!result.is_solved) {
        std::cout << "No solution\n";
        return 0;
    }
    std::cout << "Moves: " << result.moves << "\nLength: " << result.moves.size() << "\n";
    std::cout << "Nodes expanded: " << result.expanded << "\n";
}
