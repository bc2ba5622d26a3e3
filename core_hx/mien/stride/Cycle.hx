package mien.stride;

import mien.clips.Clip;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.pose.Skeleton;

/**
 * Two steps of a walk or of a turn, on the spot, whether or not their clip travels.
 *
 * Cycles keep time with each other by `steps`, which is 0 when the left foot lifts, 1 when the right does, and so on.
 */
@:internal
class Cycle {
	static final SAMPLES = 48;

	/** 1 for a turn to the left, -1 for one to the right, and 0 for a walk. */
	public var turn(default, null) = 0.0;

	/** Metres that it travels, or radians that it turns. */
	public var length(default, null) = 0.0;

	public final excerpt = new Excerpt();

	/** The left foot, then the right. */
	public final treads:Array<Tread> = [];

	final hips:Array<Placement> = [];

	public function new() {}

	/** Call it once. Until then, `length` is 0. */
	public function measure(clip:Clip, way:Float):Void {
		turn = way;
		excerpt.find(clip, turn != 0.0);
		final turned = holdInPlace();
		for (thigh in [Bone.LeftUpperLeg, Bone.RightUpperLeg]) {
			final tread = new Tread();
			tread.measure(excerpt, hips, thigh, turn);
			treads.push(tread);
		}

		// Feet pivot in a turn, so the hips tell its angle better, unless the clip keeps them facing front.
		length = turn != 0.0 && Math.abs(turned) > 0.3 ? turn * turned : 0.5 * (treads[0].length + treads[1].length);
	}

	/** Whether each foot in turn lifts and goes the right way. */
	public function isUsable():Bool {
		for (foot in 0...2) {
			final tread = treads[foot];
			if (tread.length < 0.1 || tread.swing > 0.9 || span(foot) < 0.15 || tread.arc(0.5).y < -0.01)
				return false;
		}
		return length > 0.2 && excerpt.seconds > 0.3 && excerpt.seconds < 6.0;
	}

	/** The share of the cycle from one foot's lifting to the other's. */
	public function span(foot:Int):Float {
		final gap = treads[1 - foot].lift - treads[foot].lift;
		return gap - Math.ffloor(gap);
	}

	public function phaseAt(steps:Float):Float {
		final foot = Math.floor(steps) & 1;
		final phase = treads[foot].lift + (steps - Math.ffloor(steps)) * span(foot);
		return phase - Math.ffloor(phase);
	}

	/** Takes all but the legs `amount` of the way to the cycle. What a clip is playing on the arms stays. */
	public function pose(mixer:Mixer, steps:Float, amount:Float):Void {
		final phase = phaseAt(steps);
		final index = Std.int(Math.min(phase * SAMPLES, SAMPLES - 1.0));
		final place = hips[index].position.lerp(hips[index + 1].position, phase * SAMPLES - index);
		final floor = 0.5 * (treads[0].floor + treads[1].floor);
		final shift = place.withY(place.y - floor).minus(Skeleton.OFFSETS[Bone.Hips]).scaled(mixer.pose.figure.size);
		mixer.moveHips(mixer.pose.figure.offsets[Bone.Hips].plus(shift).minus(mixer.pose.hipsPosition).scaled(amount));
		mixer.setRotation(Bone.Hips, hips[index].rotation.blend(hips[index + 1].rotation, phase * SAMPLES - index),
			amount);
		for (bone in Skeleton.BONES) {
			final part = Part.ofBone(bone);
			final claimed = part == Part.LEFT_ARM ? mixer.leftArmClaimed : part == Part.RIGHT_ARM
				? mixer.rightArmClaimed : 0.0;
			if (part >= Part.HEAD && part != Part.LEGS && excerpt.drives(bone))
				mixer.setRotation(bone, excerpt.rotation(bone, phase), amount * (1.0 - claimed));
		}
	}

	/** Fills `hips`, less the even part of their travel and turning. Returns how far they turned, to the left. */
	function holdInPlace():Float {
		var heading = Excerpt.headingOf(excerpt.hips(0.0).rotation);
		final first = heading;
		var sum = 0.0;
		for (i in 1...SAMPLES + 1) {
			final before = heading;
			heading += Trig.wrap(Excerpt.headingOf(excerpt.hips(i / SAMPLES).rotation) - heading);
			sum += 0.5 * (before + heading) / SAMPLES;
		}
		final turned = heading - first;
		final origin = excerpt.hips(0.0).position;
		final chord = excerpt.hips(1.0).position.minus(origin);
		final held:Array<Placement> = [];
		var centre = Vec3.ZERO;
		for (i in 0...SAMPLES + 1) {
			// A walk that veers follows an arc.
			final phase = i / SAMPLES;
			final path = origin.plus(Quat.aboutY(0.5 * turned * (phase - 1.0)).rotate(chord).scaled(phase));
			final back = Quat.aboutY(-(sum + turned * (phase - 0.5)));
			final given = excerpt.hips(phase);
			held.push(new Placement(back.rotate(given.position.minus(path)), back.times(given.rotation)));
			centre = centre.plus(held[i].position.scaled(i < SAMPLES ? 1.0 / SAMPLES : 0.0));
		}
		final gap = held[SAMPLES].rotation.inverse().times(held[0].rotation);
		for (i in 0...SAMPLES + 1) {
			final rotation = held[i].rotation.times(Quat.IDENTITY.blend(gap, i / SAMPLES));
			hips.push(new Placement(held[i].position.minus(centre.withY(-origin.y)), rotation));
		}
		return turned;
	}
}
