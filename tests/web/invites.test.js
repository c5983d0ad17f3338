// Joining the desktop's server by invite, through a relay on the loopback address.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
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

test("a link joins a game beside a desktop's player, and later says that it is stale, or that the relay is down", async (t) => {
  const relay = await start(t, path.join(path.dirname(program), "examples/relay"), "relay.pem");
  const trust = ["--set", "online.relay_certificate=relay.pem"];
  const server = await start(t, program, "serve", `${writeDuel().folder}/duel.mif`, "--invite", "--listen", "127.0.0.1:0",
    ...trust, "--set", `online.relay=${relay.line}`, "--set", `online.site=${address}`);
  assert.ok(server.line.startsWith(`${address}#oxops://127.0.0.1:`), server.line);
  const fragment = server.line.slice(address.length);

  const tab = await Tab.open(t, { ignoreHTTPSErrors: true });
  /** @type {string[]} */
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url())).on("websocket", (socket) => asked.push(socket.url()));
  await tab.start("", "menu", 'game.player_name = "Web"\n');
  assert.deepEqual(asked.filter((url) => /invites\.bin|^ws/.test(url)), []);

  await tab.page.goto(server.line);
  await tab.sees("player tick=");
  // A bot from the desktop comes by the same invite. Either of the two may be the one who shoots the enemy.
  const bot = spawn(program, ["bots", server.line, "--count", "1", "--seconds", "600", ...trust], { cwd: scratch, env: { HOME: scratch }, stdio: "ignore" });
  t.after(() => bot.kill());
  await tab.sees("bot1");
  bot.kill();
  await tab.page.mouse.click(320, 200);
  await eventually("the lock", () => tab.page.evaluate(() => Boolean(document.pointerLockElement)));
  await tab.page.mouse.down();
  await eventually("the win", () => tab.log.some((line) => line.includes("mission complete")));
  await tab.page.mouse.up();

  await server.stop();
  await tab.sees("The server has stopped");
  await tab.page.goto(`${address}?again${fragment}`);
  await tab.sees("The invite is stale");
  await relay.stop();
  await tab.page.goto(`${address}?once-more${fragment}`);
  await tab.sees(/The relay 127.0.0.1:\d+ is down/);
});
