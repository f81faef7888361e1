// %TASK%
// %BOARD%

/**
 * %SOLVE%
 * @param {number[]} start
 * @param {number[]} goal
 * @returns {{ moves: string | null, expanded: number }}
 */
function solve(start, goal) {
  throw new Error(`Nothing solves ${start} to ${goal} yet`);
}

const digits = require("node:fs").readFileSync(0, "utf8").match(/\d/g) ?? [];
const readBoard = () => digits.splice(0, 9).map(Number);

const start = readBoard();
const goal = readBoard();
const { moves, expanded } = solve(start, goal);
if (moves === null) console.log("No solution");
else console.log(`Moves: ${moves}\nLength: ${moves.length}\nNodes expanded: ${expanded}`);
