import { violations } from "./support/axe.js";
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
/** A card has only one of these, or shows the first along with the others. */
const MEANS_TO_ANSWER = ".formula, .choice, .numeric, .layers, .lane, .narration, .board";
const MOST_TRIES = 40;

const onward = (page) => page.locator(".ways-on .primary");
const isDone = async (page) => (await onward(page).getAttribute("aria-disabled")) === null;
const has = async (locator) => (await locator.count()) > 0;
const scrollToFoot = (page) =>
  page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));

async function playBoard(page, { board }) {
  const [start, goal] = [
    await board.getAttribute("data-board"),
    await page.locator(".goal svg").getAttribute("aria-label"),
  ];
  const { moves } = await page.evaluate((it) => window.Jiugong.solve(it), { start, goal });
  await board.focus();
  for (const letter of moves) if (!(await isDone(page))) await page.keyboard.press(KEYS[letter]);
}

async function tryChoices(page) {
  for (const choice of await page.locator(".choice").all()) {
    await choice.tap();
    // A choice that was heard is pressed, or is gone.
    await expect(choice.and(page.locator(":not([aria-pressed=true])"))).toHaveCount(0);
    if (await isDone(page)) return;
  }
}

async function tryNumbers(page) {
  const number = page.locator(".numeric input");
  for (let guess = 1; guess <= MOST_TRIES && !(await isDone(page)); guess++) {
    await type(number, String(guess));
    await number.press("Enter");
  }
}

/** The step that ends the task scrolls the page when it is drawn, so no tap may be on its way then. */
async function stepOn(page, app) {
  const first = Number(await app.slider("Search step").inputValue());
  for (let step = first + 1; step <= first + MOST_TRIES && !(await isDone(page)); step++) {
    await app.button("Next step").tap();
    await expect(app.slider("Search step")).toHaveValue(String(step));
    await expect(page.locator(".narration")).not.toHaveAttribute("aria-busy");
  }
}

async function watchRace(page, app) {
  const slider = page.getByRole("slider");
  await app.button("Play").tap();
  await expect(slider).not.toHaveValue("0");
  // A lane that is still being searched makes the race longer.
  await expect(async () => {
    await slider.press("End");
    expect(await isDone(page)).toBe(true);
  }).toPass({ timeout: 30_000 });
}

/** Knows no answers but the formulas: it tries what is on screen until the card lets it go on. */
async function doCard(page, card) {
  const app = parts(page);
  if (await has(page.locator(".formula"))) await type(app.field("Formula"), FORMULAS[card]);
  else if (await has(page.locator(".choice"))) await tryChoices(page);
  else if (await has(page.locator(".numeric"))) await tryNumbers(page);
  else if (await has(page.locator(".layers"))) await page.getByRole("slider").press("End");
  else if (await has(page.locator(".lane"))) await watchRace(page, app);
  else if (await has(page.locator(".narration"))) await stepOn(page, app);
  else await playBoard(page, app);
  await expect(onward(page)).not.toHaveAttribute("aria-disabled", { timeout: 30_000 });
}

/** However a card is left, the next one's question must be in view. */
async function walkChapter(page, leaveCard) {
  const place = page.locator(".chapter-head .detail");
  const total = Number((await place.textContent()).split(" of ")[1]);
  for (let card = 0; card < total; card++) {
    await expect(place).toHaveText(`${card + 1} of ${total}`);
    await page.locator(MEANS_TO_ANSWER).first().waitFor();
    await expect(page.locator(".say")).toBeInViewport({ ratio: 1 });
    for (const choice of await page.locator(".choice").all()) {
      await expect(choice).toBeInViewport({ ratio: 0.99 });
    }
    await leaveCard(card);
  }
  await expect(page.locator(".say")).toBeInViewport({ ratio: 1 });
}

test("at 1280×720, going on brings each question into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const app = await open(`view=learn&chapter=${CHAPTERS[0]}`);
  for (const _ of CHAPTERS) {
    await walkChapter(page, async () => {
      await scrollToFoot(page);
      await app.button("Skip").press("Enter");
    });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [at, chapter] of CHAPTERS.entries()) {
    test(`“${chapter}” is finished with each question and reply in view, and stays so`, async ({
      page,
      open,
    }) => {
      const app = await open(`view=learn&chapter=${chapter}`);
      await walkChapter(page, async (card) => {
        await doCard(page, card);
        await expect(page.locator(".reply p").first()).toBeInViewport();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        await scrollToFoot(page);
        await onward(page).tap();
      });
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

test("a solve leads to Learn, and an unsolvable board to its chapter", async ({ page, open }) => {
  const app = await open("start=123456708");
  await expect(app.button("How did it find that?")).toHaveCount(0);
  await app.button("Solve").click();
  await app.button("How did it find that?").click();
  await expect(page.locator(".chapter")).toHaveCount(10);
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
    expect(await violations(page)).toEqual([]);
  }
});
