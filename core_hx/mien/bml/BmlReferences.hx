package mien.bml;

import mien.markup.Writing;
import mien.math.Native;
import mien.math.Noise;

/** The sync points that a block may refer to. */
@:internal
class BmlReferences {
	static final BUCKETS = 1024;

	public final moments:Array<BmlMoment> = [];

	/** Each as block:behaviour:sync. */
	final names:Array<String> = [];

	/** A hash table: each bucket's latest name, and for each name the one before it, or -1. */
	final heads:Array<Int> = [];

	final links:Array<Int> = [];

	public function new() {}

	public function add(block:String, behaviour:String, sync:String, moment:BmlMoment):Void {
		names.push(block + ":" + behaviour + ":" + sync);
		moments.push(moment);
	}

	/** Reads `seconds`, or `[block:]behaviour:sync` with any offset after it. */
	public function resolve(ownBlock:String, reference:String):BmlMoment {
		final seconds = BmlAttributes.parse(reference);
		if (Math.abs(seconds) <= BmlSpan.LONGEST)
			return new BmlMoment(0, BmlNetwork.milliseconds(seconds));

		// Ids may hold a minus, so the longest name that is known wins.
		final letters = Native.codePoints(reference);
		var cut = letters.length;
		while (cut > 0) {
			if (cut == letters.length || letters[cut] == "+".code || letters[cut] == "-".code) {
				final head = [for (i in 0...cut) letters[i]];
				final tail = [for (i in cut...letters.length) letters[i]];
				final offset = tail.length == 0 ? 0.0 : BmlAttributes.parse(Native.fromCodePoints(tail));
				final name = Writing.tidy(Native.fromCodePoints(head));
				final index = Math.abs(offset) <= BmlSpan.LONGEST ? latest(name, ownBlock + ":" + name) : -1;
				if (index >= 0)
					return new BmlMoment(moments[index].point, moments[index].offset + BmlNetwork.milliseconds(offset));
			}
			cut--;
		}
		return BmlMoment.UNKNOWN;
	}

	/** The last of either name, since a planner may use a block's id again; or -1. */
	function latest(name:String, ownName:String):Int {
		// Hashed only now, since many blocks refer to nothing.
		while (heads.length < BUCKETS)
			heads.push(-1);
		for (i in links.length...names.length) {
			final bucket = bucketOf(names[i]);
			links.push(heads[bucket]);
			heads[bucket] = i;
		}
		final index = find(name);
		final ownIndex = find(ownName);
		return index > ownIndex ? index : ownIndex;
	}

	function find(name:String):Int {
		var index = heads[bucketOf(name)];
		while (index >= 0 && names[index] != name)
			index = links[index];
		return index;
	}

	static function bucketOf(name:String):Int {
		return Noise.hashText(0, name) & (BUCKETS - 1);
	}
}
