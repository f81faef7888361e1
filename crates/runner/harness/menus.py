"""Answers a program's menus and yes-or-no questions as a student would, by their words."""

import re
from typing import Any, NamedTuple

from naming import ALGORITHM_NAMES, HEURISTIC_NAMES

# `1.`, `(2)`, `'3'`, `4、` or `5 to` before a word, and the rest of its line up to the next.
MARK = r"""(?<![\w,.\[])[('"\[]?(\d)(?: ?[)'"\].、:：-]+ *| (?:to|for) )(?=[^\W\d])"""
OPTION = re.compile(rf"{MARK}(.*?)(?={MARK}|$)", re.MULTILINE)
OWN_PUZZLE = r"\bown\b|custom|create|manual|enter|input|solve|自定义|手动|输入|开始|求解"
YES_OR_NO = re.compile(r"\by(es)?\s*(/|or)\s*no?\b", re.IGNORECASE)
REFUSED = re.compile(r"again|another|continue|more|default|random|再|继续|默认|随机", re.IGNORECASE)
PAUSE = re.compile(r"(press|hit) +(enter|return|any)|回车|任意键", re.IGNORECASE)
ASKS_FOR_BOARD = re.compile(r"state|board|row|goal|状态|布局|矩阵|行", re.IGNORECASE)
CHINESE_NAMES = {
    "astar": "A算法",
    "bfs": "宽度|广度",
    "dfs": "深度",
    "manhattan": "曼哈顿",
    "misplaced": "不在位|错位",
}


class Answer(NamedTuple):
    typed: str
    # The end of the prompt, from where the question begins.
    question: str


def is_pause(prompt: str) -> bool:
    last_line = prompt.rstrip().rpartition("\n")[2]
    return bool(PAUSE.search(last_line)) and not re.search(
        r"type|then|and press|输入", last_line, re.I
    )


def answer(prompt: str, wanted: dict[str, Any] | None) -> Answer | None:
    """None unless the prompt ends in a pause or such a question, and shows what to type."""
    if is_pause(prompt):
        return Answer("", "")
    if not wanted:
        return None
    last_line = prompt.rstrip().rpartition("\n")[2]
    if asked := YES_OR_NO.search(last_line):
        word = "no" if REFUSED.search(last_line) else "yes"
        return Answer(word if asked.group(1) else word[0], prompt[prompt.rindex(last_line) :])
    firsts = [it.start() for it in OPTION.finditer(prompt) if it[1] == "1"]
    menu = prompt[firsts[-1] :] if firsts else ""
    options = {it[0]: it[1].replace("*", "star") for it in OPTION.findall(menu)}
    if len(options) < 2:
        return None
    # Numbered instructions look like a menu.
    if ASKS_FOR_BOARD.search(last_line) and not OPTION.search(last_line):
        return None

    def has(words: str, name: str, names: dict[str, str]) -> bool:
        if not name:
            return False
        pattern = f"{names.get(name, name)}|{CHINESE_NAMES.get(name, '$^')}"
        return re.search(pattern, words.replace(" star", "star"), re.IGNORECASE) is not None

    def merit(number: str) -> tuple[int, bool]:
        words = options[number]
        is_algorithm = has(words, wanted["algorithm"], ALGORITHM_NAMES)
        is_heuristic = has(words, wanted["heuristic"], HEURISTIC_NAMES)
        is_own = re.search(OWN_PUZZLE, words, re.IGNORECASE) and not REFUSED.search(words)
        return is_algorithm + is_heuristic, bool(is_own)

    best = max(options, key=merit)
    return Answer(best, menu) if merit(best) > (0, False) else None
