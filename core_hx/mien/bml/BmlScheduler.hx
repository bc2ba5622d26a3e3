package mien.bml;

import mien.markup.Problem;

/**
 * Times one block's behaviours. It takes the constraints in turn, the required ones first; then keeps behaviours off
 * each other's parts; then gives each as natural a length as is left. Everything comes as early as it can.
 *
 * Earlier blocks never move.
 */
@:internal
class BmlScheduler {
	/** What is wrong with the block's `constraint` elements. */
	public final warnings:Array<BmlWarning> = [];

	/** Why a required constraint could not be met, or "". */
	public var failure(default, null) = "";

	final network = new BmlNetwork();

	/** Whether anything refers to a point. The others are spaced out between those afterwards. */
	final isAnchor:Array<Bool> = [true];

	/** The parts that behaviours have been given so far, in this block and in earlier ones. */
	final claims:Array<BmlClaim> = [];

	final references = new BmlReferences();
	final blockId:String;
	final start:Float;

	public function new(blockId:String, start:Float) {
		this.blockId = blockId;
		this.start = start;
	}

	/** Takes note of a block that is playing or waiting. */
	public function respect(block:BmlBlock):Void {
		for (behaviour in block.behaviours) {
			final first = references.moments.length;
			for (sync in 0...behaviour.syncs.length) {
				final moment = new BmlMoment(0, BmlNetwork.milliseconds(behaviour.times[sync] - start));
				references.add(block.id, behaviour.id, behaviour.syncs[sync], moment);
			}
			if (behaviour.parts != 0 && !behaviour.hasFailed && behaviour.end() > start)
				claims.push(claimOf(behaviour, -1, first));
		}
	}

	public function schedule(all:Array<BmlBehaviour>, document:BmlDocument, outline:BmlOutline):Void {
		final firsts:Array<Int> = [];
		for (behaviour in all) {
			firsts.push(references.moments.length);
			lay(behaviour);
		}
		for (pass in 0...2) {
			final isRequired = pass == 0;
			for (behaviour in all) {
				if (behaviour.isRequired == isRequired)
					bind(behaviour, document.elements[behaviour.element]);
			}
			for (constraint in outline.constraints) {
				if (outline.required.contains(constraint) == isRequired)
					constrain(document, constraint, isRequired);
			}
		}

		// Gestures hang on speech, so speech is put in order first.
		for (pass in 0...2) {
			for (i in 0...all.length) {
				if (all[i].parts != 0 && !all[i].hasFailed && (all[i].parts <= BmlBehaviour.LEGS) == (pass == 0))
					makeRoom(all, claimOf(all[i], i, firsts[i]), document);
			}
		}
		for (pass in 0...2) {
			for (behaviour in all)
				relax(behaviour, document.elements[behaviour.element], pass == 0);
		}
		for (behaviour in all)
			settle(behaviour);
	}

