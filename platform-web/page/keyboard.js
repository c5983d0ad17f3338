// Keys, typed text, input methods and the clipboard.
import { isBusy } from "./game.js";
import * as oxops from "./generated/oxops.js";
import { device } from "./input.js";
import { find } from "./page.js";
import { keyboard } from "./video.js";

/**
 * The game's names for the codes that follow no rule.
 * @type {Record<string, string | undefined>}
 */
const NAMES = {
  Equal: "equals", Quote: "apostrophe", Backquote: "grave", ContextMenu: "menu", IntlBackslash: "extra_backslash",
  NumpadSubtract: "num_minus", NumpadAdd: "num_plus", NumpadDecimal: "num_period", IntlRo: "ro", IntlYen: "yen",
  KanaMode: "kana", Convert: "henkan", NonConvert: "muhenkan", Lang1: "hangul", Lang2: "hanja",
};

const field = find("textarea");
/** @type {Set<string>} */
const held = new Set();
let clipboard = "";

/** @param {string} code */
const nameOf = (code) => NAMES[code] ?? code
  .replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num").replace("Control", "Ctrl").replace("Meta", "Super")
  .replace(/^(.+)(Left|Right)$/, "$2$1").replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();

export function releaseKeys() {
  held.forEach((name) => oxops.key(name, false, false));
  held.clear();
}

/** @param {boolean} on */
export function setTyping(on) {
  field.hidden = !on;
  // The game shows a finger its own keyboard.
  field.inputMode = device === "touch" ? "none" : "text";
  if (on) field.focus({ preventScroll: true });
  else field.blur();
}

/** @param {number[]} pixels From the left, from the top, and the height. */
export function placeCaret(...pixels) {
  [field.style.left, field.style.top, field.style.height] = pixels.map((length) => `${length / devicePixelRatio}px`);
}

export const pasted = () => clipboard;

/** @param {string} text */
export function copy(text) {
  clipboard = text;
  navigator.clipboard?.writeText(text).catch(() => {});
}

/** @param {KeyboardEvent} event */
function press(event) {
  const isBrowsers = ["F11", "F12"].includes(event.code) || (event.code === "F5" && !isBusy());
  // macOS reports no release of a key that was pressed with Command. An input method's keys are called 229.
  if (isBrowsers || event.metaKey || event.isComposing || event.keyCode === 229 || find("dialog").open) return;
  const [name, isCharacter] = [nameOf(event.code) || event.key.toLowerCase(), [...event.key].length === 1];
  const isShortcut = event.ctrlKey && !event.altKey;
  if (isCharacter && !(event.shiftKey || event.ctrlKey || event.altKey)) oxops.keyTypes(name, event.key);
  held.add(name);
  oxops.key(name, true, event.repeat);
  if (!field.hidden && isCharacter && !event.ctrlKey && !event.altKey) {
    // The field would report it later, perhaps after a frame that takes the key for its binding.
    oxops.typed(event.key, true);
    return event.preventDefault();
  }
  // In a layout without Latin letters, the key that pastes goes by its place.
  const pastes = event.key.toLowerCase() === "v" || event.code === "KeyV";
  const types = !field.hidden && (isShortcut ? pastes : isCharacter || event.key === "Dead");
  if (!types && (!isShortcut || isBusy())) event.preventDefault();
}

export function listenToKeys() {
  window.addEventListener("keydown", press);
  window.addEventListener("keyup", (event) => {
    const name = nameOf(event.code) || event.key.toLowerCase();
    if (held.delete(name)) oxops.key(name, false, false);
    // macOS reports no key that is let go while Command is down, even one that was pressed before.
    if (event.key === "Meta" && navigator.userAgent.includes("Mac")) releaseKeys();
  });
  document.addEventListener("paste", (event) => {
    // The game pastes by itself on Ctrl+V. Any other paste is typed.
    if (!held.has("left_ctrl") && !held.has("right_ctrl")) return;
    clipboard = event.clipboardData?.getData("text") ?? "";
    event.preventDefault();
  });
  const finish = () => {
    oxops.typed(field.value, field.value !== "");
    field.value = "";
  };
  field.addEventListener("input", (event) => (/** @type {InputEvent} */ (event).isComposing ? oxops.typed(field.value, false) : finish()));
  field.addEventListener("compositionend", finish);
  keyboard?.getLayoutMap().then((layout) => layout.forEach((character, code) => {
    if ([...character].length === 1) oxops.keyTypes(nameOf(code), character);
  })).catch(() => {});
}
