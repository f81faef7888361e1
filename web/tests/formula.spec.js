import { expect, test } from "./support/fixtures.js";
import { type, typeOn } from "./support/person.js";

test("the audit follows a formula as it is typed", async ({ page, open }) => {
  const app = await open("view=compare&task=heuristics");
  await app.menu("Heuristic").selectOption("formula");
  await type(app.field("Formula"), "max(manhattan, 2 * misplced");
  await expect(page.locator(".misread mark")).toHaveText("misplced");
  await expect(page.locator("#formula-note")).toContainText("Did you mean misplaced?");
  for (const _ of "ced") await page.keyboard.press("Backspace");
  await typeOn(page, "aced)");
  await expect(page.locator(".verdicts")).toContainText("on 2,875 boards");
  await expect(page.locator(".counterexample").first()).toContainText(
    "h = 2, but the goal is 1 move",
  );
  await expect(app.field("Formula")).toBeFocused();
  await type(app.field("Formula"), "sum(dx + dy + min(1, conflicts))");
  await expect(page.locator(".challenges .good")).toHaveCount(3);
  await page.reload();
  await expect(page.locator(".trial")).toContainText("Your formula943");
});

test("a link's formula solves, is shortest only if admissible, and is never run", async ({
  page,
  open,
}) => {
  const app = await open("start=862157043&formula=sum(dx+dy)&step=0");
  await expect(app.status).toContainText("20 moves, shortest possible");
  await type(app.field("Formula"), "3 * manhattan");
  await app.button("Solve").click();
  await expect(app.status).toContainText("22 moves, not proven shortest");
  await type(app.field("Formula"), "1 / (manhattan - 3)^2");
  await app.button("Solve").click();
  await expect(app.status).toContainText(/divides by zero on the board \d{9}/);
  await open(`formula=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
  await expect(page.locator(".misread")).toContainText("<img src=x");
  await expect(page.locator(".app img")).toHaveCount(0);
});

test("the API audits and solves with a formula", async ({ page, open }) => {
  await open();
  const replies = await page.evaluate(() =>
    Promise.all([
      window.Jiugong.audit({ formula: "manhattan + sum(conflicts)" }),
      window.Jiugong.solve({ start: "867254301", formula: "sum(dx + dy)" }),
      window.Jiugong.solve({ start: "867254301", formula: "sum(" }),
    ]),
  );
  expect(replies).toMatchObject([
    { admissible: false, overestimated: 7, counterexample: { distance: 26, h: 28 } },
    { length: 31, optimal: true, stats: { expanded: 6728 } },
    { status: "error", error: { code: "bad-option" } },
  ]);
});
