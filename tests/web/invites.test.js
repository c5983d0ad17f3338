// Joining the desktop's server by invite, through a relay on the loopback address.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";

import { Tab, address, eventually, program, scratch, writeDuel } from "./support.js";

/**
 * Starts a program, and gives it once it has printed a line.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words
 */
async function start(t, ...words) {
  const child = spawn(words[0], words.slice(1), { cwd: scratch, env: { PATH: process.env.PATH, HOME: scratch, OXOPS_NO_MDNS: "1" } });
  const [ended, log] = [once(child, "close"), /** @type {string[]} */ ([])];
  const stop = () => (child.kill(), ended);
  t.after(stop);
  readline.createInterface(child.stderr).on("line", (line) => log.push(line));
  const [line] = await Promise.race([once(readline.createInterface(child.stdout), "line"), ended]);
  assert.equal(typeof line, "string", log.join("\n"));
  return { line, log, stop };
}

test("a link joins a game beside a desktop's player, and later says that the relay is down", async (t) => {
  const relay = await start(t, path.join(path.dirname(program), "examples/relay"), "relay.pem");
  const trust = ["--set", "online.relay_certificate=relay.pem"];
  // Only a step back wins, which no bot takes.
  const { folder } = writeDuel();
  fs.appendFileSync(`${folder}/duel.toml`, 'hp = 100000\n[[trigger]]\nwhen = "tick"\nif = { holds = "back" }\ndo = ["win"]\n');
  const server = await start(t, program, "serve", `${folder}/duel.mif`, "--invite", "--listen", "127.0.0.1:0",
    ...trust, "--set", `online.relay=${relay.line}`, "--set", `online.site=${address}`);
  assert.ok(server.line.startsWith(`${address}#oxops://127.0.0.1:`), server.line);

  const tab = await Tab.open(t, { ignoreHTTPSErrors: true, viewport: { width: 320, height: 200 } });
  /** @type {string[]} */
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url())).on("websocket", (socket) => asked.push(socket.url()));
  await tab.start("", "menu", 'game.player_name = "Web"\n');
  assert.deepEqual(asked.filter((url) => /invites\.bin|^ws/.test(url)), []);

  await tab.page.goto(server.line);
  await tab.sees("player tick=");
  const bot = spawn(program, ["bots", server.line, "--count", "1", "--seconds", "600", ...trust], { cwd: scratch, env: { HOME: scratch }, stdio: "ignore" });
  t.after(() => bot.kill());
  // After a slow frame the page may have to dial again. It then misses the news, and lets go of its keys.
  await eventually("the desktop's player", () => server.log.some((line) => line.includes("bot1 joined")));
  bot.kill();
  await eventually("the win", async () => {
    await tab.page.keyboard.up("s");
    await tab.page.keyboard.down("s");
    return tab.log.some((line) => line.includes("verdict: complete"));
  });
  await tab.page.keyboard.up("s");

  await server.stop();
  await relay.stop();
  await tab.page.reload();
  await tab.sees(/The relay 127.0.0.1:\d+ is down/);
});
