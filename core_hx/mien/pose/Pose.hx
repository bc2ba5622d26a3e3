package mien.pose;

import mien.math.FloatBuffer;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Vec3;

/** A character's face and body at one instant. Its character brings it up to date when asked, so only read it. */
@:allow(mien.pose.Mixer)
@:prefetched
class Pose {
	/** 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both. */
	public static final CHANNEL_COUNT = 67;

	public static final MOST_EXPRESSIONS = 16;

	/** The most bits that every language holds in an Int without boxing it. */
	static final WORD = 30;

	/** The body that it is a pose of. */
	public final figure = new Figure();

	/** Seconds since the character was made. */
	public var time(default, null) = 0.0;

	/** The point on the floor under the character, and the way it faces. */
	public var root(default, null) = Placement.ORIGIN;

	/** Where the hips are, relative to the root. */
	public var hipsPosition(default, null) = Vec3.ZERO;

	/** A weight from 0 to 1 for each Channel. */
	public final face = new FloatBuffer(CHANNEL_COUNT);

	/** x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose. */
	public final rotations = new FloatBuffer(4 * Skeleton.BONE_COUNT);

	/** px, py, pz, qx, qy, qz, qw of each Bone in the world. */
	public final world = new FloatBuffer(7 * Skeleton.BONE_COUNT);

	/** The ARKit channels as they were before speech, if there is any. */
	final silentFace = new FloatBuffer(CHANNEL_COUNT);

	var hasSpeech = false;
	final expressionKeys:Array<Int> = [];
	final expressionWeights = new FloatBuffer(MOST_EXPRESSIONS);
	var expressionCount = 0;

	// A bit for each channel, and then for each bone.
	var drivenFirst = 0;
	var drivenSecond = 0;
	var drivenThird = 0;
	var drivenBody = 0;
	var drivenFingers = 0;

	/** The BoneSet that is not at rest, and the one that has turned since `world` was filled. */
	var posed = BoneSet.ALL;

	var stale = BoneSet.ALL;

	public function new() {
		for (_ in 0...MOST_EXPRESSIONS)
			expressionKeys.push(0);
	}

	public function weight(channel:Channel):Float {
		return face[channel];
	}

	/** An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips. */
	public function silentWeight(channel:Channel):Float {
		final isMouth = channel < Channel.BrowDownLeft ? channel >= Channel.JawForward : channel >= Channel.TongueOut;
		return hasSpeech && isMouth ? silentFace[channel] : face[channel];
	}

	/** How strongly an expression shows. Its key is `Noise.hashText(0, name)`. */
	public function expressionWeight(key:Int):Float {
		for (i in 0...expressionCount) {
			if (expressionKeys[i] == key)
				return expressionWeights[i];
		}
		return 0.0;
	}

	public function localRotation(bone:Bone):Quat {
		final at = 4 * (bone : Int);
		return new Quat(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]);
	}

	public function worldPosition(bone:Bone):Vec3 {
		final at = 7 * (bone : Int);
		return new Vec3(world[at], world[at + 1], world[at + 2]);
	}

	public function worldRotation(bone:Bone):Quat {
		final at = 7 * (bone : Int);
		return new Quat(world[at + 3], world[at + 4], world[at + 5], world[at + 6]);
	}

	/** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
	public function drivesChannel(channel:Channel):Bool {
		final index:Int = channel;
		if (index < WORD)
			return (drivenFirst >> index & 1) != 0;
		return (index < 2 * WORD ? drivenSecond >> index - WORD & 1 : drivenThird >> index - 2 * WORD & 1) != 0;
	}

	/** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
	public function drivesBone(bone:Bone):Bool {
		final index:Int = bone;
		return (index < BoneSet.SINGLES ? drivenBody >> index & 1 : drivenFingers >> index - BoneSet.SINGLES & 1) != 0;
	}

	function driveChannel(channel:Channel):Void {
		final index:Int = channel;
		if (index < WORD)
			drivenFirst |= 1 << index;
		else if (index < 2 * WORD)
			drivenSecond |= 1 << index - WORD;
		else
			drivenThird |= 1 << index - 2 * WORD;
	}

	function driveBone(bone:Bone):Void {
		final index:Int = bone;
		if (index < BoneSet.SINGLES)
			drivenBody |= 1 << index;
		else
			drivenFingers |= 1 << index - BoneSet.SINGLES;
	}

	/** Takes the face and the bones to rest. */
	function clear():Void {
		hasSpeech = false;
		expressionCount = 0;
		drivenFirst = 0;
		drivenSecond = 0;
		drivenThird = 0;
		drivenBody = 0;
		drivenFingers = 0;
		for (channel in 0...CHANNEL_COUNT)
			face[channel] = 0.0;
		var rest = posed;
		var bit = 0;
		while (rest != 0) {
			if ((rest & 1) != 0) {
				for (index in BoneSet.first(bit)...BoneSet.first(bit + 1))
					store(cast index, RestPose.rotation(cast index));
			}
			rest >>= 1;
			bit++;
		}
		stale |= posed;
		posed = 0;
	}

	function turn(bone:Bone, rotation:Quat):Void {
		store(bone, rotation);
		noteTurn(bone);
	}

	function noteTurn(bone:Bone):Void {
		if (bone < Bone.LeftThumbMetacarpal) {
			drivenBody |= 1 << (bone : Int);
			posed |= 1 << (bone : Int);
		} else {
			driveBone(bone);
			posed |= BoneSet.of(bone);
		}
	}

	@:flat("csharp")
	function turnFurther(bone:Bone, by:Quat):Void {
		turn(bone, by.times(localRotation(bone)));
	}

	function store(bone:Bone, rotation:Quat):Void {
		final at = 4 * (bone : Int);
		rotations[at] = rotation.x;
		rotations[at + 1] = rotation.y;
		rotations[at + 2] = rotation.z;
		rotations[at + 3] = rotation.w;
	}

	/** Brings `world` up to date, for the bones that have moved and those that hang from them. */
	@:hot
	@:flat
	function solve():Void {
		final hips = root.child(hipsPosition, localRotation(Bone.Hips));
		var moved = stale | posed;
		if ((moved & BoneSet.of(Bone.Hips)) != 0 || !hips.position.equals(worldPosition(Bone.Hips))
			|| !hips.rotation.equals(worldRotation(Bone.Hips))) {
			place(Bone.Hips, hips.position, hips.rotation);
			moved = BoneSet.ALL;
		}
		var bit = 0;
		while (moved >> bit > 1) {
			bit++;
			if ((moved >> bit & 1) == 0)
				continue;
			moved |= BoneSet.CHILDREN[bit];
			for (index in BoneSet.first(bit)...BoneSet.first(bit + 1)) {
				final bone:Bone = cast index;
				final parent = Skeleton.PARENTS[index];
				final base = worldRotation(parent);
				place(bone, worldPosition(parent).plus(base.rotate(figure.offsets[index])),
					base.times(localRotation(bone)));
			}
		}
		stale = 0;
	}

	/** Adding zero turns -0 into 0, the one difference that the languages are allowed. */
	function place(bone:Bone, position:Vec3, rotation:Quat):Void {
		final at = 7 * (bone : Int);
		world[at] = position.x + 0.0;
		world[at + 1] = position.y + 0.0;
		world[at + 2] = position.z + 0.0;
		world[at + 3] = rotation.x + 0.0;
		world[at + 4] = rotation.y + 0.0;
		world[at + 5] = rotation.z + 0.0;
		world[at + 6] = rotation.w + 0.0;
	}
}
