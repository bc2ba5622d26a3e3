package mien.gesture;

/** A gesture that has been asked for. */
@:struct
@:internal
class GesturePlan {
	public static final NONE = new GesturePlan(Move.Beat, Hand.Auto, HandShape.Relaxed, false, 0.0, 0.0, 0.0);

	public final move:Move;
	public final hand:Hand;

	/** What a Sign shows. */
	public final shape:HandShape;

	public final isExplicit:Bool;
	public final amount:Float;

	/** When its stroke should land. */
	public final stroke:Float;

	/** Seconds from the stroke to the retraction. */
	public final hold:Float;

	public function new(move:Move, hand:Hand, shape:HandShape, isExplicit:Bool, amount:Float, stroke:Float,
			hold:Float) {
		this.move = move;
		this.hand = hand;
		this.shape = shape;
		this.isExplicit = isExplicit;
		this.amount = amount;
		this.stroke = stroke;
		this.hold = hold;
	}

	public function rhythm():Rhythm {
		return Rhythm.OF_MOVES[move];
	}

	public function isLike(other:GesturePlan):Bool {
		return move == other.move && shape == other.shape;
	}

	public function usesHead():Bool {
		return move == Move.Nod || move == Move.Shake || move == Move.Tilt;
	}
}
