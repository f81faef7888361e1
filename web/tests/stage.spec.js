// The stage's sizes: on a laptop, a phone, a projector and a course page.
import { coursePage } from "./support/course.js";
import { EXAMPLE, expect, NILSSON, PHONE, parts, test } from "./support/fixtures.js";

const ELEMENT = 'view="search" start="283164705" preset="nilsson" heuristic="misplaced"';

/** In pixels on the screen. */
const digitSize = (page) =>
  page
    .locator(".node.current .digits")
    .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a);

/** Calls `check` at each step of Nilsson's example. */
async function eachStep(page, check) {
  for (let step = 1; step <= 6; step++) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".node.current .order")).toHaveText(String(step));
    await expect(page.locator(".node.current .frame")).toBeInViewport({ ratio: 0.99 });
    await check();
  }
}

for (const lang of ["en", "zh"]) {
  test(`1280×720 has no page scroll, ${lang}`, async ({ open, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await open(`${EXAMPLE}&lang=${lang}`);
    await page.locator(".node").waitFor();
    await eachStep(page, async () => {
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect([scrollWidth, scrollHeight]).toEqual([1280, 720]);
    });
    for (const node of await page.locator(".node").all())
      await expect(node).toBeInViewport({ ratio: 0.99 });
  });

  test.describe(() => {
    test.use(PHONE);

    test(`at 360×640 the tree comes first, ${lang}`, async ({ open, page }) => {
      await open(`${EXAMPLE}&lang=${lang}`);
      await page.locator(".node").waitFor();
      await eachStep(page, async () => {
        const { y, height } = await page.locator(".viewport").boundingBox();
        expect(y).toBeLessThanOrEqual(200);
        expect(height).toBeGreaterThanOrEqual(260);
        for (const part of [".ends", ".sentence", ".queue", ".stepper .transport"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      });
    });
  });
}

test("1920×1080 is used to its edges", async ({ open, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(`${EXAMPLE}&step=3`);
  await expect.poll(() => digitSize(page)).toBeGreaterThan(20);
  expect((await page.locator(".scene").boundingBox()).width).toBeGreaterThan(1860);
});

for (const lang of ["en", "zh"]) {
  test(`presented at 1080p, Nilsson's whole tree is in sight, ${lang}`, async ({ open, page }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open(`${NILSSON}&heuristic=misplaced&view=search&present=1&step=6&lang=${lang}`);
    await expect(page.locator(".node")).toHaveCount(14);
    for (const frame of await page.locator(".node .frame").all())
      await expect(frame).toBeInViewport({ ratio: 0.99 });
  });
}

for (const puzzle of [
  "start=283164705&goal=123804765&algorithm=bfs&step=20",
  "start=867254301&step=3000",
  "start=5,1,2,4/9,6,3,8/13,10,7,11/0,14,15,12&algorithm=astar&step=4",
]) {
  test(`presented at 1080p, digits have 24 px: ${puzzle}`, async ({ open, page }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open(`${puzzle}&view=search&present=1`);
    await expect.poll(() => digitSize(page)).toBeGreaterThanOrEqual(24);
    await expect(page.locator(".node.current .frame")).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole("tab")).toHaveCount(0);
  });
}

test("in a 760 px column it is at most 620 px tall, or fills the height that it is given", async ({
  page,
  host,
}) => {
  const frame = (height) =>
    `<iframe src="index.html#${EXAMPLE}&embed=1" width="760" ${height} style="border:0"></iframe>`;
  const body = `<div style="width:760px">
    <jiugong-puzzle ${ELEMENT} step="6"></jiugong-puzzle>
    <jiugong-puzzle ${ELEMENT} embed style="height:420px"></jiugong-puzzle>
    <jiugong-puzzle ${ELEMENT} embed style="height:900px"></jiugong-puzzle>
    ${frame("")}${frame('height="800"')}</div>`;
  await page.goto(`${(await host({ files: coursePage(body) })).url}course.html`);
  const scopes = [0, 1, 2].map((at) => page.locator("jiugong-puzzle").nth(at));
  scopes.push(...[0, 1].map((at) => page.locator("iframe").nth(at).contentFrame()));
  const heights = [];
  for (const scope of scopes) {
    await scope.locator(".node").first().waitFor();
    const [app, stepper] = [
      await scope.locator(".app").boundingBox(),
      await scope.locator(".stepper").boundingBox(),
    ];
    expect(Math.abs(app.y + app.height - stepper.y - stepper.height)).toBeLessThan(6);
    heights.push(app.height);
  }
  expect(heights).toEqual([608, 420, 900, 608, 800]);
});

test("panels chooses what shows, and Share previews it", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=2`);
  await app.button("Share").click();
  const [dialog, preview] = [parts(page.getByRole("dialog")), page.locator(".preview")];
  const panels = { Board: ".ends", Pseudocode: ".code", OPEN: ".queue", Controls: ".stepper" };
  for (const [name, part] of Object.entries(panels)) {
    await expect(preview.locator(part)).toBeVisible();
    await dialog.button(name).first().click();
    await expect(preview.locator(".viewport")).toBeVisible();
    await expect(preview.locator(part)).toHaveCount(0);
  }
  await expect(dialog.field("Link")).toHaveValue(/panels=tree$/);
});

/** The nodes of this step that are not wholly within the tree's viewport. */
const outOfSight = (page) =>
  page.locator(".viewport").evaluate((view) => {
    const [edge, current] = [view.getBoundingClientRect(), view.querySelector(".current")];
    const isChild = (it) =>
      it.getBoundingClientRect().top > current.getBoundingClientRect().top + 20;
    const isOut = (node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom;
    };
    const nodes = [current, ...[...view.querySelectorAll(".fresh")].filter(isChild)];
    return nodes.filter(isOut).map((it) => it.querySelector(".node-name").textContent);
  });

/** Twelve moves from the goal, by a seeded walk that never turns straight back. */
function shuffled(seed) {
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];
  for (let move = 0, blank = 8, last = -1, random = seed; move < 12; move++) {
    const isNeighbour = (to) =>
      Math.abs(to - blank) === 3 ||
      (to - (to % 3) === blank - (blank % 3) && Math.abs(to - blank) === 1);
    const ways = [...cells.keys()].filter((to) => to !== last && isNeighbour(to));
    random = (random * 48271) % 2147483647;
    const to = ways[(random >> 8) % ways.length];
    [cells[blank], cells[to], last, blank] = [cells[to], 0, blank, to];
  }
  return cells.join("");
}

for (const [at, [width, height]] of [
  [1920, 1080],
  [1280, 720],
  [1024, 768],
  [360, 640],
  [640, 360],
].entries()) {
  test(`presented at ${width}×${height}, each step shows its node and successors`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    const algorithms = [
      "astar",
      "astar",
      "bfs",
      "idastar",
      "greedy",
      "dfs",
      "rbfs",
      "bidirectional",
    ];
    const links = algorithms.map(
      (it, nth) => `start=${shuffled(1e6 * at + 997 * nth + 1)}&algorithm=${it}`,
    );
    for (const link of [...links, "start=120763854", `${EXAMPLE}&algorithm=bfs`]) {
      const app = await open(`${link}&view=search&present=1`);
      await page
        .locator(`.figure[data-moment^="0 "][data-moment*="${link.split("&")[0]}"]`)
        .waitFor();
      const last = Math.min(10, Number(await app.slider("Search step").getAttribute("max")));
      for (let step = 1; step <= last; step++) {
        await page.keyboard.press("PageDown");
        await page.locator(`.figure[data-moment^="${step} "]`).waitFor();
        expect(await outOfSight(page), `${link}, step ${step}`).toEqual([]);
      }
    }
  });
}

test("nodes glide to their new places, and a clicked one does not hold the view", async ({
  open,
  page,
}) => {
  await open("view=search&start=867254301&step=300");
  await page.locator(".node.fresh").first().click();
  await expect(page.locator(".node.selected")).toHaveCount(1);
  await page.locator(".viewport").evaluate((view) => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      view.dataset.hasGlided = "";
      return animate.apply(this, given);
    };
  });
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".viewport")).toHaveAttribute("data-has-glided", { timeout: 400 });
  }).toPass();
  await expect(page.locator(".node.selected")).toHaveCount(0);
  await expect.poll(() => outOfSight(page)).toEqual([]);
});

test("no zoom button lies over the tree, on a phone upright or on its side", async ({
  open,
  page,
}) => {
  await open(`${EXAMPLE}&step=4`);
  for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    const view = await page.locator(".viewport").boundingBox();
    for (const button of await page.locator("[data-camera]").all())
      expect((await button.boundingBox()).x).toBeGreaterThanOrEqual(view.x + view.width);
  }
});

test("the header holds still from tab to tab", async ({ open, page }) => {
  const app = await open("view=search");
  for (const size of [PHONE.viewport, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    const places = [];
    for (const name of ["Search", "Compare", "Practice", "Learn", "Teach", "Solve"]) {
      await app.tab(name).click();
      await expect(app.tab(name)).toHaveAttribute("aria-selected", "true");
      places.push([await app.tab("Teach").boundingBox(), await app.button("Share").boundingBox()]);
    }
    expect(places).toEqual(places.map(() => places[0]));
  }
});

test("the address follows each step, and a reload at once finds the last", async ({
  open,
  page,
}) => {
  await open(EXAMPLE);
  await page.locator(".node").waitFor();
  for (const step of [1, 2]) {
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(new RegExp(`step=${step}`));
  }
  const reloaded = page.waitForEvent("load");
  await page.locator(".viewport").evaluate((view) => {
    new MutationObserver(() => location.reload()).observe(view.firstElementChild, {
      attributeFilter: ["data-moment"],
    });
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  });
  await reloaded;
  await expect(page.locator(".node.current .order")).toHaveText("3");
});
