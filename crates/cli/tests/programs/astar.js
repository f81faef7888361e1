const [start, goal] = require("node:fs")
  .readFileSync("/dev/stdin", "utf8")
  .split("\n")
  .map((line) => line.replaceAll(" ", ""));

const apart = (a, b) => Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3));
const manhattan = (board) =>
  [...board].reduce((sum, tile, at) => sum + (tile === "0" ? 0 : apart(at, goal.indexOf(tile))), 0);

function search() {
  const open = Array.from({ length: 80 }, () => []);
  const best = new Map([[start, 0]]);
  let expanded = 0;
  open[manhattan(start)].push([start, 0]);
  for (const bucket of open) {
    while (bucket.length > 0) {
      const [board, g] = bucket.pop();
      if (board === goal) return `Length: ${g}\nExpanded: ${expanded}`;
      if (g > best.get(board)) continue;
      expanded++;
      for (const tile of [...board].filter((_, at) => apart(at, board.indexOf("0")) === 1)) {
        const child = board.replace("0", "x").replace(tile, "0").replace("x", tile);
        if (best.get(child) <= g + 1) continue;
        best.set(child, g + 1);
        open[g + 1 + manhattan(child)].push([child, g + 1]);
      }
    }
  }
  return "No solution";
}

console.log(search());
