// What both pages need of the document.
import { SHOTS } from "./shots.js";

/**
 * @template {HTMLElement} T
 * @param {string} id @param {new () => T} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Hands the user a file. @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The data that Python put in the page. */
export function pageData() {
  return JSON.parse(find("data", HTMLScriptElement).text);
}

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

/** @param {HTMLAudioElement} audio @param {string} sound In base64. */
export function setSound(audio, sound, type = "audio/wav") {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(new Blob([decode(sound)], { type }));
}

/** Shows an error, or with none, hides the last. @param {unknown} [error] */
export function showProblem(error) {
  find("problem", HTMLElement).textContent = error instanceof Error ? error.message : String(error ?? "");
}

/** @param {import("./view.js").View} view */
export function offerShots(view) {
  const select = find("shot", HTMLSelectElement);
  select.append(...Object.entries(SHOTS).map(([value, label]) => make("option", { value }, label)));
  select.value = view.shot;
  select.onchange = () => (view.shot = /** @type {import("./shots.js").Shot} */ (select.value));
}

/** Makes a page's start known as `window.mien`, and says so if it fails. @param {Promise<unknown>} mien */
export function publish(mien) {
  Object.assign(window, { mien });
  mien.catch((error) => {
    document.body.dataset.state = "failed";
    showProblem(`The character cannot be shown: ${error.message ?? error}`);
  });
}
