package mien.bml;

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
	final turns = new BmlTurns();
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
				turns.respect(claimOf(behaviour, -1, first));
		}
	}

	public function schedule(all:Array<BmlBehaviour>, document:BmlDocument, outline:BmlOutline):Void {
		final firsts:Array<Int> = [];
		for (behaviour in all) {
			firsts.push(references.moments.length);
			lay(behaviour);
		}
		final ties:Array<BmlTie> = [];
		for (pass in 0...2) {
			final isRequired = pass == 0;
			for (i in 0...all.length) {
				if (all[i].isRequired == isRequired)
					ties.push(attributesOf(all[i], i, document));
			}
			for (constraint in outline.constraints) {
				if (outline.required.contains(constraint) == isRequired)
					ties.push(constraintAt(document, constraint, isRequired));
			}
		}
		take(ties, 0, ties.length, all, document);

		// Gestures hang on speech, so speech is put in order first.
		for (pass in 0...2) {
			for (i in 0...all.length) {
				if (all[i].parts != 0 && !all[i].hasFailed && (all[i].parts <= BmlBehaviour.LEGS) == (pass == 0))
					turns.makeRoom(claimOf(all[i], i, firsts[i]), all, document, network);
			}
		}
		for (pass in 0...2) {
			final wishes:Array<BmlRule> = [];
			for (behaviour in all)
				relax(behaviour, document.elements[behaviour.element], pass == 0, wishes);
			network.prefer(wishes, 0, wishes.length);
		}
		for (behaviour in all)
			settle(behaviour);
	}

	function lay(behaviour:BmlBehaviour):Void {
		behaviour.point = network.addPoint(true);
		for (i in 0...behaviour.spans.length) {
			final span = behaviour.spans[i];
			final point = network.addPoint(i == behaviour.spans.length - 1);
			network.demand(point - 1, point, BmlNetwork.milliseconds(span.least));
			network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most));
		}
		for (sync in 0...behaviour.syncs.length)
			references.add(blockId, behaviour.id, behaviour.syncs[sync], new BmlMoment(behaviour.point + sync, 0.0));
		network.demand(behaviour.point + behaviour.spans.length, 0, -BmlNetwork.milliseconds(BmlSpan.LONGEST));
	}

	function attributesOf(behaviour:BmlBehaviour, index:Int, document:BmlDocument):BmlTie {
		final tie = new BmlTie(index, behaviour.element, behaviour.isRequired);
		for (attribute in document.elements[behaviour.element].attributes) {
			final sync = behaviour.syncs.indexOf(attribute.key);
			if (sync < 0)
				continue;
			final own = new BmlMoment(behaviour.point + sync, 0.0);
			final moment = references.resolve(blockId, attribute.value);
			tie.add(attribute.key, attribute.value, own, moment);
			tie.add(attribute.key, attribute.value, moment, own);
		}
		return tie;
	}

	function constraintAt(document:BmlDocument, index:Int, isRequired:Bool):BmlTie {
		final element = document.elements[index];
		final refs:Array<String> = [];
		if (element.name != "synchronize" || element.value("ref", "") != "")
			refs.push(element.value("ref", ""));
		for (child in document.children(index))
			refs.push(document.elements[child].name == "sync" ? document.elements[child].value("ref", "") : "");
		final tie = new BmlTie(-1, index, isRequired);
		var pivot = BmlMoment.UNKNOWN;
		for (i in 0...refs.length) {
			final moment = references.resolve(blockId, refs[i]);
			pivot = i == 0 ? moment : pivot;
			if (element.name != "before")
				tie.add("ref", refs[i], pivot, moment);
			if (element.name != "after")
				tie.add("ref", refs[i], moment, pivot);
		}
		return tie;
	}

	/** Takes the ties from `first` up to `end` in turn; or all at once, if none of them fails. */
	function take(ties:Array<BmlTie>, first:Int, end:Int, all:Array<BmlBehaviour>, document:BmlDocument):Void {
		final rules:Array<BmlRule> = [];
		for (i in first...end) {
			for (rule in ties[i].rules)
				rules.push(rule);
		}
		if (network.orderAll(rules))
			return;
		if (end - first > 1) {
			take(ties, first, (first + end) >> 1, all, document);
			take(ties, (first + end) >> 1, end, all, document);
			return;
		}
		final tie = ties[first];
		final cause = tie.blame(network);
		if (tie.behaviour >= 0) {
			all[tie.behaviour].fail(BmlWarning.SCHEDULE, document.elements[tie.element], cause);
		} else {
			warnings.push(new BmlWarning(BmlWarning.SCHEDULE, document.elements[tie.element].located(cause)));
			failure = tie.isRequired ? warnings[warnings.length - 1].text : failure;
		}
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

	/** Wishes each stretch between anchors toward its natural length, from below or from above. */
	function relax(behaviour:BmlBehaviour, element:BmlElement, isGrowing:Bool, wishes:Array<BmlRule>):Void {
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
			if (network.isAnchor[to]) {
				wishes.push(isGrowing ? new BmlRule(from, to, natural) : new BmlRule(to, from, -natural));
				from = to;
				natural = 0.0;
			}
		}
	}

	function settle(behaviour:BmlBehaviour):Void {
		var from = 0;
		behaviour.times.push(start + network.times[behaviour.point] / 1000.0);
		for (to in 1...behaviour.syncs.length) {
			if (network.isAnchor[behaviour.point + to]) {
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
