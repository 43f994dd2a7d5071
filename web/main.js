// Downloads and starts the game behind the loading screen, or says why it cannot.

import { decompressXz, downloadAsset, downloadAtlas } from "./assets.js";
import { flushSave, installHost } from "./host.js";
import { storage } from "./storage.js";

/** @type {{ wasmBytes: number, menuAtlases: string[], gameAtlases: string[], texts: Record<string, Record<string, string>> }} */
const release = JSON.parse(findElement("#release").textContent ?? "");
const progress = /** @type {HTMLProgressElement} */ (findElement("progress"));

/** @param {string} selector */
function findElement(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** The language from the game's settings, or else the browser's. */
function selectLanguage() {
  const tags = navigator.languages.map((tag) => tag.slice(0, 2));
  try {
    tags.unshift(JSON.parse(storage.read("save.json") ?? "{}").settings?.language);
  } catch {
    // The game reports storage that is denied or damaged.
  }
  return tags.find((tag) => Object.hasOwn(release.texts, tag)) ?? "en";
}

/** The game keeps the document's language current. */
const getTexts = () => release.texts[document.documentElement.lang];

/** @param {string} id */
function showError(id) {
  const texts = getTexts();
  findElement("h1").textContent = texts.title;
  findElement("#retry").textContent = texts["page-retry"];
  findElement("#loading").hidden = false;
  findElement("#message").textContent = texts[id];
  findElement("#status").dataset.screen = "error";
  findElement("#status").replaceChildren();
  findElement("#retry").hidden = false;
  progress.hidden = true;
  findElement("#viewport").inert = true;
}

function showCrashError() {
  showError(flushSave() ? "page-stopped" : "page-stopped-unsaved");
}

/**
 * Whether `error` is a panic, or an exception that unwound through the game's code.
 * @param {unknown} error
 */
function isGameError(error) {
  return (
    error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(`${error.stack}`))
  );
}

/** The longest side that a surface may have, in device pixels, or undefined without WebGL2. */
function getMaxTextureSize() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return undefined;
  const limits = [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE].map((name) => context.getParameter(name));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/** The menu's pictures arrive while the browser compiles the module. */
function downloadMenuAtlases() {
  for (const name of release.menuAtlases) downloadAtlas(name);
}

/** Streams and decompresses the module. Progress uses `wasmBytes`, because `Content-Length` may be absent. */
async function fetchWasm() {
  const response = await fetch(new URL("orchard.wasm.xz", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`GET orchard.wasm.xz returned status ${response.status}`);
  }
  const progressStream = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, output) {
      progress.value += chunk.length / release.wasmBytes;
      output.enqueue(chunk);
    },
    flush: downloadMenuAtlases,
  });
  return new Response(decompressXz(response.body.pipeThrough(progressStream)), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/** The service worker keeps the module decompressed, and the browser caches the code that it compiles from that. */
async function loadWasm() {
  const cached = navigator.serviceWorker?.controller && (await fetch(new URL("orchard.wasm", import.meta.url)));
  if (!cached?.ok) return fetchWasm();
  downloadMenuAtlases();
  return cached;
}

function showGame() {
  findElement("#loading").hidden = true;
}

/**
 * Runs after the module's download, so that a first visit gets the menu first, and each file once.
 * @param {Promise<void>} fontSubset Its download, which must end before the full font's.
 */
async function downloadRest(fontSubset) {
  await Promise.all([fontSubset, ...release.gameAtlases.map(downloadAtlas)]);
  await downloadAsset("font.ttf.xz", "loadFont");
  await navigator.serviceWorker?.register("offline.js");
}

/** @param {number} maxTextureSize */
async function startGame(maxTextureSize) {
  // The host comes first, because the bindings capture `AudioContext` as they load.
  installHost({ maxTextureSize, getTexts, onReady: showGame, onCrash: showCrashError });
  // The module has only the glyphs of the English texts.
  const downloadGlyphs = () => downloadAsset("font-subset.ttf.xz", "loadFont");
  const earlyGlyphs = document.documentElement.lang === "en" ? undefined : downloadGlyphs();
  const [game, wasmResponse] = await Promise.all([import(new URL("orchard.js", import.meta.url).href), loadWasm()]);
  await earlyGlyphs;
  await game.default({ module_or_path: wasmResponse });
  downloadRest(earlyGlyphs ?? downloadGlyphs()).catch(console.warn);
}

document.documentElement.lang = selectLanguage();
findElement("h1").textContent = getTexts().title;
findElement("#message").textContent = getTexts()["page-loading"];
findElement("#retry").addEventListener("click", () => location.reload());
findElement("#game").addEventListener("webglcontextlost", () => {
  // Losing the focus pauses the game, which would otherwise run on unseen.
  findElement("#game").blur();
  showCrashError();
});
addEventListener("error", ({ error }) => isGameError(error) && showCrashError());
addEventListener("unhandledrejection", ({ reason }) => isGameError(reason) && showCrashError());

const maxTextureSize = getMaxTextureSize();
if (maxTextureSize) {
  startGame(maxTextureSize).catch((error) => {
    console.error(error);
    showError(isGameError(error) ? "page-stopped" : "page-failed");
  });
} else {
  showError("page-no-webgl");
}
