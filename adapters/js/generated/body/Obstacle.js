// Generated from mien/body/Obstacle.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** All within `radius` of a line on the floor: a wall with round ends, or a pillar if the line is a point. */
export class Obstacle {
  static FAR = 1000000000.0;

  constructor(start, end, radius) {
    this.start = start;
    this.end = end;
    this.radius = radius;
  }

  /** From a point on the floor to the nearest point of its line. */
  lineFrom(point) {
    const span = this.end.minus(this.start);
    const share = point.minus(this.start).dot(span) / Math.max(span.dot(span), 1e-12);
    return this.start.lerp(this.end, Scalar.clamp(share, 0.0, 1.0)).minus(point);
  }

  /** How far a point is from its surface. */
  gap(point) {
    return this.lineFrom(point).length() - this.radius;
  }

  /**
   * How far a point can go along the unit vector `way` before it is within `margin`, or `FAR`. One that is already
   * that near may come no nearer.
   */
  run(point, way, margin) {
    const reach = Math.max(0.0001, Math.min(this.radius + margin, this.lineFrom(point).length() - 0.0001));
    const ends = Math.min(Obstacle.meeting(this.start.minus(point), way, reach),
      Obstacle.meeting(this.end.minus(point), way, reach));
    const span = this.end.minus(this.start);
    const normal = new Vec3(span.z, 0.0, -span.x).unitOr(Vec3.ZERO);
    const aside = point.minus(this.start).dot(normal);
    const closing = aside > 0.0 ? -way.dot(normal) : way.dot(normal);
    if (closing < 1e-9 || Math.abs(aside) < reach)
      return ends;
    const distance = (Math.abs(aside) - reach) / closing;
    const along = point.plus(way.scaled(distance)).minus(this.start).dot(span);
    return along >= 0.0 && along <= span.dot(span) ? distance : ends;
  }

  /** When a point that leaves the origin at `velocity` enters a circle, or `FAR`. */
  static meeting(centre, velocity, reach) {
    const closing = centre.dot(velocity);
    const square = velocity.dot(velocity);
    const room = closing * closing - square * (centre.dot(centre) - reach * reach);
    return closing <= 1e-9 || room <= 0.0 ? Obstacle.FAR : Math.max(0.0, (closing - Math.sqrt(room)) / square);
  }
}
