// Keys, one by one: no field or menu may lose its text, its caret, the focus or its place.
import { expect, NILSSON, PHONE, test } from "./support/fixtures.js";
import { compose, paste, type, typeOn } from "./support/person.js";

const SCREENS = [
  "step=1",
  "view=search&step=2",
  "view=search&step=3",
  "view=compare&autoplay=1",
  "view=compare&task=many&depths=2-4&autoplay=1",
  "view=compare&task=heuristics",
  ...["play", "pick", "estimate", "moves", "count", "order", "class"].map(
    (task) => `view=practice&task=${task}`,
  ),
];

/** Each passes through text that is wrong, right, and right in another way. */
const TEXTS = {
  "Start board": "1 2 3\n4 0 5\n7 8 6",
  "Goal board": "1 2 3\n4 5 6\n7 8 0",
  "Weight on h": "1,25",
  "Time limit in seconds": "２．５",
  "Find this board": "123405786",
  "Your program, or what it prints": "R D 下",
  "The class’s answers": "name,moves\nAda,RD",
  "Or your own boards, one a line": "123405786\n1230",
};

async function openAll(page, open, screen) {
  const app = await open(`${NILSSON}&${screen}`);
  // Search shows its settings or its tables, and not both.
  if (screen === "view=search&step=3") {
    await app.tab("Tables").click();
    await app.field("Find this board").waitFor();
    return app;
  }
  if (screen.includes("search")) await app.settings.click();
  await page.locator("#goal").waitFor({ state: "attached" });
  for (const summary of await page.locator(".app details:not(.export) > summary").all())
    await summary.click();
  await expect(app.field("Goal board")).toBeVisible();
  return app;
}

async function checkMenus(page) {
  for (let at = 0; at < (await page.getByRole("combobox").count()); at++) {
    const menu = await page.getByRole("combobox").nth(at).elementHandle();
    const index = () => menu.evaluate((it) => it.matches(":focus") && it.selectedIndex);
    await menu.focus();
    const first = await index();
    const [there, back, step] =
      first > 0 ? ["ArrowUp", "ArrowDown", -1] : ["ArrowDown", "ArrowUp", 1];
    await page.keyboard.press(there);
    expect(await index(), await menu.getAttribute("aria-label")).toBe(first + step);
    await page.keyboard.press(back);
    expect(await index()).toBe(first);
  }
}

async function checkFields(page, app) {
  const names = await page
    .getByRole("textbox")
    .evaluateAll((fields) => fields.map((field) => field.ariaLabel ?? field.labels[0].textContent));
  // The user's own boards put the seeded ones' fields away.
  names.sort((a, b) => a.startsWith("Or your") - b.startsWith("Or your"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const [field, text] = [app.field(name), TEXTS[name] ?? "1234"];
    await type(field, "");
    const [element, { y }] = [await field.elementHandle(), await field.boundingBox()];
    for (const [at, key] of [...text].entries()) {
      await typeOn(page, key);
      const state = await element.evaluate((field) => [
        field.value,
        field.selectionStart,
        field.matches(":focus"),
        field.getBoundingClientRect().top,
      ]);
      // The browser itself scrolls a new row into sight.
      const top = text.slice(0, at + 1).includes("\n")
        ? expect.any(Number)
        : expect.closeTo(y, -0.5);
      expect(state, name).toEqual([text.slice(0, at + 1), at + 1, true, top]);
    }
  }
}

for (const screen of SCREENS) {
  test(`every menu and field of ${screen} keeps its text, focus and place`, async ({
    open,
    page,
  }) => {
    const app = await openAll(page, open, screen);
    await checkMenus(page);
    await expect(
      app.field(screen.endsWith("step=3") ? "Find this board" : "Goal board"),
    ).toBeVisible();
    await checkFields(page, app);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const screen of SCREENS) {
    test(`every field of ${screen} keeps its text, focus and place`, async ({ open, page }) => {
      await checkFields(page, await openAll(page, open, screen));
    });
  }
});

test.describe("at the foot of a phone's page", () => {
  test.use(PHONE);

  test("a field holds still while a verdict above it comes and goes", async ({ open, page }) => {
    const app = await open("start=724506831&goal=012345678&view=practice&task=moves&answer=LURD");
    const start = app.field("Start board");
    await start.tap();
    await page.evaluate(() => scrollTo(0, 1e4));
    await page.keyboard.press("ControlOrMeta+a");
    const { y } = await start.boundingBox();
    for (const key of "123405678") {
      await typeOn(page, key);
      expect((await start.boundingBox()).y).toBeCloseTo(y, -0.5);
    }
  });
});

test("a field holds still while late results make a short page long", async ({ open, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const isLetThrough = new Promise((resolve) => {
      window.letThrough = resolve;
    });
    Worker.prototype.postMessage = function (...message) {
      isLetThrough.then(() => postMessage.apply(this, message));
    };
  });
  const goal = (await openAll(page, open, "view=compare&task=heuristics")).field("Goal board");
  await type(goal, "1 2");
  const { y } = await goal.boundingBox();
  await page.evaluate(() => window.letThrough());
  await page.locator(".trial svg").waitFor();
  expect((await goal.boundingBox()).y).toBeCloseTo(y, -0.5);
  // Now that the page has scrolled, the browser makes up for a part of the next growth itself.
  await goal.evaluate((field) => {
    const textContent = ".lesson:has(#goal:not([aria-invalid])) .plan { padding-bottom: 400px }";
    field.getRootNode().append(Object.assign(document.createElement("style"), { textContent }));
  });
  await typeOn(page, " 3 8 0 4 7 6 5");
  expect((await goal.boundingBox()).y).toBeCloseTo(y, -0.5);
});

