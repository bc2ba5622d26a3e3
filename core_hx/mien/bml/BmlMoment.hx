package mien.bml;

/** A time that a constraint speaks of: a point of the network, and milliseconds after it. */
@:struct
@:internal
class BmlMoment {
	public static final UNKNOWN = new BmlMoment(-1, 0.0);

	public final point:Int;
	public final offset:Float;

	public function new(point:Int, offset:Float) {
		this.point = point;
		this.offset = offset;
	}
}
