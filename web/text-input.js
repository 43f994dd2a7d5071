// Typed and pasted text. Only a real input element gets a phone's keyboard and an input method.

import { canvas, getElement, isGameVisible, sendRequest } from "./page.js";

/** One more than a replay may have, which is enough for the game to refuse a longer text. */
const MAX_TEXT_LENGTH = 8 * 1024 * 1024 + 1;

/** @param {string} text */
const toRequestText = (text) => text.slice(0, MAX_TEXT_LENGTH).toWellFormed();

/** @param {() => Record<string, string>} getTexts */
export function installTextInput(getTexts) {
  const dialog = /** @type {HTMLDialogElement} */ (getElement("text"));
  const field = /** @type {HTMLInputElement} */ (getElement("text-field"));
  const cancelButton = getElement("text-cancel");
  cancelButton.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    canvas.focus();
    if (dialog.returnValue === "closed-by-game") return;
    sendRequest(dialog.returnValue === "confirm" ? { submitText: toRequestText(field.value) } : "back");
  });
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    if (text && isGameVisible()) sendRequest({ paste: toRequestText(text) });
  });
  return {
    /**
     * @param {string} label
     * @param {string} text
     * @param {number | undefined} maxLength Set for a name, and not for a code.
     */
    openTextDialog(label, text, maxLength) {
      getElement("text-label").textContent = label;
      getElement("text-confirm").textContent = getTexts()["page-confirm"];
      cancelButton.textContent = getTexts()["page-cancel"];
      Object.assign(field, {
        value: text,
        maxLength: maxLength ?? MAX_TEXT_LENGTH,
        autocapitalize: maxLength ? "words" : "off",
      });
      dialog.returnValue = "";
      // The game is in mid-frame, and moving the focus sends it an event.
      queueMicrotask(() => {
        dialog.showModal();
        field.select();
      });
    },
    closeTextDialog: () => queueMicrotask(() => dialog.close("closed-by-game")),
  };
}
