package mien.gesture;

import mien.math.Vec3;

/** A point or a reach that has been asked for. */
@:struct
@:internal
class PointPlan {
	public static final NONE = new PointPlan(Vec3.ZERO, Hand.Auto, false, 0.0, 0.0);

	/** In the world. */
	public final target:Vec3;

	public final hand:Hand;
	public final reaches:Bool;

	/** When the hand should get there, and when it should leave. */
	public final stroke:Float;

	public final release:Float;

	public function new(target:Vec3, hand:Hand, reaches:Bool, stroke:Float, release:Float) {
		this.target = target;
		this.hand = hand;
		this.reaches = reaches;
		this.stroke = stroke;
		this.release = release;
	}
}
