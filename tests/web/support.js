// A real Chromium on the site in `OXOPS_SITE`, and the desktop program in `OXOPS` to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { zipSync } from "fflate";
import { chromium } from "playwright-core";

import { serve } from "../../packaging/serve.js";

const PATIENCE = Number(process.env.OXOPS_PATIENCE ?? 120) * 1000;
const FLAGS = [
  "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run", "--disable-sync",
  "--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
/** Drawing on the CPU is slow. */
const CHEAP = 'graphics = { look = "classic", render_scale = 0.25, frame_cap = 10 }\n';

export const project = (/** @type {string} */ name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const program = process.env.OXOPS ?? project("target/debug/oxops");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oxops-web-"));
/** A copy of the site, in a folder of the host as an author would publish it. */
export const site = `${scratch}/host/play`;
fs.cpSync(process.env.OXOPS_SITE ?? project("target/web"), site, { recursive: true });
export const host = await serve(`${scratch}/host`, 0);
export const address = `${host.url}play/`;
export const version = fs.readdirSync(site).find((name) => /^[\da-f]{12}$/.test(name));

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
export const launch = { executablePath, args: FLAGS };
const browser = await chromium.launch(launch);
after(async () => {
  await browser.close();
  host.server.close();
  fs.rmSync(scratch, { recursive: true });
});

/**
 * Runs the desktop program as a new user without fonts, and gives the JSON that it prints, if it does.
 * @param {string[]} words
 */
export function desktop(...words) {
  fs.writeFileSync(`${scratch}/fonts.conf`, `<fontconfig><dir>${scratch}/fonts</dir></fontconfig>`);
  const env = { PATH: process.env.PATH, HOME: scratch, FONTCONFIG_FILE: `${scratch}/fonts.conf` };
  const printed = execFileSync(program, words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
  return printed.startsWith("{") ? JSON.parse(printed) : undefined;
}

/**
 * The files under a folder, by their paths in it.
 * @param {string} folder
 */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => fs.statSync(`${folder}/${name}`).isFile());
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(`${folder}/${name}`)]));
}

/** Writes the add-on Duel, as a folder and as a zip: an unarmed enemy stands in a pen before the player's gun. */
export function writeDuel() {
  const folder = `${scratch}/duel`;
  if (fs.existsSync(folder)) return { folder, zip: `${folder}.zip` };
  fs.mkdirSync(folder);
  const point = (/** @type {number[]} */ [kind, a, b, id, x, z]) =>
    `[[point]]\nkind = ${kind}\na = ${a}\nb = ${b}\nid = ${id}\nposition = [${x}.0, 0.0, ${z}.0]\nradians = 0.0\n`;
  const points = [[4, 0, 0, 1, 0, 0], [4, 2, 1, 2, 0, 0], [1, 1, -1, 0, 30, 26], [1, 2, -1, 3, 30, 52]].map(point).join("");
  fs.writeFileSync(`${scratch}/duel.toml`, `format = "oxops-points"\nversion = 1\n${points}`);
  fs.writeFileSync(`${scratch}/duel.txt`, "111\n101\n101\n111\n");
  desktop("convert", "duel.toml", "duel/duel.pd1");
  desktop("convert", "duel.txt", "duel/duel.bd1");
  fs.writeFileSync(`${folder}/duel.mif`, "Duel\nA duel\n./duel.bd1\n./duel.pd1\n1\n0\n!\n!\n!\nShoot.\n");
  fs.writeFileSync(`${folder}/duel.toml`, "[[tables.human]]\nid = 2\nweapons = [0, 0]\n");
  fs.writeFileSync(`${folder}.zip`, zipSync(filesIn(folder)));
  return { folder, zip: `${folder}.zip` };
}