test("two presses in the Algorithm menu move it twice, and no tile", async ({ open, page }) => {
  const app = await open(`${NILSSON}&step=0`);
  await app.menu("Algorithm").press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(app.menu("Algorithm")).toHaveValue("dfs");
  await expect(app.menu("Algorithm")).toBeFocused();
  await app.expectBoard("283164705");
});

test("Enter adds rows until the board is whole, and Tab goes on", async ({ open, page }) => {
  const app = await open();
  await type(app.field("Start board"), "1 2 3\n4 0 5\n7 8 6\n");
  await expect(app.field("Start board")).toHaveValue("1 2 3\n4 0 5\n7 8 6");
  await expect(app.status).toContainText("2 moves, shortest possible");
  await page.keyboard.press("Tab");
  await expect(app.button("Edit the start")).toBeFocused();
});

test("on a slow device, each input is drawn and recorded before the next comes", async ({
  open,
  page,
}) => {
  const app = await open(`${NILSSON}&step=0`);
  const session = await page.context().newCDPSession(page);
  await app.slider("Solution step").focus();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 20 });
  const addresses = await app.slider("Solution step").evaluate(async (slider) => {
    const seen = [];
    for (const value of [1, 2, 3]) {
      Object.assign(slider, { value }).dispatchEvent(new Event("input", { bubbles: true }));
      // Microtasks alone, which leave no turn for a timer.
      for (let turns = 0; turns < 20; turns++) await null;
      seen.push(location.hash.match(/step=\d/)[0]);
    }
    return seen;
  });
  expect(addresses).toEqual(["step=1", "step=2", "step=3"]);
});

test("a mistake in the middle is mended in place while a replay runs", async ({ open, page }) => {
  const app = await open("start=867254301&autoplay=1&speed=4");
  await app.field("Goal board").click();
  await page.keyboard.press("Home");
  for (const key of ["ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key, { delay: 250 });
  await typeOn(page, " ");
  await expect(app.field("Goal board")).toHaveValue("12  3456780");
});

test("an input method composes in place", async ({ open, page }) => {
  const app = await open(`${NILSSON}&view=practice&task=moves`);
  await app.field("Your program, or what it prints").click();
  for (const word of [
    ["shang", "上"],
    ["shangzuo", "上左"],
    ["xiayou", "下右"],
  ])
    await compose(page, ...word);
  await expect(app.field("Your program, or what it prints")).toHaveValue("上上左下右");
  await expect(app.status).toContainText("Correct");

  await type(app.field("Start board"), "2831");
  await compose(page, "kong", "空");
  await typeOn(page, "4765");
  await expect(app.field("Start board")).toHaveAccessibleDescription("Read as 3×3: 283104765");
});

test("in Search, right is the next step after a tab, a menu or a node was used", async ({
  open,
  page,
}) => {
  const app = await open(NILSSON);
  const uses = [
    () => app.tab("Search").click(),
    () => app.menu("Speed").press("ArrowDown"),
    () => app.settings.click().then(() => app.menu("Heuristic").focus()),
    () => page.locator(".node").first().click(),
  ];
  for (const [at, use] of uses.entries()) {
    await use();
    await expect(app.field("Step")).toHaveValue(String(at));
    await page.keyboard.press("ArrowRight");
    await expect(app.field("Step")).toHaveValue(String(at + 1));
  }
  await expect(app.menu("Heuristic")).toHaveValue("manhattan");
});

test("by keyboard, the arrows walk along the tabs until one is chosen", async ({ open, page }) => {
  const app = await open(NILSSON);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(app.field("Step")).toHaveValue("0");
  await page.keyboard.press("ArrowRight");
  await expect(app.tab("Compare")).toBeFocused();
  for (const key of ["ArrowLeft", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.field("Step")).toHaveValue("1");
});

test("when a button has done its work and goes, the focus stays in its place", async ({
  open,
  page,
}) => {
  const app = await open("start=213456780");
  await page.getByRole("button", { name: /^Swap tiles/ }).press("Enter");
  await expect(app.status).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(app.button("Solve")).toBeFocused();
});

test("a paste too long for a link says so, keeps the focus, and survives a reload", async ({
  open,
  page,
}) => {
  const app = await open("view=compare&task=many");
  const [field, boards] = [app.field("Or your own boards, one a line"), "867254301\n".repeat(300)];
  await page.getByText("Boards: up to").click();
  await paste(field, boards.repeat(30));
  await expect(field).toBeFocused();
  await app.button("Clear").click();
  await app.button("Undo").click();
  await expect(field).toHaveAttribute("placeholder", /^90 kB/);
  await app.button("Clear").click();
  await paste(field, boards);
  await expect(page.getByText(/too long for a link/)).toBeVisible();
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("the link does not include it");
  await page.reload();
  await page.getByText("Your own boards", { exact: true }).click();
  await expect(field).toHaveValue(boards);
});

test("a list keeps its scroll through another tab", async ({ open, page }) => {
  const app = await open("start=867254301&algorithm=bfs&view=search&step=5000");
  await app.tab("Tables").click();
  await app.table("OPEN").locator("tbody tr").first().filter({ hasText: "S5000" }).hover();
  await page.mouse.wheel(0, 44 * 500);
  const row = app.table("OPEN").locator('[aria-rowindex="504"]');
  await expect(row).toBeInViewport();
  await app.tab("Solve").click();
  await app.tab("Search").click();
  await expect(row).toBeInViewport();
});
