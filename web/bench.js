// Measures the site in Chromium, and prints lines of JSON. Run it through scripts/bench.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { clickButton, launchBrowser, root, swipe, waitForFrames, waitForStatus } from "./chromium.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ frames: { time: number, draws: number }[], skipsDrawing: boolean, frozenAt?: number }} Probe */

const sceneDirectory = process.argv[2];
const dist = `${root}dist`;
let servedBytes = 0;
const serveFiles = sirv(dist, { etag: true });
const server = createServer((request, response) => serveFiles(request, response));
server.on("connection", (socket) => socket.on("close", () => (servedBytes += socket.bytesWritten)));
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const browser = await launchBrowser();
/** The factor by which the processor is slowed to stand in for a phone. */
const PHONE_SLOWDOWN = 4;

/** @type {(name: string, value: unknown) => void} */
const printResult = (name, value) => console.log(JSON.stringify({ [name]: value }));

/** Runs in the page. It times frames, counts their draw calls, and can leave those out or stop the clock. */
function installProbe() {
  /** @type {Probe} */
  const probe = { frames: [], skipsDrawing: false };
  const now = performance.now.bind(performance);
  const request = requestAnimationFrame;
  let draws = 0;
  Object.assign(window, { probe });
  performance.now = () => probe.frozenAt ?? now();
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const startTime = now();
      draws = 0;
      callback(time);
      if (draws > 0) probe.frames.push({ time: now() - startTime, draws });
    });
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
    "blitFramebuffer",
  ]) {
    const draw = Reflect.get(WebGL2RenderingContext.prototype, name);
    /** @type {(this: WebGL2RenderingContext, ...values: unknown[]) => void} */
    function countDraw(...values) {
      draws += name.startsWith("draw") ? 1 : 0;
      if (!probe.skipsDrawing) draw.apply(this, values);
    }
    Reflect.set(WebGL2RenderingContext.prototype, name, countDraw);
  }
}

/** @param {import("playwright-core").BrowserContextOptions} [options] */
async function newPage(options, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, locale: "en", ...options });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return page;
}

/** @type {(page: Page, changes: Partial<Probe>) => Promise<Probe>} */
const updateProbe = (page, changes) =>
  page.evaluate((values) => Object.assign(Reflect.get(window, "probe"), values), changes);

/** @type {(work: () => Promise<unknown>) => Promise<number>} */
async function measureSeconds(work) {
  const startTime = performance.now();
  await work();
  return (performance.now() - startTime) / 1000;
}

/** Two visits in a new profile: the seconds to the loading screen and to the menu, then the bytes sent again. */
async function visitTwice() {
  const page = await newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const networkConditions = {
    offline: false,
    latency: 20,
    downloadThroughput: 1.25e6,
    uploadThroughput: 1.25e6,
  };
  await network.send("Network.emulateNetworkConditions", networkConditions);
  const menuSeconds = await measureSeconds(async () => {
    await page.goto(url, { waitUntil: "commit" });
    await waitForStatus(page, { screen: "menu" });
  });
  const firstPaintTime = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.closeAllConnections();
  await waitForFrames(page, 10);
  servedBytes = 0;
  await page.goto(url);
  await waitForStatus(page, { screen: "menu" });
  server.closeAllConnections();
  await waitForFrames(page, 10);
  const secondVisitBytes = servedBytes;
  await page.close();
  return [firstPaintTime / 1000, menuSeconds, secondVisitBytes];
}

/** The first also waits for the browser to start its graphics, which a player's has long done. */
async function measureVisits() {
  /** @type {number[][]} */
  const runs = [];
  while (runs.length < 5) runs.push(await visitTwice());
  /** @type {(figure: number) => number} */
  const median = (column) => runs.map((run) => run[column]).sort((a, b) => a - b)[2];
  printResult("visit", [median(0), median(1)]);
  printResult("again", Math.max(...runs.map((run) => run[2])));
}

/** With the clock stopped, only the input can change the picture. This runs in the page, after the game's frame. */
function installLatencyProbe() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  /** @type {() => Promise<string>} */
  const captureFrame = () =>
    new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => resolve(canvas.toDataURL()))));
  return (async () => {
    const [first, second] = [await captureFrame(), await captureFrame()];
    const after = new Promise((resolve) => {
      for (const input of ["keydown", "pointermove"]) {
        addEventListener(input, () => requestAnimationFrame(() => resolve(canvas.toDataURL())));
      }
    });
    Object.assign(window, { shown: after.then((third) => first === second && second !== third) });
  })();
}

