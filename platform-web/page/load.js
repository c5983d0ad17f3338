// Fetching the module, the pack and the fonts. The site holds them gzipped, so that no host has to.
import init, * as oxops from "./generated/oxops.js";
import { fonts, lengths, music } from "./generated/site.js";

const RETRY_MILLISECONDS = 10_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} count Hears of each piece that arrives.
 */
export async function get(name, count = () => {}) {
  const response = await fetch(new URL(`data/${name}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      count(piece.length);
      onward.enqueue(piece);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * Counts bytes, as a share of these files.
 * @param {string[]} names
 * @param {(share: number) => void} progress
 */
function counter(names, progress) {
  const total = names.reduce((sum, name) => sum + lengths[name], 0);
  let arrived = 0;
  progress(0);
  return (/** @type {number} */ bytes) => progress((arrived += bytes) / total);
}

/**
 * For what the game can do without meanwhile.
 * @param {string} name
 * @param {(share: number) => void} progress
 * @returns {Promise<Uint8Array>}
 */
const getInTheEnd = (name, progress = () => {}) => get(name, counter([name], progress))
  .catch(() => new Promise((resolve) => setTimeout(() => resolve(getInTheEnd(name, progress)), RETRY_MILLISECONDS)));

/**
 * Settles once the pack has all that missions need.
 * @type {Promise<void> | undefined}
 */
export let art;

/**
 * All that the menu needs.
 * @param {boolean} withArt And all that a mission does.
 * @param {(share: number) => void} progress
 */
export async function loadGame(withArt, progress) {
  const [parts, stop] = [withArt ? ["menu", "art"] : ["menu"], new AbortController()];
  const count = counter(["module", ...parts, ...fonts.first], (share) => stop.signal.aborted || progress(share));
  const getAll = (/** @type {string[]} */ names) => Promise.all(names.map((name) => get(name, count)));
  const module = get("module", count).then((bytes) => init({ module_or_path: bytes }));
  const [, zips, faces] = await Promise.all([module, getAll(parts), getAll(fonts.first)]).finally(() => stop.abort());
  zips.forEach((zip) => oxops.addToPack(zip));
  faces.forEach((face) => oxops.addFont(face));
  if (withArt) art = Promise.resolve();
  else oxops.setPackProgress(0);
}

/** @type {Set<keyof typeof fonts>} */
const wantedScripts = new Set();

/** @param {string} character One that no font has yet. */
export function fetchFontFor(character) {
  const isJapanese = /[\p{scx=Han}\p{scx=Kana}\p{scx=Hira}\uff00-\uffef]/u.test(character);
  const script = /\p{sc=Hang}/u.test(character) ? "korean" : isJapanese ? "japanese" : "other";
  if (wantedScripts.has(script) || /[\p{C}\p{Z}]/u.test(character)) return;
  wantedScripts.add(script);
  for (const name of fonts[script]) void getInTheEnd(name).then((face) => oxops.addFont(face));
}

/** Fetches the rest of the pack, and then has the site kept for offline play, which a browser may refuse. */
export async function loadRest() {
  await (art ??= getInTheEnd("art", oxops.setPackProgress).then((zip) => {
    oxops.addToPack(zip);
    oxops.setPackProgress(undefined);
  }));
  void (async () => {
    for (const name of music) oxops.addToPack(await getInTheEnd(name));
  })();
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("worker.js").catch((error) => console.warn("no offline play:", error));
  // What came before the worker did is asked for once more, for it to keep.
  const early = performance.getEntriesByType("resource").map(({ name }) => name);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    const faces = [...wantedScripts].flatMap((script) => fonts[script]).map((name) => get(name));
    void Promise.allSettled([...faces, ...early.filter((url) => /\.(zip|7z|lzh|lha)$/i.test(url)).map((url) => fetch(url))]);
  });
}
