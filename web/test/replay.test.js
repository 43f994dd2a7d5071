// A game is the same in the browser and on the desktop.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  clickButton,
  getStatus,
  MODE_NAMES,
  newPage,
  pressKeys,
  repeatUntil,
  root,
  runCli,
  setUp,
  site,
  waitForAnnouncement,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

const readFixture = (mode) => readFileSync(`${root}tests/fixtures/${mode}.orchard`, "utf8");

function dropFile(page, text) {
  return page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], "game.orchard"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);
}

// The page shows a replay only once it has played it through to the checksum that it carries.
test("the recorded game of each mode verifies when it is dropped on the page", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await waitForStatus(page, { screen: "menu" });
  for (const mode of Object.keys(MODE_NAMES)) {
    await dropFile(page, readFixture(mode));
    await waitForStatus(page, { screen: "replay", mode });
  }
  await dropFile(page, readFixture("suika").slice(0, -20));
  await waitForAnnouncement(page, "That replay is cut off");
});

/** A saved game of Suika that is a few drops from its end, which would take minutes to play here. */
function createNearlyLostSuikaSave() {
  const directory = mkdtempSync(join(tmpdir(), "orchard-"));
  const lines = (drops) =>
    Array.from({ length: drops }, (_, index) => `drop ${(index * 173) % 448}\nwait 60\n`).join("");
  const lost = runCli(["sim", "suika", "--seed", "1"], lines(400)).findIndex((state) => state.status === "lost");
  runCli(["sim", "suika", "--seed", "1", "--record", join(directory, "jar")], lines(Math.floor(lost / 2) - 1));
  const recording = readFileSync(join(directory, "jar"), "utf8").split("=")[1];
  rmSync(directory, { recursive: true });
  return JSON.stringify({ version: 1, score: 0, session: { id: 1, seed_chosen: true, slowest: 100 }, recording });
}

const FIRST_INPUTS = {
  snake: ["?mode=snake&seed=1&size=48", "ArrowDown"],
  dino: ["?mode=dino&seed=1", "ArrowRight"],
  worm: ["?mode=worm&seed=1", "ArrowUp"],
  breakout: ["?mode=breakout&seed=1", "Space"],
};

/** Stops the page's frames soon after the press, so that a real-time game cannot end before a slow navigation. */
async function pressKeyAndStopFrames(page, key) {
  await page.evaluate(() => {
    const stopFrames = async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      window.requestAnimationFrame = () => 0;
    };
    window.framesStopped = new Promise((resolve) => addEventListener("keydown", resolve, true)).then(stopFrames);
  });
  await page.keyboard.press(key);
  await page.evaluate(() => window.framesStopped);
}

for (const [mode, name] of Object.entries(MODE_NAMES)) {
  test(`${name}: a closed game continues, and its link plays in another profile and verifies on the desktop`, async () => {
    const first = await newPage();
    if (mode === "suika") {
      await first.goto(`${site.url}manifest.webmanifest`);
      await first.evaluate(
        (saved) => localStorage.setItem("orchard-arcade/game-suika.json", saved),
        createNearlyLostSuikaSave(),
      );
    } else {
      const [query, key] = FIRST_INPUTS[mode];
      await first.goto(site.url + query);
      await waitForStatus(first, { screen: "game" });
      await pressKeyAndStopFrames(first, key);
    }
    await first.goto(site.url);
    await clickButton(first, "Saved games");
    await clickButton(first, `Continue: ${name}`);
    await waitForStatus(first, { screen: "pause", mode, status: "playing" });
    await pressKeys(first, "Enter");
    await repeatUntil(
      first,
      ({ screen }) => screen === "result",
      async (round) => {
        // A paddle that stands still can return a ball that flies straight up for level after level.
        const side = round % 16 < 8 ? "ArrowLeft" : "ArrowRight";
        await first.keyboard.down(side);
        await pressKeys(first, mode === "suika" ? "ArrowDown" : "ArrowUp");
        await first.keyboard.up(side);
      },
    );
    await waitForResult(first);
    const { score } = await getStatus(first);
    await clickButton(first, "Share");
    await clickButton(first, "Copy a replay link");
    await waitForAnnouncement(first, "Copied");
    const link = await first.evaluate(() => navigator.clipboard.readText());
    await first.close();

    const [end] = runCli(["replay", link, "--verify"]);
    assert.deepEqual([end.mode, end.status, `${end.score}`], [mode, "lost", score]);
    const second = await newPage();
    await second.goto(link);
    await waitForStatus(second, { screen: "replay", mode });
    await repeatUntil(
      second,
      (state) => state.status === "lost",
      () => clickButton(second, "Forward five seconds"),
    );
    await waitForStatus(second, { score });
  });
}

