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

async function connect() {
  const opening = indexedDB.open("oxops", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  const opened = await resultOf(opening);
  // Or whoever upgrades or deletes the database would wait for this page to close.
  opened.onversionchange = () => opened.close();
  return opened;
}

export async function openStore() {
  try {
    const opened = await connect();
    const store = opened.transaction("files").objectStore("files");
    // One by one, as browsers limit an answer to less than the store may hold.
    const paths = await resultOf(store.getAllKeys());
    /** @type {Stored[]} */
    const files = await Promise.all(paths.map((path) => resultOf(store.get(path))));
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
 * @param {IDBDatabase} connection
 * @param {string[]} paths
 */
async function write(connection, paths) {
  const transaction = connection.transaction("files", "readwrite");
  const store = transaction.objectStore("files");
  try {
    for (const path of paths) {
      const bytes = oxops.getFile(path);
      if (bytes) store.put({ path, bytes, time: Date.now() });
      else store.delete(path);
    }
  } catch (error) {
    // Firefox refuses a very large file on the spot, and would keep those before it.
    transaction.abort();
    throw error;
  }
  // At once, for the page may be closing.
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
}

const isFull = (/** @type {unknown} */ error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** @param {string[]} paths */
async function save(paths) {
  if (!database || paths.length === 0) return;
  try {
    await write(database, paths).catch(async (error) => {
      if (isFull(error)) throw error;
      // A browser may close the connection, as Safari does to a tab in the background.
      const fresh = await connect();
      database?.close();
      await write(database = fresh, paths);
    });
    paths.forEach((path) => unsaved.delete(path));
  } catch (error) {
    paths.forEach((path) => unsaved.add(path));
    oxops.warn(isFull(error) ? say("web-store-full") : say("web-store-refused"));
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

/**
 * Writes these files, and says whether the database has them.
 * @param {Map<string, Uint8Array>} files
 */
export async function replaceFiles(files) {
  files.forEach((bytes, path) => oxops.putFile(path, bytes));
  const paths = [...files.keys()];
  await save(paths);
  if (!database) oxops.warn(say("web-store-refused"));
  return Boolean(database) && !paths.some((path) => unsaved.has(path));
}
