// Downloads the atlases and the font that the menu does not need, and hands them to the game.

import { sendRequest } from "./page.js";

const RETRY_MILLISECONDS = 2000;

/** @type {Uint8Array[]} In the order of their requests. */
const pendingAssets = [];

/** @param {ReadableStream<Uint8Array>} stream */
export function decompressXz(stream) {
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(window, "xz-decompress");
  return new XzReadableStream(stream);
}

/**
 * @param {string} name
 * @param {import("./page.js").HostRequest} request Tells the game that it has arrived.
 */
export async function downloadAsset(name, request) {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`GET ${name} returned status ${response.status}`);
    const contents = name.endsWith(".xz") ? new Response(decompressXz(response.body)) : response;
    pendingAssets.push(new Uint8Array(await contents.arrayBuffer()));
    sendRequest(request);
  } catch (error) {
    console.warn(error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    await downloadAsset(name, request);
  }
}

/** @param {string} name Has the form `atlas-INDEX-DIRECTORY.png`. */
export const downloadAtlas = (name) => downloadAsset(name, { loadAtlas: Number(name.split("-")[1]) });

export const takeAsset = () => pendingAssets.shift();
