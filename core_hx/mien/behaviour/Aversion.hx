package mien.behaviour;

import mien.control.Stage;
import mien.math.RandomStream;
import mien.math.Scalar;
import mien.math.Vec3;

/**
 * When the eyes leave a partner, where they go, and when they come back.
 *
 * The lengths and the directions are those of Andrist, Mutlu and Gleicher 2013. The angles are tuned by eye.
 */
@:internal
class Aversion {
	/** The mean seconds of a look away, in each Role. An idle one is tuned by eye. */
	static final SECONDS = [1.7, 1.14, 3.54, 1.96];

	/** The share of turns that open with one, and how far into the turn that lasts. */
	static final OPENING_CHANCE = 0.73;

	static final OPENING_SECONDS = 1.27;

	/** The eyes stay at least this long wherever they go. */
	static final SHORTEST_SPELL = 0.6;

	/** The least mean length of a look at the partner, in seconds. */
	static final LEAST_CONTACT = 1.1;

	public var isAway(default, null) = false;

	/** Counts the looks away. */
	public var count(default, null) = 0;

	/** What is left of this spell, in units of its mean, so that a new share counts at once. */
	var left = 1.0;

	var changed = Stage.LONG_AGO;
	var nextShift = 0.0;

	/** Where it looks, as tangents to the left of the partner and above. */
	var across = 0.0;

	var up = 0.0;

	public function new() {}

	/** Takes up a new role. `share` is how much of its time it may look away. */
	public function enter(role:Role, share:Float, time:Float, random:RandomStream):Void {
		final opens = role == Role.Speaking && random.uniform() < OPENING_CHANCE * Scalar.ramp(share, 0.0, 0.5);
		if (!opens && (role != Role.Thinking || share == 0.0)) {
			comeBack(time, random);
			return;
		}
		if (!isAway)
			leave(role == Role.Thinking, time, random);
		left = random.between(0.7, 1.3) * (opens ? OPENING_SECONDS / SECONDS[role] : 1.0);
	}

	/** Alternates, so as to be away for `share` of the time. */
	public function wander(role:Role, share:Float, time:Float, random:RandomStream):Void {
		// Looks at the partner that were very short would seem furtive, so the looks away lengthen instead.
		final odds = share / (1.0 - share);
		left -= Stage.TICK / Math.max(SECONDS[role], LEAST_CONTACT * odds) * (isAway ? 1.0 : odds);
		if (left <= 0.0 && !isAway && time >= changed + SHORTEST_SPELL) {
			leave(role == Role.Thinking, time, random);
		} else if (isAway && (left <= 0.0 || share == 0.0)) {
			comeBack(time, random);
		} else if (isAway && time >= nextShift && left > 0.3) {
			// Eyes that are away do not stare: they move on a little, about the same place.
			final step = random.between(0.05, 0.08);
			across = Scalar.signed(Math.abs(across) + (Math.abs(across) > 0.27 ? -step : step), across);
			nextShift = time + random.between(0.9, 1.6);
		}
	}

	/** Looks at the partner as soon as it may, and stays a little. */
	public function attend(time:Float, random:RandomStream):Void {
		if (!isAway)
			left = Math.max(left, 0.3);
		else if (time >= changed + SHORTEST_SPELL)
			comeBack(time, random);
	}

	/** Looks away as if searching for a word, and stays a little. */
	public function search(time:Float, random:RandomStream):Void {
		if (isAway) {
			left = Math.max(left, 0.15);
		} else if (time >= changed + SHORTEST_SPELL) {
			leave(true, time, random);
			left = 0.35;
		}
	}

	/** Where to look, given that the eyes are at `eye`. */
	public function point(eye:Vec3, partner:Vec3):Vec3 {
		if (!isAway)
			return partner;
		final sight = partner.minus(eye);
		return partner.plus(new Vec3(sight.z * across, sight.length() * up, -sight.x * across));
	}

	function comeBack(time:Float, random:RandomStream):Void {
		changed = isAway ? time : changed;
		isAway = false;
		left = random.between(0.6, 1.4);
	}

	function leave(isThought:Bool, time:Float, random:RandomStream):Void {
		final way = random.uniform();
		final size = random.between(0.22, 0.36);
		final side = random.uniform() < 0.5 ? -size : size;
		final isUp = way < 0.29;
		final isDown = !isUp && way < (isThought ? 0.69 : 0.43);
		across = isUp || isDown ? 0.6 * side : side;
		up = size * (isUp ? 0.55 : isDown ? -0.8 : -0.15);
		isAway = true;
		count++;
		changed = time;
		nextShift = time + random.between(0.9, 1.6);
		left = random.between(0.7, 1.3);
	}
}
