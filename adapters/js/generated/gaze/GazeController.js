// Generated from mien/gaze/GazeController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Angles } from "./Angles.js";
import { Eyes } from "./Eyes.js";
import { GazeReach } from "./GazeReach.js";
import { HeadTurn } from "./HeadTurn.js";
import { Saccade } from "./Saccade.js";
import { Target } from "./Target.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Bone } from "../pose/Bone.js";

/** A target is inside the head, and the eyes rest, if it is less than this much further from its pivot than they. */
const HEAD_RADIUS = 1.22;

/** When pursuit falls this far behind, the eyes catch up with a saccade. */
const CATCH_UP = 2.5 * Trig.DEGREE;

/** The least `headAlignment` of automatic gaze: eyes that leave a partner without the head look shifty. */
const AUTOMATIC_ALIGNMENT = 0.35;
const FAR = new Vec3(0.0, 0.0, 100.0);

/**
 * Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
 *
 * The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body does. A
 * glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone.
 */
export class GazeController extends Controller {
  /** Whether the neck and head may turn. */
  get useNeck() { return this._useNeck; }
  set useNeck(value) { this._useNeck = checks.boolean(value); }
  _useNeck = true;

  /** Whether the torso may turn. */
  get useTorso() { return this._useTorso; }
  set useTorso(value) { this._useTorso = checks.boolean(value); }
  _useTorso = true;

  /** The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. */
  get reactionTime() { return this._reactionTime; }
  set reactionTime(value) { this._reactionTime = checks.within(checks.number(value), 0, 1, "reactionTime"); }
  _reactionTime = 0.18;

  /** At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. */
  get headAlignment() { return this._headAlignment; }
  set headAlignment(value) { this._headAlignment = checks.within(checks.number(value), 0, 1, "headAlignment"); }
  _headAlignment = 0.0;

  /** How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. */
  get eyeRange() { return this._eyeRange; }
  set eyeRange(value) { this._eyeRange = checks.within(checks.number(value), 5, 55, "eyeRange"); }
  _eyeRange = 54.0;

  /** The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. */
  get fullLookAngle() { return this._fullLookAngle; }
  set fullLookAngle(value) { this._fullLookAngle = checks.within(checks.number(value), 5, 90, "fullLookAngle"); }
  _fullLookAngle = 35.0;

  /** Whether it has a target from `lookAt` or `track`. */
  isLooking = false;
  _isGlancing = false;
  _glanced = Vec3.ZERO;
  _glanceEnd = 0.0;

  /** Where automatic behaviour would have it look. */
  _isSuggested = false;
  _suggested = Vec3.ZERO;

  /** What turns for the glance, and for the target. Each new one starts as Usual. */
  _glanceReach = GazeReach.Usual;
  _targetReach = GazeReach.Usual;

  /** The turn that the head was last asked for outside a glance, which it keeps while the eyes move alone. */
  _headGoal = Angles.AHEAD;
  _target = new Target();
  _head = new HeadTurn();
  _saccade = Saccade.NONE;
  _isJumpDue = false;
  _jumpTime = 0.0;

  /** Whether the eyes are on the target, and not resting straight ahead. */
  _isOnTarget = false;

  /** The point that the eyes hold or are jumping to, at the two ends of the tick. */
  _fixation = Vec3.ZERO;
  _fixationBefore = Vec3.ZERO;

  /** The side, by its sign, on which a fixation behind the head counts. */
  _side = 0.0;

  /** How far gaze has taken the eyes over from the layers beneath, at the two ends of the tick. */
  _hold = 0.0;
  _holdBefore = 0.0;

  /** Between the eyes, in the world, at the last tick. */
  _viewpoint = new Vec3(0.0, 1.605, 0.08);

  /** The same point in the head's frame, and the most degrees that the figure's eyes turn. */
  _centre = new Vec3(0.0, 0.07, 0.08);
  _figureRange = 55.0;

