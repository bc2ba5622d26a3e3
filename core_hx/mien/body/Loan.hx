package mien.body;

import mien.math.Placement;
import mien.math.Scalar;

/** How far walking has lent its limbs to the stride controller, over one tick. */
@:struct
@:internal
class Loan {
	public static final NONE = new Loan(0.0, 0.0, false, Placement.ORIGIN);

	/** From 0 to 1, at the two ends of the tick. */
	public final before:Float;

	public final after:Float;

	/** Whether the borrowed feet have still to come to a stand. */
	public final isStepping:Bool;

	/** How the floor has moved since the tick. */
	public final moved:Placement;

	public function new(before:Float, after:Float, isStepping:Bool, moved:Placement) {
		this.before = before;
		this.after = after;
		this.isStepping = isStepping;
		this.moved = moved;
	}

	public function carried(move:Placement):Loan {
		return after == 0.0 ? this : new Loan(before, after, isStepping, move.child(moved.position, moved.rotation));
	}

	public function at(blend:Float):Float {
		return before + after == 0.0 ? 0.0 : Scalar.smoothstep(Scalar.lerp(before, after, blend), 0.0, 1.0);
	}
}
