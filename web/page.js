// The elements that several modules use, and the queue of requests that the game polls.

/** @param {string} id */
export const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const canvas = getElement("game");

/**
 * Mirrors `HostRequest` in src/shell/host/web/requests.rs.
 * @typedef {"back" | "copied" | "loadFont" | { submitText: string } | { paste: string } | { pressButton: number } | { focusButton: number } | { openLink: string } | { loadAtlas: number }} HostRequest
 */

/** @type {HostRequest[]} */
const requests = [];

/** A paused game runs hardly any frames until the canvas gets an event. It ignores this one. */
export function wakeGame() {
  canvas.dispatchEvent(new WheelEvent("wheel"));
}

/** @param {HostRequest} request */
export function sendRequest(request) {
  requests.push(request);
  wakeGame();
}

export const takeRequest = () => JSON.stringify(requests.shift());

/** Whether the canvas is in front: neither the loading screen nor a dialog covers it. */
export const isGameVisible = () => Boolean(getElement("loading").hidden) && !document.querySelector("dialog[open]");
