// What course pages rely on, and the examples that the manual gives them. The lists may only grow.
import { readFileSync } from "node:fs";
import { coursePage } from "./support/course.js";
import { expect, parts, test } from "./support/fixtures.js";

const ATTRIBUTES = `start goal played step speed autoplay preset algorithm heuristic weight order
  goal-test ties letters time-limit view views embed lang theme task algorithms heuristics depths
  lab
  graph move-cost
  picture numbers
  count seed metric boards answer column encoding duplicates prefer stop bound depth-limit
  width solution panels present ask race line formula chapter card assignment`.split(/\s+/);

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const examples = (kind) =>
  [...manual.matchAll(/```(\w+)\n(.*?)```/gs)].filter((it) => it[1] === kind).map((it) => it[2]);

test("the attributes, the functions and the events", async ({ page, host }) => {
  const element = '<jiugong-puzzle start="123456708"></jiugong-puzzle>';
  const site = await host({ files: coursePage(element) });
  await page.goto(`${site.url}course.html`);
  const names = await page.evaluate(() => {
    window.heard = {};
    for (const type of ["move", "solved"]) {
      addEventListener(type, ({ detail }) => Object.assign(window.heard, { [type]: detail }));
    }
    return [customElements.get("jiugong-puzzle").observedAttributes.sort(), Object.keys(Jiugong)];
  });
  expect(names).toEqual([ATTRIBUTES.sort(), ["solve", "check", "audit", "diagnose", "grade"]]);

  await parts(page).tile(8).click();
  const [start, goal] = [
    [1, 2, 3, 4, 5, 6, 7, 0, 8],
    [1, 2, 3, 4, 5, 6, 7, 8, 0],
  ];
  expect(await page.evaluate(() => window.heard)).toMatchObject({
    move: { by: "user", tile: 8, letter: "R", board: goal },
    solved: { by: "user", status: "solved", rows: 3, cols: 3, start, goal, length: 1, moves: "R" },
  });
});

test("the manual's pages work as they stand", async ({ page, host }) => {
  const body = examples("html").join("").replaceAll("jiugong/", "");
  const site = await host({ files: coursePage(body, { script: "" }) });
  await page.goto(`${site.url}course.html`);
  const [plain, paused] = [0, 1].map((at) => parts(page.locator("jiugong-puzzle").nth(at)));
  await plain.expectBoard("283164705");
  await expect(paused.field("Step")).toHaveValue("3");
  await parts(page.frameLocator("iframe")).expectBoard("283164705");
  await expect(page.locator("iframe")).not.toHaveAttribute("height", "620");
});

test("the manual's scripts print what it says", async ({ page, host }) => {
  const site = await host({ files: coursePage("") });
  await page.goto(`${site.url}course.html`);
  expect(examples("js")).toHaveLength(2);
  for (const script of examples("js")) {
    const [printed] = await Promise.all([
      page.waitForEvent("console"),
      page.evaluate(`(async () => {${script}})()`),
    ]);
    expect(printed.text()).toBe(script.match(/\/\/ (.*)/)[1]);
  }
});
