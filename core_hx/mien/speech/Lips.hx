package mien.speech;

import mien.math.Scalar;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;

/** Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme. */
@:internal
class Lips {
	// sil, PP, FF, TH, DD, kk, CH, SS, nn, RR, aa, E, I, O, U. Tuned by eye.
	static final JAW = [0.0, 0.05, 0.08, 0.18, 0.16, 0.22, 0.08, 0.04, 0.18, 0.14, 0.62, 0.34, 0.16, 0.4, 0.14];
	static final FUNNEL = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.55, 0.3];
	static final PUCKER = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 0.4, 0.85];
	static final STRETCH = [0.0, 0.0, 0.1, 0.05, 0.12, 0.1, 0.0, 0.25, 0.08, 0.0, 0.05, 0.3, 0.35, 0.0, 0.0];
	static final SMILE = [0.0, 0.0, 0.0, 0.0, 0.05, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.15, 0.3, 0.0, 0.0];
	static final LOWER_DOWN = [0.0, 0.0, 0.0, 0.15, 0.25, 0.2, 0.3, 0.35, 0.18, 0.1, 0.3, 0.35, 0.3, 0.05, 0.0];
	static final UPPER_UP = [0.0, 0.0, 0.35, 0.15, 0.12, 0.08, 0.3, 0.2, 0.08, 0.1, 0.1, 0.15, 0.18, 0.0, 0.0];

	/** How far the jaw may be open while the lips or the teeth touch. */
	static final JAW_AT_CONTACT = 0.08;

	/** Whatever an earlier layer did to these would part the lips. */
	static final PARTING = [Channel.MouthFunnel, Channel.MouthUpperUpLeft, Channel.MouthUpperUpRight,
		Channel.MouthLowerDownLeft, Channel.MouthLowerDownRight, Channel.TongueOut];

	/** Every channel that it writes, as a Pose keeps them: a bit for each, and 30 to a word. */
	static final DRIVEN = [0x219E0000, 0x3FE007E7, 0x7F];

	/** `mouth` has been resolved. */
	@:hot
	public static function write(mouth:Mouth, articulation:Float, mixer:Mixer):Void {
		if (!mixer.allows(Bone.Jaw))
			return;
		mixer.beginSpeech();
		mixer.holdChannels(DRIVEN[0], DRIVEN[1], DRIVEN[2]);
		final share = mixer.weight;
		var jaw = 0.0;
		var funnel = 0.0;
		var pucker = 0.0;
		var stretch = 0.0;
		var smile = 0.0;
		var lowerDown = 0.0;
		var upperUp = 0.0;
		final contact = Math.max(mouth.seal, mouth.tuck);
		for (viseme in 0...Mouth.VISEME_COUNT) {
			final weight = mouth.shapes[viseme];
			final channel:Channel = cast(Channel.VisemeSil + viseme);
			final beneath = mixer.pose.weight(channel);
			if (weight == 0.0 && beneath == 0.0)
				continue;
			mixer.blendChannel(channel, beneath * (1.0 - contact) + weight, share);
			jaw += weight * JAW[viseme];
			funnel += weight * FUNNEL[viseme];
			pucker += weight * PUCKER[viseme];
			stretch += weight * STRETCH[viseme];
			smile += weight * SMILE[viseme];
			lowerDown += weight * LOWER_DOWN[viseme];
			upperUp += weight * UPPER_UP[viseme];
		}

		final spread = 1.0 - mouth.rounding;
		add(mixer, Channel.JawOpen, jaw, share);
		add(mixer, Channel.MouthFunnel, funnel, share);
		add(mixer, Channel.MouthPucker,
			Math.max(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)), share);
		add(mixer, Channel.MouthRollLower, 0.75 * mouth.shapes[Viseme.FF] + 0.15 * mouth.shapes[Viseme.PP], share);
		add(mixer, Channel.MouthRollUpper, 0.15 * mouth.shapes[Viseme.PP], share);
		add(mixer, Channel.TongueOut, 0.3 * mouth.shapes[Viseme.TH], share);
		addToBoth(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, stretch * spread, share);
		addToBoth(mixer, Channel.MouthSmileLeft, Channel.MouthSmileRight, smile * spread, share);
		addToBoth(mixer, Channel.MouthLowerDownLeft, Channel.MouthLowerDownRight, lowerDown, share);
		addToBoth(mixer, Channel.MouthUpperUpLeft, Channel.MouthUpperUpRight, upperUp, share);
		addToBoth(mixer, Channel.MouthPressLeft, Channel.MouthPressRight, 0.35 * mouth.shapes[Viseme.PP], share);
		touch(mouth, mixer, share);
	}

	/** Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen. */
	static function touch(mouth:Mouth, mixer:Mixer, share:Float):Void {
		final closing = Math.max(mouth.clench, Math.max(mouth.seal, mouth.tuck));
		mixer.blendChannel(Channel.JawOpen, Math.min(mixer.pose.weight(Channel.JawOpen), JAW_AT_CONTACT),
			closing * share);
		mixer.blendChannel(Channel.MouthClose, mixer.pose.weight(Channel.JawOpen),
			Scalar.smoothstep(mouth.seal, 0.0, 1.0) * share);
		mixer.hush(Channel.JawOpen, closing);
		mixer.hush(Channel.MouthClose, closing);
		if (mouth.seal + mouth.tuck == 0.0)
			return;
		mixer.blendChannel(Channel.MouthLowerDownLeft, 0.0, mouth.tuck * share);
		mixer.blendChannel(Channel.MouthLowerDownRight, 0.0, mouth.tuck * share);
		for (channel in PARTING) {
			mixer.blendChannel(channel, 0.0, mouth.seal * share);
			mixer.hush(channel, Math.max(mouth.seal, mouth.tuck));
		}
	}

	static function add(mixer:Mixer, channel:Channel, value:Float, share:Float):Void {
		mixer.blendChannel(channel, mixer.pose.weight(channel) + value, share);
	}

	static function addToBoth(mixer:Mixer, left:Channel, right:Channel, value:Float, share:Float):Void {
		add(mixer, left, value, share);
		add(mixer, right, value, share);
	}
}
