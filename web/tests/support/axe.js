import { readFileSync } from "node:fs";

const SCRIPT = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** What axe finds wrong with the page as it is now. */
export async function violations(page, rules = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(SCRIPT);
  return page.evaluate(async (rules) => {
    // Describing every element that passes would take longer than the checks do.
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
  }, rules);
}