async function measureLatency() {
  /** @type {[string, (page: Page) => Promise<unknown>][]} */
  const trials = [];
  for (const mode of ["snake", "dino", "worm"]) {
    trials.push([mode, (page) => page.keyboard.press("ArrowUp")], [mode, (page) => swipe(page, [400, 200], [0, -30])]);
  }
  for (const mode of ["suika", "breakout"]) trials.push([mode, (page) => page.mouse.move(380, 200)]);
  const page = await newPage({ hasTouch: true });
  let shown = 0;
  for (const [index, [mode, sendInput]] of trials.entries()) {
    await page.goto(`${url}?mode=${mode}&seed=1`);
    await waitForStatus(page, { screen: "game" });
    // This changes the hints to the device's own, before the picture is compared.
    await (index < 6 && index % 2 === 1 ? page.touchscreen.tap(5, 200) : page.keyboard.press("z"));
    await page.waitForTimeout(1500);
    await updateProbe(page, { frozenAt: await page.evaluate(() => performance.now() + 200) });
    await waitForFrames(page, 5);
    await page.evaluate(installLatencyProbe);
    await sendInput(page);
    shown += Number(await page.evaluate(() => Reflect.get(window, "shown")));
  }
  printResult("shown", [shown, trials.length]);
  await page.close();
}

async function measureSceneFrames(slowdown = 1) {
  /** @type {[number[], number[]]} */
  const [times, draws] = [[], []];
  for (const scene of ["snake", "suika", "breakout", "snake-match", "suika-match"]) {
    const page = await newPage({}, slowdown);
    await page.goto(`${url}#${readFileSync(join(sceneDirectory, scene), "utf8").replace("orchard-", "")}`);
    await updateProbe(page, { skipsDrawing: true });
    await waitForStatus(page, { screen: "replay", mode: scene.split("-")[0] });
    const timeline = await page.getByRole("button", { name: "Timeline" }).boundingBox();
    if (!timeline) throw new Error("there is no timeline");
    // A drag past the end of the timeline seeks to the last tick, where the replay pauses.
    await page.mouse.move(timeline.x + timeline.width / 2, timeline.y + timeline.height / 2);
    await page.mouse.down();
    await page.mouse.move(timeline.x + timeline.width, timeline.y + timeline.height / 2);
    await page.mouse.up();
    await page.getByRole("button", { name: /^Play$/ }).waitFor({ state: "attached" });
    await clickButton(page, "Back five seconds");
    await waitForFrames(page, 60);
    await clickButton(page, /^Play$/);
    await waitForFrames(page, 5);
    await updateProbe(page, { frames: [] });
    await waitForFrames(page, 280);
    const measured = (await updateProbe(page, {})).frames;
    times.push(measured.map(({ time }) => time).sort((a, b) => a - b)[Math.floor(0.99 * measured.length)]);
    draws.push(Math.max(...measured.map((frame) => frame.draws)));
    await page.close();
  }
  return { times, draws };
}

async function measureFrameTimes() {
  const { times, draws } = await measureSceneFrames();
  printResult("frames", times);
  printResult("draws", draws);
  printResult("slowed-frames", (await measureSceneFrames(PHONE_SLOWDOWN)).times);
}

/** Returns the seconds to open the replay, of the longest frame meanwhile, and of the slowest seek. */
async function measureReplay(/** @type {string} */ name, slowdown = 1) {
  const page = await newPage({}, slowdown);
  await page.goto(url);
  await updateProbe(page, { skipsDrawing: true });
  await page.waitForTimeout(5000);
  await updateProbe(page, { frames: [] });
  const fragment = readFileSync(join(sceneDirectory, name), "utf8").replace("orchard-", "");
  const openSeconds = await measureSeconds(async () => {
    await page.evaluate((hash) => Object.assign(location, { hash }) && 0, fragment);
    await page.waitForFunction(() => document.getElementById("status")?.dataset.screen === "replay");
  });
  const longestFrame = Math.max(...(await updateProbe(page, {})).frames.map(({ time }) => time));
  await clickButton(page, "Pause");
  const timeline = await page.getByRole("button", { name: "Timeline" }).boundingBox();
  if (!timeline) throw new Error("there is no timeline");
  const seekSeconds = [];
  for (const fraction of [0.95, 0.12, 0.83, 0.27, 0.99, 0.44, 0.71, 0.35, 0.9, 0.58]) {
    await page.mouse.move(timeline.x + 12 + fraction * (timeline.width - 135), timeline.y + timeline.height / 2);
    await page.evaluate(installSeekProbe);
    await page.mouse.down();
    await page.mouse.up();
    seekSeconds.push(await page.evaluate(() => Reflect.get(window, "seekSeconds")));
  }
  await page.close();
  return [openSeconds, longestFrame / 1000, Math.max(...seekSeconds)];
}

