// The buttons, and the keys that do the same.
import { find, showProblem } from "../dom.js";

/** @param {import("./live.js").Live} live */
export function offerControls(live) {
  const { talk } = live;
  const captions = find("captions", HTMLButtonElement);
  const actions = {
    play: () => live.toggle(),
    pause: () => live.toggle(),
    previous: () => live.turnTo(talk.step.slide - 1),
    next: () => live.turnTo(talk.step.slide + 1),
    captions: () => (captions.ariaPressed = String(!find("caption", HTMLElement).toggleAttribute("hidden"))),
    fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(showProblem),
  };
  for (const [id, action] of Object.entries(actions)) {
    find(id, HTMLButtonElement).onclick = (event) => {
      action();
      // A clicked button would keep the focus, and take the next Space for itself.
      if (event.detail > 0) find(id, HTMLButtonElement).blur();
    };
  }
  find("fullscreen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
  const list = find("slides", HTMLSelectElement);
  list.onchange = () => live.turnTo(list.selectedIndex);

  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": actions.pause,
    "arrowleft": actions.previous,
    "pageup": actions.previous,
    "arrowright": actions.next,
    "pagedown": actions.next,
    "home": () => live.turnTo(0),
    "end": () => live.turnTo(list.length - 1),
    "c": actions.captions,
    "f": actions.fullscreen,
  };
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = /^[1-9]$/.test(key) ? () => live.answer(Number(key) - 1) : keys[key];
    const isForButton = key === " " && event.target instanceof HTMLButtonElement;
    if (!action || isForButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
