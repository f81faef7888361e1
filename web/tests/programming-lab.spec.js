// A programming lab: set in Teach, tried by a student, and marked. `crates/app/tests/programming_lab.rs` has the rules.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, parts, saved, test } from "./support/fixtures.js";
import { illegibleTexts } from "./support/legibility.js";
import { paste, typeOn } from "./support/person.js";
import { changed, FIRST_PATH_KEPT, LOGGING, source } from "./support/programs.js";

const COMMAND = fileURLToPath(new URL("../../target/debug/jiugong", import.meta.url));
/** With no hardest board, which takes Python longest. */
const LAB = "v1.astar.manhattan.line.any.1-1-1-2-2-1-1-0";
const MARKING = `view=teach&task=programs&lab=${LAB}`;
const GRADED = { timeout: 120_000 };
const CLASS = {
  "ann_11_901_astar.py": source("heap"),
  "bo_LATE_12_902_八数码 实验.py": changed(FIRST_PATH_KEPT, LOGGING),
  "cy_13_903_astar.java": "class A { public static void main(String[] all) {} }",
  "di_14_904_draft.py": "board = input(\n",
  "di_14_905_final.py": 'input()\nprint("<img src=x>")\nraise ValueError("<b>")',
  "__MACOSX/._ann_11_901_astar.py": "",
};

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const rowOf = (page, name) => page.locator(".program-rows > li").filter({ hasText: `${name} (` });

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function choose(page, label, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByLabel(label).click();
  await (await chooser).setFiles(files);
}

/** As a file manager drops them, which alone gives a folder's entries. */
async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const { x, y } = await page.locator(".teach .card").first().boundingBox();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: x + 30, y: y + 30, data });
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => axe.run())).violations).toEqual([]);
  expect(await page.evaluate(illegibleTexts, 8)).toEqual([]);
}

test.describe.configure({ timeout: 300_000 });

test("a teacher sets a lab and saves its files, and a student is given points", async ({
  open,
  page,
  site,
}) => {
  const app = await open("view=teach");
  await app.tab("Programming lab").click();
  await app.button("Hardest board").click();
  await app.field("Points for Shortest paths").click();
  await page.keyboard.press("End");
  await typeOn(page, "0");
  await app.field("Name").click();
  await typeOn(page, "Ann's lab");
  const value = "v1.astar.manhattan.line.any.1-1-1-2-20-1-1-0.Ann";
  await expect(page).toHaveURL(new RegExp(value));
  expect(site.requests.filter((it) => it.includes(".files."))).toEqual([]);

  const handout = unzipSync(await saved(page, app.button("Handout, for Word: 中文")));
  expect(strFromU8(handout["word/document.xml"])).toMatch(/Ann.*s lab.*标准输入.*总分：27/);
  expect(String(await saved(page, app.button("Starter file: C++")))).toContain("int main");
  const autograder = unzipSync(await saved(page, app.button("Autograder for Gradescope")));
  expect(strFromU8(autograder.run_autograder)).toContain(`--lab '${value}'\\''s lab' --lang en`);
  const code = Object.keys(unzipSync(autograder["jiugong-source.zip"]));
  expect(code).toEqual(expect.arrayContaining(["Cargo.lock", "crates/cli/src/main.rs"]));
  expect(code.filter((it) => /\/tests\/|crates\/(app|xtask)/.test(it))).toEqual([]);

  await page.goto("about:blank");
  await open("view=teach&task=lab");
  await expect(app.field("Name")).toHaveValue("Ann's lab");
  await page.goto(await app.field("Link for the class").inputValue());
  await expect(page.locator(".command")).toContainText(`jiugong grade puzzle.c --lab '${value}`);
  await app.button("Begin from the starter").click();
  await expect(page.locator(".cm-content")).toContainText("def solve");
  await app.button("Clear").click();
  await paste(app.field("Your Python program"), changed(["if moves is None", "if not moves"]));
  await app.button("Run the tests").click();
  await expect(app.status).toContainText("26 / 27 points", GRADED);
  await expectAccessible(page);
});

