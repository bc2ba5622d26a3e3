package mien.gesture;

/** A kind of gesture. It is the value of the gesture's events. */
enum abstract Move(Int) to Int {
	var Wave;
	var Shrug;
	var Beat;
	var Nod;
	var Shake;
	var Tilt;

	/** A hand raised to show its shape. */
	var Sign;
}
