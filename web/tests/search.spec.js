import { EXAMPLE, expect, PHONE, test } from "./support/fixtures.js";
import { centre, drag, pinch, type } from "./support/person.js";

/** Each row as "board name g h f parent move", with this step's mark if it has one. */
const rows = (table) =>
  table.locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("svg, b, small, td + td")]
        .map((it) => it.ariaLabel ?? it.textContent)
        .filter(Boolean)
        .join(" "),
    ),
  );

test("Nilsson's example, step by step", async ({ open, page }) => {
  const app = await open();
  await app.tab("Search").click();
  await expect(app.status).toContainText("OPEN holds only the start");
  await expect(app.tab("Search")).toBeFocused();
  await app.settings.click();
  await app.menu("Examples").press("ArrowDown");
  await expect(app.settings).toContainText("A*, Misplaced tiles, ties to oldest");
  await expect(app.table("OPEN").getByRole("row")).toHaveText([/S0 f 4/]);
  await app.button("Done").click();

  await app.button("Next step").click();
  await page.keyboard.press("ArrowRight");
  const order = [/S4 f 5/, /S5 f 5/, /S1 f 6/, /S3 f 6/, /S6 f 6/];
  await expect(app.table("OPEN").getByRole("row")).toHaveText(order);
  // For a screen reader, the status has the board too.
  await expect(app.status).toContainText("S2 is 2 8 3, 1 0 4, 7 6 5.");
  await app.tab("Tables").click();
  await expect
    .poll(() => rows(app.table("OPEN")))
    .toEqual([
      "283014765 S4 new 2 3 5 S2 L",
      "203184765 S5 new 2 3 5 S2 U",
      "283164075 S1 1 5 6 S0 L",
      "283164750 S3 1 5 6 S0 R",
      "283140765 S6 new 2 4 6 S2 R",
    ]);
  expect(await rows(app.table("CLOSED"))).toEqual([
    "283164705 S0 0 4 4 1",
    "283104765 S2 this step 1 3 4 S0 U 2",
  ]);
  await expect(page.locator('[data-node="283104765"] :is(.node-name, .order)')).toHaveText([
    "S2",
    "2",
  ]);

  await app.tab("Tree").click();
  await app.button("Last step").click();
  await expect(app.status).toContainText("The goal is now first on OPEN");
  await expect(page.locator(".counters b")).toHaveText(["6", "18", "14", "8", "5"]);
  await expect(page.locator(".node")).toHaveCount(14);
  await expect(page.locator(".node.on-path")).toHaveCount(6);
  await app.button("Previous step").click();
  await expect(app.field("Step")).toHaveValue("5");
  await page.reload();
  await expect(app.field("Step")).toHaveValue("5");
});

test("line by line, one line is lit and the children come one at a time", async ({
  open,
  page,
}) => {
  const app = await open(`${EXAMPLE}&step=1`);
  await app.button("Line by line").click();
  for (const [line, nodes] of [
    ["take the node", 1],
    ["if it is the goal", 1],
    ["put it on CLOSED", 1],
    ["if it is new", 2],
    ["if it is new", 3],
    ["if it is new", 4],
    ["take the node", 4],
  ]) {
    await expect(page.locator(".code .acted")).toContainText([line]);
    await expect(page.locator(".node")).toHaveCount(nodes);
    await page.keyboard.press("ArrowRight");
  }
});

