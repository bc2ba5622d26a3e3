package mien.act;

import mien.math.Vec3;

/** A place as a tag gives it. */
@:struct
@:internal
class Spot {
	public static final UNNAMED = -1;
	public static final VIEWER = -2;
	public static final NOWHERE = new Spot(-3, Vec3.ZERO, false);

	/** Which of the host's places it is, or one of the above. */
	public final index:Int;

	public final point:Vec3;

	/** Whether `point` is a direction from the character's head. */
	public final isDirection:Bool;

	public function new(index:Int, point:Vec3, isDirection:Bool) {
		this.index = index;
		this.point = point;
		this.isDirection = isDirection;
	}

	public function isKnown():Bool {
		return index >= VIEWER;
	}
}
