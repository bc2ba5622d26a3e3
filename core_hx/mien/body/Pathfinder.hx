package mien.body;

import mien.math.Vec3;

/**
 * The shortest way round the obstacles, by A* among the corners of an octagon drawn round each. It works on the floor,
 * in the world's metres.
 */
@:internal
class Pathfinder {
	/** The room that the standard body needs around its root, and the room that a way is planned with. */
	public static final BODY = 0.25;

	static final ROOM = 0.3;

	// Of 22.5°.
	static final COSINE = 0.9238795325112867;
	static final SINE = 0.3826834323650898;

	/** In place of a corner's index. */
	static final GOAL = -1;

	public final obstacles:Array<Obstacle> = [];

	/** The figure's size. */
	public var size = 1.0;

	/** Whether the last plan found no way. */
	public var isLost(default, null) = false;

	// For each corner: where it is, the length of its way to the goal, and the next corner on that way.
	final corners:Array<Vec3> = [];
	final costs:Array<Float> = [];
	final onward:Array<Int> = [];
	final isClosed:Array<Bool> = [];

	var hasPlan = false;
	var goal = Vec3.ZERO;
	var aimed = GOAL;

	public function new() {}

	public function add(obstacle:Obstacle):Void {
		obstacles.push(obstacle);
		while (corners.length < 8 * obstacles.length) {
			corners.push(Vec3.ZERO);
			costs.push(0.0);
			onward.push(GOAL);
			isClosed.push(false);
		}
		forget();
	}

	public function clear():Void {
		obstacles.resize(0);
		forget();
	}

	public function forget():Void {
		hasPlan = false;
		isLost = false;
		aimed = GOAL;
	}

	/** Whether a body fits at a point. */
	public function admits(point:Vec3):Bool {
		return isRoomy(point, BODY * size);
	}

	/** Keeps its plan true for a body `here`, planning afresh if the target has moved or the body has strayed. */
	public function update(here:Vec3, target:Vec3):Void {
		final isStale = !hasPlan || target.minus(goal).length() > 0.4 * size;
		if (isStale || (!isLost && !isClear(here, place(aimed, target), BODY * size)))
			plan(here, target);
		while (aimed != GOAL && (here.minus(corners[aimed]).length() < 0.05 * size
			|| isClear(here, place(onward[aimed], target), ROOM * size)))
			aimed = onward[aimed];
	}

	/** The point to head for now. */
	public function aim(target:Vec3):Vec3 {
		return place(aimed, target);
	}

	/** The leg that follows that point, or zero. */
	public function nextLeg(target:Vec3):Vec3 {
		return aimed == GOAL ? Vec3.ZERO : place(onward[aimed], target).minus(corners[aimed]);
	}

	/** The length of the way beyond that point. */
	public function beyond():Float {
		return aimed == GOAL ? 0.0 : costs[aimed];
	}

	function place(index:Int, target:Vec3):Vec3 {
		return index == GOAL ? target : corners[index];
	}

	/** It searches from the goal, so that each corner comes to know the next. */
	function plan(here:Vec3, target:Vec3):Void {
		forget();
		hasPlan = true;
		goal = target;
		if (isClear(here, goal, ROOM * size))
			return;
		final count = 8 * obstacles.length;
		for (index in 0...count) {
			final obstacle = obstacles[index >> 3];
			final centre = (index & 4) == 0 ? obstacle.end : obstacle.start;
			corners[index] = centre.plus(outward(index).scaled((obstacle.radius + 1.15 * ROOM * size) / COSINE));
			costs[index] = Obstacle.FAR;
			isClosed[index] = !isRoomy(corners[index], ROOM * size);
		}
		var latest = GOAL;
		while (latest == GOAL || !isClear(here, corners[latest], ROOM * size)) {
			var least = Obstacle.FAR;
			var best = GOAL;
			for (index in 0...count) {
				if (isClosed[index])
					continue;
				relax(latest, index);
				final estimate = costs[index] + corners[index].minus(here).length();
				if (estimate < least) {
					least = estimate;
					best = index;
				}
			}
			isLost = best == GOAL;
			if (isLost)
				return;
			isClosed[best] = true;
			latest = best;
		}
		aimed = latest;
	}

	function relax(source:Int, index:Int):Void {
		final start = place(source, goal);
		final line = corners[index].minus(start);
		final cost = (source == GOAL ? 0.0 : costs[source]) + line.length();

		// A shortest way only grazes an octagon, which rules out most lines cheaply.
		if (cost >= costs[index]
			|| (source != GOAL && Math.abs(line.dot(outward(index))) > 1.01 * SINE * line.length()))
			return;
		if (isClear(start, corners[index], ROOM * size)) {
			costs[index] = cost;
			onward[index] = source;
		}
	}

	/** The unit vector to a corner from the end of its obstacle. */
	function outward(index:Int):Vec3 {
		final obstacle = obstacles[index >> 3];
		final axis = obstacle.end.minus(obstacle.start).unitOr(Vec3.FORWARD).scaled((index & 4) == 0 ? 1.0 : -1.0);
		final aside = new Vec3(axis.z, 0.0, -axis.x).scaled((index & 2) == 0 ? 1.0 : -1.0);
		return (index & 1) == 0 ? axis.scaled(COSINE).plus(aside.scaled(SINE)) : axis.scaled(SINE)
			.plus(aside.scaled(COSINE));
	}

	function isRoomy(point:Vec3, margin:Float):Bool {
		for (obstacle in obstacles) {
			if (obstacle.gap(point) < margin)
				return false;
		}
		return true;
	}

	/** Whether a line keeps `margin` from every obstacle, or at least as much as its own ends do. */
	function isClear(start:Vec3, end:Vec3, margin:Float):Bool {
		final line = end.minus(start);
		final way = line.unitOr(Vec3.ZERO);
		for (obstacle in obstacles) {
			if (obstacle.run(start, way, Math.min(margin, obstacle.gap(end) - 1e-4)) < line.length())
				return false;
		}
		return true;
	}
}
