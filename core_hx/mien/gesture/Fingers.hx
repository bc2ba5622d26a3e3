package mien.gesture;

import mien.control.Detail;
import mien.control.Stage;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Side;
import mien.pose.Skeleton;

/** Moves one hand's fingers from shape to shape, and back to what the layers beneath have them do. */
@:internal
class Fingers {
	/**
	 * A row of degrees for each HandShape, tuned by eye: the thumb's turn under the palm, its swing toward the fingers
	 * and its curl; the curl of the index, the middle and the little finger; and their spread.
	 */
	static final SHAPES = [
		25.0, 8.0, 10.0, 10.0, 16.0, 24.0, 2.0,
		8.0, -8.0, 0.0, 2.0, 3.0, 5.0, 8.0,
		10.0, 18.0, 6.0, 3.0, 4.0, 6.0, -1.0,
		50.0, 0.0, 42.0, 82.0, 85.0, 88.0, -1.0,
		50.0, 2.0, 36.0, 0.0, 76.0, 85.0, 0.0,
		0.0, -30.0, -10.0, 82.0, 85.0, 88.0, -1.0,
		62.0, 0.0, 42.0, 0.0, 0.0, 85.0, 12.0,
		64.0, -2.0, 16.0, 46.0, 22.0, 10.0, 4.0,
		48.0, -10.0, 12.0, 17.0, 20.0, 24.0, 6.0
	];

	static final COLUMNS = 7;

	/** How far the fingers have been taken over, and then the columns, in radians. */
	final glide = new Glide(COLUMNS + 1);

	var shape = HandShape.Relaxed;
	var isShaped = false;

	public function new() {}

	/** Whether they show, or are about to. */
	public function isBusy():Bool {
		return isShaped || glide.at(0, 0.5) != 0.0;
	}

	public function take(next:HandShape, arrival:Float):Void {
		if (isShaped && next == shape)
			return;
		for (column in 0...COLUMNS)
			glide.setGoal(1 + column, SHAPES[COLUMNS * (next : Int) + column] * Trig.DEGREE);
		if (!isBusy())
			glide.skip(1);
		glide.setGoal(0, 1.0);
		glide.arrival = arrival;
		shape = next;
		isShaped = true;
	}

	public function release(arrival:Float):Void {
		if (!isShaped)
			return;
		glide.setGoal(0, 0.0);
		glide.arrival = arrival;
		isShaped = false;
	}

	public function tick(stage:Stage):Void {
		if (isBusy())
			glide.tick(stage);
	}

	public function apply(mixer:Mixer, side:Side, blend:Float):Void {
		final amount = Scalar.clamp(glide.at(0, blend), 0.0, 1.0) * mixer.shareBelow(Detail.FINGERS);
		if (amount == 0.0)
			return;
		final thumb = Quat.aboutX(glide.at(1, blend)).times(Quat.aboutY(glide.at(2, blend)));
		final curl = Quat.slight(0.0, glide.at(3, blend), 0.0);
		ArmPose.write(mixer, Bone.LeftThumbMetacarpal, side, thumb.times(aligned(mixer, Bone.LeftThumbProximal, side)),
			amount);
		ArmPose.write(mixer, Bone.LeftThumbProximal, side, curl, amount);
		ArmPose.write(mixer, Bone.LeftThumbDistal, side, curl, amount);

		final spread = glide.at(7, blend);
		final middle = glide.at(5, blend);
		final little = glide.at(6, blend);
		final fan = spread * (1.0 - 0.6 * little);
		bend(mixer, Bone.LeftIndexProximal, side, glide.at(4, blend), -spread, amount);
		bend(mixer, Bone.LeftMiddleProximal, side, middle, 0.1 * spread + spread * spread * 3.0, amount);
		bend(mixer, Bone.LeftRingProximal, side, Scalar.lerp(middle, little, 0.85), fan, amount);
		bend(mixer, Bone.LeftLittleProximal, side, little, 2.0 * fan, amount);
	}

	static function bend(mixer:Mixer, first:Bone, side:Side, curl:Float, spread:Float, amount:Float):Void {
		// With this, a "slight" turn is within 3% of the angle up to a right angle.
		final turn = curl * (1.0 + 0.11 * curl * curl);
		final second = Skeleton.BONES[first + 1];
		final third = Skeleton.BONES[first + 2];
		final knuckle = Quat.slight(0.0, spread, 0.0).times(Quat.slight(0.0, 0.0, -turn));
		final straight = aligned(mixer, second, side);
		final middle = straight.inverse().times(Quat.slight(0.0, 0.0, -1.2 * turn)).times(aligned(mixer, third, side));
		ArmPose.write(mixer, first, side, knuckle.times(straight), amount);
		ArmPose.write(mixer, second, side, middle, amount);
		ArmPose.write(mixer, third, side, Quat.slight(0.0, 0.0, -0.65 * turn), amount);
	}

	/** Avatars' fingers rest at all angles. This turns the link that ends at `bone` to lie as the standard one does. */
	static function aligned(mixer:Mixer, bone:Bone, side:Side):Quat {
		final standard = Skeleton.OFFSETS[bone].unitOr(Vec3.LEFT);
		return Quat.between(ArmPose.offset(mixer.pose.figure, bone, side).unitOr(standard), standard);
	}
}
