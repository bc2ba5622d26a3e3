package mien.bml;

/**
 * The earliest times that meet a set of rules, each that one point comes at least so long after another.
 *
 * Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact. Taken one by
 * one, each rule may move all that comes after it; many are solved together for little more than the cost of one.
 */
@:internal
class BmlNetwork {
	static final UNMOVED = -1;
	static final OVERTAKEN = -2;

	public final times:Array<Float> = [0.0];

	/** Whether anything refers to a point. The others are spaced out between those afterwards. */
	public final isAnchor:Array<Bool> = [true];

	/** The point of each move since `keep`, and the time and the parent that it had. */
	public final moved:Array<Int> = [];

	final movedFrom:Array<Float> = [];
	final formerParents:Array<Int> = [];

	final rules:Array<BmlRule> = [];

	/** Each point's newest rule, and each rule's next older one from the same point; or -1. */
	final newest:Array<Int> = [-1];

	final older:Array<Int> = [];

	/** The point that gave each its time. */
	final parents:Array<Int> = [0];

	/** While solving, the rule that last moved each point. */
	final movers:Array<Int> = [UNMOVED];

	var solvedRules = 0;
	var keptRules = 0;

	public function new() {}

	public static function milliseconds(seconds:Float):Float {
		return Math.ffloor(seconds * 1000.0 + 0.5);
	}

	public function addPoint(isAnchored:Bool):Int {
		times.push(0.0);
		isAnchor.push(isAnchored);
		newest.push(-1);
		parents.push(0);
		movers.push(UNMOVED);
		return times.length - 1;
	}

	public function timeOf(moment:BmlMoment):Float {
		return times[moment.point] + moment.offset;
	}

	/** Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false. */
	public function demand(from:Int, to:Int, gap:Float):Bool {
		suppose(new BmlRule(from, to, gap));
		return solve() == 0.0;
	}

	/** Puts one moment no later than another, and anchors both; or changes nothing and gives false. */
	public function order(earlier:BmlMoment, later:BmlMoment):Bool {
		return orderAll([between(earlier, later)]);
	}

	public static function between(earlier:BmlMoment, later:BmlMoment):BmlRule {
		return new BmlRule(earlier.point, later.point, earlier.offset - later.offset);
	}

	/** Takes every rule and anchors its points; or changes nothing and gives false. */
	public function orderAll(wanted:Array<BmlRule>):Bool {
		if (!demandAll(wanted))
			return false;
		anchor(wanted);
		return true;
	}

	/** Takes every rule; or changes nothing and gives false. A point may be unknown. */
	public function demandAll(wanted:Array<BmlRule>):Bool {
		for (rule in wanted) {
			if (rule.from < 0 || rule.to < 0)
				return false;
		}
		for (rule in wanted)
			suppose(rule);
		return solve() == 0.0;
	}

	public function anchor(taken:Array<BmlRule>):Void {
		for (rule in taken) {
			isAnchor[rule.from] = true;
			isAnchor[rule.to] = true;
		}
	}

	/** Takes the wishes from `first` up to `end` in turn, each for as much of its gap as the other rules allow. */
	public function prefer(wishes:Array<BmlRule>, first:Int, end:Int):Void {
		keep();
		for (i in first...end)
			suppose(wishes[i]);
		var excess = solve();
		if (excess > 0.0 && end - first > 1) {
			prefer(wishes, first, (first + end) >> 1);
			prefer(wishes, (first + end) >> 1, end);
			return;
		}
		var missing = 0.0;
		while (excess > 0.0) {
			missing += excess;
			suppose(new BmlRule(wishes[first].from, wishes[first].to, wishes[first].gap - missing));
			excess = solve();
		}
	}

	/** Notes the state that `undo` goes back to. */
	public function keep():Void {
		moved.resize(0);
		movedFrom.resize(0);
		formerParents.resize(0);
		keptRules = rules.length;
	}

	public function undo():Void {
		rewind(0, keptRules);
	}

	/** Adds a rule that `solve` has yet to meet. One from point 0 that holds already says nothing new. */
	function suppose(rule:BmlRule):Void {
		if (rule.from == 0 && times[rule.to] >= rule.gap)
			return;
		older.push(newest[rule.from]);
		newest[rule.from] = rules.length;
		rules.push(rule);
	}

	/**
	 * Meets the new rules and gives 0. If a delay comes round to where it began, or to point 0, it withdraws them and
	 * gives by how much that cycle is too long. This is Bellman and Ford's method, with Tarjan's subtree disassembly.
	 */
	function solve():Float {
		final firstMove = moved.length;
		final due = [for (index in solvedRules...rules.length) index];
		var excess = 0.0;
		var next = 0;
		while (excess == 0.0 && next < due.length) {
			final rule = rules[due[next]];
			final delay = times[rule.from] + rule.gap - times[rule.to];
			if (delay > 0.0 && movers[rule.from] != OVERTAKEN) {
				if (rule.to == 0 || isNearAncestor(rule.to, rule.from) || overtake(rule.to, rule.from))
					excess = delay;
				else
					move(due[next], delay, due);
			}
			next++;
		}
		for (i in firstMove...moved.length)
			movers[moved[i]] = UNMOVED;
		if (excess > 0.0)
			rewind(firstMove, solvedRules);
		solvedRules = rules.length;
		return excess;
	}

	function move(mover:Int, delay:Float, due:Array<Int>):Void {
		final point = rules[mover].to;
		moved.push(point);
		movedFrom.push(times[point]);
		formerParents.push(parents[point]);
		times[point] += delay;
		parents[point] = rules[mover].from;
		movers[point] = mover;
		var index = newest[point];
		while (index >= 0) {
			due.push(index);
			index = older[index];
		}
	}

	/** Finds a cycle before a point with many rules has moved them all. It looks back one step for each of them. */
	function isNearAncestor(point:Int, source:Int):Bool {
		var ancestor = source;
		var index = newest[point];
		while (index >= 0 && ancestor != point && ancestor != 0) {
			ancestor = parents[ancestor];
			index = older[index];
		}
		return ancestor == point;
	}

	/** What a point has moved will move again with it, and waits till then. True if `source` is among that. */
	function overtake(first:Int, source:Int):Bool {
		final points = [first];
		var next = 0;
		while (next < points.length && points[next] != source) {
			var index = newest[points[next]];
			while (index >= 0) {
				if (movers[rules[index].to] == index) {
					movers[rules[index].to] = OVERTAKEN;
					points.push(rules[index].to);
				}
				index = older[index];
			}
			next++;
		}
		return next < points.length;
	}

	function rewind(moveCount:Int, ruleCount:Int):Void {
		while (moved.length > moveCount) {
			times[moved[moved.length - 1]] = movedFrom[moved.length - 1];
			parents[moved[moved.length - 1]] = formerParents[moved.length - 1];
			moved.pop();
			movedFrom.pop();
			formerParents.pop();
		}
		while (rules.length > ruleCount) {
			newest[rules[rules.length - 1].from] = older[rules.length - 1];
			older.pop();
			rules.pop();
		}
		solvedRules = ruleCount;
	}
}
