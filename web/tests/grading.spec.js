// `Jiugong.grade`, on sound programs and on one for each cause.
import { readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { coursePage } from "./support/course.js";
import { noteErrors } from "./support/fixtures.js";
import { BUGS, changed, SILENT, SOUND, source } from "./support/programs.js";
import { DIST, serve } from "./support/server.js";

const test = base.extend({
  /**
   * One page grades them all, each in a Python of its own. While the page holds Python's module, the
   * browser keeps the machine code for it, which halves the cost of a start.
   */
  grade: [
    async ({ browser }, use) => {
      const [site, page] = [await serve({ files: coursePage("") }), await browser.newPage()];
      const errors = noteErrors(page);
      await page.goto(`${site.url}course.html`);
      const python = readdirSync(DIST).find((name) => name.startsWith("python."));
      await page.evaluate(async (url) => {
        window.held = await WebAssembly.compileStreaming(fetch(url));
      }, `${python}/pyodide.asm.wasm`);
      await use(async (request) => {
        const reply = await page.evaluate((it) => Jiugong.grade({ seed: 1, ...it }), request);
        expect(errors.splice(0)).toEqual([]);
        return reply;
      });
      await page.close();
      site.close();
    },
    { scope: "worker" },
  ],
});

test.describe.configure({ mode: "default", timeout: 200_000 });

const notPassed = (reply) => reply.parts.filter((it) => it.status !== "passed");

for (const [name, [request, notJudged = []]] of Object.entries(SOUND)) {
  test(`sound: ${name}`, async ({ grade }) => {
    const reply = await grade(request);
    expect(reply).toMatchObject({ status: "passed", cause: null, counterexample: null });
    expect(notPassed(reply)).toEqual(notJudged.map((name) => ({ name, status: "not-judged" })));
    expect(reply.points).toBe(reply.total);
  });
}

for (const [at, [cause, ...changes]] of BUGS.entries()) {
  test(`bug ${at + 1}: ${cause}`, async ({ grade }) => {
    const reply = await grade({ program: changed(...changes) });
    expect(reply).toMatchObject({ status: "failed", cause });
    expect(reply.points).toBeLessThan(reply.total);
  });
}

test("a program may report its memory by `resource`", async ({ grade }) => {
  const report = `_, hard = resource.getrlimit(resource.RLIMIT_STACK)
resource.setrlimit(resource.RLIMIT_STACK, (hard, resource.RLIM_INFINITY))
usage = resource.getrusage(resource.RUSAGE_SELF)
assert 1000 < usage.ru_maxrss == usage[2] < 600_000
print("max_ram_usage: %.8f" % (usage.ru_maxrss / 1024))
`;
  const reply = await grade({ program: `import resource\n${source("heap")}${report}` });
  expect([reply.status, notPassed(reply)]).toEqual(["passed", []]);
});

test("a crash has the student's own traceback, and a syntax error its line", async ({ grade }) => {
  const crashed = await grade({ program: changed(["row < 2", "row < 3"]) });
  expect(crashed).toMatchObject({ status: "failed", cause: "crash", line: 15 });
  expect(crashed.points).toBeLessThan(crashed.total);
  expect(crashed.traceback).toMatch(/in astar.*line 15, in successors.*IndexError/s);
  expect(crashed.traceback.match(/File "(?!program.py)/)).toBeNull();
  const again = (program) => grade({ program });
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

test("running out of memory ends that test only", async ({ grade }) => {
  const hoard =
    "if len(moves) == 1 and moves[0] == 'Down':\n        [bytes(10**7) for _ in range(999)]\n    print(";
  const program = changed(['print("Moves:"', `${hoard}"Moves:"`], SILENT);
  const reply = await grade({ program });
  expect(reply).toMatchObject({ cause: "out-of-memory", counterexample: { shortest_length: 1 } });
  expect(notPassed(reply).map((it) => it.name)).toEqual(["one-move", "heuristic"]);
});
