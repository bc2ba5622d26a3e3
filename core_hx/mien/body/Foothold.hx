package mien.body;

import mien.math.Vec3;

/** How a foot would rest at a place. */
@:struct
@:internal
class Foothold {
	/** The point of the sole under the ball. */
	public final ball:Vec3;

	/** How much the sole rises for each metre along X and along Z. */
	public final slope:Vec3;

	/** 0 on flat ground. Otherwise, the metres that a foot would go out of its way for better. */
	public final flaw:Float;

	public function new(ball:Vec3, slope:Vec3, flaw:Float) {
		this.ball = ball;
		this.slope = slope;
		this.flaw = flaw;
	}
}
