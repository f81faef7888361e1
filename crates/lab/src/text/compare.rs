//! The Compare view.

texts! {
    compare: "Compare", "比较";
    experiments: "Experiments", "实验";
    this_board: "This board", "当前布局";
    many_boards: "Many boards", "批量实验";
    heuristics: "Heuristics", "启发函数";
    methods: "Methods", "方法";
    with_heuristics(algorithms, count): "{algorithms}, with {count} heuristic(s)", "{algorithms}（{count} 个启发函数）";
    algorithms: "Algorithms", "算法";
    run_comparison: "Run", "运行";
    run_again: "Run again", "再次运行";
    progress: "Progress", "进度";
    working: "Working…", "正在计算…";
    cancelled: "Cancelled.", "已取消。";
    race_invitation: "Solve this board in each of these ways, and see what each costs.", "用所选的每种方法求解当前布局，比较各自的代价。";
    sweep_invitation: "Solve many boards in each of these ways, and chart the cost against depth.", "用所选的每种方法求解一批布局，画出代价随深度的变化。";
    methods_compared(count): "{count} method(s) compared.", "已比较 {count} 种方法。";
    boards_solved(count): "{count} board(s) solved in each way.", "每种方法各求解了 {count} 个布局。";
    rows_left_out(count): "{count} row(s) left out:", "有 {count} 行未计入：";

    method: "Method", "方法";
    is_it_shortest: "Shortest?", "是否最短";
    memory: "Memory", "内存";
    time: "Time", "时间";
    branching: "Branching factor", "有效分支因子";
    yes: "yes", "是";
    no: "no", "否";
    yes_by_luck: "yes, by luck", "恰好是";
    not_proven: "not proven", "未证明";
    results: "Results", "结果";
    sorting_note: "Press a title to sort, or a method to watch it.", "点击表头可排序，点击方法可观看搜索过程。";
    race_notes: "A time is the mean of as many runs as fill 0.1 s. The effective branching factor is the b for which b + b² + … + bⁿ equals the nodes generated, where n is the length.", "时间是重复运行至少 0.1 秒所得的平均值。有效分支因子 b 满足 b + b² + … + bⁿ = 生成节点数，其中 n 为解的步数。";
    watch(method): "Open {method} in Search", "在“搜索”中打开{method}";
    open_in_search: "Open in Search", "在“搜索”中打开";
    maps: "The boards that each search reached", "各搜索到达的布局";
    maps_note: "Each grey disc is the boards at those two distances, and colour is the part reached. Every shortest path follows the line.", "横、纵坐标相同的布局合画成一个灰色圆点，着色部分是已到达的布局。所有最短路径都沿着那条直线。";
    boards_reached(count): "{count} reached", "到达 {count} 个";

    chart: "Chart", "图表";
    metric: "Cost", "比较指标";
    chart_label: "Chart. Its numbers are in the table Results.", "图表，其数据见“结果”表。";
    table: "Table", "数据表";
    log_scale(what): "{what} (log scale)", "{what}（对数刻度）";
    mean(what): "{what}, mean", "{what}均值";
    depth: "Depth", "深度";
    depth_axis: "Depth: moves in a shortest solution", "深度（最短解的步数）";
    boards: "Boards", "布局数";
    first_depth: "From depth", "起始深度";
    last_depth: "To depth", "终止深度";
    depth_step: "In steps of", "间隔";
    boards_per_depth: "Boards at each depth", "每个深度的布局数";
    seed: "Seed", "随机种子";
    own_boards: "Or your own boards, one a line", "或使用自己的布局（每行一个）";
    your_boards: "Your own boards", "自己的布局";
    choose_file: "Choose a file", "选择文件";
    clear: "Clear", "清空";
    large_text(size): "{size} of text, too much to show.", "文本有 {size}，过长，不予显示。";
    textbook_experiment: "Repeat Russell and Norvig’s table", "重现罗素与诺维格的实验";
    published(method): "{method} (published)", "{method}（教材值）";
    published_column: "(published)", "（教材值）";
    means_of(what): "{what}, the mean over the boards at each depth.", "表中是各深度所有布局的{what}均值。";
    published_source: " Published: Russell and Norvig, 4th edition, figure 3.26.", "教材值出自 Russell 与 Norvig《人工智能：现代方法》第 4 版图 3.26。";

    audited(heuristic): "{heuristic}, on all 181,440 boards", "{heuristic}：检验全部 181,440 个布局";
    is_admissible: "Admissible: h is never above the true distance.", "可采纳：h 从不大于真实距离。";
    is_not_admissible(count): "Not admissible: h is above the true distance on {count} board(s).", "不可采纳：有 {count} 个布局的 h 大于真实距离。";
    is_consistent: "Consistent: no move lowers h by more than 1.", "一致：任何一步都不会使 h 减少超过 1。";
    is_not_consistent(count): "Not consistent: on {count} board(s), one move lowers h by more than 1.", "不一致：有 {count} 个布局走一步就能使 h 减少超过 1。";
    overestimate_example_is(h, moves): "Smallest counterexample: h = {h}, but the goal is {moves} away.", "最小反例：h = {h}，但距目标只有 {moves}。";
    drop_example_is(h, next): "Smallest counterexample: one move takes h from {h} to {next}.", "最小反例：一步使 h 从 {h} 变为 {next}。";
    mean_h_is(h, distance): "Mean h: {h}. Mean true distance: {distance}.", "h 的均值为 {h}，真实距离的均值为 {distance}。";
    dominates: "Dominates (is never below)", "h 处处不小于（占优）";
    dominated_by: "Dominated by (is never above)", "h 处处不大于";
    least_h: "Least h", "h 最小值";
    mean_h: "Mean h", "h 均值";
    most_h: "Greatest h", "h 最大值";
    legend_exact: "h equals the true distance", "h 等于真实距离";
    legend_dots: "boards, sized by the logarithm of their number", "布局，大小按数量的对数绘制";
    legend_over: "boards where h overestimates", "h 高估的布局";

    print: "Print a report", "打印报告";
    sample_is(count, depths, seed): "Boards: up to {count} at each depth {depths}; seed {seed}", "布局：深度 {depths} 各至多 {count} 个；种子 {seed}";
    link_lacks_boards: "The boards are too many for a link. Open the same file again.", "布局太多，链接中未包含，请重新打开同一文件。";
}
