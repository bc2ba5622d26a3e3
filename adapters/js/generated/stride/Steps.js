// Generated from mien/stride/Steps.hx. Do not edit.
import * as support from "../support.js";
import { Foot } from "../body/Foot.js";
import { Height } from "../body/Height.js";
import { Sole } from "../body/Sole.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Tempo } from "./Tempo.js";
import { Tread } from "./Tread.js";

/** The least that a foot lifts, and the least room between the feet as a share of half the standing width. */
const LEAST_LIFT = 0.025;
const CLEARANCE = 1.1;

/** Radians a second. It smooths the change from one cycle to another, and is more than a walk needs. */
const FASTEST_ROCKING = 12.0;

/** From the ball of a foot to the tips of its toes. */
const TOES = 0.075;
const QUICKEST_STEPS = 3.6;

/**
 * Steps the feet under a moving root, as a cycle does. A foot that is down keeps its print and only rocks on it.
 * One in the air takes the cycle's path, stretched between the print that it left and the one that it must make.
 * Like Route, it works at the standard body's size.
 */
export class Steps {
  /** The left foot and the right, in the world. */
  feet = [];

  /** How much the ground under each rises for each metre along X and along Z. */
  slopes = [];

  /** Where a Cycle is: from 0 to 1 in the left foot's step, and from 1 to 2 in the right's. */
  count = 0.0;
  isStepping = false;

  /** Where each foot last lay flat. */
  _prints = [];
  _landing = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  _landingSlope = Vec3.ZERO;
  _isSwinging = false;

  /** Where the root was when the foot lifted, and where it is expected to be when the foot lands. */
  _departure = Vec3.ZERO;
  _arrival = Vec3.ZERO;

  /** The floor under the ball of the standing left foot, from the root. */
  _stance = Foot.STANCE;

  /** Makes room, so that nothing else allocates. */
  open() {
    while (this.feet.length < 2) {
      this.feet.push(this._landing);
      this._prints.push(this._landing);
      this.slopes.push(Vec3.ZERO);
    }
  }

  /** Goes with a floor that has moved. */
  carry(move) {
    if (move.position.length() === 0.0 && move.rotation.y === 0.0)
      return;
    const angle = move.rotation.forward().yaw();
    for (let foot = 0; foot < 2; foot++) {
      this.feet[foot] = this.feet[foot].carried(move, angle);
      this._prints[foot] = this._prints[foot].carried(move, angle);
      this.slopes[foot] = move.rotation.rotate(this.slopes[foot]);
    }
    this._landing = this._landing.carried(move, angle);
    this._landingSlope = move.rotation.rotate(this._landingSlope);
    this._departure = move.toWorld(this._departure);
    this._arrival = move.toWorld(this._arrival);
  }

  /** Whether the next `tick` may lift a foot. */
  isBetweenSteps(route, walk, cycle) {
    return !this.isStepping || this.count + this._pace(route, walk, cycle) >= Math.floor(this.count) + 1.0;
  }

  /** The length of its steps, as a share of the walk cycle's. */
  static size(route, walk) {
    const speed = route.velocity.length();
    return speed / (Tempo.rate(walk, walk, speed, Math.abs(route.turnRate)) * walk.length);
  }

  /** `cycle` is the one that this step follows: `walk`, or a turn. */
  tick(route, ground, walk, cycle) {
    if (!this.isStepping && !this._isStanding(route))
      this._setOff(route);
    if (!this.isStepping)
      return;
    const before = support.toInt(this.count);
    this.count += this._pace(route, walk, cycle);
    this.count -= this.count >= 2.0 ? 2.0 : 0.0;
    const foot = support.toInt(this.count);
    if (this._isSwinging && (foot !== before || this.count - foot >= Steps._swingShare(cycle, foot))) {
      this._prints[before] = this._landing;
      this.slopes[before] = this._landingSlope;
      this._isSwinging = false;
    }
    if (foot !== before)
      this._beginStep(route, ground, walk, cycle);
    for (let each = 0; each < 2; each++)
      this._move(each, route, ground, walk, cycle);
    this.isStepping = this._isSwinging || !this._isStanding(route);
  }

