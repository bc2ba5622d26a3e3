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
		return isSound ? queue(it.waiting.length, it.waitingCount, GestureController.MOST_WAITING) : "head";
	}

	@:invariants static function point(it:PointController):String {
		return queue(it.waiting.length, it.waitingCount, PointController.MOST_WAITING);
	}

	@:invariants static function track(it:GestureTrack):String {
		return it.form >= ArmForms.FIRST_BEAT + ArmForms.BEAT_SHAPES.length ? "form" : "";
	}

	static function queue(room:Int, count:Int, most:Int):String {
		return room != 0 && room != most ? "waiting" : count > room ? "waiting_count" : "";
	}
}
