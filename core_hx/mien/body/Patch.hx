package mien.body;

import mien.math.Scalar;
import mien.math.Vec3;

/**
 * The ground near the character, as far as probes have found it: the heights at the nodes of a lattice, and where a
 * step crosses the links between them. A node is (column, height, row). The store wraps round, so that nodes ahead
 * take the places of those left behind.
 */
@:internal
class Patch {
	/** In place of a crossing, for a link that no step crosses. */
	static final SMOOTH = -1.0;

	static final SIDE = 22;

	/** Between the lattice's nodes, and so never taken for one. */
	static final VACANT = new Vec3(0.5, 0.0, 0.5);

	final nodes:Array<Vec3> = [];

	/** For each node, how far along its links to the next column and to the next row a step lies. */
	final crossings:Array<Float> = [];

	public function new() {}

	/** Forgets all. The first call makes the store. */
	public function clear():Void {
		while (nodes.length < SIDE * SIDE) {
			nodes.push(VACANT);
			crossings.push(SMOOTH);
			crossings.push(SMOOTH);
		}
		for (index in 0...nodes.length)
			nodes[index] = VACANT;
	}

	public function has(column:Float, row:Float):Bool {
		final node = nodes[slot(column, row)];
		return node.x == column && node.z == row;
	}

	/** The height of a node that it has. */
	public function heightOf(column:Float, row:Float):Float {
		return nodes[slot(column, row)].y;
	}

	public function add(node:Vec3):Void {
		final index = slot(node.x, node.z);
		nodes[index] = node;
		crossings[2 * index] = SMOOTH;
		crossings[2 * index + 1] = SMOOTH;
		crossings[2 * slot(node.x - 1.0, node.z)] = SMOOTH;
		crossings[2 * slot(node.x, node.z - 1.0) + 1] = SMOOTH;
	}

	/** Notes a step at a place on a link. */
	public function addStep(place:Vec3):Void {
		final column = Math.ffloor(place.x);
		final row = Math.ffloor(place.z);
		crossings[2 * slot(column, row) + (place.x == column ? 1 : 0)] = place.x - column + (place.z - row);
	}

	/** `Height.NOWHERE` unless it has the four nodes around the place. */
	public function heightAt(place:Vec3):Float {
		final column = Math.ffloor(place.x);
		final row = Math.ffloor(place.z);
		final within = new Vec3(place.x - column, 0.0, place.z - row);

		// A step is taken to run straight between two crossings.
		var first = Vec3.ZERO;
		var last = Vec3.ZERO;
		var count = 0;
		for (link in 0...4) {
			final far = 1.0 * (link >> 1);
			final isAlongRow = (link & 1) == 0;
			final share = crossings[isAlongRow ? 2 * slot(column, row + far) : 2 * slot(column + far, row) + 1];
			if (share != SMOOTH) {
				first = last;
				last = isAlongRow ? new Vec3(share, 0.0, far) : new Vec3(far, 0.0, share);
				count++;
			}
		}
		final edge = count >= 2 ? last.minus(first) : Vec3.ZERO;
		final side = edge.cross(within.minus(first)).y;

		// Only the nodes on the same side of it count.
		var sum = 0.0;
		var weights = 0.0;
		for (index in 0...4) {
			final corner = new Vec3(index & 1, 0.0, index >> 1);
			if (!has(column + corner.x, row + corner.z))
				return Height.NOWHERE;
			if ((edge.cross(corner.minus(first)).y >= 0.0) == (side >= 0.0)) {
				final weight = 1e-9 + Scalar.lerp(1.0 - within.x, within.x, corner.x)
					* Scalar.lerp(1.0 - within.z, within.z, corner.z);
				sum += weight * heightOf(column + corner.x, row + corner.z);
				weights += weight;
			}
		}
		return weights > 0.0 ? sum / weights : Height.NOWHERE;
	}

	static function slot(column:Float, row:Float):Int {
		return wrapped(column) * SIDE + wrapped(row);
	}

	static function wrapped(index:Float):Int {
		return Std.int(Scalar.clamp(index - SIDE * Math.ffloor(index / SIDE), 0.0, SIDE - 1.0));
	}
}
