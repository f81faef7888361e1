"""What students call each algorithm and heuristic, in a function's name or a menu."""

ALGORITHM_NAMES = {
    "astar": r"(?<!id)a_?star",
    "idastar": r"(?<![a-z])ida",
    "bfs": r"(?<!r)bfs|breadth",
    "dfs": r"dfs|depth",
    "ucs": r"ucs|uniform",
    "ids": r"ids|iddfs|iterative",
    "greedy": r"greedy|best_?first",
    "bidirectional": r"bi_?dir",
    "rbfs": r"rbfs",
}
HEURISTIC_NAMES = {"misplaced": r"misplace|hamming|^h1$", "manhattan": r"manhatt|^h2$"}
