package mien.body;

import mien.math.Scalar;
import mien.math.Vec3;

/** Ground from evenly spaced rows of points. Beyond the grid, the heights of its edges go on. */
@:internal
class HeightGrid {
	final heights:Array<Float> = [];
	var columns = 0;
	var corner = Vec3.ZERO;

	/** Their dot products with a place, from the corner, are its column and its row. */
	var toColumn = Vec3.ZERO;

	var toRow = Vec3.ZERO;

	public function new() {}

	public function isEmpty():Bool {
		return heights.length == 0;
	}

	public function clear():Void {
		heights.resize(0);
	}

	/** Takes two or more whole rows of `count` points. If they are not evenly spaced, it refuses them. */
	public function read(points:Array<Vec3>, count:Int):Bool {
		final rows = Std.int(points.length / count);
		final first = points[0];
		final along = points[count - 1].minus(first).withY(0.0).scaled(1.0 / (count - 1));
		final down = points[points.length - count].minus(first).withY(0.0).scaled(1.0 / (rows - 1));
		final area = along.x * down.z - along.z * down.x;
		if (Math.abs(area) < 1e-6)
			return false;
		final slack = 0.05 * Math.min(along.length(), down.length());
		for (index in 0...points.length) {
			final due = first.plus(along.scaled(index % count)).plus(down.scaled(Std.int(index / count)));
			if (points[index].minus(due).withY(0.0).length() > slack)
				return false;
		}
		columns = count;
		corner = first;
		toColumn = new Vec3(down.z / area, 0.0, -down.x / area);
		toRow = new Vec3(-along.z / area, 0.0, along.x / area);
		clear();
		for (point in points)
			heights.push(point.y);
		return true;
	}

	public function heightAt(point:Vec3):Float {
		final rows = Std.int(heights.length / columns);
		final offset = point.minus(corner);
		final u = Scalar.clamp(offset.dot(toColumn), 0.0, columns - 1.0);
		final v = Scalar.clamp(offset.dot(toRow), 0.0, rows - 1.0);
		final column = Std.int(Math.min(u, columns - 2.0));
		final row = Std.int(Math.min(v, rows - 2.0));
		final index = row * columns + column;
		return Scalar.lerp(Scalar.lerp(heights[index], heights[index + 1], u - column),
			Scalar.lerp(heights[index + columns], heights[index + columns + 1], u - column), v - row);
	}
}
