// Every view, and every card of Learn, at three sizes.
import { EXAMPLE, expect, NILSSON, test } from "./support/fixtures.js";
import { illegibleTexts } from "./support/legibility.js";

const LEAST_PIXELS = 8;
const LOOKS = [
  [{ width: 360, height: 640 }, "en"],
  [{ width: 1280, height: 720 }, "zh"],
  [{ width: 1920, height: 1080 }, "en"],
];
const VIEWS = [
  "",
  `${NILSSON}&step=2`,
  "start=812043765",
  `${EXAMPLE}&step=6`,
  `${EXAMPLE}&algorithm=bfs&step=20`,
  `${EXAMPLE}&step=3&present=1&ask=1`,
  `${EXAMPLE}&race=bfs,astar,dfs&depth-limit=5&step=99`,
  `${EXAMPLE}&race=bfs,astar&step=99&present=1`,
  `${NILSSON}&view=compare&autoplay=1`,
  "view=compare&task=many&depths=4-8&autoplay=1",
  "view=compare&task=heuristics",
  ...["play", "pick", "estimate", "trace", "moves&answer=DDRUL", "class"].map(
    (task) => `${NILSSON}&view=practice&task=${task}`,
  ),
  "graph=romania&view=search&step=4",
  "graph=reopening&view=search&step=4&present=1&ask=1",
  "graph=reopening&view=compare&task=heuristics",
  "graph=romania&view=practice",
  "view=learn",
  "view=teach",
  "view=teach&task=lab",
  "view=teach&task=programs",
  "view=practice&task=moves&lab=v1.astar.manhattan.rows.any.1-1-1-2-2-1-1-1",
];

async function faultsAt(page, open, link) {
  await open(link);
  await expect(
    page.locator(".app :is(.waiting, .working, progress, [aria-busy=true])"),
  ).toHaveCount(0);
  return (await page.evaluate(illegibleTexts, LEAST_PIXELS)).map((it) => `${link}: ${it}`);
}

for (const [viewport, lang] of LOOKS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

    test("no view has text that is too small, clipped or covered", async ({ page, open }) => {
      const faults = [];
      for (const view of VIEWS)
        faults.push(...(await faultsAt(page, open, `${view}&lang=${lang}`)));
      expect(faults).toEqual([]);
    });

    test("nor has any card of Learn", async ({ page, open }) => {
      const faults = [];
      for (let chapter = 1; chapter <= 10; chapter++) {
        for (let card = 1, cards = 1; card <= cards; card++) {
          const link = `view=learn&chapter=${chapter}&card=${card}&lang=${lang}`;
          faults.push(...(await faultsAt(page, open, link)));
          const place = await page.locator(".chapter-head .detail").textContent();
          cards = Math.max(...place.match(/\d+/g));
        }
      }
      expect(faults).toEqual([]);
    });
  });
}

test("the check finds each kind of fault", async ({ page, open }) => {
  await open();
  await page.locator(".body").evaluate((body) => {
    body.innerHTML = `<p style="font-size:6px">small</p>
      <p style="width:20px;overflow:hidden;white-space:nowrap">cut off here</p>
      <p style="width:20px;overflow-wrap:anywhere">snapped</p>
      <p>beneath</p><p style="position:relative;top:-1.5em;background:red">above</p>`;
  });
  const faults = await page.evaluate(illegibleTexts, LEAST_PIXELS);
  expect(faults.map((it) => it.split(":")[0])).toEqual([
    "6.0 px",
    "clipped",
    "“snapped” is broken",
    "covered",
  ]);
});
