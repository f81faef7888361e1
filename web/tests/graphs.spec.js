// Weighted graphs: the stage, the editor by each kind of hand, the element and the API.
import { violations } from "./support/axe.js";
import { expect, PHONE, parts, test } from "./support/fixtures.js";
import { centre, drag, paste, swipe, type, typeOn } from "./support/person.js";

const ROMANIA = "view=search&graph=romania";
const onStage = (page, name) => page.locator(`.graph-panel [data-vertex="${name}"]`);

async function openEditor(page, open, fragment = ROMANIA) {
  const app = await open(fragment);
  await page.locator(".settings-line").click();
  await app.button("Edit the graph").click();
  const editor = parts(page.getByRole("dialog"));
  const node = (name) => page.getByRole("button", { name: new RegExp(`^Node ${name}(,|$)`) });
  return { ...editor, text: editor.field("Edges and h"), node };
}

async function between(from, to) {
  const [a, b] = [await centre(from.locator(".frame")), await centre(to.locator(".frame"))];
  return [a, b.x - a.x, b.y - a.y];
}

test("Romania is chosen, stepped and reloaded, in the tree's colours", async ({ page, open }) => {
  const app = await open("view=search");
  await app.settings.click();
  await app.button("Graph").click();
  await app.button("Done").click();
  await expect(onStage(page, "Arad")).toHaveClass(/open/);
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/graph=romania.*step=2/);
  await page.reload();
  await expect(onStage(page, "Arad")).toHaveClass(/closed/);
  await expect(onStage(page, "Sibiu")).toHaveClass(/current/);
  await expect(onStage(page, "Fagaras")).toContainText("f 415");
  expect(await violations(page)).toEqual([]);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".graph-panel .node.on-path")).toHaveCount(5);
  await app.button("中文").click();
  await expect(onStage(page, "Bucharest")).toContainText("布加勒斯特");
});

test("a graph is drawn with the mouse, and Back keeps it", async ({ page, open }) => {
  const editor = await openEditor(page, open);
  await editor.button("New graph").click();
  await editor.button("Add a node").click();
  await type(editor.field("h"), "2");
  for (const [from, to, cost] of [
    ["S", "A", "0.1"],
    ["A", "G", "0.2"],
  ]) {
    await drag(page, ...(await between(editor.node(from), editor.node(to))));
    await expect(editor.field("Cost")).toBeFocused();
    await typeOn(page, cost);
  }
  await expect(editor.text).toHaveValue(/S A 0\.1\nA G 0\.2\n.*h\(A\) = 2/s);
  const before = await editor.text.inputValue();
  await drag(page, await centre(editor.node("A").locator(".frame")), 0, 90);
  await expect(editor.text).not.toHaveValue(before);
  await editor.button("Undo").click();
  await expect(editor.text).toHaveValue(before);
  expect(await violations(page)).toEqual([]);

  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".app")).toContainText("Cost 0.3");
});

test("Back keeps the edits to an example", async ({ page, open }) => {
  const app = await open("view=search");
  await app.settings.click();
  await app.menu("Examples").selectOption({ label: "Graph: Romania" });
  await app.button("Edit the graph").click();
  await page.getByRole("button", { name: /Arad.*Sibiu.*140/ }).press("Enter");
  await type(app.field("Cost"), "99");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".app")).toContainText("Cost 377");
  await expect(app.menu("Algorithm")).toHaveValue("astar");
  await page.reload();
  await expect(page.locator(".app")).toContainText("Cost 377");
});

test("a graph is drawn with the keyboard", async ({ page, open }) => {
  const editor = await openEditor(page, open);
  await editor.button("New graph").press("Enter");
  await editor.node("S").press("ArrowDown");
  await expect(editor.text).toHaveValue(/at\(S\) = 0 110/);
  await page.keyboard.press("Enter");
  await editor.menu("Join to…").press("g");
  await expect(editor.field("Cost")).toBeFocused();
  await typeOn(page, "7");
  await expect(editor.text).toHaveValue(/S G 7/);
  await page.getByRole("button", { name: /↔.*7/ }).press("Delete");
  await expect(editor.text).not.toHaveValue(/S G/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor.text).toHaveValue(/S G 7/);
});

test("each click on an empty spot adds a node there, and the others hold still", async ({
  page,
  open,
}) => {
  const editor = await openEditor(page, open);
  await editor.button("New graph").click();
  const start = await centre(editor.node("S").locator(".frame"));
  for (const x of [150, 300, 450]) await page.mouse.click(start.x + x, start.y - 120);
  await expect(editor.node("C")).toBeVisible();
  expect(await centre(editor.node("S").locator(".frame"))).toEqual(start);
});

