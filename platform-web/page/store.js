// The user's files in IndexedDB. The game works on a copy in memory, which is read once and written back as it changes.
import * as oxops from "./generated/oxops.js";
import { make, say } from "./page.js";

/** What the game writes for the user to take away. */
const OUTGOING = /^(screenshots|exports)\/.*\.(png|zip|map|gltf|glb|bin|obj|mtl|bmp|dds|jpe?g|tga)$/;
/** What came from the site, or is only passing through. */
const PASSING = /^(addon\/~site|dropped)\//;

/** @typedef {{ path: string, bytes: Uint8Array, time: number }} Stored */

/** @type {IDBDatabase | undefined} */
let database;
/**
 * The length of each of the user's files.
 * @type {Map<string, number>}
 */
export const sizes = new Map();
/**
 * What the database has refused. It is tried again once something has been deleted.
 * @type {Set<string>}
 */
const unsaved = new Set();

export const hasUnsaved = () => unsaved.size > 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export async function openStore() {
  try {
    const opening = indexedDB.open("oxops", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    const opened = await resultOf(opening);
    /** @type {Stored[]} */
    const files = await resultOf(opened.transaction("files").objectStore("files").getAll());
    // In this order, as the game asks which of two files is the newer.
    for (const { path, bytes } of files.sort((a, b) => a.time - b.time)) {
      oxops.putFile(path, bytes);
      sizes.set(path, bytes.length);
    }
    oxops.takeChanges();
    // Only now: what could not be read must not be written over.
    database = opened;
  } catch {
    oxops.warn(say("web-store-refused"));
  }
}

/** @param {string} path */
export function download(path) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (oxops.getFile(path))]));
  Object.assign(make("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Brings the database into line with the memory for all of these files, or for none.
 * @param {string[]} paths
 */
async function save(paths) {
  if (!database || paths.length === 0) return;
  try {
    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    for (const path of paths) {
      const bytes = oxops.getFile(path);
      if (bytes) store.put({ path, bytes, time: Date.now() });
      else store.delete(path);
    }
    // At once, for the page may be closing.
    transaction.commit();
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
    paths.forEach((path) => unsaved.delete(path));
  } catch (error) {
    paths.forEach((path) => unsaved.add(path));
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    oxops.warn(isFull ? say("web-store-full") : say("web-store-refused"));
  }
}

export function saveChanges() {
  const changes = oxops.takeChanges().filter((path) => !PASSING.test(path));
  let hasFreedRoom = false;
  for (const path of changes) {
    const bytes = oxops.getFile(path);
    if (!bytes) hasFreedRoom = sizes.delete(path) || hasFreedRoom;
    else if (!OUTGOING.test(path)) sizes.set(path, bytes.length);
    else {
      download(path);
      oxops.putFile(path, undefined);
    }
  }
  void save(changes).then(() => save(hasFreedRoom ? [...unsaved] : []));
}
