// Sharing and copying a text or a picture. Plain HTTP has neither, and a cross-origin frame may be denied both.

import { downloadFile } from "./files.js";
import { canvas, sendRequest } from "./page.js";

/** A desktop's share sheet is less useful than its clipboard. */
export const hasShareSheet = () => matchMedia("(pointer: coarse)").matches && "share" in navigator;

/** @param {unknown} error */
const isCancellation = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Offers the text to select, and the share sheet where there is one.
 * @param {string} text
 * @param {Record<string, string>} texts
 */
function showCopyDialog(text, texts) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("copy"));
  const [message, field, share, close] = /** @type {[HTMLElement, HTMLTextAreaElement, HTMLElement, HTMLElement]} */ (
    /** @type {unknown} */ (dialog.children)
  );
  message.textContent = texts["page-copy-by-hand"];
  field.value = text;
  share.textContent = texts["page-share"];
  share.hidden = !navigator.canShare?.({ text });
  // It is rejected when the player closes the sheet.
  share.onclick = () => navigator.share({ text }).catch(console.warn);
  close.textContent = texts["page-close"];
  close.onclick = () => dialog.close();
  dialog.onclose = () => canvas.focus();
  dialog.showModal();
  field.select();
}

/**
 * @param {string} text
 * @param {Record<string, string>} texts The page's texts, in the player's language.
 */
export async function shareText(text, texts) {
  try {
    if (hasShareSheet()) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    sendRequest("copied");
  } catch (error) {
    if (!isCancellation(error)) showCopyDialog(text, texts);
  }
}

/**
 * Shares or else downloads the frame that the game is drawing.
 * @param {string} name
 */
export async function sharePicture(name) {
  // WebGL's buffer holds the frame only from the end of the game's callback until it is displayed.
  const blob = await new Promise((resolve) =>
    queueMicrotask(() => /** @type {HTMLCanvasElement} */ (canvas).toBlob(resolve)),
  );
  const files = [new File([blob], name, { type: "image/png" })];
  if (hasShareSheet() && navigator.canShare?.({ files })) {
    await navigator.share({ files }).catch((error) => isCancellation(error) || downloadFile(name, blob));
  } else {
    downloadFile(name, blob);
  }
}
