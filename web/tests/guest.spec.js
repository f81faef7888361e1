// In other people's pages: their encodings, frames, policies and bundlers.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer } from "vite";
import { coursePage, ENDLESS } from "./support/course.js";
import { expect, NILSSON, parts, saved, test } from "./support/fixtures.js";
import { type } from "./support/person.js";
import { DIST } from "./support/server.js";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const [, POLICY] = manual.match(/^Content-Security-Policy: (.*)$/m);

const framed = (frame) =>
  coursePage(
    `<script>heard = []; onmessage = ({ data }) => { heard.push(data); if (data.subject) frame.height = data.height + 4; }</script>${frame}`,
    { script: "" },
  );

for (const charset of ["gbk", "big5", "shift_jis"]) {
  test(`the element works on a page in ${charset}`, async ({ page, host }) => {
    const html = `<!doctype html><meta charset="${charset}"><link rel="icon" href="data:,">
      <script src="jiugong.js"></script><jiugong-puzzle lang="zh" view="compare" autoplay></jiugong-puzzle>`;
    const site = await host({ types: { ".html": "text/html" }, files: { "course.html": html } });
    await page.goto(`${site.url}course.html`);
    await expect(parts(page).status).toContainText("已比较 4 种方法。");
  });
}

for (const view of ["solve", "search", "practice&task=pick"]) {
  test(`a frame of ${view} without embed settles at one height, and adds no history`, async ({
    page,
    host,
    site,
  }) => {
    const frame = `<iframe id="frame" width="1000" height="400" src="${site.url}#${NILSSON}&view=${view}"></iframe>`;
    await page.goto(`${(await host({ files: framed(frame) })).url}course.html`);
    const element = page.frameLocator("iframe").locator("jiugong-puzzle");
    await (view === "search"
      ? parts(element).table("OPEN")
      : parts(element).field("Start board")
    ).waitFor();
    const heights = [];
    for (const height of [400, 900, 3000]) {
      await page.evaluate((height) => Object.assign(frame, { height }) && null, height);
      heights.push(await element.evaluate((it) => it.offsetHeight));
    }
    // The stage is exactly as tall as its frame, and does not set off a host that adds to each height.
    expect(heights).toEqual(view === "search" ? [400, 900, 3000] : Array(3).fill(heights[0]));

    const length = await page.evaluate(() => history.length);
    await parts(element).tab("Compare").click();
    await expect(parts(element).button("Run")).toBeVisible();
    expect(await page.evaluate(() => history.length)).toBe(length);
  });
}

test("a frame posts its score", async ({ page, host, site }) => {
  const frame = `<iframe id="frame" width="800" src="${site.url}#embed=1&start=123456708&view=practice&task=estimate"></iframe>`;
  await page.goto(`${(await host({ files: framed(frame) })).url}course.html`);
  await type(parts(page.frameLocator("iframe")).field("Your h"), "1\n");
  await expect
    .poll(() => page.evaluate(() => heard.filter((it) => it.type === "jiugong:score")))
    .toEqual([
      {
        type: "jiugong:score",
        task: "estimate",
        correct: 1,
        total: 1,
        start: [1, 2, 3, 4, 5, 6, 7, 0, 8],
        goal: [1, 2, 3, 4, 5, 6, 7, 8, 0],
      },
    ]);
});

