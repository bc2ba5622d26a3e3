package mien.behaviour;

import mien.math.Noise;

/** The latest content words that have been said, as hashes of their stems. */
@:internal
class History {
	static final MOST_WORDS = 200;

	final hashes:Array<Int> = [];
	var oldest = 0;

	public function new() {}

	/** Notes a word, and returns whether it was new. */
	public function add(stem:String):Bool {
		final hash = Noise.hashText(0, stem);
		final isNew = !hashes.contains(hash);
		if (hashes.length < MOST_WORDS) {
			hashes.push(hash);
		} else {
			hashes[oldest] = hash;
			oldest = (oldest + 1) % MOST_WORDS;
		}
		return isNew;
	}

	public function clear():Void {
		hashes.resize(0);
		oldest = 0;
	}
}
