package mien.gesture;

/** What the fingers do. */
enum abstract HandShape(Int) to Int {
	var Relaxed;

	/** Fingers straight and spread. */
	var Open;

	/** Fingers straight and together. */
	var Flat;

	var Fist;
	var Point;
	var ThumbsUp;

	/** Two fingers in a V. */
	var Victory;

	/** The tips of the thumb and the index finger together. */
	var Pinch;

	/** Curved, as round a ball. */
	var Cupped;
}
