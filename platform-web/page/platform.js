// The time, the user's languages, and the settings that start otherwise in a browser.

export const now = () => performance.now() / 1000;

/** Seeds are made of it, so the digits that a browser withholds are made up. */
export const wallTime = () => (Date.now() + Math.random()) / 1000;

export const utcOffset = () => -60 * new Date().getTimezoneOffset();

export const languages = () => [...navigator.languages];

export const defaultSettings = () => [
  // The browser keeps F11 and F12, and takes Esc to free the mouse.
  'bindings.pause=["key:p", "key:escape", "mouse:middle", "pad:start"]',
  'bindings.restart=["key:backspace"]',
  'bindings.console=["key:grave"]',
  "game.opening=false",
  // A phone has more pixels than its graphics can fill.
  `graphics.render_scale=${devicePixelRatio > 2 ? "0.5" : "1.0"}`,
];
