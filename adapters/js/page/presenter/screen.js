// Keeps the document showing the talk. A deck's words are only ever set as text.
import { showCaption } from "../captions.js";
import { find, make } from "../dom.js";
import { CHOICES, HIGHLIGHT, VERDICTS, WORDS } from "./layout.js";

/** @typedef {{title: string, text: string, picture: string}} Slide */

const LABELS = { ready: "Play", playing: "Pause", paused: "Play", waiting: "Repeat", ended: "Replay" };

/** @param {Slide} slide */
export function pictureOf(slide) {
  return `data:image/webp;base64,${slide.picture}`;
}

/** @param {string} id @param {import("./layout.js").Box} box */
function put(id, [left, top, right, bottom]) {
  find(id, HTMLElement).style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
}

/** @param {import("./live.js").Live} live @param {Slide[]} slides @returns {() => void} Call it every frame. */
export function screen(live, slides) {
  const { talk } = live;
  const [left, top, right, bottom] = talk.stage.slide;
  const picture = find("slide", HTMLImageElement);
  put("slide", talk.stage.slide);
  Object.assign(picture.style, { width: `${100 * (right - left)}%`, height: `${100 * (bottom - top)}%` });
  put("words", WORDS);
  put("choices", CHOICES);
  const outline = find("highlight", HTMLElement);
  outline.style.setProperty("--highlight", HIGHLIGHT);
  const list = find("slides", HTMLSelectElement);
  list.append(...slides.map(({ title }, index) => make("option", {}, `${index + 1} / ${slides.length}  ${title}`)));

  const starts = [0];
  for (const { speech } of talk.steps) starts.push(starts[starts.length - 1] + speech.duration);
  const progress = Object.assign(find("progress", HTMLProgressElement), { max: starts.at(-1) });

  function showStep() {
    const { slide } = talk.step;
    document.body.dataset.state = live.state;
    Object.assign(picture, { src: pictureOf(slides[slide]), alt: slides[slide].text });
    list.selectedIndex = slide;
    find("previous", HTMLButtonElement).disabled = slide === 0;
    find("next", HTMLButtonElement).disabled = slide === slides.length - 1;
    find("pause", HTMLButtonElement).textContent = LABELS[live.state];
    find("question", HTMLElement).textContent = live.state === "ready" ? "" : talk.question;
    const choices = live.state === "ready" ? [] : talk.choices;
    find("choices", HTMLElement).replaceChildren(...choices.map(({ label, verdict }, choice) => {
      const [background, color, sign] = VERDICTS[verdict];
      const disabled = verdict !== "open" || !talk.isOpen;
      const button = make("button", { disabled, dir: "auto", title: `Key ${choice + 1}`, onclick: () => live.answer(choice) }, sign + label);
      Object.assign(button.style, { background, color });
      return button;
    }));
  }

  let shown = "";
  return () => {
    const now = [live.state, talk.index, ...talk.tried].join();
    if (now !== shown) showStep();
    shown = now;
    const { highlight, speech, step, position } = talk;
    outline.hidden = !highlight;
    if (highlight) put("highlight", highlight);
    showCaption(find("caption", HTMLElement), speech?.cues ?? [], position);
    progress.value = live.state === "ready" ? 0 : speech === step.speech ? starts[talk.index] + position : starts[talk.index + 1];
  };
}
