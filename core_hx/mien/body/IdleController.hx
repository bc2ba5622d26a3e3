package mien.body;

import mien.control.Controller;
import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;

/** Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye. */
@:controller("idle", Idle)
@:startsOn
class IdleController extends Controller {
	/** Breathing in takes this share of a breath at rest. */
	static final INHALING = 0.4;

	/** Scales all of it. At 0 the body is still. */
	@:setting(0, 3) public var amount = 1.0;

	/** People at rest take 12 to 20. */
	@:setting(0, 60, "per minute") public var breathsPerMinute = 15.0;

	/** Breaths taken, at the two ends of the tick. */
	var breaths = 0.0;

	var breathsBefore = 0.0;

	function tick(stage:Stage):Void {
		breathsBefore = breaths - Math.ffloor(breaths);
		final unevenness = 1.0 + 0.15 * random.wander(0, stage.tickStart / 9.0);
		breaths = breathsBefore + unevenness * breathsPerMinute * stage.manner.breathRate / 60.0 * Stage.TICK;
	}

	@:hot
	function apply(stage:Stage, mixer:Mixer):Void {
		final shown = amount * (1.0 - mixer.stillness);
		final degree = shown * Trig.DEGREE;
		final sideways = random.wander(1, time / 5.0);
		final lean = mixer.hostPosedLegs ? 0.0 : 0.8 * degree * sideways;
		if (!mixer.hostPosedLegs) {
			final reach = shown * stage.figure.size;
			final left = mixer.placement(Bone.LeftFoot);
			final right = mixer.placement(Bone.RightFoot);
			mixer.moveHips(new Vec3(0.011 * sideways, 0.0, 0.008 * random.wander(2, time / 3.7)).scaled(reach));
			mixer.rotate(Bone.Hips, Quat.slight(0.0, 1.2 * degree * random.wander(3, time / 6.1), lean));
			if (mixer.walkHasLegs && !mixer.legsInDemand)
				Legs.sink(mixer, left.position, right.position, 1.0, 0.0);
			else
				Legs.stand(mixer, left, right, 1.0);
		}

		// The chest lifts and opens, and the neck gives it back so that the head stays level.
		final breath = degree * stage.manner.breathDepth * fullness(Scalar.lerp(breathsBefore, breaths, stage.blend)
			+ random.wander(4, 0.0) * 4.0);
		mixer.rotate(Bone.Spine, Quat.slight(0.4 * breath, 0.0, -1.3 * lean));
		mixer.rotate(Bone.Chest, Quat.slight(-1.4 * breath, 0.0, 0.0));
		mixer.rotate(Bone.Neck, Quat.slight(0.8 * breath, 0.0, 0.3 * lean));
		final nod = 1.2 * random.wander(5, time / 2.3);
		final turn = 1.6 * random.wander(6, time / 3.1);
		mixer.rotate(Bone.Head, Quat.slight(degree * nod, degree * turn, degree * random.wander(7, time / 4.3)));

		mixer.holdArms();
		mixer.rotate(Bone.LeftShoulder, Quat.slight(0.0, 0.0, 1.2 * breath));
		mixer.rotate(Bone.RightShoulder, Quat.slight(0.0, 0.0, -1.2 * breath));
		mixer.rotate(Bone.LeftUpperArm, Quat.slight(1.5 * degree * random.wander(8, time / 3.3), 0.0, -breath));
		mixer.rotate(Bone.RightUpperArm, Quat.slight(1.5 * degree * random.wander(9, time / 3.5), 0.0, breath));
	}

	/** How full the lungs are, from 0 to 1. */
	static function fullness(cycles:Float):Float {
		final phase = cycles - Math.ffloor(cycles);
		return Scalar.smoothstep(phase, 0.0, INHALING) - Scalar.smoothstep(phase, INHALING, 1.0);
	}
}
