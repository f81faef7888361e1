// A student's program reaches neither the site's storage nor its server, in any browser.
import { expect, test } from "./support/fixtures.js";
import { source } from "./support/programs.js";
import { inBrowser, OTHER_BROWSERS } from "./support/webdriver.js";

/** A worker's script that asks the test's own server for a file in each way. */
const prying = (address) => `
  const ways = {
    fetch: (url) => fetch(url, { mode: "no-cors" }),
    request(url) { const it = new XMLHttpRequest(); it.open("GET", url); it.send(); },
    script: (url) => import(url),
    events: (url) => new EventSource(url),
  };
  for (const [name, way] of Object.entries(ways)) (async () => way("${address}-" + name))().catch(() => {});`;

/** Run in the page. That script in an ordinary worker shows that the test can see a leak. */
const BEGIN = `
  const [program, control] = arguments;
  new Worker(URL.createObjectURL(new Blob([control])));
  Jiugong.grade({ program }).then((reply) => Object.assign(window, { reply }));`;

/** It pries at first, and is sound until the last test, where it reports. So its requests have had time. */
const programFor = (site) => `import js
from urllib.parse import quote
def request():
    it = js.XMLHttpRequest.new()
    it.open("GET", "${site.url}leak-request", False)
    it.send()
ways = [
    request,
    lambda: js.EventSource.new("${site.url}leak-events"),
    lambda: js.Worker.new("data:text/javascript," + quote(${JSON.stringify(prying(`${site.url}leak-inner`))})),
]
for way in [] if hasattr(js, "hasPried") else ways:
    try:
        way()
    except Exception:
        js.hasPried = True
try:
    storage = js.indexedDB.open("jiugong") and "storage"
except Exception:
    storage = "none"
${source("heap")}
if moves and len(moves) > 29:
    raise RuntimeError(f"{js.origin} has {storage}")`;

async function check(site, evaluate) {
  await evaluate(BEGIN, programFor(site), prying(`${site.url}control`));
  await expect.poll(() => evaluate("return window.reply"), { timeout: 150_000 }).toBeTruthy();
  const { traceback, points, total, error } = await evaluate("return window.reply");
  expect(error).toBeUndefined();
  expect(traceback).toContain("RuntimeError: null has none");
  expect(points).toBe(total - 1);
  const asked = (prefix) =>
    [...new Set(site.requests.filter((it) => it.startsWith(prefix)))].sort();
  const ways = ["events", "fetch", "request", "script"];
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
