package mien.body;

import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;

/** What the body above the legs does in a walk. Its angles are tuned by eye. */
@:struct
@:internal
class Carriage {
	public static final STILL = new Carriage(0.0, 0.0, 0.0, 0.0);

	/** From -1, over the right foot, to 1, over the left. */
	public final shift:Float;

	/** Metres that the standard body's hips have sunk. */
	public final dip:Float;

	/** 1 when the left leg leads in a comfortable walk, and -1 when the right does. */
	public final swing:Float;

	/** Forward speed, as a share of a comfortable walk's. */
	public final pace:Float;

	public function new(shift:Float, dip:Float, swing:Float, pace:Float) {
		this.shift = shift;
		this.dip = dip;
		this.swing = swing;
		this.pace = pace;
	}

	public function lerp(other:Carriage, amount:Float):Carriage {
		return new Carriage(Scalar.lerp(shift, other.shift, amount), Scalar.lerp(dip, other.dip, amount),
			Scalar.lerp(swing, other.swing, amount), Scalar.lerp(pace, other.pace, amount));
	}

	public function isStill():Bool {
		return Math.abs(shift) + Math.abs(dip) + Math.abs(swing) + Math.abs(pace) < 1e-5;
	}

	/** `energy` scales the swing of the arms, and `stoop` leans the trunk by so many radians more. */
	public function apply(mixer:Mixer, energy:Float, stoop:Float):Void {
		final twist = swing * Trig.DEGREE;
		final roll = shift * Trig.DEGREE;
		final lean = pace * Trig.DEGREE;

		// The hips turn with the leading leg, the shoulders against it, and the head not at all.
		mixer.moveHips(new Vec3(0.022 * shift, -dip, 0.0).scaled(mixer.pose.figure.size));
		mixer.rotate(Bone.Hips, Quat.slight(lean + 0.5 * stoop, -5.0 * twist, 2.5 * roll));
		mixer.rotate(Bone.Spine, Quat.slight(2.0 * lean + 0.5 * stoop, 4.0 * twist, -2.0 * roll));
		mixer.rotate(Bone.Chest, Quat.slight(0.0, 4.5 * twist, -roll));
		mixer.rotate(Bone.Neck, Quat.slight(-2.0 * lean - 0.7 * stoop, -3.5 * twist, 0.5 * roll));

		// Each arm swings against its leg, and its elbow bends as it comes forward.
		final arms = energy * twist;
		final left = 1.0 - mixer.leftArmClaimed;
		final right = 1.0 - mixer.rightArmClaimed;
		mixer.rotate(Bone.LeftUpperArm, Quat.slight(left * (17.0 * arms + 2.0 * lean), 0.0, 0.0));
		mixer.rotate(Bone.RightUpperArm, Quat.slight(right * (-17.0 * arms + 2.0 * lean), 0.0, 0.0));
		mixer.rotate(Bone.LeftLowerArm, Quat.slight(0.0, -left * Math.max(0.0, 12.0 * lean - 10.0 * arms), 0.0));
		mixer.rotate(Bone.RightLowerArm, Quat.slight(0.0, right * Math.max(0.0, 12.0 * lean + 10.0 * arms), 0.0));
	}
}
