// Learn's last chapter, in which the reader writes A*.
import { violations } from "./support/axe.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { paste, typeOn } from "./support/person.js";
import { source } from "./support/programs.js";

const LINK = "view=learn&chapter=write";
const SLOW = { timeout: 60_000 };
const editor = (page) => page.locator(".cm-content");
const verdict = (page) => page.locator(".outcomes > .reply");
const onward = (page) => page.locator(".ways-on .primary");
const [IMPORTS, ...FUNCTIONS] = source("learner").split("\n\n\n");

test("after the def line is inserted, typing goes on in its body", async ({ open, page }) => {
  const app = await open(LINK);
  await expect(editor(page)).toBeVisible(SLOW);
  await app.button("Insert the def line").click();
  await typeOn(page, "return []");
  await expect(editor(page).locator(".cm-line").nth(1)).toHaveText("    return []");
});

/**
 * A learner who writes in a style unlike ours. At each step they add a function, or change one; but
 * first they make each slip, which is a change to that code and what must be said of it.
 */
const STEPS = [
  {
    adds: 1,
    slips: [
      [" and (abs(step) == 3 or to // 3 == at // 3)", "", "went off one edge"],
      ["list(board)", "board", "The error is on line 10.A tuple cannot be changed."],
      ["cells = list(board)", "cells = cells if step != 1 else list(board)", "a single swap"],
    ],
  },
  {
    adds: 1,
    slips: [
      ["== goal", "== (1, 2, 3, 4, 5, 6, 7, 8, 0)", "the usual goal only"],
      ["return board == goal", "print(board == goal)", "Printing is not returning"],
    ],
  },
  {
    adds: 1,
    slips: [
      ["pop(0)", "pop()", "front of the queue"],
      ["child not in parents", "True", "far more boards"],
      ["yield tuple(cells)", "yield cells", "successors returns lists"],
    ],
  },
  {
    adds: 1,
    change: ["return depth", "return path_to(board, parents)"],
    slips: [["if board is None", "if parents[board] is None", "begin with the start"]],
  },
  { adds: 1, slips: [["range(1, 9)", "range(9)", "It counts the blank"]] },
  {
    adds: 1,
    slips: [
      ["g + h(child, goal), -g", "h(child, goal), -g", "There is a shorter path"],
      ["g + h(child, goal), -g", "g, -g", "far more boards"],
      ["range(1, 9)", "range(9)", "h, from an earlier step"],
    ],
  },
  {
    change: ["child not in best", "g < best.get(child, 99)"],
    slips: [["g < best.get(child, 99)", "child not in best", "push it again"]],
  },
  {
    adds: 1,
    change: ["    heap, best", "    if not solvable(start, goal): return None\n    heap, best"],
    slips: [
      [" if tile]", "]", "It counts the blank"],
      ["not solvable(start, goal)", "False", "Ask solvable before you search"],
    ],
  },
];

test.describe.configure({ timeout: 300_000 });

test("a learner makes each usual slip, mends it, passes the grader and races", async ({
  open,
  page,
  site,
}) => {
  const app = await open(LINK);
  await expect(editor(page)).toHaveText("");
  expect(site.requests.filter((it) => it.includes("pyodide"))).toEqual([]);
  const run = async (code, said) => {
    await paste(editor(page), code);
    await app.button("Run").click();
    await expect(verdict(page)).not.toContainText("before your last change");
    await expect(verdict(page)).toContainText(said, SLOW);
  };
  let [code, sandbox] = [IMPORTS];
  const functions = [...FUNCTIONS];
  for (const { adds, change = ["", ""], slips } of STEPS) {
    code = [code, ...functions.splice(0, adds ?? 0)].join("\n\n\n").replace(...change);
    for (const [right, wrong, said] of slips) await run(code.replace(right, wrong), said);
    await expect(onward(page)).toBeDisabled();
    await run(code, "tests pass.");
    sandbox ??= await page.locator("iframe").elementHandle();
    await onward(page).click();
  }
  await app.button("Run").click();
  await expect(page.locator(".race-figure")).toHaveText([/\d/, /\d/, /s$/, /s$/], SLOW);
  await expect(page.locator(".grade .headline.good")).toBeVisible();
  await expect(page.locator(".against-ours")).toContainText("31 moves");
  expect(await sandbox.evaluate((it) => it.isConnected), "Python was started once").toBe(true);
  expect(await violations(page)).toEqual([]);

  await app.button("Take it to Practice").click();
  await expect(app.button("Run the tests")).toBeVisible();
  await expect(editor(page)).toContainText("for step in (1, 3, -1, -3)");
});

test.describe("on a phone, in Chinese", () => {
  test.use(PHONE);

  test("a learner types, is stuck, and goes on with our code to a pass", async ({ open, page }) => {
    const app = await open(`${LINK}&lang=zh`);
    await app.button("插入 def 行").tap();
    await editor(page).locator(".cm-line").last().tap();
    await typeOn(page, "return [board]");
    await page.reload();
    await app.button("运行").tap();
    await expect(verdict(page)).toContainText("successors 有一个测试没有通过。", SLOW);
    await expect(verdict(page)).toBeInViewport();
    const drawn = page.locator(".outcomes .call");
    for (const [at, boards] of [1, 4, 1].entries()) {
      await expect(drawn.nth(at).locator("svg")).toHaveCount(boards);
    }
    for (let card = 1; card <= 9; card++) {
      await expect(onward(page)).toBeDisabled();
      await app.button("提示").tap();
      await app.button("用参考代码").tap();
      await app.button("运行").tap();
      await expect(onward(page)).toBeEnabled(SLOW);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      if (card < 9) await onward(page).tap();
    }
    await expect(page.locator(".grade .headline")).toHaveText("你的程序通过了全部测试。");
    await expect(page.locator(".race-figure")).toHaveCount(4, SLOW);
    await app.button("观看我的程序运行").tap();
    await page.getByRole("button", { name: "回到我的程序" }).tap();
    await onward(page).tap();
    await expect(page.locator(".chapter.is-done")).toContainText("亲手写出 A*");
  });
});

test("Stop ends an endless loop, and the next run starts Python again", async ({ open, page }) => {
  const app = await open(`${LINK}&card=2`);
  await paste(editor(page), "def is_goal(board, goal):\n    while True: pass");
  await app.button("Run").click();
  await expect(page.locator("iframe")).toHaveCount(1, SLOW);
  await app.button("Stop").click();
  await expect(verdict(page)).toHaveText("Stopped before the last test.");
  await expect(page.locator("iframe")).toHaveCount(0);
  await paste(editor(page), "\ndef is_goal(:");
  await app.button("Run").click();
  await expect(verdict(page)).toContainText("The error is on line 2.", SLOW);
  await expect(page.locator(".editor .marked")).toHaveText("def is_goal(:");
});

test("the single file says that it has no Python", async ({ page, site }) => {
  await page.goto(`${site.url}jiugong.html#${LINK}`);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(verdict(page)).toContainText("This copy of Jiugong cannot run Python.");
});
