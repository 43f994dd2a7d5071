// Drives the game in Chromium, for the tests and the benchmarks.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const root = fileURLToPath(new URL("../", import.meta.url));

/** @param {string[]} args */
export function launchBrowser(args = []) {
  const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
  const offlineFlags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...offlineFlags, ...args],
  });
}

/**
 * @param {Page} page
 * @param {Record<string, string>} state
 */
export function waitForStatus(page, state) {
  const attributes = Object.entries(state).map(([name, value]) => `[data-${name}="${value}"]`);
  return page.waitForSelector(`#status${attributes.join("")}`, { state: "attached" });
}

/** @param {Page} page */
export function waitForFrames(page, count = 3) {
  return page.evaluate(async (frameCount) => {
    for (let frame = 0; frame < frameCount; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

let lastPosition = [0, 0];

/**
 * The center of the button with this label, once its screen has stopped sliding in.
 * @param {Page} page
 * @param {string | RegExp} label
 * @returns {Promise<[number, number]>}
 */
export async function getButtonCenter(page, label) {
  const button = page.getByRole("button", { name: label }).first();
  /** @type {Awaited<ReturnType<typeof button.boundingBox>>} */
  let box = null;
  let previousY;
  do {
    previousY = box?.y;
    await waitForFrames(page, box ? 2 : 3);
    box = await button.boundingBox();
  } while (box && box.y !== previousY);
  if (!box) throw new Error(`${label} is not on the screen`);
  const position = /** @type {[number, number]} */ ([box.x + box.width / 2, box.y + box.height / 2]);
  // The game ignores what looks like the second half of a double click.
  if (Math.hypot(position[0] - lastPosition[0], position[1] - lastPosition[1]) < 60) await page.waitForTimeout(550);
  lastPosition = position;
  return position;
}

/** @type {(page: Page, label: string | RegExp) => Promise<void>} */
export const clickButton = async (page, label) => page.mouse.click(...(await getButtonCenter(page, label)));

/**
 * @param {Page} page
 * @param {[number, number]} start
 * @param {[number, number]} offset
 */
export async function swipe(page, [x, y], [dx, dy]) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + dx, y: y + dy }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await waitForFrames(page);
}
