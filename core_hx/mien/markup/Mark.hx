package mien.markup;

/** A tag of a Script that makes something happen at a word. */
class Mark {
	public var name = "";

	/** How many written words come before it. Fillers are not counted, so inserting them moves no mark. */
	public var word = 0;

	public function new() {}
}
