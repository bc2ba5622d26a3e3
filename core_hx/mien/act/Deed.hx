package mien.act;

import mien.gesture.Hand;
import mien.markup.MarkKind;

/** A Mark with its names looked up and its times worked out, so that doing it allocates nothing. */
@:internal
class Deed {
	public var kind = MarkKind.Signal;

	/** The expression, emotion, move or clip, as its controller numbers them; for a signal, its event's value. */
	public var handle = 0;

	/** A hand's shape, or a clip's track. */
	public var detail = 0;

	public var hand = Hand.Auto;
	public var spot = Spot.NOWHERE;
	public var amount = 1.0;

	/** Seconds into the line at which it shows, and how long before that it must begin. */
	public var time = 0.0;

	public var lead = 0.0;

	/** How long it holds from `time`, or 0 for its natural length. */
	public var seconds = 0.0;

	/** Whether a seek into the middle of it takes it up. */
	public var isState = false;

	public var isDone = false;

	public function new() {}
}
