// Generated from mien/bml/BmlWalks.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlWarning } from "./BmlWarning.js";
import { WalkController } from "../body/WalkController.js";
import { Stage } from "../control/Stage.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

const LONGEST = 120.0;

/** The slowest pace, as a share of its own. */
const SLOWEST = 0.2;

/** Nearer than this many metres, it has arrived. */
const NEAR = 0.1;

/** Reads `locomotion`, and finds out how long it takes by walking it on an empty, level floor. */
export class BmlWalks {
  /** The behaviour's origin, heading and target are set. */
  static read(behaviour, element, stage, walk) {
    const seconds = behaviour.hasFailed ? 1.0 : BmlWalks._rehearse(behaviour, stage, walk, 1.0, LONGEST);
    if (seconds > LONGEST)
      behaviour.fail(BmlWarning.CREATION, element, "the walk would take longer than the limit of 120 s");
    if (BmlAttributes.find(element.value("manner", "WALK"), ["WALK"]) < 0)
      behaviour.warn(BmlWarning.ATTRIBUTE, element, "the only manner is WALK");
    behaviour.addSync("end", seconds, seconds);
    behaviour.parts = BmlBehaviour.LEGS;
    BmlAttributes.expect(behaviour, element, "target manner");

    // Makes room for the waypoint now, since it is given within a frame.
    walk._route._waypoints.push(Vec3.ZERO);
    walk._route._waypoints.pop();
  }

  /** Slows a walk that has been given time to spare, so that it arrives no later than its end. */
  static fitPace(behaviour, stage, walk) {
    const allowed = Math.min(behaviour.end() - behaviour.start(), LONGEST);
    let tooSlow = SLOWEST;
    for (let item = 0; item < (allowed > behaviour.spans[0].natural + 0.1 ? 7 : 0); item++) {
      const pace = 0.5 * (tooSlow + behaviour.pace);
      if (BmlWalks._rehearse(behaviour, stage, walk, pace, allowed) > allowed)
        tooSlow = pace;
      else
        behaviour.pace = pace;
    }
  }

  /** Sets out, or turns to a target that has moved. */
  static go(behaviour, walk) {
    if (behaviour.reached === 0 || BmlWalks.isUnderWay(behaviour, walk)) {
      walk.tryTo(behaviour.target);
      behaviour.serial = walk._errands;
    }
  }

  static isUnderWay(behaviour, walk) {
    return walk._hasErrand && walk._errands === behaviour.serial;
  }

  static hasArrived(behaviour, stage) {
    return stage.root.position.minus(behaviour.target).withY(0.0).length() < NEAR;
  }

  /** The seconds until both feet are down on the target, or more than `limit`. */
  static _rehearse(behaviour, stage, walk, pace, limit) {
    const floor = new Stage();
    floor.figure.copyFrom(stage.figure);
    const walker = new WalkController();
    walker._enabled = true;
    walker._speed = walk._speed;
    walker._events.open();
    walker._refit(floor);
    walker.tryPlace(behaviour.origin, Trig.wrap(behaviour.yaw) / Trig.DEGREE);
    walker.tryTo(behaviour.target);
    while (walker._hasErrand && floor.tickToward(limit + Stage.TICK)) {
      floor.manner.walkSpeed = pace * stage.manner.walkSpeed;
      walker._time = floor.tickStart;
      walker._step(floor);
    }
    return floor.tickEnd;
  }
}
