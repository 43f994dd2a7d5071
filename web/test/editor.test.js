// The level editor on a phone, by touch alone, and the links that it makes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  clickButton,
  MODE_NAMES,
  newPage,
  PHONE,
  pressKeys,
  runCli,
  setUp,
  site,
  swipe,
  tapButton,
  waitForAnnouncement,
  waitForFrames,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

const LEVEL_NAME = "<b>똠방 Žižkov</b>";

for (const mode of ["snake", "dino", "worm", "breakout"]) {
  test(`${mode}: a level is drawn by touch, survives a reload, and opens from its link elsewhere`, async () => {
    const page = await newPage(PHONE);
    const tapButtons = async (...labels) => {
      for (const label of labels) await tapButton(page, label);
    };
    await page.goto(site.url);
    await tapButtons(`${MODE_NAMES[mode]}: Options`, "My levels", "New level");
    await waitForStatus(page, { screen: "editor" });
    await page.waitForTimeout(600);
    const board = await page.getByRole("button", { name: "Board, row" }).boundingBox();
    await swipe(page, [board.x + 0.4 * board.width, board.y + 0.4 * board.height], [0.2 * board.width, 0]);
    await tapButtons("Details", "Name");
    await page.getByRole("textbox", { name: "Name" }).fill(LEVEL_NAME);
    await page.getByRole("button", { name: "OK", exact: true }).tap();
    await page.getByRole("button", { name: `Name: ${LEVEL_NAME}` }).waitFor({ state: "attached" });

    await page.reload();
    await tapButtons(`${MODE_NAMES[mode]}: Options`, "My levels", "Drafts", "Edit: off", LEVEL_NAME, /^Play$/);
    await waitForStatus(page, { screen: "game", mode });
    await tapButtons("Edit", "Share", /^Copy the level/);
    await waitForAnnouncement(page, "Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const [report] = runCli(["check", mode, link]);
    const [state] = runCli(["sim", mode, "--level", link]);
    assert.deepEqual([report.name, report.warnings], [LEVEL_NAME, []]);
    assert.ok((state.bricks ?? state.walls).length > (mode === "snake" ? 57 : 1));

    await page.close();
    const friend = await newPage();
    await friend.goto(link);
    await waitForStatus(friend, { screen: "game", mode });
    await clickButton(friend, "Edit a copy");
    await waitForAnnouncement(friend, "똠방 Žižkov");
    assert.equal(await friend.locator("b").count(), 0);
  });
}

test("a seed is typed or pasted, and Escape cancels the dialog", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await clickButton(page, "Worm: Options");
  await clickButton(page, "Paste");
  await page.getByRole("textbox").press("Escape");
  await waitForStatus(page, { screen: "options" });
  await clickButton(page, "Paste");
  await page.getByRole("textbox").pressSequentially("123\n");
  await waitForStatus(page, { screen: "game", mode: "worm" });
  await pressKeys(page, "Escape");
  await page.evaluate(() => navigator.clipboard.writeText("orchard?mode=dino&seed=4"));
  await page.keyboard.press("Control+V");
  await waitForStatus(page, { screen: "game", mode: "dino" });
});

test("a result is downloaded as a picture of the frame", async () => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=snake&size=6&seed=1`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForResult(page);
  await clickButton(page, "Share");
  await waitForFrames(page);
  await page.evaluate(() => Object.assign(window, { isDrawing: true }) && 0);
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Save a picture")]);
  const { data, width } = PNG.sync.read(readFileSync(await download.path()));
  assert.deepEqual([download.suggestedFilename(), width], ["snake-2.png", 844]);
  assert.ok(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 500);
});
