// Captions, on the page and in a video's frames. Words are only ever set as text.

/** @typedef {{start: number, end: number, words: [text: string, start: number][]}} Cue */

const UNSPOKEN = "#ffffffa0";

/** The cue on show at a time, and how many of its words have begun. @param {Cue[]} cues @param {number} time */
export function captionAt(cues, time) {
  const words = cues.find((cue) => cue.start <= time && time < cue.end)?.words ?? [];
  const join = (/** @type {Cue["words"]} */ some) => some.map(([text]) => text).join("");
  return { spoken: join(words.filter(([, start]) => start <= time)), whole: join(words) };
}

/** @param {HTMLElement} element @param {Cue[]} cues @param {number} time */
export function showCaption(element, cues, time) {
  const { spoken, whole } = captionAt(cues, time);
  if (element.textContent === whole && (element.firstChild?.textContent ?? "") === spoken) return;
  const rest = Object.assign(document.createElement("span"), { textContent: whole.slice(spoken.length) });
  rest.style.color = UNSPOKEN;
  element.replaceChildren(...(whole ? [spoken, rest] : []));
}

/** @param {CanvasRenderingContext2D} context @param {Cue[]} cues @param {number} time */
export function paintCaption(context, cues, time) {
  const { whole } = captionAt(cues, time);
  if (!whole) return;
  const { width, height } = context.canvas;
  const font = (/** @type {number} */ size) => (context.font = `500 ${size}px system-ui, sans-serif`);
  const wanted = Math.max(12, 0.045 * height);
  font(wanted);
  const size = wanted * Math.min(1, (0.88 * width) / context.measureText(whole).width);
  font(size);
  const [across, middle] = [context.measureText(whole).width + 1.3 * size, 0.96 * height - 0.85 * size];
  context.fillStyle = "#16202cc8";
  context.beginPath();
  context.roundRect((width - across) / 2, middle - 0.85 * size, across, 1.7 * size, 0.4 * size);
  context.fill();
  Object.assign(context, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
  context.fillText(whole, width / 2, middle + 0.04 * size);
}
