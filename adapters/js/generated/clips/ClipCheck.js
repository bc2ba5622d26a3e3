// Generated from mien/clips/ClipCheck.hx. Do not edit.
import { ClipDraft } from "./ClipDraft.js";
import { Names } from "../Names.js";
import { Quat } from "../math/Quat.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";

/** What a draft must be like to become a clip. */
export class ClipCheck {
  static MOST_NUMBERS = 2000000;

  /** What files and messages call a curve. */
  static nameOf(curve) {
    if (curve === ClipDraft._POSITION)
      return "position";
    return curve < ClipDraft._POSITION ? Names.BONE[curve] : Names.CHANNEL[curve - ClipDraft._FACE];
  }

  /** Why it cannot be a clip, or "". */
  static faultOf(draft) {
    if (draft._problem !== "")
      return draft._problem;
    if (!ClipCheck.isRate(draft.rate))
      return "the rate must be from 1 to 240";
    const frames = draft._frameCount();
    let total = 0;
    for (let curve = 0; curve < ClipDraft._CURVE_COUNT; curve++) {
      total += draft._curves[curve].length;
      if (total > ClipCheck.MOST_NUMBERS)
        return "it has over 2,000,000 numbers";
      const fault = ClipCheck._faultOfCurve(draft, curve, frames);
      if (fault !== "")
        return (draft._lines[curve] > 0 ? Json.at(draft._lines[curve]) : "") + ClipCheck.nameOf(curve) + " " + fault;
    }
    return frames === 0 ? "it has no frames" : "";
  }

  static isRate(rate) {
    return rate >= 1.0 && rate <= 240.0;
  }

  static _faultOfCurve(draft, curve, frames) {
    const width = ClipDraft._widthOf(curve);
    const count = draft._framesOf(curve);
    if (draft._curves[curve].length !== Math.imul(count, width) || (count === 0 && draft._lines[curve] > 0))
      return "needs " + NumberText.format(width) + " for each frame, but has "
        + NumberText.format(draft._curves[curve].length) + " numbers";
    if (count > 1 && count !== frames)
      return "has " + NumberText.format(count) + " frames; give it 1 or " + NumberText.format(frames);
    for (let frame = 0; frame < count; frame++) {
      if (!ClipCheck._isFrame(draft._curves[curve], Math.imul(frame, width), width))
        return "at frame " + NumberText.format(frame + 1) + " is not "
          + (width === 4 ? "a unit quaternion" : width === 3 ? "within 1000 m" : "from 0 to 1");
    }
    return "";
  }

  static _isFrame(n, at, width) {
    if (width === 4)
      return new Quat(n[at], n[at + 1], n[at + 2], n[at + 3]).isRotation();
    if (width === 3)
      return Math.abs(n[at]) <= 1000.0 && Math.abs(n[at + 1]) <= 1000.0 && Math.abs(n[at + 2]) <= 1000.0;
    return n[at] >= 0.0 && n[at] <= 1.0;
  }
}
