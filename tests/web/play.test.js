// Playing, with each kind of device, and what is kept.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { unzipSync } from "fflate";
import { PNG } from "pngjs";

import { Tab, address, desktop, eventually, project, scratch, site, version, writeDuel } from "./support.js";

const isLocked = (/** @type {Tab} */ tab) => tab.page.evaluate(() => document.pointerLockElement !== null);

/** Starts in the duel, with the pointer locked. */
async function startDuel(/** @type {Tab} */ tab) {
  fs.copyFileSync(writeDuel().zip, `${site}/duel.zip`);
  await tab.start("?addon=duel.zip", "play");
  // It takes no keys while its art loads.
  await tab.sees("player tick=");
  await tab.page.mouse.click(320, 200);
  await eventually("the lock", () => isLocked(tab));
}

/** From the main menu's first row. */
const openFiles = (/** @type {Tab} */ tab) => tab.press("ArrowUp", "ArrowUp", "Enter");

/**
 * @param {Tab} tab
 * @param {() => Promise<unknown>} act
 */
async function downloaded(tab, act) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), act()]);
  await download.saveAs(`${scratch}/${download.suggestedFilename()}`);
  return `${scratch}/${download.suggestedFilename()}`;
}

/** How many colours the page shows. */
async function colours(/** @type {Tab} */ tab) {
  const { data } = PNG.sync.read(await tab.page.screenshot());
  return new Set(Array.from({ length: data.length / 4 }, (_, at) => data.readUInt32LE(at * 4))).size;
}

for (const [how, options] of /** @type {const} */ ([["mouse", {}], ["finger", { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5, viewport: { width: 640, height: 300 } }]])) {
  test(`a ${how} leads through the menus into a mission`, async (t) => {
    const tab = await Tab.open(t, options);
    await tab.start();
    assert.equal(await tab.pickFirst(how, 0.15), "missions");
    await tab.pickFirst(how, 0.35);
    await tab.sees("screen: briefing");
    assert.equal(await tab.pickFirst(how, 0.5), "play");
    await tab.sees("player tick=");
    if (how === "mouse") return void await eventually("the lock", () => isLocked(tab));

    const [session, z] = [await tab.page.context().newCDPSession(tab.page), await tab.player("z")];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 200 }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 220, y: 140 }] });
    await eventually("the left stick to move the player", async () => await tab.player("z") !== z);
    assert.ok(!await isLocked(tab) && !await tab.page.isVisible("aside"));
  });
}

test("a dropped add-on is won and kept, and its replay verifies on the desktop", async (t) => {
  const tab = await Tab.open(t);
  await tab.start();
  await tab.drop(writeDuel().zip);
  await tab.sees("screen: briefing");
  await tab.press("Enter");
  await eventually("the lock", () => isLocked(tab));
  await tab.sees("player tick=");
  await tab.page.mouse.down();
  await tab.sees("verdict: complete");
  await tab.page.mouse.up();
  await tab.sees("screen: result");
  await eventually("the record", async () => (await tab.stored())["records.toml"]);

  await tab.page.reload();
  await tab.sees("screen: menu");
  await tab.frames();
  await openFiles(tab);
  await tab.page.getByText("duel.zip").waitFor();
  const replay = await downloaded(tab, () => tab.page.locator("div", { hasText: "Duel.oxr" }).getByText("Download").click());
  const summary = desktop("replay", replay, "--verify");
  assert.equal(summary.status, "complete");
  assert.equal(await tab.call("verify", new Uint8Array(fs.readFileSync(replay))), summary.hash);
  await tab.page.goto(`${address}?mission=Duel`);
  await tab.sees("screen: play");
});

test("a setting and a quick save are there after a reload, of which the player is warned", async (t) => {
  const tab = await Tab.open(t);
  await startDuel(tab);
  await tab.press("Backquote");
  await tab.page.keyboard.type("set graphics.fov 90");
  await tab.press("Enter", "Backquote");
  await tab.page.keyboard.down("ArrowRight");
  await eventually("a turn", async () => Math.abs(await tab.player("yaw")) > 5);
  await tab.page.keyboard.up("ArrowRight");
  const yaw = await tab.player("yaw");
  await tab.press("F5", "F3");
  assert.ok(!tab.log.includes("dialog: beforeunload"));

  await tab.page.reload();
  await tab.sees("dialog: beforeunload");
  await tab.sees("screen: play");
  assert.match(Buffer.from(await tab.call("getFile", "config.toml"), "base64").toString(), /fov = 90/);
  assert.notEqual(await tab.player("yaw"), yaw);
  await tab.press("F4");
  assert.equal(await tab.player("yaw"), yaw);
});

