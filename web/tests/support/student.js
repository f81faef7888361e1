// A student who reads only what is on screen, and follows the rules for A* with Manhattan distance,
// moves in the order UDLR, and ties to the oldest.

import { expect, parts } from "./fixtures.js";
import { type } from "./person.js";

const MOST_ANSWERS = 60;

const boardsIn = (locator) =>
  locator
    .locator("svg.small-board")
    .evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));

function manhattan(board, goal) {
  const away = (tile) => {
    const [at, home] = [board.indexOf(tile), goal.indexOf(tile)];
    return Math.abs((at % 3) - (home % 3)) + Math.abs(Math.floor(at / 3) - Math.floor(home / 3));
  };
  return [..."12345678"].reduce((sum, tile) => sum + away(tile), 0);
}

function tilesThatSlide(board) {
  const at = board.indexOf("0");
  return [
    board[at - 3],
    board[at + 3],
    at % 3 > 0 && board[at - 1],
    at % 3 < 2 && board[at + 1],
  ].filter(Boolean);
}

const slid = (board, tile) => [...board].map((it) => ({ 0: tile, [tile]: "0" })[it] ?? it).join("");

function shortest(start, goal) {
  const paths = new Map([[start, []]]);
  for (const [board, path] of paths) {
    if (board === goal) return path;
    for (const tile of tilesThatSlide(board))
      if (!paths.has(slid(board, tile))) paths.set(slid(board, tile), [...path, tile]);
  }
}

async function fill(scope, slips) {
  const [, goal] = await boardsIn(scope.locator(".given"));
  const g = Number((await scope.locator(".given").textContent()).match(/g=(\d)/)[1]) + 1;
  const seen = await scope
    .locator(".worked [data-node]")
    .evaluateAll((all) => all.map((it) => it.dataset.node));
  let hasSlipped = !slips.g;
  for (const row of await scope.locator(".entry-row").all()) {
    const [board] = await boardsIn(row);
    if (seen.includes(board)) {
      await parts(row).button("Duplicate").click();
      continue;
    }
    await type(parts(row).field("g"), String(hasSlipped ? g : g + 1));
    await type(parts(row).field("h"), String(manhattan(board, goal)));
    hasSlipped = true;
  }
}

/** `slips.g` gives one wrong g in each expansion, and `slips.parity` each wrong verdict. */
export async function answerOne(scope, slips = {}) {
  const [app, means] = [parts(scope), scope.locator(".means")];
  const asked = await scope.locator("#question h2").textContent();
  const before = await scope.locator(".worksheet").textContent();
  const [board, goal] = await boardsIn(means);
  if (asked.startsWith("Generate")) {
    for (const tile of tilesThatSlide(await app.board.getAttribute("data-board")))
      await app.tile(tile).press("Enter");
  } else if (asked.startsWith("Mark")) await fill(scope, slips);
  else if (asked.startsWith("Which")) {
    const clues = await means.locator(".choice > span").allTextContents();
    const sums = clues.map((it) => it.match(/\d+/g).reduce((sum, part) => sum + Number(part), 0));
    await means
      .locator(".choice")
      .nth(sums.indexOf(Math.min(...sums)))
      .click();
  } else if (asked.startsWith("Can")) {
    const tiles = [...board.replace("0", "")];
    const inversions = tiles.flatMap((tile, at) =>
      tiles.slice(at).filter((it) => it < tile),
    ).length;
    await app.button((inversions % 2 === 0) !== Boolean(slips.parity) ? "Yes" : "No").click();
  } else if (asked.startsWith("Reach")) {
    const path = shortest(await app.board.getAttribute("data-board"), board);
    // A tile that is slid back costs nothing.
    for (const tile of [path[0], path[0], ...path]) await app.tile(tile).press("Enter");
  } else await type(app.field("Your h"), String(manhattan(board, goal)));
  await app.button("Confirm").click();
  await expect(scope.locator(".app")).not.toContainText(before);
}

export async function answerAll(scope, slips) {
  const worksheet = scope.locator(".worksheet");
  await worksheet.waitFor();
  for (let answers = 0; answers < MOST_ANSWERS && (await worksheet.count()) > 0; answers++)
    await answerOne(scope, slips);
  await expect(worksheet).toHaveCount(0);
}
