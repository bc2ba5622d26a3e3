package mien.clips;

/**
 * Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those on
 * others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for Body.
 */
enum abstract ClipTrack(Int) {
	var Body;
	var Arms;
	var LeftArm;
	var RightArm;
	var Head;
	var Ambient;
}