/**
 * Waits until something is so, and gives it.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(what, look) {
  for (const began = Date.now(); Date.now() < began + PATIENCE; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`still waiting for ${what}`);
}

/** One tab of one user. */
export class Tab {
  /** @type {string[]} */
  log = [];
  /** @type {string[]} */
  faults = [];
  /** @type {string[]} */
  warnings = [];
  #read = 0;

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => {
      const line = message.text().replace(/^%s /, "");
      this.log.push(line);
      if (message.type() === "warning" && message.text().startsWith("%s")) this.warnings.push(line);
      if (/panicked|GL_INVALID|WebGL: (INVALID|too many)|Content Security Policy/.test(line)) this.faults.push(line);
    });
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("dialog", (dialog) => {
      this.log.push(`dialog: ${dialog.type()}`);
      void dialog.accept();
    });
    page.on("request", (request) => /^(blob:)?http/.test(request.url()) && !request.url().includes(host.url) && this.faults.push(request.url()));
  }

  /**
   * A new user's, which is closed after the test. It must not have thrown, misused WebGL or asked another host.
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async open(test, options = {}) {
    const user = await browser.newContext({ viewport: { width: 640, height: 400 }, locale: "en", serviceWorkers: "block", ...options });
    const tab = new Tab(await user.newPage());
    test.after(async () => {
      await user.close();
      assert.deepEqual(tab.faults, []);
    });
    return tab;
  }

  /**
   * Opens the game, with settings that spare the CPU.
   * @param {string} query
   * @param {string} screen The one to wait for.
   */
  async start(query = "", screen = "menu", settings = "") {
    await this.page.goto(`${address}licences.txt`);
    await this.page.evaluate((text) => new Promise((oncomplete) => {
      const opening = indexedDB.open("oxops", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" })
        .put({ path: "config.toml", bytes: new TextEncoder().encode(text), time: 0 });
      opening.onsuccess = () => oncomplete(opening.result.close());
    }), CHEAP + settings);
    await this.page.goto(address + query);
    await this.sees(`screen: ${screen}`);
    await this.frames();
  }

  /**
   * Waits for a line of the log that no earlier call has passed, and gives it.
   * @param {string | RegExp} wanted
   */
  async sees(wanted) {
    const isIt = (/** @type {string} */ line) => (typeof wanted === "string" ? line.includes(wanted) : wanted.test(line));
    const find = () => (assert.deepEqual(this.faults, []), this.log.findIndex((line, at) => at >= this.#read && isIt(line)) + 1);
    this.#read = await eventually(String(wanted), find).catch((error) => assert.fail(`${error.message}\n${this.log.slice(-20).join("\n")}`));
    return this.log[this.#read - 1];
  }

  /**
   * Calls a function of the game's module. Bytes go as they are, and come back as base64.
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  call(name, ...values) {
    return this.page.evaluate(async ([folder, name, values]) => {
      const result = (await import(`${folder}/generated/oxops.js`))[name](...values);
      return result instanceof Uint8Array ? btoa(Array.from(result, (byte) => String.fromCharCode(byte)).join("")) : result;
    }, /** @type {const} */ ([address + version, name, values]));
  }

  /** Has the game take in all that was done, and draw what came of it. */
  frames() {
    return this.page.evaluate(async (folder) => {
      const { frame } = await import(`${folder}/game.js`);
      await new Promise(requestAnimationFrame);
      frame();
      frame();
    }, address + version);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /**
   * Clicks or taps down a column of the window until the game is on another screen, and gives that.
   * @param {"mouse" | "finger"} how
   * @param {number} from A share of the height.
   */
  async pickFirst(how, from) {
    const [before, { width, height }] = [await this.call("screen"), this.page.viewportSize() ?? assert.fail()];
    for (let y = height * from; y < height; y += height / 24) {
      await (how === "mouse" ? this.page.mouse.click(width / 5, y) : this.page.touchscreen.tap(width / 5, y));
      await this.frames();
      const screen = await this.call("screen");
      if (screen !== before) return screen;
    }
  }

  /** @param {string[]} files Files or folders on disk. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** What the database holds, as text, by path. */
  async stored() {
    return /** @type {Record<string, string | undefined>} */ (await this.page.evaluate(() => new Promise((resolve) => {
      const opening = indexedDB.open("oxops");
      opening.onsuccess = () => {
        const all = opening.result.transaction("files").objectStore("files").getAll();
        all.onsuccess = () => resolve(Object.fromEntries(all.result.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)])));
      };
    })));
  }

  /** A figure of the next line that tells how the player stands. */
  async player(/** @type {string} */ name) {
    await this.frames();
    this.#read = this.log.length;
    return Number(new RegExp(` ${name}=(\\S+)`).exec(await this.sees("player tick="))?.[1]);
  }

  /** Loads the module and the pack, and starts no game. */
  async loadOnly() {
    await this.page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await this.page.goto(address);
    await this.page.evaluate(async (folder) => (await import(`${folder}/load.js`)).loadGame(true, () => {}), address + version);
  }

  /**
   * Copies a folder of the project into the game's memory.
   * @param {string} folder
   * @param {string} place
   */
  async put(folder, place) {
    for (const [name, bytes] of Object.entries(filesIn(project(folder)))) await this.call("putFile", `${place}/${name}`, new Uint8Array(bytes));
  }
}
