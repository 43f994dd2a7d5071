// Turns the compiled game into the static site. Usage: node build.js BINDGEN_DIRECTORY ATLAS_DIRECTORY OUTPUT_DIRECTORY

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";

/** Limits in gzipped bytes: of what a first visit in English downloads before the menu, and of the whole site. */
const MAX_MENU_BYTES = 3_840_000;
const MAX_SITE_BYTES = 5_500_000;
const MODULES = [
  "accessibility",
  "assets",
  "devices",
  "files",
  "history",
  "host",
  "keyboard",
  "main",
  "page",
  "share",
  "storage",
  "text-input",
  "viewport",
];

const [bindgenDirectory, atlasDirectory, outputDirectory] = process.argv.slice(2);
const root = new URL("../", import.meta.url);
/** @param {string} path */
const readSource = (path) => readFileSync(new URL(path, root), "utf8");

/** @param {string} name */
const formatPreload = (name) => `<link rel="modulepreload" href="RELEASE/${name}.js">`;

/** @param {number} width */
function renderIcon(width) {
  return new Resvg(readSource("assets/icon.svg"), { fitTo: { mode: "width", value: width } }).render().asPng();
}

/** @param {string} name */
function packFont(name) {
  const input = readFileSync(new URL(`assets/fonts/${name}`, root));
  return execFileSync("xz", ["--threads=1", "--check=crc32"], { input });
}

/** @param {string} language */
function readPageTexts(language) {
  const fluent = readSource(`assets/locales/${language}/page.ftl`) + readSource(`assets/locales/${language}/shell.ftl`);
  return Object.fromEntries(Array.from(fluent.matchAll(/^(page-\S+|title) = (.+)$/gm), ([, id, text]) => [id, text]));
}

const wasm = readFileSync(join(bindgenDirectory, "orchard_bg.wasm.xz"));
const languages = readdirSync(new URL("assets/locales", root));
const atlasNames = readdirSync(atlasDirectory);
/** @param {string} name */
const isMenuAtlas = (name) => /cards|logo|scenery/.test(name);
const releaseMetadata = {
  menuAtlases: atlasNames.filter(isMenuAtlas),
  gameAtlases: atlasNames.filter((name) => !isMenuAtlas(name)),
  wasmBytes: wasm.length,
  texts: Object.fromEntries(languages.map((tag) => [tag, readPageTexts(tag)])),
};

/** @type {Record<string, string | Buffer>} */
const hashedFiles = {
  "orchard.wasm.xz": wasm,
  "font.ttf.xz": packFont("orchard.ttf"),
  "font-subset.ttf.xz": packFont("orchard-subset.ttf"),
  "xz.js": readSource("web/node_modules/xz-decompress/dist/package/xz-decompress.min.js"),
  "orchard.js": readFileSync(join(bindgenDirectory, "orchard.js")),
  ...Object.fromEntries(MODULES.map((name) => [`${name}.js`, readSource(`web/${name}.js`)])),
  ...Object.fromEntries(atlasNames.map((name) => [name, readFileSync(join(atlasDirectory, name))])),
  "icon-192.png": renderIcon(192),
  "icon-512.png": renderIcon(512),
  "OFL.txt": readSource("assets/fonts/OFL.txt"),
};
/** @type {Record<string, string>} */
const entryFiles = {
  "index.html": readSource("web/index.html")
    .replace("<!-- PRELOADS -->", [...MODULES, "orchard"].map(formatPreload).join(""))
    .replace("SITE_URL", () => (process.env.ORCHARD_SITE ? new URL(process.env.ORCHARD_SITE).href : ""))
    .replace("LOGO", () => readSource("assets/art/logo/logo.svg"))
    .replace('"METADATA"', () => JSON.stringify(releaseMetadata)),
  "manifest.webmanifest": readSource("web/manifest.webmanifest"),
  "offline.js": readSource("web/offline.js"),
};

// The directory name is a content hash, so no cache can mix two releases.
const hash = createHash("sha256");
for (const contents of Object.values({ ...hashedFiles, ...entryFiles })) hash.update(contents);
const release = `release-${hash.digest("hex").slice(0, 12)}`;
const siteFiles = Object.entries(hashedFiles).map(([name, contents]) => ({ path: `${release}/${name}`, contents }));
const precachedPaths = [...siteFiles.map(({ path }) => path), "manifest.webmanifest"].join(" ");
for (const [path, text] of Object.entries(entryFiles)) {
  siteFiles.push({ path, contents: text.replaceAll("RELEASE", release).replace('"FILES"', `"${precachedPaths}"`) });
}

rmSync(outputDirectory, { recursive: true, force: true });
mkdirSync(join(outputDirectory, release), { recursive: true });
let [menuBytes, siteBytes] = [0, 0];
for (const { path, contents } of siteFiles) {
  writeFileSync(join(outputDirectory, path), contents);
  const size = gzipSync(contents).length;
  siteBytes += size;
  menuBytes += /atlas-\d|font|icon-512|OFL|offline/.test(path) ? 0 : size;
}
console.log(
  `${outputDirectory}, gzipped: ${menuBytes} of ${MAX_MENU_BYTES} bytes before the menu, ${siteBytes} of ${MAX_SITE_BYTES} in all`,
);
process.exitCode = menuBytes < MAX_MENU_BYTES && siteBytes < MAX_SITE_BYTES ? 0 : 1;
