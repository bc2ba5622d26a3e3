package mien.speech;

/** What a script needs to know of its line's sounds. */
@:internal
class Outline {
	/** In order of time. */
	public final vowels:Array<Vowel> = [];

	/** When the first sound starts and the last one ends; both 0 if there are none. */
	public var start(default, null) = 0.0;

	public var end(default, null) = 0.0;

	public function new() {}

	public function clear():Void {
		vowels.resize(0);
		start = 0.0;
		end = 0.0;
	}

	/** A piece that comes out of its turn adds no vowels. */
	public function add(piece:Piece):Void {
		for (vowel in piece.vowels) {
			if (vowels.length == 0 || vowel.time >= vowels[vowels.length - 1].time)
				vowels.push(vowel);
		}
		for (cue in piece.cues) {
			if (cue.sound.viseme != Viseme.Sil && (end == 0.0 || cue.start < start))
				start = cue.start;
			if (cue.sound.viseme != Viseme.Sil && cue.end > end)
				end = cue.end;
		}
	}
}
