// Loading, errors, storage and updates.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  clickButton,
  getButtonCenter,
  launchBrowser,
  newPage,
  PHONE,
  pressKeys,
  root,
  setUp,
  site,
  skipDrawCalls,
  tapButton,
  waitForAnnouncement,
  waitForRendering,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

test("the loading screen is displayed first, and its progress bar follows the download", async () => {
  const page = await newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: 1_250_000,
    uploadThroughput: -1,
  });
  await page.goto(site.url);
  await page.waitForFunction(() => {
    const progress = document.querySelector("progress");
    return progress.checkVisibility() && Math.abs(progress.value - 0.5) < 0.4;
  });
  await waitForStatus(page, { screen: "menu" });
  assert.ok(await page.locator("#loading").isHidden());
});

test("a failed download and missing WebGL2 each display an error message", async () => {
  const page = await newPage();
  await page.route("**/*.wasm.xz", (route) => route.fulfill({ status: 503 }));
  await page.goto(site.url);
  await page.getByText("could not be downloaded").waitFor();

  const korean = await newPage({ locale: "ko-KR" });
  await korean.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await korean.goto(site.url);
  await korean.getByText("WebGL2가 필요한데").waitFor();
});

test("the language and reduced motion default to the browser's settings", async () => {
  const page = await newPage({ locale: "ko-KR", reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.getByRole("button", { name: "설정" }).dispatchEvent("click");
  await page.getByRole("button", { name: "움직임 줄이기: 켜짐" }).waitFor();
  await page.getByRole("button", { name: "언어: 다음" }).dispatchEvent("click");
  await waitForAnnouncement(page, "Settings");
});

test("an invalid link displays its error as text", async () => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=<b>chess</b>`);
  await waitForAnnouncement(page, "There is no game called “<b>chess</b>”");
  await waitForStatus(page, { screen: "menu" });
});

test("the canvas renders at the device pixel ratio, and the UI stays in the safe area", async () => {
  const browser = await launchBrowser(["--force-device-scale-factor=3"]);
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, locale: "en" });
    page.setDefaultTimeout(60_000);
    await page.addInitScript(skipDrawCalls);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await page.goto(`${site.url}?mode=dino`);
    await page.waitForFunction(() => document.querySelector("canvas").width === 1170);
    await page.waitForFunction(() => {
      const boxes = Array.from(document.querySelectorAll("#buttons button"), (button) =>
        button.getBoundingClientRect(),
      );
      return (
        boxes.length > 1 && boxes.every(({ top, bottom, right }) => top >= 47 && bottom <= 844 - 34 && right <= 390)
      );
    });
  } finally {
    await browser.close();
  }
});

test("denied storage is reported, and the game continues", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto(`${site.url}?mode=snake`);
  await waitForAnnouncement(page, "Storage is full or blocked");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForStatus(page, { screen: "result", status: "lost" });
});

test("two tabs keep each other's scores", async () => {
  const first = await newPage();
  const tabs = [first, await first.context().newPage()];
  for (const tab of tabs) {
    await tab.goto(`${site.url}?mode=snake&size=6`);
    await waitForStatus(tab, { screen: "game" });
  }
  for (const tab of tabs) {
    await pressKeys(tab, "ArrowDown");
    await waitForResult(tab);
  }
  const save = JSON.parse(await first.evaluate(() => localStorage.getItem("orchard-arcade/save.json")));
  assert.equal(save.scores["snake size=6"].length, 2);
});

test("a new release replaces the old one atomically, without interrupting a running game", async (context) => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=dino`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const manifest = await page.evaluate(async () => (await fetch("manifest.webmanifest")).json());
  assert.deepEqual(
    manifest.icons.map(({ sizes }) => sizes),
    ["192x192", "512x512"],
  );

  const next = mkdtempSync(join(tmpdir(), "orchard-"));
  context.after(() => rmSync(next, { recursive: true }));
  cpSync(site.directory, next, { recursive: true });
  const old = readdirSync(next).find((name) => name.startsWith("release-"));
  renameSync(join(next, old), join(next, "release-next"));
  for (const name of ["index.html", "offline.js", "manifest.webmanifest"]) {
    writeFileSync(join(next, name), readFileSync(join(next, name), "utf8").replaceAll(old, "release-next"));
  }
  site.directory = next;
  await page.evaluate(async () => {
    window.isSameVisit = true;
    await (await navigator.serviceWorker.ready).update();
    while ((await caches.keys()).some((name) => !name.endsWith("release-next")))
      await new Promise(requestAnimationFrame);
  });
  assert.ok(await page.evaluate(() => window.isSameVisit));
  await waitForStatus(page, { screen: "game", mode: "dino" });

  site.isOffline = true;
  await page.reload();
  await waitForStatus(page, { screen: "game" });
  await waitForRendering(page);
  assert.match(await page.content(), /release-next\/main\.js/);
});

test("a lost WebGL context stops the game, and a retry continues it", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await clickButton(page, "Suika. Play");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "Space");
  await page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.getByText("Your progress is saved").waitFor();
  await page.locator("#retry").click();
  await waitForStatus(page, { screen: "pause", mode: "suika" });
});

