// Generated from mien/bml/BmlGazes.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlKind } from "./BmlKind.js";
import { BmlWarning } from "./BmlWarning.js";
import { Stage } from "../control/Stage.js";
import { Angles } from "../gaze/Angles.js";
import { GazeReach } from "../gaze/GazeReach.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Words } from "../rig/Words.js";

const INFLUENCES = "UNSPECIFIED EYES HEAD NECK SHOULDER WAIST WHOLE";
const REACHES = [GazeReach.Usual, GazeReach.Eyes, GazeReach.Head, GazeReach.Head, GazeReach.Torso, GazeReach.Torso,
  GazeReach.Torso];

/** Each an eighth of a turn on from the last. */
const DIRECTIONS = "RIGHT UPRIGHT UP UPLEFT LEFT DOWNLEFT DOWN DOWNRIGHT";

/** Seconds by which the eyes have made the widest jump, and the head has all but followed. */
const QUICKEST = 0.15;
const NATURAL = 0.5;
const MOST_YAW = 70.0 * Trig.DEGREE;
const MOST_PITCH = 45.0 * Trig.DEGREE;

/** Reads and plays `gaze`, `gazeShift` and `headDirectionShift`. */
export class BmlGazes {
  static readGaze(behaviour, element) {
    behaviour.addEnvelope("ready", NATURAL, 1.5, NATURAL, QUICKEST);
    behaviour.parts = behaviour.isShift ? 0 : BmlBehaviour.EYES;
    const influence = BmlAttributes.choice(behaviour, element, "influence", Words.split(INFLUENCES), 0);
    behaviour.reach = REACHES[influence];
    if (influence === REACHES.length - 1)
      behaviour.warn(BmlWarning.ATTRIBUTE, element, "influence=\"WHOLE\" turns the torso, and not the feet");
    const angle = BmlAttributes.number(behaviour, element, "offsetAngle", 0.0, -180.0, 180.0) * Trig.DEGREE;
    if (angle !== 0.0) {
      const eighths = BmlAttributes.choice(behaviour, element, "offsetDirection", Words.split(DIRECTIONS), 0);
      const way = 0.25 * Trig.PI * eighths;
      behaviour.yaw = -angle * Trig.cos(way);
      behaviour.pitch = angle * Trig.sin(way);
    }
    BmlAttributes.expect(behaviour, element, "target influence offsetAngle offsetDirection");
  }

  static readHeadDirection(behaviour, element) {
    behaviour.addEnvelope("ready", 0.6, 0.0, 0.0, QUICKEST);
    BmlAttributes.expect(behaviour, element, "target");
  }

  /** Begins to look, or follows a target that has moved. A shift lies beneath any glance. */
  static look(behaviour, now, gaze) {
    const line = behaviour.target.minus(gaze._viewpoint);
    const way = Vec3.fromAngles(line.yaw() + behaviour.yaw, line.pitch() + behaviour.pitch);
    const isOffset = behaviour.yaw !== 0.0 || behaviour.pitch !== 0.0;
    const point = isOffset ? gaze._viewpoint.plus(way.scaled(line.length())) : behaviour.target;
    if (!behaviour.isShift) {
      gaze.tryGlance(point, Math.max(0.0, behaviour.times[2] - 0.5 * Stage.TICK - now));
      gaze._glanceReach = behaviour.reach;
      return;
    }
    const wasGlancing = gaze._isGlancing;
    if (behaviour.reached === 0)
      gaze._target.forget();
    gaze.tryTrack(point);
    gaze._isGlancing = wasGlancing;
    gaze._targetReach = behaviour.reach;
    if (behaviour.reached === 0)
      gaze._jumpAtOnce();
  }

  /** Ends it before its time. */
  static cut(behaviour, now, gaze) {
    if (behaviour.kind === BmlKind.HeadDirection)
      gaze._targetReach = GazeReach.Usual;
    else if (behaviour.isShift)
      gaze.tryStop();
    else
      gaze._glanceEnd = now;
  }

  /** Works out the turn on the body that faces the target, as far as a neck goes. The eyes keep their own target. */
  static faceTarget(behaviour, stage, gaze) {
    gaze._targetReach = GazeReach.Eyes;
    gaze._headGoal = Angles.AHEAD;
    const line = stage.head.toLocal(stage.root.toLocal(behaviour.target));
    const seen = line.withY(line.y - stage.figure.eyeCentre().y);
    behaviour.yaw = Scalar.clamp(seen.yaw(), -MOST_YAW, MOST_YAW);
    behaviour.pitch = Scalar.clamp(seen.pitch(), -MOST_PITCH, MOST_PITCH);
  }
}
