// The size of the canvas, and the safe area within it.

import { canvas, getElement } from "./page.js";

let safeArea = new Float32Array(4);
/** How much smaller than the page the canvas is laid out, before it is scaled up to fill it. */
let canvasScale = 1;

function measureSafeArea() {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(getElement("safe-area"));
  safeArea = Float32Array.from(
    [paddingLeft, paddingTop, paddingRight, paddingBottom],
    (side) => Number.parseFloat(side) * canvasScale,
  );
}

/**
 * A surface larger than the graphics card's limit stops the game, so the canvas stays within it.
 * @param {number} maxTextureSize In device pixels.
 */
function fitViewport(maxTextureSize) {
  const { clientWidth, clientHeight } = document.body;
  // One pixel is left for rounding.
  canvasScale = Math.min(1, (maxTextureSize - 1) / devicePixelRatio / Math.max(clientWidth, clientHeight));
  const limit = `${(maxTextureSize - 1) / devicePixelRatio}px`;
  const size = `min(${100 * canvasScale}%, ${limit})`;
  const transform = canvasScale < 1 ? `scale(${1 / canvasScale})` : "";
  Object.assign(getElement("viewport").style, { width: size, height: size, transform });
  measureSafeArea();
}

/** @param {number} maxTextureSize In device pixels. */
export function installViewport(maxTextureSize) {
  fitViewport(maxTextureSize);
  addEventListener("resize", () => fitViewport(maxTextureSize));
  new ResizeObserver(measureSafeArea).observe(getElement("safe-area"), { box: "border-box" });
  // Safari zooms on a pinch whatever the viewport says.
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(
      type,
      (event) => (event.target instanceof Element && event.target.closest("dialog")) || event.preventDefault(),
    );
  }
  return {
    getSafeAreaInsets: () => safeArea,
    getViewportSize: () => Uint32Array.from([canvas.clientWidth, canvas.clientHeight], (side) => Math.max(side, 1)),
  };
}
