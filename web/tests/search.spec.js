import { expect, PHONE, saved, test } from "./support/fixtures.js";
import { centre, type } from "./support/person.js";

const EXAMPLE = "start=283164705&preset=nilsson&heuristic=misplaced&view=search";

/** Each row as "board g h f parent move", with this step's mark if it has one. */
const rows = (table) =>
  table.locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("code, small, td + td")]
        .map((it) => it.textContent)
        .join(" ")
        .trim(),
    ),
  );

test("Nilsson's example, step by step", async ({ open, page }) => {
  const app = await open();
  await app.tab("Search").click();
  await expect(app.status).toContainText("OPEN holds only the start");
  await expect(app.tab("Search")).toBeFocused();
  await app.menu("Examples").press("ArrowDown");
  await expect.poll(() => rows(app.table("OPEN"))).toEqual(["283164705 0 4 4"]);

  await app.button("Next step").click();
  await page.keyboard.press("ArrowRight");
  await expect
    .poll(() => rows(app.table("OPEN")))
    .toEqual([
      "283014765 new 2 3 5 283104765 L",
      "203184765 new 2 3 5 283104765 U",
      "283164075 1 5 6 283164705 L",
      "283164750 1 5 6 283164705 R",
      "283140765 new 2 4 6 283104765 R",
    ]);
  expect(await rows(app.table("CLOSED"))).toEqual([
    "283164705 0 4 4",
    "283104765 this step 1 3 4 283164705 U",
  ]);

  await app.button("Last step").click();
  await expect(app.status).toContainText("The goal is now first on OPEN");
  await expect(page.locator(".counters b")).toHaveText(["6", "18", "14", "8", "5"]);
  await expect(page.locator(".node")).toHaveCount(14);
  await expect(page.locator(".node.on-path")).toHaveCount(6);
  await app.button("Previous step").click();
  await page.reload();
  await expect(app.field("Step")).toHaveValue("5");
});

test("a node picked in one picture is picked in all", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=3`);
  const expectPicked = async (board) => {
    await expect(page.locator(".node.selected")).toHaveAttribute("data-node", board);
    await expect(page.locator("td [aria-pressed=true] code")).toHaveText(board);
    await expect(page.locator(".ring.selected")).toHaveCount(1);
    await expect(page.locator(".costs")).toHaveAttribute("aria-label", board);
  };
  await page.locator('[data-node="203184765"]').click();
  await expectPicked("203184765");
  await expect(page.locator(".lines")).toContainText(/h = 3.*True distance to the goal: 3 moves/);
  await app.table("CLOSED").getByRole("button", { name: "283104765" }).click();
  await expectPicked("283104765");
  await page.locator('.reached[data-place="5"]').click();
  await expectPicked("283164705");
  await type(app.field("Find this board"), "2 8 3 1 4 x 7 6 5");
  await expectPicked("283140765");
  await expect(page.locator(".find")).toContainText("On OPEN, row 4");
});

test("a list of 181,438 rows scrolls to any of them", async ({ open, page }) => {
  const app = await open("start=867254301&algorithm=bfs&view=search&step=999999");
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
  await expect(app.table("Stack").locator("tbody tr")).toHaveCount(32);
});

test("the tree and the step table download", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=6`);
  const download = (name) => saved(page, app.button(name));
  const svg = String(await download("Tree at this step SVG"));
  expect([svg.match(/class="node/g).length, svg.includes("var(--ink")]).toEqual([14, false]);
  expect(String(await download("Tree at this step PNG"))).toMatch(/^.PNG/);
  expect(String(await download("OPEN and CLOSED CSV"))).toMatch(
    /^\ufeffStep,Node,OPEN,CLOSED\n0,,283164705\(4\),\n/,
  );
  expect(
    String(await download("OPEN and CLOSED Markdown"))
      .trim()
      .split("\n"),
  ).toHaveLength(11);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pictures are tabs, the controls stay in reach, and the tree can be pinched", async ({
    open,
    page,
    context,
  }) => {
    const app = await open(`${EXAMPLE}&step=4`);
    const width = async () => (await page.locator(".viewport svg").boundingBox()).width;
    const [{ x, y }, before] = [await centre(page.locator(".viewport")), await width()];
    const session = await context.newCDPSession(page);
    for (const [type, gap] of [
      ["touchStart", 20],
      ["touchMove", 40],
      ["touchMove", 60],
      ["touchEnd"],
    ]) {
      const touchPoints = gap
        ? [
            { x: x - gap, y, id: 1 },
            { x: x + gap, y, id: 2 },
          ]
        : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(width).toBeGreaterThan(1.5 * before);
    await app.button("Fit").click();
    await expect.poll(width).toBeLessThan(336);

    await app.tab("Tables").click();
    await app.field("Find this board").scrollIntoViewIfNeeded();
    await expect(page.locator(".viewport")).toBeHidden();
    await expect(app.button("Next step")).toBeInViewport();
  });
});

test.describe("without a connection", () => {
  test.use({ expectedErrors: /Failed to load resource/, serviceWorkers: "block" });

  test("a view that cannot load says so, and loads on the next try", async ({ open, page }) => {
    const app = await open("start=123456078");
    await page.route("**/*.lessons.wasm", (route) => route.abort(), { times: 1 });
    await app.tab("Search").click();
    await expect(app.status).toContainText("could not load");
    await app.button("Try again").click();
    await expect(app.status).toContainText("OPEN holds only the start, 123456078");
  });
});
