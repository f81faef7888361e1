import { expect, PHONE, saved, test } from "./support/fixtures.js";
import { type } from "./support/person.js";

const NILSSON = "view=compare&start=283164705&preset=nilsson";
const column = (page, number) => page.locator(`.numbers tbody tr > :nth-child(${number})`);

test("one click compares, a title sorts, and a row opens in Search", async ({ open, page }) => {
  const app = await open("start=283164705&preset=nilsson");
  await app.tab("Compare").click();
  await app.button("Run").click();
  await expect(app.status).toContainText("4 methods compared.");
  await expect(column(page, 4)).toHaveText(["26", "12", "6", "5"]);
  await expect(column(page, 8)).toHaveText(Array(4).fill(/^[\d.]+ [µm]s$/));
  await expect(page.locator(".maps svg")).toHaveCount(0);
  await expect(page.locator(".chart .bar")).toHaveCount(4);

  await app.button("Expanded").click();
  await expect(column(page, 4)).toHaveText(["5", "6", "12", "26"]);
  await app.button("Open A*, Misplaced tiles in Search").click();
  await expect(app.status).toContainText("Ends after 6 steps");
  await app.tab("Compare").click();
  await expect(column(page, 4)).toHaveCount(4);
  await type(app.field("Start board"), "283104765");
  await expect(page.getByText(/^Out of date/)).toBeVisible();
  await expect(page.locator(".results")).toContainText("Start 283164705, goal 123804765.");
});

test("bars are as long as their costs, and A* holds fewer nodes than BFS", async ({
  open,
  page,
}) => {
  const app = await open(`${NILSSON}&autoplay=1`);
  await expect(app.status).toContainText("4 methods compared.");
  const widths = await page
    .locator(".chart .bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getBBox().width));
  expect(widths.map((width) => Math.round((26 * width) / widths[0]))).toEqual([26, 12, 6, 5]);
  await app.button("Nodes held").click();
  await expect(column(page, 1).last()).toHaveText("Breadth-first (BFS)");
  await expect(column(page, 7).last()).toHaveText("46");
  await expect(page.locator(".results")).not.toContainText("Memory");
});

test("two maps are shown where they differ at a glance", async ({ open, page }) => {
  await open("view=compare&start=867254301&algorithms=bfs,astar&autoplay=1");
  await expect(page.locator(".contrast")).toContainText(
    /BFS reached 181,440, and A\* \(Manhattan distance\) only [\d,]+\./,
  );
  await expect(page.locator(".maps svg")).toHaveCount(2);
});

test("a toggle is ticked while it is on", async ({ open, page }) => {
  const app = await open(NILSSON);
  await page.getByText(/^Methods:/).click();
  const toggle = app.button("IDA*");
  const hasTick = () => toggle.evaluate((it) => getComputedStyle(it, "::after").content !== "none");
  expect(await hasTick()).toBe(false);
  await toggle.click();
  await expect.poll(hasTick).toBe(true);
});

test("the textbook's table fills in beside the published figures", async ({ open, page }) => {
  const app = await open("view=compare&task=many");
  await app.button("Repeat Russell and Norvig’s table").click();
  await expect(app.status).toHaveText(
    "At depth 28, on average, A* (Manhattan distance) expanded 4% as many nodes as BFS.1,139 boards solved with each method.",
    { timeout: 80_000 },
  );
  await expect(page.locator(".numbers tbody tr").first()).toHaveText(/^639125128/);
  await expect(page.locator(".series.dashed")).toHaveCount(3);
});

test("Cancel keeps what was found so far", async ({ open, page }) => {
  const app = await open(
    "view=compare&task=many&algorithms=ids&depths=2-30/2&count=5000&autoplay=1",
  );
  await expect(page.locator(".numbers tbody tr").nth(2)).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.status).toHaveText("Cancelled.");
  await expect(column(page, 1).first()).toHaveText("2");
});

test("a chosen file is solved, and its bad rows are named", async ({ open, page }) => {
  const app = await open("view=compare&task=many");
  await page.getByText("Boards: up to").first().click();
  const buffer = Buffer.from("\ufeffstart\r\n123456078\r\n12345678\r\n867254301\r\n", "utf16le");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "b.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Your own boards", { exact: true })).toBeVisible();
  await app.button("Run").click();
  await expect(column(page, 1)).toHaveText(["2", "31"]);
  await expect(page.locator(".results .bullets")).toContainText("Line 3:");
  await page.reload();
  await expect(column(page, 1)).toHaveText(["2", "31"]);
});

