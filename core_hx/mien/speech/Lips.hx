package mien.speech;

import mien.math.Scalar;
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

	/** `mouth` has been resolved. */
	@:hot
	public static function write(mouth:Mouth, articulation:Float, mixer:Mixer):Void {
		mixer.beginSpeech();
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
			mixer.setChannel(channel, mixer.pose.weight(channel) * (1.0 - contact) + weight);
			if (weight == 0.0)
				continue;
			jaw += weight * JAW[viseme];
			funnel += weight * FUNNEL[viseme];
			pucker += weight * PUCKER[viseme];
			stretch += weight * STRETCH[viseme];
			smile += weight * SMILE[viseme];
			lowerDown += weight * LOWER_DOWN[viseme];
			upperUp += weight * UPPER_UP[viseme];
		}

		final spread = 1.0 - mouth.rounding;
		mixer.addToChannel(Channel.JawOpen, jaw);
		mixer.addToChannel(Channel.MouthFunnel, funnel);
		mixer.addToChannel(Channel.MouthPucker,
			Math.max(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)));
		mixer.addToChannel(Channel.MouthRollLower, 0.75 * mouth.shapes[Viseme.FF] + 0.15 * mouth.shapes[Viseme.PP]);
		mixer.addToChannel(Channel.MouthRollUpper, 0.15 * mouth.shapes[Viseme.PP]);
		mixer.addToChannel(Channel.TongueOut, 0.3 * mouth.shapes[Viseme.TH]);
		addToBoth(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, stretch * spread);
		addToBoth(mixer, Channel.MouthSmileLeft, Channel.MouthSmileRight, smile * spread);
		addToBoth(mixer, Channel.MouthLowerDownLeft, Channel.MouthLowerDownRight, lowerDown);
		addToBoth(mixer, Channel.MouthUpperUpLeft, Channel.MouthUpperUpRight, upperUp);
		addToBoth(mixer, Channel.MouthPressLeft, Channel.MouthPressRight, 0.35 * mouth.shapes[Viseme.PP]);
		touch(mouth, mixer);
	}

	/** Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen. */
	static function touch(mouth:Mouth, mixer:Mixer):Void {
		final closing = Math.max(mouth.clench, Math.max(mouth.seal, mouth.tuck));
		mixer.setChannel(Channel.JawOpen, Math.min(mixer.pose.weight(Channel.JawOpen), JAW_AT_CONTACT), closing);
		mixer.setChannel(Channel.MouthClose, mixer.pose.weight(Channel.JawOpen),
			Scalar.smoothstep(mouth.seal, 0.0, 1.0));
		mixer.hush(Channel.JawOpen, closing);
		mixer.hush(Channel.MouthClose, closing);
		if (mouth.seal + mouth.tuck == 0.0)
			return;
		mixer.setChannel(Channel.MouthLowerDownLeft, 0.0, mouth.tuck);
		mixer.setChannel(Channel.MouthLowerDownRight, 0.0, mouth.tuck);
		for (channel in PARTING) {
			mixer.setChannel(channel, 0.0, mouth.seal);
			mixer.hush(channel, Math.max(mouth.seal, mouth.tuck));
		}
	}

	static function addToBoth(mixer:Mixer, left:Channel, right:Channel, value:Float):Void {
		mixer.addToChannel(left, value);
		mixer.addToChannel(right, value);
	}
}
