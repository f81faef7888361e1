import { expect, test } from "@playwright/test";
import { inBrowser, OTHER_BROWSERS } from "./support/webdriver.js";

for (const name of OTHER_BROWSERS) {
  test(`${name} solves, replays, guides with a picture and shows a search`, () =>
    inBrowser(name, async ({ visit, inApp, click }) => {
      const shown = () => inApp('querySelector(".board")?.dataset.board');
      for (const file of ["index.html", "jiugong.html"]) {
        await visit(`${file}#start=13524678.&goal=46758123.&algorithm=ids&speed=4&lang=en`);
        await expect.poll(shown).toBe("135246780");
        await click(".actions .primary");
        await expect.poll(shown).toBe("467581230");
        expect(await inApp('querySelector("[role=status]").textContent')).toContain("22 moves");
      }
      await click("details summary");
      await click("details .row > .chip:last-child");
      await click("[data-source] button + button");
      await click(".guide .close-dialog");
      await click(".actions.three button + button");
      await click(".anywhere");
      await expect.poll(() => inApp('querySelector(".count").textContent')).toMatch(/^2 of/);
      const pixel = 'querySelector(".pushed canvas").getContext("2d").getImageData(9, 9, 1, 1)';
      expect(await inApp(`${pixel}.data[3]`)).toBe(255);

      await visit("#start=867254301&view=search&step=900&lang=en");
      const turn = () => inApp('querySelector(".current .order")?.textContent');
      await expect.poll(turn).toBe("900");
      await click(".stepper .transport > :nth-child(4)");
      await expect.poll(turn).toBe("901");
      expect(await inApp('querySelector(".viewport").clientHeight')).toBeGreaterThan(200);
      await click("[data-camera=fit]");
      const ink = '.getContext("2d").getImageData(0, 0, 300, 200).data.some(Boolean)';
      await expect.poll(() => inApp(`querySelector("canvas[data-slot]")?${ink}`)).toBe(true);
      await click(".search-tools > :nth-child(2)");
      await expect.poll(() => inApp('querySelector(".paper")?.textContent')).toContain("6,728");
    }));
}