test("records and a quick save that were downloaded can be put back", async (t) => {
  const tab = await Tab.open(t);
  await tab.start();
  fs.writeFileSync(`${scratch}/records (1).toml`, "version = 2\n");
  fs.writeFileSync(`${scratch}/Duel-0(2).oxs`, "a save");
  await tab.drop(`${scratch}/records (1).toml`, `${scratch}/Duel-0(2).oxs`);
  await tab.sees("dialog: confirm");
  await tab.sees("screen: menu");
  const stored = await tab.stored();
  assert.deepEqual([stored["records.toml"], stored["saves/Duel-0.oxs"]], ["version = 2\n", "a save"]);
});

test("the mouse aims, and losing it, the tab or the context pauses", async (t) => {
  const tab = await Tab.open(t);
  await startDuel(tab);
  const yaw = await tab.player("yaw");
  await tab.page.mouse.move(360, 200);
  assert.notEqual(await tab.player("yaw"), yaw);
  const pausesOn = async (/** @type {string} */ script, undo = "") => {
    await tab.page.evaluate(script);
    await tab.sees("screen: pause");
    await tab.page.evaluate(undo);
    await eventually("the page", () => tab.page.isHidden("main"));
    await tab.frames();
    await tab.press("Enter");
    await tab.sees("player tick=");
  };
  await pausesOn("document.exitPointerLock()");
  const hide = (/** @type {boolean} */ value) =>
    `Object.defineProperty(document, "hidden", { value: ${value}, configurable: true }); document.dispatchEvent(new Event("visibilitychange"))`;
  await pausesOn(hide(true), hide(false));
  await tab.page.evaluate('window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context")');
  // More often than the game bears a failing renderer.
  for (let loss = 0; loss < 4; loss++) {
    await pausesOn('new Promise((lost) => { document.querySelector("canvas").addEventListener("webglcontextlost", lost); loser.loseContext(); })', "loser.restoreContext()");
  }
  assert.ok(await colours(tab) > 100);

  const { width, height } = PNG.sync.read(fs.readFileSync(await downloaded(tab, () => tab.press("F10"))));
  assert.deepEqual({ width, height }, tab.page.viewportSize());
  await tab.page.setViewportSize({ width: 333, height: 517 });
  await eventually("the new size", () => tab.page.evaluate(() => document.querySelector("canvas")?.width === 333));
  await tab.page.keyboard.down("Alt");
  await tab.press("Enter");
  await tab.page.keyboard.up("Alt");
  await eventually("full screen", () => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.page.evaluate(() => document.exitFullscreen());
  await eventually("the setting", async () => (await tab.stored())["config.toml"]?.includes("fullscreen = false"));
});

test("a pad plays and rumbles", async (t) => {
  const tab = await Tab.open(t);
  // Chromium has no way to simulate one.
  await tab.page.addInitScript(`
    const pad = { index: 0, id: "Pad (Vendor: 054c Product: 09cc)", axes: [0, 0, 0, 0], buttons: [] };
    pad.vibrationActuator = { playEffect: async (kind) => console.log("motors:", kind) };
    navigator.getGamepads = () => [window.pad];
    window.pad = pad;`);
  await startDuel(tab);
  const z = await tab.player("z");
  await tab.page.evaluate("pad.axes[1] = -1");
  await eventually("a step forward", async () => await tab.player("z") > z + 1);
  await tab.page.evaluate("pad.axes = [0, 0, 0, 0]; pad.buttons[7] = { value: 1, pressed: true }");
  await tab.sees("motors: dual-rumble");
});

test("sound is heard from the first gesture", async (t) => {
  const tab = await Tab.open(t);
  fs.writeFileSync(`${site}/tap.js`, `registerProcessor("tap", class extends AudioWorkletProcessor {
    process([[left]]) { this.port.postMessage(left ? [...left] : Array(128).fill(0)); return true; } });`);
  await tab.page.addInitScript(`
    const { connect } = AudioNode.prototype;
    window.heard = [];
    AudioNode.prototype.connect = function (to) {
      if (to === this.context.destination) this.context.audioWorklet.addModule("tap.js").then(() => {
        connect.call(this, new AudioWorkletNode(this.context, "tap")).port.onmessage = ({ data }) => heard.push(...data);
      });
      return connect.call(this, to);
    };`);
  await startDuel(tab);
  await tab.page.mouse.down();
  await eventually("a shot", () => tab.page.evaluate("heard.some((sample) => Math.abs(sample) > 0.05)"));
});

test("uneven frames leave no gap in the sound, and a stall makes no click", async (t) => {
  const tab = await Tab.open(t);
  // A context whose time goes on only when the test lets it.
  await tab.page.addInitScript(`
    window.audio = Object.defineProperty(new OfflineAudioContext(2, 144_000, 48_000), "state", { value: "running" });
    window.AudioContext = function () { return audio; };
    performance.now = () => audio.currentTime * 1000;`);
  await tab.page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await tab.page.goto(address);
  const heard = await tab.page.evaluate(async (folder) => {
    const { playSound } = await import(`${folder}/sound.js`);
    const audio = /** @type {OfflineAudioContext} */ (Reflect.get(window, "audio"));
    let time = 0;
    // It is never 0, and never steep.
    const wave = (/** @type {number} */ count) => {
      const ear = Array.from({ length: count }, () => 0.75 + Math.sin(time++ / 25) / 4);
      return Float32Array.from([...ear, ...ear]);
    };
    for (let frame = 1, at = 0; at < 2.9; at += ++frame === 100 ? 0.4 : 0.008 + frame % 3 * 0.009) {
      void audio.suspend(at).then(() => (playSound(wave), audio.resume()));
    }
    return [...(await audio.startRendering()).getChannelData(0).subarray(0, 139_000)];
  }, address + version);
  const steepest = heard.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (heard[at - 1] ?? 0))), 0);
  assert.ok(steepest < 0.02, String(steepest));
  const beginnings = heard.filter((sample, at) => sample > 0.1 && heard[at - 1] <= 0.1);
  assert.equal(beginnings.length, 2, "one at the start, and one after the stall");
});

