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
