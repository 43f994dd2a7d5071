// The service worker. It caches one release, and replaces it only after the next is fully
// downloaded. A running game makes no further requests, so it updates at its next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = "RELEASE";
const files = "FILES".split(" ");
importScripts(`${release}/xz.js`);
// Other copies of the game may share this host.
const cachePrefix = `orchard-arcade ${worker.registration.scope} `;

/**
 * Replaces the compressed module, so that a later start has nothing to decompress.
 * @param {Cache} cache
 */
async function decompressModule(cache) {
  const path = `${release}/orchard.wasm`;
  const compressed = /** @type {ReadableStream<Uint8Array>} */ ((await cache.match(`${path}.xz`))?.body);
  const { XzReadableStream } = Reflect.get(worker, "xz-decompress");
  await cache.put(
    path,
    new Response(new XzReadableStream(compressed), { headers: { "Content-Type": "application/wasm" } }),
  );
  await cache.delete(`${path}.xz`);
}

async function cacheRelease() {
  const pageResponse = await fetch("./", { cache: "no-cache" }).then((response) =>
    response.ok ? response : fetch("index.html", { cache: "no-cache" }),
  );
  const html = await pageResponse.text();
  if (!html.includes(release)) {
    throw new Error(`index.html does not reference ${release}`);
  }
  const cache = await caches.open(cachePrefix + release);
  await cache.addAll(
    files.map((file) => new Request(file, { cache: file.startsWith(release) ? "force-cache" : "no-cache" })),
  );
  await decompressModule(cache);
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function deleteOldCaches() {
  const oldCacheNames = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cachePrefix + release,
  );
  await Promise.all(oldCacheNames.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function handleRequest(request) {
  const cache = await caches.open(cachePrefix + release);
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await cache.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
worker.addEventListener("fetch", (event) => event.respondWith(handleRequest(event.request)));
