import { coursePage } from "./support/course.js";
import { expect, NILSSON, PHONE, parts, saved, test } from "./support/fixtures.js";
import { doubleTap, paste, type } from "./support/person.js";
import { answerAll, answerOne } from "./support/student.js";

const TRACE = "assignment=v1.astar.manhattan.oldest.UDLR.3.trace10.000007";

test("an assignment is made, done by three students, and marked", async ({
  page,
  open,
  browser,
}) => {
  test.slow();
  const app = await open();
  await app.tab("Teach").click();
  await expect(page.getByText("the solver is in every student’s browser")).toBeVisible();
  await app.menu("Nodes to expand").selectOption("4");
  await type(app.field("Points for Hand trace"), "6");
  for (const task of ["Next node", "Work out h", "Solvable or not", "Shortest moves"])
    await app.button(task).click();
  await type(app.field("Name"), "Week <3> & 作业");
  const link = await app.field("Link for the class").inputValue();
  await expect(page.getByRole("link", { name: "Try it as a student" })).toHaveAttribute(
    "href",
    link,
  );

  const handIn = async (id, slips) => {
    const phone = await (await browser.newContext(PHONE)).newPage();
    const student = parts(phone);
    await phone.goto(link);
    await expect(phone.getByRole("heading", { name: "Week <3> & 作业" })).toBeVisible();
    await expect(phone.getByRole("tab")).toHaveCount(0);
    await type(student.field("Your student id"), id);
    await phone.keyboard.press("Enter");
    await answerOne(phone);
    await answerOne(phone, slips);
    await phone.reload();
    await answerAll(phone, slips);
    const code = await student.field("Your hand-in code").inputValue();
    await phone.context().close();
    return code;
  };
  const [right, slipped] = [await handIn("S001"), await handIn("s002", { parity: true, g: true })];

  const rows = [
    ["s001", right.replace(/(.{30})/g, "$1\n ")],
    ["s002", slipped],
    ["s003", right],
  ];
  const csv = `Student id,Response 1\n${rows.map(([id, code]) => `${id},"${code}"`).join("\n")}`;
  await app.tab("Mark").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "quiz.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(app.status).toContainText("2 of 3 marked");
  const table = String(await saved(page, await app.exportItem("CSV")));
  expect(table).toMatch(/,s001,18,line \d+ has a code with the same id in it/);
  expect(table).toMatch(/,s002,1[34]\.\d+,,.*Wrong g ×4; Solvability misjudged ×3/);
  expect(table).toContain(',s001,,"code of another id; line 2 has a code with the same id in it"');

  await page
    .getByRole("listitem")
    .filter({ hasText: "Wrong g: 1 student" })
    .getByRole("button")
    .click();
  await expect(app.status).toContainText("Expanded S0");
  await page.goBack();
  await expect(app.status).toContainText("2 of 3 marked");

  // This browser remembers the assignment, and another needs its link.
  const another = "view=teach&task=class&assignment=v1.bfs.manhattan.oldest.UDLR.3.h1.000001";
  await open(another);
  await paste(app.field("The class’s answers"), right);
  await expect(app.status).toContainText("1 of 1 marked");
  const atHome = await (await browser.newContext()).newPage();
  const home = parts(atHome);
  await atHome.goto(link.replace(/#.*/, `#${another}`));
  await paste(home.field("The class’s answers"), right);
  await expect(home.status).toContainText("Enter the link that you gave the class");
  await paste(home.field("The assignment’s link"), link);
  await expect(home.status).toContainText("1 of 1 marked");
  await atHome.context().close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slip in the hand trace is explained at once, and costs once", async ({ page, open }) => {
    const app = await open("start=123046758&ties=oldest&view=practice&task=trace");
    await expect(app.field("Start board")).toHaveCount(0);
    await doubleTap(app.button("Confirm"));
    await expect(app.status).toContainText("Tap each tile");
    await answerOne(page);
    await answerOne(page, { g: true });
    await expect(app.status).toContainText(
      "Wrong g: after moving up, g is 1, one more than at S0.",
    );
    await expect(app.button("Next")).toBeInViewport();
    await app.button("Next").press("Enter");
    await answerAll(page);
    await expect(app.status).toContainText("15 of 16 marks");
  });

  test("a double tap on Confirm is not an answer to the next question", async ({ page, open }) => {
    const app = await open(
      "view=practice&assignment=v1.astar.manhattan.oldest.UDLR.3.solvable3.000007&task=assignment",
    );
    await type(page.getByRole("textbox").first(), "s1");
    await page.keyboard.press("Enter");
    await app.button("Yes").tap();
    await doubleTap(app.button("Confirm"));
    await expect(page.locator("#question")).toContainText("2 of 3");
    await app.button("中文").tap();
    await expect(page.locator("#question")).toContainText("第 2 题");
    await expect(page.locator(".worksheet .problem")).toHaveCount(0);
  });

  test("Enter walks through the fields, and what is typed survives a reload", async ({
    page,
    open,
  }) => {
    const app = await open("start=123046758&view=practice&task=trace");
    await answerOne(page);
    await app.field("g").first().tap();
    for (const key of ["1", "Enter", "4", "Enter", "1"]) await page.keyboard.press(key);
    await page.reload();
    await expect(app.field("h").first()).toHaveValue("4");
    await expect(app.field("g").nth(1)).toHaveValue("1");
  });
});

