// Generated from mien/clips/ClipsController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Clip } from "./Clip.js";
import { ClipTrack } from "./ClipTrack.js";
import { Deck } from "./Deck.js";
import { Lanes } from "./Lanes.js";
import { Poses } from "./Poses.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Scalar } from "../math/Scalar.js";
import { Part } from "../pose/Part.js";

/** A clip has reached its last frame. */
const END = 0;

/** A clip or a pose was stopped, or another took its place. */
const INTERRUPTION = 1;

/**
 * Plays recorded clips and holds poses, on the whole body or on parts of it.
 *
 * Clips play in place, and never move the root. Each `play` ends in one event, whose value counts them from 1.
 */
export class ClipsController extends Controller {
  static MOST_CLIPS = 1024;

  /** A name is "" once its clip has been replaced while it played. */
  _labels = [];
  _library = [];

  /** The latest clips that it was given, in which a snapshot's are looked for even if no name holds them now. */
  _given = [];
  _deck = new Deck();
  _serial = 0;

  /** Seconds for which the ambient clip has waited, at the two ends of the tick. */
  _lag = 0.0;
  _lagBefore = 0.0;

  /** Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end. */
  add(name, clip) {
    checks.requireOk(this.tryAdd(checks.string(name), checks.instance(clip, Clip)), "clips.add");
  }

  tryAdd(name, clip) {
    if (this._isTaped)
      return parts.loaded.Recorder.clipsAdd(this, name, clip);
    if (clip.problem !== "")
      return Status.Malformed;
    const index = this._labels.indexOf(name);
    if (name === "" || (index < 0 && this._labels.length >= ClipsController.MOST_CLIPS))
      return Status.WrongLength;
    this._remember(clip);
    this._deck._open();
    this._makeRoom();
    if (index < 0) {
      this._shelve(name, clip);
    } else {
      this._retire(index);
      this._library[index] = clip;
    }
    return Status.Ok;
  }

  /**
   * Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds
   * its motion to the others, and takes over only from another additive one.
   */
  play(name, track = ClipTrack.Body, loop = false, speed = 1.0, weight = 1.0, fade = 0.3, additive = false) {
    checks.requireOk(this.tryPlay(checks.string(name), checks.member(track, ClipTrack), checks.boolean(loop),
      checks.number(speed), checks.number(weight), checks.number(fade), checks.boolean(additive)), "clips.play");
  }

