// The site in Firefox and WebKit, each in a window on a virtual display, with WebDriver key events.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { root, serveSite, site, skipDrawCalls } from "./support.js";

serveSite();

const findProgram = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** Each resolves to the operations that the tests need. Playwright drives only its own builds of these. */
const LAUNCHERS = {
  async Firefox(env) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram(process.env.FIREFOX ?? "firefox-esr"),
      headless: false,
      env,
      extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true },
    });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script) => page.evaluate(script),
      pressKey: (key) => page.keyboard.press(key),
      takeScreenshot: async () => Buffer.from(await page.screenshot()),
      close: () => browser.close(),
    };
  },
  async WebKit(env) {
    const port = await findFreePort();
    const service = new DriverService(findProgram("WebKitWebDriver"), {
      port,
      args: [`--port=${port}`],
      env,
      loopback: true,
    });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    const keys = { Escape: Key.ESCAPE, Space: Key.SPACE, ArrowDown: Key.ARROW_DOWN };
    return {
      open: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (script) => driver.executeScript(`return ${script}`),
      pressKey: (key) => driver.actions().sendKeys(keys[key]).perform(),
      takeScreenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(() => service.kill()),
    };
  },
};

async function waitUntil(description, condition) {
  for (let attempt = 0; !(await condition()); attempt++) {
    assert.ok(attempt < 1200, `timed out waiting for ${description}`);
    await setTimeout(50);
  }
}

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  describe(name, () => {
    let display;
    let browser;
    before(async () => {
      display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x600x24"]);
      const [number] = await once(display.stdout, "data");
      const env = { ...process.env, DISPLAY: `:${number}`.trim(), WAYLAND_DISPLAY: "", LANGUAGE: "en" };
      browser = await launch(env);
    });
    after(async () => {
      await browser?.close();
      display.kill();
    });

    const waitForStatus = (selector) =>
      waitUntil(selector, () => browser.evaluate(`document.querySelector('#status${selector}') !== null`));
    const enableDrawSkipping = () => browser.evaluate(`(${skipDrawCalls})()`);

    test("a game is rendered and played, and a saved game and a score survive a reload", async () => {
      await browser.open(`${site.url}?mode=snake&seed=7&size=8`);
      await waitForStatus('[data-screen="game"]');
      await waitUntil("a rendered frame", async () => {
        const { data } = PNG.sync.read(await browser.takeScreenshot());
        return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 500;
      });
      await browser.pressKey("ArrowDown");
      await waitForStatus('[data-screen="result"][data-score="2"]');

      await browser.open(`${site.url}?mode=suika&seed=1`);
      await waitForStatus('[data-screen="game"][data-mode="suika"]');
      await enableDrawSkipping();
      await waitUntil("a merge", async () => {
        await browser.pressKey("Space");
        return browser.evaluate("document.getElementById('status').dataset.score > 0");
      });
      await browser.reload();
      await waitForStatus('[data-screen="pause"][data-mode="suika"]:not([data-score="0"])');
      const save = JSON.parse(await browser.evaluate("localStorage.getItem('orchard-arcade/save.json')"));
      assert.equal(save.scores["snake size=8"][0].score, 2);
      await browser.evaluate("history.back()");
      await waitForStatus('[data-screen="menu"]');
    });

    test("every recorded game verifies", async () => {
      await enableDrawSkipping();
      const paths = globSync(`${root}tests/fixtures/{,format-1/}*.orchard`);
      assert.ok(paths.length > 20);
      for (const path of paths) {
        await browser.evaluate(`void (location.hash = "replay=${readFileSync(path, "utf8").trim()}")`);
        await waitForStatus('[data-screen="replay"]');
        await browser.pressKey("Escape");
        await waitForStatus('[data-screen="menu"]');
        await waitUntil("the history to rewind", () => browser.evaluate("history.state.depth === 0"));
      }
    });
  });
}
