package mien.face;

import mien.control.Stage;
import mien.math.Noise;
import mien.math.Scalar;
import mien.pose.Channel;
import mien.pose.Mixer;

/** One expression on the face: its channels, and its rise, sustain and decay. */
@:internal
@:prefetched
class Look {
	public var name(default, null) = "";

	/** When it has faded away. */
	public var end(default, null) = Stage.LONG_AGO;

	/** Its place in `Feelings.NAMES` if it has that built-in face, or -1. */
	public var feeling(default, null) = -1;

	final channels:Array<Channel> = [];
	final weights:Array<Float> = [];
	var key = 0;
	var initial = 0.0;
	var strength = 0.0;
	var start = Stage.LONG_AGO;
	var peak = Stage.LONG_AGO;
	var release = Stage.LONG_AGO;

	public function new() {}

	/** Becomes that expression, with no channels yet. */
	public function clear(expression:String, builtIn:Int = -1):Void {
		name = expression;
		feeling = builtIn;
		key = Noise.hashText(0, expression);
		channels.resize(0);
		weights.resize(0);
	}

	/** Goes on from its present level. */
	public function begin(time:Float, level:Float, rise:Float, sustain:Float, decay:Float):Void {
		initial = levelAt(time);
		strength = level;
		start = time;
		peak = time + rise;
		release = peak + sustain;
		end = release + decay;
	}

	/** Decays from its present level, unless it would be gone sooner anyway. */
	public function fade(time:Float, seconds:Float):Void {
		if (end <= time + seconds)
			return;
		strength = levelAt(time);
		peak = time;
		release = time;
		end = time + seconds;
	}

	public function set(channel:Channel, weight:Float):Void {
		final index = channels.indexOf(channel);
		if (index < 0) {
			channels.push(channel);
			weights.push(weight);
		} else {
			weights[index] = weight;
		}
	}

	public function setPair(left:Channel, right:Channel, weight:Float):Void {
		set(left, weight);
		set(right, weight);
	}

	/** Sets the channels that the user has defined for its name. */
	public function take(ingredients:Array<Ingredient>):Void {
		for (ingredient in ingredients) {
			if (ingredient.expression == name)
				set(ingredient.channel, ingredient.weight);
		}
	}

	public function write(level:Float, mixer:Mixer):Void {
		if (feeling >= 0)
			Feelings.write(feeling, level, mixer);
		for (i in 0...channels.length)
			mixer.setChannel(channels[i], 1.0, level * weights[i]);
		mixer.showExpression(key, level);
	}

	public function levelAt(time:Float):Float {
		if (time < peak)
			return Scalar.lerp(initial, strength, Scalar.smoothstep(time, start, peak));
		return strength * (1.0 - Scalar.smoothstep(time, release, end));
	}
}
