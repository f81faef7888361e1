// People press twice, change their minds and go Back. None of it may cost them a puzzle or a result.
import { ENDLESS, SIX_BY_SIX } from "./support/course.js";
import { expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { doubleTap, paste, type, typeOn } from "./support/person.js";

test("Solve during a replay, a stray key and Undo all leave the answer and the start", async ({
  open,
  page,
}) => {
  const app = await open("start=135246780&goal=467581230");
  const step = app.slider("Solution step");
  await app.button("Solve").click();
  await expect(step).not.toHaveValue("0");
  await app.button("Solve").click();
  await app.button("Pause").click();
  // From step 2 these keys and Undo lead back to the start, which leaves Restart nothing to do.
  await step.press("Home");
  for (let moves = 0; moves < 3; moves++) await app.button("Next move").press("Enter");
  await expect(step).toHaveValue("3");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"])
    await page.keyboard.press(key);
  await app.button("Undo").click();
  await expect(app.status).toContainText("22 moves, shortest possible");
  await expect(app.field("Start board")).toHaveValue("135246780");
  await app.button("Restart").click();
  await app.expectBoard("135246780");
  await expect(step).toHaveValue("0");
});

test("an answer says when the board or the method has moved on from it", async ({ open, page }) => {
  const app = await open(`${NILSSON}&step=2`);
  await app.tile(3).click();
  await expect(app.status).toContainText("your moves have left its path");
  await app.button("Back to the solution").click();
  await app.menu("Heuristic").press("ArrowDown");
  await expect(app.status).toContainText("The method has changed");
  await page.keyboard.press("ArrowUp");
  await app.expectBoard("203184765");
});

test("playing leaves the puzzle, until Start from here", async ({ open, page }) => {
  const app = await open(NILSSON);
  await app.tile(6).click();
  await app.tab("Search").click();
  await expect(app.status).toContainText("S0 is 2 8 3, 1 6 4, 7 0 5");
  await app.tab("Solve").click();
  await app.button("Play with hints").click();
  await expect(app.button("Hint")).toBeVisible();
  await app.expectBoard("283104765");
  await page.goBack();
  await expect(app.field("Start board")).toHaveValue("283164705");
  await app.button("Start from here").click();
  await expect(app.field("Start board")).toHaveValue("283104765");
  await page.goBack();
  await expect(app.field("Start board")).toHaveValue("283164705");
});

test("a released link with played opens on its position, from either engine", async ({
  open,
  page,
}) => {
  const app = await open("start=203184765&goal=123804765&played=UU");
  for (const more of ["&view=practice", "&view=solve"]) {
    await app.expectBoard("203184765");
    await expect(page.getByText("Moves: 2")).toBeVisible();
    await app.button("Restart").click();
    await app.expectBoard("283164705");
    await open(`start=203184765&goal=123804765&played=UU${more}`);
  }
});

test("an audit, its counterexample and the textbook's table leave Solve and pasted boards alone", async ({
  open,
  page,
}) => {
  const app = await open("start=867254301&view=compare&task=heuristics");
  await app.menu("Heuristic").selectOption("nilsson");
  await app.button("Open in Search").first().click();
  await app.settings.click();
  await expect(app.menu("Heuristic")).toHaveValue("nilsson");
  await app.tab("Compare").click();
  await app.tab("Many boards").click();
  await page.getByText("Boards: up to").first().click();
  await paste(app.field("Or your own boards, one a line"), "123456078");
  await app.button("Repeat Russell and Norvig’s table").click();
  await app.button("Cancel").click();
  await expect(app.field("Or your own boards, one a line")).toHaveValue("123456078");
  await app.tab("Solve").click();
  await app.button("Solve").click();
  await expect(app.status).toContainText("31 moves, shortest possible");
});

test("a preset offers its goal beside a typed one, and Shuffle waits for the editing", async ({
  open,
  page,
}) => {
  const app = await open();
  await type(app.field("Goal board"), "123804765");
  await page.getByText("Options").click();
  await app.menu("Course conventions").selectOption("korf");
  await expect(app.field("Goal board")).toHaveValue("123804765");
  await app.button("Edit the start").click();
  await expect(app.button("Shuffle")).toBeDisabled();
  await app.button("Done").click();
  await page.locator("details").first().getByRole("button", { name: "Use goal 012345678" }).click();
  await expect(app.field("Goal board")).toHaveValue("012345678");
});

test("the first visit to another tab keeps the answer and the text as typed", async ({
  open,
  page,
}) => {
  const app = await open("goal=123804765&speed=0.5");
  await type(app.field("Start board"), "2 8 3\n1 6 4\n7 x 5\n");
  await app.button("Pause").click();
  await app.slider("Solution step").press("End");
  await page.evaluate(() => addEventListener("solved", () => console.error("solved again")));
  await app.tab("Compare").click();
  await expect(app.button("Run")).toBeVisible();
  await app.tab("Solve").click();
  await expect(app.slider("Solution step")).toHaveValue("5");
  await expect(app.field("Start board")).toHaveValue("2 8 3\n1 6 4\n7 x 5");
});

test("a running search goes on through that visit, and can still be cancelled", async ({
  open,
  page,
}) => {
  const app = await open(`start=${ENDLESS}&algorithm=idastar&step=0`);
  const explored = async () =>
    Number(
      (await page.getByText(/^Explored/).textContent()).match(/[\d,]+/)[0].replaceAll(",", ""),
    );
  await expect.poll(explored).toBeGreaterThan(5e6);
  const before = await explored();
  await app.tab("Practice").click();
  await expect(app.tab("By hand")).toBeVisible();
  await app.tab("Solve").click();
  expect(await explored()).toBeGreaterThanOrEqual(before);
  await expect.poll(explored).toBeGreaterThan((await explored()) + 1);
  await app.button("Cancel").click();
  await expect(app.status).toContainText("not proven shortest");
  expect(page.workers()).toHaveLength(1);
});

test("an engine that arrives after a change of mind does not redraw the page", async ({
  open,
  page,
}) => {
  const app = await open();
  const asked = new Promise((resolve) => page.route("**/*.lessons.wasm", resolve, { times: 1 }));
  await app.tab("Search").click();
  await app.tab("Solve").click();
  await type(app.field("Start board"), "1234");
  await (await asked).continue();
  await page.evaluate(() => Jiugong.check({ start: "123456708", moves: "R" }));
  await typeOn(page, "56708");
  await expect(app.field("Start board")).toHaveValue("123456708");
});

for (const [link, length] of [
  ["start=867254301&algorithm=ids", 31],
  ["start=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&preset=korf", 57],
]) {
  test(`a slow search opens at its link's step: ${link}`, async ({ open }) => {
    const app = await open(`${link}&step=10`);
    await expect(app.status).toContainText(`${length} moves, shortest possible`, {
      timeout: 80_000,
    });
    await expect(app.slider("Solution step")).toHaveValue("10");
  });
}

test("Back and Forward walk through tabs, shuffles and edits, and not through moves", async ({
  open,
  page,
}) => {
  const app = await open(NILSSON);
  const start = app.field("Start board");
  for (const tile of [6, 8]) await app.tile(tile).click();
  await app.button("Shuffle").click();
  const shuffled = await start.inputValue();
  await type(start, "283104765\n");
  await expect(app.status).toContainText("4 moves");
  await app.tab("Compare").click();
  await app.button("Run").click();
  await expect(app.status).toContainText("4 methods compared.");

  await page.goBack();
  await expect(app.status).toContainText("4 moves");
  await page.goBack();
  await expect(start).toHaveValue(shuffled);
  await page.goBack();
  await expect(start).toHaveValue("283164705");
  await app.expectBoard("203184765");
  for (let steps = 0; steps < 3; steps++) await page.goForward();
  await expect(app.status).toContainText("4 methods compared.");
});

test("a reload has the last key typed, however fast the keys came", async ({ open, page }) => {
  const app = await open(`${NILSSON}&view=practice&task=moves`);
  await type(app.field("Your program, or what it prints"), "UD".repeat(60));
  await page.reload();
  await expect(app.field("Your program, or what it prints")).toHaveValue("UD".repeat(60));
});

test("a reload has a change that came after it was asked for", async ({ open, page }) => {
  const app = await open(`${NILSSON}&view=practice&task=moves`);
  const field = app.field("Your program, or what it prints");
  await type(field, "UU");
  await field.evaluate((it) =>
    addEventListener("beforeunload", () => {
      it.value = "UUL";
      it.dispatchEvent(new Event("input", { bubbles: true }));
    }),
  );
  await page.reload();
  await expect(field).toHaveValue("UUL");
});

test("a history entry of another version opens by its link", async ({ open, page }) => {
  const app = await open(NILSSON);
  await page.evaluate(() =>
    history.replaceState({ ...history.state, version: 2, memo: "start=123456708" }, ""),
  );
  await page.goto("about:blank");
  await page.goBack();
  await app.expectBoard("283164705");
});

test("a quiz outlasts tabs, double clicks and a reload, and Try again asks anew", async ({
  open,
  page,
}) => {
  const app = await open(`${NILSSON}&view=practice&task=estimate`);
  const subject = () => page.locator(".large svg").first().getAttribute("aria-label");
  const first = await subject();
  for (const h of ["5", "4", "3", "2", "9"]) {
    await type(app.field("Your h"), h);
    await app.button("Check").dblclick();
    await expect(app.status).toContainText(h === "9" ? "Not quite." : "Right.");
    if (h === "4")
      for (const tab of ["My program", "Solve", "Practice", "By hand"]) await app.tab(tab).click();
    if (h === "3") await page.reload();
    await page.getByRole("button", { name: /Next question|See the score/ }).dblclick();
  }
  await expect(app.status).toContainText("Score: 4 of 5");
  await app.button("Try again").click();
  await expect(page.getByText("Last time: 4 of 5.")).toBeVisible();
  expect(await subject()).not.toBe(first);
  await expect(app.field("Start board")).toHaveValue("283164705");
});

test("a double click on Run runs, and a stopped comparison says what it is", async ({
  open,
  page,
}) => {
  const app = await open(`start=${ENDLESS}&view=compare&algorithms=ids&time-limit=0.5`);
  await app.button("Run").dblclick();
  await expect(app.status).toHaveText(
    /^IDS was stopped at its limit, after [\d,]+ expansions.1 method compared; 1 stopped at a limit, with no solution.$/,
  );
  await expect(page.getByText(/≥ means “at least”/)).toBeVisible();
});

test("Share leaves out the user's answer, unless asked", async ({ open }) => {
  const app = await open(`${NILSSON}&view=practice&task=moves`);
  await type(app.field("Your program, or what it prints"), "UULDR");
  await app.button("Share").click();
  await expect(app.field("Link")).toHaveValue(/task=moves&view=practice$/);
  await app.button("Include my answer").click();
  await expect(app.field("Link")).toHaveValue(/answer=UULDR/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Solve gives a 6×6 answer, and Cancel keeps it", async ({ open, page }) => {
    const app = await open(`start=${SIX_BY_SIX}&preset=korf&time-limit=600`);
    await doubleTap(app.button("Solve"));
    await expect(app.status).toContainText("not proven shortest");
    await expect(app.button("Cancel")).toBeInViewport({ ratio: 1 });
    await app.button("Cancel").tap();
    await expect(page.getByText("Still looking")).toBeHidden();
    await app.slider("Solution step").press("End");
    await app.expectBoard(await app.field("Goal board").inputValue());
  });

  test("a double tap slides a tile once, but steps twice", async ({ open }) => {
    const app = await open(`${NILSSON}&step=0`);
    await doubleTap(app.tile(6));
    await app.expectBoard("283104765");
    await doubleTap(app.button("Next move"));
    await expect(app.slider("Solution step")).toHaveValue("3");
  });
});
