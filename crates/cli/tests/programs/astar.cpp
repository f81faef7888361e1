#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

#include "board.h"

using namespace std;

int main() {
    string start = read_board(), goal = read_board();
    if (parity(start) != parity(goal)) {
        cout << "unsolvable" << endl;
        return 0;
    }
    priority_queue<pair<int, string>> open;
    unordered_map<string, int> g = {{start, 0}};
    unordered_map<string, string> parent;
    open.push({-manhattan(start, goal), start});
    while (open.top().second != goal) {
        string board = open.top().second;
        open.pop();
        int blank = board.find('0');
        for (int to : {blank - 3, blank + 3, blank - 1, blank + 1}) {
            if (to < 0 || to > 8 || (to / 3 != blank / 3 && to % 3 != blank % 3)) continue;
            string child = board;
            swap(child[blank], child[to]);
            if (g.count(child) && g[child] <= g[board] + 1) continue;
            g[child] = g[board] + 1;
            parent[child] = board;
            open.push({-g[child] - manhattan(child, goal), child});
        }
    }
    vector<string> path = {goal};
    while (path.back() != start) path.push_back(parent[path.back()]);
    for (auto it = path.rbegin(); it != path.rend(); ++it)
        for (int at = 0; at < 9; at++) cout << (*it)[at] << (at == 8 ? "\n\n" : at % 3 == 2 ? "\n" : " ");
}
