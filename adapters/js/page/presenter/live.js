// Plays a talk in real time, by the clock of its sound, for an audience that may pause, skip and answer.
import { setSound, showProblem } from "../dom.js";

export class Live {
  /** @type {"ready" | "playing" | "paused" | "waiting" | "ended"} */
  state = "ready";
  /** Whether the speech's sound is still to end. @private */
  isHeard = false;

  /** @param {import("./talk.js").Talk} talk @param {HTMLAudioElement} audio */
  constructor(talk, audio) {
    this.talk = talk;
    this.audio = audio;
  }

  /** Plays or pauses. After the end it starts again, and while it waits it repeats the question. */
  toggle() {
    const { talk } = this;
    if (this.state === "playing") return this.pause();
    if (this.state === "ended") talk.stage.reset();
    if (this.state !== "paused") this.load(() => talk.go(this.state === "ended" ? 0 : talk.index));
    this.play();
  }

  /** Goes to the start of a slide, if there is one. It plays only if it was not paused. @param {number} slide */
  turnTo(slide) {
    const { talk } = this;
    const index = talk.steps.findIndex((step) => step.slide === slide);
    if (index < 0) return;
    talk.stage.reset();
    this.load(() => talk.go(index));
    if (this.state === "ready" || this.state === "paused") this.pause();
    else this.play();
  }

  /** It may cut the question short. @param {number} choice */
  answer(choice) {
    const { talk } = this;
    if (this.state === "ready" || !talk.isOpen || talk.choices[choice]?.verdict !== "open") return;
    this.load(() => talk.answer(choice));
    this.play();
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const { talk, audio } = this;
    const { playback, character } = talk.stage;
    if (this.state !== "playing") return playback.playTo(playback.position, character.time + Math.min(seconds, 1));
    if (this.isHeard) playback.follow(audio.currentTime, seconds);
    else playback.runOn(Math.min(seconds, 1));
    this.isHeard &&= !audio.ended && !audio.error;
    if (this.isHeard || talk.position < (talk.speech?.duration ?? 0)) return;
    if (talk.isOpen || talk.index + 1 === talk.steps.length) {
      talk.wait();
      this.state = talk.isOpen ? "waiting" : "ended";
    } else {
      this.load(() => talk.go(talk.index + 1));
      this.play();
    }
  }

  /** Takes up the sound of the speech that `begin` begins. @private @param {() => void} begin */
  load(begin) {
    this.audio.pause();
    begin();
    const { speech } = this.talk;
    this.isHeard = Boolean(speech?.sound);
    if (speech?.sound) setSound(this.audio, speech.sound, speech.soundType);
  }

  /** @private */
  play() {
    this.state = "playing";
    this.talk.stage.character.speech.tryResume();
    if (!this.isHeard || this.audio.ended) return;
    this.audio.play().catch((error) => {
      if (error.name === "AbortError") return;
      this.isHeard = false;
      showProblem(`This browser did not play the sound: ${error.message}`);
    });
  }

  /** @private */
  pause() {
    this.state = "paused";
    this.audio.pause();
    this.talk.stage.character.speech.tryPause();
  }
}
