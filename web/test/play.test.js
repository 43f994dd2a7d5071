// Playing the site by keyboard and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  getStatus,
  MODE_NAMES,
  newPage,
  PHONE,
  pressKeys,
  repeatUntil,
  setUp,
  site,
  swipe,
  tapButton,
  waitForAnnouncement,
  waitForFrames,
  waitForRendering,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

const hasScored = ({ score }) => score > 0;
const isOver = ({ screen }) => screen === "result";

test("the keyboard navigates from the menu into every game and back", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await waitForStatus(page, { screen: "menu" });
  await waitForRendering(page);
  assert.deepEqual(await page.getByRole("button", { name: /\. (Play|Level 1)/ }).allTextContents(), [
    "Snake. Play",
    "Dino. Level 1. 0 of 180 stars",
    "Worm. Level 1",
    "Suika. Play",
    "Breakout. Play",
  ]);
  for (const [mode, name] of Object.entries(MODE_NAMES)) {
    await waitForAnnouncement(page, `Menu. ${name}`);
    await pressKeys(page, "Enter");
    await waitForStatus(page, { screen: "game", mode, status: "playing" });
    await waitForRendering(page);
    if (mode !== "snake" && mode !== "dino") {
      if (mode === "worm") await pressKeys(page, "ArrowRight");
      await repeatUntil(page, hasScored, () => pressKeys(page, "Space"));
      await pressKeys(page, "Escape");
      await waitForStatus(page, { screen: "pause" });
      await pressKeys(page, "KeyS", "KeyS", "KeyD", "Enter");
    } else {
      await pressKeys(page, mode === "snake" ? "ArrowUp" : "ArrowLeft");
      await waitForResult(page);
      await pressKeys(page, "Escape");
    }
    await waitForStatus(page, { screen: "menu" });
    await pressKeys(page, "KeyD");
  }
});

test("touch alone plays every game, and a score and a setting persist across an offline reload", async () => {
  const page = await newPage(PHONE);
  await page.goto(site.url);
  const center = [195, 420];
  const play = {
    snake: async () => {
      await swipe(page, center, [0, 40]);
      await waitForResult(page);
      assert.ok((await getStatus(page)).score >= 2);
    },
    dino: async () => {
      await swipe(page, center, [40, 0]);
      await tapButton(page, "Undo");
      await swipe(page, center, [-40, 0]);
      await waitForResult(page);
      await tapButton(page, "Next level");
      await waitForStatus(page, { screen: "game", status: "playing" });
    },
    worm: async () => {
      await swipe(page, center, [40, 0]);
      await waitForAnnouncement(page, "Surface to lure");
      await tapButton(page, "Surface");
      await page.getByRole("button", { name: "Dive" }).waitFor();
    },
    suika: () => repeatUntil(page, hasScored, () => swipe(page, center, [30, 0])),
    breakout: async () => {
      await swipe(page, [150, 740], [20, 0]);
      await page.touchscreen.tap(150, 740);
      await repeatUntil(page, hasScored, () => waitForFrames(page));
    },
  };
  for (const [mode, name] of Object.entries(MODE_NAMES)) {
    await waitForStatus(page, { screen: "menu" });
    await tapButton(page, new RegExp(`^${name}\\. `));
    await waitForStatus(page, { screen: "game", mode });
    await play[mode]();
    if (!isOver(await getStatus(page))) await tapButton(page, "Pause");
    await tapButton(page, "Menu");
  }
  await tapButton(page, "Settings");
  await tapButton(page, "High contrast: off");
  await page.getByRole("button", { name: "High contrast: on" }).waitFor();
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, `${getSelection()}`]), [
    0,
    0,
    1,
    "",
  ]);

  await page.evaluate(() => navigator.serviceWorker.ready);
  site.isOffline = true;
  await page.reload();
  await page.getByRole("button", { name: /Snake\. Best [2-9]/ }).waitFor();
  await tapButton(page, "Settings");
  await page.getByRole("button", { name: "High contrast: on" }).waitFor();
  await page.goto(`${site.url}?mode=worm`);
  await waitForStatus(page, { screen: "game", mode: "worm" });
});

test("only the game's keys are captured, and a hidden tab pauses", async () => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=snake&seed=7&size=128`);
  await waitForStatus(page, { screen: "game", mode: "snake", score: 1 });
  await page.evaluate(() => {
    window.preventedKeys = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.preventedKeys.push(event.code));
  });
  await pressKeys(page, "ArrowDown", "Space", "F12", "KeyQ", "F5", "Control+KeyD");
  assert.deepEqual(await page.evaluate(() => window.preventedKeys), ["ArrowDown", "Space"]);
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await waitForStatus(page, { screen: "pause", status: "playing" });
});

test("sound starts on the first gesture", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    // Chromium under test allows autoplay, so this simulates its default autoplay policy.
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.audioContext = this;
      window.isAudioAllowed ||= window.event?.type === "keydown";
      return window.isAudioAllowed ? resume.call(this) : this.suspend();
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.peakAmplitude = Math.max(window.peakAmplitude ?? 0, ...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
  await page.goto(site.url);
  await waitForStatus(page, { screen: "menu" });
  await page.waitForFunction(() => window.audioContext?.state === "suspended");
  await pressKeys(page, "ArrowRight");
  await page.waitForFunction(() => window.audioContext.state === "running" && window.peakAmplitude > 0.02);
});
