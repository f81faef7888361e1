import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { type } from "./support/person.js";
import { DIST } from "./support/server.js";

test.use({ serviceWorkers: "block" });

const engines = (site) =>
  site.requests.filter((it) => it.endsWith(".wasm")).map((it) => it.split(".")[2]);

const SHOWN = {
  search: ".tree",
  compare: ".lesson",
  practice: ".game",
  learn: ".contents",
  teach: ".teaching",
};

for (const [view, content] of Object.entries(SHOWN)) {
  test(`a link to ${view} loads its engine and no other`, async ({ page, open, site }) => {
    await open(`view=${view}`);
    await expect(page.locator(content).first()).toBeVisible();
    await page.reload();
    await expect(page.locator(content).first()).toBeVisible();
    expect(engines(site)).toEqual([view, view]);
    const sizes = [...new Set(site.requests)].map(
      (it) => gzipSync(readFileSync(join(DIST, it))).length,
    );
    console.log(`Gzipped bytes: ${sizes.reduce((sum, it) => sum + it)} for ${view}`);
  });
}

test("the guide and Share need none of the views", async ({ page, open, site }) => {
  const app = await open();
  await app.button("Enter my puzzle").click();
  await expect(page.getByRole("dialog").getByRole("combobox").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await app.button("Share").click();
  await expect(app.field("Link")).toHaveValue(/start=413726580/);
  expect(engines(site)).toEqual(["solve", "guide"]);
});

test("the engine with every view goes on where one view's stopped", async ({ open, site }) => {
  const app = await open(`${NILSSON}&view=practice&task=moves`);
  await type(app.field("Your answer, or your program’s output"), "UULDR");
  await app.tab("Search").click();
  await expect(app.status).toContainText("S0");
  await app.tab("Practice").click();
  await expect(app.status).toContainText("Correct: 5 moves");
  expect(engines(site)).toEqual(["practice", "lessons"]);
});

/** The most are what the first release showed, by the same count. */
for (const [name, device, most] of [
  ["a phone", PHONE, 24],
  ["a laptop", { viewport: { width: 1280, height: 720 } }, 41],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("the first screen has no more on it than the first release's", async ({ page, open }) => {
      await open();
      const count = await page
        .locator(".app :is(button, select, textarea, summary, p, .label, .caption)")
        .evaluateAll((all) => {
          const isSeen = (it) => {
            const { top, height } = it.getBoundingClientRect();
            return (
              it.checkVisibility({ visibilityProperty: true }) &&
              height > 1 &&
              top + height / 2 < innerHeight
            );
          };
          return all.filter(isSeen).length;
        });
      expect(count).toBeLessThanOrEqual(most);
    });
  });
}
