import axe from "axe-core";
import { coursePage } from "./support/course.js";
import { EXAMPLE, expect, PHONE, parts, test } from "./support/fixtures.js";
import { doubleTap, type } from "./support/person.js";

const CHAPTERS = ["states", "parity", "bfs", "meeting", "deep", "guessing", "astar", "own"];
const FORMULAS = [
  "sum(dx + dy)",
  "sum(dx + dy + min(1, conflicts))",
  "if(blank = 0, manhattan, 0)",
];
/** An arrow key moves the tile, and a letter names the blank's move. */
const KEYS = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "ArrowLeft" };

const onward = (page) => page.locator(".ways-on .primary");
const isDone = async (page) => (await onward(page).getAttribute("aria-disabled")) === null;
const has = async (locator) => (await locator.count()) > 0;

async function playBoard(page, { board }) {
  const [start, goal] = [
    await board.getAttribute("data-board"),
    await page.locator(".goal svg").getAttribute("aria-label"),
  ];
  const { moves } = await page.evaluate((it) => window.Jiugong.solve(it), { start, goal });
  await board.focus();
  for (const letter of moves) if (!(await isDone(page))) await page.keyboard.press(KEYS[letter]);
}

/** Knows no answers but the formulas: it tries what is on screen until the card lets it go on. */
async function doCard(page, card) {
  const app = parts(page);
  const [choices, number] = [page.locator(".choice"), page.locator(".numeric input")];
  const things = ".choice, .numeric, .formula, .lane, .narration, .layers, .board";
  await page.locator(things).first().waitFor();
  if (await has(page.locator(".formula"))) await type(app.field("Formula"), FORMULAS[card]);
  else if (await has(choices)) {
    for (let at = 0; !(await isDone(page)); at++) await choices.nth(at).tap();
  } else if (await has(number)) {
    for (let guess = 1; !(await isDone(page)); guess++) {
      await type(number, String(guess));
      await number.press("Enter");
    }
  } else if (await has(page.locator(".layers"))) await page.getByRole("slider").press("End");
  else if (await has(page.locator(".lane"))) await app.button("Play").tap();
  else if (await has(page.locator(".narration"))) {
    while (!(await isDone(page))) await app.button("Next step").tap({ force: true });
  } else await playBoard(page, app);
  await expect(onward(page)).not.toHaveAttribute("aria-disabled", { timeout: 30_000 });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [at, chapter] of CHAPTERS.entries()) {
    test(`the chapter “${chapter}” can be finished, and stays so`, async ({ page, open }) => {
      test.slow();
      const app = await open(`view=learn&chapter=${chapter}`);
      const place = page.locator(".chapter-head .detail");
      const total = Number((await place.textContent()).split(" of ")[1]);
      for (let card = 0; card < total; card++) {
        await expect(place).toHaveText(`${card + 1} of ${total}`);
        await expect(page.locator(".say")).toBeInViewport();
        await doCard(page, card);
        await expect(page.locator(".reply p").first()).toBeInViewport();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        if (card + 1 < total) await onward(page).tap();
      }
      await page.reload();
      await app.button("Chapters").first().tap();
      await expect(page.locator(".chapter").nth(at)).toContainText("Done");
      await expect(page.locator(".chapter.is-done")).toHaveCount(1);
    });
  }

  test("a figure that is slow to come moves nothing beneath it", async ({ page, open }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
      Worker.prototype.postMessage = function (message) {
        released.then(() => postMessage.call(this, message));
      };
    });
    const app = await open("view=learn&chapter=meeting&card=2");
    await app.button("About half").tap();
    await expect(app.button("Next")).toBeEnabled();
    await expect(page.getByRole("progressbar")).toBeAttached();
    const place = await onward(page).boundingBox();
    await page.evaluate(() => window.release());
    await expect(page.getByRole("slider")).toBeAttached();
    expect(await onward(page).boundingBox()).toEqual(place);
    await expect(page.locator(".reply p").first()).toBeInViewport({ ratio: 1 });
  });

  test("a wrong answer gets its own reply; Back and a double tap move one card", async ({
    page,
    open,
  }) => {
    const app = await open("view=learn&chapter=parity&card=4");
    await app.button("Yes, it is nearly solved").tap();
    await expect(app.status).toContainText("Not quite.It has 1 inversion");
    await doubleTap(app.button("Next"));
    await expect(page.locator(".chapter-head")).toContainText("5 of 5");
    await app.button("321456780").tap();
    await expect(app.status).toContainText("This has 3 inversions");
    await expect(app.button("Next chapter")).toBeDisabled();
    await page.goBack();
    await expect(page.locator(".chapter-head")).toContainText("4 of 5");
  });
});

for (const [screen, device] of Object.entries({
  "360×640": PHONE,
  "1280×720": { viewport: { width: 1280, height: 720 }, hasTouch: true },
})) {
  test.describe(`at ${screen}`, () => {
    test.use(device);

    for (const chapter of CHAPTERS) {
      test(`in “${chapter}”, Next brings each question into view`, async ({ page, open }) => {
        test.slow();
        await open(`view=learn&chapter=${chapter}`);
        const place = page.locator(".chapter-head .detail");
        const total = Number((await place.textContent()).split(" of ")[1]);
        for (let card = 0; card < total; card++) {
          await expect(place).toHaveText(`${card + 1} of ${total}`);
          await expect(page.locator(".say")).toBeInViewport({ ratio: 1 });
          for (const choice of await page.locator(".choice").all()) {
            await expect(choice).toBeInViewport({ ratio: 0.99 });
          }
          await doCard(page, card);
          await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
          await onward(page).tap();
        }
        await expect(page.locator(".say, .contents > p")).toBeInViewport({ ratio: 1 });
      });
    }
  });
}

test("a solve leads to Learn, and an unsolvable board to its chapter", async ({ page, open }) => {
  const app = await open("start=123456708");
  await expect(app.button("How did it find that?")).toHaveCount(0);
  await app.button("Solve").click();
  await app.button("How did it find that?").click();
  await expect(page.locator(".chapter")).toHaveCount(9);
  await app.tab("Solve").click();
  await type(app.field("Start board"), "213456780");
  await app.button("Why?").click();
  await expect(page.getByRole("heading", { name: "Half cannot be reached" })).toBeVisible();
});

test("a term explains itself, and Back returns from its chapter", async ({ page, open }) => {
  const app = await open(`${EXAMPLE}&step=2`);
  await app.status.getByRole("button", { name: "OPEN" }).click();
  await expect(page.getByRole("dialog")).toContainText("waiting to be expanded");
  await app.button("Learn: Breadth first (BFS)").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/#chapter=bfs&view=learn$/);
  await page.goBack();
  await expect(app.slider("Search step")).toHaveValue("2");
});

test("a chapter is an element, which stores nothing", async ({ page, host }) => {
  const element = '<jiugong-puzzle views="learn" chapter="2" card="4" embed="1"></jiugong-puzzle>';
  await page.goto(`${(await host({ files: coursePage(element) })).url}course.html`);
  await parts(page).button("No").click();
  await expect(parts(page).status).toContainText("Right.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("each kind of card passes axe", async ({ page, open }) => {
  test.slow();
  for (const card of ["", "1&card=2", "1&card=4", "3&card=2", "3&card=6", "8&theme=dark"]) {
    await open(`view=learn&chapter=${card}`);
    await page
      .locator(".chapter, .numeric, .rings, .narration, .layers, .trial svg")
      .first()
      .waitFor();
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  }
});
