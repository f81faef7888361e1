import { expect, NILSSON, PHONE, parts, test } from "./support/fixtures.js";
import { centre, slideTo, swipe, type } from "./support/person.js";

test("each algorithm solves a pasted pair and plays it to the goal", async ({ open, page }) => {
  const app = await open("speed=4");
  await type(app.field("Start board"), "13524678.");
  await type(app.field("Goal board"), "46758123.");
  for (const [algorithm, expanded] of [
    ["bfs", "94,764"],
    ["bidirectional", "1,341"],
    ["astar", "98"],
  ]) {
    await app.menu("Algorithm").selectOption(algorithm);
    await app.expectBoard("135246780");
    await app.button("Solve").click();
    await expect(app.status).toContainText(
      `22 moves, shortest possibleExplored ${expanded} positions`,
    );
    await expect(page.getByText(`${expanded} nodes expanded`)).toBeVisible();
    await app.expectBoard("467581230");
    await expect(app.button("Play")).toBeVisible();
  }
});

test("the hardest board, typed as three rows", async ({ open, page }) => {
  const app = await open();
  await type(app.field("Start board"), "8 6 7\n2 5 4\n3 x 1\n");
  await expect(app.status).toContainText("31 moves");
  await expect(page.getByRole("listitem")).toHaveCount(32);
});

test("mouse and keyboard slide tiles, count, undo and win", async ({ open, page }) => {
  const app = await open("start=123456078");
  await page.keyboard.press("ArrowDown");
  await app.expectBoard("123056478");
  await expect(page.getByText("Moves: 1")).toBeVisible();
  await app.button("Undo").click();
  await app.tile(8).click();
  await app.expectBoard("123456780");
  await expect(app.status).toHaveText("You reached the goal in 2 moves!");
});

test("the replay steps both ways and scrubs", async ({ open, page }) => {
  const app = await open(`${NILSSON}&step=0`);
  await app.button("Next move").click();
  await app.expectBoard("283104765");
  await expect(page.locator(".caption")).toContainText("Tile 6 down");
  await slideTo(app.slider("Solution step"), 4);
  await app.button("Previous move").click();
  await app.expectBoard("023184765");
  await app.tile(2).click();
  await expect(app.slider("Solution step")).toHaveValue("2");
  await app.tile(3).click();
  await expect(app.field("Start board")).toHaveValue("283164705");
  await app.button("Solve").click();
  await expect(app.status).toContainText(
    "4 moves, shortest possibleThis solution starts from the board that you reached after 3 moves.",
  );
});

test("a path of 46,142 moves opens at any step", async ({ open }) => {
  const app = await open("start=618402735&preset=columbia&algorithm=dfs&step=46141");
  await expect(app.status).toContainText("46,142 moves, not proven shortest");
  await expect(app.slider("Solution step")).toHaveValue("46141");
  await app.button("Next move").click();
  await app.expectBoard("012345678");
});

test("the answer is copied three ways", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const app = await open(`${NILSSON}&step=0`);
  for (const [name, text] of [
    ["Letters", /^UULDR$/],
    ["List", /^1\. Tile 6 down \(blank up\)\n/],
    ["Boards", /^Start\n2 8 3\n1 6 4\n7 0 5\n/],
  ]) {
    await app.button(name).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(text);
  }
});

test("an unsolvable pair says why and offers ways out", async ({ open, page }) => {
  const app = await open("start=812043765");
  await expect(app.status).toContainText(/unsolvable.*start has 11 and the goal has 0/);
  await app.button("Use goal 123804765").click();
  await app.button("Solve").click();
  await expect(app.status).toContainText("5 moves");
  await app.button("Common goal 123456780").click();
  await page.getByRole("button", { name: /^Swap tiles/ }).click();
  await app.button("Solve").click();
  await expect(app.status).toContainText("shortest possible");
});

