// Makes every picture in docs/images, in each language, by taking the walkthroughs' steps in the
// built site. Given the names of some scenes, it makes only theirs.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import config from "../../playwright.config.js";
import { EXAMPLE, NILSSON, parts } from "./fixtures.js";
import { paste } from "./person.js";
import { changed, FIRST_PATH_KEPT } from "./programs.js";
import { DIST, serve } from "./server.js";
import { answerAll } from "./student.js";

const FOLDER = join(DIST, "../docs/images");
const LOCALES = { en: "en-US", zh: "zh-CN" };
const LAPTOP = { width: 1100, height: 720 };
const TALL = { width: 900, height: 1000 };
const NARROW = { width: 420, height: 720 };
const QUALITY = 0.85;
/** Teach would draw a new seed each time, and the pictures would differ from run to run. */
const ASSIGNMENT = "assignment=v1.astar.manhattan.oldest.UDLR.4.trace10.000007";
/** With misplaced tiles, the fourth of these is taken before a board of lower f. */
const FAULTY_LOG = ["283164705", "283104765", "283014765", "083214765", "803214765"];

const site = await serve();
const { executablePath, args } = config.use.launchOptions;
// Text smoothed for one kind of screen has coloured fringes on any other.
const browser = await chromium.launch({ executablePath, args: [...args, "--disable-lcd-text"] });