  tryPlay(name, track = ClipTrack.Body, loop = false, speed = 1.0, weight = 1.0, fade = 0.3, additive = false) {
    if (this._isTaped)
      return parts.loaded.Recorder.clipsPlay(this, name, track, loop, speed, weight, fade, additive);
    if (track < 0 || track >= 6)
      return Status.OutOfRange;
    if (!(speed >= 0.0 && speed <= 10.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
      return Status.OutOfRange;
    const index = this._indexOf(name);
    if (index < 0)
      return Status.UnknownName;
    this._start(index, track, loop, speed, weight, fade, additive);
    return Status.Ok;
  }

  /** Changes the speed and the weight of what a track is playing. A speed of 0 pauses it. */
  adjust(track = ClipTrack.Body, speed = 1.0, weight = 1.0, fade = 0.3) {
    checks.requireOk(this.tryAdjust(checks.member(track, ClipTrack), checks.number(speed), checks.number(weight),
      checks.number(fade)), "clips.adjust");
  }

  tryAdjust(track = ClipTrack.Body, speed = 1.0, weight = 1.0, fade = 0.3) {
    if (this._isTaped)
      return parts.loaded.Recorder.clipsAdjust(this, track, speed, weight, fade);
    if (track < 0 || track >= 6)
      return Status.OutOfRange;
    if (!(speed >= 0.0 && speed <= 10.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
      return Status.OutOfRange;
    this._reportEnds(this._time);
    for (let i = 0; i < this._deck._count; i++) {
      const playing = this._deck._plays[i];
      if (playing._index < 0 || !Lanes.isOf(playing._lane, track))
        continue;
      if (playing._isLive) {
        playing._fadeTo(weight, this._time, fade);
        playing._pace(this._library[playing._index], speed, this._clockOf(track));
      } else {
        this._deck._fadeOut(i, this._time, fade);
      }
    }
    return Status.Ok;
  }

  /** Fades out every clip and pose but the ambient one. */
  stop(fade = 0.3) {
    checks.requireOk(this.tryStop(checks.number(fade)), "clips.stop");
  }

  tryStop(fade = 0.3) {
    if (this._isTaped)
      return parts.loaded.Recorder.clipsStop(this, fade);
    if (!(fade >= 0.0 && fade <= 10.0))
      return Status.OutOfRange;
    for (let lane = 0; lane < Lanes.COUNT; lane++) {
      if (!Lanes.isOf(lane, ClipTrack.Ambient))
        this._clear(lane, fade);
    }
    return Status.Ok;
  }

  /** Fades out what one track is playing. */
  stopTrack(track, fade = 0.3) {
    checks.requireOk(this.tryStopTrack(checks.member(track, ClipTrack), checks.number(fade)), "clips.stop_track");
  }

  tryStopTrack(track, fade = 0.3) {
    if (this._isTaped)
      return parts.loaded.Recorder.clipsStopTrack(this, track, fade);
    if (track < 0 || track >= 6)
      return Status.OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
      return Status.OutOfRange;
    for (let lane = 0; lane < Lanes.COUNT; lane++) {
      if (Lanes.isOf(lane, track))
        this._clear(lane, fade);
    }
    return Status.Ok;
  }

  /** What can be played: the clips that were added, then the poses that are built in. */
  names() {
    const found = [];
    for (const label of this._labels) {
      if (label !== "" && !Poses.NAMES.includes(label))
        found.push(label);
    }
    for (const label of Poses.NAMES)
      found.push(label);
    return found;
  }

  /** Where a name is in the library, or -1. It may allocate, so call it in a command. */
  _indexOf(name) {
    if (!this._labels.includes(name) && Poses.NAMES.includes(name)) {
      this._deck._open();
      this._makeRoom();
      this._shelve(name, Poses.make(Poses.NAMES.indexOf(name)));
    }
    return name === "" ? -1 : this._labels.indexOf(name);
  }

  /** Seconds at its own speed. A pose has none. */
  _lengthOf(index) {
    return this._library[index].duration;
  }

  /** `play`, with no checks and no allocation. */
  _start(index, track, loop, speed, weight, fade, additive) {
    this._serial++;
    for (let lane = 0; lane < Lanes.COUNT; lane++) {
      if (!Lanes.isOf(lane, track) || (lane >= Lanes.ADDING) !== additive)
        continue;
      this._clear(lane, fade);
      const place = this._deck._vacancy(this._time);
      const playing = this._deck._plays[place];
      playing._index = index;
      playing._lane = lane;
      playing._serial = this._serial;
      playing._isLive = true;
      playing._loops = (loop || track === ClipTrack.Ambient) && this._library[index].frameCount > 1;
      playing._origin = 0.0;
      playing._since = this._clockOf(track);
      playing._release = fade;
      playing._fadeTo(weight, this._time, fade);
      playing._source = 0.0;
      playing._pace(this._library[index], speed, this._clockOf(track));
    }
  }

  /** Whether a clip is playing or a pose is held, on any track but the ambient one. */
  get isPlaying() {
    return this._partsPlaying() !== 0;
  }

  /** The Part bits of every track, but the ambient one, on which a clip plays. */
  _partsPlaying() {
    let parts_ = 0;
    for (let i = 0; i < this._deck._count; i++) {
      const playing = this._deck._plays[i];
      if (playing._isLive && this._time < playing._ends && !Lanes.isOf(playing._lane, ClipTrack.Ambient))
        parts_ = parts_ | Lanes.partsOf(playing._lane);
    }
    return parts_;
  }

  _clockOf(track) {
    return track === ClipTrack.Ambient ? this._time - this._lag : this._time;
  }

  _shelve(name, clip) {
    this._labels.push(name);
    this._library.push(clip);
  }

  _remember(clip) {
    for (const known of this._given) {
      if (known.hash === clip.hash)
        return;
    }
    this._given.push(clip);
    if (this._given.length > ClipsController.MOST_CLIPS) {
      for (let i = 0; i < ClipsController.MOST_CLIPS; i++)
        this._given[i] = this._given[i + 1];
      this._given.pop();
    }
  }

  /** Moves a clip that is playing to a place with no name. */
  _retire(index) {
    if (!this._deck._uses(index))
      return;
    let spare = 0;
    while (spare < this._labels.length && (this._labels[spare] !== "" || this._deck._uses(spare)))
      spare++;
    const clip = this._library[index];
    if (spare === this._labels.length)
      this._shelve("", clip);
    this._library[spare] = clip;
    for (const playing of this._deck._plays)
      playing._index = playing._index === index ? spare : playing._index;
  }

  _clear(lane, fade) {
    this._reportEnds(this._time);
    for (let i = 0; i < this._deck._count; i++) {
      if (this._deck._plays[i]._index < 0 || this._deck._plays[i]._lane !== lane)
        continue;
      if (this._deck._plays[i]._isLive)
        this._finish(i, INTERRUPTION, this._time);
      this._deck._fadeOut(i, this._time, fade);
    }
  }

  _makeRoom() {
    this._events.open();
  }

  _reportEnds(now) {
    for (let i = 0; i < this._deck._count; i++) {
      if (this._deck._plays[i]._isLive && this._deck._plays[i]._ends <= now)
        this._finish(i, END, this._deck._plays[i]._ends);
    }
  }

  /** A clip on both arms is reported once, when the second lets go of it. */
  _finish(place, code, at) {
    this._deck._plays[place]._isLive = false;
    for (let i = 0; i < this._deck._count; i++) {
      if (this._deck._plays[i]._isLive && this._deck._plays[i]._serial === this._deck._plays[place]._serial)
        return;
    }
    this._events.add(code, at, this._deck._plays[place]._serial);
  }

  _tick(stage) {
    this._lagBefore = this._lag;
    if (this._deck._count === 0)
      return;
    this._reportEnds(stage.tickStart);
    this._deck._sweep(stage.tickStart);
    this._lag += Stage.TICK * this._deck._cover(this._library, stage.tickStart);
  }

  _locate(stage, mixer) {
    if (this._deck._count === 0)
      return;
    mixer._legsInDemand = true;
    if ((this._mask & Part.TORSO) !== 0)
      mixer._stillness = this._weight * this._presence(stage) * this._deck._cover(this._library, this._time);
  }

  _apply(stage, mixer) {
    if (this._deck._count > 0)
      this._deck._mix(this._library, mixer, this._time, Scalar.lerp(this._lagBefore, this._lag, stage.blend),
        this._weight * this._presence(stage));
  }

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _visibility(stage) {
    return this._presence(stage);
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
