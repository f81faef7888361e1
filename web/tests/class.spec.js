// A teacher's files, and a student's pasted output.
import { coursePage } from "./support/course.js";
import { expect, NILSSON, saved, test } from "./support/fixtures.js";
import { paste } from "./support/person.js";

const CLASS = `view=practice&task=class&${NILSSON}`;
const choose = (page, name, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer });
const ids = (page) => page.locator(".marks tbody td:first-of-type");

test("a program's output is marked, with what was read and passed over", async ({ open, page }) => {
  const app = await open(`view=practice&task=moves&${NILSSON}`);
  await paste(
    app.field("Your program, or what it prints"),
    "Solution: Up, Up, Left, Down, Right\ncost: 6\nnodes: 34",
  );
  await expect(app.status).toContainText(/^Correct: 5 moves.*states a length of 6/);
  await expect(page.locator(".parts .label")).toHaveText([
    "The path",
    "The answer",
    "A count of nodes",
  ]);
  await paste(app.field("Your program, or what it prints"), "无解");
  await expect(app.status).toContainText("but there is one");
});

test("a wrong answer on a large board is told while the search goes on", async ({ open }) => {
  const start = "17,1,20,9,16/2,22,19,14,5/15,21,0,3,24/23,18,13,12,7/10,8,6,4,11";
  const app = await open(`view=practice&task=moves&preset=korf&start=${start}`);
  await paste(app.field("Your program, or what it prints"), "UUU");
  await expect(app.status).toContainText("Move 3 is illegal");
});

test("a file is marked, saved as a workbook, and that is read again", async ({
  open,
  page,
  site,
}) => {
  const app = await open(CLASS);
  await expect(app.field("The class’s answers")).toBeVisible();
  expect(site.requests.join()).not.toContain("files");
  await choose(page, "lab.csv", Buffer.from("id;count;path\n0045;5;UULDR\n#46;3;UUU\n47;;"));
  await expect(app.status).toHaveText(/^1 of 3 correct; 1 not answered.*column “path”/);

  const workbook = await saved(page, await app.exportItem("Excel"));
  await app.button("Clear").click();
  await choose(page, "marks.xlsx", workbook);
  await expect(ids(page)).toHaveText(["0045", "#46", "47"]);
  await expect(app.field("The class’s answers")).toHaveValue(
    /^id,count,path,Verdict,Reason,Points\n0045,5,UULDR,correct/,
  );
});

test("two columns alike are asked about, and another can be chosen", async ({ open, page }) => {
  const app = await open(CLASS);
  await paste(app.field("The class’s answers"), "name\tQ1\tQ2\nAnn\tUULDR\tUULDR\nBo\tUULDR\tUU");
  await expect(app.status).toContainText("Which column has the students’ answers?");
  await app.menu("Column of answers").focus();
  for (const key of ["End", "ArrowUp"]) await page.keyboard.press(key);
  await expect(app.status).toContainText("2 of 2 correct");
  await page.keyboard.press("ArrowDown");
  await expect(app.status).toContainText(/1 of 2 correct.*“Q2”/);

  await paste(app.field("The class’s answers"), "name\tmoves\nAnn\tUULDR");
  await expect(app.status).toContainText(/1 of 1 correct.*“moves”/);
});

test("a file is read again in the encoding that is chosen", async ({ open, page }) => {
  const app = await open(CLASS);
  await choose(page, "a.csv", Buffer.from("name,moves\nZoé Lefèvre,UULDR\nJürgen,U", "latin1"));
  await expect(ids(page)).toHaveText(["Zoé Lefèvre", "Jürgen"]);

  await choose(page, "b.csv", Buffer.from("name,moves\n小明,UULDR", "utf16le"));
  await expect(page.getByText(/Cannot read b.csv/)).toBeVisible();
  await expect(ids(page)).toHaveCount(2);
  await app.menu("The file’s encoding").selectOption("UTF-16LE");
  await expect(ids(page)).toHaveText(["小明"]);
  await expect(page.getByText(/Cannot read/)).toHaveCount(0);
});

test.describe("when the connection fails", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the page says that it cannot read files, and tries again", async ({ open, page }) => {
    const app = await open(CLASS);
    await page.route("**/*.files.wasm", (route) => route.abort());
    await choose(page, "a.csv", Buffer.from("name,moves\nAnn,UULDR"));
    await expect(page.getByText(/handles files did not load/)).toBeVisible();
    await page.unrouteAll();
    await choose(page, "a.csv", Buffer.from("name,moves\nAnn,UULDR"));
    await expect(app.status).toContainText("1 of 1 correct");
  });
});

test("the single file reads files too", async ({ page, site }) => {
  await page.goto(`${site.url}jiugong.html#${CLASS}`);
  await choose(page, "a.csv", Buffer.from("name,moves\nAnn,UULDR"));
  await expect(ids(page)).toHaveText(["Ann"]);
  expect(site.requests.join()).not.toContain("engine");
});

test("Jiugong.check marks a table or a file", async ({ page, host }) => {
  const site = await host({ files: coursePage("") });
  await page.goto(`${site.url}course.html`);
  const [text, file, unread] = await page.evaluate(() => {
    const [table, start, goal] = ["id,a,b\n7,UULDR,UU\n8,what,UULDR", "283164705", "123804765"];
    return Promise.all([
      Jiugong.check({ start, goal, moves: table, column: "a" }),
      Jiugong.check({ start, goal, moves: new File([table], "a.csv"), column: 2 }),
      Jiugong.check({ start, goal, moves: new Blob([table]), encoding: "klingon" }),
    ]);
  });
  expect(text).toMatchObject({
    status: "marked",
    column: "a",
    rows: [
      { line: 2, id: "7", status: "correct", points: 1 },
      { line: 3, id: "8", status: "error", points: null },
    ],
  });
  expect(file).toEqual(text);
  expect(unread).toMatchObject({ error: { code: "bad-option" } });
});