test("a challenge link, a daily result and a replay file can be shared", async () => {
  const page = await newPage();
  // On this date, Snake's daily challenge has an apple below the start.
  await page.clock.setSystemTime("2027-04-22T12:00:00");
  const copy = async (label) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await clickButton(page, label);
    await repeatUntil(
      page,
      () => page.copied,
      async () => {
        page.copied = await page.evaluate(() => navigator.clipboard.readText());
      },
    );
    const { copied } = page;
    page.copied = "";
    return copied;
  };
  await page.goto(site.url);
  await clickButton(page, "Snake: Daily challenge");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForResult(page);
  await clickButton(page, "Share");
  assert.match(
    await copy("Copy today’s result"),
    /^Orchard Arcade · Snake · daily \d{4}-\d\d-\d\d: \d+ \(1-day streak\)/,
  );
  const [file] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Save the replay")]);
  const [{ score }] = runCli(["replay", await file.path(), "--verify"]);

  await page.goto(await copy("Copy a challenge link"));
  assert.match(page.url(), new RegExp(`mode=snake&seed=\\d+.*&size=18&.*&beat=${score}$`));
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForStatus(page, { screen: "result", score });
});

test("a brick that no ball can reach falls in live play, and the game's link verifies", async () => {
  const page = await newPage();
  await page.goto(site.url);
  await clickButton(page, "Breakout: Options");
  await clickButton(page, "Practice");
  await dropFile(page, readFileSync(`${root}tests/fixtures/inputs/walled-brick.txt`, "utf8"));
  await waitForStatus(page, { screen: "game", mode: "breakout" });
  await pressKeys(page, "Space");
  await waitForStatus(page, { screen: "result", status: "won" });
  await waitForResult(page);
  await clickButton(page, "Share");
  await clickButton(page, "Copy a replay link");
  await waitForAnnouncement(page, "Copied");
  const [end] = runCli(["replay", await page.evaluate(() => navigator.clipboard.readText()), "--verify"]);
  assert.equal(end.status, "won");
});

test("every replay of format 1 verifies", async () => {
  const page = await newPage();
  await page.goto(site.url);
  for (const name of Object.keys(JSON.parse(readFileSync(`${root}tests/fixtures/format-1/expected.json`, "utf8")))) {
    await waitForStatus(page, { screen: "menu" });
    await dropFile(page, readFixture(`format-1/${name}`));
    await waitForStatus(page, { screen: "replay", mode: name.split("-")[0] });
    await pressKeys(page, "Escape");
  }
});

test("the page generates the same daily puzzles as the command line", async () => {
  const page = await newPage();
  for (const date of ["2027-01-06", "2027-01-10"]) {
    const [{ height, width, food, par }] = runCli(["sim", "dino", "--daily", date]);
    await page.goto(`${site.url}?mode=dino&daily=${date}`);
    await waitForAnnouncement(page, `par ${par}`);
    await pressKeys(page, "KeyB");
    await waitForAnnouncement(page, `Rows: ${height}. Columns: ${width}.`);
    const rows = (await page.locator("#status").textContent()).matchAll(/Row \d+: ([^.]+)/g);
    const apples = Array.from(rows).flatMap(([, cells], y) =>
      cells.split(", ").flatMap((cell, x) => (cell === "apple" ? [[x, y]] : [])),
    );
    assert.deepEqual(apples, food);
  }
});