test("a node picked in one picture is picked in all", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=3`);
  const expectPicked = async (board) => {
    await expect(page.locator(".node.selected")).toHaveAttribute("data-node", board);
    await app.tab("Map").click();
    await expect(page.locator(".ring.selected")).toHaveCount(1);
    await expect(page.locator(".costs")).toHaveAttribute("aria-label", board);
    await app.tab("Tables").click();
    await expect(page.locator("td [aria-pressed=true] svg")).toHaveAttribute("aria-label", board);
  };
  await page.locator('.node[data-node="203184765"]').click();
  await expect(page.locator(".lines")).toContainText(
    /h\s=\s3.*True distance to the goal: 3\smoves/,
  );
  await expectPicked("203184765");
  await app.table("CLOSED").getByRole("button", { name: "283104765" }).click();
  await expectPicked("283104765");
  await app.tab("Map").click();
  await page.locator('.reached[data-place="5"]').click();
  await expectPicked("283164705");
  await type(app.field("Find this board"), "2 8 3 1 4 x 7 6 5");
  await expectPicked("283140765");
  await expect(page.locator(".find")).toContainText("On OPEN, row 4");
});

test("a list of 181,438 rows scrolls to any of them", async ({ open, page }) => {
  const app = await open("start=867254301&algorithm=bfs&view=search&step=999999");
  await app.tab("Tables").click();
  await expect(app.table("CLOSED")).toHaveAttribute("aria-rowcount", "181439");
  await page.locator("#closed-list").evaluate((list) => list.scrollTo(0, 44 * 100_000));
  await expect(app.table("CLOSED").locator('[aria-rowindex="100003"]')).toBeInViewport();
  await type(app.field("Find this board"), "867254301");
  await expect(app.table("CLOSED").locator('[aria-rowindex="2"]')).toBeInViewport();
});

test("a large search is recorded off the page's own thread", async ({ open, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.memory = instance.exports.memory;
      return instance;
    };
  });
  const app = await open("start=867254301&algorithm=bfs&view=search&step=999999");
  await app.tab("Tables").click();
  await expect(app.table("CLOSED")).toHaveAttribute("aria-rowcount", "181439");
  expect(page.workers()).toHaveLength(1);
  // The recording alone takes more than this.
  expect(await page.evaluate(() => memory.buffer.byteLength)).toBeLessThan(8e6);
});

test("depth 46,142 is drawn as a short path", async ({ open, page }) => {
  await open("start=618402735&preset=columbia&algorithm=dfs&view=search&step=51015");
  await expect(page.locator(".viewport")).toContainText("46,138 levels");
  expect(await page.locator(".node").count()).toBeLessThan(20);
});

test("fast play runs to the end and stops", async ({ open }) => {
  const app = await open("start=867254301&algorithm=idastar&view=search");
  await app.menu("Speed").selectOption("100000");
  await app.button("Play").click();
  await expect(app.field("Step")).toHaveValue("14195");
  await expect(app.button("Play")).toBeVisible();
  await app.tab("Tables").click();
  await expect(app.table("Stack").locator("tbody tr")).toHaveCount(32);
});

/** The share of a canvas's columns that have ink, and a sum of its pixels. */
const inkOf = (canvas) =>
  canvas.evaluate((it) => {
    const { data, width } = it.getContext("2d").getImageData(0, 0, it.width, it.height);
    const columns = new Set();
    let sum = 0;
    for (let at = 3; at < data.length; at += 4) {
      if (data[at] > 0) columns.add((at >> 2) % width);
      sum += data[at] * (at % 251);
    }
    return { width: columns.size / width, sum };
  });

test("181,440 nodes are dots, which pan and lead back to their boards", async ({ open, page }) => {
  const app = await open("start=867254301&algorithm=bfs&view=search&step=100000");
  await expect(app.field("Step")).toHaveValue("100000");
  const [canvas, viewport] = [page.locator(".viewport canvas"), page.locator(".viewport")];
  for (let zooms = 0; zooms < 30 && !(await canvas.isVisible()); zooms++)
    await app.button("Zoom out").click();
  await expect(page.locator(".dots-note")).toContainText("181,440 nodes in all");
  await expect.poll(async () => (await inkOf(canvas)).width).toBeGreaterThan(0.9);
  expect(await viewport.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  for (let presses = 0; presses < 3; presses++) await app.button("Zoom in").click();
  const before = await inkOf(canvas);
  await drag(page, await centre(viewport), -120, 0);
  await expect.poll(async () => (await inkOf(canvas)).sum).not.toBe(before.sum);
  await viewport.click();
  await expect(page.locator(".node.selected")).toBeInViewport();
  await app.button("Fit").click();
  await expect(canvas).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tree can be pinched, and the tables have g, h and f", async ({ open, page }) => {
    const app = await open(`${EXAMPLE}&step=4`);
    const width = async () => (await page.locator(".viewport svg").boundingBox()).width;
    const [middle, before] = [await centre(page.locator(".viewport")), await width()];
    await pinch(page, middle, [20, 40, 60]);
    await expect.poll(width).toBeGreaterThan(1.5 * before);
    await app.button("Fit").click();
    await expect.poll(width).toBeLessThan(336);

    await app.tab("Tables").tap();
    await expect(page.locator(".viewport")).toBeHidden();
    for (const name of ["g", "h", "f"]) {
      const title = app.table("OPEN").getByRole("columnheader", { name, exact: true });
      await expect(title).toBeInViewport({ ratio: 1 });
    }
    await expect(app.button("Next step")).toBeInViewport();
  });
});

test.describe("without a connection", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("a view that cannot load says so, and loads on the next try", async ({ open, page }) => {
    const app = await open("start=123456078");
    await page.route("**/*.lessons.wasm", (route) => route.abort(), { times: 1 });
    await app.tab("Search").click();
    await expect(app.status).toContainText("could not load");
    await app.button("Try again").click();
    await expect(app.status).toContainText("OPEN holds only the start, S0");
  });
});

test("the fields show the example that is on the stage", async ({ open, page }) => {
  const app = await open("start=867254301&view=search");
  const [start, goal] = [page.locator("#start"), page.locator("#goal")];
  await app.settings.click();
  await app.menu("Examples").selectOption("overestimate");
  await expect(start).toHaveValue("123650847");
  await expect(goal).toHaveValue("123804765");
  await start.fill("283164705");
  await expect(page).toHaveURL(/start=283164705&goal=123804765/);
  await page.goBack();
  await expect(start).toHaveValue("123650847");
  await app.button("Back to my problem").click();
  await expect(start).toHaveValue("867254301");
  await expect(goal).toHaveValue("123456780");
});
