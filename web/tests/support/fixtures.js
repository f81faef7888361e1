import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const NILSSON = "start=283164705&goal=123804765";
export const EXAMPLE = "start=283164705&preset=nilsson&heuristic=misplaced&view=search";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The parts of a page, a frame or an element, by the names that screen readers give them. */
export function parts(scope) {
  const named = (role) => (name) => scope.getByRole(role, { name, exact: true });
  const board = named("group")("Board");
  return {
    board,
    button: named("button"),
    field: named("textbox"),
    menu: named("combobox"),
    slider: named("slider"),
    tab: named("tab"),
    table: named("table"),
    tile: (number) => named("button")(`Tile ${number}`),
    settings: scope.getByRole("button", { name: /^(Puzzle and method|题目与方法)/ }),
    status: scope.getByRole("status"),
    /** Opens an Export menu, and gives one of its items. In a report, `part` says which menu. */
    async exportItem(name, part) {
      const menu = part
        ? scope.getByLabel(`Export: ${part}`, { exact: true })
        : scope.locator(".export summary");
      await menu.click();
      return menu.locator("..").getByRole("button", { name, exact: true });
    },
    expectBoard: (cells) => expect(board).toHaveAttribute("data-board", cells),
  };
}

/** The bytes of the file that a button downloads. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

/** A list that grows by each error that the page throws or logs, but for those expected. */
export function noteErrors(page, expected) {
  const errors = [];
  const note = (text) => expected?.test(text) || errors.push(text);
  page.on("pageerror", (error) => note(String(error)));
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  return errors;
}

export const test = base.extend({
  /** Starts servers, and stops them after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern
  host: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      servers.push(await serve(options));
      return servers.at(-1);
    });
    for (const server of servers) server.close();
  },

  site: async ({ host }, use) => use(await host()),

  /** Errors that the test brings about on purpose. */
  expectedErrors: [null, { option: true }],

  page: async ({ page, expectedErrors }, use) => {
    const errors = noteErrors(page, expectedErrors);
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens the site at a fragment. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "") => {
      await page.goto(`${site.url}#${fragment}`);
      await page.locator(".app").first().waitFor();
      return parts(page);
    });
  },
});
