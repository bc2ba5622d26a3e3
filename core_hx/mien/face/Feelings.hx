package mien.face;

import mien.math.Quat;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;

/**
 * The faces of EVA's twelve expressions (Heudin's Evolutionary Virtual Agent), as ARKit channels tuned by eye.
 *
 * They write straight to the mixer, because a mood comes from settings, which give no chance to allocate.
 */
@:internal
class Feelings {
	public static final NAMES = ["happy", "angry", "annoyed", "arrogant", "disappointed", "indifferent", "carefree",
		"interested", "surprised", "frightened", "tired", "sleeping"];

	public static final COUNT = 12;

	// `Noise.hashText(0, name)` of the four whole-face shapes that VRM and VRoid avatars have in place of channels.
	static final HAPPINESS = -1454826727;
	static final SADNESS = -965902606;
	static final ANGER = 484177179;
	static final SURPRISE = 1454573840;

	static final LOOKS = [Channel.EyeLookDownLeft, Channel.EyeLookInLeft, Channel.EyeLookOutLeft, Channel.EyeLookUpLeft,
		Channel.EyeLookDownRight, Channel.EyeLookInRight, Channel.EyeLookOutRight, Channel.EyeLookUpRight];

	/** Shows the one at that index of `NAMES`. */
	public static function write(index:Int, level:Float, mixer:Mixer):Void {
		switch index {
			case 0:
				// Happy: a wide, open smile that reaches the eyes.
				brows(mixer, level, 0.15, 0.3, 0.0);
				lids(mixer, level, 0.0, 0.25, 0.0);
				pair(mixer, Channel.MouthSmileLeft, level);
				pair(mixer, Channel.CheekSquintLeft, 0.7 * level);
				pair(mixer, Channel.MouthUpperUpLeft, 0.2 * level);
				one(mixer, Channel.JawOpen, 0.26 * level);
				mixer.showExpression(HAPPINESS, level);
			case 1:
				// Angry: a glare, with the teeth bared.
				brows(mixer, level, 0.0, 0.0, 1.0);
				lids(mixer, level, 0.45, 0.4, 0.0);
				pair(mixer, Channel.NoseSneerLeft, 0.6 * level);
				pair(mixer, Channel.MouthUpperUpLeft, 0.5 * level);
				pair(mixer, Channel.MouthLowerDownLeft, 0.55 * level);
				pair(mixer, Channel.MouthFrownLeft, 0.55 * level);
				one(mixer, Channel.JawOpen, 0.06 * level);
				mixer.showExpression(ANGER, level);
			case 2:
				// Annoyed: narrowed eyes, and tight lips pulled to one side.
				brows(mixer, level, 0.0, 0.0, 0.7);
				lids(mixer, level, 0.0, 0.5, 0.15);
				pair(mixer, Channel.MouthPressLeft, 0.8 * level);
				pair(mixer, Channel.MouthFrownLeft, 0.45 * level);
				one(mixer, Channel.MouthRight, 0.4 * level);
				one(mixer, Channel.MouthDimpleRight, 0.5 * level);
				mixer.showExpression(ANGER, 0.55 * level);
			case 3:
				// Arrogant: one brow up, lids low, and a smirk.
				lids(mixer, level, 0.0, 0.1, 0.15);
				one(mixer, Channel.BrowOuterUpLeft, 0.9 * level);
				one(mixer, Channel.BrowDownRight, 0.4 * level);
				one(mixer, Channel.MouthSmileLeft, 0.65 * level);
				one(mixer, Channel.MouthDimpleLeft, 0.5 * level);
				one(mixer, Channel.NoseSneerLeft, 0.35 * level);
				one(mixer, Channel.MouthFrownRight, 0.25 * level);
				one(mixer, Channel.MouthShrugLower, 0.25 * level);
				mixer.showExpression(HAPPINESS, 0.25 * level);
				mixer.showExpression(ANGER, 0.3 * level);
			case 4:
				// Disappointed: slanted brows, and a mouth turned down over a raised chin.
				brows(mixer, level, 1.0, 0.0, 0.3);
				lids(mixer, level, 0.0, 0.0, 0.1);
				pair(mixer, Channel.MouthFrownLeft, 0.95 * level);
				pair(mixer, Channel.MouthPressLeft, 0.3 * level);
				one(mixer, Channel.MouthShrugLower, 0.5 * level);
				mixer.showExpression(SADNESS, 0.9 * level);
			case 5:
				// Indifferent: the face's own shrug, under half-lowered lids.
				brows(mixer, level, 0.15, 0.5, 0.0);
				lids(mixer, level, 0.0, 0.0, 0.33);
				pair(mixer, Channel.MouthPressLeft, 0.4 * level);
				pair(mixer, Channel.MouthFrownLeft, 0.2 * level);
				one(mixer, Channel.MouthShrugLower, 0.45 * level);
				one(mixer, Channel.MouthLeft, 0.2 * level);
			case 6:
				// Carefree: an easy, closed smile.
				brows(mixer, level, 0.4, 0.45, 0.0);
				lids(mixer, level, 0.0, 0.1, 0.2);
				pair(mixer, Channel.MouthSmileLeft, 0.7 * level);
				pair(mixer, Channel.CheekSquintLeft, 0.3 * level);
				mixer.showExpression(HAPPINESS, 0.55 * level);
			case 7:
				// Interested: bright eyes, and the start of a smile.
				brows(mixer, level, 0.45, 0.6, 0.0);
				lids(mixer, level, 0.3, 0.0, 0.0);
				pair(mixer, Channel.MouthSmileLeft, 0.3 * level);
				one(mixer, Channel.JawOpen, 0.08 * level);
				mixer.showExpression(SURPRISE, 0.3 * level);
				mixer.showExpression(HAPPINESS, 0.15 * level);
			case 8:
				// Surprised: everything opens.
				brows(mixer, level, 0.85, 1.0, 0.0);
				lids(mixer, level, 1.0, 0.0, 0.0);
				one(mixer, Channel.JawOpen, 0.5 * level);
				one(mixer, Channel.MouthFunnel, 0.4 * level);
				one(mixer, Channel.MouthPucker, 0.25 * level);
				mixer.showExpression(SURPRISE, level);
			case 9:
				// Frightened: staring, with the brows drawn together and the lips pulled back.
				brows(mixer, level, 1.0, 0.15, 0.35);
				lids(mixer, level, 1.0, 0.0, 0.0);
				pair(mixer, Channel.MouthStretchLeft, 0.9 * level);
				pair(mixer, Channel.MouthLowerDownLeft, 0.5 * level);
				pair(mixer, Channel.MouthFrownLeft, 0.45 * level);
				one(mixer, Channel.JawOpen, 0.24 * level);
				mixer.showExpression(SADNESS, 0.6 * level);
				mixer.showExpression(SURPRISE, 0.5 * level);
			case 10:
				// Tired: brows that strain to lift heavy lids, and a slack mouth.
				brows(mixer, level, 0.55, 0.0, 0.0);
				lids(mixer, level, 0.0, 0.1, 0.55);
				pair(mixer, Channel.MouthFrownLeft, 0.3 * level);
				one(mixer, Channel.JawOpen, 0.12 * level);
				mixer.showExpression(SADNESS, 0.3 * level);
			case _:
				// Sleeping. The eyes come to rest, or looking up at a target would lift the lids.
				lids(mixer, level, 0.0, 0.0, 1.0);
				one(mixer, Channel.JawOpen, 0.06 * level);
				mixer.setRotation(Bone.LeftEye, Quat.IDENTITY, level);
				mixer.setRotation(Bone.RightEye, Quat.IDENTITY, level);
				for (channel in LOOKS)
					mixer.setChannel(channel, 0.0, level);
		}
	}

	static function brows(mixer:Mixer, level:Float, innerUp:Float, outerUp:Float, down:Float):Void {
		one(mixer, Channel.BrowInnerUp, innerUp * level);
		pair(mixer, Channel.BrowOuterUpLeft, outerUp * level);
		pair(mixer, Channel.BrowDownLeft, down * level);
	}

	static function lids(mixer:Mixer, level:Float, wide:Float, squint:Float, shut:Float):Void {
		one(mixer, Channel.EyeWideLeft, wide * level);
		one(mixer, Channel.EyeWideRight, wide * level);
		one(mixer, Channel.EyeSquintLeft, squint * level);
		one(mixer, Channel.EyeSquintRight, squint * level);
		one(mixer, Channel.EyeBlinkLeft, shut * level);
		one(mixer, Channel.EyeBlinkRight, shut * level);
	}

	/** Outside the eyes, each right channel follows its left. */
	static function pair(mixer:Mixer, left:Channel, amount:Float):Void {
		one(mixer, left, amount);
		one(mixer, cast(left + 1), amount);
	}

	static function one(mixer:Mixer, channel:Channel, amount:Float):Void {
		if (amount > 0.0)
			mixer.setChannel(channel, 1.0, amount);
	}
}
