// Generated from mien/stride/Handover.hx. Do not edit.
import { Foot } from "../body/Foot.js";
import { Footing } from "../body/Footing.js";
import { Height } from "../body/Height.js";
import { Sole } from "../body/Sole.js";
import { Vec3 } from "../math/Vec3.js";

/** The steepest slope that a level walk's legs suit: 20 degrees. */
const STEEPEST = 0.364;

/** Metres ahead that it looks at most. The host's rays reach little further. */
const FURTHEST = 1.0;

/** Passes the feet between Steps and walk's own Gait, which has them on stairs and while clips fade. */
export class Handover {
  /** Whether the next step could meet a stair, an edge or a steep slope. */
  static isRough(route, ground) {
    if (!ground.isInUse)
      return false;
    const toes = Vec3.fromAngles(route.heading, 0.0);
    const soon = route.velocityIn(0.4);
    const way = soon.unitOr(toes);
    const aside = new Vec3(way.z, 0.0, -way.x).scaled(0.15);
    let along = Math.min(FURTHEST, 0.3 + 0.6 * soon.length());
    while (along > -0.3) {
      for (let side = 0; side < 2; side++) {
        const ball = route.position.plus(way.scaled(along)).plus(aside.scaled(2.0 * side - 1.0));
        const hold = Sole.rest(ground, ball, toes, ground.under(ball));
        if (hold.ball.y === Height.NOWHERE || hold.flaw >= Sole.SOUND || hold.slope.length() > STEEPEST)
          return true;
      }
      along -= 0.2;
    }
    return false;
  }

  /** Makes the steps a copy of the gait's, from which they can go on once both feet are down. */
  static copy(gait, steps) {
    for (let foot = 0; foot < 2; foot++) {
      steps.feet[foot] = foot === 0 ? gait.left : gait.right;
      steps.slopes[foot] = foot === 0 ? gait.leftFooting.slope : gait.rightFooting.slope;
      steps._prints[foot] = new Foot(steps.feet[foot].ball, steps.feet[foot].heading, 0.0, 0.0);
    }
    steps._stance = gait.stance;
    steps.count = (gait._side > 0.0 ? 0.0 : 1.0) + Math.min(gait._progress, 0.999);
    steps.isStepping = gait.isStepping;
    steps._isSwinging = false;
  }

  /** Whether the gait has both feet down, and owes the ground no step. */
  static canLetGo(gait) {
    return !gait._isSwinging() && gait._owed === 0;
  }

  /** Has the gait go on from the steps, whose feet are both down. */
  static giveBack(steps, gait) {
    gait.left = Handover._planted(steps, 0);
    gait.right = Handover._planted(steps, 1);
    gait.leftFooting = new Footing(steps.slopes[0], Vec3.ZERO);
    gait.rightFooting = new Footing(steps.slopes[1], Vec3.ZERO);
    gait._side = steps.count < 1.0 ? 1.0 : -1.0;
    gait._progress = steps.count - Math.floor(steps.count);
    gait._swingShare = 0.0;
    gait.isStepping = steps.isStepping;
  }

  static _planted(steps, foot) {
    const pitch = Math.max(0.0, steps.feet[foot].pitch);
    return new Foot(steps._prints[foot].ball, steps._prints[foot].heading, pitch, pitch);
  }
}
