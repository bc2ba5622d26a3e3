// Generated from mien/body/Sole.hx. Do not edit.
import { Foothold } from "./Foothold.js";
import { Height } from "./Height.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

/** The flaw of a foot in the air. */
const UNBORNE = 9.0;
const TOE = 0.068;
const HEEL = 0.2;
const SIDE = 0.045;

/** Tries a sole against the ground, at the standard body's size. */
export class Sole {
  /** A foothold with less of a flaw than this is taken as it is. */
  static SOUND = 0.04;

  /** How it rests with its ball over a place. Out of a leg's reach of `level`, it stays in the air at that height. */
  static rest(ground, ball, toes, level) {
    const side = new Vec3(toes.z, 0.0, -toes.x);
    const front = ball.plus(toes.scaled(TOE * ground.feet));
    const back = ball.minus(toes.scaled(HEEL * ground.feet));
    const a = ground.under(front.plus(side.scaled(SIDE)));
    const b = ground.under(front.minus(side.scaled(SIDE)));
    const c = ground.under(back.plus(side.scaled(SIDE)));
    const d = ground.under(back.minus(side.scaled(SIDE)));
    const middle = ground.under(front.lerp(back, 0.5));
    const top = Math.max(Math.max(Math.max(a, b), Math.max(c, d)), middle);
    if (Math.abs(top - level) > 2.0 * Height.TALLEST_STEP)
      return new Foothold(ball.withY(level), Vec3.ZERO, UNBORNE);
    const strain = Math.abs(middle - level) > Height.TALLEST_STEP ? 2.0 : 0.0;

    const mean = 0.25 * (a + b + c + d);
    const twist = 0.25 * Math.abs(a - b - c + d);
    const along = 0.5 * (a + b - c - d) / ((TOE + HEEL) * ground.feet);
    const fall = 0.5 * (HEEL - TOE) * ground.feet * along;
    const beneath = ground.under(ball);
    const unevenness = Math.max(Math.abs(middle - mean), Math.abs(beneath - fall - mean)) + twist;
    if (unevenness < 0.02) {
      const slope = toes.scaled(along).plus(side.scaled(0.25 * (a - b + c - d) / SIDE));
      const height = Math.max(mean, middle) + twist + fall;
      return new Foothold(ball.withY(height), slope, strain + 10.0 * unevenness);
    }

    // Across an edge it lies level on the higher side. The ball matters most, and a heel may overhang.
    const borne = 0.6 * Sole._gap(top, beneath) + 0.6 * Sole._gap(top, middle)
      + 0.3 * Sole._gap(top, ground.under(ball.lerp(back, 0.75)));
    const corners = 0.05 * (Sole._gap(top, a) + Sole._gap(top, b) + Sole._gap(top, c) + Sole._gap(top, d));
    return new Foothold(ball.withY(top), Vec3.ZERO, strain + 0.05 + borne + corners);
  }

  /** The best foothold near a foot's place: ahead of it, behind it or to its side, and clear of the `other`. */
  static seek(ground, foot, other, level) {
    const toes = Vec3.fromAngles(foot.heading, 0.0);
    const side = new Vec3(toes.z, 0.0, -toes.x);
    let best = Sole.rest(ground, foot.ball, toes, level);
    let least = best.flaw < Sole.SOUND ? 0.0 : best.flaw;
    let distance = 0.01;
    while (distance < Math.min(least, 0.3)) {
      for (let index = 0; index < (distance < 0.15 ? 4 : 2); index++) {
        const way = index < 2 ? toes : side;
        const ball = foot.ball.plus(way.scaled((index & 1) === 0 ? distance : -distance));
        const hold = Sole.rest(ground, ball, toes, level);
        const apart = ball.minus(other.ball);
        const isCrowded = index >= 2 && apart.dot(side) * foot.ball.minus(other.ball).dot(side) < 0.016;
        const cost = hold.flaw + (index < 2 ? distance : 2.0 * distance);
        if (cost < least && !isCrowded) {
          best = hold;
          least = cost;
        }
      }
      distance += 0.01;
    }
    return best;
  }

  /** Whether a planted foot rests as the ground would have it. */
  static bears(ground, foot, footing, level) {
    const hold = Sole.rest(ground, foot.ball, Vec3.fromAngles(foot.heading, 0.0), level);
    const isSettled = hold.flaw < Sole.SOUND || hold.flaw >= UNBORNE || footing.shift.length() > 0.0;
    const error = Math.abs(hold.ball.y - foot.ball.y) + 0.2 * hold.slope.minus(footing.slope).length();
    return isSettled && error < 0.005;
  }

  /** How deep in the ground a foot is, were it moved by `shift` along its slope. Negative if it is clear. */
  static depth(ground, foot, slope, shift) {
    const toes = Vec3.fromAngles(foot.heading, 0.0);
    const side = new Vec3(toes.z, 0.0, -toes.x).scaled(SIDE);
    let deepest = -1.0;
    let lastGround = Height.NOWHERE;
    let lastSole = 1.0;
    for (let index = 0; index < 5; index++) {
      const along = ground.feet * (index === 0 ? TOE : -HEEL * (index - 1) / 3.0);
      const pitch = index === 0 ? foot.pitch - foot.toeBend : foot.pitch;
      const offset = toes.scaled(along * Trig.cos(pitch)).plus(shift);
      const sole = -along * Trig.sin(pitch);
      const beneath = Math.max(Sole._above(ground, foot.ball, offset.plus(side), slope),
        Sole._above(ground, foot.ball, offset.minus(side), slope));

      // The nose of a step may lie anywhere between two samples.
      deepest = Math.max(deepest, Math.max(beneath, lastGround) - Math.min(sole, lastSole));
      lastGround = beneath;
      lastSole = sole;
    }
    return deepest;
  }

  /** How far the ground at an offset from the ball stands above the sole's plane. */
  static _above(ground, ball, offset, slope) {
    return ground.under(ball.plus(offset)) - ball.y - slope.dot(offset);
  }

  static _gap(sole, height) {
    return sole - height > 0.01 ? 1.0 : 0.0;
  }
}
