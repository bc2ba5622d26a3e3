package mien.face;

import mien.math.FloatBuffer;
import mien.math.Scalar;
import mien.pose.Mixer;
import mien.pose.Part;

/** The blend of the twelve expressions that the emotion controller keeps on the face. */
@:internal
class MoodFace {
	public var isShowing(default, null) = false;

	/** The parts that it may move. */
	public var mask(default, null) = Part.ALL;

	/** The level of each, at the two ends of the tick. */
	final levels = new FloatBuffer(Feelings.COUNT);

	final levelsBefore = new FloatBuffer(Feelings.COUNT);

	/** The faces that the user or the avatar has for some of them, and which each one stands for. */
	final replacements:Array<Look> = [];

	final replaced:Array<Int> = [];

	public function new() {}

	/** Takes the next tick's levels. */
	public function step(shares:FloatBuffer, amount:Float, parts:Int):Void {
		// Two faces at half strength would each be too faint to read, so a blend keeps its length and not its sum.
		var sum = 0.0;
		var squares = 0.0;
		for (i in 0...Feelings.COUNT) {
			sum += shares[i];
			squares += shares[i] * shares[i];
		}
		final gain = squares > 0.0 ? amount * sum / Math.sqrt(squares) : 0.0;
		mask = parts;
		isShowing = false;
		for (i in 0...Feelings.COUNT) {
			levelsBefore[i] = levels[i];
			levels[i] = Math.min(gain * shares[i], 1.0);
			isShowing = isShowing || levels[i] + levelsBefore[i] > 0.0;
		}
	}

	public function forgetReplacements():Void {
		replacements.resize(0);
		replaced.resize(0);
	}

	public function replace(name:String, ingredients:Array<Ingredient>):Void {
		replaced.push(Feelings.NAMES.indexOf(name));
		replacements.push(new Look());
		final look = replacements[replacements.length - 1];
		look.clear(name);
		look.take(ingredients);
	}

	public function write(blend:Float, mixer:Mixer):Void {
		for (i in 0...Feelings.COUNT) {
			final level = Scalar.lerp(levelsBefore[i], levels[i], blend);
			if (level > 0.0 && replaced.contains(i))
				replacements[replaced.indexOf(i)].write(level, mixer);
			else if (level > 0.0)
				Feelings.write(i, level, mixer);
		}
	}
}
