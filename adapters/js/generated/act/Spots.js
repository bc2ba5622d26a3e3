// Generated from mien/act/Spots.hx. Do not edit.
import * as support from "../support.js";
import { Repertoire } from "./Repertoire.js";
import { Spot } from "./Spot.js";
import { MarkKind } from "../markup/MarkKind.js";
import { Problem } from "../markup/Problem.js";
import { Tag } from "../markup/Tag.js";
import { Writing } from "../markup/Writing.js";
import { Trig } from "../math/Trig.js";
import { Vec3 } from "../math/Vec3.js";
import { Words } from "../rig/Words.js";

const MOST_NAMES = 1000;

/** The character's own left and right. Until it is placed, the viewer is its partner, or else ahead. */
const DIRECTIONS = "viewer ahead left right up down up-left up-right down-left down-right behind";
const LEFTS = [0.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.7, -0.7, 0.7, -0.7, 0.0];
const ELEVATIONS = [0.0, 0.0, 0.0, 0.0, 35.0, -35.0, 30.0, 30.0, -30.0, -30.0, 0.0];

/** The degrees of a look or an arm to the side. */
const ASIDE = 55.0;

/** How many metres away a direction's place is. */
const DISTANCE = 2.0;

/** The places that tags may name: the host's own, directions, and coordinates. */
export class Spots {
  _names = [];
  _points = [];

  put(name, point) {
    const index = this._names.indexOf(name);
    if (index >= 0) {
      this._points[index] = point;
    } else if (this._names.length < MOST_NAMES) {
      this._names.push(name);
      this._points.push(point);
    }
    return this._names.includes(name);
  }

  find(mark) {
    if (this._names.includes(mark.name))
      return new Spot(this._names.indexOf(mark.name), Vec3.ZERO, false);
    const index = Repertoire.indexIn(Words.split(DIRECTIONS), mark.name);
    if (index >= 0) {
      // A walk or a turn goes the whole way to the side, which a look or an arm would strain for.
      const isOnFoot = mark.kind === MarkKind.Walk || mark.kind === MarkKind.Turn;
      const yaw = (isOnFoot ? 90.0 : ASIDE) * LEFTS[index] * Trig.DEGREE;
      const level = DISTANCE * Trig.cos(ELEVATIONS[index] * Trig.DEGREE);
      const height = DISTANCE * Trig.sin(ELEVATIONS[index] * Trig.DEGREE);
      const way = index === LEFTS.length - 1
        ? new Vec3(0.0, 0.0, -DISTANCE) : new Vec3(level * Trig.sin(yaw), height, level * Trig.cos(yaw));
      return new Spot(index === 0 ? Spot.VIEWER : Spot.UNNAMED, way, true);
    }
    const numbers = Spots._numbersIn(mark.name);
    if (numbers.length !== 3)
      return Spot.NOWHERE;
    const point = new Vec3(numbers[0], numbers[1], numbers[2]);
    return point.isPlace() ? new Spot(Spot.UNNAMED, point, false) : Spot.NOWHERE;
  }

  /** Notes why a mark's place is not found. */
  explain(mark, problem) {
    const known = this._names.slice();
    for (const name of Words.split(DIRECTIONS))
      known.push(name);
    if (Math.abs(Spots._numbersIn(mark.name)[0]) < 1e299)
      problem.add(mark.line, mark.column, Problem.quote(mark.name) + " is no place; write x y z in metres");
    else
      problem.addUnknown(mark.line, mark.column, "place", mark.name, known);
  }

  /** Where it is now. */
  locate(spot, stage, behaviour) {
    if (spot.index >= 0)
      return this._points[spot.index];
    if (spot.index === Spot.VIEWER && behaviour._attention.hasPartner)
      return behaviour._attention.partner;
    return spot.isDirection ? stage.root.toWorld(stage.head.position.plus(spot.point)) : spot.point;
  }

  static _numbersIn(text) {
    const separators = support.codePoints(",()[]");
    const spaced = [];
    for (const code of support.codePoints(text))
      spaced.push(separators.includes(code) ? 0x20 /*   */ : code);
    const items = [];
    for (const field of Words.split(Writing.tidy(support.fromCodePoints(spaced))))
      items.push(Tag.numberIn(field));
    return items;
  }
}
