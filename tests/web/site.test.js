// Loading, working offline, and what is said when the game cannot run.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { Tab, address, eventually, filesIn, host, launch, scratch, site, version, writeDuel } from "./support.js";

const LIMIT = 9_000_000;
const LATE = /\/data\/(art|music\/|japanese|korean|other)/;

test("the menu comes after at most 9 MB, with progress, and the rest afterwards", async (t) => {
  const tab = await Tab.open(t);
  // The menu must come without these.
  let release = () => {};
  const menuIsUp = new Promise((resolve) => (release = () => resolve(undefined)));
  await tab.page.route(LATE, (route) => menuIsUp.then(() => route.continue()));
  /** @type {string[]} */
  const asked = [];
  tab.page.on("request", (request) => asked.push(new URL(request.url()).pathname.replace(/^\/play\/?/, "") || "index.html"));
  await tab.page.addInitScript(() => {
    const shares = new Set();
    new MutationObserver(() => shares.add(document.querySelector("progress")?.value)).observe(document, { subtree: true, attributes: true });
    Object.assign(window, { shares });
  });
  await tab.start();
  const early = asked.filter((name) => !LATE.test(name) && name !== "licences.txt");
  const bytes = early.reduce((sum, name) => sum + fs.statSync(`${site}/${name}`).size, 0);
  t.diagnostic(`${bytes} bytes, from a host that compresses nothing`);
  assert.ok(early.some((name) => name.endsWith("module.bin")) && bytes <= LIMIT, `${bytes} bytes: make more of the pack late in packaging/site.js`);
  assert.ok(await tab.page.evaluate("[...shares].filter((share) => share > 0 && share < 1).length") >= 3);

  await tab.press("Enter");
  await tab.sees("screen: download");
  release();
  await tab.sees("screen: missions");
  assert.deepEqual(tab.warnings, []);
  const rest = Object.keys(filesIn(site)).filter((name) => name.includes("/data/music/"));
  await eventually("the rest of the pack", () => rest.every((name) => asked.includes(name)));
  assert.deepEqual(asked.filter((name) => /japanese|korean|other/.test(name)), []);
});

test("a language's font is fetched when it is needed", async (t) => {
  const tab = await Tab.open(t, { locale: "ko-KR" });
  const font = tab.page.waitForResponse(/korean-Regular/);
  await tab.start();
  assert.ok((await font).ok());
  assert.equal(await tab.page.getAttribute("html", "lang"), "ko");
});

test("it can be installed, and then plays an author's mission with the host away", async (t) => {
  // Chromium installs nothing from a private window.
  const user = await chromium.launchPersistentContext(`${scratch}/profile`, { ...launch, viewport: { width: 320, height: 200 } });
  t.after(() => user.close());
  const tab = new Tab(user.pages()[0]);
  fs.copyFileSync(writeDuel().zip, `${site}/duel.zip`);
  await tab.start("?addon=duel.zip", "play");
  await eventually("the add-on in the cache", () => tab.page.evaluate(async () => Boolean(await caches.match("duel.zip"))));
  const session = await user.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const cutOff = (/** @type {import("node:net").Socket} */ socket) => socket.destroy();
  host.server.on("connection", cutOff).closeAllConnections();
  t.after(() => host.server.off("connection", cutOff));
  await session.send("Network.clearBrowserCache");
  await tab.page.reload();
  await tab.sees("screen: play");
  await tab.sees("player tick=");
});

test("the address starts a mission, but no add-on of another site", async (t) => {
  const tab = await Tab.open(t);
  await tab.start("?mission=01-training", "play");
  const elsewhere = `${address.replace("127.0.0.1", "localhost")}duel.zip`;
  for (const [query, said] of [[`addon=${elsewhere}`, "must be on the same site"], ["addon=gone.zip", "gone.zip (404)"], ["mission=01-trainig", "01-trainig"]]) {
    await tab.page.goto(`${address}?${query}`);
    await tab.sees(said);
    await tab.sees("screen: menu");
  }
});

test("a browser without WebGL2, a broken download and a second tab are each told why", async (t) => {
  const plain = await chromium.launch({ ...launch, args: [...launch.args, "--disable-webgl2"] });
  t.after(() => plain.close());
  const page = await plain.newPage();
  await page.goto(address);
  await page.getByText("oxops needs WebGL 2").waitFor();

  const tab = await Tab.open(t);
  await tab.page.route(`**/${version}/data/menu.bin`, (route) => route.abort(), { times: 1 });
  await tab.page.goto(address);
  await tab.page.getByText("could not be loaded").waitFor();
  await tab.start();

  const second = new Tab(await tab.page.context().newPage());
  await second.page.goto(address);
  await second.page.getByText("open in another tab").waitFor();
  await tab.page.close();
  await second.sees("screen: menu");
});