  /** Leads with the foot that is further behind, or else the one on the side that it is turning or moving to. */
  _setOff(route) {
    const way = Quat.aboutY(-route.heading);
    const lag = way.rotate(this._prints[1].ball.minus(this._prints[0].ball)).z;
    const aside = route.headingIn(1.0) - route.heading + way.rotate(route.velocityIn(1.0)).x;
    this.count = (Math.abs(lag) > 0.1 ? lag : aside) >= 0.0 ? 1.9 : 0.9;
    this.isStepping = true;
  }

  _beginStep(route, ground, walk, cycle) {
    this._isSwinging = !(route.isStill() && this._isHome(route, support.toInt(this.count)));
    this._departure = route.position;
    this._landing = this._prints[support.toInt(this.count)];
    this._landingSlope = this.slopes[support.toInt(this.count)];
    if (this._isSwinging)
      this._aim(route, ground, walk, cycle, 1.0);
    else
      this.count = support.toInt(this.count) + 0.8;
  }

  /** The share of a step that this tick is. */
  _pace(route, walk, cycle) {
    const rate = Tempo.rate(walk, cycle, route.velocity.length(), Math.abs(route.turnRate));
    return Math.max(rate / cycle.span(support.toInt(this.count)), this._hurry(route, walk)) * route.interval;
  }

  /** The steps a second at which this one ends before the body has outrun its standing foot. */
  _hurry(route, walk) {
    const foot = 1 - support.toInt(this.count);
    const way = route.velocity.withY(0.0).unitOr(Vec3.ZERO);
    const toes = Vec3.fromAngles(this._prints[foot].heading, 0.0);
    const tread = walk.treads[foot];
    const rolling = Math.max(0.42, 1.08 * Steps.size(route, walk) * (this._stance.z - tread.print(tread.lift).z));
    const reach = Scalar.lerp(0.36, rolling, Scalar.ramp(toes.dot(way), 0.3, 0.9));
    const room = reach - route.position.minus(this._prints[foot].ball).plus(toes.scaled(this._stance.z)).dot(way);
    return Math.min(QUICKEST_STEPS, (2.0 - foot - this.count) * route.velocity.length() / Math.max(room, 0.01));
  }

  static _sideOf(foot) {
    return foot === 0 ? 1.0 : -1.0;
  }

  /** The share of its step that a foot is in the air. One foot is always down, even in a run. */
  static _swingShare(cycle, foot) {
    return Scalar.clamp(cycle.treads[foot].swing / cycle.span(foot), 0.5, 0.95);
  }

  _isHome(route, foot) {
    const home = Foot.beside(route.position, route.heading, this._stance, Steps._sideOf(foot));
    return Math.abs(this._prints[foot].heading - home.heading) < 8.0 * Trig.DEGREE
      && this._prints[foot].ball.minus(home.ball).withY(0.0).length() < 0.04;
  }

  _isStanding(route) {
    return route.isStill() && this._isHome(route, 0) && this._isHome(route, 1) && this.feet[0].pitch === 0.0
      && this.feet[1].pitch === 0.0;
  }

  /** Takes `_landing` toward where the body will pass over the foot as it does in the walk cycle. */
  _aim(route, ground, walk, cycle, amount) {
    const foot = support.toInt(this.count);
    const side = Steps._sideOf(foot);
    const tread = walk.treads[foot];
    const turning = Math.abs(route.turnRate);
    const remaining = Math.max(0.0, Steps._swingShare(cycle, foot) - (this.count - foot)) * cycle.span(foot);
    const seconds = remaining / Tempo.rate(walk, cycle, route.velocityIn(0.15).length(), turning);
    const speed = route.velocityIn(seconds).length();
    const rate = Tempo.rate(walk, cycle, speed, turning);
    const print = tread.print(tread.lift + tread.swing);
    const root = route.positionIn(seconds + route.interval, (print.z - this._stance.z) / (walk.length * rate));

    // The last step of a walk is to the stand.
    const likeness = Scalar.ramp(root.minus(route.positionIn(seconds + 1.0 / rate, 0.0)).withY(0.0).length(), 0.0, 0.4);
    const other = this._prints[1 - foot];
    const turn = side * (route.headingIn(seconds + 0.25 / rate) + likeness * tread.splay - other.heading);
    const facing = other.heading + side * Scalar.clamp(turn, -0.6, 1.4);
    const width = Scalar.lerp(this._stance.x, side * print.x, likeness);
    const offset = new Vec3(side * width, 0.0, this._stance.z);
    const ball = root.plus(Quat.aboutY(facing - likeness * tread.splay).rotate(offset));
    const outward = Quat.aboutY(0.5 * (facing + other.heading)).rotate(Vec3.LEFT).scaled(side);
    const shortfall = Math.max(0.0, CLEARANCE * this._stance.x - ball.minus(other.ball).dot(outward));
    this._land(ground, this._landing.lerp(new Foot(ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0), amount));
    this._arrival = this._arrival.lerp(route.positionIn(seconds, 0.0), amount);
  }

