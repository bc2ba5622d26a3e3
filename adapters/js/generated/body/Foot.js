// Generated from mien/body/Foot.hx. Do not edit.
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** A foot in the world, known by its ball, which stays put however the heel rises. */
export class Foot {
  /** The floor under the ball of the standard body's left foot, from the root. */
  static STANCE = new Vec3(0.09, 0.0, 0.135);

  constructor(ball, heading, pitch, toeBend) {
    /** The point of the sole under the ball. */
    this.ball = ball;
    this.heading = heading;
    /** Radians that the heel is raised; negative when the toes are. */
    this.pitch = pitch;
    /** Radians that the toes are bent up. */
    this.toeBend = toeBend;
  }

  /** Flat beside a root. `side` is 1 for the left foot and -1 for the right, or less for a narrower stance. */
  static beside(root, facing, stance, side) {
    const offset = new Vec3(side * stance.x, 0.0, stance.z);
    return new Foot(root.plus(Quat.aboutY(facing).rotate(offset)), facing, 0.0, 0.0);
  }

  lerp(other, amount) {
    return new Foot(this.ball.lerp(other.ball, amount), Scalar.lerp(this.heading, other.heading, amount),
      Scalar.lerp(this.pitch, other.pitch, amount), Scalar.lerp(this.toeBend, other.toeBend, amount));
  }

  withBall(place) {
    return new Foot(place, this.heading, this.pitch, this.toeBend);
  }

  /** On a floor that has moved, and has turned by `angle`. */
  carried(move, angle) {
    return new Foot(move.toWorld(this.ball), this.heading + angle, this.pitch, this.toeBend);
  }

  /** The floor under the ankle, on the standard body. */
  instep() {
    return this.ball.minus(Vec3.fromAngles(this.heading, 0.0).scaled(Foot.STANCE.z));
  }

  /** Where it puts the ankle of a figure, whose own size the ball's position is scaled to, on a slope. */
  ankle(figure, toes, slope) {
    let rotation = Quat.fromAngles(this.heading, -this.pitch);
    let thickness = new Vec3(0.0, figure.restPosition(toes).y, 0.0);
    if (slope.x !== 0.0 || slope.z !== 0.0) {
      const tilt = new Quat(-slope.z, 0.0, slope.x, 1.0 + Math.sqrt(1.0 + slope.dot(slope))).normalized();
      rotation = tilt.times(rotation);
      thickness = tilt.rotate(thickness);
    }
    const joint = this.ball.scaled(figure.size).plus(thickness);
    return new Placement(joint.minus(rotation.rotate(figure.offsets[toes])), rotation);
  }
}
