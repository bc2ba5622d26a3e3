package mien.bml;

/** That one point of a BmlNetwork comes at least so many milliseconds after another. */
@:struct
@:internal
class BmlRule {
	public final from:Int;
	public final to:Int;
	public final gap:Float;

	public function new(from:Int, to:Int, gap:Float) {
		this.from = from;
		this.to = to;
		this.gap = gap;
	}
}
