//! The Search view.

texts! {
    search: "Search", "搜索";
    examples: "Examples", "经典示例";
    examples_prompt: "Examples", "经典示例";
    nilsson_example: "Nilsson’s board", "尼尔森教材例题";
    hardest_example: "The hardest board", "最难的布局";
    meeting_example: "Two searches meet", "双向搜索相遇";
    greedy_example: "Greedy goes astray", "贪婪搜索走弯路";
    overestimate_example: "A heuristic that overestimates", "会高估的启发函数";

    first_step: "First step", "回到开头";
    previous_step: "Previous step", "上一步";
    next_step: "Next step", "下一步";
    last_step: "Last step", "跳到结尾";
    search_step: "Search step", "搜索步骤";
    step: "Step", "步骤";
    steps_a_second(count): "{count}/s", "{count}/秒";
    recording(steps): "Still searching: {steps} steps so far.", "仍在搜索：已进行 {steps} 步。";
    recording_full(steps): "The record ends after {steps} steps. Solve can go further.", "记录到第 {steps} 步为止。“求解”视图可以继续搜索。";
    ends_after(steps, result): "Ends after {steps} step(s): {result}", "共扩展 {steps} 个节点，解长 {result}";
    but_shortest_is(result, moves): "{result} (the shortest has {moves})", "{result}（最短为 {moves}）";
    auto_runs(method): "Automatic runs {method}.", "“自动”运行的是{method}。";
    auto_runs_both(method, step, heuristic): "Automatic runs {method}, and from step {step} {heuristic}.", "“自动”先运行{method}，从第 {step} 步起改用{heuristic}。";
    auto_begins_again(heuristic): "Automatic begins again from the start, with {heuristic}. ", "“自动”改用{heuristic}，从初始布局重新开始。";
    visiting: "Your own puzzle and settings are unchanged.", "你自己的题目和设置没有改动。";
    back_to_own: "Back to my puzzle", "回到我的题目";

    comma: ", ", "，";
    semicolon: "; ", "；";
    sentence(words): "{words}.", "{words}。";
    search_begins(board, figures): "OPEN holds only the start, {board} ({figures}).", "OPEN 表中只有初始布局 {board}（{figures}）。";
    both_sides_begin: "One side begins at the start, and the other at the goal.", "一侧从初始布局出发，另一侧从目标布局出发。";
    dive_begins(board, bound): "The stack holds only the start, {board}. The bound is {bound}.", "栈中只有初始布局 {board}，界限为 {bound}。";
    took(board, figures, reason, children): "Expanded {board} ({figures}), {reason}. Its children: {children}.",
        "扩展 {board}（{figures}），{reason}。子节点：{children}。";
    child(direction, fate): "{direction} ({fate})", "{direction}移（{fate}）";
    because_oldest: "the oldest on OPEN", "它最早进入 OPEN 表";
    because_newest: "the newest on OPEN", "它最晚进入 OPEN 表";
    because_start_side: "next in this layer of the start’s side", "它是起点一侧本层的下一个节点";
    because_goal_side: "next in this layer of the goal’s side", "它是目标一侧本层的下一个节点";
    because_top: "the top of the stack", "它位于栈顶";
    because_lowest_f: "the lowest f on OPEN", "它在 OPEN 表中 f 最小";
    because_tie(count, rule): "{rule} of {count} tied for the lowest f", "有 {count} 个节点的 f 同为最小，取其中{rule}";
    won_by_h: "the lowest h", " h 最小者";
    won_as_oldest: "the oldest", "最早加入者";
    won_as_newest: "the newest", "最新加入者";
    won_by_h_and_age: "the newest with the lowest h", " h 最小且最新加入者";
    is_new: "new", "新节点";
    is_duplicate: "duplicate", "重复";
    is_improved: "improved", "路径更短";
    is_reopened: "reopened", "重新打开";
    is_met: "meets the other side", "与另一侧相遇";
    is_cut_off: "cut off", "被截断";
    backtracked(levels): " Backed up {levels} level(s).", "回溯 {levels} 层。";
    tried_on_the_way(children): " Then tried: {children}.", "随后尝试：{children}。";
    bound_rises(bound): " Nothing is left, so the bound rises to {bound}.", "已无节点可试，界限提高到 {bound}。";
    sides_meet: " The two sides have met: done.", "两侧相遇，搜索结束。";
    goal_produced: " The last one is the goal: done.", "最后一个就是目标，搜索结束。";
    goal_is_next: " The goal is now first on OPEN: done.", "此时目标位于 OPEN 表首位，搜索结束。";

    pseudocode: "Pseudocode", "伪代码";
    acted: "(in this step)", "（本步执行）";
    code_begin: "put the start on OPEN, then repeat:", "把初始布局放入 OPEN 表，然后重复：";
    code_begin_both: "put start and goal on their own sides, then repeat:", "把初始布局和目标布局各放入一侧，然后重复：";
    code_take_oldest: "take the oldest node from OPEN", "从 OPEN 表取出最早加入的节点";
    code_take_newest: "take the newest node from OPEN", "从 OPEN 表取出最新加入的节点";
    code_take_in_turn: "take the next node; sides change after each layer", "取出下一个节点；每完成一层就换到另一侧";
    code_take_by_f: "take the node with the lowest f = g + h", "取出 f = g + h 最小的节点";
    code_take_by_weighted_f: "take the node with the lowest f = g + weight × h", "取出 f = g + 权重 × h 最小的节点";
    code_take_by_g: "take the node with the lowest f = g", "取出 f = g 最小的节点";
    code_take_by_h: "take the node with the lowest f = h", "取出 f = h 最小的节点";
    code_node_is_goal: "if it is the goal, stop", "若它是目标，结束";
    code_expand: "put it on CLOSED; for each child:", "把它放入 CLOSED 表；对每个子节点：";
    code_meet: "if the other side has it, stop", "若另一侧已有它，结束";
    code_new: "if it is new, put it on OPEN", "若是新节点，放入 OPEN 表";
    code_child_is_goal: "if the child is the goal, stop", "若该子节点是目标，结束";
    code_improve: "if this path to it is shorter, replace the old", "若这条路径更短，替换原有记录";
    code_duplicate: "otherwise drop it", "否则丢弃";
    code_first_bound: "bound = h(start); push the start; repeat:", "界限 = h(初始布局)；初始布局入栈；重复：";
    code_first_limit: "bound = 1; push the start; repeat:", "界限 = 1；初始布局入栈；重复：";
    code_top: "produce the top node’s next child", "生成栈顶节点的下一个子节点";
    code_cut_off: "if g + h > bound, cut it off", "若 g + h > 界限，截断";
    code_at_limit: "if g = bound and it is not the goal, cut it off", "若 g = 界限且不是目标，截断";
    code_push: "otherwise push it", "否则入栈";
    code_backtrack: "if the top node has no child left, pop it", "若栈顶节点已无子节点，出栈";
    code_raise_bound: "if that was the start, bound = least f cut off", "若出栈的是初始布局，界限 = 被截断的最小 f";
    code_raise_limit: "if that was the start, add 1 to the bound", "若出栈的是初始布局，界限加 1";

    generated: "Generated", "生成节点";
    stored: "Stored", "已存储";
    max_open: "Largest OPEN", "OPEN 表峰值";
    max_depth: "Deepest", "最大深度";
    count_differs: "Does your program count differently?", "你的程序算出的数不一样？";
    expanded_means: "Nodes whose children were produced. A goal found on leaving OPEN is not expanded. One step is one expansion.",
        "已生成其子节点的节点数。移出 OPEN 表时发现的目标不算扩展。一步就是一次扩展。";
    generated_means: "Children produced, duplicates included, the start not. IDA* and IDS never produce the move straight back, and add up all iterations.",
        "生成的子节点数，含重复节点，不含初始布局。IDA* 和迭代加深不生成直接退回的那一步，且各轮累计。";
    stored_means: "Different boards ever put on OPEN, the start included. For IDA* and IDS, the most on the stack at once.",
        "进入过 OPEN 表的不同布局数，含初始布局。对 IDA* 和迭代加深，指栈中同时存放的最多节点数。";
    max_open_means: "The most entries on OPEN, or on the stack, after any expansion. Replaced entries do not count.",
        "任一次扩展之后 OPEN 表（或栈）中的最多节点数，不含已被替换的记录。";
    max_depth_means: "The most moves from its root to any stored node.", "已存储的节点距其根节点的最多步数。";

    pictures: "Pictures", "图示";
    tree: "Tree", "搜索树";
    lists: "Tables", "表格";
    map: "Map", "全景图";
    zoom_in: "Zoom in", "放大";
    zoom_out: "Zoom out", "缩小";
    fit: "Fit", "全图";
    follow: "Follow", "跟随";
    levels_left_out(count): "{count} level(s)", "省略 {count} 层";
    they_meet: "they meet", "在此相遇";
    legend_open: "open", "待扩展";
    legend_closed: "closed, with its step", "已扩展（附步号）";
    legend_current: "this step", "本步";
    legend_dropped: "dropped", "已舍弃";
    legend_path: "solution", "解路径";
    legend_goal_side: "goal’s side", "目标一侧";
    legend_sum: "g+h=f", "g+h=f";
    legend_weighted: "g,h→f", "g,h→f";
    legend_folded: "▾ nodes folded away", "▾ 折叠的节点数";

    open_list: "OPEN", "OPEN 表";
    closed_list: "CLOSED", "CLOSED 表";
    stack: "Stack", "栈";
    bound: "Bound", "界限";
    node: "Node", "节点";
    board_column: "Board", "布局";
    parent: "Parent", "父节点";
    move_column: "Move", "移动";
    open_caption(count): "{count}, in the order they will leave", "{count} 个，按取出顺序排列";
    closed_caption(count): "{count}, in order of expansion", "{count} 个，按扩展顺序排列";
    stack_caption(bound): "top first; the bound is {bound}", "栈顶在前；界限为 {bound}";
    find_board: "Find this board", "查找布局";
    found_in(list, row): "On {list}, row {row}.", "位于 {list} 第 {row} 行。";
    not_listed: "It is in neither list at this step.", "这一步它不在表中。";

    from_start: "Moves from the start", "距初始布局的步数";
    to_goal: "Moves to the goal", "距目标布局的步数";
    map_caption(reached): "{reached} of 181,440 boards reached. Each grey disc is the boards at those two distances, sized by the logarithm of their number; colour is the part reached. Every shortest path follows the line.",
        "已到达 181,440 个布局中的 {reached} 个。横、纵坐标相同的布局合画成一个灰色圆点，布局越多圆点越大（对数）；着色部分是已到达的布局。所有最短路径都沿着那条直线。";
    map_partial: "The map shows the first million steps.", "全景图只显示前一百万步。";
    map_needs_three: "Only the 3×3 puzzle is small enough to map.", "只有 3×3 的状态空间小到可以画出全景图。";

    selected_node: "Selected node", "选中的节点";
    current_node: "This step’s node", "本步的节点";
    unselect: "Unselect", "取消选择";
    estimate_is(heuristic, h): "{heuristic}: h = {h}", "{heuristic}：h = {h}";
    true_distance(moves): "True distance to the goal: {moves}", "距目标的真实距离：{moves}";
    too_high: "Here h overestimates.", "此处 h 高估了。";
    cannot_reach: "This board cannot reach the goal.", "这个布局无法到达目标。";
    tiles_cost(cost): "Sum of the small numbers: {cost}", "各棋子的代价（见角标）合计 {cost}";
    conflict_costs(tiles, cost): "Tiles {tiles} block each other in their line: +{cost}", "棋子 {tiles} 在同一行或列互相阻挡：+{cost}";
    sequence_costs(tiles, cost): "Tiles {tiles} are out of sequence: +{cost}", "棋子 {tiles} 的顺序不对：+{cost}";
    table_costs(tiles, cost): "Tiles {tiles}, from a table: {cost}", "棋子 {tiles} 查表得 {cost}";

    take_away: "Download", "下载";
    step_table: "OPEN and CLOSED", "OPEN/CLOSED 表";
    this_tree: "Tree at this step", "当前搜索树";
    step_table_cap(steps, boards): "The table has a row for each step: at most {steps}, with {boards} boards in each list.", "表中每步一行，最多 {steps} 步，每个列表最多 {boards} 个布局。";
    search_for(method, start, goal): "{method}; start {start}, goal {goal}.", "{method}；初始布局 {start}，目标布局 {goal}。";
    tree_at_step(step): "The tree at step {step}.", "第 {step} 步的搜索树。";
    brackets_hold_f: "The number in brackets is f.", "括号内为 f 值。";
    steps_left_out(last): "The search goes on after step {last}.", "第 {last} 步之后搜索仍在继续。";
    and_more(count): "(+{count} more)", "（另有 {count} 个）";
    save_as(what, format): "{what} {format}", "{what} {format}";
}
