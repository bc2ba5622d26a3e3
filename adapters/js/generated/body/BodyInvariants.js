// Generated from mien/body/BodyInvariants.hx. Do not edit.
import { Neighbours } from "./Neighbours.js";
import { Patch } from "./Patch.js";
import { Pathfinder } from "./Pathfinder.js";
import { WalkController } from "./WalkController.js";
import { Stage } from "../control/Stage.js";
import { Skeleton } from "../pose/Skeleton.js";

/** What a snapshot must hold to, in the host's samples and in walking. Each returns the key at fault, or "". */
export class BodyInvariants {
  static _host(it) {
    let isSound = it._rotations.length === Skeleton.BONE_COUNT;
    for (const rotation of it._rotations)
      isSound = isSound && rotation.isRotation();
    if (!isSound)
      return "rotations";
    return it._isGiven.length !== it._rotations.length ? "is_given" : !it._root.rotation.isRotation() ? "root" : "";
  }

  static walk(it, stage) {
    // A longer tick than its size calls for would shake the gait apart.
    if (it._route.interval > Stage.TICK / Math.sqrt(Math.min(stage.figure.size, 1.0)))
      return "route.interval";
    return it._loan.moved.rotation.isRotation() ? "" : "loan";
  }

  static _route(it) {
    return it._next > it._waypoints.length ? "next" : "";
  }

  /** Both are in divisors. */
  static _gait(it) {
    return it._progress === 2.0 ? "progress" : it._swingShare > 0.0 && it._swingShare < 0.01 ? "swing_share" : "";
  }

  static _ground(it) {
    let isSound = it.flights.length <= WalkController._MOST_FLIGHTS;
    for (const flight of it.flights)
      isSound = isSound && flight.span.withY(0.0).length() > 0.009;
    return isSound ? "" : "flights";
  }

  static _grid(it) {
    return it.isEmpty() || (it._columns >= 2 && it._columns <= (it._heights.length >> 1)) ? "" : "columns";
  }

  static _probes(it) {
    const count = it._patch._nodes.length;
    if (count !== Patch._SIDE * Patch._SIDE && (count > 0 || it.isOn))
      return "patch.nodes";
    if (it._patch._crossings.length !== 2 * count)
      return "patch.crossings";
    return it._frame.rotation.isRotation() ? "" : "frame";
  }

  static _pathfinder(it) {
    const count = it._corners.length;
    if (it.obstacles.length > WalkController._MOST_OBSTACLES || 8 * it.obstacles.length > count)
      return "obstacles";
    if (it._costs.length !== count || it._onward.length !== count || it._isClosed.length !== count)
      return "corners";

    // Only the corners on its way count: the others are left from older plans.
    let corner = it._aimed;
    for (let item = 0; item < count; item++)
      corner = corner >= 0 && corner < count ? it._onward[corner] : corner;
    return corner === Pathfinder._GOAL ? "" : "aimed";
  }

  static _neighbours(it) {
    const count = it._ids.length;
    return count <= Neighbours._MOST && it.movers.length === count && it.radii.length === count ? "" : "ids";
  }
}
