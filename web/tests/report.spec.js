import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { coursePage } from "./support/course.js";
import { EXAMPLE, expect, PHONE, parts, saved, test } from "./support/fixtures.js";
import { paste, type } from "./support/person.js";

/** A Word file's text, the cells of its tables, and how many pixels each picture has for one on the page. */
async function read(page, bytes) {
  const files = unzipSync(bytes);
  const { text, tables, widths } = await page.evaluate((xml) => {
    const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
    const all = (parent, tag) => [...parent.getElementsByTagName(tag)];
    const cells = (row) => all(row, "w:tc").map((cell) => cell.textContent);
    return {
      text: root.textContent,
      tables: all(root, "w:tbl").map((table) => all(table, "w:tr").map(cells)),
      widths: all(root, "wp:extent").map((it) => it.getAttribute("cx") / 9525),
    };
  }, strFromU8(files["word/document.xml"]));
  const pictures = Object.entries(files).filter(([name]) => name.endsWith(".png"));
  const pixels = pictures.map(([, png]) => Buffer.from(png).readUInt32BE(16));
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  return { text, tables, pictures: pictures.length, sharpness: sum(pixels) / sum(widths) };
}

test.describe("on a phone, in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("a student types a puzzle and saves its report", async ({ open, page, site }) => {
    const app = await open("view=search");
    await app.settings.tap();
    await type(app.field("初始布局"), "283164705");
    await type(app.field("目标布局"), "123804765");
    await app.button("报告").tap();
    await expect(page.locator(".part h3")).toHaveText([
      "1. 实验目的与内容",
      "2. 算法原理与流程",
      "3. 解路径",
      "4. 搜索树",
      "5. OPEN 表与 CLOSED 表",
      "6. 实验结果",
      "7. 分析与讨论",
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(site.requests.filter((name) => name.includes("documents"))).toEqual([]);

    const { text, tables, pictures, sharpness } = await read(
      page,
      await saved(page, app.button("Word（.docx）")),
    );
    expect(text).toContain("A* 算法求解八数码与十五数码问题实验报告");
    expect(text).toContain(`${site.url}#start=283164705&goal=123804765`);
    expect(tables[2].slice(0, 3)).toEqual([
      ["步骤", "节点", "OPEN", "CLOSED"],
      ["0", "", "S0(5)", ""],
      ["1", "S0", "S1(5) S3(7) S2(7)", "S0(5)"],
    ]);
    expect(tables[4].map((row) => row.slice(0, 4))).toEqual([
      ["方法", "步数", "扩展节点", "生成节点"],
      ["A*，h = 0", "14", "44,010", "137,061"],
      ["A*，不在位棋子数", "14", "51", "157"],
      ["A*，曼哈顿距离", "14", "23", "69"],
    ]);
    expect([tables.length, pictures]).toEqual([5, 6]);
    expect(sharpness).toBeGreaterThan(2.9);
    await page.goBack();
    await expect(app.field("目标布局")).toHaveValue("123804765");
  });
});

test("the tree and the steps are saved or copied alone", async ({ open, page, context }) => {
  const app = await open(`${EXAMPLE}&step=3`);
  await app.table("OPEN").waitFor();
  await app.button("Report").click();
  const download = async (name, part = "Search tree") =>
    saved(page, await app.exportItem(name, part));
  const nodesIn = async (name) => String(await download(name)).match(/data-node/g).length;
  expect([await nodesIn("SVG"), await nodesIn("Tree at this step as SVG")]).toEqual([14, 9]);
  expect(String(await download("SVG"))).not.toContain("var(--ink");
  expect(String(await download("PNG"))).toMatch(/^.PNG/);
  expect(String(await download("CSV", "OPEN and CLOSED"))).toMatch(
    /^\ufeffStep,Node,OPEN,CLOSED,Name,OPEN by name,CLOSED by name\n0,,283164705\(4\),,,S0\(4\),\n/,
  );
  expect(
    String(await download("Markdown", "OPEN and CLOSED"))
      .trim()
      .split("\n"),
  ).toHaveLength(11);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = (kind) =>
    page.evaluate(async (kind) => {
      const [item] = await navigator.clipboard.read();
      return item?.types.includes(kind) ? (await item.getType(kind)).text() : "";
    }, kind);
  await (await app.exportItem("Copy", "OPEN and CLOSED")).click();
  await expect.poll(() => copied("text/html")).toContain("<td>S2(4) S1(6) S3(6)</td>");
  expect(await copied("text/plain")).toContain("1\tS0\tS2(4) S1(6) S3(6)\tS0(4)");
  await (await app.exportItem("Copy", "Search tree")).click();
  await expect.poll(() => copied("image/png")).toMatch(/^.PNG/);
});

