package mien.gesture;

import mien.control.Stage;
import mien.math.FloatBuffer;
import mien.math.Scalar;

/**
 * Numbers that come to rest on their goals at a set time. Each tick follows the cubic from their present values and
 * speeds, so goals and time may change at any moment with no jump in either.
 */
@:internal
class Glide {
	/** When the goals are reached. */
	public var arrival = Stage.LONG_AGO;

	/** For each number: its value, its value a tick earlier, its speed and its goal. */
	final state:FloatBuffer;

	public function new(count:Int) {
		state = new FloatBuffer(4 * count);
	}

	public function value(index:Int):Float {
		return state[4 * index];
	}

	/** A value part of the way through the last tick. */
	public function at(index:Int, blend:Float):Float {
		return Scalar.lerp(state[4 * index + 1], state[4 * index], blend);
	}

	public function setGoal(index:Int, goal:Float):Void {
		state[4 * index + 3] = goal;
	}

	/** Moves a value outright, keeping its speed and its goal. */
	public function shift(index:Int, change:Float):Void {
		state[4 * index] += change;
	}

	/** Puts the numbers from `first` on at their goals at once. */
	public function skip(first:Int):Void {
		for (index in first...state.length >> 2) {
			state[4 * index] = state[4 * index + 3];
			state[4 * index + 2] = 0.0;
		}
	}

	public function tick(stage:Stage):Void {
		final left = Math.max(arrival - stage.tickStart, Stage.TICK);
		final s = Stage.TICK / left;
		final rest = 1.0 - s;
		for (index in 0...state.length >> 2) {
			final at = 4 * index;
			final gap = state[at] - state[at + 3];
			final speed = state[at + 2];
			state[at + 1] = state[at];
			state[at] = state[at + 3] + rest * rest * (gap * (1.0 + 2.0 * s) + speed * Stage.TICK);
			state[at + 2] = rest * (speed * (1.0 - 3.0 * s) - 6.0 * s * gap / left);
		}
	}
}
