import { coursePage, ENDLESS } from "./support/course.js";
import { test as base, expect, parts } from "./support/fixtures.js";

const NILSSON = '<jiugong-puzzle start="283164705" goal="123804765"></jiugong-puzzle>';

const test = base.extend({
  course: async ({ page, host }, use) => {
    await use(async (body, options) => {
      const server = await host({ files: coursePage(body, options) });
      await page.goto(`${server.url}course.html#own`);
      const element = page.locator("jiugong-puzzle").first();
      return { ...parts(element), element, server };
    });
  },
});

test("ten elements share one download and are independent", async ({ course, page }) => {
  const app = await course(NILSSON.repeat(10));
  await app.tile(6).click();
  await app.expectBoard("283104765");
  await expect(page.locator('[data-board="283164705"]')).toHaveCount(9);
  expect(app.server.requests.filter((name) => name.startsWith("engine."))).toHaveLength(2);
});

test("a picture takes its numbers by a bare attribute", async ({ course }) => {
  const app = await course('<jiugong-puzzle picture="built-in" step="2"></jiugong-puzzle>');
  await expect(app.board.locator("canvas")).toHaveCount(8);
  await expect(app.tile(5)).toHaveText("");
  await app.button("Next move").click();
  await app.element.evaluate((element) => element.toggleAttribute("numbers"));
  await expect(app.tile(5)).toHaveText("5");
  await expect(app.slider("Solution step")).toHaveValue("3");
});

test("attributes are live", async ({ course }) => {
  const app = await course(NILSSON);
  const set = (attributes) =>
    app.element.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    }, attributes);
  await set({ algorithm: "bfs", "goal-test": "generation", order: "LURD", step: "2" });
  await expect(app.status).toContainText("Explored 26 positions");
  await set({ lang: "zh" });
  await expect(app.status).toContainText("考察了 26 个布局");
  await set({ lang: null, start: "123456078", goal: null, step: null, autoplay: "" });
  await app.expectBoard("123456780");
});

test("it fires solved and move", async ({ course, page }) => {
  const app = await course('<jiugong-puzzle start="123456078"></jiugong-puzzle>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["move", "solved"])
      addEventListener(type, ({ detail }) => heard.push([type, detail]));
  });
  await app.tile(7).click();
  await app.button("Solve").click();
  await app.expectBoard("123456780");
  expect(await page.evaluate(() => heard)).toEqual([
    ["move", { by: "user", tile: 7, letter: "R", board: [1, 2, 3, 4, 5, 6, 7, 0, 8] }],
    [
      "solved",
      expect.objectContaining({ by: "solver", status: "solved", moves: "R", optimal: true }),
    ],
    ["move", { by: "solver", tile: 8, letter: "R", board: [1, 2, 3, 4, 5, 6, 7, 8, 0] }],
  ]);
});

test("styles stay apart, but for the colour variables", async ({ course, page }) => {
  const head = `<style>html { font-size: 60px; direction: rtl } * { color: red; letter-spacing: 9px }
    button { display: none } jiugong-puzzle { width: 280px; --jiugong-accent: rgb(1, 2, 3) }</style>`;
  const app = await course(`${NILSSON}<p class="card">Host</p>`, { head });
  await expect(app.button("Solve")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(app.tile(1)).toHaveCSS("letter-spacing", "normal");
  await expect(app.tile(1)).toHaveCSS("color", "rgb(32, 37, 46)");
  await expect(page.getByText("Host")).toHaveCSS("padding", "0px");
  await app.button("Solve").click();
  await expect(app.status).toContainText("5 moves");
  expect(await app.element.evaluate((element) => element.scrollWidth)).toBe(280);
});

test("it leaves the host's keys, focus, scrolling, address and storage alone", async ({
  course,
  page,
}) => {
  const app = await course(
    `<div style="height:2000px"></div>${NILSSON.replace(">", " autoplay speed=4>")}`,
  );
  await app.expectBoard("123804765");
  const state = () => [
    scrollY,
    location.hash,
    localStorage.length,
    document.title,
    document.activeElement.tagName,
  ];
  expect(await page.evaluate(state)).toEqual([0, "#own", 0, "Course", "BODY"]);

  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => keys.push([event.key, event.defaultPrevented]));
  });
  await page.keyboard.press("ArrowLeft");
  await app.expectBoard("123804765");
  await app.board.press("ArrowLeft");
  await app.expectBoard("123840765");
  await app.field("Start board").press("f");
  await app.button("Dark theme").click();
  expect(await page.evaluate(() => [keys, localStorage.length])).toEqual([
    [["ArrowLeft", false]],
    0,
  ]);
});