/** WebP is a third of the size of PNG here. Playwright does not write it, but the browser can. */
async function asWebp(page, png) {
  const address = await page.evaluate(
    async ([base64, quality]) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = [image.width, image.height];
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas.toDataURL("image/webp", quality);
    },
    [png.toString("base64"), QUALITY],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** A fresh visitor's page. Where its functions take two names, they are English and Chinese. */
async function visit(language, fragment, viewport = LAPTOP) {
  const page = await browser.newPage({
    viewport,
    locale: LOCALES[language],
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}#${fragment}`);
  const app = parts(page);
  const text = (en, zh = en) => ({ en, zh })[language];
  // Longer than a double tap, whose second half the page would drop.
  const pause = () => page.waitForTimeout(400);
  const click = async (control) => {
    await control.first().click();
    await pause();
  };

  /** Saves the smallest rectangle that holds what the selectors find, down to `height` at most. */
  async function picture(name, selectors, { margin = 8, height = viewport.height } = {}) {
    await page.mouse.move(0, 0);
    await pause();
    await page.evaluate(() => scrollTo(0, 0));
    const boxes = [];
    for (const selector of selectors)
      boxes.push(await page.locator(selector).first().boundingBox());
    const x = Math.max(0, Math.min(...boxes.map((it) => it.x)) - margin);
    const y = Math.max(0, Math.min(...boxes.map((it) => it.y)) - margin);
    const right = Math.max(...boxes.map((it) => it.x + it.width)) + margin;
    const bottom = Math.max(...boxes.map((it) => it.y + it.height)) + margin;
    const clip = { x, y, width: right - x, height: Math.min(height, bottom - y) };
    const webp = await asWebp(page, await page.screenshot({ clip }));
    mkdirSync(join(FOLDER, language), { recursive: true });
    writeFileSync(join(FOLDER, language, `${name}.webp`), webp);
  }

  return {
    page,
    app,
    text,
    click,
    picture,
    press: (...names) => click(app.button(text(...names))),
    openTab: (...names) => click(app.tab(text(...names))),
    field: (...names) => app.field(text(...names)),
    sees: (...words) =>
      expect(page.locator(".app")).toContainText(text(...words), { timeout: 120_000 }),
  };
}

async function solve(language) {
  const { press, sees, picture } = await visit(language, "start=413726580&step=0");
  await sees("8 moves", "8 步");
  for (let move = 0; move < 3; move++) await press("Next move", "下一步");
  await picture("solve", [".header", ".play .outcome"]);
}

async function hints(language) {
  const { press, sees, picture } = await visit(language, "task=play", NARROW);
  await press("Hint", "提示");
  await sees("The goal is 8 moves away", "距目标还有 8 步");
  await picture("hint", [".play .stage", ".game-actions"]);
}

async function toy(language) {
  const { page, click, press, sees, picture } = await visit(language, "", NARROW);
  const key = (tile) => click(parts(page.locator(".pad")).button(tile));
  await press("Enter my puzzle", "录入我的拼图");
  await press("3×3");
  for (const tile of "41372") await key(tile);
  await picture("enter", ["dialog[open]"]);
  for (const tile of "658") await key(tile);
  await click(page.getByRole("button", { name: /Blank last|空格在最后/ }));
  await sees("Push 5 right", "把 5 向右推");
  await picture("follow", ["dialog[open]"]);
}

async function learn(language) {
  const { page, click, press, picture } = await visit(language, "");
  await press("I want to learn search", "我想学搜索算法");
  await press("Chapters", "目录");
  await click(page.getByRole("button", { name: /^7 / }));
  await press("Skip", "跳过");
  await picture("learn", [".learning"]);
}

async function search(language) {
  const { press, picture } = await visit(language, EXAMPLE);
  for (let step = 0; step < 3; step++) await press("Next step", "下一步");
  await picture("search", [".body"], { margin: 0 });
  await press("Present", "演示");
  await press("Ask the class", "课堂提问");
  await picture("present", [".app"]);
}

async function race(language) {
  const { press, picture } = await visit(language, EXAMPLE);
  await press("Race", "同步对比");
  await press("Last step", "跳到结尾");
  await picture("race", [".body"], { margin: 0 });
}

async function byHand(language) {
  const { page, click, openTab, press, picture } = await visit(language, "");
  await openTab("Practice", "练习");
  for (const tile of [6, 8])
    await click(page.getByRole("button", { name: new RegExp(` ${tile}$`) }));
  await press("Confirm", "确定");
  await picture("by-hand", [".at-worksheet .card"]);
}

async function testProgram(language) {
  const { app, text, field, press, picture } = await visit(language, NILSSON);
  await press("I have a lab to do", "我要做课程实验");
  await paste(
    field("Your program, or what it prints", "你的程序或它的输出"),
    changed(FIRST_PATH_KEPT),
  );
  await press("Run the tests", "运行测试");
  await app.button(text("Lab report", "实验报告")).waitFor({ timeout: 120_000 });
  await picture("tests", [".lesson-head", ".exercise"]);
}

async function checkOutput(language) {
  const { text, field, press, sees, picture } = await visit(
    language,
    `${NILSSON}&heuristic=misplaced`,
  );
  await press("I have a lab to do", "我要做课程实验");
  const box = field("Your program, or what it prints", "你的程序或它的输出");
  await paste(box, FAULTY_LOG.map((board) => `${text("expand", "扩展")} ${board}`).join("\n"));
  await press("Watch where it goes wrong", "看看错在哪一步");
  await sees("Should be", "应当扩展");
  await picture("watch", [".body"], { margin: 0 });

  await press("Back to my program", "回到我的程序");
  await press("Clear", "清空");
  await paste(box, text("Moves: UULDR\nNodes expanded: 6", "移动：上上左下右\n扩展节点数：6"));
  await press("Lab report", "实验报告");
  await sees("Discussion", "分析与讨论");
  await picture("report", [".report-actions button", ".paper"], { height: 575 });
}

async function assign(language) {
  const { press, picture } = await visit(language, ASSIGNMENT);
  await press("I teach a course", "我是任课教师");
  await press("Work out h", "计算 h");
  await picture("assignment", [".lesson .tabs", ".teaching"], { height: 372 });
}

async function handIn(id, slips) {
  const { app, page } = await visit("en", `views=practice&task=assignment&${ASSIGNMENT}`);
  await app.field("Your student id").fill(id);
  await page.keyboard.press("Enter");
  await answerAll(page, slips);
  return `${id},${await app.field("Your hand-in code").inputValue()}`;
}

let handedIn;

async function mark(language) {
  handedIn ??= [await handIn("2026001"), await handIn("2026002", { g: true }), "2026003,"];
  const { text, field, openTab, sees, picture } = await visit(
    language,
    `view=teach&${ASSIGNMENT}`,
    TALL,
  );
  await openTab("Mark", "批改");
  const table = [text("id,answer", "学号,答案"), ...handedIn].join("\n");
  await paste(field("The class’s answers", "全班的答案"), table);
  await sees("Most common mistakes", "最常见的错误");
  await picture("marks", [".lesson .headline", ".marks"]);
}

const SCENES = [
  solve,
  hints,
  toy,
  learn,
  search,
  race,
  byHand,
  testProgram,
  checkOutput,
  assign,
  mark,
];
const asked = process.argv.slice(2);
try {
  for (const scene of SCENES.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
    for (const language of Object.keys(LOCALES)) await scene(language);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  site.close();
}