test.describe("under the manual's policy", () => {
  test.use({ expectedErrors: /inline script|data:image/ });
  const headers = { "content-security-policy": POLICY };

  for (const file of ["index.html", "jiugong.html"]) {
    test(`${file} searches, and saves the picture that its SVG is`, async ({ page, host }) => {
      const site = await host({ headers });
      await page.goto(`${site.url}${file}#${NILSSON}&view=search&step=4`);
      await parts(page).table("OPEN").waitFor();
      await parts(page).button("Report").click();
      const files = [];
      for (const format of ["SVG", "PNG"]) {
        const item = await parts(page).exportItem(`Tree at this step as ${format}`, "Search tree");
        files.push((await saved(page, item)).toString("base64"));
      }
      await page.goto("about:blank");
      const [inked, different] = await page.evaluate(async ([svg, png]) => {
        const [drawn, painted] = await Promise.all(
          [`svg+xml;base64,${svg}`, `png;base64,${png}`].map(async (data) => {
            const image = Object.assign(new Image(), { src: `data:image/${data}` });
            await image.decode();
            const context = new OffscreenCanvas(720, 1000).getContext("2d");
            context.drawImage(image, 0, 0, 720, 1000);
            return context.getImageData(0, 0, 720, 1000).data;
          }),
        );
        const differences = drawn.filter((value, at) => Math.abs(value - painted[at]) > 128);
        return [drawn.filter((value) => value < 128).length, differences.length];
      }, files);
      expect(different).toBeLessThan(inked / 20);
      await page.goBack();
      await expect(page.locator(".part").first()).toBeVisible();
      expect(String(await saved(page, parts(page).button("Word (.docx)")))).toMatch(/^PK/);
    });
  }

  test("jiugong.html alone works once inline scripts are allowed, and else says why not", async ({
    page,
    host,
  }) => {
    const files = { "jiugong.js": "" };
    await page.goto(`${(await host({ headers, files })).url}jiugong.html`);
    await expect(page.getByText(/bars inline scripts/)).toBeVisible();

    const policy = POLICY.replace("script-src", "script-src 'unsafe-inline' blob:");
    const site = await host({ headers: { "content-security-policy": policy }, files });
    await page.goto(`${site.url}jiugong.html#start=${ENDLESS}&algorithm=idastar&step=0`);
    await expect(page.getByText(/\d,\d{3},\d{3} positions/)).toBeVisible();
    expect(site.requests).toEqual(["jiugong.html"]);
  });
});

test.describe("where a download is dropped", () => {
  test.use({ expectedErrors: /Download is disallowed/ });

  test("a sandboxed frame shows the text and the picture", async ({ page, host }) => {
    const frame = `<iframe sandbox="allow-scripts" width="1000" height="700" src="jiugong.html#${NILSSON}&view=compare&autoplay=1"></iframe>`;
    await page.goto(`${(await host({ files: coursePage(frame, { script: "" }) })).url}course.html`);
    const scope = page.frameLocator("iframe");
    const app = parts(scope);
    await expect(app.status).toContainText("4 methods compared.");
    await (await app.exportItem("Table as CSV")).click();
    await expect(app.field("comparison.csv")).toHaveValue(/^Method,Length/);
    await app.button("Close").click();
    await (await app.exportItem("Chart as PNG")).click();
    await expect(scope.getByRole("dialog").locator("img")).toHaveJSProperty("naturalWidth", 720);
  });

  test("any other browser offers to", async ({ open }) => {
    const app = await open(`${NILSSON}&view=search`);
    await app.button("Report").click();
    await (await app.exportItem("Markdown", "OPEN and CLOSED")).click();
    await app.button("No download? Show the file").click();
    await expect(app.field("steps.md")).toHaveValue(/^\| Step/);
  });

  test.describe("in a chat app", () => {
    test.use({
      userAgent: "Mozilla/5.0 (Linux; Android 12; wv) Chrome/107.0 Mobile MicroMessenger/8.0",
    });

    test("the text is shown at once", async ({ open }) => {
      const app = await open(`${NILSSON}&view=search`);
      await app.button("Report").click();
      await (await app.exportItem("CSV", "OPEN and CLOSED")).click();
      await expect(app.field("steps.csv")).toHaveValue(/^Step,Node/);
    });
  });
});

for (const name of ["jiugong", "jiugong/jiugong.js"]) {
  test(`Vite serves and builds a project that imports ${name}`, async ({ page, host }, {
    outputDir: root,
  }) => {
    mkdirSync(root, { recursive: true });
    const files = {
      "package.json": '{ "type": "module" }',
      "main.js": `import "${name}";`,
      "index.html": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>
        <jiugong-puzzle start="${ENDLESS}" algorithm="idastar" step="0"></jiugong-puzzle>`,
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
    const tarball = join(
      DIST,
      readdirSync(DIST).find((file) => file.endsWith(".tgz")),
    );
    execFileSync("npm", ["install", "--offline", "--no-audit", tarball], { cwd: root });

    const config = { root, configFile: false, logLevel: "error" };
    await build(config);
    const server = await (
      await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })
    ).listen();
    try {
      for (const url of [
        server.resolvedUrls.local[0],
        (await host({ folder: join(root, "dist") })).url,
      ]) {
        await page.goto(url);
        await expect(page.getByText(/ positions/)).toBeVisible();
        await expect.poll(() => page.workers().length).toBe(1);
        await parts(page).button("Cancel").click();
        await parts(page).tab("Compare").click();
        await expect(parts(page).button("Run")).toBeVisible();
      }
    } finally {
      await server.close();
    }
  });
}
