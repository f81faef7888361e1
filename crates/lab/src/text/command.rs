//! What only the command says.

texts! {
    type_a_board: "Type a board, then end the input (Ctrl-D, or Ctrl-Z and Enter on Windows).",
        "请输入布局，然后结束输入（Ctrl-D；Windows 上为 Ctrl-Z 加回车）。";
    labelled(label, value): "{label}: {value}", "{label}：{value}";
    line: "Line", "行";
    length: "Length", "步数";
    expanded: "Expanded", "扩展节点";
    result: "Result", "结果";
}
