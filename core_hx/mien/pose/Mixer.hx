package mien.pose;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;

/**
 * The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer
 * applies that controller's weight and mask.
 */
class Mixer {
	/** The pose so far. Its `world` is not filled until every layer is done: use `placement`. */
	public final pose = new Pose();

	/** Whether the host, and not walking, placed the root of this pose. */
	public var hostPlacedRoot = false;

	/** Whether the host's own animation has posed the hips or legs. */
	public var hostPosedLegs = false;

	/** How far a clip has paused the idle motion, from 0 to 1. */
	@:allow(mien) var stillness = 0.0;

	/** How far walking has lent its limbs to the stride controller. Walking sets it for every pose. */
	@:allow(mien) var walkLent = 0.0;

	/** How the floor has moved under those limbs since the last tick, at the standard body's size. */
	@:allow(mien) var walkCarried = Placement.ORIGIN;

	// How far clips have taken each limb, which walking then leaves to them.
	@:allow(mien) var legsClaimed = 0.0;
	@:allow(mien) var leftArmClaimed = 0.0;
	@:allow(mien) var rightArmClaimed = 0.0;

	/** Whether walking is sure to bend both legs afresh, so that no layer beneath it need. */
	@:allow(mien) var walkHasLegs = false;

	/** Whether a clip or a host's own controller may read or claim the legs. */
	@:allow(mien) var legsInDemand = false;

	/** The level of detail, which lies between two whole levels as it changes. */
	@:allow(mien) var coarseness = 0.0;

	// From the figure's right eye to its left, and how far that is.
	@:allow(mien.gaze) var eyeLine = Vec3.ZERO;
	@:allow(mien.gaze) var eyeGap = 0.0;

	/** The share of this layer that shows at that level. */
	var fineness = 1.0;

	@:allow(mien.speech.Lips) var weight = 1.0;
	var mask = Part.ALL;

	public function new() {
		measureEyes();
	}

	function fit(figure:Figure):Void {
		pose.figure.copyFrom(figure);
		pose.stale = BoneSet.ALL;
		measureEyes();
	}

	/** As `fit`, without the expressions, so it allocates nothing. */
	function takeBuild(figure:Figure):Void {
		pose.figure.copyBuild(figure);
		pose.stale = BoneSet.ALL;
		measureEyes();
	}

	function measureEyes():Void {
		eyeLine = pose.figure.offsets[Bone.LeftEye].minus(pose.figure.offsets[Bone.RightEye]);
		eyeGap = eyeLine.length();
	}

	/** Starts a new pose, at rest. */
	@:hot
	public function begin(time:Float):Void {
		pose.time = time;
		pose.root = Placement.ORIGIN;
		pose.hipsPosition = pose.figure.offsets[Bone.Hips];
		pose.clear();
		hostPlacedRoot = false;
		hostPosedLegs = false;
		stillness = 0.0;
		legsClaimed = 0.0;
		leftArmClaimed = 0.0;
		rightArmClaimed = 0.0;
		legsInDemand = false;
	}

	public function beginLayer(layerWeight:Float, layerMask:Int):Void {
		weight = layerWeight * fineness;
		mask = layerMask;
	}

	/** Fades what follows, if it is left out from that level of detail on. Returns whether any of it shows. */
	@:allow(mien)
	function showsBelow(level:Int):Bool {
		fineness = shareBelow(level);
		return fineness > 0.0;
	}

	/** The same for a part of a layer, which applies the share itself. */
	@:allow(mien)
	function shareBelow(level:Int):Float {
		return coarseness == 0.0 ? 1.0 : 1.0 - Scalar.smoothstep(coarseness, level - 1.0, level);
	}

	public function finish():Void {
		finishFace();
		pose.solve();
	}

	function finishFace():Void {
		// A squint closes the eye too, so it gives way to the lid: together they never pass 1.
		pose.face[Channel.EyeSquintLeft] *= 1.0 - pose.face[Channel.EyeBlinkLeft];
		pose.face[Channel.EyeSquintRight] *= 1.0 - pose.face[Channel.EyeBlinkRight];
	}

	/** Puts the whole character somewhere. Weights and masks do not apply. */
	public function placeRoot(root:Placement):Void {
		pose.root = root;
	}

