package mien.math;

/** Where something is and how it is turned. */
@:struct
class Placement {
	public static final ORIGIN = new Placement(Vec3.ZERO, Quat.IDENTITY);

	public final position:Vec3;
	public final rotation:Quat;

	public function new(position:Vec3, rotation:Quat) {
		this.position = position;
		this.rotation = rotation;
	}

	/** A point given in this frame, as seen from outside it. */
	@:flat("csharp")
	public function toWorld(point:Vec3):Vec3 {
		return position.plus(rotation.rotate(point));
	}

	/** An outside point, as seen in this frame. */
	@:flat("csharp")
	public function toLocal(point:Vec3):Vec3 {
		return rotation.inverse().rotate(point.minus(position));
	}

	/** A frame given in this one, as seen from outside it. */
	@:flat("csharp")
	public function child(offset:Vec3, turn:Quat):Placement {
		return new Placement(toWorld(offset), rotation.times(turn));
	}
}
