import { readFileSync } from "node:fs";
import { coursePage } from "./support/course.js";
import { EXAMPLE, expect, NILSSON, parts, test } from "./support/fixtures.js";
import { centre, drag } from "./support/person.js";

const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

test("a ten-step lecture with PageDown alone", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&algorithm=bfs&present=1`);
  await expect(app.status).toContainText("OPEN holds only the start");
  for (let step = 1; step <= 10; step++) {
    await page.keyboard.press("PageDown");
    await expect(app.status).toContainText(`Expanded S${step - 1} `);
    await expect(page.locator(".node.current .frame")).toBeInViewport({ ratio: 0.99 });
  }
  await expect.poll(() => isFullScreen(page)).toBe(true);
});

test("the keys step wherever the focus is, and Escape ends it", async ({ open, page }) => {
  const app = await open(EXAMPLE);
  await app.button("Present").click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  const controls = [
    app.button("Exit"),
    app.slider("Search step"),
    app.field("Step"),
    page.locator(".viewport"),
    app.button("Line by line"),
  ];
  for (const control of controls) {
    await control.focus();
    const keys = [
      ["Space", 1],
      ["PageDown", 2],
      ["ArrowRight", 3],
      ["ArrowDown", 4],
      ["ArrowUp", 3],
      ["ArrowLeft", 2],
      ["PageUp", 1],
      ["PageUp", 0],
      ["PageUp", 0],
    ];
    for (const [key, step] of keys) {
      await page.keyboard.press(key);
      await expect(app.field("Step")).toHaveValue(String(step));
    }
  }
  await page.keyboard.press("Escape");
  await expect(app.tab("Search")).toBeVisible();
  await expect.poll(() => isFullScreen(page)).toBe(false);
});

test("a clicker darkens the screen, and its next key only brings it back", async ({
  open,
  page,
}) => {
  const app = await open(`${EXAMPLE}&step=3&present=1`);
  await expect(app.field("Step")).toHaveValue("3");
  const { width, height } = page.viewportSize();
  const covering = () =>
    page.locator(".root").evaluate((root) => {
      const { content, width, height, backgroundColor } = getComputedStyle(root, "::after");
      return content === "none" ? "" : `${width} ${height} ${backgroundColor}`;
    });
  const wakings = [
    ["b", () => page.keyboard.press("b")],
    [".", () => page.keyboard.press("PageDown")],
    ["B", () => page.mouse.click(300, 300)],
  ];
  for (const [key, wake] of wakings) {
    await page.keyboard.press(key);
    expect(await covering()).toBe(`${width}px ${height}px rgb(0, 0, 0)`);
    await wake();
    expect(await covering()).toBe("");
  }
  await page.keyboard.press("PageDown");
  await expect(app.field("Step")).toHaveValue("4");
});

test("a clicker's play key fills the screen, and is kept from the browser", async ({
  open,
  page,
}) => {
  const app = await open(`${EXAMPLE}&present=1`);
  await expect(app.status).toContainText("OPEN holds only the start");
  await page.evaluate(() =>
    addEventListener("keydown", (it) => (window.kept = it.defaultPrevented)),
  );
  await page.keyboard.press("F5");
  await expect.poll(() => isFullScreen(page)).toBe(true);
  expect(await page.evaluate(() => window.kept)).toBe(true);
});

test("Ask the class hides the next choice until a key is pressed", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=3&present=1`);
  const names = app.table("OPEN").locator("b");
  await expect(names).toHaveText(["S5", "S1", "S3", "S6", "S7", "S8"]);
  await app.button("Ask the class").click();
  await expect(names).toHaveText(["S1", "S3", "S5", "S6", "S7", "S8"]);
  await expect(app.status).toContainText("Which node is next?");
  await page.keyboard.press("Space");
  await expect(app.status).toContainText("Expanded S5");
});

test("the room can see every candidate", async ({ open, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const app = await open("view=search&start=867254301&step=300&present=1&ask=1");
  await expect(app.table("OPEN").getByRole("row")).toHaveCount(8);
  for (const row of await app.table("OPEN").getByRole("row").all())
    await expect(row).toBeInViewport({ ratio: 1 });
  const names = await app.table("OPEN").locator("b").allTextContents();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".node.current .order")).toHaveText("301");
  expect(names).toContain(await page.locator(".node.current .node-name").textContent());
});

test("a race is begun, stepped and left without leaving Present", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=2&present=1`);
  await app.button("Race").click();
  await expect(page.locator(".lane")).toHaveCount(2);
  await app.button("First step").click();
  for (const _ of [1, 2, 3]) await page.keyboard.press("PageDown");
  await expect(page.locator(".lane-count")).toHaveText(["3 expanded", "3 expanded"]);
  await app.button("Race").click();
  await expect(page.locator(".node.current .order")).toHaveText("2");
  await expect(app.button("Exit")).toBeVisible();
});

test("Solve's replay presents too", async ({ open, page }) => {
  const app = await open(NILSSON);
  await expect(app.button("Present")).toHaveCount(0);
  await app.button("Solve").click();
  await app.button("Present").click();
  await app.button("Exit").waitFor();
  await app.expectBoard("283164705");
  for (const key of ["PageDown", "Space", "ArrowDown", "PageUp"]) await page.keyboard.press(key);
  await app.expectBoard("203184765");
  expect((await app.board.boundingBox()).height).toBeGreaterThan(500);
  await app.button("Exit").click();
  await expect(app.button("Shuffle")).toBeVisible();
  await app.expectBoard("203184765");
});

/** A real reveal.js deck, with the example on the second of three slides. */
async function openDeck(page, host, slide) {
  const library = (name) =>
    readFileSync(new URL(`../node_modules/reveal.js/dist/${name}`, import.meta.url), "utf8");
  const body = `<div class="reveal"><div class="slides">
      <section>Before</section><section>${slide}</section><section>After</section>
    </div></div>
    <script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`;
  const head = `<style>${library("reveal.css")}</style>`;
  const site = await host({
    files: { ...coursePage(body, { head }), "reveal.js": library("reveal.js") },
  });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${site.url}course.html`);
  await page.waitForFunction(() => Reveal.isReady());
  return () => page.evaluate(() => Reveal.getIndices().h);
}

