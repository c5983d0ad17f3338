// The canvas: its context, its size, and the full screen.
import { frame } from "./game.js";
import * as oxops from "./generated/oxops.js";
import { find, hasGesture } from "./page.js";

const canvas = find("canvas");
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" });
/** Chromium's way to get Esc and Ctrl+W while in full screen, and to learn the layout. */
export const { keyboard } = /** @type {{ keyboard?: { lock(): Promise<void>, getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
let wantsFullscreen = false;
// This asks for a lost context back, also while the game is still loading.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());

export const context = () => gl;

export const isLost = () => gl?.isContextLost() ?? true;

/** A browser grants it only soon after a gesture, so each gesture tries again. */
function followFullscreen() {
  if (wantsFullscreen && !document.fullscreenElement && hasGesture()) {
    document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).then(() => keyboard?.lock()).catch(() => {});
  } else if (!wantsFullscreen && document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}

/** @param {boolean} on */
export function setFullscreen(on) {
  wantsFullscreen = on;
  followFullscreen();
}

function fit() {
  const { width, height } = canvas.getBoundingClientRect();
  const pixels = (/** @type {number} */ length) => Math.max(1, Math.round(length * devicePixelRatio));
  [canvas.width, canvas.height] = [pixels(width), pixels(height)];
  oxops.resized(canvas.width, canvas.height, devicePixelRatio);
}

export function listenToCanvas() {
  // Resizing clears the canvas, so it is drawn again at once.
  const refit = () => {
    fit();
    if (oxops.screen()) frame();
  };
  const watchDensity = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    refit();
    watchDensity();
  }, { once: true });
  fit();
  watchDensity();
  window.addEventListener("resize", refit);
  canvas.addEventListener("webglcontextlost", frame);
  for (const gesture of ["pointerup", "keyup"]) window.addEventListener(gesture, followFullscreen);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || oxops.leftFullscreen());
}
