package mien.body;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;

/**
 * Finds the ground by asking the host for one ray at a time: first at each node of a lattice around and ahead of the
 * character, then along any link whose ends differ, halving it to find the edge of the step.
 */
@:internal
class Probes {
	/** Metres between nodes, for the standard body. It is under half of any tread. */
	static final CELL = 0.125;

	/** A ray starts this far above the ground beside it, so under any ceiling, and ends as far below. */
	static final HALF_RAY = 0.6;

	// In cells: the reach around the character and ahead of it, and the side of a square that holds both.
	static final AROUND = 5.0;
	static final AHEAD = 10.0;
	static final SQUARE = 31;

	/** A host that leaves a ray unanswered for this many ticks has stopped casting them. */
	static final PATIENCE = 120;

	static final LINKS = [
		new Vec3(1.0, 0.0, 0.0), new Vec3(-1.0, 0.0, 0.0), new Vec3(0.0, 0.0, 1.0), new Vec3(0.0, 0.0, -1.0)
	];

	/** Whether the host answers. */
	public var isOn(default, null) = false;

	public var isAsking(default, null) = true;

	final patch = new Patch();

	/** Where the lattice lies in the world. */
	var frame = Placement.ORIGIN;

	var size = 1.0;
	var centre = Vec3.ZERO;
	var way = Vec3.ZERO;
	var cursor = 0;
	var waited = 0;

	/** The node in question, and which of its links is being halved; -1 while its own height is asked. */
	var node = Vec3.ZERO;

	var link = -1;

	/** The ends of what is left of that link. */
	var near = Vec3.ZERO;

	var far = Vec3.ZERO;

	public function new() {}

	/** Forgets what it has found, and asks first about the ground under `root`. */
	public function restart(root:Vec3, figureSize:Float):Void {
		if (isOn)
			patch.clear();
		frame = new Placement(root, Quat.IDENTITY);
		size = figureSize;
		centre = Vec3.ZERO;
		node = Vec3.ZERO;
		link = -1;
		cursor = 0;
		waited = 0;
		isAsking = true;
	}

	public function switchOn(root:Vec3, figureSize:Float):Void {
		isOn = true;
		restart(root, figureSize);
	}

	public function switchOff():Void {
		isOn = false;
		isAsking = true;
	}

	public function carry(move:Placement):Void {
		frame = move.child(frame.position, frame.rotation);
	}

	/** Follows the root, which is heading along the unit vector `direction`, or standing if that is zero. */
	public function tick(root:Vec3, direction:Vec3):Void {
		final place = toLattice(root);
		final nearest = new Vec3(Math.ffloor(place.x + 0.5), place.y, Math.ffloor(place.z + 0.5));
		final wanted = frame.rotation.inverse().rotate(direction);
		if (nearest.x != centre.x || nearest.z != centre.z || wanted.minus(way).length() > 0.1) {
			centre = nearest;
			way = wanted;
			cursor = 0;
			if (!isAsking)
				askNextNode();
		}
		waited = isAsking ? waited + 1 : 0;
		if (waited > PATIENCE)
			switchOff();
	}

	/** The top of the ray for an `end` of 1, and its bottom for -1. Until it is on, that ray is through `root`. */
	public function ray(end:Float, root:Vec3, figureSize:Float):Vec3 {
		final place = link < 0 ? node : near.lerp(far, 0.5).withY(Math.max(near.y, far.y));
		final middle = isOn ? frame.toWorld(new Vec3(place.x * CELL, place.y, place.z * CELL).scaled(size)) : root;
		return middle.withY(middle.y + end * HALF_RAY * figureSize);
	}

	/** Takes the height at which the ray met the ground, or `Height.NOWHERE`. */
	public function answer(height:Float):Void {
		final found = height == Height.NOWHERE ? height : (height - frame.position.y) / size;
		waited = 0;
		if (link < 0) {
			node = node.withY(found);
			patch.add(node);
			askNextLink();
		} else if (!halve(found)) {
			askNextLink();
		}
	}

	public function heightAt(point:Vec3):Float {
		final height = patch.heightAt(toLattice(point));
		return height < -1000.0 + centre.y ? Height.NOWHERE : frame.position.y + height * size;
	}

	function toLattice(point:Vec3):Vec3 {
		final local = frame.toLocal(point).scaled(1.0 / size);
		return new Vec3(local.x / CELL, local.y, local.z / CELL);
	}

	/** Keeps the half of the link that holds the step. False once that is found, or has proved to be a slope. */
	function halve(height:Float):Bool {
		final middle = near.lerp(far, 0.5);
		if (Math.abs(height - middle.y) < 0.25 * Math.abs(far.y - near.y))
			return false;
		if (Math.abs(height - near.y) < Math.abs(height - far.y))
			near = middle.withY(height);
		else
			far = middle.withY(height);
		if (far.minus(near).withY(0.0).length() > 0.04)
			return true;
		patch.addStep(near.lerp(far, 0.5));
		return false;
	}

	function askNextLink():Void {
		while (link < 3) {
			link++;
			final other = node.plus(LINKS[link]);
			if (patch.has(other.x, other.z) && Math.abs(patch.heightOf(other.x, other.z) - node.y) > 0.02) {
				near = node;
				far = other.withY(patch.heightOf(other.x, other.z));
				return;
			}
		}
		askNextNode();
	}

	/** Works outward, so that each ray can start from the height of a node nearer in. */
	function askNextNode():Void {
		link = -1;
		isAsking = false;
		while (!isAsking && cursor < SQUARE * SQUARE) {
			final offset = new Vec3(outward(cursor % SQUARE), 0.0, outward(Std.int(cursor / SQUARE)));
			cursor++;
			node = centre.plus(offset);
			final aside = offset.minus(way.scaled(Scalar.clamp(offset.dot(way), 0.0, AHEAD)));
			isAsking = aside.dot(aside) <= AROUND * AROUND && !patch.has(node.x, node.z);
		}
		final column = Scalar.approach(node.x, centre.x, 1.0);
		final row = Scalar.approach(node.z, centre.z, 1.0);
		if (patch.has(column, row) && patch.heightOf(column, row) != Height.NOWHERE)
			node = node.withY(patch.heightOf(column, row));
	}

	/** 0, 1, -1, 2, -2 and so on. */
	static function outward(index:Int):Float {
		return (index & 1) == 1 ? 0.5 * (index + 1) : -0.5 * index;
	}
}
