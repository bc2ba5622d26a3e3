package mien.gesture;

import mien.control.EventQueue;
import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.pose.Mixer;
import mien.pose.Side;

/** One arm of the gesture controller: its gesture, and a shape that its hand has been told to keep. */
@:internal
class GestureArm {
	public final track = new GestureTrack(1 + ArmForms.ANGLES);

	/** Whether pointing has the arm. */
	public var isPointing = false;

	/** Whether a clip that was asked for has it. */
	public var isInClip = false;

	final fingers = new Fingers();
	var kept = HandShape.Relaxed;
	var keptUntil = Stage.LONG_AGO;

	public function new() {}

	public function keep(shape:HandShape, until:Float):Void {
		kept = shape;
		keptUntil = until;
	}

	/** Whether nothing explicit is using it. */
	public function isFree(now:Float):Bool {
		return !isPointing && !isInClip && !track.isExplicit() && now >= keptUntil;
	}

	/** Whether it is still up from a beat. */
	public function isBeating():Bool {
		return track.plan.move == Move.Beat && track.phase != GesturePhase.Rest;
	}

	public function isBusy():Bool {
		return track.isBusy() || fingers.isBusy();
	}

	public function tick(stage:Stage, events:EventQueue):Void {
		final now = stage.tickStart;
		if (isInClip && !track.isExplicit())
			track.retract(now);
		final isSign = track.isEngaged() && track.plan.move == Move.Sign;
		if (now < keptUntil && !isSign)
			fingers.take(kept, now + 0.3);
		else if (track.isEngaged())
			fingers.take(ArmForms.shapeOf(track.form, track.plan.shape), Math.max(now + 0.25, track.stroke - 0.1));
		else
			fingers.release(now + 0.5);
		fingers.tick(stage);
		track.tick(stage, events);
	}

	public function apply(mixer:Mixer, side:Side, blend:Float, look:Quat):Void {
		fingers.apply(mixer, side, blend);
		final amount = Scalar.clamp(track.glide.at(0, blend), 0.0, 1.0);
		if (amount == 0.0)
			return;
		final beneath = ArmPose.beneath(mixer, side);
		final arm = beneath.toward(ArmForms.pose(track.glide, blend, beneath.collar), amount);
		Clearance.around(mixer, side, look).eased(mixer.pose.figure, arm, amount).apply(mixer, side);
	}
}
