// Audio output, gamepads, vibration and the wake lock.

import { wakeGame } from "./page.js";

/** @type {AudioContext | undefined} */
let audioContext;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;
let needsWakeLock = false;

/** Browsers suspend audio until a user gesture, and the game's audio library never resumes it. */
function syncAudio() {
  // The browser closes it as the page goes, and it then refuses both calls.
  if (!audioContext || audioContext.state === "closed") return;
  if (document.hidden) audioContext.suspend();
  else if (audioContext.state !== "running") audioContext.resume();
}

/** The browser releases the lock whenever the page is hidden. */
function syncWakeLock() {
  wakeLock?.then((sentinel) => sentinel?.release());
  const shouldLock = needsWakeLock && !document.hidden;
  wakeLock = shouldLock ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
}

/**
 * Returns the d-pad of a gamepad without the standard mapping, as x and y (down) from -1 to 1. It
 * is axes 6 and 7 on Linux. Elsewhere it is axis 9, which runs clockwise from -1 (up) to 1.
 * @param {readonly number[]} axes
 */
function readAxisDpad(axes) {
  if (axes.length < 10) return axes.length === 8 ? axes.slice(6) : [0, 0];
  const octant = (axes[9] + 1) * 3.5;
  // At rest it is above 1, and it is 0 before its first report.
  if (octant > 7.1 || axes[9] === 0) return [0, 0];
  return [Math.round(Math.sin((octant * Math.PI) / 4)), Math.round(-Math.cos((octant * Math.PI) / 4))];
}

/** The game's gamepad library ignores a d-pad that is an axis, so it is reported as the left stick. */
function mapAxisDpads() {
  const getGamepads = navigator.getGamepads?.bind(navigator);
  if (!getGamepads) return;
  navigator.getGamepads = () =>
    Array.from(getGamepads(), (gamepad) => {
      if (!gamepad || gamepad.mapping === "standard") return gamepad;
      const dpad = readAxisDpad(gamepad.axes);
      const axes = gamepad.axes.map((value, index) => dpad[index] || value);
      return new Proxy(gamepad, { get: (target, name) => (name === "axes" ? axes : Reflect.get(target, name)) });
    });
}

export function installDevices() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      audioContext = this;
    }
  };
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, syncAudio, { capture: true });
  }
  document.addEventListener("visibilitychange", syncAudio);
  document.addEventListener("visibilitychange", syncWakeLock);
  addEventListener("gamepadconnected", wakeGame);
  mapAxisDpads();
  return {
    resumeAudio: syncAudio,
    /** @param {boolean} isLocked */
    setWakeLock(isLocked) {
      if (needsWakeLock === isLocked) return;
      needsWakeLock = isLocked;
      syncWakeLock();
    },
    /** @param {number} milliseconds */
    vibratePhone: (milliseconds) => navigator.vibrate?.(milliseconds),
    /**
     * @param {number} duration In milliseconds.
     * @param {number} strength From 0 to 1.
     */
    vibrateGamepads(duration, strength) {
      const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
      for (const gamepad of navigator.getGamepads()) {
        gamepad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(console.warn);
      }
    },
  };
}
