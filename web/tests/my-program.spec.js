// Practice's box, when it holds Python.
import { expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { paste, typeOn } from "./support/person.js";
import { BLANK_COUNTED, changed, FIRST_PATH_KEPT, LOGGING, source } from "./support/programs.js";

const LINK = `${NILSSON}&view=practice&task=moves`;
const BOX = "Your program, or what it prints";
const GRADED = { timeout: 60_000 };
const isOfPython = (name) => name.startsWith("python.");
const editor = (page) => page.locator(".cm-content");

test.describe.configure({ timeout: 200_000 });

test("a pasted program fails on a small board, is mended by key, and passes", async ({
  open,
  page,
  site,
}) => {
  const app = await open(LINK);
  await expect(app.field(BOX)).toBeVisible();
  expect(site.requests.filter(isOfPython)).toEqual([]);
  await paste(app.field(BOX), changed(FIRST_PATH_KEPT));
  await expect(editor(page)).toBeFocused();
  await app.button("Run the tests").dblclick();
  await expect(app.status).toContainText("It keeps the first path to a board", GRADED);
  await expect(app.status).toContainText("Yours has 13 moves; the shortest has 11 moves.");
  await expect(page.getByRole("group", { name: "Your program printed" })).toContainText("Moves: ");
  await expect(page.getByRole("group", { name: "A right answer" })).toHaveText(
    /^11 moves: [UDLR]{11}$/,
  );

  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+Home");
  for (let line = 1; line < 45; line++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await typeOn(page, " or g + 1 < best[child]");
  await expect(app.status).toContainText("before your last change");
  expect(page.url()).not.toContain("heapq");
  await page.reload();
  await app.button("Run the tests").click();
  await expect(app.status).toHaveText("Your program passes every test.", GRADED);
  await page.getByRole("button", { name: /lab report/i }).click();
  await expect(page.locator(".paper")).toContainText(/My program/i);
});

test("code that is typed keeps the caret, and is there in a new tab", async ({
  open,
  page,
  site,
  context,
}) => {
  const app = await open(LINK);
  await app.field(BOX).click();
  await typeOn(page, "import heapq\nx = [1]");
  await expect(editor(page).locator(".cm-line")).toHaveText(["import heapq", "x = [1]"]);
  const stored = () => page.evaluate(() => localStorage.getItem("jiugong-program"));
  await expect.poll(stored).toMatch(/^version=1&code=import.*1/);

  const other = await context.newPage();
  await other.goto(`${site.url}#${LINK}`);
  await expect(editor(other)).toContainText("x = [1]");
  await other.close();

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await typeOn(page, "UULDR");
  await expect(app.status).toContainText("Correct: 5 moves");
  expect(await stored()).toBeNull();
});

test("code in a link waits for Run, and Stop ends an endless loop", async ({
  open,
  page,
  site,
}) => {
  const app = await open(`${LINK}&answer=${encodeURIComponent("input()\nwhile True: pass")}`);
  await expect(editor(page)).toContainText("while True");
  await page.reload();
  await expect(editor(page)).toContainText("while True");
  expect(site.requests.filter(isOfPython).every((it) => it.endsWith("editor.js"))).toBe(true);
  await app.button("Run the tests").click();
  await expect(page.locator("iframe")).toHaveCount(1, GRADED);
  await app.tab("Solve").click();
  await app.tab("Practice").click();
  await app.button("Stop").click();
  await expect(app.status).toHaveText("Stopped before the last test.");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a faulty log is watched on the stage", async ({ open, page }) => {
  const app = await open(LINK);
  await paste(app.field(BOX), changed(BLANK_COUNTED, LOGGING));
  await app.button("Run the tests").click();
  await expect(app.status).toContainText("an h that counts the blank", GRADED);
  await app.button("Watch where it goes wrong").click();
  await expect(app.table("OPEN")).toBeVisible();
  await page.goBack();
  await expect(app.status).toContainText("an h that counts the blank");
});

test("the report follows the student's own puzzle, which the verdict offers from the source", async ({
  open,
  page,
}) => {
  const app = await open("view=practice&task=moves");
  await paste(app.field(BOX), source("written_in"));
  await app.button("Run the tests").click();
  await page.getByRole("button", { name: /boards/ }).click(GRADED);
  await expect(app.status).toContainText("passes every test", GRADED);
  await page.getByRole("button", { name: /^Make \d+ → \d+ your puzzle/ }).click();
  await expect(page.getByText(/^Your puzzle: /)).not.toContainText("413726580");
  await page.getByRole("button", { name: /lab report/i }).click(GRADED);
  await expect(page.locator(".paper")).toContainText(/My program/i);
});

test("the report explains a count by the conventions that the tests have shown", async ({
  open,
  page,
}) => {
  const app = await open("start=413726580&view=practice&task=moves");
  // Jiugong's own ties give 8 here, and so would give this program's 9 if the goal were counted.
  await paste(app.field(BOX), changed(["(f, serial, g + 1,", "(f, g + 1, g + 1,"]));
  await app.button("Run the tests").click();
  await expect(app.status).toHaveText("Your program passes every test.", GRADED);
  await page.getByText("What it printed for your puzzle").click(GRADED);
  await expect(page.getByText(/^Moves: Left Left .*Nodes expanded: 9$/s)).toBeVisible();
  await page.getByRole("button", { name: /lab report/i }).click();
  const explained = "its count of 9 as “Nodes expanded, the goal not counted”";
  await expect(page.locator(".paper")).toContainText(explained);

  await page.reload();
  await expect(page.locator(".paper")).toContainText(explained);
  await page.goBack();
  await expect(app.status).toContainText("has been tested on this device");
});

test.describe("on a phone, in Chinese", () => {
  test.use(PHONE);

  test("boards in the source are shown, and fed when asked", async ({ open, page }) => {
    const app = await open(`${LINK}&lang=zh`);
    await paste(page.locator(".sheet textarea"), source("written_in"));
    await app.button("运行测试").tap();
    await expect(page.locator(".grade .captioned .label")).toHaveText(
      ["初始，第 5 行", "目标，第 7 行"],
      GRADED,
    );
    await expect(page.locator(".editor .marked")).toHaveCount(4);
    await app.button("换成测试用的布局").tap();
    await expect(app.status).toHaveText("你的程序通过了全部测试。", GRADED);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the single file says that it has no Python", async ({ page, site }) => {
  await page.goto(`${site.url}jiugong.html#${LINK}&answer=print(input())`);
  await page.getByRole("button", { name: "Run the tests" }).click();
  await expect(page.getByRole("status")).toContainText("This copy of Jiugong cannot run Python.");
});

test.describe("under a policy that bars inline scripts", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("the page says that it cannot run Python", async ({ page, host }) => {
    const site = await host({
      headers: { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" },
    });
    await page.goto(`${site.url}#${LINK}&answer=print(input())`);
    await page.getByRole("button", { name: "Run the tests" }).click();
    await expect(page.getByRole("status")).toContainText("cannot run Python.", GRADED);
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is kept only after its first use", async ({ open, page, site }) => {
    const app = await open(LINK);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.requests.filter(isOfPython)).toEqual([]);
    await paste(app.field(BOX), "import heapq\ndef f(:");
    await app.button("Run the tests").click();
    await expect(app.status).toContainText("The error is on line 2.", GRADED);
    site.close();
    await page.reload();
    await app.button("Run the tests").click();
    await expect(app.status).toContainText("The error is on line 2.", GRADED);
  });
});
