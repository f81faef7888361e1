// A program's own log on the stage.
import { violations } from "./support/axe.js";
import { expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { paste } from "./support/person.js";

const BOX = "Your program, or what it prints";
const PRACTICE = `view=practice&task=moves&${NILSSON}&heuristic=misplaced`;
const FAULTY = ["283164705", "283104765", "283014765", "083214765", "803214765"];
const SOUND = ["283164705", "283104765", "283014765", "203184765", "023184765", "123084765"];

const printed = (boards) => boards.map((board) => `expanding ${board}`).join("\n");
const title = (page) => page.getByRole("heading", { name: "Your program’s log" });

async function watchFault(open) {
  const app = await open(PRACTICE);
  await paste(app.field(BOX), printed(FAULTY));
  await app.button("Watch where it goes wrong").click();
  await expect(app.status).toContainText("Step 4 is wrong: your program expands S7");
  return app;
}

/** The first boards that BFS expands, by a search that shares no code with the page. */
function breadthFirst(start, count) {
  const seen = new Set([start]);
  for (const board of seen) {
    if (seen.size >= count) break;
    const blank = board.indexOf("0");
    const inRow = [blank - 1, blank + 1].filter(
      (it) => Math.floor(it / 3) === Math.floor(blank / 3),
    );
    for (const cell of [blank - 3, blank + 3, ...inRow].filter((it) => board[it])) {
      const tiles = [...board];
      [tiles[blank], tiles[cell]] = [tiles[cell], tiles[blank]];
      seen.add(tiles.join(""));
    }
  }
  return [...seen].slice(0, count);
}

for (const [screen, device] of Object.entries({ "a phone": PHONE, "a laptop": {} })) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    test("the wrong step is marked beside the board that was due", async ({ open, page }) => {
      const app = await watchFault(open);
      await expect(page.locator(".node.is-taken")).toHaveAttribute("data-node", "083214765");
      await expect(page.locator(".node.is-due")).toHaveAttribute("data-node", "203184765");
      await expect(page.locator(".rivals p")).toHaveText([
        "Taken S7 g=3, h=3, f=6",
        "Should be S4 g=2, h=3, f=5",
      ]);
      for (const part of [".node.is-taken", ".node.is-due", ".rivals", ".sentence", ".way-back"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
      }
      await expect(page.locator(".queue-name")).toHaveText("OPEN inferred");
      expect(await violations(page)).toEqual([]);

      await app.button("Previous step").click();
      await expect(app.status).toContainText("Your program expands S5");
      await expect(page.locator(".is-taken")).toHaveCount(0);
      await app.button("First wrong step").click();
      await expect(page.locator(".node.is-taken")).toHaveCount(1);
      await app.button("Back to my program").click();
      await expect(app.field(BOX)).toHaveValue(printed(FAULTY));
    });
  });
}

test("a sound log opens at step 0, and is played and presented", async ({ open, page }) => {
  const app = await open(PRACTICE);
  await paste(app.field(BOX), printed(SOUND));
  await app.button("Watch my program").click();
  await expect(app.status).toContainText(/should begin at S0.*6 steps, and no mistake was found/);
  await app.menu("Speed").selectOption("10");
  await app.button("Play").click();
  await expect(app.field("Step")).toHaveValue("6");
  await app.tab("Tables").click();
  await expect(app.table("CLOSED").locator("tbody svg")).toHaveCount(6);
  await expect(page.locator(".list-head").first()).toContainText("inferred from your log");
  await app.button("Present").click();
  await page.keyboard.press("PageUp");
  await expect(page.locator(".node.current")).toHaveAttribute("data-node", SOUND[4]);
  await expect(title(page)).toBeVisible();
});

test("Back, Forward and Reload keep the log, and a link has none", async ({ open, page }) => {
  const app = await watchFault(open);
  await page.goBack();
  await expect(app.field(BOX)).toHaveValue(printed(FAULTY));
  await page.goForward();
  await expect(app.status).toContainText("Step 4 is wrong: your program");
  await page.reload();
  await expect(app.status).toContainText("Step 4 is wrong: your program");

  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("Your log is not in this link");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByRole("status")).toContainText("OPEN holds only the start");
  await expect(title(other)).toHaveCount(0);
});

test("a log of 30,000 boards opens at its fault, and has an overview", async ({ open, page }) => {
  const boards = breadthFirst("867254301", 30_000);
  [boards[15_000], boards[29_000]] = [boards[29_000], boards[15_000]];
  const app = await open("view=practice&task=moves&start=867254301&algorithm=bfs");
  await page.locator("input[type=file]").setInputFiles({
    name: "log.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(printed(boards)),
  });
  await app.button("Watch where it goes wrong").click();
  await expect(app.status).toContainText("Step 15,001 is wrong", { timeout: 60_000 });
  await expect(page.locator(".node.is-taken")).toHaveAttribute("data-node", boards[15_000]);
  await app.button("Fit").click();
  await expect(page.locator(".dots-note")).toContainText(/[34]\d,\d{3} nodes/, { timeout: 60_000 });
});