test("folders are dropped, picked and deleted, and the editor's export is downloaded", async (t) => {
  const tab = await Tab.open(t);
  await tab.start();
  await tab.drop(project("tests/pictures/game"));
  await eventually("the game folder", async () => (await tab.stored())["config.toml"]?.includes("/games/game"));
  await openFiles(tab);
  await tab.page.locator("div", { hasText: /^game/ }).getByText("Delete").click();
  await eventually("its deletion", async () => !Object.entries(await tab.stored()).flat().join().includes("games/game"));
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.getByText("Add a folder").click()]);
  await chooser.setFiles(writeDuel().folder);
  await tab.sees("screen: briefing");
  await tab.drop(project("LICENSE-MIT"));
  await tab.sees("That is no mission");

  await tab.press("Escape", "ArrowUp", "Enter");
  await tab.sees("screen: editor");
  await tab.drop(writeDuel().folder);
  await eventually("the mission", async () => /duel/i.test(await tab.page.title()));
  assert.deepEqual(Object.keys(await tab.stored()).filter((path) => path.endsWith(".mif")), ["addon/duel/duel.mif"]);
  const zip = await downloaded(tab, () => tab.press("Control+e"));
  assert.ok(Object.keys(unzipSync(fs.readFileSync(zip))).some((name) => name.endsWith(".mif")));
  await tab.press("Control+Enter");
  await tab.sees("screen: play");
});

test("saving goes on after the browser has closed the database", async (t) => {
  const tab = await Tab.open(t);
  await tab.start();
  await tab.page.evaluate(`
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...words) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...words);
    }; 0`);
  await tab.call("putFile", "note.txt", new TextEncoder().encode("kept"));
  await tab.frames();
  await eventually("the file", async () => (await tab.stored())["note.txt"] === "kept");
  assert.deepEqual(tab.warnings, []);
});

test("a full or a refused store gets a message, and the game goes on", async (t) => {
  const tab = await Tab.open(t);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 200_000 });
  await tab.start();
  fs.cpSync(writeDuel().folder, `${scratch}/heavy`, { recursive: true });
  fs.copyFileSync(`${site}/${version}/data/other.bin`, `${scratch}/heavy/ballast`);
  await tab.drop(`${scratch}/heavy`);
  await tab.sees("storage is full");
  await eventually("the briefing", async () => await tab.call("screen") === "briefing");

  await tab.page.addInitScript('IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }');
  await tab.page.reload();
  await tab.sees("lets this site store nothing");
  await tab.sees("screen: menu");
});
