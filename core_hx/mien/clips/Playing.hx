package mien.clips;

import mien.control.EventQueue;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.RestPose;
import mien.pose.Skeleton;

/** One clip in one lane: how strongly it shows and where it has got to, both as closed forms of time. */
@:internal
@:allow(mien.clips)
class Playing {
	/** A loop whose ends differ closes the gap over these last seconds. */
	static final SEAM = 0.3;

	/** A clip travels if it starts or ends with the hips farther than this from the root. */
	static final IN_PLACE = 0.5;

	/** Below this level a fading clip is dropped, or quick switching would keep every one of them. */
	static final UNSEEN = 0.0001;

	/** Its clip's place in the library, or -1 when it is free. */
	var index = -1;

	var lane = 0;
	var serial = 0;

	/** False once it has ended or been stopped, though it may still be fading. */
	var isLive = false;

	var loops = false;
	var speed = 1.0;

	// It was `origin` seconds into the clip when its clock read `since`.
	var origin = 0.0;
	var since = 0.0;

	// Its latest fade.
	var source = 0.0;
	var goal = 0.0;
	var fadeStart = 0.0;
	var fadeEnd = 0.0;

	/** When it reaches its last frame, and how long it then takes to fade. */
	var ends = EventQueue.NEVER;

	var release = 0.0;

	public function new() {}

	function level(time:Float):Float {
		final faded = Scalar.lerp(source, goal, Scalar.smoothstep(time, fadeStart, fadeEnd));
		return time <= ends ? faded : faded * (1.0 - Scalar.smoothstep(time, ends, ends + release));
	}

	/** Starts from wherever it is, so that a change in mid-fade cannot pop. */
	function fadeTo(wanted:Float, time:Float, seconds:Float):Void {
		source = level(time);
		goal = wanted;
		fadeStart = time;
		fadeEnd = time + seconds;
		ends = EventQueue.NEVER;
	}

	function isOver(time:Float):Bool {
		return !isLive && level(time) < UNSEEN;
	}

	function isAdditive():Bool {
		return lane >= Lanes.ADDING;
	}

	/** Goes on at another speed from where it is. */
	function pace(clip:Clip, wanted:Float, clock:Float):Void {
		origin = position(clip, clock);
		since = clock;
		speed = wanted;
		final runsOut = !loops && clip.frameCount > 1 && speed > 1e-6;
		ends = runsOut ? since + (clip.duration - origin) / speed : EventQueue.NEVER;
	}

	function position(clip:Clip, clock:Float):Float {
		final played = origin + Math.max(0.0, clock - since) * speed;
		return loops ? played - Math.ffloor(played / clip.duration) * clip.duration : Math.min(played, clip.duration);
	}

	/** How much of the gap between a loop's ends has been closed. */
	function closing(clip:Clip, seconds:Float):Float {
		return loops ? Scalar.smoothstep(seconds, Math.max(0.0, clip.duration - SEAM), clip.duration) : 0.0;
	}

	/** If it is additive, this is the turn away from the first frame; for a pose, away from standing at rest. */
	function rotation(clip:Clip, bone:Bone, seconds:Float, closed:Float):Quat {
		var turn = clip.rotation(bone, seconds);
		if (closed > 0.0) {
			final gap = clip.rotation(bone, clip.duration).inverse().times(clip.rotation(bone, 0.0));
			turn = turn.times(Quat.IDENTITY.blend(gap, closed));
		}
		if (!isAdditive())
			return turn;
		return (clip.frameCount > 1 ? clip.rotation(bone, 0.0) : RestPose.rotation(bone)).inverse().times(turn);
	}

	function weight(clip:Clip, channel:Channel, seconds:Float, closed:Float):Float {
		final first = clip.weight(channel, 0.0);
		final value = clip.weight(channel, seconds) + closed * (first - clip.weight(channel, clip.duration));
		return isAdditive() && clip.frameCount > 1 ? value - first : value;
	}

	/** How far the standard body's hips are from where they rest. Travel is taken out, so nothing can drift. */
	function shift(clip:Clip, seconds:Float):Vec3 {
		final first = clip.hips(0.0);
		final last = clip.hips(clip.duration);
		final drift = last.minus(first).scaled(clip.frameCount > 1 ? seconds / clip.duration : 0.0);
		final travels = isAway(first) || isAway(last);
		final level = loops || travels ? 1.0 : 0.0;
		final kept = clip.hips(seconds).minus(new Vec3(level * drift.x, loops ? drift.y : 0.0, level * drift.z));
		if (isAdditive() && clip.frameCount > 1)
			return kept.minus(first);
		return kept.minus(travels ? new Vec3(first.x, 0.0, first.z) : Vec3.ZERO).minus(Skeleton.OFFSETS[Bone.Hips]);
	}

	static function isAway(hips:Vec3):Bool {
		return hips.x * hips.x + hips.z * hips.z > IN_PLACE * IN_PLACE;
	}
}
