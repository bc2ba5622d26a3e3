package mien.clips;

/** What a snapshot must hold to, in the clips that play. It returns the key at fault, or "". */
@:ranges(Playing.lane(0, Lanes.COUNT - 1), Playing.ends(-1e15, EventQueue.NEVER), Playing.index(-1, 2000000000))
@:counters(ClipsController.serial, Deck.count)
@:unbounded(Playing.serial)
@:access(mien.clips)
@:internal
class ClipsInvariants {
	@:invariants static function clips(it:ClipsController):String {
		final count = it.library.length;
		if (it.labels.length != count)
			return "labels";
		for (clip in it.library) {
			if (clip.problem != "")
				return "library";
		}
		if (it.deck.plays.length != Deck.CAPACITY && it.deck.plays.length + count > 0)
			return "deck.plays";
		for (play in it.deck.plays) {
			if (play.index >= count || (play.index >= 0 && play.loops && it.library[play.index].frameCount < 2))
				return "deck.plays";
		}
		return it.deck.count > it.deck.plays.length ? "deck.count" : "";
	}
}
