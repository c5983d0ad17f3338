// Times a tick of bench/full in the browser and in the program `OXOPS`, turn about.
import { test } from "node:test";

import { Tab, desktop, project } from "./support.js";

const [FOLDER, TICKS, TURNS] = ["tests/conformance/bench/full", 1000, 15];

test("a tick of bench/full", async (t) => {
  const tab = await Tab.open(t);
  await tab.loadOnly();
  await tab.put(FOLDER, "full");
  let [browser, native] = [Infinity, Infinity];
  for (let turn = 0; turn < TURNS; turn++) {
    browser = Math.min(browser, await tab.call("timeTicks", "/full/mission.mif", TICKS) / TICKS);
    const summary = desktop("sim", project(`${FOLDER}/mission.mif`), "--ticks", `${TICKS}`, "--seed", "1", "--autopilot", "--keep-going");
    native = Math.min(native, summary.us_per_tick / 1000);
  }
  t.diagnostic(`at best ${browser.toFixed(4)} ms in the browser and ${native.toFixed(4)} ms natively: ${(browser / native).toFixed(2)} times`);
});
