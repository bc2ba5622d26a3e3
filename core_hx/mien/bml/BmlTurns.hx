package mien.bml;

import mien.markup.Problem;

/** Makes behaviours that need the same part of the body take turns. */
@:internal
class BmlTurns {
	/** The parts that behaviours have been given so far, in earlier blocks and then in this one. */
	final claims:Array<BmlClaim> = [];

	/** For each claim, how many of the first are kept wholly apart from it by the rules, if they share a part. */
	final apart:Array<Int> = [];

	/** Whether each point of the network is the start of a claim. */
	final isStart:Array<Bool> = [];

	public function new() {}

	/** Takes note of a claim of an earlier block, which never moves. */
	public function respect(claim:BmlClaim):Void {
		claims.push(claim);
		apart.push(0);
	}

	/** Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails. */
	public function makeRoom(claim:BmlClaim, all:Array<BmlBehaviour>, document:BmlDocument, network:BmlNetwork):Void {
		while (isStart.length < network.times.length)
			isStart.push(false);
		apart.push(claims.length);
		place(claim, 0, claims.length, all, document, network);
		if (all[claim.index].hasFailed) {
			apart.pop();
		} else {
			claims.push(claim);
			isStart[claim.start.point] = true;
		}
	}

	/** Settles with the claims from `first` up to `end` in turn; or all at once, where that comes to the same. */
	function place(claim:BmlClaim, first:Int, end:Int, all:Array<BmlBehaviour>, document:BmlDocument,
			network:BmlNetwork):Void {
		if (all[claim.index].hasFailed || slotIn(claim, first, end, all, network))
			return;
		if (end - first == 1) {
			contest(claim, first, all, document, network);
		} else {
			place(claim, first, (first + end) >> 1, all, document, network);
			place(claim, (first + end) >> 1, end, all, document, network);
		}
	}

	/** Foresees each `contest`, supposing that no rival moves or is overlapped. If not so, it changes nothing. */
	function slotIn(claim:BmlClaim, first:Int, end:Int, all:Array<BmlBehaviour>, network:BmlNetwork):Bool {
		final leaders:Array<Int> = [];
		final followers:Array<Int> = [];
		var yields = network.timeOf(claim.yields);
		for (i in first...end) {
			final other = claims[i];
			if ((claim.parts & other.parts) == 0 || (other.index >= 0 && all[other.index].hasFailed))
				continue;
			if (yields < network.timeOf(other.start)) {
				followers.push(i);
			} else {
				leaders.push(i);
				yields = Math.max(yields, network.timeOf(other.release));
			}
		}
		final wanted = [for (i in nearest(leaders, true, network)) BmlNetwork.between(claims[i].release, claim.start)];
		final next = nearest(followers, false, network);
		for (i in next)
			wanted.push(BmlNetwork.between(claim.release, claims[i].start));
		network.keep();
		var holds = network.demandAll(wanted);
		for (point in network.moved)
			holds = holds && !isStart[point];
		for (i in next)
			holds = holds && network.timeOf(claim.yields) < network.timeOf(claims[i].start);
		if (holds)
			network.anchor(wanted);
		else
			network.undo();
		return holds;
	}

	/** Leaves out claims that the rules keep before a later one, or else after an earlier one: they need no more. */
	function nearest(rivals:Array<Int>, isLatest:Bool, network:BmlNetwork):Array<Int> {
		final found:Array<Int> = [];
		for (i in rivals) {
			final claim = claims[i];
			var isNeeded = true;
			while (isNeeded && found.length > 0 && found[found.length - 1] < apart[i]) {
				final other = claims[found[found.length - 1]];
				final lead = network.timeOf(claim.start) - network.timeOf(other.start);
				if ((claim.parts & other.parts) == 0 || lead == 0.0)
					break;
				isNeeded = (lead > 0.0) == isLatest;
				if (isNeeded)
					found.pop();
			}
			if (isNeeded)
				found.push(i);
		}
		return found;
	}

	function contest(claim:BmlClaim, rival:Int, all:Array<BmlBehaviour>, document:BmlDocument,
			network:BmlNetwork):Void {
		final other = claims[rival];
		final isAhead = network.timeOf(claim.yields) < network.timeOf(other.start);
		if (follow(isAhead ? claim : other, isAhead ? other : claim, rival, network))
			return;
		if (follow(isAhead ? other : claim, isAhead ? claim : other, rival, network))
			return;
		final wins = other.index >= 0 && all[claim.index].isRequired && !all[other.index].isRequired;
		final loser = wins ? other.index : claim.index;
		final winner = Problem.quote(wins ? claim.id : other.id);
		all[loser].fail(BmlWarning.SCHEDULE, document.elements[all[loser].element],
			"it needs the same part of the body as " + winner + ", at the same time");
	}

	/** Starts one behaviour once another has let go; or failing that, once it may be taken over from. */
	function follow(leader:BmlClaim, follower:BmlClaim, rival:Int, network:BmlNetwork):Bool {
		if (network.order(leader.release, follower.start))
			return true;
		if (!network.order(leader.yields, follower.start))
			return false;
		if (rival < apart[claims.length])
			apart[claims.length] = rival;
		return true;
	}
}
