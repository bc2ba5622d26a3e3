// Generated from mien/body/Gait.hx. Do not edit.
import { Arc } from "./Arc.js";
import { Carriage } from "./Carriage.js";
import { Foot } from "./Foot.js";
import { Footing } from "./Footing.js";
import { Height } from "./Height.js";
import { Legs } from "./Legs.js";
import { Sole } from "./Sole.js";
import { Quat } from "../math/Quat.js";
import { Scalar } from "../math/Scalar.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";

const COMFORTABLE_CADENCE = 117.0 / 60.0;

/** The share of its time on the ground that an ankle spends ahead of the hips. Tuned by eye, as is the rest. */
const LEAD = 0.39;

/** The most that the body turns over a planted foot. */
const TWIST = 50.0 * Trig.DEGREE;

/** The least room between the feet, sideways, as a share of half the standing width. */
const CLEARANCE = 1.22;

/** From the ball of a foot back to its heel. */
const HEEL = 0.19;

/**
 * Steps the feet under a moving root. In each step one foot swings, then both are down; a foot that is down never
 * moves, but rolls up onto its ball. Like Route, it works at the standard body's size, whatever the figure's.
 */
export class Gait {
  /** A comfortable walk is 1.27 to 1.46 m/s (Bohannon 1997), at about 117 steps a minute. */
  static COMFORTABLE_SPEED = 1.35;
  static SLOWEST_CADENCE = 95.0 / 60.0;

