package mien.body;

import mien.control.Stage;
import mien.pose.Skeleton;

/** What a snapshot must hold to, in the host's samples and in walking. Each returns the key at fault, or "". */
@:ranges(WalkController.size(1e-4, 1e9), Ground.size(1e-4, 1e9), Probes.size(1e-4, 1e9), Pathfinder.size(1e-4, 1e9),
	Route.interval(1e-7, 2), Route.velocity(-5, 5), Route.wantedVelocity(-5, 5), Gait.side(-1, 1),
	Gait.progress(-0.5, 1e15), Gait.swingShare(0, 2), Gait.owed(0, 2), Ground.feet(0.7, 1.4), Flight.steps(0, 1000),
	Probes.link(-1, 3), Loan.before(0, 1), Loan.after(0, 1))
@:counters(WalkController.errands, Route.next, HeightGrid.columns, Probes.cursor, Probes.waited)
@:access(mien.body)
@:internal
class BodyInvariants {
	@:invariants static function host(it:HostController):String {
		var isSound = it.rotations.length == Skeleton.BONE_COUNT;
		for (rotation in it.rotations)
			isSound = isSound && rotation.isRotation();
		if (!isSound)
			return "rotations";
		return it.isGiven.length != it.rotations.length ? "is_given" : !it.root.rotation.isRotation() ? "root" : "";
	}

	@:invariants public static function walk(it:WalkController, stage:Stage):String {
		// A longer tick than its size calls for would shake the gait apart.
		if (it.route.interval > Stage.TICK / Math.sqrt(Math.min(stage.figure.size, 1.0)))
			return "route.interval";
		return it.loan.moved.rotation.isRotation() ? "" : "loan";
	}

	@:invariants static function route(it:Route):String {
		return it.next > it.waypoints.length ? "next" : "";
	}

	/** Both are in divisors. */
	@:invariants static function gait(it:Gait):String {
		return it.progress == 2.0 ? "progress" : it.swingShare > 0.0 && it.swingShare < 0.01 ? "swing_share" : "";
	}

	@:invariants static function ground(it:Ground):String {
		var isSound = it.flights.length <= WalkController.MOST_FLIGHTS;
		for (flight in it.flights)
			isSound = isSound && flight.span.withY(0.0).length() > 0.009;
		return isSound ? "" : "flights";
	}

	@:invariants static function grid(it:HeightGrid):String {
		return it.isEmpty() || (it.columns >= 2 && it.columns <= it.heights.length >> 1) ? "" : "columns";
	}

	@:invariants static function probes(it:Probes):String {
		final count = it.patch.nodes.length;
		if (count != Patch.SIDE * Patch.SIDE && (count > 0 || it.isOn))
			return "patch.nodes";
		if (it.patch.crossings.length != 2 * count)
			return "patch.crossings";
		return it.frame.rotation.isRotation() ? "" : "frame";
	}

	@:invariants static function pathfinder(it:Pathfinder):String {
		final count = it.corners.length;
		if (it.obstacles.length > WalkController.MOST_OBSTACLES || 8 * it.obstacles.length > count)
			return "obstacles";
		if (it.costs.length != count || it.onward.length != count || it.isClosed.length != count)
			return "corners";

		// Only the corners on its way count: the others are left from older plans.
		var corner = it.aimed;
		for (_ in 0...count)
			corner = corner >= 0 && corner < count ? it.onward[corner] : corner;
		return corner == Pathfinder.GOAL ? "" : "aimed";
	}

	@:invariants static function neighbours(it:Neighbours):String {
		final count = it.ids.length;
		return count <= Neighbours.MOST && it.movers.length == count && it.radii.length == count ? "" : "ids";
	}
}
