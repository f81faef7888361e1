import { expect, NILSSON, test } from "./support/fixtures.js";

const fieldsOf = (page) =>
  page
    .locator("details :is(select, input):visible")
    .evaluateAll((fields) => fields.map((field) => field.ariaLabel));

const SIZE = ["Rows", "Columns"];
const [PRESET, ORDER] = ["Course conventions", "Order of the blank’s moves"];
const [LETTERS, TIME] = ["Directions are", "Time limit in seconds"];

test("rules for ties, duplicates and stopping lie under Advanced", async ({ open, page }) => {
  const app = await open(NILSSON);
  await page.getByText("Options").click();
  const usual = [...SIZE, PRESET, "Weight on h", ORDER, LETTERS, TIME];
  expect(await fieldsOf(page)).toEqual(usual);
  await page.getByText("Advanced").click();
  expect((await fieldsOf(page)).slice(usual.length)).toEqual([
    "Stop early",
    "Among equal f, take",
    "Before that, prefer",
    "When a state is seen again",
    "A move costs",
  ]);
  await app.menu("When a state is seen again").selectOption("closed");
  await expect(page).toHaveURL(/duplicates=closed/);
  await app.menu("Algorithm").selectOption("bidirectional");
  await expect(app.menu("When a state is seen again")).toHaveCount(0);
});

test("with tile costs, Solve gives the cheapest path, though it is longer", async ({
  open,
  page,
}) => {
  const app = await open("start=253410786");
  await page.getByText("Options").click();
  await page.getByText("Advanced").click();
  await app.menu("A move costs").selectOption("tile");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.getByRole("status").first()).toContainText("15 moves · Cost 45, the cheapest");
  await expect(page).toHaveURL(/move-cost=tile/);
});

for (const [link, fields] of [
  ["view=compare&algorithms=bidirectional", [PRESET, ORDER, TIME]],
  ["view=compare&algorithms=bidirectional,beam", [PRESET, "Beam width", ORDER, TIME]],
  ["view=search&race=bidirectional,beam", [PRESET, "Beam width", ORDER, LETTERS, TIME]],
  ["view=practice&task=moves", [PRESET, "Weight on h", LETTERS, TIME]],
  ["view=practice&task=estimate", []],
]) {
  test(`${link} shows only the options that it uses`, async ({ open, page }) => {
    const app = await open(`${NILSSON}&${link}`);
    if (link.includes("search")) await app.settings.click();
    await page.getByText("Options").click();
    expect(await fieldsOf(page)).toEqual([...SIZE, ...fields]);
  });
}

test("an experiment that brings its own starts asks only for the goal", async ({ open, page }) => {
  const app = await open("view=compare&task=many");
  await expect(app.field("Goal board")).toBeVisible();
  await expect(app.field("Start board")).toHaveCount(0);
  await app.tab("Heuristics").click();
  await expect(page.getByText("Options")).toHaveCount(0);
  await app.tab("This board").click();
  await expect(app.field("Start board")).toBeVisible();
});

test("a course's board opens from the examples, with that course's goal", async ({ open }) => {
  const app = await open(`${NILSSON}&view=search`);
  await app.settings.click();
  await app.menu("Examples").selectOption({ label: "UC Riverside CS170: 12 moves" });
  await expect(app.field("Start board")).toHaveValue("136507482");
  await expect(app.field("Goal board")).toHaveValue("123456780");
  await expect(app.menu("Examples")).toHaveValue("136507482");
});