const ON_A_SLIDE = {
  element: [
    '<jiugong-puzzle embed view="search" start="283164705" preset="nilsson" heuristic="misplaced"></jiugong-puzzle>',
    (page) => page,
  ],
  frame: [
    `<iframe data-src="index.html#${EXAMPLE}&embed=1" width="900" height="620"></iframe>`,
    (page) => page.frameLocator("iframe"),
  ],
};

for (const [way, [markup, scopeOf]] of Object.entries(ON_A_SLIDE)) {
  test(`on a slide, the ${way} has the clicker until its last step`, async ({ page, host }) => {
    const [slide, scope] = [await openDeck(page, host, markup), scopeOf(page)];
    const step = parts(scope).field("Step");
    await page.keyboard.press("PageDown");
    await expect(scope.locator(".node")).toHaveCount(1);
    await expect(scope.locator(".app")).toBeInViewport({ ratio: 0.99 });
    for (let presses = 1; presses <= 6; presses++) {
      await page.keyboard.press("PageDown");
      await expect(step).toHaveValue(String(presses));
      if (presses === 3) await scope.locator(".viewport").click({ position: { x: 5, y: 5 } });
    }
    expect(await slide()).toBe(1);
    await page.keyboard.press("PageDown");
    await expect.poll(slide).toBe(2);
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("IFRAME");
    await page.keyboard.press("PageUp");
    await expect.poll(slide).toBe(1);
    if (way === "frame") await expect(page.locator("iframe")).toBeFocused();
    // reveal.js loads a frame afresh each time, so it may be at either end.
    if (way === "element") {
      await page.keyboard.press("PageUp");
      await expect(step).toHaveValue("5");
    }
  });
}

test("a frame that is unloaded before it hears of it gives the clicker back", async ({
  page,
  host,
}) => {
  await page.addInitScript(() =>
    addEventListener("message", (it) => it.data === "slide:stop" && it.stopImmediatePropagation()),
  );
  const slide = await openDeck(page, host, ON_A_SLIDE.frame[0]);
  await page.keyboard.press("PageDown");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("PageUp");
  await expect.poll(slide).toBe(0);
  await expect(page.locator("iframe")).not.toBeFocused();
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(1);
});

test("a slide that comes on before the engine still shows the whole stage", async ({
  page,
  host,
}) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/\.wasm/, (route) => isLetThrough.then(() => route.continue()));
  const slide = await openDeck(page, host, ON_A_SLIDE.element[0]);
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(1);
  letThrough();
  await expect(page.locator(".node")).toHaveCount(1);
  await expect(page.locator(".app")).toBeInViewport({ ratio: 0.99 });
});

test("under a slide's scale, the tree stays beneath the pointer", async ({ page, host }) => {
  await openDeck(page, host, ON_A_SLIDE.element[0].replace("embed", 'embed step="4"'));
  await page.evaluate(() => Reveal.slide(1));
  expect(await page.evaluate(() => Reveal.getScale())).toBeGreaterThan(1.4);
  const node = page.locator(".node.current");
  const frame = node.locator(".frame");
  await centre(node);
  const middle = async () => {
    const { x, y, width, height } = await frame.boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const zoomAt = async ({ x, y }, turns) => {
    await page.mouse.move(x, y);
    await page.keyboard.down("Control");
    for (let turn = 0; turn < turns; turn++) await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
  };
  // Until it is larger than its viewport, it stands in the middle.
  await zoomAt(await middle(), 2);
  const before = await middle();
  await zoomAt(before, 1);
  await expect.poll(async () => (await middle()).width).toBeGreaterThan(1.3 * before.width);
  const zoomed = await middle();
  expect(Math.hypot(zoomed.x - before.x, zoomed.y - before.y)).toBeLessThan(4);
  await drag(page, zoomed, 90, -60);
  const dragged = await middle();
  expect(Math.hypot(dragged.x - zoomed.x - 90, dragged.y - zoomed.y + 60)).toBeLessThan(4);
});

test("a presenting element leaves the course page's own controls their keys", async ({
  page,
  host,
}) => {
  const body = `<button onclick="this.textContent = 'Pressed'">Host</button>${ON_A_SLIDE.element[0].replace("embed", "present")}`;
  await page.goto(`${(await host({ files: coursePage(body) })).url}course.html`);
  const app = parts(page);
  await app.table("OPEN").waitFor();
  await app.button("Host").press("Space");
  await app.button("Pressed").press("PageDown");
  await expect(app.field("Step")).toHaveValue("1");
  expect(await isFullScreen(page)).toBe(false);
});
