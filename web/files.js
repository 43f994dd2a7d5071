// Dropped, picked and downloaded files.

import { getElement, wakeGame } from "./page.js";

/** A byte more than an export may have, which is enough for the game to refuse a larger file. */
const MAX_READ_BYTES = 128 * 1024 * 1024 + 1;

/** @type {Uint8Array | undefined} */
let pendingFile;

/** @param {File | undefined} file */
async function readFile(file) {
  if (!file) return;
  pendingFile = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  wakeGame();
}

function takeFile() {
  const file = pendingFile;
  pendingFile = undefined;
  return file;
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function downloadFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function installFiles() {
  // Safari discards an input that is not in the document while its picker is open.
  const input = /** @type {HTMLInputElement} */ (getElement("file"));
  input.addEventListener("change", () => {
    readFile(input.files?.[0]);
    // Otherwise picking the same file again is not a change.
    input.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    readFile(event.dataTransfer?.files[0]);
  });
  return { takeFile, downloadFile, pickFile: () => input.click() };
}
