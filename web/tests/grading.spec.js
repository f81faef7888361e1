// `Jiugong.grade`, on sound programs and on one for each cause.
import { coursePage } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { BUGS, changed, SILENT, SOUND, source } from "./support/programs.js";

test.describe.configure({ timeout: 200_000 });

async function grade({ page, host }, request) {
  const site = await host({ files: coursePage("") });
  await page.goto(`${site.url}course.html`);
  return page.evaluate((request) => Jiugong.grade({ seed: 1, ...request }), request);
}

const notPassed = (reply) => reply.parts.filter((it) => it.status !== "passed");

for (const [name, [request, notJudged = []]] of Object.entries(SOUND)) {
  test(`sound: ${name}`, async ({ page, host }) => {
    const reply = await grade({ page, host }, request);
    expect(reply).toMatchObject({ status: "passed", cause: null, counterexample: null });
    expect(notPassed(reply)).toEqual(notJudged.map((name) => ({ name, status: "not-judged" })));
    expect(reply.points).toBe(reply.total);
  });
}

for (const [at, [cause, ...changes]] of BUGS.entries()) {
  test(`bug ${at + 1}: ${cause}`, async ({ page, host }) => {
    const reply = await grade({ page, host }, { program: changed(...changes) });
    expect(reply).toMatchObject({ status: "failed", cause });
    expect(reply.points).toBeLessThan(reply.total);
  });
}

test("a crash has the student's own traceback, and a syntax error its line", async ({
  page,
  host,
}) => {
  const crashed = await grade({ page, host }, { program: changed(["row < 2", "row < 3"]) });
  expect(crashed.line).toBe(15);
  expect(crashed.traceback).toMatch(/in astar.*line 15, in successors.*IndexError/s);
  expect(crashed.traceback.match(/File "(?!program.py)/)).toBeNull();
  const again = (program) => page.evaluate((program) => Jiugong.grade({ program }), program);
  expect(await again("import heapq\ndef f(:\n")).toMatchObject({
    status: "not-built",
    line: 2,
    points: 0,
  });
  expect((await again(`import pandas\n${source("heap")}`)).message).toContain(
    "“pandas”, which is not available",
  );
  expect(await again("input()\nprint('Hello')")).toMatchObject({
    status: "unreadable",
    cause: null,
  });
  expect(await again(undefined)).toMatchObject({ error: { code: "bad-option" } });
});

test("running out of memory ends that test only", async ({ page, host }) => {
  const hoard =
    "if len(moves) == 1 and moves[0] == 'Down':\n        [bytes(10**7) for _ in range(999)]\n    print(";
  const program = changed(['print("Moves:"', `${hoard}"Moves:"`], SILENT);
  const reply = await grade({ page, host }, { program });
  expect(reply).toMatchObject({ cause: "out-of-memory", counterexample: { shortest_length: 1 } });
  expect(notPassed(reply).map((it) => it.name)).toEqual(["one-move", "heuristic"]);
});
