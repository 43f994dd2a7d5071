// The browser's Back, the keyboard focus, and screen readers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickButton,
  getStatus,
  newPage,
  pressKeys,
  root,
  setUp,
  site,
  waitForAnnouncement,
  waitForFrames,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

async function goBack(page, screen) {
  await page.evaluate(() => history.back());
  await waitForStatus(page, { screen });
}

/** Presses a button as a screen reader does: the element gets the focus, and then a click. */
async function pressAsScreenReader(page, name) {
  await page
    .getByRole("button", { name })
    .first()
    .evaluate((button) => {
      button.focus();
      button.click();
    });
  await waitForFrames(page, 5);
}

test("Back closes one screen, pauses a game, and leaves the page only from the menu", async () => {
  const page = await newPage();
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.goto(site.url);
  await clickButton(page, "Settings");
  await clickButton(page, "Keys");
  await goBack(page, "settings");
  await goBack(page, "menu");

  await clickButton(page, "Suika: Options");
  await clickButton(page, "Play");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "Space");
  await goBack(page, "pause");
  await page.reload();
  await waitForStatus(page, { screen: "pause" });
  await goBack(page, "menu");
  await page.waitForFunction(() => history.state.depth === 0);
  await page.evaluate(() => history.back());
  await page.waitForURL("**/manifest.webmanifest");
});

test("a link opens again when it is already in the address", async () => {
  const page = await newPage();
  const code = readFileSync(`${root}tests/fixtures/dino.orchard`, "utf8").trim();
  await page.goto(`${site.url}#replay=${code}`);
  await waitForStatus(page, { screen: "replay", status: "won" });
  await page.evaluate(() => Object.assign(document.createElement("a"), { href: location.href }).click());
  await waitForStatus(page, { screen: "replay", status: "playing" });
  await goBack(page, "menu");
  await page.waitForURL(site.url);
});

test("Tab moves through the buttons, and the game's keys work wherever the focus is", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await waitForStatus(page, { screen: "menu" });
  await pressKeys(page, "Tab", "Tab", "Tab");
  await waitForAnnouncement(page, "Settings");
  await pressKeys(page, "Enter");
  await waitForStatus(page, { screen: "settings" });
  await page.getByRole("button", { name: "Music: 60%" }).focus();
  await waitForAnnouncement(page, "Music: 60%");
  await pressKeys(page, "ArrowRight");
  await waitForAnnouncement(page, "Music: 70%");
  await page.evaluate(() => document.activeElement.blur());
  await pressKeys(page, "Escape");
  await waitForStatus(page, { screen: "menu" });
});

test("a screen reader plays Dino with the on-screen buttons, and hears each move", async () => {
  const page = await newPage();
  await page.goto(site.url);
  for (const name of ["Settings", "On-screen pad", "Back", "Dino: Levels", "Level 1,"]) {
    await pressAsScreenReader(page, name);
  }
  await waitForAnnouncement(page, "Row 1, column 2: you. Up: edge. Right: grass.");
  await page.evaluate(() => {
    window.spokenTexts = [];
    new MutationObserver((records) => {
      window.spokenTexts.push(
        ...records.flatMap(({ addedNodes }) => Array.from(addedNodes, (node) => node.textContent)),
      );
    }).observe(document.getElementById("status"), { childList: true });
  });
  await pressAsScreenReader(page, "Right");
  assert.deepEqual(await page.evaluate(() => window.spokenTexts), [
    "Row 1, column 3: you. Up: edge. Right: apple. Down: grass. Left: grass. ",
    "1. First Steps  ·  Moves 1 · par 7. ",
  ]);
  await pressAsScreenReader(page, "Undo");
  await pressAsScreenReader(page, "Hint");
  await waitForAnnouncement(page, "Hint: go right");
  await pressAsScreenReader(page, "Pause");
  await waitForAnnouncement(page, "Row 1: home, you, grass, apple.");
  for (const name of ["Resume", "Right", "Right", "Down", "Left", "Up", "Left", "Left"]) {
    await pressAsScreenReader(page, name);
  }
  await waitForResult(page);
  await waitForAnnouncement(page, "3 of 3 stars");
});

test("the idle demo leaves a screen reader the menu", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await waitForStatus(page, { screen: "menu" });
  const menuText = await page.locator("#status").textContent();
  await waitForStatus(page, { screen: "demo" });
  assert.equal(await page.locator("#status").textContent(), menuText);
  await pressAsScreenReader(page, "Worm: Options");
  assert.equal((await getStatus(page)).screen, "options");
});

test("Tab reaches a game's buttons, and a press wakes a paused game", async () => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=dino&stage=1`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "Tab", "Enter");
  await waitForStatus(page, { screen: "pause" });
  // The game now runs no frame until an event wakes it.
  await page.waitForTimeout(2500);
  await pressAsScreenReader(page, "Settings");
  assert.equal((await getStatus(page)).screen, "settings");
});
