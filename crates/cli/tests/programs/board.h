#include <string>

std::string read_board();
int parity(const std::string& board);
int manhattan(const std::string& board, const std::string& goal);
