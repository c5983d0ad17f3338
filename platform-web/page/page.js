// The page's elements and words, and the cover that hides the game while it loads or cannot run.
import { words } from "./generated/site.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export const find = (tag) => /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(tag));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children Strings stay text.
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) => Object.assign(make("button", label), { onclick });

/** Whether the player has just clicked or pressed something. Firefox before 120 does not tell. */
export const hasGesture = () => navigator.userActivation?.isActive ?? true;

/**
 * Takes up the first of these languages that the page has.
 * @param {readonly string[]} tags
 */
export function speak(tags) {
  const known = tags.map((tag) => tag.split("-")[0].toLowerCase()).find((tag) => Object.hasOwn(words, tag));
  document.documentElement.lang = known ?? "en";
}

/** @param {keyof typeof words.en} id */
export const say = (id) => words[/** @type {keyof typeof words} */ (document.documentElement.lang)][id];

/**
 * @param {string} text
 * @param {{ share?: number, detail?: unknown, buttons?: Node[] }} more `share` fills a bar.
 */
export function cover(text, { share, detail = "", buttons = [] } = {}) {
  find("main").hidden = false;
  find("p").textContent = text;
  Object.assign(find("progress"), { hidden: share === undefined, value: share ?? 0 });
  find("code").textContent = detail instanceof Error ? detail.message : String(detail);
  find("nav").replaceChildren(...buttons);
}

export function uncover() {
  find("main").hidden = true;
}