	/** Takes a channel `amount` of the way to `value`. */
	public function setChannel(channel:Channel, value:Float, amount:Float = 1.0):Void {
		if (mask != Part.ALL && (mask & Part.ofChannel(channel)) == 0)
			return;
		blendChannel(channel, value, amount * weight);
		pose.driveChannel(channel);
	}

	/** The arithmetic of `setChannel` alone, for a caller that has seen to the weight, the mask and the marking. */
	@:allow(mien.speech.Lips)
	function blendChannel(channel:Channel, value:Float, share:Float):Void {
		final mixed = share == 1.0 ? value : pose.face[channel] * (1.0 - share) + value * share;
		pose.face[channel] = Math.min(Math.max(mixed, 0.0), 1.0) + 0.0;
	}

	/** Marks both eyes' blink and wide channels as driven, and returns true, if the mask allows. */
	@:allow(mien.face)
	function holdLids():Bool {
		if ((mask & Part.LIDS) == 0)
			return false;
		pose.drivenFirst |= 1 << (Channel.EyeBlinkLeft : Int) | 1 << (Channel.EyeWideLeft : Int)
			| 1 << (Channel.EyeBlinkRight : Int) | 1 << (Channel.EyeWideRight : Int);
		return true;
	}

	/** The same for the four eyeLook channels of each eye. */
	@:allow(mien.gaze)
	function holdLooks():Bool {
		if ((mask & Part.EYES) == 0)
			return false;
		pose.drivenFirst |= 15 << (Channel.EyeLookDownLeft : Int) | 15 << (Channel.EyeLookDownRight : Int);
		return true;
	}

	/** As `setChannel`, for a channel that this layer holds, and a `value` and an `amount` from 0 to 1. */
	@:allow(mien.face)
	function setHeld(channel:Channel, value:Float, amount:Float):Void {
		final share = amount * weight;
		final face = pose.face;
		face[channel] = face[channel] * (1.0 - share) + value * share;
	}

	/** Sets two held channels that pull opposite ways: the one on the side of `value` to its size, the other to 0. */
	@:allow(mien.gaze)
	function setOpposed(positive:Channel, negative:Channel, value:Float):Void {
		final face = pose.face;
		face[positive] *= 1.0 - weight;
		face[negative] *= 1.0 - weight;
		if (value > 0.0)
			face[positive] += value < 1.0 ? value * weight : weight;
		else
			face[negative] += value > -1.0 ? -value * weight : weight;
	}

	public function addToChannel(channel:Channel, value:Float):Void {
		setChannel(channel, pose.face[channel] + value);
	}

	/** Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up. */
	public function showExpression(key:Int, level:Float):Void {
		if ((mask & (Part.MOUTH | Part.UPPER_FACE)) == 0)
			return;
		for (i in 0...pose.expressionCount) {
			if (pose.expressionKeys[i] == key) {
				pose.expressionWeights[i] = Scalar.lerp(pose.expressionWeights[i], 1.0, level * weight);
				return;
			}
		}
		if (pose.expressionCount == Pose.MOST_EXPRESSIONS)
			return;
		pose.expressionKeys[pose.expressionCount] = key;
		pose.expressionWeights[pose.expressionCount] = level * weight;
		pose.expressionCount++;
	}

	/** Remembers the mouth before speech is written over it. */
	public function beginSpeech():Void {
		pose.hasSpeech = true;
		for (channel in (Channel.JawForward : Int)...Pose.CHANNEL_COUNT)
			pose.silentFace[channel] = pose.face[channel];
	}

	/** Marks channels as driven, in the three words in which a Pose keeps that. */
	@:allow(mien.speech.Lips)
	function holdChannels(first:Int, second:Int, third:Int):Void {
		pose.drivenFirst |= first;
		pose.drivenSecond |= second;
		pose.drivenThird |= third;
	}

	/** Takes a channel of that remembered mouth `amount` of the way to zero. */
	public function hush(channel:Channel, amount:Float):Void {
		pose.silentFace[channel] *= 1.0 - amount * weight;
	}

	/** Takes a bone `amount` of the way to `rotation`, which is relative to its parent. */
	public function setRotation(bone:Bone, rotation:Quat, amount:Float = 1.0):Void {
		if (!allows(bone))
			return;
		final share = amount * weight;
		if (share >= 1.0)
			pose.turn(bone, rotation);
		else
			turnPartly(bone, rotation, share);
	}

