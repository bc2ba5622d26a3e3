package mien.gesture;

import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Figure;
import mien.pose.Mixer;
import mien.pose.Side;

/** An arm's joints. A right arm is held mirrored, so that +X always leads away from the body. */
@:struct
@:internal
class ArmPose {
	/** An upper arm in the middle of its range: forward, out and a little down. */
	static final MIDDLE = new Quat(-0.433, -0.25, -0.433, 0.75);

	/** The sine of half of the elbow's fullest bend, 145 degrees. */
	static final FULLEST_BEND = 0.9537;

	/** The collar bone and the upper arm, both relative to the chest. */
	public final collar:Quat;

	public final upper:Quat;

	/** The elbow's bend, and then the forearm's roll about its own length. */
	public final elbow:Quat;

	public final roll:Quat;
	public final wrist:Quat;

	public function new(collar:Quat, upper:Quat, elbow:Quat, roll:Quat, wrist:Quat) {
		this.collar = collar;
		this.upper = upper;
		this.elbow = elbow;
		this.roll = roll;
		this.wrist = wrist;
	}

	/** The arm as the layers so far have it. */
	public static function beneath(mixer:Mixer, side:Side):ArmPose {
		final collar = read(mixer, Bone.LeftShoulder, side);
		final lower = read(mixer, Bone.LeftLowerArm, side);
		final elbow = Quat.between(Vec3.LEFT, lower.rotate(Vec3.LEFT));
		return new ArmPose(collar, viaMiddle(collar.times(read(mixer, Bone.LeftUpperArm, side))), elbow,
			elbow.inverse().times(lower), read(mixer, Bone.LeftHand, side));
	}

	/** The same turn of an upper arm, with the sign that makes a blend to it pass through the middle of its range. */
	public static function viaMiddle(q:Quat):Quat {
		return q.dot(MIDDLE) < 0.0 ? new Quat(-q.x, -q.y, -q.z, -q.w) : q;
	}

	/** A left arm's or finger's bone, or its twin on the right. */
	public static function twin(bone:Bone, side:Side):Bone {
		final count = bone >= Bone.LeftThumbMetacarpal ? 15 : 4;
		return side == Side.Left ? bone : cast(bone + count);
	}

	public static function mirror(v:Vec3, side:Side):Vec3 {
		return side == Side.Left ? v : new Vec3(-v.x, v.y, v.z);
	}

	public static function mirrorTurn(q:Quat, side:Side):Quat {
		return side == Side.Left ? q : new Quat(q.x, -q.y, -q.z, q.w);
	}

	/** The offset of a left bone's twin, mirrored. */
	public static function offset(figure:Figure, bone:Bone, side:Side):Vec3 {
		return mirror(figure.offsets[twin(bone, side)], side);
	}

	/** From the wrist to the knuckles. */
	public static function palmLength(figure:Figure, side:Side):Float {
		return offset(figure, Bone.LeftMiddleProximal, side).length();
	}

	/** Where the upper arm starts, in the chest's frame. */
	public static function shoulder(figure:Figure, collar:Quat, side:Side):Vec3 {
		return offset(figure, Bone.LeftShoulder, side).plus(collar.rotate(offset(figure, Bone.LeftUpperArm, side)));
	}

	/** Takes a left bone's twin `amount` of the way to the mirrored rotation. */
	public static function write(mixer:Mixer, bone:Bone, side:Side, rotation:Quat, amount:Float):Void {
		mixer.setRotation(twin(bone, side), mirrorTurn(rotation, side), amount);
	}

	static function read(mixer:Mixer, bone:Bone, side:Side):Quat {
		return mirrorTurn(mixer.pose.localRotation(twin(bone, side)), side);
	}

	/** Part of the way to `goal`. The upper arm's signs decide its way round: the shorter way would flip in mid-air. */
	public function toward(goal:ArmPose, amount:Float):ArmPose {
		if (amount >= 1.0)
			return goal;
		final sum = new Quat(Scalar.lerp(upper.x, goal.upper.x, amount), Scalar.lerp(upper.y, goal.upper.y, amount),
			Scalar.lerp(upper.z, goal.upper.z, amount), Scalar.lerp(upper.w, goal.upper.w, amount));
		return new ArmPose(collar.blend(goal.collar, amount), sum.dot(sum) > 1e-12 ? sum.normalized() : upper,
			elbow.blend(goal.elbow, amount), roll.blend(goal.roll, amount), wrist.blend(goal.wrist, amount));
	}

	/** With the upper arm swung about the chest's axes, and the elbow bent further as far as it can, in radians. */
	public function adjusted(swing:Vec3, bend:Float):ArmPose {
		final now = -Scalar.signed(1.0, elbow.w) * elbow.y;
		final room = Scalar.clamp(bend, -2.0 * Math.max(0.0, now - 0.02), 2.0 * Math.max(0.0, FULLEST_BEND - now));
		return new ArmPose(collar, Quat.slight(swing.x, swing.y, swing.z).times(upper),
			Quat.slight(0.0, -room, 0.0).times(elbow), roll, wrist);
	}

	/** The forearm's rotation in the chest's frame. */
	public function forearm():Quat {
		return upper.times(elbow).times(roll);
	}

	/** Half of a turn of the palm, in degrees toward palm down. Forearm and wrist share it, so that no mesh pinches. */
	public static function halfRoll(degrees:Float):Quat {
		return Quat.aboutX(0.5 * Trig.DEGREE * degrees);
	}

	public function apply(mixer:Mixer, side:Side):Void {
		write(mixer, Bone.LeftShoulder, side, collar, 1.0);
		write(mixer, Bone.LeftUpperArm, side, collar.inverse().times(upper), 1.0);
		write(mixer, Bone.LeftLowerArm, side, elbow.times(roll), 1.0);
		write(mixer, Bone.LeftHand, side, wrist, 1.0);
	}
}
