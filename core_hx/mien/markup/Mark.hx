package mien.markup;

/** A tag of a Script that makes something happen at a word. */
class Mark {
	public var kind = MarkKind.Signal;

	/** The mark, expression, emotion, gesture, shape, clip, place or context that it names. */
	public var name = "";

	/** How many written words come before it. Fillers are not counted, so inserting them moves no mark. */
	public var word = 0;

	/** How many written words it spans, or 0. */
	public var words = 0;

	/** The seconds of pause that lie between it and its word. */
	public var early = 0.0;

	/** Its strength, its size or a clip's speed. */
	public var amount = 1.0;

	/** How long it lasts; 0 is the length of its span, or its natural length. */
	public var seconds = 0.0;

	/** The hand or the clip's track that it names, or "". */
	public var part = "";

	/** The day that a context is read as of, such as "2010-06-30", or "". */
	public var date = "";

	/** Where its name is written, counted from 1. */
	public var line = 0;

	public var column = 0;

	/** Seconds into the line, once it is timed. */
	public var time = 0.0;

	public function new() {}

	public function copy():Mark {
		final mark = new Mark();
		mark.kind = kind;
		mark.name = name;
		mark.word = word;
		mark.words = words;
		mark.early = early;
		mark.amount = amount;
		mark.seconds = seconds;
		mark.part = part;
		mark.date = date;
		mark.line = line;
		mark.column = column;
		mark.time = time;
		return mark;
	}

	/** Whether it holds for its span, so that giving it again shows no second start. */
	@:allow(mien.markup)
	@:allow(mien.act)
	function isState():Bool {
		return kind != MarkKind.Signal && kind != MarkKind.Gesture && kind != MarkKind.Clip && kind != MarkKind.Walk
			&& kind != MarkKind.Turn;
	}
}
