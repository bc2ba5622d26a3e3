// Generated from mien/body/Going.hx. Do not edit.
import { Gait } from "./Gait.js";
import { Height } from "./Height.js";
import { Route } from "./Route.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** Metres between the heights that it reads, of which `_BEHIND` lie behind the root and `_AHEAD` before it. */
const SPACING = 0.1;
const BEHIND = 3;
const AHEAD = 16;

/** The steepest slope that it takes: 42°. */
const STEEPEST = 0.9;

/** The root stops this far short of a wall or a drop. */
const BRINK = 0.35;

/** It has slowed by this far from a slope or a step, as a foot sets out for its place about as early. */
const NOTICE = 1.0;

/** Reads the ground ahead for how fast it can be walked. Its rates are tuned by eye. */
export class Going {
  /**
   * The most speed for now, up to `cruise`; 0 at a wall or a drop. On stairs it is one tread for each step, and
   * `surge`, the metres by which the last foot landed beyond its due, keeps the body in time with the treads.
   */
  static speed(ground, root, line, cruise, surge) {
    const way = line.unitOr(Vec3.ZERO);
    let limit = cruise;
    let lastEdge = -9.0;
    let before = ground.under(root.minus(way.scaled(SPACING * BEHIND)));
    for (let index = 1 - BEHIND; index < AHEAD + 1; index++) {
      const far = SPACING * index;
      const height = ground.under(root.plus(way.scaled(far)));
      const rise = Math.abs(height - before);
      const edge = rise > 0.04 ? Going._findEdge(ground, root, way, far, before, height) : far;
      const isStep = edge < far;
      if (rise > (isStep ? Height.TALLEST_STEP : STEEPEST * SPACING) || height === Height.NOWHERE) {
        if (edge > 0.0)
          return Math.min(limit, Going._slowing(edge > line.length() + 0.1 ? 0.4 : 0.0, edge - BRINK));
      } else if (isStep) {
        const tread = Scalar.clamp(edge - lastEdge, 0.2, 0.5) * (1.0 + 1.5 * surge);
        limit = Math.min(limit, Going._slowing(tread * Gait.SLOWEST_CADENCE, edge - NOTICE));
        lastEdge = edge;
      } else if (rise > 0.008) {
        const pace = Scalar.lerp(1.5, 0.5, Scalar.ramp(rise / SPACING, 0.08, 0.6));
        limit = Math.min(limit, Going._slowing(pace, far - NOTICE));
      }
      before = height;
    }
    return limit;
  }

  /** Where a step lies in the stretch that ends at `far`; or `far` itself, if the stretch is a slope. */
  static _findEdge(ground, root, way, far, first, last) {
    let start = far - SPACING;
    let length = SPACING;
    for (let index = 0; index < 4; index++) {
      length *= 0.5;
      const share = (ground.under(root.plus(way.scaled(start + length))) - first) / (last - first);
      if (index === 0 && Math.abs(share - 0.5) < 0.25)
        return far;
      if (share < 0.5)
        start += length;
    }
    return start + 0.5 * length;
  }

  static _slowing(speed, distance) {
    return Math.sqrt(speed * speed + 2.0 * Route.BRAKING * Math.max(0.0, distance));
  }
}
