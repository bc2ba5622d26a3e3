// Generated from mien/behaviour/Attention.hx. Do not edit.
import { Aversion } from "./Aversion.js";
import { Interests } from "./Interests.js";
import { Role } from "./Role.js";
import { Vec3 } from "../math/Vec3.js";

/** What automatic gaze is on: a partner, a place beside them, a point of interest, or nothing. */
export class Attention {
  aversion = new Aversion();
  interests = new Interests();
  hasPartner = false;
  partner = Vec3.ZERO;

  /** The look away for which an interest was last chosen. */
  _chosenFor = 0;

  /** With no partner, a character in conversation takes one to stand 2 m ahead. */
  steer(stage, gaze, role, mayGlance, random) {
    const isDrawn = role === Role.Idle && mayGlance && this.aversion.isAway;
    if (isDrawn && this._chosenFor !== this.aversion.count) {
      this._chosenFor = this.aversion.count;
      this.interests.choose(stage.root, random);
    }
    if (isDrawn && this.interests.hasChoice()) {
      gaze._suggest(this.interests.choice());
    } else if (this.hasPartner ? !Interests.isInView(stage.root, this.partner) : role === Role.Idle) {
      gaze._withdraw();
    } else {
      const other = this.hasPartner
        ? this.partner : stage.root.toWorld(stage.head.position.plus(new Vec3(0.0, 0.07, 2.0)));
      gaze._suggest(this.aversion.point(gaze._viewpoint, other));
    }
  }
}
