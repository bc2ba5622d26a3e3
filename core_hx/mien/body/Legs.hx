package mien.body;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Figure;
import mien.pose.Mixer;

/** Two-bone inverse kinematics: bends the legs so that the feet land where they are told. */
@:internal
class Legs {
	/** A knee that locks straight snaps, so a leg reaches only this share of its length. */
	static final STRAIGHTEST = 0.999;

	/** How far the standard body's leg reaches. */
	public static final REACH = STRAIGHTEST * Figure.STANDARD_LEG;

	/**
	 * Puts both ankles at their places in the world, sinking the hips as far as that takes. With more `give`, from 0 to
	 * 1, they begin to sink sooner, and so more gently.
	 */
	public static function stand(mixer:Mixer, left:Placement, right:Placement, amount:Float, give:Float = 0.0):Void {
		sink(mixer, left.position, right.position, amount, give);
		final hips = mixer.placement(Bone.Hips);
		bend(mixer, hips, Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.LeftFoot, left, amount);
		bend(mixer, hips, Bone.RightUpperLeg, Bone.RightLowerLeg, Bone.RightFoot, right, amount);
	}

	/** The first half of `stand`: it moves the hips, and leaves the legs. */
	public static function sink(mixer:Mixer, left:Vec3, right:Vec3, amount:Float, give:Float):Void {
		final hips = mixer.placement(Bone.Hips);
		final leftExcess = excessHeight(mixer, hips, Bone.LeftUpperLeg, left);
		final rightExcess = excessHeight(mixer, hips, Bone.RightUpperLeg, right);
		final softness = (0.008 + 0.035 * give) * mixer.pose.figure.size;
		final depth = Scalar.softMaximum(0.0, Scalar.softMaximum(leftExcess, rightExcess, softness), softness);
		mixer.moveHips(new Vec3(0.0, -amount * depth, 0.0));
	}

	/** How much too high the hip is for the ankle to be reached. */
	static function excessHeight(mixer:Mixer, hips:Placement, thigh:Bone, ankle:Vec3):Float {
		final offsets = mixer.pose.figure.offsets;
		final reach = -STRAIGHTEST * (offsets[thigh + 1].y + offsets[thigh + 2].y);
		final leg = mixer.pose.root.rotation.inverse().rotate(hips.toWorld(offsets[thigh]).minus(ankle));
		return Math.min(0.35 * reach, leg.y - Math.sqrt(Math.max(0.0, reach * reach - leg.x * leg.x - leg.z * leg.z)));
	}

	@:hot
	static function bend(mixer:Mixer, hips:Placement, thigh:Bone, shin:Bone, foot:Bone, goal:Placement,
			amount:Float):Void {
		final offsets = mixer.pose.figure.offsets;
		final top = -offsets[shin].y;
		final bottom = -offsets[foot].y;
		final leg = hips.toLocal(goal.position).minus(offsets[thigh]);
		final footTurn = hips.rotation.inverse().times(goal.rotation);
		final distance = Scalar.clamp(leg.length(), Math.abs(top - bottom) + 0.01 * top, STRAIGHTEST * (top + bottom));
		final along = (top * top - bottom * bottom + distance * distance) / (2.0 * distance);
		final out = Math.sqrt(Math.max(0.0, top * top - along * along));
		final hipAngle = Trig.atan2(out, along);
		final knee = Quat.aboutX(hipAngle + Trig.atan2(out, distance - along));

		// The knee's hinge lies midway between the hips' and the foot's, so that it points over the toes.
		final up = leg.unitOr(new Vec3(0.0, -1.0, 0.0)).scaled(-1.0);
		final ahead = footTurn.rotate(Vec3.LEFT).plus(Vec3.LEFT).cross(up).unitOr(Vec3.FORWARD);
		final upper = Quat.fromAxes(up.cross(ahead), up, ahead).times(Quat.aboutX(-hipAngle));
		mixer.setRotation(thigh, upper, amount);
		mixer.setRotation(shin, knee, amount);
		mixer.setRotation(foot, upper.times(knee).inverse().times(footTurn), amount);
	}
}