test("bad text stays, as text, with its cause", async ({ open, page }) => {
  const app = await open("algorithm=<img src=x>");
  await expect(page.getByRole("alert")).toContainText("“<img src=x>” is not a value of algorithm");
  await type(app.field("Start board"), "283104755");
  await app.button("Solve").click();
  await expect(app.field("Start board")).toHaveAccessibleDescription(
    "5 appears twice and 6 is missing.",
  );
  await page.reload();
  await expect(app.field("Start board")).toHaveValue("283104755");
});

test("taking the slider stops the replay, even where it stands", async ({ open }) => {
  const app = await open(`${NILSSON}&speed=0.5`);
  await app.button("Solve").click();
  await app.slider("Solution step").press("Home");
  await expect(app.button("Play")).toBeVisible();
  await app.expectBoard("283164705");
});

test("the address restores the screen", async ({ open, page }) => {
  const app = await open(NILSSON);
  await app.tile(5).click();
  await app.menu("Algorithm").selectOption("bidirectional");
  await app.button("Solve").click();
  await slideTo(app.slider("Solution step"), 2);
  await page.reload();
  await app.expectBoard("283104765");
  await expect(app.status).toContainText("6 moves");
  await page.evaluate(() => Object.assign(location, { hash: "start=123456078" }) && null);
  await app.expectBoard("123456078");
  await expect(app.menu("Algorithm")).toHaveValue("astar");
  await page.goBack();
  await expect(app.menu("Algorithm")).toHaveValue("bidirectional");
});

test.describe("in a Chinese browser that prefers dark and stillness", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", reducedMotion: "reduce" });

  test("the page follows, and remembers another choice", async ({ open, page, site }) => {
    const app = await open(NILSSON);
    await app.button("求解").click();
    await expect(app.status).toContainText("5 步，已是最短");
    await expect(app.button("棋子 1")).toHaveCSS("transition-duration", "0s");
    await app.button("English").click();
    await app.button("Light theme").click();
    await page.goto(site.url);
    await expect(app.button("Dark theme")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps and swipes slide tiles", async ({ open, page }) => {
    const app = await open(NILSSON);
    await swipe(page, await centre(app.tile(8)), 0, 70);
    await app.expectBoard("203184765");
    await app.tile(3).tap();
    await app.expectBoard("230184765");
  });

  test("a swipe on a tile that cannot go that way moves nothing", async ({ open, page }) => {
    const app = await open(NILSSON);
    await swipe(page, await centre(app.tile(2)), 0, 70);
    await app.tile(5).tap();
    await app.expectBoard("283164750");
  });

  for (const link of ["start=213456780", "start=123456780&goal=123804765&lang=zh"]) {
    test(`the ways out of ${link} are on the first screen`, async ({ open, page }) => {
      await open(link);
      const ways = await page.getByRole("status").getByRole("button").all();
      expect(ways.length).toBeGreaterThan(1);
      for (const way of ways) await expect(way).toBeInViewport({ ratio: 1 });
    });
  }

  test("edit mode swaps by touch", async ({ open }) => {
    const app = await open(NILSSON);
    await app.button("Edit the start").tap();
    await app.tile(2).tap();
    await app.button("Blank").tap();
    await app.button("Done").tap();
    await expect(app.field("Start board")).toHaveValue("083164725");
  });

  test("the board, Solve and the replay fit the screen together", async ({ open, page }) => {
    const app = await open("start=867254301&step=3");
    for (const part of [app.board, app.button("Solve"), app.button("Play"), app.menu("Speed")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe("while the engine does not come", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("a board is shown, and then the failure", async ({ page, site }) => {
    const arrived = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
    await page.goto(site.url);
    const route = await arrived;
    await expect(page.getByRole("img", { name: /Loading/ })).toBeVisible();
    await route.abort();
    await expect(page.getByRole("alert")).toContainText("could not load");
    await expect(parts(page).board).toBeHidden();
    await page.getByRole("button", { name: "Try again" }).click();
    await parts(page).expectBoard("413726580");
  });
});
