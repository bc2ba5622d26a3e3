package mien.markup;

/** The tag that a Mark came from. */
enum abstract MarkKind(Int) to Int {
	/** `<mark>`, which only tells the host. */
	var Signal;

	var Expression;
	var Emotion;
	var Gaze;
	var Gesture;
	var Point;
	var Reach;
	var Shape;
	var Clip;
	var Brows;
	var Walk;
	var Turn;
	var Context;
}
