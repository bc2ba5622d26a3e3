package mien.stride;

import mien.math.Placement;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Skeleton;

/** What one foot does in a cycle, on the standard body, as seen from a root that travels and turns evenly. */
@:internal
class Tread {
	/** From the ball of a foot back to its heel, and down to its sole. */
	static final HEEL = 0.19;

	static final SOLE = 0.015;

	/** The phase at which it lifts, and the share of the cycle that it is in the air. */
	public var lift(default, null) = 0.0;

	public var swing(default, null) = 0.0;

	/** Metres that the body travels in a cycle, or radians that it turns, if the planted foot is to stay still. */
	public var length(default, null) = 0.0;

	/** In mid-stance: the height of the sole, and how far the toes point to the left. */
	public var floor(default, null) = 0.0;

	public var splay(default, null) = 0.0;

	/** Where the ball would be if the foot were laid flat, with the height of the sole's lowest point. */
	final prints:Array<Vec3> = [];

	final pitches:Array<Float> = [];

	/** How far ahead it is: in metres for a walk, and in radians for a turn. */
	final leads:Array<Float> = [];

	var pitchBias = 0.0;

	public function new() {}

	/** `hips` are at even steps of phase, with both ends. `turn` is 1 to the left, -1 to the right, or 0. */
	public function measure(excerpt:Excerpt, hips:Array<Placement>, thigh:Bone, turn:Float):Void {
		final headings:Array<Float> = [];
		final samples = hips.length - 1.0;
		for (i in 0...hips.length) {
			var ankle = hips[i];
			for (link in 0...3)
				ankle = ankle.child(Skeleton.OFFSETS[thigh + link], excerpt.rotation(cast(thigh + link), i / samples));
			final heading = Excerpt.headingOf(ankle.rotation);
			final toes = Vec3.fromAngles(heading, 0.0);
			final pitch = Trig.atan2(-ankle.rotation.forward().y, ankle.rotation.forward().dot(toes));
			final ball = ankle.toWorld(Skeleton.OFFSETS[thigh + 3]).minus(rocking(heading, pitch));
			prints.push(ball.withY(ball.y - SOLE));
			pitches.push(pitch);
			headings.push(heading);
			leads.push(turn == 0.0 ? ball.z : turn * heading);
		}
		findSwing();
		final planted = lift + swing + 0.35 * (1.0 - swing);
		floor = print(planted).y;
		splay = Scalar.clamp(sample(headings, planted), -0.5, 0.5);

		// Skeletons differ by some degrees in what they call a flat foot.
		pitchBias = Scalar.clamp(sample(pitches, planted), -0.2, 0.2);
	}

	/** How far the ball leaves its print when the toes are raised, as the foot rocks on its heel. */
	public static function rocking(heading:Float, pitch:Float):Vec3 {
		if (pitch >= 0.0)
			return Vec3.ZERO;
		return Vec3.fromAngles(heading, -pitch).minus(Vec3.fromAngles(heading, 0.0)).scaled(HEEL);
	}

	public function print(phase:Float):Vec3 {
		final place = (phase - Math.ffloor(phase)) * (prints.length - 1);
		final index = Std.int(Math.min(place, prints.length - 2.0));
		return prints[index].lerp(prints[index + 1], place - index);
	}

	/** Radians that the heel is raised. */
	public function pitch(phase:Float):Float {
		return sample(pitches, phase) - pitchBias;
	}

	/** The share of its way that it has come, `t` of the way through its swing. */
	public function travel(t:Float):Float {
		final gained = sample(leads, lift + t * swing) - sample(leads, lift) + length * t * swing;
		return Scalar.clamp(gained / length, 0.0, 1.0);
	}

	/** How far it is from the straight line between its two prints. */
	public function arc(t:Float):Vec3 {
		return print(lift + t * swing).minus(print(lift).lerp(print(lift + swing), t));
	}

	/**
	 * A planted foot falls behind at a steady rate. So stance lies between its greatest lead and its
	 * least, but for the ends, where it is still slowing or has begun to move.
	 */
	function findSwing():Void {
		final samples = leads.length - 1;
		var first = 0;
		var last = 0;
		for (i in 0...samples) {
			first = leads[i] > leads[first] ? i : first;
			last = leads[i] < leads[last] ? i : last;
		}
		last += last <= first ? samples : 0;
		final steady = 0.75 * (leads[first] - leads[last % samples]) / (last - first);
		while (leads[first % samples] - leads[(first + 1) % samples] < steady)
			first++;
		while (leads[(last - 1) % samples] - leads[last % samples] < steady)
			last--;
		lift = (last % samples) / samples;
		swing = 1.0 - (last - first) / samples;
		final margin = 0.2 * (1.0 - swing);
		length = (sample(leads, lift + swing + margin) - sample(leads, lift - margin)) / (3.0 * margin);
	}

	static function sample(values:Array<Float>, phase:Float):Float {
		final place = (phase - Math.ffloor(phase)) * (values.length - 1);
		final index = Std.int(Math.min(place, values.length - 2.0));
		return Scalar.lerp(values[index], values[index + 1], place - index);
	}
}
