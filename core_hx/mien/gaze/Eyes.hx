package mien.gaze;

import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;

/** Aims both eyes at one point, as bones and as channels. */
@:internal
class Eyes {
	/** The eyes converge on nothing closer than this many times the distance between them. */
	static final NEAR_POINT = 1.5;

	/** One over the distance that the eyes converge to, for a line of sight from between them. */
	public static function nearness(mixer:Mixer, sight:Vec3):Float {
		return 1.0 / Math.max(sight.length(), NEAR_POINT * mixer.eyeGap + 0.004);
	}

	/** Where the layers beneath have the eyes looking. */
	public static function current(mixer:Mixer):Angles {
		final left = mixer.pose.localRotation(Bone.LeftEye);
		final right = mixer.pose.localRotation(Bone.RightEye);
		if (left.equals(Quat.IDENTITY) && right.equals(Quat.IDENTITY))
			return Angles.AHEAD;
		return Angles.of(left.forward().plus(right.forward()));
	}

	/** `range` is the eye's reach, and `fullLook` the turn at which an eyeLook channel reads 1. */
	@:flat
	public static function aim(mixer:Mixer, gaze:Angles, near:Float, range:Float, fullLook:Float):Void {
		if (!mixer.holdLooks())
			return;
		final direction = Vec3.fromAngles(gaze.yaw, gaze.pitch);
		final inward = mixer.eyeLine.scaled(0.5 * near);
		final left = Angles.of(direction.minus(inward)).within(range);
		final right = Angles.of(direction.plus(inward)).within(range);
		mixer.setRotation(Bone.LeftEye, Quat.fromAngles(left.yaw, left.pitch));
		mixer.setRotation(Bone.RightEye, Quat.fromAngles(right.yaw, right.pitch));
		final scale = 1.0 / fullLook;
		mixer.setOpposed(Channel.EyeLookOutLeft, Channel.EyeLookInLeft, left.yaw * scale);
		mixer.setOpposed(Channel.EyeLookUpLeft, Channel.EyeLookDownLeft, left.pitch * scale);
		mixer.setOpposed(Channel.EyeLookInRight, Channel.EyeLookOutRight, right.yaw * scale);
		mixer.setOpposed(Channel.EyeLookUpRight, Channel.EyeLookDownRight, right.pitch * scale);
	}
}