test("each version of an exam and of its key has its own page, on A4 and Letter", async ({
  page,
  open,
}) => {
  const app = await open(`view=teach&task=sheets&${TRACE.replace(".3.", ".8.")}`);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await type(app.field("Versions"), "0");
  await expect(app.button("Print the key")).toBeDisabled();
  await type(app.field("Versions"), "12");
  const goals = [];
  for (const [button, trees] of [
    ["Print the sheets", 0],
    ["Print the key", 12],
  ]) {
    for (const format of ["A4", "Letter"]) {
      await app.button(button).click();
      await expect(page.locator(".exams .exam")).toHaveCount(12);
      await expect(page.locator(".exams .worked")).toHaveCount(trees);
      const pdf = await page.pdf({
        format,
        margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
      });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(12);
      // The browser's own Print would now give the sheets.
      await expect(page.locator(".exams .worked")).toHaveCount(0);
    }
    goals.push(
      ...(await page
        .locator(".exams .room-for-tree svg")
        .evaluateAll((all) => all.map((it) => it.ariaLabel))),
    );
  }
  expect(new Set(goals).size).toBe(24);
});

const embedded = (...seeds) =>
  coursePage(
    seeds
      .map((seed) => `v1.astar.manhattan.oldest.UDLR.3.trace10.00000${seed}`)
      .map((it) => `<jiugong-puzzle views="practice" task="assignment" assignment="${it}">`)
      .map((tag) => `${tag}</jiugong-puzzle>`)
      .join(""),
  );

async function begin(scope, id) {
  await type(parts(scope).field("Your student id"), id);
  await parts(scope).field("Your student id").press("Enter");
  await answerOne(scope);
}

test("each embedded assignment keeps its own work through a reload", async ({ page, host }) => {
  await page.goto(`${(await host({ files: embedded(1, 2) })).url}course.html`);
  const [first, second] = [0, 1].map((at) => page.locator("jiugong-puzzle").nth(at));
  await begin(first, "s1");
  await page.reload();
  await expect(first).toContainText("Mark the duplicates");
  await expect(parts(second).field("Your student id")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("where storage is barred, the student is told first, and carries on by a code", async ({
  page,
  host,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(`${(await host({ files: embedded(1) })).url}course.html`);
  await expect(page.getByRole("alert")).toContainText(
    "This browser does not let the page save anything",
  );
  await begin(page, "s1");
  await parts(page).button("Copy my progress").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("JG1");
  await page.reload();
  await parts(page).field("Or paste your progress to carry on").press("ControlOrMeta+v");
  await expect(page.getByText("Mark the duplicates").first()).toBeVisible();
});

test("a teacher is asked which column to mark, and gets a file for Canvas", async ({
  page,
  open,
}) => {
  const app = await open(`view=teach&task=class&${NILSSON}`);
  await paste(app.field("The class’s answers"), "id,Answer,Solution\n7,UUU,UULDR\n8,UULDR,UULDR");
  await expect(app.status).toContainText("Which column has the students’ answers?");
  await app.button("Answer").click();
  await expect(app.status).toContainText("1 of 2 correct");
  const buffer = Buffer.from("Student,ID,Section\nAnn,7,AI\nBo,8,AI\n");
  await page
    .getByLabel("Into Canvas’s gradebook…")
    .setInputFiles({ name: "grades.csv", mimeType: "text/csv", buffer });
  expect(String(await saved(page, app.button("Download for Canvas")))).toContain(
    "Ann,7,AI,0\nBo,8,AI,1\n",
  );
});

test.describe("offline", () => {
  test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test("a download that needs the site says so", async ({ page, open, context }) => {
    const app = await open(`view=teach&${TRACE}`);
    await expect(app.button("SCORM package")).toBeVisible();
    await context.setOffline(true);
    await app.button("SCORM package").click();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await page.keyboard.press("Escape");
    await app.button("Share").click();
    await expect(app.field("Link")).toHaveValue(/#views=practice&task=assignment&/);
    await app.button("Download as one HTML file").click();
    await expect(page.getByRole("alert")).toBeInViewport();
  });
});

test("Give a lecture presents the search, and Back returns", async ({ open, page }) => {
  const app = await open("start=283164705&goal=123804765&view=teach");
  await app.button("Give a lecture").click();
  await expect(page.locator(".presenting [data-node]")).toHaveCount(1);
  await page.goBack();
  await expect(app.button("Copy the link")).toBeVisible();
});
