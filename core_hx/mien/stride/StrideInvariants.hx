package mien.stride;

import mien.body.WalkController;

/** What a snapshot must hold to, in walking with clips. Each returns the key at fault, or "". */
@:ranges(StrideController.shown(0, 3), StrideController.wanted(0, 3), StrideController.leading(0, 2),
	Steps.count(-0.5, 2))
@:access(mien.body.WalkController)
@:access(mien.stride)
@:internal
class StrideInvariants {
	@:invariants public static function stride(it:StrideController, walk:WalkController):String {
		final feet = it.cycles.length == 0 ? 0 : 2;
		if (it.cycles.length != 3 * feet || it.feetBefore.length != feet || it.slopesBefore.length != feet)
			return "cycles";
		if (it.steps.feet.length != feet || it.steps.slopes.length != feet || it.steps.prints.length != feet)
			return "steps.feet";
		if (it.steps.count == 2.0)
			return "steps.count";
		if (it.shown % 3 != 0)
			return "shown";
		if (it.wanted % 3 != 0)
			return "wanted";

		// The rest is left from the last walk, until it borrows the limbs again.
		if (walk.loan.before + walk.loan.after == 0.0)
			return "";
		final left = Math.abs(it.levels.y) + Math.abs(it.levelsBefore.y) + Math.abs(it.easing.y);
		final right = Math.abs(it.levels.z) + Math.abs(it.levelsBefore.z) + Math.abs(it.easing.z);
		if (!it.hasWalk(it.shown) || (it.hasFeet && !it.hasWalk(it.shown + it.leading)))
			return "cycles";
		return (left > 0.0 && !it.hasWalk(it.shown + 1)) || (right > 0.0 && !it.hasWalk(it.shown + 2)) ? "levels" : "";
	}

	/** One of no length is not in use. */
	@:invariants static function cycle(it:Cycle):String {
		if (it.length == 0.0)
			return "";
		var isWhole = it.hips.length == Cycle.SAMPLES + 1;
		for (place in it.hips)
			isWhole = isWhole && place.rotation.isRotation();
		return !isWhole ? "hips" : it.treads.length != 2 || !it.isUsable() ? "treads" : "";
	}

	@:invariants static function tread(it:Tread):String {
		return it.prints.length < 2 ? "prints" : it.pitches.length < 2 ? "pitches" : it.leads.length < 2 ? "leads" : "";
	}
}
