// Firefox and WebKitGTK, through their WebDriver servers.

import { spawn, spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { serve } from "./server.js";

const find = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout?.trim();

const BROWSERS = {
  Firefox: {
    driver: (port) => [
      "geckodriver",
      "--host",
      "127.0.0.1",
      "--port",
      port,
      "--websocket-port",
      "0",
    ],
    needs: ["geckodriver"],
    capabilities: {
      "moz:firefoxOptions": { binary: find("firefox-esr") || find("firefox"), args: ["-headless"] },
    },
  },
  WebKitGTK: {
    driver: (port) => [
      "xvfb-run",
      "--auto-servernum",
      "WebKitWebDriver",
      "--host=127.0.0.1",
      `--port=${port}`,
    ],
    needs: ["xvfb-run", "WebKitWebDriver"],
    capabilities: {},
  },
};

async function freePort() {
  const { url, close } = await serve();
  close();
  return new URL(url).port;
}

export const OTHER_BROWSERS = Object.keys(BROWSERS);

/** Gives `use` a server of the site, and the means to drive that browser. */
export async function inBrowser(name, use) {
  const { driver, needs, capabilities } = BROWSERS[name];
  test.skip(!process.env.CI && !needs.every(find), `needs ${needs.join(" and ")}`);
  const [site, port] = [await serve(), await freePort()];
  const [program, ...words] = driver(port);
  const child = spawn(program, words, { stdio: "ignore", detached: true });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  try {
    await expect(() => send("status", undefined, "GET")).toPass();
    const { sessionId } = await send("session", { capabilities: { alwaysMatch: capabilities } });
    const session = `session/${sessionId}`;
    const inApp = (code) =>
      send(`${session}/execute/sync`, {
        script: `return document.querySelector("jiugong-puzzle").shadowRoot?.${code}`,
        args: [],
      });
    const click = async (selector) => {
      const finding = () => inApp(`querySelector("${selector}")`);
      await expect.poll(finding).toBeTruthy();
      await send(`${session}/element/${Object.values(await finding())[0]}/click`, {});
    };

    const visit = (path) => send(`${session}/url`, { url: site.url + path });
    const evaluate = (script, ...args) => send(`${session}/execute/sync`, { script, args });
    await use({ site, visit, evaluate, inApp, click });
    await send(session, undefined, "DELETE");
  } finally {
    process.kill(-child.pid);
    site.close();
  }
}
