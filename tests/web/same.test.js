// The browser plays and draws as the desktop does.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { PNG } from "pngjs";

import { Tab, desktop, project, scratch } from "./support.js";

/** Within this much a channel, on this share of the pixels. */
const [TOLERANCE, AGREEMENT] = [4, 0.99];

test("the renderer suite passes on WebGL2", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  assert.deepEqual(await tab.call("conform"), []);
  await tab.sees(/renderer: gl on .*WebGL 2/);
});

/**
 * The share of the pixels on which WebGL2 agrees with the desktop's OpenGL. If it is too small, both pictures are kept.
 * @param {Tab} tab
 * @param {string} name
 * @param {string[]} missions What the desktop calls the mission, and what the page does.
 * @param {string[]} flags Those of `oxops shot`.
 */
async function agreement(tab, name, [here, there], flags) {
  desktop("shot", here, "--set", "graphics.renderer=gl", "--out", "shot.png", "--record", "shot.oxr", ...flags);
  const { width, height, data } = PNG.sync.read(fs.readFileSync(`${scratch}/shot.png`));
  const after = (/** @type {string} */ flag) => flags.filter((_, at) => flags[at - 1] === flag);
  const camera = after("--camera").flatMap((numbers) => numbers.split(",").map(Number));
  const settings = [...after("--data").map(() => "files.data=/game"), ...after("--set")];
  const recording = new Uint8Array(fs.readFileSync(`${scratch}/shot.oxr`));
  const found = Buffer.from(await tab.call("shoot", there, recording, settings, flags, camera, width, height), "base64");
  let same = 0;
  for (let at = 0; at < data.length; at += 4) same += Number([0, 1, 2].every((part) => Math.abs(data[at + part] - found[at + part]) <= TOLERANCE));
  if (same / (width * height) < AGREEMENT) {
    fs.mkdirSync(project("target/tmp"), { recursive: true });
    fs.copyFileSync(`${scratch}/shot.png`, project(`target/tmp/${name}-gl.png`));
    fs.writeFileSync(project(`target/tmp/${name}-webgl.png`), PNG.sync.write(Object.assign(new PNG({ width, height }), { data: found })));
  }
  return same / (width * height);
}

/**
 * @param {import("node:test").TestContext} t
 * @param {Record<string, number>} shares
 */
function assertAllAgree(t, shares) {
  t.diagnostic(`the least agreement is ${Math.min(...Object.values(shares))}`);
  assert.deepEqual(Object.entries(shares).filter(([, share]) => share < AGREEMENT), [], "the pictures are in target/tmp");
}

test("WebGL2 draws every picture case as the desktop's OpenGL does", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  await tab.put("tests/pictures/game", "game");
  /** @type {Record<string, number>} */
  const shares = {};
  for (const group of ["tests/pictures/openxops", "tests/pictures/stored"]) {
    for (const name of fs.readdirSync(project(group))) {
      const folder = project(`${group}/${name}`);
      const flags = ["--data", project("tests/pictures/game"), "--set", "graphics.look=classic"];
      flags.push(...fs.readFileSync(`${folder}/args`, "utf8").trim().split(/\s+/));
      if (fs.existsSync(`${folder}/input.txt`)) flags.push("--input", `${folder}/input.txt`);
      // SwiftShader misdraws a triangle that has a corner exactly in the camera's plane, as a case's round numbers can give.
      const at = flags.indexOf("--camera") + 1;
      if (at > 0) flags[at] = flags[at].split(",").map((number, axis) => Number(number) + (axis < 3 ? 1 / 64 : 0)).join();
      await tab.put(`${group}/${name}`, name);
      shares[name] = await agreement(tab, name, [`${folder}/mission.mif`, `/${name}/mission.mif`], flags);
    }
  }
  assert.ok(Object.keys(shares).length >= 24);
  assertAllAgree(t, shares);
});

test("WebGL2 draws the modern look as the desktop's OpenGL does, by day, by night and with crystals", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  const flags = ["--set", "graphics.look=modern", "--size", "480x270", "--ticks", "150", "--seed", "1", "--autopilot", "--keep-going"];
  /** @type {Record<string, number>} */
  const shares = {};
  for (const name of ["02-assault", "08-zombies", "10-finale"]) shares[name] = await agreement(tab, name, [name, name], flags);
  assertAllAgree(t, shares);
});

test("a replay from the desktop verifies, and a changed one does not", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  const flags = ["--ticks", "600", "--seed", "1", "--autopilot", "--keep-going", "--record", "fight.oxr"];
  // A crowd; triggers and moving groups; operators; a script.
  const [crowd, logic] = ["mission", "logic"].map((name) => project(`tests/conformance/bench/full/${name}.mif`));
  for (const mission of [[crowd], [logic], ["11-playground"], ["02-assault", "--mode", "defuse"]]) {
    const { hash } = desktop("sim", ...mission, ...flags);
    assert.equal(await tab.call("verify", new Uint8Array(fs.readFileSync(`${scratch}/fight.oxr`))), hash);
  }
  await assert.rejects(tab.call("verify", new Uint8Array(fs.readFileSync(`${scratch}/fight.oxr`)).fill(7, 20, 40)));
});
