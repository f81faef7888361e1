//! The Solve view, and the wording of an answer.

texts! {
    solve: "Solve", "求解";
    shuffle: "Shuffle", "打乱";
    undo: "Undo", "撤销";
    board: "Board", "棋盘";
    tile(number): "Tile {number}", "棋子 {number}";
    blank: "Blank", "空格";
    cell_place(row, column): "row {row}, column {column}", "第 {row} 行第 {column} 列";
    moves_made(count): "Moves: {count}", "步数：{count}";
    invitation: "Slide the tiles to match the goal, or press Solve.", "滑动棋子拼成目标布局，或点“求解”。";
    at_goal: "This is the goal. Shuffle for a new puzzle.", "已是目标布局。点“打乱”开始新的一局。";
    you_solved_it(moves): "You reached the goal in {moves}!", "你用 {moves}拼成了目标布局！";

    moves(count): "{count} move(s)", "{count} 步";
    shortest(moves): "{moves}, shortest possible", "{moves}，已是最短";
    maybe_not_shortest(moves): "{moves}, not proven shortest", "{moves}，不保证最短";
    cost(expanded, time, memory): "{expanded} node(s) expanded · {time} · {memory}",
        "扩展节点 {expanded} 个 · {time} · {memory}";
    plain_cost(count, time, memory): "Explored {count} position(s) · {time} · {memory}", "考察了 {count} 个布局 · {time} · {memory}";
    node_counts(expanded, generated): "{expanded} node(s) expanded, {generated} generated", "扩展节点 {expanded} 个，生成节点 {generated} 个";
    searching: "Searching…", "正在搜索…";
    building_tables(percent): "Building pattern tables, once: {percent}%", "正在生成模式数据库（只需一次）：{percent}%";
    take_better(result): "Show the better one: {result}", "改看更好的解：{result}";
    restart: "Restart", "重来";
    start_from_here: "Start from here", "以此为初始布局";
    back_to_solution: "Back to the solution", "回到解法";
    after_own_moves(moves): "From your position, after {moves}.", "从你走了 {moves}之后的局面算起。";
    job_failed: "The search broke off: the browser may have run out of memory. Your input is kept.", "搜索意外中断，可能是浏览器内存不足。你输入的内容都还在。";
    still_searching: "Still looking for the shortest.", "仍在寻找最短解。";
    at_least(moves): "No solution has fewer than {moves}.", "任何解都不少于 {moves}。";
    out_of_time: "Stopped at the time limit", "已到时间上限，搜索停止";
    out_of_memory: "Stopped at the memory limit of 128 MB", "已到 128 MB 内存上限，搜索停止";
    needs_little_memory: "The automatic method (auto) needs little memory.", "“自动”方法（auto）只需很少内存。";
    use_auto: "Use the automatic method", "改用自动方法";

    unsolvable: "This puzzle is unsolvable", "此题无解";
    why_unsolvable(start, goal):
        "An inversion is a pair of tiles with the larger one first, read row by row. The start has {start} and the goal has {goal}. No slide can turn an odd count into an even one, or back.",
        "逐行读出棋子，大数排在小数之前的对数叫逆序数。初始布局的逆序数是 {start}，目标布局的是 {goal}。任何移动都不会改变逆序数的奇偶性。";
    why_unsolvable_even(start, start_row, goal, goal_row):
        "An inversion is a pair of tiles with the larger one first, read row by row. The start has {start}, with the blank in row {start_row}; the goal has {goal}, with the blank in row {goal_row}. On a board of even width, no slide can turn the sum of the two from odd to even, or back.",
        "逐行读出棋子，大数排在小数之前的对数叫逆序数。初始布局的逆序数是 {start}，空格在第 {start_row} 行；目标布局的是 {goal}，空格在第 {goal_row} 行。列数为偶数时，任何移动都不会改变两者之和的奇偶性。";
    swap_tiles(first, second): "Swap tiles {first} and {second}", "交换棋子 {first} 和 {second}";

    play: "Play", "播放";
    pause: "Pause", "暂停";
    next_move: "Next move", "下一步";
    previous_move: "Previous move", "上一步";
    solution_step: "Solution step", "解的步骤";
    step_of(step, last): "Step {step} of {last}", "第 {step} 步，共 {last} 步";
    speed: "Speed", "速度";
    up: "up", "上";
    down: "down", "下";
    left: "left", "左";
    right: "right", "右";
    tile_slides(tile, direction): "Tile {tile} {direction}", "棋子 {tile} 向{direction}";
    blank_goes(direction): "blank {direction}", "空格向{direction}";
    move_in_full(tile, blank): "{tile} ({blank})", "{tile}（{blank}）";
    path: "Every board on the way", "路径上的每个布局";
    earlier: "Earlier", "更早";
    later: "Later", "更晚";
    blank_moves: "The blank moves", "空格依次移动";
    tiles_move: "The tiles move", "棋子依次移动";
    copy_as: "Copy as", "复制为";
    notation: "Notation", "记法";
    as_counts: "With counts", "字母加次数";
    as_words: "Words", "英文单词";
    as_arrows: "Arrows", "箭头";
    as_chinese: "上下左右", "上下左右";
    as_tiles: "Tile numbers", "棋子编号";
    as_letters: "Letters", "字母";
    as_list: "List", "列表";
    as_boards: "Boards", "布局";
    off_the_path: "That is for an earlier board: you have left its path.", "这是之前局面的解，你已离开它的路径。";
    method_changed: "The method has changed. Press Solve, or change it back to see the last solution.", "方法已改变。请点“求解”，或改回原来的方法查看上一个解。";
}
