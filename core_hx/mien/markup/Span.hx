package mien.markup;

/** A tag that is open. */
@:internal
class Span {
	public var name = "";
	public var line = 0;
	public var column = 0;

	/** The index of its Mark, or -1. */
	public var mark = -1;

	/** The style outside it. */
	public final outer = new ScriptWord();

	public function new() {}
}
