// The mouse, the pointer lock, touches and the focus.
import { pause } from "./game.js";
import * as oxops from "./generated/oxops.js";
import { releaseKeys } from "./keyboard.js";
import { find, say } from "./page.js";

const BUTTONS = ["left", "middle", "right", "back", "forward"];
/** How far a notch of the wheel scrolls, in each `deltaMode`. */
const NOTCH = [100, 3, 1];

const canvas = find("canvas");
/** @type {Set<string>} */
const heldButtons = new Set();
let wantsLock = false;
const isTouchScreen = matchMedia("(pointer: coarse)").matches;
/** What the player has used last. */
export let device = isTouchScreen ? "touch" : "mouse";

const isLocked = () => document.pointerLockElement === canvas;

function showHint() {
  Object.assign(find("aside"), { hidden: !wantsLock || isLocked() || device !== "mouse", textContent: say("web-click") });
}

/** @param {"mouse" | "touch" | "pad"} used */
export function noteDevice(used) {
  if (device === used) return;
  device = used;
  showHint();
}

/** A browser refuses without a recent gesture. The hint then stays, and the next click tries again. */
async function lock() {
  try {
    await canvas.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotSupportedError") await canvas.requestPointerLock().catch(() => {});
  }
}

/** @param {boolean} on */
export function setCaptured(on) {
  wantsLock = on;
  if (on && device !== "touch") void lock();
  else if (isLocked()) document.exitPointerLock();
  showHint();
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
const pixelOf = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

export function listenToPointers() {
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
    noteDevice("mouse");
    if (wantsLock && !isLocked()) return void lock();
    if (!wantsLock) oxops.mouse(...pixelOf(event), false);
    heldButtons.add(BUTTONS[event.button] ?? "");
    oxops.button(BUTTONS[event.button] ?? "", true);
  });
  window.addEventListener("mouseup", (event) => {
    if (!heldButtons.delete(BUTTONS[event.button] ?? "")) return;
    // The thumb buttons would leave the page.
    event.preventDefault();
    oxops.button(BUTTONS[event.button] ?? "", false);
  });
  window.addEventListener("mousemove", (event) => {
    if (isLocked()) oxops.mouse(event.movementX, event.movementY, true);
    else if (!wantsLock && !find("dialog").open) oxops.mouse(...pixelOf(event), false);
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    // Firefox counts in lines only for a page that reads the mode first. With Shift, macOS turns the wheel sideways.
    const { deltaMode, deltaX, deltaY } = event;
    oxops.wheel(-(deltaY || (event.shiftKey ? deltaX : 0)) / NOTCH[deltaMode]);
  }, { passive: false });
  for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(kind, (event) => {
      // A tablet makes no mouse events of a pen that touches it, any more than of a finger.
      const isStylus = isTouchScreen && event.pointerType === "pen" && (kind !== "pointermove" || event.buttons !== 0);
      if (event.pointerType !== "touch" && !isStylus) return;
      noteDevice("touch");
      oxops.touch(event.pointerId, kind, ...pixelOf(event));
    });
  }
  // Without the second, a browser would make mouse events of touches.
  for (const kind of ["contextmenu", "touchend"]) canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault());

  document.addEventListener("pointerlockchange", () => {
    // Esc frees the pointer, and the page never hears of the key.
    if (wantsLock && !isLocked()) pause();
    else if (!wantsLock && isLocked()) document.exitPointerLock();
    showHint();
  });
  window.addEventListener("focus", () => oxops.focus(true));
  window.addEventListener("blur", () => {
    releaseKeys();
    heldButtons.forEach((name) => oxops.button(name, false));
    heldButtons.clear();
    oxops.focus(false);
  });
}