  /** Makes a place the landing, unless a foot could not lie flat there. */
  _land(ground, place) {
    if (!ground.isInUse) {
      this._landing = place;
      return;
    }
    const hold = Sole.rest(ground, place.ball, Vec3.fromAngles(place.heading, 0.0), ground.under(place.ball));
    if (hold.flaw < Sole.SOUND && hold.ball.y !== Height.NOWHERE) {
      this._landing = place.withBall(hold.ball);
      this._landingSlope = hold.slope;
    }
  }

  _move(foot, route, ground, walk, cycle) {
    const tread = cycle.treads[foot];
    const turning = route.isStill() && !this._isSwinging ? 0.0 : 1.0;
    const vigour = cycle.turn !== 0.0 ? turning : Math.min(Steps.size(route, walk), 1.0);
    const pitch = Scalar.approach(this.feet[foot].pitch, vigour * tread.pitch(cycle.phaseAt(this.count)),
      FASTEST_ROCKING * route.interval);
    let place = this._prints[foot];
    let toeBend = Math.max(0.0, pitch);
    if (this._isSwinging && foot === support.toInt(this.count)) {
      // The aim may change freely at first, and less and less as the foot comes down.
      const t = (this.count - foot) / Steps._swingShare(cycle, foot);
      this._aim(route, ground, walk, cycle, 0.5 * (1.0 - Scalar.smoothstep(t, 0.5, 0.9)));
      place = this._inFlight(route, ground, tread, t, vigour);
      this.slopes[foot] = this.slopes[foot].lerp(this._landingSlope, 0.3 * Scalar.smoothstep(t, 0.1, 0.6));

      // The toes straighten as they find room to.
      toeBend = Math.max(0.0, pitch - Steps._lift(tread, t, vigour) / TOES);
    }
    const rocked = Tread.rocking(place.heading, pitch);
    const tilted = rocked.minus(this.slopes[foot].scaled(rocked.y)).withY(rocked.y + this.slopes[foot].dot(rocked));
    this.feet[foot] = new Foot(place.ball.plus(tilted), place.heading, pitch, toeBend);
  }

  static _lift(tread, t, vigour) {
    return Math.max(vigour * tread.arc(t).y, LEAST_LIFT * Trig.sin(Trig.PI * t));
  }

  /** The swinging foot, `t` of the way through its swing. It is clear of the floor whenever it travels. */
  _inFlight(route, ground, tread, t, vigour) {
    const clear = Scalar.smoothstep(t, 0.0, 0.15) * (1.0 - Scalar.smoothstep(t, 0.85, 1.0));
    const travel = Scalar.lerp(Scalar.smoothstep(t, 0.0, 1.0), tread.travel(t), vigour);
    const share = Scalar.lerp(t < 0.5 ? 0.0 : 1.0, travel, clear);
    const level = this._prints[support.toInt(this.count)].lerp(this._landing, share);
    const arc = new Vec3(clear * vigour * tread.arc(t).x, Steps._lift(tread, t, vigour), 0.0);
    const aside = Quat.aboutY(level.heading).rotate(arc);

    // The cycle's path is for a body at an even pace. One that is gathering speed would be left behind its foot.
    const lag = route.position.minus(this._departure.lerp(this._arrival, t)).withY(0.0).limited(0.2);
    const ball = level.ball.plus(aside).plus(lag.scaled(clear * Trig.sin(Trig.PI * t)));

    // The ground may swell between the two prints.
    const swell = ground.isInUse ? Scalar.clamp(ground.under(ball) - level.ball.y, 0.0, 0.1) : 0.0;
    return level.withBall(ball.withY(ball.y + clear * swell));
  }
}
