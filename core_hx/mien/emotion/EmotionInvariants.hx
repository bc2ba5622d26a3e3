package mien.emotion;

/** What a snapshot must hold to, in emotion. It returns the key at fault, or "". */
@:ranges(EmotionController.named(-1, Feelings.COUNT - 1), Posture.eyeRange(0, 1), Posture.fullLook(0.01, 2))
@:access(mien.emotion)
@:internal
class EmotionInvariants {
	@:invariants static function posture(it:Posture):String {
		return it.angles.length != Posture.COUNT ? "angles" : "";
	}
}
