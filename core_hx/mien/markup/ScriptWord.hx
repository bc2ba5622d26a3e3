package mien.markup;

/** A word of a Script, and how it is to be said. */
class ScriptWord {
	/** As captions show it, with its punctuation; "" for an inserted filler. */
	public var written = "";

	/** What the voice is given, with its punctuation. It may be several words. */
	public var spoken = "";

	/** Which sentence it is in, counted from 0. */
	public var sentence = 0;

	public var ending = Ending.None;

	/** 0 is none, 0.5 moderate and 1 strong. */
	public var emphasis = 0.0;

	/** Seconds of silence before it. */
	public var pause = 0.0;

	/** Factors on the voice's own; 1 changes nothing. */
	public var rate = 1.0;

	public var pitch = 1.0;
	public var volume = 1.0;

	/** From 0 to 1, or -1 where no tag sets them. */
	public var confidence = -1.0;

	public var importance = -1.0;
	public var urgency = -1.0;

	/** Whether it was inserted, as "um" is. */
	public var isFiller = false;

	/** Whether its pause is a silent hesitation. */
	public var isHesitation = false;

	/** Seconds into the line, once it is timed. */
	public var start = 0.0;

	public var end = 0.0;

	/** When its stressed syllable sounds. */
	public var stress = 0.0;

	/** How new it is to the listener, from 0 to 1. */
	public var novelty = 0.0;

	public function new() {}

	public function copy():ScriptWord {
		final word = new ScriptWord();
		word.copyFrom(this);
		return word;
	}

	public function copyFrom(other:ScriptWord):Void {
		written = other.written;
		spoken = other.spoken;
		sentence = other.sentence;
		ending = other.ending;
		emphasis = other.emphasis;
		pause = other.pause;
		rate = other.rate;
		pitch = other.pitch;
		volume = other.volume;
		confidence = other.confidence;
		importance = other.importance;
		urgency = other.urgency;
		isFiller = other.isFiller;
		isHesitation = other.isHesitation;
		start = other.start;
		end = other.end;
		stress = other.stress;
		novelty = other.novelty;
	}
}