test("it keeps its board when moved, and stops when removed", async ({ course, page }) => {
  const app = await course(`${NILSSON}<div id="elsewhere"></div>`);
  await app.tile(6).click();
  await app.element.evaluate((element) => document.querySelector("#elsewhere").append(element));
  await app.expectBoard("283104765");

  await page.clock.install();
  await app.button("Solve").click();
  await expect(app.button("Pause")).toBeVisible();
  const removed = await app.element.elementHandle();
  await removed.evaluate((element) => {
    element.remove();
    window.moves = 0;
    element.addEventListener("move", () => moves++);
  });
  await page.clock.runFor(5000);
  expect(
    await removed.evaluate((element) => [moves, element.shadowRoot.querySelector(".app")]),
  ).toEqual([0, null]);
});

test("the script may come from another origin", async ({ course, host, page }) => {
  const cdn = await host({ headers: { "access-control-allow-origin": "*" } });
  const body = `<jiugong-puzzle start="${ENDLESS}" algorithm="idastar" autoplay></jiugong-puzzle>`;
  const worker = page.waitForEvent("worker");
  const app = await course(body, { script: `${cdn.url}jiugong.js` });
  expect((await worker).url()).toMatch(/^blob:/);
  await expect(app.element.getByText(/\d,\d{3},\d{3} positions/)).toBeVisible();
});

test("Jiugong.solve gives each kind of reply", async ({ course, page }) => {
  await course("");
  const solve = (request) => page.evaluate((request) => Jiugong.solve(request), request);
  const boards = {
    rows: 3,
    cols: 3,
    start: [1, 2, 3, 4, 5, 6, 0, 7, 8],
    goal: [1, 2, 3, 4, 5, 6, 7, 8, 0],
  };
  const stats = {
    expanded: 2,
    generated: 5,
    stored: 5,
    max_open: 3,
    max_depth: 2,
    peak_bytes: expect.any(Number),
  };
  expect(await solve({ start: boards.start })).toEqual({
    status: "solved",
    ...boards,
    length: 2,
    moves: "RR",
    optimal: true,
    stats,
  });
  expect(
    await solve({
      start: [
        [1, 2, 3],
        [0, 4, 5],
      ],
      letters: "tile",
    }),
  ).toMatchObject({ rows: 2, moves: "LL" });
  expect(
    await solve({
      start: "283164705",
      preset: "nilsson",
      algorithm: "bfs",
      goal_test: "expansion",
    }),
  ).toMatchObject({ stats: { expanded: 45 } });
  expect(await solve({ start: "213456780" })).toEqual({
    ...boards,
    status: "unsolvable",
    start: [2, 1, 3, 4, 5, 6, 7, 8, 0],
  });
  expect(await solve({ start: ENDLESS, algorithm: "idastar", time_limit: 0.2 })).toMatchObject({
    status: "limit",
    limit: "time",
  });
  expect(await solve({ start: "123456788", lang: "zh" })).toEqual({
    status: "error",
    error: { code: "bad-board", message: "8 出现了两次，而空格缺失。" },
  });
  for (const bad of [
    undefined,
    null,
    7,
    {},
    { start: {} },
    { start: [1.5] },
    { start: "123456078", algoritm: "bfs" },
  ]) {
    expect((await solve(bad)).status).toBe("error");
  }
});

test("an aborted call rejects, and others go on", async ({ course, page }) => {
  await course("");
  const results = await page.evaluate(async (start) => {
    const endless = Jiugong.solve({
      start,
      algorithm: "idastar",
      signal: AbortSignal.timeout(300),
    });
    const others = Jiugong.solve({
      start: "867254301",
      algorithm: "astar",
      heuristic: "misplaced",
    });
    return [await endless.catch((error) => error.name), (await others).length];
  }, ENDLESS);
  expect(results).toEqual(["TimeoutError", 31]);
});

test("the example course page works", async ({ page, site }) => {
  await page.goto(`${site.url}example.html`);
  await expect(page.locator("#counts td")).toHaveText([
    "Breadth-first",
    "26",
    "46",
    "A*, misplaced tiles",
    "6",
    "14",
  ]);
  for (const tile of [8, 2, 1, 8]) await parts(page.locator("#warm-up")).tile(tile).click();
  await expect(page.locator("#verdict")).toHaveText("You took 5 moves.");
});
