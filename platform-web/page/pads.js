// The Gamepad API, in its standard layout.
import * as oxops from "./generated/oxops.js";
import { noteDevice } from "./input.js";
import { find } from "./page.js";
import { wakeSound } from "./sound.js";

const AXES = ["left_x", "left_y", "right_x", "right_y"];
const BUTTONS = [
  "south", "east", "west", "north", "left_shoulder", "right_shoulder", "left_trigger", "right_trigger", "select",
  "start", "left_stick", "right_stick", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide",
];

/**
 * What the game has been told of each pad's axes and buttons.
 * @type {Map<number, Map<string, number>>}
 */
const known = new Map();

/** A site that is not secure, or is in another's frame, may have none. */
function pads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export const forgetPads = () => known.clear();

export function pollPads() {
  const present = pads();
  for (const index of known.keys()) {
    if (!present.some((pad) => pad.index === index) && known.delete(index)) oxops.padPlugged(index, undefined);
  }
  for (const { index, id, axes, buttons } of present) {
    // Chromium writes `Vendor: 054c`, and Firefox begins with `054c-`.
    if (!known.has(index)) oxops.padPlugged(index, parseInt(/(?:^|Vendor: )([\da-f]{1,4})[ -]/.exec(id)?.[1] ?? "0", 16));
    const state = known.get(index) ?? new Map();
    known.set(index, state);
    const follow = (/** @type {string} */ name, value = 0) => {
      // The first value goes too, as the game trusts an axis only once it has been at rest.
      if (value === state.get(name)) return;
      state.set(name, value);
      if (Math.abs(value) > 0.5) {
        noteDevice("pad");
        wakeSound();
      }
      if (!find("dialog").open || value === 0) oxops.padMoved(index, name, value);
      else if (name === "east") find("dialog").close();
    };
    AXES.forEach((name, at) => follow(name, (axes[at] ?? 0) * (name.endsWith("y") ? -1 : 1)));
    BUTTONS.forEach((name, at) => follow(name, name.endsWith("trigger") ? buttons[at]?.value : Number(buttons[at]?.pressed ?? 0)));
  }
}

/**
 * @param {number} index
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} duration
 */
export function rumble(index, strongMagnitude, weakMagnitude, duration) {
  const motors = pads().find((pad) => pad.index === index)?.vibrationActuator;
  motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => {});
}