test("an audit's counterexample opens in one click", async ({ open, page }) => {
  const app = await open("view=compare&task=heuristics");
  await expect(page.locator(".results")).toContainText(/Admissible.*Consistent.*Mean h: 14\./);
  await app.menu("Heuristic").selectOption("manhattan-with-blank");
  await expect(page.locator(".results")).toContainText("h = 2, but the goal is 1 move away");
  await app.button("Open in Search").first().click();
  await expect(page.locator(".lines")).toContainText("Here h overestimates.");
});

test("tables and charts are saved, and a printed page has no controls", async ({ open, page }) => {
  const app = await open(`${NILSSON}&autoplay=1&theme=dark`);
  await expect(app.status).toContainText("4 methods compared.");
  const text = async (name) => String(await saved(page, await app.exportItem(name)));
  expect(await text("Table as CSV")).toMatch(
    /^\ufeffMethod,Length,.*Time \(ms\).*\nBreadth-first \(BFS\),5,yes,26,/,
  );
  expect(await text("Table as Markdown")).toContain("| Breadth-first (BFS) | 5 | yes | 26 |");
  expect(await text("Table as LaTeX")).toMatch(
    /Breadth-first \(BFS\) & \S+ 5 & \S+ yes & \S+ 26 &/,
  );
  expect(await text("Chart as SVG")).toContain(">Expanded<");
  expect((await saved(page, await app.exportItem("Chart as PNG"))).readUInt32BE(16)).toBe(720);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".in-print")).toContainText(/#start=283164705.*autoplay=1/);
  await expect(page.getByText(/Start 283164705.*Nilsson.*LURD/)).toBeVisible();
  await expect(page.locator(".in-print svg")).toHaveCount(2);
  await expect(
    page.locator(":is(select, textarea, summary, .chip, [role=tab]):visible"),
  ).toHaveCount(0);
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the Export menu works by keyboard", async ({ open, page }) => {
  const app = await open(`${NILSSON}&autoplay=1`);
  await expect(app.status).toContainText("4 methods compared.");
  const [menu, items] = [page.locator(".export summary"), page.locator(".export button:visible")];
  await app.button("Lab report").press("Tab");
  await expect(menu).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(items).toHaveCount(5);
  await page.keyboard.press("ArrowUp");
  await expect(app.button("Chart as PNG")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(items).toHaveCount(0);

  await menu.press("ArrowDown");
  await page.keyboard.press("Escape");
  await expect(items).toHaveCount(0);
  await expect(menu).toBeFocused();

  const download = page.waitForEvent("download");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect((await download).suggestedFilename()).toBe("comparison.csv");
  await expect(items).toHaveCount(0);
  await expect(menu).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the Export menu works by touch, and a tap elsewhere closes it", async ({ open, page }) => {
    const app = await open(`${NILSSON}&autoplay=1`);
    await expect(app.status).toContainText("4 methods compared.");
    const item = app.button("Chart as SVG");
    await page.getByText("Export").tap();
    await expect(app.button("Chart as PNG")).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("heading", { name: "Results" }).tap();
    await expect(item).toBeHidden();
    await page.getByText("Export").tap();
    const [download] = await Promise.all([page.waitForEvent("download"), item.tap()]);
    expect(download.suggestedFilename()).toBe("comparison.svg");
    await expect(item).toBeHidden();
  });

  for (const [lang, tabs, run] of [
    ["en", ["This board", "Many boards", "Heuristics"], "Run"],
    ["zh", ["当前布局", "批量实验", "启发函数"], "运行"],
  ]) {
    test(`each experiment runs by touch, in ${lang}`, async ({ open, page }) => {
      const app = await open(`${NILSSON}&lang=${lang}&depths=2-6/2`);
      for (const [at, rows] of [4, 3, 31].entries()) {
        await app.tab(tabs[at]).tap();
        if (at < 2) await app.button(run).tap();
        await expect(page.locator(".numbers tbody tr")).toHaveCount(rows);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  }
});

test("an experiment is divided among the cores, and gives what one core does", async ({
  page,
  open,
}) => {
  const tables = [];
  for (const cores of [1, 3]) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    }, cores);
    await page.goto("about:blank");
    let workers = 0;
    page.on("worker", () => workers++);
    const app = await open("view=compare&task=many&depths=2-24/2&count=40&autoplay=1");
    await expect(app.button("Run again")).toBeVisible();
    expect(workers).toBe(cores);
    tables.push(await page.getByRole("table").innerText());
    // The others end with the job.
    await expect.poll(() => page.workers().length).toBe(1);
  }
  expect(tables[1]).toBe(tables[0]);
});
