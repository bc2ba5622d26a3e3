package mien.gesture;

/** What a snapshot must hold to, in gestures and pointing. Each returns the key at fault, or "". */
@:ranges(GestureTrack.pace(1e-6, 1e30), GestureArm.keptUntil(-1e15, EventQueue.NEVER),
	GesturePlan.hold(-1e15, EventQueue.NEVER), PointingArm.pace(0.5, 2), PointPlan.release(-1e15, EventQueue.NEVER))
@:counters(GestureController.waitingCount, PointController.waitingCount, GestureTrack.form, GestureTrack.swings)
@:access(mien.gesture)
@:internal
class GestureInvariants {
	@:invariants static function gesture(it:GestureController):String {
		// A track of the head has no room for an arm's angles.
		var isSound = it.head.length == 3;
		for (track in it.head)
			isSound = isSound && (track.phase == GesturePhase.Rest || track.plan.usesHead());
		if (!isSound)
			return "head";
		if (it.waiting.length != GestureController.MOST_WAITING)
			return "waiting";
		return it.waitingCount > it.waiting.length ? "waiting_count" : "";
	}

	/** It makes what room it lacks. */
	@:invariants static function point(it:PointController):String {
		if (it.waiting.length > PointController.MOST_WAITING)
			return "waiting";
		return it.waitingCount > it.waiting.length ? "waiting_count" : "";
	}

	@:invariants static function track(it:GestureTrack):String {
		return it.form >= ArmForms.FIRST_BEAT + ArmForms.BEAT_SHAPES.length ? "form" : "";
	}
}
