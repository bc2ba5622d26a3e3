// The page that `mien say` and `mien run` write.
import { showCaption } from "./captions.js";
import { everyFrame } from "./clock.js";
import { decode, find, offerShots, pageData, publish, setSound, showProblem } from "./dom.js";
import { film } from "./film.js";
import { Playback } from "./playback.js";
import { Props } from "./props.js";
import { View } from "./view.js";

/**
 * @typedef {import("./playback.js").Script & {duration: number, shot: import("./shots.js").Shot, meetsViewer: string,
 *   avatar: string, rigMap: string, sound: string, cues: import("./captions.js").Cue[]}} Data
 */

/** Commands that wait for the play button, even at time 0. */
const ACTIONS = /^(speech\.say|act\.(say|perform)|behaviour\.accompany|walk\.(to|follow|face|turn)|blink\.(now|wink)|face\.express|clips\.play|(gesture|point|bml)\.(?!set$))/;

class Player {
  audio = find("sound", HTMLAudioElement);
  hasBegun = false;
  /** @private */
  isHeard = false;
  /** @private */
  shownTime = 0;

  /** @param {Data} data @param {View} view @param {import("../generated/index.js").Rig} rig */
  constructor(data, view, rig) {
    this.data = data;
    this.view = view;
    this.rig = rig;
    this.props = new Props(data.commands);
    view.scene.add(this.props);
    const commands = data.commands.filter(([at, [name]]) => at === 0 && !ACTIONS.test(name));
    this.playback = new Playback({ ...data, commands }, rig);
  }

  rewind() {
    this.playback = new Playback(this.data, this.rig);
    this.shownTime = 0;
    this.hasBegun = true;
    this.view.camera.cut();
  }

  play() {
    this.rewind();
    document.body.dataset.state = "playing";
    if (!this.data.sound) return;
    this.isHeard = true;
    this.audio.currentTime = 0;
    this.audio.play().catch((error) => {
      if (error.name === "AbortError") return;
      this.isHeard = false;
      showProblem(`This browser did not play the sound: ${error.message}`);
    });
  }

  /** @param {number} seconds */
  frame(seconds) {
    const { playback, audio, data } = this;
    if (this.isHeard) playback.follow(audio.currentTime, seconds);
    else playback.runOn(Math.min(seconds, 1));
    this.isHeard &&= !audio.ended && !audio.error;
    this.view.fill();
    this.show();
    this.view.draw();
    showCaption(find("caption", HTMLElement), data.cues, this.hasBegun ? playback.position : -1);
    if (this.hasBegun && playback.position >= data.duration) document.body.dataset.state = "ended";
  }

  /** @private */
  show() {
    const { character } = this.playback;
    this.view.show(character.pose(), character.time - this.shownTime);
    this.shownTime = character.time;
    // The level floor's dots and shadows would hang in the air over a slope.
    this.view.floor.visible = !this.props.show(this.playback.position) && Boolean(this.view.cast?.build.hasLegs);
    if (this.data.meetsViewer === "gaze") character.gaze.track(this.view.camera.position);
    if (this.data.meetsViewer === "behaviour") character.behaviour.address(this.view.camera.position);
  }

  /** Starts again, for frames at exact times. @param {number} width @param {number} height @param {boolean} captions */
  film(width, height, captions) {
    this.rewind();
    this.view.resize(width, height);
    return film(this.view, this.playback, captions ? this.data.cues : [], () => this.show());
  }
}

/** @param {import("./load.js").Addon[]} addons */
async function open(addons) {
  /** @type {Data} */
  const data = pageData();
  const view = new View(find("view", HTMLCanvasElement), addons);
  view.shot = data.shot;
  const player = new Player(data, view, await view.load(decode(data.avatar), data.rigMap));
  if (location.hash === "#film") return player;

  offerShots(view);
  find("play", HTMLButtonElement).onclick = find("replay", HTMLButtonElement).onclick = () => player.play();
  const captions = find("captions", HTMLButtonElement);
  captions.hidden = data.cues.length === 0;
  captions.onclick = () => (captions.ariaPressed = String(!find("caption", HTMLElement).toggleAttribute("hidden")));
  document.body.dataset.state = "ready";
  // Only sound needs a click.
  if (data.sound) setSound(player.audio, data.sound);
  else player.play();
  find("play", HTMLButtonElement).focus();
  everyFrame((seconds) => player.frame(seconds), showProblem);
  return player;
}

/** `window.mien` is a promise of the player. @param {import("./load.js").Addon[]} addons */
export function start(addons) {
  publish(open(addons));
}