test("a class is marked through Cancel and a reload, and gets the command's rows", async ({
  open,
  page,
}, info) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    // Bo's program is running for as long as the test needs.
    const { postMessage } = MessagePort.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    MessagePort.prototype.postMessage = function (...all) {
      if (all[0]?.order?.includes("not in best")) released.then(() => postMessage.apply(this, all));
      else postMessage.apply(this, all);
    };
  });
  const zip = write(info.outputPath("Lab 3.zip"), zipOf(CLASS));
  const app = await open(`view=teach&task=class&lab=${LAB}`);
  await drop(page, zip);
  await expect(rowOf(page, "ann")).toContainText("9 / 9", GRADED);
  await app.button("Cancel").click();
  await expect(rowOf(page, "bo")).toContainText("Not marked yet");
  await expect(page.locator("iframe")).toHaveCount(0);
  await app.button("Resume").click();
  await expect(rowOf(page, "bo")).toContainText("Running");

  await page.reload();
  await expect(app.status).toContainText("3 of 4");
  await choose(page, "Choose a zip", zip);
  await expect(rowOf(page, "bo")).toContainText("Running");
  await expect(rowOf(page, "ann")).toContainText("9 / 9");
  await page.evaluate(() => window.release());
  await expect(app.status).toContainText("Programs that pass: 1 of 4", GRADED);
  await expect(rowOf(page, "cy")).toContainText("Not run");
  await expect(page.locator(".command")).toContainText(`--class 'Lab 3.zip' --lab ${LAB}`);

  const inPython = (csv) => String(csv).match(/^(11|12|14),.*/gm);
  const flags = ["--lab", LAB, "--csv", "--lang", "en"];
  const command = spawnSync(COMMAND, ["grade", "--class", zip, ...flags]);
  expect(inPython(command.stdout), String(command.stderr ?? command.error)).toHaveLength(3);
  const csv = await saved(page, await app.exportItem("CSV"));
  expect(inPython(csv)).toEqual(inPython(command.stdout));

  await app.menu("File to run: di (14)").selectOption("final.py");
  await expect(app.status).toContainText("Programs that pass", GRADED);
  await rowOf(page, "di").getByRole("button").click();
  await expect(rowOf(page, "di")).toContainText("<img src=x>");
  await expectAccessible(page);
  const pages = unzipSync(await saved(page, app.button("Feedback for each student")));
  expect(strFromU8(pages["di_14.html"])).toContain("&lt;img src=x&gt;");
  expect(Object.keys(unzipSync(await saved(page, await app.exportItem("Excel"))))).toContain(
    "xl/workbook.xml",
  );

  const filled = page.waitForEvent("download");
  const canvas = write(info.outputPath("grades.csv"), "Student,ID,Section\nAnn,11,A\nBo,12,A\n");
  await choose(page, "Into the gradebook…", canvas);
  expect((await filled).suggestedFilename()).toBe("gradebook.csv");
  await expect(page.getByText("column “Jiugong”: 2.")).toBeVisible();

  await page.locator(".mistakes li", { hasText: "first path" }).getByRole("button").click();
  await expect(page.getByRole("group", { name: "Tree" })).toBeVisible();
  await page.goBack();
  await drop(page, write(info.outputPath("late.py"), source("heap")));
  await app.button("Keep the marks").click();
  await expect(rowOf(page, "bo")).toContainText("It keeps the first path");
});

test.describe("where the site lacks Python and the source, and storage is barred", () => {
  test.use({ expectedErrors: /404/ });

  test("a folder is read, nobody gets 0, and the page says what it lacks", async ({
    page,
    site,
  }, info) => {
    await page.route(/python\.|source\.zip/, (route) => route.fulfill({ status: 404 }));
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    const folder = info.outputPath("class");
    for (const who of ["Ann Lee_11", "张三_12"])
      write(`${folder}/${who}_assignsubmission_file_/src/main.py`, source("heap"));
    await page.goto(`${site.url}#${MARKING}`);
    const app = parts(page);
    for (const bring of [() => drop(page, folder), () => choose(page, "Choose a folder", folder)]) {
      await expect(page.locator(".drop-zone")).toBeVisible();
      await bring();
      await expect(app.status).toContainText(/0 of 2.*Python could not be loaded.*barred or full/);
      await expect(page.locator(".program-rows > li")).toHaveText([
        "Ann Lee (11)Not marked yet.",
        "张三 (12)Not marked yet.",
      ]);
      await expect(page.locator(".command")).toContainText("--class class --lab");
      await app.button("Clear the marks").click();
    }
    await app.button("Change").click();
    await app.button("Autograder for Gradescope").click();
    await expect(page.getByText("has no jiugong-source.zip")).toBeVisible();
  });
});
