package mien.behaviour;

import mien.control.Stage;
import mien.gesture.GestureController;
import mien.gesture.Hand;
import mien.gesture.Move;
import mien.math.RandomStream;

/** A listener's nods: at the partner's pauses while the host reports them, and otherwise every few seconds. */
@:internal
class Feedback {
	/** The fewest seconds between two answers. */
	static final SPACING = 1.5;

	/** It nods by itself only once no pause has been reported for this long. */
	static final PATIENCE = 10.0;

	/** From a nod to its echo: 2.8 Hz, within the 2.6 to 6.5 of listeners (Hale et al. 2020). */
	static final ECHO = 0.36;

	public var pausedAt = Stage.LONG_AGO;

	var answered = Stage.LONG_AGO;
	var next = 0.0;
	var echo = 0.0;

	public function new() {}

	/** Puts off its own next nod. */
	public function wait(time:Float, random:RandomStream):Void {
		next = time + random.between(2.5, 6.5);
	}

	/** Returns whether it has just answered a pause. */
	public function tick(isListening:Bool, size:Float, time:Float, gesture:GestureController,
			random:RandomStream):Bool {
		final lead = GestureController.leadOf(Move.Nod);
		final isPrompted = time < pausedAt + 0.05;
		if (size > 0.0 && time >= answered + SPACING
			&& (isPrompted || (isListening && time >= next && time > pausedAt + PATIENCE))) {
			final depth = size * random.between(0.5, 0.8);
			gesture.suggest(Move.Nod, Hand.Auto, depth, time + lead);
			echo = random.uniform() < 0.4 ? 0.7 * depth : 0.0;
			answered = time;
			wait(time, random);
		} else if (echo > 0.0 && time >= answered + ECHO) {
			if (time < answered + 2.0 * ECHO)
				gesture.suggest(Move.Nod, Hand.Auto, echo, time + lead);
			echo = 0.0;
		}
		return isPrompted && answered == time;
	}
}
