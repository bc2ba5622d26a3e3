// Generated from mien/clips/Deck.hx. Do not edit.
import { ClipDraft } from "./ClipDraft.js";
import { Lanes } from "./Lanes.js";
import { Playing } from "./Playing.js";
import { Quat } from "../math/Quat.js";
import { Bone } from "../pose/Bone.js";
import { Part } from "../pose/Part.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";

/** In place of a curve: any bone of the legs. */
const LEGS = -1;

/**
 * The clips that are playing or fading, and how they mix.
 *
 * All in a lane fade together, so their levels never add up to more than 1, and each shows by exactly its level.
 */
export class Deck {
  static _CAPACITY = 24;

  _plays = [];

  /** Those from here on are free. */
  _count = 0;

  /** Makes room, once, so that starting a clip allocates nothing. */
  _open() {
    while (this._plays.length < Deck._CAPACITY)
      this._plays.push(new Playing());
  }

  /** A free place. If there is none, the faintest of those that are fading gives up its own. */
  _vacancy(time) {
    let found = 0;
    let least = 2.0;
    for (let i = 0; i < Deck._CAPACITY; i++) {
      const level = this._plays[i]._index < 0 ? -1.0 : this._plays[i]._isLive ? 2.0 : this._plays[i]._level(time);
      if (level < least) {
        least = level;
        found = i;
      }
    }
    this._count = found < this._count ? this._count : found + 1;
    return found;
  }

  /** With over half the places taken, a fade that ends sooner is left to run, so that they come free. */
  _fadeOut(i, time, seconds) {
    if (2 * this._count <= Deck._CAPACITY || this._plays[i]._goal > 0.0 || this._plays[i]._fadeEnd > time + seconds)
      this._plays[i]._fadeTo(0.0, time, seconds);
  }

  /** Frees those that have faded away. */
  _sweep(time) {
    for (let i = 0; i < this._count; i++) {
      if (this._plays[i]._isOver(time))
        this._plays[i]._index = -1;
    }
    while (this._count > 0 && this._plays[this._count - 1]._index < 0)
      this._count--;
  }

  _uses(index) {
    for (let i = 0; i < this._count; i++) {
      if (this._plays[i]._index === index)
        return true;
    }
    return false;
  }

  /** How far moving clips have taken over the whole body. */
  _cover(library, time) {
    let sum = 0.0;
    for (let i = 0; i < this._count; i++) {
      if (this._plays[i]._index >= 0 && this._plays[i]._lane === Lanes.BODY
          && library[this._plays[i]._index].frameCount > 1) {
        sum += this._plays[i]._level(time);
      }
    }
    return Math.min(sum, 1.0);
  }

  /** `shown` is the layer's own weight, and `lag` the seconds for which the ambient clip has waited. */
  _mix(library, mixer, time, lag, shown) {
    for (let lane = 0; lane < Lanes.COUNT; lane++) {
      for (let i = 0; i < this._count; i++) {
        if (this._plays[i]._index >= 0 && this._plays[i]._lane === lane && this._plays[i]._level(time) > 0.0)
          this._show(library, mixer, i, time, ((lane % Lanes.ADDING) | 0) === Lanes.AMBIENT ? time - lag : time, shown);
      }
    }
  }

  _show(library, mixer, i, time, clock, shown) {
    const play = this._plays[i];
    const clip = library[play._index];
    const parts_ = Lanes.partsOf(play._lane);
    const level = play._level(time);
    const seconds = play._position(clip, clock);
    const closed = play._closing(clip, seconds);
    const adds = play._isAdditive();
    for (const bone of Skeleton.BONES) {
      if (!clip.drives(bone) || (parts_ !== Part.ALL && (parts_ & Part.ofBone(bone)) === 0))
        continue;
      const turn = play._rotation(clip, bone, seconds, closed);
      if (adds) {
        mixer.setRotation(bone, mixer.pose.localRotation(bone).times(Quat.IDENTITY.blend(turn, level)));
      } else {
        const amount = this._share(library, i, bone, level, time, shown);
        mixer._bend(bone, turn, amount);
        // A walk still swings the arms of the ambient clip.
        if (play._lane !== Lanes.AMBIENT && (bone === Bone.LeftUpperArm || bone === Bone.RightUpperArm))
          mixer._claim(bone, amount);
      }
    }
    if ((parts_ & clip._parts & Part.LEGS) !== 0)
      mixer._claim(Bone.Hips, this._share(library, i, LEGS, level, time, shown));
    if ((parts_ & Part.LEGS) !== 0 && clip.movesHips) {
      const shift = play._shift(clip, seconds).scaled(mixer.pose.figure.size);
      const moved = mixer.pose.hipsPosition.minus(mixer.pose.figure.offsets[Bone.Hips]);
      const amount = this._share(library, i, ClipDraft._POSITION, level, time, shown);
      mixer.moveHips(adds ? shift.scaled(level) : shift.minus(moved).scaled(amount));
    }
    for (let code = 0; code < ((parts_ & Part.HEAD) !== 0 && clip._hasFace ? Pose.CHANNEL_COUNT : 0); code++) {
      const channel = code;
      if (!clip.drivesChannel(channel))
        continue;
      const value = play._weight(clip, channel, seconds, closed);
      if (adds)
        mixer.addToChannel(channel, level * value);
      else
        mixer.setChannel(channel, value, this._share(library, i, ClipDraft._FACE + code, level, time, shown));
    }
  }

  /** How far to take a curve, so that `level` of this clip is left when the rest of its lane has gone over it. */
  _share(library, i, curve, level, time, shown) {
    let later = 0.0;
    for (let j = i + 1; j < this._count; j++) {
      if (this._plays[j]._index >= 0 && this._plays[j]._lane === this._plays[i]._lane
          && Deck._has(library[this._plays[j]._index], curve)) {
        later += this._plays[j]._level(time);
      }
    }
    return level / Math.max(1.0 - later * shown, level);
  }

  static _has(clip, curve) {
    return curve === LEGS ? (clip._parts & Part.LEGS) !== 0 : clip._starts[curve] >= 0;
  }
}
