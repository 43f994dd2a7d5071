// No saved game, score or star is lost in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickButton,
  getButtonCenter,
  newPage,
  pressKeys,
  runCli,
  setUp,
  site,
  waitForAnnouncement,
  waitForFrames,
  waitForResult,
  waitForStatus,
} from "./support.js";

setUp();

const readStorage = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("orchard-arcade/", ""), text])),
  );

async function listGames(page) {
  const entries = Object.entries(await readStorage(page)).filter(([name]) => name.startsWith("game-"));
  return entries.map(([, text]) => JSON.parse(text));
}

/** Fills local storage to its last character with another program's data. */
function fillStorage(page) {
  return page.evaluate(() => {
    let text = localStorage.getItem("filler") ?? "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // The next size is half as large.
      }
    }
  });
}

async function startSuika(page) {
  await page.goto(site.url);
  await clickButton(page, "Suika. Play");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "Space");
}

async function loseSnake(page) {
  await page.goto(`${site.url}?mode=snake&size=6`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForResult(page);
}

test("a reload returns to the same game, and a link replaces no other saved game", async () => {
  const page = await newPage();
  await startSuika(page);
  await page.reload();
  await waitForStatus(page, { screen: "pause", mode: "suika" });
  const [menuGame] = await listGames(page);

  await page.goto(`${site.url}?mode=suika&seed=7&jar=small&beat=9`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "Space");
  await page.reload();
  await waitForStatus(page, { screen: "pause", mode: "suika" });
  await clickButton(page, "Menu");
  await waitForStatus(page, { screen: "menu" });
  await page.reload();
  await clickButton(page, "Saved games");
  await page.getByRole("button", { name: "Continue: Suika · Beat 9 · Jar: Small" }).waitFor();
  const games = await listGames(page);
  assert.equal(games.length, 2);
  assert.deepEqual(
    games.find(({ session }) => session.origin === "menu"),
    menuGame,
  );
});

test("a stale tab resumes with the other tab's progress", async () => {
  const stale = await newPage();
  await startSuika(stale);
  await pressKeys(stale, "Escape");
  const current = await stale.context().newPage();
  await current.goto(site.url);
  await clickButton(current, "Suika. Continue");
  await clickButton(current, "Resume");
  await waitForFrames(current, 150);
  await pressKeys(current, "Space", "Escape");
  await waitForStatus(current, { screen: "pause" });
  const games = await listGames(current);
  await current.close();
  await clickButton(stale, "Resume");
  await waitForAnnouncement(stale, "played further in another window");
  assert.deepEqual(await listGames(stale), games);
});

test("a double click on a card does nothing on the next screen", async () => {
  const page = await newPage();
  await page.goto(site.url);
  const card = await getButtonCenter(page, "Suika. Play");
  await page.mouse.click(...card);
  await waitForFrames(page, 2);
  await page.mouse.click(...card);
  await waitForFrames(page, 10);
  await pressKeys(page, "Escape");
  await waitForStatus(page, { screen: "pause" });
  assert.deepEqual(await listGames(page), []);
});

test("corrupted data is quarantined and reported, and saving continues", async () => {
  const page = await newPage();
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(() => localStorage.setItem("orchard-arcade/save.json", '{"version": 1, "sco'));
  await page.goto(`${site.url}?mode=snake&size=6`);
  await waitForAnnouncement(page, "save.json was damaged, and is now kept as save.damaged-1.json");
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowDown");
  await waitForResult(page);
  const stored = await readStorage(page);
  assert.equal(stored["save.damaged-1.json"], '{"version": 1, "sco');
  assert.equal(JSON.parse(stored["save.json"]).scores["snake size=6"].length, 1);
});

test("replays are evicted for progress, and restored when the quota allows", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("persist", "asked");
  });
  for (let game = 0; game < 4; game++) await loseSnake(page);
  assert.equal(await page.evaluate(() => sessionStorage.getItem("persist")), "asked");
  const countReplays = async () =>
    Object.keys(await readStorage(page)).filter((name) => name.startsWith("best-")).length;
  await fillStorage(page);
  await startSuika(page);
  await pressKeys(page, "Escape");
  await waitForAnnouncement(page, "some replays may not be kept");
  assert.equal((await listGames(page)).length, 1);
  assert.ok((await countReplays()) < 4);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.includes("/best-")).length === 4);
});

test("an exceeded quota is reported, and the game is written once space is free", async () => {
  const page = await newPage();
  await page.goto(`${site.url}manifest.webmanifest`);
  await fillStorage(page);
  await startSuika(page);
  await pressKeys(page, "Escape");
  await waitForAnnouncement(page, "Storage is full or blocked");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await waitForAnnouncement(page, "Storage works again");
  assert.equal((await listGames(page)).length, 1);

  await pressKeys(page, "Enter");
  await waitForFrames(page, 150);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await pressKeys(page, "Space");
  await page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.getByText("your latest progress could not be saved").waitFor();
});

test("an export moves scores, replays and games to another profile", async () => {
  const source = await newPage();
  await loseSnake(source);
  await startSuika(source);
  await pressKeys(source, "Escape");
  await clickButton(source, "Settings");
  const [file] = await Promise.all([source.waitForEvent("download"), clickButton(source, "Export saved data")]);
  const [replay] = Object.values(JSON.parse(readFileSync(await file.path(), "utf8")).replays);
  assert.equal(runCli(["replay", `#${replay.replace("orchard-", "")}`, "--verify"])[0].mode, "snake");

  const target = await newPage();
  await target.goto(site.url);
  await clickButton(target, "Settings");
  const [picker] = await Promise.all([target.waitForEvent("filechooser"), clickButton(target, "Import saved data")]);
  await picker.setFiles(await file.path());
  await waitForAnnouncement(target, "Scores in the file: 1. Saved games: 1");
  assert.deepEqual(await readStorage(target), await readStorage(source));
});

test("starting another level removes the link from the address", async () => {
  const page = await newPage();
  await page.goto(`${site.url}?mode=snake&stage=1`);
  await waitForStatus(page, { screen: "game" });
  await pressKeys(page, "ArrowUp");
  await waitForResult(page);
  await clickButton(page, "Levels");
  await clickButton(page, "2. Round Bush");
  await waitForStatus(page, { screen: "game" });
  assert.equal(page.url(), site.url);
});
