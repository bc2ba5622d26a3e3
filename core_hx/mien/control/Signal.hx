package mien.control;

/** An event as its controller knows it, by that controller's own code. */
@:struct
@:packed
class Signal {
	public final code:Int;
	public final time:Float;
	public final value:Int;

	public function new(code:Int, time:Float, value:Int) {
		this.code = code;
		this.time = time;
		this.value = value;
	}
}
