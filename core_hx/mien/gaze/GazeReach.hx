package mien.gaze;

/** How much of the body turns for a look. */
@:internal
enum abstract GazeReach(Int) {
	/** As the settings have it. */
	var Usual;

	var Eyes;

	/** The head faces the target squarely, on a still torso. */
	var Head;

	/** The same, and the torso helps with a wide turn. */
	var Torso;
}
