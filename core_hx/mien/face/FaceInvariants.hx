package mien.face;

/** What a snapshot must hold to, in the face and the eyes. Each returns the key at fault, or "". */
@:ranges(Look.feeling(-1, Feelings.COUNT - 1), MoodFace.mask(0, Part.ALL), GazeController.figureRange(0, 55))
@:unbounded(FaceController.looks, FaceController.ingredients, FaceController.avatarsOwn, Look.key)
@:access(mien.face)
@:internal
class FaceInvariants {
	@:invariants static function look(it:Look):String {
		return it.weights.length != it.channels.length ? "weights" : "";
	}

	@:invariants static function mood(it:MoodFace):String {
		return it.replaced.length != it.replacements.length ? "replaced" : "";
	}
}
