// Joining by invite. The module that does it is fetched at the first need, and until then what is sent is lost.
import { get } from "./load.js";

/** @typedef {{ open?: import("./generated/invites.js").Tunnel, failure?: string }} Tunnel */

/** @type {ReturnType<typeof load> | undefined} */
let loading;
/** @type {Map<number, Tunnel>} */
const tunnels = new Map();
/** @type {Map<number, { tunnel?: Tunnel, open?: import("./generated/invites.js").Socket }>} */
const sockets = new Map();
let lastNumber = 0;

async function load() {
  const [module, bytes] = await Promise.all([import("./generated/invites.js"), get("invites")]);
  await module.default({ module_or_path: bytes });
  return module;
}

/** The part of the page's address that holds an invite, if one does. */
export const inviteInAddress = () => [location.hash, location.search].find((part) => /oxops(:|%3a)/i.test(part));

/**
 * @param {string} relay
 * @param {Uint8Array[]} views The host's key, the secret and the player's key, in the game's memory.
 */
export function openTunnel(relay, ...views) {
  const [number, [key, secret, identity]] = [++lastNumber, views.map((view) => view.slice())];
  /** @type {Tunnel} */
  const tunnel = {};
  tunnels.set(number, tunnel);
  (loading ??= load()).then((module) => {
    if (tunnels.has(number)) tunnel.open = new module.Tunnel(relay, key, secret, identity);
  }).catch((error) => {
    loading = undefined;
    tunnel.failure = String(error);
  });
  return number;
}

/** @param {number} number */
export function closeTunnel(number) {
  tunnels.get(number)?.open?.free();
  tunnels.delete(number);
}

/** @param {number} number */
export const reach = (number) => tunnels.get(number)?.open?.reach() ?? tunnels.get(number)?.failure ?? "starting";

/** @param {number} tunnel */
export function openSocket(tunnel) {
  sockets.set(++lastNumber, { tunnel: tunnels.get(tunnel) });
  return lastNumber;
}

/** @param {number} number */
export function closeSocket(number) {
  sockets.get(number)?.open?.free();
  sockets.delete(number);
}

/** @param {number} number */
function bound(number) {
  const socket = sockets.get(number);
  return socket && (socket.open ??= socket.tunnel?.open?.bind());
}

/**
 * @param {number} number
 * @param {Uint8Array} datagram
 */
export const send = (number, datagram) => bound(number)?.send(datagram);

/** @param {number} number */
export const receive = (number) => bound(number)?.receive();
