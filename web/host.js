// Assembles the browser API that the game calls. src/shell/platform/bindings.rs declares it in Rust.

import { setButtons, setStatus } from "./accessibility.js";
import { takeAsset } from "./assets.js";
import { installDevices } from "./devices.js";
import { installFiles } from "./files.js";
import { installHistory } from "./history.js";
import { installKeyboard } from "./keyboard.js";
import { canvas, takeRequest } from "./page.js";
import { hasShareSheet, sharePicture, shareText } from "./share.js";
import { storage } from "./storage.js";
import { installTextInput } from "./text-input.js";
import { installViewport } from "./viewport.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** Set by the game. It returns whether all progress is stored. */
let saveProgress = () => true;

/** Returns whether all progress is stored. After a crash, the game may be unable to say. */
export function flushSave() {
  try {
    return saveProgress();
  } catch {
    return false;
  }
}

/**
 * @param {object} page
 * @param {number} page.maxTextureSize
 * @param {() => Record<string, string>} page.getTexts
 * @param {() => void} page.onReady Called once, when the game has run its first frame.
 * @param {() => void} page.onCrash
 */
export function installHost({ maxTextureSize, getTexts, onReady, onCrash }) {
  let isReady = false;
  addEventListener("pagehide", flushSave);
  document.addEventListener("visibilitychange", () => document.hidden && flushSave());
  const siteUrl = document.querySelector('meta[name="orchard-site"]')?.getAttribute("content")?.trim();
  Object.assign(window, {
    orchardHost: {
      ...installViewport(maxTextureSize),
      ...installDevices(),
      ...installFiles(),
      ...installHistory(),
      ...installKeyboard(),
      ...installTextInput(getTexts),
      ...storage,
      getShareUrl: () => siteUrl || location.href,
      prefersReducedMotion: () => reducedMotion.matches,
      startsWithTouch: () => matchMedia("(pointer: coarse)").matches,
      hasShareSheet,
      /** @param {string} text */
      startShare: (text) => shareText(text, getTexts()),
      sharePicture,
      takeAsset,
      takeRequest,
      setButtons,
      /** @type {typeof setStatus} */
      setStatus(json, isAnnounced) {
        setStatus(json, isAnnounced);
        if (isReady) return;
        isReady = true;
        queueMicrotask(() => canvas.focus());
        onReady();
      },
      /** @param {string} tag */
      setLanguage(tag) {
        document.documentElement.lang = tag;
      },
      /** @param {() => boolean} callback */
      setSaveCallback(callback) {
        saveProgress = callback;
      },
      // The game is in mid-frame, and cannot save until that has ended.
      reportCrash: () => setTimeout(onCrash),
    },
  });
}
