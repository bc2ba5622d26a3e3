// Generated from mien/clips/Playing.hx. Do not edit.
import { Lanes } from "./Lanes.js";
import { EventQueue } from "../control/EventQueue.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";
import { RestPose } from "../pose/RestPose.js";
import { Skeleton } from "../pose/Skeleton.js";

/** A loop whose ends differ closes the gap over these last seconds. */
const SEAM = 0.3;

/** A clip travels if it starts or ends with the hips farther than this from the root. */
const IN_PLACE = 0.5;

/** Below this level a fading clip is dropped, or quick switching would keep every one of them. */
const UNSEEN = 0.0001;

/** One clip in one lane: how strongly it shows and where it has got to, both as closed forms of time. */
export class Playing {
  /** Its clip's place in the library, or -1 when it is free. */
  _index = -1;
  _lane = 0;
  _serial = 0;

  /** False once it has ended or been stopped, though it may still be fading. */
  _isLive = false;
  _loops = false;
  _speed = 1.0;
  _origin = 0.0;
  _since = 0.0;
  _source = 0.0;
  _goal = 0.0;
  _fadeStart = 0.0;
  _fadeEnd = 0.0;

  /** When it reaches its last frame, and how long it then takes to fade. */
  _ends = EventQueue.NEVER;
  _release = 0.0;

  _level(time) {
    const faded = Scalar.lerp(this._source, this._goal, Scalar.smoothstep(time, this._fadeStart, this._fadeEnd));
    return time <= this._ends ? faded : faded * (1.0 - Scalar.smoothstep(time, this._ends, this._ends + this._release));
  }

  /** Starts from wherever it is, so that a change in mid-fade cannot pop. */
  _fadeTo(wanted, time, seconds) {
    this._source = this._level(time);
    this._goal = wanted;
    this._fadeStart = time;
    this._fadeEnd = time + seconds;
    this._ends = EventQueue.NEVER;
  }

  _isOver(time) {
    return !this._isLive && this._level(time) < UNSEEN;
  }

  _isAdditive() {
    return this._lane >= Lanes.ADDING;
  }

  /** Goes on at another speed from where it is. */
  _pace(clip, wanted, clock) {
    this._origin = this._position(clip, clock);
    this._since = clock;
    this._speed = wanted;
    const runsOut = !this._loops && clip.frameCount > 1 && this._speed > 1e-6;
    this._ends = runsOut ? this._since + (clip.duration - this._origin) / this._speed : EventQueue.NEVER;
  }

  _position(clip, clock) {
    const played = this._origin + Math.max(0.0, clock - this._since) * this._speed;
    return this._loops ? played - Math.floor(played / clip.duration) * clip.duration : Math.min(played, clip.duration);
  }

  /** How much of the gap between a loop's ends has been closed. */
  _closing(clip, seconds) {
    return this._loops ? Scalar.smoothstep(seconds, Math.max(0.0, clip.duration - SEAM), clip.duration) : 0.0;
  }

  /** If it is additive, this is the turn away from the first frame; for a pose, away from standing at rest. */
  _rotation(clip, bone, seconds, closed) {
    let turn = clip.rotation(bone, seconds);
    if (closed > 0.0) {
      const gap = clip.rotation(bone, clip.duration).inverse().times(clip.rotation(bone, 0.0));
      turn = turn.times(Quat.IDENTITY.blend(gap, closed));
    }
    if (!this._isAdditive())
      return turn;
    return (clip.frameCount > 1 ? clip.rotation(bone, 0.0) : RestPose.rotation(bone)).inverse().times(turn);
  }

  _weight(clip, channel, seconds, closed) {
    const first = clip.weight(channel, 0.0);
    const value = clip.weight(channel, seconds) + closed * (first - clip.weight(channel, clip.duration));
    return this._isAdditive() && clip.frameCount > 1 ? value - first : value;
  }

  /** How far the standard body's hips are from where they rest. Travel is taken out, so nothing can drift. */
  _shift(clip, seconds) {
    const first = clip.hips(0.0);
    const last = clip.hips(clip.duration);
    const drift = last.minus(first).scaled(clip.frameCount > 1 ? seconds / clip.duration : 0.0);
    const travels = Playing._isAway(first) || Playing._isAway(last);
    const level = this._loops || travels ? 1.0 : 0.0;
    const kept = clip.hips(seconds).minus(new Vec3(level * drift.x, this._loops ? drift.y : 0.0, level * drift.z));
    if (this._isAdditive() && clip.frameCount > 1)
      return kept.minus(first);
    return kept.minus(travels ? new Vec3(first.x, 0.0, first.z) : Vec3.ZERO).minus(Skeleton.OFFSETS[Bone.Hips]);
  }

  static _isAway(hips) {
    return hips.x * hips.x + hips.z * hips.z > IN_PLACE * IN_PLACE;
  }
}
