import jsQR from "jsqr";
import { coursePage } from "./support/course.js";
import { expect, NILSSON, parts, test } from "./support/fixtures.js";

test("the link, the QR code, the preview and both snippets show the same example", async ({
  open,
  page,
  site,
}) => {
  const app = await open(`${NILSSON}&step=2`);
  await app.button("Share").click();
  const link = `${site.url}#${NILSSON}&step=2`;
  await expect(app.field("Link")).toHaveValue(link);
  await parts(page.getByRole("dialog")).expectBoard("203184765");

  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(300, 300).getContext("2d");
    context.drawImage(image, 0, 0, 300, 300);
    return [...context.getImageData(0, 0, 300, 300).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 300, 300).data).toBe(link);

  const snippets = await page
    .getByRole("textbox", { name: /^(Frame|Script)/ })
    .evaluateAll((fields) => fields.map((field) => field.value));
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
  Object.assign(site.files, coursePage(snippets.join(""), { script: "" }));
  await page.goto(`${site.url}course.html`);
  await parts(page).expectBoard("203184765");
  await parts(page.frameLocator("iframe")).expectBoard("203184765");
});

test("Share opens again before the browser has said that it closed", async ({ open, page }) => {
  const app = await open(NILSSON);
  await app.button("Share").click();
  await app.field("Link").waitFor();
  const share = await app.button("Share").first().elementHandle();
  for (const way of ["button", "request"]) {
    await page.getByRole("dialog").evaluate(
      async (dialog, [share, way]) => {
        if (way === "button") dialog.querySelector(".close-dialog").click();
        else dialog.requestClose();
        const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
        // The page redraws in microtasks, and the browser's event waits for a task.
        for (let turn = 0; turn < 50; turn++) await null;
        share.click();
        await closed;
      },
      [share, way],
    );
    await parts(page.getByRole("dialog")).expectBoard("283164705");
  }
});

test("a preview that is closed leaves nothing behind", async ({ open, page }) => {
  const app = await open(NILSSON);
  const session = await page.context().newCDPSession(page);
  const listenersAfter = async (previews) => {
    for (let shown = 0; shown < previews; shown++) {
      await app.button("Share").press("Enter");
      await parts(page.getByRole("dialog")).expectBoard("283164705");
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
    // The browser holds what was on screen until it has drawn the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  };
  const [early, late] = [await listenersAfter(3), await listenersAfter(20)];
  expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(20);
  expect(late.nodes - early.nodes).toBeLessThan(20);
});