test("the game runs in an iframe", async () => {
  const page = await newPage();
  await page.route(`${site.url}shop`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<link rel="icon" href="data:,"><h1>Shop</h1><iframe src="index.html" width="760" height="300"></iframe>',
    }),
  );
  await page.goto(`${site.url}shop`);
  const game = await (await page.locator("iframe").elementHandle()).contentFrame();
  await waitForStatus(game, { screen: "menu" });
  await page.mouse.click(...(await getButtonCenter(game, "Snake. Play")));
  await waitForStatus(game, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForStatus(game, { screen: "result", status: "lost" });
});

test("a phone opens a level file with the picker", async () => {
  const page = await newPage(PHONE);
  await page.goto(site.url);
  await tapButton(page, "Breakout: Options");
  await tapButton(page, "Levels");
  await waitForStatus(page, { screen: "levels" });
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), tapButton(page, "Open a level file")]);
  const set = readFileSync(`${root}tests/fixtures/breakout-level.txt`, "utf8").replace("Sampler", "<b>Crème</b>");
  await picker.setFiles({ name: "Set", mimeType: "text/plain", buffer: Buffer.from(set, "latin1") });
  await waitForStatus(page, { screen: "game", mode: "breakout" });
  await waitForAnnouncement(page, "<b>Crème</b> · by Orchard Arcade");
});

test("the page starts at any pixel ratio, with a small texture size limit", async () => {
  const browser = await launchBrowser([
    "--webgl_or_caps_max_texture_size_limit_4096",
    "--force-device-scale-factor=3.5",
  ]);
  try {
    for (const viewport of [PHONE.viewport, { width: 1600, height: 400 }]) {
      const page = await browser.newPage({ viewport, deviceScaleFactor: 3.5, locale: "en" });
      await page.addInitScript(skipDrawCalls);
      await page.goto(site.url);
      await clickButton(page, "Settings");
      await waitForStatus(page, { screen: "settings" });
      const canvas = page.locator("canvas");
      assert.ok((await canvas.evaluate(({ width }) => width)) <= 4096);
      assert.equal(Math.round((await canvas.boundingBox()).width), viewport.width);
      await page.close();
    }
  } finally {
    await browser.close();
  }
});

test("the loading page uses the language of the game's settings", async () => {
  const page = await newPage();
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(() =>
    localStorage.setItem("orchard-arcade/save.json", '{"version":1,"settings":{"language":"ko"}}'),
  );
  await page.route("**/*.wasm.xz", () => {});
  await page.goto(site.url);
  await page.getByText("과일을 따는 중").waitFor();
});

test("the daily challenge follows the local date", async () => {
  const dates = [];
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await newPage({ timezoneId });
    await page.goto(site.url);
    await clickButton(page, "Suika: Daily challenge");
    await waitForStatus(page, { screen: "game" });
    await pressKeys(page, "Space", "Escape");
    await clickButton(page, "Menu");
    await clickButton(page, "Saved games");
    dates.push(new Date().toLocaleDateString("sv", { timeZone: timezoneId }));
    await page.getByRole("button", { name: `Continue: Suika · Daily ${dates.at(-1)}` }).waitFor();
  }
  assert.notEqual(dates[0], dates[1]);
});

test("a denied clipboard displays the text, and does not report Copied", async () => {
  const page = await newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.goto(`${site.url}?mode=snake&seed=7&size=6`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForResult(page);
  await clickButton(page, "Share");
  await clickButton(page, "Copy a challenge link");
  const field = page.getByRole("textbox", { name: "did not allow copying" });
  await field.waitFor();
  assert.match(await field.inputValue(), /\?mode=snake&seed=7&/);
  await pressKeys(page, "Escape");
  await field.waitFor({ state: "hidden" });
  assert.doesNotMatch(await page.locator("#status").textContent(), /Copied/);
  await pressKeys(page, "Escape");
  await waitForStatus(page, { screen: "result" });
});

test("the menu opens before the games' art, and a game waits until a retry has fetched it", async () => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.route("**/atlas-*", (route) => route.abort());
  await page.goto(site.url);
  await clickButton(page, "Dino: Levels");
  await clickButton(page, "Level 1,");
  await waitForStatus(page, { screen: "loading", mode: "dino" });
  await pressKeys(page, "ArrowRight");
  await page.unroute("**/atlas-*");
  await waitForStatus(page, { screen: "game" });
  await waitForAnnouncement(page, "Moves 0");
  await waitForRendering(page);
});
