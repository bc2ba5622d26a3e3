// Generated from mien/control/Poser.hx. Do not edit.
import { Mixer } from "../pose/Mixer.js";

/**
 * Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache. Give
 * each thread one. A pose has the bits of `Character.pose`, and is good until the next. It allocates nothing.
 */
export class Poser {
  _mixer = new Mixer();

  /** The fingerprint of the figure that the mixer has. */
  _build = 0.0;

  /** The character's pose now. Its `figure` lists no expressions. */
  pose(character) {
    this._mix(character);
    this._mixer.pose._solve();
    return this._mixer.pose;
  }

  /** As `pose`, but `world` is not filled, so neither `_worldPosition`, `_worldRotation` nor a `Rig` can use it. */
  localPose(character) {
    this._mix(character);
    return this._mixer.pose;
  }

  _mix(character) {
    if (character._fingerprint !== this._build)
      this._mixer._takeBuild(character._stage.figure);
    this._build = character._fingerprint;
    character._mixLayers(this._mixer);
  }
}
