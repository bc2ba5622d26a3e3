package mien.gesture;

/** Which of the character's own hands to use. */
enum abstract Hand(Int) to Int {
	/** Whichever suits: the nearer one, or one that is free. */
	var Auto;

	var Left;
	var Right;
	var Both;
}
