package mien.gaze;

import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Figure;
import mien.pose.Mixer;

/** Aims both eyes at one point, as bones and as channels. */
@:internal
class Eyes {
	/** The eyes converge on nothing closer than this many times the distance between them. */
	static final NEAR_POINT = 1.5;

	/** One over the distance that the eyes converge to, for a point in the head's frame. */
	public static function nearness(figure:Figure, point:Vec3):Float {
		final gap = figure.offsets[Bone.LeftEye].minus(figure.offsets[Bone.RightEye]).length();
		return 1.0 / Math.max(point.minus(figure.eyeCentre()).length(), NEAR_POINT * gap + 0.004);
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
	public static function aim(mixer:Mixer, gaze:Angles, near:Float, range:Float, fullLook:Float):Void {
		final direction = Vec3.fromAngles(gaze.yaw, gaze.pitch);
		final centre = mixer.pose.figure.eyeCentre();
		final left = sight(mixer.pose.figure.offsets[Bone.LeftEye].minus(centre), direction, near, range);
		final right = sight(mixer.pose.figure.offsets[Bone.RightEye].minus(centre), direction, near, range);
		mixer.setRotation(Bone.LeftEye, Quat.fromAngles(left.yaw, left.pitch));
		mixer.setRotation(Bone.RightEye, Quat.fromAngles(right.yaw, right.pitch));
		split(mixer, Channel.EyeLookOutLeft, Channel.EyeLookInLeft, left.yaw / fullLook);
		split(mixer, Channel.EyeLookUpLeft, Channel.EyeLookDownLeft, left.pitch / fullLook);
		split(mixer, Channel.EyeLookInRight, Channel.EyeLookOutRight, right.yaw / fullLook);
		split(mixer, Channel.EyeLookUpRight, Channel.EyeLookDownRight, right.pitch / fullLook);
	}

	/** For an eye that is `aside` from the point between the two. */
	static function sight(aside:Vec3, direction:Vec3, near:Float, range:Float):Angles {
		return Angles.of(direction.minus(aside.scaled(near))).within(range);
	}

	static function split(mixer:Mixer, positive:Channel, negative:Channel, value:Float):Void {
		mixer.setChannel(positive, Math.min(Math.max(value, 0.0), 1.0));
		mixer.setChannel(negative, Math.min(Math.max(-value, 0.0), 1.0));
	}
}
