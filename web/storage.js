// The game's store: named texts in local storage. Each function throws where storage is denied.

const PREFIX = "orchard-arcade/";
let hasRequestedPersistence = false;

/**
 * Returns false if the text does not fit.
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
  if (!hasRequestedPersistence) {
    // Otherwise a browser may clear the data of a site that is seldom visited.
    hasRequestedPersistence = true;
    navigator.storage?.persist?.().catch(console.warn);
  }
  return true;
}

/** @param {string} name */
const read = (name) => localStorage.getItem(PREFIX + name);

/** @param {string} name */
const remove = (name) => localStorage.removeItem(PREFIX + name);

/**
 * @param {string} name
 * @param {string} newName
 */
function rename(name, newName) {
  const text = read(name) ?? "";
  // Full storage has no room for two copies.
  remove(name);
  if (!write(newName, text)) {
    write(name, text);
    throw new Error(`there is no room to rename ${name} to ${newName}`);
  }
}

function listNames() {
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}

export const storage = { read, write, remove, rename, listNames };