  left = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  right = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, -1.0);
  leftFooting = Footing.LEVEL;
  rightFooting = Footing.LEVEL;
  carriage = Carriage.STILL;
  isStepping = false;

  /** The floor under the ball of the standing left foot, from the root. */
  stance = Foot.STANCE;

  /** Which foot this step belongs to: 1 for the left, -1 for the right. */
  _side = 1.0;

  /** How far through the step it is. It starts below 0, while the weight shifts. */
  _progress = 0.0;

  /** The share of the step that the swing takes, or 0 when the foot is not lifted. */
  _swingShare = 0.0;
  _lifted = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  _landing = Foot.beside(Vec3.ZERO, 0.0, Foot.STANCE, 1.0);
  _liftedFooting = Footing.LEVEL;
  _landingFooting = Footing.LEVEL;
  _arc = Arc.FLAT;

  /** How many steps it owes, as the ground has changed under its standing feet. */
  _owed = 0;

  /** Stands squarely under the root at once. */
  plant(route, ground) {
    this.left = Foot.beside(route.position, route.heading, this.stance, 1.0);
    this.right = Foot.beside(route.position, route.heading, this.stance, -1.0);
    this.carriage = Carriage.STILL;
    this.isStepping = false;
    this._swingShare = 0.0;
    this._owed = 0;
    if (ground.isInUse) {
      const first = Sole.seek(ground, this.left, this.right, route.position.y);
      this.leftFooting = Footing.of(first, this.left.ball);
      this.left = this.left.withBall(first.ball);
      const second = Sole.seek(ground, this.right, this.left, route.position.y);
      this.rightFooting = Footing.of(second, this.right.ball);
      this.right = this.right.withBall(second.ball);
    }
  }

  /** Steps on the spot if the ground under its standing feet is no longer as they found it. */
  review(route, ground) {
    if (this.isStepping)
      return;
    const level = Gait._levelFor(route, ground, route.position.y);
    if (!Sole.bears(ground, this.left, this.leftFooting, level)
        || !Sole.bears(ground, this.right, this.rightFooting, level)) {
      this._setOff(route);
      this._owed = 2;
    }
  }

  /** Goes with a floor that has moved, and has turned by `angle`. */
  carry(move, angle) {
    this.left = this.left.carried(move, angle);
    this.right = this.right.carried(move, angle);
    this._lifted = this._lifted.carried(move, angle);
    this._landing = this._landing.carried(move, angle);
    this.leftFooting = this.leftFooting.turned(move.rotation);
    this.rightFooting = this.rightFooting.turned(move.rotation);
    this._liftedFooting = this._liftedFooting.turned(move.rotation);
    this._landingFooting = this._landingFooting.turned(move.rotation);
  }

  /** The height for the root when the next foot lands: the lower foot's, which must stay within reach. */
  support(speed) {
    const other = this._side > 0.0 ? this.rightFooting.heightOf(this.right) : this.leftFooting.heightOf(this.left);
    if (this._isSwinging())
      return Math.min(other, this._landingFooting.heightOf(this._landing));
    const latest = this._side > 0.0 ? this.leftFooting.heightOf(this.left) : this.rightFooting.heightOf(this.right);
    return Scalar.lerp(Math.min(other, latest), latest, Scalar.ramp(speed, 0.15, 0.35));
  }

  /** How much lower than its carriage the body must be, for the swinging leg to reach as far as it is going. */
  overreach(route) {
    if (!this._isSwinging())
      return 0.0;
    const soon = Math.max(0.0, this.secondsToLand(route.velocity.length()) - 0.05);
    const lead = Math.min(0.6, this._landing.instep().minus(route.positionIn(soon, 0.0)).withY(0.0).length());
    return Math.max(0.0, Legs.REACH - Math.sqrt(Legs.REACH * Legs.REACH - lead * lead) - this.carriage.dip - 0.03);
  }

  /** About how long it is until the next foot lands. */
  secondsToLand(speed) {
    return this.isStepping ? (this._isSwinging()
      ? this._swingShare - this._progress : 1.75 - this._progress) / Gait._cadence(speed) : 0.0;
  }

  /** How far beyond its due the latest foot was put, along a line. */
  surge(line) {
    return this._landingFooting.shift.dot(line.unitOr(Vec3.ZERO));
  }

  /** The furthest heading that the feet allow, to the left for a `direction` of 1 and to the right for -1. */
  headingLimit(direction) {
    if (this._isSwinging())
      return (this._side > 0.0 ? this.right.heading : this.left.heading) + direction * TWIST;
    return direction * (Math.min(direction * this.left.heading, direction * this.right.heading) + TWIST);
  }

  /** The most speed at which the body will still be within reach of each planted foot when that foot lifts. */
  speedLimit(route, cruise) {
    if (!this.isStepping)
      return cruise;
    const rate = Gait._cadence(route.velocity.length());
    const soon = route.velocityIn(0.3);
    const next = this._leash(this._side > 0.0 ? this.right : this.left, route, soon,
      cruise) / Math.max((1.0 - this._progress) / rate, 0.1);
    const later = this._leash(this._side > 0.0 ? this.left : this.right, route, soon, cruise)
      * rate / (2.0 - this._progress);
    return Scalar.clamp(this._isSwinging() ? next : Math.min(next, later), 0.1, cruise);
  }

  /** How much further the body may travel from a foot. One that points the way can roll, and so allows more. */
  _leash(foot, route, velocity, cruise) {
    const toes = Vec3.fromAngles(foot.heading, 0.0);
    const way = velocity.unitOr(toes);
    const rolling = Math.max(0.42, 1.1 * (1.0 - LEAD) * cruise * Gait._stanceSeconds(cruise));
    const reach = Scalar.lerp(0.36, rolling, Scalar.ramp(toes.dot(way), 0.3, 0.9));
    const stretch = route.position.minus(foot.ball).withY(0.0).plus(toes.scaled(this.stance.z));
    const along = stretch.dot(way);
    return Math.sqrt(Math.max(0.0, reach * reach - stretch.dot(stretch) + along * along)) - along;
  }

  tick(route, ground) {
    if (!this.isStepping && !route.isStill())
      this._setOff(route);
    const speed = route.velocity.length();
    if (this.isStepping)
      this._step(route, ground, Math.max(speed, route.velocityIn(0.25).length()));
    const pace = route.velocity.dot(Vec3.fromAngles(route.heading, 0.0)) / Gait.COMFORTABLE_SPEED;
    this.carriage = this.carriage.lerp(this.isStepping
      ? this._wantedCarriage(speed, Math.max(pace, 0.0)) : Carriage.STILL, this.isStepping ? 0.3 : 0.15);
    if (!this.isStepping && this.carriage.isStill())
      this.carriage = Carriage.STILL;
  }

  /** Steps a second. Cadence and step length each grow as the root of speed. */
  static _cadence(speed) {
    return Math.max(Gait.SLOWEST_CADENCE, COMFORTABLE_CADENCE * Math.sqrt(speed / Gait.COMFORTABLE_SPEED));
  }

  /** The share of a stride that a foot is down (Kirtley et al. 1985). */
  static _stanceShare(speed) {
    return 0.642 - 0.035 * speed;
  }

  static _stanceSeconds(speed) {
    return 2.0 * Gait._stanceShare(speed) / Gait._cadence(speed);
  }

  _isSwinging() {
    return this.isStepping && this._swingShare > 0.0;
  }

  /** Leads with the foot on the side that it is turning or moving to. */
  _setOff(route) {
    const turn = route.headingIn(1.0) - route.heading;
    const drift = Quat.aboutY(-route.heading).rotate(route.velocityIn(1.0)).x;
    this._side = turn + drift >= 0.0 ? -1.0 : 1.0;
    this._progress = 0.82;
    this.isStepping = true;
  }

  _step(route, ground, speed) {
    // A body that is about to outrun its standing foot hurries the step.
    const present = route.velocity.length();
    const room = Math.max(0.01, this._leash(this._side > 0.0 ? this.right : this.left, route, route.velocity, speed));
    this._progress += Scalar.clamp((1.0 - this._progress) * present / room, Gait._cadence(speed),
      1.4 * Gait._cadence(speed)) * route.interval;
    if (this._progress >= 1.0) {
      this._progress -= 1.0;
      this._side = -this._side;
      this._lifted = this._side > 0.0 ? this.left : this.right;
      if (!route.isStill() || !this._isHome(this._lifted, route, this._side)) {
        this._swingShare = 2.0 * (1.0 - Gait._stanceShare(speed));
        this._landing = this._nextLanding(route, speed);
        if (ground.isInUse)
          this._findFoothold(route, ground);
      } else {
        this._progress = 0.7;
      }
    }

    const reach = Math.max(0.25, (1.0 - LEAD) * present * Gait._stanceSeconds(present));
    const wasSwinging = this._isSwinging();
    const moving = wasSwinging ? this._swing(route, ground, speed) : this._rolled(this._side, route, reach);
    const other = this._rolled(-this._side, route, reach);
    this.left = this._side > 0.0 ? moving : other;
    this.right = this._side > 0.0 ? other : moving;
    if (!wasSwinging && route.isStill() && this._isHome(this.left, route, 1.0) && this._isHome(this.right, route, -1.0))
      this.isStepping = false;
  }

  _isHome(foot, route, footSide) {
    const home = Foot.beside(route.position, route.heading, this.stance, footSide);
    const isSquare = Math.abs(foot.heading - home.heading) < 8.0 * Trig.DEGREE && foot.pitch === 0.0;
    const shift = footSide > 0.0 ? this.leftFooting.shift : this.rightFooting.shift;
    return this._owed === 0 && isSquare && foot.ball.minus(home.ball).minus(shift).withY(0.0).length() < 0.04;
  }

  /** The height to look for footholds at: `usual`, unless the ground has been given far from there. */
  static _levelFor(route, ground, usual) {
    const height = ground.under(route.position);
    return height !== Height.NOWHERE && Math.abs(height - usual) > 2.0 * Height.TALLEST_STEP ? height : usual;
  }

  /** Moves the landing onto the ground, and shapes the swing to clear what lies on the way. */
  _findFoothold(route, ground) {
    const other = this._side > 0.0 ? this.right : this.left;
    const level = this._side > 0.0 ? this.rightFooting.heightOf(this.right) : this.leftFooting.heightOf(this.left);
    const hold = Sole.seek(ground, this._landing, other, Gait._levelFor(route, ground, level));

    // Wherever the last step finds room is home.
    const due = route.isStill() ? Foot.beside(route.position, route.heading, this.stance, this._side).ball
      : this._landing.ball;
    this._liftedFooting = this._side > 0.0 ? this.leftFooting : this.rightFooting;
    this._landingFooting = Footing.of(hold, due);
    this._landing = this._landing.withBall(hold.ball);
    this._arc = Arc.FLAT;
    if (this._owed > 0) {
      this._owed--;
      return;
    }
    this._clearGround(ground);
    if (this._arc.early + this._arc.late > 0.0) {
      this._arc = this._arc.retimed();
      this._clearGround(ground);
    }
  }

  _clearGround(ground) {
    const path = this._landing.ball.minus(this._lifted.ball).withY(0.0);
    for (let index = 1; index < 20; index++) {
      // From both ends inward, where each hump adds to what the other must give.
      const t = 0.05 * ((index & 1) === 1 ? (index + 1) >> 1 : 20 - (index >> 1));
      const foot = this._swung(t);
      const slope = this._liftedFooting.lerp(this._landingFooting, this._arc.travel(t)).slope;

      // It must be clear a little before and after, too.
      const before = Sole.depth(ground, foot, slope, path.scaled(this._arc.travel(t - 0.04) - this._arc.travel(t)));
      const after = Sole.depth(ground, foot, slope, path.scaled(this._arc.travel(t + 0.04) - this._arc.travel(t)));
      this._arc = this._arc.raised(t, Math.max(before, after) + 0.06 * t * (1.0 - t));
    }
  }

  /** Follows a change of aim over smooth ground. Among steps, a foot keeps to the foothold that it set out for. */
  _adjustFoothold(aim, ground) {
    if (this._arc.early + this._arc.late > 0.0 || this._landingFooting.shift.length() > 0.0)
      return;
    const hold = Sole.rest(ground, aim.ball, Vec3.fromAngles(aim.heading, 0.0), this._landing.ball.y);
    const change = hold.ball.minus(this._landing.ball);
    if (hold.flaw < Sole.SOUND && Math.abs(change.y - this._landingFooting.slope.dot(change)) < 0.01) {
      this._landing = aim.withBall(hold.ball);
      this._landingFooting = Footing.of(hold, hold.ball);
    }
  }

  /** Where the swinging foot should come down, for the body to pass over it. */
  _nextLanding(route, speed) {
    const seconds = Math.max(0.0, this._swingShare - this._progress) / Gait._cadence(speed);
    const later = route.velocityIn(seconds).length();
    const planted = Gait._stanceSeconds(later);
    const other = this._side > 0.0 ? this.right : this.left;

    // A foot turns out from the other freely, but hardly in.
    const turn = this._side * (route.headingIn(seconds + 0.5 * planted) - other.heading);
    const facing = other.heading + this._side * Scalar.clamp(turn, -0.6 * TWIST, 1.5 * TWIST);
    const coasting = route.position.plus(route.velocity.scaled(seconds));
    const stretch = Math.max(0.3, LEAD * speed * Gait._stanceSeconds(speed)) + 0.5 * seconds;
    const root = coasting.plus(route.positionIn(seconds, LEAD * planted).minus(coasting).limited(stretch));
    const isLast = root.minus(route.positionIn(seconds + planted, 0.0)).length() < 0.01;
    const foot = Foot.beside(root, facing, this.stance,
      this._side * (isLast ? 1.0 : 1.0 - 0.25 * Math.min(later, 1.0)));

    const outward = Quat.aboutY(0.5 * (facing + other.heading)).rotate(Vec3.LEFT).scaled(this._side);
    const shortfall = Math.max(0.0, CLEARANCE * this.stance.x - foot.ball.minus(other.ball).dot(outward));
    return new Foot(foot.ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0);
  }

  _swing(route, ground, speed) {
    const t = this._progress / this._swingShare;
    if (ground.isInUse) {
      const footing = t >= 1.0 ? this._landingFooting
        : this._liftedFooting.lerp(this._landingFooting, this._arc.travel(t));
      this.leftFooting = this._side > 0.0 ? footing : this.leftFooting;
      this.rightFooting = this._side > 0.0 ? this.rightFooting : footing;
    }
    if (t >= 1.0) {
      this._swingShare = 0.0;
      return this._landing;
    }

    // The aim may change freely at first, and less and less as the foot comes down.
    const aim = this._landing.lerp(this._nextLanding(route, speed), 0.5 * (1.0 - Scalar.smoothstep(t, 0.5, 0.9)));
    if (ground.isInUse)
      this._adjustFoothold(aim, ground);
    else
      this._landing = aim;
    return this._swung(t);
  }

  /** The swinging foot, at a share of its swing. */
  _swung(t) {
    const stride = Math.min(1.0, this._landing.ball.minus(this._lifted.ball).length() / 1.3);
    const toesUp = 0.2 * stride * Scalar.smoothstep(t, 0.55, 0.85) * (1.0 - Scalar.smoothstep(t, 0.85, 1.0));
    const pitch = this._lifted.pitch * (1.0 - Scalar.smoothstep(t, 0.05, 0.8)) - toesUp;

    // It is clear of the floor before it travels, and has arrived before it touches.
    const level = this._lifted.lerp(this._landing, this._arc.travel(t));
    const lift = (0.03 + 0.012 * stride) * Trig.sin(Trig.PI * t) + HEEL * Math.max(0.0, -pitch);
    const toeBend = this._lifted.toeBend * (1.0 - Scalar.smoothstep(t, 0.05, 0.6));
    const ball = level.ball.plus(this._detour(level).scaled(Math.min(1.0, 2.0 * Trig.sin(Trig.PI * t))));
    return new Foot(ball.withY(ball.y + lift + this._arc.height(t)), level.heading, pitch, toeBend);
  }

  /** How far outward a swinging foot must go to pass the planted one, and not pass through it. */
  _detour(foot) {
    const other = this._side > 0.0 ? this.right : this.left;
    const gap = Quat.aboutY(-other.heading).rotate(foot.instep().minus(other.instep()));
    const nearness = 1.0 - Scalar.smoothstep(Math.abs(gap.z), 0.1, 0.45);
    const shortfall = Math.max(0.0, CLEARANCE * this.stance.x - this._side * gap.x);
    return Quat.aboutY(other.heading).rotate(Vec3.LEFT).scaled(this._side * nearness * shortfall);
  }

  /** A planted foot, whose heel rises as the body leaves it behind, fully at `reach` metres. */
  _rolled(footSide, route, reach) {
    const foot = footSide > 0.0 ? this.left : this.right;

    // One that has gone out of its way for a foothold still stands flat.
    const shift = footSide > 0.0 ? this.leftFooting.shift : this.rightFooting.shift;
    const due = foot.ball.minus(shift.scaled(1.0 - Scalar.ramp(route.velocity.length(), 0.0, 0.3)));
    const behind = route.position.minus(due).dot(Vec3.fromAngles(foot.heading, 0.0)) + this.stance.z;
    const t = Scalar.ramp(behind, 0.35 * reach, reach);
    const wanted = t * t * 62.0 * Trig.DEGREE * Math.min(1.0, Math.max(reach, behind) / 0.5);
    const pitch = Scalar.clamp(wanted, foot.pitch - 2.0 * route.interval, foot.pitch + 8.0 * route.interval);
    return new Foot(foot.ball, foot.heading, pitch, pitch);
  }

  _wantedCarriage(speed, pace) {
    const lead = LEAD * speed * Gait._stanceSeconds(speed);
    const lowest = Legs.REACH - Math.sqrt(Legs.REACH * Legs.REACH - lead * lead);
    const dip = lowest * (0.6 + 0.4 * Trig.cos(2.0 * Trig.PI * (this._progress - 0.8)));
    const shift = -this._side * Trig.sin(Trig.PI * (this._progress + 0.1));
    return new Carriage(shift, dip, this._side * pace * Trig.cos(Trig.PI * (this._progress - 0.78)), pace);
  }
}
