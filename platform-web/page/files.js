// Bringing files in, by a drop, a picker or the address, and the dialog that lists them.
import * as oxops from "./generated/oxops.js";
import { releaseKeys } from "./keyboard.js";
import { art } from "./load.js";
import { button, find, make, say } from "./page.js";
import { download, replaceFiles, saveChanges, sizes } from "./store.js";

const [MAX_BYTES, MAX_FILES] = [512e6, 20_000];
const ARCHIVE = /\.(zip|7z|lzh|lha)$/i;
/** Of several files that are dropped on the editor, this one names the others. */
const SHAPE = /\.(bd1|map|gltf|glb|obj|x)$/i;
/** What else only passes through: pictures and sounds for the editor, and archives of which the game explains the refusal. */
const PASSING = /\.(bmp|dds|png|jpe?g|tga|wav|ogg|mp3|flac|txt|rar|cab|tar|gz|001)$/i;
/** What goes back where it was downloaded from. A browser numbers a second download of the same name. */
const BACKUP = /^(?:(config|records)(?: ?\(\d+\))?\.toml|([^/]+?)(?: ?\(\d+\))?\.oxs)$/i;
const LITTER = /(^|\/)(\.|__MACOSX\/)|\.(exe|dll)$/i;

/** @typedef {{ path: string, file: Blob & { lastModified?: number } }} Brought */

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Brought>}
 */
async function* walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return yield { path: entry.fullPath.slice(1), file };
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;) {
    for (const inner of some) yield* walk(inner);
  }
}

/**
 * Stores a file, or a folder's files, and gives its path. A name that is taken by something else gets a number.
 * @param {string} place
 * @param {Brought[]} files Their paths go on from `place`.
 */
async function keep(place, files) {
  const read = await Promise.all(files.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
  const isTaken = (/** @type {string} */ root) => [...sizes.keys()].some((path) => `${path}/`.startsWith(`${root}/`));
  const holdsThem = (/** @type {string} */ root) => read.every(({ path, bytes }) => indexedDB.cmp(oxops.getFile(root + path) ?? 0, bytes) === 0);
  let root = place;
  for (let number = 2; isTaken(root) && !holdsThem(root); number++) root = place.replace(/(\.\w{2,3})?$/, ` (${number})$1`);
  for (const { path, bytes } of read) oxops.putFile(root + path, bytes);
  // This asks the browser not to clear the store when the disk runs short.
  navigator.storage?.persist().catch(() => {});
  saveChanges();
  return root;
}

/**
 * Stores what was brought, and gives the paths for the game to open.
 * @param {Brought[]} all
 */
async function sortIn(all) {
  const opened = [];
  const isWhole = (/** @type {Brought} */ { path }) => !path.includes("/") && (ARCHIVE.test(path) || /\.oxr$/i.test(path));
  for (const { path, file } of all.filter(isWhole)) {
    opened.push(await keep(ARCHIVE.test(path) ? `addon/${path}` : `replays/${path.slice(0, -3)}oxr`, [{ path: "", file }]));
  }
  // The rest is one folder, or else the contents of one.
  const rest = all.filter((it) => !isWhole(it));
  const top = rest[0]?.path.split("/")[0] ?? "";
  const isFolder = rest.every(({ path }) => path.startsWith(`${top}/`)) && !/^(data|addon)$/i.test(top);
  const files = rest.map(({ path, file }) => ({ path: isFolder ? path.slice(top.length) : `/${path}`, file }));
  const has = (/** @type {RegExp} */ pattern) => files.find(({ path }) => pattern.test(path))?.path;
  const mission = has(/\.mif$/i) ?? has(ARCHIVE);
  const passing = has(SHAPE) ?? has(PASSING);
  if (has(/^\/data\/map\d+\//i) || (has(/^\/data\//i) && !mission)) {
    opened.push(await keep(`games/${isFolder ? top : "xops"}`, files));
  } else if (mission) {
    opened.push(await keep(`addon/${isFolder ? top : mission.replace(/.*\/|\.\w+$/g, "")}`, files) + mission);
  } else if (passing && (oxops.screen() === "editor" || has(/\.(rar|cab|tar|gz|001)$/i))) {
    for (const { path, file } of files) oxops.putFile(`dropped${path}`, new Uint8Array(await file.arrayBuffer()));
    opened.push(`dropped${passing}`);
  }
  return opened;
}

/**
 * Puts settings, records and quick saves back. The game reads the first two as it starts, so the page is reloaded.
 * @param {Brought[]} backups
 */
async function restore(backups) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  // Of two downloads of one file, the newer counts.
  for (const { path, file } of [...backups].sort((a, b) => (a.file.lastModified ?? 0) - (b.file.lastModified ?? 0))) {
    const [, toml, save] = BACKUP.exec(path) ?? [];
    files.set(toml ? `${toml.toLowerCase()}.toml` : `saves/${save}.oxs`, new Uint8Array(await file.arrayBuffer()));
  }
  if (confirm([say("web-really-restore"), ...files.keys()].join("\n")) && await replaceFiles(files)) location.reload();
}

/** @param {AsyncIterable<Brought> | Brought[]} source */
async function bring(source) {
  find("dialog").close();
  try {
    const all = [];
    let [count, bytes] = [0, 0];
    for await (const brought of source) {
      if (++count > MAX_FILES || (bytes += brought.file.size) > MAX_BYTES) return oxops.warn(say("web-too-much"));
      if (!LITTER.test(brought.path)) all.push(brought);
    }
    // Beside a mission's description they are that mission's own files.
    const backups = all.some(({ path }) => /^[^/]+\.mif$/i.test(path)) ? [] : all.filter(({ path }) => BACKUP.test(path));
    const [path] = await sortIn(all.filter((it) => !backups.includes(it)));
    if (backups.length > 0) return await restore(backups);
    await art;
    if (path) oxops.dropped(`/${path}`);
    else oxops.warn(say("web-nothing-to-open"));
  } catch (error) {
    oxops.warn(`${say("web-unreadable")}: ${error}`);
  }
}

export function listenToDrops() {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    // They can be had only during the event.
    const entries = [...event.dataTransfer?.items ?? []].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length > 0) void bring((async function* () { for (const entry of entries) yield* walk(entry); })());
  });
}