test("a tree of 500 nodes is whole only as a picture, and the report prints with no controls", async ({
  open,
  page,
}) => {
  const app = await open("view=search&start=136502478&algorithm=bfs&theme=dark");
  await app.button("Report").click();
  await expect(page.locator(".paper")).toContainText("as it stands after step 10");
  const picture = String(await saved(page, await app.exportItem("SVG", "Search tree")));
  expect(picture.match(/data-node/g)).toHaveLength(500);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  const { y, height } = await page.locator(".paper").boundingBox();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThanOrEqual(
    Math.floor(y + height),
  );
});

test("Compare leads to the same report, which has its results", async ({ open, page }) => {
  const app = await open(`${EXAMPLE}&view=compare&autoplay=1`);
  await expect(app.status).toContainText("All found 5 moves");
  await app.button("Lab report").click();
  const { text, tables } = await read(page, await saved(page, app.button("Word (.docx)")));
  expect(text).toContain("The flowchart of A*");
  expect([text.includes("All found 5 moves"), tables.at(-1).length]).toEqual([true, 5]);
  await app.button("Back").click();
  await expect(app.tab("Compare")).toHaveAttribute("aria-selected", "true");
});

test("a program's figures go from Practice into the report", async ({ open, page }) => {
  const app = await open("view=practice&task=moves&start=283164705&goal=123804765");
  await paste(page.locator("textarea").first(), "Path: UULDR\nExpanded: 6\nGenerated: 12");
  await app.button("Lab report").click();
  const { text, tables } = await read(page, await saved(page, app.button("Word (.docx)")));
  expect(tables[3].slice(-2).map((row) => row.slice(1, 5))).toEqual([
    ["My program", "5", "6", "12"],
    ["Jiugong", "5", "5", "15"],
  ]);
  expect(text).toContain("The solution (My program)");
});

test("the file and its pictures are made in a worker, and the page says that it is busy", async ({
  open,
  page,
  context,
}) => {
  // The page itself cannot draw.
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.toBlob = undefined;
    OffscreenCanvas.prototype.getContext = undefined;
  });
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await context.route(/documents\.js/, (route) => isLetThrough.then(() => route.continue()));
  const app = await open(EXAMPLE);
  await app.button("Report").click();
  const file = saved(page, app.button("Word (.docx)"));
  await page.locator(".part").first().waitFor();
  await expect(page.getByText("Making the Word file…")).toBeVisible();
  letThrough();
  expect((await read(page, await file)).pictures).toBe(6);
  await expect(page.getByText("Making the Word file…")).toBeHidden();
});

for (const lacking of ["Worker", "OffscreenCanvasRenderingContext2D"]) {
  test(`the file is made with no ${lacking}`, async ({ open, page }) => {
    await page.addInitScript((name) => delete window[name], lacking);
    const app = await open(EXAMPLE);
    await app.button("Report").click();
    const { tables, pictures } = await read(page, await saved(page, app.button("Word (.docx)")));
    expect([tables.length, pictures]).toEqual([5, 6]);
  });
}

test("Share's one file opens on its example, and makes reports and further files by itself", async ({
  open,
  page,
}, info) => {
  const app = await open(`${EXAMPLE}&step=2`);
  for (const step of [2, 3]) {
    await app.button("Share").click();
    const file = info.outputPath(`example-${step}.html`);
    writeFileSync(file, await saved(page, app.button("Download as one HTML file")));
    await page.goto(pathToFileURL(file).href);
    await expect(parts(page).field("Step")).toHaveValue(String(step));
    await app.button("Next step").click();
  }
  await app.button("Report").click();
  await page.locator(".part").first().waitFor();
  expect((await read(page, await saved(page, app.button("Word (.docx)")))).tables).toHaveLength(5);
});

test("an element prints its report without the course page", async ({ page, host }) => {
  const body =
    '<h1>Week 3</h1><div><jiugong-puzzle view="search" style="height:500px"></jiugong-puzzle></div>';
  await page.addInitScript(() =>
    Object.assign(window, { print: () => (window.hasPrinted = true) }),
  );
  await page.goto(`${(await host({ files: coursePage(body) })).url}course.html`);
  await parts(page).button("Report").click();
  await page.locator(".part").first().waitFor();
  await parts(page).button("Print").click();
  await page.waitForFunction(() => window.hasPrinted);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Week 3")).toBeHidden();
  expect((await page.locator("jiugong-puzzle").boundingBox()).height).toBeGreaterThan(1000);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.getByText("Week 3")).toBeVisible();
});
