import { defineConfig } from "@playwright/test";

/** These have tests that are long, or run one after another. Begun last, they would leave a core idle. */
const FIRST = /(grading|sandbox|walk|write-astar)\.spec/;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  // Many tests wait for a replay or a timer, so two would leave two cores half idle.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [{ testMatch: FIRST }, { testIgnore: FIRST }],
  use: {
    // An action that cannot be done then says why. At the test's own limit it may not.
    actionTimeout: 60_000,
    locale: "en-US",
    // It would copy the whole site into each test's cache. The tests of working offline allow it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
});
