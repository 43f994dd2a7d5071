// What a screen reader finds on the page: `#status`, and an invisible copy of each button.

import { canvas, getElement, isGameVisible, sendRequest } from "./page.js";

/** @param {string} json */
export function setButtons(json) {
  /** @type {{ label: string, description: string, isFocusable: boolean, rect: number[] }[]} */
  const buttons = JSON.parse(json);
  const container = getElement("buttons");
  const hasFocusableButton = buttons.some(({ isFocusable }) => isFocusable);
  // They are reused, so that a screen reader keeps its position when a screen changes.
  for (const unused of [...container.children].slice(buttons.length)) {
    if (unused === document.activeElement) canvas.focus();
    unused.remove();
  }
  buttons.forEach(({ label, description, isFocusable, rect: [left, top, width, height] }, index) => {
    const button = /** @type {HTMLElement} */ (
      container.children[index] ?? container.appendChild(document.createElement("button"))
    );
    if (button.textContent !== label) button.textContent = label;
    button.title = description;
    button.tabIndex = isFocusable || !hasFocusableButton ? 0 : -1;
    // The game outlines only its own focus.
    button.classList.toggle("outlined", !isFocusable);
    button.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    button.onclick = () => sendRequest({ pressButton: index });
    button.onfocus = () => sendRequest({ focusButton: index });
  });
}

/**
 * Gives each sentence its own element. A screen reader speaks only the added ones.
 * @param {HTMLElement} region
 * @param {string[]} sentences
 */
function updateSentences(region, sentences) {
  const texts = sentences.map((sentence) => `${sentence} `);
  for (const span of [...region.children]) {
    if (!texts.includes(span.textContent)) span.remove();
  }
  // Moving an element would speak it again, so the kept ones stay in their order.
  const keptTexts = Array.from(region.children, (span) => span.textContent);
  texts.forEach((textContent, index) => {
    if (keptTexts.includes(textContent)) return;
    region.insertBefore(Object.assign(document.createElement("span"), { textContent }), region.children[index]);
  });
}

/**
 * @param {string} json An `AccessibilityStatus`.
 * @param {boolean} isAnnounced If false, only the data attributes change.
 */
export function setStatus(json, isAnnounced) {
  const { screen, mode, status, score, title, sentences } = JSON.parse(json);
  const region = getElement("status");
  if (region.dataset.screen === "error") return;
  const isNewScreen = region.dataset.screen !== screen;
  Object.assign(region.dataset, { screen, mode, status, score: score ?? "" });
  if (!isAnnounced) return;
  updateSentences(region, sentences);
  document.title = title;
  // The focused element now stands for another button. The game is in mid-frame, so this waits.
  if (isNewScreen && document.hasFocus()) queueMicrotask(() => isGameVisible() && canvas.focus());
}
