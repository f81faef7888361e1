// A seeded random walk through every view. ACTIONS and SEED make it longer, or another one.
import { ENDLESS } from "./support/course.js";
import { expect, NILSSON, test } from "./support/fixtures.js";
import { installWalker } from "./support/walker.js";
import { anyOf } from "./support/wording.js";

const ACTIONS = Number(process.env.ACTIONS ?? 1000);
const SEED = Number(process.env.SEED ?? 1);
const LEGS = 10;

const TEXTS = [
  ..."283164705 867254301 123804765 213456780 012345678 UULDR 5 38417 1.5 0 x".split(" "),
  ...["", "<script>", "1,2/0,3", "283164705\n283104765", "name,moves\nAda,UULDR", ENDLESS],
];
const LINKS = [
  `${NILSSON}&step=2`,
  "start=867254301&algorithm=bfs&view=search&step=90000",
  `${NILSSON}&view=search&race=bfs,astar&step=99`,
  `start=${ENDLESS}&autoplay=1`,
  `${NILSSON}&view=compare&autoplay=1`,
  "view=compare&task=many&count=500&autoplay=1",
  "view=compare&task=heuristics&heuristic=nilsson",
  ...["play", "pick", "estimate", "trace"].map((task) => `${NILSSON}&view=practice&task=${task}`),
  "view=learn&chapter=bfs&card=3",
  "view=practice&task=assignment&assignment=v1.astar.manhattan.oldest.UDLR.3.trace1-h1.000007",
  `${NILSSON}&view=practice&task=moves&answer=UUL`,
  "start=867254301&algorithm=bfs&view=practice&task=count&answer=181438",
];
/** Each leg begins with a result on screen, so that there is always something to hold true and to lose. */
const OUTSETS = [
  [`${NILSSON}&step=2`, ".path"],
  [`${NILSSON}&view=compare&autoplay=1`, ".numbers tbody tr"],
  [`${NILSSON}&view=practice&task=pick`, ".choice"],
];
/** What says that a solution is not from the start, and the controls that may change each thing. */
const WORDING = {
  isFromElsewhere: anyOf("after-own-moves off-the-path"),
  puzzle: `(?:${anyOf("graph a-puzzle")}$|${anyOf(
    `shuffle distance difficulty start-from-here swap-tiles keep-board-shown use-goal use-auto
    use-three check-against-that keep-this-graph another-graph examples rows columns option-preset`,
  )})`,
  method: anyOf("read-that-way"),
  solution: anyOf("solve try-again take-better"),
  table: anyOf("run-comparison run-again textbook-experiment try-again option-heuristic"),
  quiz: anyOf("next-question see-score try-again"),
};
const SETTINGS = [
  "lang=zh&theme=dark",
  "lang=xx&theme=%",
  '{"lang":"zh"}',
  "\0=&&=",
  "x".repeat(70_000),
];

test.use({ acceptDownloads: false });

test("a random walk meets no error, stale result or loss, and memory levels off", async ({
  open,
  page,
}) => {
  test.setTimeout(60_000 + 400 * ACTIONS);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.memories.push(instance.exports.memory);
      return instance;
    };
    window.print = () => {};
    // A refused copy opens a dialog. The real clipboard refuses so late that the next action would meet it.
    let copies = 0;
    const write = async () => {
      if (++copies % 2 === 0) throw new DOMException("Refused", "NotAllowedError");
    };
    Object.defineProperty(navigator, "clipboard", { value: { write, writeText: write } });
  });
  const walk = async (seed, count) => {
    await page.evaluate(installWalker, { seed, texts: TEXTS, links: LINKS, wording: WORDING });
    expect(await page.evaluate((count) => window.walk(count), count)).toEqual([]);
    return page.evaluate(() => window.walked);
  };

  // Settings are read on loading, and a load frees all memory, so these come first.
  await open();
  for (const [at, settings] of SETTINGS.entries()) {
    await page.evaluate((text) => localStorage.setItem("jiugong", text), settings);
    await page.goto("about:blank");
    await open();
    await walk(SEED + at, 10);
  }

  const session = await page.context().newCDPSession(page);
  const legs = [];
  for (let leg = 0; leg < LEGS; leg++) {
    const [outset, result] = OUTSETS[leg % OUTSETS.length];
    await open(outset);
    await page.locator(result).first().waitFor({ state: "attached" });
    await expect(page.locator(".working, progress, [aria-busy=true]")).toHaveCount(0);
    const { claims, views, kept } = await walk(SEED * 1000 + leg, ACTIONS / LEGS);
    const app = await open(`${NILSSON}&lang=en&leg=${leg}`);
    await expect(page.locator("dialog")).toHaveCount(0);
    await app.expectBoard("283164705");
    await session.send("HeapProfiler.collectGarbage");
    legs.push({
      claims,
      ...kept,
      views: Object.keys(views).join(),
      heap: (await session.send("Runtime.getHeapUsage")).usedSize,
      ...(await session.send("Memory.getDOMCounters")),
      wasm: await page.evaluate(() => memories.reduce((sum, it) => sum + it.buffer.byteLength, 0)),
    });
  }
  if (process.env.ACTIONS) console.table(legs.map(({ views, ...rest }) => rest));

  const seen = legs.map((leg) => leg.views).join();
  for (const view of [/Solve|求解/, /Search|搜索/, /Compare|比较/, /Practice|练习/])
    expect(seen).toMatch(view);
  expect(legs.reduce((sum, leg) => sum + leg.claims, 0)).toBeGreaterThan(ACTIONS / 10);
  for (const kind of ["puzzle", "solution", "table", "quiz"]) {
    expect(
      legs.some((leg) => leg[kind] > 0),
      kind,
    ).toBe(true);
  }
  const [middle, last] = [legs[LEGS / 2], legs.at(-1)];
  expect(last.heap).toBeLessThan(middle.heap + 2e6);
  // Every leg ends on the same screen, so many more nodes mean that a view which is gone is still held.
  const nodes = legs.map((leg) => leg.nodes);
  expect(Math.max(...nodes)).toBeLessThan(Math.min(...nodes) + 200);
  expect(last.jsEventListeners).toBeLessThan(middle.jsEventListeners + 60);
  // WebAssembly never gives memory back, so it shows the largest search so far.
  expect(last.wasm).toBeLessThan(250e6);
});