  /** Looks at a point and keeps looking. Called every frame, it does the same as `track`. */
  lookAt(point) {
    checks.requireOk(this.tryLookAt(checks.value(point, Vec3, "x", "y", "z")), "gaze.look_at");
  }

  tryLookAt(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.gazeLookAt(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    return this._see(point, 0.07);
  }

  /** Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more. */
  track(point) {
    checks.requireOk(this.tryTrack(checks.value(point, Vec3, "x", "y", "z")), "gaze.track");
  }

  tryTrack(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.gazeTrack(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    return this._see(point, 0.5);
  }

  /** Ends any look or glance, and hands the eyes and the head back. */
  stop() {
    checks.requireOk(this.tryStop(), "gaze.stop");
  }

  tryStop() {
    if (this._isTaped)
      return parts.loaded.Recorder.gazeStop(this);
    if (this.isLooking || this._isGlancing)
      this._scheduleJump(this._time + this._reactionTime);
    this.isLooking = false;
    this._targetReach = GazeReach.Usual;
    this._isGlancing = false;
    this._target.forget();
    return Status.Ok;
  }

  /** Looks at a point for a while, with no reaction time, and then back at whatever it was looking at. */
  glance(point, seconds = 1.0) {
    checks.requireOk(this.tryGlance(checks.value(point, Vec3, "x", "y", "z"), checks.number(seconds)), "gaze.glance");
  }

  tryGlance(point, seconds = 1.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.gazeGlance(this, point, seconds);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
      return Status.OutOfRange;
    if (!this._isGlancing || this._isFarFrom(this._glanced, point))
      this._jumpAtOnce();
    this._isGlancing = true;
    this._glanced = point;
    this._glanceReach = GazeReach.Usual;
    this._glanceEnd = this._time + seconds;
    return Status.Ok;
  }

  /** Automatic gaze: where to look whenever nothing explicit has the eyes, until `_withdraw`. */
  _suggest(point) {
    if (!this.isLooking && !this._isGlancing && (!this._isSuggested || this._isFarFrom(this._suggested, point)))
      this._scheduleJump(this._time);
    this._isSuggested = true;
    this._suggested = point;
  }

  _withdraw() {
    this._isSuggested = false;
  }

  _see(point, longestGap) {
    // A new target ends a glance; a sample of one that it was following does not.
    if (!this._target.sample(point, this._time, longestGap, this._viewpoint)) {
      this._scheduleJump(this._time + this._reactionTime);
      this._isGlancing = false;
    }
    this.isLooking = true;
    this._targetReach = GazeReach.Usual;
    return Status.Ok;
  }

  _isAutomatic() {
    return this._isSuggested && !this.isLooking && !this._isGlancing;
  }

  _isFarFrom(old, point) {
    return !Target.areWithin(old.minus(this._viewpoint), point.minus(this._viewpoint), CATCH_UP);
  }

  _jumpAtOnce() {
    this._isJumpDue = true;
    this._jumpTime = this._time;
  }

  _scheduleJump(at) {
    if (!this._isJumpDue)
      this._jumpTime = at;
    this._isJumpDue = true;
  }

  _range() {
    return Math.min(this._eyeRange, this._figureRange) * 0.017453292519943295 /* Trig.DEGREE */;
  }

  _refit(stage) {
    this._centre = stage.figure.eyeCentre();
    this._figureRange = stage.figure.eyeRange;
    this._viewpoint = stage.root.toWorld(stage.figure.restPosition(Bone.Head).plus(this._centre));
  }

  _tick(stage) {
    // The head as it would be without gaze.
    const base = stage.root.child(stage.head.position, stage.head.rotation);
    this._viewpoint = this._eyesFrom(base);

    if (this._isGlancing && stage.tickStart >= this._glanceEnd) {
      this._isGlancing = false;
      this._jumpAtOnce();
    }
    const point = this._isGlancing ? this._glanced : this.isLooking ? this._target.at(stage.tickEnd) : this._suggested;
    const isVisible = (this._isGlancing || this.isLooking || this._isSuggested)
      && this._isOutsideHead(point.minus(base.position));
    const wanted = isVisible ? point : base.toWorld(this._centre.plus(FAR));
    const wantedAngles = this._seenFrom(base, wanted);
    const wantedSide = wantedAngles.keptTo(this._side).yaw;
    if (isVisible !== this._isOnTarget || Math.abs(wantedSide - this._side) > 3.141592653589793 /* Trig.PI */)
      this._scheduleJump(stage.tickStart);

    this._fixationBefore = this._fixation;
    this._holdBefore = this._hold;
    stage.gazeShift = 0.0;
    if (this._isJumpDue && stage.tickStart >= this._jumpTime && stage.tickStart >= this._saccade.end()) {
      this._jump(stage, this._turnedFrom(base), wanted, wantedSide, isVisible);
    } else if (!this._isOnTarget) {
      this._fixation = base.toWorld(this._centre.plus(FAR));
      this._hold = Scalar.approach(this._hold, 0.0,
        stage.tickStart > this._saccade.start + 0.8 ? 2.0 * 0.016666666666666666 /* Stage.TICK */ : 0.0);
    } else if (!this._isJumpDue) {
      this._pursue(stage, wanted);
    }

    const seen = (this._fixation._equals(wanted)
      ? wantedAngles : this._seenFrom(base, this._fixation)).keptTo(this._side);
    this._side = seen.yaw;
    const reach = this._currentReach();
    const goal = reach === 1 /* GazeReach.Eyes */ ? this._headGoal : this._isOnTarget
      ? this._headShare(seen.calmedAtPoles()) : Angles.AHEAD;
    if (!this._isGlancing)
      this._headGoal = goal;
    this._head.tick(stage, goal, this._useNeck, this._useTorso && reach !== 2 /* GazeReach.Head */);
  }

  /** The head with its turn. */
  _turnedFrom(base) {
    const turn = this._head.total();
    return new Placement(base.position, base.rotation.times(Quat.fromAngles(turn.yaw, turn.pitch)));
  }

  _eyesFrom(base) {
    return this._turnedFrom(base).toWorld(this._centre);
  }

  /** `line` starts at the head's pivot. */
  _isOutsideHead(line) {
    const radius = HEAD_RADIUS * (this._isOnTarget ? 1.0 : 1.1);
    return line.dot(line) > radius * radius * this._centre.dot(this._centre);
  }

  _currentReach() {
    return this._isGlancing ? this._glanceReach : this._targetReach;
  }

  _jump(stage, turned, wanted, wantedSide, isVisible) {
    this._isJumpDue = false;
    if (!isVisible && this._hold === 0.0)
      return;
    const start = Angles.AHEAD.lerp(this._eyeAngles(this._sightOf(turned, this._fixation), this._side), this._hold);
    const amplitude = start.distanceTo(this._eyeAngles(this._sightOf(turned, wanted), wantedSide));
    const sight = this._hold > 0.0 ? this._fixation.minus(this._viewpoint) : turned.rotation.forward();
    this._saccade = new Saccade(stage.tickStart, amplitude, this._fixation, this._side, this._hold);
    if (this._enabled)
      stage.gazeShift = sight.angleTo(wanted.minus(this._viewpoint));
    // Only a small jump that catches up with a target lets the head move on at once.
    if (amplitude > 2.0 * CATCH_UP || this._isGlancing || this._isAutomatic())
      this._head.lagBehind(stage.tickStart, amplitude);
    this._isOnTarget = isVisible;
    this._fixation = wanted;
    this._fixationBefore = wanted;
    this._side = wantedSide;
    this._hold = 1.0;
    this._holdBefore = 1.0;
  }

  _pursue(stage, wanted) {
    const sight = this._fixation.minus(this._viewpoint);
    const line = wanted.minus(this._viewpoint);
    const step = 1.7453292519943295 /* Target.FASTEST_PURSUIT */ * 0.016666666666666666 /* Stage.TICK */;
    if (Target.areWithin(sight, line, step)) {
      this._fixation = wanted;
      return;
    }
    const error = sight.angleTo(line);
    const moved = sight.unitOr(Vec3.FORWARD).lerp(line.unitOr(Vec3.FORWARD), step / error);
    this._fixation = this._viewpoint.plus(moved.unitOr(Vec3.FORWARD).scaled(line.length()));
    if (error - step > CATCH_UP && stage.tickStart > this._saccade.end() + 0.1)
      this._scheduleJump(stage.tickStart);
  }

  /** Angles from the height of the eyes, but about the head's pivot, so that turning the head does not change them. */
  _seenFrom(base, point) {
    return Angles.of(base.toLocal(point).minus(new Vec3(0.0, this._centre.y, 0.0)));
  }

  /** From between the eyes to a point in the world, along the axes of the head at `frame`. */
  _sightOf(frame, point) {
    return frame.toLocal(point).minus(this._centre);
  }

  _eyeAngles(sight, sightSide) {
    return Angles.of(sight).keptTo(sightSide).calmedAtPoles().within(this._range());
  }

  _headShare(seen) {
    // The eyes keep some of their range in hand, for the head's own sway.
    const reach = Math.max(0.0, this._range() - 5.0 * 0.017453292519943295 /* Trig.DEGREE */);
    const usual = this._isAutomatic() ? Math.max(this._headAlignment, AUTOMATIC_ALIGNMENT) : this._headAlignment;
    const alignment = this._currentReach() === 0 /* GazeReach.Usual */ ? usual : 1.0;
    return new Angles(GazeController._share(seen.yaw, 20.0 * 0.017453292519943295 /* Trig.DEGREE */, 0.5 * reach,
      alignment), GazeController._share(seen.pitch, 10.0 * 0.017453292519943295 /* Trig.DEGREE */, 0.3 * reach,
      alignment));
  }

  /** The head does little below `threshold` and most of the rest, leaving the eyes no more than `most`. */
  static _share(angle, threshold, most, alignment) {
    const size = Math.abs(angle);
    const byEyes = 0.8 * Math.min(size, threshold) + 0.1 * Math.max(0.0, size - threshold);
    return Scalar.signed(size - Math.min(byEyes, most) * (1.0 - alignment), angle);
  }

  _apply(stage, mixer) {
    this._head.apply(mixer, stage.blend);
    const held = Scalar.lerp(this._holdBefore, this._hold, stage.blend);
    const fineness = mixer._shareBelow(1 /* Detail.EYES */);
    if (held === 0.0 || fineness === 0.0)
      return;
    if (fineness < 1.0)
      mixer.beginLayer(fineness * this._weight * this._visibility(stage), this._mask);

    const frame = mixer._along(0x7FFFFFF /* BoneSet.ALL */, 5 /* Bone.Head */);
    const sight = this._sightOf(frame, this._fixationBefore.lerp(this._fixation, stage.blend));
    let gaze = this._eyeAngles(sight, this._side);
    if (held < 1.0)
      gaze = Eyes.current(mixer).lerp(gaze, Scalar.smoothstep(held, 0.0, 1.0));
    let near = held * Eyes.nearness(mixer, sight);
    const converged = this._saccade.vergenceProgress(this._time);
    if (converged < 1.0) {
      const origin = this._sightOf(frame, this._saccade.origin);
      if (this._time < this._saccade.end()) {
        const start = Eyes.current(mixer).lerp(this._eyeAngles(origin, this._saccade.originSide),
          this._saccade.originHold);
        gaze = start.lerp(gaze, this._saccade.progress(this._time));
      }
      near = Scalar.lerp(this._saccade.originHold * Eyes.nearness(mixer, origin), near, converged);
    }
    Eyes.aim(mixer, gaze, near, this._range(), this._fullLookAngle * 0.017453292519943295 /* Trig.DEGREE */);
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
