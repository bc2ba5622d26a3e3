// Generated from mien/body/HeightGrid.hx. Do not edit.
import * as support from "../support.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";

/** Ground from evenly spaced rows of points. Beyond the grid, the heights of its edges go on. */
export class HeightGrid {
  _heights = [];
  _columns = 0;
  _corner = Vec3.ZERO;

  /** Their dot products with a place, from the corner, are its column and its row. */
  _toColumn = Vec3.ZERO;
  _toRow = Vec3.ZERO;

  isEmpty() {
    return this._heights.length === 0;
  }

  clear() {
    this._heights.length = 0;
  }

  /** Takes two or more whole rows of `count` points. If they are not evenly spaced, it refuses them. */
  read(points, count) {
    const rows = support.toInt(points.length / count);
    const first = points[0];
    const along = points[count - 1].minus(first).withY(0.0).scaled(1.0 / (count - 1));
    const down = points[points.length - count].minus(first).withY(0.0).scaled(1.0 / (rows - 1));
    const area = along.x * down.z - along.z * down.x;
    if (Math.abs(area) < 1e-6)
      return false;
    const slack = 0.05 * Math.min(along.length(), down.length());
    for (let index = 0; index < points.length; index++) {
      const due = first.plus(along.scaled((index % count) | 0)).plus(down.scaled(support.toInt(index / count)));
      if (points[index].minus(due).withY(0.0).length() > slack)
        return false;
    }
    this._columns = count;
    this._corner = first;
    this._toColumn = new Vec3(down.z / area, 0.0, -down.x / area);
    this._toRow = new Vec3(-along.z / area, 0.0, along.x / area);
    this.clear();
    for (const point of points)
      this._heights.push(point.y);
    return true;
  }

  heightAt(point) {
    const rows = support.toInt(this._heights.length / this._columns);
    const offset = point.minus(this._corner);
    const u = Scalar.clamp(offset.dot(this._toColumn), 0.0, this._columns - 1.0);
    const v = Scalar.clamp(offset.dot(this._toRow), 0.0, rows - 1.0);
    const column = support.toInt(Math.min(u, this._columns - 2.0));
    const row = support.toInt(Math.min(v, rows - 2.0));
    const index = Math.imul(row, this._columns) + column;
    return Scalar.lerp(Scalar.lerp(this._heights[index], this._heights[index + 1], u - column),
      Scalar.lerp(this._heights[index + this._columns], this._heights[index + this._columns + 1], u - column), v - row);
  }
}