	function turnPartly(bone:Bone, rotation:Quat, share:Float):Void {
		pose.turn(bone, pose.localRotation(bone).blend(rotation, share));
	}

	/** Turns a bone further, about its parent's axes. */
	@:hot
	public function rotate(bone:Bone, turn:Quat):Void {
		if (!allows(bone))
			return;
		if (weight >= 1.0)
			pose.turnFurther(bone, turn);
		else
			turnPartly(bone, turn.times(pose.localRotation(bone)), weight);
	}

	/** Marks a bone as driven where it stands. */
	public function hold(bone:Bone):Void {
		if (allows(bone))
			pose.driveBone(bone);
	}

	/** As `hold`, for every bone of both arms and hands. */
	@:allow(mien.body)
	function holdArms():Void {
		if ((mask & Part.LEFT_ARM) != 0) {
			pose.drivenBody |= 15 << (Bone.LeftShoulder : Int);
			pose.drivenFingers |= 0x7FFF;
		}
		if ((mask & Part.RIGHT_ARM) != 0) {
			pose.drivenBody |= 15 << (Bone.RightShoulder : Int);
			pose.drivenFingers |= 0x7FFF << 15;
		}
	}

	/**
	 * As `setRotation`, but it favours the way round that passes the T-pose, as a joint does. The shorter way from a
	 * hanging arm to a raised one flips as they pass half a turn apart.
	 */
	@:allow(mien.clips)
	function bend(bone:Bone, rotation:Quat, amount:Float):Void {
		final share = amount * weight;
		if (share >= 1.0 || !allows(bone)) {
			setRotation(bone, rotation, amount);
			return;
		}
		final was = pose.localRotation(bone);
		final own = 1.0 - share;
		final its = Scalar.signed(share, was.dot(rotation) + 2.0 * was.w * rotation.w);
		pose.turn(bone, new Quat(was.x * own + rotation.x * its, was.y * own + rotation.y * its,
			was.z * own + rotation.z * its, was.w * own + rotation.w * its).normalized());
	}

	/** Notes that a clip has taken `amount` of the limb that a bone belongs to. */
	@:allow(mien.clips)
	function claim(bone:Bone, amount:Float):Void {
		final part = mask & Part.ofBone(bone);
		if (part == Part.LEGS)
			legsClaimed = Scalar.lerp(legsClaimed, 1.0, amount * weight);
		else if (part == Part.LEFT_ARM)
			leftArmClaimed = Scalar.lerp(leftArmClaimed, 1.0, amount * weight);
		else if (part == Part.RIGHT_ARM)
			rightArmClaimed = Scalar.lerp(rightArmClaimed, 1.0, amount * weight);
	}

	/** Moves the hips further, along the root's axes. */
	public function moveHips(offset:Vec3):Void {
		if (allows(Bone.Hips))
			pose.hipsPosition = pose.hipsPosition.plus(offset.scaled(weight));
		hold(Bone.Hips);
	}

	/** Where the layers so far have put a bone, in the world. */
	@:hot
	public function placement(bone:Bone):Placement {
		if (bone >= Bone.LeftThumbMetacarpal)
			return placement(Skeleton.PARENTS[bone]).child(pose.figure.offsets[bone], pose.localRotation(bone));
		var chain = BoneSet.of(Bone.Hips);
		var link = bone;
		while (link != Bone.Hips) {
			chain |= 1 << (link : Int);
			link = Skeleton.PARENTS[link];
		}
		return along(chain, bone);
	}

	/** The same, by way of a BoneSet in which each bone up to `last` hangs from the one before. */
	@:allow(mien.gaze)
	@:flat
	function along(chain:Int, last:Bone):Placement {
		var link = pose.root;
		for (index in 0...(last : Int) + 1) {
			if ((chain >> index & 1) != 0) {
				final offset = index == 0 ? pose.hipsPosition : pose.figure.offsets[index];
				link = link.child(offset, pose.localRotation(cast index));
			}
		}
		return link;
	}

	public function allows(bone:Bone):Bool {
		return mask == Part.ALL || (mask & Part.ofBone(bone)) != 0;
	}
}
