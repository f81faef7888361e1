//! What a check of an answer says.

texts! {
    between_sentences: " ", "";
    check_again: "Check again", "重新检查";

    your_moves: "Your moves", "你的移动序列";
    moves_help: "Letters, words, arrows or tile numbers: UULDR, up up left, 6 8 2.", "字母、上下左右、箭头或棋子编号均可，如 UULDR、上上左、6 8 2。";
    is_correct(moves): "Correct: {moves}, a shortest solution.", "正确：{moves}，是最短解。";
    is_too_long(moves, shortest): "It reaches the goal in {moves}, but the shortest has {shortest}.", "用 {moves}到达了目标，但最短只需 {shortest}。";
    is_not_judged(moves): "It reaches the goal in {moves}. The shortest was not found in time.", "用 {moves}到达了目标，但未能在时限内求出最短解。";
    misses_the_goal(moves, goal): "After {moves}, the board is not the goal, {goal}.", "走完 {moves}后并未到达目标 {goal}。";
    no_moves_given: "No moves were given.", "没有给出任何移动。";
    no_moves_lead(start, goal): "No moves lead from {start} to {goal}; check the goal.", "从 {start} 到 {goal} 无解，请核对目标布局。";
    move_is_illegal(number): "Move {number} is illegal.", "第 {number} 步不合法。";
    blank_cannot_go(direction): "The blank cannot go {direction} from there.", "此时空格不能向{direction}移动。";
    no_tile_can_go(direction): "No tile can go {direction} there.", "此时没有棋子能向{direction}移动。";
    tile_cannot_go(tile, direction): "Tile {tile} cannot go {direction} from there.", "此时棋子 {tile} 不能向{direction}移动。";
    tile_not_beside(tile): "Tile {tile} is not beside the blank there.", "此时棋子 {tile} 不与空格相邻。";
    first_wasted(number, slide): "Move {number} ({slide}) is the first that leads away from the goal.", "第 {number} 步（{slide}）是第一个远离目标的移动。";
    stops_short(moves): "It is on a shortest path, but stops {moves} short.", "它走在最短路径上，但还差 {moves}。";
    works_as_tile: "It does reach the goal if the directions are the tile’s, not the blank’s.", "如果方向指的是棋子而不是空格，它能到达目标。";
    works_as_blank: "It does reach the goal if the directions are the blank’s, not the tile’s.", "如果方向指的是空格而不是棋子，它能到达目标。";
    read_that_way: "Read it that way", "按这种方式理解";
    shortest_paths(count, moves): "This puzzle has {count} shortest solution(s), of {moves}.", "此题共有 {count} 个最短解，长度为 {moves}。";
    before_move(number): "Before move {number}", "第 {number} 步之前";
    after_move(number): "After move {number}", "第 {number} 步之后";

    class_answers: "The class’s answers", "全班的答案";
    class_help: "Paste a table, or choose a CSV file. It needs a header: name and moves and, if the boards differ, start and goal. Nothing is stored, so a reload empties the box.", "粘贴表格或选择 CSV 文件。表头需有“姓名”和“答案”；各人题目不同时再加“初始布局”和“目标布局”。内容不会保存，刷新后即清空。";
    class_example: "name,moves\nAda,UULDR", "姓名,答案\n小明,上上左下右";
    student: "Name", "姓名";
    correct: "Correct", "是否正确";
    so_many_correct(correct, total): "{correct} of {total} correct", "共 {total} 份，{correct} 份正确";
    and_unread(marks, count): "{marks}; {count} could not be read", "{marks}，{count} 份无法识别";
    answer: "Answer", "答案";
    rows_shown(count): "The first {count} rows are shown. The download has them all.", "只显示前 {count} 行，下载的文件包含全部。";

    your_count: "Your program’s count", "你的程序输出的节点数";
    count_help: "Correct programs count differently. See which rules give your number for this algorithm.", "程序都正确，计数方式也可能不同。看看此算法在哪些约定下得到你的数字。";
    conventions_give(count): "{count} comes from these conventions", "按以下计数方式，结果正是 {count}";
    no_convention_gives(count): "No convention gives {count}.", "没有任何约定能得到 {count}。";
    conventions_tried(count, expanded, generated): "The {count} convention(s) tried expand {expanded} nodes, and generate {generated}.", "共尝试 {count} 种约定：扩展节点 {expanded} 个，生成节点 {generated} 个。";
    not_all_tried: "A search reached a limit, so not all conventions were tried.", "有一次搜索达到了上限，因此未试完所有约定。";
    heap_advice: "A correct program can still differ, if it leaves ties to the inner order of a heap.", "如果 f 相等时由堆的内部顺序决定先后，正确的程序也会得到别的数。";
    no_convention_advice: "Is the algorithm above the one that you wrote? Does your program find duplicates? Its expansion order will show where it departs.", "请确认上面选的正是你实现的算法，并检查判重。用“扩展顺序”可以查出从哪一步开始不同。";
    more_ways(count): "{count} more way(s) to get it", "另有 {count} 种方式也得到此数";
    from_to(least, most): "{least} to {most}", "{least} 至 {most}";
    any_order: "any", "任意";
    tally_expanded: "Nodes expanded, the goal not counted", "扩展节点数，不含目标";
    tally_expanded_and_goal: "Nodes expanded, the goal counted", "扩展节点数，含目标";
    tally_generated: "Nodes generated, the start not counted", "生成节点数，不含初始布局";
    tally_generated_and_start: "Nodes generated, the start counted", "生成节点数，含初始布局";
    tally_stored: "Different boards stored, the start counted", "存储的不同布局数，含初始布局";
    tally_stored_but_start: "Different boards stored, the start not counted", "存储的不同布局数，不含初始布局";

    your_order: "The boards that your program expanded", "你的程序依次扩展的布局";
    order_help: "In order, beginning with the start: one a line, or a grid each.", "从初始布局开始按顺序排列：每行一个，或每个写成方阵。";
    order_agrees(steps): "Your order agrees for {steps} step(s).", "{steps} 步的扩展顺序全部一致。";
    order_is_whole: "That is the whole search.", "这就是完整的搜索过程。";
    order_is_unfinished: "Your list ends there, and the search goes on.", "你的列表到此为止，而搜索还未结束。";
    departs_by_tie(step): "Step {step} departs, but it is only a tie.", "第 {step} 步不同，但只是并列节点的取舍。";
    departs_by_fault(step): "Step {step} departs, and it is a real fault.", "第 {step} 步不同，这是真正的错误。";
    departs_by_convention(step): "Step {step} departs, but only by a convention.", "第 {step} 步不同，但只是约定不同。";
    same_depth: "Both are at one depth, so your path is still a shortest one. But a first-in, first-out queue would not take yours yet.", "两者深度相同，所以不影响解的最短性。但先进先出的队列此时还不会取到你的布局。";
    marked_later: "Your program seems to mark a board when it is expanded, as a recursive DFS does. Jiugong marks it when it is put on OPEN, so the two cannot be compared further.", "你的程序似乎在扩展时才标记布局（递归写法即是如此），而九宫在放入 OPEN 表时就标记，因此之后无法继续对照。";
    whole_under_others: "Your whole list is right under the conventions below.", "按下面的约定，你的整个列表都是对的。";
    either_may_be_taken: "The algorithm may take either board. The order of moves or the tie rule decides.", "算法取哪一个都可以，取决于移动顺序或并列时的规则。";
    out_of_turn(theirs, ours): "Your board is on OPEN with {theirs}, but one with {ours} comes first.", "你的布局在 OPEN 表中，{theirs}，但应先取 {ours} 的节点。";
    other_sides_turn: "Your board belongs to the side whose turn it is not.", "你的布局属于另一侧，而此时还没轮到那一侧。";
    expanded_before(step): "Your board was already expanded in step {step}. Check how duplicates are found.", "你的布局已在第 {step} 步扩展过。请检查判重。";
    not_on_open: "Your board is not on OPEN: no expanded node has produced it.", "你的布局不在 OPEN 表中：已扩展的节点都没有生成过它。";
    not_due_on_stack: "No order of moves brings your board next. Check the bound, and that the move straight back is left out.", "任何移动顺序都不会在此时轮到你的布局。请检查界限，以及是否排除了直接退回的那一步。";
    past_the_end: "The goal has been found, so the search should have stopped.", "此时已找到目标，搜索应当停止。";
    under_other_conventions: "Under other conventions", "换一种约定";
    yours: "Yours", "你的";
    expected: "Expected", "应为";
}
