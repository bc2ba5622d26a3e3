package mien.control;

/** Events that wait for the host. It never grows: when it is full, the oldest is lost. */
class EventQueue {
	public static final CAPACITY = 32;

	/** The `nextTime` of an empty queue. */
	public static final NEVER = 1e300;

	/** When the oldest waiting event happened. */
	public var nextTime(get, never):Float;

	final ring:Array<Signal> = [];
	var first = 0;
	var count = 0;

	public function new() {}

	/** Makes room, once, for a controller that has events. */
	public function open():Void {
		while (ring.length < CAPACITY)
			ring.push(new Signal(0, 0.0, 0));
	}

	public function add(code:Int, time:Float, value:Int):Void {
		open();
		ring[(first + count) % CAPACITY] = new Signal(code, time, value);
		if (count < CAPACITY)
			count++;
		else
			first = (first + 1) % CAPACITY;
	}

	/** Removes the oldest event, of which there must be one. */
	public function take():Signal {
		final oldest = ring[first];
		first = (first + 1) % CAPACITY;
		count--;
		return oldest;
	}

	function get_nextTime():Float {
		return count > 0 ? ring[first].time : NEVER;
	}
}
