import { coursePage } from "./support/course.js";
import { EXAMPLE, expect, PHONE, parts, test } from "./support/fixtures.js";

const counters = (page) => page.locator(".lane-count");

test("one click races the search against BFS, and Back returns to it", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&step=2`);
  await app.button("Race").click();
  await expect(app.status).toHaveText("Both found 5 moves; A* expanded 23% as many nodes as BFS.");
  await expect(counters(page)).toHaveText(["26 expanded", "6 expanded"]);
  await app.button("First step").click();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("PageDown");
  await expect(counters(page)).toHaveText(["4 expanded", "4 expanded"]);
  await expect(app.status).not.toContainText("Both found");
  await page.goBack();
  await expect(app.status).toContainText("Expanded S2");
});

test("methods are added and changed, up to four", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&race=bfs,astar`);
  await app.settings.click();
  await app.button("Add a method").click();
  await app.button("Add a method").click();
  await expect(app.button("Add a method")).toBeDisabled();
  await app.menu("Heuristic of method 2").selectOption("manhattan");
  await app.button("Remove method 4").click();
  await expect(app.status).toHaveText("All found 5 moves; A* expanded 19% as many nodes as BFS.");
  expect(page.url()).toContain("race=bfs,astar/manhattan,bidirectional&step=26");
});

test("Compare leads with its conclusion, then its chart, and races in one click", async ({
  open,
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const app = await open("start=724506831&goal=012345678&view=compare&autoplay=1");
  const conclusion =
    "All found 26 moves; A* (Manhattan distance) expanded 0.9% as many nodes as BFS.";
  await expect(app.status).toContainText(conclusion);
  const tops = [];
  for (const part of [app.status, page.locator(".chart"), app.table("Results")])
    tops.push((await part.boundingBox()).y);
  expect(tops).toEqual([...tops].sort((a, b) => a - b));
  await app.button("Race").click();
  await expect(counters(page)).toHaveCount(4);
  await app.button("Last step").click();
  await expect(app.status).toHaveText(conclusion);
  for (const canvas of await page.locator(".lane canvas").all())
    expect((await canvas.boundingBox()).height).toBeGreaterThan(80);
});

test("an embedded race grows a tree in each lane", async ({ page, host }) => {
  const element =
    '<jiugong-puzzle embed view="search" start="867254301" race="bfs,idastar" step="10"></jiugong-puzzle>';
  await page.goto(`${(await host({ files: coursePage(element) })).url}course.html`);
  await expect(counters(page)).toHaveText(["10 expanded", "10 expanded"]);
  const inks = () =>
    page
      .locator(".lane canvas")
      .evaluateAll((all) =>
        all.map(
          (it) =>
            it.getContext("2d").getImageData(0, 0, it.width, it.height).data.filter(Boolean).length,
        ),
      );
  const early = await inks();
  await parts(page).button("Last step").click();
  await expect(counters(page)).toHaveText(["181,438 expanded", "14,195 expanded"]);
  for (const [lane, ink] of (await inks()).entries())
    expect(ink).toBeGreaterThan(10 * early[lane] + 1000);
});

/** How many separate patches of the squares' colour each lane has. */
const squaresDrawn = (page) =>
  page.locator(".lane canvas").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { width, height } = canvas;
      const pixels = canvas.getContext("2d").getImageData(0, 0, width, height).data;
      const isOrange = (x, y) => {
        const at = 4 * (y * width + x);
        return x >= 0 && pixels.slice(at, at + 4).join() === "184,82,0,255";
      };
      let corners = 0;
      for (let y = 1; y < height; y++)
        for (let x = 0; x < width; x++)
          if (isOrange(x, y) && !isOrange(x - 1, y) && !isOrange(x, y - 1)) corners++;
      return corners;
    }),
  );

for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }])
  test(`the squares match the counts, ${viewport.width} wide`, async ({ open, page }) => {
    await page.setViewportSize(viewport);
    await open(`${EXAMPLE}&race=bfs,astar&step=26`);
    await expect(page.getByText("Each square is one expanded node.")).toBeVisible();
    await expect.poll(() => squaresDrawn(page)).toEqual([26, 6]);
    await open("view=learn&chapter=7&card=4");
    await expect(page.getByText("Each square is 100 expanded nodes")).toBeVisible();
    await page.getByRole("slider").press("End");
    await expect(counters(page)).toHaveText(["51,649 expanded", "743 expanded", "86 expanded"]);
    await expect.poll(() => squaresDrawn(page)).toEqual([517, 8, 1]);
  });
