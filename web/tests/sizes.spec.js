import { ENDLESS } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";

test("a pasted pair fills both fields, and the page says how it read them", async ({ open }) => {
  const app = await open();
  await app.field("Start board").fill("目标：\n1 2 3\n4 5 0\n初始：\n4 1 2\n5 0 3");
  await expect(app.field("Goal board")).toHaveValue("1,2,3/4,5,0");
  await expect(app.field("Start board")).toHaveAccessibleDescription(
    "Read as start 4,1,2/5,0,3 and goal 1,2,3/4,5,0",
  );
  await app.button("Solve").click();
  await expect(app.status).toContainText("5 moves");
});

test("a dropped file in GBK is read", async ({ open, page }) => {
  const app = await open();
  const dataTransfer = await page.evaluateHandle(() => {
    const goalLabel = new Uint8Array([0xc4, 0xbf, 0xb1, 0xea, 0xa3, 0xba]);
    const transfer = new DataTransfer();
    transfer.items.add(new File([goalLabel, "123804765\r\n283104765"], "lab.txt"));
    return transfer;
  });
  await app.board.dispatchEvent("drop", { dataTransfer });
  await app.expectBoard("283104765");
  await expect(app.field("Goal board")).toHaveValue("123804765");
});

test("the menus make any size, and it is solved", async ({ open, page }) => {
  const app = await open("start=283164705&goal=123804765&speed=4");
  await page.getByText("Options").click();
  await app.menu("Rows").selectOption("10");
  await app.menu("Columns").selectOption("7");
  await expect(app.menu("Algorithm")).toHaveValue("auto");
  await app.button("Solve").click();
  await app.expectBoard(await app.field("Goal board").inputValue());
  await expect(app.tile(69)).toBeVisible();
});

test("a long search shows its progress from the worker, and can be cancelled", async ({
  open,
  page,
}) => {
  const app = await open(`start=${ENDLESS}&algorithm=idastar&step=0`);
  await expect(page.getByText(/No solution has fewer than 6\d moves/)).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await app.button("Cancel").click();
  await app.menu("Algorithm").selectOption("bfs");
  await app.button("Solve").click();
  await expect(app.status).toContainText("memory limit", { timeout: 60_000 });
  await expect(app.button("Use the automatic method")).toBeVisible();
});
