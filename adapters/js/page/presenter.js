// The page that `mien present` writes.
import { everyFrame } from "./clock.js";
import { decode, find, pageData, publish, showProblem } from "./dom.js";
import { offerControls } from "./presenter/controls.js";
import { film } from "./presenter/film.js";
import { slideBox } from "./presenter/layout.js";
import { Live } from "./presenter/live.js";
import { pictureOf, screen } from "./presenter/screen.js";
import { Stage } from "./presenter/stage.js";
import { Talk } from "./presenter/talk.js";
import { View } from "./view.js";

/**
 * @typedef {object} Data
 * @property {import("./playback.js").Script} opening
 * @property {import("./presenter/screen.js").Slide[]} slides
 * @property {import("./presenter/talk.js").Step[]} steps
 * @property {import("./presenter/film.js").Moment[]} moments
 * @property {string} avatar
 * @property {string} rigMap
 */

/** @param {import("./load.js").Addon[]} addons */
async function open(addons) {
  /** @type {Data} */
  const data = pageData();
  const canvas = find("view", HTMLCanvasElement);
  const view = new View(canvas, addons);
  // The slide goes between the backdrop and the character.
  find("stage", HTMLElement).style.background = canvas.style.background;
  canvas.style.background = "";
  const first = Object.assign(new Image(), { src: pictureOf(data.slides[0]) });
  await Promise.all([view.load(decode(data.avatar), data.rigMap), first.decode()]);
  const stage = new Stage(view, data.opening, slideBox(first));
  const talk = new Talk(data.steps, stage);
  if (location.hash === "#film")
    return { film: (/** @type {number} */ width, /** @type {number} */ height) => film(talk, data.slides, data.moments, width, height) };

  const live = new Live(talk, find("sound", HTMLAudioElement));
  const update = screen(live, data.slides);
  offerControls(live);
  update();
  find("play", HTMLButtonElement).focus();
  everyFrame((seconds) => {
    live.advance(seconds);
    view.fill();
    stage.show();
    stage.draw();
    update();
  }, showProblem);
  return live;
}

/** `window.mien` is a promise of what plays the talk. @param {import("./load.js").Addon[]} addons */
export function start(addons) {
  publish(open(addons));
}
