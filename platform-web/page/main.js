// From an empty page to a running game.
import { fetchAddOn, listenToDrops } from "./files.js";
import { fail, run } from "./game.js";
import * as oxops from "./generated/oxops.js";
import { listenToPointers } from "./input.js";
import { inviteInAddress } from "./invites.js";
import { listenToKeys } from "./keyboard.js";
import { loadGame, loadRest } from "./load.js";
import { button, cover, say, speak } from "./page.js";
import { openStore } from "./store.js";
import { context, listenToCanvas } from "./video.js";

/** Two tabs would overwrite each other's saves. Only a secure site has locks. */
const beOnlyTab = () => new Promise((resolve) => {
  if (!isSecureContext) return resolve(undefined);
  const notice = setTimeout(() => cover(say("web-other-tab")), 500);
  const goOn = () => resolve(clearTimeout(notice));
  // It is held for as long as the page lives. A browser that refuses the store refuses this too.
  navigator.locks.request("oxops", () => new Promise(goOn)).catch(goOn);
});

const isKept = async () => Boolean(await caches.match(new URL("data/art.bin", import.meta.url)).catch(() => {}));

async function main() {
  speak(navigator.languages);
  // Safari takes the lock from a page in its back-forward cache, so another may have changed the files since.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (!context()) return cover(say("web-no-webgl"));
  const query = new URLSearchParams(location.search);
  // A mission needs the art at once, and a site that is kept has it at hand.
  const withArt = query.has("mission") || query.has("addon") || Boolean(inviteInAddress()) || (isSecureContext && await isKept());
  try {
    await loadGame(withArt, (share) => cover(say("web-loading"), { share }));
  } catch (detail) {
    return cover(say("web-not-loaded"), { detail, buttons: [button(say("web-reload"), () => location.reload())] });
  }
  await beOnlyTab();
  cover(say("web-loading"), { share: 1 });
  await openStore();
  const addOn = await fetchAddOn(query.get("addon"));
  listenToCanvas();
  oxops.start(query.get("mission") || addOn, inviteInAddress());
  // An invite that is opened in this very tab changes only the part after `#`.
  window.addEventListener("hashchange", () => inviteInAddress() && location.reload());
  listenToKeys();
  listenToPointers();
  listenToDrops();
  run();
  await loadRest();
}

main().catch(fail);
