// What breaks gets a message and a way to try again, and the input is kept.
import { coursePage, ENDLESS } from "./support/course.js";
import { expect, NILSSON, parts, test } from "./support/fixtures.js";
import { type } from "./support/person.js";

test.use({ expectedErrors: /Failed to load resource|on purpose/ });

const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).click();

/** Passes time a second at a go, until the page has given up waiting. */
const waitOut = (page, check) =>
  expect(async () => {
    await page.clock.runFor(1000);
    await check();
  }).toPass({ intervals: [10] });

for (const file of ["solve.wasm", "solve.js"]) {
  test(`a download of ${file} that hangs`, async ({ page, site }) => {
    await page.clock.install();
    await page.route(`**/*.${file}`, () => {}, { times: 1 });
    await page.goto(`${site.url}#${NILSSON}`, { waitUntil: "commit" });
    await waitOut(page, async () => expect(await page.getByRole("alert").count()).toBe(1));
    await tryAgain(page);
    await parts(page).expectBoard("283164705");
  });
}

test("a download of the other views that hangs", async ({ open, page }) => {
  await page.clock.install();
  const app = await open();
  await page.route("**/*.lessons.wasm", () => {}, { times: 1 });
  await type(app.field("Start board"), "123456078");
  await app.tab("Search").click();
  await waitOut(page, async () =>
    expect(await app.status.textContent()).toContain("could not load"),
  );
  await tryAgain(page);
  await expect(app.status).toContainText("S0 is 1 2 3, 4 5 6, 0 7 8");
});

for (const [view, progress] of [
  ["algorithm=idastar&step=0", /\d,\d{3},\d{3} positions/],
  [
    "view=compare&task=many&goal=123456780&start=123456708&algorithms=ids&depths=2-30&count=9999&autoplay=1",
    /^Boards$/,
  ],
]) {
  for (const [death, die] of Object.entries({
    silently: () => self.close(),
    "of an error": () => {
      setTimeout(() => {
        throw new Error("on purpose");
      });
    },
  })) {
    test(`a worker that dies ${death}, in ${view.slice(0, 12)}`, async ({ open, page }) => {
      const started = page.waitForEvent("worker");
      await open(`start=${ENDLESS}&${view}`);
      const worker = await started;
      await worker.evaluate(
        () =>
          new Promise((resolve) => {
            const { postMessage } = self;
            self.postMessage = (message) => resolve(postMessage(message));
          }),
      );
      await expect(page.getByText(progress)).toBeVisible();
      await worker.evaluate(die).catch(() => {});
      await expect(page.getByRole("status")).toContainText("The search stopped unexpectedly");
      await Promise.all([page.waitForEvent("worker"), tryAgain(page)]);
      await expect(parts(page).button("Cancel")).toBeVisible();
    });
  }
}

/** While `window.isDoomed`, a render throws, and unwinds wasm as a panic does. */
function plantPanic() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) => {
    for (const functions of Object.values(imports)) {
      for (const [name, real] of Object.entries(functions)) {
        if (!String(real).includes(".willRender(")) continue;
        functions[name] = (...given) => {
          if (window.isDoomed) throw new WebAssembly.RuntimeError("on purpose");
          return real(...given);
        };
      }
    }
    return instantiate(module, imports);
  };
}

for (const file of ["index.html", "jiugong.html", "course.html"]) {
  test(`a panic in ${file}`, async ({ page, host }) => {
    const site = await host({ files: coursePage("<jiugong-puzzle></jiugong-puzzle>") });
    const app = parts(page);
    await page.addInitScript(plantPanic);
    await page.goto(site.url + file);
    await type(app.field("Start board"), "1 2 3\n4 0 5\n7 8 6");
    await app.tab("Teach").click();
    await app.tab("Mark").click();
    await type(app.field("The class’s answers"), "name,moves\nAda,RD");
    await page.evaluate(() => Object.assign(window, { isDoomed: true }) && null);
    await app.button("Dark theme").click();
    await expect(page.getByRole("alert")).toContainText("ran into an error");

    await page.evaluate(() => Object.assign(window, { isDoomed: false }) && null);
    await tryAgain(page);
    await expect(page.locator("#start")).toHaveValue("1 2 3\n4 0 5\n7 8 6");
    await expect(app.status.locator("p:not(:empty)")).toHaveText([
      "1 of 1 correct",
      "Marked the column “moves”.",
    ]);
    expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain("Ada");
  });
}
