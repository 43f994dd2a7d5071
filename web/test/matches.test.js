// Matches on keys, gamepads and a phone, and a race from a link.

import assert from "node:assert/strict";
import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  clickButton,
  newPage,
  PHONE,
  pressKeys,
  repeatUntil,
  runCli,
  setUp,
  site,
  tapButton,
  waitForAnnouncement,
  waitForFrames,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

function installGamepads() {
  const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const createGamepad = (index) => ({
    id: "Pad",
    index,
    connected: true,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons: buttons(),
  });
  window.gamepads = [0, 1].map(createGamepad);
  navigator.getGamepads = () => window.gamepads;
}

async function pressGamepadButton(page, gamepadIndex, buttonIndex) {
  for (const value of [1, 0]) {
    await page.evaluate(
      ([pad, button, value]) => Object.assign(window.gamepads[pad].buttons[button], { pressed: value > 0, value }),
      [gamepadIndex, buttonIndex, value],
    );
    await waitForFrames(page);
  }
}

test("four players join on keys and gamepads, rejoin after a reload, and finish the match", async () => {
  const page = await newPage();
  await page.addInitScript(installGamepads);
  await page.goto(site.url);
  await clickButton(page, "Snake: Options");
  await clickButton(page, "Match");
  await waitForStatus(page, { screen: "lobby" });
  await pressKeys(page, "w", "ArrowUp");
  for (const index of [0, 1]) await pressGamepadButton(page, index, 0);
  await page.getByRole("button", { name: "Gamepad: Pink" }).waitFor({ state: "attached" });
  // Purple turns toward the nearest hedge.
  await pressKeys(page, "Enter", "a");
  await waitForAnnouncement(page, "Purple is out");

  await page.reload();
  for (const [index, name] of ["Blue", "Pink"].entries()) {
    await waitForAnnouncement(page, `${name} has no gamepad`);
    await pressGamepadButton(page, index, 0);
  }
  await pressGamepadButton(page, 0, 0);
  // Pink circles on the D-pad, which outlasts the snakes that nobody steers.
  await repeatUntil(
    page,
    ({ screen }) => screen === "result",
    (round) => pressGamepadButton(page, 1, [12, 15, 13, 14][round % 4]),
  );
  await waitForAnnouncement(page, "Matches won:");
});

test("two fingers play a Suika attack match on a phone, and a rematch is one tap", async () => {
  const page = await newPage(PHONE);
  await page.goto(site.url);
  for (const label of [
    "Suika: Options",
    "Jar: Normal",
    "Jar: Large",
    "Match",
    "Join",
    "Join",
    "Attack: Off",
    "Start",
  ]) {
    await tapButton(page, label);
  }
  await waitForStatus(page, { screen: "game" });
  await repeatUntil(
    page,
    ({ screen }) => screen === "result",
    async (round) => {
      await page.touchscreen.tap(230 + ((53 * round) % 130), 400);
      await waitForFrames(page, 10);
    },
  );
  await waitForResult(page);
  await waitForAnnouncement(page, "wins!");
  await tapButton(page, "Rematch");
  await waitForStatus(page, { screen: "game" });
});

test("a replay link starts a race, whose result is sent back as a replay", async () => {
  const page = await newPage();
  using directory = mkdtempDisposableSync(join(tmpdir(), "orchard-"));
  const path = join(directory.path, "bot.orchard");
  runCli(["bot", "snake", "--seed", "1", "--set", "size=6", "--record", path]);
  await page.goto(`${site.url}#${readFileSync(path, "utf8").replace("orchard-", "")}`);
  await clickButton(page, "Race");
  await waitForAnnouncement(page, "Tied");
  await pressKeys(page, "ArrowUp");
  await waitForResult(page);
  await waitForAnnouncement(page, "The ghost wins");
  await clickButton(page, "Send back");
  await waitForAnnouncement(page, "Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(runCli(["replay", link, "--verify"])[0].status, "lost");
});
