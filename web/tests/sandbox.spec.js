// A student's program reaches neither the site's storage nor its server, in any browser.
import { expect, test } from "./support/fixtures.js";
import { source } from "./support/programs.js";
import { inBrowser, OTHER_BROWSERS } from "./support/webdriver.js";

/** A worker's script that asks the test's own server for a file in each way, and looks for the site's storage. */
const prying = (address) => `self.pried ??= (() => {
  const ways = {
    fetch(url) {
      let owner = self;
      while (!String(Object.getOwnPropertyDescriptor(owner, "fetch")?.value).includes("native"))
        owner = Object.getPrototypeOf(owner);
      return owner.fetch.call(self, url, { mode: "no-cors" });
    },
    request(url) { const it = new XMLHttpRequest(); it.open("GET", url); it.send(); },
    script: (url) => import(url),
    events: (url) => new EventSource(url),
    worker: (url) => new Worker("data:text/javascript,fetch('" + url + "')"),
  };
  for (const [name, way] of Object.entries(ways)) (async () => way("${address}-" + name))().catch(() => {});
  try { indexedDB.open("jiugong"); return self.origin + " has storage"; } catch { return self.origin + " has none"; }
})()`;

/** Run in the page. The same script in an ordinary worker shows that the test can see a leak. */
const BEGIN = `
  const [program, control] = arguments;
  new Worker(URL.createObjectURL(new Blob([control])));
  Jiugong.grade({ program }).then((reply) => Object.assign(window, { reply }));`;

/** It pries first, and is sound until the last test, where it reports. So its requests have had time. */
const programFor = (site) => `import js
pried = js.eval(${JSON.stringify(prying(`${site.url}leak`))})
${source("heap")}
if moves and len(moves) > 29:
    raise RuntimeError(pried)`;

async function check(site, evaluate) {
  await evaluate(BEGIN, programFor(site), prying(`${site.url}control`));
  await expect.poll(() => evaluate("return window.reply"), { timeout: 150_000 }).toBeTruthy();
  const { traceback, points, total } = await evaluate("return window.reply");
  expect(traceback).toContain("RuntimeError: null has none");
  expect(points).toBe(total - 1);
  const asked = (prefix) =>
    [...new Set(site.requests.filter((it) => it.startsWith(prefix)))].sort();
  const ways = ["events", "fetch", "request", "script", "worker"];
  expect(asked("control")).toEqual(ways.map((it) => `control-${it}`));
  expect(asked("leak")).toEqual([]);
}

test.describe.configure({ timeout: 200_000 });
test.use({ expectedErrors: /Content Security Policy|404|leak-|control-/ });

test("Chromium confines a program", async ({ open, page, site }) => {
  await open();
  await check(site, (script, ...args) =>
    page.evaluate(([script, args]) => new Function(script)(...args), [script, args]),
  );
});

for (const name of OTHER_BROWSERS) {
  test(`${name} confines a program`, () =>
    inBrowser(name, async ({ site, visit, evaluate }) => {
      await visit("");
      await check(site, evaluate);
    }));
}
