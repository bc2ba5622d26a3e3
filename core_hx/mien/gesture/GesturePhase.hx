package mien.gesture;

/** How far a gesture has got. */
@:internal
enum abstract GesturePhase(Int) {
	var Rest;
	var Preparation;
	var Stroke;
	var Hold;
	var Retraction;
}
