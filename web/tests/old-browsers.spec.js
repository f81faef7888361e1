// The features that iOS 15.1 or Chrome 96 lacks are taken away, and the site must still work.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { coursePage } from "./support/course.js";
import { expect, NILSSON, parts, saved, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

const SCRIPT_FEATURES = {
  "constructed style sheets":
    "delete ShadowRoot.prototype.adoptedStyleSheets; delete CSSStyleSheet.prototype.replaceSync",
  dialogs:
    "for (const name of ['showModal', 'close', 'open']) delete HTMLDialogElement.prototype[name]",
  "abort reasons":
    "delete AbortSignal.prototype.reason; delete AbortSignal.prototype.throwIfAborted; delete AbortSignal.timeout",
  "offscreen canvases":
    "delete self.OffscreenCanvas; delete CanvasRenderingContext2D.prototype.roundRect",
  "ARIA properties": "delete Element.prototype.role; delete Element.prototype.ariaLabel",
  "idle callbacks": "delete self.requestIdleCallback",
  "newer built-ins":
    "for (const name of ['at', 'findLast', 'toSorted']) delete Array.prototype[name]; delete Object.hasOwn; delete self.structuredClone; delete self.DecompressionStream",
};

/** A browser skips a word of CSS that it does not know, so misspelling one takes it away. */
const STYLE_FEATURES = {
  "color-mix": /color-mix/g,
  "container queries": /@container|\dcq[wi]/g,
  "small viewport units": /svh\b/g,
  "newer selectors": /:has\(|:focus-visible/g,
  containment: /contain:|content-visibility:|[{;]translate:/g,
};

function withoutStyle(pattern) {
  const scripts = readdirSync(DIST).filter((name) => /^engine.*js$/.test(name));
  const misspelt = (name) =>
    String(readFileSync(join(DIST, name))).replace(pattern, (word) => word.replace(/[a-z]/, "q$&"));
  return Object.fromEntries(scripts.map((name) => [name, misspelt(name)]));
}

async function expectToWork(page, url) {
  const app = parts(page);
  await page.goto(`${url}#${NILSSON}&step=2`);
  await app.expectBoard("203184765");
  const [board, field] = [
    await app.board.boundingBox(),
    await app.field("Start board").boundingBox(),
  ];
  expect([board.width, board.height, field.x > board.x + board.width]).toEqual([420, 420, true]);

  await app.button("Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox", { name: "Link" })).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await app.tab("Search").click();
  await app.button("Last step").click();
  const fill = await page
    .locator(".node.closed .frame")
    .first()
    .evaluate((it) => getComputedStyle(it).fill);
  expect(fill).toMatch(/^rgb\(2\d\d|^color\(srgb 0\.9/);
  await app.button("Report").click();
  await page.locator(".part").first().waitFor();
  expect(String(await saved(page, app.button("Word (.docx)")))).toMatch(/^PK/);
  expect(String(await saved(page, await app.exportItem("PNG", "Search tree")))).toMatch(/^.PNG/);
  const aborted = await page.evaluate(() => {
    const controller = new AbortController();
    controller.abort();
    return Jiugong.solve({ start: "123456078", signal: controller.signal }).catch(
      (error) => error.name,
    );
  });
  expect(aborted).toBe("AbortError");
}

test("without the newer features of script", async ({ page, site }) => {
  for (const removal of Object.values(SCRIPT_FEATURES)) await page.addInitScript(removal);
  await expectToWork(page, site.url);
});

// One rule may stand in for another, so these go one at a time.
for (const [name, pattern] of Object.entries(STYLE_FEATURES)) {
  test(`without ${name}`, async ({ page, host }) => {
    await expectToWork(page, (await host({ files: withoutStyle(pattern) })).url);
  });
}

for (const [name, removal] of Object.entries({
  WebAssembly: "delete self.WebAssembly",
  "reference types": "WebAssembly.validate = () => false",
  "custom elements": "delete self.customElements",
})) {
  test(`a browser without ${name} is told that it is too old`, async ({ page, host }) => {
    const site = await host({ files: coursePage("<jiugong-puzzle></jiugong-puzzle>") });
    await page.addInitScript(removal);
    await page.goto(`${site.url}course.html`);
    await expect(page.getByText(/too old.*Chrome 96.*iOS 15\.1/)).toBeVisible();
  });
}
