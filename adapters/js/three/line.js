// What an actor can say, and fetching it.
import { AudioContext } from "three";
import { Utterance, UtteranceFile } from "../generated/core.js";

/** @import { Phone } from "../generated/core.js" */
/**
 * @typedef {object} Line
 * @property {Utterance} utterance
 * @property {AudioBuffer | HTMLMediaElement} [sound]
 * @property {string} [text] What it says.
 * @property {string} [markup] Its script, which is performed with it.
 * @property {Phone[]} [spoken] The times of the script's words.
 */

/** @typedef {AudioBuffer | HTMLMediaElement | string | URL} Sound */
/**
 * @typedef {object} Parts The mouth comes from the first of `utterance`, `text` and `sound` that is there.
 * @property {Utterance} [utterance]
 * @property {string} [text]
 * @property {string} [language] The text's, such as "fr".
 * @property {Sound} [sound]
 * @property {string} [markup] A script to perform with it.
 * @property {Phone[]} [spoken] The times of the script's words. Without them, they are estimated.
 */
/** @typedef {Parts | Sound} Speakable */

/** @param {unknown} sound @returns {sound is string | URL} */
export const isUrl = (sound) => typeof sound === "string" || sound instanceof URL;

/** It works with no DOM too, for silent lines in Node or a worker. @param {any} sound @returns {sound is Sound} */
const isSound = (sound) =>
  isUrl(sound) || [globalThis.AudioBuffer, globalThis.HTMLMediaElement].some((kind) => kind && sound instanceof kind);

/** Throws if it cannot be said. @param {Speakable} given @returns {Parts} */
export function partsOf(given) {
  if (isSound(given)) return { sound: given };
  const { utterance, text, language, sound, markup, spoken } = given ?? {};
  if (sound && !isSound(sound))
    throw new TypeError(`a line's sound must be an AudioBuffer, a media element or a URL, not ${sound}`);
  if (utterance ? !(utterance instanceof Utterance) : !sound && typeof text !== "string")
    throw new TypeError(`expected a sound, or an object with an Utterance, a text or a sound, not ${given}`);
  return { utterance, text, language, sound: sound || undefined, markup, spoken };
}

/** The one that three.js's AudioListener uses. */
export const audioContext = () => /** @type {globalThis.AudioContext} */ (AudioContext.getContext());

/**
 * Fetches what `mien say "Hi" -o hi.utterance -o hi.wav` wrote. Any number of actors may say it.
 * @param {string | URL} utteranceUrl @param {string | URL} [soundUrl] Any format that the browser decodes.
 * @returns {Promise<Line>}
 */
export async function loadLine(utteranceUrl, soundUrl) {
  const [{ utterance, text, markup, spoken }, sound] = await Promise.all([
    fetched(utteranceUrl, readUtterance),
    soundUrl === undefined ? undefined : loadSound(soundUrl),
  ]);
  return { utterance, text, sound, markup, spoken };
}

/** @param {string | URL} url */
export const loadSound = (url) => fetched(url, (bytes) => audioContext().decodeAudioData(bytes));

/** @param {ArrayBuffer} bytes */
function readUtterance(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[new Uint8Array(bytes.slice(0, 2)).join()];
  const file = new UtteranceFile(new TextDecoder(encoding).decode(bytes));
  if (file.problem) throw new Error(file.problem);
  return file;
}

/** Any error names the address. @template T @param {string | URL} url @param {(bytes: ArrayBuffer) => T} read */
async function fetched(url, read) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await read(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`${url}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
