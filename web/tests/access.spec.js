import { violations } from "./support/axe.js";
import { EXAMPLE, expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { swipe } from "./support/person.js";

/** Each screen's link, and the things to press on it. */
const SCREENS = {
  replay: [`${NILSSON}&step=2`, "summary"],
  unsolvable: ["start=812043765&weight=0", ".entry button"],
  "bad text": ["start=12"],
  search: ["start=283164705&preset=nilsson&view=search&step=3", ".queue button"],
  "search, tables": [`${EXAMPLE}&step=3`, ".panes > :nth-child(3)"],
  "search, settings": [EXAMPLE, ".settings-line", "summary"],
  "search, dots": ["start=867254301&view=search&step=999", "[data-camera=fit]"],
  "search, presented": [`${EXAMPLE}&step=3&line=7&present=1&ask=1`],
  "search, race": [`${EXAMPLE}&race=bfs,astar,dfs&depth-limit=5&step=99`],
  "search, report": [EXAMPLE, ".search-tools > :nth-child(2)"],
  "replay, presented": [`${NILSSON}&step=2&present=1`],
  "search, folded": ["start=867254301&algorithm=bidirectional&view=search&step=99999"],
  "compare, one board": [`${NILSSON}&view=compare&autoplay=1`, "summary"],
  "compare, export": [`${NILSSON}&view=compare&autoplay=1`, ".export summary"],
  "compare, many": [
    "view=compare&task=many&preset=aima&metric=generated&depths=4-8&autoplay=1",
    "details + details summary",
  ],
  "compare, heuristic": ["view=compare&task=heuristics&heuristic=manhattan-with-blank"],
  "practice, play": ["view=practice&start=123456780&played=RLRR"],
  "practice, pick": [`${NILSSON}&view=practice&task=pick`, ".choice + .choice"],
  "practice, estimate": [`${NILSSON}&view=practice&task=estimate`, ".card > .primary"],
  "practice, moves": [`${NILSSON}&view=practice&task=moves&answer=DDRUL`],
  "practice, count": [`${NILSSON}&view=practice&task=count&answer=5`],
  "practice, order": [`${NILSSON}&view=practice&task=order&answer=283164705%0A283164075`],
  "practice, class": [`${NILSSON}&view=practice&task=class&answer=name,moves%0AAda,UULDR%0ABo,U`],
  "practice, code": [
    `view=practice&task=moves&answer=${encodeURIComponent('import heapq  # OPEN\nprint("h", 1)')}`,
    ".cm-content",
    "summary",
  ],
  "practice, trace": [`${NILSSON}&view=practice&task=trace`],
  teach: ["view=teach"],
  "teach, programming lab": ["view=teach&task=lab"],
  "teach, programs": ["view=teach&task=programs"],
  "practice, lab": ["view=practice&task=moves&lab=v1.astar.manhattan.rows.any.1-1-1-2-2-1-1-1"],
  "teach, sheets": [
    "view=teach&task=sheets&assignment=v1.bfs.manhattan.oldest.UDLR.5.trace4-next2-h1-solvable1-moves2.000007",
  ],
  share: [NILSSON, ".tools > :last-child"],
  embedded: [`${NILSSON}&step=1&embed=1`, "summary"],
};

const NARROW = { width: 320, height: 568 };
const WIDE = { width: 1280, height: 800 };

async function show(page, open, [fragment, ...presses], lang) {
  await page.goto("about:blank");
  await open(`${fragment}&lang=${lang}`);
  for (const selector of presses) await page.locator(selector).first().click();
}

/** Changes the theme and the size of the screen that is open, and asks axe about it. */
async function expectNoViolations(page, colorScheme, size) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(size);
  await expect(page.locator(".app").first()).toHaveCSS("color-scheme", colorScheme);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const found = await violations(page, { "target-size": { enabled: true } });
  expect(found, `${colorScheme}, ${size.width} px`).toEqual([]);
}

/** Those under 44 px, and fields whose text is so small that a phone would zoom in on them. */
const awkwardControls = (page) =>
  page.locator(".app :is(button, a, input, select, textarea, summary)").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        const zooms =
          "select" in control || control.options
            ? parseFloat(getComputedStyle(control).fontSize) < 16
            : false;
        return (
          control.checkVisibility() &&
          (Math.min(width, height) < 43.9 || (zooms && control.type !== "range"))
        );
      })
      .map((control) => control.outerHTML.slice(0, 150)),
  );

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: fits 320 px, and passes axe in each theme and language`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // A window that Present has made full screen cannot be resized.
    await page.addInitScript(() =>
      Object.defineProperty(document, "fullscreenEnabled", { value: false }),
    );

    await page.setViewportSize(NARROW);
    await show(page, open, screen, "en");
    await expectNoViolations(page, "dark", NARROW);
    expect(await awkwardControls(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectNoViolations(page, "light", WIDE);

    await show(page, open, screen, "zh");
    await expectNoViolations(page, "dark", WIDE);
    await expectNoViolations(page, "light", PHONE.viewport);
  });
}

test("a whole solve by keyboard, with moves announced", async ({ page, open }) => {
  const app = await open(NILSSON);
  const tabTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press("Tab");
      if (await control.evaluate((element) => element.matches(":focus"))) return;
    }
    throw new Error("not reached by Tab");
  };
  await tabTo(app.tile(6));
  await page.keyboard.press("Space");
  await expect(page.locator(".unseen[aria-live]")).toHaveText("Tile 6 down");
  await tabTo(app.button("Solve"));
  await page.keyboard.press("Enter");
  await tabTo(app.slider("Solution step"));
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await app.expectBoard("123084765");
  await expect(page.locator(".unseen[aria-live]")).toHaveText("Tile 1 up");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger beside the board scrolls the page, and one on it does not", async ({
    page,
    open,
  }) => {
    await open();
    await swipe(page, { x: 180, y: 280 }, 0, -150);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, { x: 6, y: 280 }, 0, -150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("on its side, the board and its controls still fit together", async ({ page, open }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    const app = await open(`${NILSSON}&step=1`);
    for (const part of [app.board, app.button("Solve"), app.button("Play")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});
