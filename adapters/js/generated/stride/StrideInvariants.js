// Generated from mien/stride/StrideInvariants.hx. Do not edit.
import { Cycle } from "./Cycle.js";

/** What a snapshot must hold to, in walking with clips. Each returns the key at fault, or "". */
export class StrideInvariants {
  static stride(it, walk) {
    const feet = it._cycles.length === 0 ? 0 : 2;
    if (it._cycles.length !== 3 * feet || it._feetBefore.length !== feet || it._slopesBefore.length !== feet)
      return "cycles";
    if (it._steps.feet.length !== feet || it._steps.slopes.length !== feet || it._steps._prints.length !== feet)
      return "steps.feet";
    if (it._steps.count === 2.0)
      return "steps.count";
    if (((it._shown % 3) | 0) !== 0)
      return "shown";
    if (((it._wanted % 3) | 0) !== 0)
      return "wanted";

    // The rest is left from the last walk, until it borrows the limbs again.
    if (walk._loan.before + walk._loan.after === 0.0)
      return "";
    const left = Math.abs(it._levels.y) + Math.abs(it._levelsBefore.y) + Math.abs(it._easing.y);
    const right = Math.abs(it._levels.z) + Math.abs(it._levelsBefore.z) + Math.abs(it._easing.z);
    if (!it._hasWalk(it._shown) || (it._hasFeet && !it._hasWalk(it._shown + it._leading)))
      return "cycles";
    return (left > 0.0 && !it._hasWalk(it._shown + 1)) || (right > 0.0 && !it._hasWalk(it._shown + 2)) ? "levels" : "";
  }

  /** One of no length is not in use. */
  static _cycle(it) {
    if (it.length === 0.0)
      return "";
    let isWhole = it._hips.length === Cycle._SAMPLES + 1;
    for (const place of it._hips)
      isWhole = isWhole && place.rotation.isRotation();
    return !isWhole ? "hips" : it.treads.length !== 2 || !it.isUsable() ? "treads" : "";
  }

  static _tread(it) {
    return it._prints.length < 2 ? "prints" : it._pitches.length < 2 ? "pitches" : it._leads.length < 2 ? "leads" : "";
  }
}
