package mien.clips;

import mien.face.Emotions;
import mien.face.Look;
import mien.generated.Names;
import mien.math.Scalar;
import mien.pose.Channel;
import mien.pose.Mixer;
import mien.rig.Avatar;
import mien.rig.Drive;
import mien.rig.RigMap;
import mien.speech.Lips;
import mien.speech.Mouth;

/** Reads a source's shapes as ARKit channels, which every avatar can show. Visemes and emotions are spelt in them. */
@:internal
class RetargetFace {
	static final CHANNELS = 52;

	final drives:Array<Drive> = [];
	final weights:Array<Float> = [];

	/** Every channel, frame after frame. */
	final frames:Array<Float> = [];

	public function new() {}

	public function bind(avatar:Avatar, map:RigMap):Void {
		for (_ in avatar.shapeNames)
			weights.push(0.0);
		final mixer = new Mixer();
		for (link in map.face) {
			final channel = Names.CHANNEL.indexOf(link.ours);
			mixer.begin(0.0);
			if (channel < CHANNELS) {
				mixer.setChannel(cast channel, 1.0);
			} else {
				final mouth = new Mouth();
				mouth.shapes[channel - CHANNELS] = 1.0;
				Lips.write(mouth, 1.0, mixer);
			}
			keep(mixer, avatar.shapeNames.indexOf(link.theirs));
		}
		for (link in map.expressions) {
			if (!Emotions.NAMES.contains(link.ours))
				continue;
			final look = new Look();
			Emotions.describe(Emotions.NAMES.indexOf(link.ours), look);
			mixer.begin(0.0);
			look.write(1.0, mixer);
			keep(mixer, avatar.shapeNames.indexOf(link.theirs));
		}
	}

	public function set(shape:Int, weight:Float):Void {
		if (shape >= 0 && shape < weights.length)
			weights[shape] = weight > 0.0 ? Math.min(weight, 1.0) : 0.0;
	}

	public function addFrame():Void {
		final first = frames.length;
		for (_ in 0...CHANNELS)
			frames.push(0.0);
		for (drive in drives)
			frames[first + drive.source] += drive.weight * weights[drive.shape];
	}

	/** A channel that never leaves 0 is left undriven. */
	public function write(draft:ClipDraft):Void {
		final count = Std.int(frames.length / CHANNELS);
		for (channel in 0...CHANNELS) {
			var most = 0.0;
			for (frame in 0...count)
				most = Math.max(most, frames[frame * CHANNELS + channel]);
			for (frame in 0...(most > 0.0 ? count : 0))
				draft.addWeight(cast channel, Scalar.clamp(frames[frame * CHANNELS + channel], 0.0, 1.0));
		}
	}

	/** Takes the face in the mixer as what a shape means. */
	function keep(mixer:Mixer, shape:Int):Void {
		for (index in 0...CHANNELS) {
			final channel:Channel = cast index;
			if (mixer.pose.weight(channel) > 0.0)
				drives.push(new Drive(index, shape, mixer.pose.weight(channel), false, false));
		}
	}
}
