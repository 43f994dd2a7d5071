// Phones, tablets, gamepads, and a renderer that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickButton,
  newPage,
  PHONE,
  pressKeys,
  setUp,
  site,
  swipe,
  tapButton,
  waitForFrames,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

/** Replaces the APIs that need hardware with ones that log their calls to `window.calls`. */
function mockPhoneApis() {
  window.calls = [];
  const log = (...call) => window.calls.push(call.join(" "));
  navigator.vibrate = (milliseconds) => log("vibrate", milliseconds);
  navigator.share = async ({ text }) => log("share", text);
  navigator.wakeLock.request = async () => log("lock") && { release: () => log("release") };
}

test("a phone stays awake in a game, vibrates, and shares with the owner's address", async () => {
  const page = await newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(mockPhoneApis);
  const body = readFileSync(`${site.directory}/index.html`, "utf8").replace(
    'name="orchard-site" content=""',
    'name="orchard-site" content="https://example.com/play/"',
  );
  await page.route(/\?mode=/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.url}?mode=snake&seed=7&size=8`);
  await waitForStatus(page, { screen: "game" });
  await swipe(page, [195, 420], [0, 40]);
  await waitForResult(page);
  await tapButton(page, "Share");
  await tapButton(page, "Share a challenge link");
  await page.waitForFunction(() => window.calls.length === 5);
  const calls = await page.evaluate(() => window.calls);
  assert.deepEqual(calls.slice(0, 4).sort(), ["lock", "release", "vibrate 180", "vibrate 25"]);
  assert.match(calls[4], /^share https:\/\/example\.com\/play\/\?mode=snake&seed=7&/);
});

for (const [width, height, deviceScaleFactor] of [
  [320, 568, 1],
  [820, 1180, 2],
  [360, 640, 4],
]) {
  test(`${width}×${height} at ratio ${deviceScaleFactor}: a game continues through a rotation`, async () => {
    const page = await newPage({ ...PHONE, viewport: { width, height }, deviceScaleFactor });
    await page.goto(`${site.url}?mode=dino&stage=1`);
    await waitForStatus(page, { screen: "game" });
    await swipe(page, [width / 2, height / 2], [40, 0]);
    await page.setViewportSize({ width: height, height: width });
    await waitForFrames(page, 5);
    for (const button of await page.getByRole("button").all()) {
      const box = await button.boundingBox();
      assert.ok(box.x + box.width <= height && box.y + box.height <= width, await button.textContent());
    }
    await tapButton(page, "Undo");
    await swipe(page, [height / 2, width / 2], [-40, 0]);
    await waitForStatus(page, { screen: "result", status: "won" });
  });
}

test("a gamepad with an axis d-pad plays, resumes the audio and rumbles", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.calls = [];
    window.gamepad = {
      id: "Generic",
      index: 0,
      connected: true,
      mapping: "",
      axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7],
      buttons: [{ pressed: false, value: 0 }],
      vibrationActuator: { playEffect: async (type) => window.calls.push(type) },
    };
    navigator.getGamepads = () => [window.gamepad];
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    AudioContext.prototype.resume = async () => window.calls.push("resume");
  });
  await page.goto(`${site.url}?mode=snake&seed=7&size=8`);
  await waitForStatus(page, { screen: "game" });
  await waitForFrames(page);
  await page.evaluate(() => {
    window.calls = [];
    window.gamepad.axes[9] = 1 / 7;
  });
  await waitForStatus(page, { screen: "result", score: 2 });
  assert.deepEqual(await page.evaluate(() => window.calls.sort()), ["dual-rumble", "dual-rumble", "resume"]);
});

for (const [failure, createTexture] of [
  ["a failed allocation", "() => null"],
  ["an exception", "() => { throw new Error('renderer failure'); }"],
]) {
  test(`${failure} in the renderer shows the error page, with the game saved`, async () => {
    const page = await newPage({}, { allowsErrors: true });
    await page.goto(site.url);
    await clickButton(page, "Suika. Play");
    await waitForStatus(page, { screen: "game" });
    await pressKeys(page, "Space");
    await page.evaluate(`WebGL2RenderingContext.prototype.createTexture = ${createTexture}; 0`);
    await page.setViewportSize({ width: 800, height: 400 });
    await page.getByText("Your progress is saved").waitFor();
    await page.locator("#retry").click();
    await waitForStatus(page, { screen: "pause", mode: "suika" });
  });
}
