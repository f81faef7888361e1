import { coursePage } from "./support/course.js";
import { expect, NILSSON, PHONE, parts, saved, test } from "./support/fixtures.js";
import { paste, slide, type } from "./support/person.js";

const WORDS = {
  en: {
    tile: (number) => `Tile ${number}`,
    hint: "Hint",
    hinted: "Tile 6 down. The goal is 5 moves away.",
    won: "Solved in 7 moves; the shortest solution has 5 moves.",
    detour: "1. Tile 5 left",
    play: "Play with hints",
    part: "What to practise",
    right: "Right.",
    wrong: "Not quite.",
    score: "Score: 4 of 4",
    check: "My program",
    wasted: /Move 3 \(Tile 8 up\)/,
    exchange: "Read it that way",
    correct: /^Correct: 5 moves/,
    generation: /UDLR.*When a node is generated/,
    fault: /Step 2 is wrong/,
    marks: "1 of 2 correct",
  },
  zh: {
    tile: (number) => `棋子 ${number}`,
    hint: "提示",
    hinted: "棋子 6 向下。距目标还有 5 步。",
    won: "用 7 步完成，最短为 5 步。",
    detour: "1. 棋子 5 向左",
    play: "带提示自己走",
    part: "练习内容",
    right: "回答正确。",
    wrong: "回答错误。",
    score: "得分：4 / 4",
    check: "我的程序",
    wasted: /第 3 步（棋子 8 向上）/,
    exchange: "按这种方式理解",
    correct: /^正确：5 步/,
    generation: /UDLR.*生成节点时/,
    fault: /第 2 步有错/,
    marks: "共 2 份，1 份正确",
  },
};

/** Answers each question of Nilsson's example under A* with Manhattan distance. */
async function pickAll(scope) {
  for (const board of ["283104765", "203184765", "023184765", "123084765"]) {
    await scope.locator(`.choice:has([aria-label="${board}"])`).click();
    await expect(scope.locator(".headline.good")).toBeVisible();
    await scope.locator(".card > .primary").click();
  }
}

for (const [lang, words] of Object.entries(WORDS)) {
  test.describe(`on a phone, in ${lang}`, () => {
    test.use(PHONE);
    const link = `view=practice&lang=${lang}&${NILSSON}`;
    const answer = (page) => page.locator(".exercise > :first-child").getByRole("textbox");

    test("play, with a hint and the detours afterwards", async ({ open, page }) => {
      const app = await open(`lang=${lang}&${NILSSON}`);
      await page.locator(".side summary").first().tap();
      await app.button(words.play).tap();
      await expect(app.button(words.hint)).toBeInViewport({ ratio: 1 });
      await app.button(words.hint).tap();
      await expect(app.status).toHaveText(words.hinted);
      await expect(page.locator(".tile.hinted")).toHaveText("6");
      for (const tile of [5, 5, 6, 8, 2, 1, 8]) await slide(app.button(words.tile(tile)));
      await expect(app.status).toHaveText(words.won);
      await expect(page.locator(".captioned .label")).toHaveText([words.detour]);
    });

    test("be the algorithm", async ({ open, page }) => {
      const app = await open(link);
      await app.menu(words.part).selectOption("pick");
      await pickAll(page);
      await expect(app.status).toContainText(words.score);

      await app.menu(words.part).selectOption("estimate");
      for (const [h, verdict] of [
        ["5", words.right],
        ["5", words.wrong],
      ]) {
        await type(answer(page), h);
        await page.keyboard.press("Enter");
        await expect(app.status).toContainText(verdict);
        await expect(app.status.locator(".costs")).toBeVisible();
        await page.keyboard.press("Enter");
      }
    });

    test("check moves, an order, a class and a count", async ({ open, page }) => {
      const app = await open(link);
      await app.tab(words.check).tap();
      await type(answer(page), "up up down up left down right");
      await expect(app.status).toContainText(words.wasted);
      await expect(page.locator(".large .moved")).toHaveCount(2);
      await type(answer(page), "下下右上左");
      await app.button(words.exchange).tap();
      await expect(app.status).toContainText(words.correct);

      await paste(answer(page), "pop 283164705\npop 283164075");
      await expect(app.status).toContainText(words.fault);

      await paste(answer(page), "name\tmoves\n<b>Ada</b>\t6 8 2 1 8\nBo\t6 8");
      await expect(app.status).toContainText(words.marks);
      await expect(page.locator(".marks td").first()).toHaveText("<b>Ada</b>");
      expect(String(await saved(page, await app.exportItem("CSV")))).toContain("\nBo,6 8,");

      await open(
        `view=practice&lang=${lang}&start=431685072&goal=012345678&algorithm=bfs&task=moves`,
      );
      await type(answer(page), "2,692");
      await expect(page.locator(".disclosed .bullets")).toContainText(words.generation);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  });
}

test("a board of a chosen distance is played by keyboard", async ({ open, page }) => {
  const app = await open("task=play");
  await app.menu("Distance").selectOption("1");
  await expect(app.status).toHaveText("It can be done in 1 move.");
  await app.board.focus();
  const isBlankAbove = (await app.board.getAttribute("data-board")) === "123450786";
  await page.keyboard.press(isBlankAbove ? "ArrowUp" : "ArrowLeft");
  await expect(app.status).toHaveText("Perfect: 1 move, the fewest possible.");
});

test("an element sets an exercise and fires its score", async ({ page, host }) => {
  const element =
    '<jiugong-puzzle start="283164705" goal="123804765" task="pick"></jiugong-puzzle>';
  const site = await host({ files: coursePage(element) });
  await page.goto(`${site.url}course.html`);
  await page.evaluate(() =>
    addEventListener("score", ({ detail }) => Object.assign(window, { score: detail })),
  );
  await parts(page).tab("Practice").click();
  await pickAll(page);
  expect(await page.evaluate(() => window.score)).toEqual({
    task: "pick",
    correct: 4,
    total: 4,
    start: [2, 8, 3, 1, 6, 4, 7, 0, 5],
    goal: [1, 2, 3, 8, 0, 4, 7, 6, 5],
  });
});

test("Jiugong.check gives the command's reply", async ({ page, host }) => {
  const site = await host({ files: coursePage("") });
  await page.goto(`${site.url}course.html`);
  const check = (answer) =>
    page.evaluate(
      (rest) => Jiugong.check({ start: "283164705", goal: "123804765", ...rest }),
      answer,
    );
  expect(await check({ moves: ["Up", "Up", "Left", "Down", "Right"] })).toEqual({
    status: "correct",
    legal: true,
    reaches_goal: true,
    length: 5,
    shortest_length: 5,
    first_illegal_move: null,
    first_wasted_move: null,
    works_exchanged: false,
    shortest_paths: 1,
    message: "Correct: 5 moves, a shortest solution.",
    read_as: "directions",
    moves: "UULDR",
    stated_length: null,
    passed_over: [],
  });
  expect(await check({ moves: [6, 3] })).toMatchObject({ status: "wrong", first_illegal_move: 2 });
  expect(await check({ moves: "sideways" })).toMatchObject({ error: { code: "bad-moves" } });
  expect(await check({})).toMatchObject({ error: { code: "bad-option" } });
});