/** Runs in the page. It times from the next press until the score has stopped changing. */
function installSeekProbe() {
  const seekSeconds = new Promise((resolve) => {
    addEventListener(
      "pointerdown",
      () => {
        const startTime = performance.now();
        let endTime = startTime;
        const observer = new MutationObserver(() => {
          endTime = performance.now();
        });
        observer.observe(/** @type {Node} */ (document.getElementById("status")), { attributes: true });
        setTimeout(() => resolve((endTime - startTime) / 1000), 1200);
      },
      { once: true, capture: true },
    );
  });
  Object.assign(window, { seekSeconds });
}

async function measureWaits() {
  const runs = [await measureReplay("fifteen-minutes"), await measureReplay("fifteen-minutes", PHONE_SLOWDOWN)];
  for (const [index, name] of ["open", "blocked", "seek"].entries())
    printResult(
      name,
      runs.map((run) => run[index]),
    );
  printResult("long", await measureReplay("150-minutes"));
  printResult("resume", [await measureResume(0), await measureResume(0, PHONE_SLOWDOWN)]);
  printResult("resume-later", [await measureResume(5), await measureResume(5, PHONE_SLOWDOWN)]);
}

async function measureRepeatVisit() {
  const page = await newPage();
  await page.addInitScript("window.probe.skipsDrawing = true");
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const runs = [];
  while (runs.length < 5) {
    await page.waitForTimeout(2000);
    await page.goto(url, { waitUntil: "commit" });
    const isReady = () => document.getElementById("status")?.dataset.screen === "menu" && performance.now() / 1000;
    runs.push(Number(await (await page.waitForFunction(isReady)).jsonValue()));
  }
  printResult("repeat", runs.sort((a, b) => a - b)[2]);
  await page.close();
}

/** @param {number} menuSeconds How long the menu is open before the game is continued. */
async function measureResume(menuSeconds, slowdown = 1) {
  const page = await newPage({}, slowdown);
  const recording = readFileSync(join(sceneDirectory, "ten-minutes"), "utf8").split("=")[1];
  const saved = JSON.stringify({
    version: 1,
    score: 0,
    session: { id: 1, seed_chosen: true, slowest: 100 },
    recording,
  });
  await page.addInitScript((text) => localStorage.setItem("orchard-arcade/game-suika.json", text), saved);
  await page.goto(url);
  await updateProbe(page, { skipsDrawing: true });
  await waitForStatus(page, { screen: "menu" });
  await page.waitForTimeout(1000 * menuSeconds);
  await clickButton(page, "Suika. Continue");
  const isPaused = () => document.getElementById("status")?.dataset.screen === "pause";
  const seconds = await measureSeconds(() => page.waitForFunction(isPaused));
  await page.close();
  return seconds;
}

/** The gzipped bytes of the files that a first visit requests before the menu, and of all files. */
async function measureSizes() {
  const page = await newPage({ serviceWorkers: "block" });
  const requestedPaths = new Set();
  page.on("requestfinished", (request) => requestedPaths.add(request.url().replace(url, "") || "index.html"));
  // The menu must open although no atlas arrives.
  await page.route("**/atlas-*", () => {});
  await page.goto(url);
  await waitForStatus(page, { screen: "menu" });
  await page.close();
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(dist, path)).isFile(),
  );
  /** @param {string[]} selectedPaths */
  const sumSizes = (selectedPaths) =>
    selectedPaths.reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
  printResult("bytes", [sumSizes(paths.filter((path) => requestedPaths.has(path))), sumSizes(paths)]);
}

for (const measure of [
  measureSizes,
  measureVisits,
  measureRepeatVisit,
  measureLatency,
  measureFrameTimes,
  measureWaits,
])
  await measure();
await browser.close();
server.close();
