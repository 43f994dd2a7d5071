// The tab's history. It has an entry for each step between the current screen and the menu, so that
// the browser's Back takes one step, and leaves the page only from the menu.

import { sendRequest } from "./page.js";

/** A frame shares its history with the page around it, whose entries it must not traverse. */
const isTopLevel = window === window.top;

/** The number of this page's entries before the current one. */
let depth = history.state?.depth ?? 0;
/** The number of steps to the menu. */
let requiredDepth = 0;
/** @type {string | undefined} */
let sessionId = history.state?.sessionId;
let url = location.href;
/** Whether the next `popstate` results from `history.go`, and not from the player. */
let isRewinding = false;

function syncHistory() {
  if (isRewinding) return;
  try {
    history.replaceState({ depth, sessionId }, "", url);
    // Entries are added as screens open: Chrome's Back skips any that are added after a Back.
    for (; isTopLevel && depth < requiredDepth; depth++) history.pushState({ depth: depth + 1, sessionId }, "", url);
    if (isTopLevel && requiredDepth === 0 && depth > 0) {
      isRewinding = true;
      history.go(-depth);
    }
  } catch (error) {
    // A sandboxed frame may refuse. A reload there opens the menu or the link.
    console.warn(error);
  }
}

/** @param {PopStateEvent} event */
function handlePopState({ state }) {
  if (!state) {
    // A link to a fragment of this page. It replaces the current entry if the address is the same.
    if (location.href !== url) depth++;
    url = location.href;
    history.replaceState({ depth, sessionId }, "", url);
    if (location.hash) sendRequest({ openLink: url });
    return;
  }
  const stepCount = depth - (state.depth ?? 0);
  depth -= stepCount;
  if (isRewinding || stepCount <= 0) {
    isRewinding = false;
    syncHistory();
    return;
  }
  for (let step = 0; step < stepCount; step++) sendRequest("back");
}

export function installHistory() {
  addEventListener("popstate", handlePopState);
  // A Back that closes no screen, such as one that cancels a key binding, leaves an entry missing.
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => isTopLevel && depth < requiredDepth && syncHistory());
  }
  return {
    getPageUrl: () => url,
    getSessionId: () => (sessionId ? BigInt(sessionId) : undefined),
    /** Takes effect in the next `setHistory`. */
    clearLink() {
      url = new URL(location.pathname, location.href).href;
    },
    /**
     * @param {bigint | undefined} id
     * @param {number} backCount
     */
    setHistory(id, backCount) {
      sessionId = id?.toString();
      requiredDepth = backCount;
      syncHistory();
    },
  };
}
