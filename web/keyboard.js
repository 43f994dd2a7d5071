// Keyboard focus. The game listens on the canvas, so keys that arrive elsewhere are forwarded to it.

import { canvas, getElement, isGameVisible } from "./page.js";

let capturedKeyCodes = new Set([""]);
let capturesAllKeys = false;

/** @param {EventTarget | null} target */
const isGameButton = (target) => target instanceof Node && getElement("buttons").contains(target);

/** @param {KeyboardEvent} event */
function handleKeyDown(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || !isGameVisible() || !(capturesAllKeys || capturedKeyCodes.has(event.code))) return;
  const pressesButton = isGameButton(event.target) && [" ", "Enter"].includes(event.key) && !capturesAllKeys;
  if (pressesButton) return;
  event.preventDefault();
  if (event.target !== canvas) {
    const { key, code, location, repeat } = event;
    canvas.focus();
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code, location, repeat }));
  }
}

/**
 * The game pauses when the canvas loses the focus. Its buttons count as part of the canvas.
 * @param {FocusEvent} event
 */
function handleBlur(event) {
  const staysInGame = event.relatedTarget === canvas || isGameButton(event.relatedTarget);
  if (event.target === canvas && staysInGame) event.stopPropagation();
  if (isGameButton(event.target) && !staysInGame) canvas.dispatchEvent(new FocusEvent("blur"));
}

export function installKeyboard() {
  addEventListener("keydown", handleKeyDown);
  addEventListener("blur", handleBlur, { capture: true });
  addEventListener("focus", () => isGameVisible() && !isGameButton(document.activeElement) && canvas.focus());
  return {
    /**
     * @param {string} codes
     * @param {boolean} capturesAll
     */
    setKeys(codes, capturesAll) {
      capturedKeyCodes = new Set(codes.split(" "));
      capturesAllKeys = capturesAll;
    },
  };
}
