// Where things are in the 16:9 picture, and their colours. The page and the video both draw from this.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box In shares of the picture or of a slide. */

export const ASPECT = 16 / 9;

/** How far across the picture the character stands. */
export const PRESENTER = 0.13;

/** @type {Box} */
const SCREEN = [0.285, 0.055, 0.975, 0.745];
/** For a caption or a question. @type {Box} */
export const WORDS = [0.285, 0.765, 0.975, 0.865];
/** @type {Box} */
export const CHOICES = [0.285, 0.875, 0.975, 0.965];

export const HIGHLIGHT = "#f59e0b";
const MARGIN = 0.014;

/** A choice's background, its text's colour, and the sign before its label, which does not rely on colour. */
export const VERDICTS = {
  open: ["#ffffff", "#1d2a38", ""],
  right: ["#1c7c4a", "#ffffff", "✓ "],
  wrong: ["#f3dcd8", "#8c2415", "✗ "],
};

/** The slide, as large as fits. @param {HTMLImageElement} picture @returns {Box} */
export function slideBox({ naturalWidth, naturalHeight }) {
  const shape = naturalWidth / naturalHeight / ASPECT;
  const [across, down] = [Math.min(shape, 1), Math.min(1 / shape, 1)];
  return within(SCREEN, [(1 - across) / 2, (1 - down) / 2, (1 + across) / 2, (1 + down) / 2]);
}

/** A part of a box, in the picture. @param {Box} outer @param {Box} part @returns {Box} */
export function within([left, top, right, bottom], part) {
  const [width, height] = [right - left, bottom - top];
  return [left + part[0] * width, top + part[1] * height, left + part[2] * width, top + part[3] * height];
}

/** The outline round a shape. @param {Box} box @returns {Box} */
export function outline([left, top, right, bottom]) {
  return [left - MARGIN / ASPECT, top - MARGIN, right + MARGIN / ASPECT, bottom + MARGIN];
}
