package mien.bml;

import mien.markup.Writing;
import mien.math.Native;

/** The sync points that a block may refer to. */
@:internal
class BmlReferences {
	public final moments:Array<BmlMoment> = [];

	/** Each as block:behaviour:sync. */
	final names:Array<String> = [];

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

	/** From the end, since a planner may use a block's id again. */
	function latest(name:String, ownName:String):Int {
		var index = names.length - 1;
		while (index >= 0 && names[index] != ownName && names[index] != name)
			index--;
		return index;
	}
}
