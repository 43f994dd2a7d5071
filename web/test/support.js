// Serves dist/ from a sub-path on localhost, and drives it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, afterEach, before } from "node:test";
import { PNG } from "pngjs";
import sirv from "sirv";
import { getButtonCenter, launchBrowser, root, waitForFrames, waitForStatus } from "../chromium.js";

export * from "../chromium.js";

export const MODE_NAMES = { snake: "Snake", dino: "Dino", worm: "Worm", suika: "Suika", breakout: "Breakout" };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Set `directory` to serve another release, or `isOffline` to drop every request. */
export const site = { url: "", directory: `${root}dist`, isOffline: false };

const server = createServer((request, response) => {
  if (site.isOffline || !request.url.startsWith("/games/orchard/")) return request.socket.destroy();
  request.url = request.url.slice("/games/orchard".length);
  sirv(site.directory, { dev: true })(request, response);
});
let browser;
let pageErrors = [];

export function serveSite() {
  before(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${server.address().port}/games/orchard/`;
  });
  after(() => server.close());
}

export function setUp() {
  serveSite();
  before(async () => {
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    Object.assign(site, { directory: `${root}dist`, isOffline: false });
    const found = pageErrors;
    pageErrors = [];
    assert.deepEqual(found, []);
  });
  after(() => browser.close());
}

/**
 * Software rendering is so slow that many ticks run in each frame, which hides faults. This skips
 * the draw calls while `window.isDrawing` is false, so that the page runs at 60 frames a second.
 */
export function skipDrawCalls() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype).filter((name) =>
    /^(draw(Arrays|Elements)|blit|clear$|clearBuffer)/.test(name),
  )) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.isDrawing) draw.apply(this, values);
    };
  }
}

/** Chromium requests the origin's favicon for a document that declares none, such as the manifest. */
const isExpectedUrl = (url) =>
  /^(data|blob):/.test(url) || url.startsWith(site.url) || url === new URL("/favicon.ico", site.url).href;

/** A page in a new browser profile. */
export async function newPage(options = {}, { allowsErrors = false } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 844, height: 390 },
    locale: "en",
    permissions,
    ...options,
  });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(skipDrawCalls);
  context.on("weberror", (errorEvent) => allowsErrors || pageErrors.push(errorEvent.error().message));
  context.on("request", (request) => isExpectedUrl(request.url()) || pageErrors.push(request.url()));
  return context.newPage();
}

export const getStatus = (page) => page.locator("#status").evaluate((element) => ({ ...element.dataset }));
export const waitForAnnouncement = (page, text) =>
  page.locator("#status", { hasText: text }).waitFor({ state: "attached" });

export async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await waitForFrames(page);
  }
}

/** The result screen ignores presses until its input cooldown has elapsed. */
export async function waitForResult(page) {
  await waitForStatus(page, { screen: "result" });
  await page.waitForTimeout(600);
  await waitForFrames(page, 5);
}

export const tapButton = async (page, label) => page.touchscreen.tap(...(await getButtonCenter(page, label)));

export async function waitForRendering(page) {
  const setDrawing = (isDrawing) =>
    page.evaluate((value) => Object.assign(window, { isDrawing: value }) && 0, isDrawing);
  await setDrawing(true);
  for (let attempt = 0; attempt < 50; attempt++) {
    const { data } = PNG.sync.read(await page.screenshot());
    if (new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 500) return setDrawing(false);
  }
  assert.fail("the screenshot has 500 colors or fewer");
}

/** Runs the desktop program, and returns its lines of JSON. */
export function runCli(args, input = "") {
  const program = process.env.ORCHARD ?? `${root}target/debug/orchard`;
  const output = execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Repeats `action` until the status satisfies `predicate`. */
export async function repeatUntil(page, predicate, action) {
  for (let round = 0; ; round++) {
    const state = await getStatus(page);
    if (predicate(state)) return;
    assert.ok(round < 4000, `the game did not respond: ${JSON.stringify(state)}`);
    await action(round);
  }
}
