import { coursePage } from "./support/course.js";
import { expect, NILSSON, PHONE, parts, test } from "./support/fixtures.js";
import { paste, slide } from "./support/person.js";

const [LEARN, LAB, TEACH] = ["I want to learn search", "I have a lab to do", "I teach a course"];
const entrances = (scope) => scope.getByRole("button", { name: /^I (want|have|teach) / });

test.describe("on a phone", () => {
  test.use(PHONE);

  const FIRST_SUCCESSES = {
    async [LEARN](app) {
      await app.expectBoard("023156478");
      for (const tile of [1, 4, 7, 8]) await slide(app.tile(tile));
      await expect(app.status).toContainText("The shortest solution has 4");
    },
    async [LAB](app) {
      await paste(app.field("Your program, or what it prints"), "Moves: U U L D R");
      await expect(app.status).toContainText("Correct: 5 moves");
    },
    async [TEACH](app, page) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await app.button("Copy the link").tap();
      await expect
        .poll(() => page.evaluate(() => navigator.clipboard.readText()))
        .toContain("assignment=");
    },
  };

  for (const [name, succeed] of Object.entries(FIRST_SUCCESSES)) {
    test(`“${name}” leads to a first success, and Back returns`, async ({ open, page }) => {
      const app = await open(NILSSON);
      // The first time, the full engine has yet to be fetched.
      await app.button(name).tap();
      await succeed(app, page);
      await page.goBack();
      await app.expectBoard("283164705");
      await app.button(name).tap();
      await expect(app.tab("Solve")).toHaveAttribute("aria-selected", "false");
      await expect(app.tab("Solve")).toBeInViewport();
      await page.goBack();
      await expect(entrances(page)).toHaveCount(3);
    });
  }
});

test("a laptop shows all three without scrolling", async ({ open, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const app = await open();
  for (const name of [LEARN, LAB, TEACH]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
});

for (const [link, names] of [
  ["views=solve,practice", [LAB]],
  ["views=solve,search", []],
  ["embed=1", []],
  ["present=1", []],
]) {
  test(`${link} offers ${names.length}`, async ({ open, page }) => {
    const app = await open(link);
    await expect(app.board).toBeVisible();
    await expect(entrances(page)).toHaveText(names);
  });
}

test("an element in a course page offers none", async ({ page, host }) => {
  const site = await host({ files: coursePage("<jiugong-puzzle></jiugong-puzzle>") });
  await page.goto(`${site.url}course.html`);
  await expect(parts(page).board).toBeVisible();
  await expect(entrances(page)).toHaveCount(0);
});

test.describe("on a phone, in haste", () => {
  test.use(PHONE);

  test("two taps with Back between them are no double tap", async ({ open, page }) => {
    // Every press seems to come at one moment.
    await page.addInitScript(() =>
      Object.defineProperty(PointerEvent.prototype, "timeStamp", { value: 0 }),
    );
    const app = await open(NILSSON);
    for (let round = 0; round < 2; round++) {
      await app.button(LAB).tap();
      await expect(app.tab("Solve")).toHaveAttribute("aria-selected", "false");
      await page.goBack();
      await expect(entrances(page)).toHaveCount(3);
    }
  });
});
