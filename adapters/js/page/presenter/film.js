// A talk's frames at exact times, for a video.
import { captionAt } from "../captions.js";
import { CHOICES, HIGHLIGHT, VERDICTS, WORDS, within } from "./layout.js";
import { pictureOf } from "./screen.js";

/** @import { Box } from "./layout.js" */
/** @typedef {[at: number, action: "go" | "wait" | "answer", number: number]} Moment */

const LINE_HEIGHT = 1.2;

/** Draws boxes and words where the page has them. Sizes are shares of the picture's height. */
class Painter {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { willReadFrequently: true, alpha: false }));
    Object.assign(this.context, { imageSmoothingQuality: "high", textAlign: "center", textBaseline: "middle" });
  }

  /** @param {Box} box @returns {[x: number, y: number, width: number, height: number]} */
  pixels([left, top, right, bottom]) {
    const { width, height } = this.canvas;
    return [left * width, top * height, (right - left) * width, (bottom - top) * height];
  }

  /** @param {[number, number, number, number]} pixels @param {string} colour */
  panel(pixels, colour, border = 0) {
    const { context, canvas } = this;
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: border * canvas.height });
    context.beginPath();
    context.roundRect(...pixels, 0.014 * canvas.height);
    if (border) context.stroke();
    else context.fill();
  }

  /** Wraps, then shrinks, to fit. @param {string} text @param {Box} box @param {number} size @param {string} colour */
  words(text, box, size, colour, background = "") {
    const { context } = this;
    const [x, y, width, height] = this.pixels(box);
    let [tall, lines] = [(size * this.canvas.height) / 0.9, [text]];
    const widest = () => Math.max(...lines.map((line) => context.measureText(line).width));
    do {
      tall *= 0.9;
      context.font = `${background ? 500 : 600} ${tall}px system-ui, sans-serif`;
      lines = this.wrapped(text, width - tall);
    } while ((lines.length * LINE_HEIGHT * tall > height || widest() > width) && tall > 2);
    const [across, down] = [widest() + 1.3 * tall, (lines.length * LINE_HEIGHT + 0.45) * tall];
    if (background) this.panel([x + (width - across) / 2, y + (height - down) / 2, across, down], background);
    context.fillStyle = colour;
    lines.forEach((line, k) => context.fillText(line, x + width / 2, y + height / 2 + (k - (lines.length - 1) / 2) * LINE_HEIGHT * tall));
  }

  /** @private @param {string} text @param {number} width */
  wrapped(text, width) {
    const lines = [""];
    for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
      const longer = lines[lines.length - 1] + segment;
      if (/[\p{L}\p{N}]/u.test(segment) && longer !== segment && this.context.measureText(longer).width > width) lines.push(segment);
      else lines[lines.length - 1] = longer;
    }
    return lines.map((line) => line.trim());
  }
}

/** The backdrop with a slide on it. @param {Painter} painter @param {import("./stage.js").Stage} stage @param {string} src */
async function paintScenery(painter, stage, src) {
  const { context, canvas } = painter;
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  context.drawImage(stage.view.backdrop, 0, 0, canvas.width, canvas.height);
  context.save();
  Object.assign(context, { shadowColor: "#1d2a3850", shadowBlur: 0.03 * canvas.height, shadowOffsetY: 0.008 * canvas.height });
  context.drawImage(picture, ...painter.pixels(stage.slide));
  context.restore();
}

/**
 * @param {import("./talk.js").Talk} talk @param {import("./screen.js").Slide[]} slides @param {Moment[]} moments
 * @param {number} width @param {number} height
 * @returns {(time: number, type: string) => Promise<string>} Gives a picture in base64. Times must not go back.
 */
export function film(talk, slides, moments, width, height) {
  const { stage } = talk;
  const [scenery, painter] = [new Painter(width, height), new Painter(width, height)];
  stage.view.resize(width, height);
  let [passed, began, painted] = [0, 0, -1];
  return async (time, type) => {
    for (; passed < moments.length && moments[passed][0] <= time; passed++) {
      const [at, action, number] = moments[passed];
      stage.playback.playTo(at - began, at);
      talk[action](number);
      if (talk.speech) began = at;
    }
    stage.playback.playTo(time - began, time);
    const { highlight, choices, step, speech } = talk;
    if (painted !== step.slide) await paintScenery(scenery, stage, pictureOf(slides[step.slide]));
    painted = step.slide;
    // Only now, because a WebGL canvas is cleared while anything is awaited.
    stage.show();
    stage.draw();
    painter.context.drawImage(scenery.canvas, 0, 0);
    if (highlight) painter.panel(painter.pixels(highlight), HIGHLIGHT, 0.0055);
    painter.context.drawImage(stage.view.renderer.domElement, 0, 0);
    const caption = captionAt(speech?.cues ?? [], talk.position).whole;
    if (caption) painter.words(caption, WORDS, 0.038, "#fff", "#16202cc8");
    painter.words(talk.question, WORDS, 0.034, VERDICTS.open[1]);
    choices.forEach(({ label, verdict }, k) => {
      const [background, colour, sign] = VERDICTS[verdict];
      const gap = 0.013;
      const box = within(CHOICES, [(k * (1 + gap)) / choices.length, 0, ((k + 1) * (1 + gap)) / choices.length - gap, 1]);
      painter.panel(painter.pixels(box), background);
      painter.words(sign + label, box, 0.03, colour);
    });
    return painter.canvas.toDataURL(type, 0.97).split(",")[1];
  };
}
