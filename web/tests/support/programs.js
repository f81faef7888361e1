// Students' programs: sound ones in several styles, and one of them with each usual bug put in.
import { readFileSync } from "node:fs";

export const source = (name) =>
  readFileSync(new URL(`../programs/${name}.py`, import.meta.url), "utf8").replaceAll("\r\n", "\n");

/** `heap.py`, with each first text of a pair replaced by the second. */
export function changed(...pairs) {
  return pairs.reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`heap.py has no ${old}`);
    return text.replace(old, replacement);
  }, source("heap"));
}

const COUNT = '    print("Nodes expanded:", expanded)\n';
const ORDERED = "(1, 2, 3, 4, 5, 6, 7, 8, 0)";
export const LOGGING = ["expanded += 1", 'expanded += 1; print("expand", board)'];
export const SILENT = [COUNT, ""];
export const FIRST_PATH_KEPT = ["g + 1 < best.get(child, 99999)", "child not in best"];
const NO_H = [" + manhattan(child, goal)", ""];
export const BLANK_COUNTED = ["if tile != 0", "if True"];
const ONE_GOAL = ["goal = tuple(map(int, input().split()))", `goal = ${ORDERED}`];

/** Each with what it must be tested as, and the parts that cannot be judged. */
export const SOUND = {
  "a heap that prints moves and a count": [{ program: source("heap") }],
  "a lab in Chinese that asks for rows": [{ program: source("chinese_lab") }],
  "a function of strings": [{ program: source("function") }],
  "boards in the source, and a log": [{ program: source("written_in"), feed_source: true }],
  "a contest entry for one goal": [
    { program: source("contest"), goal: "123456780" },
    ["heuristic"],
  ],
  "menus, and a log of grids": [{ program: source("menu"), goal: "123456780" }],
  "a function beside a helper, that raises its answer, and a pause": [
    {
      program: changed(
        ["def parity", "def astar_priority(g, h):\n    return g + h\n\n\ndef parity"],
        ["return None, 0", 'raise ValueError("This puzzle is unsolvable")'],
        ["return moves, expanded", "return expanded, len(moves)"],
        ["if moves is None:", "if True:"],
        [
          "start = tuple(map(int, input().split()))",
          'input("Press Enter")\nstart = (1, 2, 3, 4, 5, 6, 7, 0, 8)',
        ],
        ONE_GOAL,
      ),
    },
  ],
  "numpy, the goal first, and random ties": [{ program: source("with_numpy") }],
};

/** Each cause, with the changes that give it. A crash, and want of memory, have tests of their own. */
export const BUGS = [
  ["start-is-goal", ["if moves is None", "if not moves"]],
  ["wraps", ["col > 0", "blank > 0"], ["col < 2", "blank < 8"]],
  ["first-path-kept", FIRST_PATH_KEPT],
  ["no-g", ["f = g + 1 + ", "f = "]],
  ["no-h", NO_H],
  ["blank-counted", BLANK_COUNTED],
  ["h-too-high", ["+ manhattan(", "+ 2 * manhattan("]],
  ["other-goal", ONE_GOAL],
  ["other-goal", ["goal.index(tile)", "tile - 1"]],
  ["other-heuristic", ["abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)", "cell != home"]],
  ["blank-in-parity", ["in board if tile]", "in board]"]],
  [
    "ignores-input",
    ["start = tuple(map(int, input().split()))", "start = (4, 1, 3, 7, 2, 6, 5, 8, 0)"],
    ONE_GOAL,
    ["def astar(start, goal)", "def astar()"],
    ["astar(start, goal)", "astar()"],
  ],
  [
    "ignores-input",
    ["moves, expanded = ", "start = (4, 1, 3, 7, 2, 6, 5, 8, 0)\nmoves, expanded = "],
  ],
  ["unsolvable", ["return None, 0", "return None"]],
  // An easy board has the shortest time limit.
  ["timeout", ["if moves is None", 'while moves == ["Down"]: pass\nif moves is None']],
];