test("pasted text that names its ends is searched between them", async ({ page, open }) => {
  const editor = await openEditor(page, open, "graph=S+A+2%0AA+G+3&start=S&goal=G");
  await paste(editor.text, "S A 1\nA G 2\nG B 3\nstart = A\ngoal = B");
  await page.keyboard.press("Escape");
  await expect(page.locator(".app")).toContainText("Cost 5");
});

test("successors are named on the drawing", async ({ page, open }) => {
  const app = await open("view=practice&graph=reopening");
  for (const name of "AB") await page.locator(`.worksheet [data-vertex=${name}]`).click();
  await app.button("Confirm").click();
  await expect(page.locator(".worksheet h2")).toContainText("Give g and h");
});

test("typed text is drawn as it is typed, and a name stays text", async ({ page, open }) => {
  const editor = await openEditor(page, open);
  await type(editor.text, "北京 天津 3\n天津 济南 -");
  await typeOn(page, "2");
  await expect(page.locator("#graph-note")).toContainText("Line 2");
  await paste(editor.text, `{'<img src=x>': {'B & b': 2}, 'B & b': {'G': 1.5}}`);
  await expect(editor.node("<img src=x>")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".graph-panel")).toContainText("<img src=x>");
  await expect(page.locator(".app img")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags an edge", async ({ page, open }) => {
    const editor = await openEditor(page, open);
    await editor.button("New graph").tap();
    await swipe(page, ...(await between(editor.node("S"), editor.node("G"))));
    await expect(editor.text).toHaveValue(/S G 1/);
    await editor.node("G").locator(".frame").tap();
    await editor.button("Delete").tap();
    await expect(editor.text).not.toHaveValue(/G/);
  });

  test("a graph too large for the screen follows the step", async ({ page, open }) => {
    await open(`${ROMANIA}&start=Neamt&step=1`);
    await expect(onStage(page, "Neamt")).toBeInViewport({ ratio: 0.9 });
    await expect(onStage(page, "Drobeta")).not.toBeInViewport();
  });
});

test("the element and the API take a graph", async ({ page, host }) => {
  const course = `<!doctype html><meta charset="utf-8"><script src="jiugong.js"></script>
    <jiugong-puzzle view="search" graph="S A 1&#10;A G 2&#10;S G 4" algorithm="bfs"></jiugong-puzzle>`;
  const site = await host({ files: { "course.html": course } });
  await page.goto(`${site.url}course.html`);
  const element = page.locator("jiugong-puzzle");
  await expect(element.locator(".app")).toContainText("Cost 4, not the cheapest");
  await element.evaluate((it) => it.setAttribute("algorithm", "ucs"));
  await expect(element.locator(".app")).toContainText("Cost 3, the cheapest");

  const reply = await page.evaluate(() =>
    window.Jiugong.solve({ graph: "romania", start: "Arad", goal: "Bucharest" }),
  );
  expect(reply).toMatchObject({ status: "solved", cost: 418, optimal: true });
  expect(reply.path).toEqual(["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]);
});

test.describe("on a phone, the editor", () => {
  test.use(PHONE);

  test("says above the text what is wrong with it", async ({ page, open }) => {
    const editor = await openEditor(page, open);
    await type(editor.text, "S A 2\nA G x");
    const note = page.locator("#graph-note");
    await expect(note).toContainText("Line 2");
    await expect(note).toBeInViewport({ ratio: 1 });
    expect((await note.boundingBox()).y).toBeLessThan((await editor.text.boundingBox()).y);
  });

  test("has Romania large enough to read, and a swipe moves the sheet", async ({ page, open }) => {
    const editor = await openEditor(page, open);
    const [arad, bucharest] = ["Arad", "Bucharest"].map((it) => editor.node(it).locator(".frame"));
    await expect(arad).toBeInViewport({ ratio: 1 });
    expect((await arad.boundingBox()).height).toBeGreaterThan(19);
    await expect(bucharest).not.toBeInViewport({ ratio: 1 });

    const [text, { x, y }] = [await editor.text.inputValue(), await centre(arad)];
    await swipe(page, { x: x + 240, y: y - 80 }, -200, -40);
    await expect(bucharest).toBeInViewport({ ratio: 1 });
    await expect(editor.text).toHaveValue(text);
    await bucharest.tap();
    await expect(editor.field("Name")).toHaveValue("Bucharest");
    await editor.button("Add a node").tap();
    await expect(editor.node("A").locator(".frame")).toBeInViewport({ ratio: 1 });
  });
});
