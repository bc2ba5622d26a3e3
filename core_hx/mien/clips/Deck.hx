package mien.clips;

import mien.math.Quat;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.pose.Pose;
import mien.pose.Skeleton;

/**
 * The clips that are playing or fading, and how they mix.
 *
 * All in a lane fade together, so their levels never add up to more than 1, and each shows by exactly its level.
 */
@:internal
@:allow(mien.clips)
class Deck {
	static final CAPACITY = 24;

	/** In place of a curve: any bone of the legs. */
	static final LEGS = -1;

	final plays:Array<Playing> = [];

	/** Those from here on are free. */
	var count = 0;

	public function new() {}

	/** Makes room, once, so that starting a clip allocates nothing. */
	function open():Void {
		while (plays.length < CAPACITY)
			plays.push(new Playing());
	}

	/** A free place. If there is none, the faintest of those that are fading gives up its own. */
	function vacancy(time:Float):Int {
		var found = 0;
		var least = 2.0;
		for (i in 0...CAPACITY) {
			final level = plays[i].index < 0 ? -1.0 : plays[i].isLive ? 2.0 : plays[i].level(time);
			if (level < least) {
				least = level;
				found = i;
			}
		}
		count = found < count ? count : found + 1;
		return found;
	}

	/** With over half the places taken, a fade that ends sooner is left to run, so that they come free. */
	function fadeOut(i:Int, time:Float, seconds:Float):Void {
		if (2 * count <= CAPACITY || plays[i].goal > 0.0 || plays[i].fadeEnd > time + seconds)
			plays[i].fadeTo(0.0, time, seconds);
	}

	/** Frees those that have faded away. */
	function sweep(time:Float):Void {
		for (i in 0...count) {
			if (plays[i].isOver(time))
				plays[i].index = -1;
		}
		while (count > 0 && plays[count - 1].index < 0)
			count--;
	}

	function uses(index:Int):Bool {
		for (i in 0...count) {
			if (plays[i].index == index)
				return true;
		}
		return false;
	}

	/** How far moving clips have taken over the whole body. */
	function cover(library:Array<Clip>, time:Float):Float {
		var sum = 0.0;
		for (i in 0...count) {
			if (plays[i].index >= 0 && plays[i].lane == Lanes.BODY && library[plays[i].index].frameCount > 1)
				sum += plays[i].level(time);
		}
		return Math.min(sum, 1.0);
	}

	/** `shown` is the layer's own weight, and `lag` the seconds for which the ambient clip has waited. */
	function mix(library:Array<Clip>, mixer:Mixer, time:Float, lag:Float, shown:Float):Void {
		for (lane in 0...Lanes.COUNT) {
			for (i in 0...count) {
				if (plays[i].index >= 0 && plays[i].lane == lane && plays[i].level(time) > 0.0)
					show(library, mixer, i, time, lane % Lanes.ADDING == Lanes.AMBIENT ? time - lag : time, shown);
			}
		}
	}

	function show(library:Array<Clip>, mixer:Mixer, i:Int, time:Float, clock:Float, shown:Float):Void {
		final play = plays[i];
		final clip = library[play.index];
		final parts = Lanes.partsOf(play.lane);
		final level = play.level(time);
		final seconds = play.position(clip, clock);
		final closed = play.closing(clip, seconds);
		final adds = play.isAdditive();
		for (bone in Skeleton.BONES) {
			if (!clip.drives(bone) || (parts != Part.ALL && (parts & Part.ofBone(bone)) == 0))
				continue;
			final turn = play.rotation(clip, bone, seconds, closed);
			if (adds) {
				mixer.setRotation(bone, mixer.pose.localRotation(bone).times(Quat.IDENTITY.blend(turn, level)));
			} else {
				final amount = share(library, i, bone, level, time, shown);
				mixer.bend(bone, turn, amount);
				// A walk still swings the arms of the ambient clip.
				if (play.lane != Lanes.AMBIENT && (bone == Bone.LeftUpperArm || bone == Bone.RightUpperArm))
					mixer.claim(bone, amount);
			}
		}
		if ((parts & clip.parts & Part.LEGS) != 0)
			mixer.claim(Bone.Hips, share(library, i, LEGS, level, time, shown));
		if ((parts & Part.LEGS) != 0 && clip.movesHips) {
			final shift = play.shift(clip, seconds).scaled(mixer.pose.figure.size);
			final moved = mixer.pose.hipsPosition.minus(mixer.pose.figure.offsets[Bone.Hips]);
			final amount = share(library, i, ClipDraft.POSITION, level, time, shown);
			mixer.moveHips(adds ? shift.scaled(level) : shift.minus(moved).scaled(amount));
		}
		for (code in 0...((parts & Part.HEAD) != 0 && clip.hasFace ? Pose.CHANNEL_COUNT : 0)) {
			final channel:Channel = cast code;
			if (!clip.drivesChannel(channel))
				continue;
			final value = play.weight(clip, channel, seconds, closed);
			if (adds)
				mixer.addToChannel(channel, level * value);
			else
				mixer.setChannel(channel, value, share(library, i, ClipDraft.FACE + code, level, time, shown));
		}
	}

	/** How far to take a curve, so that `level` of this clip is left when the rest of its lane has gone over it. */
	function share(library:Array<Clip>, i:Int, curve:Int, level:Float, time:Float, shown:Float):Float {
		var later = 0.0;
		for (j in i + 1...count) {
			if (plays[j].index >= 0 && plays[j].lane == plays[i].lane && has(library[plays[j].index], curve))
				later += plays[j].level(time);
		}
		return level / Math.max(1.0 - later * shown, level);
	}

	static function has(clip:Clip, curve:Int):Bool {
		return curve == LEGS ? (clip.parts & Part.LEGS) != 0 : clip.starts[curve] >= 0;
	}
}
