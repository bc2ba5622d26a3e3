package mien.behaviour;

import mien.speech.SpeechInvariants;

/** What a snapshot must hold to, in automatic behaviour. Each returns the key at fault, or "". */
@:ranges(History.oldest(0, History.MOST_WORDS - 1), Accents.searched(0, 1e9))
@:counters(Moment.word, Accents.next, Stresses.counts, Aversion.count)
@:unbounded(History.hashes, Moment.line, Attention.chosenFor, Interests.previous)
@:access(mien.behaviour)
@:internal
class BehaviourInvariants {
	@:invariants static function stresses(it:Stresses):String {
		final isSound = it.counts.length == it.lines.length && SpeechInvariants.addUpTo(it.counts, it.given.length);
		return isSound ? "" : "counts";
	}

	@:invariants static function interests(it:Interests):String {
		final count = it.names.length;
		return it.points.length != count || it.weights.length != count ? "names" : it.chosen >= count ? "chosen" : "";
	}
}
