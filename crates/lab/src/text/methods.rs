//! The names of algorithms, heuristics and their options.

texts! {
    algorithm: "Algorithm", "算法";
    auto: "Automatic (fastest)", "自动（最快）";
    bfs: "Breadth-first (BFS)", "宽度优先搜索";
    bidirectional: "Bidirectional BFS", "双向宽度优先搜索";
    astar: "A*", "A*";
    idastar: "IDA*", "IDA*";
    dfs: "Depth-first (DFS)", "深度优先搜索";
    ids: "Iterative deepening (IDS)", "迭代加深搜索";
    ucs: "Uniform cost", "一致代价搜索";
    greedy: "Greedy best-first", "贪婪最佳优先搜索";

    heuristic: "Heuristic", "启发函数";
    manhattan: "Manhattan distance", "曼哈顿距离";
    misplaced: "Misplaced tiles", "不在位棋子数";
    linear_conflict: "Linear conflict", "线性冲突";
    pattern: "Pattern tables", "模式数据库";
    exact: "True distance", "真实距离";
    nilsson_score: "Nilsson’s sequence score", "尼尔森序列分";
    manhattan_with_blank: "Manhattan with the blank", "曼哈顿距离（计入空格）";
    misplaced_with_blank: "Misplaced with the blank", "不在位数（计入空格）";
    overestimates(name): "{name} (overestimates)", "{name}（会高估）";

    options: "Options", "选项";
    weight: "Weight on h", "h 的权重";
    order: "Order of the blank’s moves", "空格的移动顺序";
    goal_test: "Test for the goal", "目标检测时机";
    on_expansion: "When a node leaves OPEN", "节点移出 OPEN 表时";
    on_generation: "When a node is generated", "生成节点时";
    ties: "Among equal f, take", "f 相等时优先取";
    low_h: "Lowest h, then newest", "h 小的，再取后加入的";
    oldest: "Oldest", "最早加入者";
    newest: "Newest", "最新加入者";
    letters: "Directions are", "U、D、L、R 表示";
    blank_letters: "The blank’s", "空格的移动方向";
    tile_letters: "The tile’s", "棋子的移动方向";
    time_limit: "Time limit in seconds", "时间上限（秒）";
    preset: "Course conventions", "教材约定";
    none: "None", "无";
    nilsson_preset: "Nilsson", "尼尔森（Nilsson）";
    aima_preset: "Russell and Norvig", "罗素与诺维格（AIMA）";
    columbia_preset: "Columbia", "哥伦比亚大学课程";
    korf_preset: "Korf 1985", "Korf 1985";
}
