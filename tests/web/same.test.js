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
  await tab.sees(/the renderer is gl on .*WebGL 2/);
});

test("WebGL2 draws every picture case as the desktop's OpenGL does", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  await tab.put("tests/pictures/game", "game");
  const cases = ["openxops", "stored"].flatMap((group) => fs.readdirSync(project(`tests/pictures/${group}`)).map((name) => `tests/pictures/${group}/${name}`));
  assert.ok(cases.length >= 24);
  /** @type {Record<string, number>} */
  const shares = {};
  for (const name of cases) {
    const [folder, flags] = [project(name), fs.readFileSync(project(`${name}/args`), "utf8").trim().split(/\s+/)];
    // SwiftShader misdraws a triangle that has a corner exactly in the camera's plane, as a case's round numbers can give.
    const at = flags.indexOf("--camera") + 1;
    if (at > 0) flags[at] = flags[at].split(",").map((number, axis) => Number(number) + (axis < 3 ? 1 / 64 : 0)).join();
    flags.unshift("--set", "graphics.look=classic", "--set", "graphics.renderer=gl");
    const script = fs.existsSync(`${folder}/input.txt`) ? ["--input", `${folder}/input.txt`] : [];
    desktop("shot", `${folder}/mission.mif`, "--data", project("tests/pictures/game"), "--out", "shot.png", "--record", "shot.oxr", ...flags, ...script);
    const { width, height, data } = PNG.sync.read(fs.readFileSync(`${scratch}/shot.png`));

    await tab.put(name, name);
    const after = (/** @type {string} */ flag) => flags.filter((_, at) => flags[at - 1] === flag);
    const camera = after("--camera").flatMap((numbers) => numbers.split(",").map(Number));
    const recording = new Uint8Array(fs.readFileSync(`${scratch}/shot.oxr`));
    const settings = ["files.data=/game", ...after("--set")];
    const found = Buffer.from(await tab.call("shoot", `/${name}/mission.mif`, recording, settings, flags, camera, width, height), "base64");
    let same = 0;
    for (let at = 0; at < data.length; at += 4) same += Number([0, 1, 2].every((part) => Math.abs(data[at + part] - found[at + part]) <= TOLERANCE));
    shares[name] = same / (width * height);
    if (shares[name] < AGREEMENT) {
      fs.mkdirSync(project("target/tmp"), { recursive: true });
      fs.writeFileSync(project(`target/tmp/${name.split("/").at(-1)}-webgl.png`), PNG.sync.write(Object.assign(new PNG({ width, height }), { data: found })));
    }
  }
  t.diagnostic(`the least agreement is ${Math.min(...Object.values(shares))}`);
  assert.deepEqual(Object.entries(shares).filter(([, share]) => share < AGREEMENT), [], "the pictures are in target/tmp");
});

test("a replay from the desktop verifies, and a changed one does not", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  const flags = ["--ticks", "600", "--seed", "1", "--autopilot", "--keep-going", "--record", "fight.oxr"];
  for (const mission of [project("tests/conformance/bench/full/mission.mif"), "11-playground"]) {
    const { hash } = desktop("sim", mission, ...flags);
    assert.equal(await tab.call("verify", new Uint8Array(fs.readFileSync(`${scratch}/fight.oxr`))), hash);
  }
  await assert.rejects(tab.call("verify", new Uint8Array(fs.readFileSync(`${scratch}/fight.oxr`)).fill(7, 20, 40)));
});
