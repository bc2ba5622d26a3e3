package mien.bml;

/** What a behaviour does. A shift has the kind of its passing form. */
@:internal
enum abstract BmlKind(Int) to Int {
	var Wait;
	var Speech;
	var Face;
	var Gaze;
	var Gesture;
	var Head;
	var Pointing;
	var HeadDirection;
	var Locomotion;

	/** A posture, or a gesture that is a clip. */
	var Clips;
}
