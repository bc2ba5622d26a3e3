package mien.bml;

/**
 * The earliest times that meet a set of rules, each that one point comes at least so long after another.
 *
 * Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact.
 */
@:internal
class BmlNetwork {
	public var times(default, null):Array<Float> = [0.0];

	/** Each point's newest rule, and each rule's next older one from the same point; or -1. */
	final newest:Array<Int> = [-1];

	final older:Array<Int> = [];
	final earlier:Array<Int> = [];
	final later:Array<Int> = [];
	final gaps:Array<Float> = [];
	var keptTimes:Array<Float> = [];
	var keptRules = 0;

	public function new() {}

	public static function milliseconds(seconds:Float):Float {
		return Math.ffloor(seconds * 1000.0 + 0.5);
	}

	public function addPoint():Int {
		times.push(0.0);
		newest.push(-1);
		demand(0, times.length - 1, 0.0);
		return times.length - 1;
	}

	/** Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false. */
	public function demand(from:Int, to:Int, gap:Float):Bool {
		return shortfall(from, to, gap) == 0.0;
	}

	/** As `demand`, for as much of the gap as the other rules allow. */
	public function prefer(from:Int, to:Int, gap:Float):Void {
		final missing = shortfall(from, to, gap);
		if (missing > 0.0)
			demand(from, to, gap - missing);
	}

	/** Notes the state that `undo` goes back to. */
	public function keep():Void {
		keptTimes = times.copy();
		keptRules = gaps.length;
	}

	public function undo():Void {
		times = keptTimes.copy();
		while (gaps.length > keptRules) {
			newest[earlier[gaps.length - 1]] = older[gaps.length - 1];
			older.pop();
			earlier.pop();
			later.pop();
			gaps.pop();
		}
	}

	/** Delaying `to` delays what follows it. If that comes round to `from`, the gap is too long by that much. */
	function shortfall(from:Int, to:Int, gap:Float):Float {
		if (times[to] < times[from] + gap) {
			final before = times.copy();
			delay(to, times[from] + gap);
			final missing = times[from] - before[from];
			if (missing > 0.0) {
				times = before.copy();
				return missing;
			}
		}
		older.push(newest[from]);
		newest[from] = gaps.length;
		earlier.push(from);
		later.push(to);
		gaps.push(gap);
		return 0.0;
	}

	function delay(first:Int, until:Float):Void {
		times[first] = until;
		final moved = [first];
		var next = 0;
		while (next < moved.length) {
			final point = moved[next];
			next++;
			var rule = newest[point];
			while (rule >= 0) {
				if (times[later[rule]] < times[point] + gaps[rule]) {
					times[later[rule]] = times[point] + gaps[rule];
					moved.push(later[rule]);
				}
				rule = older[rule];
			}
		}
	}
}