	function lay(behaviour:BmlBehaviour):Void {
		behaviour.point = network.addPoint();
		isAnchor.push(true);
		for (span in behaviour.spans) {
			final point = network.addPoint();
			isAnchor.push(false);
			network.demand(point - 1, point, BmlNetwork.milliseconds(span.least));
			network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most));
		}
		for (sync in 0...behaviour.syncs.length)
			references.add(blockId, behaviour.id, behaviour.syncs[sync], new BmlMoment(behaviour.point + sync, 0.0));
		isAnchor[isAnchor.length - 1] = true;
		network.demand(isAnchor.length - 1, 0, -BmlNetwork.milliseconds(BmlSpan.LONGEST));
	}

	/** Takes a behaviour's own sync attributes: all of them, or none. */
	function bind(behaviour:BmlBehaviour, element:BmlElement):Void {
		network.keep();
		for (attribute in element.attributes) {
			final sync = behaviour.syncs.indexOf(attribute.key);
			if (sync < 0)
				continue;
			final moment = references.resolve(blockId, attribute.value);
			if (!equate(new BmlMoment(behaviour.point + sync, 0.0), moment)) {
				network.undo();
				behaviour.fail(BmlWarning.SCHEDULE, element, why(attribute.key, attribute.value, moment));
				return;
			}
		}
	}

	/** Takes one `synchronize`, `before` or `after`. */
	function constrain(document:BmlDocument, index:Int, isRequired:Bool):Void {
		final element = document.elements[index];
		final refs:Array<String> = [];
		if (element.name != "synchronize" || element.value("ref", "") != "")
			refs.push(element.value("ref", ""));
		for (child in document.children(index))
			refs.push(document.elements[child].name == "sync" ? document.elements[child].value("ref", "") : "");
		network.keep();
		var pivot = BmlMoment.UNKNOWN;
		for (i in 0...refs.length) {
			final moment = references.resolve(blockId, refs[i]);
			pivot = i == 0 ? moment : pivot;
			final holds = element.name == "before" ? order(moment, pivot)
				: element.name == "after" ? order(pivot, moment) : equate(pivot, moment);
			if (!holds) {
				network.undo();
				warnings.push(new BmlWarning(BmlWarning.SCHEDULE, element.located(why("ref", refs[i], moment))));
				failure = isRequired ? warnings[warnings.length - 1].text : failure;
				return;
			}
		}
	}

	static function why(key:String, reference:String, moment:BmlMoment):String {
		return key + "=" + Problem.quote(reference) + (moment.point < 0 ? " is neither a time nor a known sync point"
			: " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
	}

	function order(earlier:BmlMoment, later:BmlMoment):Bool {
		if (earlier.point < 0 || later.point < 0
			|| !network.demand(earlier.point, later.point, earlier.offset - later.offset))
			return false;
		isAnchor[earlier.point] = true;
		isAnchor[later.point] = true;
		return true;
	}

	function equate(one:BmlMoment, other:BmlMoment):Bool {
		if (!order(one, other))
			return false;
		return order(other, one);
	}

	/** `first` is the place of its start among the references. */
	function claimOf(behaviour:BmlBehaviour, index:Int, first:Int):BmlClaim {
		// Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
		final last = behaviour.syncs.length - 1;
		final yields = behaviour.parts <= BmlBehaviour.LEGS ? last : last >> 1;
		final moments = references.moments;
		return new BmlClaim(behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
			moments[first + behaviour.releasePoint()]);
	}

	/** Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails. */
	function makeRoom(all:Array<BmlBehaviour>, claim:BmlClaim, document:BmlDocument):Void {
		for (i in 0...claims.length) {
			final other = claims[i];
			if ((claim.parts & other.parts) == 0 || (other.index >= 0 && all[other.index].hasFailed))
				continue;
			final isAhead = timeOf(claim.yields) < timeOf(other.start);
			if (follow(isAhead ? claim : other, isAhead ? other : claim))
				continue;
			if (follow(isAhead ? other : claim, isAhead ? claim : other))
				continue;
			final wins = other.index >= 0 && all[claim.index].isRequired && !all[other.index].isRequired;
			final loser = wins ? other.index : claim.index;
			final winner = Problem.quote(wins ? claim.id : other.id);
			all[loser].fail(BmlWarning.SCHEDULE, document.elements[all[loser].element],
				"it needs the same part of the body as " + winner + ", at the same time");
			if (!wins)
				return;
		}
		claims.push(claim);
	}

	/** Starts one behaviour once another has let go; or failing that, once it may be taken over from. */
	function follow(leader:BmlClaim, follower:BmlClaim):Bool {
		if (order(leader.release, follower.start))
			return true;
		return order(leader.yields, follower.start);
	}

	function timeOf(moment:BmlMoment):Float {
		return network.times[moment.point] + moment.offset;
	}

	/** Brings each stretch between anchors toward its natural length, from below or from above. */
	function relax(behaviour:BmlBehaviour, element:BmlElement, isGrowing:Bool):Void {
		// A smile that is told to end with a short line must not delay the line, to be held for longer.
		var isHoldGiven = false;
		for (attribute in element.attributes)
			isHoldGiven = isHoldGiven || behaviour.syncs.indexOf(attribute.key) > behaviour.hold;
		var from = behaviour.point;
		var natural = 0.0;
		for (i in 0...behaviour.spans.length) {
			final to = behaviour.point + i + 1;
			if (!(isGrowing && isHoldGiven && i == behaviour.hold))
				natural += BmlNetwork.milliseconds(behaviour.spans[i].natural);
			if (isAnchor[to]) {
				network.prefer(isGrowing ? from : to, isGrowing ? to : from, isGrowing ? natural : -natural);
				from = to;
				natural = 0.0;
			}
		}
	}

	function settle(behaviour:BmlBehaviour):Void {
		var from = 0;
		behaviour.times.push(start + network.times[behaviour.point] / 1000.0);
		for (to in 1...behaviour.syncs.length) {
			if (isAnchor[behaviour.point + to]) {
				spread(behaviour, from, to, start + network.times[behaviour.point + to] / 1000.0);
				from = to;
			}
		}
	}

	/** Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be left. */
	static function spread(behaviour:BmlBehaviour, from:Int, to:Int, until:Float):Void {
		var spare = until - behaviour.times[from];
		for (i in from...to)
			spare -= behaviour.spans[i].natural;
		final isHolding = behaviour.hold >= from && behaviour.hold < to;
		final isHoldEnough = isHolding && spare > -0.7 * behaviour.spans[behaviour.hold].natural;
		final shares:Array<Float> = [];
		var total = 0.0;
		for (i in from...to) {
			final span = behaviour.spans[i];
			final growth = !isHolding ? span.natural : i == behaviour.hold ? 1.0 : 0.0;
			shares.push(spare < 0.0 && !isHoldEnough ? span.natural - span.least : growth);
			total += shares[i - from];
		}
		for (i in from...to - 1) {
			final length = behaviour.spans[i].natural + (total > 0.0 ? spare * shares[i - from] / total : 0.0);
			behaviour.times.push(Math.min(behaviour.times[i] + Math.max(length, 0.0), until));
		}
		behaviour.times.push(until);
	}
}
