// The loop, and how it pauses and ends.
import { showFiles } from "./files.js";
import * as oxops from "./generated/oxops.js";
import { button, cover, say, speak, uncover } from "./page.js";
import { playSound } from "./sound.js";
import { hasUnsaved, saveChanges } from "./store.js";
import { isLost } from "./video.js";

let hasFailed = false;
let hasQuit = false;
let wasLost = false;
let nextFrameAt = 0;

/**
 * @param {string} level
 * @param {string} line
 */
export function log(level, line) {
  console[/** @type {"debug" | "info" | "warn" | "error"} */ (level.toLowerCase())]("%s", line);
}

const waysOut = () => [button(say("web-reload"), () => location.reload()), button(say("web-files"), showFiles)];

/** No frame may follow, as a second reload would cancel the first. The cover is for a player who is asked, and stays. */
function quit() {
  hasQuit = true;
  cover(say("web-stopped"), { buttons: waysOut() });
  location.reload();
}

/** @param {unknown} detail */
export function fail(detail) {
  if (hasFailed) return;
  hasFailed = true;
  console.error(detail);
  document.exitPointerLock?.();
  cover(say("web-stopped"), { detail, buttons: waysOut() });
  saveChanges();
}

/** @param {string} why */
export const crash = (why) => queueMicrotask(() => fail(why));

/** Whether there is work on the screen that leaving the page would cut short. */
export const isBusy = () => !hasFailed && ["play", "floor", "editor", "online"].includes(oxops.screen() ?? "");

/** Opens the pause menu, if there is one. */
export function pause() {
  oxops.focus(false);
  oxops.focus(true);
}

export function frame() {
  if (hasFailed || hasQuit) return;
  try {
    if (isLost() !== wasLost) {
      wasLost = !wasLost;
      oxops.reopenVideo();
      pause();
      if (wasLost) cover(say("web-no-context"), { buttons: waysOut() });
      else uncover();
    }
    const wait = oxops.frame();
    nextFrameAt = performance.now() + (wait ?? 0);
    speak([oxops.language() ?? "en"]);
    saveChanges();
    playSound();
    if (wait === undefined) quit();
  } catch (error) {
    // After a panic's own message, which says more.
    queueMicrotask(() => fail(error));
  }
}

/**
 * The game saves in the frame that tells it, and no other may come.
 * @param {boolean} isHidden
 */
function suspend(isHidden) {
  oxops.suspend(isHidden);
  frame();
}

export function run() {
  const loop = () => {
    // A frame may be a little early, or a cap at the display's own rate would miss every other one.
    if (performance.now() + 4 >= nextFrameAt) frame();
    if (!hasFailed) requestAnimationFrame(loop);
  };
  uncover();
  loop();
  document.addEventListener("visibilitychange", () => suspend(document.hidden));
  window.addEventListener("beforeunload", (event) => {
    suspend(true);
    oxops.suspend(document.hidden);
    if (isBusy() || hasUnsaved()) event.preventDefault();
  });
}
