//! The frame of the page, and the fields that all views share.

texts! {
    title: "Jiugong: 8-puzzle solver", "九宫：八数码求解器";
    own_name: "English", "中文";
    light_theme: "Light theme", "浅色主题";
    dark_theme: "Dark theme", "深色主题";
    views: "Views", "视图";
    loading: "Loading…", "正在加载…";
    could_not_load: "This view could not load. Check the connection and try again.", "此视图加载失败，请检查网络后重试。";
    dismiss: "Dismiss", "知道了";
    close: "Close", "关闭";
    cancel: "Cancel", "取消";
    copy: "Copy", "复制";
    copied: "Copied", "已复制";
    copy_by_hand: "The clipboard is not available here. Select this text and copy it.",
        "此处无法使用剪贴板。请选中下面的文本后自行复制。";
    saving(name): "Saving {name}.", "正在保存 {name}。";
    show_saved: "No download? Show it", "没有下载？直接显示";
    copy_saved_text: "If no download began, copy the text from here.", "如果没有开始下载，请从这里复制文本。";
    copy_saved_picture: "If no download began, press and hold the picture, or right-click it, to copy or save it.", "如果没有开始下载，请长按或右键点击图片来复制或保存。";

    start_board: "Start board", "初始布局";
    goal_board: "Goal board", "目标布局";
    start: "Start", "初始";
    goal: "Goal", "目标";
    edit: "Edit", "编辑";
    edit_start: "Edit the start", "编辑初始布局";
    edit_goal: "Edit the goal", "编辑目标布局";
    editing_start: "Start: tap two cells to swap them", "初始布局：点两格即可交换";
    editing_goal: "Goal: tap two cells to swap them", "目标布局：点两格即可交换";
    done: "Done", "完成";
    how_boards_are_written: "Row by row; 0 is the empty square.", "逐行书写，0 表示空格。";
    read_as(size, board): "Read as {size}: {board}", "识别为 {size}：{board}";
    read_as_pair(start, goal): "Read as start {start} and goal {goal}", "识别为初始布局 {start}，目标布局 {goal}";
    keep_board_shown: "Use the board shown", "使用当前显示的布局";
    rows: "Rows", "行数";
    columns: "Columns", "列数";
    easy: "Easy", "简单";
    medium: "Medium", "中等";
    hardest: "Hardest", "最难";
    common_goal: "Common goal", "常用目标";
    use_goal(board): "Use goal {board}", "改用目标 {board}";
}
