//! The Practice view's game and quizzes.

texts! {
    practice: "Practice", "练习";
    exercises: "Exercises", "练习类型";
    play_yourself: "Play", "自己走";
    be_the_algorithm: "Be the algorithm", "扮演算法";
    check_my_answer: "Check my answer", "检查答案";
    pick_exercise: "Pick the next node", "选下一个节点";
    estimate_exercise: "Work out h", "计算 h";
    moves_exercise: "Moves", "移动序列";
    count_exercise: "Node count", "节点数";
    order_exercise: "Expansion order", "扩展顺序";
    class_exercise: "Whole class", "全班答案";
    use_three: "Use a 3×3 board", "改用 3×3 棋盘";

    distance: "Distance", "距目标的步数";
    new_board: "New board", "换一题";
    hint: "Hint", "提示";
    hint_is(slide, moves): "{slide}. The goal is {moves} away.", "{slide}。距目标还有 {moves}。";
    can_be_done_in(moves): "It can be done in {moves}.", "最少需要 {moves}。";
    pick_a_distance: "This is the goal. Choose a distance for a new board.", "已是目标布局。请选择步数，开始新的一题。";
    won_perfectly(moves): "Perfect: {moves}, and none is shorter.", "完美：{moves}，已是最短。";
    won_with_detours(played, shortest): "Solved in {played}; {shortest} would do.", "用 {played}完成，最短为 {shortest}。";
    detours: "The moves that led away from the goal", "远离目标的几步";
    detours_note(count): "{count} in all. Each cost two moves: one out, and one to make up for it.", "共 {count} 步。每走远一步，都要再用一步补回来。";

    question_of(number, total): "Question {number} of {total}", "第 {number} 题，共 {total} 题";
    which_leaves: "Which node leaves OPEN next?", "下一个从 OPEN 表取出的是哪个节点？";
    in_order_added: "They stand in the order in which they were added.", "各节点按加入 OPEN 表的先后排列。";
    what_is_h: "What is h for this board?", "这个布局的 h 是多少？";
    two_rules(first, second): "{first}. {second}.", "{first}。{second}。";
    your_h: "Your h", "你算出的 h";
    submit: "Check", "提交";
    is_right: "Right.", "回答正确。";
    is_wrong: "Not quite.", "不对。";
    right_answer: "answer", "正确答案";
    your_answer: "yours", "你的选择";
    you_picked(board, figures): "You picked {board} ({figures}).", "你选的是 {board}（{figures}）。";
    next_question: "Next question", "下一题";
    see_score: "See the score", "查看得分";
    score(correct, total): "Score: {correct} of {total}", "得分：{correct} / {total}";
    try_again: "Try again", "再试一次";
    too_easy: "This board is too near the goal to ask about.", "这个布局离目标太近，无题可出。";
    same_for_class: "The link under Share gives everyone these same questions.", "用“分享”里的链接，每个人得到的题目都相同。";
    won_after_undoing(moves, count): "Solved in {moves}, the fewest, after undoing {count} wasted move(s).", "用最少的 {moves}完成，但撤销过 {count} 步弯路。";
    won_with_hints(moves, count): "Solved in {moves}, the fewest, with {count} hint(s).", "用最少的 {moves}完成，用了 {count} 次提示。";
    dealt_board: "This board is for practice. Your own puzzle is unchanged.", "这是练习用的布局，你自己的题目没有改动。";
    weight_is(rule, weight): "{rule}, where the weight is {weight}", "{rule}，权重为 {weight}";
    last_round(correct, total): "A new board. Last time: {correct} of {total}.", "换了一个布局。上一轮：{correct} / {total}。";
}
