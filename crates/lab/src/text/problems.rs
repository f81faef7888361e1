//! Why input was refused.

texts! {
    no_board: "No board was given. Type the tiles row by row, with 0 for the blank: 283104765.",
        "没有给出布局。请逐行输入数码，空格用 0 表示，如 283104765。";
    too_long(limit): "The text is longer than the limit of {limit}.", "文本超过了 {limit} 的上限。";
    unknown_symbol(symbol, line, column):
        "The symbol “{symbol}” at line {line}, position {column} is not a tile or a blank.",
        "第 {line} 行第 {column} 个字符“{symbol}”既不是数码也不是空格。";
    not_a_tile(number, size, last):
        "{number} is not a tile of a {size} board, which has 1 to {last}.",
        "{number} 不是 {size} 棋盘上的数码，数码应为 1 到 {last}。";
    tile_twice(tile, missing): "{tile} appears twice and {missing} is missing.",
        "{tile} 出现了两次，而 {missing} 缺失。";
    tile_often(tile, times, missing): "{tile} appears {times} times and {missing} is missing.",
        "{tile} 出现了 {times} 次，而 {missing} 缺失。";
    the_blank: "the blank", "空格";
    two_blanks(missing): "There are two blanks, and {missing} is missing.",
        "有两个空格，而 {missing} 缺失。";
    many_blanks(count): "There are {count} blanks; a board has one.", "有 {count} 个空格，应当只有一个。";
    blank_missing: "The blank is missing, perhaps a leading 0 that a spreadsheet dropped. Write it as 0.",
        "缺少空格，可能是开头的 0 被电子表格去掉了。请用 0 表示空格。";
    short_row(row, found, expected):
        "Row {row} is short: it has {found} cell(s), not {expected}. Write the blank as 0.",
        "第 {row} 行太短：只有 {found} 格，应为 {expected} 格。空格请用 0 表示。";
    long_row(row, found, expected): "Row {row} is long: it has {found} cells, not {expected}. If another row has a gap, write it as 0.", "第 {row} 行太长：有 {found} 格，应为 {expected} 格。若其他行有空格，请写成 0。";
    wrong_count(count): "There are {count} cells, but a 3×3 board has 9 and a 4×4 board has 16.",
        "共有 {count} 格，而 3×3 棋盘有 9 格，4×4 棋盘有 16 格。";
    one_cell: "There is only one cell, but a 3×3 board has 9.", "只有 1 格，而 3×3 棋盘有 9 格。";
    shape_unknown(count, shapes):
        "{count} cells could be {shapes}. Put each row on its own line, or / between rows.",
        "{count} 格可能是 {shapes}。请每行单独写一行，或用 / 分隔各行。";
    or: " or ", " 或 ";
    size_out_of_range(rows, cols):
        "This board is {rows}×{cols}, but the limit is 2 to 10 rows and columns.",
        "这个棋盘是 {rows}×{cols}，但行数和列数都限于 2 到 10。";
    size_line_disagrees(says, size): "The size line says {says}, but the board is {size}.",
        "尺寸行写的是 {says}，但棋盘是 {size}。";
    sizes_differ(start, goal): "The start is {start} and the goal is {goal}; they must be one size.",
        "初始布局是 {start}，目标布局是 {goal}，两者大小必须相同。";
    other_size(found, size): "This board is {found}, but the puzzle is {size}.", "这个布局是 {found}，而题目是 {size}。";
    too_many_boards: "There are more than two boards here. Give a start, or a start and a goal.",
        "这里的布局多于两个。请给出初始布局，或初始布局和目标布局。";
    two_goals: "Two different goals were given. Keep one.", "给出了两个不同的目标布局，请只保留一个。";
    in_goal(problem): "Goal: {problem}", "目标布局：{problem}";
    bad_option(name, value, expected): "“{value}” is not a value of {name}. Use {expected}.",
        "“{value}”不是 {name} 的有效取值。请使用 {expected}。";
    unknown_option(name): "There is no option called “{name}”.", "没有名为“{name}”的选项。";
    not_a_move(word, place): "“{word}”, at move {place}, cannot be read as a move. Write directions or tile numbers: UULDR, 6 8 2.", "第 {place} 步处的“{word}”无法识别。请写方向或棋子编号，如 上上左、6 8 2。";
    case_count(expected, found):
        "The file announces {expected} case(s), but its {found} line(s) do not divide among them.",
        "文件声明有 {expected} 组数据，但其后的 {found} 行无法平均分成这么多组。";
    too_many_cells(found, expected):
        "This row has {found} cells and the header has {expected}. Put quotes round a cell that has commas.",
        "这一行有 {found} 个单元格，而表头只有 {expected} 个。含逗号的单元格请加引号。";
    unreadable(file, cause): "Cannot read {file}: {cause}", "无法读取 {file}：{cause}";
    at_line(line, problem): "Line {line}: {problem}", "第 {line} 行：{problem}";
    needs_three: "This needs the true distance of every board, which is known only for 3×3.", "此功能需要每个布局的真实距离，因此只适用于 3×3。";
    too_few_boards(boards, depth): "This goal has only {boards} board(s) at depth {depth}.", "对这个目标，深度为 {depth} 的布局只有 {boards} 个。";
    depth_unknown: "Its shortest solution was not found within the limits.", "未能在限制内求出它的最短解。";
    no_answers: "No column of answers was found. Begin with a header such as name,moves and give each student a line.", "没有找到答案所在的列。请在第一行写上表头，如“姓名,答案”，之后每位学生一行。";
    too_many_rows(most): "The page checks up to {most} rows. The jiugong command takes more.", "网页最多检查 {most} 行，更多请使用 jiugong 命令。";
    not_a_count: "Type one whole number.", "请输入一个整数。";
    several_on_a_line: "There is more than one board here. Give only the expanded board on each line.", "这里不止一个布局。每行请只写被扩展的那个布局。";

    expect_depths: "depths from 1 to 31, written as 12, 6-28 or, for every second one, 6-28/2", "1 到 31 之间的深度，写作 12、6-28 或 6-28/2（间隔为 2）";
    expect_between(least, most): "a whole number from {least} to {most}", "{least} 到 {most} 之间的整数";
    expect_weight: "a number from 1 to 100, with at most two decimals", "1 到 100 之间、至多两位小数的数";
    expect_order: "the letters U, D, L and R, once each", "U、D、L、R 四个字母各一次";
    expect_seconds: "a number of seconds above 0", "大于 0 的秒数";
    expect_no_comma: "a point for decimals, and no comma between thousands", "小数点表示小数，且不加千位逗号";
    expect_whole_number: "a whole number", "整数";
    expect_moves: "letters for moves that fit the board", "符合该布局的移动字母";
    heuristic_unavailable(heuristic, size):
        "The heuristic “{heuristic}” is not defined on {size} boards.",
        "启发函数“{heuristic}”不适用于 {size} 棋盘。";
}
