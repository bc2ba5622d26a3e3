// Generated from mien/gesture/Bulk.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** A rounded column of flesh, oval in section, that stands along the Y axis of its frame. */
export class Bulk {
  constructor(frame, height, width, depth) {
    this.frame = frame;
    /** Half of the length of its straight part. */
    this.height = height;
    /** Its radii across, and from front to back. */
    this.width = width;
    this.depth = depth;
  }

  /** About the shortest move that takes a ball out of it. */
  push(centre, radius) {
    const p = this.frame.toLocal(centre);
    const across = this.width + radius;
    const through = this.depth + radius;
    const x = p.x / across;
    const y = (p.y - Scalar.clamp(p.y, -this.height, this.height)) / through;
    const z = p.z / through;
    const square = x * x + y * y + z * z;
    if (square >= 1.0)
      return Vec3.ZERO;

    // The way out flips at the very middle, so the push fades to nothing there.
    const out = Math.sqrt(square);
    const slope = new Vec3(x / across, y / through, z / through);
    return this.frame.rotation.rotate(slope.scaled(out
      * (1.0 - out) / (slope.dot(slope) + 0.03 / (through * through))));
  }
}