/** @param {boolean} webkitdirectory */
function pick(webkitdirectory) {
  const picker = Object.assign(make("input"), { type: "file", multiple: true, hidden: true, webkitdirectory });
  // Safari on a phone may collect one that is not in the page while the player chooses.
  find("dialog").append(picker);
  picker.onchange = () => bring([...picker.files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  picker.click();
}

/**
 * Fetches the add-on that the address names, and gives its path. It is listed with the user's, but is not stored.
 * @param {string | null} address
 */
export async function fetchAddOn(address) {
  if (!address) return;
  try {
    const url = new URL(address, location.href);
    if (url.origin !== location.origin) return void oxops.warn(`${say("web-other-site")}: ${address}`);
    const response = await fetch(url, { mode: "same-origin" });
    if (!response.ok) throw new Error(String(response.status));
    const file = Number(response.headers.get("Content-Length")) > MAX_BYTES ? undefined : await response.blob();
    if (!file || file.size > MAX_BYTES) return void oxops.warn(say("web-too-much"));
    const name = decodeURIComponent(url.pathname).split("/").at(-1) ?? "";
    const path = `addon/~site/${ARCHIVE.test(name) ? name : `${name}.zip`}`;
    oxops.putFile(path, new Uint8Array(await file.arrayBuffer()));
    return `/${path}`;
  } catch (error) {
    oxops.warn(`${say("web-no-addon")}: ${address} (${error instanceof Error ? error.message : error})`);
  }
}

/**
 * @param {string} root
 * @param {string[]} paths The file of that name, or those in that folder.
 */
function row(root, paths) {
  const name = root.split("/").at(-1) ?? "";
  const kilobytes = Math.ceil(paths.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0) / 1000);
  const remove = () => {
    if (!confirm(`${say("web-really-delete")}\n${name}`)) return;
    paths.forEach((path) => oxops.putFile(path, undefined));
    saveChanges();
    showFiles();
    oxops.checkGameFolder();
  };
  const take = sizes.has(root) ? button(say("web-download"), () => download(root)) : "";
  return make("div", make("span", name), make("small", `${kilobytes.toLocaleString()} kB`), take, button(say("web-delete"), remove));
}

export function showFiles() {
  const headings = { addon: say("web-add-ons"), games: say("web-games"), replays: say("web-replays"), saves: say("web-saves"), "": say("web-others") };
  /** @type {Map<string, string[]>} */
  const roots = new Map();
  for (const path of [...sizes.keys()].sort()) {
    const root = path.split("/", Object.hasOwn(headings, path.split("/")[0]) ? 2 : 1).join("/");
    if (!roots.get(root)?.push(path)) roots.set(root, [path]);
  }
  // The editor saves a mission as a description and a folder beside it, and neither is of use alone.
  for (const [root, paths] of roots) {
    const folder = /^addon\/.*\.mif$/i.test(root) && roots.get(root.slice(0, -4));
    if (!folder || folder.some((path) => /\.mif$/i.test(path))) continue;
    folder.push(...paths);
    roots.delete(root);
  }
  const sections = Object.entries(headings).flatMap(([folder, heading]) => {
    const rows = [...roots].filter(([root]) => root.replace(/\/?[^/]*$/, "") === folder).map(([root, paths]) => row(root, paths));
    return rows.length > 0 ? [make("h3", heading), ...(folder === "replays" ? rows.reverse() : rows)] : [];
  });
  const dialog = find("dialog");
  const actions = [button(say("web-add-files"), () => pick(false)), button(say("web-add-folder"), () => pick(true)), button(say("web-close"), () => dialog.close())];
  dialog.replaceChildren(make("h2", say("web-files")), make("p", say("web-about-files")), make("nav", ...actions), ...sections);
  releaseKeys();
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
}
